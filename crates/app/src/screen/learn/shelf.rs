//! The chapters of the course, or the packs of puzzles.

use std::rc::Rc;

use fourfall_learn::library::{self, BuiltIn};
use fourfall_modes::Pack;
use fourfall_ui::View;
use fourfall_view::{Card, Intent, Item, List, Row};

use crate::present::{decor, learn};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, cards_view};
use crate::screen::route::{Nav, Route};
use fourfall_input::{Keymap, Listening};
use fourfall_store::packs;

pub struct Shelf {
    title: &'static str,
    packs: Vec<Rc<Pack>>,
    cursor: Cursor,
}

impl Shelf {
    fn of(title: &'static str, built_in: &[BuiltIn], own: Vec<Pack>) -> Self {
        let packs = built_in.iter().map(|one| one.pack().clone()).chain(own).map(Rc::new).collect();
        Self { title, packs, cursor: Cursor(0) }
    }

    pub fn course() -> Self {
        Self::of("Course", &library::COURSE, Vec::new())
    }

    pub fn packs(cx: &Context) -> Self {
        Self::of("Puzzle packs", &library::PACKS, packs::own(&cx.store))
    }

    fn list(&self, cx: &Context) -> List {
        let colours = [
            decor::GREEN,
            decor::CYAN,
            decor::ORANGE,
            decor::BLUE,
            decor::VIOLET,
            decor::PINK,
            decor::GOLD,
        ];
        let item = |(pack, colour): (&Rc<Pack>, _)| {
            let solved = pack.puzzles.iter().filter(|own| cx.progress.has_solved(&own.id)).count();
            let well = learn::preview(&pack.puzzles[pack.puzzles.len() / 2], 8, &cx.settings);
            let card = Card {
                well: Some(well),
                caption: "Solved".into(),
                ..Card::new(&pack.about, colour)
            };
            Item {
                card: Some(card),
                ..Item::new(&pack.title, format!("{solved} of {}", pack.puzzles.len()))
            }
        };
        self.cursor
            .list(self.packs.iter().zip(colours.into_iter().cycle()).map(item).collect(), true)
    }
}

impl OldScreen for Shelf {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Confirm => {
                return Nav::Push(Route::Pack(Rc::clone(&self.packs[self.cursor.0])));
            }
            _ => _ = self.cursor.steer_cards(intent, &self.list(cx).rows(cx.columns)),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.packs.len());
        true
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        cards_view(cx, keys, self.title, self.list(cx))
    }
}
