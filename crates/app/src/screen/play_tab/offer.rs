//! A mode as the menus offer it: with the options that the player chose, its best and its picture.

use std::cell::OnceCell;

use fourfall_engine::Game;
use fourfall_modes::{Change, Mode};
use fourfall_store::deletion::Deletion;
use fourfall_store::modes;
use fourfall_ui::{
    Gap, Icon, Node, When, card, column, figure, heading, icon_button, label, list, row, small,
    strong, well,
};
use fourfall_view::{Device, Intent, Tone, WellView};
use fourfall_words::msg;

use crate::present::outcome::{measure, outcome};
use crate::present::scene::Scene;
use crate::present::{decor, preview, variant, versions, words};
use crate::screen::plan::Plan;
use crate::screen::route::Route;
use crate::screen::{Command, Data, ladder};

/// The rows of a card's well that a terminal has room for.
const ROWS_IN_CELLS: i32 = 8;

pub struct Offer {
    pub mode: Mode,
    /// It is the one for making a mode, whose result can be saved.
    pub is_custom: bool,
    choices: Vec<Change>,
    variant: String,
    /// A touch screen has controls for one, so there computers take the other seats.
    touch_variant: String,
    /// On a ladder, the highest level beaten, if any has been.
    pub beaten: Option<Option<fourfall_modes::Level>>,
    /// For its page, and for its card.
    samples: [OnceCell<Game>; 2],
}

/// What can be done with a mode.
#[derive(Clone, Copy, Hash)]
pub enum ModeAction {
    Play,
    Options,
    StartFromPosition,
    RaceBest,
    Save,
    Delete,
}

impl Offer {
    pub fn new(base: &Mode, data: &Data) -> Self {
        let choices = data.settings.options(&base.name);
        let plan = Plan::new(base.with_choices(&choices), None);
        let variant = plan.variant(data).to_string();
        let mut touch_variant = variant.clone();
        if plan.mode.people() > 1 {
            let mut alone = plan.clone();
            alone.mode.seat_computers(plan.last_level(data));
            touch_variant = alone.variant(data).to_string();
        }
        Self {
            beaten: plan.mode.ladder.then(|| ladder::highest_beaten(&plan.mode, data)),
            mode: plan.mode,
            is_custom: false,
            choices,
            variant,
            touch_variant,
            samples: Default::default(),
        }
    }

    /// By its [`Self::name`].
    pub fn find(name: Option<&str>, data: &Data) -> Option<Self> {
        match name {
            Some(name) => {
                Some(Self::new(data.catalog.modes().find(|mode| mode.name == name)?, data))
            }
            None => Some(Self::custom(data)),
        }
    }

    pub fn custom(data: &Data) -> Self {
        Self { is_custom: true, ..Self::new(&data.catalog.custom(), data) }
    }

    /// Takes over the pictures of an earlier offer of the same rules, as they are slow to make.
    pub fn reusing(mut self, earlier: &mut [Self]) -> Self {
        if let Some(same) = earlier.iter_mut().find(|offer| offer.mode == self.mode) {
            self.samples = std::mem::take(&mut same.samples);
        }
        self
    }

    /// Whether it has the options that are chosen now.
    pub fn has_choices(&self, data: &Data) -> bool {
        self.choices == data.settings.options(&self.mode.name)
    }

    /// What [`Route::Mode`] knows it by.
    pub fn name(&self) -> Option<String> {
        (!self.is_custom).then(|| self.mode.name.clone())
    }

    /// The storage name of its file, if it is one of the player's own.
    fn file(&self, data: &Data) -> Option<String> {
        let is_own = !self.is_custom && !data.catalog.is_built_in(&self.mode.name);
        is_own.then(|| modes::file_of(&data.catalog, &self.mode))?
    }

    /// The one under which a game that began now would be recorded.
    pub fn variant(&self, data: &Data) -> &str {
        if data.device == Device::Touch { &self.touch_variant } else { &self.variant }
    }

    /// Its description, which is of the standard game, and any options that differ from that.
    fn about(&self, data: &Data) -> String {
        let (name, about) = (&self.mode.name, &self.mode.description);
        let changes = versions::variant_of(name, &self.variant, &data.catalog);
        if self.is_custom || self.choices.is_empty() || changes.is_empty() {
            return about.clone();
        }
        msg!("mode-changed", about = about, changes = variant::words(name, &changes, &data.catalog))
    }

    pub fn best_label(&self) -> String {
        match self.beaten {
            Some(_) => msg!("mode-beaten"),
            None if self.mode.daily => msg!("mode-best-today"),
            None => msg!("mode-best"),
        }
    }

