//! What one placement cost: the best line of play, against the best line after what was played.

use std::ops::RangeInclusive;

use fourfall_engine::Cell;

use super::grade::{INACCURACY, MISTAKE};
use super::proof::{self, Proof};
use super::trace::Trace;
use super::{Lesson, Reason, Sequel, Turn, reason};
use crate::bitboard::{Beam, LOST, Placement, Style};
use crate::observation::{Observation, placement, roots};
use crate::reach::Reach;
use crate::standing;

const GLANCE_WIDTH: usize = 10;
/// For a placement that is no mistake at a glance, and for one that is.
const STUDY_WIDTHS: [usize; 2] = [40, 100];
/// A high stack magnifies every loss, which would crowd out the mistakes that built it. So what is
/// past this counts for less and less, as does any loss on a stack of more than so many rows.
const LARGE_LOSS: f32 = 4.0;
const HIGH_STACK: i32 = 13;
/// The pieces of the first two bags.
const OPENING: u32 = 14;
/// Where an opener's roofs begin, and the most cells that it has covered before one.
const OPENER_ROWS: RangeInclusive<i32> = 2..=6;
const OPENER_HOLES: u32 = 4;
/// How many pieces of the better line are shown after its first.
const LINE: usize = 3;
/// The steps that an observation, or the drawing of a conclusion, counts as.
const OBSERVING: usize = 1000;

#[derive(Clone, Copy)]
pub struct Glance {
    pub worth: f32,
    pub loss: f32,
    /// What seems wrong with it, if that is worth a study.
    pub suspicion: Option<Reason>,
    pub trace: Trace,
    pub steps: usize,
}

pub struct Finding {
    pub loss: f32,
    /// `None` if the loss is too small for one.
    pub lesson: Option<Box<Lesson>>,
}

pub struct Study {
    turn: Turn,
    seen: Observation,
    width: usize,
    reach: Reach,
    /// From what was played and from its rivals. In a duel, two more follow for a second opinion.
    beams: Vec<Beam>,
}

/// `None` between pieces.
pub fn glance(turn: &Turn, style: Style) -> Option<Glance> {
    let seen = turn.seen(style)?;
    let (played, roots) = (placement(&turn.played), seen.placements());
    let mut beams = rivals(&seen, played, &roots, GLANCE_WIDTH);
    let mut steps = beams.iter_mut().map(|beam| beam.think(usize::MAX)).sum::<usize>();
    let best = beams.iter().filter_map(Beam::best).map(|(_, worth)| worth).fold(LOST, f32::max);
    let worth = match is_duel(turn) {
        true => {
            steps += steps / 2;
            standing::worth(&turn.game, turn.player, Style::Attack)?
        }
        false => best.max(-style.defeat()),
    };
    let found = compare(turn, &seen, &roots, &beams);
    let loss = found.as_ref().map_or(0.0, |own| own.loss);
    let suspicion = found.map(|own| own.reason).filter(|_| loss >= 0.7 * INACCURACY);
    Some(Glance {
        worth,
        loss,
        suspicion,
        trace: Trace::of(&seen, played),
        steps: steps + OBSERVING,
    })
}

fn is_duel(turn: &Turn) -> bool {
    turn.game.rules().players.attack_each_other()
}

impl Study {
    /// For a turn that has had its glance, and lost that much by it.
    pub fn new(turn: Turn, style: Style, loss: f32) -> Self {
        Self {
            seen: turn.seen(style).expect("it was seen at a glance"),
            width: STUDY_WIDTHS[usize::from(loss >= MISTAKE)],
            reach: Reach::new(&turn.game, turn.player, turn.hands, true),
            turn,
            beams: Vec::new(),
        }
    }

    /// Works for about `steps`, and returns how many.
    pub fn think(&mut self, steps: usize) -> usize {
        let (played, mut spent) = (placement(&self.turn.played), self.reach.think(steps));
        if self.reach.is_done() && self.beams.is_empty() {
            self.beams.extend(rivals(&self.seen, played, &roots(&self.reach), self.width));
        }
        for beam in &mut self.beams {
            spent += beam.think(steps.saturating_sub(spent));
        }
        if let [own, others] = &self.beams[..]
            && self.is_done()
            && is_duel(&self.turn)
            && let (Some((_, own)), Some((better, best))) = (own.best(), others.best())
            && best - own >= INACCURACY / 2.0
            && let Some(fighter) = self.turn.seen(Style::Attack)
        {
            self.beams.extend([played, better].map(|root| fighter.beam(&[root], self.width / 2)));
        }
        spent + OBSERVING
    }

