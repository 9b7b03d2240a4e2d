//! What a screen is: a state, a view of it, and an update. It reads [`Data`] and returns [`Command`]s,
//! and knows no cursor, pixel, file or socket.

use std::any::Any;

use fourfall_audio::Mood;
use fourfall_engine::Micros;
use fourfall_input::{ButtonEvent, HostTime, Key, Listening, PadControl};
use fourfall_modes::link::Query;
use fourfall_ui::{Action, Node, View};
use fourfall_view::{Intent, Tab, WellView};

use super::command::Command;
use super::route::Route;
use crate::data::Data;
use crate::online::OnlineEvent;

/// The computer's search runs in slices of this many steps, between inputs. Natively a slice takes
/// under a millisecond.
pub const THINK_STEPS: usize = 7000;
/// How often to look for the storage's answer while one is awaited.
pub const POLL: Micros = Micros::from_ms(25);

pub trait Screen: Any {
    type Action: Action
    where
        Self: Sized;

    /// A [`screen`](fourfall_ui::screen) or, with a [`Self::game`], what takes input beside that: a
    /// [`dialog`](fourfall_ui::dialog), a bar of controls, or an empty node.
    fn view(&self, data: &Data) -> Node;

    fn update(&mut self, action: Self::Action, data: &Data) -> Command
    where
        Self: Sized;

    fn hear(&mut self, _event: ScreenEvent, _data: &Data) -> Command {
        Command::None
    }

    /// `None` while nothing changes without input.
    fn next_wake(&self, _data: &Data) -> Option<HostTime> {
        None
    }

    /// The route that would open it again as it is now, if that is not the one that did open it.
    fn place(&self, _data: &Data) -> Option<Route> {
        None
    }

    /// The query of a page's address that would open it for anyone.
    fn address(&self, _data: &Data) -> Option<Query> {
        None
    }

    /// What it listens for besides its tree's controls. While anybody is playing, or a key is being
    /// bound, the tree is not asked at all.
    fn listening(&self, _data: &Data) -> Listening {
        Listening::default()
    }

    /// The game that it shows or, for a page with colours of its own, a view with an empty tree.
    fn game(&self, _data: &Data) -> Option<View> {
        None
    }

    /// As [`App::wells`](crate::App::wells).
    fn wells(&self, _data: &Data) -> Vec<(usize, WellView)> {
        Vec::new()
    }

    /// Whether it wants [`ScreenEvent::Think`].
    fn is_thinking(&self) -> bool {
        false
    }

    /// The music that it would have, in whose key the effects are, and whether that is to play.
    fn music(&self, _data: &Data) -> Option<(Mood, bool)> {
        None
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Other
    }
}

/// What the app must know of a screen to find its way about the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScreenKind {
    Tab(Tab),
    Lobby,
    OnlineMatch,
    Result,
    Copying,
    Other,
}

/// What reaches a screen other than by its tree.
pub enum ScreenEvent {
    Opened,
    /// It is on top again, and what it shows may have changed.
    Returned,
    /// The player's data has changed, as when another tab wrote.
    DataChanged,
    /// Time has passed.
    Tick,
    /// Time for a slice of search, of about [`THINK_STEPS`].
    Think,
    /// The player has gone away, and releases may never arrive.
    Interrupted,
    /// It is leaving the stack.
    Closed,
    /// The host has written an export where the player said.
    Exported,
    Online(OnlineEvent),
    /// While no field has the focus.
    Paste(String),
    /// One of those that it is listening for.
    Intent(Intent),
    Button(ButtonEvent),
    /// The key to bind.
    Key(Key),
    /// A gamepad's button or axis to bind, with whether it went down.
    PadControl(PadControl, bool),
}
