//! A mode as the menus offer it: with the options that the player chose, its best and its picture.

use std::cell::OnceCell;

use fourfall_engine::Game;
use fourfall_modes::{Mode, ModeOption};
use fourfall_view::{Block, Card, Intent, Item, Stat, Tone, WellView};

use super::context::Context;
use super::ladder;
use super::plan::Plan;
use super::route::{Nav, Question, Route};
use crate::host::Request;
use crate::present::scene::Scene;
use crate::present::{decor, preview, words};
use fourfall_store::deletion::Deletion;
use fourfall_store::modes;
use fourfall_store::names::slug;

pub struct Offer {
    pub mode: Mode,
    /// It is the one for making a mode, whose result can be saved.
    pub is_custom: bool,
    variant: String,
    /// On a ladder, the highest level beaten.
    beaten: Option<u32>,
    /// For its page, and for its card.
    samples: [OnceCell<Game>; 2],
}

impl Offer {
    pub fn new(base: Mode, cx: &Context) -> Self {
        let plan = Plan { mode: base.with_choices(&cx.settings.options(&base.name)), seed: None };
        let variant = plan.variant(cx).to_string();
        let beaten = plan.mode.ladder.then(|| ladder::highest_beaten(&plan.mode, cx));
        Self { mode: plan.mode, is_custom: false, variant, beaten, samples: Default::default() }
    }

    pub fn custom(cx: &Context) -> Self {
        Self { is_custom: true, ..Self::new(cx.catalog.custom(), cx) }
    }

    /// What [`Route::Mode`] knows it by.
    pub fn name(&self) -> Option<String> {
        (!self.is_custom).then(|| self.mode.name.clone())
    }

    pub fn options(&self) -> impl Iterator<Item = &ModeOption> {
        self.mode.shown_options()
    }

    /// The storage name of its file, if it is one of the player's own.
    fn file(&self, cx: &Context) -> Option<String> {
        modes::file_of(&cx.catalog, &self.mode).filter(|_| !self.is_custom)
    }

    fn best_label(&self) -> &'static str {
        match self.beaten {
            Some(_) => "Beaten",
            None if self.mode.daily => "Best today",
            None => "Best",
        }
    }

    fn best(&self, cx: &Context) -> Option<String> {
        if let Some(beaten) = self.beaten {
            return (beaten > 0).then(|| ladder::progress(beaten));
        }
        let (name, rank) = (&self.mode.name, self.mode.rank);
        match self.mode.daily_seed(cx.date()) {
            Some(today) => {
                Some(words::measure(rank, cx.records.best_of_day(name, &self.variant, today)?))
            }
            None => cx.records.best(name, &self.variant).map(words::outcome),
        }
    }

    /// What can be done with the mode besides playing it, with the words for each.
    pub fn extras(&self, cx: &Context) -> Vec<(Intent, &'static str)> {
        let all = [
            (self.mode.practice.undo, Intent::EnterFumen, "start from a position"),
            (self.is_custom, Intent::SaveMode, "save as a mode"),
            (self.file(cx).is_some(), Intent::Delete, "delete"),
        ];
        all.into_iter()
            .filter(|&(offered, ..)| offered)
            .map(|(_, intent, does)| (intent, does))
            .collect()
    }

    /// Plays it, or does one of those.
    pub fn act_on(&self, intent: Intent, cx: &mut Context) -> Nav {
        let route = match intent {
            Intent::Confirm => Route::begin(self.mode.clone(), None),
            Intent::SaveMode => Route::ask(Question::ModeName(self.mode.clone())),
            Intent::EnterFumen => Route::ask(Question::Fumen(self.mode.clone())),
            Intent::Delete if let Some(file) = self.file(cx) => {
                Route::Delete(Box::new(Deletion::File(file)))
            }
            Intent::Download => {
                let name = format!("{}.toml", slug(&self.mode.name));
                cx.requests.push(Request::Download(name, self.mode.to_file().into()));
                return Nav::Stay;
            }
            _ => return Nav::Stay,
        };
        Nav::Push(route)
    }

    pub fn well(&self, rows: u32, cx: &Context) -> WellView {
        let sample = &self.samples[usize::from(rows == preview::SHORT)];
        let sample = sample.get_or_init(|| preview::sample(&self.mode, rows));
        Scene::still(&self.mode, sample, &cx.settings).well(0)
    }

    pub fn item(&self, cx: &Context) -> Item {
        let card = Card {
            well: cx.host.can.animate.then(|| self.well(preview::SHORT, cx)),
            caption: self.best_label().into(),
            has_options: true,
            ..Card::new(&self.mode.description, decor::colour(&self.mode))
        };
        Item {
            card: Some(card),
            ..Item::new(words::mode(&self.mode), self.best(cx).unwrap_or_default())
        }
    }

    /// Its description and its best. They take the same room whatever options are chosen.
    pub fn summary(&self, cx: &Context) -> [Block; 2] {
        let label = self.best_label();
        let best = match self.best(cx) {
            Some(best) => Stat::new(label, best).toned(Tone::Gold),
            None if self.mode.rules.players.versus => Stat::new("Rounds to win", self.mode.rounds),
            None => Stat::new(label, "none yet").toned(Tone::Dim),
        };
        let figures = self.beaten.map_or(Block::Figures(vec![best]), ladder::figures);
        [Block::Text(self.mode.description.clone(), Tone::Dim), figures]
    }
}
