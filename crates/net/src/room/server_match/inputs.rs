//! What goes into a seat's log: its client's inputs, once checked, and what the server imposes.

use fourfall_engine::{Action, Micros};
use fourfall_play::Player;

use super::ServerMatch;
use crate::lobby::MemberId;
use crate::message::{Departure, InputBatch};
use crate::refusal::Refusal;
use crate::timing::{DONE, effect_time};

/// How far a log may be ahead of the server's clock, for the error in its client's.
const MOST_AHEAD: Micros = Micros::from_secs(2);
/// How long a well of one's own waits for its player, before the server plays it.
const PATIENCE: Micros = Micros::from_secs(10);
const RANKED_PATIENCE: Micros = Micros::from_secs(3);
/// A link that stalls catches up at once, and a game in slow motion never does. So a ranked log may
/// be further behind than the first of these for no longer than the second.
const STEADY_LATENESS: Micros = Micros::from_ms(1500);
const LONGEST_LATE: Micros = Micros::from_secs(5);
/// A shared well cannot wait as long. An input older than the first of these is given a new time,
/// and after the second a silent player's keys come up.
const SHARED_LATENESS: Micros = Micros::from_ms(400);
const SHARED_PATIENCE: Micros = Micros::from_secs(1);
/// A well that the server plays is kept this far behind, so that its player can return to it.
const TAKEN_OVER_LATENESS: Micros = Micros::from_secs(1);
/// An attack goes into its target's log whatever their client does, once the server's patience has run
/// out, and this much more.
const RECEIPT_GRACE: Micros = Micros::from_secs(1);

impl ServerMatch {
    /// `first` is the number of the batch's first input. Those that came before are passed over.
    pub fn take(
        &mut self,
        from: MemberId,
        turn: u32,
        first: u32,
        batch: InputBatch,
        now: Micros,
    ) -> Result<(), Refusal> {
        let InputBatch { seat, inputs, reached } = batch;
        let seat = usize::from(seat);
        self.now = self.now.max(now);
        if turn != self.turn() || self.counts.is_some() {
            return Ok(());
        }
        if self.match_seats.get(seat).is_none_or(|match_seat| match_seat.owner != from) {
            return Err(Refusal::ForbiddenInput);
        }
        let repeated = self.log(seat).taken.checked_sub(first).ok_or(Refusal::Malformed)?;
        let new = inputs.get(repeated as usize..).unwrap_or_default();
        if reached > self.time() + MOST_AHEAD {
            return Err(Refusal::TimeRanAhead);
        }
        if new.first().is_some_and(|&(at, _)| at < self.log(seat).claimed)
            || new.last().is_some_and(|&(at, _)| at > reached)
        {
            return Err(Refusal::TimeWentBack);
        }
        for &(at, action) in new {
            self.take_one(seat, at, action)?;
        }
        self.impose_overdue_attacks(seat, reached);
        let time = self.time();
        let log = self.log(seat);
        log.claimed = log.claimed.max(reached);
        if time <= log.claimed + STEADY_LATENESS {
            log.last_on_time = time;
        }
        log.is_taken_over &= log.claimed < log.reached || log.is_done();
        self.reach(seat, reached);
        self.settle();
        Ok(())
    }

    fn take_one(&mut self, seat: usize, at: Micros, action: Action) -> Result<(), Refusal> {
        self.impose_overdue_attacks(seat, at);
        let log = self.log(seat);
        let counts = match action {
            Action::Receive(_) if log.is_done() => false,
            Action::Receive(own) if own.id as usize <= log.received => false,
            Action::Receive(own) if log.next_attack().is_some_and(|next| next.delivery == own) => {
                true
            }
            Action::Press(_) | Action::Release(_) | Action::Tap(_) | Action::Charge(_) => true,
            Action::Aim(_) | Action::Resign => true,
            _ => return Err(Refusal::ForbiddenInput),
        };
        log.taken += 1;
        log.claimed = at;
        if let Some(at) = effect_time(at, action, log.reached).filter(|_| counts) {
            self.write(seat, at, action);
            if action == Action::Resign {
                self.note_departure(seat, Departure::GaveUp);
            }
        }
        if !matches!(action, Action::Receive(_)) {
            let is_person = self.match_seats[seat].level.is_none();
            self.rounds.last_mut().expect("a match has a round").is_attended |= is_person;
        }
        Ok(())
    }

    fn patience(&self) -> Micros {
        if self.is_ranked { RANKED_PATIENCE } else { PATIENCE }
    }

    fn impose_overdue_attacks(&mut self, seat: usize, until: Micros) {
        let grace = self.patience() + RECEIPT_GRACE;
        while let Some(attack) = self.log(seat).next_attack()
            && attack.sent + grace <= until
            && !self.log(seat).is_done()
        {
            self.reach(seat, attack.sent + grace);
            self.impose(seat, Action::Receive(attack.delivery));
        }
    }

    /// Moves on a log whose client is late, silent or gone, so that it holds up nobody.
    pub(super) fn keep_moving(&mut self, seat: usize) {
        let is_shared = self.merged.series.game.wells()[0].seats().len() > 1;
        let (time, claimed) = (self.time(), self.log(seat).claimed);
        if self.match_seats[seat].has_left {
            return self.impose(seat, Action::Resign);
        }
        if is_shared {
            self.reach(seat, time - SHARED_LATENESS);
        }
        let patience = if is_shared { SHARED_PATIENCE } else { self.patience() };
        let is_slow = self.is_ranked && time > self.log(seat).last_on_time + LONGEST_LATE;
        let log = self.log(seat);
        log.is_taken_over |= !log.is_done() && (is_slow || time > claimed + patience);
        if !log.is_taken_over {
            return;
        }
        for button in self.log(seat).down.clone() {
            self.impose(seat, Action::Release(button));
        }
        self.reach(seat, time - TAKEN_OVER_LATENESS);
        for attack in { self.log(seat).attacks.clone() }.split_off(self.log(seat).received) {
            self.impose(seat, Action::Receive(attack.delivery));
        }
    }

    /// Writes an input of the server's own, at the time that the log has reached.
    pub(super) fn impose(&mut self, seat: usize, action: Action) {
        let reached = self.log(seat).reached;
        self.write(seat, reached, action);
    }

    fn write(&mut self, seat: usize, at: Micros, action: Action) {
        // What its timers send before this input comes first.
        self.reach(seat, at);
        if self.log(seat).is_done() {
            return;
        }
        self.log(seat).push(at, action);
        self.inputs += 1;
        self.merged.receive(at, Player(seat), action);
        self.play_well(seat, at, Some(action));
        if action == Action::Resign {
            self.log(seat).reached = DONE;
        }
    }

    pub(super) fn reach(&mut self, seat: usize, time: Micros) {
        if time > self.log(seat).reached {
            self.log(seat).reached = time;
            self.play_well(seat, time, None);
        }
    }

    fn play_well(&mut self, seat: usize, at: Micros, action: Option<Action>) {
        let time = self.time();
        if let (Some(wells), Some(round)) = (&mut self.wells, self.rounds.last_mut()) {
            wells.play(seat, at, action, &mut round.logs, time);
        }
    }
}
