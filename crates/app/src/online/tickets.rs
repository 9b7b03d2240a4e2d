//! Keeps the ticket that lets a restarted program back into its room, for as long as it is good.

use fourfall_net::{Refusal, Trouble};
use fourfall_store::tickets::{self, Ticket};
use fourfall_store::{SafeStorage, last_server};

use super::RoomSession;

/// In seconds. A ticket's date so tells when the player was last in its room.
const RENEWAL: u64 = 60;

impl RoomSession {
    /// Whether the room has closed, or will not have the player again.
    pub fn is_gone(&self) -> bool {
        use Refusal::{Closing, NoSuchRoom, Removed};
        matches!(
            self.client.trouble(),
            Some(Trouble::RoomClosed | Trouble::Refused(NoSuchRoom | Removed | Closing))
        )
    }

    /// Gives up the player's place, so that it is not held for them.
    pub fn leave(&mut self, store: &SafeStorage) {
        if let Some((_, token)) = self.client.ticket().filter(|_| self.client.is_connected()) {
            tickets::forget(store, vec![token]);
        }
        self.client.leave();
    }

    pub(super) fn keep_ticket(&mut self, store: &SafeStorage, date: u64) {
        let (client, destination) = (&self.client, self.client.destination());
        if let Some(code) = self.code().filter(|_| self.is_gone()) {
            let stored = tickets::list(store, date).into_iter();
            let spent = stored.filter(|old| old.server == destination.server && old.code == code);
            tickets::forget(store, spent.map(|old| old.token).collect());
        }
        if self.is_spent() {
            if let Some(ticket) = self.ticket.take() {
                tickets::forget(store, vec![ticket.token]);
            }
            return;
        }
        // A room in this program ends with it.
        let Some((code, token)) =
            client.ticket().filter(|_| client.is_connected() && self.served.is_none())
        else {
            return;
        };
        let name = &destination.party[0].name;
        if self.ticket.as_ref().is_some_and(|kept| {
            kept.token == token && kept.name == *name && date < kept.date + RENEWAL
        }) {
            return;
        }
        let ticket =
            Ticket { date, server: destination.server.clone(), code, token, name: name.clone() };
        ticket.keep(store);
        last_server::keep(store, &ticket.server);
        self.ticket = Some(ticket);
    }
}
