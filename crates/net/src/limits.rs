//! The bounds of online play. `docs/online.md` lists them for players.

use fourfall_engine::Micros;

pub const SPECTATORS: usize = 100;
/// The bytes of a client's message, and of one that carries a room's rules.
pub const MESSAGE: usize = 4 << 10;
pub const RULES: usize = 64 << 10;
/// The bytes of what a server sends at once.
pub const PACKET: usize = 256 << 10;
/// In letters as a reader sees them, each of which may be several characters.
pub const NAME: usize = 20;
pub const CHAT: usize = 200;
/// Text may have this many bytes for each letter of its limit. A room's names and chat then still
/// fit in one packet with its rules.
pub const LETTER_BYTES: usize = fourfall_play::wire::NAME_BYTES / NAME;
/// The lines of chat that a room remembers.
pub const CHAT_LINES: usize = 50;
/// A seat's inputs in a second, and in the burst that follows a lost link.
pub const INPUT_RATE: u32 = 200;
pub const INPUT_BURST: u32 = 3000;
/// In ranked play: a seat's key presses and pieces in a second of game time, and in a burst.
pub const KEY_RATE: u32 = 35;
pub const KEY_BURST: u32 = 80;
pub const PIECE_RATE: u32 = 8;
pub const PIECE_BURST: u32 = 20;
/// A match is stopped when its inputs, or its time, come to this.
pub const MATCH_INPUTS: usize = 2_000_000;
pub const MATCH_TIME: Micros = Micros::from_secs(3 * 60 * 60);
/// The most teams that a lobby offers.
pub const TEAMS: u8 = 4;

/// A new connection must say hello within this.
pub const HELLO: Micros = Micros::from_secs(5);
/// A connection that says nothing for this long is closed. Its client may resume.
pub const SILENCE: Micros = Micros::from_secs(10);
/// How long a seat is held for a player whose link is lost.
pub const SEAT_HELD: Micros = Micros::from_secs(60);
/// How long a room stays open with nobody in it.
pub const EMPTY_ROOM: Micros = Micros::from_secs(180);
/// How long the others wait for an idle player, who then becomes a spectator.
pub const IDLE: Micros = Micros::from_secs(30);
