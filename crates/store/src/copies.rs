//! Games that were played in another program, among the player's records.

use std::collections::HashMap;

use fourfall_play::Replay;

use crate::records::{self, Record};
use crate::storage::SafeStorage;

/// Those from one program, by their ids.
pub struct Copies {
    source: &'static str,
    stored: HashMap<String, Record<'static>>,
}

impl Copies {
    pub fn load(store: &SafeStorage, source: &'static str) -> Self {
        let all = records::latest(store, usize::MAX, |own| own.source.as_deref() == Some(source));
        Self { source, stored: all.into_iter().map(|own| (own.id.to_string(), own)).collect() }
    }

    /// Keeps it as the game of the player with that name, if they are in it. Returns its record, and whether
    /// it is new. One that is stored already is replaced only if it is now known to be somebody else's.
    pub fn add(
        &mut self,
        store: &SafeStorage,
        replay: &mut Replay,
        name: &str,
    ) -> (Record<'static>, bool) {
        replay.claim(name);
        let earlier = self.stored.get(&Record::id_of_copy(replay));
        if let Some(earlier) = earlier {
            if !is_under_other(earlier, name) && store.size(&earlier.replay_name()).is_some() {
                return (earlier.clone(), false);
            }
            store.change_together(records::removal(earlier));
        }
        let (is_new, (record, bytes)) = (earlier.is_none(), Record::of_copy(replay, self.source));
        records::write(store, &record, bytes);
        self.stored.insert(record.id.to_string(), record.clone());
        (record, is_new)
    }

    /// Those that the player with that name is in, and that are not yet kept as theirs.
    pub fn unclaimed(&self, name: &str) -> Vec<Record<'static>> {
        self.stored.values().filter(|own| is_under_other(own, name)).cloned().collect()
    }
}

fn is_under_other(record: &Record, name: &str) -> bool {
    record.opponents.iter().any(|other| other.eq_ignore_ascii_case(name))
}
