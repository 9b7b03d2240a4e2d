//! How the game looks, with a well that shows each change.

use fourfall_engine::Game;

use super::{Cursor, Nav, Screen, cycled, on_off, page_view};
use crate::context::Context;
use crate::field::Field;
use crate::key::{Key, KeyEvent};
use crate::mode::Mode;
use crate::settings::Settings;
use crate::theme::Theme;
use crate::view::scene::Scene;
use crate::view::{Block, Item, Page, Tone, View, preview};

struct Row {
    label: &'static str,
    about: &'static str,
    shown: fn(&Settings) -> String,
    step: fn(&mut Settings, bool),
}

const THEMES: [Theme; 5] =
    [Theme::Midnight, Theme::Daylight, Theme::HighContrast, Theme::RedGreen, Theme::BlueYellow];

const ROWS: [Row; 4] = [
    Row {
        label: "Theme",
        about: "The two safe themes are for colour blindness. Any piece's colour can also be set \
                in settings.toml.",
        shown: |settings| settings.theme.write().replace('"', ""),
        step: |settings, forward| settings.theme = cycled(&THEMES, settings.theme, forward),
    },
    Row {
        label: "Patterns",
        about: "Every cell shows its piece's letter, so that nothing depends on colour.",
        shown: |settings| on_off(settings.patterns).into(),
        step: |settings, _| settings.patterns = !settings.patterns,
    },
    Row {
        label: "Ghost",
        about: "How strongly the place where a piece would land is shown.",
        shown: |settings| match settings.ghost {
            0 => "off".into(),
            strength => format!("{strength}%"),
        },
        step: |settings, forward| {
            settings.ghost = cycled(&[0, 20, 40, 60, 80, 100], settings.ghost, forward);
        },
    },
    Row {
        label: "Reduced motion",
        about: "Removes every flash and trail.",
        shown: |settings| on_off(settings.reduced_motion).into(),
        step: |settings, _| settings.reduced_motion = !settings.reduced_motion,
    },
];

pub struct LookScreen {
    cursor: Cursor,
    mode: Mode,
    sample: Game,
}

impl LookScreen {
    pub fn new() -> Self {
        let mut mode = Mode::default();
        mode.rules.garbage.start = 1;
        Self { cursor: Cursor(0), sample: preview::sample(&mode), mode }
    }
}

impl Screen for LookScreen {
    fn key(&mut self, event: KeyEvent, cx: &mut Context) -> Nav {
        match event.in_menu() {
            Some(Key::Escape | Key::Backspace | Key::Char('q')) => return Nav::Back,
            Some(key @ (Key::Left | Key::Right | Key::Enter)) => {
                cx.change_settings(|settings| {
                    (ROWS[self.cursor.0].step)(settings, key != Key::Left)
                });
            }
            Some(key) => _ = self.cursor.steer(key, ROWS.len()),
            None => {}
        }
        Nav::Stay
    }

    fn view(&self, cx: &Context) -> View {
        let items = ROWS.iter().map(|row| Item::choice(row.label, (row.shown)(&cx.settings)));
        let blocks = vec![
            Block::List(self.cursor.list(items.collect(), true)),
            Block::Text(ROWS[self.cursor.0].about.into(), Tone::Dim),
        ];
        let well = Some(Scene::still(&self.mode, &self.sample, &cx.settings).well(0));
        let page = Page { title: "Look".into(), list: None, well, blocks };
        page_view(cx, page, &[("↑↓", "choose"), ("←→", "change"), ("Esc", "back")])
    }
}
