//! The editor: a well to paint, and all that can be done with it. Its drawing is stored at every
//! change, so it can be left at any time.

mod answer;
mod draft;
mod opening;
mod show;
mod stored;
mod tools;

use answer::Answer;
pub use answer::Search;
pub use draft::Draft;
use fourfall_input::HostTime;
use fourfall_modes::fumen::{self, pages};
use fourfall_modes::{EMPTY, GARBAGE, Puzzle};
use fourfall_ui::Node;
use fourfall_view::Step;
use fourfall_words::msg;

use crate::screen::interface::THINK_STEPS;
use crate::screen::task::{Origin, Task};
use crate::screen::{Command, Data, LearnCommand, Route, Screen, ScreenEvent};

const MOST_UNDOS: usize = 500;
const HEIGHTS: [usize; 3] = [8, 12, draft::ROWS];
const BRUSHES: [char; 9] = ['I', 'O', 'T', 'L', 'J', 'S', 'Z', GARBAGE, EMPTY];

pub struct Editor {
    draft: Draft,
    past: Vec<Draft>,
    /// It is a copy that has not been changed, or blank.
    is_untouched: bool,
    /// The id and difficulty of the rated puzzle that this is a copy of, while that can be won.
    rated: Option<(String, u32)>,
    /// A copy that waits for the player's leave to replace their drawing.
    offered: Option<Box<Puzzle>>,
    brush: char,
    /// What the stroke under way paints.
    ink: char,
    rows: usize,
    /// The column and row where keys paint.
    cursor: (usize, usize),
    /// A pointer painted last, so the cursor is not shown.
    is_pointed: bool,
    /// Of the fumen that was last opened.
    pages: Vec<pages::Page>,
    page: usize,
    /// The rows to clear that its field file gave, which hold for every page.
    file_rows: Option<usize>,
    /// What was last opened named the rows to clear, so there is a control for them.
    has_rows_to_clear: bool,
    answer: Answer,
    /// What is to be done once the solver has proved the puzzle.
    once_solved: Option<Tool>,
    /// Solve's button may have become Watch, but until then a press on it is the second half of a double one.
    watches_from: HostTime,
}

#[derive(Clone, Hash)]
pub enum Action {
    /// A column, a row, and whether a stroke begins there.
    Paint(u8, u8, bool),
    /// By that many columns and rows.
    MoveCursor(isize, isize),
    PaintAtCursor,
    FocusWell,
    FocusTools,
    Brush(char),
    NextBrush,
    Pieces(String),
    Fumen(String),
    Name(String),
    Change(Setting, Step),
    Use(Tool),
    /// Whether the copy that is offered is to replace the drawing.
    Replace(bool),
}

#[derive(Clone, Copy, Hash)]
pub enum Setting {
    Hold,
    Goal,
    Amount,
    RowsToClear,
    Rows,
    Page,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tool {
    Undo,
    Mirror,
    Clear,
    Solve,
    Chance,
    Play,
    Try,
    Save,
    CopyLink,
    CopyFumen,
}

impl Editor {
    /// Opens a copy in the editor. If `is_rated`, help from the editor loses the original.
    pub fn open_copy(puzzle: &Puzzle, is_rated: bool) -> Command {
        if !Self::can_open(puzzle) {
            return Command::say(msg!("editor-cannot-open"));
        }
        let difficulty = if is_rated { puzzle.difficulty } else { 0 };
        Command::Open(Self::copy_route(Puzzle { difficulty, ..puzzle.clone() }))
    }

    fn copy_route(puzzle: Puzzle) -> Route {
        Route::EditCopy(Task::new(puzzle, Origin::Alone).saved().into())
    }

    /// Asks the solver again what it had been asked before a reload.
    pub fn asking(mut self, search: Option<Search>) -> Self {
        let answer = search.map(|search| match search {
            Search::Solution => Answer::solve(&self.draft),
            Search::Chance => Answer::chance(&self.draft),
        });
        // Another tab may have left a rated copy here since.
        if let (Some(Ok(answer)), None) = (answer, &self.rated) {
            self.answer = answer;
        }
        self
    }

    pub fn can_open(puzzle: &Puzzle) -> bool {
        let well = &puzzle.mode.rules.well;
        well.width == 10 && well.height >= 20
    }

    /// With the drawing that was kept, and any copy that is to take its place.
    pub fn new(copy: Option<Box<Puzzle>>, data: &Data) -> Self {
        let kept = data.drawing();
        let rated = kept.as_ref().and_then(|kept| kept.rated.clone());
        let mut editor = Self {
            draft: kept.as_ref().map_or_else(Draft::blank, Draft::restore),
            past: Vec::new(),
            is_untouched: kept.is_none_or(|kept| kept.is_untouched),
            rated: rated.filter(|(id, _)| data.progress.attempt_count(id) == 0),
            offered: copy,
            brush: GARBAGE,
            ink: GARBAGE,
            rows: HEIGHTS[1],
            cursor: (0, 0),
            is_pointed: false,
            pages: Vec::new(),
            page: 0,
            file_rows: None,
            has_rows_to_clear: false,
            answer: Answer::None,
            once_solved: None,
            watches_from: data.now,
        };
        editor.show_all();
        editor
    }

