//! The saves and replays that a game or the board reads.

use std::io::ErrorKind;
use std::task::Poll;

use fourfall_play::{Replay, replay};
use fourfall_store::ledger::Ledger;
use fourfall_store::names::{REPLAYS, game_stem};
use fourfall_store::records::{Average, Record};
use fourfall_store::saves::{self, Save};
use fourfall_words::msg;

use crate::data::Data;
use crate::present::lobby;

/// A game's record, with the player's best and usual games of its kind from before it.
#[derive(Clone)]
pub struct Recorded {
    pub record: Record<'static>,
    pub best: Option<Record<'static>>,
    pub usual: Average,
}

fn replay_file(id: &str) -> String {
    format!("{REPLAYS}/{id}.{}", replay::EXTENSION)
}

impl Data {
    /// What the player's room is waiting for, while they warm up.
    #[inline(never)]
    pub fn room_status(&self) -> Option<String> {
        let room = self.online.room.as_ref()?;
        let status = room.lobby().map(|lobby| lobby::status(&room.client, lobby, self.now.0).0);
        status.or(room.client.search().map(|_| msg!("game-searching")))
    }

    pub fn has_save(&self, name: &str) -> bool {
        self.store.size(name).is_some()
    }

    /// Whether another tab or running copy has gone on with the game in that save.
    pub fn is_save_taken(&self, name: &str) -> bool {
        Ledger::load(&self.store).has(name)
    }

    pub fn save_named(&self, name: &str) -> Option<Save> {
        saves::list(&self.store).into_iter().find(|save| save.name == name)
    }

    /// That of the record with this id; `None` if it cannot be read.
    pub fn replay_with_id(&self, id: &str) -> Poll<Option<Replay>> {
        match self.store.read(&replay_file(id), replay::SIZE_LIMIT) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Poll::Pending,
            read => {
                Poll::Ready(read.ok().flatten().and_then(|bytes| Replay::from_bytes(&bytes).ok()))
            }
        }
    }

    /// The id of the record that `replay` is stored under, if it is.
    pub fn id_of_replay(&self, replay: &Replay) -> Option<String> {
        let id = match replay.header.mode.is_copied() {
            true => Record::id_of_copy(replay),
            false => {
                // A replay ends with its own checksum, which is also the end of its name.
                let checksum = u32::from_le_bytes(*replay.to_bytes().last_chunk()?);
                game_stem(&replay.header.mode.name, replay.date, checksum)
            }
        };
        self.store.size(&replay_file(&id)).map(|_| id)
    }
}
