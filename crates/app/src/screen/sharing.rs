//! Taking a game away, where the host can: its replay as a download, and a link to the same pieces.

use fourfall_modes::link;
use fourfall_play::replay::EXTENSION;
use fourfall_play::{Header, Replay};
use fourfall_store::names::game_stem;

use super::{Command, Data};
use crate::host::Request;

pub fn download(replay: &Replay) -> Command {
    let stem = game_stem(&replay.header.mode.name, replay.date, replay.header.seed as u32);
    Command::Host(Request::Download(format!("{stem}.{EXTENSION}"), replay.to_bytes()))
}

pub fn link(header: &Header, data: &Data) -> Command {
    Command::Host(Request::CopyLink(link::write(
        &header.mode.offline(),
        header.seed,
        &data.catalog,
    )))
}
