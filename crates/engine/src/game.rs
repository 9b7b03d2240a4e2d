//! A whole game: its wells, its clock, the garbage between them and who has won.

mod apart;
mod outcome;
mod searching;

use std::sync::Arc;

use crate::checksum::record;
use crate::error::RuleError;
use crate::event::{Ending, Event, EventKind, Moment};
use crate::garbage::Incoming;
use crate::input::{Input, Move};
use crate::limits;
use crate::piece::Cell;
use crate::rulebook::Rulebook;
use crate::rules::Rules;
use crate::seat::Seat;
use crate::setup::Setup;
use crate::time::Micros;
use crate::well::Rival;
use crate::well::{Failure, Well};

/// A game in progress, or over.
///
/// Timers due at an instant run before inputs at that instant. [`Game::apply`] takes inputs in the
/// order given, and [`Game::apply_all`] puts them in the order that every machine can agree on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    book: Arc<Rulebook>,
    wells: Vec<Well>,
    now: Micros,
}

impl Game {
    /// A game at time zero with its first pieces live.
    ///
    /// # Errors
    /// If the rules fail [`Rules::check`], or the setup names a cell or piece that they lack, or
    /// gives a finite deal no pieces.
    pub fn new(rules: Rules, setup: &Setup) -> Result<Self, RuleError> {
        let book = Arc::new(Rulebook::new(rules)?);
        let players = book.rules.players.count as usize;
        let seats = if book.rules.players.versus { 1 } else { players };
        let wells = (0..players).step_by(seats).map(|at| Well::new(&book, setup, at..at + seats));
        Ok(Self { wells: wells.collect::<Result<_, _>>()?, book, now: Micros::ZERO })
    }

    /// The rules it is played by.
    pub fn rules(&self) -> &Rules {
        &self.book.rules
    }

    /// Game time. It stops when the game ends.
    pub fn now(&self) -> Micros {
        self.now
    }

    /// One well or, in versus, one for each player.
    pub fn wells(&self) -> &[Well] {
        &self.wells
    }

