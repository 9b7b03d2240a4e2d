//! The rows of the editor's list, and what each does.

use fourfall_bot::solver::MOST_ROWS;
use fourfall_engine::rules::Count;
use fourfall_learn::{Attempt, Deed};
use fourfall_modes::{EMPTY, GARBAGE, Guide, Mode, Puzzle, StartPosition, fumen};
use fourfall_view::{Intent, Item};

use super::draft::Draft;
use super::enquiry::Enquiry;
use super::{Editor, Errand, Typed};
use crate::host::Request;
use crate::present::Message;
use crate::present::format::shortened;
use crate::screen::context::Context;
use crate::screen::cursor::cycled;
use crate::screen::route::{Nav, Route};
use crate::screen::task::{Origin, Task};

const BRUSHES: [char; 9] = [GARBAGE, 'I', 'O', 'T', 'L', 'J', 'S', 'Z', EMPTY];
const GOALS: [(Count, &str); 9] = [
    (Count::Perfects, "perfect clear"),
    (Count::SpinDoubles, "T-spin double"),
    (Count::SpinTriples, "T-spin triple"),
    (Count::SpinSingles, "T-spin single"),
    (Count::Quads, "quad"),
    (Count::Lines, "rows"),
    (Count::Garbage, "grey rows"),
    (Count::Attack, "attack"),
    (Count::Combo, "combo"),
];

/// Each could show the way through the puzzle that is being copied.
const HELPFUL: [Tool; 7] =
    [Tool::Solve, Tool::Chance, Tool::Play, Tool::Try, Tool::Save, Tool::Link, Tool::Fumen];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Pieces,
    Hold,
    Goal,
    Amount,
    Solve,
    Chance,
    RowsToClear,
    Play,
    Try,
    Page,
    Mirror,
    Undo,
    Clear,
    Rows,
    Open,
    Save,
    Link,
    Fumen,
}

impl Editor {
    pub(super) fn tools(&self, cx: &Context) -> Vec<Tool> {
        use Tool::*;
        let all = [
            Brush,
            Pieces,
            Hold,
            Goal,
            Amount,
            Solve,
            Chance,
            RowsToClear,
            Play,
            Try,
            Mirror,
            Undo,
            Clear,
            Rows,
            Open,
            Page,
            Save,
            Link,
            Fumen,
        ];
        let is_offered = |tool: &Tool| match tool {
            Amount => self.draft.base.mode.rules.goal.targets().count() == 1,
            RowsToClear => self.has_rows_to_clear || self.draft.rows_to_clear.is_some(),
            Page => self.pages.len() > 1,
            Link => cx.host.can.share_links,
            _ => true,
        };
        all.into_iter().filter(is_offered).collect()
    }

