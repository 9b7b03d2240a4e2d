//! What the coach makes of the placement on the board.

use fourfall_bot::coach::{Grade, Judged, Verdict};
use fourfall_play::Review;
use fourfall_ui::{
    Gap, Node, Picture, When, button, card, chip, flow, heading, lines, picture, row, scroll,
    small, strong, text,
};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::room::is_cramped;
use super::{Action, Board};
use crate::present::format::clock;
use crate::present::{coach, goals};
use crate::screen::Data;

/// The card's words: its heading, and the rest.
type Words = (String, Vec<Node>);

impl Board {
    pub(super) fn better_words(&self) -> String {
        if self.shows_better { msg!("analysis-show-played") } else { msg!("analysis-show-better") }
    }

    /// It fills its place whatever it says, so that nothing moves from piece to piece.
    pub(super) fn verdict(&self, review: &Review, data: &Data) -> Node {
        let judged = self.current().filter(|_| !self.is_guided);
        let grade = judged.and_then(Judged::grade);
        let (title, body) = match judged {
            Some(own) => self.of_placement(own, review, data),
            None => self.of_no_placement(review),
        };
        let round = &self.rounds()[self.round()];
        let place = judged.and(self.index()).map(|index| {
            let time = clock(self.playback.time() - round.start);
            let piece = msg!("coach-piece", number = index + 1, time = time);
            let live = self
                .playback
                .series()
                .game
                .seats()
                .nth(self.player.0)
                .and_then(|seat| seat.piece());
            match live.map(|own| own.kind()) == judged.map(|own| own.played.piece.kind())
                || data.medium.is_narrow()
            {
                true => small(piece),
                false => small(msg!("analysis-after-hold", piece = piece)),
            }
        });
        let head =
            row(grade.map(|own| chip(coach::grade(own), coach::tone(grade)))).children(place);
        let title = if data.medium.is_small() { strong(title) } else { heading(title) };
        let is_tight = data.medium.is_small() || is_cramped(&data.medium);
        // In a terminal the table must keep its height.
        let edge = self.edge(review).map(|own| own.only(When::Cells));
        let words = scroll(lines([title]).children(body).children(edge))
            .height(if is_tight { 0.0 } else { 116.0 })
            .fill();
        let colour = coach::tone(grade).colour(&data.settings.theme.palette());
        card(colour, [head.gap(Gap::Small), words, self.verdict_buttons(judged, data)])
            .primary_if(grade >= Some(Grade::Inaccuracy))
    }

    fn verdict_buttons(&self, judged: Option<&Judged>, data: &Data) -> Node {
        let has_lesson = judged.is_some_and(|own| own.lesson().is_some());
        let is_short = data.medium.is_small() || is_cramped(&data.medium);
        let first = match has_lesson {
            true if is_short => button(msg!("analysis-try-short"), Action::Try),
            true => button(msg!("analysis-try"), Action::Try),
            false if self.can_play_on() => button(msg!("analysis-play-on"), Action::Try),
            false => button(msg!("analysis-to-worst"), Action::Round(self.round())),
        };
        let better = match self.shows_better {
            _ if !is_short => self.better_words(),
            true => msg!("analysis-played-short"),
            false => msg!("analysis-better-short"),
        };
        let better = has_lesson
            .then(|| button(better, Action::ShowBetter).named(self.better_words()).key('b'));
        flow([first.primary().first_if(true)]).children(better).gap(Gap::Small)
    }

    fn of_placement(&self, judged: &Judged, review: &Review, data: &Data) -> Words {
        let about = |words| vec![text(words).tone(Tone::Dim)];
        match &judged.verdict {
            Verdict::Pending => (msg!("analysis-judging"), Vec::new()),
            Verdict::Sound if judged.grade() == Some(Grade::Best) => {
                (msg!("coach-best"), about(msg!("coach-best-about")))
            }
            Verdict::Sound => (msg!("coach-sound"), about(msg!("coach-sound-about"))),
            &Verdict::Meant(purpose) => {
                let [title, words] = coach::purpose(purpose);
                (title, about(words))
            }
            Verdict::Worse(lesson) => {
                let advice = text(coach::advice(lesson)).tone(Tone::Accent);
                let hands = coach::hands(review.shifting(self.player)).map(small);
                let reason = text(coach::reason(lesson)).tone(Tone::Dim);
                let mut words = match self.shows_better {
                    true => vec![advice, text(coach::then(lesson)).tone(Tone::Dim)],
                    // A small screen shows two lines at a time, and the heading has named the fault.
                    false if is_cramped(&data.medium) => vec![advice, reason],
                    false => vec![reason, advice],
                };
                words.extend(hands);
                (coach::headline(lesson), words)
            }
        }
    }

    fn of_no_placement(&self, review: &Review) -> Words {
        let (round, game) = (self.round(), &self.playback.series().game);
        let well = &game.wells()[game.place_of(self.player.0).map_or(0, |(well, _)| well)];
        let about = |words| vec![text(words).tone(Tone::Dim)];
        if !self.mode().is_true_round(round) {
            (msg!("analysis-not-coached"), about(msg!("analysis-not-coached-about")))
        } else if self.is_guided || !review.has_read(round, self.player) {
            let done =
                picture(Picture::Meter(10 * review.progress(Some(round)) as u16, Tone::Accent));
            (msg!("analysis-judging"), [vec![done], about(msg!("analysis-judging-about"))].concat())
        } else if game.is_over() || well.ending().is_some() {
            let own = self.mode().is_here(self.player.0) && self.sender.is_none();
            (
                msg!("analysis-end"),
                about(if own { goals::explain(well, game.rules()) } else { String::new() }),
            )
        } else {
            (msg!("analysis-unplaced"), Vec::new())
        }
    }
}
