//! Finds the placements of a game that cost most, and what would have been better.
//!
//! Every placement gets a narrow search, the glance. Those that lose most then get a wide one, the
//! study. Both are told only the stack, hold, previews and waiting garbage, as the player saw them.

mod proof;
mod reason;
mod sequel;

pub use reason::Reason;
pub use sequel::Sequel;

use fourfall_engine::{Game, Lock, Micros, Piece, Spin};

use crate::bitboard::{Beam, LOST, Placement, Style};
use crate::observation::{Observation, placement, roots};
use crate::reach::{Hands, Reach, Route};
use proof::Proof;

const GLANCE_WIDTH: usize = 10;
const STUDY_WIDTH: usize = 120;
const MOST_SUSPECTS: usize = 30;
/// The least loss worth a lesson, in rows.
const LEAST_LOSS: f32 = 0.7;
/// A high stack magnifies every loss, which would crowd out the mistakes that built it. So what is
/// past this counts for less and less, as does any loss on a stack of more than so many rows.
const LARGE_LOSS: f32 = 4.0;
const HIGH_STACK: i32 = 13;
/// The most pieces from the start of a slot to its spin.
const SETTING_UP: u32 = 10;
/// The pieces of a perfect clear four rows high.
const PERFECT_PIECES: u32 = 10;
/// How many pieces of the better line are shown after its first.
const LINE: usize = 3;

/// One placement of a game.
#[derive(Clone)]
pub struct Turn {
    /// The game as the piece arrived.
    pub game: Game,
    /// When that was, on the caller's clock.
    pub at: Micros,
    pub player: usize,
    /// Which of the player's pieces it was, from 1.
    pub number: u32,
    pub played: Lock,
    pub hands: Hands,
}

#[derive(Clone)]
pub struct Lesson {
    pub turn: Turn,
    pub better: Route,
    /// In rows, as a person would lose them.
    pub loss: f32,
    pub reason: Reason,
    /// What was played is the better placement, but one column off.
    pub is_misdrop: bool,
    /// How the better line goes on, with pieces that were in view.
    pub then: Vec<Sequel>,
    /// Accounts for a gap that the better placement leaves; empty if it leaves none.
    pub aside: String,
}

impl Turn {
    fn seen(&self, style: Style) -> Option<Observation> {
        let seen = Observation::of(&self.game, self.player, style)?;
        Some(seen.by_hands(&self.game, self.player, self.hands))
    }

    /// With only the player's well, in which they are the first player.
    pub fn alone(&self) -> Game {
        let well = self.game.place_of(self.player).map_or(0, |(well, _)| well);
        self.game.isolated(well).expect("their well is in the game")
    }
}

impl Lesson {
    /// The better placement, and those after it.
    pub fn line(&self) -> Vec<Placement> {
        let then = self.then.iter().map(|own| own.placement);
        [placement(&self.better.lock)].into_iter().chain(then).collect()
    }

    /// What was played, and then the better one.
    pub fn pieces(&self) -> [Piece; 2] {
        [self.turn.played.piece, self.better.lock.piece]
    }

    /// How many rows it takes to show the stack with either.
    pub fn rows(&self) -> i32 {
        let well = self.turn.game.place_of(self.turn.player).map_or(0, |(well, _)| well);
        let tops = self.pieces().map(|piece| piece.corner().row + piece.height());
        tops.into_iter().fold(self.turn.game.wells()[well].stack().height(), i32::max)
    }
}

pub struct Coach {
    style: Style,
    /// Each with its loss at a glance, worst last.
    suspects: Vec<(f32, Turn)>,
    study: Option<Study>,
    /// Worst first.
    lessons: Vec<Lesson>,
}

struct Study {
    turn: Turn,
    observation: Observation,
    reach: Reach,
    beams: Option<[Beam; 2]>,
}

impl Coach {
    /// For games whose rules [suit](crate::suits) the bitboard player.
    pub fn new(style: Style) -> Self {
        Self { style, suspects: Vec::new(), study: None, lessons: Vec::new() }
    }

    /// Returns the steps that it took.
    pub fn glance(&mut self, turn: Turn) -> usize {
        let Some(observation) = turn.seen(self.style) else { return 1 };
        if turn.played.spin == Spin::Full && turn.played.lines() > 0 {
            self.excuse_roofs(&turn);
        }
        if turn.played.perfect {
            // Whatever gaps the pieces on the way left, they were filled.
            self.suspects.retain(|(_, own)| {
                own.player != turn.player || own.number + PERFECT_PIECES <= turn.number
            });
        }
        let (played, roots) = (placement(&turn.played), observation.placements());
        let mut beams = rivals(&observation, played, &roots, GLANCE_WIDTH);
        let steps = beams.iter_mut().map(|beam| beam.think(usize::MAX)).sum::<usize>();
        if let Some(Proof { loss, .. }) = self.compare(&turn, &observation, &roots, &beams)
            && loss >= LEAST_LOSS / 2.0
        {
            let place = self.suspects.partition_point(|&(other, _)| other < loss);
            self.suspects.insert(place, (loss, turn));
            if self.suspects.len() > MOST_SUSPECTS {
                self.suspects.remove(0);
            }
        }
        steps + roots.len()
    }

    /// Forgets the pieces after that number, which have been taken back.
    pub fn retract(&mut self, kept: u32) {
        self.suspects.retain(|(_, turn)| turn.number <= kept);
    }

    /// How many placements are still to be studied.
    pub fn unstudied(&self) -> usize {
        self.suspects.len() + usize::from(self.study.is_some())
    }

