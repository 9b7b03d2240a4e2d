//! Why one placement is worse than another, as a fact about the two boards.

use std::fmt;

use fourfall_engine::{Cell, Spin};
use fourfall_words::msg;

use super::grade::MISTAKE;
use super::trace::Trace;
use crate::bitboard::{Board, Kind, Placement, Situation, Style, height, holes, placements};
use crate::observation::Observation;

/// Columns count from 1, as a player would say them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    MissedFinish,
    Fatal,
    NearTop,
    MissedSpin,
    SpoiledSlot {
        column: i32,
    },
    /// It made a slot where there is no room to wait for the T.
    RiskySlot,
    CoveredWell {
        column: i32,
    },
    MadeHole {
        cells: u32,
        column: i32,
    },
    MissedPerfect {
        pieces: u8,
    },
    BuriedHole {
        column: i32,
    },
    MissedClear {
        rows: u8,
    },
    BrokeChain,
    SmallClear {
        rows: u8,
    },
    WastedPiece(Kind),
    Jagged,
    /// The search finds it worse, for no reason that has a name.
    Awkward,
}

/// Whether a T could be spun in, by however long a way.
fn can_spin(board: &Board) -> bool {
    let mut found = Vec::new();
    placements(board, Kind::T, &mut found);
    board.t_slot().is_some()
        || found.into_iter().any(|own| own.spin == Spin::Full && clears(board, own))
}

fn clears(board: &Board, placement: Placement) -> bool {
    let mut after = *board;
    after.place(placement);
    after.cells() < board.cells()
}

fn roughness(board: &Board) -> i32 {
    let (well, heights) = (board.well().0, board.heights());
    let rest: Vec<i32> =
        (0..heights.len()).filter(|&col| col != well).map(|col| heights[col]).collect();
    rest.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum()
}

/// Those of `roots` that may be advised in place of `played`. Advice to make a hole would only confuse,
/// unless it makes a T-slot, cannot be helped, or saves the game.
pub fn advisable(seen: &Observation, played: Placement, roots: &[Placement]) -> Vec<Placement> {
    let (judge, Situation { position, queue, .. }) = (&seen.judge, &seen.situation);
    let after = |placement| {
        let mut after = *position;
        let loses = after.play(placement, queue.first().copied(), &judge.rules).loses;
        (after.board, loses || after.board.middle() > judge.rules.ceiling)
    };
    let (_, is_fatal) = after(played);
    let boards: Vec<Board> = roots.iter().map(|&root| after(root).0).collect();
    let most = position.board.holes().max(boards.iter().map(Board::holes).min().unwrap_or(0));
    let is_advisable = |board: &Board| {
        is_fatal || board.holes() <= most || judge.style == Style::Spins && board.t_slot().is_some()
    };
    roots
        .iter()
        .zip(&boards)
        .filter(|(_, board)| is_advisable(board))
        .map(|(&root, _)| root)
        .collect()
}

pub fn aside(observation: &Observation, better: Placement) -> String {
    let (before, mut after) = (observation.board(), observation.board());
    after.place(better);
    match after.t_slot() {
        _ if after.holes() <= before.holes() => String::new(),
        Some(_) if observation.judge.style == Style::Spins => msg!("reason-aside-slot"),
        _ => msg!("reason-aside-gap"),
    }
}

impl Reason {
    /// The first that holds, in the order that a player would want to hear them.
    pub(super) fn of(
        observation: &Observation,
        played: Placement,
        better: Placement,
        is_fatal: bool,
    ) -> Self {
        let (style, Situation { position, queue, .. }) =
            (observation.judge.style, &observation.situation);
        let [(own, did), (other, could)] = [played, better].map(|placement| {
            let mut position = *position;
            let done = position.play(placement, queue.first().copied(), &observation.judge.rules);
            (position.board, done)
        });
        let before = &position.board;
        let (attacks, scores) =
            (style == Style::Spins, matches!(style, Style::Spins | Style::Quads));
        let slot = before.t_slot().filter(|_| attacks && !did.is_spin_clear());
        let (shaft, depth) = before.well();
        let cells = played.cells();
        let is_empty = |cell: Cell| !before.blocked(cell) && !cells.contains(&cell);
        let gap = |cell: Cell| {
            (0..cell.row).rev().take_while(|&row| is_empty(Cell { row, ..cell })).count()
        };
        let roof = cells.into_iter().filter(|&cell| gap(cell) > 0).max_by_key(|&cell| gap(cell));
        // Only the hole that is next to be dug counts. Any piece lies over one that is deeper.
        let top_holes = before.columns().map(|column| height(holes(column)));
        let next_to_dig = top_holes.into_iter().max().unwrap_or(0).max(1);
        let over_hole = cells.into_iter().find(|cell| top_holes[cell.col as usize] >= next_to_dig);
        let new_holes = own.holes().saturating_sub(before.holes());
        let roofs_well = cells.iter().any(|cell| {
            cell.col == shaft as i32 && is_empty(Cell { row: before.heights()[shaft], ..*cell })
        });
        // Over garbage, a small clear is how one gets down.
        let is_burn = (1..4).contains(&did.rows) && did.spin == Spin::None && position.garbage == 0;
        let precious = played.kind == Kind::T && attacks || played.kind == Kind::I && scores;
        if is_fatal || did.loses {
            Self::Fatal
        } else if own.middle() > observation.judge.rules.ceiling {
            Self::NearTop
        } else if attacks && could.is_spin_clear() && !did.is_spin_clear() && new_holes == 0 {
            Self::MissedSpin
        } else if let Some(slot) =
            slot.filter(|_| !can_spin(&own) && (other.t_slot().is_some() || could.is_spin_clear()))
        {
            Self::SpoiledSlot { column: slot as i32 + 1 }
        } else if attacks && new_holes > 0 && Trace::of(observation, played).makes_slot() {
            Self::RiskySlot
        } else if roofs_well && depth >= 2 && new_holes > 0 {
            Self::CoveredWell { column: shaft as i32 + 1 }
        } else if let Some(roof) = roof
            .filter(|_| new_holes > 0 && (own.holes() > other.holes() || other.t_slot().is_some()))
        {
            Self::MadeHole { cells: new_holes, column: roof.col + 1 }
        } else if could.rows == 4 && did.rows < 4 {
            Self::MissedClear { rows: 4 }
        } else if let Some(cell) = over_hole.filter(|_| own.cover() > other.cover()) {
            Self::BuriedHole { column: cell.col + 1 }
        } else if could.rows > did.rows {
            Self::MissedClear { rows: could.rows }
        } else if attacks && did.broke_chain && !could.broke_chain {
            Self::BrokeChain
        } else if scores && is_burn && could.rows == 0 {
            Self::SmallClear { rows: did.rows }
        } else if own.middle() > other.middle().max(14) {
            Self::NearTop
        } else if precious && did.rows == 0 && better.kind != played.kind {
            Self::WastedPiece(played.kind)
        } else if roughness(&own) >= roughness(&other) + 4 {
            Self::Jagged
        } else {
            Self::Awkward
        }
    }

