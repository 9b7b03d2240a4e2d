//! The two things about a mode that are typed: a name to keep it under, and a position to start from.

use fourfall_modes::error::printable;
use fourfall_store::names::slug;
use fourfall_ui::Node;
use fourfall_words::msg;

use super::offer::Offer;
use crate::screen::question::{Answer, question};
use crate::screen::{Command, Data, FileCommand, Screen, ScreenEvent, fumen};

const LONGEST_NAME: usize = 24;

/// Saves the custom mode.
pub struct NameMode;

/// A gamepad cannot type, so a mode needs a name without that.
fn free_name(data: &Data) -> String {
    let mut names = (1u32..).map(|number| msg!("name-mode-default", number = number));
    names.find(|name| !data.catalog.knows(&slug(name))).unwrap_or_default()
}

impl Screen for NameMode {
    type Action = Answer;

    fn view(&self, data: &Data) -> Node {
        let about = msg!("name-mode-about");
        question(msg!("mode-save"), about, free_name(data))
    }

    fn update(&mut self, Answer(text): Answer, data: &Data) -> Command {
        let name = match text.trim() {
            "" => free_name(data),
            name => printable(name),
        };
        let (mode, stem) = (Offer::custom(data).mode, slug(&name));
        if name.chars().count() > LONGEST_NAME {
            return Command::Refuse(msg!("name-mode-long", most = LONGEST_NAME));
        }
        if data.catalog.knows(&name) || data.catalog.knows(&stem) || stem == mode.name {
            return Command::Refuse(msg!("name-mode-taken"));
        }
        Command::Files(FileCommand::SaveMode(Box::new(mode), name)).and(Command::Back)
    }
}

/// With the [`Offer::name`] of the mode to start.
pub struct StartPosition(pub Option<String>);

impl Screen for StartPosition {
    type Action = Answer;

    fn view(&self, _: &Data) -> Node {
        let about = msg!("position-about");
        question(msg!("position-title"), about, "T, I, L".into())
    }

    fn update(&mut self, Answer(text): Answer, data: &Data) -> Command {
        match Offer::find(self.0.as_deref(), data) {
            None => Command::Back,
            Some(_) if text.trim().is_empty() => Command::Refuse(msg!("field-empty")),
            Some(offer) => fumen::start(&offer.mode, text.trim())
                .map_or_else(Command::Refuse, Command::Replace),
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Opened if Offer::find(self.0.as_deref(), data).is_none() => Command::Back,
            _ => Command::None,
        }
    }
}
