//! An export or an import that is under way, for its screen to watch.

use std::sync::Arc;

use fourfall_input::HostTime;
use fourfall_modes::error::LoadError;
use fourfall_store::Receipt;
use fourfall_store::export::Export;
use fourfall_store::import::{self, Imported};

#[derive(Default)]
pub struct Transfers {
    pub export: Option<ExportJob>,
    pub import: Option<ImportJob>,
    /// The name of the file that was brought last.
    pub last_file: String,
    /// That file was refused.
    pub has_failed: bool,
}

/// It goes to the host's downloads, or to the `exports` folder.
pub enum ExportJob {
    Reading(Export),
    Writing {
        name: String,
        bytes: Arc<[u8]>,
        receipt: Receipt,
        left_out: Vec<LoadError>,
    },
    Done,
    /// The game's own folder would not take these bytes.
    Refused(Arc<[u8]>),
}

pub enum ImportJob {
    /// It is read at that time, or once the player's own changes are stored.
    Unread {
        file: String,
        bytes: Vec<u8>,
        at: HostTime,
    },
    /// It waits for the player's own replays, to compare them.
    Comparing {
        file: String,
        plan: import::Plan,
    },
    Writing {
        file: String,
        receipt: Receipt,
        total: usize,
        imported: Imported,
    },
    /// It renamed something, or left something out.
    Done(Imported),
}

impl Transfers {
    pub fn is_running(&self) -> bool {
        matches!(self.export, Some(ExportJob::Reading(_) | ExportJob::Writing { .. }))
            || self.import.as_ref().is_some_and(|job| !matches!(job, ImportJob::Done(_)))
    }
}
