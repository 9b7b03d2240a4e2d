//! The player's server, and what this device holds of their places and players on it.

use fourfall_net::Server;
use fourfall_store::last_server;

use crate::screen::Data;

impl Data {
    /// The one that the player chose, or else the one that served the page.
    pub fn server(&self) -> Option<Server> {
        self.settings.server.clone().or_else(|| self.online.home.clone())
    }

    /// Where a code with no address is looked for.
    pub fn server_for_codes(&self) -> Option<Server> {
        self.server().or_else(|| last_server::load(&self.store))
    }
}
