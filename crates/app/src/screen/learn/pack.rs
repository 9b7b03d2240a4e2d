//! The lessons of a chapter, or the puzzles of a pack, a page at a time.

use std::ops::Range;
use std::rc::Rc;

use fourfall_input::HostTime;
use fourfall_learn::{library, opener};
use fourfall_modes::{Pack, Puzzle};
use fourfall_store::packs::Edit;
use fourfall_ui::{
    Align, Gap, Icon, Node, Picture, beside, button, card, chip, choice, column, grid, heading,
    id_of, lines, picture, row, screen, small, strong, text, well,
};
use fourfall_view::{Intent, Step, Tone, WellView};
use fourfall_words::msg;

use super::{Editor, cards, shelf};
use crate::present::{decor, puzzle_goal};
use crate::screen::second_press::DOUBLE_TAP;
use crate::screen::{Command, Data, LearnCommand, Route, Screen, ScreenEvent, Task};

/// Every built-in pack has one page.
const PAGE: usize = 60;
/// The orders that a bag can come in.
const BAGS: usize = 5040;

pub struct PackScreen {
    pack: Rc<Pack>,
    /// That of the player's packs when this was read; `None` if it is built in.
    stamp: Option<u64>,
    /// The index of the puzzle to do next. Its page is the one that is shown.
    current: usize,
    previews: Vec<Preview>,
    /// What the next puzzle that is pressed is for, if it is not to be played.
    picking: Option<Purpose>,
    /// The puzzle that the player is asked about deleting.
    deleting: Option<usize>,
    /// Until then, a press on its answer is the second half of a double tap.
    confirms_from: HostTime,
}

/// What is too slow to work out for each view.
struct Preview {
    well: WellView,
    goal: String,
    /// For an opener, how many first bags can build it, once they have been counted.
    bags: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Rename,
    Delete,
}

impl Purpose {
    /// Which variant of a message is about it.
    fn variant(self) -> &'static str {
        if self == Self::Rename { "rename" } else { "delete" }
    }
}

/// Puzzles are named by their ids.
#[derive(Clone, Hash)]
pub enum Action {
    Pick(String),
    Edit(String),
    TogglePicking(Purpose),
    ConfirmDelete,
    Keep,
    Turn(Step),
    GoToPage(String),
}

impl PackScreen {
    pub fn new(pack: Rc<Pack>, from: usize, data: &Data) -> Self {
        let stamp = library::pack(&pack.name).is_none().then(|| data.packs_stamp());
        let mut screen = Self {
            pack,
            stamp,
            current: 0,
            previews: Vec::new(),
            picking: None,
            deleting: None,
            confirms_from: data.now,
        };
        screen.show_unsolved(from..screen.pack.puzzles.len(), data);
        screen
    }

    /// Asks whether to delete the puzzle with that id, if the pack still has it.
    pub fn deleting(self, id: Option<String>) -> Self {
        Self {
            deleting: self.pack.puzzles.iter().position(|puzzle| Some(&puzzle.id) == id.as_ref()),
            ..self
        }
    }

    fn pages(&self) -> usize {
        self.pack.puzzles.len().div_ceil(PAGE)
    }

    fn page(&self, page: usize) -> Range<usize> {
        page * PAGE..self.pack.puzzles.len().min((page + 1) * PAGE)
    }

    fn shown(&self) -> &[Puzzle] {
        &self.pack.puzzles[self.page(self.current / PAGE)]
    }

    /// Goes to the first of those that is unsolved, or else to the first of them.
    fn show_unsolved(&mut self, mut among: Range<usize>, data: &Data) {
        let (puzzles, start) = (&self.pack.puzzles, among.start);
        let unsolved = among.find(|&index| !data.progress.has_solved(&puzzles[index].id));
        self.current = unsolved.unwrap_or(start.min(puzzles.len() - 1));
        self.make_previews(data);
    }

    fn make_previews(&mut self, data: &Data) {
        let preview = |puzzle| Preview {
            well: cards::preview(puzzle, data),
            goal: puzzle_goal::words(puzzle),
            bags: None,
        };
        self.previews = self.shown().iter().map(preview).collect();
    }

    /// The place on the page of an opener whose bags have yet to be counted.
    fn uncounted(&self) -> Option<usize> {
        let mut both = self.shown().iter().zip(&self.previews);
        both.position(|(puzzle, preview)| !puzzle.shape.is_empty() && preview.bags.is_none())
    }

