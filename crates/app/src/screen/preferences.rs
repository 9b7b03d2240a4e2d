//! How the game looks, sounds, starts and is touched: lists of choices that take effect at once.

mod rows;

use fourfall_audio::Cue;
use fourfall_engine::Game;
use fourfall_modes::Mode;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use super::context::Context;
use super::cursor::Cursor;
use super::interface::{OldScreen, back_hint, change_hint, choose_hint, page_view};
use super::route::Nav;
use crate::present::preview;
use crate::present::scene::Scene;
use fourfall_input::{Keymap, Listening};
use rows::{LOOK, RETRY, SOUND, Setting, TOUCH, Value, ten_more};

pub struct Preferences {
    title: &'static str,
    rows: &'static [Setting],
    cursor: Cursor,
    /// A well to see each change in.
    sample: Option<(Mode, Game)>,
    /// The changes are to be heard.
    is_heard: bool,
}

impl Preferences {
    pub fn look() -> Self {
        let mut mode = Mode::default();
        mode.rules.garbage.start = 1;
        let game = preview::sample(&mode, preview::TALL);
        Self { sample: Some((mode, game)), ..Self::of("Look", &LOOK) }
    }

    pub fn sound() -> Self {
        Self { is_heard: true, ..Self::of("Sound", &SOUND) }
    }

    pub fn touch() -> Self {
        Self::of("Touch", &TOUCH)
    }

    pub fn retry() -> Self {
        Self::of("Retry", &RETRY)
    }

    fn of(title: &'static str, rows: &'static [Setting]) -> Self {
        Self { title, rows, cursor: Cursor(0), sample: None, is_heard: false }
    }
}

impl OldScreen for Preferences {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Left | Intent::Right | Intent::Confirm | Intent::Slide(..) => {
                let forward = intent != Intent::Left;
                let has_changed = cx.change_settings(|settings| {
                    match (&self.rows[self.cursor.0].value, intent) {
                        (Value::Percent(own), Intent::Slide(_, percent)) => {
                            std::mem::replace(own(settings), percent.into()) != u32::from(percent)
                        }
                        (Value::Percent(_), Intent::Confirm) | (_, Intent::Slide(..)) => false,
                        (Value::Percent(own), _) => {
                            *own(settings) = ten_more(*own(settings), forward).min(100);
                            true
                        }
                        (Value::Choice(_, step), _) => {
                            step(settings, forward);
                            true
                        }
                    }
                });
                if has_changed && self.is_heard {
                    cx.sound([Cue::Clear(2)]);
                }
            }
            _ => _ = self.cursor.steer(intent, self.rows.len()),
        }
        Nav::Stay
    }

    fn wants_music(&self) -> bool {
        self.is_heard
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.rows.len())
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let mut settings = cx.settings.clone();
        let items = self.rows.iter().map(|row| match row.value {
            Value::Choice(shown, _) => Item::choice(row.label, shown(&settings)),
            Value::Percent(own) => {
                let percent = *own(&mut settings);
                Item {
                    level: Some(percent as u8),
                    ..Item::choice(row.label, format!("{percent}%"))
                }
            }
        });
        let blocks = vec![
            Block::List(self.cursor.list(items.collect(), true)),
            Block::Text(self.rows[self.cursor.0].about.into(), Tone::Dim),
        ];
        let well =
            self.sample.as_ref().map(|(mode, game)| Scene::still(mode, game, &cx.settings).well(0));
        let page = Page { title: Some(self.title.into()), well, blocks, ..Page::default() };
        page_view(cx, page, vec![choose_hint(keys), change_hint(keys), back_hint(keys)])
    }
}
