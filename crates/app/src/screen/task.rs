//! A puzzle with where it came from, which decides what follows it.

mod mistakes;
mod saved;

use std::rc::Rc;

use fourfall_engine::Cell;
use fourfall_learn::{Attempt, Drill, library};
use fourfall_modes::error::{LoadError, quoted};
use fourfall_modes::link::Query;
use fourfall_modes::{Pack, Puzzle};
use fourfall_play::link::NO_SITE;
use fourfall_words::msg;
pub use mistakes::{game_id, keep_review};
pub use saved::SavedTask;

use super::Data;

/// The names in a page's address for a puzzle's id, and for the whole of one.
const BY_ID: &str = "puzzle";
const WHOLE: &str = "position";
/// In place of an id.
const DAILY: &str = "daily";

#[derive(Clone)]
pub struct Task {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// It begins by showing its solution.
    pub is_shown: bool,
    /// In a mistake, the cells of the move that was played, in the starting position. Else empty.
    pub played: Vec<Cell>,
}

#[derive(Clone)]
pub enum Origin {
    /// With its place there.
    Pack(Rc<Pack>, usize),
    Rated,
    Daily,
    Drill(Drill),
    Mistakes,
    /// A mistake that is tried from its review. Solving it counts, and nothing follows it.
    Review,
    /// Nothing is kept of it.
    Alone,
}

impl Task {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self { puzzle, origin, is_shown: false, played: Vec::new() }
    }

    pub fn in_pack(pack: Rc<Pack>, index: usize) -> Self {
        Self::new(pack.puzzles[index].clone(), Origin::Pack(pack, index))
    }

    pub(crate) fn with_id(id: &str, data: &Data) -> Option<Self> {
        data.find_puzzle(id).map(|(pack, index)| Self::in_pack(pack.into(), index))
    }

    pub(crate) fn drill(drill: Drill, data: &Data) -> Self {
        Self::new(drill.round(data.random().into(), &data.progress), Origin::Drill(drill))
    }

    /// A round of one of [`Drill::openers`].
    pub(crate) fn opener(opener: &Puzzle, data: &Data) -> Self {
        let round = Drill::opener_round(opener, data.random().into(), &data.progress);
        Self::new(round, Origin::Drill(Drill::Openers))
    }

    pub(crate) fn daily(data: &Data) -> Self {
        Self::new(library::daily(data.date()).clone(), Origin::Daily)
    }

    pub(crate) fn rated(data: &Data) -> Option<Self> {
        Some(Self::new(data.progress.next_puzzle()?.clone(), Origin::Rated))
    }

    pub(crate) fn next(&self, data: &Data) -> Option<Self> {
        match &self.origin {
            Origin::Pack(pack, index) if index + 1 < pack.puzzles.len() => {
                Some(Self::in_pack(Rc::clone(pack), index + 1))
            }
            Origin::Pack(pack, _) => {
                let chapter = library::COURSE
                    .iter()
                    .skip_while(|chapter| chapter.name != pack.name)
                    .nth(1)?;
                Some(Self::in_pack(chapter.pack().clone().into(), 0))
            }
            Origin::Rated | Origin::Daily => {
                Self::rated(data).filter(|next| next.puzzle.id != self.puzzle.id)
            }
            Origin::Drill(Drill::Openers) => {
                let is_same = |opener: &&Puzzle| Drill::opener_id(opener) == self.puzzle.id;
                Some(Self::opener(Drill::openers().into_iter().find(is_same)?, data))
            }
            &Origin::Drill(drill) => Some(Self::drill(drill, data)),
            Origin::Mistakes => Self::mistake(&self.puzzle.id, data),
            Origin::Review | Origin::Alone => None,
        }
    }

    /// Whether another may follow it.
    pub(crate) fn has_next(&self) -> bool {
        !matches!(self.origin, Origin::Review | Origin::Alone)
    }

    /// The player's rounds of its drill, oldest first. Each opener has its own.
    pub(crate) fn rounds(&self, data: &Data) -> Vec<Attempt> {
        data.progress.rounds(&self.puzzle.id)
    }

    /// What a page's address shows while it is played.
    pub(crate) fn address(&self) -> Option<Query> {
        match self.origin {
            Origin::Drill(_) | Origin::Mistakes | Origin::Review => None,
            Origin::Daily => Some(vec![(BY_ID.into(), DAILY.into())]),
            _ => Some(Self::link(&self.puzzle)),
        }
    }

    /// Whether it is the last lesson of a chapter of the course.
    pub(crate) fn ends_a_chapter(&self) -> bool {
        matches!(&self.origin, Origin::Pack(pack, index)
            if index + 1 == pack.puzzles.len() && library::COURSE.iter().any(|chapter| chapter.name == pack.name))
    }

    /// The query of an address that opens it for anyone.
    pub(crate) fn link(puzzle: &Puzzle) -> Query {
        let is_built_in =
            puzzle.id.split_once('/').and_then(|(pack, _)| library::pack(pack)).is_some();
        let whole = || Puzzle { id: String::new(), difficulty: 0, ..puzzle.clone() }.to_text();
        vec![if is_built_in { (BY_ID.into(), puzzle.id.clone()) } else { (WHOLE.into(), whole()) }]
    }

    /// Likewise for a built-in puzzle, as it follows an address.
    pub(crate) fn query(puzzle: &Puzzle) -> String {
        format!("?{BY_ID}={}", puzzle.id)
    }

    /// `None` if the address names no puzzle.
    pub(crate) fn linked(query: &Query, data: &Data) -> Option<Result<Self, LoadError>> {
        let (name, value) =
            query.iter().find(|(name, _)| [BY_ID, WHOLE].contains(&name.as_str()))?;
        let unknown =
            || LoadError::new(&msg!("task-address"), msg!("task-unknown", id = quoted(value)));
        Some(match name.as_str() {
            // A shared result names the day's puzzle by its id, so that it opens on any day.
            BY_ID
                if value.eq_ignore_ascii_case(DAILY)
                    || *value == library::daily(data.date()).id =>
            {
                Ok(Self::daily(data))
            }
            BY_ID => Self::with_id(value, data).ok_or_else(unknown),
            _ => Puzzle::read("shared", value).map(|puzzle| Self::new(puzzle, Origin::Alone)),
        })
    }

    /// Likewise from a link that was pasted.
    pub(crate) fn pasted(text: &str, data: &Data) -> Option<Result<Self, LoadError>> {
        let (_, query) = text
            .split_whitespace()
            .find(|word| word.contains("://") || word.starts_with(NO_SITE))?
            .split_once('?')?;
        let decoded = |part: &str| {
            percent_encoding::percent_decode_str(&part.replace('+', " "))
                .decode_utf8_lossy()
                .into_owned()
        };
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        Self::linked(&pairs.map(|(name, value)| (decoded(name), decoded(value))).collect(), data)
    }
}