    fn focus_on_current(&self) -> Command {
        Command::Focus(Some(id_of(Action::Pick(self.pack.puzzles[self.current].id.clone()))))
    }

    /// Reads one of the player's packs again if it may have changed, and leaves if it has gone.
    fn reload(&mut self, data: &Data) -> Command {
        if self.stamp.is_none_or(|stamp| stamp == data.packs_stamp()) {
            return Command::None;
        }
        let packs = data.own_packs().into_iter().filter(|pack| pack.name == self.pack.name);
        let Some(pack) = packs.min_by_key(|pack| pack.title != self.pack.title) else {
            return Command::Back;
        };
        self.stamp = Some(data.packs_stamp());
        if pack != *self.pack {
            self.current = self.current.min(pack.puzzles.len() - 1);
            self.pack = Rc::new(pack);
            self.deleting = None;
            self.make_previews(data);
        }
        Command::None
    }

    fn card(&self, puzzle: &Puzzle, preview: &Preview, data: &Data) -> Node {
        let (id, is_solved) = (|| puzzle.id.clone(), data.progress.has_solved(&puzzle.id));
        let is_current = puzzle.id == self.pack.puzzles[self.current].id;
        let detail = match preview.bags {
            Some(bags) => msg!("pack-bags", percent = (100 * bags + BAGS / 2) / BAGS),
            None if puzzle.difficulty > 0 => {
                msg!("pack-difficulty", rating = puzzle.difficulty.to_string())
            }
            None if preview.goal == puzzle.title => String::new(),
            None => preview.goal.clone(),
        };
        let tick = picture(Picture::Icon(Icon::Tick)).tone(Tone::Good);
        let solved = row([tick, small(msg!("pack-solved")).tone(Tone::Good)]).gap(Gap::Small);
        let card = card(if is_solved { decor::GREEN } else { decor::CYAN }, [])
            .child(well(preview.well.clone(), 13.0).most_height(108.0))
            .children([strong(&puzzle.title), small(detail)])
            .children(is_solved.then_some(solved))
            .centred()
            .primary_if(is_current && !is_solved)
            .press(Action::Pick(id()))
            .verb(msg!("hint-play"))
            .help(&preview.goal)
            .first_if(is_current)
            .on(Intent::Letter('e'), msg!("pack-edit"), Action::Edit(id()));
        let Some(purpose) = self.picking else { return card };
        let verb = msg!("pack-purpose", purpose = purpose.variant());
        let tone = if purpose == Purpose::Delete { Tone::Warning } else { Tone::Accent };
        card.verb(verb.to_lowercase()).child(chip(verb, tone))
    }

    fn pager(&self) -> Node {
        let page = msg!("count-of", done = self.current / PAGE + 1, count = self.pages());
        choice(msg!("pack-page"), page, Action::Turn).typed(Action::GoToPage).least_width(360.0)
    }

    fn question(&self, puzzle: &Puzzle, data: &Data) -> Node {
        let delete = button(msg!("pack-delete-it"), Action::ConfirmDelete).tone(Tone::Warning);
        let question = column([
            well(cards::preview(puzzle, data), 22.0).decoration(),
            heading(msg!("pack-delete-question", title = puzzle.title)),
            text(msg!("pack-delete-warning")).tone(Tone::Dim),
            row([button(msg!("pack-keep-it"), Action::Keep).primary(), delete]),
        ]);
        screen(&self.pack.title, question.centred().sinks(Align::Centre)).on(
            Intent::Back,
            msg!("hint-back"),
            Action::Keep,
        )
    }
}

