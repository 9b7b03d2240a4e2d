//! The Play tab and All modes: a card for each mode, after any game to continue and today's.

use fourfall_learn::Deed;
use fourfall_modes::ModeOption;
use fourfall_ui::View;
use fourfall_view::{Block, Card, Intent, Item, List, Page, Row, Stat, Tab, Tone};

use super::context::Context;
use super::cursor::Cursor;
use super::fumen;
use super::interface::{OldScreen, back_hint, choose_hint, page_view};
use super::offer::Offer;
use super::route::{Nav, Route};
use crate::present::{decor, preview, saved, words};
use fourfall_input::{Keymap, Listening};
use fourfall_store::saves::{self, Save};

/// How many of the catalog's modes the Play tab shows.
const FIRST_MODES: usize = 7;
/// The chapter that a first visitor is offered, and its last lesson.
const FIRST_STEPS: &str = "first-steps";
const LAST_STEP: &str = "first-steps/next";
/// They are offered it until they have finished this many games.
const NEWCOMER_GAMES: usize = 3;
const WELCOME: &str = "Six tiny lessons, in about a minute";
const ALL_MODES: &str = "Practice, League, challenges, arcade rules, other pieces, and your own.";

pub struct Menu {
    first: bool,
    entries: Vec<Entry>,
    cursor: Cursor,
    /// The latest first.
    saves: Vec<Save>,
}

enum Entry {
    FirstSteps,
    Continue,
    Today(Box<Offer>),
    Mode(Box<Offer>),
    All,
}

impl Entry {
    fn offer(&self) -> Option<&Offer> {
        match self {
            Self::Today(offer) | Self::Mode(offer) => Some(offer),
            Self::FirstSteps | Self::Continue | Self::All => None,
        }
    }

    /// Whether both stand for the same thing, though one may be of an earlier listing.
    fn is(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
            && self.offer().map(Offer::name) == other.offer().map(Offer::name)
    }
}

impl Menu {
    pub fn first(cx: &Context) -> Self {
        Self::new(true, cx)
    }

    pub fn all(cx: &Context) -> Self {
        Self::new(false, cx)
    }

    fn new(first: bool, cx: &Context) -> Self {
        let mut menu = Self { first, entries: Vec::new(), cursor: Cursor(0), saves: Vec::new() };
        menu.fill(cx);
        menu.cursor = menu.start();
        menu
    }

    /// A game to continue, or else the first mode.
    fn start(&self) -> Cursor {
        Cursor(
            self.entries
                .iter()
                .position(|entry| !matches!(entry, Entry::Today(_) | Entry::FirstSteps))
                .unwrap_or(0),
        )
    }

    fn fill(&mut self, cx: &Context) {
        let offer = |mode: &_| Box::new(Offer::new(Clone::clone(mode), cx));
        let modes = cx.catalog.modes().map(offer).map(Entry::Mode);
        self.entries = if self.first {
            self.saves = saves::list(&cx.store);
            let resume = self.saves.first().map(|_| Entry::Continue);
            let today = cx.catalog.modes().find(|mode| mode.daily).map(offer).map(Entry::Today);
            let is_new = cx.records.count() < NEWCOMER_GAMES
                && !cx.progress.has(FIRST_STEPS)
                && !cx.progress.has(LAST_STEP);
            resume
                .or(is_new.then_some(Entry::FirstSteps))
                .into_iter()
                .chain(today)
                .chain(modes.take(FIRST_MODES))
                .chain([Entry::All])
                .collect()
        } else {
            // The player has come for those that the Play tab does not have.
            let mut all: Vec<Entry> = modes.collect();
            all.rotate_left(FIRST_MODES);
            all.push(Entry::Mode(Box::new(Offer::custom(cx))));
            all
        };
    }

    fn chosen(&self) -> &Entry {
        &self.entries[self.cursor.0]
    }

    fn list(&self, cx: &Context) -> List {
        let item = |entry: &Entry| match entry {
            Entry::FirstSteps => {
                let card = Card {
                    strip: Some("Learn to play".into()),
                    ..Card::new(WELCOME, decor::GREEN)
                };
                Item { card: Some(card), ..Item::new("New here?", "") }
            }
            Entry::Continue => saved::item(&self.saves[0], self.saves.len()),
            Entry::Mode(offer) => offer.item(cx),
            Entry::Today(offer) => {
                let strip = Some(format!("{} sprint", words::mode(&offer.mode)));
                let about = Card::new("The same pieces for everyone", decor::GOLD);
                let card = Card { strip, caption: "Best".into(), ..about };
                Item { label: "Today".into(), card: Some(card), ..offer.item(cx) }
            }
            Entry::All => Item {
                card: Some(Card::new(ALL_MODES, decor::VIOLET)),
                ..Item::new("All modes", "")
            },
        };
        self.cursor.list(self.entries.iter().map(item).collect(), true)
    }