    fn take_copy(&mut self) -> Command {
        let Some(puzzle) = self.offered.take() else { return Command::None };
        self.rows = HEIGHTS[1];
        self.change(Draft::of(&puzzle));
        if self.is_untouched {
            self.past.clear();
        }
        self.show_all();
        self.is_untouched = self.past.is_empty();
        self.rated = (puzzle.difficulty > 0).then_some((puzzle.id, puzzle.difficulty));
        self.keep().and(Command::Focus(None))
    }

    fn keep(&self) -> Command {
        let drawing = self.draft.stored(self.rated.clone(), self.is_untouched);
        LearnCommand::KeepDrawing(drawing.into()).into()
    }

    /// Does `edit`, and stores the drawing if that changed it.
    fn keeping(&mut self, edit: impl FnOnce(&mut Self) -> Command) -> Command {
        let before = self.draft.clone();
        let command = edit(self);
        if self.draft == before {
            return command;
        }
        self.is_untouched = false;
        Command::Unsay.and(self.keep()).and(command)
    }

    fn show_all(&mut self) {
        if self.draft.height() > self.rows {
            self.rows = draft::ROWS;
        }
    }

    /// Any answer was about the old one.
    fn set_draft(&mut self, draft: Draft) {
        self.draft = draft;
        self.answer = Answer::None;
        self.once_solved = None;
    }

    fn remember(&mut self) {
        self.past.push(self.draft.clone());
        self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
    }

    fn change(&mut self, draft: Draft) {
        if draft != self.draft {
            self.remember();
            self.set_draft(draft);
            self.show_all();
        }
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.set_draft(earlier);
            self.show_all();
        }
    }

    /// A stroke that begins on its own colour rubs out. It is undone as one.
    fn paint(&mut self, (col, row): (usize, usize), begins: bool) {
        let mut draft = self.draft.clone();
        let Some(cell) = draft.cells.get_mut(row).and_then(|row| row.get_mut(col)) else { return };
        if begins {
            self.ink = if *cell == self.brush { EMPTY } else { self.brush };
            self.remember();
        }
        *cell = self.ink;
        self.cursor = (col, row);
        self.set_draft(draft);
    }

    fn act(&mut self, action: Action, data: &Data) -> Command {
        match action {
            Action::Paint(col, row, begins) => {
                self.is_pointed = true;
                self.paint((col.into(), row.into()), begins);
            }
            Action::MoveCursor(right, up) => {
                self.is_pointed = false;
                self.cursor.0 = self.cursor.0.saturating_add_signed(right).min(fumen::WIDTH - 1);
                self.cursor.1 = self.cursor.1.saturating_add_signed(up).min(self.rows - 1);
            }
            Action::PaintAtCursor => {
                self.is_pointed = false;
                self.paint(self.cursor, true);
            }
            Action::FocusWell => {
                self.is_pointed = false;
                return Command::Focus(Some(fourfall_ui::id_of(Action::Paint(0, 0, false))));
            }
            Action::FocusTools => {
                return Command::Focus(Some(fourfall_ui::id_of(Action::Use(Tool::Solve))));
            }
            Action::Brush(brush) => self.brush = brush,
            Action::NextBrush => self.brush = Step::Forward.through(&BRUSHES, self.brush),
            Action::Pieces(text) => return self.answer_field(&text, false),
            Action::Fumen(text) if text.trim().is_empty() => {}
            Action::Fumen(text) => return self.answer_field(&text, true),
            Action::Name(name) => return self.rename(&name),
            Action::Change(setting, step) => self.step(setting, step),
            Action::Use(tool) => return self.apply(tool, data),
            Action::Replace(_) => {}
        }
        Command::None
    }
}

impl Screen for Editor {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        match &self.offered {
            Some(copy) => self.question(copy, data),
            None => self.page(data),
        }
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        match action {
            Action::Replace(true) => self.take_copy(),
            Action::Replace(false) => Command::Back,
            action => self.keeping(|editor| editor.act(action, data)),
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Opened if self.is_untouched || self.draft.is_blank() => {
                self.is_untouched = true;
                self.take_copy()
            }
            ScreenEvent::Paste(text) if self.offered.is_none() => self.keeping(|editor| {
                editor.read(&text, false).map_or_else(Command::say, |()| Command::Unsay)
            }),
            ScreenEvent::Think => {
                self.answer.think(8 * THINK_STEPS);
                Command::None
            }
            ScreenEvent::Tick => self.use_solution(),
            // A copy may have been opened from the puzzle that was being tried.
            ScreenEvent::Returned if self.offered.is_none() && !data.is_drawing_refused() => {
                let ours = self.draft.stored(self.rated.clone(), self.is_untouched);
                if let Some(kept) = data.drawing().filter(|kept| *kept != ours) {
                    self.change(Draft::restore(&kept));
                    self.is_untouched = kept.is_untouched;
                    self.rated = kept.rated;
                }
                Command::None
            }
            _ => Command::None,
        }
    }

    fn is_thinking(&self) -> bool {
        self.answer.is_thinking() || self.once_solved.is_some()
    }

    fn place(&self, _: &Data) -> Option<Route> {
        Some(match &self.offered {
            Some(copy) => Self::copy_route((**copy).clone()),
            None => Route::Editor(self.answer.search()),
        })
    }
}
