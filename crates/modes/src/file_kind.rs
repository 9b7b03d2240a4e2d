//! Tells what a file seems to be, so that it can be opened, or named in a player's words.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::error::LoadError;
use crate::toml_tree::{Node, Source, Val};
use crate::{fumen, keys};
use fourfall_words::msg;

/// Notepad and TextEdit add `.txt` to a name, and then hide it.
const MODE_ENDINGS: [&str; 2] = [".toml", ".toml.txt"];
/// How much of a file's start is looked at, unless it may be TOML.
const HEAD: usize = 16 << 10;

/// The sections of `settings.toml`, and its one key outside them.
const SETTINGS: [&str; 13] = [
    "format", "look", "figures", "sound", "game", "online", "touch", "colours", "handling", "keys",
    "own_keys", "pads", "options",
];

/// What a mode file has besides [`keys::KEYS`].
const OTHER_SECTIONS: [&str; 5] = ["extends", "pieces", "piece", "kicks", "option"];
/// Comparing a key with every known one is slow, and so many tell whose file it is.
const KEYS_JUDGED: usize = 100;

/// Bytes that a kind of file has at an offset.
const SIGNATURES: &[(usize, &[u8], FileKind)] = &[
    (0, b"FFRP", FileKind::Replay),
    (0, b"\x89PNG", FileKind::Picture),
    (0, b"\xff\xd8\xff", FileKind::Picture),
    (0, b"GIF8", FileKind::Picture),
    (8, b"WEBPVP8", FileKind::Picture),
    (4, b"ftypheic", FileKind::Picture),
    (4, b"ftypavif", FileKind::Picture),
    (0, b"PK\x03\x04", FileKind::Zip),
    (0, b"PK\x05\x06", FileKind::Zip),
    (0, b"\x1f\x8b", FileKind::Archive),
    (0, b"7z\xbc\xaf", FileKind::Archive),
    (0, b"Rar!\x1a", FileKind::Archive),
    (0, b"\xfd7zXZ", FileKind::Archive),
    (0, b"\x28\xb5\x2f\xfd", FileKind::Archive),
    (257, b"ustar\0", FileKind::Archive),
    (257, b"ustar  \0", FileKind::Archive),
    (0, b"SQLite format 3\0", FileKind::Database),
    (0, b"%PDF-", FileKind::Pdf),
    (0, b"{\\rtf", FileKind::Document),
    (0, b"\xd0\xcf\x11\xe0", FileKind::Document),
    (0, b"\0\0\0\x18ftyp", FileKind::Recording),
    (0, b"\0\0\0\x20ftyp", FileKind::Recording),
    (0, b"\x1a\x45\xdf\xa3", FileKind::Recording),
    (0, b"RIFF", FileKind::Recording),
    (0, b"OggS", FileKind::Recording),
    (0, b"ID3", FileKind::Recording),
    (0, b"\x7fELF", FileKind::Program),
    (0, b"MZ\x90\0", FileKind::Program),
    (0, b"\xcf\xfa\xed\xfe", FileKind::Program),
];

/// For files whose contents have said nothing, or only that they are a zip archive or JSON.
const ENDINGS: &[(&[&str], FileKind)] = &[
    (&["png", "jpg", "jpeg", "gif", "webp", "bmp", "heic", "avif", "svg"], FileKind::Picture),
    (&["mp3", "mp4", "m4a", "mov", "flac"], FileKind::Recording),
    (&["docx", "odt", "pages"], FileKind::Document),
    (&["csv", "tsv", "xlsx", "ods"], FileKind::Spreadsheet),
    (&["ttr", "ttrm"], FileKind::TetrioReplay),
    (&["ttc"], FileKind::TetrioSettings),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Mode,
    Pack,
    Settings,
    Replay,
    Export,
    Records,
    Progress,
    /// Text with a fumen in it.
    Fumen,
    TetrioSettings,
    TetrioReplay,
    Picture,
    Zip,
    Archive,
    Database,
    WebPage,
    Pdf,
    Document,
    Spreadsheet,
    /// Sound or video.
    Recording,
    Program,
    /// Of no kind that is known.
    Json,
    /// With nothing of the game's in it.
    Toml,
}

