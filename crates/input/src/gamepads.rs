//! Turns what is down on each gamepad into presses and releases.

use std::collections::{BTreeMap, BTreeSet};

use fourfall_engine::{Button, Micros};

use super::keymap::{Input, Keymap};
use super::listening::Typing;
use super::pad::PadButton;
use super::pad_layout::{PadControl, PadLayout};
use super::pad_reader::PadState;
use crate::time::HostTime;

/// Up, with its left and right, in each way that a D-pad is reported.
const D_PADS: [(PadControl, [PadControl; 2]); 4] = {
    use PadControl::{Button, HatLeft, HatRight, HatUp, Minus, Plus};
    [
        (Button(12), [Button(14), Button(15)]),
        (Minus(1), [Minus(0), Plus(0)]),
        (Minus(7), [Minus(6), Plus(6)]),
        (HatUp, [HatLeft, HatRight]),
    ]
};
/// A thumb that lifts from a diagonal is off Up within this time. One that rolls on to Up stays.
const LIFTING: Micros = Micros::from_ms(60);

/// By the pad's number.
#[derive(Default)]
pub struct Gamepads(BTreeMap<usize, Known>);

#[derive(Default)]
struct Known {
    reported: PadState,
    /// What counts as down.
    down: BTreeSet<PadControl>,
    brush: Option<Brush>,
}

/// A thumb that holds a side of the D-pad easily brushes Up, which must not drop the piece.
#[derive(Clone, Copy)]
enum Brush {
    Diagonal,
    /// Up is now down by itself, and counts from this time.
    Rolled(HostTime),
}

impl Gamepads {
    pub fn knows(&self, pad: &PadState) -> bool {
        self.0.contains_key(&pad.number)
    }

    /// Notes the pad's new state. Returns that state without any brush of Up, and what was down
    /// before.
    pub fn update(
        &mut self,
        pad: &PadState,
        layout: &PadLayout,
        now: HostTime,
    ) -> (PadState, BTreeSet<PadControl>) {
        let known = self.0.entry(pad.number).or_default();
        let (mut counted, earlier) = (pad.clone(), known.brush.take());
        for (up, sides) in D_PADS {
            let drops = layout.controls(PadButton::Play(Button::Hard)).contains(&up);
            if !drops || !pad.down.contains(&up) || known.down.contains(&up) {
                continue;
            }
            known.brush = Some(match earlier {
                _ if sides.iter().any(|side| pad.down.contains(side)) => Brush::Diagonal,
                Some(Brush::Diagonal) => Brush::Rolled(now + LIFTING),
                Some(Brush::Rolled(at)) if now < at => Brush::Rolled(at),
                _ => continue,
            });
            counted.down.remove(&up);
        }
        known.reported = pad.clone();
        let before = std::mem::replace(&mut known.down, counted.down.clone());
        (counted, before)
    }

    /// The pad that must next be updated even if nothing changes on it, and when.
    pub fn due(&self) -> Option<(&PadState, HostTime)> {
        let rolled = self.0.values().filter_map(|known| match known.brush? {
            Brush::Rolled(at) => Some((&known.reported, at)),
            Brush::Diagonal => None,
        });
        rolled.min_by_key(|&(_, at)| at)
    }
}

impl Keymap<'_> {
    /// What each change from `before` means, and whether it is a press. Releases come first.
    pub fn gamepad(
        &self,
        pad: &PadState,
        before: &BTreeSet<PadControl>,
        layout: &PadLayout,
    ) -> Vec<(Option<Input>, bool)> {
        let mut inputs = Vec::new();
        for (from, to, down) in [(before, &pad.down, false), (&pad.down, before, true)] {
            if self.listening.typing == Typing::AnyPadControl {
                let raw = |&control| (Some(Input::PadControl(control, down)), down);
                inputs.extend(from.difference(to).map(raw));
                continue;
            }
            let unchanged = layout.buttons_down(to);
            for button in layout.buttons_down(from) {
                if !unchanged.contains(&button) {
                    inputs.push((self.pad(pad.number, button, down), down));
                }
            }
        }
        inputs
    }
}
