//! Internal to Fourfall, with no stable API: the player's settings, modes, records, replays and saves.
//!
//! `storage` moves bytes, and knows nothing of what they mean. Each other module owns one kind of file.

mod autosave;
pub mod copies;
pub mod deletion;
pub mod drawing;
pub mod export;
pub mod import;
pub mod keys;
pub mod last_server;
pub mod ledger;
pub mod lines;
pub mod modes;
pub mod packs;
pub mod privacy;
pub mod progress;
pub mod records;
pub mod rescue;
pub mod saves;
pub mod settings;
mod storage;
pub mod tickets;
pub mod usage;
mod watch;
mod written;

pub use autosave::{Autosave, SaveChange};
pub use fourfall_records::names;
pub use settings::Settings;
pub use storage::{
    Batch, Change, FILE_LIMIT, Memory, Receipt, SafeStorage, Storage, WriteState, cause_of,
};
pub use watch::Watch;