    /// Works for at most about `steps`, once every placement has had its glance.
    pub fn study(&mut self, steps: usize) {
        if self.study.is_none() {
            self.study = self.suspects.pop().and_then(|(_, turn)| {
                let observation = turn.seen(self.style)?;
                Some(Study {
                    reach: Reach::new(&turn.game, turn.player, turn.hands, true),
                    turn,
                    observation,
                    beams: None,
                })
            });
        }
        let Some(Study { turn, observation, reach, beams }) = &mut self.study else { return };
        if reach.think(steps) > 0 {
            return;
        }
        let beams = beams.get_or_insert_with(|| {
            rivals(observation, placement(&turn.played), &roots(reach), STUDY_WIDTH)
        });
        if beams.iter_mut().all(|beam| beam.think(steps) == 0)
            && let Some(lesson) = self.study.take().and_then(|study| self.conclude(study))
        {
            self.learn(lesson);
        }
    }

    /// The player has made a spin, so a piece that covered only the cells of its slot was meant.
    fn excuse_roofs(&mut self, spin: &Turn) {
        let slot: Vec<_> = spin.played.piece.cells().collect();
        self.suspects.retain(|(_, turn)| {
            let is_recent = turn.player == spin.player && turn.number + SETTING_UP >= spin.number;
            let Some(seen) = is_recent.then(|| turn.seen(self.style)).flatten() else {
                return true;
            };
            let after = seen.after(placement(&turn.played)).board();
            let covered = after.holes().saturating_sub(seen.board().holes());
            let piece = turn.played.piece;
            let roofed = slot
                .iter()
                .filter(|cell| piece.cells().any(|own| own.col == cell.col && own.row > cell.row));
            covered == 0 || covered as usize > roofed.count()
        });
    }

    /// Of two that are equally bad the earlier comes first, as it may have led to the other. One
    /// that only repeats the advice for a piece just before or after it is left out.
    fn learn(&mut self, lesson: Lesson) {
        let rank = |lesson: &Lesson| (-lesson.loss, lesson.turn.at);
        let repeats = |other: &Lesson| {
            other.turn.player == lesson.turn.player
                && other.turn.number.abs_diff(lesson.turn.number) <= 2
                && other.better.lock.piece == lesson.better.lock.piece
        };
        self.lessons.retain(|other| !repeats(other) || rank(other) < rank(&lesson));
        if !self.lessons.iter().any(repeats) {
            let place = self.lessons.partition_point(|other| rank(other) < rank(&lesson));
            self.lessons.insert(place, lesson);
        }
    }

    /// Worst first.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    /// The best of `roots`, why what was played is worse, and what that cost. It reports a worse
    /// placement only when it can name the reason, as a bare loss teaches nothing.
    fn compare(
        &self,
        turn: &Turn,
        seen: &Observation,
        roots: &[Placement],
        beams: &[Beam; 2],
    ) -> Option<Proof> {
        let (played, game) = (placement(&turn.played), turn.alone());
        if proof::wins(&game, seen, played) {
            return None;
        }
        if let Some(proof) = proof::missed(&game, seen, played, roots) {
            return Some(proof);
        }
        let ((_, own), (best, score)) = (beams[0].best()?, beams[1].best()?);
        let reason = Reason::of(seen, played, best)?;
        let loss = (score - own).min(LARGE_LOSS)
            + 0.3 * (score - own - LARGE_LOSS).clamp(0.0, 100.0).sqrt();
        // Where even the best line is lost, the mistake was made earlier.
        (score > LOST / 2.0).then(|| Proof {
            line: vec![best],
            reason,
            loss: reason.weigh(loss)
                / (1.0 + 0.25 * (seen.board().middle() - HIGH_STACK).max(0) as f32),
        })
    }

    fn conclude(&self, Study { turn, observation, reach, beams }: Study) -> Option<Lesson> {
        let (roots, played) = (roots(&reach), placement(&turn.played));
        let Proof { line, reason, loss } = self
            .compare(&turn, &observation, &roots, &beams?)
            .filter(|own| own.loss >= LEAST_LOSS)?;
        let same = |root: &Placement| *root == line[0];
        let index = roots
            .iter()
            .position(same)
            .or(roots.iter().position(|root| root.coincides(line[0])))?;
        // One column off, a piece would not have found its way under an overhang.
        let row = if reach.routes()[index].lock.tucked { played.row } else { line[0].row };
        let is_misdrop = [-1, 1]
            .into_iter()
            .any(|by| Placement { col: played.col + by, row, ..played }.coincides(line[0]));
        let (aside, then) = match reason {
            Reason::MissedFinish | Reason::MissedPerfect { .. } => {
                (String::new(), line[1..].into())
            }
            _ => (reason::aside(&observation, line[0]), line_from(observation.after(line[0]))),
        };
        let better = reach.routes()[index].clone();
        let then = Sequel::all(&turn.alone(), &[vec![line[0]], then].concat(), better.held);
        Some(Lesson { turn, better, loss, reason, is_misdrop, then, aside })
    }
}

/// One search starts from what was played, and the other from whatever could be advised in its place.
fn rivals(seen: &Observation, played: Placement, roots: &[Placement], width: usize) -> [Beam; 2] {
    [vec![played], reason::advisable(seen, played, roots)].map(|roots| seen.beam(&roots, width))
}

/// It makes no hole, as there is no room to say why one would be good.
fn line_from(mut seen: Observation) -> Vec<Placement> {
    let next = || {
        let mut roots = seen.situation.queue.first().map(|_| seen.placements())?;
        roots.retain(|&root| {
            let mut board = seen.board();
            board.place(root);
            board.holes() <= seen.board().holes()
        });
        let (best, _) = seen.beam(&roots, 2 * GLANCE_WIDTH).finish()?;
        seen = seen.after(best);
        Some(best)
    };
    std::iter::from_fn(next).take(LINE).collect()
}
