//! What a placement earns, and what the position after it is worth, in rows.
//!
//! A row is one of attack, or of garbage dug, or a quarter of a quad's points. A position's worth is
//! what is likely to follow from it, less the risk of losing.

use super::features::Packed;
use super::moves::Moves;
use super::network::{Head, Row};
use super::unroll::{columns, facts, unrolled};
use super::{
    ClearRules, Cpu, Description, FACTS, Kind, Network, Placement, PlayResult, Position, Style,
    Tapping, Unseen, WIDTH,
};

/// Whether garbage is to be expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressure {
    None,
    /// It comes with no warning, as in the bot protocol.
    Hidden,
    /// It is seen while it waits.
    Shown,
}

/// Worse than any position in which play goes on.
pub const LOST: f32 = -400.0;
/// What digging the last row earns. It is enough that a piece sooner outweighs the mess left behind.
const WON: f32 = 25.0;
/// An attack on an opponent in trouble counts for up to so many times as much. They will mend their
/// stack, so only this much of the difference is left with each piece.
const MOST_HARM: f32 = 3.0;
const HARM_LASTS: f32 = 0.7;
/// Positions are described this many at a time.
const LANES: usize = 64;
/// A multiple of this many, so that none is left over for slower code.
const VECTOR: usize = 16;

#[derive(Clone)]
pub struct Judge {
    pub style: Style,
    pub network: Network,
    pub rules: ClearRules,
    pub pressure: Pressure,
    /// How many pieces the player knows at each turn, the live one included.
    pub sight: usize,
    /// Where pieces lock as they land, how far they fall while they are moved.
    pub tapping: Option<Tapping>,
    /// Garbage may spoil a plan, so a line's positions all count, each this much of the one before.
    pub trust: f32,
    /// The [risk](Judge::risk) of a stack that reaches the ceiling.
    pub fear: f32,
    /// What an attack would now cost the opponent, against what one usually does.
    pub harm: f32,
    /// The game is won once the garbage that is in the well has been dug.
    pub is_last_garbage: bool,
}

/// What the placements at one depth of a search have in common.
pub struct Layer<'a> {
    pub depth: usize,
    /// The live piece, and those after it.
    pub next: Option<Kind>,
    pub coming: &'a [Kind],
    pub unseen: Unseen,
}

/// A placement's reward, and the worth of the position after it.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub reward: f32,
    pub worth: f32,
}

/// Some positions side by side, and then what they are found to have.
#[repr(C, align(64))]
struct Sheet {
    columns: [[u32; LANES]; WIDTH],
    chains: [u32; LANES],
    garbage: [u32; LANES],
    earned: [f32; LANES],
    loses: [bool; LANES],
    features: [[u32; LANES]; FACTS],
    sums: [Row; LANES],
    middle: [i32; LANES],
    holes: [i32; LANES],
}

impl Judge {
    /// For a player who sees five previews and has all the time that they need.
    pub fn new(style: Style, rules: ClearRules, pressure: Pressure) -> Self {
        let network = Network::trained(style.network());
        let (trust, fear) = match pressure {
            Pressure::None => (1.0, 0.0),
            Pressure::Hidden => (0.95, 10.0),
            Pressure::Shown => (0.95, 4.0),
        };
        Self {
            style,
            network,
            rules,
            pressure,
            sight: 6,
            tapping: None,
            harm: 1.0,
            is_last_garbage: false,
            trust,
            fear,
        }
    }

    /// What a placement earned, less about what is usual, so that worth stays near zero.
    #[inline(always)]
    pub fn reward(&self, done: PlayResult, middle: i32, holes: i32) -> f32 {
        self.style.earned(done, &self.rules) - self.style.charge()(middle, holes)
    }

    /// A line of play takes no account of garbage that is yet to be sent. This is what that is likely
    /// to cost on the way through a position, which it can enter only if no row has just cleared.
    pub(super) fn risk(&self, position: &Position) -> f32 {
        let height = (position.board.middle() + i32::from(position.risen)) as f32
            / self.rules.ceiling as f32;
        if position.combo > 0 { 0.0 } else { self.fear * height * height * height * height }
    }

    /// With those pieces to come.
    pub fn worth(&self, position: &Position, coming: &[Kind], unseen: Unseen) -> f32 {
        let Description { features, middle, .. } = Description::of(position);
        let head = self.network.head(self.outlook(coming, unseen));
        let mut sums = Row::ZERO;
        head.sum(&features.map(|own| [own]), 0, &mut sums);
        if middle > self.rules.ceiling { LOST } else { head.worth(&sums) }
    }

