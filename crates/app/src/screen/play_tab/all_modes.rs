//! A card for every mode, and one for making another.

use fourfall_ui::{Node, column, grid, screen};
use fourfall_words::msg;

use super::offer::{ModeAction, Offer};
use super::tab::FIRST_MODES;
use crate::screen::{Command, Data, Screen, ScreenEvent, fumen};

pub struct AllModes {
    offers: Vec<Offer>,
}

/// With the [`Offer::name`] of its mode.
#[derive(Clone, Hash)]
pub struct Action(Option<String>, ModeAction);

fn offers(earlier: &mut [Offer], data: &Data) -> Vec<Offer> {
    let mut all: Vec<Offer> = data.catalog.modes().map(|mode| Offer::new(mode, data)).collect();
    // The player has come for those that the Play tab does not have.
    all.rotate_left(FIRST_MODES);
    all.push(Offer::custom(data));
    all.into_iter().map(|offer| offer.reusing(earlier)).collect()
}

impl AllModes {
    pub fn new(data: &Data) -> Self {
        Self { offers: offers(&mut [], data) }
    }
}

impl Screen for AllModes {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let card = |offer: &Offer| offer.card(data, |action| Action(offer.name(), action));
        screen(msg!("all-modes-title"), column([grid(230.0, self.offers.iter().map(card))]))
    }

    fn update(&mut self, Action(name, action): Action, data: &Data) -> Command {
        let action = match (&name, action) {
            (None, ModeAction::Play) => ModeAction::Options,
            _ => action,
        };
        let offer = self.offers.iter().find(|offer| offer.name() == name);
        offer.map_or(Command::None, |offer| offer.act(action, data))
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Returned | ScreenEvent::DataChanged => {
                self.offers = offers(&mut self.offers, data)
            }
            ScreenEvent::Paste(text) => return fumen::pasted_in_menu(None, &text, data),
            _ => {}
        }
        Command::None
    }
}
