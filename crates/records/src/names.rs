//! The names of the game's files, and of the versions of a mode.

use chrono::{DateTime, Datelike, Timelike};
use fourfall_modes::without_mode_ending;
use fourfall_words::msg;

pub const MODES: &str = "modes";
pub const PACKS: &str = "packs";
pub const REPLAYS: &str = "replays";
pub const SAVES: &str = "saves";
pub const EXPORTS: &str = "exports";

/// A storage name's folder, which is empty at the top, and its file.
pub fn split(name: &str) -> (&str, &str) {
    name.split_once('/').unwrap_or(("", name))
}

pub fn join(folder: &str, file: &str) -> String {
    if folder.is_empty() { file.to_owned() } else { format!("{folder}/{file}") }
}

/// Whether `name` is the file `original`, or a copy that was made of it.
pub fn is_or_copies(name: &str, original: &str) -> bool {
    name.strip_prefix(original).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// Whether `name` can be a file in a folder, and nowhere outside it. A storage that does not allow
/// some of its characters spells them another way.
pub fn is_file_name(name: &str) -> bool {
    !name.is_empty() && name.len() <= 255 && !name.starts_with('.') && !name.contains(['/', '\0'])
}

/// Whether it can be that on any system, as it is.
pub fn is_plain_name(name: &str) -> bool {
    let is_plain =
        |c: char| !c.is_control() && !matches!(c, '\\' | ':' | '*' | '?' | '"' | '<' | '>' | '|');
    is_file_name(name) && name.len() <= 200 && name.chars().all(is_plain)
}

/// The name for other `bytes` than the file of that name has.
pub fn beside(name: &str, bytes: &[u8]) -> String {
    let (stem, ending) = match without_mode_ending(name) {
        Some(stem) => (stem, "toml"),
        None => name.rsplit_once('.').unwrap_or((name, "bak")),
    };
    let cut = |text: &str, most| text[..text.floor_char_boundary(most)].to_owned();
    format!("{}-{:08x}.{}", cut(stem, 200), crc32fast::hash(bytes), cut(ending, 40))
}

/// A copy of a file, by the reason for it.
#[derive(Clone, Copy)]
pub enum Backup {
    Replaced,
    Damaged,
    BeforeImport,
}

impl Backup {
    fn mark(self) -> &'static str {
        match self {
            Self::Replaced => ".replaced-",
            Self::Damaged => ".damaged-",
            Self::BeforeImport => ".before-import-",
        }
    }

    /// The name for a copy of those `bytes` of a file.
    pub fn name(self, file: &str, bytes: &[u8]) -> String {
        let file = &file[..file.floor_char_boundary(220)];
        format!("{file}{}{:08x}", self.mark(), crc32fast::hash(bytes))
    }
}

pub fn is_copy(name: &str) -> bool {
    [Backup::Replaced, Backup::Damaged, Backup::BeforeImport]
        .iter()
        .any(|why| name.contains(why.mark()))
}

/// Why a mode is listed under another name than its own.
#[derive(Clone, Copy)]
pub enum Version {
    Imported,
    Earlier,
}

impl Version {
    fn word(self) -> &'static str {
        match self {
            Self::Imported => "imported",
            Self::Earlier => "earlier",
        }
    }

    /// `Hooks (imported)`, `Hooks (imported 2)` and so on.
    pub fn names(self, name: &str) -> impl Iterator<Item = String> {
        let (name, word) = (original_name(name), self.word());
        (1..).map(move |number| match number {
            1 => format!("{name} ({word})"),
            _ => format!("{name} ({word} {number})"),
        })
    }
}

/// The part of a name that all of its versions share.
pub fn original_name(mut name: &str) -> &str {
    // It leaves room for a version within the 40 characters of a mode's name.
    const LONGEST: usize = 25;
    while let Some((start, end)) = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("))
        && let word = end.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end()
        && [Version::Imported, Version::Earlier].iter().any(|version| version.word() == word)
    {
        name = start;
    }
    name.char_indices().nth(LONGEST).map_or(name, |(cut, _)| &name[..cut]).trim_end()
}

/// A player's words as part of a file name.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(30).collect();
    if slug.is_empty() { "mode".into() } else { slug }
}

/// `20261225-124859-sprint-1a2b3c4d`, with the time in UTC.
pub fn game_stem(mode: &str, unix: u64, tag: u32) -> String {
    let time = DateTime::from_timestamp(unix as i64, 0).unwrap_or_default();
    let day = format!("{}{:02}{:02}", time.year(), time.month(), time.day());
    let clock = format!("{:02}{:02}{:02}", time.hour(), time.minute(), time.second());
    format!("{day}-{clock}-{}-{tag:08x}", slug(mode))
}

/// What a player knows a replay or a save as, if its storage name was made by [`game_stem`].
pub fn game_title(name: &str) -> Option<String> {
    let (folder, file) = split(name);
    let (day, rest) = file.split_once('-')?;
    let (clock, rest) = rest.split_once('-')?;
    // A tag follows the mode's name, and another if the file was put beside a namesake.
    let is_tag = |word: &str| word.len() == 8 && word.bytes().all(|b| b.is_ascii_hexdigit());
    let mut words: Vec<&str> = rest.split('.').next()?.split('-').collect();
    while words.len() > 1 && words.pop_if(|word| is_tag(word)).is_some() {}
    let is_number = |text: &str, length| text.len() == length && text.parse::<u32>().is_ok();
    if !is_number(day, 8) || !is_number(clock, 6) {
        return None;
    }
    let (mode, date) = (words.join(" "), format!("{}-{}-{}", &day[..4], &day[4..6], &day[6..]));
    let time = format!("{}:{}", &clock[..2], &clock[2..4]);
    match folder {
        REPLAYS => Some(msg!("store-game", mode = mode, date = date, time = time)),
        SAVES => Some(msg!("store-saved-game", mode = mode, date = date, time = time)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_game_is_known_by_its_mode_and_date() {
        let save = format!("{SAVES}/{}.ffr", game_stem("Arcade 20G", 1_798_202_939, 7));
        for name in [beside(&save, b""), Backup::Damaged.name(&save, b""), save] {
            assert_eq!(
                game_title(&name).unwrap(),
                "Your saved arcade 20g game of 2026-12-25, 12:48 UTC"
            );
        }
        assert_eq!(game_title("saves/from-a-friend.ffr"), None);
    }
}
