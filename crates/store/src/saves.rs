//! Unfinished games, for Continue. Each is a replay that has not ended, in a file of its own.

use std::cell::OnceCell;

use fourfall_engine::Micros;
use fourfall_modes::error::LoadError;
use fourfall_play::{Refusal, Replay, Series, replay};

use super::ledger::Ledger;
use super::names::{SAVES, join};
use super::storage::{Change, SafeStorage};

pub struct Save {
    pub name: String,
    pub replay: Replay,
    series: OnceCell<Series>,
}

impl Save {
    /// On the game's clock, which undo turns back.
    pub fn time(&self) -> Micros {
        if self.replay.header.mode.practice.undo {
            self.series().game.now()
        } else {
            self.replay.end
        }
    }

    /// The game as it was left.
    pub fn series(&self) -> &Series {
        self.series.get_or_init(|| self.replay.play_through())
    }
}

/// A name that no other game has.
pub fn name_for(stem: &str) -> String {
    format!("{SAVES}/{stem}.{}", replay::EXTENSION)
}

/// The games that can be continued, the latest first.
pub fn list(store: &SafeStorage) -> Vec<Save> {
    let mut saves: Vec<Save> =
        names(store).into_iter().filter_map(|name| open(store, name)).collect();
    saves.sort_by(|one, two| (two.replay.date, &two.name).cmp(&(one.replay.date, &one.name)));
    saves
}

/// The saves' names, without any whose game is over and whose removal was cut short.
pub fn names(store: &SafeStorage) -> Vec<String> {
    let files = store.list(SAVES).into_iter().filter(|file| file.ends_with(replay::EXTENSION));
    let mut names: Vec<String> = files.map(|file| join(SAVES, &file)).collect();
    if !names.is_empty() {
        let ledger = Ledger::load(store);
        let over = ledger.entries();
        names.retain(|name| !over.contains(name.as_bytes()));
    }
    names
}

/// Whether two saves or replays began as one game. Help that was taken on the way does not count.
pub fn is_same_game(one: &Replay, other: &Replay) -> bool {
    let (one, other) = (&one.header, &other.header);
    one.seed == other.seed && one.mode == other.mode && one.handling == other.handling
}

/// Whether `later` holds all of the play in `earlier`.
pub fn continues(later: &Replay, earlier: &Replay) -> bool {
    // Playing on from a replay is assisted, and is not a part of that replay's game.
    let is_branch = earlier.header.variant.assisted && !later.header.variant.assisted;
    // Two formats may spell one input differently.
    let mut inputs = later.timeline.entries();
    is_same_game(later, earlier)
        && !is_branch
        && later.end >= earlier.end
        && earlier.timeline.entries().all(|entry| inputs.next() == Some(entry))
}

/// Whether a file that is refused so may be whole, and is to be left as it is.
pub fn may_be_whole(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::Newer(_) | Refusal::Unknown(_) | Refusal::TooLarge)
}

fn open(store: &SafeStorage, name: String) -> Option<Save> {
    let read = store.read(&name, replay::SIZE_LIMIT);
    let bytes = read.map_err(|error| store.tell(store.blame(&name, &error))).ok()??;
    let blame = |refusal| LoadError::new(&store.title(&name), refusal);
    match Replay::from_bytes(&bytes) {
        Ok(replay) => return Some(Save { name, replay, series: OnceCell::new() }),
        Err(refusal) if may_be_whole(&refusal) => store.tell(blame(refusal)),
        Err(refusal) => {
            store.set_aside(&name, &bytes, blame(refusal), Change::Remove);
        }
    }
    None
}
