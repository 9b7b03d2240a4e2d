//! What a placement was for, told from what the player did next.
//!
//! The search sees six pieces. A person who knows an opener or a set-up sees further, and what they build
//! on the way looks like a hole, a tower or a chance that was let go.

use fourfall_engine::{Cell, Spin};

use super::judged::{Judged, Purpose};
use super::reason::Reason;
use crate::bitboard::{Board, Kind, Style, WIDTH};

/// The most pieces from the start of a slot to its spin, and of a perfect clear four rows high.
const SETTING_UP: usize = 14;
const PERFECT_PIECES: usize = 10;
/// An opener is over within this many pieces, and sends at least a row for every so many.
const OPENER: usize = 24;
const PIECES_A_ROW: u32 = 4;
/// A chance that was let go, or a well that was covered, was kept for later if it is taken within this many
/// pieces.
const WAIT: usize = 7;
/// A spin this many pieces on had its T in view.
const IN_VIEW: usize = 4;

fn is_spin(own: &Judged) -> bool {
    own.played.spin == Spin::Full && own.played.lines() > 0
}

/// It is no plain clear.
fn is_planned(own: &Judged) -> bool {
    own.played.lines() == 0 || own.played.spin != Spin::None
}

/// Of the placement with that index, against which the search has that reason.
pub fn purpose(all: &[Judged], index: usize, reason: Reason, style: Style) -> Option<Purpose> {
    let (own, spins) = (&all[index..], style == Style::Spins);
    if matches!(reason, Reason::Fatal | Reason::MissedFinish) {
        None
    } else if own.iter().take(PERFECT_PIECES).any(|later| later.played.perfect) {
        Some(Purpose::PerfectClear)
    } else if matches!(reason, Reason::MissedPerfect { .. }) {
        None
    } else if spins && is_opener(all, index) {
        Some(Purpose::Opener)
    } else if spins && is_set_up(own) {
        Some(Purpose::SetUp)
    } else if is_skim(own, reason, spins) {
        Some(Purpose::Skim)
    } else {
        (matches!(style, Style::Spins | Style::Quads) && is_wait(own, reason))
            .then_some(Purpose::Wait)
    }
}

/// The first pieces led to spins with no plain clear on the way, and any hole of this one went with them.
fn is_opener(all: &[Judged], index: usize) -> bool {
    let opening = &all[..all.iter().take(OPENER).take_while(|own| is_planned(own)).count()];
    let Some(last) = opening.iter().rposition(is_spin).filter(|&last| last >= index) else {
        return false;
    };
    let attack: u32 = opening.iter().map(|own| own.played.attack).sum();
    let line = &opening[index..=last];
    // A wide roof far from any slot is a slip that was mended.
    let is_of_it = line[0].trace.new_holes() <= 1 || spins_shaped(line).next().is_some();
    attack * PIECES_A_ROW > last as u32
        && is_of_it
        && (mended_by(line).is_some() || shapes_slot(line))
}

/// For the first of `line`. It made a slot, whatever came of that. Or it shaped the slot of a spin that
/// followed. A good player turns many a slip into a spin, so the more it covered, the sooner that must come.
fn is_set_up(line: &[Judged]) -> bool {
    let (own, line) = (&line[0].trace, &line[..line.len().min(SETTING_UP + 1)]);
    let last = (1..line.len()).rfind(|&index| is_spin(&line[index]));
    let mended = last.and_then(|last| mended_by(&line[..=last]));
    let is_direct = |by: usize| line[..=by].iter().all(is_planned);
    let is_served = |spin: usize| match own.new_holes() {
        0 => true,
        1 => spin <= IN_VIEW || mended.is_some_and(|by| by == spin || is_direct(by)),
        _ => spin <= WAIT && mended == Some(spin) && is_direct(spin),
    };
    own.makes_slot() && own.is_safe || spins_shaped(line).any(is_served)
}

