//! A game in progress: its start, its clock, pausing, rounds, and keeping it safe.

mod advice;
mod aids;
mod dialog;
mod intents;
mod show;
mod sounds;
mod state;

use std::task::Poll;

use fourfall_audio::Mood;
use fourfall_engine::Micros;
use fourfall_modes::link::Query;
use fourfall_modes::{Rank, Start};
use fourfall_play::{Match, Replay, Roster, Stats};
use fourfall_ui::View;
use fourfall_view::{Intent, Row, WellView};

use super::context::Context;
use super::cursor::Cursor;
use super::fumen;
use super::interface::{OldScreen, THINK_STEPS};
use super::plan::Plan;
use super::route::{Nav, NewGame, Route};
use super::second_press::SecondPress;
use crate::present::Message;
use crate::present::cues::Feedback;
use crate::present::{hud, music};
use advice::Advice;
use fourfall_input::HostTime;
use fourfall_input::{ButtonEvent, HeldButtons, Keymap, Listening, Profile};
use fourfall_store::Autosave;
use fourfall_store::records::{self, Average, Record};
use fourfall_store::settings::Figure;
use state::State;

pub struct Playing {
    plan: Plan,
    live: Match<Feedback>,
    state: State,
    held: HeldButtons,
    /// Among a dialog's choices.
    cursor: Cursor,
    advice: Option<Advice>,
    autosave: Autosave,
    restart: SecondPress,
    best: Option<Record<'static>>,
    /// How that game went, where this one is compared with it.
    best_stats: Option<Stats>,
    /// The best game's replay is still being fetched.
    awaits_best: bool,
    /// The player's usual game, as it was before this one.
    usual: Average,
    /// Another tab or running copy has gone on with this game.
    is_taken: bool,
    record: Option<Record<'static>>,
    /// If the game is lost, its last piece may yet be undone, so it is not recorded at once.
    may_undo_loss: bool,
    /// The countdown's number, and whether a person was in danger, as they were last heard.
    count_heard: Option<u8>,
    is_in_danger: bool,
    is_warm_up: bool,
}

impl Playing {
    pub fn open(game: NewGame, cx: &mut Context) -> Self {
        let paused = State::Paused { since: cx.now };
        match game {
            NewGame::Fresh(plan) => Self::fresh(plan, cx),
            NewGame::WarmUp(plan) => {
                let mut playing = Self::fresh(plan, cx);
                playing.warm_up();
                playing.start_clock(cx.now, cx);
                playing
            }
            NewGame::Again(plan) => {
                let mut playing = Self::fresh(plan, cx);
                playing.resume(cx);
                playing
            }
            NewGame::Saved(name, replay) => {
                let live = resumed(&replay, replay.end);
                Self::of(Plan::after(&replay.header, cx), live, paused, Some(name), cx)
            }
            NewGame::FromReplay(replay, time) => {
                let mut live = resumed(&replay, time);
                live.branch();
                Self::of(Plan::after(&replay.header, cx), live, paused, None, cx)
            }
        }
    }

    fn fresh(plan: Plan, cx: &mut Context) -> Self {
        let live = Match::with(plan.header(cx), Roster::of(&plan.mode), Feedback::new(&plan.mode));
        let state = match plan.mode.start {
            Start::Countdown => State::countdown(cx),
            Start::Key => State::Waiting,
        };
        Self::of(plan, live, state, None, cx)
    }

    fn of(
        plan: Plan,
        live: Match<Feedback>,
        state: State,
        origin: Option<String>,
        cx: &mut Context,
    ) -> Self {
        let mut playing = Self {
            state: if live.series.is_stopped() { State::ended(cx.now) } else { state },
            autosave: Autosave::new(&live, origin, cx.random()),
            may_undo_loss: plan.mode.practice.undo,
            plan,
            live,
            held: HeldButtons::default(),
            cursor: Cursor(0),
            advice: None,
            restart: SecondPress::default(),
            best: None,
            best_stats: None,
            awaits_best: false,
            usual: Average::default(),
            is_taken: false,
            record: None,
            count_heard: None,
            is_in_danger: false,
            is_warm_up: false,
        };
        playing.find_best(cx);
        playing
    }

    fn warm_up(&mut self) {
        (self.is_warm_up, self.best) = (true, None);
        self.autosave.give_up();
    }