impl FileKind {
    /// Goes by the contents first, as a download or an editor may have changed the name.
    pub fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        if is_blank(bytes) {
            return None;
        }
        match Self::of_start(bytes) {
            Some(Self::WebPage | Self::Json) if !is_mode_file(name) && has_fumen(name, bytes) => {
                Some(Self::Fumen)
            }
            Some(Self::Zip) => Self::of_ending(name)
                .filter(|kind| matches!(kind, Self::Document | Self::Spreadsheet))
                .or(Some(Self::Zip)),
            Some(Self::Json) => Self::of_ending(name).or(Some(Self::Json)),
            Some(kind) => Some(kind),
            None => Self::of_toml(name, bytes)
                .or_else(|| has_fumen(name, bytes).then_some(Self::Fumen))
                .or_else(|| Self::of_ending(name)),
        }
    }

    /// The kind of a file that starts as no TOML file can.
    pub(crate) fn of_start(bytes: &[u8]) -> Option<Self> {
        for &(offset, signature, kind) in SIGNATURES {
            if bytes.get(offset..).is_some_and(|rest| rest.starts_with(signature)) {
                return Some(kind);
            }
        }
        let head = head_of(bytes);
        // JSON that was copied from a chat has backticks around it.
        let head = head.trim_start();
        let head =
            head.strip_prefix("```json").unwrap_or(head).trim_start_matches('`').trim_start();
        if head.starts_with('<') {
            let head = head.to_ascii_lowercase();
            let is_page = ["<!doctype html", "<html", "<body"].iter().any(|tag| head.contains(tag));
            return if is_page {
                Some(Self::WebPage)
            } else {
                head.contains("<svg").then_some(Self::Picture)
            };
        }
        let object = head.strip_prefix('[').unwrap_or(head).trim_start().strip_prefix('{')?;
        let has = |field: &str| object.contains(&format!("\"{field}\""));
        let is_list = head.starts_with('[');
        // A program that sorts JSON's keys puts an export's mark last.
        let tail = &bytes[bytes.len().saturating_sub(64)..];
        let ends_with_mark = String::from_utf8_lossy(tail).contains("\"fourfall_export\"");
        Some(if has("fourfall_export") || ends_with_mark {
            Self::Export
        } else if !is_list && has("format") && has("id") && has("time_ms") {
            Self::Records
        } else if !is_list && has("deed") {
            Self::Progress
        } else if ["ismulti", "endcontext", "replayid"].into_iter().any(has)
            || has("frames") && has("events")
            || has("gamemode") && has("users")
        {
            Self::TetrioReplay
        } else if has("handling") || has("controls") {
            Self::TetrioSettings
        } else {
            Self::Json
        })
    }

    fn of_toml(name: &str, bytes: &[u8]) -> Option<Self> {
        let by_name = is_mode_file(name).then_some(Self::Mode);
        let Ok(source) = Source::decode_lossy(name, bytes) else { return by_name };
        let (_, root, bad_lines) = source.parse_lenient();
        let file = name.rsplit(['/', '\\']).next().unwrap_or(name).to_lowercase();
        let is_blank_settings = file.starts_with("settings.toml") && root.leaves().is_empty();
        if is_blank_settings {
            return Some(Self::Settings);
        }
        let is_other = by_name.is_some() && bad_lines.is_empty() && is_foreign(&root);
        Self::of_tree(&root).or(if is_other { Some(Self::Toml) } else { by_name })
    }

    /// What the keys of a TOML file show it to be.
    pub(crate) fn of_tree(root: &Node) -> Option<Self> {
        let Val::Table(entries) = &root.value else { return None };
        let has = |name: &str| entries.iter().any(|(key, _)| key == name);
        let leaves = root.leaves();
        let count = |is_one: fn(&str) -> bool| leaves.iter().filter(|(key, _)| is_one(key)).count();
        let of_settings = count(|key| SETTINGS.contains(&key.split('.').next().unwrap_or(key)));
        let of_modes = count(|key| keys::find(key).is_some());
        if has("puzzle") || has("puzzles") {
            Some(Self::Pack)
        } else if has("extends") {
            Some(Self::Mode)
        } else if of_settings > of_modes || leaves.is_empty() && SETTINGS.into_iter().any(has) {
            Some(Self::Settings)
        } else {
            leaves
                .iter()
                .any(|(key, _)| key.contains('.') && keys::find(key).is_some())
                .then_some(Self::Mode)
        }
    }

    fn of_ending(name: &str) -> Option<Self> {
        let ending = name.rsplit_once('.')?.1.to_ascii_lowercase();
        ENDINGS.iter().find(|(endings, _)| endings.contains(&ending.as_str())).map(|own| own.1)
    }

    /// What a file of this kind is called, such as "a replay".
    pub fn words(self) -> String {
        match self {
            Self::Mode => msg!("file-kind-mode"),
            Self::Pack => msg!("file-kind-pack"),
            Self::Settings => msg!("file-kind-settings"),
            Self::Replay => msg!("file-kind-replay"),
            Self::Export => msg!("file-kind-export"),
            Self::Records => msg!("file-kind-records"),
            Self::Progress => msg!("file-kind-progress"),
            Self::Fumen => msg!("file-kind-fumen"),
            Self::TetrioSettings => msg!("file-kind-tetrio-settings"),
            Self::TetrioReplay => msg!("file-kind-tetrio-replay"),
            Self::Picture => msg!("file-kind-picture"),
            Self::Zip => msg!("file-kind-zip"),
            Self::Archive => msg!("file-kind-archive"),
            Self::Database => msg!("file-kind-database"),
            Self::WebPage => msg!("file-kind-web-page"),
            Self::Pdf => msg!("file-kind-pdf"),
            Self::Document => msg!("file-kind-document"),
            Self::Spreadsheet => msg!("file-kind-spreadsheet"),
            Self::Recording => msg!("file-kind-recording"),
            Self::Program => msg!("file-kind-program"),
            Self::Json => msg!("file-kind-json"),
            Self::Toml => msg!("file-kind-toml"),
        }
    }

    /// Says that the file `name` is of this kind. `wanted` names the kind that it should be.
    pub fn refusal(self, name: &str, wanted: &str) -> LoadError {
        let kind = self.words();
        let cause = match self {
            Self::Zip | Self::Archive => {
                msg!("file-wrong-kind-archive", kind = kind, wanted = wanted)
            }
            Self::WebPage => msg!("file-wrong-kind-web-page", kind = kind, wanted = wanted),
            Self::Document => msg!("file-wrong-kind-document", kind = kind, wanted = wanted),
            _ => msg!("file-wrong-kind", kind = kind, wanted = wanted),
        };
        LoadError::new(name, cause)
    }

    /// Likewise for any file at all.
    pub fn refusal_of(name: &str, bytes: &[u8], wanted: &str) -> LoadError {
        if let Some(kind) = Self::of(name, bytes) {
            return kind.refusal(name, wanted);
        }
        if is_blank(bytes) {
            return LoadError::new(name, msg!("file-empty"));
        }
        let is_text = !head_of(bytes).contains(|c: char| c.is_control() && !c.is_whitespace());
        let kind = if is_text { msg!("file-kind-text") } else { msg!("file-kind-unknown") };
        LoadError::new(name, msg!("file-wrong-kind", kind = kind, wanted = wanted))
    }
}

