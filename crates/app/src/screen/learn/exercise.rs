//! A lesson, puzzle or round of a drill in play. It has no clock to beat, and is never a record.

mod intents;
mod scoring;
mod show;

use std::collections::VecDeque;

use fourfall_engine::rules::Count;
use fourfall_engine::{Game, Micros, Move};
use fourfall_learn::{Help, Tutor};
use fourfall_modes::Guide;
use fourfall_modes::link::Query;
use fourfall_play::{Header, LogEntry, Match, Roster};
use fourfall_ui::View;
use fourfall_view::{Intent, Row};

use crate::present::cues::Feedback;
use crate::present::hud;
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, THINK_STEPS};
use crate::screen::route::{Nav, Route};
use crate::screen::task::{Origin, Task};
use fourfall_input::HostTime;
use fourfall_input::{ButtonEvent, HeldButtons, Keymap, Listening, Profile};

/// The last clear is seen for this long, before a dialog or a drill's next round.
const LINGER: Micros = Micros::from_ms(600);
/// The time for each move of a solution that is shown.
const BEAT: Micros = Micros::from_ms(650);

pub struct Exercise {
    task: Task,
    live: Match<Feedback>,
    /// The game's clock read the second at the host's first.
    clock: (HostTime, Micros),
    state: State,
    paused_at: HostTime,
    held: HeldButtons,
    tutor: Tutor,
    /// The pieces that had locked when the tutor last looked, and whether hold was free.
    seen: (u32, bool),
    /// How many times a hint has been asked for, for this piece.
    hints: u8,
    slip: Option<Slip>,
    tries: u32,
    /// There has been no hint, undo or failure.
    is_clean: bool,
    stored: Stored,
    /// The player's rating before anything was stored.
    rating_before: u32,
    /// Among a dialog's choices.
    cursor: Cursor,
}

enum State {
    Playing,
    Paused,
    Ended(HostTime),
    /// The moves that are left, of which the first is named now and made at that time.
    Showing(Box<Game>, VecDeque<Move>, HostTime),
}

/// What the player's progress holds of this exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stored {
    Nothing,
    /// A failure for now, in the entry with this date and number.
    Start(u64, u32),
    Failure,
    Success,
}

/// Why the last piece was taken back.
enum Slip {
    Elsewhere,
    /// With the presses that it took, and the fewest that would do.
    Fault(u32, Vec<Move>),
}

impl Exercise {
    pub fn new(task: Task, cx: &Context) -> Self {
        let mode = &task.puzzle.mode;
        let header = Header {
            handling: vec![cx.settings.handling(Profile::Solo)],
            ..Header::new(mode.clone(), 0)
        };
        let mut exercise = Self {
            live: Match::with(header, Roster::of(mode), Feedback::new(mode)),
            clock: (cx.now, Micros::ZERO),
            state: State::Playing,
            paused_at: cx.now,
            held: HeldButtons::default(),
            tutor: Tutor::new(&task.puzzle),
            seen: (0, false),
            hints: 0,
            slip: None,
            tries: 1,
            is_clean: true,
            stored: Stored::Nothing,
            rating_before: cx.progress.rating(),
            cursor: Cursor(0),
            task,
        };
        exercise.seen = exercise.stage();
        if exercise.task.is_shown {
            exercise.show_the_way(cx);
        }
        exercise
    }

    fn game(&self) -> &Game {
        &self.live.series.game
    }

    fn stage(&self) -> (u32, bool) {
        let seat = &self.game().wells()[0].seats()[0];
        (seat.pieces(), seat.can_hold())
    }

    fn time(&self, cx: &Context) -> Micros {
        self.clock.1 + Micros::from_ms((cx.now - self.clock.0).ms())
    }

    fn has_won(&self) -> bool {
        self.live.series.summary().won
    }

    fn resume(&mut self, cx: &Context) {
        (self.state, self.cursor, self.clock) =
            (State::Playing, Cursor(0), (cx.now, self.live.series.time().next_ms()));
        self.live
            .reset_controls(|_| (cx.settings.handling(Profile::Solo), self.held.of(Profile::Solo)));
    }

    fn stop(&mut self, state: State) {
        self.held.clear();
        (self.state, self.cursor) = (state, Cursor(0));
    }

    fn look_again(&mut self) {
        self.seen = self.stage();
        self.tutor.see(&self.live.series.game);
        if self.hints > 0 {
            self.tutor.ask();
        }
    }

    fn undo(&mut self, cx: &Context) {
        self.live.mark(LogEntry::Undo);
        (self.is_clean, self.hints) = (false, 0);
        self.resume(cx);
        self.look_again();
    }

