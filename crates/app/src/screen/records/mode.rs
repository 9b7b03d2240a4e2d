//! One mode's records: its best, averages and chart, and a table of its games.

use std::collections::HashSet;

use fourfall_store::names::original_name;
use fourfall_store::records::{Average, Record};
use fourfall_store::settings::Figure;
use fourfall_ui::{
    Gap, Node, Picture, When, beside, button, choice, column, grid, id_of, item, label, list,
    panel, picture, screen, scroll, small, stat, strong, table, text,
};
use fourfall_view::{Device, Intent, Stat, Step, Tone};
use fourfall_words::msg;

use super::history::{self, Contest, Order, Selection};
use super::parts::{PLOTTED, achievement, begin, games_played, refusal, variant_words, when};
use crate::data::RecordsVersion;
use crate::present::format::thousands;
use crate::present::outcome::{measure, opponents, outcome};
use crate::present::{figures, usual, words};
use crate::screen::result::ask_to_delete;
use crate::screen::route::Route;
use crate::screen::{Command, Data, Screen, ScreenEvent};

/// The games on one page of the table.
const PAGE: usize = 25;

#[derive(Default)]
pub struct ModeRecords {
    selection: Selection,
    /// Empty if the mode's games have gone.
    variants: Vec<Contest>,
    version: RecordsVersion,
    refused: HashSet<String>,
    /// The places of the shown variant's games, in the chosen order.
    sorted: Vec<usize>,
    best_id: Option<String>,
    /// That variant's figures and chart.
    summary: Vec<Node>,
}

#[derive(Clone, Hash)]
pub enum Action {
    Variant(Step),
    Order(Step),
    Page(Step),
    /// By its record's id.
    Game(String),
    Delete(String),
    Play,
}

impl ModeRecords {
    pub fn new(selection: Selection, data: &Data) -> Self {
        let family = original_name(&selection.mode);
        let games = data.contests(|game| game.contest().0 == family);
        let found = history::by_mode(games, &data.catalog)
            .into_iter()
            .find(|history| history.name() == selection.mode);
        let mut page = Self {
            selection,
            variants: found.map_or(Vec::new(), |history| history.variants),
            version: data.records_version(),
            refused: data.refused_games(),
            ..Self::default()
        };
        page.arrange();
        page
    }

    fn variant_index(&self) -> usize {
        let is_chosen = |contest: &Contest| {
            Some(&*contest.games[0].variant) == self.selection.variant.as_deref()
        };
        self.variants.iter().position(is_chosen).unwrap_or(0)
    }

    fn pages(&self) -> usize {
        self.sorted.len().div_ceil(PAGE)
    }

    /// Works out all that depends on the variant and the order.
    fn arrange(&mut self) {
        let Some(contest) = self.variants.get(self.variant_index()) else { return };
        self.selection.variant = Some(contest.games[0].variant.to_string());
        self.sorted = contest.sorted(self.selection.order);
        self.selection.page = self.selection.page.min(self.pages() - 1);
        self.best_id = contest.best().map(|best| best.id.to_string());
        self.summary = summary(contest);
    }

    fn choices(&self, contest: &Contest, data: &Data) -> Node {
        let variant =
            variant_words(contest, data).unwrap_or_else(|| match contest.games[0].source {
                Some(_) => msg!("records-own-duels"),
                None => msg!("records-standard"),
            });
        let variant = match self.variants.len() {
            1 => item([text(msg!("records-variant")).grow(1), strong(variant).right()]),
            count => choice(msg!("records-variant"), variant, Action::Variant)
                .child(small(msg!(
                    "records-variant-number",
                    number = self.variant_index() + 1,
                    count = count
                )))
                .key('v'),
        };
        let order = choice(msg!("records-order"), self.selection.order.words(), Action::Order);
        list([variant]).children((self.sorted.len() > 1).then(|| order.key('s')))
    }

    fn games(&self, contest: &Contest, data: &Data) -> Node {
        let is_versus = contest.is_of_matches() && !contest.games[0].race;
        // A small screen has room for one.
        let (pps, apm) =
            if is_versus { (When::Large, When::Always) } else { (When::Always, When::Large) };
        let rates = [(Figure::Pps, pps), (Figure::Kpp, When::Large), (Figure::Apm, apm)];
        let rates = &rates[..if contest.games[0].race { 2 } else { 3 }];
        let titles =
            item([label("").only(When::Wide), label(msg!("records-result")).grow(1)])
                .children(rates.iter().map(|&(figure, when)| {
                    label(figures::label(figure)).right().grow(1).only(when)
                }))
                .child(label(msg!("records-lines")).right().grow(1).only(When::Large))
                .child(label(msg!("records-faults")).right().grow(1).only(When::Large))
                .child(label(msg!("records-date")).right().grow(1));
        let first = self.selection.page * PAGE;
        let line = |(index, &place): (usize, &usize)| {
            let game = &contest.games[place];
            let (id, own) = (game.id.to_string(), Average::of([game.sample()]));
            let rate = |&(figure, when)| {
                let digits = usual::rate(figure, &own).map(|rate| figures::digits(figure, rate));
                or_dash(digits).only(when)
            };
            let faults =
                game.effort.and_then(|effort| effort.faults).map(|faults| faults.to_string());
            item([small(thousands(index as u64 + 1)).right().only(When::Wide), self.result(game)])
                .children(rates.iter().map(rate))
                .child(text(game.lines.to_string()).right().only(When::Large))
                .child(or_dash(faults).only(When::Large))
                .child(small(when(game, data)).right())
                .press(Action::Game(id.clone()))
                .first_if(index == first && data.device != Device::Touch)
                .on(Intent::Letter('d'), msg!("result-delete"), Action::Delete(id))
        };
        let rows = self.sorted.iter().enumerate().skip(first).take(PAGE).map(line);
        column([panel([scroll(table([titles]).children(rows))])])
    }

