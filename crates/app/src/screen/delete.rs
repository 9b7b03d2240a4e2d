//! Asks before anything is deleted. The cursor starts on keeping it.

use fourfall_modes::error::printable;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use super::context::Context;
use super::cursor::Cursor;
use super::interface::{OldScreen, back_hint, choose_hint, page_view};
use super::route::Nav;
use crate::present::format::title;
use crate::present::{Message, words};
use fourfall_input::{Keymap, Listening};
use fourfall_store::deletion::Deletion;
use fourfall_store::names::{SAVES, split};
use fourfall_store::usage::Kind;

pub struct DeleteScreen {
    question: String,
    /// Each with its words. The first deletes nothing.
    choices: Vec<(&'static str, Option<Deletion>)>,
    cursor: Cursor,
}

fn question(deletion: &Deletion, cx: &Context) -> String {
    match deletion {
        Deletion::Game(game) => format!(
            "Delete the {} game of {} ({})?",
            title(&game.mode),
            cx.day(game.date),
            words::outcome(game)
        ),
        Deletion::File(name) if split(name).0 == SAVES => "Discard this unfinished game?".into(),
        Deletion::File(name) => {
            format!("Delete your mode file {}? Its records stay.", printable(split(name).1))
        }
        Deletion::All(Kind::Records) => "Delete every record and best, and every replay?".into(),
        Deletion::All(Kind::Replays) => "Delete every replay? Records and bests stay.".into(),
        Deletion::All(Kind::Saves) => "Delete every unfinished game?".into(),
        Deletion::All(Kind::Modes) => "Delete all of your own modes? Their records stay.".into(),
        Deletion::All(Kind::Learning) => "Delete your progress in lessons, puzzles and drills, and your own puzzles?".into(),
        Deletion::All(Kind::Settings) => {
            "Delete your settings, and go back to the defaults?".into()
        }
        Deletion::Everything => {
            "Delete all of your records, replays, unfinished games, modes, learning and settings, and your ranked players? Only a recovery code brings one of those back.".into()
        }
    }
}

impl DeleteScreen {
    pub fn new(deletion: Deletion, cx: &Context) -> Self {
        let question = question(&deletion, cx);
        let mut choices = vec![("No, keep it", None)];
        match &deletion {
            Deletion::Game(game) if cx.store.size(&game.replay_name()).is_some() => {
                let replay = Deletion::File(game.replay_name());
                choices.push(("Delete the record and its replay", Some(deletion)));
                choices.push(("Delete only the replay", Some(replay)));
            }
            _ => choices.push(("Yes, delete it", Some(deletion))),
        }
        Self { question, choices, cursor: Cursor(0) }
    }
}

impl OldScreen for DeleteScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening { confirms: true, ..Listening::menu([]) }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match (intent, &self.choices[self.cursor.0].1) {
            (Intent::Confirm, Some(deletion)) => {
                let names = deletion.carry_out(&cx.store);
                cx.reload();
                cx.say_once_kept(names, Message::Deleted);
                Nav::Back
            }
            (Intent::Confirm | Intent::Back, _) => Nav::Back,
            _ => {
                self.cursor.steer(intent, self.choices.len());
                Nav::Stay
            }
        }
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.choices.len());
        true
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let items = self.choices.iter().map(|(words, _)| Item::new(*words, "")).collect();
        let blocks = vec![
            Block::Text(self.question.clone(), Tone::Warning),
            Block::Text(
                "This cannot be undone. Exports that you made are not touched.".into(),
                Tone::Dim,
            ),
            Block::List(self.cursor.list(items, true)),
        ];
        let page = Page { title: Some("Delete".into()), blocks, ..Page::default() };
        page_view(
            cx,
            page,
            vec![choose_hint(keys), keys.hint(Intent::Confirm, "select"), back_hint(keys)],
        )
    }
}
