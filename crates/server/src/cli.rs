//! The command line. Its names are a promise to scripts: add to them, and never rename one.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Parser, Subcommand};
use etcetera::BaseStrategy;
use fourfall_net::message::MatchId;
use fourfall_net::{Server, text};
use fourfall_rooms::listening_address;

use crate::private;
use crate::store::address::Address;

const DATABASE_FILE: &str = "fourfall.sqlite";
/// It is in the data folder of a server that was given another database.
const ELSEWHERE_FILE: &str = "database-is-elsewhere";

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
    /// Store the results that a server could not save, and wrote to its log instead
    RestoreResults {
        /// The log. The default is standard input
        log: Option<PathBuf>,
    },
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
    fn data_folder(&self) -> anyhow::Result<PathBuf> {
        let home =
            std::env::var_os("FOURFALL_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || {
            Some(
                etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("fourfall"),
            )
        };
        let folder = self.data.clone().or_else(|| Some(home.or_else(usual)?.join("server")));
        folder.context("there is no home folder; name a data folder with `--data`")
    }

    /// It is made if it is not there, and only its owner can enter it.
    pub fn make_data_folder(&self) -> anyhow::Result<PathBuf> {
        let folder = self.data_folder()?;
        let is_own = |name: &str| {
            name.starts_with(DATABASE_FILE) || ["outbox", ELSEWHERE_FILE].contains(&name)
        };
        private::folder(&folder, is_own)
            .and_then(|()| private::folder(&folder.join("outbox"), |_| true))
            .with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(folder)
    }

    fn address(&self) -> anyhow::Result<Address> {
        match &self.database {
            Some(url) => Address::read(url),
            None => Ok(Address::Sqlite(self.data_folder()?.join(DATABASE_FILE))),
        }
    }

    /// The data folder's SQLite file is never taken for granted once the server has used another database.
    pub fn address_in_use(&self) -> anyhow::Result<Address> {
        if self.database.is_none() {
            let folder = self.data_folder()?;
            ensure!(
                !folder.join(ELSEWHERE_FILE).exists(),
                "the server of {} was last started on another database; name it with `--database` or \
                 FOURFALL_DATABASE. To go back to SQLite, give `--database sqlite:{}`",
                folder.display(),
                folder.join(DATABASE_FILE).display()
            );
        }
        self.address()
    }

    /// As [`Cli::address_in_use`], with a folder for the database if it needs one.
    pub fn address_to_make(&self) -> anyhow::Result<Address> {
        let address = self.address_in_use()?;
        if self.database.is_none() {
            self.make_data_folder()?;
        }
        Ok(address)
    }

    /// Notes in the data folder whether the server uses the SQLite file there.
    pub fn record_database(&self) -> anyhow::Result<()> {
        let folder = self.data_folder()?;
        let (note, own) = (folder.join(ELSEWHERE_FILE), folder.join(DATABASE_FILE));
        let is_here = matches!(self.address()?, Address::Sqlite(file)
            if file.canonicalize().ok() == own.canonicalize().ok());
        let noted = match (is_here, note.exists()) {
            (true, true) => std::fs::remove_file(&note),
            (false, false) => private::file(&note),
            _ => Ok(()),
        };
        noted.with_context(|| format!("cannot write in {}", folder.display()))
    }
}
