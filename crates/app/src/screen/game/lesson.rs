//! A lesson, puzzle or round of a drill in play. It has no clock to beat, and is never a record.

mod brief;
mod dialog;
mod help;
mod saved;
mod score;
mod scoring;

use std::collections::VecDeque;

use fourfall_audio::Cue;
use fourfall_engine::rules::Count;
use fourfall_engine::{self as engine, Cell, Micros, Move};
use fourfall_input::{ButtonEvent, HeldButtons, HostTime, Keymap, Profile, Stroke};
use fourfall_learn::{Help, Tutor};
use fourfall_modes::link::Query;
use fourfall_modes::{Guide, Mode};
use fourfall_play::{Header, LogEntry, Match, Player, Roster, Series};
use fourfall_view::Device;
pub use score::SavedLesson;
use score::Score;

use super::clock::Clock;
use super::{Action, Dialog, Game, KeysGoTo, Shown, Status};
use crate::host::Request;
use crate::present::cues::Feedback;
use crate::present::scene::Scene;
use crate::screen::interface::THINK_STEPS;
use crate::screen::learn::Editor;
use crate::screen::second_press::TOO_SOON;
use crate::screen::task::{Origin, Task};
use crate::screen::{Command, Data, Route, ScreenEvent, daily, sharing};

/// The last clear is seen for this long, before a dialog or a drill's next round.
const LINGER: Micros = Micros::from_ms(600);
/// The time for each move of a solution that is shown.
const BEAT: Micros = Micros::from_ms(650);

pub struct Lesson {
    task: Task,
    live: Match<Feedback>,
    clock: Clock,
    state: State,
    tutor: Tutor,
    /// The places that an opener's guide marks.
    shape: Vec<(usize, Vec<Cell>)>,
    /// The pieces that had locked when the tutor last looked, and whether hold was free.
    seen: (u32, bool),
    /// How many times a hint has been asked for, for this piece.
    hints: u8,
    slip: Option<Slip>,
    score: Score,
}

enum State {
    Playing,
    /// Since that time, as is the next.
    Paused(HostTime),
    Ended(HostTime),
    /// The moves that are left, of which the first is named now and made at that time.
    Showing(Box<engine::Game>, VecDeque<Move>, HostTime),
}

/// Why the last piece was taken back.
enum Slip {
    Elsewhere,
    /// With the presses that it took, and the fewest that would do.
    Fault(u32, Vec<Move>),
}

impl Lesson {
    pub fn new(task: Task, data: &Data) -> Self {
        let mode = &task.puzzle.mode;
        let handling = vec![data.settings.handling(Profile::Solo)];
        let header = Header { handling, ..Header::new(mode.clone(), 0) };
        let live = Match::with(header, Roster::of(mode), Feedback::new(mode));
        let mut lesson = Self {
            clock: Clock::start(&live.series, data.now),
            live,
            state: State::Playing,
            tutor: Tutor::new(&task.puzzle),
            shape: Vec::new(),
            seen: (0, false),
            hints: 0,
            slip: None,
            score: Score::new(data),
            task,
        };
        lesson.seen = lesson.stage();
        lesson.update_shape();
        if lesson.task.is_shown {
            lesson.show_solution(&mut HeldButtons::default(), data);
        }
        lesson
    }

    fn game(&self) -> &engine::Game {
        &self.live.series.game
    }

    fn stage(&self) -> (u32, bool) {
        let seat = &self.game().wells()[0].seats()[0];
        (seat.pieces(), seat.can_hold())
    }

    fn has_won(&self) -> bool {
        self.live.series.summary().won
    }

    fn is_lingering(&self, data: &Data) -> bool {
        matches!(self.state, State::Ended(since) if data.now < since + LINGER)
    }

    fn resume(&mut self, held: &HeldButtons, data: &Data) {
        self.state = State::Playing;
        self.clock = Clock::start(&self.live.series, data.now);
        self.live
            .reset_controls(|_| (data.settings.handling(Profile::Solo), held.of(Profile::Solo)));
    }

    fn stop(&mut self, state: State, held: &mut HeldButtons) {
        held.clear();
        self.state = state;
    }

    fn undo(&mut self, held: &HeldButtons, data: &Data) {
        self.live.mark(LogEntry::Undo);
        self.score.is_clean = false;
        self.hints = 0;
        self.resume(held, data);
        self.look_again();
    }

