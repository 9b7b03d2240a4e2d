//! The editor: a well to paint, and a list of all that can be done with it.

mod draft;
mod enquiry;
mod saving;
mod tools;

use fourfall_bot::solver::Pattern;
use fourfall_learn::problem::Problem;
use fourfall_learn::stacks;
use fourfall_modes::fumen::pages;
use fourfall_modes::{EMPTY, GARBAGE, Puzzle, StartPosition, fumen};
use fourfall_ui::View;
use fourfall_view::{Block, Device, Fill, Intent, Page, Row, Tile, Tone};

use crate::present::{Message, learn, puzzle_goal};
use crate::screen::Command;
use crate::screen::context::{Context, POLL};
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, THINK_STEPS, back_hint, choose_hint, page_view};
use crate::screen::route::{Nav, Route};
use crate::screen::second_press::SecondPress;
use draft::Draft;
use enquiry::Enquiry;
use fourfall_input::HostTime;
use fourfall_input::{Keymap, Listening, Typing};

const MOST_UNDOS: usize = 500;

pub struct Editor {
    draft: Draft,
    past: Vec<Draft>,
    /// What was last saved or copied.
    kept: Option<Draft>,
    brush: char,
    /// What the stroke under way paints.
    ink: char,
    rows: usize,
    /// Where keys paint, and whether they are in the well rather than the list.
    spot: (usize, usize),
    is_in_well: bool,
    cursor: Cursor,
    /// Of the fumen that was last opened.
    pages: Vec<pages::Page>,
    page: usize,
    /// The rows to clear that its field file gave, which hold for every page.
    file_rows: Option<usize>,
    typed: Option<(Typed, String)>,
    enquiry: Enquiry,
    /// What is to be done once the solver has proved the puzzle.
    errand: Option<Errand>,
    saving: Vec<Saving>,
    /// The id and difficulty of the rated puzzle that this is a copy of, while that can be won.
    rated: Option<(String, u32)>,
    /// What was last opened named the rows to clear, so the list has a row for them.
    has_rows_to_clear: bool,
    leaving: SecondPress,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Errand {
    Save,
    Link,
}

/// A puzzle that has not yet been seen in its pack.
struct Saving {
    puzzle: Puzzle,
    draft: Draft,
    /// The storage name of the pack that it was sent to.
    file: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Typed {
    Pieces,
    Fumen,
}

impl Editor {
    const HEIGHTS: [usize; 3] = [8, 12, draft::ROWS];

    /// Opens a copy in the editor. If `is_rated`, help from the editor loses the original.
    pub fn open_copy(puzzle: &Puzzle, is_rated: bool) -> Command {
        if !Self::can_open(puzzle) {
            return Command::say(Message::CannotEdit);
        }
        let difficulty = if is_rated { puzzle.difficulty } else { 0 };
        Command::Open(Route::Editor(Some(Puzzle { difficulty, ..puzzle.clone() }.into())))
    }

    pub fn can_open(puzzle: &Puzzle) -> bool {
        let well = &puzzle.mode.rules.well;
        well.width == 10 && well.height >= 20
    }

    pub fn new(puzzle: Option<&Puzzle>) -> Self {
        let mut editor = Self {
            draft: puzzle.map_or_else(Draft::blank, Draft::of),
            past: Vec::new(),
            kept: None,
            brush: GARBAGE,
            ink: GARBAGE,
            rows: Self::HEIGHTS[1],
            spot: (0, 0),
            is_in_well: false,
            cursor: Cursor(0),
            pages: Vec::new(),
            page: 0,
            file_rows: None,
            typed: None,
            enquiry: Enquiry::None,
            errand: None,
            saving: Vec::new(),
            rated: puzzle
                .filter(|own| own.difficulty > 0)
                .map(|own| (own.id.clone(), own.difficulty)),
            has_rows_to_clear: false,
            leaving: SecondPress::default(),
        };
        editor.show_all();
        editor
    }

    fn show_all(&mut self) {
        self.rows = if self.draft.height() > self.rows { draft::ROWS } else { self.rows };
    }

    fn change(&mut self, draft: Draft) {
        if draft != self.draft {
            self.past.push(std::mem::replace(&mut self.draft, draft));
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            (self.enquiry, self.errand) = (Enquiry::None, None);
            self.show_all();
        }
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            (self.draft, self.enquiry, self.errand) = (earlier, Enquiry::None, None);
            self.show_all();
        }
    }

