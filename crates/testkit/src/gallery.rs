//! One of each kind of screen, for the tests that walk them all, and for pictures.

mod analysis;
mod exhibit;
mod games;
mod learning;
mod menus;
mod online;
mod records;
mod settings;

pub use exhibit::{Exhibit, after_on};
use fourfall_app::Abilities;
use fourfall_ui::View;

use crate::{DESKTOP, Driver};

/// A mode, or with none the menu, after some keys.
pub fn after(mode: &str, keys: &str) -> Driver {
    after_on(DESKTOP, mode, keys)
}

pub fn exhibits() -> Vec<Exhibit> {
    [menus::ALL, games::ALL, records::ALL, analysis::ALL, settings::ALL, online::ALL, learning::ALL]
        .concat()
}

/// The view of each, for tests that only look. Getting to them takes seconds.
pub fn views_on(can: Abilities) -> Vec<(&'static str, View)> {
    screens_on(can).map(|(name, driver)| (name, driver.view())).collect()
}

/// Each is played only when it is reached.
pub fn screens_on(can: Abilities) -> impl Iterator<Item = (&'static str, Driver)> {
    exhibits().into_iter().map(move |(name, reach)| (name, reach(can)))
}
