//! A player who has only a mouse, only fingers or only a gamepad, and finds things by their words.

use fourfall_app::Event;
use fourfall_graphic::{
    Area, Contact, Face, Gesture, Graphic, Metrics, Phase, Shape, Surface, Target,
};
use fourfall_input::{PadButton, PadLayout, PadState, button_of};
use fourfall_testkit::Driver;
use fourfall_view::Device;

pub const DESKTOP: Surface = Surface { width: 1280.0, height: 720.0, scale: 1.0 };
pub const PHONE: Surface = Surface { width: 360.0, height: 640.0, scale: 1.0 };

/// About as wide as the real typeface.
struct Even;

pub fn even() -> std::rc::Rc<dyn Metrics> {
    std::rc::Rc::new(Even)
}

impl Metrics for Even {
    fn advance(&self, _: Face, letter: char) -> f32 {
        if " .,:il".contains(letter) { 0.28 } else { 0.6 }
    }
}

pub struct Hand {
    pub driver: Driver,
    pub graphic: Graphic,
    pub surface: Surface,
    pub device: Device,
}

pub fn middle(area: Area) -> (f32, f32) {
    ((area.left + area.right) as f32 / 2.0, (area.top + area.bottom) as f32 / 2.0)
}

impl Hand {
    pub fn new(driver: Driver, device: Device, surface: Surface) -> Self {
        let mut hand = Self { driver, graphic: Graphic::default(), surface, device };
        hand.driver.send(Event::Uses(device));
        // The first picture tells the app how much room there is.
        hand.wait(0).wait(0);
        hand
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.graphic.lay_out(&self.driver.wait(ms).view(), self.surface, &even());
        self.driver.app.set_medium(self.graphic.medium().unwrap());
        self
    }

    pub fn finger(&mut self, id: u64, phase: Phase, (x, y): (f32, f32)) -> &mut Self {
        let (ms, is_touch) = (self.driver.now.0.ms() as f64, self.device == Device::Touch);
        for gesture in self.graphic.point(Contact { id, phase, x, y, ms, is_touch }) {
            self.driver.send(match gesture {
                Gesture::Click(intent) => Event::Click(intent),
                Gesture::Hold(arrow) => Event::Hold(arrow),
                Gesture::Button(control, down) => {
                    Event::Touch(PadButton::Play(button_of(control)), down)
                }
            });
        }
        self.wait(0)
    }

    pub fn tap(&mut self, at: (f32, f32)) -> &mut Self {
        self.finger(0, Phase::Down, at).wait(20).finger(0, Phase::Up, at)
    }

    /// In ten steps over that many milliseconds.
    pub fn drag(&mut self, (x, y): (f32, f32), (right, down): (f32, f32), ms: u64) -> &mut Self {
        self.finger(0, Phase::Down, (x, y));
        for step in 1..=10 {
            self.wait(ms / 10).finger(
                0,
                Phase::Move,
                (x + right * step as f32 / 10.0, y + down * step as f32 / 10.0),
            );
        }
        self.finger(0, Phase::Up, (x + right, y + down))
    }

    pub fn place(&self, target: Target) -> Option<(f32, f32)> {
        self.graphic
            .regions()
            .iter()
            .rfind(|region| region.target == target)
            .map(|region| middle(region.area))
    }

    /// Where those words are written whole.
    pub fn words(&self, wanted: &str) -> Vec<(f32, f32)> {
        let is_it = |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text.eq_ignore_ascii_case(wanted));
        let items = self
            .graphic
            .items()
            .iter()
            .filter(|item| is_it(&item.shape) && item.shown == item.shape.bounds());
        items.map(|item| middle(item.shown)).collect()
    }

    pub fn pad(&mut self, label: &str) -> &mut Self {
        let index = PadButton::LABELLED.iter().position(|(_, own)| *own == label).expect(label);
        for down in [[PadLayout::usual(true).0[index][0]].into(), Default::default()] {
            self.driver.send(Event::Gamepad(PadState {
                number: 0,
                model: "pad".into(),
                standard: true,
                down,
            }));
        }
        self.wait(20)
    }

    /// Where a click or a tap presses the control of that name.
    pub fn control(&self, name: &str) -> (f32, f32) {
        let click = self.driver.control(name).control.unwrap().click();
        self.place(Target::Click(click)).unwrap_or_else(|| panic!("`{name}` is out of view"))
    }
}
