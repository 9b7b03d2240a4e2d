//! The course and the packs that come with the game. Each is read when it is first wanted.

use std::sync::OnceLock;

use fourfall_modes::toml_tree::Source;
use fourfall_modes::{Pack, Puzzle};

pub struct BuiltIn {
    pub name: &'static str,
    text: &'static str,
    pack: OnceLock<Pack>,
}

macro_rules! built_in {
    ($folder:literal: $($name:literal)+) => {
        [$(BuiltIn { name: $name, text: include_str!(concat!("../", $folder, "/", $name, ".toml")), pack: OnceLock::new() }),+]
    };
}

pub static COURSE: [BuiltIn; 7] =
    built_in!("course": "first-steps" "stacking" "digging" "finesse" "spins" "attack" "openers");
/// `cargo xtask puzzles` writes these. Progress is kept by id, so a released one keeps its place.
pub static PACKS: [BuiltIn; 7] =
    built_in!("packs": "quads" "doubles" "triples" "garbage" "combos" "bursts" "perfects");

impl BuiltIn {
    pub fn pack(&self) -> &Pack {
        self.pack.get_or_init(|| self.read())
    }

    /// The page loads the packs' text late, along with this function. Nothing else may read it.
    #[inline(never)]
    fn read(&self) -> Pack {
        let source = Source { file: self.name.into(), text: self.text.into() };
        Pack::read(self.name, &source).unwrap_or_else(|error| panic!("{error}"))
    }
}

pub fn pack(name: &str) -> Option<&'static Pack> {
    COURSE.iter().chain(&PACKS).find(|own| own.name.eq_ignore_ascii_case(name)).map(BuiltIn::pack)
}

pub fn lessons() -> impl Iterator<Item = &'static Puzzle> {
    COURSE.iter().flat_map(|chapter| &chapter.pack().puzzles)
}

pub fn puzzles() -> impl Iterator<Item = &'static Puzzle> {
    PACKS.iter().flat_map(|own| &own.pack().puzzles)
}

/// The number of a Unix time's day, by UTC.
pub(crate) fn day(unix: u64) -> usize {
    (unix / 86_400) as usize
}

/// The same for everyone on a day.
pub fn daily(unix: u64) -> &'static Puzzle {
    let day = day(unix);
    let all = &PACKS[day % PACKS.len()].pack().puzzles;
    // The middle of a pack is neither plain nor forbidding. The step is a prime, so each has its turn.
    let middle = &all[all.len() / 5..all.len() * 4 / 5];
    &middle[day / PACKS.len() * 101 % middle.len()]
}
