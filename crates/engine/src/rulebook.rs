//! Checked rules, and the tables derived from them. Every copy of a game shares one of these.

use crate::error::RuleError;
use crate::piece::{Cell, Dealt, Offset, Outline, Piece};
use crate::rules::{Count, FrameStyle, Kicked, Rules, Span, SpawnColumn, SpawnRow, Speed};
use crate::time::Micros;

/// The time for a row at 20 rows a frame, where growing gravity stops.
const FASTEST_ROW: Micros = Micros(833);

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rulebook {
    pub rules: Rules,
    /// The counts that have a goal, and those that have a limit, each with its number.
    pub goals: Vec<(Count, u32)>,
    pub limits: Vec<(Count, u32)>,
    kinds: Vec<Kind>,
}

#[derive(Debug, PartialEq, Eq)]
struct Kind {
    box_width: i32,
    outlines: Vec<Outline>,
    /// Indices into the rules' kick tables, the one that names it most closely last.
    kicks: Vec<usize>,
}

impl Rulebook {
    pub fn new(rules: Rules) -> Result<Self, RuleError> {
        rules.check()?;
        let kinds = rules.pieces.iter().map(|shape| {
            let (box_width, outlines) = shape.outlines(rules.rotation.pivot);
            let tables = rules.rotation.kicks.iter().enumerate();
            let fitting = tables.filter(|(_, table)| match table.pieces {
                Kicked::All => true,
                Kicked::Size(size) => size <= box_width as u32,
                Kicked::Letter(letter) => letter == shape.letter,
            });
            let mut kicks: Vec<usize> = fitting.map(|(index, _)| index).collect();
            kicks.sort_by_key(|&index| rules.rotation.kicks[index].pieces);
            Kind { box_width, outlines, kicks }
        });
        let (goals, limits) = (rules.goal.targets().collect(), rules.fail.limits().collect());
        Ok(Self { kinds: kinds.collect(), goals, limits, rules })
    }

    pub fn kind_count(&self) -> usize {
        self.kinds.len()
    }

    /// An exact match wins over one in another letter case.
    pub fn kind_of(&self, letter: char) -> Option<u8> {
        let letters = || self.rules.pieces.iter().map(|shape| shape.letter);
        let exact = letters().position(|known| known == letter);
        let loose = || letters().position(|known| known.eq_ignore_ascii_case(&letter));
        exact.or_else(loose).map(|kind| kind as u8)
    }

    pub fn facings(&self, kind: u8) -> usize {
        self.kinds[usize::from(kind)].outlines.len()
    }

    /// The most columns and rows of any piece as it arrives.
    pub fn arrival_size(&self) -> (i32, i32) {
        let facings = if self.rules.spawn.random_turn { 4 } else { 1 };
        let outlines = self.kinds.iter().flat_map(|kind| kind.outlines.iter().take(facings));
        outlines.fold((0, 0), |(w, h), outline| {
            (w.max(outline.width.into()), h.max(outline.height.into()))
        })
    }

    /// The piece with its corner at the origin.
    pub fn unplaced(&self, dealt: Dealt) -> Piece {
        let outline = self.kinds[usize::from(dealt.kind)].outlines[usize::from(dealt.facing)];
        Piece { kind: dealt.kind, facing: dealt.facing, outline, corner: Cell { col: 0, row: 0 } }
    }

    /// The piece after some clockwise quarter turns, its box unmoved.
    pub fn turned(&self, piece: Piece, quarters: u8) -> Piece {
        let outlines = &self.kinds[piece.kind()].outlines;
        let facing = (piece.facing + quarters) % outlines.len() as u8;
        let outline = outlines[usize::from(facing)];
        Piece { facing, outline, corner: piece.box_corner(), ..piece }.shifted(outline.inset)
    }

    pub fn kicks(&self, from: Piece, to: Piece) -> &[Offset] {
        let mut tables = self.kinds[from.kind()].kicks.iter().rev();
        let offsets =
            |&table: &usize| self.rules.rotation.kicks[table].offsets(from.facing, to.facing);
        tables.find_map(offsets).unwrap_or(&[Offset::NONE])
    }

