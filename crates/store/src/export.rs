//! Everything that a player has, as one file: writing it, and taking it apart again.

use std::collections::BTreeMap;
use std::{fmt, io};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fourfall_modes::FileKind;
use fourfall_modes::error::{LoadError, quoted};
use fourfall_words::msg;
use serde::{Deserialize, Serialize};

use super::ledger::{self, Ledger};
use super::names::{MODES, PACKS, REPLAYS, SAVES, game_title, is_file_name, join, split};
use super::records::Line;
use super::storage::{SafeStorage, cause_of};
use super::{keys, lines, progress, records, settings};

pub const SIZE_LIMIT: usize = 1 << 30;
const FORMAT: u32 = 1;
const FOLDERS: [&str; 4] = [MODES, PACKS, REPLAYS, SAVES];
/// One step reads this many files, so that progress can be shown between steps.
const STEP: usize = 500;

/// Files by storage name.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Serialize, Deserialize)]
struct Backup {
    fourfall_export: u32,
    /// By storage name, in base64.
    #[serde(default)]
    files: BTreeMap<String, String>,
}

/// An export that is being put together.
pub struct Export {
    unread: Vec<String>,
    total: usize,
    files: BTreeMap<String, String>,
    size: usize,
    left_out: Vec<LoadError>,
}

impl Export {
    pub fn begin(store: &SafeStorage) -> Self {
        let mut unread: Vec<String> =
            [settings::FILE, records::FILE, progress::FILE].map(String::from).into();
        for folder in FOLDERS {
            unread.extend(store.list(folder).iter().map(|file| join(folder, file)));
        }
        let ledger = Ledger::load(store);
        let over = ledger.entries();
        unread.retain(|name| !over.contains(name.as_bytes()));
        // The end is read first, so the records are of the same moment as the list of replays.
        unread.reverse();
        let mut files = BTreeMap::new();
        if let saves @ [_, ..] = &ledger.saves()[..] {
            files.insert(ledger::FILE.to_owned(), STANDARD.encode(saves));
        }
        Self { total: unread.len(), unread, files, size: 0, left_out: Vec::new() }
    }

    /// The files that could not be read, so far.
    pub fn left_out(&self) -> &[LoadError] {
        &self.left_out
    }

    /// How many files have been read, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.unread.len(), self.total)
    }

    /// Reads some more. Gives the export once it holds all that can be read.
    pub fn step(&mut self, store: &SafeStorage) -> Result<Option<Vec<u8>>, LoadError> {
        for name in self.unread.split_off(self.unread.len().saturating_sub(STEP)) {
            match store.read(&name, SIZE_LIMIT) {
                Ok(Some(bytes)) => self.add(name, &bytes)?,
                Ok(None) if store.size(&name).is_none() => {}
                Ok(None) => self.left_out.push(left_out(&name, msg!("store-contents-missing"))),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => self.unread.push(name),
                Err(error) => self.left_out.push(left_out(&name, cause_of(&error))),
            }
        }
        if !self.unread.is_empty() {
            return Ok(None);
        }
        let backup = Backup { fourfall_export: FORMAT, files: std::mem::take(&mut self.files) };
        let bytes = serde_json::to_vec_pretty(&backup).expect("an export is plain data");
        if bytes.len() > SIZE_LIMIT { Err(too_large()) } else { Ok(Some(bytes)) }
    }

    /// Takes all of the steps, on a storage that can be waited for.
    pub fn finish(&mut self, store: &SafeStorage) -> Result<Vec<u8>, LoadError> {
        loop {
            store.wait();
            if let Some(bytes) = self.step(store)? {
                return Ok(bytes);
            }
        }
    }

    fn add(&mut self, name: String, bytes: &[u8]) -> Result<(), LoadError> {
        if !is_known(&name) {
            self.left_out.push(LoadError::new(&name, msg!("store-name-too-long")));
            return Ok(());
        }
        let text = STANDARD.encode(bytes);
        self.size += name.len() + text.len() + 16;
        if self.size > SIZE_LIMIT {
            return Err(too_large());
        }
        self.files.insert(name, text);
        Ok(())
    }
}