    /// A stroke that begins on its own colour rubs out. It is undone as one.
    fn paint(&mut self, (col, row): (usize, usize), begins: bool) {
        let mut draft = self.draft.clone();
        let Some(cell) = draft.cells.get_mut(row).and_then(|row| row.get_mut(col)) else { return };
        if begins {
            self.ink = if *cell == self.brush { EMPTY } else { self.brush };
            self.past.push(self.draft.clone());
        }
        *cell = self.ink;
        (self.draft, self.spot, self.enquiry, self.errand) =
            (draft, (col, row), Enquiry::None, None);
    }

    /// A page whose comment cannot be used still opens, and the error says why.
    fn turn_to(&mut self, page: usize) -> Result<(), Message> {
        self.page = page;
        let problem = Problem::of_page(&self.pages[page]);
        let mut usable = problem.clone().unwrap_or_default();
        usable.rows = self.file_rows.or(usable.rows);
        self.open(&self.pages[page].position.clone(), &usable);
        problem.map(|_| ()).map_err(Message::NoFumen)
    }

    fn open(&mut self, position: &StartPosition, problem: &Problem) {
        self.has_rows_to_clear = problem.rows.is_some();
        self.change(self.draft.with_problem(position, problem));
    }

    fn accept(&mut self, text: &str, cx: &mut Context) {
        match self.read(text) {
            Ok(()) => (self.typed, cx.notice) = (None, None),
            Err(why) => cx.say(why),
        }
    }

    /// `text` is a fumen, a queue or pattern, or a field file.
    fn read(&mut self, text: &str) -> Result<(), Message> {
        let wants_fumen = self.typed.as_ref().is_some_and(|(what, _)| *what == Typed::Fumen);
        // A field file keeps the fumens that are not in use as comments.
        let is_in_use = |line: &&str| !line.trim_start().starts_with('#');
        let used = text.lines().filter(is_in_use).collect::<Vec<_>>().join("\n");
        let pattern = Pattern::read(text);
        if fumen::is_in(&used) || wants_fumen && !used.contains('_') {
            let file_rows = Problem::rows_of_file("the field", text)?;
            self.pages = pages::all(&used).map_err(Message::NoFumen)?;
            (self.file_rows, self.typed) = (file_rows, None);
            self.turn_to(0)?;
        } else if pattern.is_err() && used.contains('_') {
            let problem = Problem::of_file("the field", text, 1)?;
            let board = problem.board.clone();
            self.pages.clear();
            self.open(&StartPosition { board, ..StartPosition::default() }, &problem);
        } else {
            let draft = Draft { pieces: Pattern::one_line(text), ..self.draft.clone() };
            if !text.trim().is_empty() && draft.queue(0).is_err() {
                pattern.map_err(|error| Message::Trouble(format!("Pieces: {error}.")))?;
            }
            self.change(draft);
        }
        Ok(())
    }

    fn type_on(&mut self, intent: Intent, cx: &mut Context) {
        let Some((_, text)) = &mut self.typed else { return };
        match intent {
            Intent::Type(letter) if text.len() < 20_000 => text.push(letter),
            Intent::Erase => _ = text.pop(),
            Intent::Confirm => {
                let text = text.clone();
                self.accept(&text, cx);
            }
            Intent::Back => self.typed = None,
            _ => {}
        }
    }