    fn find_best(&mut self, cx: &Context) {
        let header = &self.live.series.header;
        let (mode, variant) = (&header.mode.name, &header.variant.to_string());
        self.usual = cx.records.usual(mode, variant);
        let best = cx.records.best(mode, variant);
        if best != self.best.as_ref() {
            (self.best, self.best_stats) = (best.cloned(), None);
            self.fetch_best(cx);
        }
    }

    fn fetch_best(&mut self, cx: &Context) {
        let shows_pace = cx.settings.figures.shows(Figure::Pace, false);
        let rival = self.best.as_ref().filter(|best| shows_pace || best.rank == Rank::Time);
        let replay = rival.map(|best| records::replay_of(&cx.store, best));
        self.awaits_best = matches!(replay, Some(Poll::Pending));
        if let Some(Poll::Ready(Ok(best))) = replay {
            self.best_stats = Some(Stats::of(&best));
        }
    }

    /// The game's time now. After the end it runs on, for the effects.
    fn clock(&self, cx: &Context) -> Micros {
        match self.state {
            State::Running { since, from } => from + Micros::from_ms((cx.now - since).ms()),
            State::Ended { since, .. } => self.live.series.time() + (cx.now - since),
            _ => self.live.series.time(),
        }
    }

    fn catch_up(&mut self, cx: &Context) {
        if let State::Countdown { until } = self.state
            && cx.now >= until
        {
            self.start_clock(until, cx);
        }
        if self.state.is_running() {
            self.live.advance(self.clock(cx));
        }
    }

    /// Brings the engine's idea of keys and handling up to date, and lets time run.
    fn start_clock(&mut self, since: HostTime, cx: &Context) {
        self.state = State::Running { since, from: self.live.series.time().next_ms() };
        self.cursor = Cursor(0);
        self.live.reset_controls(|player| {
            let profile = self.plan.profile(player).unwrap_or(Profile::Solo);
            (cx.settings.handling(profile), self.held.of(profile))
        });
    }

    /// Notices the end of a round, and keeps a finished game at once.
    fn check_end(&mut self, cx: &mut Context) {
        let series = &self.live.series;
        self.may_undo_loss = self.may_undo_loss && !series.summary().won;
        if self.state.is_running() && series.is_stopped() {
            self.state = State::ended(cx.now);
            // A browser's tab can be closed between rounds with no word of warning.
            if !series.is_over() || self.may_undo_loss {
                self.keep(cx);
            }
        }
        if self.live.series.is_over()
            && self.record.is_none()
            && !self.may_undo_loss
            && !self.is_warm_up
        {
            // Another tab may have set a best meanwhile.
            cx.sync();
            self.find_best(cx);
            self.record = Some(cx.records.add(&cx.store, &self.live, cx.date()));
            self.autosave.finish(&cx.store);
        }
    }

