//! Live games. One [`Driver`] runs them all, and each kind supplies its own rules as a [`Game`].
//!
//! A game for one is in the page's first module, so [`local`] and the driver never call the other two.

mod action;
mod aiming;
mod clock;
mod driver;
mod lesson;
mod local;
mod online;

use action::Action;
pub use driver::Driver;
use fourfall_engine::Micros;
use fourfall_input::{ButtonEvent, HeldButtons, HostTime, Keymap, Profile};
use fourfall_modes::Mode;
use fourfall_modes::link::Query;
use fourfall_play::{Player, Series};
use fourfall_ui::Node;
use fourfall_view::{Hint, Intent, Play};
pub use lesson::{Lesson, SavedLesson};
pub use local::LocalGame;
pub use online::{OnlineMatch, take_result};

use super::{Command, Data, Route, ScreenEvent, ScreenKind};
use crate::present::scene::Scene;

/// All but `dialog` and `show` are called for each key, and must be cheap.
pub trait Game {
    fn mode(&self) -> &Mode;

    /// Each seat at this machine, with whose keys it has.
    fn people(&self) -> &[(Player, Profile)];

    fn status(&self, data: &Data) -> Status;

    /// `None` if there is nothing left to show.
    fn scene<'a>(&'a self, data: &'a Data) -> Option<(Scene<'a>, &'a Series)>;

    /// What its key or a click does just now, whether or not a dialog lists it. Where two share a key,
    /// the earlier has it.
    fn shortcuts(&self, data: &Data) -> Vec<Action>;

    /// Asked for only while the keys go to one.
    fn dialog(&self, data: &Data) -> Dialog;

    fn show(&self, scene: &Scene, series: &Series, keys: &Keymap, data: &Data) -> Shown;

    fn press(&mut self, event: ButtonEvent, held: &mut HeldButtons, data: &Data) -> Command;

    /// The action is one that it has offered.
    fn act(&mut self, action: Action, held: &mut HeldButtons, data: &Data) -> Command;

    fn hear(&mut self, event: ScreenEvent, held: &mut HeldButtons, data: &Data) -> Command;

    /// `picture` is when the scene next changes by itself, on the series's clock.
    fn next_wake(&self, picture: Option<Micros>, data: &Data) -> Option<HostTime>;

    /// The play that a restart would throw away.
    fn at_stake(&self, _data: &Data) -> Micros {
        Micros::ZERO
    }

    fn is_thinking(&self) -> bool {
        false
    }

    fn has_music(&self) -> bool {
        true
    }

    fn place(&self, _data: &Data) -> Option<Route> {
        None
    }

    fn address(&self, _data: &Data) -> Option<Query> {
        None
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Other
    }
}

#[derive(Clone, Copy)]
pub struct Status {
    /// The countdown's number.
    pub count: Option<u8>,
    pub is_running: bool,
    pub keys: KeysGoTo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeysGoTo {
    Wells,
    /// Nobody here is playing.
    Shortcuts,
    /// With the intents that steer it even if their keys are a player's.
    Dialog(&'static [Intent]),
}

impl KeysGoTo {
    pub const DIALOG: Self = Self::Dialog(&[Intent::Up, Intent::Down, Intent::Confirm]);

    fn is_dialog(self) -> bool {
        matches!(self, Self::Dialog(_))
    }
}

pub struct Dialog {
    pub title: String,
    pub about: Option<String>,
    /// Why play has stopped, if that takes a sentence.
    pub cause: Option<String>,
    /// Each with its words. The first is the main one.
    pub choices: Vec<(Action, String)>,
}

/// What a game shows of itself. The driver adds the keys, touch buttons and countdown.
pub struct Shown {
    pub play: Play,
    pub brief: Option<Node>,
    /// Whether a lone player's game keys are listed.
    pub lists_keys: bool,
    /// Those that follow them. The last is the way out.
    pub hints: Vec<Hint>,
}
