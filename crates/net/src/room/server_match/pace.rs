//! Notices play that is faster than hands can manage.
//!
//! The fastest people keep up about 7 pieces and 25 keys a second. Everything here is in game time,
//! so inputs that a bad link delivers all at once are judged as they were made.

use fourfall_engine::{Action, Button, Ending, Event, EventKind, Micros};
use fourfall_play::{Observer, Player};

use crate::limits;
use crate::rate_limit::RateLimit;

/// Keyboards repeat a held key, and a finger that drags presses one button for each cell. So the
/// same button again counts as this fraction of a key.
const REPEATS_IN_A_KEY: u32 = 4;
/// A short game could be over within one burst, so reaching a goal takes at least this for each piece.
const LEAST_FOR_A_PIECE: Micros = Micros::from_ms(100);

pub struct Pace {
    /// The first player to break a limit.
    pub too_fast: Option<Player>,
    seats: Vec<SeatPace>,
}

#[derive(Clone)]
struct SeatPace {
    keys: RateLimit,
    pieces: RateLimit,
    last_button: Option<Button>,
    placed: u64,
}

impl Pace {
    pub fn new(seats: usize) -> Self {
        let seat = SeatPace {
            keys: RateLimit::per_second(
                limits::KEY_BURST * REPEATS_IN_A_KEY,
                limits::KEY_RATE * REPEATS_IN_A_KEY,
            ),
            pieces: RateLimit::per_second(limits::PIECE_BURST, limits::PIECE_RATE),
            last_button: None,
            placed: 0,
        };
        Self { too_fast: None, seats: vec![seat; seats] }
    }
}

impl Observer for Pace {
    fn see(&mut self, event: &Event) {
        let seat = &mut self.seats[event.player];
        let is_human = match event.kind {
            EventKind::Locked(_) => {
                seat.placed += 1;
                seat.pieces.take(1, event.at)
            }
            EventKind::Ended(Ending::Goal) => event.at.0 >= seat.placed * LEAST_FOR_A_PIECE.0,
            _ => true,
        };
        if !is_human {
            self.too_fast.get_or_insert(Player(event.player));
        }
    }

    fn input(&mut self, at: Micros, player: Player, action: Action) {
        let (Action::Press(button) | Action::Tap(button) | Action::Charge(button)) = action else {
            return;
        };
        let seat = &mut self.seats[player.0];
        let is_repeat = seat.last_button.replace(button) == Some(button);
        if !seat.keys.take(if is_repeat { 1 } else { REPEATS_IN_A_KEY as usize }, at) {
            self.too_fast.get_or_insert(player);
        }
    }
}
