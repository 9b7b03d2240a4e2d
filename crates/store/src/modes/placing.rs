//! Finds each new mode a place in which it plays as it did, and leaves the player's own so.
//!
//! A version of a mode that is here already, under whatever name, is not added again. Any other
//! file is taken as it is where that is safe. Where its mode's name is taken, or `extends` would
//! now mean another file, it is written out in full instead.

use std::collections::{BTreeSet, HashSet};

use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::SIZE_LIMIT;
use fourfall_modes::{Catalog, Mode, is_mode_file};
use fourfall_words::msg;

use super::{catalog_of, mode_in, stem_of};
use crate::export::Files;
use crate::names::{Version, beside, original_name};

pub struct Newcomer {
    /// The storage name that it would like.
    pub name: String,
    pub bytes: Vec<u8>,
    /// How it must play; `None` if it does not load, or is no mode.
    pub mode: Option<Mode>,
}

#[derive(Default)]
pub struct Placed {
    /// The files to add.
    pub files: Files,
    /// Each old name of a mode, with its new one.
    pub renamed: Vec<(String, String)>,
    pub left_out: Vec<LoadError>,
}

/// Equal for two copies of one version of a mode.
pub fn identity(mode: &Mode) -> String {
    Mode { name: original_name(&mode.name).to_lowercase(), ..mode.clone() }.to_file()
}

/// The storage name for a mode whose own file's name is taken. It is the same for each version.
pub fn second_name(name: &str, mode: &Mode) -> String {
    beside(name, mode.name.to_lowercase().as_bytes())
}

/// For the `modes` folder of an export.
pub fn newcomers(theirs: Files) -> Vec<Newcomer> {
    let catalog = catalog_of(&theirs);
    let newcomer = |(name, bytes): (String, _)| Newcomer {
        mode: mode_in(&catalog, &name).cloned(),
        name,
        bytes,
    };
    theirs.into_iter().map(newcomer).collect()
}

/// `version` goes in the name of any mode whose own name is taken.
pub fn place(own: &Files, mut newcomers: Vec<Newcomer>, version: Version) -> Placed {
    let catalog = catalog_of(own);
    let mut known: HashSet<String> =
        own.keys().filter_map(|name| mode_in(&catalog, name)).map(identity).collect();
    let contents: HashSet<&Vec<u8>> = own.values().collect();
    newcomers.retain(|new| match &new.mode {
        Some(mode) => known.insert(identity(mode)),
        None => !contents.contains(&new.bytes),
    });

    // Some file systems take two spellings for one name.
    let mut taken: HashSet<String> = own.keys().map(|name| name.to_lowercase()).collect();
    for new in &mut newcomers {
        // The very same file may be here, and only lack the mode that it extends.
        let is_here =
            own.get(&new.name) == Some(&new.bytes) && mode_in(&catalog, &new.name).is_none();
        if !is_here {
            new.name = free_file(new, &mut taken);
        }
    }

    let (fitting, mut placed) = (fitting(own, &catalog, &newcomers), Placed::default());
    let (fit, misfits): (Vec<_>, Vec<_>) =
        newcomers.into_iter().partition(|new| fitting.contains(&new.name));
    let fit = fit.into_iter().filter(|new| !own.contains_key(&new.name));
    placed.files.extend(fit.map(|new| (new.name, new.bytes)));
    let merged = catalog_of(&own.clone().into_iter().chain(placed.files.clone()).collect());
    let mut given = HashSet::new();
    for new in misfits {
        let Some(mode) = &new.mode else {
            // Under this name it is no mode file, so it can take nothing from one.
            let name = beside(&format!("{}.broken", new.name), &new.bytes);
            placed.files.insert(name, new.bytes);
            continue;
        };
        let mut names = [mode.name.clone()].into_iter().chain(version.names(&mode.name));
        let is_free =
            |name: &String| !merged.knows(name) && given.insert(name.trim().to_lowercase());
        let name = names.find(is_free).expect("the names have no end");
        let bytes = Mode { name: name.clone(), ..mode.clone() }.to_file().into_bytes();
        if bytes.len() > SIZE_LIMIT {
            let cause = msg!("store-mode-too-large-in-full");
            placed.left_out.push(LoadError::new(&new.name, cause));
            continue;
        }
        // Its own file's name may be one that `extends` means something else by.
        let file = match merged.knows(stem_of(&new.name)) {
            true => free_file(&new, &mut taken),
            false => new.name.clone(),
        };
        placed.files.insert(file, bytes);
        if name != mode.name {
            placed.renamed.push((mode.name.clone(), name));
        }
    }
    placed
}

/// A storage name for it that is not in `taken`, and then is.
fn free_file(new: &Newcomer, taken: &mut HashSet<String>) -> String {
    let second = new.mode.iter().map(|mode| second_name(&new.name, mode));
    let others = (0u32..).map(|n| beside(&new.name, &[&new.bytes[..], &n.to_le_bytes()].concat()));
    let mut names = [new.name.clone()].into_iter().chain(second).chain(others);
    names.find(|name| taken.insert(name.to_lowercase())).expect("the names have no end")
}

/// The names of those that can stand among `own` as they are.
fn fitting(own: &Files, catalog: &Catalog, newcomers: &[Newcomer]) -> BTreeSet<String> {
    let has_own_name = |mode: &Mode| catalog.own_file(&mode.name).is_some();
    let mut fitting: Vec<&Newcomer> = newcomers.iter().collect();
    fitting
        .retain(|new| own.contains_key(&new.name) || !new.mode.as_ref().is_some_and(has_own_name));
    loop {
        let added = fitting.iter().map(|new| (new.name.clone(), new.bytes.clone()));
        let merged = catalog_of(&own.clone().into_iter().chain(added).collect());
        let is_changed = |name: &str, mode: Option<&Mode>| {
            mode.is_some_and(|mode| mode_in(&merged, name) != Some(mode))
        };
        let count = fitting.len();
        fitting.retain(|new| !is_changed(&new.name, new.mode.as_ref()));
        if fitting.len() == count && own.keys().any(|name| is_changed(name, mode_in(catalog, name)))
        {
            // Which newcomer is in the way is not worth finding, as any can be written in full.
            fitting.retain(|new| own.contains_key(&new.name) || !is_mode_file(&new.name));
        }
        if fitting.len() == count {
            return fitting.into_iter().map(|new| new.name.clone()).collect();
        }
    }
}
