//! Turns a mouse, or any number of fingers, into clicks, drags, swipes and held buttons.

use fourfall_view::{Control, Intent, Step};

use crate::region::{Region, Target, under};

/// A press that moves less than this many units is still a click.
const SLOP: f32 = 9.0;
/// A press this soon after the last, and this near it, was aimed at the same thing. If that has
/// gone meanwhile, it does nothing.
const REPEAT_MS: f64 = 400.0;
const REPEAT_UNITS: f32 = 40.0;
/// A flick goes at least this far and this fast, in units and units a millisecond.
const FLICK: (f32, f32) = (40.0, 0.7);
/// A flick's speed is measured over its last so many milliseconds.
const FLICK_MS: f64 = 90.0;
/// A finger that rests for longer is not tapping.
const TAP_MS: f64 = 350.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// Tells fingers apart.
    pub id: u64,
    pub phase: Phase,
    /// In device pixels.
    pub x: f32,
    pub y: f32,
    pub ms: f64,
    pub is_touch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system has taken it away, or a mouse has left.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Intent),
    /// With whether it goes down.
    Button(Control, bool),
    /// An arrow is being held, and is to repeat; or with none, is held no longer.
    Hold(Option<Intent>),
}

/// The screen, and whether a dialog covers it.
pub type Scene = (u64, bool);

/// What a pointer acts on.
pub struct Picture<'a> {
    pub regions: &'a [Region],
    pub scene: Scene,
    /// Pixels to a unit.
    pub unit: f32,
}

#[derive(Default)]
pub struct Pointer {
    presses: Vec<Press>,
    /// The last press that began, and the scene that it was aimed at.
    last: Option<(Contact, Scene)>,
    /// Where a mouse is.
    pub hover: Option<(f32, f32)>,
}

struct Press {
    start: Contact,
    /// Its latest places, oldest first. Never empty.
    path: Vec<Contact>,
    region: Region,
    /// What a drag would scroll.
    scroll: Option<Target>,
    scene: Scene,
    has_moved: bool,
    /// Where a swipe last moved the piece across, and down.
    stepped: (f32, f32),
}

impl Pointer {
    pub fn is_held(&self, control: Control) -> bool {
        self.presses.iter().any(|press| press.region.target == Target::Button(control))
    }

    pub fn handle(&mut self, contact: Contact, picture: Picture) -> Vec<Gesture> {
        self.hover =
            (!contact.is_touch && contact.phase != Phase::Cancel).then_some((contact.x, contact.y));
        let (before, arrow_before) = (self.held(), self.held_arrow());
        let known = self.presses.iter().position(|press| press.start.id == contact.id);
        let intents = match (contact.phase, known.map(|index| self.presses.remove(index))) {
            (Phase::Down, _) => self.begin(contact, picture),
            (Phase::Move, Some(mut press)) => {
                let intents = press.follow(contact, picture);
                self.presses.push(press);
                intents
            }
            (Phase::Up, Some(press)) => Vec::from_iter(press.end(contact, picture)),
            _ => Vec::new(),
        };
        let after = self.held();
        let released = before
            .iter()
            .filter(|button| !after.contains(button))
            .map(|&button| Gesture::Button(button, false));
        let pressed = after
            .iter()
            .filter(|button| !before.contains(button))
            .map(|&button| Gesture::Button(button, true));
        let hold =
            Some(self.held_arrow()).filter(|&arrow| arrow != arrow_before).map(Gesture::Hold);
        released.chain(pressed).chain(hold).chain(intents.into_iter().map(Gesture::Click)).collect()
    }

    fn held_arrow(&self) -> Option<Intent> {
        self.presses.iter().find_map(|press| match press.region.target {
            Target::Click(arrow @ Intent::Step(..)) if !press.has_moved => Some(arrow),
            _ => None,
        })
    }

    fn held(&self) -> Vec<Control> {
        let button = |press: &Press| match press.region.target {
            Target::Button(control) => Some(control),
            _ => None,
        };
        self.presses.iter().filter_map(button).collect()
    }

    fn begin(&mut self, contact: Contact, picture: Picture) -> Vec<Intent> {
        let is_repeat = |(last, _): &(Contact, Scene)| {
            let apart = (contact.x - last.x).hypot(contact.y - last.y);
            contact.ms - last.ms < REPEAT_MS && apart < REPEAT_UNITS * picture.unit
        };
        let aimed_at = self.last.filter(is_repeat).map_or(picture.scene, |(_, scene)| scene);
        self.last = Some((contact, aimed_at));
        let Some(region) = under(picture.regions, contact.x, contact.y).next() else {
            return Vec::new();
        };
        // A game's buttons always answer, as a lost press is worse there than a stray one.
        if aimed_at != picture.scene && !matches!(region.target, Target::Button(_)) {
            return Vec::new();
        }
        let scroll =
            under(picture.regions, contact.x, contact.y).find_map(|region| match region.target {
                Target::Scrolls(..) => Some(region.target),
                _ => None,
            });
        let (start, path, scene) = (contact, vec![contact], picture.scene);
        let press = Press {
            start,
            path,
            region,
            scroll,
            scene,
            has_moved: false,
            stepped: (contact.x, contact.y),
        };
        // A finger on a slider may be about to scroll past it.
        let slid =
            press.slid(contact).filter(|_| !contact.is_touch).or(press.painted(contact, true));
        self.presses.push(press);
        Vec::from_iter(slid)
    }
}