    /// Every player's seat, in order.
    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.wells.iter().flat_map(Well::seats)
    }

    /// The index of a player's well, and of their seat in it.
    pub fn place_of(&self, player: usize) -> Option<(usize, usize)> {
        let players = &self.book.rules.players;
        let first = self.wells[0].seats()[0].player();
        let place = if players.versus { (player.checked_sub(first)?, 0) } else { (0, player) };
        (player < players.count as usize && place.0 < self.wells.len()).then_some(place)
    }

    /// The most columns and rows that a preview or a held piece can take up.
    pub fn preview_size(&self) -> (i32, i32) {
        self.book.arrival_size()
    }

    /// When the game may next change by itself; `None` once it is over. Until then, advancing it
    /// gives no event and changes nothing that it shows, apart from [`Game::now`]. An attack that
    /// arrives and a cell that fades count as changes.
    ///
    /// Under rules with frames this is the next frame on which something can happen. The frames
    /// before it still count towards gravity and repeats whenever the game is advanced past them.
    pub fn next_deadline(&self) -> Option<Micros> {
        self.earliest(|well| well.next_change(self.now))
    }

    /// Lets time run to `to`. How time is divided among calls changes nothing.
    pub fn advance(&mut self, to: Micros) -> Vec<Event> {
        let mut moment = Moment::at(self.now);
        self.run_until(to, &mut moment);
        moment.events
    }

    /// Lets time run to the input's, then applies it.
    ///
    /// Input after the end is ignored. At the very instant of the end, wells still in play take
    /// theirs, so that two players who top out together draw.
    pub fn apply(&mut self, input: Input) -> Vec<Event> {
        let mut moment = Moment::at(self.now);
        self.run_until(input.at, &mut moment);
        if let Some((well, seat)) = self.place_of(input.player).filter(|_| input.at <= self.now) {
            self.wells[well].act(seat, input.action, &mut moment);
            self.route_garbage(&mut moment);
            self.run_until(self.now, &mut moment);
        }
        moment.events
    }

    /// Applies `inputs` in their one agreed order: by time, then by player, and then in the order
    /// given. The result does not depend on how different players' inputs were interleaved.
    ///
    /// Pass all the inputs of an instant in one call, because a later call cannot put its inputs
    /// before those that are already applied.
    pub fn apply_all(&mut self, inputs: impl IntoIterator<Item = Input>) -> Vec<Event> {
        let mut inputs: Vec<Input> = inputs.into_iter().collect();
        inputs.sort_by_key(|input| (input.at, input.player));
        inputs.into_iter().flat_map(|input| self.apply(input)).collect()
    }

    /// Makes a move with time standing still and every delay skipped. A blocked move does nothing.
    pub fn play(&mut self, player: usize, step: Move) -> Vec<Event> {
        let mut moment = Moment::at(self.now);
        if let Some((well, seat)) = self.place_of(player).filter(|_| !self.is_over()) {
            self.wells[well].play(seat, step, &mut moment);
            self.route_garbage(&mut moment);
        }
        moment.events
    }

    /// Tells the game that `player` has made finesse faults, which the engine does not judge by
    /// itself. They count as [`Count::Faults`](crate::rules::Count::Faults), and so may fail the
    /// player now. Ignored once their well or the game has ended.
    pub fn add_faults(&mut self, player: usize, faults: u32) -> Vec<Event> {
        let mut moment = Moment::at(self.now);
        if let Some((well, _)) = self.place_of(player)
            && self.wells[well].ended.is_none()
            && !self.is_over()
        {
            self.wells[well].add_faults(faults, &mut moment);
        }
        moment.events
    }

    /// How much of `cell` in `wells()[well]` a player may see, in percent: zero if it is empty, and
    /// otherwise 100 unless the rules have a [`Fade`](crate::rules::Fade). Rows that are clearing,
    /// and a well whose play is over, are in full view. [`Game::next_deadline`] covers every change.
    pub fn visibility(&self, well: usize, cell: Cell) -> u8 {
        let Some(well) = self.wells.get(well) else { return 0 };
        match well.visibility(cell, self.now) {
            ..100 if well.stack().tile(cell).is_some() && self.is_over() => 100,
            percent => percent,
        }
    }

    /// Who would get an attack that `player` sent now; `None` if they have no opponent left.
    pub fn target_of(&self, player: usize) -> Option<usize> {
        let (well, _) = self.place_of(player)?;
        self.wells[well].targeter.clone().pick(&self.book.rules.players, &self.rivals(), well)
    }

    fn rivals(&self) -> Vec<Rival> {
        let rival = |well: &Well| Rival {
            is_in: well.ending().is_none(),
            danger: i64::from(well.stack().height()) + i64::from(well.incoming()),
            last: well.targeter.last,
        };
        self.wells.iter().map(rival).collect()
    }

    /// A copy that has only `wells()[well]`, whose players are then numbered from 0. Nobody attacks
    /// it and its attacks go nowhere, so a search can try moves without paying for the other wells.
    pub fn isolated(&self, well: usize) -> Option<Self> {
        let wells = vec![self.wells.get(well)?.renumbered()];
        Some(Self { book: Arc::clone(&self.book), wells, now: self.now })
    }

    /// A digest of all the state that can affect future play: the time, and each well's stack,
    /// seats, queues, generators, timers, tally and garbage. Two machines that play by the same
    /// rules can compare checksums to see that they agree. The rules themselves are not included.
    ///
    /// It is the same on every platform, however often the game was advanced. It is also the same
    /// in later releases: state that is added for a new rule counts for nothing while it is at its
    /// default, so a game that does not use the rule keeps its checksum.
    ///
    /// It detects accidents, and is not a cryptographic hash.
    pub fn checksum(&self) -> u64 {
        let Self { book: _, wells, now } = self;
        record(&[wells, now])
    }

    /// When lasting wins.
    fn finish_time(&self) -> Micros {
        Some(self.book.rules.goal.time).filter(|&time| time > Micros::ZERO).unwrap_or(limits::TIME)
    }

    /// When play stops, in a win or a failure.
    fn time_limit(&self) -> Micros {
        match self.book.rules.fail.time {
            Micros::ZERO => self.finish_time(),
            limit => limit.min(self.finish_time()),
        }
    }

    /// The earliest of the wells' times and the time limit, but never in the past.
    fn earliest(&self, time_of: impl Fn(&Well) -> Option<Micros>) -> Option<Micros> {
        if self.is_over() {
            return None;
        }
        let times = self.wells.iter().filter_map(time_of);
        Some(times.fold(self.time_limit(), Micros::min).max(self.now))
    }

    fn run_until(&mut self, to: Micros, moment: &mut Moment) {
        while let Some(due) = self.earliest(Well::next_due) {
            self.now = self.now.max(due.min(to));
            moment.now = self.now;
            if due > self.now {
                return;
            }
            let (has_lasted, time_is_up) = (due >= self.finish_time(), due >= self.time_limit());
            for index in 0..self.wells.len() {
                let well = &mut self.wells[index];
                while well.next_due().is_some_and(|at| at <= due) {
                    well.run_due(moment);
                }
                if has_lasted {
                    well.end(Ending::TimeUp, moment);
                } else if time_is_up {
                    well.fail(Failure::OutOfTime, moment);
                }
                self.route_garbage(moment);
            }
        }
    }

    /// Sends each well's attacks on their way to an opponent.
    fn route_garbage(&mut self, moment: &mut Moment) {
        let rules = &self.book.rules;
        // Only versus has several wells, and there a well's index is its player's number.
        for sender in 0..self.wells.len() {
            let outgoing = std::mem::take(&mut self.wells[sender].garbage.outgoing);
            let mut attacks = outgoing.into_iter().filter(|&rows| rows > 0).peekable();
            if attacks.peek().is_none() {
                continue;
            }
            if rules.players.relayed {
                for rows in attacks {
                    moment.report(self.wells[sender].seats()[0].player(), EventKind::Sent { rows });
                }
                continue;
            }
            let mut targeter = self.wells[sender].targeter.clone();
            let Some(target) = targeter.pick(&rules.players, &self.rivals(), sender) else {
                continue;
            };
            self.wells[sender].targeter = targeter;
            let (sent, travel) = (moment.now, rules.attack.travel);
            for rows in attacks {
                self.wells[sender].garbage.last_id += 1;
                let id = self.wells[sender].garbage.last_id;
                let attack =
                    Incoming { sender, id, rows, sent, arrives: sent + travel, hole: None };
                self.wells[target].garbage.receive(attack);
                moment.report(sender, EventKind::Attacked { rows, target, id, travel });
            }
        }
    }
}
