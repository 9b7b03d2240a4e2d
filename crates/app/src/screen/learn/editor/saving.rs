//! Saves and shares what the solver has proved.

use fourfall_modes::Puzzle;

use super::draft::{Draft, UNTITLED};
use super::enquiry::Enquiry;
use super::{Editor, Errand, Saving};
use crate::host::Request;
use crate::present::{Message, puzzle_goal};
use crate::screen::context::Context;
use crate::screen::task::Task;
use fourfall_store::Fate;
use fourfall_store::packs::{self, Added};

impl Editor {
    pub(super) fn run_errand(&mut self, cx: &mut Context) {
        let is_ready = !self.enquiry.is_thinking();
        match (self.errand.take_if(|_| is_ready), &self.enquiry) {
            (Some(Errand::Link), Enquiry::Solved(puzzle)) => {
                match Puzzle::read("shared", &puzzle.to_text()) {
                    Ok(_) => {
                        cx.requests.push(Request::CopyLink(Task::link(puzzle)));
                        self.kept = Some(self.draft.clone());
                    }
                    Err(error) => cx.say(error),
                }
            }
            (Some(Errand::Save), Enquiry::Solved(puzzle)) => {
                let id = format!("p{:08x}", crc32fast::hash(puzzle.to_text().as_bytes()));
                let mut puzzle = Puzzle { id, ..(**puzzle).clone() };
                if puzzle.title == UNTITLED {
                    puzzle.title = puzzle_goal::words(&puzzle);
                }
                self.save(puzzle, self.draft.clone(), cx);
            }
            _ => {}
        }
    }

    /// Looks for each puzzle in its pack, once that has been written.
    pub(super) fn check_saving(&mut self, cx: &mut Context) {
        let is_written = |saving: &mut Saving| cx.store.fate(&saving.file) == Fate::Kept;
        let written: Vec<Saving> = self.saving.extract_if(.., is_written).collect();
        for Saving { puzzle, draft, .. } in written {
            self.save(puzzle, draft, cx);
        }
    }

    fn save(&mut self, puzzle: Puzzle, draft: Draft, cx: &mut Context) {
        match packs::add(&cx.store, &puzzle) {
            Ok(Added::Found(file, title)) if cx.store.fate(&file) == Fate::Kept => {
                cx.say_once_kept(vec![file], Message::PuzzleSaved(title));
                self.kept = Some(draft);
            }
            Ok(Added::Found(file, _) | Added::Sent(file)) => {
                self.saving.push(Saving { puzzle, draft, file });
            }
            Err(error) => cx.say(error),
        }
    }
}
