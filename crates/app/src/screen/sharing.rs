//! Taking a game away: its replay as a download, a link to the same pieces, or a link that holds all of it.

use fourfall_engine::Micros;
use fourfall_modes::link;
use fourfall_play::link::{CHAT_LIMIT, NO_SITE};
use fourfall_play::replay::EXTENSION;
use fourfall_play::{Header, Link, Player, Replay};
use fourfall_store::names::game_stem;
use fourfall_view::Device;
use fourfall_words::msg;

use super::{Command, Data, Route};
use crate::host::Request;
use crate::present::Copied;

pub fn download(replay: &Replay) -> Command {
    let stem = game_stem(&replay.header.mode.name, replay.date, replay.header.seed as u32);
    Command::Host(Request::Download(format!("{stem}.{EXTENSION}"), replay.to_bytes()))
}

pub fn pieces(header: &Header, data: &Data) -> Command {
    Command::Host(Request::CopyLink(link::write(
        &header.mode.offline(),
        header.seed,
        &data.catalog,
    )))
}

/// The page that links lead to: this one, or else that of the player's server.
pub fn site(data: &Data) -> String {
    let server = data.online.home.as_ref().or(data.settings.server.as_ref());
    server.map_or(NO_SITE.into(), ToString::to_string)
}

/// It is the player's own game unless it has a `sender`. Of a match, a moment takes only its round with it.
pub fn game(
    replay: &Replay,
    sender: Option<&str>,
    moment: Option<(Micros, Player)>,
    data: &Data,
) -> Command {
    let name = sender.unwrap_or(&data.settings.name);
    let link = match moment {
        Some((at, player)) => {
            let (round, start) = replay.round_at(at);
            Link { moment: Some((at - start, player)), ..Link::new(round, name) }
        }
        None => Link::new(replay.clone(), name),
    };
    with_lines(&[], link, data)
}

pub fn with_lines(lines: &[String], link: Link, data: &Data) -> Command {
    link.write(&site(data)).map_or_else(Command::say, |link| send(lines, link, data))
}

/// By the phone's share sheet where there is one, and otherwise by the clipboard.
pub fn send(lines: &[String], link: String, data: &Data) -> Command {
    let (has_site, text) = (!link.starts_with(NO_SITE), [lines, &[link]].concat().join("\n"));
    let what = match lines {
        _ if text.chars().count() > CHAT_LIMIT => Copied::LongLink,
        _ if !has_site => Copied::LinkToPaste,
        [] => Copied::Link,
        _ => Copied::Result,
    };
    let warning = matches!(what, Copied::LongLink).then(|| Command::say(msg!("notice-long-link")));
    let sending = match data.host.can.share_links {
        true if data.device == Device::Touch => Command::Host(Request::Share(text, what)),
        false if data.medium.is_cells() => {
            Command::Host(Request::Copy(text.clone())).and(Command::Open(Route::Shared(text)))
        }
        _ => return Command::Host(Request::CopyAndSay(text, what)),
    };
    sending.and(warning.unwrap_or(Command::None))
}
