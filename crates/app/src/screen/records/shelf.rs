//! One mode's games, filtered to a variant and put in an order.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fourfall_modes::{Catalog, Rank};

use crate::present::versions::{self, Listing};
use fourfall_store::records::{Average, Record};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Best,
    Newest,
    Oldest,
    Fastest,
    Longest,
}

impl Order {
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Newest, Self::Oldest, Self::Fastest, Self::Longest];

    pub fn words(self) -> &'static str {
        match self {
            Self::Best => "best first",
            Self::Newest => "newest first",
            Self::Oldest => "oldest first",
            Self::Fastest => "highest PPS first",
            Self::Longest => "most lines first",
        }
    }
}

/// The games that are ranked together.
pub struct Contest {
    pub listing: Listing,
    /// Oldest first, and never empty.
    pub games: Vec<Record<'static>>,
}

pub struct Shelf {
    /// The standard game comes first, and then the most recently played.
    pub variants: Vec<Contest>,
    /// The variant that is shown.
    pub variant: usize,
}

fn by_contest(history: Vec<Record<'static>>) -> Vec<Vec<Record<'static>>> {
    let mut groups = BTreeMap::<(String, String), Vec<Record>>::new();
    for game in history {
        let (mode, variant) = game.contest();
        groups.entry((mode.into(), variant.into())).or_default().push(game);
    }
    groups.into_values().collect()
}

/// A shelf for each mode in `history`, the most recently played first.
pub fn shelves(history: Vec<Record<'static>>, catalog: &Catalog) -> Vec<Shelf> {
    let groups = by_contest(history);
    let mut modes = BTreeMap::<String, Vec<Contest>>::new();
    let latest: Vec<Record> = groups.iter().filter_map(|games| games.last().cloned()).collect();
    let listings = versions::listings(&latest, catalog);
    for games in groups {
        let listing = listings[&games[0].contest()].clone();
        modes.entry(listing.mode.clone()).or_default().push(Contest { listing, games });
    }
    let last_played = |own: &Contest| own.games[own.games.len() - 1].date;
    let mut shelves = Vec::new();
    for mut variants in modes.into_values() {
        variants.sort_by_key(|own| (!own.listing.variant.is_empty(), Reverse(last_played(own))));
        shelves.push(Shelf { variants, variant: 0 });
    }
    shelves.sort_by_key(|shelf| Reverse(shelf.variants.iter().map(last_played).max()));
    shelves
}

/// Greater for the better game. Matches go by the first player's lead in rounds, and races that
/// were not finished by how far they came.
fn merit(game: &Record) -> (bool, i128) {
    match (game.measure(), game.rank, game.wins_by_side().split_first()) {
        (Some(time), Rank::Time, _) => (true, -i128::from(time)),
        (Some(score), Rank::Score, _) => (true, score.into()),
        (None, _, Some((&own, others))) => {
            (false, i128::from(own) - i128::from(others.iter().copied().max().unwrap_or(0)))
        }
        (None, _, None) => (false, game.lines.into()),
    }
}

impl Shelf {
    /// Those of the shown variant, oldest first.
    pub fn games(&self) -> &[Record<'static>] {
        &self.variants[self.variant].games
    }

    /// That of the shown variant.
    pub fn listing(&self) -> &Listing {
        &self.variants[self.variant].listing
    }

    /// Those of every variant.
    pub fn all_games(&self) -> impl Iterator<Item = &Record<'static>> {
        self.variants.iter().flat_map(|own| &own.games)
    }

    /// Places in [`Self::games`]. Of two equal games, the earlier is first.
    pub fn sorted(&self, order: Order) -> Vec<usize> {
        let games = self.games();
        let mut places: Vec<usize> = (0..games.len()).collect();
        match order {
            Order::Best => places.sort_by_key(|&at| Reverse(merit(&games[at]))),
            Order::Newest => places.reverse(),
            Order::Oldest => {}
            Order::Fastest => {
                let pps = |game: &Record| Average::of([game.sample()]).pps.unwrap_or_default();
                let speeds: Vec<f64> = games.iter().map(pps).collect();
                places.sort_by(|&one, &two| speeds[two].total_cmp(&speeds[one]));
            }
            Order::Longest => places.sort_by_key(|&at| Reverse(games[at].lines)),
        }
        places
    }

    /// Over the last `count` games that have a result, or `None` until there are that many. In
    /// versus, where none has one, it is over the last matches.
    pub fn average(&self, count: usize) -> Option<Average> {
        let counts = |game: &&Record| game.measure().is_some() || !game.rounds.is_empty();
        let last = self.games().iter().rev().filter(counts).take(count);
        Some(Average::of(last.map(Record::sample))).filter(|average| average.games == count)
    }
}
