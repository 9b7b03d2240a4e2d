//! Looks ahead through the known pieces, keeping only the best few positions at each depth.
//!
//! It works in steps of any size, so that its caller never stalls, and its width bounds its memory.

use super::eval::{LOST, t_slot};
use super::moves::placements;
use super::{ClearRules, Cpu, Judge, Kind, Placement, Plan, Position};

/// How many of its best lines a search hands on.
const PLAN_LINES: usize = 48;

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// What the way here brings to any line that goes on from it.
    earned: i32,
    /// What a line that ends here is worth.
    score: i32,
    /// Which first placement it came from.
    root: u16,
    /// How it was reached. `None` for the start.
    link: Option<Link>,
}

/// A placement, and the index in the tree of the one before it.
type Link = (Placement, Option<u32>);

pub struct Beam {
    cpu: Cpu,
    judge: Judge,
    rules: ClearRules,
    start: Position,
    roots: Vec<Placement>,
    /// The pieces in order, without the spare one.
    queue: Vec<Kind>,
    width: usize,
    /// How many placements the nodes of `layer` have had.
    depth: usize,
    /// Those still to be followed, best last.
    layer: Vec<Node>,
    next: Vec<Node>,
    /// What a node must beat to join `next`.
    cutoff: i32,
    /// Positions seen at this depth, by hash, with the most earned on the way to each.
    seen: Vec<(u32, i32)>,
    /// The link of every node that has been followed.
    tree: Vec<Link>,
    /// The best of the deepest layer, best first.
    best: Vec<Node>,
    /// An earlier search's lines. Each joins the layer of its length, whatever came of its start.
    recalled: Vec<Vec<Placement>>,
    found: Vec<Placement>,
}

impl Beam {
    /// Chooses among `roots`, each a placement of the spare piece or of the first of `queue`.
    pub fn new(
        judge: impl Into<Judge>,
        rules: &ClearRules,
        position: Position,
        queue: &[Kind],
        roots: &[Placement],
        width: usize,
    ) -> Self {
        Self::on(Cpu::best(), judge.into(), rules, position, queue, roots, width)
    }

    /// The same, with a choice of instructions.
    pub fn on(
        cpu: Cpu,
        judge: Judge,
        rules: &ClearRules,
        position: Position,
        queue: &[Kind],
        roots: &[Placement],
        width: usize,
    ) -> Self {
        let mut beam = Self {
            cpu,
            judge,
            rules: rules.clone(),
            start: position,
            roots: roots.to_vec(),
            queue: queue.to_vec(),
            width,
            depth: 0,
            layer: Vec::new(),
            next: Vec::new(),
            cutoff: i32::MIN,
            seen: vec![(0, 0); (8 * width).next_power_of_two()],
            tree: Vec::new(),
            best: Vec::new(),
            recalled: Vec::new(),
            found: Vec::new(),
        };
        for (root, &placement) in (0..).zip(roots) {
            beam.expand(&Node { position, earned: 0, score: 0, root, link: None }, &[placement]);
        }
        beam.descend();
        beam
    }

    /// Every placement of the pieces that can be played next.
    pub fn roots(position: &Position, queue: &[Kind]) -> Vec<Placement> {
        let mut found = Vec::new();
        list(position, queue.first().copied(), &mut found);
        found
    }

    /// Goes on from an earlier search's lines too, where they still fit.
    pub fn recall(&mut self, plan: &Plan) {
        self.recalled = plan.lines_on(&self.start.board);
    }

    /// Evaluates about `steps` positions, or fewer if that finishes it. Returns how many.
    pub fn think(&mut self, steps: usize) -> usize {
        let (mut spent, mut found) = (0, std::mem::take(&mut self.found));
        while spent < steps
            && let Some(node) = self.layer.pop()
        {
            found.clear();
            list(&node.position, self.queue.get(self.depth).copied(), &mut found);
            self.expand(&node, &found);
            spent += found.len() + 1;
            if self.layer.is_empty() {
                self.add_recalled();
                self.descend();
            }
        }
        self.found = found;
        spent
    }

    pub fn is_done(&self) -> bool {
        self.layer.is_empty()
    }

    /// Searches to the end, and answers as [`Beam::best`] does.
    pub fn finish(mut self) -> Option<(usize, i32)> {
        self.think(usize::MAX);
        self.best()
    }

    /// The index of the best root so far, and its score. `None` if there are no roots.
    pub fn best(&self) -> Option<(usize, i32)> {
        self.best.first().map(|node| (node.root.into(), node.score))
    }

    /// Its best lines so far.
    pub fn plan(&self) -> Plan {
        let line = |node: &Node| {
            let before = |&(_, before): &Link| before.map(|index| self.tree[index as usize]);
            let mut line: Vec<_> =
                std::iter::successors(node.link, before).map(|(own, _)| own).collect();
            line.reverse();
            line
        };
        Plan { board: self.start.board, lines: self.best.iter().map(line).collect() }
    }

