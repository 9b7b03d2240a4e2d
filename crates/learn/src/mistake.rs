//! A mistake that the coach found, as a puzzle.

use fourfall_bot::coach::{Lesson, Reason};
use fourfall_bot::solver::{Step, moves};
use fourfall_engine::rules::{Count, LevelRule};
use fourfall_engine::{Ending, Game, Lock};
use fourfall_modes::{Guide, Mode, Puzzle, StartPosition};

/// The position with the pieces that were in view, and a goal that what was played does not reach.
/// Where there is no such goal, the piece must go just where the coach would put it.
pub fn puzzle(played: &Mode, lesson: &Lesson) -> Option<Puzzle> {
    let position = StartPosition::of(&lesson.turn.game, lesson.turn.player);
    let mut mode = played.for_puzzle(position);
    // The console's colours go by its level.
    if played.rules.levels.rule == LevelRule::Nes {
        mode.rules.levels.rule = LevelRule::Nes;
        mode.rules.levels.start = lesson.turn.alone().wells()[0].tally().level;
        (mode.lowest_level, mode.highest_level) = (0, mode.rules.levels.start);
    }
    let mut plain = Puzzle::new("", "", mode.changed(&[]).ok()?);
    let (start, line) = (plain.start(), lesson.line());
    // The better line may go on by turns that the mode does not have.
    let steps = Step::all(&start, &line).or_else(|| Step::all(&start, &line[..1]))?;
    let mut game = start.clone();
    let after: Vec<(Lock, Game)> = steps
        .iter()
        .map(|step| Some((step.play(&mut game)?, game.clone())))
        .collect::<Option<_>>()?;
    let holes = |game: &Game| game.wells()[0].stack().holes();
    let first = after[0].0;
    let (goal, pieces, most_holes) = match lesson.reason {
        Reason::MissedPerfect { .. } => ((Count::Perfects, 1), steps.len(), None),
        Reason::MissedFinish | Reason::MissedClear { .. } => {
            ((Count::Lines, first.lines()), 1, None)
        }
        Reason::MissedSpin => ((Count::Spins, 1), 1, None),
        _ => {
            let pieces = steps.len().min(3);
            (
                (Count::Pieces, pieces as u32),
                pieces,
                after[..pieces].iter().map(|(_, game)| holes(game)).chain([holes(&start)]).max(),
            )
        }
    };
    let mut judged = plain.clone();
    let rules = &mut judged.mode.rules;
    rules.goal.set(goal.0, goal.1);
    match most_holes {
        Some(most) => rules.fail.set(Count::Holes, most + 1),
        None => rules.fail.set(Count::Pieces, pieces as u32),
    }
    judged.solution = moves(&start, &steps[..pieces]);
    let mut again = judged.start();
    let wrong = lesson.turn.played.piece;
    let repeated = Step::onto(
        &again,
        |piece| piece.kind() == wrong.kind(),
        |piece| piece.cells().eq(wrong.cells()),
    );
    repeated.map(|step| step.play(&mut again));
    let is_refused = match most_holes {
        Some(_) => again.wells()[0].failure().is_some(),
        None => again.wells()[0].ending() != Some(Ending::Goal),
    };
    if is_refused && judged.solved().is_some() {
        return Some(judged);
    }
    plain.mode.rules.goal.set(Count::Pieces, 1);
    let exact = Puzzle { solution: moves(&start, &steps[..1]), guide: Guide::Strict, ..plain };
    exact.solved().map(|_| exact)
}
