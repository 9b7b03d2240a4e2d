//! Internal to Fourfall, with no stable API: what the player sees, as plain data.
//!
//! The app makes a view; renderers lay it out and paint it, and decide nothing. Whatever can be
//! clicked carries the [`Intent`] that the click means. Darkness is already applied, so no renderer
//! can show an unlit cell.

mod analysis;
mod colour;
mod hint;
mod intent;
mod motion;
mod pictures;
mod play;
mod shell;
mod stat;
mod theme;
mod versus;
mod well;

pub use analysis::{Lead, Position};
pub use colour::Rgb;
pub use hint::{Hint, Prompt};
pub use intent::{Control, Id, Intent, Step, Tab};
pub use motion::{Burst, Motion, Trail};
pub use pictures::{LOGO, Pieces, Plot, PlotKind};
pub use play::{Banner, Board, Callout, MenuButton, Play, SeatView, StatTable};
pub use shell::{Device, Shell, TouchControls};
pub use stat::Stat;
pub use theme::{Palette, Theme, Tone};
pub use versus::{Flight, Meter, Tag, Thumbnail, shorter_name};
pub use well::{CellSize, Fill, Joins, Look, Mini, Skin, Tile, WellView};
