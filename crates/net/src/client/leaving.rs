//! Leaving a room, by choice or not, and what the player keeps of a match that was under way.

use super::Client;
use super::arena::{Arena, Finished};
use super::link::Trouble;
use crate::lobby::Kind;
use crate::message::ToServer;
use crate::refusal::Refusal;

impl Client {
    /// Gives up its place in the room at once.
    pub fn leave(&mut self) {
        // So that the server's game has every key that this one's has.
        for message in self.arena.as_mut().map(Arena::flush).unwrap_or_default() {
            self.link.send(&message);
        }
        self.link.send(&ToServer::Leave);
        self.abandon(self.leaving_surely_loses());
        self.link.end(Trouble::Left);
    }

    /// False before a match starts, once it is decided, and in a rated duel whose opponent may have
    /// left first.
    pub fn leaving_forfeits(&self) -> bool {
        let is_opponent_away = self.room().is_some_and(|(lobby, _)| {
            let mut others = lobby.seats.iter().filter(|seat| seat.member() != self.member());
            lobby.kind == Kind::Rated && others.all(|seat| seat.is_away)
        });
        self.arena.as_ref().is_some_and(Arena::is_in_progress) && !is_opponent_away
    }

    /// With no link, it cannot tell whether there is still a room to lose in.
    fn leaving_surely_loses(&self) -> bool {
        self.leaving_forfeits() && self.is_connected()
    }

    /// The match under way as it would be kept if the player never came back. `None` if they have no
    /// seat in it, or no piece has been placed.
    pub fn match_so_far(&self) -> Option<Finished> {
        self.arena.as_ref()?.cut_short(self.leaving_surely_loses())
    }

    /// The same for a match that it has had to leave, once.
    pub fn take_abandoned(&mut self) -> Option<Finished> {
        self.abandoned.take()
    }

    /// Whether a stopping server has ended the match with no result, once.
    pub fn take_interruption(&mut self) -> bool {
        std::mem::take(&mut self.was_interrupted)
    }

    pub(super) fn abandon(&mut self, forfeits: bool) {
        if let Some(arena) = self.arena.take() {
            self.abandoned = arena.cut_short(forfeits);
        }
    }

    pub(super) fn abandon_after_trouble(&mut self) {
        match self.trouble() {
            None => {}
            // The match goes on wherever the seat has moved to.
            Some(Trouble::Refused(Refusal::Replaced)) => self.arena = None,
            // Nobody loses by a room's closing, and that may be why the link never came back.
            Some(Trouble::RoomClosed | Trouble::Refused(Refusal::Closing) | Trouble::Lost) => {
                self.abandon(false);
            }
            Some(_) => self.abandon(true),
        }
    }
}
