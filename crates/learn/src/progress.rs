//! All that a player has done in learning, as a list that only grows. So two lists merge by joining.

use std::collections::{BTreeMap, BTreeSet};

use fourfall_modes::Puzzle;
use serde::{Deserialize, Serialize};

use crate::habit::Habit;
use crate::library;
use crate::manner::Manner;

const FIRST_RATING: f32 = 800.0;

/// It is stored, so its fields are only ever added to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgressEntry {
    pub date: u64,
    /// Orders those of one second, and tells apart two that are otherwise alike.
    pub number: u32,
    /// A puzzle's, or a game's.
    pub id: String,
    #[serde(rename = "deed")]
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Tried(Attempt),
    /// A chapter is not to be offered again.
    Skipped,
    /// The coach has looked at a game, and found these.
    Reviewed {
        pieces: u32,
        habits: Vec<Habit>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        manner: Option<Manner>,
    },
    /// A mistake's puzzle, as earlier releases stored it.
    Kept(String),
    Mistake(Mistake),
}

/// One that is kept to try again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// As a pack's text.
    pub puzzle: String,
    /// In the coach's units.
    pub cost: i32,
    /// The column and row of each cell of the move that was played.
    pub played: Vec<(i32, i32)>,
    /// Who made it, in a game that was copied from another program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub solved: bool,
    /// At the first go, with no help.
    pub clean: bool,
    pub difficulty: u32,
    pub time_ms: u64,
    pub pieces: u32,
    /// An attempt that counts is stored as failed while it is under way, so that closing the game
    /// cannot undo it. Its result then takes the place of the entry with this date and number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<(u64, u32)>,
}

#[derive(Default)]
pub struct Progress {
    /// Oldest first.
    entries: Vec<ProgressEntry>,
    solved: BTreeSet<String>,
    /// By id, the dates and numbers of attempts that later ones have replaced, each with whether it
    /// ended as a clean win.
    replaced: BTreeMap<String, BTreeMap<(u64, u32), bool>>,
}

impl Progress {
    pub fn of(mut entries: Vec<ProgressEntry>) -> Self {
        entries.sort_by_key(|entry| (entry.date, entry.number));
        let mut progress = Self::default();
        for entry in entries {
            progress.add(entry);
        }
        progress
    }

    pub fn add(&mut self, entry: ProgressEntry) {
        if matches!(entry.activity, Activity::Tried(Attempt { solved: true, .. })) {
            self.solved.insert(entry.id.clone());
        }
        if let Activity::Tried(Attempt { replaces: Some(earlier), clean, .. }) = entry.activity {
            let starts = self.replaced.entry(entry.id.clone()).or_default();
            *starts.entry(earlier).or_insert(true) &= clean;
        }
        self.entries.push(entry);
    }

    pub fn entries(&self) -> &[ProgressEntry] {
        &self.entries
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.solved.contains(id)
    }

    /// How many of the built-in packs' puzzles are solved. It goes by their ids, and reads no pack.
    pub fn puzzles_solved(&self) -> usize {
        let packs = self.solved.iter().filter_map(|id| Some(id.split_once('/')?.0));
        packs.filter(|&pack| library::PACKS.iter().any(|own| own.name == pack)).count()
    }

    /// Whether the daily puzzle of that Unix time's day was solved on that day.
    pub fn has_solved_daily(&self, unix: u64) -> bool {
        self.daily_attempts(unix).any(|attempt| attempt.solved)
    }

    /// Those at that puzzle on that day, oldest first.
    pub fn daily_attempts(&self, unix: u64) -> impl Iterator<Item = Attempt> {
        let is_of_day = move |entry: &&ProgressEntry| {
            library::day(entry.date) == library::day(unix) && entry.id == library::daily(unix).id
        };
        self.entries.iter().filter(is_of_day).filter_map(|entry| match entry.activity {
            Activity::Tried(attempt) if self.ended_clean(entry).is_none() => Some(attempt),
            _ => None,
        })
    }

    pub fn has(&self, id: &str) -> bool {
        self.entries.iter().any(|entry| entry.id == id)
    }

