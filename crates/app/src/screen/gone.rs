//! Stands for a screen whose subject has gone since its place was stored, and closes at once.

use fourfall_ui::{Node, column};

use super::{Command, Screen, ScreenEvent};
use crate::data::Data;

/// With the reason, if the player should hear one.
pub struct Gone(pub Option<String>);

impl Screen for Gone {
    type Action = ();

    fn view(&self, _: &Data) -> Node {
        fourfall_ui::screen("", column([]))
    }

    fn update(&mut self, (): (), _: &Data) -> Command {
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, _: &Data) -> Command {
        match (event, self.0.clone()) {
            (ScreenEvent::Opened, Some(reason)) => Command::Back.and(Command::say(reason)),
            (ScreenEvent::Opened, None) => Command::Back,
            _ => Command::None,
        }
    }
}
