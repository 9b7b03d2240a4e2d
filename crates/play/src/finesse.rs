//! The fewest presses that take a piece from its spawn to a placement, on an empty well.
//!
//! Found by a search through the engine's own moves, so it suits any well, pieces and kicks.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use fourfall_engine::rules::Rules;
use fourfall_engine::{Cell, Game, Move, Piece, Setup};

const PRESSES: [Move; 7] =
    [Move::Left, Move::Right, Move::WallLeft, Move::WallRight, Move::Cw, Move::Ccw, Move::Half];

/// The fewest presses for each placement of one kind of piece.
type Table = BTreeMap<Vec<Cell>, Vec<Move>>;

/// Cheap to clone.
#[derive(Clone, Debug)]
pub struct Finesse {
    rules: Arc<Rules>,
    /// By piece kind, filled in as each is first asked about.
    fewest: BTreeMap<usize, Arc<Table>>,
}

/// The tables follow from the rules, however many have been filled in.
impl PartialEq for Finesse {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules
    }
}

/// The same shape in the same columns is the same placement.
fn placement(piece: Piece) -> Vec<Cell> {
    piece.cells().map(|cell| Cell { row: cell.row - piece.corner().row, ..cell }).collect()
}

impl Finesse {
    /// `None` where the measure [means nothing](Rules::has_finesse).
    pub fn new(rules: &Rules) -> Option<Self> {
        if !rules.has_finesse() {
            return None;
        }
        let mut rules = rules.clone();
        rules.players.count = 1;
        rules.players.versus = false;
        rules.garbage.start = 0;
        rules.goal.garbage = 0;
        Some(Self { rules: Arc::new(rules), fewest: BTreeMap::new() })
    }

    pub fn fewest_presses(&mut self, piece: Piece) -> Option<&[Move]> {
        let table =
            self.fewest.entry(piece.kind()).or_insert_with(|| Arc::new(search(&self.rules, piece)));
        table.get(&placement(piece)).map(Vec::as_slice)
    }
}

fn search(rules: &Rules, piece: Piece) -> Table {
    let mut setup = Setup::default();
    setup.queue.push(rules.pieces[piece.kind()].letter);
    let mut queue =
        VecDeque::from_iter(Game::new(rules.clone(), &setup).map(|game| (game, Vec::new())));
    let (mut seen, mut fewest) = (BTreeSet::new(), BTreeMap::new());
    while let Some((game, presses)) = queue.pop_front() {
        let live = game.wells()[0].seats()[0].piece();
        let Some(live) = live.filter(|live| seen.insert((live.facing(), live.corner().col))) else {
            continue;
        };
        fewest.entry(placement(live)).or_insert(presses.clone());
        for press in PRESSES {
            let mut next = game.clone();
            next.play(0, press);
            queue.push_back((next, [&presses[..], &[press]].concat()));
        }
    }
    fewest
}
