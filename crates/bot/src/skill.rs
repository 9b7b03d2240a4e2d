//! How each step of the ladder plays.

use crate::bitboard::Style::{self, Attack, Quads, Spins, Tidy};

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// About how many milliseconds it takes over a piece.
    pub(crate) pace: u64,
    /// The most that it aims for, in a game that rewards spins.
    pub(crate) style: Style,
    /// How many pieces it looks at. With only the live one it does not hold.
    pub(crate) sight: usize,
    /// Of its beam search.
    pub(crate) width: usize,
    /// The percentage of a piece's places that it fails to notice.
    pub(crate) overlooks: u32,
    /// Of a thousand pieces, how many go to another place than it meant.
    pub(crate) slips: u32,
}

const fn skill(
    pace: u64,
    style: Style,
    sight: usize,
    width: usize,
    overlooks: u32,
    slips: u32,
) -> Skill {
    Skill { pace, style, sight, width, overlooks, slips }
}

/// Weakest first. Each wins about 64% of its duels with the one before, which is a hundred rating points.
pub const SKILLS: [Skill; 25] = [
    skill(2300, Tidy, 1, 1, 30, 160),
    skill(2050, Tidy, 1, 1, 27, 130),
    skill(1850, Tidy, 1, 1, 24, 105),
    skill(1650, Tidy, 1, 1, 21, 85),
    skill(1450, Tidy, 1, 1, 18, 65),
    skill(1400, Tidy, 2, 2, 18, 55),
    skill(1350, Quads, 2, 2, 16, 45),
    skill(1250, Quads, 2, 2, 14, 35),
    skill(1170, Quads, 2, 3, 12, 30),
    skill(1100, Quads, 3, 3, 10, 25),
    skill(1050, Spins, 2, 2, 10, 25),
    skill(980, Spins, 2, 3, 9, 20),
    skill(900, Spins, 3, 3, 8, 17),
    skill(820, Spins, 3, 4, 7, 14),
    skill(750, Spins, 4, 4, 6, 12),
    skill(700, Spins, 4, 6, 5, 10),
    skill(680, Attack, 3, 4, 5, 9),
    skill(640, Attack, 4, 5, 4, 7),
    skill(580, Attack, 4, 8, 3, 5),
    skill(520, Attack, 5, 10, 2, 4),
    skill(470, Attack, 6, 15, 2, 3),
    skill(420, Attack, 6, 30, 1, 2),
    skill(380, Attack, 6, 80, 0, 1),
    skill(330, Attack, 7, 250, 0, 0),
    skill(280, Attack, 8, 800, 0, 0),
];

impl Skill {
    /// That of a hint, which keeps to the style that the coach will judge by.
    pub const fn flawless(width: usize) -> Self {
        skill(0, Spins, 8, width, 0, 0)
    }

    /// How it plays a game that calls for `style`.
    pub(crate) fn style_for(self, style: Style) -> Style {
        match (style, self.style) {
            (Attack, own) | (Spins, own @ (Tidy | Quads)) | (Quads, own @ Tidy) => own,
            _ => style,
        }
    }
}