    /// What can be done with the chosen entry, with the words for each.
    fn offers(&self, cx: &Context) -> Vec<(Intent, &'static str)> {
        let mut offers = match self.chosen() {
            Entry::FirstSteps => vec![(Intent::Confirm, "learn"), (Intent::Skip, "skip")],
            Entry::Continue => vec![
                (Intent::Confirm, "continue"),
                (Intent::Options, "all unfinished"),
                (Intent::Delete, "discard"),
            ],
            Entry::Mode(offer) if offer.is_custom => vec![(Intent::Confirm, "open")],
            Entry::Today(offer) | Entry::Mode(offer) => {
                [vec![(Intent::Confirm, "play"), (Intent::Options, "options")], offer.extras(cx)]
                    .concat()
            }
            Entry::All => vec![(Intent::Confirm, "open")],
        };
        if self.first && cx.host.can.quit {
            offers.push((Intent::Quit, "quit"));
        }
        offers
    }
}

impl OldScreen for Menu {
    fn listening(&self, cx: &Context) -> Listening {
        Listening::menu(self.offers(cx).into_iter().map(|(intent, _)| intent))
    }

    fn intent(&mut self, mut intent: Intent, cx: &mut Context) -> Nav {
        if self.cursor.steer_cards(intent, &self.list(cx).rows(cx.columns)) {
            return Nav::Stay;
        }
        if let Intent::OptionsOf(index) = intent {
            self.cursor.jump(index, self.entries.len());
            intent = Intent::Options;
        }
        let opens = matches!(intent, Intent::Options | Intent::Right);
        let route = match (self.chosen(), intent) {
            (_, Intent::Back | Intent::Left) if !self.first => return Nav::Back,
            (_, Intent::Quit) => return Nav::Back,
            (Entry::FirstSteps, Intent::Confirm) => Route::NextLesson,
            (Entry::FirstSteps, Intent::Skip) => {
                cx.note(FIRST_STEPS, Deed::Skipped);
                self.reload(cx);
                return Nav::Stay;
            }
            (Entry::Continue, Intent::Confirm) => Route::resume(&self.saves[0]),
            (Entry::Continue, Intent::Delete) => Route::discard(&self.saves[0]),
            (Entry::Continue, _) if opens => Route::Unfinished,
            (Entry::All, _) if opens || intent == Intent::Confirm => Route::AllModes,
            (Entry::Mode(offer), Intent::Confirm) if offer.is_custom => Route::Mode(None),
            (Entry::Today(offer) | Entry::Mode(offer), _) if opens => Route::Mode(offer.name()),
            (Entry::Today(offer) | Entry::Mode(offer), _) => return offer.act_on(intent, cx),
            (Entry::FirstSteps | Entry::Continue | Entry::All, _) => return Nav::Stay,
        };
        Nav::Push(route)
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Nav {
        fumen::pasted_in_menu(self.chosen().offer().map(|offer| &offer.mode), text, cx)
    }

    /// A card says all there is to know, so one click plays it.
    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.entries.len());
        true
    }

    fn tab(&self) -> Option<Tab> {
        self.first.then_some(Tab::Play)
    }

    fn refresh(&mut self, cx: &mut Context) {
        let before: Vec<String> = self.saves.iter().map(|save| save.name.clone()).collect();
        self.reload(cx);
        if let Some(just_left) = self.saves.iter().position(|save| !before.contains(&save.name)) {
            self.saves[..=just_left].rotate_right(1);
            self.cursor = Cursor(0);
        }
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        let chosen = self.entries.swap_remove(self.cursor.0);
        let shown = self.saves.first().map(|save| save.name.clone());
        self.fill(cx);
        let same = self.entries.iter().position(|entry| entry.is(&chosen));
        let same_save = self.saves.iter().position(|save| Some(&save.name) == shown.as_ref());
        if let Some(same_save) = same_save {
            self.saves[..=same_save].rotate_right(1);
        }
        self.cursor = same.map_or_else(|| self.start(), Cursor);
        same.is_some() && (same_save.is_some() || !matches!(chosen, Entry::Continue))
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let mut page = match self.chosen() {
            Entry::Continue => {
                saved::page(&self.saves[0], &cx.day(self.saves[0].replay.date), &cx.settings)
            }
            Entry::Today(offer) | Entry::Mode(offer) => {
                let mut blocks = vec![Block::Heading(words::mode(&offer.mode), Tone::Plain)];
                blocks.extend(offer.summary(cx));
                let option =
                    |option: &ModeOption| Stat::new(&option.label, option.shown(&offer.mode));
                blocks.push(Block::Table(offer.options().take(8).map(option).collect()));
                Page { well: Some(offer.well(preview::TALL, cx)), blocks, ..Page::default() }
            }
            entry @ (Entry::All | Entry::FirstSteps) => {
                let (title, about) = if matches!(entry, Entry::All) {
                    ("All modes", ALL_MODES)
                } else {
                    ("Learn to play", WELCOME)
                };
                let blocks = vec![
                    Block::Heading(title.into(), Tone::Plain),
                    Block::Text(about.into(), Tone::Dim),
                ];
                Page { blocks, ..Page::default() }
            }
        };
        page.list = Some(self.list(cx));
        page.title = (!self.first).then(|| "All modes".into());
        let mut hints = vec![choose_hint(keys)];
        hints.extend(self.offers(cx).into_iter().map(|(intent, does)| keys.hint(intent, does)));
        if !self.first {
            hints.push(back_hint(keys));
        }
        page_view(cx, page, hints)
    }
}