impl Press {
    fn follow(&mut self, contact: Contact, picture: Picture) -> Vec<Intent> {
        let last = self.path[self.path.len() - 1];
        self.path.retain(|earlier| contact.ms - earlier.ms <= FLICK_MS || *earlier == last);
        self.path.push(contact);
        let (across, down) = (contact.x - self.start.x, contact.y - self.start.y);
        let begins = !self.has_moved && across.hypot(down) > SLOP * picture.unit;
        self.has_moved |= begins;
        if let Some(scroll) = self.scroll.filter(|_| begins) {
            let scrolls = match self.region.target {
                Target::Slide(_) => contact.is_touch && down.abs() > across.abs(),
                target => matches!(target, Target::Click(_)),
            };
            self.region.target = if scrolls { scroll } else { self.region.target };
        }
        match self.region.target {
            Target::Scrolls(number, ratio) => {
                let by = (ratio * (contact.y - self.stepped.1)).trunc();
                self.stepped.1 += by / ratio;
                return vec![Intent::Scroll(number, by as i32)];
            }
            // A thumb rocks from one arrow to the other without lifting.
            Target::Button(Control::Left | Control::Right) => {
                let is_arrow = |region: &Region| {
                    matches!(region.target, Target::Button(Control::Left | Control::Right))
                };
                self.region = under(picture.regions, contact.x, contact.y)
                    .find(is_arrow)
                    .unwrap_or(self.region);
            }
            _ if self.scene != picture.scene => {}
            Target::Slide(_) if self.has_moved => return Vec::from_iter(self.slid(contact)),
            Target::Paints(..) => {
                // A fast stroke passes over cells between one report and the next.
                let between = |step: u8| {
                    let part = f32::from(step) / 20.0;
                    Contact {
                        x: last.x + part * (contact.x - last.x),
                        y: last.y + part * (contact.y - last.y),
                        ..contact
                    }
                };
                let mut cells: Vec<Intent> =
                    (1..=20).filter_map(|step| self.painted(between(step), false)).collect();
                cells.dedup();
                return cells;
            }
            Target::Swipe(step) => return self.steer(last, contact, step),
            _ => {}
        }
        Vec::new()
    }

    /// A drag moves the piece along only the way that it is mostly going, so that a flick down
    /// never shifts it.
    fn steer(&mut self, last: Contact, contact: Contact, step: f32) -> Vec<Intent> {
        let from = self.path[0];
        let is_across = (contact.x - from.x).abs() > (contact.y - from.y).abs();
        let (x, y) = &mut self.stepped;
        let (control, steps) = if is_across {
            let steps = ((contact.x - *x) / step).trunc();
            (*x, *y) = (*x + steps * step, contact.y);
            (if steps < 0.0 { Control::Left } else { Control::Right }, steps.abs())
        } else {
            let steps = ((contact.y - *y) / step).trunc().max(0.0);
            (*x, *y) = (*x + contact.x - last.x, (*y + steps * step).min(contact.y));
            (Control::Soft, steps)
        };
        vec![Intent::Tap(control); steps as usize]
    }

    fn painted(&self, contact: Contact, begins: bool) -> Option<Intent> {
        let Region { area, target: Target::Paints(id, columns, rows) } = self.region else {
            return None;
        };
        let col = (contact.x - area.left as f32) / area.width() as f32 * f32::from(columns);
        let row = (area.bottom as f32 - contact.y) / area.height() as f32 * f32::from(rows);
        area.contains(contact.x, contact.y)
            .then(|| Intent::PaintAt(id, col as u8, (row as u8).min(rows - 1), begins))
    }

    fn slid(&self, contact: Contact) -> Option<Intent> {
        let area = self.region.area;
        let along = ((contact.x - area.left as f32) / area.width() as f32).clamp(0.0, 1.0);
        match self.region.target {
            Target::Slide(Intent::SlideTo(id, _)) => {
                Some(Intent::SlideTo(id, (along * 1000.0) as u16))
            }
            _ => None,
        }
    }

    fn end(self, contact: Contact, picture: Picture) -> Option<Intent> {
        match self.region.target {
            _ if self.scene != picture.scene => None,
            // It has repeated meanwhile.
            Target::Click(Intent::Step(..))
                if contact.ms - self.start.ms >= f64::from(Step::HOLD_MS) =>
            {
                None
            }
            Target::Click(intent) => {
                self.region.area.contains(contact.x, contact.y).then_some(intent)
            }
            Target::Slide(_) => self.slid(contact),
            Target::Swipe(_) => self.flick(contact, picture.unit).map(Intent::Tap),
            _ => None,
        }
    }

    fn flick(&self, contact: Contact, unit: f32) -> Option<Control> {
        if !self.has_moved {
            let area = self.region.area;
            let turn = if contact.x < (area.left + area.width() / 3) as f32 {
                Control::Ccw
            } else {
                Control::Cw
            };
            return (contact.ms - self.start.ms < TAP_MS).then_some(turn);
        }
        let from = self.path[0];
        let (across, down) = ((contact.x - from.x) / unit, (contact.y - from.y) / unit);
        let speed = down.abs() / (contact.ms - from.ms).max(1.0) as f32;
        let is_far = (contact.y - self.start.y).abs() >= FLICK.0 * unit;
        (is_far && speed >= FLICK.1 && down.abs() > across.abs()).then_some(if down > 0.0 {
            Control::Hard
        } else {
            Control::Hold
        })
    }
}
