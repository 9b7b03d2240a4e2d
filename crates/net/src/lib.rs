//! Internal to Fourfall, with no stable API: online play as state machines.
//!
//! A [`Room`] is the server's side, with a [`Connection`] for each socket, and a [`Client`] is a
//! player's. They are handed bytes and the time, and never touch a socket or a clock.
//!
//! Each seat has a log of inputs, and a time that it has *reached*, before which no more will come.
//! The server checks the logs and relays them. Every machine merges them in one order, up to the
//! least of those times, and so all reach the same result. `docs/protocol.md` has the rest.

mod address;
mod client;
mod fields;
pub mod identity;
pub mod limits;
pub mod lobby;
mod match_id;
pub mod message;
mod plain;
pub mod ranking;
mod rate_limit;
mod refusal;
mod robot;
mod room;
mod room_bots;
pub mod rules;
pub mod text;
mod timing;

pub use address::{BadAddress, Code, Invitation, Server, is_private};
pub use client::{Arena, Client, Destination, Finished, News, Order, OwnPlayer, Phase, Trouble};
pub use message::Departure;
pub use rate_limit::RateLimit;
pub use refusal::{BadRules, Refusal};
pub use robot::Robot;
pub use room::{Absence, Connection, Cost, Played, PlayedSeat, Room};
pub use room_bots::RoomBots;
