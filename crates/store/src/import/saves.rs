//! Leaves one save of each game: the one that is further on, or none once the game is finished.
//!
//! A save gets a new name whenever it is continued, so games are told by their inputs. A game that
//! was played on differently in two places has become two, and both are kept.

use fourfall_play::{Replay, replay};

use super::Plan;
use crate::export::{Files, left_out};
use crate::ledger::{self, Ledger};
use crate::lines;
use crate::names::beside;
use crate::saves::{self, continues, is_same_game};
use crate::storage::{Change, SafeStorage};

struct Held {
    name: String,
    save: Replay,
    /// Of one that this import adds.
    bytes: Option<Vec<u8>>,
}

impl Plan {
    /// `their_ledger` names saves that are over, and `replays` are their finished games.
    pub(super) fn add_saves(
        &mut self,
        store: &SafeStorage,
        ledger: &Ledger,
        theirs: Files,
        their_ledger: &[u8],
        replays: &Files,
    ) {
        let read = |name: &str| store.read(name, replay::SIZE_LIMIT).ok().flatten();
        let open = |name: String| {
            Some(Held { save: Replay::from_bytes(&read(&name)?).ok()?, name, bytes: None })
        };
        let mut held: Vec<Held> = saves::names(store).into_iter().filter_map(open).collect();
        let (over, mut outrun) = (ledger.entries(), Vec::new());
        let is_used = |name: &str| over.contains(name.as_bytes()) || store.size(name).is_some();

        // A save that is still here may have gone on since they took it, so only its inputs count.
        let their_marks = lines::each(their_ledger).filter_map(ledger::save_in);
        self.marks.extend(their_marks.filter(|name| !is_used(name)).map(String::from));

        for (name, bytes) in theirs {
            let save = match Replay::from_bytes(&bytes) {
                Ok(save) => save,
                Err(refusal) if saves::may_be_whole(&refusal) => {
                    self.add_unless_held(store, name, bytes);
                    continue;
                }
                Err(_) if read(&name).as_ref() == Some(&bytes) => continue,
                Err(refusal) => {
                    self.imported.left_out.push(left_out(&name, refusal));
                    continue;
                }
            };
            if let Some(later) = held.iter().find(|own| continues(&own.save, &save)) {
                self.imported.stale_saves += usize::from(!continues(&save, &later.save));
                continue;
            }
            let is_finished = over.contains(name.as_bytes())
                && !held.iter().any(|own| is_same_game(&own.save, &save));
            let name = if is_used(&name) { beside(&name, &bytes) } else { name };
            if is_finished || is_used(&name) {
                self.imported.stale_saves += 1;
                continue;
            }
            outrun.extend(held.extract_if(.., |own| continues(&save, &own.save)));
            held.push(Held { name, save, bytes: Some(bytes) });
        }

        for bytes in replays.values() {
            let seed = Replay::seed_of(bytes);
            if held.iter().any(|own| Some(own.save.header.seed) == seed && own.bytes.is_none())
                && let Ok(game) = Replay::from_bytes(bytes)
            {
                outrun.extend(held.extract_if(.., |own| continues(&game, &own.save)));
            }
        }
        for Held { name, bytes, .. } in held {
            if let Some(bytes) = bytes {
                self.add_file(name, bytes);
            }
        }
        for Held { name, .. } in outrun.into_iter().filter(|own| own.bytes.is_none()) {
            self.imported.outrun_saves += 1;
            self.batch.push((name.clone(), Change::Remove));
            self.marks.push(name);
        }
    }
}
