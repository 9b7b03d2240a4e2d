//! `progress.jsonl`: what the player has done in lessons, puzzles and drills, one entry a line.

use std::collections::{HashMap, HashSet};

use fourfall_learn::{Progress, ProgressEntry};
use serde::Deserialize;
use serde_json::Value;

use super::lines;
use super::storage::{Change, FILE_LIMIT, SafeStorage};

pub const FILE: &str = "progress.jsonl";

pub fn read(line: &[u8]) -> Option<ProgressEntry> {
    serde_json::from_slice(line).ok()
}

/// Whether a line is an entry, or may be one of a kind that a newer release has added.
pub fn may_be_whole(line: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Outline {
        #[serde(rename = "deed")]
        activity: Value,
    }
    let is_known = |activity: &Value| {
        ["tried", "reviewed", "kept", "mistake"].iter().any(|own| activity.get(own).is_some())
    };
    read(line).is_some()
        || serde_json::from_slice(line).is_ok_and(|own: Outline| !is_known(&own.activity))
}

/// A line that cannot be read stays in the file, as a newer release may have written it.
pub fn load(store: &SafeStorage) -> Progress {
    let file = store.read(FILE, FILE_LIMIT).ok().flatten().unwrap_or_default();
    Progress::of(lines::each(&file).filter_map(read).collect())
}

pub fn add(store: &SafeStorage, entry: &ProgressEntry) {
    store.change(FILE, lines::add(write(entry)));
}

fn write(entry: &ProgressEntry) -> Vec<u8> {
    serde_json::to_vec(entry).expect("an entry is plain data")
}

/// The change that gives the player's own entries the new ids in `moved`, if any has an old one.
pub fn moving(store: &SafeStorage, moved: &HashMap<String, String>) -> Option<(String, Change)> {
    let file = store.read(FILE, FILE_LIMIT).ok()??;
    let (mut old, mut new) = (Vec::new(), Vec::new());
    for line in lines::each(&file) {
        if let Some(entry) = read(line)
            && let Some(id) = moved.get(&entry.id)
        {
            old.push(line);
            new.push(write(&ProgressEntry { id: id.clone(), ..entry }));
        }
    }
    let change = lines::remove_all(&lines::joined(old)).then(lines::add(new.join(&b'\n')));
    (!new.is_empty()).then_some((FILE.into(), change))
}

/// Another device's file, with each id in `moved` changed to the one that its puzzle has here.
/// Such an entry that is here already, under any id, becomes a blank line.
pub fn following(store: &SafeStorage, theirs: &[u8], moved: &HashMap<String, String>) -> Vec<u8> {
    if moved.is_empty() {
        return theirs.to_vec();
    }
    let without_id =
        |entry: &ProgressEntry| write(&ProgressEntry { id: String::new(), ..entry.clone() });
    let own: HashSet<Vec<u8>> = load(store).entries().iter().map(without_id).collect();
    let follow =
        |line: &[u8]| match read(line).and_then(|entry| Some((moved.get(&entry.id)?, entry))) {
            Some((_, entry)) if own.contains(&without_id(&entry)) => Vec::new(),
            Some((id, entry)) => write(&ProgressEntry { id: id.clone(), ..entry }),
            None => line.to_vec(),
        };
    theirs.split(|&byte| byte == b'\n').map(follow).collect::<Vec<_>>().join(&b'\n')
}
