//! A task as plain data, to be opened again after a reload or a restart.

use fourfall_engine::Cell;
use fourfall_learn::{Drill, library};
use fourfall_modes::Puzzle;
use serde::{Deserialize, Serialize};

use super::{Origin, Task};
use crate::screen::Data;

#[derive(Serialize, Deserialize)]
pub struct SavedTask {
    id: String,
    /// The whole puzzle, since a drill's round or a shared position is in no pack.
    text: String,
    origin: SavedOrigin,
    played: Vec<(i32, i32)>,
}

#[derive(Serialize, Deserialize)]
enum SavedOrigin {
    Pack,
    Rated,
    Daily,
    Drill(String),
    Mistakes,
    Review,
    Alone,
}

impl Task {
    pub(crate) fn saved(&self) -> SavedTask {
        let origin = match self.origin {
            Origin::Pack(..) => SavedOrigin::Pack,
            Origin::Rated => SavedOrigin::Rated,
            Origin::Daily => SavedOrigin::Daily,
            Origin::Drill(drill) => SavedOrigin::Drill(drill.id().into()),
            Origin::Mistakes => SavedOrigin::Mistakes,
            Origin::Review => SavedOrigin::Review,
            Origin::Alone => SavedOrigin::Alone,
        };
        SavedTask {
            id: self.puzzle.id.clone(),
            text: Puzzle { id: String::new(), ..self.puzzle.clone() }.to_text(),
            origin,
            played: self.played.iter().map(|cell| (cell.col, cell.row)).collect(),
        }
    }
}

impl SavedTask {
    /// A puzzle whose pack has gone opens alone, and yesterday's daily puzzle as a rated one.
    pub(crate) fn open(self, data: &Data) -> Option<Task> {
        let origin = match &self.origin {
            SavedOrigin::Pack => match Task::with_id(&self.id, data) {
                Some(task) => return Some(task),
                None => Origin::Alone,
            },
            SavedOrigin::Daily if library::daily(data.date()).id == self.id => Origin::Daily,
            SavedOrigin::Daily | SavedOrigin::Rated => Origin::Rated,
            SavedOrigin::Drill(id) => {
                Origin::Drill(Drill::ALL.into_iter().find(|drill| drill.id() == id)?)
            }
            SavedOrigin::Mistakes => Origin::Mistakes,
            SavedOrigin::Review => Origin::Review,
            SavedOrigin::Alone => Origin::Alone,
        };
        let puzzle = Puzzle { id: self.id, ..Puzzle::read("saved", &self.text).ok()? };
        let played = self.played.into_iter().map(|(col, row)| Cell { col, row }).collect();
        Some(Task { played, ..Task::new(puzzle, origin) })
    }
}
