//! Takes in what is typed or pasted: a fumen, a queue or pattern, a field file, or a name.

use fourfall_bot::solver::Pattern;
use fourfall_learn::problem::Problem;
use fourfall_modes::StartPosition;
use fourfall_modes::fumen::{self, pages};
use fourfall_words::msg;

use super::Editor;
use super::draft::{Draft, bad_pieces, sentence};
use crate::screen::Command;
use crate::screen::learn::rename::puzzle_title;

impl Editor {
    /// The reason for a refusal stands under the field, in place of any earlier answer.
    pub(super) fn answer_field(&mut self, text: &str, wants_fumen: bool) -> Command {
        let Err(why) = self.read(text, wants_fumen) else { return Command::None };
        self.set_draft(self.draft.clone());
        Command::Unsay.and(Command::Refuse(why))
    }

    /// With `wants_fumen`, text that is no field file is taken for a fumen.
    pub(super) fn read(&mut self, text: &str, wants_fumen: bool) -> Result<(), String> {
        // A field file keeps the fumens that are not in use as comments.
        let is_in_use = |line: &&str| !line.trim_start().starts_with('#');
        let used = text.lines().filter(is_in_use).collect::<Vec<_>>().join("\n");
        let (pattern, field) = (Pattern::read(text), msg!("editor-the-field"));
        if fumen::is_in(&used) || wants_fumen && !used.contains('_') {
            let file_rows =
                Problem::rows_of_file(&field, text).map_err(|error| error.to_string())?;
            self.pages = pages::all(&used).map_err(sentence)?;
            self.file_rows = file_rows;
            self.turn_to(0);
        } else if pattern.is_err() && used.contains('_') {
            let problem = Problem::of_file(&field, text, 1).map_err(|error| error.to_string())?;
            let board = problem.board.clone();
            self.pages.clear();
            self.open(&StartPosition { board, ..StartPosition::default() }, &problem);
        } else {
            let draft = Draft { pieces: Pattern::one_line(text), ..self.draft.clone() };
            if !text.trim().is_empty() && draft.queue(0).is_err() {
                pattern.map_err(bad_pieces)?;
            }
            self.change(draft);
        }
        Ok(())
    }

    /// A page whose comment cannot be used still opens, and the answer says why.
    pub(super) fn turn_to(&mut self, page: usize) {
        self.page = page;
        let problem = Problem::of_page(&self.pages[page]);
        let mut usable = problem.clone().unwrap_or_default();
        usable.rows = self.file_rows.or(usable.rows);
        self.open(&self.pages[page].position.clone(), &usable);
        if let Err(cause) = problem {
            self.answer = super::Answer::Refused(sentence(cause));
        }
    }

    fn open(&mut self, position: &StartPosition, problem: &Problem) {
        self.has_rows_to_clear = problem.rows.is_some();
        self.change(self.draft.with_problem(position, problem));
    }

    pub(super) fn rename(&mut self, typed: &str) -> Command {
        puzzle_title(typed).map_or_else(Command::Refuse, |name| {
            self.change(Draft { name, ..self.draft.clone() });
            Command::None
        })
    }
}
