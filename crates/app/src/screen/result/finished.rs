//! All that is known of a game that is over.

use fourfall_engine::rules::Race;
use fourfall_engine::{Ending, Game, Micros};
use fourfall_modes::Mode;
use fourfall_net::message::MatchId;
use fourfall_play::{Match, Observer, Player, Rates, Replay, Series, Stats};
use fourfall_store::records::{Average, Record};
use fourfall_ui::{Node, well};
use fourfall_words::msg;

use crate::present::figures;
use crate::present::format::{stopwatch, thousands};
use crate::present::scene::Scene;
use crate::screen::Data;
use crate::screen::plan::Plan;

pub struct Finished {
    pub plan: Plan,
    pub series: Series,
    /// The last round that was played. One who leaves loses the rest unplayed.
    last_played: Game,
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
    /// On the console's rules, the score as it rose to each much faster level.
    pub transitions: Vec<(u32, u64)>,
    /// Why a guest lost the last round, if that was its own fault.
    pub forfeit: Option<String>,
}

/// The levels at which the console's game becomes much faster.
const TRANSITIONS: [u32; 2] = [19, 29];

/// The score as the game rose to each of those, if it did.
fn transitions(replay: &Replay, stats: &Stats) -> Vec<(u32, u64)> {
    let score = |at| Match::resume(replay, at, ()).series.game.wells()[0].tally().score;
    let levels =
        TRANSITIONS.into_iter().filter(|_| figures::counts_quads(&replay.header.mode.rules));
    levels.filter_map(|level| Some((level, score(stats.rose_to(level)?)))).collect()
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
        let replay = live.to_replay(record.date);
        // A game that was only watched is nobody's best.
        let (best, best_stats, usual) =
            if plan.mode.people() > 0 { (best, best_stats, usual) } else { Default::default() };
        let is_unplayed = live.series.round > 0 && live.series.game.now() == Micros::ZERO;
        let last_played = match live.stats.locks.last().filter(|_| is_unplayed) {
            Some(&at) => Match::resume(&replay, at, ()).series.game,
            None => live.series.game.clone(),
        };
        Self {
            transitions: transitions(&replay, &live.stats),
            forfeit: live.forfeit_told(),
            plan,
            last_played,
            series: live.series.clone(),
            stats: live.stats.clone(),
            replay,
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
        let plan = Plan::new(ended.played.series.header.mode.clone(), None);
        Self {
            ranked: is_ranked.then_some(ended.id),
            was_stopped: ended.was_stopped,
            ..Self::local(plan, &ended.played, record, None, None, Average::default())
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.plan.mode
    }

    pub fn is_race(&self) -> bool {
        self.mode().rules.players.are_racing()
    }

    /// Whether it was a match or a race, among several wells.
    pub fn is_contest(&self) -> bool {
        self.mode().rules.players.versus && self.mode().players() > 1
    }

    pub fn is_new_best(&self) -> bool {
        self.best.is_some() && self.record.beats(self.best.as_ref())
    }

    /// Whether somebody at this machine is on the side that won.
    pub fn is_won_here(&self) -> bool {
        self.is_contest() && self.series.champions().any(|player| self.is_here(player))
    }

    pub fn is_triumph(&self) -> bool {
        self.is_new_best() || self.is_won_here()
    }

    pub fn is_here(&self, player: Player) -> bool {
        self.mode().seats_of_people().any(|seat| seat == player.0)
    }

    /// The reader, if only one person played at this machine.
    pub fn lone_player(&self) -> Option<Player> {
        self.mode().seats_of_people().next().filter(|_| self.mode().people() == 1).map(Player)
    }

    pub fn rates(&self, player: Player) -> Rates {
        self.stats.rates(player, self.series.time())
    }

    /// A racer's time or score, or how far they came.
    pub fn race_result(&self, player: Player) -> String {
        let well = &self.series.game.wells()[player.0];
        match (self.mode().rules.players.race, well.ending(), well.ended_at()) {
            (Race::Time, Some(Ending::Goal), Some(at)) => stopwatch(at),
            (Race::Time, ..) => msg!("result-rows", count = well.tally().lines),
            _ => thousands(well.tally().score),
        }
    }

    /// That well as it ended, with cells of that side.
    pub fn picture(&self, index: usize, cell: f32, data: &Data) -> Node {
        well(Scene::still(self.mode(), &self.last_played, &data.settings).well(index), cell)
    }
}
