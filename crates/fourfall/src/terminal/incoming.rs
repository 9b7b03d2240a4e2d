//! What the terminal or the system has to say.

use fourfall_app::Event;
use fourfall_input::KeyEvent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    App(Event),
    /// A character, Enter or Tab that may as well have been pasted as typed.
    Text(KeyEvent),
    /// A character's key with Ctrl down: a game's key, or else perhaps a shortcut.
    WithCtrl(KeyEvent),
    /// Ctrl+C or Ctrl+Z from a terminal that cannot report Ctrl alone. No game has Ctrl held there,
    /// so this is always the shortcut.
    #[cfg(unix)]
    Shortcut(KeyEvent),
    /// A character straight after an escape byte: a game's key with Alt down, or else two keys.
    #[cfg(unix)]
    AfterEscape(KeyEvent),
    /// The terminal has gained or lost focus.
    Focus(bool),
    Resized,
    /// A signal has asked the process to end, or the terminal has gone.
    Quit,
    /// The process is to stop until it is continued.
    #[cfg(unix)]
    Suspend,
    /// It was stopped and has been continued; a shell may have changed the terminal meanwhile.
    #[cfg(unix)]
    Continued,
}
