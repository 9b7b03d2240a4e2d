//! What a client can ask of a server apart from a room, and what it is told. It is part of the protocol.

use serde::{Deserialize, Serialize};

use crate::address::Code;
use crate::identity::{Key, KeyHash};
use crate::match_id::MatchId;

/// The rows of a page of a list.
pub const PAGE: u32 = 50;
/// With a [`Question`], any other name than this becomes the player's.
pub const NO_NAME: &str = "-";
/// The mode of rated duels. Its leaderboard is of ratings.
pub const RATED_MODE: &str = "league";
/// A new player's rating is provisional for this many duels, at most.
pub const PROVISIONAL_DUELS: u32 = 15;
/// How many of two players' duels in one day move their ratings.
pub const RATED_MEETINGS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    QuickMatch,
    /// A game for the leaderboard of that built-in mode.
    Ranked(String),
    Ask(Question),
}

/// Pages count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Rooms {
        page: u32,
    },
    Board {
        mode: String,
        period: Period,
        page: u32,
    },
    /// `after` is the date and id of the last row of the page before.
    History {
        after: Option<(u64, MatchId)>,
    },
    Replay(MatchId),
    /// Deletes all that the server has of the player.
    Forget,
    /// Nothing more than which of the client's keys the server knows.
    Players,
    /// Random bytes for a key. The client stores them before it asks for the next.
    FreshKey,
    /// Gives the player that key in place of theirs, which locks out every other device.
    ReplaceKey(KeyHash),
}

/// Weeks begin on Monday, and days at midnight UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    #[default]
    AllTime,
    Week,
    Day,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Rooms(Listing<PublicRoom>),
    Board(Listing<RankingRow>),
    /// With the player's rating, once they have played for one.
    History(Option<Rating>, Listing<Past>),
    Replay(Vec<u8>),
    Forgotten,
    Players,
    FreshKey(Key),
    KeyReplaced,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing<T> {
    pub rows: Vec<T>,
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicRoom {
    pub code: Code,
    pub host: String,
    pub mode: String,
    pub players: u32,
    pub seats: u32,
    pub is_playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    Score(u64),
    TimeMs(u64),
    Rating(i32),
    /// A game against the clock that did not reach its goal.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankingRow {
    pub place: u32,
    /// Public, unlike their key. Names need not differ.
    pub player: String,
    pub name: String,
    pub feat: Feat,
    /// The Unix time of its match; for a rating, of their last.
    pub date: u64,
    pub id: MatchId,
    pub is_own: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: i32,
    /// It is provisional, and on no leaderboard, until this is 0.
    pub duels_to_go: u32,
}

/// One of a player's own matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Past {
    pub id: MatchId,
    pub mode: String,
    pub date: u64,
    pub feat: Feat,
    /// In a duel: the opponent, whether the player won, and the change in their rating.
    pub duel: Option<(String, bool, i32)>,
}

/// How a search for an opponent stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub rating: i32,
    /// How far from that an opponent's may be by now.
    pub reach: u32,
    pub seconds: u32,
    pub others: u32,
}

/// What a match did to a player's ranking, once the server has tried to store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Rated {
        before: i32,
        after: i32,
        /// As in a [`Rating`].
        duels_to_go: u32,
        /// The two had already played their [`RATED_MEETINGS`].
        is_repeat: bool,
    },
    /// With whether it is their best of any period, and their places now.
    Entered {
        is_improved: bool,
        all_time: u32,
        week: u32,
        day: u32,
    },
    NotEntered,
    /// The server's disk would not take it. Another standing follows if the database does.
    Unsaved,
}

impl<T> Listing<T> {
    /// From one row more than a page has, if there are that many.
    pub fn of(mut rows: Vec<T>, most: u32) -> Self {
        let has_more = rows.len() > most as usize;
        rows.truncate(most as usize);
        Self { rows, has_more }
    }
}

impl Answer {
    /// With no more rows than a page has, and its text fit to be shown.
    pub(crate) fn cleaned(mut self) -> Self {
        let texts: Vec<&mut String> = match &mut self {
            Self::Rooms(all) => {
                all.page().flat_map(|room| [&mut room.host, &mut room.mode]).collect()
            }
            Self::Board(all) => {
                all.page().flat_map(|entry| [&mut entry.name, &mut entry.player]).collect()
            }
            Self::History(_, all) => all
                .page()
                .flat_map(|past| {
                    past.duel.iter_mut().map(|duel| &mut duel.0).chain([&mut past.mode])
                })
                .collect(),
            Self::Replay(_) | Self::Forgotten => Vec::new(),
            Self::Players | Self::FreshKey(_) | Self::KeyReplaced => Vec::new(),
        };
        for text in texts {
            *text = crate::text::cut(text, 2 * crate::limits::NAME);
        }
        self
    }
}

impl<T> Listing<T> {
    fn page(&mut self) -> impl Iterator<Item = &mut T> {
        self.rows.truncate(PAGE as usize);
        self.rows.iter_mut()
    }
}
