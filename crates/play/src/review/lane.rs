//! Takes a coach through one player's round.

use fourfall_bot::Hands;
use fourfall_bot::coach::{Coach, Turn};
use fourfall_engine::{Ending, Event, EventKind, Game, Micros};

use crate::replay::Replay;
use crate::roster::Player;
use crate::rounds::Round;
use crate::series::Series;
use crate::style::taught_style;
use crate::timeline::{Cursor, LogEntry};

/// The bot's steps that one input or timer of the game counts as.
const STEP_COST: usize = 20;
/// The share of the work that reading is, in percent.
const READING: usize = 40;

pub struct Lane {
    pub round: usize,
    pub player: Player,
    pub coach: Coach,
    hands: Hands,
    /// The round's first moment and its last.
    times: [Micros; 2],
    stage: Stage,
}

enum Stage {
    Reading(Box<Reading>),
    /// With how many placements were to be studied.
    Studying(usize),
}

struct Reading {
    series: Series,
    cursor: Cursor,
    /// The live piece's arrival.
    arrival: Option<(Micros, Game)>,
}

impl Lane {
    pub fn new(index: usize, round: &Round, player: Player, hands: Hands) -> Self {
        let reading = Reading { series: round.series.clone(), cursor: round.cursor, arrival: None };
        Self {
            round: index,
            player,
            coach: Coach::new(taught_style(&round.series.header.mode)),
            hands,
            times: [round.start, round.end],
            stage: Stage::Reading(Box::new(reading)),
        }
    }

    /// `None` while the round is still being read.
    pub fn studied(&self) -> Option<usize> {
        if let Stage::Studying(all) = self.stage {
            Some(all - self.coach.unstudied())
        } else {
            None
        }
    }

    /// In percent; 100 only when it is done.
    pub fn progress(&self) -> usize {
        let [start, end] = self.times;
        match &self.stage {
            Stage::Reading(own) => {
                (READING as u64 * (own.series.time() - start).0 / (end - start).0.max(1)) as usize
            }
            Stage::Studying(all) => {
                100 - ((100 - READING) * self.coach.unstudied()).div_ceil(*all.max(&1))
            }
        }
    }

    /// Works for about `steps`, or less if that ends a stage or a study. Returns how many.
    pub fn work(&mut self, replay: &Replay, steps: usize) -> usize {
        let Stage::Reading(reading) = &mut self.stage else { return self.coach.study(steps) };
        let mut spent = 0;
        while spent < steps {
            let Some(turn) = reading.read_on(replay, self.times[1], self.player, self.hands) else {
                self.coach.retract(reading.series.summary_of(self.player).pieces);
                self.coach.close();
                self.stage = Stage::Studying(self.coach.unstudied());
                break;
            };
            spent += STEP_COST;
            if let Some(turn) = turn {
                self.coach.retract(turn.number - 1);
                spent += self.coach.glance(turn);
            }
        }
        spent
    }
}

impl Reading {
    /// Plays the next input or timer, and gives any placement that it made. `None` at the round's end.
    fn read_on(
        &mut self,
        replay: &Replay,
        end: Micros,
        player: Player,
        hands: Hands,
    ) -> Option<Option<Turn>> {
        let Self { series, cursor, arrival } = self;
        if arrival.is_none() && series.game.seats().nth(player.0)?.piece().is_some() {
            let is_copied = replay.header.mode.is_copied();
            let game = if is_copied { series.game.taken_over() } else { series.game.clone() };
            *arrival = Some((series.time(), game));
        }
        let (mut played, mut is_fatal) = (None, false);
        let mut seen = |event: &Event| match event.kind {
            _ if event.player != player.0 => {}
            EventKind::Locked(lock) => played = played.or(Some(lock)),
            EventKind::Ended(ending) => {
                is_fatal = !matches!(ending, Ending::Goal | Ending::TimeUp | Ending::Failed);
            }
            _ => {}
        };
        let number = series.summary_of(player).pieces + 1;
        let timer = series.next_deadline().filter(|&due| due <= end);
        match (replay.timeline.step(cursor, timer.map_or(end, |due| due - Micros(1))), timer) {
            (Some((_, LogEntry::NextRound)), _) if series.is_stopped() => return None,
            (Some((at, entry)), _) => {
                series.step(at, entry, &mut seen);
                if !matches!(entry, LogEntry::Act { .. }) {
                    *arrival = None;
                }
            }
            (None, Some(due)) => series.advance(due, &mut seen),
            (None, None) => return None,
        }
        Some(played.and_then(|played| {
            let (at, game) = arrival.take()?;
            Some(Turn { game, at, player: player.0, number, played, is_fatal, hands })
        }))
    }
}
