//! The games that were left before their end: going on with one, or discarding it.

use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row};

use super::context::Context;
use super::cursor::Cursor;
use super::interface::{OldScreen, back_hint, choose_hint, page_view};
use super::route::{Nav, Route};
use crate::present::format::clock;
use crate::present::{saved, words};
use fourfall_input::{Keymap, Listening};
use fourfall_store::saves::{self, Save};

pub struct UnfinishedScreen {
    saves: Vec<Save>,
    cursor: Cursor,
}

impl UnfinishedScreen {
    pub fn new(cx: &Context) -> Self {
        Self { saves: saves::list(&cx.store), cursor: Cursor(0) }
    }
}

impl OldScreen for UnfinishedScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([Intent::Delete])
    }

    fn intent(&mut self, intent: Intent, _: &mut Context) -> Nav {
        match (intent, self.saves.get(self.cursor.0)) {
            (Intent::Confirm, Some(save)) => return Nav::Replace(Route::resume(save)),
            (Intent::Delete, Some(save)) => return Nav::Push(Route::discard(save)),
            (Intent::Back | Intent::Left, _) => return Nav::Back,
            _ => _ = self.cursor.steer(intent, self.saves.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.saves.len())
    }

    fn advance(&mut self, _: &mut Context) -> Nav {
        if self.saves.is_empty() { Nav::Back } else { Nav::Stay }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        let chosen = self.saves.get(self.cursor.0).map(|save| save.name.clone());
        self.saves = saves::list(&cx.store);
        let same = self.saves.iter().position(|save| Some(&save.name) == chosen.as_ref());
        self.cursor.jump(same.unwrap_or(self.cursor.0), self.saves.len());
        same.is_some()
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let mut page = Page::default();
        if let Some(save) = self.saves.get(self.cursor.0) {
            page = saved::page(save, &cx.day(save.replay.date), &cx.settings);
            page.blocks.push(Block::Button(keys.hint(Intent::Confirm, "Continue")));
        }
        let item =
            |save: &Save| Item::new(words::mode(&save.replay.header.mode), clock(save.replay.end));
        page.list = Some(self.cursor.list(self.saves.iter().map(item).collect(), true));
        page.title = Some("Unfinished games".into());
        page_view(
            cx,
            page,
            vec![choose_hint(keys), keys.hint(Intent::Delete, "discard"), back_hint(keys)],
        )
    }
}
