//! An export and an import, which the app runs a step at a time and a screen watches. Each says its
//! own outcome, so none is lost if that screen has closed.

use std::sync::Arc;

use fourfall_input::HostTime;
use fourfall_modes::error::LoadError;
use fourfall_store::export::Export;
use fourfall_store::import::{self, Imported};
use fourfall_store::names::{EXPORTS, join};
use fourfall_store::{Change, Receipt};
use fourfall_words::msg;

use crate::host::Request;
use crate::present::{Message, data};
use crate::screen::{Context, POLL};

/// Reading a larger file takes long enough that the screen should say so first.
const QUICK_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Transfers {
    pub export: Option<ExportJob>,
    pub import: Option<ImportJob>,
    /// The name of the file that was brought last.
    pub last_file: String,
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

/// Kept out of its caller, so that the page can load it late.
#[inline(never)]
pub fn advance(cx: &mut Context) {
    if let Some(job) = cx.transfers.export.take() {
        cx.transfers.export = job.advance(cx);
    }
    if let Some(job) = cx.transfers.import.take() {
        cx.transfers.import = job.advance(cx).unwrap_or_else(|error| {
            super::opening::refuse(error, cx);
            None
        });
    }
}

fn say_of_export(outcome: Message, left_out: &[LoadError], cx: &mut Context) {
    match left_out {
        [] => cx.say(outcome),
        _ => cx.say(msg!(
            "export-in-part",
            outcome = outcome.to_string(),
            lack = data::not_exported(left_out, 3)
        )),
    }
}

impl ExportJob {
    /// `None` if it has failed.
    fn advance(mut self, cx: &mut Context) -> Option<Self> {
        if let Self::Reading(export) = &mut self {
            let bytes = match export.step(&cx.store) {
                Ok(Some(bytes)) => bytes,
                Ok(None) => return Some(self),
                Err(error) => {
                    cx.say(Message::CannotExport(error.to_string()));
                    return None;
                }
            };
            let left_out = export.left_out().to_vec();
            let file =
                format!("fourfall-{}-{:08x}.json", cx.day(cx.date()), crc32fast::hash(&bytes));
            if cx.host.can.download {
                let sent = msg!("export-downloaded", file = file);
                cx.requests.push(Request::Download(file, bytes));
                say_of_export(sent.into(), &left_out, cx);
                return Some(Self::Done);
            }
            let (name, bytes) = (join(EXPORTS, &file), Arc::<[u8]>::from(bytes));
            let receipt = cx.store.commit(vec![(name.clone(), Change::write(Arc::clone(&bytes)))]);
            self = Self::Writing { name, bytes, receipt, left_out };
        }
        let Self::Writing { name, bytes, receipt, left_out } = &self else { return Some(self) };
        let (outcome, next) = match receipt.result() {
            None => return Some(self),
            Some(Ok(())) => (Message::Exported(cx.store.locate(name)), Self::Done),
            Some(Err(error)) => {
                (Message::CannotExport(error.to_string()), Self::Refused(Arc::clone(bytes)))
            }
        };
        say_of_export(outcome, left_out, cx);
        Some(next)
    }
}

impl ImportJob {
    pub fn begin(file: String, bytes: Vec<u8>, cx: &Context) -> Self {
        // A refused change that came after the import could undo a part of it.
        cx.store.retry();
        let at = if bytes.len() > QUICK_BYTES { cx.now + POLL + POLL } else { cx.now };
        Self::Unread { file, bytes, at }
    }

    /// `None` once it has ended, with no more to tell than its notice does.
    fn advance(mut self, cx: &mut Context) -> Result<Option<Self>, LoadError> {
        cx.keep();
        if let Self::Unread { file, bytes, at } = &self
            && cx.now >= *at
            && !cx.store.is_busy()
        {
            self =
                Self::Comparing { plan: import::plan(&cx.store, file, bytes)?, file: file.clone() };
        }
        if let Self::Comparing { file, plan } = &mut self
            && plan.finish(&cx.store).is_ready()
        {
            let import::Plan { batch, imported, .. } = std::mem::take(plan);
            let (file, total) = (file.clone(), batch.len());
            self = Self::Writing { file, total, receipt: cx.store.commit(batch), imported };
        }
        let Self::Writing { file, receipt, imported, .. } = &self else { return Ok(Some(self)) };
        match receipt.result() {
            None => return Ok(Some(self)),
            Some(Err(error)) => return Err(import::refusal(file, error)),
            Some(Ok(())) => cx.sync(),
        };
        super::opening::report(data::import_summary(imported), cx);
        let has_details = !data::import_details(imported).is_empty();
        Ok(has_details.then(|| Self::Done(imported.clone())))
    }
}
