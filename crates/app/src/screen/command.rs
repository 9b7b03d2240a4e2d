//! What a screen asks of the app.

use fourfall_audio::Sound;
use fourfall_engine::{Action, Button};
use fourfall_learn::{Activity, ProgressEntry};
use fourfall_modes::{Mode, Puzzle};
use fourfall_net::identity::{HeldKey, Key};
use fourfall_net::lobby::MemberId;
use fourfall_net::message::Command as RoomCommand;
use fourfall_net::ranking::Question;
use fourfall_play::{Match, Player};
use fourfall_store::deletion::Deletion;
use fourfall_store::drawing::Drawing;
use fourfall_store::{SaveChange, Settings, packs};
use fourfall_view::Id;

use super::route::Route;
use crate::data::Data;
use crate::host::Request;
use crate::online::JoinRequest;
use crate::present::Message;

#[must_use]
pub enum Command {
    None,
    /// In order.
    All(Vec<Command>),

    Open(Route),
    Replace(Route),
    /// From the first screen, this quits.
    Back,

    /// Gives the focus to that control or, with none, to the one that has it first.
    Focus(Option<Id>),
    /// Scrolls the log to its newest line, and keeps it there.
    FollowLog,
    /// Puts that text in a field.
    Fill(Id, String),
    /// A field's text will not do, and stays in it under this reason.
    Refuse(String),
    /// It stays there although it was accepted, as only the host can tell whether it will do.
    KeepText,
    /// In answer to a change of data: the press that brought it to light does nothing.
    IgnorePress,

    Say(Message),
    Unsay,
    Sound(Vec<Sound>),
    Host(Request),

    /// Saves what differs from the settings in use.
    Settings(Box<Settings>),
    /// Adds to the player's progress in learning.
    Note(String, Activity),
    /// Reads again what other tabs and running copies have stored.
    Sync,
    Learn(LearnCommand),
    Files(FileCommand),
    Game(GameCommand),
    Online(OnlineCommand),
}

impl Command {
    pub fn say(message: impl Into<Message>) -> Self {
        Self::Say(message.into())
    }

    pub fn sound(sounds: impl IntoIterator<Item = impl Into<Sound>>) -> Self {
        Self::Sound(sounds.into_iter().map(Into::into).collect())
    }

    pub fn change_settings(data: &Data, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = Box::new(data.settings.clone());
        change(&mut settings);
        Self::Settings(settings)
    }

    pub fn and(self, next: Self) -> Self {
        match (self, next) {
            (Self::None, only) | (only, Self::None) => only,
            (first, second) => Self::All(vec![first, second]),
        }
    }
}

pub enum FileCommand {
    Delete(Deletion),
    /// Under that name.
    SaveMode(Box<Mode>, String),
    Export,
    /// Cancels an export, unless its file is being written.
    EndExport,
    /// Stores TETR.IO's games under the name that the settings now have, and any that are there already.
    ClaimGames,
    /// Nobody is watching those any more.
    LeaveGames,
}

pub enum GameCommand {
    Save(SaveChange),
    /// It is answered in [`Data::last_recorded`].
    Record(Box<Match>),
    /// Adds to the player's progress an entry whose date and number the lesson must know.
    Note(Box<ProgressEntry>),
}

pub enum LearnCommand {
    KeepDrawing(Box<Drawing>),
    /// Says so once the puzzle has been seen in a stored pack.
    SavePuzzle(Box<Puzzle>),
    ChangePuzzle {
        pack: String,
        id: String,
        edit: packs::Edit,
    },
}

pub enum OnlineCommand {
    /// In place of any room that the player is in.
    Enter(Box<JoinRequest>),
    /// Gives up the player's place. The session stays, with `Trouble::Left`, until it is closed.
    Leave,
    /// Ends the session. A place that was not given up is held for a while.
    Close,
    /// Says so if it cannot be sent.
    Send(RoomCommand),
    /// Tells the room who is at this keyboard, if that has changed, or that they are now so many.
    SendParty(Option<usize>),
    /// Saves the player's name, and tells any room.
    Rename(String),
    ToggleMute(MemberId),
    /// The lines of chat that never reached the room are back in their field.
    ClearUnsaid,
    /// Invites to a room in this program by the next of this machine's addresses.
    NextAddress,

    /// A key of one of the player's seats.
    Act(Player, Action),
    /// Starts a feed of the match under way.
    Watch,
    /// Brings that feed up to date and sounds it. If a round has just started, those buttons are
    /// already down in it.
    Follow(Vec<(Player, Button)>),
    /// Says that the player is ready for the next match.
    AskForAnother,
    /// The player will want the next match as soon as this one has ended.
    WantAnother,
    /// Lets go of the match that has ended, as its result has been shown or is not wanted.
    DismissResult,

    /// Asks the player's server each in turn, in place of any that are still open.
    Ask(Vec<Question>),
    CancelQuestions,

    /// Stores those keys, in place of any that have the same secret.
    KeepKeys(Vec<HeldKey>),
    /// Stores that of a recovery code, for the player's server.
    EnterKey(Key),
    ForgetKey(Key),
}

impl From<Option<SaveChange>> for Command {
    fn from(change: Option<SaveChange>) -> Self {
        change.map_or(Self::None, |change| Self::Game(GameCommand::Save(change)))
    }
}

impl From<LearnCommand> for Command {
    fn from(command: LearnCommand) -> Self {
        Self::Learn(command)
    }
}

impl From<OnlineCommand> for Command {
    fn from(command: OnlineCommand) -> Self {
        Self::Online(command)
    }
}