    fn well(&self, cx: &Context) -> fourfall_view::WellView {
        let mut board = self.draft.position().board;
        board.drain(..board.len().saturating_sub(draft::ROWS));
        let puzzle =
            stacks::puzzle(StartPosition { board, queue: "O".into(), hold: String::new() }, &[]);
        let mut well = learn::stack(&puzzle.mode, &puzzle.start(), self.rows as i32, &cx.settings);
        let gold = cx.settings.theme.palette().gold;
        if self.is_in_well {
            well.change(self.spot.0 as i32, self.spot.1 as i32, |tile| match tile.fill {
                Fill::Stack => *tile = Tile { mark: Some('+'), glow: 150, ..*tile },
                _ => *tile = Tile { mark: Some('+'), ..Tile::lit(Fill::Advice, gold) },
            });
        }
        well
    }
}

impl OldScreen for Editor {
    fn listening(&self, cx: &Context) -> Listening {
        match self.typed {
            Some(_) => Listening {
                typing: Typing::Text,
                ..Listening::to([Intent::Erase, Intent::Confirm, Intent::Back])
            },
            None => Listening {
                confirms: self.leaving.is_asking(cx.now),
                ..Listening::menu([Intent::Switch, Intent::Undo])
            },
        }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        if self.typed.is_some() {
            self.type_on(intent, cx);
            return Nav::Stay;
        }
        let (tools, (col, row)) = (self.tools(cx), self.spot);
        if intent != Intent::Back {
            self.leaving = SecondPress::default();
        }
        self.cursor.jump(self.cursor.0, tools.len());
        match (intent, self.is_in_well) {
            (Intent::Back, _)
                if self.past.is_empty() || self.kept.as_ref() == Some(&self.draft) =>
            {
                return Nav::Back;
            }
            (Intent::Back, _) if self.leaving.press(cx.now) => {
                cx.notice = None;
                return Nav::Back;
            }
            (Intent::Back, _) => cx.say(Message::LeaveEditor),
            (Intent::Paint(col, row, begins), _) => self.paint((col.into(), row.into()), begins),
            (Intent::Undo, _) => self.undo(),
            (Intent::Switch, is_in_well) => self.is_in_well = !is_in_well,
            (Intent::Confirm, true) => self.paint(self.spot, true),
            (Intent::Left, true) => self.spot.0 = col.saturating_sub(1),
            (Intent::Right, true) => self.spot.0 = (col + 1).min(fumen::WIDTH - 1),
            (Intent::Down, true) => self.spot.1 = row.saturating_sub(1),
            (Intent::Up, true) => self.spot.1 = (row + 1).min(self.rows - 1),
            (Intent::Confirm | Intent::Left | Intent::Right, _) => {
                return self.apply(tools[self.cursor.0], intent, cx);
            }
            _ => _ = self.cursor.steer(intent, tools.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        (self.cursor, self.is_in_well) = (Cursor(index), false);
        true
    }

    fn paste(&mut self, pasted: &str, cx: &mut Context) -> Nav {
        self.accept(pasted, cx);
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        self.run_errand(cx);
        self.check_saving(cx);
        Nav::Stay
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        (!self.saving.is_empty()).then_some(cx.now + POLL)
    }

    fn is_thinking(&self) -> bool {
        self.enquiry.is_thinking() || self.errand.is_some()
    }

    fn think(&mut self) {
        self.enquiry.think(8 * THINK_STEPS);
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let mut page = Page {
            title: Some("Editor".into()),
            well: Some(self.well(cx)),
            is_easel: true,
            ..Page::default()
        };
        if let Some((what, text)) = &self.typed {
            let asked = match what {
                Typed::Pieces => {
                    "The queue, such as TIO. For a chance, a pattern: T,*p4 is a T and then any four of a bag."
                }
                Typed::Fumen => "Paste a fumen's code or link.",
            };
            page.blocks = vec![Block::Text(asked.into(), Tone::Dim), Block::Entry(text.clone())];
            return page_view(
                cx,
                page,
                vec![keys.hint(Intent::Confirm, "done"), keys.hint(Intent::Back, "cancel")],
            );
        }
        let how = match keys.device {
            Device::Touch => {
                "Draw in the well with a finger. Draw over the same colour to rub out."
            }
            _ => "Paint cells in the well. Painting over the same colour rubs out.",
        };
        let advice = match self.rated {
            Some(_) => (
                "The original is rated. To solve, play, save or share this copy is to lose it.",
                Tone::Gold,
            ),
            None => (how, Tone::Dim),
        };
        let (words, tone) = self.enquiry.words().unwrap_or((advice.0.into(), advice.1));
        let list = self.cursor.list(
            self.tools(cx).into_iter().map(|tool| self.item(tool)).collect(),
            !self.is_in_well,
        );
        page.blocks = vec![Block::List(list), Block::Text(words, tone)];
        if self.goal_name().is_none() {
            let goal = format!("Goal: {}.", puzzle_goal::words(&self.draft.base));
            page.blocks.insert(1, Block::Text(goal, Tone::Accent));
        }
        let mut hints = vec![keys.hint(Intent::Undo, "undo"), back_hint(keys)];
        if keys.device != Device::Touch {
            let [does, other] =
                if self.is_in_well { ["paint", "list"] } else { ["select", "well"] };
            hints.splice(
                ..0,
                [
                    choose_hint(keys),
                    keys.hint(Intent::Confirm, does),
                    keys.hint(Intent::Switch, other),
                ],
            );
        }
        page_view(cx, page, hints)
    }
}
