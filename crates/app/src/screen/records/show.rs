//! What the Records screen shows: a mode's figures, chart and games, or the lifetime totals.

use std::collections::{BTreeSet, HashSet};

use fourfall_engine::Micros;
use fourfall_modes::Rank;
use fourfall_play::Rates;
use fourfall_view::{Block, Item, List, Page, Stat, Tone};

use super::shelf::{Order, Shelf};
use crate::present::format::{clock, counted, thousands};
use crate::present::{figures, plots, usual, variant, words};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use fourfall_store::records::{Average, Effort, Record};
use fourfall_store::settings::Figure;

/// Only the games near the cursor are put in the view, as there may be very many.
pub const LISTED: usize = 100;
const PLOTTED: usize = 50;
/// The totals name this many of the most played modes.
const FAVOURITES: usize = 6;

pub fn best<'a>(shelf: &Shelf, cx: &'a Context) -> Option<&'a Record<'static>> {
    let game = &shelf.games()[0];
    cx.records.best(&game.mode, &game.variant)
}

/// What the screen has chosen to show.
pub struct Shown<'a> {
    pub shelves: &'a [Shelf],
    pub shelf: Cursor,
    pub order: Order,
    pub sorted: &'a [usize],
    pub game: Cursor,
    pub in_games: bool,
    pub refused: &'a HashSet<String>,
    pub chosen: Option<&'a Record<'static>>,
    pub worked_out: Option<Effort>,
}

impl Shown<'_> {
    pub fn page(&self, cx: &Context) -> Page {
        let mut page = Page { title: Some("Records".into()), ..Page::default() };
        if self.shelves.is_empty() {
            let text = "Nothing yet. Every game you finish is listed here, with its replay.";
            page.blocks.push(Block::Text(text.into(), Tone::Dim));
            return page;
        }
        let item = |shelf: &Shelf| {
            let listing = shelf.listing();
            let mark = if listing.variant.is_empty() { "" } else { " *" };
            Item::new(
                words::mode_named(&listing.mode) + mark,
                best(shelf, cx).map(words::outcome).unwrap_or_default(),
            )
        };
        let items = self.shelves.iter().map(item).chain([Item::new("Lifetime", "")]).collect();
        page.list = Some(self.shelf.list(items, !self.in_games));
        page.blocks = match self.shelves.get(self.shelf.0) {
            Some(shelf) => self.mode_blocks(shelf, cx),
            None => totals(self.shelves, cx),
        };
        page
    }

    fn mode_blocks(&self, shelf: &Shelf, cx: &Context) -> Vec<Block> {
        let (first, listing) = (&shelf.games()[0], shelf.listing());
        let mut about = match variant::words(&listing.mode, &listing.variant, &cx.catalog) {
            words if words.is_empty() => "Standard rules".to_owned(),
            words => format!("* {words}"),
        };
        if shelf.variants.len() > 1 {
            about += &format!(" ({} of {})", shelf.variant + 1, shelf.variants.len());
        }
        let mut blocks = vec![
            Block::Heading(words::mode_named(&listing.mode), Tone::Plain),
            Block::Text(format!("{about}, {}", self.order.words()), Tone::Dim),
            Block::Figures(headline(shelf, cx)),
        ];
        let samples = cx.records.games(&first.mode, &first.variant);
        let plot = plots::games(&samples, PLOTTED, first.rank, !first.rounds.is_empty());
        blocks.extend(plot.map(Block::Plot));
        if let Some(game) = self.chosen {
            blocks.push(Block::Figures(usual::figures(game, game.effort.or(self.worked_out))));
        }
        blocks.push(Block::List(self.game_list(shelf, cx)));
        blocks
    }

    fn game_list(&self, shelf: &Shelf, cx: &Context) -> List {
        let first = self.game.0 / LISTED * LISTED;
        let item = |&place: &usize| {
            let game = &shelf.games()[place];
            let mark = match best(shelf, cx) {
                _ if self.refused.contains(&*game.id) => "not kept  ",
                Some(best) if best.id == game.id => "best  ",
                _ => "",
            };
            let label = format!("{}  {}", cx.day(game.date), detail(game));
            Item::new(label, format!("{mark}{}", words::outcome(game)))
        };
        let items = self.sorted[first..].iter().take(LISTED).map(item).collect();
        List { items, selected: self.game.0 - first, focused: self.in_games }
    }
}