/// Whether it has keys, and they are not even slips for a mode's, which deserve their line.
fn is_foreign(root: &Node) -> bool {
    let leaves = root.leaves();
    let is_near = |word: &str, known: &str| strsim::osa_distance(word, known) <= 1;
    let sections = keys::KEYS.iter().filter_map(|key| key.name.split('.').next());
    let sections: BTreeSet<&str> = sections.chain(OTHER_SECTIONS).collect();
    let names = keys::KEYS.iter().filter_map(|key| Some(key.name.rsplit_once('.')?.1));
    let mut misplaced = 0;
    for (key, _) in leaves.iter().take(KEYS_JUDGED) {
        let section = key.split_once('.').map_or(&**key, |(section, _)| section);
        let name = key.rsplit_once('.').map_or(&**key, |(_, name)| name);
        if sections.iter().any(|known| is_near(section, known)) {
            return false;
        }
        misplaced += usize::from(names.clone().any(|known| is_near(name, known)));
    }
    // Any long file has a few words in common with a mode.
    misplaced * 2 < leaves.len().min(KEYS_JUDGED)
}

fn head_of(bytes: &[u8]) -> Cow<'_, str> {
    crate::text_of(&bytes[..bytes.len().min(HEAD)])
}

/// As a failed download leaves it.
fn is_blank(bytes: &[u8]) -> bool {
    bytes.len() <= HEAD && head_of(bytes).trim().is_empty()
}

fn has_fumen(name: &str, bytes: &[u8]) -> bool {
    Source::decode_lossy(name, bytes).is_ok_and(|source| fumen::is_in(&source.text))
}

/// Whether a file's name or path is that of a mode, such as `hooks.toml` or `hooks.toml.txt`.
pub fn is_mode_file(name: &str) -> bool {
    without_mode_ending(name).is_some()
}

/// `hooks` for `hooks.toml` or `hooks.toml.txt`, and `None` for a name with another ending.
pub fn without_mode_ending(name: &str) -> Option<&str> {
    let ending = MODE_ENDINGS.iter().find(|ending| name.to_ascii_lowercase().ends_with(*ending))?;
    Some(&name[..name.len() - ending.len()])
}
