//! The analysis as a page: the position, the verdict on it, the round's figures and its chart.

use fourfall_bot::coach::Judged;
use fourfall_play::Review;
use fourfall_ui::{
    Align, Body, Gap, Icon, Node, Picture, View, When, button, column, heading, icon_button, lead,
    lines, list, panel, picture, row, screen, small, strong, well,
};
use fourfall_view::{Fill, Intent, Pieces, Position, Step, Tile, Tone};
use fourfall_words::msg;

use super::room::{has_room_for_figures, is_cramped};
use super::{Action, Board};
use crate::present::scene::Scene;
use crate::present::{coach, learn, sides, variant, versus, words};
use crate::screen::Data;

/// The width of the smallest phone on its side, less a margin.
const ROOM_FOR_OPPONENT: f32 = 560.0;
/// No upright phone is as wide.
const TABLET: f32 = 480.0;

impl Board {
    pub(super) fn backdrop(&self, data: &Data) -> View {
        let scene = self.scene(data);
        View::new(scene.palette(), scene.backdrop(), scene.look(), Body::Tree(Node::default()))
    }

    pub(super) fn page(&self, review: &Review, data: &Data) -> Node {
        let (medium, position) =
            (&data.medium, picture(Picture::Position(Box::new(self.position(data)))));
        let (verdict, figures) = (
            self.verdict(review, data),
            self.table(review, medium.is_small() || is_cramped(medium)),
        );
        let (chart, opponent) =
            (lead(self.lead(review), Action::SeekTo), self.opponents_well(data));
        let has_figures = has_room_for_figures(medium);
        let content = if !medium.is_cells() && medium.height > medium.width {
            let side = column([self.accuracy(review)]).children(opponent).sinks(Align::End);
            let is_tablet = medium.width >= TABLET;
            let side = side.most_width(if is_tablet { 0.2 * medium.width } else { 66.0 });
            let wells = row([position.fill().grow(1), side.fill()]).gap(Gap::None);
            let verdict = verdict.height(if is_tablet { 220.0 } else { 170.0 });
            let below = row([verdict.grow(1)]).children(has_figures.then_some(figures));
            lines([wells.fill(), below, chart, self.steps(true, data)])
        } else if medium.is_cells() {
            let beside = row(opponent.map(|own| own.only(When::Wide))).child(verdict.grow(1));
            let figures = has_figures.then_some(figures);
            let right =
                list([beside.fill()]).children(figures).child(chart).child(self.steps(false, data));
            row([position.fill(), right.grow(1).fill()]).most_height(620.0)
        } else if medium.is_small() || is_cramped(medium) {
            let right = lines([verdict.fill()]).children(has_figures.then_some(figures));
            let right = right.child(chart).child(self.steps(true, data));
            let side = column([self.accuracy(review)]).children(opponent).sinks(Align::End);
            let side = (medium.width >= ROOM_FOR_OPPONENT)
                .then(|| side.most_width(if medium.is_small() { 66.0 } else { 110.0 }).fill());
            row([position.fill()]).children(side).child(right.grow(1).fill()).gap(Gap::Small)
        } else {
            let right = column([verdict.fill(), figures]).grow(1).fill();
            let top = row(opponent.map(Node::fill)).child(right);
            let beside =
                column([top.fill(), panel([row([self.steps(false, data), chart.grow(1)])])]);
            row([position.fill(), beside.grow(1).fill()])
        };
        let page = screen("", lines([self.head(data), content.fill()]));
        let (piece, mistake) = (msg!("analysis-hint-piece"), msg!("analysis-hint-mistake"));
        let mut keys = vec![
            (Intent::Left, piece.clone(), Action::StepPiece(Step::Back)),
            (Intent::Right, piece, Action::StepPiece(Step::Forward)),
            (Intent::Up, mistake.clone(), Action::StepMistake(Step::Back)),
            (Intent::Down, mistake, Action::StepMistake(Step::Forward)),
            (Intent::Switch, String::new(), Action::PlayOrPause),
            (Intent::First, String::new(), Action::SeekTo(0)),
            (Intent::Last, String::new(), Action::SeekTo(1000)),
            (Intent::Letter('-'), String::new(), Action::Speed(Step::Back)),
            (Intent::Letter('='), String::new(), Action::Speed(Step::Forward)),
        ];
        let digits = ('1'..='9').zip(0..self.rounds().len());
        keys.extend(
            digits
                .map(|(digit, round)| (Intent::Letter(digit), String::new(), Action::Round(round))),
        );
        keys.extend(self.offers(data).into_iter().map(|(action, _, key)| {
            let hint = match action {
                Action::Share if !medium.is_small() => msg!("analysis-hint-share"),
                Action::StepRound(Step::Forward) => msg!("analysis-hint-round"),
                Action::OtherPlayer
                    if has_figures && (!medium.is_cells() || medium.width >= 100.0) =>
                {
                    msg!("analysis-hint-player")
                }
                _ => String::new(),
            };
            (key, hint, action)
        }));
        keys.into_iter().fold(page, |page, (intent, hint, action)| page.on(intent, hint, action))
    }