/// Why the file with that storage name is not in an export, or not taken from one.
pub(crate) fn left_out(name: &str, cause: impl fmt::Display) -> LoadError {
    LoadError::new(game_title(name).as_deref().unwrap_or(name), cause)
}

fn too_large() -> LoadError {
    LoadError::of(msg!("store-export-too-large"))
}

/// The whole export at once. Fails if any file cannot be read.
pub fn export(store: &SafeStorage) -> Result<Vec<u8>, LoadError> {
    let mut export = Export::begin(store);
    let bytes = export.finish(store)?;
    export.left_out.into_iter().next().map_or(Ok(bytes), Err)
}

fn is_known(name: &str) -> bool {
    match split(name) {
        (folder, file) if FOLDERS.contains(&folder) => is_file_name(file),
        _ => [settings::FILE, records::FILE, keys::FILE, progress::FILE, ledger::FILE]
            .contains(&name),
    }
}

enum Contents {
    Export,
    /// The one file with that storage name.
    Lone(&'static str),
}

fn contents_of(file: &str, bytes: &[u8]) -> Option<Contents> {
    let is_record = |line| matches!(records::parse(line), Line::Record(_));
    match FileKind::of(file, bytes) {
        Some(FileKind::Export) => Some(Contents::Export),
        Some(FileKind::Settings) => Some(Contents::Lone(settings::FILE)),
        Some(FileKind::Records) => Some(Contents::Lone(records::FILE)),
        Some(FileKind::Progress) => Some(Contents::Lone(progress::FILE)),
        // Its first lines may be damaged.
        _ => lines::each(bytes).take(10).any(is_record).then_some(Contents::Lone(records::FILE)),
    }
}

/// Whether it is a file for [`unpack`], even if it is damaged.
pub fn may_be_one(file: &str, bytes: &[u8]) -> bool {
    contents_of(file, bytes).is_some()
}

/// Whether it is a file of settings, records or progress by itself.
pub fn is_lone(file: &str, bytes: &[u8]) -> bool {
    matches!(contents_of(file, bytes), Some(Contents::Lone(_)))
}

/// The files of an export, or why it is not a whole one. A file of settings, records or progress
/// counts as an export of that alone. `file` is its name, for messages.
pub fn unpack(file: &str, bytes: &[u8]) -> Result<Files, LoadError> {
    #[derive(Deserialize)]
    struct Versioned {
        fourfall_export: u32,
    }
    let refuse = |cause: String| LoadError::new(file, cause);
    let Some(contents) = contents_of(file, bytes) else {
        return Err(FileKind::refusal_of(file, bytes, &msg!("store-wanted-export")));
    };
    if bytes.len() > SIZE_LIMIT {
        return Err(refuse(msg!("store-over-1-gib")));
    }
    let text = fourfall_modes::text_of(bytes);
    if let Contents::Lone(name) = contents {
        let bytes = if name == settings::FILE { bytes } else { text.as_bytes() };
        return Ok(Files::from([(name.to_owned(), bytes.to_vec())]));
    }
    let malformed = |error: serde_json::Error| {
        let cause = match error.is_eof() {
            true => msg!("store-export-cut-short"),
            false => msg!("store-export-damaged"),
        };
        LoadError::at(file, error.line().max(1), cause)
    };
    let Versioned { fourfall_export: format } = serde_json::from_str(&text).map_err(malformed)?;
    if format > FORMAT {
        return Err(refuse(msg!("store-export-newer", format = format)));
    }
    let backup: Backup = serde_json::from_str(&text).map_err(malformed)?;
    let decode = |(name, text): (String, String)| match STANDARD.decode(text) {
        _ if !is_known(&name) => Err(refuse(msg!("store-export-stray-file", name = quoted(&name)))),
        Ok(bytes) => Ok((name, bytes)),
        Err(_) => Err(refuse(msg!("store-export-file-damaged", name = quoted(&name)))),
    };
    backup.files.into_iter().map(decode).collect()
}
