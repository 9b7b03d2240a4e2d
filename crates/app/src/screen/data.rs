//! Your data: the room that each kind takes, and the way to delete it.

use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use super::context::Context;
use super::cursor::Cursor;
use super::interface::{OldScreen, back_hint, choose_hint, page_view};
use super::route::{Nav, Route};
use crate::present::data::MAY_BE_ERASED;
use crate::present::format::{counted, size};
use fourfall_input::{Keymap, Listening};
use fourfall_store::deletion::Deletion;
use fourfall_store::usage::Kind;
use fourfall_store::{records, saves};

pub struct DataScreen {
    rows: Vec<(Item, Deletion)>,
    cursor: Cursor,
}

fn rows(cx: &Context) -> Vec<(Item, Deletion)> {
    let (mut rows, mut total) = (Vec::new(), 0);
    for kind in Kind::ALL {
        let own_modes = || cx.catalog.modes().filter(|mode| !cx.catalog.is_built_in(&mode.name));
        let label = match kind {
            Kind::Records => counted(cx.records.count(), "record"),
            Kind::Replays => counted(kind.files(&cx.store).len(), "replay"),
            Kind::Saves => counted(saves::names(&cx.store).len(), "unfinished game"),
            Kind::Modes => counted(own_modes().count(), "own mode"),
            Kind::Learning => "Learning".into(),
            Kind::Settings => "Settings".into(),
        };
        let bytes = kind.bytes(&cx.store);
        total += bytes;
        rows.push((Item::new(label, size(bytes)), Deletion::All(kind)));
    }
    rows.push((Item::new("Everything", size(total)), Deletion::Everything));
    rows
}

impl DataScreen {
    pub fn new(cx: &Context) -> Self {
        Self { rows: rows(cx), cursor: Cursor(0) }
    }
}

impl OldScreen for DataScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([Intent::Delete])
    }

    fn intent(&mut self, intent: Intent, _: &mut Context) -> Nav {
        match intent {
            Intent::Back | Intent::Left => return Nav::Back,
            Intent::Confirm | Intent::Delete => {
                return Nav::Push(Route::Delete(Box::new(self.rows[self.cursor.0].1.clone())));
            }
            _ => _ = self.cursor.steer(intent, self.rows.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.rows.len());
        true
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        self.rows = rows(cx);
        true
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let items = self.rows.iter().map(|(item, _)| item.clone()).collect();
        let mut about = "To delete one game, choose it in Records or Continue; to delete one mode, in All modes.".to_owned();
        if cx.host.can.open_paths {
            about += &format!(" Records are in {}", cx.store.locate(records::FILE));
        }
        let mut blocks =
            vec![Block::List(self.cursor.list(items, true)), Block::Text(about, Tone::Dim)];
        if cx.may_be_erased {
            blocks.push(Block::Text(MAY_BE_ERASED.into(), Tone::Warning));
        }
        let page = Page { title: Some("Your data".into()), blocks, ..Page::default() };
        page_view(
            cx,
            page,
            vec![choose_hint(keys), keys.hint(Intent::Confirm, "delete"), back_hint(keys)],
        )
    }
}
