//! Walks every screen of the gallery by its tree, in the real typeface and a language 40% longer
//! than English. A new screen is covered once it is in the gallery. `SCREENS=a,b` walks only those.

mod fitting;
mod leading;
mod playing;
mod reaching;

use std::rc::Rc;

use fourfall_app::Event;
use fourfall_graphic::{Graphic, Metrics, Surface};
use fourfall_raster::Advances;
use fourfall_testkit::{DESKTOP, Driver, Exhibit, LIVELY, exhibits};
use fourfall_ui::{Medium, View};
use fourfall_view::Device;
use fourfall_words::{Language, set_language};

/// A width, a height and a scale.
type Size = (f32, f32, f32);

/// With no size, it is a terminal of 80 by 24.
const SIZES: [(Option<Size>, Device); 9] = [
    (Some((1000.0, 600.0, 1.0)), Device::Keyboard),
    (Some((780.0, 540.0, 1.0)), Device::Keyboard),
    (Some((800.0, 1100.0, 1.0)), Device::Touch),
    (Some((320.0, 568.0, 1.0)), Device::Touch),
    (Some((640.0, 360.0, 1.0)), Device::Touch),
    (Some((480.0, 360.0, 1.0)), Device::Keyboard),
    (Some((1280.0, 720.0, 1.0)), Device::Gamepad),
    (Some((3840.0, 2160.0, 1.0)), Device::Keyboard),
    (None, Device::Keyboard),
];

/// A screen at one size.
pub struct Shown {
    pub view: View,
    pub medium: Medium,
    pub surface: Option<Surface>,
    pub metrics: Rc<dyn Metrics>,
}

impl Shown {
    pub fn painted(&self, view: &View) -> Option<Graphic> {
        let mut graphic = Graphic::default();
        graphic.lay_out(view, self.surface?, &self.metrics);
        Some(graphic)
    }
}

fn exhibit(name: &str) -> Driver {
    exhibits().into_iter().find(|(own, _)| *own == name).unwrap().1(DESKTOP)
}

fn wanted_exhibits() -> impl Iterator<Item = Exhibit> {
    let wanted = std::env::var("SCREENS").ok();
    let is_wanted =
        move |name: &str| wanted.as_ref().is_none_or(|all| all.split(',').any(|own| own == name));
    exhibits().into_iter().filter(move |(name, _)| is_wanted(name))
}

fn faults_of(driver: &mut Driver, metrics: &Rc<dyn Metrics>) -> Vec<String> {
    let mut faults = Vec::new();
    for (size, device) in SIZES {
        let view = driver.send(Event::Uses(device)).view();
        let surface = size.map(|(width, height, scale)| Surface { width, height, scale });
        let mut shown =
            Shown { view, medium: Medium::cells(80, 24), surface, metrics: Rc::clone(metrics) };
        if let Some(graphic) = shown.painted(&shown.view) {
            shown.medium = graphic.medium().unwrap();
        }
        driver.app.set_medium(shown.medium.clone());
        shown.view = driver.view();
        let found = [fitting::faults(&shown), reaching::faults(&shown)].concat();
        faults.extend(found.iter().take(3).map(|fault| format!("{size:?} {device:?}: {fault}")));
    }
    faults
}

#[test]
fn every_screen_fits_and_can_be_worked_by_every_device() {
    let metrics: Rc<dyn Metrics> = Rc::new(Advances::default());
    let mut faults = Vec::new();
    for (name, reach) in wanted_exhibits() {
        set_language(Language::English);

        let mut driver = reach(LIVELY);

        for language in [Language::English, Language::Pseudo] {
            set_language(language);
            driver.app.reword();
            faults.extend(
                faults_of(&mut driver, &metrics)
                    .iter()
                    .map(|fault| format!("{name} {language:?} {fault}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
