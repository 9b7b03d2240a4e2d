//! Internal to Fourfall, with no stable API: what the player sees, as plain data.
//!
//! The app makes a view; renderers lay it out and paint it, and decide nothing. Whatever can be
//! clicked carries the [`Intent`] that the click means. Darkness is already applied, so no renderer
//! can show an unlit cell.

mod colour;
mod hint;
mod intent;
mod list;
mod motion;
mod page;
mod play;
mod room;
mod shell;
mod stat;
mod theme;
mod versus;
mod well;

pub use colour::Rgb;
pub use hint::{Hint, Prompt};
pub use intent::{Control, Id, Intent, Row, Step, Tab};
pub use list::{Card, Item, List};
pub use motion::{Burst, Motion, Trail};
pub use page::{Block, Figure, Keyboard, LOGO, Page, Pieces, Plot, PlotKind};
pub use play::{Banner, Board, Callout, Dialog, MenuButton, Play, SeatView, StatTable};
pub use room::{Invite, Member, Room};
pub use shell::{Device, Shell, TouchControls};
pub use stat::Stat;
pub use theme::{Palette, Theme, Tone};
pub use versus::{Flight, Meter, Tag, Thumbnail};
pub use well::{CellSize, Fill, Joins, Look, Mini, Skin, Tile, WellView};
