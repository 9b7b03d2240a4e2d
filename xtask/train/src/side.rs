//! One player of a game that never ends, on the search's own model of it.

use fastrand::Rng;
use fourfall_bot::bitboard::{
    Beam, Board, Description, Judge, Kind, LOST, Placement, Plan, PlayResult, Position, Pressure,
    Situation, Style, Unseen, WIDTH,
};

use crate::games::Game;
use crate::samples::{RIVALS, Turn};

/// One piece in this many goes astray, so that bad positions are learnt too.
const SLIPS: u32 = 40;

#[derive(Clone)]
pub struct Side {
    position: Position,
    /// The pieces in sight, and what could be known of each before it came, and then of the next.
    queue: Vec<Kind>,
    unseen: Vec<Unseen>,
    plan: Plan,
    /// What is left of a line that it is playing out, last first.
    kept: Vec<Placement>,
}

impl Side {
    pub fn new(game: &Game, dice: &mut Rng) -> Self {
        let (position, plan) = (Position::default(), Plan::default());
        let mut side =
            Self { position, queue: Vec::new(), unseen: Vec::new(), plan, kept: Vec::new() };
        side.restart(game, dice);
        side
    }

    pub fn restart(&mut self, game: &Game, dice: &mut Rng) {
        (self.queue, self.unseen) = (Vec::new(), vec![game.deal]);
        self.deal(1, dice);
        self.plan = Plan::default();
        let spare = game.has_hold.then(|| (self.unseen.remove(0), self.queue.remove(0)).1);
        self.position = Position { spare, risen: game.garbage, ..Position::default() };
        // Self-play is slow to find the longest combos, so some games begin beside a wide well.
        if dice.f32()
            < match game.judge.style {
                Style::Combos => 0.7,
                Style::Attack => crate::env("WELLS", 0.15),
                _ => 0.0,
            }
        {
            let (wide, rows) = (dice.usize(2..7).min(4), dice.u32(2..19));
            let left = if dice.bool() { 3 } else { dice.usize(..=WIDTH - wide) };
            let open = left + dice.usize(..2) * (wide - 1);
            let column = |col: usize| match col.wrapping_sub(left) < wide {
                true => u32::from(col != open) << 31,
                false => !(u32::MAX >> (rows + dice.u32(..2))),
            };
            self.position.board = Board::of_columns(std::array::from_fn(column));
        }
    }

    pub fn receive(&mut self, rows: u8) {
        self.position.incoming = self.position.incoming.saturating_add(rows).min(40);
    }

    /// Places a piece. Returns what that did, and the rows that it sends; `None` if it lost.
    pub fn play(
        &mut self,
        game: &Game,
        judge: &Judge,
        width: usize,
        dice: &mut Rng,
        turns: &mut Vec<Turn>,
    ) -> Option<(PlayResult, u8)> {
        self.rise(game, dice);
        self.deal(judge.sight, dice);
        let (situation, waiting) = (self.situation(judge, judge.sight), self.position.incoming);
        let mut seen = situation.position;
        let mut roots = situation.placements(judge);
        let mut is_slip = game.slips && dice.u32(..SLIPS) == 0;
        if is_slip {
            dice.shuffle(&mut roots);
            roots.truncate(1 << dice.u8(..5));
        } else if let Some(kept) = self.kept.pop().filter(|kept| roots.contains(kept)) {
            (roots, is_slip) = (vec![kept], true);
        } else {
            self.kept.clear();
        }
        let is_blocked = Description::of(&self.position).middle > judge.rules.ceiling;
        let chosen = self.search(judge, &situation, &roots, width).filter(|_| !is_blocked);
        // A search ends on the positions that the network overrates. Only by going there does it learn.
        if !is_slip
            && dice.u32(..game.keeps) == 0
            && let Some(line) = dice.choice(self.plan.lines())
        {
            self.kept = line.iter().rev().copied().collect();
        }
        let next = Some(self.queue.remove(0));
        self.unseen.remove(0);
        let done = chosen.map(|(placement, _)| {
            seen.play(placement, next, &judge.rules);
            self.position.play(placement, next, &judge.rules)
        });
        let done = done.filter(|done| !done.loses && judge.worth(&seen, &[], Unseen::Any) > LOST);
        let Description { middle, holes, .. } = Description::of(&seen);
        let reward = done.map_or(0.0, |done| judge.reward(done, middle, holes));
        let (coming, unseen) = (self.queue.clone(), self.unseen.clone());
        turns.push(Turn {
            searched: chosen.map_or(LOST, |(_, worth)| worth),
            reward,
            after: done.map(|_| seen),
            coming,
            unseen,
            is_slip,
        });
        if done.is_none() {
            self.restart(game, dice);
        }
        done.map(|done| (done, done.attack.saturating_sub(waiting)))
    }

