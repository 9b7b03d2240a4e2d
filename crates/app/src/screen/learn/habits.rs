//! Takes the coach through the player's latest games, and names what keeps going wrong.

use std::ops::RangeInclusive;
use std::task::Poll;

use fourfall_input::HostTime;
use fourfall_learn::{Drill, Habit, Manner};
use fourfall_play::{Replay, Review};
use fourfall_store::records::Record;
use fourfall_store::settings::Figure;
use fourfall_ui::{
    Align, Gap, Mark, Node, Picture, beside, button, button_face, card, column, grid, heading,
    lines, panel, picture, row, screen, small, stat, text, well,
};
use fourfall_view::{Stat, Tone};
use fourfall_words::msg;

use super::cards;
use crate::present::{coach, decor, figures, habit};
use crate::screen::interface::THINK_STEPS;
use crate::screen::{Command, Data, POLL, Route, Screen, ScreenEvent, Task, task};

const GAMES: usize = 10;
/// A habit shows in at least this many.
const FEWEST_GAMES: usize = 3;
/// A shorter game says little, and a longer one takes long to review.
const PIECES: RangeInclusive<u32> = 15..=1000;

pub struct HabitsScreen {
    /// Those still to be looked at, oldest last.
    games: Vec<Record<'static>>,
    /// How many there were at first.
    total: usize,
    /// The ids of those that have been looked at.
    seen: Vec<String>,
    review: Option<Review>,
}

#[derive(Clone, Hash)]
pub enum Action {
    Drill(Habit),
    Play,
    Mistakes,
}

impl HabitsScreen {
    pub fn new(data: &Data) -> Self {
        let mut games = data.games_to_review(GAMES, PIECES);
        games.reverse();
        Self { total: games.len(), games, seen: Vec::new(), review: None }
    }

    fn is_busy(&self) -> bool {
        self.review.is_some() || !self.games.is_empty()
    }

    /// Keeps a review that is finished, or else finds the next game that needs one.
    fn advance(&mut self, data: &Data) -> Command {
        if let Some(review) = self.review.take_if(|review| review.is_done()) {
            return task::keep_review(&review, data);
        }
        while self.review.is_none()
            && let Some(Poll::Ready(replay)) =
                self.games.last().map(|game| data.replay_to_review(game))
        {
            self.games.pop();
            self.seen.extend(replay.iter().map(task::game_id));
            let is_new = |replay: &Replay| {
                replay.header.mode.people() == 1 && !data.progress.has(&task::game_id(replay))
            };
            self.review = replay.filter(is_new).and_then(|replay| Review::of_pupils(replay).ok());
        }
        Command::None
    }

    fn thinking(&self) -> Node {
        let left = self.games.len() + usize::from(self.review.is_some());
        let percents = 100 * (self.total - left)
            + self.review.as_ref().map_or(0, |review| review.progress(None));
        let done = (10 * percents / self.total) as u16;
        cards::thinking(msg!("habits-thinking"), done, msg!("habits-to-go", count = left))
    }
}

/// How the player stacks, spends, digs and loses.
fn manner_panel(manner: Manner) -> Node {
    let figure =
        |label, value, note| Stat { note: Some((note, Tone::Dim)), ..Stat::new(label, value) };
    let all = [
        manner.stacking().map(|own| {
            figure(
                msg!("habits-stacking"),
                coach::accuracy(Some(own)),
                msg!("habits-stacking-about"),
            )
        }),
        manner.spending().map(|own| {
            figure(
                msg!("habits-spending"),
                figures::digits(Figure::App, own),
                msg!("habits-spending-about"),
            )
        }),
        manner.digging().map(|own| {
            figure(msg!("habits-digging"), coach::accuracy(Some(own)), msg!("habits-digging-about"))
        }),
        (manner.top_outs > 0).then(|| {
            let value = msg!("count-of", done = manner.needless_top_outs, count = manner.top_outs);
            figure(msg!("habits-topping-out"), value, msg!("habits-topping-out-about"))
        }),
    ];
    panel([grid(200.0, all.into_iter().flatten().map(stat)).gap(Gap::Small)])
}

/// `found` has how often it came up, and in how many games.
fn habit_card((habit, times, in_games): (Habit, usize, usize), games: usize, data: &Data) -> Node {
    let marks = (0..games).map(|game| if game < in_games { Mark::Done } else { Mark::Empty });
    let drill = msg!("habits-drill", drill = Drill::against(habit).title());
    let words = lines([
        heading(habit::name(habit)),
        text(habit::about(habit)).tone(Tone::Dim),
        picture(Picture::Marks(marks.collect(), Tone::Own(decor::PINK))),
        small(msg!("habits-seen", times = times, some = in_games, games = games)),
    ]);
    let example = well(habit::picture(habit, &data.settings), 24.0);
    card(
        decor::PINK,
        [beside([
            example.centred(),
            column([words, row([button_face(drill.clone())])])
                .sinks(Align::Centre)
                .grow(1)
                .least_width(260.0),
        ])],
    )
    .sinks(Align::Centre)
    .grow(1)
    .least_width(520.0)
    .press(Action::Drill(habit))
    .named(drill)
    .verb(msg!("hint-play"))
}

impl Screen for HabitsScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let title = msg!("learn-habits");
        if self.is_busy() {
            return screen(title, self.thinking());
        }
        let (games, habits) = data.progress.habits(&self.seen);
        let play = button(msg!("habits-play"), Action::Play);
        let content = if games < FEWEST_GAMES {
            let wells = [Habit::Misdrops, Habit::Holes, Habit::Spins]
                .map(|found| habit::picture(found, &data.settings));
            let about = msg!("habits-too-few", games = games);
            cards::empty(wells.into(), msg!("habits-play-first"), about, play)
        } else if habits.is_empty() {
            let about = msg!("habits-none-about", games = games);
            cards::empty(
                vec![cards::sample("stacking/well", data)],
                msg!("habits-none"),
                about,
                play,
            )
        } else {
            let width = 720.0 * habits.len() as f32;
            let cards = beside(habits.into_iter().map(|found| habit_card(found, games, data)));
            column([column([cards]).most_width(width)]).sinks(Align::Centre)
        };
        let manner = Some(data.progress.manner(&self.seen)).filter(|_| games >= FEWEST_GAMES);
        let content = column(manner.map(manner_panel)).child(content.fill());
        let mistakes =
            Task::mistakes(data).next().map(|_| button(msg!("learn-mistakes"), Action::Mistakes));
        screen(title, content).footer(mistakes)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        Command::Open(match action {
            Action::Drill(habit) => Route::exercise(Task::drill(Drill::against(habit), data)),
            Action::Play => Route::first_mode(data),
            Action::Mistakes => Route::Mistakes,
        })
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match (event, &mut self.review) {
            (ScreenEvent::Tick, _) => return self.advance(data),
            (ScreenEvent::Think, Some(review)) => review.work(8 * THINK_STEPS),
            (ScreenEvent::Returned, None) => {
                *self = Self::new(data);
                return self.advance(data);
            }
            _ => {}
        }
        Command::None
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        self.is_busy().then_some(data.now + POLL)
    }

    fn is_thinking(&self) -> bool {
        self.review.is_some()
    }
}
