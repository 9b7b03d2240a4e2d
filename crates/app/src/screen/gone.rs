//! Stands for a screen whose subject has gone since its place was stored, and closes at once.

use fourfall_ui::{Node, column};

use super::{Command, Screen, ScreenEvent};
use crate::data::Data;

pub struct Gone;

impl Screen for Gone {
    type Action = ();

    fn view(&self, _: &Data) -> Node {
        fourfall_ui::screen("", column([]))
    }

    fn update(&mut self, (): (), _: &Data) -> Command {
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, _: &Data) -> Command {
        if matches!(event, ScreenEvent::Opened) { Command::Back } else { Command::None }
    }
}

/// The same, but it says why.
pub struct Refused(pub String);

impl Screen for Refused {
    type Action = ();

    fn view(&self, data: &Data) -> Node {
        Gone.view(data)
    }

    fn update(&mut self, (): (), _: &Data) -> Command {
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, _: &Data) -> Command {
        match event {
            ScreenEvent::Opened => Command::Back.and(Command::say(self.0.clone())),
            _ => Command::None,
        }
    }
}
