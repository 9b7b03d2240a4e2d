//! `fourfall host` and `fourfall join`: from their arguments to a room.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use clap::Args;
use fourfall_app::JoinRequest;
use fourfall_modes::{Level, Mode};
use fourfall_net::message::{Goal, Opening};
use fourfall_net::{Invitation, Server, rules, text};
use fourfall_rooms::{Hosted, listening_address};
use fourfall_store::{SafeStorage, last_server, modes, settings};

use crate::failure::{Failure, warn};
use crate::mode_choice::ModeChanges;
use crate::network;
use crate::tbp::guest::{self, BotCommand};

#[derive(Args)]
pub struct Entrant {
    /// Your name, for this once
    #[arg(long, value_parser = text::name)]
    name: Option<String>,
    /// Have no screen: the computer of `--computer` or `--bot` takes this seat, is always ready, and leaves
    /// after one match. Prints one JSON object a line
    #[arg(long)]
    headless: bool,
    /// Seat a program that speaks the Tetris Bot Protocol. With `join`, that implies `--headless`
    #[arg(long, value_name = "COMMAND", value_parser = BotCommand::read)]
    bot: Option<BotCommand>,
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
    entrant: Entrant,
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
    /// With `--headless`, the computer's level: from 1 to 6, or a rating
    #[arg(long, value_name = "LEVEL", value_parser = crate::mode_choice::computer_level, requires = "headless")]
    computer: Option<Level>,
    #[command(flatten)]
    entrant: Entrant,
}

/// A room to go to.
#[derive(Clone)]
pub struct RoomLaunch {
    pub request: JoinRequest,
    /// The server, if it is in this program.
    pub hosted: Option<Arc<Hosted>>,
    /// With no screen: who plays the seat.
    pub headless: Option<Level>,
    /// With its name. It chooses the places in that seat or, with a screen, in another.
    pub bot: Option<(String, fourfall_bot::Guest)>,
}

fn level(
    computer: Option<Level>,
    entrant: &Entrant,
    watches: bool,
) -> Result<Option<Level>, Failure> {
    match computer {
        _ if !entrant.headless => Ok(None),
        Some(level) => Ok(Some(level)),
        None if watches || entrant.bot.is_some() => Ok(Some(Level::STRONGEST)),
        None => Err(Failure::Usage(
            "`--headless` needs `--computer LEVEL` or `--bot COMMAND`, to play the seat".into(),
        )),
    }
}

impl Host {
    pub fn set_out(mut self, store: &SafeStorage) -> Result<RoomLaunch, Failure> {
        // The room counts its own players, and seats its own computers.
        let (players, computer) = (self.changes.players.take(), self.changes.computer.take());
        let headless = level(computer, &self.entrant, false)?;
        let mode: Mode = self.changes.open(&self.mode, &modes::catalog(store))?;
        let most = rules::most_seats(&mode) as u32;
        if players.is_some_and(|players| !(2..=most).contains(&players)) {
            return Err(Failure::Usage(format!(
                "online, `--players` must be from 2 to {most} for this mode"
            )));
        }
        let computers = computer.filter(|_| headless.is_none()).map(|level| {
            vec![
                level.step() as u8;
                players.unwrap_or(2) as usize - 1 - usize::from(self.entrant.bot.is_some())
            ]
        });
        if self.entrant.bot.is_some() {
            guest::check(&mode)?;
        }
        let bot = self.entrant.bot.map(BotCommand::seat).transpose()?;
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
            name: self.entrant.name,
            served,
            ..JoinRequest::new(server, Goal::Open(opening))
        };
        Ok(RoomLaunch { request, hosted, headless, bot })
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
    pub fn set_out(mut self, store: &SafeStorage) -> Result<RoomLaunch, Failure> {
        self.entrant.headless |= self.entrant.bot.is_some();
        let Invitation { server, code } = self.invitation;
        let server = self.server.or(server).or_else(|| settings::load(store).0.server);
        let server = server
            .or_else(|| last_server::load(store))
            .ok_or(Failure::Usage("a code needs `--server URL`; or give the whole link".into()))?;
        let headless = level(self.computer, &self.entrant, self.watch)?;
        let bot = self.entrant.bot.map(BotCommand::seat).transpose()?;
        let request = JoinRequest {
            name: self.entrant.name,
            watches: self.watch,
            ..JoinRequest::new(server, Goal::Join(code))
        };
        Ok(RoomLaunch { request, hosted: None, headless, bot })
    }
}
