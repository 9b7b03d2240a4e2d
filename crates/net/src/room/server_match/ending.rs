//! How a round and a match end: by play, by a player's leaving, or by being stopped.

use fourfall_engine::{Action, Micros, Outcome};
use fourfall_play::{LogEntry, Player};

use super::ServerMatch;
use crate::lobby::MemberId;
use crate::timing::DONE;
use crate::{limits, rules};

const BETWEEN_ROUNDS: Micros = Micros::from_secs(5);

impl ServerMatch {
    /// A message has come from `member`.
    pub fn hear_from(&mut self, member: MemberId, now: Micros) {
        self.now = self.now.max(now);
        if self.counts.is_some() {
            return;
        }
        let has_started = now >= self.rounds[0].starts_at;
        for match_seat in self.match_seats_of(member) {
            match_seat.was_present |= has_started;
        }
        if let Some(leaver) = self.waiting_leaver.take() {
            self.forfeit(leaver);
        }
    }

    /// `is_alone` says that no other member of the room is connected.
    pub fn leave(&mut self, member: MemberId, is_alone: bool) {
        if is_alone && self.is_rated() && !self.is_walkover() {
            self.waiting_leaver = Some(member);
        } else {
            self.forfeit(member);
        }
    }

    /// Its seats resign, in this round and in every other. Once only one side remains it has won,
    /// whether or not it stays.
    pub fn forfeit(&mut self, member: MemberId) {
        if self.counts.is_some() || self.is_walkover() {
            return;
        }
        for match_seat in self.match_seats_of(member) {
            match_seat.has_left = true;
        }
        self.note_leavers();
        self.waiting_leaver = None;
        self.advance(self.now);
        // In a countdown no log moves, so the others would not be told until it was over.
        if self.counts.is_none() && self.is_walkover() && self.now < self.round().starts_at {
            self.walk_over();
        }
    }

    /// Versus ends with no result. Any other game is scored as it stands.
    pub fn stop(&mut self) {
        if self.counts.is_some() {
            return;
        }
        self.was_stopped = true;
        if self.is_versus() {
            self.counts = Some(false);
        } else {
            for seat in 0..self.match_seats.len() {
                self.impose(seat, Action::Resign);
            }
            self.settle();
        }
    }

    /// Stops it because the server is stopping.
    pub fn interrupt(&mut self) {
        self.is_interrupted |= self.counts.is_none();
        self.stop();
    }

    /// In ranked play, a player who has broken the limits of pace and is not yet disqualified.
    pub(super) fn too_fast(&self) -> Option<Player> {
        let player = self.merged.observer.too_fast?;
        (self.is_ranked && !self.match_seats[player.0].is_disqualified).then_some(player)
    }

    /// A duel is lost, so that this is no way out of one. A game for one has no result.
    pub(super) fn disqualify(&mut self, player: Player) {
        self.match_seats[player.0].is_disqualified = true;
        if self.is_rated() {
            self.forfeit(self.match_seats[player.0].owner);
        } else {
            self.counts = Some(false);
        }
    }

    /// Nobody should play a whole rated duel against an empty seat, for no result.
    pub(super) fn call_off_if_absent(&mut self) {
        let is_late = self.now > self.rounds[0].starts_at + limits::SILENCE;
        if self.counts.is_none() && self.is_rated() && is_late && !self.had_rivals() {
            self.end(false);
        }
    }

    /// Outside versus, nobody wants to wait for computers once every person has finished.
    pub(super) fn dismiss_idle_computers(&mut self) {
        let mut seats = self.match_seats.iter().zip(&self.round().logs);
        let people_are_done =
            seats.all(|(match_seat, log)| match_seat.level.is_some() || log.is_done());
        if people_are_done && !self.is_versus() {
            for seat in 0..self.match_seats.len() {
                self.impose(seat, Action::Resign);
            }
        }
    }

    pub(super) fn close_round(&mut self) {
        let round = self.rounds.last_mut().expect("a match has a round");
        round.checksum = Some(self.merged.series.game.checksum());
        for log in &mut round.logs {
            log.reached = DONE;
        }
        let (turn, is_attended) = (round.turn, round.is_attended);
        let is_deserted = self
            .match_seats
            .iter()
            .all(|match_seat| match_seat.level.is_some() || match_seat.has_left);
        // Left alone, wells with the same pieces would draw for ever.
        let is_idle_draw = !is_attended && !self.has_round_winner();
        if self.merged.series.is_over() {
            self.end(self.has_been_played());
        } else if is_idle_draw {
            self.end(false);
        } else if !self.is_versus() {
            // A race is run once, even if it is drawn.
            self.end(self.has_been_played());
        } else if self.is_walkover() {
            self.merged.mark(LogEntry::NextRound);
            self.open_round(turn + 1, self.now);
            self.walk_over();
        } else if is_deserted {
            self.end(false);
        } else {
            self.merged.mark(LogEntry::NextRound);
            self.open_round(turn + 1, self.now + BETWEEN_ROUNDS);
        }
    }

    fn end(&mut self, counts: bool) {
        self.counts = Some(counts);
        // If nobody was there and nobody left, the fault may be the server's.
        let had_anyone = self.match_seats.iter().any(|match_seat| match_seat.was_present);
        let mut absent = self.match_seats.iter().filter(|match_seat| !match_seat.was_present);
        if self.is_rated()
            && let Some(dodger) = absent.find(|match_seat| match_seat.has_left || had_anyone)
        {
            self.dodger.clone_from(&dodger.player);
        }
    }

    fn is_rated(&self) -> bool {
        self.is_ranked && self.is_versus()
    }

    fn has_round_winner(&self) -> bool {
        let game = &self.merged.series.game;
        (0..self.match_seats.len()).any(|seat| game.outcome(seat) == Outcome::Won)
    }

    /// Whether all who remain in versus are on one side.
    fn is_walkover(&self) -> bool {
        let remaining =
            (0..self.match_seats.len()).filter(|&seat| !self.match_seats[seat].has_left);
        self.is_versus() && rules::are_one_side(&self.merged.series.header.mode, remaining)
    }

    /// Gives them a round that has not started.
    fn walk_over(&mut self) {
        for seat in 0..self.match_seats.len() {
            if self.match_seats[seat].has_left {
                self.impose(seat, Action::Resign);
            } else {
                self.reach(seat, self.merged.series.offset() + Micros::from_ms(1));
            }
        }
        self.settle();
    }

    /// Whether more than one side was there after the start.
    fn had_rivals(&self) -> bool {
        let present =
            || (0..self.match_seats.len()).filter(|&seat| self.match_seats[seat].was_present);
        present().next().is_some()
            && !rules::are_one_side(&self.merged.series.header.mode, present())
    }

    /// A rated duel counts from its start. Any other match needs a piece to be placed.
    fn has_been_played(&self) -> bool {
        let has_piece = self.merged.stats.players.iter().any(|player| player.pieces > 0);
        (has_piece || self.is_rated())
            && (self.had_rivals() || !self.merged.series.game.rules().players.versus)
    }
}
