//! The Learn tab: what to do next, and the way to everything else.

use fourfall_learn::library;
use fourfall_modes::Puzzle;
use fourfall_view::{Card, Intent, Item, List, Row, Tab, View};

use crate::present::{Message, decor, learn, puzzle_goal};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{Screen, cards_view};
use crate::screen::route::{Nav, Route};
use crate::screen::task::{Origin, Task};
use fourfall_input::{Keymap, Listening};

pub struct LearnTab {
    /// They are worked out only when progress has changed.
    items: Vec<(Way, Item)>,
    cursor: Cursor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Lesson,
    Daily,
    Course,
    Rated,
    Packs,
    Drills,
    Editor,
    Habits,
    Mistakes,
}

fn items(cx: &Context) -> Vec<(Way, Item)> {
    let (progress, daily) = (&cx.progress, library::daily(cx.date()));
    let solved = |all: Vec<&Puzzle>| {
        format!(
            "{} of {}",
            all.iter().filter(|own| progress.has_solved(&own.id)).count(),
            all.len()
        )
    };
    let picture = |id: &str| {
        let puzzle = library::lessons().chain(library::puzzles()).find(|own| own.id == id)?;
        Some(learn::preview(puzzle, 8, &cx.settings))
    };
    let card = |label: &str, about: &str, colour, (caption, value): (&str, String), id: &str| {
        let card = Card { caption: caption.into(), well: picture(id), ..Card::new(about, colour) };
        Item { card: Some(card), ..Item::new(label, value) }
    };
    let strip = |label: &str, title: &str, about: &str, colour, value: &str| Item {
        card: Some(Card {
            strip: Some(title.into()),
            caption: "Today".into(),
            ..Card::new(about, colour)
        }),
        ..Item::new(label, value)
    };
    let lesson = progress
        .next_lesson()
        .map(|own| strip("Next lesson", &own.title, &puzzle_goal::words(own), decor::GREEN, ""));
    let done = if progress.has_solved_daily(cx.date()) { "solved" } else { "" };
    let next = progress.next_puzzle().map_or("", |own| &own.id);
    let (none, mistakes) = (|| ("", String::new()), Task::mistakes(cx).count());
    let rest = [
        (
            Way::Daily,
            strip(
                "Daily puzzle",
                &puzzle_goal::words(daily),
                "The same for everyone today",
                decor::GOLD,
                done,
            ),
        ),
        (
            Way::Course,
            card(
                "Course",
                "From the first move to openers.",
                decor::GREEN,
                ("Lessons", solved(library::lessons().collect())),
                "spins/roof",
            ),
        ),
        (
            Way::Rated,
            card(
                "Puzzles for you",
                "Each is chosen to suit your rating.",
                decor::VIOLET,
                ("Rating", progress.rating().to_string()),
                next,
            ),
        ),
        (
            Way::Packs,
            card(
                "Puzzle packs",
                "By theme, with the easiest first.",
                decor::CYAN,
                ("Solved", solved(library::puzzles().collect())),
                "openers/perfect-clear",
            ),
        ),
        (
            Way::Drills,
            card(
                "Drills",
                "Finesse, openers, spins and more, without end.",
                decor::ORANGE,
                none(),
                "attack/wide",
            ),
        ),
        (
            Way::Editor,
            card(
                "Editor",
                "Paint a position, and ask the solver.",
                decor::BLUE,
                none(),
                "openers/dt",
            ),
        ),
        (
            Way::Habits,
            card(
                "Your habits",
                "What the coach sees in your latest games.",
                decor::PINK,
                none(),
                "digging/deep",
            ),
        ),
        (
            Way::Mistakes,
            card(
                "Your mistakes",
                "Positions from your own games, to try again.",
                decor::GOLD,
                ("Waiting", if mistakes > 0 { mistakes.to_string() } else { String::new() }),
                "stacking/well",
            ),
        ),
    ];
    lesson.map(|item| (Way::Lesson, item)).into_iter().chain(rest).collect()
}

impl LearnTab {
    pub fn new(cx: &Context) -> Self {
        Self { items: items(cx), cursor: Cursor(0) }
    }

    fn list(&self) -> List {
        self.cursor.list(self.items.iter().map(|(_, item)| item.clone()).collect(), true)
    }
}

impl Screen for LearnTab {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        if intent == Intent::Back {
            return Nav::Back;
        }
        if self.cursor.steer_cards(intent, &self.list().rows(cx.columns))
            || intent != Intent::Confirm
        {
            return Nav::Stay;
        }
        Nav::Push(match self.items[self.cursor.0].0 {
            Way::Lesson => cx
                .progress
                .next_lesson()
                .and_then(|own| Task::with_id(&own.id, cx))
                .map_or(Route::Chapters, Route::exercise),
            Way::Daily => {
                Route::exercise(Task::new(library::daily(cx.date()).clone(), Origin::Daily))
            }
            Way::Course => Route::Chapters,
            Way::Rated => Task::rated(cx).map_or(Route::Packs, Route::exercise),
            Way::Packs => Route::Packs,
            Way::Drills => Route::Drills,
            Way::Editor => Route::Editor(None),
            Way::Habits => Route::Habits,
            Way::Mistakes => match Task::mistake("", cx) {
                Some(task) => Route::exercise(task),
                None => {
                    cx.say(Message::NoMistakes);
                    return Nav::Stay;
                }
            },
        })
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.items.len());
        true
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        let chosen = self.items[self.cursor.0].0;
        self.items = items(cx);
        let place = self.items.iter().position(|&(way, _)| way == chosen);
        self.cursor = Cursor(place.unwrap_or(0));
        place.is_some()
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        cards_view(cx, keys, "Learn", self.list())
    }
}
