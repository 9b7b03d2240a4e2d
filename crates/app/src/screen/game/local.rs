//! A game on this machine: its start, its clock, pausing and rounds.

mod advice;
mod aids;
mod dialog;
mod keeping;
mod racing;
mod recording;
mod show;
mod state;

use advice::Advice;
use fourfall_engine::{self as engine, Aim, Button, Micros};
use fourfall_input::{Aid, ButtonEvent, HeldButtons, HostTime, Keymap, Profile, Stroke};
use fourfall_modes::link::Query;
use fourfall_modes::{Mode, Start};
use fourfall_play::{LogEntry, Match, Player, Replay, Roster, Series};
use fourfall_store::Autosave;
use fourfall_view::Device;
use fourfall_words::msg;
use racing::Racer;
use recording::{Best, Recording};
use state::{LINGER, State};

use super::clock::Clock;
use super::{Action, Dialog, Game, Shown, Status, aiming};
use crate::present::cues::Feedback;
use crate::present::scene::Scene;
use crate::screen::ghost::Ghost;
use crate::screen::interface::THINK_STEPS;
use crate::screen::plan::Plan;
use crate::screen::route::NewGame;
use crate::screen::{Command, Data, Route, ScreenEvent, chat, fumen, sharing};

pub struct LocalGame {
    plan: Plan,
    people: Vec<(Player, Profile)>,
    live: Match<Feedback>,
    state: State,
    advice: Option<Advice>,
    autosave: Autosave,
    best: Best,
    recording: Recording,
    /// Another tab or running copy has gone on with this game.
    is_taken: bool,
    /// If the game is lost, its last piece may yet be undone, so it is not recorded at once.
    may_undo_loss: bool,
    is_warm_up: bool,
    /// For a game that was taken over: its replay, the moment and the seat. It is kept no more than a warm-up.
    trial: Option<(Replay, Micros, Player)>,
    racer: Option<Racer>,
    /// A warm-up shows each new line of its room's chat.
    chat: chat::Newest,
}

impl LocalGame {
    pub fn open(game: NewGame, data: &Data) -> Self {
        let (paused, none) = (State::Paused { since: data.now }, HeldButtons::default());
        match game {
            NewGame::Fresh(plan) => Self::fresh(plan, data),
            NewGame::WarmUp(plan) => {
                let mut game = Self::fresh(plan, data);
                game.warm_up();
                game.start_clock(data.now, &none, data);
                game
            }
            NewGame::Again(plan) => {
                let mut game = Self::fresh(plan, data);
                game.resume(&none, data);
                game
            }
            NewGame::Saved(name, replay) => {
                let live = resumed(&replay, replay.end);
                Self::of(Plan::after(&replay.header, data), live, paused, Some(name), data)
            }
            NewGame::FromReplay(replay, time) => {
                let mut live = resumed(&replay, time);
                live.branch();
                Self::of(Plan::after(&replay.header, data), live, paused, None, data)
            }
            NewGame::TakenOver(replay, time, player) => {
                let live = Match::take_over(&replay, time, player, Feedback::new);
                let plan = Plan::new(live.series.header.mode.clone(), None);
                let mut game = Self::of(plan, live, State::countdown(data), None, data);
                game.warm_up();
                Self { trial: Some((replay, time, player)), ..game }
            }
        }
    }

    /// For a game that goes on from a save, which has no ghost in it.
    pub fn against(mut self, ghost: Ghost, data: &Data) -> Self {
        self.racer = Some(Racer::new(&ghost));
        self.plan.ghost = Some(ghost);
        self.follow_ghost(data);
        self
    }

    fn follow_ghost(&mut self, data: &Data) {
        let time = self.time(data);
        if let Some(racer) = &mut self.racer {
            racer.follow(time);
        }
    }

