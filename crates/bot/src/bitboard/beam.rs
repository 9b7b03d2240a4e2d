//! Looks ahead through the known pieces, keeping only the best few positions at each depth. It then
//! tries each piece that may come next on the best of those.
//!
//! It works in steps of any size, so that its caller never stalls, and its width bounds its memory.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::batch::LANES;
use super::features::Packed;
use super::judge::{Layer, Verdict};
use super::moves::Moves;
use super::{Cpu, Judge, Kind, LOST, Placement, Plan, Position, Unseen};

/// How many of its best lines a search hands on, at most.
const PLAN_LINES: usize = 32;
/// About how many placements a position has.
const BRANCHES: usize = 48;

/// A position, and the pieces that are in sight there.
#[derive(Clone)]
pub struct Situation {
    pub position: Position,
    /// In order, without the position's spare piece.
    pub queue: Vec<Kind>,
    pub unseen: Unseen,
}

impl Situation {
    /// Every placement of the pieces that can be played next.
    pub fn placements(&self, judge: &Judge) -> Vec<Placement> {
        let mut moves = Moves::default();
        moves.list(Cpu::BASELINE, judge.tapping, &[self.position], self.queue.first().copied());
        moves.placements
    }
}

/// A placement, and the line that it ends.
#[derive(Clone, Copy)]
struct Link {
    /// What the line is worth if it ends here.
    score: f32,
    /// What it brings to any line that goes on.
    earned: f32,
    /// The node that it was played in.
    parent: u32,
    /// A bit for each recalled line that begins so.
    recalled: u32,
    placement: Placement,
    is_lost: bool,
}

pub struct Beam {
    cpu: Cpu,
    judge: Judge,
    start: Situation,
    width: usize,
    /// On how many of its best lines it tries the unseen pieces.
    guessed: usize,
    /// Each node's position and how it was reached. The first is the start, and has no link.
    positions: Vec<Position>,
    links: Vec<Link>,
    /// How many placements the deepest nodes have had, those nodes best first, and which are still to
    /// be followed.
    depth: usize,
    layer: Range<usize>,
    unfollowed: Range<usize>,
    /// The next layer's candidates, and what one must beat to join them.
    next: Vec<Link>,
    cutoff: f32,
    /// An earlier search's lines, which are followed whatever their score.
    recalled: Vec<Vec<Placement>>,
    /// The unseen pieces still to be tried, and each guessed line's expected score so far.
    guesses: Vec<Kind>,
    expected: Vec<f32>,
    /// The nodes that end its best lines, best first, with their scores.
    best: Vec<(usize, f32)>,
    /// Those last listed, which at first are the roots.
    moves: Moves,
    verdicts: Vec<Verdict>,
}

impl Beam {
    /// Chooses among `roots`, each a placement of the spare piece or of the first of the queue.
    pub fn new(judge: &Judge, start: &Situation, roots: &[Placement], width: usize) -> Self {
        Self {
            cpu: Cpu::best(),
            judge: judge.clone(),
            start: start.clone(),
            width: width.max(1),
            guessed: width / 4,
            positions: vec![start.position],
            links: Vec::new(),
            depth: 0,
            layer: 0..1,
            unfollowed: 0..1,
            next: Vec::new(),
            cutoff: f32::MIN,
            recalled: Vec::new(),
            guesses: Vec::new(),
            expected: Vec::new(),
            best: Vec::new(),
            moves: Moves::of(roots),
            verdicts: Vec::new(),
        }
    }

    /// With a choice of instructions.
    pub fn on(self, cpu: Cpu) -> Self {
        Self { cpu, ..self }
    }

    /// Going on from an earlier search's lines too, where they still fit.
    pub fn recalling(self, plan: &Plan) -> Self {
        Self { recalled: plan.lines_on(&self.start.position.board), ..self }
    }

    /// Narrows what is left of it, as an answer is wanted.
    pub fn hurry(&mut self, width: usize) {
        (self.width, self.guessed) = (self.width.min(width), self.guessed.min(width));
        self.unfollowed.end = self.unfollowed.end.min(self.unfollowed.start + width);
        self.expected.truncate(width);
    }

