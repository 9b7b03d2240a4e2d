//! The wells of a round as a client shows them, each on its own clock.
//!
//! A well with one of the client's seats is *predicted*: it runs in the present, and is played again
//! from the confirmed game if the server's log turns out to differ. So is any shared well. Another
//! player's well is *followed*: it goes only as far as their log does, and is never taken back.

use std::collections::VecDeque;

use fourfall_engine::{Action, Event, EventKind, Game, Micros};
use fourfall_play::{LogEntry, Match, Observer, Player, Series};

use crate::timing::DONE;

/// A followed well that is no further behind than this is brought up to date at once.
const JUMP: Micros = Micros::from_ms(150);
/// After a stall it runs this many times too fast, and skips all but this much.
const CATCH_UP: u64 = 4;
const MOST_BEHIND: Micros = Micros::from_secs(3);
/// The time between pictures of that, and the least between those of falling pieces.
const FRAME: Micros = Micros::from_ms(16);
const LEAST_STEP: Micros = Micros::from_ms(4);
/// Effects and sounds that nobody collects are dropped beyond this.
const MOST_NEWS: usize = 4096;

type Input = (Micros, Player, Action);

pub struct Lanes {
    /// The series's time at this machine, in whole milliseconds.
    pub time: Micros,
    /// One of its own wells has changed by itself since the others were last told its time.
    pub has_moved: bool,
    lanes: Vec<Lane>,
    shown: Game,
    news: Happenings,
}

struct Lane {
    series: Series,
    /// Others' inputs that have come and have not been shown.
    unseen: VecDeque<Input>,
    kind: Kind,
}

enum Kind {
    Predicted {
        is_wrong: bool,
    },
    /// It has been played up to `shown`, at the machine's time `at`, and its log has `reached` that far.
    Followed {
        shown: Micros,
        at: Micros,
        reached: Micros,
    },
}

/// What is still to be told to an observer. It all happens at the machine's own time.
#[derive(Default)]
struct Happenings {
    now: Micros,
    all: Vec<Happening>,
}

enum Happening {
    Event(Event),
    Input(Input),
}

impl Observer for Happenings {
    fn see(&mut self, event: &Event) {
        if self.all.len() < MOST_NEWS {
            let mut event = *event;
            event.at = self.now;
            self.all.push(Happening::Event(event));
        }
    }

    fn input(&mut self, _: Micros, player: Player, action: Action) {
        if self.all.len() < MOST_NEWS {
            self.all.push(Happening::Input((self.now, player, action)));
        }
    }
}

fn step(series: &mut Series, (at, player, action): Input, observer: &mut dyn Observer) {
    series.step(at, LogEntry::Act { player, action }, observer);
}

impl Lane {
    fn has(&self, player: Player) -> bool {
        self.series.game.place_of(player.0).is_some()
    }
}

impl Lanes {
    /// `reached` is by seat. The predicted wells are to be [corrected](Self::correct) before use.
    pub fn new(merged: &Match, own: &[Player], reached: &[Micros], time: Micros) -> Self {
        let lane = |well: usize| {
            let series = merged.series.only(well);
            let has = |player: Player| series.game.place_of(player.0).is_some();
            if series.game.seats().count() > 1 || own.iter().copied().any(has) {
                return Lane {
                    series,
                    unseen: VecDeque::new(),
                    kind: Kind::Predicted { is_wrong: true },
                };
            }
            let unseen = merged.waiting().filter(|&(_, player, _)| has(player)).collect();
            let kind =
                Kind::Followed { shown: merged.series.time(), at: time, reached: reached[well] };
            Lane { series, unseen, kind }
        };
        Self {
            time,
            has_moved: false,
            lanes: (0..merged.series.game.wells().len()).map(lane).collect(),
            shown: merged.series.game.clone(),
            news: Happenings { now: time, all: Vec::new() },
        }
    }

