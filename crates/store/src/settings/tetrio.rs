//! TETR.IO's settings file, `.ttc`, read as a lone player's handling, keys and gamepad buttons.

use fourfall_engine::{Button, Handling};
use fourfall_input::{Command, Key, PadButton, PadControl, PadLayout, Profile, Rebound};
use fourfall_modes::error::{LoadError, quoted, with_suggestion};
use fourfall_modes::toml_tree::{Node, SIZE_LIMIT};
use fourfall_words::msg;
use serde_json::{Map, Value};

use super::Settings;
use super::file::{FILE, load, save};
use super::handling::HandlingKey;
use crate::SafeStorage;

/// The soft drop factor that stands for instant.
const INSTANT: f64 = 41.0;

/// Its names for parts of handling, with ours.
const HANDLING: [(&str, &str); 8] = [
    ("das", "das"),
    ("arr", "arr"),
    ("sdf", "sdf"),
    ("dcd", "das_cut"),
    ("safelock", "drop_guard"),
    ("cancel", "recharge"),
    ("irs", "initial_turn"),
    ("ihs", "initial_hold"),
];

/// Its actions, each with our command and its keys in the `guideline` and `wasd` styles.
const ACTIONS: [(&str, Command, [&str; 2]); 10] = [
    ("moveLeft", solo(Button::Left), ["Left Num4", "A Num4"]),
    ("moveRight", solo(Button::Right), ["Right Num6", "D Num6"]),
    ("softDrop", solo(Button::Soft), ["Down Num2", "W Num8"]),
    ("hardDrop", solo(Button::Hard), ["Space Num8", "S Num5"]),
    ("rotateCW", solo(Button::Cw), ["Up X Num5 Num9", "Right Num9"]),
    ("rotateCCW", solo(Button::Ccw), ["Z Ctrl Num3 Num7", "Left Num7"]),
    ("rotate180", solo(Button::Half), ["A", "Up Num2"]),
    ("hold", solo(Button::Hold), ["C Shift Num0", "Shift NumEnter"]),
    ("retry", Command::Restart, ["R", "R"]),
    ("exit", Command::Pause, ["Esc", "Esc"]),
];
const STYLES: [&str; 3] = ["guideline", "wasd", "custom"];

const fn solo(button: Button) -> Command {
    Command::Play(Profile::Solo, button)
}

/// What a file holds, in the game's terms.
#[derive(Default)]
pub struct Config {
    pub handling: Vec<(&'static HandlingKey, u32)>,
    pub keys: Vec<(Command, Vec<Key>)>,
    pub pad: PadLayout,
    /// Its names for the handling, actions and keys that have no equal here.
    pub no_equal: Vec<String>,
    /// Its other sections, such as `video`.
    pub not_read: Vec<String>,
}

/// What is wrong, with the name of the field that holds it.
type Mistake = (String, String);

/// Without the backticks that it has in a chat.
fn json(bytes: &[u8]) -> String {
    let text = fourfall_modes::text_of(bytes);
    text.trim_end().trim_matches('`').trim_start_matches("json").into()
}

/// `file` is the name for messages. One bad value refuses the whole file.
pub fn read(file: &str, bytes: &[u8]) -> Result<Config, LoadError> {
    if bytes.starts_with(b"ttcf") {
        return Err(LoadError::new(file, msg!("tetrio-font")));
    }
    if bytes.len() > SIZE_LIMIT {
        return Err(LoadError::new(file, msg!("file-over-1-mib")));
    }
    let text = json(bytes);
    if text.trim().is_empty() {
        return Err(LoadError::new(file, msg!("file-empty")));
    }
    let root: Value = serde_json::from_str(&text).map_err(|error| {
        let cause = match error.is_eof() {
            true => msg!("tetrio-cut-short"),
            false => msg!("tetrio-not-json"),
        };
        LoadError::at(file, error.line().max(1), cause)
    })?;
    let mut config = Config::default();
    config.read(&root).map_err(|(field, cause)| {
        let before = text.split(&format!("\"{field}\"")).next().unwrap_or_default();
        LoadError::at(file, 1 + before.matches('\n').count(), cause)
    })?;
    if config.handling.is_empty() && config.keys.is_empty() && config.pad == PadLayout::default() {
        return Err(LoadError::new(file, msg!("tetrio-nothing-to-read")));
    }
    Ok(config)
}

impl Config {
    /// Returns what had to give up a key for it.
    pub fn apply(&self, settings: &mut Settings) -> Vec<Rebound> {
        for &(key, value) in &self.handling {
            (key.set)(settings.handling_mut(Profile::Solo), value);
        }
        if self.pad != PadLayout::default() {
            settings.bind_all_pads(&self.pad);
        }
        settings.keys.adopt(&self.keys)
    }