    pub fn is_done(&self) -> bool {
        !self.beams.is_empty() && self.beams.iter().all(Beam::is_done)
    }

    pub fn conclude(self) -> Finding {
        let found = compare(&self.turn, &self.seen, &roots(&self.reach), &self.beams);
        let loss = found.as_ref().map_or(0.0, |own| own.loss);
        match found.filter(|_| loss >= INACCURACY).and_then(|found| self.lesson(found)) {
            Some(lesson) => Finding { loss, lesson: Some(Box::new(lesson)) },
            None => Finding { loss: loss.min(INACCURACY.next_down()), lesson: None },
        }
    }

    fn lesson(self, Proof { line, reason, loss }: Proof) -> Option<Lesson> {
        let Self { turn, seen, reach, .. } = self;
        let (roots, played) = (roots(&reach), placement(&turn.played));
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
            _ => (reason::aside(&seen, line[0]), line_from(seen.after(line[0]))),
        };
        let better = reach.routes()[index].clone();
        let then = Sequel::all(&turn.alone(), &[vec![line[0]], then].concat(), better.held);
        Some(Lesson { turn, better, loss, reason, is_misdrop, then, aside })
    }
}

/// The best of `roots`, why what was played is worse, and what that cost.
fn compare(turn: &Turn, seen: &Observation, roots: &[Placement], beams: &[Beam]) -> Option<Proof> {
    let (played, game) = (placement(&turn.played), turn.alone());
    if proof::wins(&game, seen, played) {
        return None;
    }
    if let Some(proof) = proof::missed(&game, seen, played, roots) {
        return Some(proof);
    }
    let gap = |pair: &[Beam]| Some(pair[1].best()?.1 - pair[0].best()?.1);
    // Where even the best line is lost, the mistake was made earlier.
    let (best, _) = beams[1].best().filter(|&(_, worth)| worth > LOST / 2.0)?;
    // A person is taught a clean game, but nothing is called worse that a fighter finds as good.
    let gap = beams.chunks(2).filter_map(gap).reduce(f32::min).filter(|&gap| gap > 0.0)?;
    let reason = Reason::of(seen, played, best, turn.is_fatal);
    let loss = gap.min(LARGE_LOSS) + 0.3 * (gap - LARGE_LOSS).clamp(0.0, 100.0).sqrt();
    let height = 1.0 + 0.25 * (seen.board().middle() - HIGH_STACK).max(0) as f32;
    let loss = match reason {
        Reason::Fatal => loss,
        Reason::MadeHole { .. } if may_be_opener(turn, seen) => {
            reason.weigh(loss).min(MISTAKE.next_down())
        }
        _ => reason.weigh(loss) / height,
    };
    (!best.coincides(played) || best.spin != played.spin).then(|| Proof {
        line: vec![best],
        reason,
        loss,
    })
}

/// Openers hang roofs long before their slots are there, and are often given up when garbage comes. So early in
/// a duel, a high roof whose cells can all still be reached from the side is no mistake.
fn may_be_opener(turn: &Turn, seen: &Observation) -> bool {
    let (tally, before) = (turn.alone().wells()[0].tally().clone(), seen.board().heights());
    let after = seen.after(placement(&turn.played)).board();
    let is_open = |cell: Cell| {
        [-1, 1].into_iter().any(|by| !after.blocked(Cell { col: cell.col + by, ..cell }))
    };
    let under = |own: Cell| (before[own.col as usize]..own.row).map(move |row| Cell { row, ..own });
    let mut roofed = turn.played.piece.cells().flat_map(under).filter(|&cell| !after.blocked(cell));
    is_duel(turn)
        && tally.pieces < OPENING
        && OPENER_ROWS.contains(&turn.played.piece.corner().row)
        && seen.board().holes() <= OPENER_HOLES
        && roofed.all(is_open)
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
