//! How a computer of each rating plays.

use crate::bitboard::Style::{self, Attack, Quads, Spins, Tidy};

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// About how many milliseconds it takes over a piece.
    pub(crate) pace: u32,
    /// The most that it aims for, in a game that rewards spins.
    pub(crate) style: Style,
    /// How many pieces it looks at, in tenths. With only the live one it does not hold.
    attention: u32,
    /// Of its beam search.
    pub(crate) width: u32,
    /// The percentage of a piece's places that it fails to notice.
    pub(crate) overlooks: u32,
    /// Of a thousand pieces, how many go to another place than it meant.
    pub(crate) slips: u32,
}

const fn skill(
    pace: u32,
    style: Style,
    attention: u32,
    width: u32,
    overlooks: u32,
    slips: u32,
) -> Skill {
    Skill { pace, style, attention, width, overlooks, slips }
}

/// By rating, as `arena` measures it in `league`. Those between two of these are a blend.
#[rustfmt::skip]
const MARKS: [(u32, Skill); 13] = [
    (200, skill(2300, Tidy, 10, 1, 30, 160)),
    (500, skill(1400, Tidy, 10, 1, 16, 54)),
    (1100, skill(1300, Tidy, 20, 2, 16, 48)),
    (1200, skill(1200, Quads, 20, 3, 12, 31)),
    (1500, skill(1080, Quads, 30, 3, 10, 24)),
    (1600, skill(1020, Spins, 20, 3, 11, 25)),
    (2000, skill(880, Spins, 30, 3, 8, 16)),
    (2300, skill(730, Spins, 38, 5, 6, 11)),
    (2400, skill(690, Attack, 32, 4, 5, 9)),
    (3100, skill(520, Attack, 50, 10, 2, 4)),
    (3600, skill(420, Attack, 60, 25, 1, 2)),
    (4100, skill(340, Attack, 60, 100, 0, 0)),
    (4400, skill(280, Attack, 80, 800, 0, 0)),
];

impl Skill {
    pub fn rated(rating: u32) -> Self {
        let below = MARKS.partition_point(|&(own, _)| own <= rating).max(1) - 1;
        let ((low, weaker), Some(&(high, stronger))) = (MARKS[below], MARKS.get(below + 1)) else {
            return MARKS[below].1;
        };
        let blend = |of: fn(Self) -> u32| {
            let (above, span) = (rating.saturating_sub(low), high - low);
            (of(weaker) * (span - above) + of(stronger) * above + span / 2) / span
        };
        Self {
            pace: blend(|own| own.pace),
            style: weaker.style,
            attention: blend(|own| own.attention),
            width: blend(|own| own.width),
            overlooks: blend(|own| own.overlooks),
            slips: blend(|own| own.slips),
        }
    }

    /// That of a hint, which keeps to the style that the coach will judge by. With no width it
    /// looks only at the live piece.
    pub const fn flawless(width: u32) -> Self {
        skill(0, Spins, if width == 0 { 10 } else { 80 }, width, 0, 0)
    }

    /// How many pieces it looks at this time. `roll` is any number.
    pub(crate) fn sight(self, roll: u32) -> usize {
        ((self.attention + roll / 7 % 10) / 10) as usize
    }

    /// Whether it always looks beyond the live piece.
    pub(crate) fn plans(self) -> bool {
        self.attention >= 20
    }

    /// How it plays a game that calls for `style`.
    pub(crate) fn style_for(self, style: Style) -> Style {
        match (style, self.style) {
            (Attack, own) | (Spins, own @ (Tidy | Quads)) | (Quads, own @ Tidy) => own,
            _ => style,
        }
    }
}