    /// The way back, what game it is, and its rounds.
    fn head(&self, data: &Data) -> Node {
        let (mode, round, rounds) = (self.mode(), self.round(), self.rounds());
        let title = match self.opponent().filter(|_| mode.rules.players.attack_each_other()) {
            Some(other) => {
                let wins =
                    |player| rounds.iter().filter(|own| own.winners.contains(&player)).count();
                let (name, other_name) = (self.name(self.player), self.name(other));
                msg!(
                    "analysis-score",
                    name = name,
                    wins = wins(self.player),
                    losses = wins(other),
                    other = other_name
                )
            }
            None if mode.players() == 1
                && !mode.is_copied()
                && self.name(self.player) == msg!("hud-you") =>
            {
                words::mode(mode)
            }
            None => {
                let kind = variant::words(
                    &mode.name,
                    &self.playback.replay.header.variant.to_string(),
                    &data.catalog,
                );
                let mode = if mode.is_copied() { kind } else { words::mode(mode) };
                msg!("analysis-whose", name = self.name(self.player), mode = mode)
            }
        };
        let about = match rounds.len() {
            _ if self.opponent().is_none() && rounds.len() == 1 => String::new(),
            1 => words::mode(mode),
            _ => msg!(
                "analysis-round-of",
                round = round + 1,
                rounds = rounds.len(),
                mode = words::mode(mode)
            ),
        };
        let ending = |index: usize| match &rounds[index].winners {
            _ if !mode.is_true_round(index) => ("untrue", Tone::Dim),
            winners if winners.contains(&self.player) => ("won", Tone::Good),
            _ => ("lost", Tone::Warning),
        };
        let tone = |index| ending(index).1;
        let label = |index: usize| {
            msg!("analysis-round-short", round = index + 1, ending = ending(index).0)
        };
        // A longer match shows only the buttons of the rounds near this one.
        let most = if data.medium.is_cells() || is_cramped(&data.medium) { 5 } else { 7 };
        let first = round.saturating_sub(most / 2).min(rounds.len().saturating_sub(most));
        let each = (first..rounds.len()).take(most).map(|index| {
            let own = button(label(index), Action::Round(index))
                .named(msg!("analysis-round", round = index + 1));
            own.tone(tone(index)).chosen_if(index == round)
        });
        let next = match data.medium.is_cells() && !data.medium.is_narrow() {
            true => msg!("analysis-round", round = label(round)),
            false => label(round),
        };
        let next = button(next, Action::StepRound(Step::Forward));
        let next = next.named(msg!("analysis-next-round")).tone(tone(round));
        let is_small = data.medium.is_small();
        let rounds =
            (rounds.len() > 1).then(|| if is_small { next } else { row(each).gap(Gap::Small) });
        row([
            icon_button(Icon::Left, msg!("back"), Intent::Back).means(Intent::Back),
            if is_small {
                strong(title).grow(1)
            } else {
                row([heading(title), small(about).grow(1).optional()]).grow(1)
            },
        ])
        .children(rounds)
        .child(Self::options_button())
        .gap(Gap::Small)
    }