    /// Evaluates about `steps` positions, or fewer if that finishes it. Returns how many.
    pub fn think(&mut self, steps: usize) -> usize {
        let mut spent = 0;
        while spent < steps && !self.is_done() {
            spent += 1 + match self.guesses.pop() {
                Some(kind) => self.guess(kind),
                None => self.follow(((steps - spent) / BRANCHES).clamp(1, LANES)),
            };
        }
        spent
    }

    pub fn is_done(&self) -> bool {
        self.unfollowed.is_empty() && self.guesses.is_empty()
    }

    /// Searches to the end, and answers as [`Beam::best`] does.
    pub fn finish(mut self) -> Option<(Placement, f32)> {
        self.think(usize::MAX);
        self.best()
    }

    /// The best root so far, and what it is worth in rows. `None` if there is none yet.
    pub fn best(&self) -> Option<(Placement, f32)> {
        self.best.first().map(|&(node, score)| (self.line_to(node)[0], score))
    }

    /// Its best lines so far.
    pub fn plan(&self) -> Plan {
        let best = self.best.iter().take(self.width.div_ceil(2));
        let lines = best.map(|&(node, _)| self.line_to(node)).collect();
        Plan { board: self.start.position.board, lines }
    }

    fn link(&self, node: usize) -> Option<&Link> {
        self.links.get(node.wrapping_sub(1))
    }

    fn line_to(&self, node: usize) -> Vec<Placement> {
        let links = std::iter::successors(self.link(node), |own| self.link(own.parent as usize));
        let mut line: Vec<Placement> = links.map(|link| link.placement).collect();
        line.reverse();
        line
    }

    /// Lists and judges the placements in those nodes, and returns how many there are.
    fn appraise(&mut self, nodes: Range<usize>, next: Option<Kind>, unseen: Unseen) -> usize {
        let positions = &self.positions[nodes];
        if self.depth > 0 {
            self.moves.list(self.cpu, self.judge.tapping, positions, next);
        }
        let coming = self.start.queue.get(self.depth + 1..).unwrap_or_default();
        let layer = Layer { depth: self.depth, next, coming, unseen };
        self.judge.appraise(self.cpu, positions, &self.moves, layer, &mut self.verdicts);
        self.verdicts.len()
    }

    /// What a reward and a worth count for at this depth, and a worth that a line goes on from.
    fn weights(&self) -> [f32; 3] {
        let (patience, trust) = (self.judge.style.patience(), self.judge.trust);
        let reward = (0..self.depth).fold(1.0, |weight, _| weight * patience * trust);
        [reward, reward * patience, reward * patience * (1.0 - trust)]
    }

    fn follow(&mut self, count: usize) -> usize {
        let nodes = self.unfollowed.start..self.unfollowed.end.min(self.unfollowed.start + count);
        self.unfollowed.start = nodes.end;
        let next = self.start.queue.get(self.depth).copied();
        let spent = self.appraise(nodes.clone(), next, self.start.unseen);
        let [of_reward, of_worth, in_passing] = self.weights();
        let all = (1_u64 << self.recalled.len()) - 1;
        let so_far = |node| self.link(node).map_or((0.0, all as u32), Link::so_far);
        let parents: Vec<(f32, u32)> = nodes.clone().map(so_far).collect();
        for (index, &Verdict { reward, worth }) in self.verdicts.iter().enumerate() {
            let owner = usize::from(self.moves.owners[index]);
            let (earned, recalled) = (parents[owner].0 + of_reward * reward, parents[owner].1);
            let score = earned + of_worth * worth;
            if score <= self.cutoff && recalled == 0 {
                continue;
            }
            let placement = self.moves.placements[index];
            let recalled = self.recalled_with(recalled, placement);
            if score > self.cutoff || recalled != 0 {
                let (earned, parent) = (earned + in_passing * worth, (nodes.start + owner) as u32);
                let is_lost = worth == LOST;
                self.next.push(Link { score, earned, parent, recalled, placement, is_lost });
            }
        }
        if self.unfollowed.is_empty() {
            self.descend();
        } else if self.next.len() >= 3 * self.width {
            self.keep_best();
        }
        spent
    }

