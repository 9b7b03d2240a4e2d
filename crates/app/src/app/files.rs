//! Opens the files that a player brings, one after another, and runs their exports and imports.

use fourfall_input::HostTime;

use super::App;
use super::layer::Nav;
use crate::commands::{opening, transfer};
use crate::screen::POLL;

impl App {
    /// A file waits while an earlier one is still being imported, or its screen is still loading.
    pub(super) fn open_files(&mut self) {
        while !self.services.data.transfers.is_running()
            && !self.is_waiting()
            && let Some((name, bytes)) = self.files.pop_front()
        {
            self.interrupt();
            self.sync();
            if let Some(route) = opening::open_file(&name, bytes, &mut self.services) {
                self.open_brought(Nav::Push(route));
            }
        }
    }

    pub(super) fn advance_transfers(&mut self) {
        if self.services.data.transfers.is_running() {
            transfer::advance(&mut self.services);
        }
    }

    pub(super) fn files_due(&self) -> Option<HostTime> {
        self.services.data.transfers.is_running().then_some(self.services.data.now + POLL)
    }
}