impl Screen for PackScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        if let Some(index) = self.deleting {
            return self.question(&self.pack.puzzles[index], data);
        }
        let about = text(&self.pack.about).tone(Tone::Dim).grow(1).least_width(360.0);
        let progress = lines(shelf::progress(&self.pack, Tone::Good, data)).least_width(200.0);
        let cards = self
            .shown()
            .iter()
            .zip(&self.previews)
            .map(|(puzzle, preview)| self.card(puzzle, preview, data));
        // Cards are wider where a title would take many lines.
        let longest =
            self.shown().iter().map(|puzzle| puzzle.title.chars().count()).max().unwrap_or(0);
        let cards = grid((5.0 * longest as f32).max(176.0), cards);
        let page = screen(&self.pack.title, column([beside([about, progress]), cards]));
        let picker = |purpose: Purpose| {
            let label = match self.picking == Some(purpose) {
                true => msg!("pack-stop-picking", purpose = purpose.variant()),
                false => msg!("pack-start-picking", purpose = purpose.variant()),
            };
            button(label, Action::TogglePicking(purpose))
        };
        let pickers = [
            picker(Purpose::Rename).key('r'),
            picker(Purpose::Delete).key('d').shortcut(Intent::Options),
        ];
        let page = page.footer(pickers.into_iter().filter(|_| self.stamp.is_some()));
        if self.pages() == 1 {
            return page;
        }
        let turn = msg!("pack-turn");
        page.footer([self.pager()])
            .on(Intent::Letter('b'), turn.clone(), Action::Turn(Step::Back))
            .on(Intent::Letter('n'), turn, Action::Turn(Step::Forward))
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        if let Action::Pick(id) | Action::Edit(id) = &action {
            self.current = self
                .pack
                .puzzles
                .iter()
                .position(|puzzle| puzzle.id == *id)
                .unwrap_or(self.current);
        }
        let (puzzle, pages) = (&self.pack.puzzles[self.current], self.pages());
        let page = match action {
            Action::Pick(id) if self.picking == Some(Purpose::Rename) => {
                self.picking = None;
                let (pack, title) = (self.pack.name.clone(), puzzle.title.clone());
                return Command::Unsay.and(Command::Open(Route::RenamePuzzle { pack, id, title }));
            }
            Action::Pick(_) if self.picking == Some(Purpose::Delete) => {
                self.picking = None;
                self.deleting = Some(self.current);
                self.confirms_from = data.now + DOUBLE_TAP;
                return Command::Unsay.and(Command::Focus(None));
            }
            Action::Pick(_) => {
                return Command::Open(Route::exercise(Task::in_pack(
                    Rc::clone(&self.pack),
                    self.current,
                )));
            }
            Action::Edit(id) => {
                return Editor::open_copy(puzzle, data.progress.attempt_count(&id) == 0);
            }
            Action::TogglePicking(purpose) => {
                self.picking = Some(purpose).filter(|_| self.picking != Some(purpose));
                let ask =
                    |purpose: Purpose| Command::say(msg!("pack-pick", purpose = purpose.variant()));
                return self.picking.map_or(Command::Unsay, ask).and(self.focus_on_current());
            }
            Action::ConfirmDelete if data.now < self.confirms_from => return Command::None,
            Action::ConfirmDelete => {
                let Some(puzzle) = self.deleting.take().map(|index| &self.pack.puzzles[index])
                else {
                    return Command::None;
                };
                let delete = LearnCommand::ChangePuzzle {
                    pack: self.pack.name.clone(),
                    id: puzzle.id.clone(),
                    edit: Edit::Remove,
                };
                return Command::from(delete).and(Command::Focus(None));
            }
            Action::Keep => {
                self.deleting = None;
                return self.focus_on_current();
            }
            Action::Turn(step) => step.among(self.current / PAGE, pages),
            Action::GoToPage(typed) => match typed.trim().parse::<usize>() {
                Ok(number) if (1..=pages).contains(&number) => number - 1,
                _ => return Command::Refuse(msg!("pack-no-such-page", last = pages)),
            },
        };
        self.show_unsolved(self.page(page), data);
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Think => {
                if let Some(index) = self.uncounted() {
                    self.previews[index].bags = Some(opener::bags(&self.shown()[index].shape));
                }
                Command::None
            }
            ScreenEvent::Returned => {
                // If it has gone, the next tick leaves it.
                _ = self.reload(data);
                self.show_unsolved(self.current..self.pack.puzzles.len(), data);
                self.focus_on_current()
            }
            ScreenEvent::DataChanged => {
                self.make_previews(data);
                Command::None
            }
            ScreenEvent::Tick => self.reload(data),
            _ => Command::None,
        }
    }

    fn is_thinking(&self) -> bool {
        self.uncounted().is_some()
    }

    fn place(&self, _: &Data) -> Option<Route> {
        let deleting = self.deleting.map(|index| self.pack.puzzles[index].id.clone());
        Some(Route::PackNamed { name: self.pack.name.clone(), from: self.current, deleting })
    }
}