    pub fn best(&self, data: &Data) -> Option<String> {
        if let Some(beaten) = self.beaten {
            return beaten.map(ladder::progress);
        }
        let (name, variant) = (&self.mode.name, self.variant(data));
        match self.mode.daily_seed(data.date()) {
            Some(today) => {
                let best = data.records.best_of_day(name, variant, today)?;
                Some(measure(self.mode.rank, best))
            }
            None => data.records.best(name, variant).map(outcome),
        }
    }

    /// The id of the player's best game, if its ghost can be raced.
    fn best_to_race(&self, data: &Data) -> Option<String> {
        let is_alone =
            self.mode.players() == 1 && self.mode.people() == 1 && !self.mode.practice.undo;
        let best = data.records.best(&self.mode.name, self.variant(data));
        best.filter(|best| is_alone && data.has_replay(best)).map(|best| best.id.to_string())
    }

    /// What only some modes allow, each with its shortcut and its name.
    pub fn extras(&self, data: &Data) -> Vec<(ModeAction, Intent, String)> {
        let mut extras = Vec::new();
        if self.mode.practice.undo {
            let name = msg!("position-title");
            extras.push((ModeAction::StartFromPosition, Intent::Letter('f'), name));
        }
        if self.best_to_race(data).is_some() {
            extras.push((ModeAction::RaceBest, Intent::Letter('b'), msg!("mode-race-best")));
        }
        if self.is_custom {
            let name = msg!("mode-save");
            extras.push((ModeAction::Save, Intent::Letter('s'), name));
        }
        if self.file(data).is_some() {
            extras.push((ModeAction::Delete, Intent::Delete, msg!("delete-title")));
        }
        extras
    }

    pub fn act(&self, action: ModeAction, data: &Data) -> Command {
        Command::Open(match action {
            ModeAction::Play => Route::begin(self.mode.clone(), None),
            ModeAction::Options => Route::Mode(self.name()),
            ModeAction::StartFromPosition => Route::StartPosition(self.name()),
            ModeAction::RaceBest => match self.best_to_race(data) {
                Some(id) => Route::RaceOwn(id),
                None => return Command::None,
            },
            ModeAction::Save => Route::NameMode,
            ModeAction::Delete => match self.file(data) {
                Some(file) => Route::Delete(Box::new(Deletion::File(file))),
                None => return Command::None,
            },
        })
    }

    pub fn well(&self, rows: u32, data: &Data) -> WellView {
        let sample = &self.samples[usize::from(rows == preview::SHORT)];
        let sample = sample.get_or_init(|| preview::sample(&self.mode, rows));
        Scene::still(&self.mode, sample, &data.settings).well(0)
    }

    /// A press plays it. `action` makes the screen's action from what is to be done.
    pub fn card<A: fourfall_ui::Action>(
        &self,
        data: &Data,
        action: impl Fn(ModeAction) -> A,
    ) -> Node {
        let (sample, best) = (self.well(preview::SHORT, data), self.best(data));
        let about = self.about(data);
        let sized = |cell, when| well(sample.clone(), cell).only(when);
        let best_line = best.as_ref().map(|best| strong(best).tone(Tone::Gold));
        let best = best.map(|best| list([label(self.best_label()), figure(best).tone(Tone::Gold)]));
        let top =
            row([column(best).grow(1).fill(), sized(11.0, When::Large), sized(7.0, When::Small)]);
        let low_rows = preview::lowest_rows(sample.clone(), ROWS_IN_CELLS);
        let low_well = list([
            well(low_rows.clone(), 10.0).centred().only(When::Small),
            well(low_rows, 20.0).centred().only(When::Large),
        ]);
        let options = self.options_button(action(ModeAction::Options));
        let details = list([
            row([top.gap(Gap::Small).grow(1).only(When::Wide)]).only(When::Pixels),
            low_well.only(When::Cells).decoration(),
            row([heading(words::mode(&self.mode)).grow(1), options]).gap(Gap::None),
            small(&about).only(When::Pixels).optional(),
            list(best_line.clone()).only(When::Cells),
            list(best_line.map(|line| line.only(When::Narrow))).only(When::Pixels),
        ]);
        // On an upright phone the well stands beside the words.
        let beside = list([sized(8.0, When::Pixels)]).least_width(105.0).only(When::Upright);
        let card = card(decor::colour(&self.mode), [row([beside, details.grow(1).fill()]).fill()]);
        let verb = if self.is_custom { msg!("mode-hint-open") } else { msg!("hint-play") };
        let card = card.gap(Gap::None).press(action(ModeAction::Play));
        let card = card.verb(verb).help(about);
        let with_extra = |card: Node, (extra, intent, name)| card.on(intent, name, action(extra));
        self.extras(data).into_iter().fold(card, with_extra)
    }

    pub fn options_button(&self, action: impl fourfall_ui::Action) -> Node {
        icon_button(Icon::Options, msg!("mode-options"), action)
            .shortcut(Intent::Options)
            .named(msg!("mode-options-of", mode = words::mode(&self.mode)))
    }
}