    fn retry(&mut self, cx: &Context) {
        let is_untouched = self.stage().0 == 0;
        *self = Self {
            tries: self.tries + u32::from(!is_untouched),
            is_clean: self.is_clean && is_untouched,
            stored: self.stored,
            rating_before: self.rating_before,
            ..Self::new(Task { is_shown: false, ..self.task.clone() }, cx)
        };
    }

    fn show_the_way(&mut self, cx: &Context) {
        if let Some((game, moves)) = self.tutor.showing() {
            self.stop(State::Showing(game.into(), moves.into(), cx.now + BEAT));
            self.hints = 2;
        }
    }

    /// Judges a piece that has just locked.
    fn check(&mut self, cx: &mut Context) {
        if self.stage().0 > self.seen.0 {
            let fault = self.live.stats.players[0]
                .last_fault
                .clone()
                .filter(|_| self.task.puzzle.mode.rules.fail.of(Count::Faults) == 1);
            let placed = self.live.observer.effects.wells[0].last_lock.map(|(_, piece)| piece);
            let is_elsewhere = match (self.tutor.help(), placed) {
                (Help::Way(way), Some(piece)) => !way[0].0.landing.covers(piece),
                _ => true,
            };
            let puzzle = &self.task.puzzle;
            let is_strict = puzzle.guide == Guide::Strict && !puzzle.solution.is_empty();
            self.hints = 0;
            self.slip = match fault {
                _ if is_elsewhere && is_strict => Some(Slip::Elsewhere),
                fault => fault.map(|(presses, fewest)| Slip::Fault(presses, fewest)),
            };
            if self.slip.is_some() {
                self.live.observer.take_sounds(&self.live.series.game, false);
                cx.sound([fourfall_audio::Cue::Cancel]);
                self.undo(cx);
                return self.note_start(cx);
            }
        }
        if self.game().is_over() {
            self.is_clean &= self.has_won();
            self.stop(State::Ended(cx.now));
            self.seen = self.stage();
            self.note(cx);
        } else if self.stage() != self.seen {
            self.look_again();
            self.note_start(cx);
        }
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        self.leave(cx);
        let Some(next) = self.task.next(cx) else { return Nav::Back };
        if !matches!(next.origin, Origin::Drill(_)) {
            // It has an address of its own.
            return Nav::Replace(Route::exercise(next));
        }
        *self = Self::new(next, cx);
        Nav::Stay
    }

    fn is_lingering(&self, cx: &Context) -> bool {
        matches!(self.state, State::Ended(since) if cx.now < since + LINGER)
    }
}

impl OldScreen for Exercise {
    fn listening(&self, cx: &Context) -> Listening {
        self.listen(cx)
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let nav = self.act_on(intent, cx);
        self.note_start(cx);
        nav
    }

    fn button(&mut self, event: ButtonEvent, cx: &mut Context) {
        self.press(event, cx);
    }

    fn select(&mut self, row: Row) -> bool {
        self.cursor = Cursor(row.index);
        true
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        let goes_on = matches!(self.task.origin, Origin::Drill(_))
            && self.has_won()
            && !self.is_lingering(cx);
        match &mut self.state {
            State::Playing => {
                self.live.advance(self.time(cx));
                self.check(cx);
            }
            State::Showing(game, moves, due) if cx.now >= *due => match moves.pop_front() {
                Some(step) => (_, *due) = (game.play(0, step), cx.now + BEAT),
                None => self.resume(cx),
            },
            State::Ended(_) if goes_on => return self.go_on(cx),
            _ => {}
        }
        cx.sound(self.live.observer.take_sounds(&self.live.series.game, cx.settings.piece_sounds));
        Nav::Stay
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        let effects = hud::next_change(&self.scene(cx, &[]), &self.live.series, cx.host.frame);
        let at = |time: Micros| self.clock.0 + (time - self.clock.1).next_ms();
        match self.state {
            State::Playing => effects.into_iter().chain(self.live.next_change()).map(at).min(),
            State::Paused => None,
            State::Ended(since) => effects
                .map(at)
                .into_iter()
                .chain(self.is_lingering(cx).then_some(since + LINGER))
                .min(),
            State::Showing(.., due) => Some(due),
        }
    }

    fn is_thinking(&self) -> bool {
        *self.tutor.help() == Help::Searching
    }

    fn think(&mut self) {
        self.tutor.think(THINK_STEPS);
    }

    fn address(&self, _: &Context) -> Option<Query> {
        self.task.address()
    }

    fn place(&self, _: &Context) -> Option<Route> {
        Some(self.task.place())
    }

    /// With no clock there is nothing to pause, but no key must stay down.
    fn interrupt(&mut self, cx: &mut Context) {
        self.held.clear();
        if matches!(self.state, State::Playing) {
            self.live.advance(self.time(cx));
            self.resume(cx);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.leave(cx);
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        self.show(cx, keys)
    }
}
