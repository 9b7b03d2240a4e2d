//! The commands of whoever runs the server. Each works on the database, and so on every node.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use serde_json::json;

use crate::cli::{Cli, Command};
use crate::store::{Store, backup};

pub async fn carry_out(command: Command, cli: &Cli) -> anyhow::Result<()> {
    let store = cli.store().await?;
    let known = |is_known: bool, player: &str, done: &str| {
        ensure!(is_known, "no player has the id `{player}`; `fourfall-server players` lists them");
        Ok(format!("{done}\n"))
    };
    let report = match command {
        Command::Backup { file } => back_up(&store, &file).await?,
        Command::Restore { file } => restore(&store, &file).await?,
        Command::Players { text } => {
            let line = |own: crate::store::players::Player| {
                let rating = own.has_duelled.then_some(own.rating);
                format!(
                    "{}\n",
                    json!({"player": own.id, "name": own.name, "rating": rating, "banned": own.is_banned})
                )
            };
            store.players_named(&text).await?.into_iter().map(line).collect()
        }
        Command::RemoveEntry { id } => {
            ensure!(store.remove_entry(id).await?, "the match {id} is on no leaderboard");
            "Removed.\n".into()
        }
        Command::Rename { player, name } => {
            known(store.rename(&player, &name).await?, &player, "Renamed.")?
        }
        Command::Recover { player } => {
            let key = crate::identity::new_key();
            known(store.replace_key(&player, &key.hash()).await?, &player, &key.recovery_code())?
        }
        Command::Ban { player } => known(store.ban(&player, true).await?, &player, "Banned.")?,
        Command::Unban { player } => {
            known(store.ban(&player, false).await?, &player, "No longer banned.")?
        }
    };
    store.close().await;
    // Whoever is reading may have had enough, as `head` does.
    _ = std::io::stdout().write_all(report.as_bytes());
    Ok(())
}

/// The file appears whole, or not at all.
async fn back_up(store: &Store, file: &Path) -> anyhow::Result<String> {
    ensure!(
        file.symlink_metadata().is_err(),
        "{} is there already, and was left as it is",
        file.display()
    );
    let beside = std::path::absolute(file)?.with_file_name("");
    let folder = tempfile::tempdir_in(&beside)
        .with_context(|| format!("cannot write in {}", beside.display()))?;
    let draft = folder.path().join("backup");
    let copy = Store::in_file(&draft).await?;
    let rows = backup::copy(store, &copy).await?;
    copy.fold_log().await?;
    copy.close().await;
    std::fs::rename(draft, file).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(format!("Wrote {rows} rows to {}\n", file.display()))
}

/// It works on a copy, as opening a backup brings it to the present format.
async fn restore(store: &Store, file: &Path) -> anyhow::Result<String> {
    let folder = tempfile::tempdir()?;
    let draft = folder.path().join("backup");
    let length =
        std::fs::copy(file, &draft).with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(length > 0, "{} is empty", file.display());
    let source = Store::in_file(&draft)
        .await
        .map_err(|error| anyhow::anyhow!("{}: {}", file.display(), error.root_cause()))?;
    let rows = backup::copy(&source, store).await?;
    source.close().await;
    Ok(format!("Restored {rows} rows.\n"))
}