    /// Gives a verdict on each of `moves`, which are made in `positions`.
    pub(super) fn appraise(
        &self,
        cpu: Cpu,
        positions: &[Position],
        moves: &Moves,
        Layer { depth, next, coming, unseen }: Layer,
        verdicts: &mut Vec<Verdict>,
    ) {
        let head = self.network.head(self.outlook(coming, unseen));
        let gain = 1.0
            + (0..depth).fold(self.harm.clamp(1.0, MOST_HARM) - 1.0, |extra, _| extra * HARM_LASTS);
        let mut sheet = Sheet::EMPTY;
        verdicts.clear();
        verdicts.resize(moves.placements.len(), Verdict { reward: 0.0, worth: 0.0 });
        let chunks = moves.placements.chunks(LANES).zip(moves.owners.chunks(LANES));
        for ((placements, owners), verdicts) in chunks.zip(verdicts.chunks_mut(LANES)) {
            let moves = owners.iter().map(|&owner| &positions[usize::from(owner)]).zip(placements);
            cpu.run(
                #[inline(always)]
                || self.play(moves, next, gain, &mut sheet),
            );
            cpu.run_widest(
                #[inline(always)]
                || {
                    sheet.describe(verdicts.len());
                    self.conclude(&head, &mut sheet, verdicts);
                },
            );
        }
    }

    #[inline(always)]
    fn play<'a>(
        &self,
        moves: impl Iterator<Item = (&'a Position, &'a Placement)>,
        next: Option<Kind>,
        gain: f32,
        sheet: &mut Sheet,
    ) {
        for (lane, (from, &placement)) in (0..LANES).zip(moves) {
            if let Some(after) = from.after_quiet(placement, next, &self.rules) {
                sheet.set(lane, &after, 0.0, from.locks_out(placement, &self.rules));
            } else {
                let mut after = *from;
                let done = after.play(placement, next, &self.rules);
                let wins = self.is_last_garbage && done.dug > 0 && after.garbage == 0;
                let earned = if wins { WON } else { gain * self.style.earned(done, &self.rules) };
                sheet.set(lane, &after, earned, done.loses);
            }
        }
    }

    #[inline(always)]
    fn conclude(&self, head: &Head, sheet: &mut Sheet, verdicts: &mut [Verdict]) {
        let count = verdicts.len().min(LANES);
        for lane in 0..count {
            head.sum(&sheet.features, lane, &mut sheet.sums[lane]);
        }
        let (charge, ceiling) = (self.style.charge(), self.rules.ceiling);
        for (lane, verdict) in verdicts[..count].iter_mut().enumerate() {
            let (middle, worth) = (sheet.middle[lane], head.worth(&sheet.sums[lane]));
            verdict.worth = if sheet.loses[lane] | (middle > ceiling) { LOST } else { worth };
            verdict.reward = sheet.earned[lane] - charge(middle, sheet.holes[lane]);
        }
    }
}

impl Sheet {
    const EMPTY: Self = Self {
        columns: [[0; LANES]; WIDTH],
        chains: [0; LANES],
        garbage: [0; LANES],
        earned: [0.0; LANES],
        loses: [false; LANES],
        features: [[0; LANES]; FACTS],
        sums: [Row::ZERO; LANES],
        middle: [0; LANES],
        holes: [0; LANES],
    };

    #[inline(always)]
    fn set(&mut self, lane: usize, position: &Position, earned: f32, loses: bool) {
        let position = Packed::of(position);
        (self.earned[lane], self.loses[lane]) = (earned, loses);
        unrolled!(COL in columns { self.columns[COL][lane] = position.columns[COL] });
        (self.chains[lane], self.garbage[lane]) = (position.chains, position.garbage);
    }

    #[inline(always)]
    fn describe(&mut self, count: usize) {
        for lane in 0..count.div_ceil(VECTOR).min(LANES / VECTOR) * VECTOR {
            let columns = columns!(COL => self.columns[COL][lane]);
            let packed = Packed { columns, chains: self.chains[lane], garbage: self.garbage[lane] };
            let description = Description::of_packed(packed);
            facts!(FACT { self.features[FACT][lane] = description.features[FACT] });
            (self.middle[lane], self.holes[lane]) = (description.middle, description.holes);
        }
    }
}
