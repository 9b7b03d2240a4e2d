//! What routes hold of the online screens.

use fourfall_net::Code;
use fourfall_net::lobby::{MemberId, SeatId};
use serde::{Deserialize, Serialize};

/// A place that needs a server.
#[derive(Clone, Copy, Hash, Serialize, Deserialize)]
pub enum Destination {
    NewRoom,
    Duel,
    PublicRooms,
    FeaturedBoard,
    Leaderboards,
    History,
    Player,
}

/// A room to come back to. The secret of the player's seat is in their ticket, and not here.
#[derive(Serialize, Deserialize)]
pub struct RoomPlace {
    pub server: String,
    pub code: Code,
    pub name: String,
}

/// Someone in a room.
#[derive(Clone, Copy, Hash, Serialize, Deserialize)]
pub enum Who {
    Seat(SeatId),
    Spectator(MemberId),
}
