//! The database: SQLite or PostgreSQL, through one set of queries. Every value is bound, never
//! written into a query.
//!
//! What a request reads or writes is found through an index, and is about the same amount however
//! much is stored. Work that cannot be, such as clearing a player's matches away, is done in batches.

pub mod address;
pub mod backup;
mod connection;
pub mod daily;
pub mod directory;
mod dodges;
mod duels;
pub mod entries;
mod format;
mod keys;
pub mod matches;
mod places;
pub mod players;
mod pruning;
pub mod queue;
pub mod results;
mod seat_results;
mod transaction;
pub mod window;

pub use connection::Store;
