//! Internal to Fourfall, with no stable API: sockets and HTTP around `fourfall-net`.
//!
//! A [`Hub`] holds a server's rooms, and [`serve`] answers for it on one port. [`Hosted`] does both
//! inside the game's own program. A [`Dialler`] is the other end: a client's socket.

mod addresses;
mod dial;
mod dialler;
mod hosted;
mod http;
mod hub;
mod open_room;
mod page;
mod pool;
mod request;
mod resources;
mod running;
mod socket;
mod visitors;
mod workers;

pub use addresses::{Addresses, reachable_at};
pub use dialler::Dialler;
pub use futures_util::future::BoxFuture;
pub use hosted::Hosted;
pub use http::{listen, listening_address, routes, serve};
pub use hub::{Community, Config, Hub, date, random};
pub use open_room::Census;
pub use page::has_page;
pub use pool::{Pool, Share};
pub use request::ClientRequest;
pub use visitors::Use;
