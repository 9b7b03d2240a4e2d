//! How much of a match one connection has been sent. It reads from the match's own logs, so a slow
//! client has no queue, and one that comes late or comes back simply starts further behind.

use fourfall_engine::Micros;
use fourfall_play::Cursor;

use super::log::Log;
use super::server_match::{Round, ServerMatch};
use crate::lobby::MemberId;
use crate::message::{InputBatch, MatchId, Progress, ToClient};

/// Of one seat in one packet.
const MOST_INPUTS: usize = 256;

pub struct Feed {
    pub id: MatchId,
    round: usize,
    stage: Stage,
    seats: Vec<Sent>,
    /// How many of the round's.
    departures: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    BeforeMatch,
    BeforeRound,
    CatchingUp,
    Live,
    AfterRound,
    AfterMatch,
}

#[derive(Clone, Copy, Default)]
struct Sent {
    cursor: Cursor,
    count: u32,
    reached: Micros,
    taken: u32,
    attacks: usize,
}

impl Sent {
    /// Whether the client lacks any of `log`. Only a seat's owner is told what has been taken.
    fn is_behind(&self, log: &Log, is_own: bool) -> bool {
        (self.count, self.reached) != (log.count, log.reached) || is_own && self.taken != log.taken
    }
}

impl Feed {
    pub fn new(server_match: &ServerMatch) -> Self {
        Self {
            id: server_match.id,
            round: 0,
            stage: Stage::BeforeMatch,
            seats: Vec::new(),
            departures: 0,
        }
    }

    /// `None` if the match has had no such point.
    pub fn resumed(server_match: &ServerMatch, progress: &Progress) -> Option<Self> {
        let round = progress.round as usize;
        let logs = &server_match.rounds.get(round)?.logs;
        let sent = |(log, &count): (&Log, &u32)| {
            let mut sent = Sent { count, ..Sent::default() };
            (0..count).try_for_each(|_| log.step(&mut sent.cursor).map(drop))?;
            Some(sent)
        };
        let seats: Vec<Sent> =
            logs.iter().zip(&progress.inputs).map(sent).collect::<Option<_>>()?;
        (seats.len() == logs.len()).then_some(Self {
            id: server_match.id,
            round,
            stage: Stage::CatchingUp,
            seats,
            departures: 0,
        })
    }

    pub fn is_finished(&self) -> bool {
        self.stage == Stage::AfterMatch
    }

    /// Whether there is anything to send but the echo of the member's own inputs, which can wait.
    pub fn has_news(&self, server_match: &ServerMatch, member: MemberId) -> bool {
        let round = &server_match.rounds[self.round];
        let has_news = |(seat, (sent, log)): (usize, (&Sent, &Log))| match server_match.match_seats
            [seat]
            .owner
            == member
        {
            true => sent.attacks < log.attacks.len(),
            false => sent.is_behind(log, false),
        };
        match self.stage {
            Stage::Live if round.checksum.is_none() && server_match.counts.is_none() => {
                self.departures < round.departures.len()
                    || self.seats.iter().zip(&round.logs).enumerate().any(has_news)
            }
            Stage::AfterRound => {
                server_match.is_announced || self.round + 1 < server_match.rounds.len()
            }
            stage => stage != Stage::AfterMatch,
        }
    }

    pub fn fill(&mut self, server_match: &ServerMatch, member: MemberId, out: &mut Vec<ToClient>) {
        if self.stage == Stage::BeforeMatch {
            let own = (0..)
                .zip(&server_match.match_seats)
                .filter(|(_, match_seat)| match_seat.owner == member);
            let seats = own.map(|(seat, match_seat)| (seat, match_seat.level)).collect();
            out.push(ToClient::Begin {
                id: server_match.id,
                replay: server_match.opening.clone(),
                seats,
            });
            self.stage = Stage::BeforeRound;
        }
        if self.stage == Stage::AfterRound {
            match server_match.counts.filter(|_| server_match.is_announced) {
                _ if self.round + 1 < server_match.rounds.len() => {
                    self.round += 1;
                    self.stage = Stage::BeforeRound;
                }
                Some(counts) => {
                    let over =
                        ToClient::MatchOver { counts, was_stopped: server_match.was_stopped };
                    let is_void = server_match.is_interrupted && !counts;
                    out.push(if is_void { ToClient::MatchInterrupted } else { over });
                    self.stage = Stage::AfterMatch;
                }
                None => {}
            }
        }
        let round = &server_match.rounds[self.round];
        if self.stage == Stage::BeforeRound {
            out.push(ToClient::Round { turn: round.turn, starts_at: round.starts_at });
            self.stage = Stage::CatchingUp;
            self.seats = vec![Sent::default(); round.logs.len()];
            self.departures = 0;
        }
        if matches!(self.stage, Stage::CatchingUp | Stage::Live) {
            self.fill_round(server_match, round, member, out);
        }
    }

    fn fill_round(
        &mut self,
        server_match: &ServerMatch,
        round: &Round,
        member: MemberId,
        out: &mut Vec<ToClient>,
    ) {
        let is_own = |seat: u8| server_match.match_seats[usize::from(seat)].owner == member;
        let mut has_all = true;
        for (seat, (sent, log)) in (0..).zip(self.seats.iter_mut().zip(&round.logs)) {
            if !sent.is_behind(log, is_own(seat)) {
                continue;
            }
            let inputs: Vec<_> =
                std::iter::from_fn(|| log.step(&mut sent.cursor)).take(MOST_INPUTS).collect();
            sent.count += inputs.len() as u32;
            match inputs.last() {
                Some(&(at, _)) if sent.count < log.count => (sent.reached, has_all) = (at, false),
                _ => {
                    (sent.reached, sent.taken) =
                        (log.reached, if is_own(seat) { log.taken } else { 0 })
                }
            }
            let batch = InputBatch { seat, inputs, reached: sent.reached };
            out.push(ToClient::Log { batch, taken: sent.taken });
        }
        if !has_all {
            return;
        }
        if self.departures < round.departures.len() {
            out.push(ToClient::Departures(round.departures.clone()));
            self.departures = round.departures.len();
        }
        if round.checksum.is_some() || server_match.counts.is_some() {
            out.extend(round.checksum.map(|checksum| ToClient::RoundOver { checksum }));
            self.stage = Stage::AfterRound;
            return;
        }
        if std::mem::replace(&mut self.stage, Stage::Live) == Stage::CatchingUp {
            out.push(ToClient::CaughtUp);
        }
        for (seat, (sent, log)) in (0..).zip(self.seats.iter_mut().zip(&round.logs)) {
            if is_own(seat) {
                let new = &log.attacks[sent.attacks.max(log.received)..];
                out.extend(
                    new.iter().map(|attack| ToClient::Attack { seat, delivery: attack.delivery }),
                );
                sent.attacks = log.attacks.len();
            }
        }
    }
}
