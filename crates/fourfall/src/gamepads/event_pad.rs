//! Turns one Linux input device's events into the buttons and axes of the web's standard gamepad.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode, SynchronizationCode};
use fourfall_input::PadPoll;

/// The kernel's buttons in the standard order.
const STANDARD: [KeyCode; 17] = [
    KeyCode::BTN_SOUTH,
    KeyCode::BTN_EAST,
    KeyCode::BTN_WEST,
    KeyCode::BTN_NORTH,
    KeyCode::BTN_TL,
    KeyCode::BTN_TR,
    KeyCode::BTN_TL2,
    KeyCode::BTN_TR2,
    KeyCode::BTN_SELECT,
    KeyCode::BTN_START,
    KeyCode::BTN_THUMBL,
    KeyCode::BTN_THUMBR,
    KeyCode::BTN_DPAD_UP,
    KeyCode::BTN_DPAD_DOWN,
    KeyCode::BTN_DPAD_LEFT,
    KeyCode::BTN_DPAD_RIGHT,
    KeyCode::BTN_MODE,
];
const LEFT_TRIGGER: usize = 6;
const RIGHT_TRIGGER: usize = 7;
const UP: usize = 12;
const DOWN: usize = 13;
const LEFT: usize = 14;
const RIGHT: usize = 15;

/// The codes that only joysticks and gamepads have.
const PAD_BUTTONS: RangeInclusive<u16> = KeyCode::BTN_TRIGGER.0..=KeyCode::BTN_THUMBR.0;
/// Sony's and Nintendo's drivers name the face buttons by place. The others go by an Xbox pad's
/// letters, so that "north" is its X, on the left.
const NAMED_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

/// What a device says that it has.
#[derive(Default)]
pub struct Description {
    pub name: String,
    pub vendor: u16,
    pub keys: Vec<KeyCode>,
    pub axes: Vec<(Axis, RangeInclusive<i32>)>,
}

pub struct EventPad {
    /// The standard button for each key's code.
    buttons: BTreeMap<u16, usize>,
    /// By code.
    axes: BTreeMap<u16, (Role, RangeInclusive<i32>)>,
    state: PadPoll,
}

#[derive(Clone, Copy)]
enum Role {
    /// That standard axis.
    Stick(usize),
    /// Those buttons, for one way and the other.
    Hat(usize, usize),
    Trigger(usize),
}

impl EventPad {
    /// `None` if the device is no gamepad.
    pub fn new(slot: usize, device: &Description) -> Option<Self> {
        if !device.keys.iter().any(|key| PAD_BUTTONS.contains(&key.0)) {
            return None;
        }
        let (buttons, mut axes) = (buttons(device), BTreeMap::new());
        for (axis, range) in &device.axes {
            if let Some(role) = role(*axis, device).filter(|_| range.start() < range.end()) {
                axes.insert(axis.0, (role, range.clone()));
            }
        }
        let has_d_pad = device.has(Axis::ABS_HAT0Y) || buttons.values().any(|&own| own == UP);
        let state = PadPoll {
            slot,
            id: device.name.clone(),
            standard: has_d_pad && device.keys.contains(&KeyCode::BTN_SOUTH),
            buttons: vec![false; STANDARD.len() + buttons.len()],
            // Until a device has reported, the kernel may have a stick at one end of its range.
            axes: vec![0.0; 4],
        };
        Some(Self { buttons, axes, state })
    }

