//! Asks whether the server should delete all that it has of the player, and has it do so.

use fourfall_net::OwnPlayer;
use fourfall_net::ranking::{Answer, Question};
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use crate::commands::online::OnlineCommand;
use crate::present::Message;
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, back_hint, choose_hint, page_view};
use crate::screen::route::Nav;
use fourfall_input::{Keymap, Listening};
use fourfall_store::keys;

const CHOICES: [&str; 2] = ["No, keep it", "Yes, delete it"];

#[derive(Default)]
pub struct ForgetScreen {
    cursor: Cursor,
}

impl OldScreen for ForgetScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening { confirms: true, ..Listening::menu([]) }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Confirm if self.cursor.0 == 1 => {
                OnlineCommand::Ask(vec![Question::Forget]).carry_out(cx)
            }
            Intent::Confirm | Intent::Back => return Nav::Back,
            _ => _ = self.cursor.steer(intent, CHOICES.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, CHOICES.len());
        true
    }

    fn online(&mut self, event: crate::online::OnlineEvent, cx: &mut Context) -> Nav {
        let crate::online::OnlineEvent::Answered(reply) = event else { return Nav::Stay };
        let players = reply.players.clone();
        match Some(reply.answer) {
            Some(Ok(Answer::Forgotten)) => {
                if let Some(own) = OwnPlayer::in_use(&players) {
                    keys::forget(&cx.store, own.held.key);
                }
                cx.say(Message::Forgotten);
                return Nav::Back;
            }
            Some(Err(trouble)) => cx.say(Message::Trouble(trouble.to_string())),
            _ => {}
        }
        Nav::Stay
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let server = cx.server().map(|server| server.name().to_owned()).unwrap_or_default();
        let about = "This cannot be undone. Your opponents keep their duels, without your name. Your records here are not touched.";
        let blocks = vec![
            Block::Text(
                format!("Delete your rating, entries and ranked games from {server}?"),
                Tone::Warning,
            ),
            Block::Text(about.into(), Tone::Dim),
            Block::List(self.cursor.list(CHOICES.map(|words| Item::new(words, "")).into(), true)),
        ];
        let page = Page { title: Some("Delete".into()), blocks, ..Page::default() };
        page_view(
            cx,
            page,
            vec![choose_hint(keys), keys.hint(Intent::Confirm, "select"), back_hint(keys)],
        )
    }
}