    /// Positions equally far along its planned lines, each with what a search makes of it. All then
    /// get the same pieces and garbage, so luck has little part in their differences.
    pub fn rivals(
        &self,
        game: &Game,
        judge: &Judge,
        width: usize,
        dice: &mut Rng,
    ) -> Option<[Turn; RIVALS]> {
        let (lines, luck) = (self.plan.lines(), dice.fork());
        let depth =
            dice.usize(..=lines.iter().map(Vec::len).min().unwrap_or(0).min(self.queue.len()));
        let mut ahead = Self { plan: Plan::default(), kept: Vec::new(), ..self.clone() };
        ahead.deal(depth + 1, dice);
        let garbage = if judge.pressure != Pressure::None && dice.f32() < crate::env("GARB", 0.5) {
            dice.u8(1..=6)
        } else {
            0
        };
        let rival = |index: usize| {
            let mut side = ahead.clone();
            if judge.pressure == Pressure::Hidden {
                (side.position.incoming, side.position.garbage, side.position.risen) = (0, 0, 0);
            }
            let line = lines.get(index % lines.len().max(1)).map_or(&[][..], |line| &line[..depth]);
            line.iter().for_each(|&placement| side.advance(judge, placement));
            let situation = side.situation(judge, 1);
            let mut roots = situation.placements(judge);
            dice.shuffle(&mut roots);
            roots.truncate(roots.len().div_ceil([1, 2, 3, 6][index]));
            let (root, _) = Beam::new(judge, &situation, &roots, 1)
                .finish()
                .filter(|best| best.1 > LOST / 2.0)?;
            side.advance(judge, roots[root]);
            let seen = Turn {
                after: Some(side.position),
                coming: side.queue.clone(),
                unseen: side.unseen.clone(),
                ..Turn::default()
            };
            match judge.pressure {
                Pressure::Hidden if side.position.combo == 0 => side.position.risen += garbage,
                Pressure::Shown => side.receive(garbage),
                _ => {}
            }
            side.deal(judge.sight, &mut luck.clone());
            side.rise(game, &mut luck.clone());
            let situation = side.situation(judge, judge.sight);
            let best = Beam::new(judge, &situation, &situation.placements(judge), width).finish();
            Some(Turn {
                searched: best.map_or(LOST, |(_, worth)| worth).max(-judge.style.defeat()),
                ..seen
            })
        };
        (0..RIVALS).map(rival).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn advance(&mut self, judge: &Judge, placement: Placement) {
        self.unseen.remove(0);
        self.position.play(placement, Some(self.queue.remove(0)), &judge.rules);
    }

    fn situation(&self, judge: &Judge, sight: usize) -> Situation {
        let mut position = self.position;
        if judge.pressure == Pressure::Hidden {
            (position.incoming, position.garbage) = (0, 0);
        }
        Situation { position, queue: self.queue[..sight].into(), unseen: self.unseen[sight] }
    }

    fn search(
        &mut self,
        judge: &Judge,
        situation: &Situation,
        roots: &[Placement],
        width: usize,
    ) -> Option<(Placement, f32)> {
        let width = if self.kept.is_empty() { width } else { 1 };
        let mut beam = Beam::new(judge, situation, roots, width).recalling(&self.plan);
        beam.think(usize::MAX);
        let (best, worth) = beam.best()?;
        self.plan = beam.plan().after(roots[best]);
        Some((roots[best], worth))
    }

    fn deal(&mut self, sight: usize, dice: &mut Rng) {
        while self.queue.len() < sight {
            let (unseen, mut roll) = (self.unseen[self.queue.len()], 0.9999 * dice.f32());
            let is_drawn = |&kind: &Kind| {
                roll -= unseen.chance(kind);
                roll < 0.0
            };
            let kind = Kind::ALL.into_iter().find(is_drawn).expect("the chances add up to one");
            self.queue.push(kind);
            self.unseen.push(unseen.after(kind));
        }
    }

    /// Gives holes to the rows that have risen.
    fn rise(&mut self, game: &Game, dice: &mut Rng) {
        let floor = self.position.board.columns().map(|column| column >> 31);
        let mut hole = floor.iter().position(|&filled| filled == 0).unwrap_or(0);
        for row in 0..std::mem::take(&mut self.position.risen) {
            if game.judge.rules.refills {
                hole = (hole + dice.usize(1..WIDTH)) % WIDTH;
            } else if row == 0 || dice.u32(..100) < game.mess {
                hole = dice.usize(..WIDTH);
            }
            self.position.board.raise(hole);
            self.position.garbage += 1;
        }
    }
}
