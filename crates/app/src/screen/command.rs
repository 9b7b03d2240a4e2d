//! What a screen asks of the app.

use fourfall_audio::Sound;
use fourfall_learn::Deed;
use fourfall_store::Settings;
use fourfall_view::Id;

use super::context::{Context, Data};
use super::route::{Nav, Route};
use crate::commands::files::FileCommand;
use crate::commands::games::GameCommand;
use crate::commands::learn::LearnCommand;
use crate::commands::online::OnlineCommand;
use crate::host::Request;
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
    /// Puts that text in a field.
    Fill(Id, String),
    /// A field's text will not do, and stays in it under this reason.
    Refuse(String),
    /// In answer to a change of data: the press that brought it to light does nothing.
    IgnorePress,

    Say(Message),
    Unsay,
    Sound(Vec<Sound>),
    Host(Request),

    /// Saves what differs from the settings in use.
    Settings(Box<Settings>),
    /// Adds to the player's progress in learning.
    Note(String, Deed),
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

    /// Does all that does not concern the tree. Returns where it leads.
    pub(super) fn carry_out(self, cx: &mut Context) -> Nav {
        match self {
            Self::Open(route) => return Nav::Push(route),
            Self::Replace(route) => return Nav::Replace(route),
            Self::Back => return Nav::Back,
            Self::All(all) => {
                let navs: Vec<Nav> = all.into_iter().map(|one| one.carry_out(cx)).collect();
                return navs.into_iter().find(|nav| !matches!(nav, Nav::Stay)).unwrap_or(Nav::Stay);
            }
            Self::None | Self::Focus(_) | Self::Fill(..) | Self::IgnorePress => {}
            Self::Refuse(why) => cx.say(why),
            Self::Say(message) => cx.say(message),
            Self::Unsay => cx.notice = None,
            Self::Sound(sounds) => cx.sound(sounds),
            Self::Host(request) => cx.requests.push(request),
            Self::Settings(settings) => cx.change_settings(|old| *old = *settings),
            Self::Note(id, deed) => cx.note(&id, deed),
            Self::Sync => _ = cx.sync(),
            Self::Learn(command) => command.carry_out(cx),
            Self::Files(command) => command.carry_out(cx),
            Self::Game(command) => command.carry_out(cx),
            Self::Online(command) => command.carry_out(cx),
        }
        Nav::Stay
    }
}
