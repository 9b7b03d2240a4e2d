//! An import under way: its progress, and then anything that it renamed or left out.

use fourfall_modes::error::{LoadError, printable};
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use super::context::{Context, POLL};
use super::cursor::Cursor;
use super::interface::{OldScreen, back_hint, choose_hint, page_view};
use super::route::Nav;
use crate::present::format::progress;
use crate::present::{Message, data};
use fourfall_input::HostTime;
use fourfall_input::{Keymap, Listening};
use fourfall_store::Receipt;
use fourfall_store::import::{self, Imported};

/// Reading a larger file takes long enough that the screen should say so first.
const QUICK_BYTES: usize = 1 << 20;

pub struct ImportScreen {
    file: String,
    stage: Stage,
}

enum Stage {
    /// It is read at that time, or once the player's own changes are stored.
    Unread(Vec<u8>, HostTime),
    /// It waits for the player's own replays, to compare them.
    Comparing(import::Plan),
    Writing {
        receipt: Receipt,
        total: usize,
        imported: Imported,
    },
    Report {
        summary: String,
        details: Vec<String>,
        cursor: Cursor,
    },
}

impl ImportScreen {
    pub fn new(file: String, bytes: Vec<u8>, cx: &Context) -> Self {
        // A refused change that came after the import could undo a part of it.
        cx.store.retry();
        let when = if bytes.len() > QUICK_BYTES { cx.now + POLL + POLL } else { cx.now };
        Self { file, stage: Stage::Unread(bytes, when) }
    }

    fn go_on(&mut self, cx: &mut Context) -> Result<Nav, LoadError> {
        cx.keep();
        if let Stage::Unread(bytes, when) = &self.stage
            && cx.now >= *when
            && !cx.store.is_busy()
        {
            self.stage = Stage::Comparing(import::plan(&cx.store, &self.file, bytes)?);
        }
        if let Stage::Comparing(plan) = &mut self.stage
            && plan.finish(&cx.store).is_ready()
        {
            let import::Plan { batch, imported, .. } = std::mem::take(plan);
            self.stage =
                Stage::Writing { total: batch.len(), receipt: cx.store.commit(batch), imported };
        }
        let Stage::Writing { receipt, imported, .. } = &self.stage else { return Ok(Nav::Stay) };
        match receipt.result() {
            None => return Ok(Nav::Stay),
            Some(Err(error)) => return Err(import::refusal(&self.file, error)),
            Some(Ok(())) => cx.sync(),
        };
        let details = data::import_details(imported);
        if details.is_empty() {
            cx.say(Message::Imported(Box::new(imported.clone())));
            return Ok(Nav::Back);
        }
        let details = details.iter().map(|line| printable(line)).collect();
        let summary = printable(&data::import_summary(imported));
        self.stage = Stage::Report { summary, details, cursor: Cursor(0) };
        Ok(Nav::Stay)
    }
}

impl OldScreen for ImportScreen {
    fn listening(&self, _: &Context) -> Listening {
        match self.stage {
            Stage::Report { .. } => Listening::menu([]),
            _ => Listening::default(),
        }
    }

    fn intent(&mut self, intent: Intent, _: &mut Context) -> Nav {
        match (&mut self.stage, intent) {
            (Stage::Report { .. }, Intent::Back | Intent::Confirm) => return Nav::Back,
            (Stage::Report { details, cursor, .. }, _) => _ = cursor.steer(intent, details.len()),
            _ => {}
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        if let Stage::Report { details, cursor, .. } = &mut self.stage {
            cursor.jump(index, details.len());
        }
        false
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        self.go_on(cx).unwrap_or_else(|error| {
            cx.say(error);
            Nav::Back
        })
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        (!matches!(self.stage, Stage::Report { .. })).then_some(cx.now + POLL)
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let mut hints = Vec::new();
        let blocks = match &self.stage {
            Stage::Unread(..) | Stage::Comparing(_) => {
                vec![Block::Text(format!("Reading {}", printable(&self.file)), Tone::Plain)]
            }
            Stage::Writing { receipt, total, .. } => vec![
                Block::Text(format!("Storing {}", progress(receipt.count(), *total)), Tone::Plain),
                Block::Text("If this is cut short, nothing is changed.".into(), Tone::Dim),
            ],
            Stage::Report { summary, details, cursor } => {
                let mut blocks = vec![
                    Block::Text(summary.clone(), Tone::Plain),
                    Block::Text(details[cursor.0].clone(), Tone::Warning),
                ];
                if details.len() > 1 {
                    let items = details.iter().map(|line| Item::new(line, "")).collect();
                    blocks.insert(1, Block::List(cursor.list(items, true)));
                    hints.push(choose_hint(keys));
                }
                hints.push(back_hint(keys));
                blocks
            }
        };
        page_view(cx, Page { title: Some("Import".into()), blocks, ..Page::default() }, hints)
    }
}
