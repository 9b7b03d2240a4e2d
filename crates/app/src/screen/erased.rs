//! A [`Screen`] with the type of its actions hidden, so that all can stand in one stack.

use std::any::Any;

use fourfall_audio::Mood;
use fourfall_input::{HostTime, Listening};
use fourfall_modes::link::Query;
use fourfall_ui::{Node, View};
use fourfall_view::WellView;

use super::command::Command;
use super::interface::{Screen, ScreenEvent, ScreenKind};
use super::route::Route;
use crate::data::Data;

pub trait AnyScreen {
    fn update(&mut self, action: Box<dyn Any>, data: &Data) -> Command;
    fn view(&self, data: &Data) -> Node;
    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command;
    fn next_wake(&self, data: &Data) -> Option<HostTime>;
    fn place(&self, data: &Data) -> Option<Route>;
    fn address(&self, data: &Data) -> Option<Query>;
    fn listening(&self, data: &Data) -> Listening;
    fn game(&self, data: &Data) -> Option<View>;
    fn wells(&self, data: &Data) -> Vec<(usize, WellView)>;
    fn is_thinking(&self) -> bool;
    fn music(&self, data: &Data) -> Option<(Mood, bool)>;
    fn kind(&self) -> ScreenKind;
}

impl<S: Screen> AnyScreen for S {
    fn view(&self, data: &Data) -> Node {
        Screen::view(self, data)
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        Screen::hear(self, event, data)
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        Screen::next_wake(self, data)
    }

    fn place(&self, data: &Data) -> Option<Route> {
        Screen::place(self, data)
    }

    fn address(&self, data: &Data) -> Option<Query> {
        Screen::address(self, data)
    }

    fn listening(&self, data: &Data) -> Listening {
        Screen::listening(self, data)
    }

    fn game(&self, data: &Data) -> Option<View> {
        Screen::game(self, data)
    }

    fn wells(&self, data: &Data) -> Vec<(usize, WellView)> {
        Screen::wells(self, data)
    }

    fn is_thinking(&self) -> bool {
        Screen::is_thinking(self)
    }

    fn music(&self, data: &Data) -> Option<(Mood, bool)> {
        Screen::music(self, data)
    }

    fn kind(&self) -> ScreenKind {
        Screen::kind(self)
    }

    fn update(&mut self, action: Box<dyn Any>, data: &Data) -> Command {
        Screen::update(
            self,
            *action.downcast().expect("a tree has only its own screen's actions"),
            data,
        )
    }
}