    fn retry(&mut self, held: &mut HeldButtons, data: &Data) {
        let mut score = self.score;
        if self.stage().0 > 0 {
            score.tries += 1;
            score.is_clean = false;
        }
        held.clear();
        *self = Self { score, ..Self::new(Task { is_shown: false, ..self.task.clone() }, data) };
    }

    /// Why the piece that has just locked is to be taken back, if it is.
    fn judge_lock(&self) -> Option<Slip> {
        let puzzle = &self.task.puzzle;
        let placed = self.live.observer.effects.wells[0].last_lock.map(|(_, piece)| piece);
        let is_elsewhere = match (self.tutor.help(), placed) {
            (Help::Way(way), Some(piece)) => !way[0].0.landing.covers(piece),
            _ => true,
        };
        if is_elsewhere && puzzle.guide == Guide::Strict && !puzzle.solution.is_empty() {
            return Some(Slip::Elsewhere);
        }
        let (presses, fewest) = self.live.stats.players[0].last_fault.clone()?;
        (puzzle.mode.rules.fail.of(Count::Faults) == 1).then_some(Slip::Fault(presses, fewest))
    }

    /// Notices a lock, a hold or the end.
    fn check(&mut self, held: &mut HeldButtons, data: &Data) -> Command {
        if self.stage().0 > self.seen.0 {
            self.hints = 0;
            self.slip = self.judge_lock();
            if self.slip.is_some() {
                self.live.observer.take_sounds(&self.live.series.game, false);
                self.undo(held, data);
                return Command::sound([Cue::Cancel]).and(self.note_start(data));
            }
        }
        if self.game().is_over() {
            self.score.is_clean &= self.has_won();
            self.stop(State::Ended(data.now), held);
            self.seen = self.stage();
            self.note_result()
        } else if self.stage() != self.seen {
            self.look_again();
            self.note_start(data)
        } else {
            Command::None
        }
    }

    /// What follows may depend on this one's result, so that is stored first.
    fn go_on(&mut self) -> Command {
        self.score.is_leaving = true;
        self.leave()
    }

    fn open_next(&mut self, held: &mut HeldButtons, data: &Data) -> Command {
        let Some(next) = self.task.next(data) else { return Command::Back };
        if !matches!(next.origin, Origin::Drill(_)) {
            // It has an address of its own.
            return Command::Replace(Route::exercise(next));
        }
        held.clear();
        *self = Self::new(next, data);
        Command::Focus(None)
    }

    fn tick(&mut self, held: &mut HeldButtons, data: &Data) -> Command {
        let is_drill = matches!(self.task.origin, Origin::Drill(_));
        if self.score.is_leaving || is_drill && self.has_won() && !self.is_lingering(data) {
            return self.open_next(held, data);
        }
        let mut command = Command::None;
        match &mut self.state {
            State::Playing => {
                self.live.advance(self.clock.game_time(data.now));
                command = self.check(held, data);
            }
            State::Showing(game, moves, due) if data.now >= *due => match moves.pop_front() {
                Some(step) => {
                    game.play(0, step);
                    *due = data.now + BEAT;
                }
                None => self.resume(held, data),
            },
            _ => {}
        }
        let notes = data.settings.piece_sounds;
        command.and(Command::Sound(self.live.observer.take_sounds(&self.live.series.game, notes)))
    }
}

impl Game for Lesson {
    fn mode(&self) -> &Mode {
        &self.task.puzzle.mode
    }

    fn people(&self) -> &[(Player, Profile)] {
        &[(Player::FIRST, Profile::Solo)]
    }

    fn status(&self, data: &Data) -> Status {
        let keys = match self.state {
            State::Paused(_) => KeysGoTo::DIALOG,
            State::Ended(_) if !self.is_lingering(data) => KeysGoTo::DIALOG,
            _ => KeysGoTo::Wells,
        };
        Status { count: None, is_running: matches!(self.state, State::Playing), keys }
    }

