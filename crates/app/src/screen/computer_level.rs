//! Asks how strong the computer should be, before it takes the other seats of a game.

use fourfall_bot::LEVELS;
use fourfall_modes::Change;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone, View};

use super::context::Context;
use super::cursor::Cursor;
use super::interface::{Screen, back_hint, choose_hint, page_view};
use super::plan::Plan;
use super::route::{Nav, NewGame, Route};
use crate::present::format::title;
use crate::present::words;
use fourfall_input::{Keymap, Listening};

/// The last choice is kept under this name, among the options of its mode.
const REMEMBERED: &str = "computer_level";
const ABOUT: [&str; LEVELS.len()] = [
    "slow, and often slips",
    "unhurried",
    "stacks cleanly",
    "builds T-spins",
    "fast and fierce",
    "its very best",
];

pub struct ComputerLevel {
    plan: Plan,
    cursor: Cursor,
}

impl ComputerLevel {
    pub fn new(plan: Plan, cx: &Context) -> Self {
        let options = cx.settings.options(&plan.mode.name);
        let last = options.iter().find(|option| option.key == REMEMBERED);
        let level = last.and_then(|last| last.value.parse().ok()).unwrap_or(plan.usual_level());
        let mut cursor = Cursor(0);
        cursor.jump(level.saturating_sub(1) as usize, LEVELS.len());
        Self { plan, cursor }
    }
}

impl Screen for ComputerLevel {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Confirm => {
                let (mut plan, level) = (self.plan.clone(), self.cursor.0 as u32 + 1);
                let choice = Change::new(REMEMBERED, level.to_string());
                cx.change_settings(|settings| settings.choose_option(&plan.mode.name, choice));
                plan.mode.seat_computers(level);
                return Nav::Replace(Route::play(NewGame::Fresh(plan)));
            }
            _ => _ = self.cursor.steer(intent, LEVELS.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, LEVELS.len())
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let items = LEVELS.iter().zip(ABOUT).map(|(own, about)| Item::new(title(own.name), about));
        let blocks = vec![
            Block::Text("How well should the computer play?".into(), Tone::Plain),
            Block::List(self.cursor.list(items.collect(), true)),
            Block::Button(keys.hint(Intent::Confirm, "Play")),
        ];
        let page = Page { title: Some(words::mode(&self.plan.mode)), blocks, ..Page::default() };
        let hints = vec![choose_hint(keys), keys.hint(Intent::Confirm, "play"), back_hint(keys)];
        page_view(cx, page, hints)
    }
}