    /// Puts `node` in the tree, and returns its index there.
    fn follow(&mut self, node: &Node) -> Option<u32> {
        self.tree.push(node.link?);
        Some(self.tree.len() as u32 - 1)
    }

    fn expand(&mut self, node: &Node, found: &[Placement]) {
        let (before, next) = (self.follow(node), self.queue.get(self.depth).copied());
        let coming = self.judge.coming(&self.queue, self.depth + 1);
        self.cpu.run(
            #[inline(always)]
            || {
                let holes = self.judge.hopeless_holes().filter(|_| before.is_some());
                let too_many = holes.map(|more| node.position.board.holes() + more);
                for &placement in found {
                    let mut position = node.position;
                    let done = position.play(placement, next, &self.rules);
                    if let Some(too_many) = too_many
                        && done.rows == 0
                        && position.board.holes() >= too_many
                        && (position.board.holes() > too_many + 2
                            || t_slot(&position.board).is_none())
                    {
                        continue;
                    }
                    let earned =
                        node.earned + self.judge.reward(self.depth, placement, done, &position);
                    let worth = self.judge.worth(&position, coming);
                    let score = earned + worth;
                    if score > self.cutoff {
                        let earned = earned + self.judge.in_passing(|| worth);
                        let link = Some((placement, before));
                        self.admit(Node { position, earned, score, root: node.root, link });
                    }
                }
            },
        );
    }

    fn admit(&mut self, node: Node) {
        let (hash, slots) = (hash(&node.position), self.seen.len());
        let slot = &mut self.seen[(hash >> 32) as usize & (slots - 1)];
        if slot.0 != hash as u32 || slot.1 < node.earned {
            *slot = (hash as u32, node.earned);
            self.next.push(node);
            if self.next.len() >= 2 * self.width {
                self.keep_best();
            }
        }
    }

    fn add_recalled(&mut self) {
        let length = self.depth + 1;
        let due: Vec<_> = self.recalled.extract_if(.., |line| line.len() == length).collect();
        for line in due {
            if let Some(node) = self.replay(&line) {
                self.expand(&node, &line[self.depth..]);
            }
        }
    }

    /// The node before the line's last placement. `None` unless the whole line can be played.
    fn replay(&mut self, line: &[Placement]) -> Option<Node> {
        let root =
            self.roots.iter().position(|own| own.coincides(line[0]) && own.spin == line[0].spin)?;
        let mut node =
            Node { position: self.start, earned: 0, score: 0, root: root as u16, link: None };
        for (depth, &placement) in line.iter().enumerate() {
            let next = self.queue.get(depth).copied();
            let is_at_hand = [next, node.position.spare].contains(&Some(placement.kind));
            if !is_at_hand || !node.position.board.fits(placement) {
                return None;
            }
            if depth + 1 < line.len() {
                node.link = Some((placement, self.follow(&node)));
                let done = node.position.play(placement, next, &self.rules);
                let coming = self.judge.coming(&self.queue, depth + 1);
                node.earned += self.judge.reward(depth, placement, done, &node.position)
                    + self.judge.in_passing(|| self.judge.worth(&node.position, coming));
            }
        }
        Some(node)
    }

    fn keep_best(&mut self) {
        if self.next.len() > self.width {
            let (_, last, _) =
                self.next.select_nth_unstable_by_key(self.width - 1, |node| -node.score);
            self.cutoff = last.score;
            self.next.truncate(self.width);
        }
    }

    fn descend(&mut self) {
        self.keep_best();
        self.next.sort_unstable_by_key(|node| -node.score);
        if !self.next.is_empty() {
            self.best = self.next[..self.next.len().min(PLAN_LINES)].to_vec();
        } else if let Some(best) = self.best.first_mut() {
            best.score += LOST;
        }
        self.depth += 1;
        if self.depth < self.queue.len() {
            self.layer.extend(self.next.iter().rev());
        }
        self.next.clear();
        self.seen.fill((0, 0));
        self.cutoff = i32::MIN;
    }
}

fn list(position: &Position, next: Option<Kind>, found: &mut Vec<Placement>) {
    if let Some(next) = next {
        placements(&position.board, next, found);
    }
    if let Some(spare) = position.spare.filter(|&spare| Some(spare) != next) {
        placements(&position.board, spare, found);
    }
}

fn hash(position: &Position) -> u64 {
    let spare = position.spare.map_or(7, |kind| kind as u8);
    let chain = position.chain.saturating_add(position.back_to_back.into());
    let rest = [spare, position.combo, chain, position.risen];
    position.board.0.iter().fold(u32::from_le_bytes(rest).into(), |hash: u64, &column| {
        (hash.rotate_left(23) ^ u64::from(column.swap_bytes())).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
