//! The coach's review: each costly placement beside a better one, to be tried again.

use super::context::Context;
use super::cursor::Cursor;
use super::fumen;
use super::interface::{OldScreen, THINK_STEPS, back_hint, page_view};
use super::route::{Nav, Route};
use super::task::{self, Task};
use crate::present::scene::Scene;
use crate::present::{coach, learn};
use fourfall_bot::coach::Lesson;
use fourfall_input::{Keymap, Listening};
use fourfall_play::{Player, Replay, Review};
use fourfall_store::records::{self, Record};
use fourfall_ui::View;
use fourfall_view::{Block, Figure, Intent, Item, Page, Row, Tone};

use fourfall_modes::Guide;

/// Nothing is being played, so it may think for this many times longer at a stretch.
const STRETCH: usize = 4;
const LEAST_ROWS: i32 = 8;

pub struct ReviewScreen {
    review: Result<Review, String>,
    cursor: Cursor,
    is_kept: bool,
}

impl ReviewScreen {
    pub fn new(replay: Replay) -> Self {
        Self {
            review: Review::new(replay).map_err(coach::refusal),
            cursor: Cursor(0),
            is_kept: false,
        }
    }

    fn finished(&self) -> Option<&Review> {
        self.review.as_ref().ok().filter(|review| review.progress() == 100)
    }
}

fn blocks(review: &Review, lesson: &Lesson, cx: &Context) -> Vec<Block> {
    let (turn, mode) = (&lesson.turn, &review.replay.header.mode);
    let well = turn.game.place_of(turn.player).map_or(0, |(well, _)| well);
    let (pieces, rows) = (lesson.pieces(), lesson.rows() + 1);
    let figure = |label: &str, tone, piece| {
        let scene = Scene { placed: Some(piece), ..Scene::still(mode, &turn.game, &cx.settings) };
        Figure { label: label.into(), tone, well: scene.well(well).cropped(rows.max(LEAST_ROWS)) }
    };
    let words =
        format!("{} {} {}", coach::reason(lesson), coach::advice(lesson), coach::then(lesson));
    vec![
        Block::Heading(coach::title(review, lesson), Tone::Plain),
        Block::Text(words.trim_end().into(), Tone::Plain),
        Block::Wells(vec![
            figure("Played", Tone::Warning, pieces[0]),
            figure("Better", Tone::Accent, pieces[1]),
        ]),
        learn::pieces(&Scene::still(mode, &turn.game, &cx.settings), turn.player),
    ]
}

impl OldScreen for ReviewScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([Intent::CopyFumen])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let chosen =
            self.finished().and_then(|review| Some((review, review.lessons().get(self.cursor.0)?)));
        match (intent, chosen) {
            (Intent::Back | Intent::Left, _) => return Nav::Back,
            (Intent::Confirm, Some((review, lesson))) => {
                if let Some(mut task) = Task::of_lesson(&review.replay.header.mode, lesson) {
                    if task.puzzle.guide == Guide::Off {
                        task.puzzle.guide = Guide::Piece;
                    }
                    return Nav::Push(Route::exercise(task));
                }
            }
            (Intent::CopyFumen, Some((_, lesson))) => {
                return fumen::copy(&lesson.turn.game, Player(lesson.turn.player), cx);
            }
            (_, Some((review, _))) => {
                let count = review.lessons().len();
                self.cursor.steer(intent, count);
            }
            (_, None) => {}
        }
        Nav::Stay
    }

    /// Someone else's game, from a file or a leaderboard, says nothing of the player.
    fn advance(&mut self, cx: &mut Context) -> Nav {
        if self.finished().is_some()
            && !std::mem::replace(&mut self.is_kept, true)
            && let Some(review) = self.finished()
        {
            let Replay { date, result, .. } = &review.replay;
            let is_it =
                |own: &Record| own.date.abs_diff(*date) < 60 && own.time_ms == result.time_ms;
            if !records::latest(&cx.store, 1, is_it).is_empty() {
                task::keep_review(review, cx).carry_out_all(cx);
            }
        }
        Nav::Stay
    }

    fn is_thinking(&self) -> bool {
        self.review.is_ok() && !self.is_kept
    }

    fn think(&mut self) {
        if let Ok(review) = &mut self.review {
            review.work(STRETCH * THINK_STEPS);
        }
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor.jump(index, self.finished().map_or(0, |review| review.lessons().len()))
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let mut page = Page { title: Some("Review".into()), ..Page::default() };
        let (heading, text) = match (&self.review, self.finished()) {
            (Err(why), _) => ("No review".into(), why.clone()),
            (Ok(review), None) => {
                let text =
                    "The coach is going through your pieces, knowing only what you could see.";
                (format!("Thinking: {}%", review.progress()), text.into())
            }
            (_, Some(review)) if review.lessons().is_empty() => {
                ("Well played".into(), coach::summary(review))
            }
            (_, Some(review)) => {
                let item = |lesson: &Lesson| {
                    Item::new(coach::headline(lesson), format!("#{}", lesson.turn.number))
                };
                page.list =
                    Some(self.cursor.list(review.lessons().iter().map(item).collect(), true));
                page.blocks = blocks(review, &review.lessons()[self.cursor.0], cx);
                let hints = vec![
                    keys.hint_for(&[Intent::Up, Intent::Down], "worst first"),
                    keys.hint(Intent::Confirm, "try it from here"),
                    keys.hint(Intent::CopyFumen, "copy the position"),
                    back_hint(keys),
                ];
                return page_view(cx, page, hints);
            }
        };
        page.blocks = vec![Block::Heading(heading, Tone::Plain), Block::Text(text, Tone::Dim)];
        page_view(cx, page, vec![back_hint(keys)])
    }
}

impl super::Command {
    pub(super) fn carry_out_all(self, cx: &mut Context) {
        match self {
            Self::All(all) => all.into_iter().for_each(|one| one.carry_out_all(cx)),
            one => _ = one.carry_out(cx),
        }
    }
}
