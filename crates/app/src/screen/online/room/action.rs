//! What can be done in a room.

use super::super::places::Who;
use crate::screen::Command;
use crate::screen::OnlineCommand;
use crate::screen::cycle::cycled;
use fourfall_net::message::Command as RoomCommand;
use fourfall_view::Step;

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

/// The value before or after `now`, round and round.
pub fn stepped<T: Copy + PartialEq>(values: &[T], now: T, step: Step) -> T {
    cycled(values, now, step == Step::Forward)
}

#[derive(Clone, Copy, Hash)]
pub enum Setting {
    Rounds,
    Access,
    Role,
    Party,
}