    /// Applies it to the stored settings, and fails unless they then hold it.
    pub fn store(&self, store: &SafeStorage) -> Result<Vec<Rebound>, LoadError> {
        let refuse = |cause: String| LoadError::new(&store.locate(FILE), cause);
        let (old, is_left_alone) = load(store);
        if is_left_alone {
            return Err(refuse(msg!("tetrio-not-stored")));
        }
        let mut new = old.clone();
        let moved = self.apply(&mut new);
        save(store, &old, &new);
        store.settle();
        store.failure().map_or(Ok(moved), |cause| Err(refuse(cause)))
    }

    fn read(&mut self, root: &Value) -> Result<(), Mistake> {
        for (name, section) in root.as_object().into_iter().flatten() {
            match name.as_str() {
                "handling" => self.read_handling(object(name, section)?)?,
                "controls" => self.read_controls(object(name, section)?)?,
                _ => self.not_read.push(name.clone()),
            }
        }
        Ok(())
    }

    fn read_handling(&mut self, section: &Map<String, Value>) -> Result<(), Mistake> {
        let ours = |name| HandlingKey::named(name).expect("it is part of our handling");
        for (theirs, name) in HANDLING {
            if let Some(value) = section.get(theirs) {
                let value = converted(theirs, ours(name), value)
                    .ok_or_else(|| (theirs.into(), refusal(theirs, ours(name), value)))?;
                self.handling.push((ours(name), value));
            }
        }
        // Its DAS cut delay is the only wait that a held direction has on a new piece.
        if section.contains_key("dcd") {
            self.handling.push((ours("carry_guard"), 0));
        }
        if section.contains_key("sdf") {
            self.handling.push((ours("sdf_floor"), 1));
        }
        let is_known = |name: &str| HANDLING.iter().any(|&(theirs, _)| theirs == name);
        self.no_equal.extend(section.keys().filter(|name| !is_known(name)).cloned());
        Ok(())
    }

    fn read_controls(&mut self, section: &Map<String, Value>) -> Result<(), Mistake> {
        let style = match section.get("style") {
            None => "custom".into(),
            Some(Value::String(style)) => style.trim().to_lowercase(),
            Some(other) => other.to_string(),
        };
        match (STYLES.iter().position(|&known| known == style), section.get("custom")) {
            (None, _) => {
                let problem = msg!("tetrio-unknown-style", style = quoted(&style));
                return Err(("style".into(), with_suggestion(problem, &style, STYLES)));
            }
            (Some(preset @ (0 | 1)), _) => {
                for (action, command, keys) in ACTIONS {
                    self.bind(action, command, &Vec::from_iter(keys[preset].split(' ')));
                }
            }
            (_, Some(custom)) => self.read_custom(object("custom", custom)?)?,
            (_, None) => {}
        }
        let others = section.keys().filter(|name| !["style", "custom"].contains(&name.as_str()));
        self.no_equal.extend(others.cloned());
        Ok(())
    }

    fn read_custom(&mut self, custom: &Map<String, Value>) -> Result<(), Mistake> {
        for (action, command, _) in ACTIONS {
            let Some(listed) = custom.get(action) else { continue };
            let Some(names) = names_in(listed) else {
                let found = quoted(&listed.to_string());
                let cause = msg!("tetrio-must-be-keys", action = action, found = found);
                return Err((action.into(), cause));
            };
            self.bind(action, command, &names);
        }
        for (action, listed) in custom {
            let is_unbound = names_in(listed).is_some_and(|names| names.is_empty());
            if !is_unbound && ACTIONS.iter().all(|(known, ..)| known != action) {
                self.no_equal.push(action.clone());
            }
        }
        Ok(())
    }

