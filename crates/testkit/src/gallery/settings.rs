//! Settings, and the player's data.

use fourfall_app::{Abilities, Event};
use fourfall_input::PadState;

use super::exhibit::{Exhibit, after_on};
use super::menus::opening;
use crate::Driver;

fn section(can: Abilities, names: &[&str]) -> Driver {
    opening(after_on(can, "", ">Settings"), names)
}

fn after_event(can: Abilities, event: Event, names: &[&str]) -> Driver {
    let mut driver = section(can, &[]);
    driver.send(event);
    opening(driver, names)
}

fn pad() -> Event {
    Event::Gamepad(PadState { number: 0, model: "pad".into(), standard: true, down: [].into() })
}

fn file(name: &str, text: &str) -> Event {
    Event::File(name.into(), Ok(text.into()))
}

const TETRIO: &str = r#"{"controls": {"custom": {"hardDrop": ["KEYT"], "chat": ["KEYY"]}},
    "handling": {"arr": 0, "das": 7.5}}"#;

pub const ALL: &[Exhibit] = &[
    ("settings", |can| section(can, &[])),
    ("look", |can| section(can, &["Look"])),
    ("sound", |can| section(can, &["Sound"])),
    ("figures", |can| section(can, &["Figures"])),
    ("retry", |can| section(can, &["Retry"])),
    ("touch", |can| after_event(can, Event::Uses(fourfall_view::Device::Touch), &["Touch"])),
    ("keys", |can| section(can, &["Keys"])),
    ("binding_a_key", |can| section(can, &["Keys", "Hard drop"])),
    ("gamepad", |can| after_event(can, pad(), &["Gamepad"])),
    ("handling", |can| section(can, &["Handling"])),
    ("your_data", |can| section(can, &["Your data"])),
    ("delete", |can| section(can, &["Your data", "Delete: Everything"])),
    ("import_path", |can| section(can, &["Import"])),
    ("import_report", |can| {
        after_event(can, file("settings.toml", "[look]\noops\nghost = 20"), &[])
    }),
    ("tetrio_report", |can| after_event(can, file("config.ttc", TETRIO), &[])),
];
