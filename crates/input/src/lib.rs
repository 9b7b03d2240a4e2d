//! Internal to Fourfall, with no stable API: turns keys, gamepads and touch controls into intents and
//! game buttons, and names the key for each.

mod bindings;
mod gamepads;
mod held;
mod key;
mod key_names;
mod keymap;
mod layouts;
mod listening;
mod pad;
mod pad_layout;
mod pad_reader;
mod shortcuts;
mod tap_guard;
mod tap_queue;
mod time;

pub use bindings::{Aid, Bindings, Command, OnlyKey, Profile, Rebound};
pub use gamepads::Gamepads;
pub use held::{ButtonEvent, HeldButtons, Source};
pub use key::{Key, KeyEvent, Stroke};
pub use key_names::KeyList;
pub use keymap::{Caps, Input, Keymap};
pub use layouts::{LAYOUTS, LayoutId};
pub use listening::{Listening, Typing};
pub use pad::PadButton;
pub use pad_layout::{PadControl, PadLayout};
pub use pad_reader::{PadPoll, PadReader, PadState};
pub use shortcuts::{button_of, control_of};
pub use tap_guard::TapGuard;
pub use tap_queue::TapQueue;
pub use time::HostTime;
