//! An export and an import, which the app runs a step at a time and a screen watches. Each says its
//! own outcome, so none is lost if that screen has closed.

use std::sync::Arc;

use fourfall_modes::error::LoadError;
use fourfall_store::names::{EXPORTS, join};
use fourfall_store::{Change, import};
use fourfall_words::msg;

use super::Services;
use crate::host::Request;
use crate::present::{Message, data};
use crate::screen::POLL;
use crate::transfers::{ExportJob, ImportJob};

/// Reading a larger file takes long enough that the screen should say so first.
const QUICK_BYTES: usize = 1 << 20;

/// Kept out of its caller, so that the page can load it late.
#[inline(never)]
pub fn advance(cx: &mut Services) {
    if let Some(job) = cx.data.transfers.export.take() {
        cx.data.transfers.export = job.advance(cx);
    }
    if let Some(job) = cx.data.transfers.import.take() {
        cx.data.transfers.import = job.advance(cx).unwrap_or_else(|error| {
            super::opening::refuse(error, cx);
            None
        });
    }
}

fn say_of_export(outcome: Message, left_out: &[LoadError], cx: &mut Services) {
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
    fn advance(mut self, cx: &mut Services) -> Option<Self> {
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
            let file = format!(
                "fourfall-{}-{:08x}.json",
                cx.data.day(cx.data.date()),
                crc32fast::hash(&bytes)
            );
            if cx.data.host.can.download {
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
    pub fn begin(file: String, bytes: Vec<u8>, cx: &Services) -> Self {
        // A refused change that came after the import could undo a part of it.
        cx.store.retry();
        let at = if bytes.len() > QUICK_BYTES { cx.data.now + POLL + POLL } else { cx.data.now };
        Self::Unread { file, bytes, at }
    }

    /// `None` once it has ended, with no more to tell than its notice does.
    fn advance(mut self, cx: &mut Services) -> Result<Option<Self>, LoadError> {
        cx.keep();
        if let Self::Unread { file, bytes, at } = &self
            && cx.data.now >= *at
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
            Some(Ok(())) => cx.data.sync(),
        };
        super::opening::report(data::import_summary(imported), cx);
        let has_details = !data::import_details(imported).is_empty();
        Ok(has_details.then(|| Self::Done(imported.clone())))
    }
}
