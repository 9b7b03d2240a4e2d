//! Gives the player a new key, so that the old one and its recovery code stop working.
//!
//! The new key is stored before the server is told to use it, and the old one stays as a spare. So
//! the player is never locked out by a lost link, a full disk or a server restored from a backup.

use fourfall_net::identity::{HeldKey, KeyState};
use fourfall_net::ranking::{Answer, Question};
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use crate::commands::online::OnlineCommand;
use crate::present::{Message, player};
use crate::screen::context::{Context, POLL};
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, back_hint, choose_hint, page_view};
use crate::screen::route::{Nav, Route};
use fourfall_input::HostTime;
use fourfall_input::{Keymap, Listening};
use fourfall_store::{Fate, keys};

const CHOICES: [&str; 2] = ["No, leave it as it is", "Yes, make a new code"];

pub struct ReplaceKeyScreen {
    old: HeldKey,
    step: Step,
}

enum Step {
    Asking(Cursor),
    Fetching,
    Storing(HeldKey),
    Replacing(HeldKey),
}

impl ReplaceKeyScreen {
    pub fn new(old: HeldKey) -> Self {
        Self { old, step: Step::Asking(Cursor(0)) }
    }
}

impl OldScreen for ReplaceKeyScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening { confirms: true, ..Listening::menu([]) }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let Step::Asking(cursor) = &mut self.step else { return Nav::Stay };
        match intent {
            Intent::Confirm if cursor.0 == 1 => {
                OnlineCommand::Ask(vec![Question::FreshKey]).carry_out(cx);
                self.step = Step::Fetching;
            }
            Intent::Confirm | Intent::Back => return Nav::Back,
            _ => _ = cursor.steer(intent, CHOICES.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        if let Step::Asking(cursor) = &mut self.step {
            cursor.jump(index, CHOICES.len());
        }
        true
    }

    fn online(&mut self, event: crate::online::OnlineEvent, cx: &mut Context) -> Nav {
        let crate::online::OnlineEvent::Answered(reply) = event else { return Nav::Stay };
        self.go_on(Some(reply.answer), cx)
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        self.go_on(None, cx)
    }
    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        matches!(self.step, Step::Storing(_)).then_some(cx.now + POLL)
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let (blocks, hints) = match &self.step {
            Step::Asking(cursor) => {
                let mut blocks = player::replacing_key(&self.old);
                let items = CHOICES.map(|words| Item::new(words, ""));
                blocks.push(Block::List(cursor.list(items.into(), true)));
                let select = keys.hint(Intent::Confirm, "select");
                (blocks, vec![choose_hint(keys), select, back_hint(keys)])
            }
            _ => (vec![Block::Text("Asking the server…".into(), Tone::Dim)], Vec::new()),
        };
        let title = Some("Lock out other devices".into());
        page_view(cx, Page { title, blocks, ..Page::default() }, hints)
    }
}

impl ReplaceKeyScreen {
    fn go_on(
        &mut self,
        answer: Option<Result<Answer, fourfall_net::Trouble>>,
        cx: &mut Context,
    ) -> Nav {
        match (answer, &self.step) {
            (Some(Ok(Answer::FreshKey(key))), Step::Fetching) => {
                let new = HeldKey { key, state: KeyState::Spare, ..self.old.clone() };
                keys::keep(&cx.store, vec![new.clone()]);
                self.step = Step::Storing(new);
            }
            (_, Step::Storing(new)) if cx.store.fate(keys::FILE) == Fate::Kept => {
                OnlineCommand::Ask(vec![Question::ReplaceKey(new.key.hash())]).carry_out(cx);
                self.step = Step::Replacing(new.clone());
            }
            (_, Step::Storing(_)) if cx.store.fate(keys::FILE) == Fate::Failed => {
                cx.say(Message::KeyNotReplaced);
                return Nav::Back;
            }
            (Some(Ok(Answer::KeyReplaced)), Step::Replacing(new)) => {
                let old = HeldKey { state: KeyState::Spare, ..self.old.clone() };
                keys::keep(&cx.store, vec![old, HeldKey { state: KeyState::InUse, ..new.clone() }]);
                cx.say(Message::KeyReplaced);
                return Nav::Replace(Route::RecoveryCode(Some(new.key)));
            }
            (Some(answer), _) => {
                if let Err(trouble) = answer {
                    cx.say(Message::Trouble(trouble.to_string()));
                }
                return Nav::Back;
            }
            (None, _) => {}
        }
        Nav::Stay
    }
}
