//! The result of a race: everyone's place, with their time or score.

use fourfall_engine::rules::Race;
use fourfall_engine::{Ending, Well};
use fourfall_view::{Block, Tone};

use super::Results;
use crate::present::format::{counted, stopwatch, thousands};
use crate::present::usual;

impl Results<'_> {
    fn feat(&self, well: &Well) -> String {
        match (self.mode.rules.players.race, well.ending(), well.ended_at()) {
            (Race::Time, Some(Ending::Goal), Some(at)) => stopwatch(at),
            (Race::Time, ..) => counted(well.tally().lines as usize, "row"),
            _ => thousands(well.tally().score),
        }
    }

    pub(super) fn race(&self) -> Vec<Block> {
        let (game, mode, shown) = (&self.series.game, self.mode, self.shown_well());
        let reason = self.reason(shown);
        let hero = self.place_hero(self.feat(&game.wells()[shown]));
        let mut blocks = vec![self.winner(), Block::Hero(hero)];
        if mode.people() == 1 {
            blocks.extend([
                Block::Text(reason, Tone::Dim),
                Block::Figures(usual::rates(self.record, self.usual).into_iter().take(2).collect()),
            ]);
        }
        blocks.push(self.places(|player| self.feat(&game.wells()[player.0])));
        blocks
    }
}
