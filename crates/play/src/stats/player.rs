//! One player's totals, and the rates that players quote.

use fourfall_engine::{Lock, Micros, Move, Spin};

use super::shifting::{Shifting, Shifts};
use crate::presses::Presses;

/// A piece at least this long and one cell thick can clear a quad.
const BAR: i32 = 4;

/// Through every round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerStats {
    pub pieces: u32,
    /// Pieces locked, by index into the rules' pieces.
    pub by_kind: Vec<u32>,
    pub lines: u32,
    /// Those of `lines` that held garbage.
    pub garbage_lines: u32,
    /// Those of `lines` that went four or more at once.
    pub quad_lines: u32,
    /// Presses up to the last lock.
    pub keys: u32,
    /// Needless presses, and the pieces that had any.
    pub faults: u32,
    pub faulty_pieces: u32,
    /// If the last piece had a fault: the presses that it took, and the fewest that would do.
    pub last_fault: Option<(u32, Vec<Move>)>,
    /// Plain clears of one, two, three, and four or more rows.
    pub clears: [u32; 4],
    pub spins: u32,
    pub perfects: u32,
    pub best_combo: u32,
    pub best_back_to_back: u32,
    /// Rows that their clears earned, before any handicap or cancelling.
    pub attack: u32,
    /// Rows that went to opponents, that cancelled waiting ones, and that opponents sent to them.
    pub sent: u32,
    pub cancelled: u32,
    pub received: u32,
    /// Pieces locked since the last long bar, and the most that there have been.
    pub drought: u32,
    pub longest_drought: u32,
    /// Rows cleared since the last quad.
    pub burn: u32,
    pub(super) presses: Presses,
    pub(super) shifts: Shifts,
    /// In versus: when they went out of this round, and how long they sat out of earlier ones.
    pub(super) out_since: Option<Micros>,
    pub(super) sat_out: Micros,
}

/// Each rate is zero until it has something to divide by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rates {
    /// How long the player has been in play.
    pub time: Micros,
    /// Pieces a second.
    pub pps: f64,
    /// Keys a piece.
    pub kpp: f64,
    /// Rows of attack a minute.
    pub apm: f64,
    /// Rows of attack a piece.
    pub app: f64,
    /// 100 x (attack + garbage rows cleared) / seconds.
    pub vs: f64,
    /// The percent of pieces with no fault; `None` where finesse means nothing.
    pub finesse: Option<f64>,
    /// The percent of rows that went in quads.
    pub quad_rate: f64,
}

/// Zero with nothing to divide by.
fn per(count: u64, whole: f64) -> f64 {
    if whole > 0.0 { count as f64 / whole } else { 0.0 }
}

/// Of whole milliseconds, as a record keeps them.
fn seconds(time: Micros) -> f64 {
    time.ms() as f64 / 1e3
}

impl Rates {
    /// Those that a record's totals give. The others are zero.
    pub fn of(pieces: u64, keys: u64, attack: u64, time: Micros) -> Self {
        Self {
            time,
            pps: per(pieces, seconds(time)),
            kpp: per(keys, pieces as f64),
            apm: 60.0 * per(attack, seconds(time)),
            app: per(attack, pieces as f64),
            ..Self::default()
        }
    }
}

impl PlayerStats {
    pub(super) fn new(kinds: usize) -> Self {
        Self { by_kind: vec![0; kinds], ..Self::default() }
    }

    /// `None` until they have moved enough pieces to tell.
    pub fn shifting(&self) -> Option<Shifting> {
        self.shifts.shifting()
    }

    pub(super) fn rates(&self, now: Micros, judges_finesse: bool) -> Rates {
        let time = self.out_since.map_or(now, |out| out.min(now)) - self.sat_out;
        let faulty = per(self.faulty_pieces.into(), self.pieces.into());
        Rates {
            vs: 100.0 * per(u64::from(self.attack) + u64::from(self.garbage_lines), seconds(time)),
            finesse: judges_finesse.then_some(100.0 - 100.0 * faulty),
            quad_rate: 100.0 * per(self.quad_lines.into(), self.lines.into()),
            ..Rates::of(self.pieces.into(), self.keys.into(), self.attack.into(), time)
        }
    }

    pub(super) fn count_faults(&mut self, faults: Option<(u32, &[Move])>) {
        self.last_fault = faults.map(|(_, fewest)| (self.presses.steering, fewest.to_vec()));
        if let Some((needless, _)) = faults {
            self.faults += needless;
            self.faulty_pieces += 1;
        }
    }

    pub(super) fn count_lock(&mut self, lock: &Lock) {
        let (piece, rows) = (lock.piece, lock.rows.count());
        self.pieces += 1;
        self.keys = self.presses.total;
        self.by_kind[piece.kind()] += 1;
        self.lines += lock.lines();
        self.garbage_lines += lock.garbage_lines;
        self.attack = self.attack.saturating_add(lock.attack);
        self.perfects += u32::from(lock.perfect);
        self.best_combo = self.best_combo.max(lock.combo);
        self.best_back_to_back = self.best_back_to_back.max(lock.back_to_back);
        if lock.spin != Spin::None {
            self.spins += 1;
        } else if rows > 0 {
            self.clears[rows.min(4) as usize - 1] += 1;
        }
        if rows >= 4 {
            self.quad_lines += rows;
            self.burn = 0;
        } else {
            self.burn += lock.lines();
        }
        let is_bar = matches!((piece.width(), piece.height()), (BAR.., 1) | (1, BAR..));
        self.drought = if is_bar { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
    }
}
