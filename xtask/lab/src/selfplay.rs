//! The bitboard player on its own model of the game: what training, tuning and benchmarks measure.

use fourfall_bot::bitboard::{Beam, ClearRules, Judge, Kind, Placement, Plan, Position, WIDTH};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};

/// The spare piece and these make the live piece, hold and five previews.
pub const SEEN: usize = 6;
/// The most waiting garbage rows that enter after one piece.
const GARBAGE_CAP: u8 = 10;

/// One player's game, with a 7-bag and hold.
pub struct Side {
    pub position: Position,
    /// Garbage rows that have been sent to it.
    pub waiting: u8,
    /// The last [`SEEN`] pieces to be dealt, and at least as many to come.
    pub deal: Vec<Kind>,
    rules: ClearRules,
    plan: Plan,
    bags: Pcg32,
    holes: Pcg32,
}

impl Side {
    pub fn new(seed: u64) -> Self {
        let mut side = Self {
            position: Position { spare: Some(Kind::O), ..Position::default() },
            waiting: 0,
            deal: Vec::new(),
            rules: ClearRules::for_comparing_bots(),
            plan: Plan::default(),
            bags: Pcg32::seed_from_u64(seed),
            holes: Pcg32::seed_from_u64(!seed),
        };
        side.fill_deal();
        side
    }

    fn fill_deal(&mut self) {
        while self.deal.len() < 2 * SEEN {
            let mut bag = Kind::ALL.map(|kind| (self.bags.next_u32(), kind));
            bag.sort_unstable();
            self.deal.extend(bag.map(|(_, kind)| kind));
        }
    }

    /// The best lines, and the score of the first. `None` if the piece has nowhere to go.
    pub fn search(&mut self, judge: &Judge, width: usize) -> Option<(&[Vec<Placement>], i32)> {
        let queue = &self.deal[SEEN..][..SEEN];
        let roots = Beam::roots(&self.position, queue);
        let mut beam = Beam::new(judge.clone(), &self.rules, self.position, queue, &roots, width);
        beam.recall(&self.plan);
        beam.think(usize::MAX);
        self.plan = beam.plan();
        Some((self.plan.lines(), beam.best()?.1))
    }

    /// Returns its attack, or `None` if it loses the game. The garbage waits for [`Side::settle`].
    pub fn play(&mut self, placement: Placement) -> Option<u8> {
        let done = self.position.play(placement, Some(self.deal[SEEN]), &self.rules);
        self.position.incoming = 0;
        self.position.risen = 0;
        self.plan = self.plan.after(placement);
        self.deal.remove(0);
        self.fill_deal();
        (!done.locked_out).then_some(done.attack)
    }

    /// Cancels waiting garbage with an attack, and returns the rest of that. Garbage enters if the
    /// last piece cleared nothing.
    pub fn settle(&mut self, attack: u8) -> u8 {
        let cancelled = attack.min(self.waiting);
        let entering = if self.position.combo == 0 { self.waiting.min(GARBAGE_CAP) } else { 0 };
        self.waiting -= cancelled + entering;
        let mut hole = 0;
        for row in 0..entering {
            if row == 0 || self.holes.next_u32() % 100 < 30 {
                hole = self.holes.next_u32() as usize % WIDTH;
            }
            self.position.board.raise(hole);
        }
        attack - cancelled
    }

    /// Plays the best placement, and answers as [`Side::play`] does.
    pub fn play_best(&mut self, judge: &Judge, width: usize) -> Option<u8> {
        let best = self.search(judge, width)?.0[0][0];
        self.play(best)
    }
}

/// A game to play alone.
#[derive(Clone, Copy)]
pub struct Trial {
    pub pieces: u32,
    pub width: usize,
    /// Garbage rows that arrive for every hundred pieces, in attacks of one to four.
    pub garbage: u32,
    /// Whether attack cancels garbage that is waiting.
    pub cancels: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Played {
    pub attack: u32,
    pub deaths: u32,
    /// Summed over every piece.
    pub height: u32,
}

impl Trial {
    /// After a death, play goes on in an empty well.
    pub fn play(self, judge: &Judge, seed: u64) -> Played {
        let (mut side, mut sizes) = (Side::new(seed), Pcg32::seed_from_u64(seed + 1));
        let (mut played, mut owed, mut attack_size) = (Played::default(), 0, 1);
        for _ in 0..self.pieces {
            owed += self.garbage;
            if owed >= 100 * attack_size {
                owed -= 100 * attack_size;
                side.waiting += attack_size as u8;
                attack_size = 1 + sizes.next_u32() % 4;
            }
            side.position.incoming = side.waiting;
            let Some(attack) = side.play_best(judge, self.width) else {
                side.position = Position { spare: side.position.spare, ..Position::default() };
                side.waiting = 0;
                played.deaths += 1;
                continue;
            };
            side.settle(if self.cancels { attack } else { 0 });
            played.attack += u32::from(attack);
            played.height += side.position.board.height() as u32;
        }
        played
    }
}

/// Two judges with their widths take turns, neither seeing the garbage that waits. Returns the
/// winner, or `None` after a thousand pieces each.
pub fn duel(players: [(&Judge, usize); 2], seed: u64) -> Option<usize> {
    let mut sides = [seed / 2; 2].map(Side::new);
    for turn in 0..2000 {
        let mover = (turn + seed as usize) % 2;
        let (judge, width) = players[mover];
        let Some(attack) = sides[mover].play_best(judge, width) else { return Some(1 - mover) };
        let sent = sides[mover].settle(attack);
        sides[1 - mover].waiting = sides[1 - mover].waiting.saturating_add(sent);
    }
    None
}

/// How many T-spin doubles it makes, up to `most`, before it tops out or makes another clear.
pub fn spin_doubles(judge: &Judge, width: usize, seed: u64, most: u32) -> u32 {
    let (mut side, mut made) = (Side::new(seed), 0);
    while made < most
        && let Some(best) = side.search(judge, width).map(|(lines, _)| lines[0][0])
    {
        let done = { side.position }.play(best, Some(side.deal[SEEN]), &side.rules);
        let is_wanted = done.rows == 2 && done.is_spin_clear();
        if side.play(best).is_none() || done.rows > 0 && !is_wanted {
            break;
        }
        made += u32::from(is_wanted);
    }
    made
}
