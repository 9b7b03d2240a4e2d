//! A depth-first search for a perfect clear, which keeps what it learns from one queue for the next.
//!
//! Near the end it follows a placement only if the pieces at hand could tile what that leaves.

use std::sync::Arc;
use std::task::Poll;

use fourfall_engine::rules::Rules;
use fourfall_engine::{Game, Spin};
use rustc_hash::{FxHashMap, FxHashSet};

use super::field::Field;
use super::tiling::{Hand, Tilings};
use crate::bitboard::{Board, Kind, Placement, placements, split_spare};
use crate::reading::{kind_of, suits};

/// Tilings are listed for fields of up to this many pieces. Larger ones have too many.
const TILED: usize = 4;
/// Bounds its memory, at about a hundred megabytes. Forgetting costs only time.
const MOST_KNOWN: usize = 600_000;

/// How pieces get to their places.
#[derive(Clone)]
pub enum Turning {
    /// By the Super Rotation System with no half turns, as published counts assume.
    Plain,
    /// By that game's rules, with each kind's place among its pieces.
    ByRules(Box<Game>, [usize; 7]),
}

impl Turning {
    /// `None` unless the game has the seven usual pieces, and its rules [suit](crate::suits).
    pub fn of(game: &Game) -> Option<Self> {
        let rules: &Rules = Some(game.rules()).filter(|rules| suits(rules))?;
        let mut places = [None; 7];
        for index in 0..rules.pieces.len() {
            let landings = game.landings_over(&[], index);
            let kind = kind_of(landings.first()?.piece)?;
            let mut plain = Vec::new();
            placements(&Board::default(), kind, &mut plain);
            let count = landings.iter().filter(|landing| landing.spin == Spin::None).count();
            places[kind as usize] = (count == plain.len()).then_some(index);
        }
        let places: Vec<usize> = places.into_iter().collect::<Option<_>>()?;
        Some(Self::ByRules(Box::new(game.clone()), places.try_into().ok()?))
    }

    /// Returns the steps that it took.
    fn list(&self, board: &Board, kind: Kind, found: &mut Vec<Placement>) -> usize {
        match self {
            // With nothing overhanging, all rules give the same places.
            Self::ByRules(game, places) if board.holes() > 0 => {
                let landings = game.landings_over(&board.rows(), places[kind as usize]);
                found.extend(
                    landings.iter().filter_map(|landing| Placement::of(landing.piece, Spin::None)),
                );
                400
            }
            _ => {
                placements(board, kind, found);
                20
            }
        }
    }
}

/// A placement, and what it leaves.
struct Branch {
    field: Field,
    placement: Placement,
    /// `None` if the field is too large to tile.
    tilings: Option<Arc<[Hand]>>,
    untidiness: u8,
}

/// A position on the way.
struct Frame {
    field: Field,
    spare: Option<Kind>,
    /// Each piece that can be played, with the one that is then spare.
    choices: [Option<(Kind, Option<Kind>)>; 2],
    /// The pieces that could be played from here on.
    hand: Hand,
    branches: [Arc<[Branch]>; 2],
    /// How many of each have been tried.
    tried: [usize; 2],
    followed: Option<Placement>,
}

pub struct Perfects {
    turning: Turning,
    tilings: Tilings,
    branches: FxHashMap<(Field, Kind), Arc<[Branch]>>,
    /// Fields that have been searched, each with the pieces that it had.
    searched: FxHashSet<(Field, u128)>,
    /// Those still to be tried, last first.
    fields: Vec<Field>,
    spare: Option<Kind>,
    /// Without the spare piece.
    queue: Vec<Kind>,
    path: Vec<Frame>,
    /// If it is given, the first placement is one of these.
    pub firsts: Option<Vec<Placement>>,
    /// The next solution starts from the last, whose positions are not failures.
    solved: Vec<(Field, u128)>,
    work: usize,
}

impl Perfects {
    pub fn new(turning: Turning) -> Self {
        Self {
            turning,
            tilings: Tilings::new(),
            branches: FxHashMap::default(),
            searched: FxHashSet::default(),
            fields: Vec::new(),
            spare: None,
            queue: Vec::new(),
            path: Vec::new(),
            firsts: None,
            solved: Vec::new(),
            work: 0,
        }
    }

    /// Turns to filling any one of `fields`. `pieces` start with the live one.
    pub fn begin(
        &mut self,
        mut fields: Vec<Field>,
        held: Option<Kind>,
        pieces: &[Kind],
        has_hold: bool,
    ) {
        let (spare, queue) = if has_hold { split_spare(held, pieces) } else { (None, pieces) };
        fields.retain(|field| field.pieces() <= queue.len() + usize::from(spare.is_some()));
        fields.reverse();
        for key in self.solved.drain(..) {
            self.searched.remove(&key);
        }
        self.fields = fields;
        self.spare = spare;
        self.queue = queue.into();
        self.path.clear();
    }

