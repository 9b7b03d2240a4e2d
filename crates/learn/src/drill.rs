//! Drills, which deal a new round from any seed.

use fourfall_bot::bitboard::Style;
use fourfall_bot::greedy;
use fourfall_bot::solver::{Solver, Step, moves};
use fourfall_engine::rules::Count;
use fourfall_engine::{Spin, Stack};
use fourfall_modes::{Guide, Puzzle, StartPosition};
use fourfall_words::msg;

use crate::dice::Dice;
use crate::habit::Habit;
use crate::progress::Progress;
use crate::stacks::{self, Turn};
use crate::{library, opener};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Finesse,
    Stacking,
    Openers,
    Perfects,
    Spins,
    Digging,
    FourWide,
}

/// Three cells that a clear can leave in a well four wide, from the top.
const RESIDUES: [[&str; 2]; 4] =
    [["#...", "##.."], ["...#", "..##"], ["....", "###."], ["##..", "#..."]];

impl Drill {
    /// After this many clean rounds, an opener is known by heart.
    pub const KNOWN: usize = 6;

    pub const ALL: [Self; 7] = [
        Self::Finesse,
        Self::Stacking,
        Self::Openers,
        Self::Perfects,
        Self::Spins,
        Self::Digging,
        Self::FourWide,
    ];

    /// What the ids of its rounds start with.
    pub fn id(self) -> &'static str {
        match self {
            Self::Finesse => "drill/finesse",
            Self::Stacking => "drill/stacking",
            Self::Openers => "drill/openers",
            Self::Perfects => "drill/perfects",
            Self::Spins => "drill/spins",
            Self::Digging => "drill/digging",
            Self::FourWide => "drill/four-wide",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Finesse => msg!("drill-finesse"),
            Self::Stacking => msg!("drill-stacking"),
            Self::Openers => msg!("drill-openers"),
            Self::Perfects => msg!("drill-perfects"),
            Self::Spins => msg!("drill-spins"),
            Self::Digging => msg!("drill-digging"),
            Self::FourWide => msg!("drill-four-wide"),
        }
    }

    /// What it asks.
    pub fn about(self) -> String {
        match self {
            Self::Finesse => msg!("drill-finesse-about"),
            Self::Stacking => msg!("drill-stacking-about"),
            Self::Openers => msg!("drill-openers-about"),
            Self::Perfects => msg!("drill-perfects-about"),
            Self::Spins => msg!("drill-spins-about"),
            Self::Digging => msg!("drill-digging-about"),
            Self::FourWide => msg!("drill-four-wide-about"),
        }
    }

    pub fn against(habit: Habit) -> Self {
        match habit {
            Habit::Misdrops => Self::Finesse,
            Habit::Holes => Self::Stacking,
            Habit::Burying => Self::Digging,
            Habit::Spins => Self::Spins,
            Habit::Perfects => Self::Perfects,
        }
    }

    pub fn round(self, seed: u64, progress: &Progress) -> Puzzle {
        let mut dice = Dice::new(seed);
        let mut puzzle = loop {
            let dealt = match self {
                Self::Finesse => finesse(&mut dice),
                Self::Stacking => stacking(&mut dice),
                Self::Openers => opening(next_opener(&mut dice, progress), &mut dice, progress),
                Self::Perfects => stacks::perfect(&mut dice).and_then(|turns| {
                    stacks::retold(&turns[6..], &[(Count::Perfects, 1)], &mut dice)
                }),
                Self::Spins => spin(&mut dice),
                Self::Digging => digging(&mut dice),
                Self::FourWide => four_wide(&mut dice),
            };
            if let Some(puzzle) = dealt.filter(stacks::is_handy) {
                break puzzle;
            }
        };
        if self != Self::Openers {
            puzzle.id = self.id().into();
            puzzle.title = self.title();
            puzzle.words = self.about();
        }
        puzzle
    }

    /// The lessons whose openers can be drilled. A round may deal the mirror image of any.
    pub fn openers() -> Vec<&'static Puzzle> {
        let lessons = &library::pack("openers").expect("the course has that chapter").puzzles;
        lessons.iter().filter(|own| !own.name().ends_with("mirrored")).collect()
    }

    /// The id of the rounds of one of the [openers](Self::openers).
    pub fn opener_id(opener: &Puzzle) -> String {
        format!("{}/{}", Self::Openers.id(), opener.name())
    }

    /// A round of one of the [openers](Self::openers).
    pub fn opener_round(opener: &Puzzle, seed: u64, progress: &Progress) -> Puzzle {
        let mut dice = Dice::new(seed);
        loop {
            if let Some(puzzle) = opening(opener, &mut dice, progress).filter(stacks::is_handy) {
                return puzzle;
            }
        }
    }
}

