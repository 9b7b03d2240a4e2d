//! One match on the server: its rounds, and the one result that all its logs give.

mod ending;
mod inputs;
mod pace;
mod wells;

use std::sync::Arc;

use fourfall_engine::Micros;
use fourfall_play::{Header, Match, Roster, SeatResult};

use super::log::Log;
use super::played::{Played, PlayedSeat};
use crate::limits;
use crate::lobby::{Kind, MemberId, SeatId};
use crate::message::{Departure, MatchId};
use crate::ranking::Standing;
use crate::timing;
use pace::Pace;
use wells::Wells;

/// From the announcement of a match to its start.
const COUNTDOWN: Micros = Micros::from_secs(3);

pub struct ServerMatch {
    pub id: MatchId,
    /// The match as a replay with no inputs.
    pub opening: Vec<u8>,
    pub match_seats: Vec<MatchSeat>,
    /// Never empty.
    pub rounds: Vec<Round>,
    /// Once it is over: whether it has a result.
    pub counts: Option<bool>,
    /// When the room saw that, whether the server has taken the result, and whether clients may be told.
    pub ended_at: Option<Micros>,
    pub is_taken: bool,
    pub is_announced: bool,
    /// A stopping server has cut it short. If it has no result, its players keep what they had played.
    pub is_interrupted: bool,
    /// Its host or its server ended it.
    pub was_stopped: bool,
    /// It waits less for a silent player, and holds its players to a human pace.
    pub is_ranked: bool,
    /// The player who made a rated duel void by not being there at its start, until the server has
    /// taken note.
    pub dodger: Option<String>,
    /// One who left a rated duel while their opponent was away. It stands still until the opponent
    /// comes back and wins, or loses their seat and so was the first to leave.
    waiting_leaver: Option<MemberId>,
    date: u64,
    merged: Match<Pace>,
    /// `None` for a game with one well, which needs only `merged`.
    wells: Option<Wells>,
    inputs: usize,
    /// The server's time when it was last advanced.
    now: Micros,
}

#[derive(Default)]
pub struct MatchSeat {
    pub seat: SeatId,
    pub owner: MemberId,
    /// That of one of the room's own computers.
    pub level: Option<u8>,
    /// A computer has played it at some time in the match, at the server or at a client.
    pub is_computer: bool,
    pub has_left: bool,
    /// Its owner has been heard from since the match started.
    pub was_present: bool,
    /// It was played faster than hands can.
    pub is_disqualified: bool,
    /// In ranked play: whom the server knows it as, and what the match did to their ranking.
    pub player: Option<String>,
    pub standing: Option<Standing>,
}

pub struct Round {
    /// Counts the room's rounds through all its matches.
    pub turn: u32,
    /// On the server's clock.
    pub starts_at: Micros,
    pub logs: Vec<Log>,
    /// Of its game, once it is over.
    pub checksum: Option<u64>,
    /// By seat, in the order that they happened. A seat has only its first.
    pub departures: Vec<(u8, Departure)>,
    /// Whether any person has pressed a key in it.
    is_attended: bool,
}

impl ServerMatch {
    /// `date` is the Unix time `now`.
    pub fn new(
        id: MatchId,
        header: Header,
        match_seats: Vec<MatchSeat>,
        turn: u32,
        (now, date): (Micros, u64),
    ) -> Self {
        let roster = Roster::of(&header.mode);
        let merged = Match::with(header, roster, Pace::new(match_seats.len()));
        let mut server_match = Self {
            id,
            opening: merged.to_replay(date).to_bytes(),
            match_seats,
            rounds: Vec::new(),
            counts: None,
            ended_at: None,
            is_taken: false,
            is_announced: false,
            is_interrupted: false,
            was_stopped: false,
            is_ranked: false,
            dodger: None,
            waiting_leaver: None,
            date,
            merged,
            wells: None,
            inputs: 0,
            now,
        };
        server_match.open_round(turn, now + COUNTDOWN);
        server_match
    }

    pub fn turn(&self) -> u32 {
        self.round().turn
    }

    /// Whether more than that many inputs wait for the other logs to reach them.
    pub fn has_backlog_over(&self, inputs: usize) -> bool {
        self.merged.waiting().nth(inputs).is_some()
    }

