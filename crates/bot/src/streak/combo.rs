//! Keeps a combo going, with any pieces and in any well.
//!
//! It follows every line in which each known piece clears a row. Of the longest lines, it takes the
//! one that the most unknown pieces could go on from.

use fourfall_engine::{Game, Piece, Seat, Well};
use rustc_hash::FxHashMap;

use crate::bitboard::split_spare;
use crate::reach::Route;

/// How many unknown pieces it tries at the end of a line.
const GUESSED: usize = 2;
/// Bounds its work in a well where many placements clear.
const MOST_LINES: usize = 200;
/// The steps that it counts for listing one piece's landings.
const LISTING: usize = 200;

/// A mask for each row of a stack, lowest first.
type Rows = Vec<u64>;

/// Pieces are told by their index in the rules.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    rows: Rows,
    spare: Option<usize>,
}

pub struct ComboSearch {
    game: Game,
    /// The known pieces that are still to be played, next last.
    queue: Vec<usize>,
    /// The ends of the longest lines, each with the route that it began with.
    lines: Vec<(Position, usize)>,
    /// How many of them have been followed by the next piece or, with none left, judged.
    visited: usize,
    longer: Vec<(Position, usize)>,
    /// The best prospects so far, and their route.
    best: Option<(u32, usize)>,
    clears: FxHashMap<(Rows, usize), Vec<Rows>>,
    work: usize,
}

/// What locking `piece` leaves of `rows`. `None` unless it clears one.
fn cleared(game: &Game, rows: &[u64], piece: Piece) -> Option<Rows> {
    let full = u64::MAX >> (64 - game.rules().well.width);
    let mut rows = rows.to_vec();
    rows.resize(rows.len().max((piece.corner().row + piece.height()) as usize), 0);
    for cell in piece.cells() {
        rows[cell.row as usize] |= 1 << cell.col;
    }
    rows.contains(&full).then(|| rows.iter().copied().filter(|&row| row != full).collect())
}

impl ComboSearch {
    pub fn new(game: &Game, well: &Well, seat: &Seat, routes: &[Route]) -> Option<Self> {
        let pieces = [seat.piece()?].into_iter().chain(seat.previews());
        let pieces: Vec<usize> = pieces.map(|piece| piece.kind()).collect();
        let (spare, queue) = if game.rules().controls.hold {
            split_spare(seat.held().map(|piece| piece.kind()), &pieces)
        } else {
            (None, &pieces[..])
        };
        let (&next, queue) = queue.split_first()?;
        let stack = &well.stack().rows()[..well.stack().height() as usize];
        let line = |(index, route): (usize, &Route)| {
            let piece = route.lock.piece;
            let spare = if piece.kind() == next { spare } else { Some(next) };
            Some((Position { rows: cleared(game, stack, piece)?, spare }, index))
        };
        Some(Self {
            game: game.clone(),
            queue: queue.iter().rev().copied().collect(),
            lines: routes.iter().enumerate().filter_map(line).collect(),
            visited: 0,
            longer: Vec::new(),
            best: None,
            clears: FxHashMap::default(),
            work: 0,
        })
    }

    pub fn think(&mut self, steps: usize) {
        self.work = 0;
        while self.work < steps
            && let Some((position, route)) = self.lines.get(self.visited).cloned()
        {
            self.visited += 1;
            match self.queue.last() {
                Some(&next) => self.follow(&position, next, route),
                None => {
                    self.best = self.best.max(Some((self.prospects(&position, GUESSED), route)))
                }
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.visited == self.lines.len()
    }

    pub fn best(&self) -> Option<usize> {
        self.best.map(|(_, route)| route).or(self.lines.first().map(|&(_, route)| route))
    }

    fn follow(&mut self, position: &Position, next: usize, route: usize) {
        for after in self.after(position, next) {
            if self.longer.len() < MOST_LINES && self.longer.iter().all(|(own, _)| *own != after) {
                self.longer.push((after, route));
            }
        }
        if self.is_done() && !self.longer.is_empty() {
            self.lines = std::mem::take(&mut self.longer);
            self.visited = 0;
            self.queue.pop();
        }
    }

    /// How many clears the best play would make with each possible run of that many pieces, in all.
    fn prospects(&mut self, position: &Position, pieces: usize) -> u32 {
        if pieces == 0 {
            return 0;
        }
        let kinds = self.game.rules().pieces.len();
        let runs = (kinds as u32).pow(pieces as u32 - 1);
        let with = |next: usize| {
            let options = self.after(position, next);
            options.iter().map(|after| runs + self.prospects(after, pieces - 1)).max().unwrap_or(0)
        };
        (0..kinds).map(with).sum()
    }

    /// Every position that a clear with `next`, or with the spare piece, leads to.
    fn after(&mut self, position: &Position, next: usize) -> Vec<Position> {
        let mut found = Vec::new();
        let swapped = position.spare.map(|spare| (spare, Some(next)));
        for (kind, spare) in [(next, position.spare)].into_iter().chain(swapped) {
            let clears = self.clears.entry((position.rows.clone(), kind)).or_insert_with(|| {
                self.work += LISTING;
                let landings = self.game.landings_over(&position.rows, kind).into_iter();
                landings.filter_map(|own| cleared(&self.game, &position.rows, own.piece)).collect()
            });
            found.extend(clears.iter().map(|rows| Position { rows: rows.clone(), spare }));
            self.work += 1;
        }
        found
    }
}
