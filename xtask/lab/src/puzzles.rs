//! Makes the packs from the computer's own games, and has the solver prove them and the course.

use std::collections::HashSet;
use std::fs;
use std::task::Poll;

use fourfall_bot::bitboard::Style;
use fourfall_bot::greedy;
use fourfall_bot::solver::{Solver, Step, moves};
use fourfall_engine::rules::Count;
use fourfall_engine::{Ending, Game, Move, Spin};
use fourfall_learn::stacks::{self, Turn};
use fourfall_learn::{Dice, library, opener};
use fourfall_modes::names::move_words;
use fourfall_modes::toml_tree::toml_text;
use fourfall_modes::{Pack, Puzzle};

use xtask_shell::{Outcome, root};

const MOST_SOLUTIONS: usize = 4;
/// A candidate whose search takes longer is dropped, which also keeps hints quick.
const MOST_STEPS: usize = 3_000_000;
const SLICE: usize = 500;
const HIGHEST: usize = 12;

struct Theme {
    name: &'static str,
    title: &'static str,
    about: &'static str,
    /// What one of its puzzles is called.
    each: &'static str,
    /// How many puzzles have each number of pieces.
    lengths: &'static [(usize, usize)],
    game: fn(&mut Dice) -> Vec<Turn>,
    /// The goal that some pieces of such a game reached with their last, if it is worth a puzzle.
    goal: fn(&[Turn]) -> Option<(Count, u32)>,
}

fn game(dice: &mut Dice, style: Style, width: usize, garbage: u32) -> Vec<Turn> {
    stacks::played(dice.seed(), style, width, garbage)
        .take(if garbage > 0 { 16 } else { 60 })
        .collect()
}

fn ends_with(turns: &[Turn], spin: Spin, rows: u32) -> bool {
    turns.last().is_some_and(|(_, lock)| (lock.spin, lock.lines()) == (spin, rows))
}

const THEMES: [Theme; 7] = [
    Theme {
        name: "quads",
        title: "Quads",
        about: "Fill the last gaps, and clear four rows.",
        each: "Quad",
        lengths: &[(3, 24), (4, 24)],
        game: |dice| game(dice, Style::Quads, 6, 0),
        goal: |turns| ends_with(turns, Spin::None, 4).then_some((Count::Quads, 1)),
    },
    Theme {
        name: "doubles",
        title: "T-spin doubles",
        about: "Finish the slot, roof it, and spin in.",
        each: "Double",
        lengths: &[(2, 16), (3, 22), (4, 16)],
        game: |dice| game(dice, Style::Spins, 20, 0),
        goal: |turns| ends_with(turns, Spin::Full, 2).then_some((Count::SpinDoubles, 1)),
    },
    Theme {
        name: "triples",
        title: "T-spin triples",
        about: "Build the overhang that kicks a T down.",
        each: "Triple",
        lengths: &[(2, 18), (3, 20), (4, 4)],
        game: |dice| game(dice, Style::Attack, 20, 0),
        goal: |turns| ends_with(turns, Spin::Full, 3).then_some((Count::SpinTriples, 1)),
    },
    Theme {
        name: "garbage",
        title: "Digging",
        about: "Reach the holes with no piece to spare.",
        each: "Dig",
        lengths: &[(2, 18), (3, 30)],
        game: |dice| game(dice, Style::Dig, 12, 7),
        goal: |turns| {
            let rows = turns.iter().map(|(_, lock)| lock.garbage_lines).sum();
            (turns.last()?.1.garbage_lines > 0 && rows >= 2.max(turns.len() as u32 - 1))
                .then_some((Count::Garbage, rows))
        },
    },
    Theme {
        name: "combos",
        title: "Combos",
        about: "Clear with every piece.",
        each: "Combo",
        lengths: &[(3, 36)],
        game: |dice| game(dice, Style::Dig, 12, 8),
        goal: |turns| {
            turns
                .iter()
                .all(|(_, lock)| lock.lines() > 0)
                .then_some((Count::Combo, turns.len() as u32 - 1))
        },
    },
    Theme {
        name: "bursts",
        title: "Attack",
        about: "Send the most that a few pieces can.",
        each: "Attack",
        lengths: &[(3, 30)],
        game: |dice| game(dice, Style::Attack, 20, 0),
        goal: |turns| {
            let attacks: Vec<u32> =
                turns.iter().map(|(_, lock)| lock.attack).filter(|&rows| rows > 0).collect();
            // In the puzzle, the first clear has no chain behind it.
            let rows = attacks.iter().sum::<u32>()
                - u32::from(turns.iter().find(|(_, lock)| lock.attack > 0)?.1.back_to_back > 0);
            (attacks.len() > 1 && rows >= 7).then_some((Count::Attack, rows))
        },
    },
    Theme {
        name: "perfects",
        title: "Perfect clears",
        about: "Leave nothing behind.",
        each: "Perfect clear",
        lengths: &[(2, 6), (3, 16), (4, 18), (5, 14), (6, 6)],
        game: |dice| stacks::perfect(dice).unwrap_or_default(),
        goal: |turns| turns.last()?.1.perfect.then_some((Count::Perfects, 1)),
    },
];

