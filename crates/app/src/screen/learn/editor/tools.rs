//! What each of the editor's settings and buttons does.

use fourfall_bot::solver::MOST_ROWS;
use fourfall_engine::rules::Count;
use fourfall_learn::{Activity, Attempt};
use fourfall_modes::{Guide, Mode, Puzzle, StartPosition, fumen};
use fourfall_view::Step;

use super::answer::Answer;
use super::draft::{Draft, sentence};
use super::{BRUSHES, Editor, HEIGHTS, Setting, Tool};
use crate::host::Request;
use crate::screen::second_press::DOUBLE_TAP;
use crate::screen::task::{Origin, Task};
use crate::screen::{Command, Data, LearnCommand, Route};

pub const GOALS: [Count; 9] = [
    Count::Perfects,
    Count::SpinDoubles,
    Count::SpinTriples,
    Count::SpinSingles,
    Count::Quads,
    Count::Lines,
    Count::Garbage,
    Count::Attack,
    Count::Combo,
];

impl Editor {
    pub(super) fn step(&mut self, setting: Setting, step: Step) {
        let draft = self.draft.clone();
        let (count, target) = draft.goal();
        match setting {
            Setting::Hold => {
                let mut choices = vec![(true, None)];
                choices.extend(BRUSHES[..7].iter().map(|&letter| (true, Some(letter))));
                choices.push((false, None));
                let (is_on, held) = step.through(&choices, (draft.has_hold(), draft.hold));
                self.change(draft.with_hold(is_on, held));
            }
            Setting::Goal => self.change(draft.with_goal(step.through(&GOALS, count))),
            Setting::Amount => {
                self.change(draft.with_target(count, step.through(&Vec::from_iter(1..=20), target)))
            }
            Setting::RowsToClear => {
                let choices: Vec<_> = [None].into_iter().chain((1..=MOST_ROWS).map(Some)).collect();
                let rows_to_clear = step.through(&choices, draft.rows_to_clear);
                self.has_rows_to_clear = true;
                self.change(Draft { rows_to_clear, ..draft });
            }
            Setting::Rows => {
                self.rows = step.through(&HEIGHTS, self.rows);
                self.cursor.1 = self.cursor.1.min(self.rows - 1);
            }
            Setting::Page => self.turn_to(step.among(self.page, self.pages.len())),
        }
    }

    pub(super) fn apply(&mut self, tool: Tool, data: &Data) -> Command {
        let could_help = !matches!(tool, Tool::Undo | Tool::Mirror | Tool::Clear);
        let loss = if could_help { self.lose_original() } else { Command::None };
        let command = self.try_tool(tool, data).unwrap_or_else(|why| {
            self.answer = Answer::Refused(why);
            Command::None
        });
        Command::Unsay.and(loss).and(command)
    }

    fn try_tool(&mut self, tool: Tool, data: &Data) -> Result<Command, String> {
        let draft = self.draft.clone();
        match (tool, &self.answer) {
            (Tool::Undo, _) => self.undo(),
            (Tool::Mirror, _) => self.change(draft.mirrored()),
            (Tool::Clear, _) => self.change(
                draft.with_position(&StartPosition { board: Vec::new(), ..draft.position() }),
            ),
            (Tool::Solve, Answer::Solved(_)) if data.now < self.watches_from => {}
            (Tool::Solve, Answer::Solved(puzzle)) => {
                let task =
                    Task::new(Puzzle { guide: Guide::Piece, ..(**puzzle).clone() }, Origin::Alone);
                return Ok(Command::Open(Route::exercise(Task { is_shown: true, ..task })));
            }
            (Tool::Solve, _) => {
                self.answer = Answer::solve(&draft)?;
                self.watches_from = data.now + DOUBLE_TAP;
            }
            (Tool::Chance, _) => self.answer = Answer::chance(&draft)?,
            (Tool::Save | Tool::CopyLink, answer) => {
                if !matches!(answer, Answer::Solved(_)) {
                    self.answer = Answer::solve(&draft)?;
                }
                self.once_solved = Some(tool);
            }
            (Tool::Play, _) => {
                let practice = data
                    .catalog
                    .modes()
                    .find(|mode| mode.practice.undo)
                    .cloned()
                    .unwrap_or_default();
                let mode = Mode { position: draft.dealt(data.random()), ..practice }.changed(&[]);
                return Ok(Command::Open(Route::begin(
                    mode.map_err(|error| sentence(error.cause))?,
                    None,
                )));
            }
            (Tool::Try, _) => {
                let mut puzzle = draft.puzzle()?;
                if puzzle.solution.is_empty() {
                    puzzle.guide = Guide::Off;
                }
                return Ok(Command::Open(Route::exercise(Task::new(puzzle, Origin::Alone))));
            }
            (Tool::CopyFumen, _) => {
                let queue = if let Ok((queue, 1)) = draft.queue(0) { queue } else { String::new() };
                let code = fumen::write(&StartPosition { queue, ..draft.position() }, fumen::WIDTH)
                    .map_err(sentence)?;
                return Ok(Command::Host(Request::Copy(code.clone()))
                    .and(Command::Open(Route::Fumen(code))));
            }
        }
        Ok(Command::None)
    }

    /// Saves or shares the puzzle, if that was asked for and the solver has now proved it.
    pub(super) fn use_solution(&mut self) -> Command {
        let is_ready = !self.answer.is_thinking();
        match (self.once_solved.take_if(|_| is_ready), &self.answer) {
            (Some(Tool::Save), Answer::Solved(puzzle)) => {
                let id = format!("p{:08x}", crc32fast::hash(puzzle.to_text().as_bytes()));
                LearnCommand::SavePuzzle(Puzzle { id, ..(**puzzle).clone() }.into()).into()
            }
            (Some(_), Answer::Solved(puzzle)) => match Puzzle::read("shared", &puzzle.to_text()) {
                Ok(_) => Command::Host(Request::CopyLink(Task::link(puzzle))),
                Err(error) => Command::say(error),
            },
            _ => Command::None,
        }
    }

    /// Working on a copy would be a way to solve a rated puzzle at no risk.
    fn lose_original(&mut self) -> Command {
        let Some((id, difficulty)) = self.rated.take() else { return Command::None };
        Command::Note(id, Activity::Tried(Attempt { difficulty, ..Attempt::default() }))
            .and(self.keep())
    }
}