    fn fresh(plan: Plan, data: &Data) -> Self {
        let mode = &plan.mode;
        let live = Match::with(plan.header(data), Roster::of(mode), Feedback::new(mode));
        let state = match mode.start {
            Start::Countdown => State::countdown(data),
            Start::Key => State::Waiting,
        };
        Self::of(plan, live, state, None, data)
    }

    fn of(
        plan: Plan,
        mut live: Match<Feedback>,
        state: State,
        save: Option<String>,
        data: &Data,
    ) -> Self {
        let seat = plan.mode.guest_seat();
        if let Some(guest) = plan.mode.guest_in(seat).and_then(|name| data.guest_named(name)) {
            live.invite(Player(seat), guest);
        }
        let mut game = Self {
            state: if live.series.is_stopped() { State::ended(data.now) } else { state },
            autosave: Autosave::new(&live, save, data.random()),
            may_undo_loss: plan.mode.practice.undo,
            people: plan.people(),
            racer: plan.ghost.as_ref().map(Racer::new),
            trial: None,
            plan,
            live,
            advice: None,
            best: Best::default(),
            recording: Recording::NotYet,
            is_taken: false,
            is_warm_up: false,
            chat: chat::Newest::default(),
        };
        game.find_best(data);
        game
    }

    fn warm_up(&mut self) {
        self.is_warm_up = true;
        self.best.record = None;
        self.autosave.give_up();
    }

    /// The game's time now. After the end it runs on, for the effects.
    fn time(&self, data: &Data) -> Micros {
        match self.state {
            State::Running(clock) => clock.game_time(data.now),
            State::Ended { since, .. } => self.live.series.time() + (data.now - since),
            _ => self.live.series.time(),
        }
    }

    fn catch_up(&mut self, held: &HeldButtons, data: &Data) {
        if let State::Countdown { until } = self.state
            && data.now >= until
        {
            self.start_clock(until, held, data);
        }
        if self.state.is_running() {
            self.live.advance(self.time(data));
        }
    }

    /// Brings the engine's idea of keys and handling up to date, and lets time run.
    fn start_clock(&mut self, at: HostTime, held: &HeldButtons, data: &Data) {
        self.state = State::Running(Clock::start(&self.live.series, at));
        self.live.reset_controls(|player| {
            let profile = self.plan.profile(player).unwrap_or(Profile::Solo);
            (data.settings.handling(profile), held.of(profile))
        });
    }

    fn pause(&mut self, held: &mut HeldButtons, data: &Data) -> Command {
        held.clear();
        self.catch_up(held, data);
        let ending = self.check_end(data);
        if !self.state.takes_buttons() {
            return ending;
        }
        self.state = State::Paused { since: data.now };
        ending.and(self.save(data))
    }

    fn resume(&mut self, held: &HeldButtons, data: &Data) {
        match self.plan.mode.start {
            Start::Countdown => self.state = State::countdown(data),
            Start::Key => self.start_clock(data.now, held, data),
        }
    }

    /// A direction that is held through it is charged in the new game.
    fn restart(&mut self, held: &HeldButtons, data: &Data) -> Command {
        // A lost game that is left for another is finished, and so recorded.
        self.may_undo_loss &= !self.live.series.is_over();
        let command = self.check_end(data).and(self.autosave.discard().into());
        if let Some((replay, time, player)) = self.trial.take() {
            *self = Self::open(NewGame::TakenOver(replay, time, player), data);
            return command;
        }
        let is_warm_up = self.is_warm_up;
        *self = Self::fresh(self.plan.clone(), data);
        // The game that has just been left may be the new best.
        self.best.is_stale = !is_warm_up;
        if is_warm_up {
            self.warm_up();
        }
        self.resume(held, data);
        command
    }

    /// With no `target`, the next choice after the present one.
    fn aim(&mut self, profile: Profile, target: Option<usize>, data: &Data) {
        let person = self.people.iter().find(|&&(_, keys)| keys == profile);
        if let Some(&(player, _)) = person.filter(|_| self.state.is_running()) {
            let next = || aiming::next(&self.live.series.game, player);
            let aim = target.map_or_else(next, Aim::Player);
            self.live.act(self.time(data), player, engine::Action::Aim(aim));
        }
    }

