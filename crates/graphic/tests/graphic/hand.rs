//! A player who has only a mouse, only fingers or only a gamepad, and finds things by their words.

use fourfall_app::Event;
use fourfall_graphic::{
    Area, Contact, Face, Gesture, Graphic, Metrics, Phase, Shape, Surface, Target,
};
use fourfall_input::{PadButton, PadLayout, PadState, button_of};
use fourfall_testkit::Driver;
use fourfall_view::{Block, Control, Device, Intent, Tab};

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
        hand.wait(0);
        hand
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.graphic.lay_out(&self.driver.wait(ms).view(), self.surface, &even());
        self.driver.app.set_medium(self.graphic.medium().unwrap());
        self.driver.send(Event::Columns(self.graphic.columns()));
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

    /// Does what those words name. `<` is the way back, `=` the options of the card in view that
    /// follows it, and `lose` drops pieces until the game is over.
    pub fn act(&mut self, words: &str) -> &mut Self {
        let is_done = match (words, self.device) {
            ("lose", _) => self.lose(),
            (_, Device::Gamepad) => self.press(words) || self.press("more") && self.press(words),
            _ => self.point(words) || self.point("more") && self.wait(500).point(words),
        };
        assert!(
            is_done,
            "{:?} cannot reach `{words}` in {:?}",
            self.device,
            self.driver.view().words()
        );
        self.wait(1500)
    }

    fn lose(&mut self) -> bool {
        while self.driver.view().page().is_none() {
            match self.device {
                _ if self.driver.board().banner.is_some() => &mut *self,
                Device::Gamepad => self.pad("↑"),
                Device::Touch => self.tap(self.place(Target::Button(Control::Hard)).unwrap()),
                Device::Keyboard => {
                    self.tap(self.place(Target::Click(Intent::Tap(Control::Hard))).unwrap())
                }
            }
            .wait(150);
        }
        true
    }

    /// Scrolls through everything in search of it.
    fn point(&mut self, words: &str) -> bool {
        for step in 0..80 {
            let clickable = |&(x, y): &(f32, f32)| {
                let top = self.graphic.regions().iter().rfind(|region| region.area.contains(x, y));
                top.is_some_and(|region| matches!(region.target, Target::Click(_)))
            };
            let place = match (words, words.strip_prefix('=')) {
                ("<", _) => self.place(Target::Click(Intent::Back)),
                ("pause", _) => self.place(Target::Click(Intent::Pause)),
                (_, Some(label)) => {
                    let index = self
                        .driver
                        .page()
                        .list
                        .unwrap()
                        .items
                        .iter()
                        .position(|item| item.label == label);
                    self.place(Target::Click(Intent::OptionsOf(index.unwrap())))
                }
                _ => self.words(words).into_iter().rfind(clickable),
            };
            if let Some(place) = place {
                self.tap(place);
                return true;
            }
            let scroll = self
                .graphic
                .regions()
                .iter()
                .rfind(|region| matches!(region.target, Target::Scroll(_)));
            let (Some(&scroll), by) = (scroll, if step < 40 { 100.0 } else { -100.0 }) else {
                break;
            };
            match self.device {
                Device::Touch => _ = self.drag(middle(scroll.area), (0.0, -by), 100),
                _ => _ = self.finger(0, Phase::Move, middle(scroll.area)).graphic.wheel(by),
            }
            self.wait(500);
        }
        false
    }

    fn press(&mut self, words: &str) -> bool {
        let is_it = |own: &str| own.eq_ignore_ascii_case(words.trim_start_matches('='));
        let view = self.driver.view();
        if let Some(dialog) = view.dialog() {
            let Some(index) = dialog.choices.iter().position(|choice| is_it(&choice.does)) else {
                return false;
            };
            while self.driver.view().dialog().unwrap().selected != index {
                self.pad("↓");
            }
            self.pad("(A)");
            return true;
        }
        if let Some(tab) =
            Tab::ALL.into_iter().find(|tab| is_it(tab.label()) && view.shell.tab.is_some())
        {
            while self.driver.view().shell.tab != Some(tab) {
                self.pad("LB");
            }
            return true;
        }
        let blocks = view.page().map_or(&[][..], |page| &page.blocks);
        let inner = blocks
            .iter()
            .filter_map(|block| if let Block::List(list) = block { Some(list) } else { None });
        let list = view
            .page()
            .and_then(|page| page.list.as_ref())
            .into_iter()
            .chain(inner)
            .find(|list| list.focused);
        if let Some(list) = list
            && let Some(index) = list.items.iter().position(|item| is_it(&item.label))
        {
            while self.driver.focused_list().selected != index {
                self.pad(if list.has_cards() { "→" } else { "↓" });
            }
            if words.starts_with('=') {
                self.pad("(Y)");
            }
            self.pad("(A)");
            return true;
        }
        let buttons = blocks
            .iter()
            .filter_map(|block| if let Block::Button(hint) = block { Some(hint) } else { None });
        let mut hints = view.hints.iter().chain(buttons);
        let hint = hints
            .find(|hint| is_it(&hint.does) || words == "<" && hint.intent() == Some(Intent::Back));
        hint.map(|hint| self.pad(&hint.keys())).is_some()
    }

    /// Goes back to the Play tab by the shortest way that is shown.
    pub fn go_home(&mut self) {
        for _ in 0..24 {
            let view = self.driver.view();
            let has = |does: &str| {
                view.hints
                    .iter()
                    .chain(view.dialog().iter().flat_map(|own| &own.choices))
                    .any(|own| own.does.eq_ignore_ascii_case(does))
            };
            let words = match view.shell.tab {
                _ if view.shell.more.is_some() => "close",
                Some(Tab::Play) => return,
                Some(_) => "Play",
                None if view.dialog().is_some() && has("back") => "back",
                None if has("menu")
                    || view.shell.device == Device::Touch
                        && has("more")
                        && !view.shell.can_go_back =>
                {
                    "menu"
                }
                None if view.shell.can_go_back => "<",
                None if view.page().is_none() && self.driver.board().banner.is_none() => "pause",
                None => {
                    self.wait(1000);
                    continue;
                }
            };
            self.act(words);
        }
        panic!("{:?} cannot get back from {:?}", self.device, self.driver.view().words());
    }
}
