//! The pages of an export and an import: where to, how far it has come, and what came of it.

use std::sync::Arc;

use fourfall_input::Listening;
use fourfall_ui::{Node, Picture, button, column, panel, picture, screen, small, strong, text};
use fourfall_view::{Intent, Tone};
use fourfall_words::msg;

use crate::host::Request;
use crate::present::data::{import_details, import_summary};
use crate::present::format::typeset;
use crate::screen::question::{Answer, question};
use crate::screen::route::Route;
use crate::screen::{Command, Data, FileCommand, Screen, ScreenEvent};
use crate::transfers::{ExportJob, ImportJob};

#[derive(Clone, Hash)]
pub struct Leave;

fn progress(words: String, done: usize, total: usize) -> Node {
    let level = (done * 1000).checked_div(total).unwrap_or(0) as u16;
    panel([strong(words), picture(Picture::Meter(level, Tone::Accent))])
}

fn report(title: String, content: Node) -> Node {
    screen(title, content)
        .footer([button(msg!("transfer-done"), Leave).primary()])
        .most_width(820.0)
}

pub struct ExportScreen;

impl Screen for ExportScreen {
    type Action = Leave;

    fn view(&self, data: &Data) -> Node {
        let (content, cancel) = match data.export() {
            Some(ExportJob::Reading(export)) => {
                let (done, total) = export.progress();
                let words = msg!("export-gathering", done = done, total = total);
                (progress(words, done, total), Some(button(msg!("keys-cancel"), Leave)))
            }
            _ => (progress(msg!("export-writing"), 1, 1), None),
        };
        screen(msg!("export-title"), column([content])).footer(cancel).most_width(620.0)
    }

    fn update(&mut self, _: Leave, _: &Data) -> Command {
        Command::Back
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match (event, data.export()) {
            (ScreenEvent::Opened, _) => Command::Files(FileCommand::Export),
            (ScreenEvent::Closed, _) => Command::Files(FileCommand::EndExport),
            // A player who thinks that all is now safe must learn that their rating is not.
            (ScreenEvent::Tick, Some(ExportJob::Done)) if data.has_ranked_player() => {
                Command::Replace(Route::RecoveryCode(None))
            }
            (ScreenEvent::Tick, Some(ExportJob::Refused(bytes))) => {
                Command::Replace(Route::ExportPath(Arc::clone(bytes)))
            }
            (ScreenEvent::Tick, None | Some(ExportJob::Done)) => Command::Back,
            _ => Command::None,
        }
    }

    /// It cannot be cancelled once the file is being written.
    fn listening(&self, data: &Data) -> Listening {
        Listening::to(
            matches!(data.export(), Some(ExportJob::Writing { .. })).then_some(Intent::Back),
        )
    }
}

/// Asks for another place for this export, which the game's own folder has refused.
pub struct ExportPath(pub Arc<[u8]>);

impl Screen for ExportPath {
    type Action = Answer;

    fn view(&self, _: &Data) -> Node {
        let about = msg!("export-path");
        question(msg!("export-title"), about, String::new())
    }

    fn update(&mut self, Answer(path): Answer, _: &Data) -> Command {
        match path.trim() {
            "" => Command::Refuse(msg!("field-empty")),
            path => Command::Host(Request::Export(path.into(), Arc::clone(&self.0)))
                .and(Command::KeepText),
        }
    }

    fn hear(&mut self, event: ScreenEvent, _: &Data) -> Command {
        if matches!(event, ScreenEvent::Exported) { Command::Back } else { Command::None }
    }
}

pub struct ImportPath;

impl Screen for ImportPath {
    type Action = Answer;

    fn view(&self, _: &Data) -> Node {
        let about = msg!("import-path");
        question(msg!("import-title"), about, String::new())
    }

    fn update(&mut self, Answer(path): Answer, _: &Data) -> Command {
        match path.trim() {
            "" => Command::Refuse(msg!("field-empty")),
            path => Command::Host(Request::Open(path.into())).and(Command::KeepText),
        }
    }

    /// Whatever the file led to has closed. If that ended in trouble, the path can be mended.
    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        let is_done = matches!(event, ScreenEvent::Returned) && !data.transfers.has_failed;
        if is_done { Command::Back } else { Command::None }
    }
}

/// Watches the import that is under way.
pub struct ImportScreen;

impl Screen for ImportScreen {
    type Action = Leave;

    fn view(&self, data: &Data) -> Node {
        let content = match data.import() {
            Some(ImportJob::Writing { receipt, total, .. }) => {
                let words = msg!("import-storing", done = receipt.count(), total = total);
                progress(words, receipt.count(), *total)
            }
            _ => progress(msg!("import-reading"), 0, 1),
        };
        screen(msg!("import-title"), column([content, small(msg!("import-promise"))]))
            .most_width(620.0)
    }

    fn update(&mut self, _: Leave, _: &Data) -> Command {
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match (event, data.import()) {
            (ScreenEvent::Tick, None) => Command::Back,
            (ScreenEvent::Tick, Some(ImportJob::Done(imported))) => {
                let report =
                    Route::ImportReport(import_summary(imported), import_details(imported));
                Command::Unsay.and(Command::Replace(report))
            }
            _ => Command::None,
        }
    }

    /// It cannot be left until the import has ended.
    fn listening(&self, _: &Data) -> Listening {
        Listening::to([Intent::Back])
    }
}

/// What an import did, and a line for each thing that it renamed or left out.
pub struct ImportReport(pub String, pub Vec<String>);

impl Screen for ImportReport {
    type Action = Leave;

    fn view(&self, _: &Data) -> Node {
        let details = self.1.iter().map(|line| small(typeset(line)).tone(Tone::Warning));
        report(msg!("import-title"), column([text(typeset(&self.0)), panel(details)]))
    }

    fn update(&mut self, _: Leave, _: &Data) -> Command {
        Command::Back
    }
}

/// What an import of TETR.IO's settings did, in paragraphs.
pub struct TetrioReport(pub Vec<String>);

impl Screen for TetrioReport {
    type Action = Leave;

    fn view(&self, _: &Data) -> Node {
        report(msg!("tetrio-title"), column(self.0.iter().map(|line| panel([text(typeset(line))]))))
    }

    fn update(&mut self, _: Leave, _: &Data) -> Command {
        Command::Back
    }
}
