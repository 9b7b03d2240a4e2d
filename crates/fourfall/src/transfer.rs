//! The `export` and `import` commands.

use fourfall_app::present::tetrio::report;
use fourfall_store::settings::tetrio;
use fourfall_words::msg;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use fourfall_app::present::data::{import_details, import_summary, not_exported};
use fourfall_app::present::format::progress;
use fourfall_app::present::player::not_in_export;
use fourfall_modes::FileKind;
use fourfall_modes::error::{LoadError, printable};
use fourfall_play::Link;
use fourfall_store::export::Export;
use fourfall_store::{SafeStorage, export, import, keys};

use crate::copying;
use crate::disk::{folder_of, write_whole};
use crate::failure::{Failure, print, show_progress, warn};
use crate::files;

const PROGRESS_PAUSE: Duration = Duration::from_millis(20);

pub fn export(store: &SafeStorage, file: &Path) -> Result<(), Failure> {
    let mut export = Export::begin(store);
    let bytes = export.finish(store)?;
    // An earlier export may hold what this one lacks, so this one then goes beside it.
    let is_spared = file.is_file() && !export.left_out().is_empty();
    let path = write_export(if is_spared { folder_of(file) } else { file }, &bytes)?;
    // The export itself may be going to standard output, and must not have a line after it.
    let said = format!("Exported to {}\n", printable(&path.to_string_lossy()));
    if path.is_file() { print(&said) } else { Ok(io::stderr().write_all(said.as_bytes())?) }?;
    if !keys::active(store).is_empty() {
        warn(&format!("{} `fourfall recovery` prints it.", not_in_export()));
    }
    match export.left_out() {
        [] => Ok(()),
        left_out => Err(Failure::Other(not_exported(left_out, usize::MAX))),
    }
}

/// Writes to a file, or to a new file in a folder, and returns its path. It replaces no file but an
/// earlier export.
pub fn write_export(place: &Path, bytes: &[u8]) -> Result<PathBuf, LoadError> {
    let path = match place.is_dir() {
        true => place.join(format!("fourfall-{:08x}.json", crc32fast::hash(bytes))),
        false => place.to_owned(),
    };
    let refuse = |cause: String| LoadError::new(&path.to_string_lossy(), cause);
    let head = if path.is_file() { files::read(&path, 256)? } else { Vec::new() };
    if !head.is_empty() && FileKind::of("", &head) != Some(FileKind::Export) {
        return Err(refuse(msg!("disk-not-an-export")));
    }
    write_whole(&path, bytes).map_err(|error| refuse(error.to_string()))?;
    Ok(path)
}

/// A bad file does not stop the rest. `own_name` is the player's at TETR.IO, and is kept in their settings.
pub fn import(
    store: &SafeStorage,
    files: &[PathBuf],
    own_name: Option<String>,
) -> Result<(), Failure> {
    let (mut games, mut refused) = (Vec::new(), 0);
    for (done, file) in files.iter().enumerate() {
        let name = file.to_string_lossy();
        if !file.exists() && Link::find(&name).is_some() {
            return Err(Failure::Usage(msg!("link-not-to-import")));
        }
        let imported =
            files::read(file, export::SIZE_LIMIT).map_err(Failure::from).and_then(|bytes| {
                match FileKind::of(&name, &bytes) {
                    Some(FileKind::TetrioSettings) => {
                        import_tetrio(store, &tetrio::read(&name, &bytes)?)
                    }
                    Some(FileKind::TetrioReplay) => {
                        show_progress(&format!("Reading {}", progress(done, files.len())));
                        copying::read(&name, &bytes).map(|game| games.push(game))
                    }
                    kind => import_export(store, &name, &bytes, kind),
                }
            });
        match imported {
            Err(Failure::Other(cause)) if files.len() > 1 => {
                refused += 1;
                warn(&cause);
            }
            other => other?,
        }
    }
    copying::store(store, games, own_name)?;
    match refused {
        0 => Ok(()),
        _ => {
            Err(Failure::Other(format!("{refused} of {} files could not be imported", files.len())))
        }
    }
}

fn import_export(
    store: &SafeStorage,
    name: &str,
    bytes: &[u8],
    kind: Option<FileKind>,
) -> Result<(), Failure> {
    let mut plan = import::plan(store, name, bytes).map_err(|mut error| {
        error.cause += kind.map_or("", other_use);
        error
    })?;
    if plan.finish(store).is_pending() {
        return Err(import::refusal(name, &std::io::ErrorKind::WouldBlock.into()).into());
    }
    let import::Plan { batch, imported, .. } = plan;
    let (total, receipt) = (batch.len(), store.commit(batch));
    while io::stderr().is_terminal() && receipt.result().is_none() {
        _ = write!(io::stderr(), "Storing {}", progress(receipt.count(), total));
        std::thread::sleep(PROGRESS_PAUSE);
        _ = write!(io::stderr(), "\r\x1b[K");
    }
    store.wait();
    match receipt.result() {
        Some(Ok(())) => {}
        Some(Err(error)) => return Err(import::refusal(name, error).into()),
        None => return Err(Failure::Other("the import was cut short".into())),
    }
    for line in import_details(&imported) {
        warn(&line);
    }
    print(&format!("{}\n", printable(&import_summary(&imported))))
}

/// Ends the refusal of a file that the game opens in another way.
fn other_use(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Mode | FileKind::Pack => {
            "; play it with `fourfall play`, or drop it on the game to keep it"
        }
        FileKind::Replay => "; watch it with `fourfall replay`",
        FileKind::Fumen => "; drop it on the game to practise it",
        _ => "",
    }
}

fn import_tetrio(store: &SafeStorage, config: &tetrio::Config) -> Result<(), Failure> {
    let moved = config.store(store);
    for problem in store.problems().iter() {
        warn(problem);
    }
    print(&(report(config, &moved?).join("\n") + "\n"))
}
