//! Turns polls of the gamepads into changes, and keeps each pad with its player.

use std::collections::{BTreeMap, BTreeSet};

use fourfall_modes::toml_tree::normal;

use super::pad_layout::PadControl;

/// Far enough that a worn stick at rest moves nothing.
const PUSHED: f64 = 0.6;
/// A hat switch rests outside an axis's range of -1 to 1.
const HAT_AT_REST: f64 = 1.1;

/// One gamepad as the system reports it.
#[derive(Clone, Debug, Default)]
pub struct PadPoll {
    /// The system's place for it, which lasts while it is plugged in.
    pub slot: usize,
    pub id: String,
    /// It has the web's standard mapping.
    pub standard: bool,
    pub buttons: Vec<bool>,
    pub axes: Vec<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PadState {
    /// Its player's, from 0.
    pub number: usize,
    /// Its make, as a key of `settings.toml`.
    pub model: String,
    pub standard: bool,
    pub down: BTreeSet<PadControl>,
}

#[derive(Default)]
pub struct PadReader {
    /// By slot.
    pads: BTreeMap<usize, Known>,
}

struct Known {
    state: PadState,
    hat: Option<usize>,
}

impl PadReader {
    /// The pads that are new or have changed since the last poll. One that has gone comes once more,
    /// with nothing down, and its number is free for the next that is plugged in.
    pub fn read(&mut self, polls: &[PadPoll]) -> Vec<PadState> {
        let mut changed = Vec::new();
        let is_gone = |slot: &usize, _: &mut Known| polls.iter().all(|poll| poll.slot != *slot);
        for (_, gone) in self.pads.extract_if(.., is_gone) {
            changed.push(PadState { down: BTreeSet::new(), ..gone.state });
        }
        for poll in polls {
            let is_new = !self.pads.contains_key(&poll.slot);
            let number = self.free_number();
            let known = self.pads.entry(poll.slot).or_insert_with(|| {
                let (model, standard) = (model(&poll.id), poll.standard);
                Known {
                    state: PadState { number, model, standard, ..PadState::default() },
                    hat: None,
                }
            });
            known.hat = known.hat.or(poll.axes.iter().position(|&at| at > HAT_AT_REST));
            let down = controls_down(poll, known.hat);
            if is_new || down != known.state.down {
                known.state.down = down;
                changed.push(known.state.clone());
            }
        }
        changed
    }

    fn free_number(&self) -> usize {
        let is_free = |&number: &usize| self.pads.values().all(|pad| pad.state.number != number);
        (0..self.pads.len()).find(is_free).unwrap_or(self.pads.len())
    }
}

fn model(id: &str) -> String {
    let words = id.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = normal(&words.collect::<Vec<_>>().join("_")).chars().take(70).collect();
    if name.is_empty() { "unnamed".into() } else { name }
}

fn controls_down(poll: &PadPoll, hat: Option<usize>) -> BTreeSet<PadControl> {
    let mut down = BTreeSet::new();
    for (number, &pressed) in (0..=u8::MAX).zip(&poll.buttons) {
        if pressed {
            down.insert(PadControl::Button(number));
        }
    }
    for (axis, &at) in (0..=u8::MAX).zip(&poll.axes) {
        if hat == Some(axis.into()) {
            down.extend(hat_ways(at));
        } else if at < -PUSHED {
            down.insert(PadControl::Minus(axis));
        } else if at > PUSHED {
            down.insert(PadControl::Plus(axis));
        }
    }
    down
}

/// A hat's eight ways run clockwise from up, at -1, to up and left, at 1.
fn hat_ways(at: f64) -> &'static [PadControl] {
    use PadControl::{HatDown, HatLeft, HatRight, HatUp};
    match ((at + 1.0) * 3.5).round() as i32 {
        0 => &[HatUp],
        1 => &[HatUp, HatRight],
        2 => &[HatRight],
        3 => &[HatRight, HatDown],
        4 => &[HatDown],
        5 => &[HatLeft, HatDown],
        6 => &[HatLeft],
        7 => &[HatUp, HatLeft],
        _ => &[],
    }
}