    fn scene<'a>(&'a self, data: &'a Data) -> Option<(Scene<'a>, &'a Series)> {
        Some((self.own_scene(data), &self.live.series))
    }

    fn shortcuts(&self, data: &Data) -> Vec<Action> {
        use Action::{Edit, Hint, Pause, Restart, ShowMe, Undo};
        match self.state {
            State::Playing | State::Showing(..) => vec![Pause, Restart, Undo, Hint, ShowMe],
            State::Ended(_) if self.is_lingering(data) => vec![Restart, Undo],
            State::Ended(_) | State::Paused(_) => vec![Edit],
        }
    }

    fn dialog(&self, data: &Data) -> Dialog {
        self.own_dialog(data)
    }

    fn show(&self, scene: &Scene, _: &Series, keys: &Keymap, data: &Data) -> Shown {
        self.shown(scene, keys, data)
    }

    fn press(&mut self, event: ButtonEvent, held: &mut HeldButtons, data: &Data) -> Command {
        let mut command = Command::None;
        if matches!((&self.state, event.stroke), (State::Showing(..), Stroke::Down | Stroke::Tap)) {
            // It only stops the showing, as the piece that is seen is not the player's own.
            self.resume(held, data);
            return command;
        }
        for action in held.actions(event) {
            if matches!(self.state, State::Playing) {
                self.live.act(self.clock.game_time(data.now), Player::FIRST, action);
                command = command.and(self.check(held, data));
            }
        }
        command
    }

    fn act(&mut self, action: Action, held: &mut HeldButtons, data: &Data) -> Command {
        match (action, &self.state) {
            (Action::Pause, State::Playing) => self.stop(State::Paused(data.now), held),
            (Action::Pause, _) | (Action::Hint, State::Showing(..)) => self.resume(held, data),
            (Action::ShowMe, State::Showing(..)) => {}
            (Action::Restart, _) => self.retry(held, data),
            (Action::Undo, _) if self.live.series.can_undo() && !self.has_won() => {
                self.slip = None;
                self.undo(held, data);
            }
            (Action::Hint, _) => self.hint(held, data),
            (Action::ShowMe, _) => self.show_me(held, data),
            (Action::GoOn, _) => return self.go_on(),
            (Action::Skip, _) => {
                self.score.is_clean = false;
                return self.go_on();
            }
            (Action::PlayAGame, _) => return Command::Replace(Route::first_mode(data)),
            (Action::CopyLink, _) if self.has_solved_daily() => {
                let link = format!("{}{}", sharing::site(data), Task::query(&self.task.puzzle));
                return sharing::send(&daily::puzzle_lines(data), link, data);
            }
            (Action::CopyLink, _) => {
                return Command::Host(Request::CopyLink(Task::link(&self.task.puzzle)));
            }
            (Action::Edit, _) => return Editor::open_copy(&self.task.puzzle, self.is_rated(data)),
            // A pad's Select and a phone's Back pause too, and a double press must not lose the puzzle.
            (Action::Leave, &State::Paused(since))
                if self.is_rated(data)
                    && data.device != Device::Keyboard
                    && data.now < since + TOO_SOON => {}
            (Action::Leave, _) => return Command::Back,
            _ => {}
        }
        self.note_start(data)
    }

    fn hear(&mut self, event: ScreenEvent, held: &mut HeldButtons, data: &Data) -> Command {
        match event {
            ScreenEvent::Tick => return self.tick(held, data),
            ScreenEvent::Closed => return self.leave(),
            ScreenEvent::Think => {
                self.tutor.think(THINK_STEPS);
                self.update_shape();
            }
            // With no clock there is nothing to pause, but no key must stay down.
            ScreenEvent::Interrupted => {
                held.clear();
                if matches!(self.state, State::Playing) {
                    self.live.advance(self.clock.game_time(data.now));
                    self.resume(held, data);
                }
            }
            _ => {}
        }
        Command::None
    }

    fn next_wake(&self, picture: Option<Micros>, data: &Data) -> Option<HostTime> {
        let picture = picture.map(|at| self.clock.host_time(at));
        let due = match self.state {
            State::Playing => self.live.next_change().map(|at| self.clock.host_time(at)),
            State::Ended(since) => self.is_lingering(data).then_some(since + LINGER),
            State::Paused(_) => return None,
            State::Showing(.., due) => return Some(due),
        };
        due.into_iter().chain(picture).min()
    }

    fn is_thinking(&self) -> bool {
        *self.tutor.help() == Help::Searching
    }

    fn has_music(&self) -> bool {
        false
    }

    fn place(&self, _: &Data) -> Option<Route> {
        Some(Route::SavedLesson(Box::new(self.saved())))
    }

    fn address(&self, _: &Data) -> Option<Query> {
        self.task.address()
    }
}
