//! Each setting of the look, sound, touch, retry and figures: its words, and how it changes.

use std::ops::RangeInclusive;

use fourfall_audio::Tune;
use fourfall_modes::{CellSize, Look};
use fourfall_store::settings::{
    COUNTDOWN, Figure, SKINS, Settings, Shown, TOUCH_SCHEMES, TOUCH_SENSITIVITIES, TOUCH_SIZES,
    TUNES,
};
use fourfall_view::{Skin, Step, Theme};
use fourfall_words::msg;

use crate::present::control_names::switch;
use crate::present::figures;

const AUTO_OFF_ON: [Option<bool>; 3] = [None, Some(false), Some(true)];

#[derive(Clone, Copy, Hash)]
pub enum Setting {
    Theme,
    Patterns,
    Ghost,
    ReducedMotion,
    EffectStrength,
    Shake,
    Skin,
    Style,
    CellSize,
    KeyList,
    EffectsVolume,
    MusicVolume,
    Mute,
    PieceNotes,
    Tune,
    TouchScheme,
    ButtonSize,
    ArrowSide,
    SwipeSensitivity,
    Countdown,
    ConfirmRestart,
    /// Where the figure with that place in [`Figure::ALL`] is shown.
    Figure(usize),
}

impl Setting {
    /// Its name, and a line that explains it.
    pub fn words(self) -> (String, String) {
        match self {
            Self::Theme => (msg!("setting-theme"), msg!("setting-theme-about")),
            Self::Patterns => (msg!("setting-patterns"), msg!("setting-patterns-about")),
            Self::Ghost => (msg!("setting-ghost"), msg!("setting-ghost-about")),
            Self::ReducedMotion => (msg!("setting-still"), msg!("setting-still-about")),
            Self::EffectStrength => (msg!("setting-effects"), msg!("setting-effects-about")),
            Self::Shake => (msg!("setting-shake"), msg!("setting-shake-about")),
            Self::Skin => (msg!("setting-skin"), msg!("setting-skin-about")),
            Self::Style => (msg!("setting-style"), msg!("setting-style-about")),
            Self::CellSize => (msg!("setting-cell-size"), msg!("setting-cell-size-about")),
            Self::KeyList => (msg!("setting-key-list"), msg!("setting-key-list-about")),
            Self::EffectsVolume => (msg!("setting-sounds"), msg!("setting-sounds-about")),
            Self::MusicVolume => (msg!("setting-music"), msg!("setting-music-about")),
            Self::Mute => (msg!("setting-mute"), msg!("setting-mute-about")),
            Self::PieceNotes => (msg!("setting-notes"), msg!("setting-notes-about")),
            Self::Tune => (msg!("setting-tune"), msg!("setting-tune-about")),
            Self::TouchScheme => (msg!("setting-touch"), msg!("setting-touch-about")),
            Self::ButtonSize => (msg!("setting-button-size"), msg!("setting-button-size-about")),
            Self::ArrowSide => (msg!("setting-arrows"), msg!("setting-arrows-about")),
            Self::SwipeSensitivity => (msg!("setting-swipes"), msg!("setting-swipes-about")),
            Self::Countdown => (msg!("setting-countdown"), msg!("setting-countdown-about")),
            Self::ConfirmRestart => (msg!("setting-confirm"), msg!("setting-confirm-about")),
            Self::Figure(index) => (figures::label(Figure::ALL[index]), about(Figure::ALL[index])),
        }
    }

    /// Its value and its range, if it is a percentage.
    pub fn percentage(self, own: &mut Settings) -> Option<(&mut u32, RangeInclusive<u32>)> {
        Some(match self {
            Self::Ghost => (&mut own.ghost, 0..=100),
            Self::EffectStrength => (&mut own.effect_strength, 0..=100),
            Self::Shake => (&mut own.shake, 0..=100),
            Self::EffectsVolume => (&mut own.effects, 0..=100),
            Self::MusicVolume => (&mut own.music, 0..=100),
            Self::ButtonSize => (&mut own.touch.size, TOUCH_SIZES),
            Self::SwipeSensitivity => (&mut own.touch.sensitivity, TOUCH_SENSITIVITIES),
            _ => return None,
        })
    }