fn finesse(dice: &mut Dice) -> Option<Puzzle> {
    let mut puzzle = stacks::puzzle(
        StartPosition { queue: dice.bags(7), ..StartPosition::default() },
        &[(Count::Pieces, 7)],
    );
    puzzle.mode.rules.controls.hold = false;
    puzzle.guide = Guide::Strict;
    puzzle.mode.rules.fail.set(Count::Faults, 1);
    let (mut game, mut steps) = (puzzle.start(), Vec::new());
    while !game.is_over() {
        let is_dropped = |stack: &Stack, piece: fourfall_engine::Piece| {
            piece.cells().all(|cell| {
                stack.rows()[cell.row as usize..].iter().all(|row| row >> cell.col & 1 == 0)
            })
        };
        let mut landings = game.landings(0);
        landings
            .retain(|own| own.spin == Spin::None && is_dropped(game.wells()[0].stack(), own.piece));
        landings.sort_by_cached_key(|own| greedy::cost(&game, 0, own.piece));
        let step = Step { held: false, landing: *landings.get(dice.below(6))? };
        step.play(&mut game);
        steps.push(step);
    }
    puzzle.solution = moves(&puzzle.start(), &steps);
    Some(puzzle)
}

fn stacking(dice: &mut Dice) -> Option<Puzzle> {
    let turns: Vec<Turn> =
        stacks::played(dice.seed(), Style::Quads, 4, 0).skip(4 + dice.below(6)).take(10).collect();
    let mut puzzle = stacks::retold(&turns, &[(Count::Pieces, 10)], dice)?;
    puzzle.mode.rules.fail.set(Count::Holes, 1);
    Some(puzzle).filter(|own| own.start().wells()[0].stack().holes() == 0 && own.solved().is_some())
}

/// The first that is not yet known by heart, or else any.
fn next_opener(dice: &mut Dice, progress: &Progress) -> &'static Puzzle {
    let all = Drill::openers();
    let any = all[dice.below(all.len())];
    all.into_iter()
        .find(|own| progress.clean_rounds(&Drill::opener_id(own)) < Drill::KNOWN)
        .unwrap_or(any)
}

fn opening(lesson: &Puzzle, dice: &mut Dice, progress: &Progress) -> Option<Puzzle> {
    let mut puzzle =
        Puzzle { id: Drill::opener_id(lesson), words: Drill::Openers.about(), ..lesson.clone() };
    let clean = progress.clean_rounds(&puzzle.id);
    puzzle.guide = *[Guide::Shape, Guide::Piece].get(clean / 2).unwrap_or(&Guide::Off);
    if dice.below(2) == 1 {
        puzzle.shape =
            StartPosition { board: puzzle.shape, ..StartPosition::default() }.mirrored().board;
        puzzle.title = msg!("drill-opener-mirrored", opener = lesson.title);
    }
    // What follows two bags is the piece that the opener waits for.
    let queue = &mut puzzle.mode.position.queue;
    let dealt = queue.len().min(14);
    queue.replace_range(..dealt, &dice.bags(dealt));
    puzzle.solution = moves(&puzzle.start(), &opener::solve(&puzzle.start(), &puzzle.shape)?);
    Some(puzzle)
}

fn spin(dice: &mut Dice) -> Option<Puzzle> {
    let mut turns = Vec::new();
    for turn in stacks::played(dice.seed(), Style::Spins, 8, 0).take(30) {
        let is_double = turn.1.spin == Spin::Full && turn.1.lines() == 2;
        turns.push(turn);
        if is_double {
            let window = turns.last_chunk::<4>()?;
            let has_no_roof = window[0].0.wells()[0].stack().holes() == 0;
            return stacks::retold(window, &[(Count::SpinDoubles, 1)], dice)
                .filter(|_| has_no_roof);
        }
    }
    None
}

fn digging(dice: &mut Dice) -> Option<Puzzle> {
    const ROWS: u32 = 4;
    let mut turns: Vec<Turn> = Vec::new();
    let mut game = stacks::played(dice.seed(), Style::Dig, 4, 6);
    while turns.iter().map(|(_, lock)| lock.garbage_lines).sum::<u32>() < ROWS {
        turns.push(game.next()?);
    }
    let mut puzzle = stacks::retold(&turns, &[(Count::Garbage, ROWS)], dice)?;
    // A person is allowed two pieces more than the computer took.
    puzzle.mode.position.queue += &dice.bags(2);
    puzzle.solution = moves(
        &puzzle.start(),
        &crate::tutor::steps_to(
            &puzzle.start(),
            &turns.iter().map(|turn| turn.1).collect::<Vec<_>>(),
        )?,
    );
    Some(puzzle)
}

fn four_wide(dice: &mut Dice) -> Option<Puzzle> {
    const PIECES: usize = 6;
    let (left, residue) = ([0, 3, 6][dice.below(3)], RESIDUES[dice.below(RESIDUES.len())]);
    let row = |middle: &str| format!("{}{middle}{}", "#".repeat(left), "#".repeat(6 - left));
    let board = ["...."; PIECES].into_iter().chain(residue).map(row).collect();
    let position = StartPosition { board, queue: dice.bags(PIECES + 1), hold: String::new() };
    let mut puzzle = stacks::puzzle(position, &[(Count::Combo, PIECES as u32 - 1)]);
    puzzle.mode.rules.fail.set(Count::Pieces, PIECES as u32);
    puzzle.mode.rules.fail.set(Count::ComboBreaks, 1);
    puzzle.solution = moves(&puzzle.start(), &Solver::solve(&puzzle.start(), 60_000)?);
    Some(puzzle)
}
