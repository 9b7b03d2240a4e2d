//! How the round went: who was ahead in a duel, and otherwise how the stack stood.

use fourfall_bot::coach::{Grade, Judged};
use fourfall_engine::Micros;
use fourfall_play::{Player, Review};
use fourfall_view::{Lead, Tone};
use fourfall_words::msg;

use super::Board;
use crate::present::{coach, sides};

const BARS: u64 = 140;
/// A lead of so many rows fills three quarters of the chart's half.
const ROWS_IN_A_DUEL: f32 = 16.0;
const ROWS_ALONE: f32 = 6.0;
/// Only so many of the worst have a mark.
const MOST_MARKS: usize = 12;
/// A click this near to a mark, in thousandths, is meant for it.
const NEAR: u16 = 10;

/// That of the placement which was being made at that time, if the coach has read so far.
fn worth_at(judged: &[Judged], time: Micros, is_read: bool) -> Option<f32> {
    let after = judged.partition_point(|own| own.at <= time);
    judged
        .get(after.checked_sub(1)?)
        .filter(|_| is_read || after < judged.len())
        .map(|own| if own.is_fatal { f32::MIN / 2.0 } else { own.worth })
}

impl Board {
    /// In a duel, the one who is not followed.
    pub(super) fn opponent(&self) -> Option<Player> {
        let players = &self.mode().rules.players;
        (players.versus && players.count == 2).then(|| Player(1 - self.player.0))
    }

    /// The round's start, and how long it lasted.
    fn span(&self) -> (Micros, u64) {
        let round = &self.rounds()[self.round()];
        (round.start, (round.end - round.start).0.max(1))
    }

    fn along(&self, time: Micros) -> u16 {
        let (start, length) = self.span();
        ((time - start).0 * 1000 / length).min(1000) as u16
    }

    /// The worst last.
    fn marked(&self) -> Vec<&Judged> {
        let mut all =
            Vec::from_iter(self.judged().iter().filter(|own| own.grade() >= Some(Grade::Mistake)));
        all.sort_by(|one, other| one.loss.total_cmp(&other.loss));
        all.split_off(all.len().saturating_sub(MOST_MARKS))
    }

    /// Always within the round.
    pub(super) fn time_on_chart(&self, along: u16) -> Micros {
        let (start, length) = self.span();
        let distance = |own: &&Judged| self.along(own.at).abs_diff(along);
        let mark =
            self.marked().into_iter().min_by_key(distance).filter(|own| distance(own) <= NEAR);
        mark.map_or(start + Micros((length - 1) * u64::from(along) / 1000), |own| own.at)
    }

    pub(super) fn lead(&self, review: &Review) -> Lead {
        let (round, (start, length)) = (self.round(), self.span());
        let opponent = self.opponent().filter(|_| self.mode().rules.players.attack_each_other());
        let worth = |player, time| {
            worth_at(review.judged(round, player), time, review.has_read(round, player))
        };
        let usual = self.judged().iter().map(|own| own.worth.max(-4.0 * ROWS_ALONE)).sum::<f32>()
            / self.judged().len().max(1) as f32;
        let bar = |index: u64| {
            let time = start + Micros(length * (2 * index + 1) / (2 * BARS));
            let lead = match opponent {
                Some(other) => (worth(self.player, time)? - worth(other, time)?) / ROWS_IN_A_DUEL,
                None => (worth(self.player, time)? - usual) / ROWS_ALONE,
            };
            Some((100.0 * lead.tanh()) as i8)
        };
        let colour = |player| Tone::Own(sides::colour(self.mode(), player));
        let mark = |own: &Judged| (self.along(own.at), coach::tone(own.grade()));
        Lead {
            label: if opponent.is_some() {
                msg!("analysis-who-is-ahead")
            } else {
                msg!("analysis-stack")
            },
            bars: (0..BARS).map(|index| bar(index).unwrap_or(0)).collect(),
            tones: opponent
                .map_or([Tone::Accent, Tone::Dim], |other| [self.player, other].map(colour)),
            marks: self.marked().into_iter().map(mark).collect(),
            cursor: self.along(self.playback.time()),
        }
    }
}
