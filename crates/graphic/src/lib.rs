//! Internal to Fourfall, with no stable API: lays the app's view out as a list of [`Shape`]s, says
//! which parts of the picture have changed, and turns a mouse or fingers into intents.
//!
//! It knows nothing of rules, and paints nothing: the page's canvas and the window's rasteriser
//! both draw the list. Layout is in units, of which a desktop has about 1280 by 720; shapes are in
//! whole device pixels.

mod analysis;
mod area;
mod backdrop;
mod board;
mod brief;
mod damage;
mod game_dialog;
mod graphic;
mod heading;
mod hints;
mod icons;
mod invite;
mod motion;
mod pictures;
mod play;
mod plot;
mod pointer;
mod region;
mod shape;
mod sprite;
mod stage;
mod strip;
mod touch;
mod tree;
mod typeface;
mod versus;
mod well;
mod widgets;
mod writing;

pub use area::Area;
pub use damage::Damage;
pub use graphic::Graphic;
pub use pointer::{Contact, Gesture, Phase};
pub use region::{Region, Target};
pub use shape::{FONTS, Face, Font, GLOW, Item, Metrics, Paint, Rgba, Shape, Sprite, SpriteKind};
pub use sprite::shapes_of;
pub use stage::Surface;
