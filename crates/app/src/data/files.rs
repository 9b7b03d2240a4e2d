//! The player's unfinished games, and what their data takes and where it is.

use fourfall_modes::Mode;
use fourfall_store::saves::{self, Save};
use fourfall_store::usage::Kind;
use fourfall_store::{keys, modes, records, settings};

use crate::data::Data;
use crate::transfers::{ExportJob, ImportJob};

/// How much the player has of one kind of data.
pub struct Usage {
    pub kind: Kind,
    pub count: usize,
    pub bytes: u64,
}

impl Data {
    /// The latest first.
    pub fn saves(&self) -> Vec<Save> {
        saves::list(&self.store)
    }

    /// In the order of [`Kind::ALL`].
    pub fn usage(&self) -> Vec<Usage> {
        let count = |kind: Kind| match kind {
            Kind::Records => self.records.count(),
            Kind::Saves => saves::names(&self.store).len(),
            Kind::Modes => {
                self.catalog.modes().filter(|mode| !self.catalog.is_built_in(&mode.name)).count()
            }
            Kind::Replays | Kind::Learning | Kind::Settings => kind.files(&self.store).len(),
        };
        Kind::ALL
            .map(|kind| Usage { kind, count: count(kind), bytes: kind.bytes(&self.store) })
            .into()
    }

    /// By its storage name.
    pub fn has_file(&self, name: &str) -> bool {
        self.store.size(name).is_some()
    }

    /// The player's own mode that has that storage name.
    pub fn mode_in_file(&self, name: &str) -> Option<&Mode> {
        self.catalog
            .modes()
            .find(|mode| modes::file_of(&self.catalog, mode).as_deref() == Some(name))
    }

    pub fn settings_path(&self) -> String {
        self.store.locate(settings::FILE)
    }

    pub fn records_path(&self) -> String {
        self.store.locate(records::FILE)
    }

    pub fn is_refusing_writes(&self) -> bool {
        self.store.failure().is_some()
    }

    pub fn has_ranked_player(&self) -> bool {
        !keys::active(&self.store).is_empty()
    }

    pub fn export(&self) -> Option<&ExportJob> {
        self.transfers.export.as_ref()
    }

    pub fn import(&self) -> Option<&ImportJob> {
        self.transfers.import.as_ref()
    }
}