    /// Returns the pad's state after the last of the events that happened together.
    pub fn feed(&mut self, event: InputEvent) -> Option<PadPoll> {
        match event.destructure() {
            EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                return Some(self.state.clone());
            }
            EventSummary::Key(_, key, value) => {
                self.state.buttons[*self.buttons.get(&key.0)?] = value != 0;
            }
            EventSummary::AbsoluteAxis(_, axis, value) => {
                let (role, range) = self.axes.get(&axis.0)?;
                let (least, most) = (f64::from(*range.start()), f64::from(*range.end()));
                let at = (2.0 * (f64::from(value) - least) / (most - least) - 1.0).clamp(-1.0, 1.0);
                match *role {
                    Role::Stick(index) => self.state.axes[index] = at,
                    Role::Hat(minus, plus) => {
                        self.state.buttons[minus] = at < -0.5;
                        self.state.buttons[plus] = at > 0.5;
                    }
                    // A quarter of the way down.
                    Role::Trigger(button) => self.state.buttons[button] = at > -0.5,
                }
            }
            _ => {}
        }
        None
    }
}

impl Description {
    fn has(&self, axis: Axis) -> bool {
        self.axes.iter().any(|&(own, _)| own == axis)
    }
}

/// A button that has no standard place is numbered after those that have.
fn buttons(device: &Description) -> BTreeMap<u16, usize> {
    let is_gamepad = device.keys.contains(&KeyCode::BTN_SOUTH);
    let by_letter = !NAMED_BY_PLACE.contains(&device.vendor);
    // Some Xbox pads have their D-pad as four spare buttons.
    let has_spare_d_pad =
        is_gamepad && !device.has(Axis::ABS_HAT0Y) && !device.keys.contains(&KeyCode::BTN_DPAD_UP);
    let (mut buttons, mut spare) = (BTreeMap::new(), STANDARD.len());
    for &key in &device.keys {
        let meant = match key {
            KeyCode::BTN_NORTH if by_letter => KeyCode::BTN_WEST,
            KeyCode::BTN_WEST if by_letter => KeyCode::BTN_NORTH,
            KeyCode::BTN_TRIGGER_HAPPY1 if has_spare_d_pad => KeyCode::BTN_DPAD_LEFT,
            KeyCode::BTN_TRIGGER_HAPPY2 if has_spare_d_pad => KeyCode::BTN_DPAD_RIGHT,
            KeyCode::BTN_TRIGGER_HAPPY3 if has_spare_d_pad => KeyCode::BTN_DPAD_UP,
            KeyCode::BTN_TRIGGER_HAPPY4 if has_spare_d_pad => KeyCode::BTN_DPAD_DOWN,
            _ => key,
        };
        let on_joystick = key.0.checked_sub(KeyCode::BTN_TRIGGER.0).map(usize::from);
        let on_joystick = on_joystick.filter(|&number| !is_gamepad && number < UP);
        match STANDARD.iter().position(|&own| own == meant).or(on_joystick) {
            Some(number) => _ = buttons.insert(key.0, number),
            None => {
                buttons.insert(key.0, spare);
                spare += 1;
            }
        }
    }
    buttons
}

fn role(axis: Axis, device: &Description) -> Option<Role> {
    // Z and RZ are the triggers of a pad that has other axes for its right stick.
    let z_is_trigger = device.has(Axis::ABS_RX) && device.keys.contains(&KeyCode::BTN_SOUTH);
    let has_trigger_buttons = device.keys.contains(&KeyCode::BTN_TL2);
    Some(match axis {
        Axis::ABS_X => Role::Stick(0),
        Axis::ABS_Y => Role::Stick(1),
        Axis::ABS_RX => Role::Stick(2),
        Axis::ABS_RY => Role::Stick(3),
        Axis::ABS_Z if !device.has(Axis::ABS_RX) => Role::Stick(2),
        Axis::ABS_RZ if !device.has(Axis::ABS_RX) => Role::Stick(3),
        Axis::ABS_Z if z_is_trigger && !has_trigger_buttons => Role::Trigger(LEFT_TRIGGER),
        Axis::ABS_RZ if z_is_trigger && !has_trigger_buttons => Role::Trigger(RIGHT_TRIGGER),
        Axis::ABS_BRAKE => Role::Trigger(LEFT_TRIGGER),
        Axis::ABS_GAS => Role::Trigger(RIGHT_TRIGGER),
        Axis::ABS_HAT0X => Role::Hat(LEFT, RIGHT),
        Axis::ABS_HAT0Y => Role::Hat(UP, DOWN),
        _ => return None,
    })
}