    /// Where a piece appears for one of a well's `seats`.
    pub fn placed(&self, dealt: Dealt, seat: usize, seats: usize) -> Piece {
        let Rules { well, spawn, .. } = &self.rules;
        let mut piece = self.unplaced(dealt);
        let box_width = self.kinds[piece.kind()].box_width;
        let twice_centre = (well.width as usize * (2 * seat + 1) / seats) as i32;
        let box_left = match spawn.column {
            SpawnColumn::Centre => (twice_centre - box_width).div_euclid(2),
            SpawnColumn::Middle => twice_centre / 2 - box_width / 2,
            SpawnColumn::Random => i32::from(dealt.column) - box_width / 2,
        };
        piece.corner.col = box_left + i32::from(piece.outline.inset.right);
        piece.corner.row = match spawn.row {
            SpawnRow::Above => well.height as i32,
            SpawnRow::Higher => well.height as i32 + 1,
            SpawnRow::Top => well.height as i32 - piece.height(),
        };
        self.pushed_inside(piece)
    }

    /// The highest and rightmost place for the piece's corner.
    pub fn far_corner(&self, piece: Piece) -> Cell {
        let well = &self.rules.well;
        Cell {
            col: well.width as i32 - piece.width(),
            row: (well.height + well.hidden) as i32 - piece.height(),
        }
    }

    pub fn pushed_inside(&self, mut piece: Piece) -> Piece {
        let far = self.far_corner(piece);
        piece.corner.col = piece.corner.col.clamp(0, far.col);
        piece.corner.row = piece.corner.row.clamp(0, far.row);
        piece
    }

    pub fn time(&self, span: Span) -> Micros {
        self.rules.frames.time(span)
    }

    pub fn is_framed(&self) -> bool {
        self.rules.frames.style != FrameStyle::Off
    }

    pub fn speed(&self, level: u32) -> Speed {
        *self.rules.gravity.curve.at(level.into()).expect("checked rules have a gravity curve")
    }

    pub fn row_time(&self, level: u32, now: Micros) -> Micros {
        let speed = self.speed(level);
        let by_level = Micros(self.time(speed.per).0 / u64::from(speed.rows));
        let gained = self.rules.gravity.growth.at(now);
        if gained == 0 {
            return by_level;
        }
        // Speeds add as rates, here in rows for each 10^12 microseconds.
        const AGE: u64 = 1_000_000_000_000;
        let rate = (AGE / by_level.0).saturating_add(gained.saturating_mul(1000));
        Micros(AGE / rate).max(FASTEST_ROW).min(by_level)
    }

    pub fn lock_delay(&self, level: u32) -> Micros {
        let lock = &self.rules.lock;
        self.time(*lock.delay_by_level.reached(level).unwrap_or(&lock.delay))
    }

    /// With frames: how many from a press to its first repeat.
    pub fn das(&self, level: u32) -> u32 {
        let frames = &self.rules.frames;
        *frames.das_by_level.reached(level).unwrap_or(&frames.das)
    }

    pub fn entry_delay(&self, locked: Piece, level: u32) -> Micros {
        let (delays, pivot_row) = (&self.rules.delays, (locked.box_corner().row + 1).max(0));
        let span = delays.entry_by_level.reached(level).or(delays.entry.at(pivot_row as u64));
        span.map_or(Micros::ZERO, |&span| self.time(span))
    }

    /// When rows filled at `now` go.
    pub fn clear_end(&self, now: Micros, level: u32) -> Micros {
        let delays = &self.rules.delays;
        let end = now + self.time(*delays.clear_by_level.reached(level).unwrap_or(&delays.clear));
        match self.time(self.rules.delays.clear_beat) {
            Micros::ZERO => end,
            beat => Micros(end.0.next_multiple_of(beat.0)),
        }
    }
}