    /// A key or a button does one thing here, so the first action that has it keeps it.
    fn bind(&mut self, action: &str, command: Command, names: &[&str]) {
        let mut keys = Vec::new();
        for name in names {
            if let (Some(button), Some(control)) = (pad_button(command), pad_control(name))
                && self.pad.add(button, control)
            {
                continue;
            }
            let mut meant = keys_named(name);
            meant.retain(|key| self.keys.iter().all(|(_, taken)| !taken.contains(key)));
            if meant.is_empty() {
                self.no_equal.push(msg!("tetrio-key-for-action", name = name, action = action));
            }
            meant.retain(|key| !keys.contains(key));
            keys.extend(meant);
        }
        if !keys.is_empty() {
            self.keys.push((command, keys));
        }
    }
}

fn object<'a>(name: &str, value: &'a Value) -> Result<&'a Map<String, Value>, Mistake> {
    let cause = || msg!("tetrio-must-be-object", name = name, found = quoted(&value.to_string()));
    value.as_object().ok_or_else(|| (name.into(), cause()))
}

/// Our value for `key`, if their field holds what it should.
fn converted(theirs: &str, key: &HandlingKey, value: &Value) -> Option<u32> {
    let text = value.as_str().map_or(value.to_string(), String::from);
    let number = text.trim().parse::<f64>().ok();
    Some(match theirs {
        "sdf" => match number.filter(|&factor| factor >= 1.0)? {
            factor if factor >= INSTANT => 0,
            factor => factor.round() as u32,
        },
        "safelock" if value.as_bool()? => (key.get)(&Handling::default()),
        "safelock" => 0,
        "cancel" => value.as_bool()?.into(),
        "irs" | "ihs" => key.read(&Node::typed(&text)).ok()?,
        _ => key.read(&Node::typed(&format!("{}f", number?))).ok()?,
    })
}

/// Says what their field should have held.
fn refusal(theirs: &str, ours: &HandlingKey, value: &Value) -> String {
    let (key, found) = (format!("`handling.{theirs}`"), quoted(&value.to_string()));
    match theirs {
        "sdf" => msg!("tetrio-must-be-factor", key = key, found = found),
        "safelock" | "cancel" => msg!("file-must-be-true-or-false", key = key, found = found),
        "irs" | "ihs" => msg!("tetrio-must-be-initial", key = key, found = found),
        _ => msg!("tetrio-must-be-frames", key = key, most = ours.most * 60 / 1000, found = found),
    }
}

/// An action's keys and buttons, without the slots that were left null or blank. `None` if they are
/// not names.
fn names_in(listed: &Value) -> Option<Vec<&str>> {
    let slots = listed.as_array().map_or(std::slice::from_ref(listed), Vec::as_slice);
    let mut names = Vec::new();
    for slot in slots.iter().filter(|slot| !slot.is_null()) {
        names.push(slot.as_str()?.trim());
    }
    names.retain(|name| !name.is_empty());
    Some(names)
}

fn pad_button(command: Command) -> Option<PadButton> {
    match command {
        Command::Play(_, button) => Some(PadButton::Play(button)),
        Command::Pause => Some(PadButton::Back),
        _ => None,
    }
}

/// From a name such as `BUTTON_14` or `AXIS_0_NEG`.
fn pad_control(name: &str) -> Option<PadControl> {
    let name = name.to_uppercase();
    match Vec::from_iter(name.split('_'))[..] {
        ["BUTTON", number] => number.parse().ok().map(PadControl::Button),
        ["AXIS", number, "NEG"] => number.parse().ok().map(PadControl::Minus),
        ["AXIS", number, "POS"] => number.parse().ok().map(PadControl::Plus),
        _ => None,
    }
}

/// A modifier that names no side is both.
fn keys_named(name: &str) -> Vec<Key> {
    match name.to_uppercase().as_str() {
        "SHIFT" => vec![Key::LeftShift, Key::RightShift],
        "CONTROL" | "CTRL" => vec![Key::LeftCtrl, Key::RightCtrl],
        "ALT" => vec![Key::LeftAlt, Key::RightAlt],
        _ => Vec::from_iter(Key::named(name)),
    }
}
