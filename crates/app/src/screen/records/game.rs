//! A stored game's result, rebuilt from its replay or, with none, from what its record has.

use std::task::Poll;

use fourfall_audio::Mood;
use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_modes::Rank;
use fourfall_modes::error::LoadError;
use fourfall_play::{Match, Replay, Stats};
use fourfall_store::records::{Average, Effort, Record, USUAL};
use fourfall_store::settings::Figure;
use fourfall_ui::{
    Align, Node, View, button, chip, column, flow, grid, hero, lines, panel, screen, small, stat,
    title,
};
use fourfall_view::{Stat, Tone};
use fourfall_words::msg;

use super::history::best_of;
use super::parts::begin;
use crate::data::RecordsVersion;
use crate::present::format::{stopwatch, thousands};
use crate::present::outcome::{opponents, outcome, rate_name};
use crate::present::{figures, usual, variant, words};
use crate::screen::ghost::Ghost;
use crate::screen::plan::Plan;
use crate::screen::result::{
    Action, Finished, ResultScreen, Stored, ask_to_delete, back_button, delete_button,
};
use crate::screen::{Command, Data, POLL, Screen, ScreenEvent, ScreenKind};

pub struct StoredGame {
    id: String,
    /// The games of its kind, with this one last. Empty if it has gone.
    games: Vec<Record<'static>>,
    origin: Stored,
    ghost: Option<Ghost>,
    version: RecordsVersion,
    state: State,
}

enum State {
    /// The storage is fetching a replay.
    Loading,
    /// With what is wrong with its replay, if it has one.
    RecordOnly(Option<LoadError>),
    Replayed(Box<ResultScreen>),
}

impl StoredGame {
    pub fn new(id: String, is_restored: bool, ghost: Option<Ghost>, data: &Data) -> Self {
        let found = data.contests(|game| game.id == id).concat().pop();
        let games =
            found.and_then(|found| data.contests(|game| game.contest() == found.contest()).pop());
        let mut games = games.unwrap_or_default();
        let count = games.iter().position(|game| game.id == id).map_or(0, |index| index + 1);
        let origin = Stored { is_restored, is_latest: count == games.len() };
        games.truncate(count);
        let mut stored = Self {
            id,
            games,
            origin,
            ghost,
            version: data.records_version(),
            state: State::Loading,
        };
        stored.load(data);
        stored
    }

    fn load(&mut self, data: &Data) {
        let Some((record, earlier)) = self.games.split_last() else { return };
        let best = best_of(earlier);
        // Only a race's result has splits against the best.
        let rival = best.filter(|best| best.rank == Rank::Time);
        let rival = rival.map_or(Poll::Ready(None), |best| data.stored_replay(best));
        let (Poll::Ready(replay), Poll::Ready(rival)) = (data.stored_replay(record), rival) else {
            return;
        };
        self.state = match replay {
            Some(Ok(replay)) => {
                let rival = rival.and_then(Result::ok).map(|rival| Stats::of(&rival));
                let usual = Average::of(earlier.iter().rev().take(USUAL).map(Record::sample));
                let mut finished = replayed(&replay, record, best, rival.as_ref(), usual, data);
                finished.plan.ghost.clone_from(&self.ghost);
                let samples = self.games.iter().map(Record::sample).collect();
                State::Replayed(Box::new(ResultScreen::stored(
                    finished,
                    samples,
                    self.origin,
                    data,
                )))
            }
            other => State::RecordOnly(other.and_then(Result::err)),
        };
    }

    fn result(&self) -> Option<&ResultScreen> {
        if let State::Replayed(result) = &self.state { Some(result) } else { None }
    }