    /// From now on it shows the `confirmed` end of the round.
    pub fn ended(mut self, confirmed: &Game) -> Self {
        for lane in &mut self.lanes {
            if let Kind::Followed { shown, .. } = &mut lane.kind {
                *shown = DONE;
            }
        }
        self.run_others();
        Self { lanes: Vec::new(), shown: confirmed.clone(), ..self }
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn tell(&mut self, observer: &mut dyn Observer) {
        for happening in self.news.all.drain(..) {
            match happening {
                Happening::Event(event) => observer.see(&event),
                Happening::Input((at, player, action)) => observer.input(at, player, action),
            }
        }
    }

    /// The server has logged some of an own seat's play, which may not be just `as_played` here.
    pub fn hear_own(&mut self, player: Player, as_played: bool, has_inputs: bool) {
        if let Some(lane) = self.lanes.iter_mut().find(|lane| lane.has(player))
            && let Kind::Predicted { is_wrong } = &mut lane.kind
        {
            // In a shared well, two seats' inputs of one instant may have been played in another order.
            *is_wrong |= !as_played || has_inputs && lane.series.game.seats().count() > 1;
        }
    }

    pub fn hear_other(&mut self, player: Player, inputs: &[(Micros, Action)], now_reached: Micros) {
        let Some(lane) = self.lanes.iter_mut().find(|lane| lane.has(player)) else { return };
        lane.unseen.extend(inputs.iter().map(|&(at, action)| (at, player, action)));
        match &mut lane.kind {
            Kind::Predicted { is_wrong } => *is_wrong |= !inputs.is_empty(),
            Kind::Followed { reached, .. } => *reached = now_reached,
        }
    }

    /// Plays each predicted well that is wrong again, from the confirmed game, with the inputs that
    /// the server has logged since and those that are `pending` here.
    pub fn correct(&mut self, merged: &Match, pending: impl Iterator<Item = Input>) {
        let is_wrong = |lane: &Lane| matches!(lane.kind, Kind::Predicted { is_wrong: true });
        if !self.lanes.iter().any(is_wrong) {
            return;
        }
        let mut inputs: Vec<Input> = merged.waiting().chain(pending).collect();
        inputs.sort_by_key(|&(at, player, _)| (at, player));
        // A partner's clock may be a little ahead of this one.
        self.time = self.time.max(merged.series.time().next_ms());
        for (well, lane) in self.lanes.iter_mut().enumerate().filter(|(_, lane)| is_wrong(lane)) {
            let lines = lane.series.game.wells()[0].tally().lines;
            let mut last_clear = None;
            let mut note_clear = |event: &Event| {
                if matches!(event.kind, EventKind::Locked(lock) if lock.lines() > 0) {
                    last_clear = Some(*event);
                }
            };
            lane.series = merged.series.only(well);
            lane.kind = Kind::Predicted { is_wrong: false };
            let told = self.news.all.len();
            for &input in inputs.iter().filter(|&&(_, player, _)| {
                merged.series.game.place_of(player.0).is_some_and(|place| place.0 == well)
            }) {
                self.time = self.time.max(input.0);
                lane.series.advance(input.0, &mut note_clear);
                // Only what is new is seen and heard, and so each move is once.
                match lane
                    .unseen
                    .iter()
                    .position(|&unseen| unseen == input)
                    .and_then(|at| lane.unseen.remove(at))
                {
                    Some(_) => step(&mut lane.series, input, &mut self.news),
                    None => step(&mut lane.series, input, &mut note_clear),
                }
            }
            lane.unseen.clear();
            lane.series.advance(self.time, &mut note_clear);
            // A partner's late piece may have made a clear of one that was already down.
            let is_clear = |one: &Happening| matches!(one, Happening::Event(event) if matches!(event.kind, EventKind::Locked(lock) if lock.lines() > 0));
            let is_untold = lane.series.game.wells()[0].tally().lines > lines
                && !self.news.all[told..].iter().any(is_clear);
            if let Some(clear) = last_clear.filter(|_| is_untold) {
                self.news.see(&clear);
            }
            self.shown.adopt(&lane.series.game);
        }
    }

    /// Lets the predicted wells run to `time`, unless they are past it.
    pub fn run_own(&mut self, time: Micros) {
        self.time = self.time.max(time);
        self.news.now = self.time;
        for lane in self.lanes.iter_mut().filter(|lane| matches!(lane.kind, Kind::Predicted { .. }))
        {
            let is_due = lane.series.next_deadline().is_some_and(|due| due <= self.time);
            self.has_moved |= is_due && lane.series.game.seats().count() == 1;
            if lane.series.time() < self.time && !lane.series.is_stopped() {
                lane.series.advance(self.time, &mut self.news);
                self.shown.adopt(&lane.series.game);
            }
        }
    }

    pub fn act(&mut self, player: Player, action: Action) {
        if let Some(lane) = self.lanes.iter_mut().find(|lane| lane.has(player)) {
            step(&mut lane.series, (self.time, player, action), &mut self.news);
            self.shown.adopt(&lane.series.game);
            note_target(&mut self.shown, player, action);
        }
    }

    /// Moves the followed wells on towards what their logs have reached.
    pub fn run_others(&mut self) {
        for lane in &mut self.lanes {
            let Kind::Followed { shown, at, reached } = &mut lane.kind else { continue };
            // A well that has finished is known for all time, but its last inputs have their own.
            let known = if *reached == DONE {
                lane.unseen.back().map_or(DONE, |last| last.0)
            } else {
                *reached
            };
            let hurried = *shown
                + Micros((self.time - std::mem::replace(at, self.time)).min(FRAME).0 * CATCH_UP);
            if *shown >= known
                && lane.unseen.is_empty()
                && (lane.series.time() >= known || lane.series.is_stopped())
            {
                continue;
            }
            if known > *shown + MOST_BEHIND && known < DONE {
                while let Some(input) =
                    lane.unseen.pop_front_if(|input| input.0 + MOST_BEHIND <= known)
                {
                    step(&mut lane.series, input, &mut ());
                }
                lane.series.advance(known - MOST_BEHIND, &mut ());
            }
            *shown = if known <= *shown + JUMP || known == DONE {
                known
            } else {
                hurried.max(known - MOST_BEHIND).min(known)
            };
            while let Some(input) = lane.unseen.pop_front_if(|input| input.0 <= *shown) {
                step(&mut lane.series, input, &mut self.news);
                note_target(&mut self.shown, input.1, input.2);
            }
            let is_finishing = *reached == DONE && lane.unseen.is_empty();
            lane.series.advance(if is_finishing { DONE } else { *shown }, &mut self.news);
            self.shown.adopt(&lane.series.game);
        }
    }

    /// When the picture may next change with no news, on the series's clock.
    pub fn next_change(&self) -> Option<Micros> {
        let change = |lane: &Lane| match lane.kind {
            Kind::Predicted { .. } => {
                Some(lane.series.next_deadline()?.max(self.time + LEAST_STEP))
            }
            Kind::Followed { shown, reached, .. } => {
                (shown < reached && !lane.series.is_stopped()).then_some(self.time + FRAME)
            }
        };
        self.lanes.iter().filter_map(change).min()
    }
}

/// An attack that `player` receives shows whom its sender chose.
fn note_target(shown: &mut Game, player: Player, action: Action) {
    if let Action::Receive(delivery) = action {
        shown.note_target(delivery.sender, player.0);
    }
}
