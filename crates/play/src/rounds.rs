//! Where each round of a replay begins, and who won it.

use std::sync::Arc;

use fourfall_engine::{Micros, Outcome};

use crate::header::Header;
use crate::replay::Replay;
use crate::roster::Player;
use crate::series::Series;
use crate::timeline::{Cursor, LogEntry, Timeline};

#[derive(Clone)]
pub struct Round {
    /// On the replay's clock. A round ends no later than the next begins.
    pub start: Micros,
    pub end: Micros,
    /// Empty for a game that is not versus.
    pub winners: Vec<Player>,
    /// As it began.
    pub(crate) series: Series,
    pub(crate) cursor: Cursor,
}

impl Replay {
    /// There is at least one.
    pub fn rounds(&self) -> Vec<Round> {
        let (mut series, mut cursor) = (Series::new(Arc::clone(&self.header)), Cursor::default());
        let begin = |series: &Series, cursor| Round {
            start: series.time(),
            end: self.end,
            winners: Vec::new(),
            series: series.clone(),
            cursor,
        };
        let mut rounds = vec![begin(&series, cursor)];
        let mut is_reading = self.header.mode.rules.players.versus;
        while is_reading {
            let next = self.timeline.step(&mut cursor, self.end);
            is_reading = next.is_some();
            let (at, entry) = next.unwrap_or((self.end, LogEntry::NextRound));
            series.advance(at, &mut ());
            let last = rounds.len() - 1;
            if entry == LogEntry::NextRound {
                let has_won = |player: &Player| series.game.outcome(player.0) == Outcome::Won;
                rounds[last].winners = series.players().filter(has_won).collect();
                rounds[last].end = series.time();
            }
            if is_reading {
                series.step(at, entry, &mut ());
            }
            if series.round as usize > last {
                rounds.push(begin(&series, cursor));
            }
        }
        rounds
    }

    /// The round that is being played at that time, as a game of its own, and when it began in this one.
    pub fn round_at(&self, time: Micros) -> (Self, Micros) {
        let rounds = self.rounds();
        let index = rounds.iter().rposition(|round| round.start <= time).unwrap_or(0);
        if rounds.len() == 1 {
            return (self.clone(), Micros::ZERO);
        }
        let Round { start, end, series, mut cursor, .. } = rounds[index].clone();
        let mut header = Header::clone(&self.header);
        header.seed = header.seed_of_round(series.round);
        header.handling = series.game.seats().map(|seat| seat.handling()).collect();
        header.mode.rounds = 1;
        header.mode.copied = Vec::from_iter(header.mode.copied.get(index).copied());
        let mut timeline = Timeline::default();
        while let Some((at, entry @ LogEntry::Act { .. })) = self.timeline.step(&mut cursor, end) {
            timeline.push(at - start, entry);
        }
        let (header, copied_until) = (Arc::new(header), self.copied_until.min(end) - start);
        let round = Self { header, timeline, copied_until, end: end - start, ..*self };
        (Self { result: round.play_through().summary(), ..round }, start)
    }
}