    fn keep(&mut self, cx: &Context) {
        if self.record.is_none() {
            self.autosave.keep(&self.live, &cx.store, cx.date());
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        self.held.clear();
        self.restart = SecondPress::default();
        self.catch_up(cx);
        self.check_end(cx);
        if self.state.takes_buttons() {
            self.state = State::Paused { since: cx.now };
            self.keep(cx);
        }
    }

    fn resume(&mut self, cx: &Context) {
        self.restart = SecondPress::default();
        self.cursor = Cursor(0);
        if self.plan.mode.start == Start::Countdown && self.live.series.game.now() == Micros::ZERO {
            self.state = State::countdown(cx);
        } else {
            self.start_clock(cx.now, cx);
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        // A lost game that is left for another is finished, and so recorded.
        self.may_undo_loss &= !self.live.series.is_over();
        self.check_end(cx);
        let loses_nothing = self.is_warm_up || self.record.is_some();
        if loses_nothing || self.restart.restarts(&self.plan.mode, self.live.series.time(), cx) {
            self.autosave.discard(&cx.store);
            // A direction that is held through the restart is charged in the new game.
            let (held, is_warm_up) = (std::mem::take(&mut self.held), self.is_warm_up);
            *self = Self { held, ..Self::fresh(self.plan.clone(), cx) };
            if is_warm_up {
                self.warm_up();
            }
            self.resume(cx);
        }
    }
}

/// The game of `replay` as it stood at `time`, with the sounds of all before that left unplayed.
fn resumed(replay: &Replay, time: Micros) -> Match<Feedback> {
    let mut live = Match::resume(replay, time, Feedback::new(&replay.header.mode));
    live.observer.take_sounds(&live.series.game, false);
    live
}

impl OldScreen for Playing {
    fn listening(&self, cx: &Context) -> Listening {
        Listening { confirms: self.restart.is_asking(cx.now), ..self.listen(cx) }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        self.act_on(intent, cx)
    }

    fn button(&mut self, event: ButtonEvent, cx: &mut Context) {
        self.press(event, cx);
    }

    fn select(&mut self, row: Row) -> bool {
        self.cursor = Cursor(row.index);
        true
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        if self.is_taken {
            cx.say(Message::ContinuedElsewhere);
            return Nav::Back;
        }
        if self.awaits_best {
            self.fetch_best(cx);
        }
        self.catch_up(cx);
        self.check_end(cx);
        self.make_sounds(cx);
        if let Some(advice) = &mut self.advice {
            advice.follow_hold(&self.live.series.game, &self.plan.mode);
        }
        if self.autosave.is_due(&self.live) {
            self.keep(cx);
        }
        match (self.state, &self.record) {
            (State::Ended { until, .. }, Some(record)) if cx.now >= until => {
                Nav::Replace(Route::Result(Box::new(self.finished(record))))
            }
            (State::Ended { until, .. }, None) if self.is_warm_up && cx.now >= until => {
                self.restart(cx);
                Nav::Stay
            }
            _ => Nav::Stay,
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        let series = &self.live.series;
        let change = hud::next_change(&self.scene(cx), series, cx.host.frame);
        let wake = match self.state {
            State::Waiting | State::Paused { .. } => None,
            State::Countdown { .. } => self.state.count(cx.now).map(|(_, next)| next),
            State::Running { since, from } => {
                // However fast gravity is, a picture every frame is enough to show it.
                let soonest = series.time() + Micros(cx.host.frame.0 / 4);
                let due = self.live.next_change().map(|due| due.max(soonest));
                due.into_iter().chain(change).min().map(|at| since + (at - from).next_ms())
            }
            State::Ended { since, until } => {
                let change = change.map(|at| since + (at - series.time()));
                change.into_iter().chain(Some(until).filter(|&until| until > cx.now)).min()
            }
        };
        wake.into_iter().chain(self.restart.lapses_at(cx.now)).min()
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Nav {
        let mode = Some(&self.plan.mode).filter(|mode| mode.practice.undo);
        mode.and_then(|mode| fumen::pasted(mode, text, cx)).map_or(Nav::Stay, Nav::Replace)
    }

    fn is_thinking(&self) -> bool {
        self.state.is_running()
            && (self.live.is_thinking() || self.advice.as_ref().is_some_and(Advice::is_thinking))
    }

    fn think(&mut self) {
        self.live.think(THINK_STEPS);
        if let Some(advice) = &mut self.advice {
            advice.think(THINK_STEPS);
        }
    }

    fn mood(&self, cx: &Context) -> Mood {
        music::mood(&self.plan.mode, &self.live.series.game, &cx.settings, self.is_in_danger)
    }

    fn address(&self, cx: &Context) -> Option<Query> {
        (!self.is_warm_up).then(|| self.plan.address(cx))
    }

    fn wants_music(&self) -> bool {
        self.state.is_running()
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.pause(cx);
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        self.is_taken = self.autosave.is_taken(&cx.store);
        let is_deleted = !self.is_taken && self.autosave.notice_deletion(&cx.store);
        if is_deleted {
            cx.say(Message::SaveDeleted);
        }
        !self.is_taken && !is_deleted
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn close(&mut self, cx: &mut Context) {
        self.check_end(cx);
        self.keep(cx);
        if self.autosave.is_deleted() {
            cx.say(Message::LeftUnsaved);
        }
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        self.show(cx, keys)
    }

    fn wells(&self, cx: &Context) -> Vec<(usize, WellView)> {
        if !self.state.is_running() {
            return Vec::new();
        }
        hud::wells(&self.scene(cx), &self.live.series)
    }
}
