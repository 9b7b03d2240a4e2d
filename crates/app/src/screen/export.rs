//! An export under way. It goes to the host's downloads, or to the `exports` folder.

use std::sync::Arc;

use fourfall_modes::error::LoadError;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Page, Tone};

use super::context::{Context, POLL};
use super::interface::{OldScreen, page_view};
use super::route::{Nav, Question, Route};
use crate::host::Request;
use crate::present::Message;
use crate::present::format::progress;
use fourfall_input::HostTime;
use fourfall_input::{Keymap, Listening};
use fourfall_store::export::Export;
use fourfall_store::names::{EXPORTS, join};
use fourfall_store::{Change, Receipt, keys};

pub enum ExportScreen {
    Reading(Export),
    Writing { name: String, bytes: Arc<[u8]>, receipt: Receipt, left_out: Vec<LoadError> },
}

impl ExportScreen {
    pub fn new(cx: &Context) -> Self {
        Self::Reading(Export::begin(&cx.store))
    }
}

fn outcome(message: Message, left_out: &[LoadError]) -> Message {
    match left_out {
        [] => message,
        _ => Message::PartExported(Box::new(message), left_out.to_vec()),
    }
}

/// A player who thinks that all is now safe must learn that their rating is not.
fn done(cx: &Context) -> Nav {
    if keys::active(&cx.store).is_empty() {
        Nav::Back
    } else {
        Nav::Replace(Route::RecoveryCode(None))
    }
}

impl OldScreen for ExportScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::to(matches!(self, Self::Reading(_)).then_some(Intent::Back))
    }

    fn intent(&mut self, intent: Intent, _: &mut Context) -> Nav {
        match (self, intent) {
            (Self::Reading(_), Intent::Back) => Nav::Back,
            _ => Nav::Stay,
        }
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        if let Self::Reading(export) = self {
            let bytes = match export.step(&cx.store) {
                Ok(Some(bytes)) => bytes,
                Ok(None) => return Nav::Stay,
                Err(error) => {
                    cx.say(Message::CannotExport(error.to_string()));
                    return Nav::Back;
                }
            };
            let left_out = export.left_out().to_vec();
            let file =
                format!("fourfall-{}-{:08x}.json", cx.day(cx.date()), crc32fast::hash(&bytes));
            if cx.host.can.download {
                cx.requests.push(Request::Download(file.clone(), bytes));
                cx.say(outcome(Message::Downloaded(file), &left_out));
                return done(cx);
            }
            let (name, bytes) = (join(EXPORTS, &file), Arc::<[u8]>::from(bytes));
            let receipt = cx.store.commit(vec![(name.clone(), Change::write(Arc::clone(&bytes)))]);
            *self = Self::Writing { name, bytes, receipt, left_out };
        }
        let Self::Writing { name, bytes, receipt, left_out } = self else { return Nav::Stay };
        match receipt.result() {
            None => Nav::Stay,
            Some(Ok(())) => {
                cx.say(outcome(Message::Exported(cx.store.locate(name)), left_out));
                done(cx)
            }
            Some(Err(error)) => {
                cx.say(outcome(Message::CannotExport(error.to_string()), left_out));
                Nav::Replace(Route::ask(Question::ExportPath(Arc::clone(bytes))))
            }
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        Some(cx.now + POLL)
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let (text, hints) = match self {
            Self::Reading(export) => {
                let (done, total) = export.progress();
                (
                    format!("Gathering {}", progress(done, total)),
                    vec![keys.hint(Intent::Back, "cancel")],
                )
            }
            Self::Writing { .. } => ("Writing the file".into(), Vec::new()),
        };
        let blocks = vec![Block::Text(text, Tone::Plain)];
        page_view(cx, Page { title: Some("Export".into()), blocks, ..Page::default() }, hints)
    }
}
