//! All else that can be done with the game, and the options in which that is listed.

use fourfall_play::Review;
use fourfall_ui::{Gap, Node, button, choice, column, dialog, grid, screen};
use fourfall_view::{Intent, Step};
use fourfall_words::msg;

use super::room::has_room_for_figures;
use super::{Action, Board, SPEEDS};
use crate::screen::Data;

pub const STEPS: [Intent; 2] = [Intent::Letter(','), Intent::Letter('.')];

impl Board {
    /// Each with its words, and a key that works whether or not the options are open.
    pub(super) fn offers(&self, data: &Data) -> Vec<(Action, String, Intent)> {
        let (mode, key) = (self.mode(), Intent::Letter);
        let (watches, analyses) = (self.is_watching, !self.is_watching);
        let lights = match self.lights_on {
            true => msg!("analysis-lights-off"),
            false => msg!("analysis-lights-on"),
        };
        let has_lesson = self.current().is_some_and(|own| own.lesson().is_some());
        let has_others = self.review.as_ref().is_ok_and(|review| review.players().len() > 1);
        let (has_rounds, name) = (self.rounds().len() > 1, self.name(self.player));
        let may_be_own = mode.is_copied() && !mode.is_here(self.player.0) && self.sender.is_none();
        let all = [
            (self.can_play_on(), Action::PlayOn, msg!("analysis-play-on"), key('p')),
            (analyses && has_lesson, Action::ShowBetter, self.better_words(), key('b')),
            (watches, Action::StepPiece(Step::Back), msg!("analysis-piece-back"), STEPS[0]),
            (watches, Action::StepPiece(Step::Forward), msg!("analysis-piece-on"), STEPS[1]),
            (watches && self.review.is_ok(), Action::Analyse, msg!("analysis-analyse"), key('c')),
            (analyses, Action::Watch, msg!("analysis-watch-large"), key('v')),
            (
                analyses && has_rounds,
                Action::StepRound(Step::Forward),
                msg!("analysis-next-round"),
                key('n'),
            ),
            (
                analyses && has_rounds,
                Action::StepRound(Step::Back),
                msg!("analysis-last-round"),
                key('m'),
            ),
            (analyses && has_others, Action::OtherPlayer, msg!("analysis-other-player"), key('s')),
            (mode.hides_stack(), Action::Lights, lights, key('l')),
            (true, Action::Share, msg!("analysis-share"), key('y')),
            (true, Action::CopyPosition, msg!("game-copy-position"), key('f')),
            (data.host.can.download, Action::Download, msg!("analysis-save"), key('g')),
            (analyses && may_be_own, Action::Claim, msg!("analysis-claim", name = name), key('i')),
        ];
        let offered = all.into_iter().filter(|&(is_offered, ..)| is_offered);
        offered.map(|(_, action, words, key)| (action, words, key)).collect()
    }

    fn buttons(&self, data: &Data) -> impl Iterator<Item = Node> {
        let close = button(msg!("analysis-close"), Action::Options);
        let close = close.primary().shortcut(Intent::Back).shortcut(Intent::Options);
        let offers = self.offers(data).into_iter();
        [close]
            .into_iter()
            .chain(offers.map(|(action, words, key)| button(words, action).shortcut(key)))
    }

    pub(super) fn speed_choice(&self) -> Node {
        let speed = msg!("analysis-times", speed = SPEEDS[self.speed] as f64 / 4.0);
        choice(msg!("analysis-speed"), speed, Action::Speed)
    }

    pub(super) fn options_dialog(&self, data: &Data) -> Node {
        dialog(msg!("analysis-options"), None, None, self.buttons(data))
    }

    pub(super) fn options_page(&self, review: &Review, data: &Data) -> Node {
        let figures = (!has_room_for_figures(&data.medium)).then(|| self.table(review, true));
        let buttons = grid(300.0, self.buttons(data)).gap(Gap::Small);
        let content = column(figures).child(buttons).child(self.speed_choice());
        screen(msg!("analysis-options"), content).most_width(720.0)
    }
}
