//! An export or an import that is under way, for its screen to watch.

use std::collections::VecDeque;
use std::sync::Arc;

use fourfall_input::HostTime;
use fourfall_modes::error::LoadError;
use fourfall_play::Replay;
use fourfall_store::Receipt;
use fourfall_store::copies::Copies;
use fourfall_store::export::Export;
use fourfall_store::import::{self, Imported};
use fourfall_store::records::Record;

#[derive(Default)]
pub struct Transfers {
    pub export: Option<ExportJob>,
    pub import: Option<ImportJob>,
    pub copy: Option<CopyJob>,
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

/// TETR.IO's replays on their way into the player's records. More files may join it.
#[derive(Default)]
pub struct CopyJob {
    pub stage: CopyStage,
    /// Those that are yet to be read, with their names; how many there have been; and when the last came.
    pub files: VecDeque<(String, Vec<u8>)>,
    pub total: usize,
    pub last_file_at: HostTime,
    pub unstored: VecDeque<Replay>,
    pub stored: Vec<CopiedGame>,
    /// The replay of the last of those.
    pub last: Option<Replay>,
    /// Why a file was refused, or what is to be known of it.
    pub remarks: Vec<String>,
    pub copies: Option<Copies>,
    /// Earlier games that have turned out to be the player's.
    pub unclaimed: Vec<Record<'static>>,
    /// Its screen is open.
    pub is_watched: bool,
}

#[derive(Clone, Copy, Default)]
pub enum CopyStage {
    #[default]
    Reading,
    /// Which name is the player's.
    Asking,
    Claiming,
    Storing,
    Done {
        is_kept: bool,
    },
}

pub struct CopiedGame {
    pub record: Record<'static>,
    pub is_new: bool,
}

impl CopyJob {
    pub fn is_running(&self) -> bool {
        !matches!(self.stage, CopyStage::Asking | CopyStage::Done { .. })
    }
}

impl Transfers {
    /// Whether an export or an import is.
    pub fn is_running(&self) -> bool {
        matches!(self.export, Some(ExportJob::Reading(_) | ExportJob::Writing { .. }))
            || self.import.as_ref().is_some_and(|job| !matches!(job, ImportJob::Done(_)))
    }
}
