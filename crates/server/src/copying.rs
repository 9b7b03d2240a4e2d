//! The commands `backup` and `restore`. Each shows its progress, and leaves nothing if it is stopped.

use std::io::{IsTerminal, Write, stderr};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use tokio::time::sleep;

use crate::cli::Cli;
use crate::signals::{Signals, outlive_terminal};
use crate::store::Store;
use crate::store::backup::{self, Progress};

const BETWEEN_REPORTS: Duration = Duration::from_millis(500);

/// The file appears whole, or not at all. It has the database's own format, which is not changed.
pub async fn back_up(cli: &Cli, file: &Path) -> anyhow::Result<String> {
    check_is_path(file)?;
    let store = Store::find(&cli.address_in_use()?).await?;
    ensure!(
        file.symlink_metadata().is_err(),
        "{} is there already, and was left as it is",
        file.display()
    );
    outlive_terminal()?;
    let (signals, progress) = (Signals::new()?, Progress::default());
    let folder = std::path::absolute(file)?.with_file_name("");
    let draft = tempfile::Builder::new()
        .prefix("unfinished-backup-")
        .tempfile_in(&folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let copy = Store::draft(draft.path()).await?;
    let work = async {
        let mut copied = backup::copy(&store, &copy, &progress).await?;
        let contents = backup::contents(&mut copied).await?;
        copied.commit().await?;
        Ok(contents)
    };
    let copied = watched(work, &progress, signals).await;
    copy.close().await;
    let contents = copied.context("no backup was written")?;
    store.close().await;
    let kept = draft.as_file().sync_all().and_then(|()| Ok(draft.persist_noclobber(file)?));
    kept.with_context(|| format!("cannot write {}", file.display()))?;
    Ok(format!("Wrote {} rows to {}\n{contents}\n", progress.copied.into_inner(), file.display()))
}

/// It works on a copy of the file, as that must be brought to the present format.
pub async fn restore(cli: &Cli, file: &Path) -> anyhow::Result<String> {
    check_is_path(file)?;
    outlive_terminal()?;
    let (signals, progress) = (Signals::new()?, Progress::default());
    let draft = tempfile::Builder::new().prefix("fourfall-restore-").tempfile()?;
    let work = async {
        let source = backup::open(file, draft.path()).await?;
        let address = cli.address_to_make()?;
        let store = Store::make(&address).await?;
        let copied = backup::copy(&source, &store, &progress).await;
        source.close().await;
        let mut copied = copied?;
        Ok((backup::contents(&mut copied).await?, copied, store))
    };
    let (contents, copied, store) =
        watched(work, &progress, signals).await.context("nothing was restored")?;
    // From here on it cannot be interrupted, so that what it reports is true.
    copied.commit().await.context("cannot finish restoring")?;
    store.close().await;
    Ok(format!("Restored {} rows.\n{contents}\n", progress.copied.into_inner()))
}

/// An address must not be repeated in an error, as it may hold a password.
fn check_is_path(file: &Path) -> anyhow::Result<()> {
    let is_address = file.to_string_lossy().contains("://");
    ensure!(!is_address, "a backup is a file; give a database's address with `--database`");
    Ok(())
}

async fn watched<T>(
    work: impl Future<Output = anyhow::Result<T>>,
    progress: &Progress,
    mut signals: Signals,
) -> anyhow::Result<T> {
    let (is_terminal, mut last) = (stderr().is_terminal(), String::new());
    let reporting = async {
        loop {
            sleep(BETWEEN_REPORTS).await;
            let line = match (progress.copied.load(Relaxed), progress.total.load(Relaxed)) {
                (_, 0) => "Preparing the copy".into(),
                (copied, total) => format!("Copied {}% of {total} rows", 100 * copied / total),
            };
            if line != last {
                _ = if is_terminal {
                    write!(stderr(), "\r{line}")
                } else {
                    writeln!(stderr(), "{line}")
                };
                last = line;
            }
        }
    };
    let done = tokio::select! {
        done = work => done,
        never = reporting => never,
        () = signals.next() => Err(anyhow!("interrupted")),
    };
    if is_terminal && !last.is_empty() {
        _ = writeln!(stderr());
    }
    done
}
