//! `fourfall recovery`: prints the codes of the ranked players here, or takes one from elsewhere.

use clap::Args;
use fourfall_app::present::player;
use fourfall_net::Server;
use fourfall_net::identity::Key;
use fourfall_store::{SafeStorage, WriteState, keys, settings};

use crate::failure::{Failure, print, warn};

#[derive(Args)]
pub struct Recovery {
    /// A code from another device. Without one, this device's codes are printed
    code: Vec<String>,
    /// The server of that code. The default is the one that you have chosen
    #[arg(long, value_name = "URL", value_parser = Server::read, requires = "code")]
    server: Option<Server>,
}

impl Recovery {
    pub fn run(self, store: &SafeStorage) -> Result<(), Failure> {
        if self.code.is_empty() {
            return print_codes(store);
        }
        let key = Key::from_recovery_code(&self.code.join(" "))
            .map_err(|cause| Failure::Usage(cause.to_string()))?;
        let server = self.server.or_else(|| settings::load(store).0.server);
        let server = server.ok_or(Failure::Usage("a code needs `--server URL`".into()))?;
        keys::enter(store, key, server);
        store.settle();
        if store.write_state(keys::FILE) != WriteState::Kept {
            let cause = store.failure().unwrap_or_default();
            return Err(Failure::Other(format!("the code was not stored: {cause}")));
        }
        print(
            "Stored. Choose that player under Online, Your player, or at your next ranked game.\n",
        )
    }
}

fn print_codes(store: &SafeStorage) -> Result<(), Failure> {
    let held = keys::list(store);
    if held.is_empty() {
        warn("there is no ranked player here");
    }
    let labelled = player::labels(&held).into_iter().zip(&held);
    let lines = labelled.map(|(label, own)| format!("{label}: {}\n", own.key.recovery_code()));
    print(&lines.collect::<String>())
}
