//! The view of an exercise.

use fourfall_engine::rules::Count;
use fourfall_engine::{Failure, Move, Piece};
use fourfall_learn::Help;
use fourfall_modes::Guide;
use fourfall_ui::View;
use fourfall_view::{Brief, Device, Dialog, Intent, Stat};

use super::{Exercise, Slip, State, Stored};
use crate::present::figures::Played;
use crate::present::format::title;
use crate::present::scene::{STILL, Scene};
use crate::present::{controls, goals, hud, learn, puzzle_goal};
use crate::screen::context::Context;
use crate::screen::task::{Origin, Task};
use fourfall_input::{Keymap, control_of};

const RATED: &str = "Rated: a hint, an undo, a retry or leaving part-way is a loss.";

impl Exercise {
    pub(super) fn scene<'a>(&'a self, cx: &'a Context, guide: &'a [Piece]) -> Scene<'a> {
        let mode = &self.task.puzzle.mode;
        if let State::Showing(game, ..) = &self.state {
            return Scene::still(mode, game, &cx.settings);
        }
        let is_marked =
            (self.hints > 1 || self.task.puzzle.guide != Guide::Off) && !self.game().is_over();
        Scene {
            effects: &self.live.observer.effects.wells,
            time: if matches!(self.state, State::Paused) { STILL } else { self.time(cx) },
            can_move: cx.host.can.animate,
            hint: if let (Help::Way(way), true) = (self.tutor.help(), is_marked) {
                Some(way[0].1.piece)
            } else {
                None
            },
            guide,
            ..Scene::still(mode, self.game(), &cx.settings)
        }
    }

    fn note_words(&self, cx: &Context, keys: &Keymap) -> Option<String> {
        let touch = cx.settings.touch;
        Some(match (&self.state, &self.slip, self.tutor.help()) {
            (State::Showing(_, moves, _), ..) => moves.front().map_or("Now you.".into(), |&step| {
                let purpose = match step {
                    _ if keys.device == Device::Touch => "",
                    Move::Hold => " to hold",
                    Move::Cw | Move::Ccw | Move::Half => " to turn",
                    Move::Drop => " to drop",
                    _ => "",
                };
                format!("Watch: {}{purpose}", learn::move_words(step, keys, touch))
            }),
            (State::Ended(_), ..) => return None,
            (_, Some(Slip::Elsewhere), _) => "That was not on the stars. Try it again.".into(),
            (_, Some(Slip::Fault(presses, fewest)), _) => {
                learn::finesse(*presses, fewest, keys, touch) + "."
            }
            (_, _, Help::Way(way)) => {
                let (step, lock) = way[0];
                let letter = self.game().rules().pieces[lock.piece.kind()].letter;
                match (self.hints, step.held) {
                    (0, true) if self.task.puzzle.guide != Guide::Off => {
                        format!("The stars are for the {letter}, so hold first.")
                    }
                    (0, _) => return None,
                    (1, true) => format!("Hold, and play the {letter}."),
                    (1, false) => format!("Play the {letter} now, without hold."),
                    (_, true) => format!("Hold, then put the {letter} on the stars."),
                    (_, false) => format!("Put the {letter} on the stars."),
                }
            }
            (_, _, Help::Unasked) if self.task.puzzle.guide != Guide::Off => {
                "You have left the stars. Go on, undo, or ask for a hint.".into()
            }
            (_, _, Help::Unasked) => return None,
            (_, _, Help::Searching) => "Looking for a way…".into(),
            (_, _, Help::NoWay) => "There is no way to the goal from here. Undo, or retry.".into(),
            (_, _, Help::GaveUp) => "No way was found from here in time. Undo, or retry.".into(),
        })
    }

    fn brief(&self, scene: &Scene, cx: &Context, keys: &Keymap) -> Brief {
        let (puzzle, well) = (&self.task.puzzle, &scene.game.wells()[0]);
        let allowed = well
            .limits()
            .chain(well.goals())
            .filter(|own| own.count == Count::Pieces)
            .map(|own| own.target.saturating_sub(own.made));
        let mut stats = vec![Stat::new(
            "Pieces left",
            allowed.fold(well.seats()[0].pieces_left().unwrap_or(0) as u64, u64::min),
        )];
        let (mut marks, mut place) = (Vec::new(), 0);
        let caption = match &self.task.origin {
            Origin::Pack(pack, index) => {
                (marks, place) = (
                    pack.puzzles.iter().map(|own| cx.progress.has_solved(&own.id)).collect(),
                    *index,
                );
                format!("{}  ·  {} of {}", pack.title, index + 1, pack.puzzles.len())
            }
            Origin::Rated => "Puzzles for you".into(),
            Origin::Daily => "Daily puzzle".into(),
            Origin::Drill(drill) => {
                let attempts: Vec<_> =
                    cx.progress.attempts(drill.id()).map(|(_, own)| own).collect();
                stats.extend(
                    learn::clean_rate(&attempts).map(|rate| Stat::new("Clean", format!("{rate}%"))),
                );
                let round = attempts.len() + usize::from(self.stored == Stored::Nothing);
                format!("Drill  ·  round {round}")
            }
            Origin::Mistakes => format!("Your mistakes  ·  {} waiting", Task::mistakes(cx).count()),
            Origin::Review | Origin::Alone => "A position".into(),
        };
        stats.push(Stat::new("Try", self.tries));
        let is_a_sum = |count| matches!(count, Count::Attack | Count::Garbage);
        if let Some(goal) = well.goals().find(|goal| is_a_sum(goal.count) && goal.target > 1) {
            stats.push(Stat::new("So far", format!("{}/{}", goal.made, goal.target)));
        }
        if let most @ 2.. = puzzle.mode.rules.fail.of(Count::Holes) {
            stats.push(Stat::new("Covered", format!("{}/{}", well.stack().holes(), most - 1)));
        }
        if puzzle.difficulty > 0 {
            stats.push(Stat::new("Rating", self.rating(cx)));
        }
        let mut words = learn::with_controls(&puzzle.words, keys, cx.settings.touch);
        if self.is_rated(cx) {
            words = format!("{RATED} {words}").trim_end().into();
        }
        Brief {
            caption,
            words,
            goal: puzzle_goal::words(puzzle),
            stats,
            note: self.note_words(cx, keys),
            marks,
            place,
        }
    }

    fn dialog(&self, cx: &Context, keys: &Keymap) -> Option<Dialog> {
        let mut choices: Vec<_> = self
            .choices(cx)
            .into_iter()
            .map(|(intent, does)| keys.hint(intent, &title(does)))
            .collect();
        let selected = self.cursor.0.min(choices.len().checked_sub(1)?);
        if selected == 0 && !keys.label(Intent::Confirm).is_empty() {
            choices[0].prompts[0].label = keys.label(Intent::Confirm);
        }
        let rating = self.rating(cx);
        let change = rating as i32 - self.rating_before as i32;
        let well = &self.game().wells()[0];
        let (title, text) = match self.has_won() {
            _ if matches!(self.state, State::Paused) => {
                let warning = match self.stored {
                    _ if !self.is_rated(cx) => "",
                    Stored::Nothing => "Rated: a hint is a loss.",
                    _ => "Rated: to stop now is a loss.",
                };
                ("PAUSED", warning.into())
            }
            true if self.task.ends_a_chapter() => ("SOLVED", "That ends the chapter.".into()),
            true if change != 0 => ("SOLVED", format!("Rating {rating} ({change:+})")),
            true => ("SOLVED", String::new()),
            false if change != 0 && self.tries == 1 => {
                ("NOT YET", format!("Rating {rating} ({change:+})"))
            }
            false if well.failure() == Some(Failure::OutOfPieces) => {
                ("NOT YET", "The goal was not reached.".into())
            }
            false => ("NOT YET", goals::explain(well, self.game().rules())),
        };
        Some(Dialog { title: title.into(), text, choices, selected, is_banner: false })
    }

    pub(super) fn show(&self, cx: &Context, keys: &Keymap) -> View {
        let puzzle = &self.task.puzzle;
        let shape = if puzzle.guide == Guide::Shape && !self.game().is_over() {
            self.tutor.shape()
        } else {
            Vec::new()
        };
        let (scene, series, stats) = (self.scene(cx, &shape), &self.live.series, &self.live.stats);
        let mut play = hud::play(&scene, Played { series, stats, timed: None, best: None });
        let board = &mut play.boards[0];
        (board.progress, board.scores, board.figures, board.table, board.banner) =
            Default::default();
        (play.title, play.brief, play.dialog) = (
            puzzle.title.clone(),
            Some(self.brief(&scene, cx, keys).into()),
            self.dialog(cx, keys),
        );
        if play.dialog.is_none() {
            play.buttons = controls::buttons(&puzzle.mode.rules).map(control_of).collect();
            play.aids = vec![Intent::Undo, Intent::Hint];
        }
        let offers = [
            (Intent::Hint, "hint"),
            (Intent::Undo, "undo"),
            (Intent::Restart, "retry"),
            (Intent::Watch, "show me"),
            (Intent::Pause, "menu"),
        ];
        let mut hints: Vec<_> =
            offers.into_iter().map(|(intent, does)| keys.hint(intent, does)).collect();
        if play.dialog.is_some() {
            hints.clear();
        } else if keys.device != Device::Keyboard {
            hints.retain(|hint| !hint.keys().trim().is_empty());
        }
        hud::view(&scene, play, hints)
    }
}
