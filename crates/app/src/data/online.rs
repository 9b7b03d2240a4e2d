//! The player's server, and what this device holds of their places and players on it.

use fourfall_net::Server;
use fourfall_net::identity::HeldKey;
use fourfall_net::ranking::Question;
use fourfall_store::tickets::{self, Ticket};
use fourfall_store::{WriteState, keys, last_server};

use crate::data::Data;
use crate::online::Reply;

/// In seconds. By then a seat has been given up, and an empty room has closed.
const WORTH_RETURNING: u64 = 5 * 60;

impl Data {
    /// The one that the player chose, or else the one that served the page.
    pub fn server(&self) -> Option<Server> {
        self.settings.server.clone().or_else(|| self.online.home.clone())
    }

    /// Where a code with no address is looked for.
    pub fn server_for_codes(&self) -> Option<Server> {
        self.server().or_else(|| last_server::load(&self.store))
    }

    /// What the player's server last said to a question for a list.
    pub fn reply(&self, question: &Question) -> Option<&Reply> {
        self.online.requests.reply(&self.server()?, question)
    }

    /// For a room that the player was in a moment ago, and did not leave.
    pub fn recent_ticket(&self) -> Option<Ticket> {
        let date = self.date();
        tickets::list(&self.store, date).pop().filter(|ticket| date < ticket.date + WORTH_RETURNING)
    }

    /// Oldest first.
    pub fn held_keys(&self) -> Vec<HeldKey> {
        keys::list(&self.store)
    }

    /// Those that are not spares.
    pub fn active_keys(&self) -> Vec<HeldKey> {
        keys::active(&self.store)
    }

    /// Whether the storage has taken the last change to them. `None` until it has said.
    pub fn are_keys_kept(&self) -> Option<bool> {
        match self.store.write_state(keys::FILE) {
            WriteState::Kept => Some(true),
            WriteState::Failed => Some(false),
            _ => None,
        }
    }
}