    /// `None` if the goal is none of those that the list offers.
    pub(super) fn goal_name(&self) -> Option<&'static str> {
        let listed = GOALS.iter().find(|own| own.0 == self.draft.goal().0);
        listed.filter(|_| !self.draft.has_further_goal()).map(|own| own.1)
    }

    pub(super) fn item(&self, tool: Tool) -> Item {
        let draft = &self.draft;
        match tool {
            Tool::Brush if self.brush == GARBAGE => Item::choice("Paint", "grey"),
            Tool::Brush if self.brush == EMPTY => Item::choice("Paint", "rub out"),
            Tool::Brush => Item::choice("Paint", self.brush),
            Tool::Pieces if draft.pieces.is_empty() => Item::new("Pieces", "none"),
            Tool::Pieces => Item::new("Pieces", shortened(&draft.pieces, 14)),
            Tool::Hold if !draft.has_hold() => Item::choice("Hold", "off"),
            Tool::Hold => Item::choice("Hold", draft.hold.map_or("none".into(), String::from)),
            Tool::Goal => Item::choice("Goal", self.goal_name().unwrap_or("as below")),
            Tool::Amount => Item::choice("How many", draft.goal().1.to_string()),
            Tool::RowsToClear => Item::choice(
                "Rows to clear",
                draft.rows_to_clear.map_or("any".into(), |rows| rows.to_string()),
            ),
            Tool::Solve if matches!(self.enquiry, Enquiry::Solved(_)) => {
                Item::new("Watch the solution", "")
            }
            Tool::Solve => Item::new("Solve", ""),
            Tool::Chance => Item::new("Perfect-clear chance", ""),
            Tool::Play => Item::new("Play from here", ""),
            Tool::Try => Item::new("Try it as a puzzle", ""),
            Tool::Page => {
                Item::choice("Page", format!("{} of {}", self.page + 1, self.pages.len()))
            }
            Tool::Mirror => Item::new("Mirror", ""),
            Tool::Undo => Item::new("Undo", ""),
            Tool::Clear => Item::new("Clear the well", ""),
            Tool::Rows => Item::choice("Rows in view", self.rows.to_string()),
            Tool::Open => Item::new("Open a fumen", ""),
            Tool::Save => Item::new("Save as a puzzle", ""),
            Tool::Link => Item::new("Copy a link", ""),
            Tool::Fumen => Item::new("Copy a fumen", ""),
        }
    }

    /// `intent` is Confirm, Left or Right.
    pub(super) fn apply(&mut self, tool: Tool, intent: Intent, cx: &mut Context) -> Nav {
        let (forward, draft) = (intent != Intent::Left, self.draft.clone());
        if HELPFUL.contains(&tool) && intent == Intent::Confirm {
            self.lose_original(cx);
        }
        match tool {
            Tool::Brush => self.brush = cycled(&BRUSHES, self.brush, forward),
            Tool::Hold => {
                let mut choices = vec![(true, None)];
                choices.extend(BRUSHES[1..8].iter().map(|&letter| (true, Some(letter))));
                choices.push((false, None));
                let (is_on, held) = cycled(&choices, (draft.has_hold(), draft.hold), forward);
                self.change(draft.with_hold(is_on, held));
            }
            Tool::Goal => {
                let count = cycled(&GOALS.map(|own| own.0), draft.goal().0, forward);
                self.change(draft.with_goal(count));
            }
            Tool::Amount => {
                let (count, target) = draft.goal();
                let choices = Vec::from_iter(1..=20);
                self.change(draft.with_target(count, cycled(&choices, target, forward)));
            }
            Tool::RowsToClear => {
                let choices: Vec<_> = [None].into_iter().chain((1..=MOST_ROWS).map(Some)).collect();
                let rows_to_clear = cycled(&choices, draft.rows_to_clear, forward);
                self.has_rows_to_clear = true;
                self.change(Draft { rows_to_clear, ..draft });
            }
            Tool::Rows => {
                self.rows = cycled(&Self::HEIGHTS, self.rows, forward);
                self.spot.1 = self.spot.1.min(self.rows - 1);
            }
            Tool::Page => {
                let page = cycled(&Vec::from_iter(0..self.pages.len()), self.page, forward);
                if let Err(why) = self.turn_to(page) {
                    cx.say(why);
                }
            }
            _ if intent != Intent::Confirm => {}
            Tool::Pieces => self.typed = Some((Typed::Pieces, draft.pieces)),
            Tool::Open => self.typed = Some((Typed::Fumen, String::new())),
            Tool::Solve => match &self.enquiry {
                Enquiry::Solved(puzzle) => {
                    let task = Task::new(
                        Puzzle { guide: Guide::Piece, ..(**puzzle).clone() },
                        Origin::Alone,
                    );
                    return Nav::Push(Route::exercise(Task { is_shown: true, ..task }));
                }
                _ => self.enquiry = Enquiry::solve(&draft),
            },
            Tool::Chance => self.enquiry = Enquiry::chance(&draft),
            Tool::Play => {
                let practice =
                    cx.catalog.modes().find(|mode| mode.practice.undo).cloned().unwrap_or_default();
                match (Mode { position: draft.dealt(cx.random()), ..practice }).changed(&[]) {
                    Ok(mode) => return Nav::Push(Route::begin(mode, None)),
                    Err(error) => cx.say(error),
                }
            }
            Tool::Try => match draft.puzzle() {
                Ok(mut puzzle) => {
                    if puzzle.solution.is_empty() {
                        puzzle.guide = Guide::Off;
                    }
                    return Nav::Push(Route::exercise(Task::new(puzzle, Origin::Alone)));
                }
                Err(why) => cx.say(Message::Trouble(why)),
            },
            Tool::Mirror => self.change(draft.mirrored()),
            Tool::Undo => self.undo(),
            Tool::Clear => self.change(
                draft.with_position(&StartPosition { board: Vec::new(), ..draft.position() }),
            ),
            Tool::Save | Tool::Link => {
                if !matches!(self.enquiry, Enquiry::Solved(_)) {
                    self.enquiry = Enquiry::solve(&draft);
                }
                self.errand = Some(if tool == Tool::Save { Errand::Save } else { Errand::Link });
            }
            Tool::Fumen => {
                let queue = if let Ok((queue, 1)) = draft.queue(0) { queue } else { String::new() };
                match fumen::write(&StartPosition { queue, ..draft.position() }, fumen::WIDTH) {
                    Ok(code) => {
                        cx.requests.push(Request::Copy(code.clone()));
                        return Nav::Push(Route::Fumen(code));
                    }
                    Err(cause) => cx.say(Message::NoFumen(cause)),
                }
            }
        }
        Nav::Stay
    }

    /// Working on a copy would be a way to solve a rated puzzle at no risk.
    fn lose_original(&mut self, cx: &mut Context) {
        if let Some((id, difficulty)) = self.rated.take() {
            cx.note(&id, Deed::Tried(Attempt { difficulty, ..Attempt::default() }));
        }
    }
}
