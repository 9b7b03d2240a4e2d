//! Modes to choose among, each as a card with a picture.

use fourfall_modes::Mode;
use fourfall_ui::{Align, Node, When, card, lines, row, small, strong, well};
use fourfall_view::WellView;

use crate::present::scene::Scene;
use crate::present::{decor, preview, words};
use crate::screen::Data;

/// The least width of a card.
pub const WIDTH: f32 = 270.0;

pub struct ModeCard {
    pub mode: Mode,
    pub well: WellView,
}

impl ModeCard {
    pub fn new(mode: &Mode, data: &Data) -> Self {
        let sample = preview::sample(mode, preview::SHORT);
        Self { well: Scene::still(mode, &sample, &data.settings).well(0), mode: mode.clone() }
    }

    /// A press gives the mode's name.
    pub fn node(&self, about: &str) -> Node {
        let picture = well(self.well.clone(), 6.0).only(When::Pixels);
        let words = lines([strong(words::mode(&self.mode)), small(about).only(When::Pixels)]);
        card(decor::colour(&self.mode), [row([picture, words.grow(1)])])
            .sinks(Align::Centre)
            .press(self.mode.name.clone())
            .help(about)
    }
}
