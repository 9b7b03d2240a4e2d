//! The Records tab: the player's lifetime figures, a card for each mode, and their latest games.

mod copying;
mod empty;
mod game;
mod history;
mod lifetime;
mod mode;
mod parts;

pub use copying::CopyScreen;
use fourfall_modes::Rank;
use fourfall_store::records::Record;
use fourfall_ui::{
    Align, Gap, Node, Picture, beside, card, column, figure, grid, heading, hero, item, label,
    lines, list, panel, picture, row, screen, small, strong, text,
};
use fourfall_view::{Rgb, Tab, Tone};
use fourfall_words::msg;
pub use game::StoredGame;
use history::ModeHistory;
pub use history::Selection;
pub use mode::ModeRecords;
use parts::{
    Action, PLOTTED, achievement, begin, games_played, refusal, today, variant_words, when,
};

use super::route::Route;
use super::{Command, Data, Screen, ScreenEvent, ScreenKind};
use crate::data::RecordsVersion;
use crate::present::outcome::{opponents, outcome};
use crate::present::words::tab_name;
use crate::present::{decor, variant, words};

const LATEST: usize = 6;
/// Its content is made again only when the records have changed, or the day has.
pub struct RecordsTab {
    content: Node,
    made_for: (RecordsVersion, u64),
}

impl RecordsTab {
    pub fn new(data: &Data) -> Self {
        let modes = history::by_mode(data.contests(|_| true), &data.catalog);
        let content = match modes.split_first() {
            Some((last_played, others)) => {
                let top = beside([
                    main_card(last_played, data).grow(3).least_width(380.0),
                    lifetime::view(&modes, data).grow(2).least_width(320.0),
                ]);
                let cards = grid(190.0, others.iter().map(|mode| small_card(mode, data)));
                let cards =
                    (!others.is_empty()).then(|| column([cards]).grow(3).least_width(380.0));
                let latest = column([latest(&modes, data)]).grow(2).least_width(320.0);
                column([top, beside(cards).child(latest)])
            }
            None => empty::view(),
        };
        Self { content, made_for: (data.records_version(), today(data)) }
    }
}

fn colour(mode: &str, data: &Data) -> Rgb {
    data.catalog.modes().find(|known| known.name == mode).map_or(decor::CYAN, decor::colour)
}

/// How many games a card's figures are of, and how many of other variants its page has too.
fn counts(mode: &ModeHistory) -> impl Iterator<Item = Node> {
    let shown = mode.variants[0].games.len();
    let others = mode.games().count() - shown;
    let others = (others > 0).then(|| match mode.variants[0].games[0].source {
        Some(_) => msg!("records-other-copies", count = others),
        None => msg!("records-other-variants", count = others),
    });
    [games_played(shown)].into_iter().chain(others).map(small)
}

/// For the mode that was played last.
fn main_card(mode: &ModeHistory, data: &Data) -> Node {
    let (contest, colour) = (&mode.variants[0], colour(mode.name(), data));
    let (what, value) = achievement(contest);
    let (best, chart) = match contest.chart(PLOTTED) {
        Some(plot) => (figure(value), picture(Picture::Chart(plot)).most_height(170.0)),
        None => {
            let promise = small(msg!("records-no-chart"));
            (
                if contest.best().is_some() { hero(value) } else { figure(value) },
                lines([picture(Picture::Trend(Vec::new(), colour)), promise])
                    .sinks(Align::Centre)
                    .centred()
                    .least_width(160.0),
            )
        }
    };
    let words = lines([heading(words::mode_named(mode.name())).tone(Tone::Own(colour))])
        .children(variant_words(contest, data).map(small))
        .child(list([label(what), best.tone(Tone::Gold)]))
        .children(counts(mode));
    card(colour, [beside([words.sinks(Align::Centre).least_width(110.0)]).child(chart.grow(1))])
        .sinks(Align::Centre)
        .primary()
        .press(Action::Mode(mode.name().into()))
}

fn small_card(mode: &ModeHistory, data: &Data) -> Node {
    let (contest, colour) = (&mode.variants[0], colour(mode.name(), data));
    let (what, value) = achievement(contest);
    // Up is better.
    let sign = if contest.games[0].rank == Rank::Time && !contest.is_of_matches() { -1 } else { 1 };
    let values = contest.chart(PLOTTED).map_or(Vec::new(), |plot| plot.values);
    let is_of_speed = contest.is_of_matches() && values.len() > 1;
    let trend = values.into_iter().map(|value| sign * value.min(i64::MAX as u64) as i64).collect();
    card(colour, [strong(words::mode_named(mode.name())).tone(Tone::Own(colour))])
        .children(variant_words(contest, data).map(small))
        .child(row([small(what), figure(value).grow(1)]).gap(Gap::Small))
        .child(picture(Picture::Trend(trend, colour)).most_height(36.0).decoration())
        .children(is_of_speed.then(|| small(msg!("records-trend-speed")).decoration()))
        .children(counts(mode))
        .press(Action::Mode(mode.name().into()))
}

fn latest(modes: &[ModeHistory], data: &Data) -> Node {
    let mut games: Vec<(&str, &Record)> = Vec::new();
    for contest in modes.iter().flat_map(|mode| &mode.variants) {
        games.extend(
            contest.games.iter().rev().take(LATEST).map(|game| (&*contest.listing.mode, game)),
        );
    }
    games.sort_by_key(|(_, game)| (game.is_of_others(), std::cmp::Reverse(game.date)));
    let refused = data.refused_games();
    let line = |(mode, game): (&str, &Record)| {
        let name = text(words::mode_named(mode)).tone(Tone::Own(colour(mode, data)));
        let tone = if game.won && !game.rounds.is_empty() { Tone::Good } else { Tone::Plain };
        let day = small(when(game, data)).least_width(84.0).right();
        let first = row([name.grow(1), strong(outcome(game)).tone(tone), day]);
        let all = list([first])
            .children(
                opponents(game).or_else(|| variant::of_record(game, &data.catalog)).map(small),
            )
            .children(refusal(game, &refused));
        item([all.grow(1)]).press(Action::Game(game.id.to_string()))
    };
    panel([label(msg!("records-latest")), list(games.into_iter().take(LATEST).map(line))])
}

impl Screen for RecordsTab {
    type Action = Action;

    fn view(&self, _: &Data) -> Node {
        screen(tab_name(Tab::Records), self.content.clone())
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        match action {
            Action::Mode(name) => Command::Open(Route::ModeRecords(Selection::of(name))),
            Action::Game(id) => Command::Open(Route::Record(id)),
            Action::Play(name) => begin(&name, data).map_or(Command::None, Command::Open),
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        let is_stale = self.made_for != (data.records_version(), today(data));
        if is_stale || matches!(event, ScreenEvent::DataChanged) {
            *self = Self::new(data);
        }
        Command::None
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Tab(Tab::Records)
    }
}
