//! A mode's own page: its description, picture, best and options.

use fourfall_modes::ModeOption;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row};

use super::context::Context;
use super::cursor::Cursor;
use super::fumen;
use super::interface::{OldScreen, back_hint, change_hint, choose_hint, page_view};
use super::offer::Offer;
use super::route::Nav;
use crate::present::{preview, words};
use fourfall_input::{Keymap, Listening};

pub struct ModePage {
    offer: Offer,
    cursor: Cursor,
    /// Its mode has been deleted.
    is_gone: bool,
}

fn find(name: Option<&str>, cx: &Context) -> Option<Offer> {
    match name {
        Some(name) => {
            Some(Offer::new(cx.catalog.modes().find(|mode| mode.name == name)?.clone(), cx))
        }
        None => Some(Offer::custom(cx)),
    }
}

impl ModePage {
    pub fn new(name: Option<String>, cx: &Context) -> Self {
        let offer = find(name.as_deref(), cx);
        Self {
            is_gone: offer.is_none(),
            offer: offer.unwrap_or_else(|| Offer::custom(cx)),
            cursor: Cursor(0),
        }
    }

    fn offers(&self, cx: &Context) -> Vec<(Intent, &'static str)> {
        let mut offers = self.offer.extras(cx);
        if self.offer.options().next().is_some() {
            offers.insert(0, (Intent::Reset, "reset options"));
        }
        if cx.host.can.download {
            offers.push((Intent::Download, "save as a file"));
        }
        offers
    }

    fn step(&mut self, forward: bool, cx: &mut Context) {
        let (mode, option) = (&self.offer.mode, self.offer.options().nth(self.cursor.0));
        if let Some(change) = option.and_then(|option| option.step(mode, forward)) {
            cx.change_settings(|settings| settings.choose_option(&mode.name, change));
            self.reload(cx);
        }
    }
}

impl OldScreen for ModePage {
    fn listening(&self, cx: &Context) -> Listening {
        Listening::menu(self.offers(cx).into_iter().map(|(intent, _)| intent))
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Left | Intent::Right => self.step(intent == Intent::Right, cx),
            Intent::Reset => {
                cx.change_settings(|settings| settings.reset_options(&self.offer.mode.name));
                self.reload(cx);
            }
            _ if self.cursor.steer(intent, self.offer.options().count()) => {}
            _ => return self.offer.act_on(intent, cx),
        }
        Nav::Stay
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Nav {
        fumen::pasted_in_menu(Some(&self.offer.mode), text, cx)
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.offer.options().count());
        false
    }

    fn advance(&mut self, _: &mut Context) -> Nav {
        if self.is_gone { Nav::Back } else { Nav::Stay }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        match find(self.offer.name().as_deref(), cx) {
            Some(offer) => self.offer = offer,
            None => self.is_gone = true,
        }
        self.cursor.jump(self.cursor.0, self.offer.options().count());
        !self.is_gone
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let (mode, mut hints) = (&self.offer.mode, Vec::new());
        let mut blocks = Vec::from(self.offer.summary(cx));
        let item = |option: &ModeOption| Item::choice(&option.label, option.shown(mode));
        let items: Vec<Item> = self.offer.options().map(item).collect();
        if !items.is_empty() {
            blocks.push(Block::List(self.cursor.list(items, true)));
            hints.extend([choose_hint(keys), change_hint(keys)]);
        }
        blocks.push(Block::Button(keys.hint(Intent::Confirm, "Play")));
        hints.extend(self.offers(cx).into_iter().map(|(intent, does)| keys.hint(intent, does)));
        hints.push(back_hint(keys));
        let (title, well) = (Some(words::mode(mode)), Some(self.offer.well(preview::TALL, cx)));
        page_view(cx, Page { title, well, blocks, ..Page::default() }, hints)
    }
}
