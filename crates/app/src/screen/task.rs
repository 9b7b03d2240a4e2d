//! A puzzle with where it came from, which decides what follows it.

use std::rc::Rc;

use fourfall_bot::coach::Lesson;
use fourfall_learn::{Deed, Drill, Habit, library, mistake};
use fourfall_modes::error::{LoadError, quoted};
use fourfall_modes::link::Query;
use fourfall_modes::{Mode, Pack, Puzzle};
use fourfall_play::Review;

use super::context::Context;
use crate::present::coach;
use fourfall_store::packs;

/// How many of a game's mistakes are kept to retry.
const KEPT: usize = 3;
const MISTAKES: &str = "mistakes";
/// The names in a page's address for a puzzle's id, and for the whole of one.
const BY_ID: &str = "puzzle";
const WHOLE: &str = "position";

#[derive(Clone)]
pub struct Task {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// It begins by showing its solution.
    pub is_shown: bool,
}

#[derive(Clone)]
pub enum Origin {
    /// With its place there.
    Pack(Rc<Pack>, usize),
    Rated,
    Daily,
    Drill(Drill),
    Mistakes,
    /// Nothing is kept of it.
    Alone,
}

impl Task {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self { puzzle, origin, is_shown: false }
    }

    pub fn in_pack(pack: Rc<Pack>, index: usize) -> Self {
        Self::new(pack.puzzles[index].clone(), Origin::Pack(pack, index))
    }

    pub(crate) fn with_id(id: &str, cx: &Context) -> Option<Self> {
        packs::find(&cx.store, id).map(|(pack, index)| Self::in_pack(pack.into(), index))
    }

    pub(crate) fn drill(drill: Drill, cx: &mut Context) -> Self {
        Self::new(drill.round(cx.random().into(), &cx.progress), Origin::Drill(drill))
    }

    pub(crate) fn rated(cx: &Context) -> Option<Self> {
        Some(Self::new(cx.progress.next_puzzle()?.clone(), Origin::Rated))
    }

    /// The player's kept mistakes that are still unsolved, as their ids and texts, latest first.
    pub(crate) fn mistakes(cx: &Context) -> impl Iterator<Item = (&str, &str)> {
        cx.progress.entries().iter().rev().filter_map(|entry| match &entry.deed {
            Deed::Kept(text) if !cx.progress.has_solved(&entry.id) => {
                Some((entry.id.as_str(), text.as_str()))
            }
            _ => None,
        })
    }

    /// The one after the mistake with that id, or else the first other.
    pub(crate) fn mistake(after: &str, cx: &Context) -> Option<Self> {
        let all = Self::mistakes(cx).skip_while(|&(id, _)| id != after).chain(Self::mistakes(cx));
        let puzzle = all
            .filter(|&(id, _)| id != after)
            .find_map(|(_, text)| Puzzle::read(MISTAKES, text).ok())?;
        Some(Self::new(puzzle, Origin::Mistakes))
    }

    pub(crate) fn next(&self, cx: &mut Context) -> Option<Self> {
        match &self.origin {
            Origin::Pack(pack, index) if index + 1 < pack.puzzles.len() => {
                Some(Self::in_pack(Rc::clone(pack), index + 1))
            }
            Origin::Pack(pack, _) => {
                let chapter =
                    library::COURSE.iter().skip_while(|own| own.name != pack.name).nth(1)?;
                Some(Self::in_pack(chapter.pack().clone().into(), 0))
            }
            Origin::Rated | Origin::Daily => {
                Self::rated(cx).filter(|next| next.puzzle.id != self.puzzle.id)
            }
            &Origin::Drill(drill) => Some(Self::drill(drill, cx)),
            Origin::Mistakes => Self::mistake(&self.puzzle.id, cx),
            Origin::Alone => None,
        }
    }

    /// Whether it is the last lesson of a chapter of the course.
    pub(crate) fn ends_a_chapter(&self) -> bool {
        matches!(&self.origin, Origin::Pack(pack, index)
            if index + 1 == pack.puzzles.len() && library::COURSE.iter().any(|own| own.name == pack.name))
    }

    /// The query of an address that opens it for anyone.
    pub(crate) fn link(puzzle: &Puzzle) -> Query {
        let is_built_in =
            puzzle.id.split_once('/').and_then(|(pack, _)| library::pack(pack)).is_some();
        let whole = || Puzzle { id: String::new(), difficulty: 0, ..puzzle.clone() }.to_text();
        vec![if is_built_in { (BY_ID.into(), puzzle.id.clone()) } else { (WHOLE.into(), whole()) }]
    }

    /// `None` if the address names no puzzle.
    pub(crate) fn linked(query: &Query, cx: &Context) -> Option<Result<Self, LoadError>> {
        let (name, value) =
            query.iter().find(|(name, _)| [BY_ID, WHOLE].contains(&name.as_str()))?;
        let unknown =
            || LoadError::new("the address", format!("there is no puzzle {}", quoted(value)));
        Some(match name.as_str() {
            BY_ID => Self::with_id(value, cx).ok_or_else(unknown),
            _ => Puzzle::read("shared", value).map(|puzzle| Self::new(puzzle, Origin::Alone)),
        })
    }

    /// Likewise from a link that was pasted.
    pub(crate) fn pasted(text: &str, cx: &Context) -> Option<Result<Self, LoadError>> {
        let (_, query) =
            text.split_whitespace().find(|word| word.contains("://"))?.split_once('?')?;
        let decoded = |part: &str| {
            percent_encoding::percent_decode_str(&part.replace('+', " "))
                .decode_utf8_lossy()
                .into_owned()
        };
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        Self::linked(&pairs.map(|(name, value)| (decoded(name), decoded(value))).collect(), cx)
    }
}

/// What the coach found, as a puzzle.
pub fn retry(mode: &Mode, lesson: &Lesson) -> Option<Puzzle> {
    let mut puzzle = mistake::puzzle(mode, lesson)?;
    puzzle.id = format!("{MISTAKES}/m{:08x}", crc32fast::hash(puzzle.to_text().as_bytes()));
    let reason = coach::reason(lesson).replacen("It ", "Your move ", 1);
    (puzzle.title, puzzle.words) = (coach::headline(lesson), format!("From your game. {reason}"));
    Some(puzzle)
}

/// What tells a game from any other in the player's progress.
pub fn game_id(replay: &fourfall_play::Replay) -> String {
    format!("game/{}-{}", replay.header.seed, replay.end.ms())
}

/// Notes the habits of a finished review and keeps its worst mistakes, if one person played it.
pub fn keep_review(review: &Review, cx: &mut Context) {
    let (id, mode) = (game_id(&review.replay), &review.replay.header.mode);
    if mode.people() != 1 || cx.progress.has(&id) {
        return;
    }
    cx.note(
        &id,
        Deed::Reviewed {
            pieces: review.pieces() as u32,
            habits: review.lessons().iter().filter_map(Habit::of).collect(),
        },
    );
    let puzzles = review.lessons().iter().filter_map(|lesson| retry(mode, lesson));
    for puzzle in puzzles.take(KEPT) {
        if !cx.progress.has(&puzzle.id) {
            cx.note(&puzzle.id, Deed::Kept(puzzle.to_text()));
        }
    }
}
