//! Takes the coach through a replay, a little at a time.

use std::sync::Arc;

use fourfall_bot::Hands;
use fourfall_bot::coach::{Coach, Lesson, Turn};
use fourfall_engine::rules::FrameStyle;
use fourfall_engine::{Event, EventKind, Game, Micros};
use fourfall_modes::Mode;

use crate::replay::Replay;
use crate::series::Series;
use crate::stats::{Shifting, Stats};
use crate::style::taught_style;
use crate::timeline::{Cursor, LogEntry};

/// Lessons to give, and how many more pieces earn one more, up to twice as many.
const FEW: usize = 7;
const PIECES_EACH: usize = 100;
/// The bot's steps that one input or timer of the game counts as.
const STEP_COST: usize = 8;

pub struct Review {
    pub replay: Replay,
    series: Series,
    cursor: Cursor,
    coach: Coach,
    seats: Vec<Watched>,
    /// When each round after the first began.
    rounds: Vec<Micros>,
    /// Once the replay has been read: how many placements were to be studied.
    suspects: Option<usize>,
}

struct Watched {
    player: usize,
    /// The live piece's arrival.
    arrival: Option<(Micros, Game)>,
    pieces: u32,
    /// On the console's controls, how they moved their pieces.
    shifting: Option<Shifting>,
}

/// Why the coach has nothing to say of a mode's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    /// It would judge by cells that the player could not see.
    Darkness,
    /// Its search does not know that well or those pieces.
    Rules,
}

/// Whether games of `mode` can be reviewed.
pub fn check_review(mode: &Mode) -> Result<(), Unsupported> {
    if mode.hides_stack() {
        return Err(Unsupported::Darkness);
    }
    if fourfall_bot::suits(&mode.rules) { Ok(()) } else { Err(Unsupported::Rules) }
}

/// What advice may ask of a player who moves pieces so. With DAS they are taken to keep it charged.
pub fn hands(mode: &Mode, shifting: Option<Shifting>) -> Hands {
    let frames = &mode.rules.frames;
    let taps =
        shifting.filter(|_| frames.style == FrameStyle::Nes).map(|shifting| match shifting {
            Shifting::Taps(taps) => taps,
            Shifting::Das => 1e6 / (frames.length.0 * u64::from(frames.arr)).max(1) as f64,
        });
    Hands::of_person(&mode.rules, taps)
}

impl Review {
    /// Of the pieces of every person at this machine or, if there was none, of all.
    pub fn new(replay: Replay) -> Result<Self, Unsupported> {
        let mode = &replay.header.mode;
        check_review(mode)?;
        let watched = |&player: &usize| mode.is_here(player) || mode.people() == 0;
        let stats = (mode.rules.frames.style == FrameStyle::Nes).then(|| Stats::of(&replay));
        let shifting = |player: usize| stats.as_ref()?.players[player].shifting();
        let seat =
            |player| Watched { player, arrival: None, pieces: 0, shifting: shifting(player) };
        Ok(Self {
            series: Series::new(Arc::clone(&replay.header)),
            cursor: Cursor::default(),
            coach: Coach::new(taught_style(mode)),
            seats: (0..mode.players()).filter(watched).map(seat).collect(),
            rounds: Vec::new(),
            suspects: None,
            replay,
        })
    }

    /// Works for about `steps` of the bot's.
    pub fn work(&mut self, steps: usize) {
        if self.suspects.is_some() {
            return self.coach.study(steps);
        }
        let mut spent = 0;
        while spent < steps && self.suspects.is_none() {
            spent += self.read_on();
        }
    }

    /// In percent; 100 only when it is done.
    pub fn progress(&self) -> usize {
        match self.suspects {
            None => (70 * self.series.time().0 / self.replay.end.0.max(1)) as usize,
            Some(all) => 100 - (30 * self.coach.unstudied()).div_ceil(all.max(1)),
        }
    }

    pub fn pieces(&self) -> usize {
        self.seats.iter().map(|seat| seat.pieces as usize).sum()
    }

    /// The few that cost most, worst first.
    pub fn lessons(&self) -> &[Lesson] {
        let all = self.coach.lessons();
        &all[..all.len().min(FEW + (self.pieces() / PIECES_EACH).min(FEW))]
    }

    /// How its lone player moved their pieces, if the advice depends on that.
    pub fn shifting(&self) -> Option<Shifting> {
        self.seats.first().filter(|_| !self.has_several_players())?.shifting
    }

    /// Whether it reviews more than one player.
    pub fn has_several_players(&self) -> bool {
        self.seats.len() > 1
    }

    /// The round, from 1, that was being played `at` that time; `None` if there was only one.
    pub fn round_at(&self, at: Micros) -> Option<usize> {
        (!self.rounds.is_empty()).then(|| 1 + self.rounds.partition_point(|&began| began <= at))
    }

    /// Plays the next input or timer. Returns the steps that took.
    fn read_on(&mut self) -> usize {
        let Self { series, replay, coach, seats, .. } = self;
        for seat in seats.iter_mut().filter(|seat| seat.arrival.is_none()) {
            let has_piece =
                series.game.seats().nth(seat.player).is_some_and(|s| s.piece().is_some());
            seat.arrival = has_piece.then(|| (series.time(), series.game.clone()));
        }
        let (mut spent, can_undo) = (STEP_COST, replay.header.mode.practice.undo);
        let mut seen = |event: &Event| {
            if let EventKind::Locked(played) = event.kind
                && let Some(seat) = seats.iter_mut().find(|seat| seat.player == event.player)
            {
                if can_undo {
                    coach.retract(seat.pieces);
                }
                seat.pieces += 1;
                let (player, number) = (seat.player, seat.pieces);
                let hands = hands(&replay.header.mode, seat.shifting);
                let turn = seat.arrival.take().map(|(at, game)| Turn {
                    game,
                    at,
                    player,
                    number,
                    played,
                    hands,
                });
                spent += turn.map_or(0, |turn| coach.glance(turn));
            }
        };
        let timer = series.next_deadline().filter(|&due| due <= replay.end);
        match (
            replay.timeline.step(&mut self.cursor, timer.map_or(replay.end, |due| due - Micros(1))),
            timer,
        ) {
            (Some((at, entry)), _) => {
                series.step(at, entry, &mut seen);
                if entry == LogEntry::NextRound {
                    self.rounds.push(at);
                }
                if can_undo {
                    seats[0].pieces = series.summary().pieces;
                }
                if !matches!(entry, LogEntry::Act { .. }) {
                    for seat in seats {
                        seat.arrival = None;
                    }
                }
            }
            (None, Some(due)) => series.advance(due, &mut seen),
            (None, None) => {
                if can_undo {
                    coach.retract(seats[0].pieces);
                }
                self.suspects = Some(coach.unstudied());
            }
        }
        spent
    }
}