    /// As [`Solver::next`](super::Solver::next).
    pub fn next(&mut self, steps: usize) -> Poll<Option<Vec<Placement>>> {
        self.work = 0;
        while self.work + self.tilings.work < steps {
            self.work += 1;
            let is_first = self.path.len() == 1;
            let Some(frame) = self.path.last_mut() else {
                match self.fields.pop() {
                    Some(field) => self.enter(field, self.spare),
                    None => return Poll::Ready(None),
                }
                continue;
            };
            let Some((field, spare)) = frame.advance() else {
                let (field, spare) = (frame.field, frame.spare);
                self.path.pop();
                // What was found with only some first placements holds for no other search.
                if !is_first || self.firsts.is_none() {
                    self.searched.insert(self.key(field, spare));
                }
                continue;
            };
            let is_listed = |firsts: &Vec<Placement>| {
                firsts.iter().any(|first| frame.followed.is_some_and(|own| own.coincides(*first)))
            };
            if is_first && !self.firsts.as_ref().is_none_or(is_listed) {
                continue;
            } else if field.pieces() == 0 {
                return Poll::Ready(Some(self.solution()));
            }
            self.enter(field, spare);
        }
        self.tilings.work = 0;
        Poll::Pending
    }

    /// The first solution of what was begun, however long that takes.
    pub fn finish(&mut self) -> Option<Vec<Placement>> {
        if let Poll::Ready(line) = self.next(usize::MAX) { line } else { None }
    }

    fn solution(&mut self) -> Vec<Placement> {
        let keys = self
            .path
            .iter()
            .enumerate()
            .map(|(depth, frame)| self.key_at(depth, frame.field, frame.spare));
        let keys: Vec<_> = keys.collect();
        self.solved.extend(keys);
        self.path.iter().filter_map(|frame| frame.followed).collect()
    }

    /// The pieces of the queue that can still matter.
    fn coming(&self, depth: usize, field: Field) -> &[Kind] {
        let rest = self.queue.get(depth..).unwrap_or_default();
        &rest[..rest.len().min(field.pieces())]
    }

    fn key_at(&self, depth: usize, field: Field, spare: Option<Kind>) -> (Field, u128) {
        let first = spare.map_or(8, |kind| kind as u128 + 1);
        (
            field,
            self.coming(depth, field).iter().fold(first, |all, &kind| all << 3 | kind as u128)
                | (self.coming(depth, field).len() as u128) << 120,
        )
    }

    fn key(&self, field: Field, spare: Option<Kind>) -> (Field, u128) {
        self.key_at(self.path.len(), field, spare)
    }

    fn enter(&mut self, field: Field, spare: Option<Kind>) {
        if self.searched.contains(&self.key(field, spare)) {
            return;
        }
        if self.searched.len().max(self.branches.len()).max(self.tilings.len()) > MOST_KNOWN {
            (self.searched, self.branches) = Default::default();
            self.tilings = Tilings::new();
        }
        let coming = self.coming(self.path.len(), field);
        let (next, hand) = (
            coming.first().copied(),
            coming.iter().copied().chain(spare).fold(Hand::default(), Hand::with),
        );
        let choices = [
            next.map(|kind| (kind, spare)),
            spare.filter(|&kind| Some(kind) != next).map(|kind| (kind, next)),
        ];
        let branches = choices
            .map(|choice| choice.map_or_else(Arc::default, |(kind, _)| self.branches(field, kind)));
        self.path.push(Frame {
            field,
            spare,
            choices,
            hand,
            branches,
            tried: [0; 2],
            followed: None,
        });
        self.work += 2;
    }

    /// The tidiest first.
    fn branches(&mut self, field: Field, kind: Kind) -> Arc<[Branch]> {
        if let Some(known) = self.branches.get(&(field, kind)) {
            return Arc::clone(known);
        }
        let ((board, rows), mut found) = (field.board(), Vec::with_capacity(48));
        self.work += self.turning.list(&board, kind, &mut found);
        let mut branches = Vec::new();
        for placement in found {
            let Some((field, board)) = Field::after(board, rows, placement) else { continue };
            let tilings = (field.pieces() <= TILED).then(|| self.tilings.of(field));
            if tilings.as_ref().is_none_or(|hands| !hands.is_empty()) {
                branches.push(Branch { field, placement, tilings, untidiness: untidiness(&board) });
            }
        }
        branches.sort_by_key(|branch| branch.untidiness);
        Arc::clone(self.branches.entry((field, kind)).or_insert(branches.into()))
    }
}

impl Frame {
    /// Takes the tidiest branch of either piece that is worth following. Returns its field, and the
    /// piece that is then spare.
    fn advance(&mut self) -> Option<(Field, Option<Kind>)> {
        for side in 0..2 {
            let Some((kind, _)) = self.choices[side] else { continue };
            let left = self.hand.without(kind);
            let is_hopeless = |branch: &&Branch| {
                branch
                    .tilings
                    .as_ref()
                    .is_some_and(|hands| !hands.iter().any(|&hand| left.holds(hand)))
            };
            self.tried[side] +=
                self.branches[side][self.tried[side]..].iter().take_while(is_hopeless).count();
        }
        let offers =
            (0..2).filter_map(|side| Some((side, self.branches[side].get(self.tried[side])?)));
        let (side, branch) = offers.min_by_key(|(_, branch)| branch.untidiness)?;
        self.followed = Some(branch.placement);
        self.tried[side] += 1;
        Some((branch.field, self.choices[side]?.1))
    }
}

/// How much edge a stack has between its columns, and how many cells it covers.
fn untidiness(board: &Board) -> u8 {
    let edges: u32 = board.columns().windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
    (edges + 3 * board.holes()).min(255) as u8
}
