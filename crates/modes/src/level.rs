//! The ladder of computer players. Six steps have names, and every step has a rating.

use fourfall_words::msg;

const LOWEST_RATING: u32 = 200;
const RATING_STEP: u32 = 100;
/// Levels 1 to 6: each one's step, and its name on the command line.
const NAMED: [(u8, &str); 6] = [
    (0, "beginner"),
    (4, "casual"),
    (12, "steady"),
    (18, "strong"),
    (28, "expert"),
    (42, "champion"),
];

/// One step of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const WEAKEST: Self = Self(0);
    pub const STRONGEST: Self = Self(NAMED[NAMED.len() - 1].0);
    pub const COUNT: usize = Self::STRONGEST.step() + 1;

    /// Weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::STRONGEST.0).map(Self)
    }

    /// From 1 to 6.
    pub const fn named(number: usize) -> Self {
        Self(NAMED[number - 1].0)
    }

    pub fn all_named() -> [Self; 6] {
        NAMED.map(|(step, _)| Self(step))
    }

    /// The step whose rating is closest.
    pub fn nearest(rating: i32) -> Self {
        Self::all().min_by_key(|own| rating.abs_diff(own.rating() as i32)).unwrap_or(Self::WEAKEST)
    }

    /// From 1 to 6, or a rating.
    pub fn of(number: u32) -> Option<Self> {
        match number as usize {
            named @ 1..=6 => Some(Self::named(named)),
            _ if !number.is_multiple_of(RATING_STEP) => None,
            _ => Self::at((number.checked_sub(LOWEST_RATING)? / RATING_STEP) as usize),
        }
    }

    /// Likewise, or by its name.
    pub fn read(word: &str) -> Option<Self> {
        let named = || Self::all().find(|level| level.name().eq_ignore_ascii_case(word));
        word.parse().ok().map_or_else(named, Self::of)
    }

    /// What a level may be, to follow "expected".
    pub fn choices() -> String {
        let [least, most] = [Self::WEAKEST, Self::STRONGEST].map(|own| own.rating().to_string());
        msg!("level-choices", least = least, most = most)
    }

    pub fn at(step: usize) -> Option<Self> {
        (step < Self::COUNT).then_some(Self(step as u8))
    }

    /// From 0.
    pub const fn step(self) -> usize {
        self.0 as usize
    }

    pub fn next(self) -> Option<Self> {
        Self::at(self.step() + 1)
    }

    pub fn rating(self) -> u32 {
        LOWEST_RATING + RATING_STEP * u32::from(self.0)
    }

    /// As a mode file has it: from 1 to 6 if it is named, and otherwise its rating.
    pub fn number(self) -> u32 {
        match self.above_named() {
            (index, 0) => index as u32 + 1,
            _ => self.rating(),
        }
    }

    /// As the command line and a room's seats have it.
    pub fn name(self) -> String {
        match self.above_named() {
            (index, 0) => NAMED[index].1.into(),
            _ => self.rating().to_string(),
        }
    }

    /// As on screen.
    pub fn title(self) -> String {
        let (index, above) = self.above_named();
        let title = match index {
            0 => msg!("bot-level-beginner"),
            1 => msg!("bot-level-casual"),
            2 => msg!("bot-level-steady"),
            3 => msg!("bot-level-strong"),
            4 => msg!("bot-level-expert"),
            _ => msg!("bot-level-champion"),
        };
        if above == 0 { title } else { format!("{title} +{above}") }
    }

    /// The highest named level that it has reached, and how many steps it is above that.
    fn above_named(self) -> (usize, u8) {
        let index = NAMED.partition_point(|&(step, _)| step <= self.0) - 1;
        (index, self.0 - NAMED[index].0)
    }
}
