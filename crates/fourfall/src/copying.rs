//! The part of `import` that takes TETR.IO's replays into the records.

use std::collections::BTreeMap;
use std::task::Poll;

use fourfall_app::present::data::copied;
use fourfall_modes::error::LoadError;
use fourfall_store::copies::Copies;
use fourfall_store::{SafeStorage, records, settings};
use fourfall_tetrio::SOURCE;

use crate::failure::{Failure, print, show_progress, warn};

pub struct Copying<'a> {
    store: &'a SafeStorage,
    own_name: String,
    /// The name has just been given, so the games that are stored already may be the player's.
    is_named_anew: bool,
    copies: Option<Copies>,
    new: usize,
    known: usize,
    /// In how many of the games each name is.
    names: BTreeMap<String, usize>,
}

impl<'a> Copying<'a> {
    pub fn begin(store: &'a SafeStorage, own_name: Option<String>) -> Self {
        let (old, is_left_alone) = settings::load(store);
        let is_named_anew = own_name.as_ref().is_some_and(|name| *name != old.tetrio_name);
        let own_name = own_name.unwrap_or_else(|| old.tetrio_name.clone());
        if is_named_anew && is_left_alone {
            warn("the settings file cannot be read, so the name is not kept for next time");
        } else if is_named_anew {
            let mut new = old.clone();
            new.tetrio_name = own_name.clone();
            settings::save(store, &old, &new);
        }
        Self {
            store,
            own_name,
            is_named_anew,
            copies: None,
            new: 0,
            known: 0,
            names: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, file: &str, bytes: &[u8]) -> Result<(), Failure> {
        let read = fourfall_tetrio::read(bytes);
        show_progress("");
        let mut game = read.map_err(|cause| LoadError::new(file, cause))?;
        for caveat in game.caveats() {
            warn(&LoadError::new(file, caveat).to_string());
        }
        for seat in &game.replay.header.mode.online {
            *self.names.entry(seat.name.clone()).or_default() += 1;
        }
        let copies = self.copies.get_or_insert_with(|| Copies::load(self.store, SOURCE));
        let (_, is_new) = copies.add(self.store, &mut game.replay, &self.own_name);
        *(if is_new { &mut self.new } else { &mut self.known }) += 1;
        Ok(())
    }

    pub fn finish(self) -> Result<(), Failure> {
        let store = self.store;
        if self.is_named_anew {
            let mut copies = self.copies.unwrap_or_else(|| Copies::load(store, SOURCE));
            for record in copies.unclaimed(&self.own_name) {
                if let Poll::Ready(Ok(mut replay)) = records::replay_of(store, &record) {
                    copies.add(store, &mut replay, &self.own_name);
                }
            }
        } else if self.copies.is_none() {
            return Ok(());
        }
        store.settle();
        if let Some(cause) = store.failure() {
            return Err(Failure::Other(format!("the games could not be stored: {cause}")));
        }
        let is_named = self.names.keys().any(|name| name.eq_ignore_ascii_case(&self.own_name));
        if let Some((name, _)) =
            self.names.iter().max_by_key(|(_, games)| **games).filter(|_| !is_named)
        {
            warn(&format!(
                "none of these games is kept as yours; if you are in them, add `--name {name}` with your name"
            ));
        }
        if self.names.is_empty() {
            Ok(())
        } else {
            print(&format!("{}\n", copied(self.new, self.known)))
        }
    }
}
