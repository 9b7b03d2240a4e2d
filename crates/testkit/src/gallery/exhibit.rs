//! A screen of the gallery, and the usual ways to reach one.

use std::rc::Rc;

use fourfall_app::Abilities;

use crate::Driver;

/// A screen's name, and the way to it.
pub type Exhibit = (&'static str, fn(Abilities) -> Driver);

pub const SOLO: &str = "@1400 Left Left Left Space C Right Right Right Space @50 Space @500";

pub fn after_on(can: Abilities, mode: &str, keys: &str) -> Driver {
    let mut driver = Driver::hosted(Rc::default(), can);
    if !mode.is_empty() {
        driver.app.play(crate::mode(mode), Some(1));
    }
    driver.keys(keys);
    driver
}
