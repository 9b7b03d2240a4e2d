//! The ghost that a game is raced against, in a well beside the player's.

use fourfall_engine::Micros;
use fourfall_modes::Rank;
use fourfall_play::{Playback, Stats};
use fourfall_view::{Play, Stat, Tone};
use fourfall_words::msg;

use crate::present::figures::Played;
use crate::present::scene::Scene;
use crate::present::{decor, hud};
use crate::screen::Data;
use crate::screen::ghost::Ghost;

pub struct Racer {
    name: String,
    playback: Playback,
    /// Of its whole game, for the player's pace.
    pub stats: Stats,
}

impl Racer {
    #[inline(never)]
    pub fn new(ghost: &Ghost) -> Self {
        Self {
            name: ghost.title(),
            stats: Stats::of(&ghost.replay),
            playback: Playback::new((*ghost.replay).clone()),
        }
    }

    pub fn follow(&mut self, time: Micros) {
        self.playback.seek(time);
    }

    pub fn next_change(&self) -> Option<Micros> {
        self.playback.next_change()
    }

    /// Adds its well to the player's. A pause that hides theirs hides it too.
    pub fn join(&self, play: &mut Play, own: Played, hidden: bool, data: &Data) {
        let series = self.playback.series();
        let scene =
            Scene { hidden, ..Scene::still(&series.header.mode, &series.game, &data.settings) };
        let played = Played { series, stats: self.playback.stats(), timed: None, best: None };
        let lead = match series.header.mode.rank {
            Rank::Time => own.stats.splits.lead(&self.stats.splits, own.series.time()),
            Rank::Score => own.series.summary().score as i64 - series.summary().score as i64,
        };
        let tone = [Tone::Warning, Tone::Plain, Tone::Good][(lead.signum() + 1) as usize];
        play.boards[0]
            .progress
            .push(Stat { tone, ..Stat::new(msg!("ghost-lead"), format!("{lead:+}")) });
        play.boards.push(hud::ghost(&scene, played, self.name.clone(), decor::VIOLET));
        // Among several wells, a player's figures stand with their seat.
        for board in &mut play.boards {
            let all = board.scores.iter().chain(&board.progress).filter(|own| !own.is_aside);
            board.seats[0].stats = all.cloned().collect::<Vec<Stat>>();
        }
    }
}
