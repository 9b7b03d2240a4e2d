//! Saving a mode, deleting, and beginning an export.

use fourfall_store::export::Export;
use fourfall_store::modes;
use fourfall_words::msg;

use super::Services;
use crate::present::words;
use crate::screen::FileCommand;
use crate::transfers::ExportJob;

impl FileCommand {
    /// Kept out of its caller, so that the page can load it late.
    #[inline(never)]
    pub fn carry_out(self, cx: &mut Services) {
        match self {
            Self::Delete(deletion) => {
                let names = deletion.carry_out(&cx.store);
                cx.data.reload();
                cx.say_once_kept(names, msg!("files-deleted").into());
            }
            Self::SaveMode(mode, name) => {
                let file = modes::save(&cx.store, &mode, &name);
                cx.data.reload();
                let saved = msg!("files-mode-saved", mode = words::mode_named(&name));
                cx.say_once_kept(vec![file], saved.into());
            }
            Self::ClaimGames => super::copying::claim(cx),
            Self::LeaveGames => {
                cx.data.transfers.copy.take_if(|job| !job.is_running());
                cx.data.transfers.copy.iter_mut().for_each(|job| job.is_watched = false);
            }
            Self::Export => {
                cx.data.transfers.export = Some(ExportJob::Reading(Export::begin(&cx.store)))
            }
            Self::EndExport => {
                cx.data.transfers.export.take_if(|job| !matches!(job, ExportJob::Writing { .. }));
            }
        }
    }
}
