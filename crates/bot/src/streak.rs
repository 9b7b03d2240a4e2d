//! Searches for the games that are lost when a streak ends: of clears, or of perfect clears.
//!
//! A tidy stack is worth nothing in those. They choose the placement most likely to keep it going.

mod combo;
mod odds;

use fourfall_engine::Game;
use fourfall_engine::rules::Count;

use crate::reach::Route;
use combo::ComboSearch;
use odds::OddsSearch;

pub enum StreakSearch {
    Combo(ComboSearch),
    Perfect(Box<OddsSearch>),
}

impl StreakSearch {
    /// Chooses among `routes`. `None` in any other game, and in a shared well.
    pub fn of(game: &Game, player: usize, routes: &[Route]) -> Option<Self> {
        let well = &game.wells()[game.place_of(player)?.0];
        let [seat] = well.seats() else { return None };
        well.limits().find_map(|limit| match limit.count {
            Count::ComboBreaks => ComboSearch::new(game, well, seat, routes).map(Self::Combo),
            Count::SincePerfect => {
                let left = limit.target.saturating_sub(limit.made) as usize;
                OddsSearch::new(game, player, routes, left).map(Box::new).map(Self::Perfect)
            }
            _ => None,
        })
    }

    pub fn think(&mut self, steps: usize) {
        match self {
            Self::Combo(search) => search.think(steps),
            Self::Perfect(search) => search.think(steps),
        }
    }

    pub fn is_done(&self) -> bool {
        match self {
            Self::Combo(search) => search.is_done(),
            Self::Perfect(search) => search.is_done(),
        }
    }

    /// The index of the best route so far. `None` if none is known to keep the streak going.
    pub fn best(&self) -> Option<usize> {
        match self {
            Self::Combo(search) => search.best(),
            Self::Perfect(search) => search.best(),
        }
    }
}
