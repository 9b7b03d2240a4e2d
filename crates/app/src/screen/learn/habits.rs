//! Takes the coach through the player's latest games, and names what keeps going wrong.

use std::task::Poll;

use fourfall_learn::Drill;
use fourfall_play::Review;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use crate::present::format::counted;
use crate::present::learn;
use crate::screen::context::Context;
use crate::screen::context::POLL;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, THINK_STEPS, back_hint, choose_hint, page_view};
use crate::screen::route::{Nav, Route};
use crate::screen::task::{self, Task};
use fourfall_input::HostTime;
use fourfall_input::{Keymap, Listening};
use fourfall_store::records::{self, Record};

const GAMES: usize = 10;
/// A shorter game says little, and a longer one takes long to review.
const PIECES: std::ops::RangeInclusive<u32> = 15..=1000;

pub struct HabitsScreen {
    /// Those still to be looked at, oldest last.
    games: Vec<Record<'static>>,
    /// The ids of those that have been.
    seen: Vec<String>,
    review: Option<Review>,
    cursor: Cursor,
}

impl HabitsScreen {
    pub fn new(cx: &Context) -> Self {
        let mut games = records::latest(&cx.store, GAMES, |own| PIECES.contains(&own.pieces));
        games.reverse();
        Self { games, seen: Vec::new(), review: None, cursor: Cursor(0) }
    }

    fn is_busy(&self) -> bool {
        self.review.is_some() || !self.games.is_empty()
    }
}

impl OldScreen for HabitsScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let (_, habits) = cx.progress.habits(&self.seen);
        match (intent, habits.get(self.cursor.0).filter(|_| !self.is_busy())) {
            (Intent::Back, _) => return Nav::Back,
            (Intent::Confirm, Some(&(habit, ..))) => {
                return Nav::Push(Route::exercise(Task::drill(Drill::against(habit), cx)));
            }
            _ => _ = self.cursor.steer(intent, habits.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor = Cursor(index);
        true
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        if let Some(review) = self.review.take_if(|review| review.progress() == 100) {
            task::keep_review(&review, cx).carry_out_all(cx);
        }
        while self.review.is_none()
            && let Some(Poll::Ready(replay)) =
                self.games.last().map(|game| records::replay_of(&cx.store, game))
        {
            self.games.pop();
            self.seen.extend(replay.iter().map(task::game_id));
            let is_new = |own: &fourfall_play::Replay| {
                own.header.mode.people() == 1 && !cx.progress.has(&task::game_id(own))
            };
            self.review = replay.ok().filter(is_new).and_then(|own| Review::new(own).ok());
        }
        Nav::Stay
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        self.is_busy().then_some(cx.now + POLL)
    }

    fn is_thinking(&self) -> bool {
        self.review.is_some()
    }

    fn think(&mut self) {
        if let Some(review) = &mut self.review {
            review.work(8 * THINK_STEPS);
        }
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let ((games, habits), mut hints) = (cx.progress.habits(&self.seen), vec![back_hint(keys)]);
        let (mut blocks, seen) = (Vec::new(), counted(games, "game"));
        let mut say = |heading: &str, words: String| {
            blocks.extend([
                Block::Heading(heading.into(), Tone::Plain),
                Block::Text(words, Tone::Dim),
            ])
        };
        if self.is_busy() {
            say(
                "Thinking",
                format!(
                    "The coach is going through your latest games: {} to go.",
                    self.games.len() + 1
                ),
            );
        } else if games < 3 {
            say(
                "Play a few games first",
                format!(
                    "The coach needs three to see a habit, and has seen {seen}. Marathon, Sprint and Versus all count."
                ),
            );
        } else if habits.is_empty() {
            say(
                "No bad habit",
                format!(
                    "No kind of mistake kept coming back in the last {seen} that the coach reviewed."
                ),
            );
        } else {
            for &(habit, times, in_games) in &habits {
                let (name, about) = learn::habit(habit);
                say(
                    name,
                    format!(
                        "{about} The coach saw it {}, in {in_games} of the last {seen} that it reviewed.",
                        counted(times, "time")
                    ),
                );
            }
            let item = |&(habit, ..): &(_, _, _)| {
                Item::new(format!("Drill: {}", Drill::against(habit).title()), "›")
            };
            blocks.push(Block::List(self.cursor.list(habits.iter().map(item).collect(), true)));
            hints.splice(..0, [choose_hint(keys), keys.hint(Intent::Confirm, "start")]);
        }
        page_view(cx, Page { title: Some("Your habits".into()), blocks, ..Page::default() }, hints)
    }
}
