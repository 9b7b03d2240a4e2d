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
            let was_given_up = replay.header.mode.people() == 0 && !earlier.is_of_others();
            let has_changed = is_under_other(earlier, name) || was_given_up && !name.is_empty();
            if !has_changed && store.size(&earlier.replay_name()).is_some() {
                return (earlier.clone(), false);
            }
            store.change_together(records::removal(earlier));
        }
        let (is_new, (record, bytes)) = (earlier.is_none(), Record::of_copy(replay, self.source));
        records::write(store, &record, bytes);
        self.stored.insert(record.id.to_string(), record.clone());
        (record, is_new)
    }

    /// Those that must be added again when the player takes that name: the ones that were theirs, and the
    /// ones that it is in.
    pub fn to_claim(&self, name: &str) -> Vec<Record<'static>> {
        let may_change = |own: &&Record| !own.is_of_others() || is_under_other(own, name);
        self.stored.values().filter(may_change).cloned().collect()
    }
}

fn is_under_other(record: &Record, name: &str) -> bool {
    record.opponents.iter().any(|other| other.eq_ignore_ascii_case(name))
}