    fn tick(&mut self, held: &HeldButtons, data: &Data) -> Command {
        if self.is_taken {
            let news = msg!("game-taken");
            return Command::say(news).and(Command::Back);
        }
        self.catch_up(held, data);
        self.follow_ghost(data);
        if self.is_warm_up {
            self.chat.notice(data);
        }
        let mut command = self.check_end(data);
        let game = &self.live.series.game;
        let sounds = self.live.observer.take_sounds(game, data.settings.piece_sounds);
        if !sounds.is_empty() {
            command = command.and(Command::Sound(sounds));
        }
        if let Some(advice) = &mut self.advice {
            advice.follow_hold(game, &self.plan.mode);
        }
        if self.autosave.is_due(&self.live) {
            command = command.and(self.save(data));
        }
        match self.state {
            State::Ended { .. } if self.trial.is_some() => command,
            State::Ended { until, .. } if data.now >= until && self.is_warm_up => {
                command.and(self.restart(held, data))
            }
            State::Ended { until, .. } if data.now >= until => command.and(self.show_result()),
            _ => command,
        }
    }
}

/// The game of `replay` as it stood at `time`, with the sounds of all before that left unplayed.
fn resumed(replay: &Replay, time: Micros) -> Match<Feedback> {
    let mut live = Match::resume(replay, time, Feedback::new(&replay.header.mode));
    live.observer.take_sounds(&live.series.game, false);
    live
}

impl Game for LocalGame {
    fn mode(&self) -> &Mode {
        &self.plan.mode
    }

    fn people(&self) -> &[(Player, Profile)] {
        &self.people
    }

    fn status(&self, data: &Data) -> Status {
        Status {
            count: self.state.count(data.now).map(|(count, _)| count),
            is_running: self.state.is_running(),
            keys: self.keys_go_to(data),
        }
    }

