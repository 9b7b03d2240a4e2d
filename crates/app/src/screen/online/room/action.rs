//! What can be done in a room.

use fourfall_net::message::Command as RoomCommand;
use fourfall_view::Step;

use crate::screen::online::places::Who;
use crate::screen::{Command, OnlineCommand};

#[derive(Clone, Hash)]
pub enum Action {
    /// Ready, or whatever else the main button offers.
    Main,
    Leave,
    Say(String),
    /// Brings the chat into view.
    Chat,
    Invite,
    CopyLink,
    WarmUp,
    Member(Who),
    AddComputer,
    Game,
    Options,
    Change(Setting, Step),
    PlayComputer,
    TryAgain,
    AnotherCode,
}

pub fn send(command: RoomCommand) -> Command {
    OnlineCommand::Send(command).into()
}

#[derive(Clone, Copy, Hash)]
pub enum Setting {
    Rounds,
    Access,
    Role,
    Party,
}
