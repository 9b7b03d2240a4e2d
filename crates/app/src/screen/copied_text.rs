//! Shows text that has been copied, as not every terminal lets a program copy.

use fourfall_ui::{Node, button, column, panel, screen, text};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::{Command, Data, Screen};
use crate::host::Request;

pub struct CopiedText {
    title: String,
    about: String,
    text: String,
    shown: String,
}

#[derive(Clone, Hash)]
pub enum Action {
    Done,
    Copy,
}

impl CopiedText {
    pub fn fumen(code: String) -> Self {
        // A fumen may be broken at its question marks.
        Self {
            title: msg!("fumen-title"),
            about: msg!("fumen-about"),
            shown: code.replace('?', "? "),
            text: code,
        }
    }

    pub fn shared(text: String) -> Self {
        Self { title: msg!("shared-title"), about: msg!("shared-about"), shown: text.clone(), text }
    }
}

impl Screen for CopiedText {
    type Action = Action;

    fn view(&self, _: &Data) -> Node {
        let shown = self.shown.lines().map(|line| text(line).tone(Tone::Accent));
        screen(&self.title, column([text(&self.about), panel(shown)]))
            .footer([
                button(msg!("transfer-done"), Action::Done).primary(),
                button(msg!("fumen-copy"), Action::Copy),
            ])
            .most_width(820.0)
    }

    fn update(&mut self, action: Action, _: &Data) -> Command {
        match action {
            Action::Done => Command::Back,
            Action::Copy => Command::Host(Request::Copy(self.text.clone())),
        }
    }
}
