//! The positions from the player's own games that wait to be tried again, costliest first.

use fourfall_learn::Habit;
use fourfall_ui::{Node, button, card, column, grid, screen, small, strong, text, well};
use fourfall_view::{Tone, WellView};
use fourfall_words::msg;

use super::cards;
use crate::present::{decor, habit, learn, puzzle_goal};
use crate::screen::{Command, Data, Route, Screen, ScreenEvent, Task};

/// The rest come into view as these are solved.
const MOST_SHOWN: usize = 30;

pub struct MistakesScreen {
    shown: Vec<(Task, WellView)>,
    count: usize,
}

#[derive(Clone, Hash)]
pub enum Action {
    /// With its puzzle's id.
    Try(String),
    AskCoach,
}

impl MistakesScreen {
    pub fn new(data: &Data) -> Self {
        Self { shown: costliest(MOST_SHOWN, 10, data), count: Task::mistakes(data).count() }
    }
}

/// Each with that many rows of its stack, up to the move that was played, which is marked.
pub fn costliest(count: usize, height: i32, data: &Data) -> Vec<(Task, WellView)> {
    let tasks = Task::mistakes(data).filter_map(|(_, mistake)| Task::of_mistake(&mistake));
    let pictured = tasks.take(count).map(|task| {
        let rows = task.played.iter().map(|cell| cell.row + 2).fold(height, i32::max);
        let stack = learn::preview(&task.puzzle, rows, &data.settings);
        let well = learn::marked(stack, task.played.iter().copied(), &data.settings);
        (task, well.cropped(rows).top(height))
    });
    pictured.collect()
}

impl Screen for MistakesScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        if self.shown.is_empty() {
            let wells = [Habit::Holes, Habit::Spins, Habit::Burying]
                .map(|found| habit::picture(found, &data.settings));
            let empty = cards::empty(
                wells.into(),
                msg!("mistakes-none"),
                msg!("mistakes-none-about"),
                button(msg!("mistakes-ask-coach"), Action::AskCoach),
            );
            return screen(msg!("learn-mistakes"), empty);
        }
        let cards = self.shown.iter().map(|(Task { puzzle, .. }, view)| {
            let words = [strong(&puzzle.title), small(puzzle_goal::words(puzzle))];
            card(decor::PINK, [well(view.clone(), 15.0)])
                .children(words)
                .centred()
                .press(Action::Try(puzzle.id.clone()))
                .verb(msg!("mistakes-try"))
        });
        let about = msg!("mistakes-about", count = self.count);
        screen(msg!("learn-mistakes"), column([text(about).tone(Tone::Dim), grid(210.0, cards)]))
    }

    fn update(&mut self, action: Action, _: &Data) -> Command {
        let Action::Try(id) = action else { return Command::Open(Route::Habits) };
        let found = self.shown.iter().find(|(task, _)| task.puzzle.id == id);
        found.map_or(Command::None, |(task, _)| Command::Open(Route::exercise(task.clone())))
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        if matches!(event, ScreenEvent::Returned | ScreenEvent::DataChanged) {
            *self = Self::new(data);
        }
        Command::None
    }
}
