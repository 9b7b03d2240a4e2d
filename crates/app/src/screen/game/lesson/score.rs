//! What lasts of a lesson through its retries, and through a reload.

use serde::{Deserialize, Serialize};

use crate::screen::Data;
use crate::screen::replay_text::ReplayText;
use crate::screen::task::SavedTask;

/// What lasts through retries.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Score {
    pub tries: u32,
    /// There has been no hint, undo or failure.
    pub is_clean: bool,
    pub stored: Stored,
    /// The player's rating before anything was stored.
    pub rating_before: u32,
    /// The next task opens once this one's result is stored.
    #[serde(skip)]
    pub is_leaving: bool,
}

impl Score {
    pub fn new(data: &Data) -> Self {
        Self {
            tries: 1,
            is_clean: true,
            stored: Stored::Nothing,
            rating_before: data.progress.rating(),
            is_leaving: false,
        }
    }
}

/// What the player's progress holds of this lesson.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stored {
    Nothing,
    /// A failure for now, in the entry with this date and number.
    Start(u64, u32),
    Failure,
    Success,
}

#[derive(Serialize, Deserialize)]
pub struct SavedLesson {
    pub task: SavedTask,
    /// `None` until the first.
    pub inputs: Option<ReplayText>,
    pub score: Score,
}