    fn result(&self, game: &Record) -> Node {
        let is_best = self.best_id.as_deref() == Some(&game.id);
        let tone = match game.won && !game.rounds.is_empty() {
            _ if is_best => Tone::Gold,
            true => Tone::Good,
            false => Tone::Plain,
        };
        list([strong(outcome(game)).tone(tone)])
            .children(opponents(game).map(small))
            .children(refusal(game, &self.refused))
            .grow(1)
    }

    /// Which games the table has, and the way to the rest.
    fn pager(&self) -> Vec<Node> {
        let (page, count) = (self.selection.page, self.sorted.len());
        let last = count.min((page + 1) * PAGE);
        let all = [
            (page > 0).then(|| button(msg!("records-previous"), Action::Page(Step::Back)).key('p')),
            (last < count).then(|| {
                button(msg!("records-more", count = count - last), Action::Page(Step::Forward))
                    .key('n')
            }),
            (count > PAGE).then(|| {
                small(msg!("records-page", first = page * PAGE + 1, last = last, count = count))
            }),
        ];
        all.into_iter().flatten().collect()
    }
}

fn or_dash(value: Option<String>) -> Node {
    text(value.unwrap_or_else(|| "-".into())).right()
}

fn summary(contest: &Contest) -> Vec<Node> {
    let latest = &contest.games[contest.games.len() - 1];
    let words = |average: Average| {
        if !contest.is_of_matches() {
            return average.measure.map(|value| measure(latest.rank, value));
        }
        let figure = if latest.race { Figure::Pps } else { Figure::Apm };
        let rate = figures::digits(figure, usual::rate(figure, &average)?);
        Some(msg!("records-rate", rate = rate, unit = figures::label(figure)))
    };
    let last = |count: usize| {
        let average = contest.average(count).and_then(words).unwrap_or_else(|| "-".into());
        Stat::new(msg!("records-last", count = count), average)
    };
    let (what, value) = achievement(contest);
    let played = Stat::new(msg!("records-played"), games_played(contest.games.len()));
    let figures = [Stat::new(what, value).toned(Tone::Gold), last(5), last(20), played];
    let chart = contest.chart(PLOTTED).map(|plot| panel([picture(Picture::Chart(plot))]));
    [panel([grid(150.0, figures.map(stat)).gap(Gap::Small)])].into_iter().chain(chart).collect()
}

impl Screen for ModeRecords {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let name = words::mode_named(&self.selection.mode);
        let Some(contest) = self.variants.get(self.variant_index()) else {
            return screen(name, column([]));
        };
        let left = column(self.summary.clone()).child(self.choices(contest, data));
        let content = beside([
            left.grow(2).least_width(300.0),
            self.games(contest, data).grow(3).least_width(if data.medium.is_small() {
                340.0
            } else {
                640.0
            }),
        ]);
        let is_there = data.catalog.modes().any(|mode| mode.name == self.selection.mode);
        let play =
            is_there.then(|| button(msg!("records-play", mode = name), Action::Play).primary());
        screen(name, content).footer(play).footer(self.pager())
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        match action {
            Action::Variant(step) => {
                let next = &self.variants[step.among(self.variant_index(), self.variants.len())];
                self.selection.variant = Some(next.games[0].variant.to_string());
            }
            Action::Order(step) => {
                self.selection.order = step.through(&Order::ALL, self.selection.order);
            }
            Action::Page(step) => {
                self.selection.page = step.among(self.selection.page, self.pages());
                let games = &self.variants[self.variant_index()].games;
                let first = &games[self.sorted[self.selection.page * PAGE]];
                return Command::Focus(Some(id_of(Action::Game(first.id.to_string()))));
            }
            Action::Game(id) => return Command::Open(Route::Record(id)),
            Action::Delete(id) => {
                let game = self
                    .variants
                    .iter()
                    .flat_map(|variant| &variant.games)
                    .find(|game| game.id == id);
                return game.map_or(Command::None, ask_to_delete);
            }
            Action::Play => {
                return begin(&self.selection.mode, data).map_or(Command::None, Command::Open);
            }
        }
        self.selection.page = 0;
        self.arrange();
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        if self.version != data.records_version() || matches!(event, ScreenEvent::DataChanged) {
            *self = Self::new(self.selection.clone(), data);
        }
        if self.variants.is_empty() { Command::Back } else { Command::None }
    }

    fn place(&self, _: &Data) -> Option<Route> {
        Some(Route::ModeRecords(self.selection.clone()))
    }
}
