//! A game being played and recorded. Keyboard, replay and computer all feed it the same inputs.

mod contest;
mod effects;
mod finesse;
mod stats;

pub use contest::{Contest, Summary};
pub use effects::{CALLOUT, Effects, FLASH, TRAIL};
pub use finesse::Finesse;
pub use stats::{PlayerStats, Stats};

use std::rc::Rc;

use fourfall_engine::{Action, Event, Micros};

use crate::replay::{Deed, Header, Log, Replay};
use crate::sound::Cue;

pub struct Run {
    pub contest: Contest,
    pub stats: Stats,
    /// Sounds for what has happened since they were last taken.
    pub cues: Vec<Cue>,
    log: Log,
}

fn notice(stats: &mut Stats, cues: &mut Vec<Cue>, event: &Event) {
    stats.see(event);
    // Each sounds once however often it happened, which also keeps the list short.
    let cue = Cue::of(event).filter(|cue| !cues.contains(cue));
    cues.extend(cue);
}

/// The first whole millisecond at or after `time`.
pub fn next_ms(time: Micros) -> Micros {
    Micros(time.0.next_multiple_of(1000))
}

impl Run {
    pub fn new(header: Rc<Header>) -> Self {
        Self {
            stats: Stats::new(&header.mode),
            contest: Contest::new(header),
            cues: Vec::new(),
            log: Log::default(),
        }
    }

    /// The game of `replay` as it stood at `until`, under `header`.
    pub fn resume(replay: &Replay, header: Rc<Header>, until: Micros) -> Self {
        let mut run = Self::new(header);
        for (at, deed) in replay.log.steps().take_while(|&(at, _)| at <= until) {
            run.record(at, deed);
        }
        run.advance(until);
        run.cues.clear();
        run
    }

    pub fn advance(&mut self, to: Micros) {
        self.contest.advance(to, &mut |event| notice(&mut self.stats, &mut self.cues, event));
    }

    /// A replay counts in milliseconds, so the action takes effect on one.
    pub fn act(&mut self, at: Micros, player: usize, action: Action) {
        let at = Micros::from_ms(at.ms()).max(next_ms(self.contest.time()));
        self.advance(at);
        if self.contest.time() == at {
            self.record(at, Deed::Act { player, action });
        }
    }

    pub fn next_round(&mut self) {
        self.record(next_ms(self.contest.time()), Deed::NextRound);
    }

    fn record(&mut self, at: Micros, deed: Deed) {
        self.advance(at);
        if let Deed::Act { player, action } = deed {
            self.stats.count_input(at, player, action);
        }
        self.log.push(at, deed);
        self.contest.step(at, deed, &mut |event| notice(&mut self.stats, &mut self.cues, event));
    }

    pub fn to_replay(&self, date: u64) -> Replay {
        Replay {
            header: Rc::clone(&self.contest.header),
            date,
            log: self.log.clone(),
            end: self.contest.time(),
            result: self.contest.summary(),
        }
    }
}