fn labelled(figure: Figure, rate: f64) -> String {
    format!("{} {}", figures::digits(figure, rate), figures::label(figure))
}

/// What sets a game apart from others of its mode, besides its result.
fn detail(game: &Record) -> String {
    let rates = Average::of([game.sample()]);
    match (rates.apm, rates.pps) {
        (Some(apm), _) if !game.rounds.is_empty() => labelled(Figure::Apm, apm),
        (_, Some(pps)) if game.rank == Rank::Time && game.won => labelled(Figure::Pps, pps),
        _ => counted(game.lines as usize, "line"),
    }
}

fn headline(shelf: &Shelf, cx: &Context) -> Vec<Stat> {
    let games = shelf.games();
    let is_versus = !games[0].rounds.is_empty();
    let words = |average: Average| match is_versus {
        true => average.apm.map(|apm| labelled(Figure::Apm, apm)),
        false => average.measure.map(|measure| words::measure(games[0].rank, measure)),
    };
    let last = |count| {
        let average = shelf.average(count).and_then(words).unwrap_or_else(|| "-".into());
        Stat::new(format!("Last {count}"), average)
    };
    let first = match is_versus {
        true => Stat::new("Won", games.iter().filter(|game| game.won).count()),
        false => Stat::new("Best", best(shelf, cx).map_or("-".into(), words::outcome)),
    };
    vec![
        first.toned(Tone::Gold),
        last(5),
        last(20),
        Stat::new("Played", counted(games.len(), "game")),
    ]
}

fn totals(shelves: &[Shelf], cx: &Context) -> Vec<Block> {
    let all = || shelves.iter().flat_map(Shelf::all_games);
    let sum = |part: fn(&Record) -> u64| all().map(part).fold(0, u64::saturating_add);
    let time = |ms: u64| clock(Micros(ms.saturating_mul(1000)));
    let (pieces, time_ms) =
        (sum(|game| game.played().pieces.into()), sum(|game| game.played().time_ms));
    // A player who is out of a match places no pieces while the others finish it.
    let sat_out = sum(|game| game.time_ms.saturating_sub(game.sample().time_ms));
    let in_play = Micros(time_ms.saturating_sub(sat_out).saturating_mul(1000));
    let days: BTreeSet<u64> = all().map(|game| cx.local(game.date) / 86_400).collect();
    let mut modes: Vec<(u64, String)> = Vec::new();
    for shelf in shelves {
        let times = shelf.all_games().map(|game| game.played().time_ms);
        modes.push((times.fold(0, u64::saturating_add), words::mode_named(&shelf.listing().mode)));
    }
    modes.sort_by_key(|&(time_ms, _)| std::cmp::Reverse(time_ms));
    let first = all().map(|game| game.date).min().unwrap_or_default();
    vec![
        Block::Heading("Lifetime".into(), Tone::Plain),
        Block::Text(format!("Every finished game since {}", cx.day(first)), Tone::Dim),
        Block::Table(vec![
            Stat::new("Games", thousands(all().count() as u64)),
            Stat::new("Time", time(time_ms)),
            Stat::new("Days played", thousands(days.len() as u64)),
            Stat::new("Lines", thousands(sum(|game| game.played().lines.into()))),
            Stat::new("Pieces", thousands(pieces)),
            Stat::new(
                "Pieces a second",
                figures::digits(Figure::Pps, Rates::of(pieces, 0, 0, in_play).pps),
            ),
        ]),
        Block::Text("Most played".into(), Tone::Plain),
        Block::Table(
            modes
                .into_iter()
                .take(FAVOURITES)
                .map(|(ms, mode)| Stat::new(mode, time(ms)))
                .collect(),
        ),
    ]
}