    /// What a placement costs a person, from what it costs the search.
    pub(super) fn weigh(self, loss: f32) -> f32 {
        match self {
            // The search mends a hole far more cleverly than a person would.
            Self::MadeHole { .. } | Self::CoveredWell { .. } | Self::SpoiledSlot { .. } => {
                loss + loss.min(1.0)
            }
            Self::Fatal | Self::NearTop | Self::MissedSpin => loss,
            Self::BuriedHole { .. } => loss * 0.7,
            // A loss that cannot be put in words teaches little, and so is never a mistake.
            Self::Awkward => (loss * 0.4).min(MISTAKE.next_down()),
            // It is a gamble, and no slip.
            Self::RiskySlot => loss.min(MISTAKE.next_down()),
            // These pay only if the next several pieces are played just so.
            _ => loss * 0.5,
        }
    }

    /// A few words, as a heading.
    pub fn headline(self) -> String {
        match self {
            Self::Fatal => msg!("reason-fatal-headline"),
            Self::NearTop => msg!("reason-near-top-headline"),
            Self::MissedSpin => msg!("reason-missed-spin-headline"),
            Self::SpoiledSlot { .. } => msg!("reason-spoiled-slot-headline"),
            Self::RiskySlot => msg!("reason-risky-slot-headline"),
            Self::CoveredWell { .. } => msg!("reason-covered-well-headline"),
            Self::MadeHole { .. } => msg!("reason-made-hole-headline"),
            Self::MissedFinish => msg!("reason-missed-finish-headline"),
            Self::MissedPerfect { .. } => msg!("reason-missed-perfect-headline"),
            Self::BuriedHole { .. } => msg!("reason-buried-hole-headline"),
            Self::MissedClear { .. } => msg!("reason-missed-clear-headline"),
            Self::BrokeChain => msg!("reason-broke-chain-headline"),
            Self::SmallClear { .. } => msg!("reason-small-clear-headline"),
            Self::WastedPiece(_) => msg!("reason-wasted-piece-headline"),
            Self::Jagged => msg!("reason-jagged-headline"),
            Self::Awkward => msg!("reason-awkward-headline"),
        }
    }

    /// What JSON calls it, in any language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fatal => "topped out",
            Self::NearTop => "built too high",
            Self::MissedSpin => "missed a T-spin",
            Self::SpoiledSlot { .. } => "spoiled a T-slot",
            Self::RiskySlot => "set up a T-spin too high",
            Self::CoveredWell { .. } => "covered the well",
            Self::MadeHole { .. } => "made a hole",
            Self::MissedFinish => "missed the finish",
            Self::MissedPerfect { .. } => "missed a perfect clear",
            Self::BuriedHole { .. } => "buried a hole",
            Self::MissedClear { .. } => "missed a clear",
            Self::BrokeChain => "broke back-to-back",
            Self::SmallClear { .. } => "cleared too soon",
            Self::WastedPiece(_) => "wasted a piece",
            Self::Jagged => "left a rough top",
            Self::Awkward => "fitted less well",
        }
    }
}

/// The whole reason, in sentences.
impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::Fatal => msg!("reason-fatal"),
            Self::NearTop => msg!("reason-near-top"),
            Self::MissedSpin => msg!("reason-missed-spin"),
            Self::SpoiledSlot { column } => msg!("reason-spoiled-slot", column = column),
            Self::RiskySlot => msg!("reason-risky-slot"),
            Self::CoveredWell { column } => msg!("reason-covered-well", column = column),
            Self::MadeHole { cells, column } => {
                msg!("reason-made-hole", cells = cells, column = column)
            }
            Self::MissedFinish => msg!("reason-missed-finish"),
            Self::MissedPerfect { pieces } => msg!("reason-missed-perfect", pieces = pieces),
            Self::BuriedHole { column } => msg!("reason-buried-hole", column = column),
            Self::MissedClear { rows } => msg!("reason-missed-clear", rows = rows),
            Self::BrokeChain => msg!("reason-broke-chain"),
            Self::SmallClear { rows } => msg!("reason-small-clear", rows = rows),
            Self::WastedPiece(Kind::T) => msg!("reason-wasted-t"),
            Self::WastedPiece(kind) => {
                msg!("reason-wasted-piece", letter = kind.letter().to_string())
            }
            Self::Jagged => msg!("reason-jagged"),
            Self::Awkward => msg!("reason-awkward"),
        })
    }
}