#[cfg(test)]
pub mod tests {
    use evdev::EventType;
    use fourfall_engine::Button;
    use fourfall_input::{PadButton, PadLayout, PadReader};

    use super::*;

    pub fn xbox() -> Description {
        let keys = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b].map(KeyCode).into();
        let mut axes = vec![(Axis::ABS_Z, 0..=255), (Axis::ABS_RZ, 0..=255)];
        for stick in [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_RX, Axis::ABS_RY] {
            axes.push((stick, -32768..=32767));
        }
        axes.extend([(Axis::ABS_HAT0X, -1..=1), (Axis::ABS_HAT0Y, -1..=1)]);
        Description { name: "Xbox pad".into(), vendor: 0x045e, keys, axes }
    }

    fn press(key: KeyCode) -> InputEvent {
        InputEvent::new(EventType::KEY.0, key.0, 1)
    }

    fn push(axis: Axis, to: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, to)
    }

    /// What `event` holds down on a pad that was at rest.
    fn check(device: &Description, event: InputEvent, wanted: Option<Button>) {
        let mut pad = EventPad::new(0, device).unwrap();
        assert!(pad.feed(event).is_none());
        let poll = pad.feed(InputEvent::new(EventType::SYNCHRONIZATION.0, 0, 0)).unwrap();
        let state = PadReader::default().read(&[poll]).remove(0);
        let down = PadLayout::usual(state.standard).buttons_down(&state.down);
        assert_eq!(down, Vec::from_iter(wanted.map(PadButton::Play)), "{event:?}");
    }

    #[test]
    fn an_xbox_pad_plays_by_buttons_hat_stick_and_triggers() {
        check(&xbox(), press(KeyCode::BTN_SOUTH), Some(Button::Cw));
        check(&xbox(), press(KeyCode::BTN_NORTH), Some(Button::Ccw));
        check(&xbox(), push(Axis::ABS_HAT0Y, -1), Some(Button::Hard));
        check(&xbox(), push(Axis::ABS_HAT0X, 1), Some(Button::Right));
        check(&xbox(), push(Axis::ABS_X, -30_000), Some(Button::Left));
        check(&xbox(), push(Axis::ABS_RZ, 200), Some(Button::Hold));
        check(&xbox(), push(Axis::ABS_X, -9000), None);
        check(&xbox(), push(Axis::ABS_Y, -32768), None);
        check(&xbox(), push(Axis::ABS_Z, 0), None);
    }

    #[test]
    fn a_sony_pads_north_is_its_top_button() {
        let sony = Description { vendor: 0x054c, ..xbox() };
        check(&sony, press(KeyCode::BTN_NORTH), Some(Button::Half));
    }

    #[test]
    fn a_joystick_whose_d_pad_is_two_axes_can_hard_drop() {
        let keys = (0x120..0x130).map(KeyCode).collect();
        let axes = vec![(Axis::ABS_X, 0..=255), (Axis::ABS_Y, 0..=255), (Axis::ABS_Z, 0..=0)];
        let cheap = Description { keys, axes, ..Description::default() };
        check(&cheap, push(Axis::ABS_Y, 0), Some(Button::Hard));
        check(&cheap, push(Axis::ABS_Y, 127), None);
        check(&cheap, push(Axis::ABS_Z, 0), None);
        check(&cheap, press(KeyCode::BTN_TRIGGER), Some(Button::Cw));
        check(&cheap, press(KeyCode(0x12c)), None);
    }

    #[test]
    fn a_keyboard_or_a_touchpad_is_no_gamepad() {
        let keys = vec![KeyCode::KEY_A, KeyCode::BTN_LEFT, KeyCode::BTN_TOUCH];
        assert!(EventPad::new(0, &Description { keys, ..xbox() }).is_none());
    }
}
