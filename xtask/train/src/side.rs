//! One player of a game that never ends, on the search's own model of it.

use fastrand::Rng;
use fourfall_bot::bitboard::{
    Beam, Board, Description, Judge, Kind, LOST, Placement, Plan, PlayResult, Position, Pressure,
    Situation, Unseen, WIDTH,
};

use crate::samples::{Method, RIVALS, Turn};

/// In a stretch with slips, one piece in this many goes astray, so that bad positions are learnt too.
const SLIPS: u32 = 40;
/// A search ends on the positions that the network overrates, and only by going there does it learn
/// better. So after one piece in this many, a whole line is played out.
const PLAYED_OUT: u32 = 100;

#[derive(Clone)]
pub struct Setting {
    pub judge: Judge,
    pub width: usize,
    pub deal: Unseen,
    pub has_hold: bool,
    pub slips: bool,
    /// The garbage rows that it starts with, and the percentage whose hole is drawn anew.
    pub garbage: u8,
    pub mess: u32,
}

pub struct Side {
    setting: Setting,
    table: Table,
    plan: Plan,
    /// What is left of a line that it is playing out, last first.
    line: Vec<Placement>,
}

/// A position with all its garbage, the pieces in sight, and what could be known of each before it came
/// and then of the next.
#[derive(Clone, Default)]
struct Table {
    position: Position,
    queue: Vec<Kind>,
    unseen: Vec<Unseen>,
}

impl Side {
    pub fn new(setting: Setting, dice: &mut Rng) -> Self {
        let mut side =
            Self { setting, table: Table::default(), plan: Plan::default(), line: Vec::new() };
        side.restart(dice);
        side
    }

    pub fn restart(&mut self, dice: &mut Rng) {
        let mut table = Table { unseen: vec![self.setting.deal], ..Table::default() };
        table.position.risen = self.setting.garbage;
        if self.setting.has_hold {
            table.deal(1, dice);
            table.position.spare = Some(table.take());
        }
        if dice.f32() < Method::of(self.setting.judge.style).wells {
            table.position.board = beside_a_well(dice);
        }
        (self.table, self.plan, self.line) = (table, Plan::default(), Vec::new());
    }

    pub fn receive(&mut self, rows: u8) {
        self.table.position.incoming = self.table.position.incoming.saturating_add(rows).min(40);
    }

    /// Places a piece. Returns what that did, and the rows that it sends; `None` if it lost.
    pub fn play(&mut self, dice: &mut Rng, turns: &mut Vec<Turn>) -> Option<(PlayResult, u8)> {
        self.table.ready(&self.setting, dice);
        let (situation, waiting) =
            (self.table.seen(&self.setting.judge), self.table.position.incoming);
        let strays = self.strays(&situation, dice);
        let (is_slip, judge) = (strays.is_some(), &self.setting.judge);
        let roots = strays.unwrap_or_else(|| situation.placements(judge));
        let mut beam =
            Beam::new(judge, &situation, &roots, self.setting.width).recalling(&self.plan);
        beam.think(usize::MAX);
        let is_open = |position: &Position| Description::of(position).middle <= judge.rules.ceiling;
        let mut turn = Turn { searched: LOST, is_slip, ..Turn::default() };
        let done =
            beam.best().filter(|_| is_open(&situation.position)).and_then(|(root, searched)| {
                let mut after = situation.position;
                after.play(root, Some(self.table.queue[0]), &judge.rules);
                let done = Some(self.table.play(judge, root))
                    .filter(|done| !done.loses && is_open(&after))?;
                let Description { middle, holes, .. } = Description::of(&after);
                turn = Turn {
                    searched,
                    reward: judge.reward(done, middle, holes),
                    is_slip,
                    ..self.table.turn(after)
                };
                self.plan = beam.plan().after(root);
                Some(done)
            });
        turns.push(turn);
        if done.is_none() {
            self.restart(dice);
        } else if !is_slip && dice.u32(..PLAYED_OUT) == 0 {
            self.line =
                dice.choice(self.plan.lines()).into_iter().flatten().rev().copied().collect();
        }
        done.map(|done| (done, done.attack.saturating_sub(waiting)))
    }

    /// The only placements that it may make, if it is not free to make the best.
    fn strays(&mut self, situation: &Situation, dice: &mut Rng) -> Option<Vec<Placement>> {
        let all = || situation.placements(&self.setting.judge);
        if let Some(next) = self.line.pop().filter(|next| all().contains(next)) {
            return Some(vec![next]);
        }
        self.line.clear();
        let mut few = (self.setting.slips && dice.u32(..SLIPS) == 0).then(all)?;
        dice.shuffle(&mut few);
        few.truncate(1 << dice.u8(..5));
        Some(few)
    }

