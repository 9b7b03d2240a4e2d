//! Taking a game away, where the host can: its replay as a download, and a link to the same pieces.

use fourfall_modes::link;
use fourfall_play::replay::EXTENSION;
use fourfall_play::{Header, Replay};
use fourfall_view::Intent;

use super::context::Context;
use super::route::Nav;
use super::{Command, Data};
use crate::host::Request;
use fourfall_store::names::game_stem;

/// Each with its words.
pub fn offers(cx: &Context) -> Vec<(Intent, &'static str)> {
    let mut offers = Vec::new();
    if cx.host.can.download {
        offers.push((Intent::Download, "save replay"));
    }
    if cx.host.can.share_links {
        offers.push((Intent::CopyLink, "copy a link"));
    }
    offers
}

/// Acts on `intent` if it is one of those.
pub fn share(intent: Intent, replay: &Replay, cx: &mut Context) -> Nav {
    let header = &replay.header;
    match intent {
        Intent::Download => {
            let stem = game_stem(&header.mode.name, replay.date, header.seed as u32);
            cx.requests.push(Request::Download(format!("{stem}.{EXTENSION}"), replay.to_bytes()));
        }
        Intent::CopyLink => copy_link(header, cx),
        _ => {}
    }
    Nav::Stay
}

pub fn copy_link(header: &Header, cx: &mut Context) {
    cx.requests.push(Request::CopyLink(link::write(
        &header.mode.offline(),
        header.seed,
        &cx.catalog,
    )));
}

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
