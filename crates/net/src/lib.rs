//! Internal to Fourfall, with no stable API: online play as state machines.
//!
//! A [`Room`] is the server's side, with a [`Connection`] for each socket, and a [`Client`] is a
//! player's. They are handed bytes and the time, and never touch a socket or a clock.
//!
//! Each seat has a log of inputs, and a time that it has *reached*, before which no more will come.
//! The server checks the logs and relays them. Every machine merges them in one order, up to the
//! least of those times, and so all reach the same result. `docs/protocol.md` has the rest.

mod address;
mod allowance;
mod client;
mod fields;
mod house;
pub mod identity;
pub mod limits;
pub mod lobby;
mod match_id;
pub mod message;
mod plain;
pub mod ranking;
mod refusal;
mod robot;
mod room;
pub mod rules;
pub mod text;
mod timing;

pub use address::{BadAddress, Code, Invitation, Server, is_private};
pub use allowance::Allowance;
pub use client::{Arena, Client, Finished, News, Order, OwnPlayer, Phase, Trouble, Visit};
pub use house::House;
pub use message::Departure;
pub use refusal::{BadRules, Refusal};
pub use robot::Robot;
pub use room::{Absence, Connection, Cost, Played, PlayedSeat, Room};