    /// By piece and by mistake, and playing. With `is_worded`, the next mistake has a button with words.
    fn steps(&self, is_worded: bool, data: &Data) -> Node {
        let step = |icon, name, step| icon_button(icon, name, Action::StepPiece(step));
        let (name, action) = (msg!("analysis-next-mistake"), Action::StepMistake(Step::Forward));
        row([
            step(Icon::Left, msg!("analysis-piece-back"), Step::Back),
            self.play_button(data),
            step(Icon::Right, msg!("analysis-piece-on"), Step::Forward),
            if is_worded {
                button(name, action).grow(1)
            } else {
                icon_button(Icon::Down, name, action)
            },
        ])
        .gap(Gap::Small)
    }

    /// For where the table has no room.
    fn accuracy(&self, review: &Review) -> Node {
        let (round, player) = (self.round(), self.player);
        let value = coach::accuracy(review.accuracy(Some(round), player));
        let value = if review.is_judged(round, player) { value } else { "…".into() };
        list([strong(value), small(msg!("analysis-accuracy-short")).optional()]).centred().fill()
    }

    fn opponents_well(&self, data: &Data) -> Option<Node> {
        let (other, scene) = (self.opponent()?, self.scene(data));
        let tone = Tone::Own(sides::colour(self.mode(), other));
        let view = scene.well(other.0);
        let name = crate::present::format::shortened(
            &self.name(other),
            if data.medium.is_small() { 8 } else { 10 },
        );
        let own = lines([small(name).tone(tone), well(view, 12.0)]).sinks(Align::End).centred();
        Some(own.press(Action::OtherPlayer).named(msg!("analysis-other-player")))
    }

    /// Paused on a placement, it shows that one or the better line, and otherwise the live piece.
    fn position(&self, data: &Data) -> Position {
        let scene = self.scene(data);
        let index = scene.game.place_of(self.player.0).map_or(0, |(well, _)| well);
        let judged = self.current().filter(|_| self.moved_at.is_none() && !self.is_guided);
        let (lesson, mut placed) =
            (judged.and_then(Judged::lesson), judged.map(|own| own.played.piece));
        let mut later = Vec::new();
        if let Some(lesson) = lesson.filter(|_| self.shows_better) {
            placed = Some(lesson.better.lock.piece);
            // A piece in two parts would look impossible.
            let whole = lesson.then.iter().take_while(|own| own.is_whole());
            later.extend(whole.map(|own| (own.kind, own.cells.to_vec())));
        }
        let mut well = Scene { placed, guide: &later, ..scene }.well(index);
        if let Some(better) = lesson.filter(|_| !self.shows_better).map(|own| own.better.lock.piece)
        {
            let outline = Tile::lit(Fill::Ghost, scene.piece_colour(better.kind()));
            for cell in better.cells() {
                well.change(cell.col, cell.row, |tile| {
                    *tile = Tile {
                        mark: Some('★'),
                        ..if tile.fill == Fill::Live { *tile } else { outline }
                    }
                });
            }
        }
        let has_any = |&row: &i32| {
            let is_shown = |tile: &Tile| {
                matches!(tile.fill, Fill::Stack | Fill::Ghost)
                    || placed.is_some() && tile.fill == Fill::Live
            };
            well.row(row).iter().any(is_shown)
        };
        let rows = (0..well.height + well.above).rfind(has_any).map_or(0, |row| row + 1);
        let incoming = versus::meter(&scene, &scene.game.wells()[index]).unwrap_or_default();
        let pieces: Pieces = learn::pieces(&scene, self.player.0);
        Position { well, pieces, incoming, rows }
    }
}
