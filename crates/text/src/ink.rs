//! What a screen can show, and the nearest colour that it has to any other.

use fourfall_view::Rgb;

use crate::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Ansi16,
    Ansi256,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub depth: Depth,
    /// Nothing but ASCII may be written.
    pub ascii: bool,
}

impl Ink {
    /// Whether there are enough colours to show dimming. If not, characters must show it.
    pub(crate) fn has_shades(self) -> bool {
        self.depth >= Depth::Ansi256
    }

    /// The colours for `colour` on `ground`.
    pub(crate) fn pair(self, colour: Rgb, ground: Rgb) -> (Color, Color) {
        match self.depth {
            Depth::None => (Color::Reset, Color::Reset),
            Depth::Ansi16 => match (basic(colour), basic_ground(ground)) {
                (Color::Black, Color::Black) => (Color::DarkGray, Color::Black),
                (same, ground) if same == ground && colour.luminance() > 0.5 => (Color::Gray, same),
                (same, ground) if same == ground => (Color::Black, same),
                pair => pair,
            },
            Depth::Ansi256 => (indexed(colour), indexed(ground)),
            Depth::True => {
                (Color::Rgb(colour.0, colour.1, colour.2), Color::Rgb(ground.0, ground.1, ground.2))
            }
        }
    }
}

fn indexed(Rgb(red, green, blue): Rgb) -> Color {
    const LEVELS: [i32; 6] = [0, 95, 135, 175, 215, 255];
    let channels = [red, green, blue].map(i32::from);
    let cube = channels.map(|c| if c < 48 { 0 } else { ((c - 35) / 40).max(1) });
    let grey = ((channels.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    let miss = |near: [i32; 3]| (0..3).map(|i| (channels[i] - near[i]).pow(2)).sum::<i32>();
    Color::Indexed(if miss(cube.map(|level| LEVELS[level as usize])) <= miss([8 + 10 * grey; 3]) {
        16 + 36 * cube[0] + 6 * cube[1] + cube[2]
    } else {
        232 + grey
    } as u8)
}

/// Sixteen colours have no tints, so a dark or pale ground is plain black or white.
fn basic_ground(ground: Rgb) -> Color {
    match ground.luminance() {
        ..0.075 => Color::Black,
        0.74.. => Color::White,
        _ => basic(ground),
    }
}

/// By hue, not by distance: every terminal has its own idea of these, but red is always red.
fn basic(colour: Rgb) -> Color {
    let [red, green, blue] = [colour.0, colour.1, colour.2].map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let spread = most - least;
    if spread < 48 {
        return match most {
            ..80 => Color::Black,
            80..140 => Color::DarkGray,
            140..225 => Color::Gray,
            _ => Color::White,
        };
    }
    let hue = match most {
        _ if most == red => 60 * (green - blue) / spread,
        _ if most == green => 120 + 60 * (blue - red) / spread,
        _ => 240 + 60 * (red - green) / spread,
    };
    let (dull, bright) = match hue.rem_euclid(360) {
        15..40 => (Color::Yellow, Color::Yellow),
        40..80 => (Color::LightYellow, Color::LightYellow),
        80..160 => (Color::Green, Color::LightGreen),
        160..205 => (Color::Cyan, Color::LightCyan),
        205..255 => (Color::Blue, Color::LightBlue),
        255..335 => (Color::Magenta, Color::LightMagenta),
        _ => (Color::Red, Color::LightRed),
    };
    if most < 190 { dull } else { bright }
}
