//! The way in to each kind of setting, and to moving a player's data.

use super::context::Context;
use super::cursor::Cursor;
use super::interface::{OldScreen, back_hint, choose_hint, page_view};
use super::route::{Nav, Question, Route};
use crate::host::Request;
use crate::present::data::MAY_BE_ERASED;
use crate::present::decor;
use fourfall_input::{Keymap, Listening};
use fourfall_store::settings;
use fourfall_ui::View;
use fourfall_view::{Block, Card, Device, Intent, Item, List, Page, Rgb, Row, Tab, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Keys,
    Gamepad,
    Touch,
    Handling,
    Look,
    Figures,
    Sound,
    Retry,
    Data,
    Export,
    Import,
}

impl Section {
    /// Its label and its description.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Keys => ("Keys", "Choose a layout or rebind any key, for each player."),
            Self::Gamepad => ("Gamepad", "Bind the buttons of the gamepad that was last used."),
            Self::Touch => ("Touch", "Buttons or swipes, their size, and which thumb moves."),
            Self::Handling => {
                ("Handling", "How fast a held move repeats, and guards against misdrops.")
            }
            Self::Look => ("Look", "Themes, skins, patterns, the ghost, effects and shake."),
            Self::Figures => ("Figures", "Which show in play: PPS, APM, finesse, pace and more."),
            Self::Sound => ("Sound", "Effects, music, and a note for each coming piece."),
            Self::Retry => ("Retry", "The countdown, and whether a restart asks first."),
            Self::Data => {
                ("Your data", "See how much room it takes, and delete what you no longer want.")
            }
            Self::Export => (
                "Export",
                "Write your settings, modes, records, replays and saved games to one file.",
            ),
            Self::Import => (
                "Import",
                "Add an export to what is here, or open a replay, a mode or TETR.IO's settings.",
            ),
        }
    }

    fn open(self, cx: &mut Context) -> Nav {
        match self {
            Self::Keys => Nav::Push(Route::Keys),
            Self::Gamepad => Nav::Push(Route::Gamepad),
            Self::Touch => Nav::Push(Route::Touch),
            Self::Handling => Nav::Push(Route::Handling),
            Self::Look => Nav::Push(Route::Look),
            Self::Figures => Nav::Push(Route::Figures),
            Self::Sound => Nav::Push(Route::Sound),
            Self::Retry => Nav::Push(Route::Retry),
            Self::Data => Nav::Push(Route::Data),
            Self::Export => Nav::Push(Route::Export),
            Self::Import if cx.host.can.pick_files => {
                cx.requests.push(Request::Pick);
                Nav::Stay
            }
            Self::Import => Nav::Push(Route::ask(Question::ImportPath)),
        }
    }
}

fn sections(cx: &Context) -> Vec<Section> {
    use Section::{Data, Export, Figures, Handling, Import, Keys, Look, Retry, Sound};
    let all = [Keys, Handling, Look, Figures, Sound, Retry, Data, Export, Import];
    let mut sections = Vec::from(all);
    sections.retain(|&section| section != Sound || cx.host.can.play_sound);
    // Last, so that plugging one in moves nothing under the cursor.
    if cx.pad.is_some() {
        sections.push(Section::Gamepad);
    }
    // One who has only fingers has no keys to bind.
    if cx.device == Device::Touch {
        sections[0] = Section::Touch;
    } else if cx.has_touch {
        sections.push(Section::Touch);
    }
    sections
}

#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
}

impl SettingsScreen {
    fn list(&self, cx: &Context) -> List {
        let colours =
            [decor::CYAN, decor::GREEN, decor::VIOLET, decor::GOLD, decor::PINK, decor::BLUE];
        let item = |(section, colour): (Section, Rgb)| {
            let (label, about) = section.words();
            Item { card: Some(Card::new(about, colour)), ..Item::new(label, "") }
        };
        let items: Vec<Item> =
            sections(cx).into_iter().zip(colours.into_iter().cycle()).map(item).collect();
        Cursor(self.cursor.0.min(items.len() - 1)).list(items, true)
    }
}

impl OldScreen for SettingsScreen {
    fn tab(&self) -> Option<Tab> {
        Some(Tab::Settings)
    }

    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let list = self.list(cx);
        self.cursor = Cursor(list.selected);
        match intent {
            _ if self.cursor.steer_cards(intent, &list.rows(cx.columns)) => Nav::Stay,
            Intent::Back | Intent::Left => Nav::Back,
            Intent::Confirm => sections(cx)[self.cursor.0].open(cx),
            _ => Nav::Stay,
        }
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.0 = index;
        true
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let list = self.list(cx);
        let (label, about) = sections(cx)[list.selected].words();
        let file = cx.store.locate(settings::FILE);
        let keeping = if cx.store.failure().is_some() {
            "Changes are not being saved just now.".into()
        } else if cx.settings_are_locked {
            format!("Changes are not saved to {file}")
        } else if cx.host.can.open_paths {
            format!("Changes are saved at once to {file}")
        } else {
            "Changes are saved at once, in this browser.".into()
        };
        let mut page = Page {
            title: Some("Settings".into()),
            list: Some(list),
            blocks: vec![
                Block::Heading(label.into(), Tone::Plain),
                Block::Text(about.into(), Tone::Plain),
            ],
            remarks: vec![keeping],
            ..Page::default()
        };
        if cx.may_be_erased && cx.notice.is_none() {
            page.remarks.push(MAY_BE_ERASED.into());
        }
        page_view(
            cx,
            page,
            vec![choose_hint(keys), keys.hint(Intent::Confirm, "select"), back_hint(keys)],
        )
    }
}
