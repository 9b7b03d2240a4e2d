//! Saving a mode, deleting, and beginning an export.

use fourfall_modes::Mode;
use fourfall_store::deletion::Deletion;
use fourfall_store::export::Export;
use fourfall_store::modes;
use fourfall_words::msg;

use super::transfer::ExportJob;
use crate::present::words;
use crate::screen::Context;

pub enum FileCommand {
    Delete(Deletion),
    /// Under that name.
    SaveMode(Box<Mode>, String),
    Export,
    /// Cancels an export, unless its file is being written.
    EndExport,
}

impl FileCommand {
    /// Kept out of its caller, so that the page can load it late.
    #[inline(never)]
    pub fn carry_out(self, cx: &mut Context) {
        match self {
            Self::Delete(deletion) => {
                let names = deletion.carry_out(&cx.store);
                cx.reload();
                cx.say_once_kept(names, msg!("files-deleted").into());
            }
            Self::SaveMode(mode, name) => {
                let file = modes::save(&cx.store, &mode, &name);
                cx.reload();
                let saved = msg!("files-mode-saved", mode = words::mode_named(&name));
                cx.say_once_kept(vec![file], saved.into());
            }
            Self::Export => {
                cx.transfers.export = Some(ExportJob::Reading(Export::begin(&cx.store)))
            }
            Self::EndExport => {
                cx.transfers.export.take_if(|job| !matches!(job, ExportJob::Writing { .. }));
            }
        }
    }
}
