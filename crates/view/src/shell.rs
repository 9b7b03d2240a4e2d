//! What the app puts round any screen: its tab, and what suits the device in use.

use crate::intent::Tab;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shell {
    /// Another number for each screen that is opened.
    pub screen: u64,
    pub device: Device,
    /// The tab that is open, where tabs are shown.
    pub tab: Option<Tab>,
    /// From 1 as a screen opens, down to 0.
    pub fade: f32,
    pub touch: TouchControls,
}

/// What the player last used. A mouse counts as a keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

/// How a game is played on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TouchControls {
    pub buttons: bool,
    pub swipes: bool,
    /// The buttons' size, in percent of the usual.
    pub size: u32,
    /// The arrows are for the right thumb.
    pub mirrored: bool,
    /// How far a swipe moves a piece, in percent of the usual.
    pub sensitivity: u32,
}

impl Default for TouchControls {
    fn default() -> Self {
        Self { buttons: true, swipes: true, size: 100, mirrored: false, sensitivity: 100 }
    }
}
