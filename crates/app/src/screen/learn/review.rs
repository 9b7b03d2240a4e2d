//! The coach's review: each costly placement beside a better one, to be tried again.

use std::cell::OnceCell;

use fourfall_bot::coach::Lesson;
use fourfall_modes::Guide;
use fourfall_play::{Player, Replay, Review, Unsupported};
use fourfall_ui::{
    Node, Picture, When, button, choice, column, heading, id_of, item, label, lines, list, picture,
    row, screen, scroll, small, strong, text, well,
};
use fourfall_view::{Intent, Step, Tone};
use fourfall_words::msg;

use super::cards;
use crate::present::scene::Scene;
use crate::present::{coach, learn};
use crate::screen::interface::THINK_STEPS;
use crate::screen::replay_text::ReplayText;
use crate::screen::{Command, Data, Route, Screen, ScreenEvent, Task, fumen, task};

/// Nothing is being played, so it may think for this many times longer at a stretch.
const STRETCH: usize = 4;

pub struct ReviewScreen {
    review: Result<Review, Unsupported>,
    /// The index of the lesson that is shown.
    selected: usize,
    is_kept: bool,
    /// The replay in base64, for its place.
    encoded: OnceCell<Option<ReplayText>>,
}

#[derive(Clone, Hash)]
pub enum Action {
    /// Shows that lesson or, if it is shown already, tries it.
    Pick(usize),
    Step(Step),
    Try,
    FocusButtons,
    CopyFumen,
    Leave,
}

impl ReviewScreen {
    pub fn new(replay: Replay) -> Self {
        Self { review: Review::new(replay), selected: 0, is_kept: false, encoded: OnceCell::new() }
    }

    /// From what its place holds.
    pub fn reopen(encoded: &ReplayText, selected: usize) -> Option<Self> {
        Some(Self { selected, ..Self::new(encoded.replay()?) })
    }

    fn finished(&self) -> Option<&Review> {
        self.review.as_ref().ok().filter(|review| review.progress() == 100)
    }

    fn list(&self, review: &Review) -> Node {
        let hint = msg!("review-worst-first");
        let items = review.lessons().iter().enumerate().map(|(index, lesson)| {
            let (player, number) = (coach::seat(review, lesson.turn.player), lesson.turn.number);
            let number = small(match review.has_several_players() {
                true => msg!("review-players-number", player = player, number = number),
                false => msg!("review-number", number = number),
            });
            item([strong(coach::headline(lesson)).grow(1), number])
                .primary_if(index == self.selected)
                .press(Action::Pick(index))
                .verb(msg!("review-hint-try"))
                .first_if(index == self.selected)
                .on(Intent::Up, hint.clone(), Action::Step(Step::Back))
                .on(Intent::Down, hint.clone(), Action::Step(Step::Forward))
                .on(Intent::Right, String::new(), Action::FocusButtons)
        });
        let summary = small(coach::summary(review)).only(When::Large);
        scroll(column([list(items), summary])).least_width(270.0).most_width(300.0)
    }

    fn lessons(&self, review: &Review, lesson: &Lesson, data: &Data) -> Node {
        let [words, wells, pieces] = detail(review, lesson, data);
        let place = msg!("count-of", done = self.selected + 1, count = review.lessons().len());
        let stepper =
            choice(coach::headline(lesson), place, Action::Step).named(msg!("review-mistake"));
        let least = if data.medium.is_narrow() { 330.0 } else { 400.0 };
        let content = if has_list(data) {
            row([self.list(review), lines([words, wells, pieces]).fill().grow(1)])
        } else if data.medium.is_cells() || data.medium.shows(When::Upright) {
            lines([stepper, wells, words, pieces])
        } else {
            row([wells, scroll(lines([stepper, words, pieces])).least_width(least).grow(1)])
        };
        // On a phone, a second line of buttons would come out of the wells.
        let is_upright = data.medium.shows(When::Upright);
        let copy = if is_upright { msg!("review-copy-short") } else { msg!("review-copy") };
        screen(msg!("review-title"), content).footer([
            button(msg!("review-try"), Action::Try).primary(),
            button(copy, Action::CopyFumen)
                .named(msg!("review-copy"))
                .key('f')
                .shortcut(Intent::Options),
        ])
    }
}

/// A phone has a stepper in its place.
fn has_list(data: &Data) -> bool {
    !data.medium.is_narrow() && (data.medium.is_cells() || !data.medium.is_small())
}

