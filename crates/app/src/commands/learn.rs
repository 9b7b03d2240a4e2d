//! Changes to the player's own puzzles, and to the editor's drawing.

use fourfall_modes::Puzzle;
use fourfall_store::WriteState;
use fourfall_store::drawing::{self};
use fourfall_store::packs::{self, Added, Edit};
use fourfall_words::msg;

use super::{SentPuzzle, Services};
use crate::screen::LearnCommand;

impl LearnCommand {
    /// Kept out of its caller, so that the page can load it late.
    #[inline(never)]
    pub fn carry_out(self, cx: &mut Services) {
        match self {
            Self::KeepDrawing(drawing) => drawing::keep(&cx.store, &drawing),
            Self::SavePuzzle(puzzle) => save(*puzzle, cx),
            Self::ChangePuzzle { pack, id, edit } => {
                match packs::editing(&cx.store, &pack, &id, &edit) {
                    Ok(batch) => {
                        let files = cx.store.change_together(batch);
                        let news = match edit {
                            Edit::Remove => msg!("pack-deleted"),
                            Edit::Retitle(_) => msg!("pack-renamed"),
                        };
                        cx.say_once_kept(files, news.into());
                    }
                    Err(error) => cx.say(error),
                }
            }
        }
    }
}

impl Services {
    /// Looks for each puzzle in its pack, once that has been written.
    pub(super) fn check_sent_puzzles(&mut self) {
        let is_written =
            |sent: &mut SentPuzzle| self.store.write_state(&sent.file) == WriteState::Kept;
        let written: Vec<SentPuzzle> = self.sent_puzzles.extract_if(.., is_written).collect();
        for sent in written {
            save(sent.puzzle, self);
        }
    }
}

fn save(puzzle: Puzzle, cx: &mut Services) {
    match packs::add(&cx.store, &puzzle) {
        Ok(Added::Found(file, pack)) if cx.store.write_state(&file) == WriteState::Kept => {
            let saved = msg!("editor-saved", pack = pack);
            cx.say_once_kept(vec![file], saved.into());
        }
        Ok(Added::Found(file, _) | Added::Sent(file)) => {
            cx.sent_puzzles.push(SentPuzzle { puzzle, file });
        }
        Err(error) => cx.say(error),
    }
}
