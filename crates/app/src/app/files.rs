//! Opens the files that a player brings, one after another, and runs their exports and imports.

use fourfall_input::HostTime;

use super::layer::Nav;
use super::{App, THINK_GAP};
use crate::commands::{copying, opening, transfer};
use crate::screen::{POLL, Route, ScreenKind};
use crate::transfers::CopyJob;

impl App {
    /// A file waits while an earlier one is still being imported, or its screen is still loading.
    pub(super) fn open_files(&mut self) {
        while !self.services.data.transfers.is_running()
            && !self.is_waiting()
            && let Some((name, bytes)) = self.files.pop_front()
        {
            self.interrupt();
            self.sync();
            match opening::open_file(&name, bytes, &mut self.services) {
                Some(Route::Copying) if self.close_down_to_copying() => {}
                Some(route) => self.open_brought(Nav::Push(route)),
                None => {}
            }
        }
    }

    /// Returns whether the screen that watches TETR.IO's replays is open, and so is now on top.
    fn close_down_to_copying(&mut self) -> bool {
        let index =
            self.screens.iter().position(|layer| layer.screen.kind() == ScreenKind::Copying);
        index.inspect(|index| self.close_down_to(index + 1)).is_some()
    }

    pub(super) fn advance_transfers(&mut self) {
        if self.services.data.transfers.is_running() {
            transfer::advance(&mut self.services);
        }
        if self.is_copying() {
            copying::advance(&mut self.services);
        }
    }

    /// A step of that takes long enough to be felt in a game, so it waits for one to stop.
    fn is_copying(&self) -> bool {
        self.services.data.transfers.copy.as_ref().is_some_and(CopyJob::is_running)
            && !self.is_in_play()
    }

    pub(super) fn files_due(&self) -> Option<HostTime> {
        let copying = self.is_copying().then_some(THINK_GAP);
        copying
            .or(self.services.data.transfers.is_running().then_some(POLL))
            .map(|wait| self.services.data.now + wait)
    }
}