    /// At everything whose id starts so, oldest first.
    pub fn attempts<'a>(&'a self, start: &'a str) -> impl Iterator<Item = (&'a str, Attempt)> {
        self.entries.iter().filter_map(move |entry| match entry.activity {
            Activity::Tried(attempt)
                if entry.id.starts_with(start) && self.ended_clean(entry).is_none() =>
            {
                Some((entry.id.as_str(), attempt))
            }
            _ => None,
        })
    }

    /// `None` unless the entry is the start of an attempt whose result has replaced it.
    fn ended_clean(&self, entry: &ProgressEntry) -> Option<bool> {
        self.replaced.get(&entry.id)?.get(&(entry.date, entry.number)).copied()
    }

    /// The attempts at exactly that id, oldest first.
    pub fn rounds(&self, id: &str) -> Vec<Attempt> {
        self.attempts(id).filter(|&(own, _)| own == id).map(|(_, attempt)| attempt).collect()
    }

    /// Those that are still unsolved, with their ids, costliest first.
    pub fn mistakes(&self) -> Vec<(&str, Mistake)> {
        // Two devices may each have kept the same one.
        let mut seen = BTreeSet::new();
        let mut all = Vec::new();
        for entry in self.entries.iter().filter(|entry| !self.has_solved(&entry.id)) {
            let mistake = match &entry.activity {
                Activity::Mistake(mistake) => mistake.clone(),
                Activity::Kept(text) => Mistake { puzzle: text.clone(), ..Mistake::default() },
                _ => continue,
            };
            if seen.insert(&entry.id) {
                all.push((entry.id.as_str(), mistake));
            }
        }
        all.sort_by_key(|(_, mistake)| std::cmp::Reverse(mistake.cost));
        all
    }

    pub fn attempt_count(&self, id: &str) -> usize {
        self.attempts(id).filter(|&(own, _)| own == id).count()
    }

    pub fn clean_rounds(&self, id: &str) -> usize {
        self.attempts(id).filter(|&(own, attempt)| own == id && attempt.clean).count()
    }

    pub fn rating(&self) -> u32 {
        self.ratings().pop().unwrap_or(FIRST_RATING as u32)
    }

    /// The rating after each attempt that counts, oldest first.
    ///
    /// It is Elo's, from the first attempt at each puzzle that has a difficulty. A loss counts from its start
    /// and a win from its end, so of two attempts at once, one with a hint always comes first.
    pub fn ratings(&self) -> Vec<u32> {
        let (mut rating, mut seen, mut ratings) = (FIRST_RATING, BTreeSet::new(), Vec::new());
        for entry in &self.entries {
            if let Activity::Tried(attempt) = entry.activity
                && attempt.difficulty > 0
                && self.ended_clean(entry) != Some(true)
                && seen.insert(&entry.id)
            {
                let expected =
                    1.0 / (1.0 + 10_f32.powf((attempt.difficulty as f32 - rating) / 400.0));
                // It moves fast while little is known.
                let pace = (160.0 / (seen.len() as f32).sqrt()).max(32.0);
                rating =
                    (rating + pace * (f32::from(u8::from(attempt.clean)) - expected)).max(100.0);
                ratings.push(rating.round() as u32);
            }
        }
        ratings
    }

    /// The untried one nearest to the rating, of another pack than the last; or else an unsolved one.
    pub fn next_puzzle(&self) -> Option<&'static Puzzle> {
        let rated = || self.attempts("").filter(|(_, own)| own.difficulty > 0).map(|(id, _)| id);
        let (tried, rating): (BTreeSet<&str>, _) = (rated().collect(), self.rating());
        let last_pack = rated().last().and_then(|id| id.split_inclusive('/').next());
        let distance = |puzzle: &&Puzzle| {
            let repeats = last_pack.is_some_and(|pack| puzzle.id.starts_with(pack));
            (
                tried.contains(puzzle.id.as_str()),
                puzzle.difficulty.abs_diff(rating) + 150 * u32::from(repeats),
            )
        };
        library::puzzles().filter(|puzzle| !self.has_solved(&puzzle.id)).min_by_key(distance)
    }

    pub fn next_lesson(&self) -> Option<&'static Puzzle> {
        library::lessons().find(|lesson| !self.has_solved(&lesson.id))
    }

    /// Over the games with those ids.
    pub fn manner(&self, ids: &[String]) -> Manner {
        let of = |id: &String| {
            self.entries.iter().filter(|entry| entry.id == *id).find_map(|entry| {
                match entry.activity {
                    Activity::Reviewed { manner, .. } => manner,
                    _ => None,
                }
            })
        };
        ids.iter().filter_map(of).fold(Manner::default(), Manner::plus)
    }

    /// How many of the games with those ids were reviewed, and up to two habits that came up in at
    /// least three of them: each with its count and its number of games, the commonest first.
    pub fn habits(&self, ids: &[String]) -> (usize, Vec<(Habit, usize, usize)>) {
        // Two devices may each have reviewed a game.
        let reviews: BTreeMap<&String, &Vec<Habit>> = self
            .entries
            .iter()
            .filter_map(|entry| match &entry.activity {
                Activity::Reviewed { habits, .. } if ids.contains(&entry.id) => {
                    Some((&entry.id, habits))
                }
                _ => None,
            })
            .collect();
        let (mut counts, mut games) = (BTreeMap::<Habit, (usize, usize)>::new(), 0);
        for habits in reviews.into_values() {
            games += 1;
            for (index, habit) in habits.iter().enumerate() {
                let (times, in_games) = counts.entry(*habit).or_default();
                (*times, *in_games) =
                    (*times + 1, *in_games + usize::from(!habits[..index].contains(habit)));
            }
        }
        let mut habits: Vec<_> = counts
            .into_iter()
            .map(|(habit, (times, games))| (habit, times, games))
            .filter(|own| own.2 >= 3)
            .collect();
        habits.sort_by_key(|&(_, times, _)| std::cmp::Reverse(times));
        habits.truncate(2);
        (games, habits)
    }
}
