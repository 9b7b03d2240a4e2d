//! A room's chat, which its lobby and its results both have.

use fourfall_net::lobby::ChatLine;
use fourfall_net::message::Command as RoomCommand;
use fourfall_net::text;
use fourfall_ui::{Node, small};
use fourfall_view::{Id, Tone};
use fourfall_words::msg;

use super::{Command, OnlineCommand};
use crate::data::Data;
use crate::online::RoomSession;

pub fn line(line: &ChatLine, room: &RoomSession) -> Node {
    let is_own = Some(line.member) == room.client.member();
    let words = msg!("lobby-chat-line", name = line.name, text = line.text);
    small(words).tone(if is_own { Tone::Accent } else { Tone::Plain })
}

/// A line that cannot be sent stays in its field. So does the focus, as the next key that is typed
/// could otherwise start a match.
pub fn say(line: &str, data: &Data) -> Command {
    let is_connected = data.online.live_room().is_some_and(|room| room.client.is_connected());
    match text::chat(line) {
        _ if text::clean(line).is_empty() => Command::None,
        Err(refusal) => Command::Refuse(refusal.to_string()),
        Ok(_) if !is_connected => Command::Refuse(msg!("online-not-sent")),
        Ok(line) => OnlineCommand::Send(RoomCommand::Say(line)).into(),
    }
}

/// Puts any lines that never reached the room back in `field`.
pub fn restore_unsaid(field: Id, data: &Data) -> Option<Command> {
    let room = data.online.room.as_ref().filter(|room| !room.unsaid.is_empty())?;
    Some(Command::Fill(field, room.unsaid.join(" ")).and(OnlineCommand::ClearUnsaid.into()))
}
