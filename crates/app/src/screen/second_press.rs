//! Asks for a second press before a key or a button throws something away.

use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_modes::Mode;

use super::Data;

/// A second press this soon is half of a double press, and no answer to the question.
pub const TOO_SOON: Micros = Micros::from_ms(300);
/// Likewise for a tap on a button that has just taken another's place.
pub const DOUBLE_TAP: Micros = Micros::from_ms(400);
/// The question lapses after this long.
const LAPSE: Micros = Micros::from_secs(3);
/// A shorter game restarts on the first press.
const LONG_GAME: Micros = Micros::from_secs(10);

#[derive(Default)]
pub struct SecondPress {
    last: Option<HostTime>,
}

impl SecondPress {
    /// Returns whether this press answers the question. If not, it asks it.
    pub fn press(&mut self, now: HostTime) -> bool {
        self.last.replace(now).is_some_and(|at| now >= at + TOO_SOON && now < at + LAPSE)
    }

    /// Takes a press of Restart in a game that has lasted for `played`. Returns whether it restarts.
    pub fn restarts(&mut self, mode: &Mode, played: Micros, data: &Data) -> bool {
        let asks = data.settings.confirm_restart.unwrap_or(!mode.is_timed());
        !asks || played < LONG_GAME || self.press(data.now)
    }

    pub fn is_asking(&self, now: HostTime) -> bool {
        self.lapses_at(now).is_some()
    }

    /// Whether the question has lapsed since this was last called.
    pub fn take_lapse(&mut self, now: HostTime) -> bool {
        self.last.take_if(|at| now >= *at + LAPSE).is_some()
    }

    /// `None` unless it is asking.
    pub fn lapses_at(&self, now: HostTime) -> Option<HostTime> {
        self.last.map(|at| at + LAPSE).filter(|&lapse| lapse > now)
    }
}
