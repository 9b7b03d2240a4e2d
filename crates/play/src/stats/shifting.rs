//! How a player moves pieces sideways: by tapping, and how fast, or by holding the key.

use fourfall_engine::{Action, Button, Micros};

/// Taps that are further apart are separate decisions, and not one run.
const LONGEST_GAP: Micros = Micros::from_ms(300);
/// Fewer moves than this say nothing of a player.
const FEWEST: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shifting {
    /// So many a second, within a run of them.
    Taps(f64),
    Das,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shifts {
    /// The live piece's last tap, and whether it has yet to move the piece.
    last: Option<(Button, Micros)>,
    is_fresh: bool,
    /// The taps that followed another the same way, and the time between them in all.
    followers: u32,
    time: Micros,
    /// The shifts that no tap made.
    repeats: u32,
}

impl Shifts {
    pub fn count_input(&mut self, at: Micros, action: Action) {
        let (Action::Press(button) | Action::Tap(button)) = action else { return };
        if !matches!(button, Button::Left | Button::Right) {
            return;
        }
        self.is_fresh = true;
        if let Some((last, then)) = self.last.replace((button, at))
            && last == button
            && at - then <= LONGEST_GAP
        {
            self.followers += 1;
            self.time += at - then;
        }
    }

    pub fn count_shift(&mut self) {
        self.repeats += u32::from(!std::mem::take(&mut self.is_fresh));
    }

    pub fn begin_piece(&mut self) {
        (self.last, self.is_fresh) = (None, false);
    }

    /// Whichever they did more.
    pub fn shifting(&self) -> Option<Shifting> {
        if self.repeats > self.followers {
            return (self.repeats >= FEWEST).then_some(Shifting::Das);
        }
        let is_known = self.followers >= FEWEST && self.time > Micros::ZERO;
        is_known.then(|| Shifting::Taps(1e6 * f64::from(self.followers) / self.time.0 as f64))
    }
}