/// The advice, the two wells, and the pieces that were in view.
fn detail(review: &Review, lesson: &Lesson, data: &Data) -> [Node; 3] {
    let (turn, mode) = (&lesson.turn, &review.replay.header.mode);
    let scene = || Scene::still(mode, &turn.game, &data.settings);
    let index = turn.game.place_of(turn.player).map_or(0, |(well, _)| well);
    // A piece in two parts would look impossible.
    let later = lesson.then.iter().take_while(|own| own.is_whole());
    let later = Vec::from_iter(later.map(|own| (own.kind, own.cells.to_vec())));
    let pieces = lesson.pieces();
    let tops = later.iter().flat_map(|(_, cells)| cells).map(|cell| cell.row + 1);
    let rows = cards::ROWS.max(tops.fold(lesson.rows(), i32::max) + 1);
    let figure = |name, tone, piece, guide| {
        let view = Scene { placed: Some(piece), guide, ..scene() }.well(index).cropped(rows);
        lines([label(name).tone(tone), well(view, 30.0)]).centred().grow(1)
    };
    // The well shows them too, and on a phone it needs the room.
    let then = Some(coach::then(lesson)).filter(|then| !then.is_empty() && has_list(data));
    let advice = Vec::from_iter([coach::advice(lesson)].into_iter().chain(then)).join(" ");
    [
        lines([
            heading(coach::title(review, lesson)),
            text(coach::reason(lesson)),
            text(advice).tone(Tone::Accent),
        ])
        .children(
            coach::hands(review)
                .filter(|_| !has_list(data) || data.medium.is_cells())
                .map(|own| small(own).optional()),
        ),
        row([
            figure(msg!("review-played"), Tone::Warning, pieces[0], &[]),
            figure(msg!("review-better"), Tone::Accent, pieces[1], &later),
        ]),
        picture(Picture::Pieces(learn::pieces(&scene(), turn.player))).optional(),
    ]
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let leave = button(msg!("review-leave"), Action::Leave);
        let content = match (&self.review, self.finished()) {
            (&Err(why), _) => {
                cards::empty(Vec::new(), msg!("review-none"), coach::refusal(why), leave)
            }
            (Ok(review), None) => cards::thinking(
                msg!("review-thinking", percent = review.progress()),
                10 * review.progress() as u16,
                msg!("review-thinking-about"),
            ),
            (_, Some(review)) => match review.lessons().get(self.selected) {
                Some(lesson) => return self.lessons(review, lesson, data),
                None => {
                    let wells = vec![cards::sample("stacking/well", data)];
                    cards::empty(wells, msg!("review-well-played"), coach::summary(review), leave)
                }
            },
        };
        screen(msg!("review-title"), content)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let shown =
            self.finished().and_then(|review| Some((review, review.lessons().get(self.selected)?)));
        let Some((review, lesson)) = shown else { return Command::Back };
        let count = review.lessons().len();
        self.selected = match action {
            Action::FocusButtons => return Command::Focus(Some(id_of(Action::Try))),
            Action::Leave => return Command::Back,
            Action::CopyFumen => return fumen::copy(&lesson.turn.game, Player(lesson.turn.player)),
            Action::Step(step) => step.among(self.selected, count),
            Action::Pick(index) if index != self.selected => index,
            Action::Pick(_) | Action::Try => {
                let Some(mut task) = Task::of_lesson(&review.replay.header.mode, lesson) else {
                    return Command::say(msg!("review-no-puzzle"));
                };
                if task.puzzle.guide == Guide::Off {
                    task.puzzle.guide = Guide::Piece;
                }
                return Command::Open(Route::exercise(task));
            }
        };
        if !has_list(data) {
            return Command::None;
        }
        Command::Focus(Some(id_of(Action::Pick(self.selected))))
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match (event, &mut self.review) {
            (ScreenEvent::Think, Ok(review)) => review.work(STRETCH * THINK_STEPS),
            (ScreenEvent::Tick, Ok(review)) if review.progress() == 100 && !self.is_kept => {
                self.is_kept = true;
                self.selected = self.selected.min(review.lessons().len().saturating_sub(1));
                // Someone else's game says nothing of the player.
                if data.is_own_game(&review.replay) {
                    return task::keep_review(review, data);
                }
            }
            _ => {}
        }
        Command::None
    }

    fn is_thinking(&self) -> bool {
        self.review.is_ok() && !self.is_kept
    }

    fn place(&self, _: &Data) -> Option<Route> {
        let review = self.review.as_ref().ok()?;
        let replay = self.encoded.get_or_init(|| ReplayText::of(&review.replay)).clone()?;
        Some(Route::SavedReview { replay, selected: self.selected })
    }
}
