//! Gamepads on macOS and Windows, through gilrs.

use std::time::Duration;

use fourfall_input::PadPoll;
use gilrs::{Axis, Button, EventType, Gamepad, GilrsBuilder};

use super::in_use::InUse;

/// In the order of the web's standard mapping.
const BUTTONS: [Button; 17] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
    Button::Mode,
];
/// Each with its sign, as gilrs counts upwards and the web downwards.
const AXES: [(Axis, f32); 4] = [
    (Axis::LeftStickX, 1.0),
    (Axis::LeftStickY, -1.0),
    (Axis::RightStickX, 1.0),
    (Axis::RightStickY, -1.0),
];

/// Keeps the thread from spinning if every wait fails.
const AFTER_FAILURE: Duration = Duration::from_millis(100);

/// Returns only if gamepads cannot be read.
pub fn run(mut in_use: InUse) {
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    loop {
        // On macOS, a device that cannot be opened ends the wait with no event.
        let Some(event) = gilrs.next_event_blocking(None) else {
            std::thread::sleep(AFTER_FAILURE);
            continue;
        };
        if event.event == EventType::Disconnected {
            in_use.unplug(event.id.into());
        } else if let Some(pad) = gilrs.connected_gamepad(event.id) {
            in_use.update(read(&pad));
        }
    }
}

fn read(pad: &Gamepad) -> PadPoll {
    PadPoll {
        slot: pad.id().into(),
        id: pad.name().into(),
        standard: pad.button_code(Button::DPadUp).is_some(),
        buttons: BUTTONS.map(|button| pad.is_pressed(button)).into(),
        axes: AXES.map(|(axis, sign)| f64::from(sign * pad.value(axis))).into(),
    }
}