    fn record_only(&self, record: &Record, data: &Data) -> Node {
        let rates = Average::of([record.sample()]);
        let rate = |figure| {
            Some(Stat::new(
                rate_name(figure),
                figures::digits(figure, usual::rate(figure, &rates)?),
            ))
        };
        let faults = record.effort.and_then(|effort| effort.faults);
        let figures = [
            Some(Stat::new(msg!("records-score"), thousands(record.score))),
            Some(Stat::new(
                msg!("records-time"),
                stopwatch(Micros(record.time_ms.saturating_mul(1000))),
            )),
            Some(Stat::new(msg!("records-lines"), record.lines)),
            Some(Stat::new(msg!("records-pieces"), record.pieces)),
            rate(Figure::Pps),
            rate(Figure::Kpp),
            rate(Figure::Apm).filter(|_| !record.race),
            faults.map(|faults| Stat::new(msg!("result-faults"), faults)),
        ];
        let changes = variant::of_record(record, &data.catalog);
        let why = match &self.state {
            State::RecordOnly(Some(error)) => small(error.to_string()).tone(Tone::Warning),
            State::RecordOnly(None) => small(msg!("records-no-replay")),
            _ => small(msg!("records-loading")),
        };
        let heading =
            flow([title(words::mode_named(&record.mode)), chip(data.day(record.date), Tone::Dim)]);
        let top = lines([heading, hero(outcome(record))])
            .children(opponents(record).into_iter().chain(changes).map(small));
        let figures =
            grid(220.0, figures.into_iter().flatten().map(|figure| panel([stat(figure)])));
        let again = begin(&record.mode, data).filter(|_| record.variant.is_empty());
        let again = again.map(|_| button(msg!("result-play-again"), Action::PlayAgain).primary());
        let back = back_button(msg!("result-back")).primary_if(again.is_none());
        screen("", column([top, figures, why]).sinks(Align::Centre))
            .footer(again)
            .footer([back, delete_button()])
    }
}

fn replayed(
    replay: &Replay,
    record: &Record<'static>,
    best: Option<&Record<'static>>,
    best_stats: Option<&Stats>,
    usual: Average,
    data: &Data,
) -> Finished {
    let played = Match::resume(replay, replay.end, ());
    // An older record lacks what its replay can tell.
    let record = Record { effort: Some(Effort::of(&played)), ..record.clone() };
    Finished::local(
        Plan::after(&replay.header, data),
        &played,
        record,
        best.cloned(),
        best_stats,
        usual,
    )
}

impl Screen for StoredGame {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        match (self.result(), self.games.last()) {
            (Some(result), _) => result.view(data),
            (None, Some(record)) => self.record_only(record, data),
            (None, None) => screen("", column([])),
        }
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        match (&mut self.state, action, self.games.last()) {
            (State::Replayed(result), action, _) => result.update(action, data),
            (_, Action::PlayAgain, Some(record)) => {
                begin(&record.mode, data).map_or(Command::None, Command::Replace)
            }
            (_, Action::Delete, Some(record)) => ask_to_delete(record),
            _ => Command::Back,
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        let has_lost_replay = || {
            self.result().is_some()
                && self.games.last().is_some_and(|record| !data.has_replay(record))
        };
        let is_stale = match event {
            ScreenEvent::DataChanged => true,
            ScreenEvent::Returned if has_lost_replay() => true,
            _ => self.version != data.records_version(),
        };
        if is_stale {
            *self = Self::new(self.id.clone(), self.origin.is_restored, self.ghost.clone(), data);
        } else if matches!(self.state, State::Loading) {
            self.load(data);
        }
        match (&mut self.state, event) {
            _ if self.games.is_empty() => Command::Back,
            (State::Replayed(result), own @ (ScreenEvent::Paste(_) | ScreenEvent::Tick)) => {
                result.hear(own, data)
            }
            _ => Command::None,
        }
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        match self.state {
            State::Loading => Some(data.now + POLL),
            _ => self.result()?.next_wake(data),
        }
    }

    fn game(&self, data: &Data) -> Option<View> {
        self.result()?.game(data)
    }

    fn music(&self, data: &Data) -> Option<(Mood, bool)> {
        self.result()?.music(data)
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Result
    }
}
