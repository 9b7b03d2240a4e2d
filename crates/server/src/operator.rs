//! The commands of whoever runs the server. Each works on the database, and so on every node.

use std::io::Write;

use anyhow::ensure;
use serde_json::json;
use tokio::sync::OnceCell;

use crate::cli::{Cli, Command};
use crate::copying;
use crate::result_log;
use crate::store::Store;
use crate::store::players::Player;

pub async fn carry_out(command: Command, cli: &Cli) -> anyhow::Result<()> {
    let opened = OnceCell::new();
    let store = || {
        opened.get_or_try_init(async || {
            let store = Store::find(&cli.address_in_use()?).await?;
            store.upgrade().await.map(|()| store)
        })
    };
    let known = |is_known: bool, player: &str, done: &str| {
        ensure!(is_known, "no player has the id `{player}`; `fourfall-server players` lists them");
        Ok(format!("{done}\n"))
    };
    let report = match command {
        Command::Backup { file } => copying::back_up(cli, &file).await?,
        Command::Restore { file } => copying::restore(cli, &file).await?,
        Command::RestoreResults { log } => {
            result_log::restore(store().await?, log.as_deref()).await?
        }
        Command::Players { text } => {
            let line = |own: Player| {
                let rating = own.has_duelled.then_some(own.rating);
                let is_provisional = own.duels_to_go > 0;
                format!(
                    "{}\n",
                    json!({"player": own.id, "name": own.name, "rating": rating, "provisional": is_provisional, "banned": own.is_banned})
                )
            };
            store().await?.players_named(&text).await?.into_iter().map(line).collect()
        }
        Command::RemoveEntry { id } => {
            ensure!(store().await?.remove_entry(id).await?, "the match {id} is on no leaderboard");
            "Removed.\n".into()
        }
        Command::Rename { player, name } => {
            known(store().await?.rename(&player, &name).await?, &player, "Renamed.")?
        }
        Command::Recover { player } => {
            let key = crate::identity::new_key();
            known(
                store().await?.replace_key(&player, &key.hash()).await?,
                &player,
                &key.recovery_code(),
            )?
        }
        Command::Ban { player } => {
            known(store().await?.ban(&player, true).await?, &player, "Banned.")?
        }
        Command::Unban { player } => {
            known(store().await?.ban(&player, false).await?, &player, "No longer banned.")?
        }
    };
    if let Some(store) = opened.get() {
        store.close().await;
    }
    // Whoever is reading may have had enough, as `head` does.
    _ = std::io::stdout().write_all(report.as_bytes());
    Ok(())
}