    pub fn awaits_taking(&self) -> bool {
        self.counts == Some(true) && !self.is_taken
    }

    pub fn winners(&self) -> Vec<SeatId> {
        let series = &self.merged.series;
        let has_winner = self.counts == Some(true) && series.game.rules().players.versus;
        series
            .champions()
            .filter(|_| has_winner)
            .map(|player| self.match_seats[player.0].seat)
            .collect()
    }

    pub fn played(&self, kind: Kind) -> Played {
        let series = &self.merged.series;
        let mut replay = self.merged.to_replay(self.date);
        for (seat, match_seat) in
            Arc::make_mut(&mut replay.header).mode.online.iter_mut().zip(&self.match_seats)
        {
            seat.is_computer = match_seat.is_computer;
        }
        let seat = |(seat, (match_seat, result)): (usize, (&MatchSeat, SeatResult))| PlayedSeat {
            name: series.header.mode.online[seat].name.clone(),
            player: match_seat.player.clone(),
            is_computer: match_seat.is_computer,
            won: result.summary.won,
            rounds: result.rounds,
            score: result.summary.score,
            lines: result.summary.lines,
            pieces: result.summary.pieces,
            place: result.place,
        };
        let seats =
            self.match_seats.iter().zip(SeatResult::all(series)).enumerate().map(seat).collect();
        let (checksum, was_interrupted) = (series.game.checksum(), self.is_interrupted);
        Played { id: self.id, kind, replay, checksum, seats, was_interrupted }
    }

    pub fn advance(&mut self, now: Micros) {
        self.now = self.now.max(now);
        self.call_off_if_absent();
        if self.counts.is_none() && self.waiting_leaver.is_none() {
            for seat in 0..self.match_seats.len() {
                self.keep_moving(seat);
            }
            self.settle();
        }
    }

    pub fn match_seats_of(&mut self, member: MemberId) -> impl Iterator<Item = &mut MatchSeat> {
        self.match_seats.iter_mut().filter(move |match_seat| match_seat.owner == member)
    }

    /// Whether its players attack each other, unlike those of a race or a shared well.
    fn is_versus(&self) -> bool {
        self.merged.series.game.rules().players.attack_each_other()
    }

    fn round(&self) -> &Round {
        self.rounds.last().expect("a match has a round")
    }

    fn log(&mut self, seat: usize) -> &mut Log {
        &mut self.rounds.last_mut().expect("a match has a round").logs[seat]
    }

    /// The series's time by the server's clock, in whole milliseconds.
    fn time(&self) -> Micros {
        self.merged.series.offset() + Micros::from_ms((self.now - self.round().starts_at).ms())
    }

    fn open_round(&mut self, turn: u32, starts_at: Micros) {
        let logs = vec![Log::starting_at(self.merged.series.offset()); self.match_seats.len()];
        let (departures, is_attended) = (Vec::new(), false);
        self.rounds.push(Round { turn, starts_at, logs, checksum: None, departures, is_attended });
        self.wells = Wells::of(&self.merged.series);
        self.note_leavers();
    }

    fn note_leavers(&mut self) {
        for seat in 0..self.match_seats.len() {
            if self.match_seats[seat].has_left {
                self.note_departure(seat, Departure::Left);
            }
        }
    }

    fn note_departure(&mut self, seat: usize, departure: Departure) {
        let departures = &mut self.rounds.last_mut().expect("a match has a round").departures;
        if departures.iter().all(|&(other, _)| usize::from(other) != seat) {
            departures.push((seat as u8, departure));
        }
    }

    /// Plays what every log has passed, and goes on from a round that has ended.
    fn settle(&mut self) {
        self.dismiss_idle_computers();
        let logs = &self.rounds[self.rounds.len() - 1].logs;
        timing::merge(&mut self.merged, logs.iter().map(|log| log.reached));
        if let Some(player) = self.too_fast() {
            self.disqualify(player);
        } else if self.merged.series.is_stopped() {
            self.close_round();
        } else if self.inputs > limits::MATCH_INPUTS || self.time() > limits::MATCH_TIME {
            self.stop();
        }
    }
}