/// The indices of the spins that follow soon in a slot which the first of `line` shaped.
fn spins_shaped(line: &[Judged]) -> impl Iterator<Item = usize> {
    let soon = 1..line.len().min(SETTING_UP + 1);
    soon.filter(|&index| is_spin(&line[index]) && shapes_slot(&line[..=index]))
}

/// For the first of `line`: it cleared rows over the well, which was soon open again. Or, where `spins`
/// are played for and stacks are less tidy, the next piece cleared its roof away.
fn is_skim(line: &[Judged], reason: Reason, spins: bool) -> bool {
    let is_over_well = matches!(reason, Reason::CoveredWell { .. });
    let is_roof = is_over_well || matches!(reason, Reason::MadeHole { .. });
    let mended = || mended_by(&line[..line.len().min(3)]);
    is_over_well && line[0].played.lines() > 0 && mended().is_some()
        || spins && is_roof && mended() == Some(1) && line[1].played.lines() > 0
}

/// The rows of garbage that entered between two placements.
fn risen(pair: &[Judged]) -> i32 {
    let cells = pair[1].trace.before.cells().saturating_sub(pair[0].trace.after.cells());
    (cells / (WIDTH as u32 - 1)) as i32
}

/// Which of `line` filled or uncovered the last of the cells that its first roofed over; the first itself if
/// there were none.
fn mended_by(line: &[Judged]) -> Option<usize> {
    let is_hole = |board: &Board, cell: Cell| {
        !board.blocked(cell) && cell.row < board.heights()[cell.col as usize]
    };
    // Where a cell is once the rows of that placement have cleared.
    let lowered = |cell: Cell, by: &Judged| Cell {
        row: cell.row - by.played.rows.iter().filter(|&gone| gone < cell.row).count() as i32,
        ..cell
    };
    let before = line[0].trace.before;
    let under = |own: Cell| {
        (before.heights()[own.col as usize]..own.row).map(move |row| Cell { row, ..own })
    };
    let mut holes = Vec::from_iter(line[0].played.piece.cells().flat_map(under));
    (0..line.len()).find(|&index| {
        let (own, rise) = (&line[index], if index > 0 { risen(&line[index - 1..]) } else { 0 });
        holes.retain_mut(|cell| {
            cell.row += rise;
            let is_filled = own.played.piece.cells().any(|filled| filled == *cell);
            *cell = lowered(*cell, own);
            !is_filled && is_hole(&own.trace.after, *cell)
        });
        holes.is_empty()
    })
}

/// Whether the first of `line` lies beside where the last spins in, or over it.
fn shapes_slot(line: &[Judged]) -> bool {
    let mut slot = Vec::from_iter(line[line.len() - 1].played.piece.cells());
    for pair in line.windows(2).rev() {
        for cell in &mut slot {
            let raised = |row, gone| row + i32::from(gone <= row);
            cell.row = pair[0].played.rows.iter().fold(cell.row - risen(pair), raised);
        }
    }
    let is_near = |own: Cell| {
        slot.iter()
            .any(|cell| own.col.abs_diff(cell.col) <= 1 && (-1..=2).contains(&(own.row - cell.row)))
    };
    line[0].played.piece.cells().any(is_near)
}

/// For the first of `line`: it spoiled nothing, and the chance was taken soon after or is still there.
fn is_wait(line: &[Judged], reason: Reason) -> bool {
    let (own, mut soon) = (&line[0].trace, line[1..].iter().take(WAIT));
    let is_harmless = own.new_holes() == 0 && line[0].played.lines() == 0;
    is_harmless
        && match reason {
            Reason::MissedSpin => {
                own.kind != Kind::T
                    && own.after.t_slot().is_some()
                    && (own.is_safe || soon.any(is_spin))
            }
            Reason::MissedClear { rows } => {
                let is_as_large = |later: &Judged| {
                    is_spin(later) || later.played.lines() >= u32::from(rows).max(4)
                };
                soon.any(is_as_large)
            }
            _ => false,
        }
}
