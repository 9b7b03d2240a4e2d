//! All that is known of a game that is over.

use fourfall_engine::Micros;
use fourfall_net::message::MatchId;
use fourfall_play::{Match, Observer, Replay, Series, Stats};
use fourfall_store::records::{Average, Record};

use crate::screen::plan::Plan;

pub struct Finished {
    pub plan: Plan,
    pub series: Series,
    pub stats: Stats,
    pub replay: Replay,
    pub record: Record<'static>,
    /// The player's best game of its kind before it.
    pub best: Option<Record<'static>>,
    /// When that game cleared each row, if its replay was read.
    pub best_rows: Vec<Micros>,
    /// The player's usual game before it.
    pub usual: Average,
    /// If it was played for a server's ranking.
    pub ranked: Option<MatchId>,
    /// Online, its host or its server ended it.
    pub was_stopped: bool,
}

impl Finished {
    /// A game on this machine. `best`, that game's `best_stats`, and `usual` are from before it.
    pub fn local(
        plan: Plan,
        live: &Match<impl Observer>,
        record: Record<'static>,
        best: Option<Record<'static>>,
        best_stats: Option<&Stats>,
        usual: Average,
    ) -> Self {
        Self {
            plan,
            series: live.series.clone(),
            stats: live.stats.clone(),
            replay: live.to_replay(record.date),
            record,
            best,
            best_rows: best_stats.map(|best| best.rows.clone()).unwrap_or_default(),
            usual,
            ranked: None,
            was_stopped: false,
        }
    }

    /// A match in a room.
    pub fn online(
        ended: &fourfall_net::Finished,
        record: Record<'static>,
        is_ranked: bool,
    ) -> Self {
        let plan = Plan { mode: ended.played.series.header.mode.clone(), seed: None };
        Self {
            ranked: is_ranked.then_some(ended.id),
            was_stopped: ended.was_stopped,
            ..Self::local(plan, &ended.played, record, None, None, Average::default())
        }
    }
}