    /// Positions equally far along its planned lines, each with what a search makes of it. All then
    /// get the same pieces and garbage, so luck has little part in their differences.
    pub fn rivals(&self, dice: &mut Rng) -> Option<[Turn; RIVALS]> {
        let (judge, lines, luck) = (&self.setting.judge, self.plan.lines(), dice.fork());
        let mut start = Table { position: self.table.seen(judge).position, ..self.table.clone() };
        let depth =
            dice.usize(..=lines.iter().map(Vec::len).min().unwrap_or(0).min(start.queue.len()));
        start.deal(depth + 1, dice);
        let garbage = if dice.bool() { dice.u8(1..=6) } else { 0 };
        let rival = |index: usize| {
            let mut table = start.clone();
            let line = lines.get(index % lines.len().max(1)).map_or(&[][..], |line| &line[..depth]);
            line.iter().for_each(|&placement| _ = table.play(judge, placement));
            // The last placement is the best of fewer and fewer.
            let one = Situation {
                queue: table.queue[..1].into(),
                unseen: table.unseen[1],
                position: table.position,
            };
            let mut roots = one.placements(judge);
            dice.shuffle(&mut roots);
            roots.truncate(roots.len().div_ceil([1, 2, 3, 6][index]));
            let (root, _) =
                Beam::new(judge, &one, &roots, 1).finish().filter(|best| best.1 > LOST / 2.0)?;
            table.play(judge, root);
            let turn = table.turn(table.position);
            match judge.pressure {
                Pressure::Hidden if table.position.combo == 0 => table.position.risen += garbage,
                Pressure::Shown => table.position.incoming += garbage,
                _ => {}
            }
            table.ready(&self.setting, &mut luck.clone());
            let situation = table.seen(judge);
            let best =
                Beam::new(judge, &situation, &situation.placements(judge), self.setting.width)
                    .finish();
            Some(Turn {
                searched: best.map_or(LOST, |(_, worth)| worth).max(-judge.style.defeat()),
                ..turn
            })
        };
        (0..RIVALS).map(rival).collect::<Option<Vec<_>>>()?.try_into().ok()
    }
}

impl Table {
    /// Fills the queue, and gives holes to the rows that have risen.
    fn ready(&mut self, setting: &Setting, dice: &mut Rng) {
        self.deal(setting.judge.sight, dice);
        let floor = self.position.board.columns().map(|column| column >> 31);
        let mut hole = floor.iter().position(|&filled| filled == 0).unwrap_or(0);
        for row in 0..std::mem::take(&mut self.position.risen) {
            if setting.judge.rules.refills {
                hole = (hole + dice.usize(1..WIDTH)) % WIDTH;
            } else if row == 0 || dice.u32(..100) < setting.mess {
                hole = dice.usize(..WIDTH);
            }
            self.position.board.raise(hole);
            self.position.garbage += 1;
        }
    }

    fn deal(&mut self, pieces: usize, dice: &mut Rng) {
        while self.queue.len() < pieces {
            let (unseen, mut roll) = (self.unseen[self.queue.len()], 0.9999 * dice.f32());
            let is_drawn = |&kind: &Kind| {
                roll -= unseen.chance(kind);
                roll < 0.0
            };
            let kind = unseen.kinds().find(is_drawn).expect("the chances add up to one");
            self.queue.push(kind);
            self.unseen.push(unseen.after(kind));
        }
    }

    fn take(&mut self) -> Kind {
        self.unseen.remove(0);
        self.queue.remove(0)
    }

    fn play(&mut self, judge: &Judge, placement: Placement) -> PlayResult {
        let next = self.take();
        self.position.play(placement, Some(next), &judge.rules)
    }

    fn seen(&self, judge: &Judge) -> Situation {
        let mut position = self.position;
        if judge.pressure == Pressure::Hidden {
            (position.incoming, position.garbage, position.risen) = (0, 0, 0);
        }
        Situation { position, queue: self.queue.clone(), unseen: self.unseen[self.queue.len()] }
    }

    fn turn(&self, after: Position) -> Turn {
        Turn {
            after: Some(after),
            coming: self.queue.clone(),
            unseen: self.unseen.clone(),
            ..Turn::default()
        }
    }
}

/// A stack with a well two to four wide, which has the cells in it that keep a combo going.
fn beside_a_well(dice: &mut Rng) -> Board {
    let (wide, rows) = (dice.usize(2..7).min(4), dice.u32(2..19));
    let left = if dice.bool() { 3 } else { dice.usize(..=WIDTH - wide) };
    let open = left + dice.usize(..2) * (wide - 1);
    Board::of_columns(std::array::from_fn(|col| match col.wrapping_sub(left) < wide {
        true => u32::from(col != open) << 31,
        false => !(u32::MAX >> (rows + dice.u32(..2))),
    }))
}