    fn scene<'a>(&'a self, data: &'a Data) -> Option<(Scene<'a>, &'a Series)> {
        Some((self.own_scene(data), &self.live.series))
    }

    fn shortcuts(&self, data: &Data) -> Vec<Action> {
        self.own_shortcuts(data)
    }

    fn dialog(&self, data: &Data) -> Dialog {
        self.own_dialog(data)
    }

    fn show(&self, scene: &Scene, _: &Series, keys: &Keymap, data: &Data) -> Shown {
        self.shown(scene, keys, data)
    }

    fn press(&mut self, event: ButtonEvent, held: &mut HeldButtons, data: &Data) -> Command {
        self.catch_up(held, data);
        // While hard drop is still being hammered, its player has not noticed the end.
        if let State::Ended { until, .. } = &mut self.state
            && (event.button == Button::Hard || data.device == Device::Touch)
            && matches!(event.stroke, Stroke::Down | Stroke::Tap)
        {
            *until = data.now + LINGER;
        }
        let actions = held.actions(event);
        let seat = self.people.get(event.profile.index().saturating_sub(1));
        if let Some(&(player, _)) = seat.filter(|_| self.state.is_running()) {
            for action in actions {
                self.live.act(self.time(data), player, action);
            }
        }
        Command::None
    }

    fn act(&mut self, action: Action, held: &mut HeldButtons, data: &Data) -> Command {
        self.catch_up(held, data);
        match (action, self.state) {
            (Action::Pause, State::Running(_) | State::Countdown { .. }) => {
                return self.pause(held, data);
            }
            (Action::Pause, State::Ended { .. }) | (Action::Restart, _) => {
                return self.restart(held, data);
            }
            (Action::Pause, _) | (Action::GoOn, State::Waiting) => self.resume(held, data),
            (Action::GoOn | Action::Leave, State::Ended { until, .. }) if data.now < until => {}
            (Action::GoOn, _) if self.live.series.is_over() => {
                self.may_undo_loss = false;
                return self.check_end(data);
            }
            (Action::GoOn, _) => {
                self.live.mark(LogEntry::NextRound);
                held.clear();
                self.state = State::countdown(data);
            }
            (Action::Undo, _) => self.aid(Aid::Undo, held, data),
            (Action::Redo, _) => self.aid(Aid::Redo, held, data),
            (Action::Hint, _) => self.aid(Aid::Hint, held, data),
            (Action::NextTarget(keys), _) => self.aim(Profile::ALL[keys], None, data),
            (Action::Target(target), _) => self.aim(Profile::Solo, Some(target), data),
            (Action::Leave, _) => return Command::Back,
            (Action::CopyLink, _) => return sharing::pieces(&self.live.series.header, data),
            (Action::CopyPosition, _) => {
                let player = self.people.first().map_or(Player::FIRST, |&(player, _)| player);
                return fumen::copy(&self.live.series.game, player);
            }
            _ => {}
        }
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, held: &mut HeldButtons, data: &Data) -> Command {
        self.take_answers(data);
        match event {
            ScreenEvent::Tick => self.tick(held, data),
            ScreenEvent::Think => {
                self.live.think(THINK_STEPS);
                if let Some(advice) = &mut self.advice {
                    advice.think(THINK_STEPS);
                }
                Command::None
            }
            ScreenEvent::Interrupted => self.pause(held, data),
            ScreenEvent::DataChanged | ScreenEvent::Returned => self.check_save(data),
            ScreenEvent::Paste(text) if self.plan.mode.practice.undo => {
                fumen::paste(&self.plan.mode, &text)
            }
            ScreenEvent::Closed => self.close(data),
            _ => Command::None,
        }
    }

    fn next_wake(&self, picture: Option<Micros>, data: &Data) -> Option<HostTime> {
        let series = &self.live.series;
        let change = match self.state {
            State::Waiting | State::Paused { .. } => None,
            State::Countdown { .. } => self.state.count(data.now).map(|(_, next)| next),
            State::Running(clock) => {
                // However fast gravity is, a picture every frame is enough to show it.
                let soonest = series.time() + Micros(data.host.frame.0 / 4);
                let ghost = self.racer.as_ref().and_then(Racer::next_change);
                let due =
                    self.live.next_change().into_iter().chain(ghost).map(|due| due.max(soonest));
                due.chain(picture).min().map(|at| clock.host_time(at))
            }
            State::Ended { since, until } => {
                let picture = picture.map(|at| since + (at - series.time()));
                picture.into_iter().chain(Some(until).filter(|&until| until > data.now)).min()
            }
        };
        change.into_iter().chain(self.chat.lapses_at(data.now)).min()
    }

    fn at_stake(&self, data: &Data) -> Micros {
        let loses_nothing = self.is_warm_up || self.live.series.is_over();
        if loses_nothing { Micros::ZERO } else { self.time(data) }
    }

    fn is_thinking(&self) -> bool {
        self.state.is_running()
            && (self.live.is_thinking() || self.advice.as_ref().is_some_and(Advice::is_thinking))
    }

    fn place(&self, _: &Data) -> Option<Route> {
        match (self.autosave.name(), &self.plan.ghost) {
            _ if self.is_warm_up || self.recording.has_begun() => None,
            (Some(name), Some(ghost)) => Some(Route::SavedRace(name.into(), ghost.clone())),
            (Some(name), None) => Some(Route::SavedGame(name.into())),
            // One that goes on from a replay leaves the board that it came from.
            (None, _) if self.live.is_branch() => None,
            (None, _) => Some(Route::PlannedGame(Box::new(self.plan.clone()))),
        }
    }

    fn address(&self, data: &Data) -> Option<Query> {
        (!self.is_warm_up).then(|| self.plan.address(data))
    }
}
