//! The way on from wherever a player has got to in a puzzle.

use std::task::Poll;

use fourfall_bot::bitboard::Style;
use fourfall_bot::choose;
use fourfall_bot::solver::{Solver, Step, moves};
use fourfall_engine::rules::Count;
use fourfall_engine::{Ending, Game, Lock, Move, Piece};
use fourfall_modes::Puzzle;

use crate::opener;

/// After this many steps, which is some seconds, the solver gives up.
const PATIENCE: usize = 4_000_000;
const DIGGING_WIDTH: usize = 24;
const MOST_DUG: usize = 30;

pub struct Tutor {
    /// The last way that was known, from the start. Locks before it left the player's path mean nothing.
    known: Vec<Lock>,
    given: Vec<Lock>,
    shape: Vec<String>,
    game: Game,
    search: Option<(Solver, usize)>,
    help: Help,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Help {
    /// The known way is no longer open, and no other has been looked for.
    Unasked,
    Searching,
    /// Each step to the goal, with its lock.
    Way(Vec<(Step, Lock)>),
    NoWay,
    GaveUp,
}

/// The steps that lock pieces as `locks` did, if they can be made and reach the goal.
pub(crate) fn steps_to(game: &Game, locks: &[Lock]) -> Option<Vec<Step>> {
    let (mut game, mut steps) = (game.clone(), Vec::new());
    for Lock { piece: wanted, .. } in locks {
        let step = Step::onto(
            &game,
            |piece| piece.kind() == wanted.kind(),
            |piece| piece.cells().eq(wanted.cells()),
        )?;
        step.play(&mut game);
        steps.push(step);
        if game.is_over() {
            break;
        }
    }
    (game.wells()[0].ending() == Some(Ending::Goal)).then_some(steps)
}

/// The computer's way through the garbage, if that is the goal. An exact search of so many pieces
/// would take too long.
fn dug(game: &Game) -> Option<Vec<Step>> {
    game.wells()[0].goals().find(|goal| goal.count == Count::Garbage)?;
    let (mut game, mut steps) = (game.clone(), Vec::new());
    while !game.is_over() && steps.len() < MOST_DUG {
        let step = choose(&game, Style::Dig, DIGGING_WIDTH)?;
        step.play(&mut game);
        steps.push(step);
    }
    (game.wells()[0].ending() == Some(Ending::Goal)).then_some(steps)
}

impl Tutor {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (given, game) = (puzzle.solved().unwrap_or_default(), puzzle.start());
        let mut tutor = Self {
            known: Vec::new(),
            given,
            shape: puzzle.shape.clone(),
            game: game.clone(),
            search: None,
            help: Help::Unasked,
        };
        tutor.see(&game);
        tutor
    }

    pub fn help(&self) -> &Help {
        &self.help
    }

    /// The game has a new live piece.
    pub fn see(&mut self, game: &Game) {
        self.game = game.clone();
        self.search = None;
        let placed = game.wells()[0].tally().pieces as usize;
        let follow = |locks: &Vec<Lock>| steps_to(game, locks.get(placed..)?);
        let steps = follow(&self.given).or_else(|| follow(&self.known));
        self.help = steps.map_or(Help::Unasked, |steps| self.way(steps));
    }

    /// Has the solver look for a way, if none is known.
    pub fn ask(&mut self) {
        if self.help != Help::Unasked {
            return;
        }
        let is_building = !self.shape.is_empty() && self.game.wells()[0].tally().lines == 0;
        let built = is_building.then(|| opener::solve(&self.game, &self.shape)).flatten();
        match built.or_else(|| dug(&self.game)) {
            Some(steps) => self.adopt(steps),
            None => {
                (self.search, self.help) = (Some((Solver::new(&self.game), 0)), Help::Searching)
            }
        }
    }

    pub fn think(&mut self, steps: usize) {
        let Some((solver, spent)) = &mut self.search else { return };
        *spent += steps;
        match solver.next(steps) {
            Poll::Ready(Some(steps)) => self.adopt(steps),
            Poll::Ready(None) => self.help = Help::NoWay,
            Poll::Pending if *spent >= PATIENCE => self.help = Help::GaveUp,
            Poll::Pending => return,
        }
        self.search = None;
    }

    /// The game as the live piece arrived, and the moves of the way from there.
    pub fn showing(&self) -> Option<(Game, Vec<Move>)> {
        let Help::Way(way) = &self.help else { return None };
        Some((
            self.game.clone(),
            moves(&self.game, &way.iter().map(|&(step, _)| step).collect::<Vec<_>>()),
        ))
    }

    /// The places that are still open in the solution, up to its next clear. Those of an opener leave
    /// out any spare piece, and a clear that waits for one.
    pub fn shape(&self) -> Vec<Piece> {
        let (well, mut has_cleared) = (&self.game.wells()[0], false);
        let locks: Vec<Lock> = match &self.help {
            Help::Way(way) => way.iter().map(|&(_, lock)| lock).collect(),
            _ if well.tally().lines == 0 => self.given.clone(),
            _ => Vec::new(),
        };
        let before_a_clear =
            locks.iter().take_while(|lock| !std::mem::replace(&mut has_cleared, lock.lines() > 0));
        let (mut places, mut needs_spare) = (Vec::new(), false);
        for lock in before_a_clear {
            let is_part = self.shape.is_empty()
                || well.tally().lines == 0 && opener::is_part(&self.shape, lock.piece);
            if is_part || lock.lines() > 0 && !needs_spare {
                places.push(lock.piece);
            } else {
                needs_spare = true;
            }
        }
        places.retain(|piece| well.stack().fits(piece));
        places
    }

    fn adopt(&mut self, steps: Vec<Step>) {
        self.help = self.way(steps);
        if let Help::Way(way) = &self.help {
            let placed = self.game.wells()[0].tally().pieces as usize;
            self.known = std::iter::repeat_n(way[0].1, placed)
                .chain(way.iter().map(|&(_, lock)| lock))
                .collect();
        }
    }

    fn way(&self, steps: Vec<Step>) -> Help {
        let mut game = self.game.clone();
        let way: Vec<_> =
            steps.into_iter().filter_map(|step| Some((step, step.play(&mut game)?))).collect();
        if way.is_empty() { Help::NoWay } else { Help::Way(way) }
    }
}
