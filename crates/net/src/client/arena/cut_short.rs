//! A match as far as one who leaves it knows it. The server will never tell them the rest.

use fourfall_engine::{Action, Micros};
use fourfall_play::{LogEntry, Match};

use super::{Arena, Finished, Phase, Round};
use crate::rules;

impl Arena {
    /// Whether it has started with a seat of this client's, and is not yet decided.
    pub fn is_in_progress(&self) -> bool {
        let series = &self.merged.series;
        let has_started = series.round > 0 || matches!(self.phase(), Phase::Running | Phase::Over);
        has_started && !self.own.is_empty() && !series.is_over()
    }

    /// The confirmed game, and then its own seats' play up to the present. If it `forfeits`, they
    /// then resign as the server will have them do.
    pub(in crate::client) fn cut_short(&self, forfeits: bool) -> Option<Finished> {
        if self.own.is_empty() || self.lanes.is_none() {
            return None;
        }
        let (round, mut played) = (self.round.as_ref()?, self.merged.fork());
        if !played.series.is_stopped() {
            for (at, player, action) in round.pending(&self.own) {
                played.receive(at, player, action);
            }
            let end = self.last_known(&played, round, forfeits);
            if forfeits {
                self.resign(&mut played, end);
            }
            played.advance(end);
        }
        if forfeits {
            self.forfeit_later_rounds(&mut played);
        }
        let has_piece = played.stats.players.iter().any(|player| player.pieces > 0);
        has_piece.then_some(Finished {
            id: self.id,
            played,
            date: self.date,
            counts: true,
            was_stopped: false,
        })
    }

    /// The present, unless by then a well would end without the server's word: somebody else's, whose
    /// keys have not been heard, or its own, which may have outlasted theirs. A lost link must make
    /// no winner or loser.
    fn last_known(&self, played: &Match, round: &Round, forfeits: bool) -> Micros {
        let (mut trial, mut end) = (played.fork(), self.time());
        trial.advance(end);
        let (game, start) = (&trial.series.game, trial.series.offset());
        let mut doubted = Vec::from_iter(self.other_seats());
        if !forfeits && !doubted.is_empty() {
            doubted.extend(self.own.iter().map(|own| own.player.0));
        }
        for seat in doubted {
            let ended = game.place_of(seat).and_then(|(well, _)| game.wells()[well].ended_at());
            if let Some(at) = ended.map(|at| start + at).filter(|&at| at > round.logs[seat].1) {
                end = end.min(Micros::from_ms(at.ms()) - Micros::from_ms(1));
            }
        }
        end.max(played.series.time().next_ms())
    }

    /// A side that is left alone in versus wins every round that remains.
    fn forfeit_later_rounds(&self, played: &mut Match) {
        let mode = self.mode();
        if !mode.rules.players.attack_each_other() || !rules::are_one_side(mode, self.other_seats())
        {
            return;
        }
        for _ in 0..mode.rounds {
            if played.series.is_stopped() && !played.series.is_over() {
                played.mark(LogEntry::NextRound);
                let start = played.series.offset();
                self.resign(played, start);
                played.advance(start);
            }
        }
    }

    fn resign(&self, played: &mut Match, at: Micros) {
        for own in &self.own {
            played.receive(at, own.player, Action::Resign);
        }
    }

    fn other_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.mode().players()).filter(|&seat| self.own.iter().all(|own| own.player.0 != seat))
    }
}
