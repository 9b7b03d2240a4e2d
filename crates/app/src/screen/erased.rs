//! A [`Screen`] with the type of its actions hidden, so that all can stand in one stack.

use std::any::Any;
use std::ops::{Deref, DerefMut};

use super::command::Command;
use super::interface::Screen;
use crate::data::Data;

type Update = dyn Fn(&mut dyn Any, Box<dyn Any>, &Data) -> Command;

pub struct AnyScreen {
    screen: Box<dyn Screen>,
    update: Box<Update>,
}

impl AnyScreen {
    pub fn new<S: Screen>(screen: S) -> Self {
        // Behind a pointer it keeps its screen's name, by which the page's build tells when to load it.
        let typed: fn(&mut S, S::Action, &Data) -> Command = S::update;
        let update = move |screen: &mut dyn Any, action: Box<dyn Any>, data: &Data| {
            let action = action.downcast().expect("a tree has only its own screen's actions");
            typed(screen.downcast_mut().expect("it is this screen"), *action, data)
        };
        Self { screen: Box::new(screen), update: Box::new(update) }
    }

    pub fn update(&mut self, action: Box<dyn Any>, data: &Data) -> Command {
        (self.update)(&mut *self.screen, action, data)
    }
}

impl Deref for AnyScreen {
    type Target = dyn Screen;

    fn deref(&self) -> &dyn Screen {
        &*self.screen
    }
}

impl DerefMut for AnyScreen {
    fn deref_mut(&mut self) -> &mut dyn Screen {
        &mut *self.screen
    }
}