    pub fn value(self, own: &Settings) -> String {
        let auto = || msg!("setting-auto");
        match self {
            Self::Theme => match own.theme {
                Theme::Midnight => msg!("setting-theme-midnight"),
                Theme::Daylight => msg!("setting-theme-daylight"),
                Theme::HighContrast => msg!("setting-theme-contrast"),
                Theme::RedGreen => msg!("setting-theme-red-green"),
                Theme::BlueYellow => msg!("setting-theme-blue-yellow"),
            },
            Self::Patterns => switch(own.patterns),
            Self::Ghost => percent(own.ghost),
            Self::ReducedMotion => switch(own.reduced_motion),
            Self::EffectStrength => percent(own.effect_strength),
            Self::Shake => percent(own.shake),
            Self::Skin => match own.skin {
                None => auto(),
                Some(Skin::Joined) => msg!("setting-skin-joined"),
                Some(Skin::Flat) => msg!("setting-skin-flat"),
                Some(Skin::Bevelled) => msg!("setting-skin-bevelled"),
            },
            Self::Style => match own.look {
                None => auto(),
                Some(Look::Graphic) => msg!("setting-style-graphic"),
                Some(Look::Text) => msg!("setting-style-text"),
            },
            Self::CellSize => match own.cell_size {
                CellSize::Fit => msg!("setting-size-fit"),
                CellSize::Small => msg!("setting-size-small"),
                CellSize::Medium => msg!("setting-size-medium"),
                CellSize::Large => msg!("setting-size-large"),
            },
            Self::KeyList => own.key_list.map_or_else(auto, switch),
            Self::EffectsVolume => percent(own.effects),
            Self::MusicVolume => percent(own.music),
            Self::Mute => switch(own.mute),
            Self::PieceNotes => switch(own.piece_sounds),
            Self::Tune => match own.tune {
                None => auto(),
                Some(Tune::Calm) => msg!("setting-tune-calm"),
                Some(Tune::Driving) => msg!("setting-tune-driving"),
                Some(Tune::Duel) => msg!("setting-tune-duel"),
                Some(Tune::EightBit) => msg!("setting-tune-8-bit"),
            },
            Self::TouchScheme => match (own.touch.buttons, own.touch.swipes) {
                (true, true) => msg!("setting-touch-both"),
                (true, false) => msg!("setting-touch-buttons"),
                (false, _) => msg!("setting-touch-swipes"),
            },
            Self::ButtonSize => percent(own.touch.size),
            Self::ArrowSide if own.touch.mirrored => msg!("setting-arrows-right"),
            Self::ArrowSide => msg!("setting-arrows-left"),
            Self::SwipeSensitivity => percent(own.touch.sensitivity),
            Self::Countdown if own.countdown == 0 => switch(false),
            Self::Countdown => msg!("setting-countdown-from", number = own.countdown),
            Self::ConfirmRestart => own.confirm_restart.map_or_else(auto, switch),
            Self::Figure(index) => match own.figures.get(Figure::ALL[index]) {
                Shown::Never => msg!("setting-figure-never"),
                Shown::Solo => msg!("setting-figure-solo"),
                Shown::Versus => msg!("setting-figure-versus"),
                Shown::Always => msg!("setting-figure-always"),
            },
        }
    }

    pub fn step(self, own: &mut Settings, step: Step) {
        match self {
            Self::Theme => own.theme = step.through(&Theme::ALL, own.theme),
            Self::Patterns => own.patterns ^= true,
            Self::ReducedMotion => own.reduced_motion ^= true,
            Self::Skin => own.skin = step.through(&SKINS.map(|(skin, _)| skin), own.skin),
            Self::Style => {
                own.look = step.through(&[None, Some(Look::Graphic), Some(Look::Text)], own.look)
            }
            Self::CellSize => {
                let sizes = [CellSize::Fit, CellSize::Small, CellSize::Medium, CellSize::Large];
                own.cell_size = step.through(&sizes, own.cell_size);
            }
            Self::KeyList => own.key_list = step.through(&AUTO_OFF_ON, own.key_list),
            Self::Mute => own.mute ^= true,
            Self::PieceNotes => own.piece_sounds ^= true,
            Self::Tune => own.tune = step.through(&TUNES.map(|(tune, _)| tune), own.tune),
            Self::TouchScheme => {
                let (touch, schemes) = (&mut own.touch, TOUCH_SCHEMES.map(|(scheme, _)| scheme));
                (touch.buttons, touch.swipes) =
                    step.through(&schemes, (touch.buttons, touch.swipes));
            }
            Self::ArrowSide => own.touch.mirrored ^= true,
            Self::Countdown => {
                own.countdown = step.through(&Vec::from_iter(0..=COUNTDOWN), own.countdown)
            }
            Self::ConfirmRestart => {
                own.confirm_restart = step.through(&AUTO_OFF_ON, own.confirm_restart)
            }
            Self::Figure(index) => {
                let figure = Figure::ALL[index];
                let places: &[Shown] = match figure {
                    // Versus has no best to keep pace with.
                    Figure::Pace => &[Shown::Never, Shown::Solo],
                    _ => &[Shown::Never, Shown::Always, Shown::Solo, Shown::Versus],
                };
                own.figures.set(figure, step.through(places, own.figures.get(figure)));
            }
            _ => {
                let (percent, range) = self.percentage(own).expect("the rest are percentages");
                let next =
                    if step.is_forward() { *percent + 10 } else { percent.saturating_sub(10) };
                *percent = next.clamp(*range.start(), *range.end());
            }
        }
    }
}

fn percent(percent: u32) -> String {
    msg!("setting-percent", percent = percent)
}

fn about(figure: Figure) -> String {
    match figure {
        Figure::Time => msg!("setting-time-about"),
        Figure::Pace => msg!("setting-pace-about"),
        Figure::Pps => msg!("setting-pps-about"),
        Figure::Kpp => msg!("setting-kpp-about"),
        Figure::Finesse => msg!("setting-finesse-about"),
        Figure::Apm => msg!("setting-apm-about"),
        Figure::App => msg!("setting-app-about"),
        Figure::Vs => msg!("setting-vs-about"),
    }
}
