//! Which music suits a game, and how much of it plays.

use fourfall_audio::{Mood, Tune};
use fourfall_engine::{Game, Micros};
use fourfall_modes::Mode;
use fourfall_store::Settings;

use super::{decor, goals};

/// A round of versus has all of its music from this time on.
const LONG_ROUND: Micros = Micros::from_secs(45);

pub fn tune(mode: &Mode, settings: &Settings) -> Tune {
    settings.tune.unwrap_or(match () {
        () if mode.rules.players.versus => Tune::Duel,
        () if decor::is_console(mode) || decor::is_plain(mode) => Tune::EightBit,
        () if mode.is_timed() => Tune::Driving,
        () => Tune::Calm,
    })
}

pub fn mood(mode: &Mode, game: &Game, settings: &Settings, danger: bool) -> Mood {
    let well = &game.wells()[0];
    let energy = match decor::stage(&mode.rules, well.tally().level) {
        _ if mode.rules.players.versus => 2 + u32::from(game.now() >= LONG_ROUND),
        _ if mode.is_timed() => 2 + u32::from(goals::done(well).is_none_or(|done| done >= 0.5)),
        stage => 1 + stage / 3,
    };
    let energy = energy.min(Mood::FULL_ENERGY.into()) as u8;
    Mood { tune: tune(mode, settings), energy, danger }
}
