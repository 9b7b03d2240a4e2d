//! The choice of a leaderboard.

use fourfall_modes::{Catalog, Mode};
use fourfall_net::ranking::{Period, Question, RATED_MODE};
use fourfall_net::rules;
use fourfall_ui::{Node, grid, screen};
use fourfall_words::msg;

use crate::screen::online::mode_cards::{self, ModeCard};
use crate::screen::{Command, Data, Route, Screen};

pub struct BoardPicker {
    /// That of rated duels first, and then the daily game.
    cards: Vec<ModeCard>,
}

impl BoardPicker {
    pub fn new(data: &Data) -> Self {
        let has_one = |mode: &&Mode| rules::has_leaderboard(mode) || mode.name == RATED_MODE;
        let catalog = Catalog::built_in();
        let mut modes: Vec<&Mode> = catalog.modes().filter(has_one).collect();
        modes.sort_by_key(|mode| (mode.name != RATED_MODE, !mode.daily));
        Self { cards: modes.into_iter().map(|mode| ModeCard::new(mode, data)).collect() }
    }
}

impl Screen for BoardPicker {
    /// A mode's name.
    type Action = String;

    fn view(&self, _: &Data) -> Node {
        let cards = self.cards.iter().map(|card| match card.mode.name == RATED_MODE {
            true => card.node(&msg!("boards-ratings")),
            false => card.node(&card.mode.description),
        });
        screen(msg!("boards-title"), grid(mode_cards::WIDTH, cards))
    }

    fn update(&mut self, mode: String, _: &Data) -> Command {
        let is_daily = self.cards.iter().any(|card| card.mode.name == mode && card.mode.daily);
        let period = if is_daily { Period::Day } else { Period::AllTime };
        Command::Open(Route::ServerList(Question::Board { mode, period, page: 0 }))
    }
}
