//! The lessons of a chapter, or the puzzles of a pack.

use std::cell::OnceCell;
use std::rc::Rc;

use fourfall_learn::opener;
use fourfall_modes::{Pack, Puzzle};
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Stat, Tone};

use crate::present::format::shortened;
use crate::present::{learn, puzzle_goal};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, back_hint, choose_hint, page_view};
use crate::screen::learn::Editor;
use crate::screen::route::{Nav, Route};
use crate::screen::task::Task;
use fourfall_input::{Keymap, Listening};

pub struct PackScreen {
    pack: Rc<Pack>,
    /// For each opener that has been looked at, how many first bags can build it.
    bags: Vec<OnceCell<usize>>,
    cursor: Cursor,
}

impl PackScreen {
    pub fn new(pack: Rc<Pack>, cx: &mut Context) -> Self {
        let mut screen =
            Self { bags: vec![OnceCell::new(); pack.puzzles.len()], pack, cursor: Cursor(0) };
        screen.refresh(cx);
        screen
    }
}

impl OldScreen for PackScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([Intent::Edit])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Confirm => {
                return Nav::Push(Route::exercise(Task::in_pack(
                    Rc::clone(&self.pack),
                    self.cursor.0,
                )));
            }
            Intent::Edit => {
                let puzzle = &self.pack.puzzles[self.cursor.0];
                return Editor::open_copy(puzzle, cx.progress.attempt_count(&puzzle.id) == 0)
                    .carry_out(cx);
            }
            _ => _ = self.cursor.steer(intent, self.pack.puzzles.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.pack.puzzles.len())
    }

    /// It goes on to the next that is unsolved.
    fn refresh(&mut self, cx: &mut Context) {
        let mut rest = self.cursor.0..self.pack.puzzles.len();
        self.cursor.0 = rest
            .find(|&index| !cx.progress.has_solved(&self.pack.puzzles[index].id))
            .unwrap_or(self.cursor.0);
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let item = |own: &Puzzle| {
            Item::new(&own.title, if cx.progress.has_solved(&own.id) { "done" } else { "" })
        };
        let puzzle = &self.pack.puzzles[self.cursor.0];
        let mut blocks = vec![
            Block::Heading(puzzle.title.clone(), Tone::Plain),
            Block::Text(format!("{}.", puzzle_goal::words(puzzle)), Tone::Accent),
        ];
        if !puzzle.words.is_empty() {
            blocks.push(Block::Text(
                learn::with_controls(&puzzle.words, keys, cx.settings.touch),
                Tone::Dim,
            ));
        }
        let mut stats = vec![Stat::new("Pieces", shortened(&puzzle.mode.position.queue, 14))];
        if puzzle.difficulty > 0 {
            stats.push(Stat::new("Difficulty", format!("about {}", puzzle.difficulty)));
        }
        if !puzzle.shape.is_empty() {
            let bags = *self.bags[self.cursor.0].get_or_init(|| opener::bags(&puzzle.shape));
            stats =
                vec![Stat::new("Bags that build it", format!("{}%", (100 * bags + 2520) / 5040))];
        }
        blocks.extend([Block::Figures(stats), Block::Button(keys.hint(Intent::Confirm, "Play"))]);
        let page = Page {
            title: Some(self.pack.title.clone()),
            list: Some(self.cursor.list(self.pack.puzzles.iter().map(item).collect(), true)),
            well: Some(learn::preview(puzzle, 12, &cx.settings)),
            blocks,
            ..Page::default()
        };
        page_view(
            cx,
            page,
            vec![
                choose_hint(keys),
                keys.hint(Intent::Confirm, "play"),
                keys.hint(Intent::Edit, "edit a copy"),
                back_hint(keys),
            ],
        )
    }
}