/// With no `wanted` pack, all of them and the course.
pub fn write(wanted: Option<&str>) -> Outcome {
    let folder = root().join("crates/learn");
    for chapter in library::COURSE.iter().filter(|_| wanted.is_none_or(|name| name == "course")) {
        let path = folder.join(format!("course/{}.toml", chapter.name));
        fs::write(&path, with_solutions(chapter.pack(), &fs::read_to_string(&path)?))?;
    }
    for (seed, theme) in
        (1..).zip(&THEMES).filter(|(_, own)| wanted.is_none_or(|name| name == own.name))
    {
        let head = format!(
            "# Written by `cargo xtask puzzles`.\ntitle = {}\nabout = {}\n",
            toml_text(theme.title),
            toml_text(theme.about)
        );
        let tables: Vec<String> =
            pack(theme, &mut Dice::new(seed)).iter().map(Puzzle::to_text).collect();
        fs::write(
            folder.join(format!("packs/{}.toml", theme.name)),
            [vec![head], tables].concat().join("\n"),
        )?;
        println!("Wrote {}", theme.name);
    }
    Ok(())
}

/// A chapter's text, with a solution for each lesson that has none.
fn with_solutions(chapter: &Pack, text: &str) -> String {
    let mut tables: Vec<String> = text.split("\n[[puzzle]]").map(String::from).collect();
    for (lesson, table) in
        chapter.puzzles.iter().zip(&mut tables[1..]).filter(|(own, _)| own.solution.is_empty())
    {
        // A beginner is shown quarter turns, unless every key counts.
        let mut plain = lesson.clone();
        plain.mode.rules.controls.half_turn = lesson.mode.rules.fail.of(Count::Faults) > 0;
        let game = plain.start();
        let steps = if lesson.shape.is_empty() {
            Solver::solve(&game, 100 * MOST_STEPS)
        } else {
            opener::solve(&game, &lesson.shape)
        };
        match steps {
            Some(steps) => {
                *table += &format!("solution = \"{}\"\n", move_words(&moves(&game, &steps)))
            }
            None => println!("{} has no solution", lesson.id),
        }
    }
    tables.join("\n[[puzzle]]")
}

/// Easiest first.
fn pack(theme: &Theme, dice: &mut Dice) -> Vec<Puzzle> {
    let (mut puzzles, mut boards) = (Vec::<Puzzle>::new(), HashSet::new());
    for &(length, count) in theme.lengths {
        let wanted = puzzles.len() + count;
        while puzzles.len() < wanted {
            let turns = (theme.game)(dice);
            let candidate =
                |window: &[Turn]| stacks::retold(window, &[(theme.goal)(window)?], dice);
            let candidates: Vec<Puzzle> = turns.windows(length).filter_map(candidate).collect();
            let mut fresh = candidates
                .into_iter()
                .rev()
                .filter(|own| looks_real(own) && !boards.contains(&own.mode.position.board));
            // One from a game, so that no two are alike.
            if let Some(puzzle) = fresh.find_map(proved) {
                boards.insert(puzzle.mode.position.board.clone());
                puzzles.push(puzzle);
            }
        }
        println!("{}: {count} of {length} pieces", theme.name);
    }
    puzzles.sort_by_key(|puzzle| puzzle.difficulty);
    for (number, puzzle) in (1..).zip(&mut puzzles) {
        puzzle.id = format!("{}/{number}", theme.name);
        puzzle.title = format!("{} {number}", theme.each);
    }
    puzzles
}

fn looks_real(puzzle: &Puzzle) -> bool {
    let board = &puzzle.mode.position.board;
    let garbage = board.iter().filter(|row| row.contains('#')).count() as u32;
    (2..=HIGHEST).contains(&board.len()) && puzzle.start().wells()[0].stack().holes() <= garbage + 3
}

/// Whether it is solved by putting each piece where it clears most, or else looks tidiest.
fn is_obvious(mut game: Game) -> bool {
    while !game.is_over() {
        let tried = game.landings(0).into_iter().filter_map(|landing| {
            let mut after = game.clone();
            let lock = Step { held: false, landing }.play(&mut after)?;
            let has_won = after.wells()[0].ending() == Some(Ending::Goal);
            Some(((!has_won, greedy::cost(&game, 0, lock.piece)), after))
        });
        let Some((_, after)) = tried.min_by_key(|&(cost, _)| cost) else { return false };
        game = after;
    }
    game.wells()[0].ending() == Some(Ending::Goal)
}

/// With the solver's solution and a difficulty, if it needs every piece, has few solutions, and is
/// not obvious.
fn proved(mut puzzle: Puzzle) -> Option<Puzzle> {
    let (game, pieces) = (puzzle.start(), puzzle.mode.position.queue.len());
    if is_obvious(game.clone()) {
        return None;
    }
    let (mut solver, mut solutions, mut effort) = (Solver::new(&game), Vec::new(), 1_usize);
    for _ in 0..MOST_STEPS / SLICE {
        match solver.next(SLICE) {
            Poll::Pending => effort += usize::from(solutions.is_empty()),
            Poll::Ready(Some(steps))
                if steps.len() == pieces && solutions.len() < MOST_SOLUTIONS =>
            {
                solutions.push(moves(&game, &steps))
            }
            Poll::Ready(Some(_)) => return None,
            Poll::Ready(None) => {
                let is_hard = |step: &&Move| matches!(step, Move::Down | Move::Half);
                let count = solutions.len() as u32;
                puzzle.solution = solutions
                    .into_iter()
                    .min_by_key(|moves| (moves.iter().filter(is_hard).count(), moves.len()))?;
                let times = |wanted: Move| {
                    puzzle.solution.iter().filter(|&&step| step == wanted).count() as u32
                };
                // An estimate: each piece, twist and doubling of the search adds, and each other answer takes away.
                let rating = 300
                    + 190 * pieces as u32
                    + 90 * times(Move::Sonic)
                    + 60 * times(Move::Hold)
                    + 35 * effort.ilog2()
                    - 50 * count;
                puzzle.difficulty = rating / 10 * 10;
                return Some(puzzle).filter(stacks::is_handy);
            }
        }
    }
    None
}