    /// Those of the recalled `lines` that go on with `placement`.
    fn recalled_with(&self, mut lines: u32, placement: Placement) -> u32 {
        let mut kept = 0;
        while lines != 0 {
            let line = &self.recalled[lines.trailing_zeros() as usize];
            if line.get(self.depth).is_some_and(|own| own.coincides(placement)) {
                kept |= lines & lines.wrapping_neg();
            }
            lines &= lines - 1;
        }
        kept
    }

    /// Keeps twice the width, as many will prove to be the same position.
    fn keep_best(&mut self) {
        let kept = 2 * self.width;
        if self.next.len() > kept {
            self.cutoff = self.next.select_nth_unstable_by(kept - 1, Link::order).1.score;
            let mut seen = 0;
            self.next.retain(|link| (seen += 1, seen <= kept || link.recalled != 0).1);
        }
    }

    fn descend(&mut self) {
        self.keep_best();
        self.next.sort_unstable_by(Link::order);
        let (first, next) = (self.positions.len(), self.start.queue.get(self.depth).copied());
        let mut seen = FxHashSet::with_capacity_and_hasher(self.next.len(), Default::default());
        let is_lost = self.next.first().is_none_or(|best| best.is_lost);
        let of_risk = self.weights()[1] * self.judge.trust;
        for mut link in self.next.drain(..) {
            let has_room = self.positions.len() - first < self.width || link.recalled != 0;
            if has_room && link.is_lost == is_lost {
                let mut position = self.positions[link.parent as usize];
                position.play(link.placement, next, &self.judge.rules);
                if seen.insert(Packed::of(&position).key()) || link.recalled != 0 {
                    link.earned -= of_risk * self.judge.risk(&position);
                    self.positions.push(position);
                    self.links.push(link);
                }
            }
        }
        if self.positions.len() == first {
            self.best.iter_mut().for_each(|(_, score)| *score += LOST);
            return;
        }
        (self.depth, self.layer) = (self.depth + 1, first..self.positions.len());
        self.cutoff = f32::MIN;
        let best = self.layer.clone().take(PLAN_LINES);
        self.best = best.map(|node| (node, self.links[node - 1].score)).collect();
        if is_lost {
            return;
        }
        if self.depth < self.start.queue.len() {
            self.unfollowed = self.layer.clone();
        } else if self.guessed > 0 {
            self.guesses = self.start.unseen.kinds().collect();
            self.expected = vec![0.0; self.layer.len().min(self.guessed).min(LANES)];
        }
    }

    /// Adds to each guessed line the best that it can do with that piece, by the piece's chance.
    fn guess(&mut self, kind: Kind) -> usize {
        let nodes = self.layer.start..self.layer.start + self.expected.len();
        let spent = self.appraise(nodes.clone(), Some(kind), self.start.unseen.after(kind));
        let [of_reward, of_worth, _] = self.weights();
        let mut best = vec![of_worth * LOST; nodes.len()];
        for (verdict, &owner) in self.verdicts.iter().zip(&self.moves.owners) {
            let best = &mut best[usize::from(owner)];
            *best = best.max(of_reward * verdict.reward + of_worth * verdict.worth);
        }
        for (expected, best) in self.expected.iter_mut().zip(best) {
            *expected += self.start.unseen.chance(kind) * best;
        }
        if self.guesses.is_empty() {
            let score =
                |(node, expected): (usize, _)| (node, self.links[node - 1].earned + expected);
            self.best = nodes.zip(&self.expected).map(score).collect();
            self.best.sort_by(|one, other| other.1.total_cmp(&one.1));
            self.best.truncate(PLAN_LINES);
        }
        spent
    }
}

impl Link {
    fn so_far(&self) -> (f32, u32) {
        (self.earned, self.recalled)
    }

    /// Best first. No two are equal, so every sort gives the same order.
    fn order(&self, other: &Self) -> std::cmp::Ordering {
        let rest = |own: &Self| {
            let Placement { kind, facing, col, row, spin } = own.placement;
            (own.parent, kind, facing, col, row, spin as u8)
        };
        other.score.total_cmp(&self.score).then_with(|| rest(self).cmp(&rest(other)))
    }
}
