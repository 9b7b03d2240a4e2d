//! Shows a recovery code, once the player has asked to see it.

use fourfall_net::identity::{HeldKey, Key};
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use crate::host::Request;
use crate::present::{Copied, player};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, back_hint, choose_hint, page_view};
use crate::screen::route::{Nav, Route};
use fourfall_input::{Keymap, Listening};
use fourfall_store::keys;

/// The code of one key.
pub struct RecoveryCodeScreen(pub HeldKey);

/// After an export: the players that it leaves out, each of whose codes can be opened.
pub struct LeftOutScreen {
    keys: Vec<HeldKey>,
    cursor: Cursor,
}

pub fn open(key: Option<Key>, cx: &Context) -> Box<dyn OldScreen> {
    match keys::list(&cx.store).into_iter().find(|held| Some(held.key) == key) {
        Some(held) => Box::new(RecoveryCodeScreen(held)),
        None => Box::new(LeftOutScreen { keys: keys::list(&cx.store), cursor: Cursor(0) }),
    }
}

fn page(blocks: Vec<Block>) -> Page {
    Page { title: Some("Recovery code".into()), blocks, ..Page::default() }
}

impl OldScreen for RecoveryCodeScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::to([Intent::CopyLink, Intent::Back])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::CopyLink => {
                let code = self.0.key.recovery_code();
                cx.requests.push(Request::CopyAndSay(code, Copied::RecoveryCode));
            }
            _ => {}
        }
        Nav::Stay
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let hints = vec![keys.hint(Intent::CopyLink, "copy"), back_hint(keys)];
        page_view(cx, page(player::recovery_code(&self.0)), hints)
    }
}

impl OldScreen for LeftOutScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, _: &mut Context) -> Nav {
        match (intent, self.keys.get(self.cursor.0)) {
            (Intent::Back, _) => return Nav::Back,
            (Intent::Confirm, Some(held)) => return Nav::Push(Route::RecoveryCode(Some(held.key))),
            _ => _ = self.cursor.steer(intent, self.keys.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor = Cursor(index);
        true
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let items =
            player::labels(&self.keys).into_iter().map(|label| Item::new(label, "")).collect();
        let blocks = vec![
            Block::Text(player::NOT_IN_EXPORT.into(), Tone::Plain),
            Block::List(self.cursor.list(items, true)),
        ];
        let show = keys.hint(Intent::Confirm, "show the code");
        page_view(cx, page(blocks), vec![choose_hint(keys), show, back_hint(keys)])
    }
}
