//! The pages that ask for one line: a room's code, the player's name, a server, a recovery code.

use fourfall_net::identity::Key;
use fourfall_net::{Invitation, Server, limits, text};
use fourfall_ui::{Field, Node, column, field, panel, screen, text};
use fourfall_words::msg;

use super::Destination;
use crate::online::JoinRequest;
use crate::screen::{Command, Data, OnlineCommand, Route, Screen};

pub enum Prompt {
    /// With the one that was tried last, or else empty.
    RoomCode(String),
    Name,
    /// With where to go once it is known.
    Server(Option<Destination>),
    RecoveryCode,
}

#[derive(Clone, Hash)]
pub struct Entered(String);

/// It takes a whole link too.
pub fn code_field() -> Field {
    Field { tiles: 5, ..Field::default() }
}

/// The room that a code or a link leads to, or why it leads to none.
pub fn room_of(text: &str, data: &Data) -> Result<Route, String> {
    let invitation = Invitation::read(text).map_err(|cause| cause.to_string())?;
    let request = JoinRequest::joining(invitation, data);
    request.map(Route::room).ok_or_else(|| msg!("online-code-needs-server"))
}

impl Prompt {
    /// Its title, what it asks for, and its field.
    fn parts(&self, data: &Data) -> (String, String, Field) {
        let hinting = |placeholder| Field { placeholder, ..Field::default() };
        let example = || msg!("server-example");
        match self {
            Self::RoomCode(tried) if tried.is_empty() => {
                (msg!("join-title"), msg!("join-about"), code_field())
            }
            Self::RoomCode(tried) => {
                (msg!("join-title"), msg!("join-about-again", code = tried), code_field())
            }
            Self::Name => (
                msg!("name-title"),
                msg!("name-about", most = limits::NAME),
                Field { value: Some(data.settings.name.clone()), ..Field::default() },
            ),
            Self::Server(None) if let Some(server) = &data.settings.server => (
                msg!("server-title"),
                msg!("server-about-chosen"),
                Field { value: Some(server.to_string()), ..hinting(example()) },
            ),
            Self::Server(None) => (msg!("server-title"), msg!("server-about"), hinting(example())),
            Self::Server(Some(next)) => {
                (next.name(), msg!("server-about-first"), hinting(example()))
            }
            Self::RecoveryCode => {
                (msg!("player-enter-code"), msg!("player-enter-code-about"), Field::default())
            }
        }
    }

    fn accept(&self, text: &str, data: &Data) -> Result<Command, String> {
        let choose = |server| Command::change_settings(data, |settings| settings.server = server);
        Ok(match self {
            Self::Server(None) if text.is_empty() => choose(None).and(Command::Back),
            _ if text.is_empty() => return Err(msg!("field-empty")),
            Self::RoomCode(_) => Command::Replace(room_of(text, data)?),
            Self::Name => {
                let name = text::name(text).map_err(|refusal| refusal.to_string())?;
                if data.online.live_room().is_some_and(|room| !room.client.is_connected()) {
                    return Err(msg!("online-not-sent"));
                }
                let is_playing = data.online.live_room().is_some_and(|room| room.is_playing());
                let delay = match is_playing {
                    true => Command::say(msg!("name-after-match")),
                    false => Command::None,
                };
                Command::Online(OnlineCommand::Rename(name)).and(delay).and(Command::Back)
            }
            Self::Server(next) => {
                let server = Server::read(text).map_err(|cause| cause.to_string())?;
                let next = next.map(|next| next.on(server.clone(), data));
                choose(Some(server)).and(next.map_or(Command::Back, Command::Replace))
            }
            Self::RecoveryCode => {
                let key = Key::from_recovery_code(text).map_err(|cause| cause.to_string())?;
                Command::Online(OnlineCommand::EnterKey(key)).and(Command::Back)
            }
        })
    }
}

impl Screen for Prompt {
    type Action = Entered;

    fn view(&self, data: &Data) -> Node {
        let (title, about, own) = self.parts(data);
        let name = if let Self::Server(_) = self { msg!("server-title") } else { title.clone() };
        let verb =
            if let Self::RoomCode(_) = self { msg!("online-hint-join") } else { String::new() };
        let content = panel([column([text(about), field(name, own, Entered).verb(verb)])]);
        screen(title, column([content])).most_width(620.0)
    }

    fn update(&mut self, Entered(text): Entered, data: &Data) -> Command {
        self.accept(text.trim(), data).unwrap_or_else(Command::Refuse)
    }
}
