//! The player's games, grouped by mode and variant, and put in an order.

use std::cmp::Reverse;

use fourfall_modes::{Catalog, Rank};
use fourfall_play::Variant;
use fourfall_store::records::{Average, Record};
use fourfall_view::Plot;
use fourfall_words::msg;
use serde::{Deserialize, Serialize};

use crate::present::plots;
use crate::present::versions::{self, Listing};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn words(self) -> String {
        match self {
            Self::Best => msg!("records-order-best"),
            Self::Newest => msg!("records-order-newest"),
            Self::Oldest => msg!("records-order-oldest"),
            Self::Fastest => msg!("records-order-fastest"),
            Self::Longest => msg!("records-order-longest"),
        }
    }
}

/// Which games are shown.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Selection {
    pub mode: String,
    /// As its games' records have it. With none, the mode's first.
    pub variant: Option<String>,
    pub order: Order,
    pub page: usize,
}

impl Selection {
    pub fn of(mode: String) -> Self {
        // Copied games are nobody's best.
        let order = if mode == fourfall_tetrio::MODE { Order::Newest } else { Order::Best };
        Self { mode, order, ..Self::default() }
    }
}

/// The games that are ranked together.
pub struct Contest {
    pub listing: Listing,
    /// Oldest first, and never empty.
    pub games: Vec<Record<'static>>,
}

pub struct ModeHistory {
    /// The standard game comes first, and then the most recently played. Never empty.
    pub variants: Vec<Contest>,
}

/// Each mode that has one of the `contests`, in their order, but with those that were only watched last.
pub fn by_mode(mut contests: Vec<Vec<Record<'static>>>, catalog: &Catalog) -> Vec<ModeHistory> {
    contests.sort_by_cached_key(|games| was_watched(&games[0]));
    let latest: Vec<Record> = contests.iter().filter_map(|games| games.last().cloned()).collect();
    let listings = versions::listings(&latest, catalog);
    let mut modes = Vec::<ModeHistory>::new();
    for games in contests {
        let contest = Contest { listing: listings[&games[0].contest()].clone(), games };
        match modes.iter_mut().find(|mode| mode.name() == contest.listing.mode) {
            Some(mode) if contest.listing.variant.is_empty() => mode.variants.insert(0, contest),
            Some(mode) => mode.variants.push(contest),
            None => modes.push(ModeHistory { variants: vec![contest] }),
        }
    }
    modes
}

/// Whether a computer or a stranger had the player's seat.
pub fn was_watched(game: &Record) -> bool {
    game.is_of_others() || Variant::from_stored(&game.variant).changes("computer.p1")
}

/// Greater for the better game. Matches go by the player's place and lead in rounds, and races that
/// were not finished by how far they came.
fn merit(game: &Record) -> (i64, i128) {
    match (game.measure(), game.rank, game.wins_by_side().split_first()) {
        (Some(time), Rank::Time, _) => (1, -i128::from(time)),
        (Some(score), Rank::Score, _) => (1, score.into()),
        (None, _, Some((&own, others))) => {
            let place = game.place.unwrap_or(if game.won { 1 } else { game.rounds.len() as u32 });
            let lead = i128::from(own) - i128::from(others.iter().copied().max().unwrap_or(0));
            (-i64::from(place), lead)
        }
        (None, _, None) => (0, game.lines.into()),
    }
}

impl ModeHistory {
    pub fn name(&self) -> &str {
        &self.variants[0].listing.mode
    }

    /// Those of every variant.
    pub fn games(&self) -> impl Iterator<Item = &Record<'static>> {
        self.variants.iter().flat_map(|variant| &variant.games)
    }
}

impl Contest {
    /// Matches and races have places, and no score or time to rank them by.
    pub fn is_of_matches(&self) -> bool {
        !self.games[self.games.len() - 1].rounds.is_empty()
    }

    pub fn best(&self) -> Option<&Record<'static>> {
        best_of(&self.games)
    }

    /// Of the last `count` games.
    pub fn chart(&self, count: usize) -> Option<Plot> {
        let samples = self.games.iter().map(Record::sample);
        plots::games(samples, count, self.games[0].rank, self.is_of_matches())
    }

    /// Places in [`Self::games`]. Of two equal games, the earlier is first.
    pub fn sorted(&self, order: Order) -> Vec<usize> {
        let games = &self.games;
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
        let last = self.games.iter().rev().filter(counts).take(count);
        Some(Average::of(last.map(Record::sample))).filter(|average| average.games == count)
    }
}

pub fn best_of<'a>(games: &'a [Record<'static>]) -> Option<&'a Record<'static>> {
    games.iter().fold(None, |best, game| if game.beats(best) { Some(game) } else { best })
}
