//! Changes in `localStorage`, on their way to the database.
//!
//! A page that is being closed cannot wait for the database, so it leaves all that is not yet kept
//! under one key, `fourfall-unsaved/TIME-TAG`. Earlier releases left whole files: each as base64
//! under `fourfall/NAME`, and lines that were added to it under `fourfall/NAME#TIME-TAG`.
//!
//! A key is removed only once its changes are in the database, and making them twice changes
//! nothing. So the move can be cut short at any moment.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fourfall_store::export::Files;
use fourfall_store::{SafeStorage, WriteState, ledger, records, rescue};
use js_sys::{Date, Math, Object};

use crate::dom::window;

const PREFIX: &str = "fourfall/";
const UNSAVED: &str = "fourfall-unsaved/";

/// A key, the value that it had when this page read or wrote it, and the files that it changes.
struct Held {
    key: String,
    value: String,
    files: Vec<String>,
}

/// The keys to remove once their files are kept.
#[derive(Default)]
pub struct Moving {
    whole_files: Vec<Held>,
    unsaved: Vec<Held>,
}

/// `None` where the browser refuses even to be asked.
fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

/// A mode's name may have a `#` in it too.
fn file_of(key: &str) -> &str {
    let is_lines = |file: &&str| [records::FILE, ledger::FILE].contains(file);
    key.split_once('#').map(|(file, _)| file).filter(is_lines).unwrap_or(key)
}

impl Held {
    /// Unless another tab has written it since.
    fn remove(self) {
        if let Some(local) = local_storage()
            && local.get_item(&self.key) == Ok(Some(self.value))
        {
            _ = local.remove_item(&self.key);
        }
    }
}

impl Moving {
    /// Hands `store` every change that is there.
    pub fn begin(store: &SafeStorage) -> Self {
        let mut moving = Self::default();
        let Some(local) = local_storage() else { return moving };
        let keys = Object::keys(&local).into_iter().filter_map(|key| key.as_string());
        let entries: BTreeMap<String, String> =
            keys.filter_map(|key| Some((key.clone(), local.get_item(&key).ok()??))).collect();
        let mut files = Files::new();
        for (key, value) in &entries {
            let Some(file) = key.strip_prefix(PREFIX).map(file_of) else { continue };
            let bytes = files.entry(file.into()).or_default();
            if bytes.last().is_some_and(|&last| last != b'\n') {
                bytes.push(b'\n');
            }
            // What is not base64 is passed on as it is, for the app to find damaged and set aside.
            bytes.extend(STANDARD.decode(value).unwrap_or_else(|_| value.clone().into()));
            let held = Held { key: key.clone(), value: value.clone(), files: vec![file.into()] };
            moving.whole_files.push(held);
        }
        rescue::adopt(store, files);
        for (key, value) in entries.into_iter().filter(|(key, _)| key.starts_with(UNSAVED)) {
            if let Some(files) = rescue::restore(store, &value) {
                moving.unsaved.push(Held { key, value, files });
            }
        }
        moving
    }

    /// Leaves there what `store` has not yet kept, in case the page ends now.
    pub fn rescue(&mut self, store: &SafeStorage) {
        let Some(local) = local_storage() else { return };
        let files: Vec<String> = store.unkept().into_iter().map(|(name, _)| name).collect();
        let (time, tag) = (Date::now() as u64, Math::random().to_bits() as u32);
        let key = format!("{UNSAVED}{time:015}-{tag:08x}");
        let mut held = None;
        if !files.is_empty() {
            let mut values = [true, false].into_iter().map(|replays| rescue::write(store, replays));
            let Some(value) = values.find(|value| local.set_item(&key, value).is_ok()) else {
                return;
            };
            held = Some(Held { key, value, files });
        }
        for earlier in std::mem::replace(&mut self.unsaved, Vec::from_iter(held)) {
            earlier.remove();
        }
    }

    /// Takes out what is kept, so that it cannot undo a later change.
    pub fn tidy(&mut self, store: &SafeStorage) {
        let has_kept = |held: &mut Held| {
            held.files.iter().any(|file| store.write_state(file) == WriteState::Kept)
        };
        for held in self.whole_files.extract_if(.., has_kept) {
            held.remove();
        }
        if self.unsaved.iter_mut().any(|held| held.files.is_empty() || has_kept(held)) {
            self.rescue(store);
        }
    }
}
