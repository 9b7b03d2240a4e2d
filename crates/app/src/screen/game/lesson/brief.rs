//! The view of a lesson: its well, and what it asks.

use fourfall_engine::rules::Count;
use fourfall_input::Keymap;
use fourfall_modes::Guide;
use fourfall_ui::{
    Gap, Mark, Node, Picture, When, column, flow, label, lines, list, picture, row, small, stat,
    strong, text, title,
};
use fourfall_view::{MenuButton, Stat, Tone};
use fourfall_words::msg;

use super::Lesson;
use super::score::Stored;
use crate::present::figures::Played;
use crate::present::scene::Scene;
use crate::present::{controls, hud, learn, puzzle_goal};
use crate::screen::Data;
use crate::screen::game::{Action, Game, Shown};
use crate::screen::task::{Origin, Task};

/// Those of a longer pack are not shown.
const MOST_MARKS: usize = 16;

impl Lesson {
    fn caption(&self, data: &Data) -> String {
        match &self.task.origin {
            Origin::Pack(pack, index) => msg!(
                "lesson-in-pack",
                pack = pack.title,
                number = index + 1,
                count = pack.puzzles.len()
            ),
            Origin::Rated => msg!("lesson-of-rated"),
            Origin::Daily => msg!("lesson-of-daily"),
            Origin::Drill(_) => {
                let is_new = self.score.stored == Stored::Nothing;
                let round = self.task.rounds(data).len() + usize::from(is_new);
                msg!("lesson-of-drill", round = round)
            }
            Origin::Mistakes => {
                let count = Task::mistakes(data).count();
                msg!("lesson-of-mistakes", count = count)
            }
            Origin::Review => msg!("lesson-of-review"),
            Origin::Alone => msg!("lesson-of-position"),
        }
    }

    /// Which of its pack's puzzles are solved, and which it is.
    fn marks(&self, data: &Data) -> Option<Node> {
        let Origin::Pack(pack, place) = &self.task.origin else { return None };
        let marks = pack.puzzles.iter().enumerate().map(|(index, each)| match () {
            () if index == *place => Mark::Current,
            () if data.progress.has_solved(&each.id) => Mark::Done,
            () => Mark::Empty,
        });
        let fits = (2..=MOST_MARKS).contains(&pack.puzzles.len());
        fits.then(|| picture(Picture::Marks(marks.collect(), Tone::Good)))
    }

    /// The first is always shown.
    fn figures(&self, scene: &Scene, data: &Data) -> Vec<Stat> {
        let (puzzle, well) = (&self.task.puzzle, &scene.game.wells()[0]);
        let counts = well.limits().chain(well.goals()).filter(|tally| tally.count == Count::Pieces);
        let allowed = counts.map(|tally| tally.target.saturating_sub(tally.made));
        let left = allowed.fold(well.seats()[0].pieces_left().unwrap_or(0) as u64, u64::min);
        let mut stats = vec![Stat::new(msg!("lesson-pieces-left"), left)];
        if let Origin::Drill(_) = self.task.origin
            && let Some(rate) = learn::clean_rate(&self.task.rounds(data))
        {
            stats.push(Stat::new(msg!("lesson-clean"), format!("{rate}%")));
        }
        stats.push(Stat::new(msg!("lesson-try"), self.score.tries));
        let is_a_sum = |count| matches!(count, Count::Attack | Count::Garbage);
        if let Some(goal) = well.goals().find(|goal| is_a_sum(goal.count) && goal.target > 1) {
            let made = format!("{}/{}", goal.made, goal.target);
            stats.push(Stat::new(msg!("lesson-so-far"), made));
        }
        if let most @ 2.. = puzzle.mode.rules.fail.of(Count::Holes)
            && puzzle_goal::holes(puzzle).1 > 0
        {
            let spare = (most - 1).saturating_sub(well.stack().holes());
            stats.push(Stat::new(msg!("lesson-may-cover"), spare));
        }
        if puzzle.difficulty > 0 {
            stats.push(Stat::new(msg!("lesson-rating"), self.rating(data)));
        }
        stats
    }

    /// Its three parts are those that [`fourfall_ui::Around::brief`] asks for.
    fn brief(&self, scene: &Scene, keys: &Keymap, data: &Data) -> Node {
        let puzzle = &self.task.puzzle;
        let name = list([label(self.caption(data)).tone(Tone::Accent).optional()])
            .child(title(&puzzle.title).only(When::Large))
            .child(strong(&puzzle.title).only(When::Small));

        let words = controls::with_controls(&puzzle.words, keys, data.settings.touch);
        // It stays when the crosses have gone, so that on a phone the well keeps its size.
        let played = (!self.task.played.is_empty()).then(|| match puzzle.guide {
            Guide::Off => msg!("lesson-played"),
            _ => msg!("lesson-played-and-stars"),
        });
        let warning = self.is_rated(data).then(|| msg!("lesson-rated"));
        let warnings = played.into_iter().chain(warning).map(|words| small(words).tone(Tone::Gold));
        let words = lines([text(&words).only(When::Large)])
            .child(small(words).tone(Tone::Plain).only(When::Small))
            .children(warnings);

        let figures = self.figures(scene, data);
        let in_a_line = figures.iter().enumerate().map(|(index, figure)| {
            let pair = row([small(&figure.label), strong(&figure.value)]).gap(Gap::Small);
            if index == 0 { pair } else { pair.optional() }
        });
        let goal = msg!("lesson-goal", goal = puzzle_goal::words(puzzle));
        let goal = lines([strong(goal).tone(Tone::Accent), flow(in_a_line).only(When::Small)])
            .child(flow(figures.into_iter().map(stat)).only(When::Large))
            .children(self.marks(data).map(|marks| marks.only(When::Large).decoration()));
        column([name, words, goal])
    }

    pub(super) fn shown(&self, scene: &Scene, keys: &Keymap, data: &Data) -> Shown {
        let (series, stats) = (&self.live.series, &self.live.stats);
        let mut play = hud::play(scene, Played { series, stats, timed: None, best: None });
        let board = &mut play.boards[0];
        board.progress.clear();
        board.scores.clear();
        board.figures.clear();
        board.table = None;
        board.banner = None;
        play.title.clone_from(&self.task.puzzle.title);
        play.advice = self.advice(keys, data);
        play.menu = Some(MenuButton::Menu);
        let hints = match self.status(data).keys.is_dialog() {
            true => Vec::new(),
            false => vec![
                Action::Hint.hint(&msg!("game-hint-hint"), keys),
                Action::Undo.hint(&msg!("game-hint-undo"), keys),
                Action::Restart.hint(&msg!("lesson-hint-retry"), keys),
                Action::ShowMe.hint(&msg!("lesson-hint-show-me"), keys),
                Action::Pause.hint(&msg!("game-hint-menu"), keys),
            ],
        };
        Shown { play, brief: Some(self.brief(scene, keys, data)), lists_keys: false, hints }
    }
}
