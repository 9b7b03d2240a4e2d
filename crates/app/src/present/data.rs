//! Sentences about the player's data: what an import did, and what is not kept.

use fourfall_modes::error::LoadError;
use fourfall_store::import::Imported;
use fourfall_store::names::{MODES, REPLAYS, SAVES, split};
use fourfall_store::{Change, SafeStorage, WriteState, records, settings};
use fourfall_words::{list, msg};

/// More than this many things left out are only counted.
const MOST_NAMED: usize = 1000;

/// `3 new records, 3 replays`. It is empty if no file was added to.
fn additions(imported: &Imported) -> String {
    let Imported { records, replays, saves, modes, packs, progress, .. } = *imported;
    let things = [
        (records > 0).then(|| msg!("import-records", count = records)),
        (replays > 0).then(|| msg!("usage-replays", count = replays)),
        (saves > 0).then(|| msg!("usage-saves", count = saves)),
        (modes > 0).then(|| msg!("play-all-count", count = modes)),
        (packs > 0).then(|| msg!("import-packs", count = packs)),
        progress.then(|| msg!("import-progress")),
    ];
    list(things.into_iter().flatten())
}

pub fn import_summary(imported: &Imported) -> String {
    let added = additions(imported);
    let mut sentences = vec![if !added.is_empty() {
        msg!("import-added", list = added)
    } else if imported.settings {
        msg!("import-settings")
    } else if imported.players + imported.outrun_saves > 0 {
        msg!("import-no-records")
    } else if imported.left_out.is_empty() {
        msg!("import-nothing")
    } else {
        msg!("import-nothing-more")
    }];
    if imported.stale_saves > 0 {
        sentences.push(msg!("import-stale-saves", count = imported.stale_saves));
    }
    if imported.outrun_saves > 0 {
        sentences.push(msg!("import-later-saves", count = imported.outrun_saves));
    }
    if imported.players > 0 {
        sentences.push(msg!("import-players", count = imported.players));
    }
    if let Some(name) = &imported.name {
        sentences.push(msg!("import-name", name = name));
    }
    if let Some(server) = &imported.server {
        sentences.push(msg!("import-server", server = server.name()));
    }
    if imported.stale_settings {
        sentences.push(msg!("import-stale-settings"));
    }
    if let Some(old) = &imported.old_settings {
        sentences.push(msg!("import-merged", file = old));
    } else if imported.settings && !added.is_empty() {
        sentences.push(msg!("import-settings-used"));
    }
    sentences.join(" ")
}

/// A line for each thing that was renamed or left out.
pub fn import_details(imported: &Imported) -> Vec<String> {
    let renamed =
        imported.renamed.iter().map(|(old, new)| msg!("import-renamed", old = old, new = new));
    let left_out = imported.left_out.iter().take(MOST_NAMED);
    let left_out = left_out.map(|error| msg!("import-left-out", what = error.to_string()));
    let more = imported.left_out.len().saturating_sub(MOST_NAMED);
    let more = (more > 0).then(|| msg!("import-left-out-more", count = more));
    renamed.chain(left_out).chain(more).collect()
}

/// Names the files that an export lacks, up to `most` of them.
pub fn not_exported(left_out: &[LoadError], most: usize) -> String {
    let mut names = list(left_out.iter().take(most).map(LoadError::to_string));
    if left_out.len() > most {
        names = msg!("data-and-more", list = names, count = left_out.len() - most);
    }
    msg!("export-lacks", count = left_out.len(), list = names)
}

/// What the storage has refused and why, or `None` if it has everything.
pub fn not_kept(store: &SafeStorage) -> Option<String> {
    let cause = store.failure()?;
    let mut failed = store.unkept();
    failed.retain(|(name, _)| store.write_state(name) == WriteState::Failed);
    let is_removal = |change: &Change| matches!(change, Change::Remove);
    let written_in = |folder| {
        failed
            .iter()
            .filter(|(name, change)| split(name).0 == folder && !is_removal(change))
            .count()
    };
    let games = records::refused(store).len();
    let replays = written_in(REPLAYS).saturating_sub(games);
    let (saves, modes) = (written_in(SAVES), written_in(MODES));
    let things = [
        (games > 0).then(|| msg!("data-games", count = games)),
        (replays > 0).then(|| msg!("usage-replays", count = replays)),
        (saves > 0).then(|| msg!("usage-saves", count = saves)),
        (modes > 0).then(|| msg!("play-all-count", count = modes)),
        (store.write_state(settings::FILE) == WriteState::Failed).then(|| msg!("data-settings")),
    ];
    Some(match list(things.into_iter().flatten()) {
        things if things.is_empty() => msg!("data-change-not-kept", cause = cause.to_string()),
        things => msg!("data-not-kept", cause = cause.to_string(), list = things),
    })
}

/// What came of taking in games from TETR.IO.
pub fn copied(new: usize, known: usize) -> String {
    match (new, known) {
        (0, 0) => msg!("copy-none"),
        (_, 0) => msg!("copy-added", count = new),
        (0, _) => msg!("copy-known", count = known),
        _ => msg!("copy-added-some", count = new, known = known),
    }
}
