//! The colours and skin that suit a mode. They follow from its rules, so a player's own has them too.

use fourfall_engine::Micros;
use fourfall_engine::rules::{LevelRule, Rules};
use fourfall_modes::{ClearEffect, Mode, Paint, Rank};
use fourfall_store::Settings;
use fourfall_view::{Rgb, Skin, Theme};

pub const CYAN: Rgb = Rgb::hex(0x3fe0f0);
pub const GREEN: Rgb = Rgb::hex(0x5be07a);
pub const GOLD: Rgb = Rgb::hex(0xffd24a);
pub const ORANGE: Rgb = Rgb::hex(0xffb057);
pub const PINK: Rgb = Rgb::hex(0xff7ac8);
pub const VIOLET: Rgb = Rgb::hex(0xb866ff);
pub const BLUE: Rgb = Rgb::hex(0x5c90ff);

/// The backdrop's lights: behind a menu, a match and a new best.
pub const MENU: [Rgb; 2] = [Rgb::hex(0x3a49ff), Rgb::hex(0xb035ff)];
pub const VERSUS: [Rgb; 2] = [Rgb::hex(0x1f7bff), Rgb::hex(0xff3b7a)];
pub const TRIUMPH: [Rgb; 2] = [Rgb::hex(0xffb020), Rgb::hex(0x7a3bff)];

/// The lights move one place along this ring at each stage.
const LIGHTS: [u32; 7] = [0xff3b7a, 0x1fb6ff, 0x7a3bff, 0x00c2a8, 0x3a49ff, 0xff8a2a, 0xb035ff];

/// The two colours of each level under the console's rules.
const CONSOLE: [[u32; 2]; 10] = [
    [0x2f6df6, 0x5fd4ff],
    [0x18a83c, 0xb4e83c],
    [0xc432d8, 0xff8ce0],
    [0x2f6df6, 0x58dc70],
    [0xe83068, 0x50e8b0],
    [0x38d8a0, 0x7c90ff],
    [0xf04828, 0x90949c],
    [0x8048f8, 0xd03050],
    [0x2f6df6, 0xf04828],
    [0xf04828, 0xffb040],
];

/// One ink and no effects: such a mode is left bare.
pub fn is_plain(mode: &Mode) -> bool {
    mode.theme.paint == Paint::Plain && mode.theme.clear != ClearEffect::Flash
}

pub fn is_console(mode: &Mode) -> bool {
    mode.rules.levels.rule == LevelRule::Nes
}

/// For its card, and the edge of its well.
pub fn colour(mode: &Mode) -> Rgb {
    let rules = &mode.rules;
    match mode.theme.wall {
        _ if is_console(mode) => BLUE,
        Some(rgb) => Rgb::hex(rgb.0),
        None if rules.players.versus => PINK,
        None if mode.players() > 1 || rules.garbage.start > 0 => ORANGE,
        None if mode.practice.undo || rules.fade.on => VIOLET,
        None if mode.rank == Rank::Time => GREEN,
        None if rules.goal.time > Micros::ZERO || rules.levels.rule == LevelRule::Arcade => GOLD,
        None => CYAN,
    }
}

pub fn skin(mode: &Mode, settings: &Settings) -> Skin {
    settings.skin.unwrap_or(match () {
        () if is_plain(mode) => Skin::Flat,
        () if is_console(mode) => Skin::Bevelled,
        () => Skin::Joined,
    })
}

/// Under arcade rules the level rises with every piece, so a hundred make one step.
pub fn levels_a_stage(rules: &Rules) -> u32 {
    if rules.levels.rule == LevelRule::Arcade { 100 } else { 1 }
}

/// The step that the backdrop and the music have reached at that level.
pub fn stage(rules: &Rules, level: u32) -> u32 {
    level / levels_a_stage(rules)
}

pub fn lights(stage: u32) -> [Rgb; 2] {
    [0, 1].map(|step| Rgb::hex(LIGHTS[(stage as usize + step) % LIGHTS.len()]))
}

/// `lights`, unless the player's theme needs a plain ground.
pub fn backdrop(settings: &Settings, lights: [Rgb; 2]) -> Option<[Rgb; 2]> {
    (settings.theme != Theme::HighContrast).then_some(lights)
}

/// Mirrored pieces take one of the level's colours each, and the others are pale.
pub fn console_colour(level: u32, letter: char) -> Rgb {
    let [first, second] = CONSOLE[level as usize % CONSOLE.len()].map(Rgb::hex);
    match letter {
        'J' | 'S' => first,
        'L' | 'Z' => second,
        _ => first.mix(Rgb::WHITE, 200),
    }
}

pub fn rgb(colour: fourfall_modes::Colour) -> Rgb {
    Rgb::hex(colour.0)
}
