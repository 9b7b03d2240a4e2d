//! The coach's findings as puzzles, and the queue of those that are kept to try again.

use fourfall_bot::coach::Lesson;
use fourfall_engine::Cell;
use fourfall_learn::{Activity, Habit, Manner, Mistake, mistake};
use fourfall_modes::{Mode, Puzzle};
use fourfall_play::{Replay, Review};

use super::{Origin, Task};
use crate::present::coach;
use crate::screen::{Command, Data};

/// How many of a game's mistakes are kept to retry.
const KEPT: usize = 3;
/// Stored mistakes are ranked by their cost, in which a row counts so much.
const COST_OF_A_ROW: f32 = 300.0;
/// What the ids of their puzzles start with.
const PACK: &str = "mistakes";

impl Task {
    /// What the coach found, to be tried from its review.
    pub(crate) fn of_lesson(mode: &Mode, lesson: &Lesson) -> Option<Self> {
        let mut puzzle = mistake::puzzle(mode, lesson)?;
        puzzle.id = format!("{PACK}/m{:08x}", crc32fast::hash(puzzle.to_text().as_bytes()));
        puzzle.title = coach::headline(lesson);
        puzzle.words = coach::reason(lesson);
        let played = lesson.turn.played.piece.cells().collect();
        Some(Self { played, ..Self::new(puzzle, Origin::Review) })
    }

    pub(crate) fn of_mistake(mistake: &Mistake) -> Option<Self> {
        let puzzle = Puzzle::read(PACK, &mistake.puzzle).ok()?;
        let played = mistake.played.iter().map(|&(col, row)| Cell { col, row }).collect();
        Some(Self { played, ..Self::new(puzzle, Origin::Mistakes) })
    }

    /// The player's kept mistakes that are still unsolved, with their ids, costliest first.
    pub(crate) fn mistakes(data: &Data) -> impl Iterator<Item = (&str, Mistake)> {
        let is_own = |name: &String| name.eq_ignore_ascii_case(&data.settings.tetrio_name);
        let all = data.progress.mistakes().into_iter();
        all.filter(move |(_, mistake)| mistake.name.as_ref().is_none_or(is_own))
    }

    /// The one after the mistake with that id, or else the costliest other.
    pub(crate) fn mistake(after: &str, data: &Data) -> Option<Self> {
        let later = Self::mistakes(data).skip_while(|&(id, _)| id != after);
        let mut others = later.chain(Self::mistakes(data)).filter(|&(id, _)| id != after);
        others.find_map(|(_, mistake)| Self::of_mistake(&mistake))
    }
}

/// What tells a game from any other in the player's progress.
pub fn game_id(replay: &Replay) -> String {
    let name = copied_name(&replay.header.mode).map(|name| format!("-{name}"));
    format!("game/{}-{}{}", replay.header.seed, replay.end.ms(), name.unwrap_or_default())
}

/// The player may later say that this is not their name, and then what the coach found is not theirs.
fn copied_name(mode: &Mode) -> Option<String> {
    let own = mode.online.iter().find(|seat| seat.is_here && mode.is_copied());
    own.map(|seat| seat.name.clone())
}

/// Notes the habits of a finished review and keeps its worst mistakes, if one person played it.
pub fn keep_review(review: &Review, data: &Data) -> Command {
    let (id, mode) = (game_id(&review.replay), &review.replay.header.mode);
    if mode.people() != 1 || data.progress.has(&id) {
        return Command::None;
    }
    let (mut lessons, name, mode) = (review.lessons(None), copied_name(mode), &mode.offline());
    lessons.sort_by(|one, other| other.weight().total_cmp(&one.weight()));
    let habits = lessons.iter().copied().filter_map(Habit::of).collect();
    let (pieces, manner) =
        (review.placements(None).count() as u32, Some(Manner::of(review.placements(None))));
    let reviewed = Command::Note(id, Activity::Reviewed { pieces, habits, manner });
    let tasks =
        lessons.into_iter().filter_map(|lesson| Some((Task::of_lesson(mode, lesson)?, lesson)));
    let new = tasks.take(KEPT).filter(|(task, _)| !data.progress.has(&task.puzzle.id));
    let notes = new.map(|(Task { puzzle, played, .. }, lesson)| {
        let played = played.iter().map(|cell| (cell.col, cell.row)).collect();
        let mistake = Mistake {
            puzzle: puzzle.to_text(),
            cost: (COST_OF_A_ROW * lesson.weight()) as i32,
            played,
            name: name.clone(),
        };
        Command::Note(puzzle.id, Activity::Mistake(mistake))
    });
    notes.fold(reviewed, Command::and)
}
