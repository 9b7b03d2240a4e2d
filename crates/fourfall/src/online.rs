//! `fourfall host` and `fourfall join`: from their arguments to a room.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use clap::Args;
use fourfall_app::JoinRequest;
use fourfall_modes::Mode;
use fourfall_net::message::{Goal, Opening};
use fourfall_net::{Invitation, Server, rules, text};
use fourfall_rooms::{Hosted, listening_address};
use fourfall_store::{SafeStorage, last_server, modes, settings};

use crate::failure::{Failure, warn};
use crate::mode_choice::ModeChanges;
use crate::network;

#[derive(Args)]
pub struct Guest {
    /// Your name, for this once
    #[arg(long, value_parser = text::name)]
    name: Option<String>,
    /// Have no screen: the computer of `--computer` takes this seat, is always ready, and leaves
    /// after one match. Prints one JSON object a line
    #[arg(long)]
    headless: bool,
}

#[derive(Args)]
pub struct Host {
    /// A name from `fourfall modes`, or the path of a .toml file
    #[arg(default_value = "versus")]
    mode: String,
    #[command(flatten)]
    changes: ModeChanges,
    /// Decides the pieces of every match
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Open the room on that server, and not in this program
    #[arg(long, value_name = "URL", value_parser = Server::read)]
    server: Option<Server>,
    /// Where this program listens. The default is this computer alone; 0.0.0.0:4444 is every network
    #[arg(long, value_name = "ADDRESS", value_parser = listening_address, conflicts_with = "server")]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    guest: Guest,
}

#[derive(Args)]
pub struct Join {
    /// A room's link, or its code
    #[arg(value_name = "LINK", value_parser = Invitation::read)]
    invitation: Invitation,
    /// The server of a code. The default is the one that you have chosen, or else the last room's
    #[arg(long, value_name = "URL", value_parser = Server::read)]
    server: Option<Server>,
    /// Only look on
    #[arg(long)]
    watch: bool,
    /// With `--headless`, the computer's level, from 1 to 6
    #[arg(long, value_name = "LEVEL", value_parser = crate::mode_choice::computer_level(), requires = "headless")]
    computer: Option<u32>,
    #[command(flatten)]
    guest: Guest,
}

/// A room to go to.
#[derive(Clone)]
pub struct RoomLaunch {
    pub request: JoinRequest,
    /// The server, if it is in this program.
    pub hosted: Option<Arc<Hosted>>,
    /// With no screen: an index into the bot's levels.
    pub headless: Option<usize>,
}

fn level(computer: Option<u32>, guest: &Guest, watches: bool) -> Result<Option<usize>, Failure> {
    match computer {
        _ if !guest.headless => Ok(None),
        Some(level) => Ok(Some(level as usize - 1)),
        None if watches => Ok(Some(0)),
        None => {
            Err(Failure::Usage("`--headless` needs `--computer LEVEL`, to play the seat".into()))
        }
    }
}

impl Host {
    pub fn set_out(mut self, store: &SafeStorage) -> Result<RoomLaunch, Failure> {
        // The room counts its own players, and seats its own computers.
        let (players, computer) = (self.changes.players.take(), self.changes.computer.take());
        let headless = level(computer, &self.guest, false)?;
        let mode: Mode = self.changes.open(&self.mode, &modes::catalog(store))?;
        let most = rules::most_seats(&mode) as u32;
        if players.is_some_and(|players| !(2..=most).contains(&players)) {
            return Err(Failure::Usage(format!(
                "online, `--players` must be from 2 to {most} for this mode"
            )));
        }
        let computers = computer
            .filter(|_| headless.is_none())
            .map(|level| vec![level as u8 - 1; players.unwrap_or(2) as usize - 1]);
        let rules = rules::write(&mode);
        rules::read(&rules).map_err(|refusal| Failure::Other(refusal.to_string()))?;
        let opening = Opening {
            rules,
            players: players.unwrap_or(0) as u8,
            seed: self.seed,
            computers: computers.unwrap_or_default(),
        };

        let (server, hosted) = match self.server {
            Some(server) => (server, None),
            None => {
                start(self.listen).map(|hosted| (hosted.local.clone(), Some(Arc::new(hosted))))?
            }
        };
        let served = hosted.as_deref().map(network::served);
        let request = JoinRequest {
            name: self.guest.name,
            served,
            ..JoinRequest::new(server, Goal::Open(opening))
        };
        Ok(RoomLaunch { request, hosted, headless })
    }
}

fn start(address: Option<SocketAddr>) -> Result<Hosted, Failure> {
    let hosted =
        address.map_or_else(|| Hosted::on_any_port(Ipv4Addr::LOCALHOST.into()), Hosted::start);
    let place = address.map_or("loopback".into(), |address| address.to_string());
    let hosted =
        hosted.map_err(|error| Failure::Other(format!("cannot listen on {place}: {error}")))?;
    warn(&match hosted.address.ip().is_loopback() {
        true => format!(
            "listening on {}, for this computer alone; `--listen 0.0.0.0` opens it to your network",
            hosted.address
        ),
        false => format!("listening on {}, where other devices can reach it", hosted.address),
    });
    if let [first, others @ ..] = &hosted.on_network[..]
        && !others.is_empty()
    {
        let others: Vec<&str> = others.iter().map(Server::name).collect();
        warn(&format!(
            "the link has {}; on other networks use {}",
            first.name(),
            others.join(" or ")
        ));
    }
    Ok(hosted)
}

impl Join {
    pub fn set_out(self, store: &SafeStorage) -> Result<RoomLaunch, Failure> {
        let Invitation { server, code } = self.invitation;
        let server = self.server.or(server).or_else(|| settings::load(store).0.server);
        let server = server
            .or_else(|| last_server::load(store))
            .ok_or(Failure::Usage("a code needs `--server URL`; or give the whole link".into()))?;
        let headless = level(self.computer, &self.guest, self.watch)?;
        let request = JoinRequest {
            name: self.guest.name,
            watches: self.watch,
            ..JoinRequest::new(server, Goal::Join(code))
        };
        Ok(RoomLaunch { request, hosted: None, headless })
    }
}
