//! The command line. Its names are a promise to scripts: add to them, and never rename one.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::Context;
use clap::{Parser, Subcommand};
use etcetera::BaseStrategy;
use fourfall_net::message::MatchId;
use fourfall_net::{Server, text};
use fourfall_rooms::listening_address;

use crate::store::Store;

/// Serves Fourfall's page, its online rooms and its rankings on one port.
#[derive(Parser)]
#[command(name = "fourfall-server", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Where to listen, such as 0.0.0.0:8080 for every network. Port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = listening_address)]
    pub listen: SocketAddr,
    /// The address at which players reach this node, for links and for other nodes to send them to
    #[arg(long, value_name = "URL", value_parser = Server::read)]
    pub public_url: Option<Server>,
    /// A proxy whose X-Forwarded-For is believed; may be repeated
    #[arg(long, value_name = "IP")]
    pub proxy: Vec<IpAddr>,
    /// How long a stop waits for the matches under way
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
    pub grace: u64,
    /// postgres://USER:PASSWORD@HOST/NAME, or sqlite:PATH. The default is SQLite, in the data folder
    #[arg(
        long,
        global = true,
        value_name = "URL",
        env = "FOURFALL_DATABASE",
        hide_env_values = true
    )]
    database: Option<String>,
    /// The data folder. The default is `server` in the game's own
    #[arg(long, global = true, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

/// Each can be run while the server is.
#[derive(Subcommand)]
pub enum Command {
    /// Copy players and matches to a new SQLite file
    Backup { file: PathBuf },
    /// Copy a backup into a database that has no players or matches yet
    Restore { file: PathBuf },
    /// List players, one JSON object a line: those whose names have TEXT in them, best rated first
    Players {
        #[arg(default_value = "")]
        text: String,
    },
    /// Take a match off its leaderboard
    RemoveEntry {
        #[arg(value_name = "MATCH")]
        id: MatchId,
    },
    /// Give a player a name that they cannot change
    Rename {
        /// An id, as `players` and the leaderboards give
        player: String,
        #[arg(value_parser = text::name)]
        name: String,
    },
    /// Print a new recovery code for a player who has lost theirs. Their old one stops working
    Recover { player: String },
    /// Keep a player from ranked play, and hide their entries
    Ban { player: String },
    /// Undo a ban
    Unban { player: String },
}

impl Cli {
    /// It is made if it is not there.
    pub fn data_folder(&self) -> anyhow::Result<PathBuf> {
        let home =
            std::env::var_os("FOURFALL_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || {
            Some(
                etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("fourfall"),
            )
        };
        let folder = self.data.clone().or_else(|| Some(home.or_else(usual)?.join("server")));
        let folder = folder.context("there is no home folder; name a data folder with `--data`")?;
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(folder)
    }

    pub async fn store(&self) -> anyhow::Result<Store> {
        match &self.database {
            Some(url) => Store::open(url).await,
            None => Store::in_file(&self.data_folder()?.join("fourfall.sqlite")).await,
        }
    }
}
