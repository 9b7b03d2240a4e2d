//! The choice of a leaderboard.

use fourfall_modes::{Catalog, Mode};
use fourfall_net::ranking::{Period, Question, RATED_MODE};
use fourfall_net::rules;
use fourfall_ui::View;
use fourfall_view::{Card, Intent, Item, List, Row};

use crate::present::{decor, words};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, cards_view};
use crate::screen::route::{Nav, Route};
use fourfall_input::{Keymap, Listening};

const RATINGS: &str = "The ratings of those who play quick matches.";

pub struct BoardPicker {
    /// That of rated duels first, and then the daily game.
    modes: Vec<Mode>,
    cursor: Cursor,
}

fn about(mode: &Mode) -> &str {
    if mode.name == RATED_MODE { RATINGS } else { &mode.description }
}

impl BoardPicker {
    pub fn new() -> Self {
        let has_one = |mode: &&Mode| rules::has_leaderboard(mode) || mode.name == RATED_MODE;
        let mut modes: Vec<Mode> = Catalog::built_in().modes().filter(has_one).cloned().collect();
        modes.sort_by_key(|mode| (mode.name != RATED_MODE, !mode.daily));
        Self { modes, cursor: Cursor(0) }
    }

    fn list(&self) -> List {
        let item = |mode: &Mode| Item {
            card: Some(Card::new(about(mode), decor::colour(mode))),
            ..Item::new(words::mode(mode), "")
        };
        self.cursor.list(self.modes.iter().map(item).collect(), true)
    }
}

impl OldScreen for BoardPicker {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let mode = &self.modes[self.cursor.0];
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Confirm => {
                let period = if mode.daily { Period::Day } else { Period::AllTime };
                return Nav::Push(Route::Listing(Question::Board {
                    mode: mode.name.clone(),
                    period,
                    page: 0,
                }));
            }
            _ => _ = self.cursor.steer_cards(intent, &self.list().rows(cx.columns)),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.modes.len());
        true
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        cards_view(cx, keys, "Leaderboards", self.list())
    }
}
