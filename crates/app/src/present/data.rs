//! Sentences about the player's data: what an import did, and what is not kept.

use fourfall_modes::error::LoadError;

use super::format::counted;
use fourfall_store::import::Imported;
use fourfall_store::names::{MODES, REPLAYS, SAVES, split};
use fourfall_store::{Change, Fate, SafeStorage, records, settings};

/// More than this many things left out are only counted.
const MOST_NAMED: usize = 1000;

pub const MAY_BE_ERASED: &str = "This browser may erase the game's data if it runs short of room, \
    or if you stay away. Settings, Export makes a copy. For ranked play, keep your recovery code too.";

pub fn import_summary(imported: &Imported) -> String {
    let mut text = match (imported.records, imported.others) {
        (0, 0) if imported.settings => "Imported the settings.".to_owned(),
        (0, 0) if imported.players + imported.outrun_saves > 0 => {
            "Imported no new records.".to_owned()
        }
        (0, 0) if imported.left_out.is_empty() => {
            "Imported nothing: it is all here already.".to_owned()
        }
        (0, 0) => "Imported nothing: all that can be imported is here already.".to_owned(),
        (records, others) => format!(
            "Imported {} and {}.",
            counted(records, "new record"),
            counted(others, "other file")
        ),
    };
    if imported.stale_saves > 0 {
        let saves = counted(imported.stale_saves, "saved game");
        text += &format!(" Left out {saves} that you have since continued, finished or discarded.");
    }
    if imported.outrun_saves > 0 {
        let saves = counted(imported.outrun_saves, "saved game");
        text += &format!(" Brought {saves} up to date with your play elsewhere.");
    }
    if imported.players > 0 {
        let players = counted(imported.players, "ranked player");
        text += &format!(" Added {players}: you will be asked whom to play as.");
    }
    if let Some(name) = &imported.name {
        text += &format!(" Your online name is now {name}.");
    }
    if let Some(server) = &imported.server {
        text += &format!(" Your server is now {}.", server.name());
    }
    if imported.stale_settings {
        text += " Its settings were imported before, so yours are left as they are.";
    }
    if let Some(old) = &imported.old_settings {
        text += &format!(" Settings were merged; yours are kept as {old}");
    } else if imported.settings && imported.records + imported.others > 0 {
        text += " Its settings are in use.";
    }
    text
}

/// A line for each thing that was renamed or left out.
pub fn import_details(imported: &Imported) -> Vec<String> {
    let renamed = imported.renamed.iter().map(|(old, new)| {
        format!("Renamed the mode {old} to {new}, so that it and yours play as they did.")
    });
    let left_out = imported.left_out.iter().take(MOST_NAMED);
    let mut lines: Vec<String> =
        renamed.chain(left_out.map(|error| format!("Left out {error}"))).collect();
    if imported.left_out.len() > MOST_NAMED {
        lines.push(format!("Left out {} more.", imported.left_out.len() - MOST_NAMED));
    }
    lines
}

/// Names the files that an export lacks, up to `most` of them.
pub fn not_exported(left_out: &[LoadError], most: usize) -> String {
    let mut names: Vec<String> = left_out.iter().take(most).map(LoadError::to_string).collect();
    if left_out.len() > most {
        names.push(format!("and {} more", left_out.len() - most));
    }
    format!(
        "It lacks {} that could not be read: {}.",
        counted(left_out.len(), "file"),
        names.join("; ")
    )
}

/// What the storage has refused and why, or `None` if it has everything.
pub fn not_kept(store: &SafeStorage) -> Option<String> {
    let cause = store.failure()?;
    let mut failed = store.unkept();
    failed.retain(|(name, _)| store.fate(name) == Fate::Failed);
    let is_removal = |change: &Change| matches!(change, Change::Remove);
    let written_in = |folder| {
        failed
            .iter()
            .filter(|(name, change)| split(name).0 == folder && !is_removal(change))
            .count()
    };
    let games = records::refused(store).len();
    let counts = [
        (games, "game"),
        (written_in(REPLAYS).saturating_sub(games), "replay"),
        (written_in(SAVES), "unfinished game"),
        (written_in(MODES), "mode"),
    ];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    let mut things: Vec<String> = counts.map(|(count, noun)| counted(count, noun)).collect();
    if store.fate(settings::FILE) == Fate::Failed {
        things.push("your settings".into());
    }
    if things.is_empty() {
        things.push("your last change".into());
    }
    Some(format!("Cannot save: {cause}. Not kept: {}.", things.join(", ")))
}
