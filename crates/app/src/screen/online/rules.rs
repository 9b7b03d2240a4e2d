//! What a room plays: the host's choice of mode, and that mode's options.

use fourfall_modes::{Mode, ModeOption};
use fourfall_net::message::Command;
use fourfall_net::rules;
use fourfall_ui::View;
use fourfall_view::{Block, Card, Intent, Item, List, Page, Row, Tone};

use crate::present::{decor, lobby, words};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, back_hint, change_hint, choose_hint, page_view};
use crate::screen::route::Nav;
use fourfall_input::{Keymap, Listening};

fn room_mode(cx: &Context) -> Option<&Mode> {
    cx.online.room.as_ref()?.client.room().map(|(_, mode)| mode)
}

pub struct ModePicker {
    /// Versus first, then shared wells, then races.
    modes: Vec<Mode>,
    cursor: Cursor,
}

impl ModePicker {
    pub fn new(cx: &Context) -> Self {
        let mut modes: Vec<Mode> =
            cx.catalog.modes().filter(|mode| rules::suits_a_room(mode)).cloned().collect();
        modes.sort_by_key(|mode| (!mode.rules.players.versus, mode.players() == 1));
        let chosen =
            modes.iter().position(|mode| room_mode(cx).is_some_and(|own| own.name == mode.name));
        Self { modes, cursor: Cursor(chosen.unwrap_or(0)) }
    }

    fn list(&self) -> List {
        let item = |mode: &Mode| {
            let card = Card::new(
                format!("{}. {}", lobby::contest(mode), mode.description),
                decor::colour(mode),
            );
            Item { card: Some(card), ..Item::new(words::mode(mode), "") }
        };
        self.cursor.list(self.modes.iter().map(item).collect(), true)
    }
}

impl OldScreen for ModePicker {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Confirm
                if crate::commands::online::send(
                    Command::Rules(rules::write(&self.modes[self.cursor.0])),
                    cx,
                ) =>
            {
                return Nav::Back;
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
        let mode = &self.modes[self.cursor.0];
        let blocks = vec![
            Block::Heading(format!("{}: {}", lobby::contest(mode), words::mode(mode)), Tone::Plain),
            Block::Text(mode.description.clone(), Tone::Dim),
        ];
        let page = Page {
            title: Some("Choose a game".into()),
            list: Some(self.list()),
            blocks,
            ..Page::default()
        };
        page_view(
            cx,
            page,
            vec![choose_hint(keys), keys.hint(Intent::Confirm, "select"), back_hint(keys)],
        )
    }
}

#[derive(Default)]
pub struct RoomOptions {
    cursor: Cursor,
}

/// Those that this machine's mode of that name offers, but for what the lobby itself sets.
fn options(mode: &Mode, cx: &Context) -> Vec<ModeOption> {
    let is_of_lobby = |key: &str| {
        key != "players.targeting"
            && ["players.", "computer.", "handicap.", "practice."]
                .iter()
                .any(|own| key.starts_with(own))
    };
    let mut options = cx.catalog.find(&mode.name).unwrap_or_default().options;
    options.retain(|option| !is_of_lobby(&option.key));
    options
}

impl OldScreen for RoomOptions {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let Some(mode) = room_mode(cx).filter(|_| intent != Intent::Back) else { return Nav::Back };
        let (options, is_host) =
            (options(mode, cx), cx.online.room.as_ref().is_some_and(|stay| stay.is_host()));
        if !self.cursor.steer(intent, options.len())
            && is_host
            && matches!(intent, Intent::Left | Intent::Right | Intent::Confirm)
            && let Some(change) =
                options.get(self.cursor.0).and_then(|own| own.step(mode, intent != Intent::Left))
            && let Ok(changed) = mode.changed(&[change])
        {
            crate::commands::online::send(Command::Rules(rules::write(&changed)), cx);
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor = Cursor(index);
        false
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let (mut page, mut hints) = (Page::default(), vec![back_hint(keys)]);
        if let Some(mode) = room_mode(cx) {
            let adjustable = cx.online.room.as_ref().is_some_and(|stay| stay.is_host());
            let item = |option: &ModeOption| Item {
                adjustable,
                ..Item::new(&option.label, option.shown(mode))
            };
            let items: Vec<Item> = options(mode, cx).iter().map(item).collect();
            let listed = cx.catalog.find(&mode.name).map(|listed| listed.description);
            let about = listed.unwrap_or_else(|_| "This mode is the host's own.".into());
            page.title = Some(words::mode(mode));
            page.blocks.push(Block::Text(format!("{}. {about}", lobby::contest(mode)), Tone::Dim));
            if !items.is_empty() {
                page.blocks.push(Block::List(self.cursor.list(items, true)));
                hints.splice(
                    ..0,
                    adjustable
                        .then(|| [choose_hint(keys), change_hint(keys)])
                        .into_iter()
                        .flatten(),
                );
            }
        }
        page_view(cx, page, hints)
    }
}
