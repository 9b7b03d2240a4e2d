//! Adds or removes one of the player's mode files, and keeps every other mode playable.

use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::{SIZE_LIMIT, Source};
use fourfall_modes::toml_value::TomlValue;
use fourfall_modes::{Catalog, Mode, is_mode_file};
use fourfall_words::msg;

use super::placing::{Newcomer, Placed, identity, place, second_name};
use super::{catalog_of, files, mode_in, stem_of};
use crate::export::Files;
use crate::names::{Backup, MODES, Version, is_file_name, join, slug, split};
use crate::storage::{Batch, Change, SafeStorage};
use crate::written::is_whole;

/// What keeping a mode file takes, and what comes of it.
pub struct Adoption {
    pub batch: Batch,
    /// As it is listed here.
    pub mode: Mode,
    /// The new name of the version whose place it takes.
    pub earlier: Option<String>,
}

/// The changes that remove the file with that storage name. Modes that extend it play as before.
pub fn removal(store: &SafeStorage, name: &str) -> Batch {
    let before = files(store);
    let mut after = before.clone();
    after.remove(name);
    protect(&before, &mut after, |old, new| new != Some(old));
    changes(&before, after)
}

/// For a mode file that the player brought from `path`, which reads as `mode`.
///
/// Where one of theirs has both its file's name and its mode's, it is a new version, and takes that
/// one's place. No mode is ever lost: the earlier version stays, under another name.
pub fn adoption(
    store: &SafeStorage,
    path: &str,
    bytes: &[u8],
    mut mode: Mode,
) -> Result<Adoption, LoadError> {
    let stem = stem_of(path);
    let is_usable = is_file_name(stem) && stem.len() <= 180;
    let name = join(MODES, &format!("{}.toml", if is_usable { stem.into() } else { slug(stem) }));
    // In the folder it cannot have the name of a built-in mode, and is given another.
    if let Some(alone) = mode_in(&catalog_of(&Files::from([(name.clone(), bytes.into())])), &name) {
        mode.name.clone_from(&alone.name);
    }
    let before = files(store);
    let (catalog, mut after) = (catalog_of(&before), before.clone());
    if let Some(known) = version_in(&catalog, &mode) {
        return Ok(Adoption { batch: Batch::new(), mode: known, earlier: None });
    }

    let stems = [name.clone(), second_name(&name, &mode)].map(|own| stem_of(&own).to_lowercase());
    let is_older = |file: &&String| match mode_in(&catalog, file) {
        Some(old) => old.name.to_lowercase() == mode.name.to_lowercase(),
        None => !catalog.has(&mode.name) || catalog.own_file(&mode.name) == Some(split(file).1),
    };
    let mut namesakes = before
        .keys()
        .filter(|file| is_whole(&before[*file]))
        .filter(|file| is_mode_file(file) && stems.contains(&stem_of(file).to_lowercase()));
    let placed = match namesakes.find(is_older) {
        Some(file) => {
            let old = mode_in(&catalog, file);
            if let Some(old) = old {
                mode.name.clone_from(&old.name);
            }
            after.insert(file.clone(), bytes.into());
            if mode_in(&catalog_of(&after), file) != Some(&mode) {
                after.insert(file.clone(), in_full(&mode));
            }
            // Its heirs take on the new version, if they can.
            protect(&before, &mut after, |old, new| new.is_none_or(|new| new.name != old.name));
            let old = old.map(|old| Newcomer {
                name: file.clone(),
                bytes: before[file].clone(),
                mode: Some(old.clone()),
            });
            place(&after, Vec::from_iter(old), Version::Earlier)
        }
        None => {
            let new = Newcomer { name, bytes: bytes.into(), mode: Some(mode.clone()) };
            let placed = place(&after, vec![new], Version::Imported);
            Placed { renamed: Vec::new(), ..placed }
        }
    };
    after.extend(placed.files);
    match version_in(&catalog_of(&after), &mode).filter(|_| placed.left_out.is_empty()) {
        Some(mode) => Ok(Adoption {
            batch: changes(&before, after),
            mode,
            earlier: placed.renamed.into_iter().next().map(|(_, new)| new),
        }),
        None => Err(LoadError::new(path, msg!("store-mode-too-large"))),
    }
}

/// The player's own copy of that version of a mode.
fn version_in(catalog: &Catalog, mode: &Mode) -> Option<Mode> {
    let wanted = identity(mode);
    let mut own = catalog.modes().filter(|own| !catalog.is_built_in(&own.name));
    own.find(|own| identity(own) == wanted).cloned()
}

/// A file that needs no other. Only a description near the limit can make it too large.
fn in_full(mode: &Mode) -> Vec<u8> {
    match mode.to_file() {
        text if text.len() <= SIZE_LIMIT => text.into(),
        _ => mode.differences(&Mode::default()).into(),
    }
}

/// Writes out in full each mode that is harmed by what has changed in other files. One that is
/// harmed only through its parent goes on extending that.
fn protect(before: &Files, after: &mut Files, is_harmed: fn(&Mode, Option<&Mode>) -> bool) {
    let old = catalog_of(before);
    let untouched = before.iter().filter(|&(name, bytes)| after.get(name) == Some(bytes));
    let mut modes: Vec<(&String, &Mode)> =
        untouched.filter_map(|(name, _)| Some((name, mode_in(&old, name)?))).collect();
    loop {
        let new = catalog_of(after);
        let mut harmed = modes.clone();
        harmed.retain(|(name, mode)| is_harmed(mode, mode_in(&new, name)));
        let has_harmed_parent = |name: &str| {
            let parent = parent_name(&old, &before[name]);
            harmed.iter().any(|(other, mode)| *other != name && Some(&mode.name) == parent.as_ref())
        };
        let mut eldest = harmed.clone();
        eldest.retain(|(name, _)| !has_harmed_parent(name));
        if eldest.is_empty() {
            return;
        }
        for (name, mode) in eldest {
            after.insert(name.clone(), in_full(mode));
            modes.retain(|(other, _)| *other != name);
        }
    }
}

/// The name of the mode that a file extends.
fn parent_name(catalog: &Catalog, file: &[u8]) -> Option<String> {
    let root = Source::decode("", file).ok()?.parse().ok()?;
    let (_, extends) = root.leaves().into_iter().find(|(key, _)| key == "extends")?;
    let extends = String::read(extends).ok()?;
    Some(catalog.find(&extends).or_else(|_| catalog.find(stem_of(&extends))).ok()?.name)
}

/// What turns one folder into the other. A file that is written over is first copied, for its comments.
fn changes(before: &Files, after: Files) -> Batch {
    let gone = before.keys().filter(|name| !after.contains_key(*name));
    let mut batch: Batch = gone.map(|name| (name.clone(), Change::Remove)).collect();
    for (name, bytes) in after {
        match before.get(&name) {
            Some(old) if *old == bytes => continue,
            Some(old) => {
                batch.push((Backup::Replaced.name(&name, old), Change::write(old.clone())))
            }
            None => {}
        }
        batch.push((name, Change::write(bytes)));
    }
    batch
}
