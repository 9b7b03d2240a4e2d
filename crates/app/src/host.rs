//! All that passes between a host and the app.

use std::sync::Arc;

use fourfall_engine::Micros;
use fourfall_input::{KeyEvent, PadButton, PadState, Stroke};
use fourfall_modes::link::Query;
use fourfall_net::{News, Order, Server};
use fourfall_view::{Device, Id, Intent};

use crate::present::{Copied, Message};

/// What a host tells the app about itself.
#[derive(Clone, Copy)]
pub struct Host {
    /// The Unix time in seconds.
    pub date: fn() -> u64,
    /// The seconds that the player's clock is ahead of UTC, at a Unix time.
    pub zone: fn(u64) -> i64,
    /// Any number that differs from one start to the next.
    pub entropy: u64,
    /// The time between pictures of a running animation.
    pub frame: Micros,
    pub can: Abilities,
}

/// The app asks what a host can do, and never which host it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    /// Keys are reported coming up. [`Event::Releases`] changes it.
    pub report_releases: bool,
    pub play_sound: bool,
    /// It draws [`Motion`](fourfall_view::Motion), and fades.
    pub animate: bool,
    pub quit: bool,
    /// Ctrl+C quits wherever a running game does not have that key.
    pub quit_by_ctrl_c: bool,
    /// It answers [`Request::Open`] and [`Request::Export`].
    pub open_paths: bool,
    /// It answers [`Request::Pick`].
    pub pick_files: bool,
    /// It answers [`Request::Download`].
    pub download: bool,
    /// It answers [`Request::CopyLink`] and [`Request::Share`].
    pub share_links: bool,
    /// It answers [`Request::Serve`].
    pub serve: bool,
    /// It answers [`Request::KeepPlace`].
    pub keep_place: bool,
}

/// A server that runs in the host itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Served {
    /// Where this machine reaches it.
    pub server: Server,
    /// Where other machines do, if any can. Invitations have the first.
    pub on_network: Vec<Server>,
    /// A browser can join it.
    pub has_page: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(KeyEvent),
    /// Something on a gamepad has changed. Its layout turns that into buttons.
    Gamepad(PadState),
    /// One of the controls drawn on a touch screen goes down or comes up.
    Touch(PadButton, bool),
    /// Something in the view was clicked or touched.
    Click(Intent),
    /// A pointer holds an arrow, which then repeats; or with none, has let it go.
    Hold(Option<Intent>),
    /// The player has taken up a mouse, or touched the screen.
    Uses(Device),
    /// The host's own way back, such as a browser's button. It pauses a running game.
    Back,
    /// The player's system asks for less motion.
    PrefersStill,
    /// Text from the clipboard.
    Paste(String),
    /// All that a field now holds, from a host that edits it in a box of its own.
    Edit(Id, String),
    /// Something that the host has to tell the player.
    Notice(Message),
    /// The player can no longer see or reach the game: it lost focus, is about to be suspended,
    /// or has no room. Every key counts as released, and play pauses.
    Interrupted,
    /// The host has learned whether keys are reported coming up.
    Releases(bool),
    /// Something in the storage may have changed, as when another tab has written.
    Stored,
    /// The host was refused a promise that its storage will last.
    MayBeErased,
    /// Whether the host is still loading what a first game does not need.
    Loading(bool),
    /// A replay, mode or export that the player chose, by name, or why it could not be read.
    File(String, Result<Vec<u8>, String>),
    /// News of the socket that [`Order::Connect`] gave that number.
    Link(u32, News),
    /// The server that [`Request::Serve`] asked for, or why there is none.
    Serving(Result<Served, String>),
    /// The server that the page came from.
    Home(Server),
}

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Read the file that the player named, and answer with [`Event::File`].
    Open(String),
    /// Write this export where the player said, and answer with [`Event::Notice`].
    Export(String, Arc<[u8]>),
    /// Let the player pick a file, and answer with [`Event::File`].
    Pick,
    /// Hand the player a file of this name.
    Download(String, Vec<u8>),
    /// Copy the page's address with this query.
    CopyLink(Query),
    /// Put this on the clipboard.
    Copy(String),
    /// Likewise, and tell the player what has been copied.
    CopyAndSay(String, Copied),
    /// Offer it to the player's other apps or, with no way to do that, do the same.
    Share(String, Copied),
    /// Do this with the socket, and report with [`Event::Link`].
    Link(Order),
    /// Run a server that the player's network can reach, and answer with [`Event::Serving`].
    Serve,
    StopServing,
    /// Keep this for [`App::return_to`](crate::App::return_to).
    KeepPlace(String),
}

impl Event {
    /// Whether the player has asked for something by it.
    pub(crate) fn is_press(&self) -> bool {
        match self {
            Self::Key(key) => matches!(key.stroke, Stroke::Down | Stroke::Tap),
            Self::Touch(_, down) => *down,
            Self::Click(_) | Self::Back => true,
            _ => false,
        }
    }
}
