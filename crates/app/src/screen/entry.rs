//! A page that asks for one line of text.

use fourfall_modes::error::printable;
use fourfall_net::identity::Key;
use fourfall_net::{Invitation, Refusal, Server};
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Page, Tone};

use super::context::Context;
use super::interface::{LONGEST_TEXT, OldScreen, page_view};
use super::route::{Nav, Question, Route};
use crate::commands::online::OnlineCommand;
use crate::online::JoinRequest;
use crate::present::Message;
use fourfall_input::{Keymap, Listening, Typing};
use fourfall_store::keys;

/// The most characters of the text that any page has room for.
const SHOWN: usize = 50;

pub struct TextEntry {
    question: Question,
    text: String,
    /// The text is the old answer, which typing or erasing replaces as a whole.
    is_old_answer: bool,
    refusal: Option<Message>,
}

impl TextEntry {
    pub fn new(question: Question, cx: &Context) -> Self {
        let old =
            cx.settings.server.as_ref().filter(|_| matches!(question, Question::Server(None)));
        let text = old.map(Server::to_string).unwrap_or_default();
        Self { question, text, is_old_answer: true, refusal: None }
    }

    /// Its title, and what it asks for.
    fn words(&self) -> (&'static str, &'static str) {
        match self.question {
            Question::Invitation => {
                ("Join a room", "Paste the link, or type the code of five letters.")
            }
            Question::Name => ("Your name", "What others see, in up to 20 characters."),
            Question::RecoveryCode(_) => {
                ("Recovery code", "Type or paste the code that your other device showed.")
            }
            Question::Server(None) => (
                "Server",
                "The address of a Fourfall server, such as play.example.org. Erase it to choose none.",
            ),
            Question::Server(_) => (
                "Server",
                "The address of a Fourfall server, such as play.example.org or 192.168.1.20:4444.",
            ),
        }
    }

    fn drop_old_answer(&mut self) {
        if std::mem::take(&mut self.is_old_answer) {
            self.text.clear();
        }
    }

    fn add(&mut self, text: &str) {
        self.drop_old_answer();
        let room = LONGEST_TEXT - self.text.chars().count();
        self.text.extend(text.chars().take(room));
    }

    /// Uses the text and says where to go next, or says why it will not do.
    fn accept(&self, cx: &mut Context) -> Result<Nav, Message> {
        let text = self.text.trim();
        match &self.question {
            Question::Invitation => {
                let invitation = Invitation::read(text).map_err(Message::BadAddress)?;
                Ok(Nav::Replace(Route::room(
                    JoinRequest::joining(invitation, cx).ok_or(Message::CodeNeedsServer)?,
                )))
            }
            Question::Name => {
                let name = fourfall_net::text::name(text).map_err(Message::Declined)?;
                match cx.online.room.as_ref().filter(|stay| stay.client.trouble().is_none()) {
                    Some(stay) if stay.is_playing() => {
                        return Err(Message::Declined(Refusal::MatchUnderWay));
                    }
                    Some(stay) if !stay.client.is_connected() => return Err(Message::NotConnected),
                    _ => {}
                }
                OnlineCommand::Rename(name).carry_out(cx);
                Ok(Nav::Back)
            }
            Question::RecoveryCode(server) => {
                let key = Key::from_recovery_code(text).map_err(Message::BadRecoveryCode)?;
                keys::enter(&cx.store, key, server.clone());
                Ok(Nav::Back)
            }
            Question::Server(next) => {
                let server = Server::read(text).map_err(Message::BadAddress)?;
                cx.change_settings(|settings| settings.server = Some(server.clone()));
                Ok(next.map_or(Nav::Back, |next| Nav::Replace(next.on(server, cx))))
            }
        }
    }

    fn tail(&self) -> String {
        match self.text.chars().count().saturating_sub(SHOWN) {
            0 => self.text.clone(),
            hidden => ['…'].into_iter().chain(self.text.chars().skip(hidden)).collect(),
        }
    }
}

impl OldScreen for TextEntry {
    fn listening(&self, _: &Context) -> Listening {
        Listening {
            typing: Typing::Text,
            ..Listening::to([Intent::Erase, Intent::Confirm, Intent::Back])
        }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        self.refusal = None;
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Confirm
                if self.text.trim().is_empty()
                    && matches!(self.question, Question::Server(None)) =>
            {
                cx.change_settings(|settings| settings.server = None);
                return Nav::Back;
            }
            Intent::Confirm if !self.text.is_empty() => match self.accept(cx) {
                Ok(nav) => return nav,
                Err(refusal) => self.refusal = Some(refusal),
            },
            Intent::Erase => {
                self.drop_old_answer();
                self.text.pop();
            }
            Intent::Reset => self.text.clear(),
            Intent::Type(typed) => self.add(typed.encode_utf8(&mut [0; 4])),
            _ => {}
        }
        Nav::Stay
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Nav {
        match self.question {
            Question::Name => self.add(&printable(text.trim())),
            // Line breaks matter in a quoted fumen, and in a file manager's list of paths.
            _ => self.add(text.trim()),
        }
        self.refusal = None;
        Nav::Stay
    }

    /// Its box had a button of its own, so a second is not asked for.
    fn text(&mut self, line: &str, cx: &mut Context) -> Nav {
        self.text.clear();
        self.paste(line, cx);
        self.intent(Intent::Confirm, cx)
    }

    fn typed_text(&self) -> &str {
        &self.text
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let (title, prompt) = self.words();
        let mut blocks =
            vec![Block::Text(prompt.into(), Tone::Dim), Block::Entry(printable(&self.tail()))];
        if let Some(refusal) = &self.refusal {
            blocks.push(Block::Text(printable(&refusal.to_string()), Tone::Warning));
        }
        let page = Page { title: Some(title.into()), blocks, ..Page::default() };
        page_view(
            cx,
            page,
            vec![keys.hint(Intent::Confirm, "done"), keys.hint(Intent::Back, "cancel")],
        )
    }
}
