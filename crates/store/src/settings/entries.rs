//! Settings as the dotted keys of `settings.toml`, listed once for reading and writing.

use fourfall_input::{Aid, Command, KeyList, PadButton, Profile};
use fourfall_modes::Colour;
use fourfall_modes::error::unknown;
use fourfall_modes::names::button_name;
use fourfall_modes::toml_tree::{Fault, Node, toml_text};
use fourfall_modes::toml_value::{TomlValue, read_within, read_word};
use fourfall_net::{Server, text};
use fourfall_view::{Theme, TouchControls};
use fourfall_words::msg;

use super::handling::{HANDLING, HandlingKey};
use super::{
    COUNTDOWN, Figure, SKINS, Settings, TOUCH_SCHEMES, TOUCH_SENSITIVITIES, TOUCH_SIDES,
    TOUCH_SIZES, TUNES, word_of,
};

/// In place of `keys.`, for the layouts that a player made.
const OWN: &str = "own_keys.";

/// A key, its value as TOML, and its comment.
pub struct Setting {
    pub key: String,
    pub value: String,
    pub about: &'static str,
}

fn section(profile: Profile) -> String {
    match profile {
        Profile::Solo => "solo".into(),
        Profile::Player(index) => format!("player{}", index + 1),
    }
}

pub fn key_of(command: Command) -> String {
    match command {
        Command::Play(profile, button) => {
            format!("keys.{}.{}", section(profile), button_name(button))
        }
        Command::Target(profile) => format!("keys.{}.target", section(profile)),
        Command::Pause => "keys.game.pause".into(),
        Command::Restart => "keys.game.restart".into(),
        Command::Aid(Aid::Undo) => "keys.game.undo".into(),
        Command::Aid(Aid::Redo) => "keys.game.redo".into(),
        Command::Aid(Aid::Hint) => "keys.game.hint".into(),
    }
}

/// The keys of a gamepad's section, in the order of its layout.
fn pad_names() -> [&'static str; PadButton::LABELLED.len()] {
    PadButton::LABELLED.map(|(button, _)| match button {
        PadButton::Play(button) => button_name(button),
        PadButton::Start => "start",
        _ => "back",
    })
}

fn read_choice<T: Copy, const N: usize>(node: &Node, choices: [(T, &str); N]) -> Result<T, Fault> {
    read_word(node, &choices.map(|(_, word)| word)).map(|index| choices[index].0)
}

/// `None` for an empty text.
fn read_text<T, E: std::fmt::Display>(
    node: &Node,
    read: fn(&str) -> Result<T, E>,
) -> Result<Option<T>, Fault> {
    let text = Some(String::read(node)?).filter(|text| !text.is_empty());
    let refuse = |cause: E| {
        let cause = cause.to_string();
        node.fault(move |key| {
            msg!("store-setting-is-wrong", key = key, cause = cause.trim_end_matches('.'))
        })
    };
    text.map(|text| read(&text)).transpose().or_else(refuse)
}

impl Settings {
    /// Keys of one section stand together.
    pub(super) fn entries(&self) -> Vec<Setting> {
        let mut entries = Vec::new();
        let mut add = |key: String, value, about| entries.push(Setting { key, value, about });
        let themes = "midnight, daylight, high-contrast, red-green-safe or blue-yellow-safe.";
        add("look.theme".into(), toml_text(self.theme.name()), themes);
        add("look.patterns".into(), self.patterns.write(), "Cells show their piece's letter.");
        add("look.ghost".into(), self.ghost.write(), "The ghost's strength, from 0 (off) to 100.");
        add("look.reduced_motion".into(), self.reduced_motion.write(), "No effects and no shake.");
        add("look.effects".into(), self.effect_strength.write(), "Their strength, from 0 to 100.");
        add("look.shake".into(), self.shake.write(), "");
        let skins = "joined, flat, bevelled, or auto for each mode's own.";
        add("look.skin".into(), toml_text(word_of(&SKINS, self.skin)), skins);
        let key_list = "Keys are listed beside a game. auto: for your first five.";
        add("look.key_list".into(), self.key_list.write(), key_list);
        add("look.style".into(), self.look.write(), "graphic, text, or auto for each mode's own.");
        add("look.cell_size".into(), self.cell_size.write(), "fit, small, medium or large.");
        for figure in Figure::ALL {
            let about = "When each is shown in play: never, solo, versus or always.";
            let about = if figure == Figure::Time { about } else { "" };
            add(format!("figures.{}", figure.name()), self.figures.get(figure).write(), about);
        }
        add("sound.effects".into(), self.effects.write(), "Volumes, from 0 to 100.");
        add("sound.music".into(), self.music.write(), "");
        add("sound.mute".into(), self.mute.write(), "");
        let tunes = "calm, driving, duel, 8-bit, or auto for each mode's own.";
        add("sound.tune".into(), toml_text(word_of(&TUNES, self.tune)), tunes);
        add(
            "sound.pieces".into(),
            self.piece_sounds.write(),
            "Each coming piece has its own note.",
        );
        let countdown = "The number that the countdown starts from: 3, 2, 1, or 0 for none.";
        add("game.countdown".into(), self.countdown.write(), countdown);
        let confirm = "A long game restarts only on a second press. auto: unless it is timed.";
        add("game.confirm_restart".into(), self.confirm_restart.write(), confirm);
        add(
            "online.name".into(),
            toml_text(&self.name),
            "What others see, in up to 20 characters.",
        );
        let server = self.server.as_ref().map(Server::to_string).unwrap_or_default();
        add(
            "online.server".into(),
            toml_text(&server),
            "Where codes are looked up, and rooms opened.",
        );
        add(
            "online.tetrio_name".into(),
            toml_text(&self.tetrio_name),
            "Which player of a TETR.IO replay is you.",
        );
        let TouchControls { buttons, swipes, size, mirrored, sensitivity } = self.touch;
        let scheme = toml_text(word_of(&TOUCH_SCHEMES, (buttons, swipes)));
        add("touch.controls".into(), scheme, "buttons, swipes or both.");
        add("touch.size".into(), size.write(), "The buttons' size in percent, from 70 to 130.");
        let side = toml_text(word_of(&TOUCH_SIDES, mirrored));
        add("touch.side".into(), side, "Where the arrows are: left or right.");
        add(
            "touch.sensitivity".into(),
            sensitivity.write(),
            "Of swipes, in percent, from 50 to 200.",
        );
        for (letter, colour) in &self.colours {
            add(format!("colours.{}", letter.to_ascii_lowercase()), colour.write(), "");
        }
        for profile in Profile::ALL {
            let (handling, section) = (self.handling(profile), section(profile));

            for key in &HANDLING {
                let value = key.write((key.get)(&handling));
                add(format!("handling.{section}.{}", key.name), value, "");
            }
        }
        let mut bound: Vec<_> = self.keys.iter().collect();
        bound.sort_by_key(|&(command, _)| match command {
            Command::Play(profile, _) | Command::Target(profile) => profile.index(),
            _ => Profile::ALL.len(),
        });
        for (command, keys) in bound {
            add(key_of(command), KeyList::write(keys), "");
        }
        for (number, command, keys) in self.keys.own() {
            let section = if number == 1 { OWN.into() } else { format!("{OWN}{number}.") };
            add(key_of(command).replacen("keys.", &section, 1), KeyList::write(keys), "");
        }
        for (model, layout) in &self.pads {
            for (name, controls) in pad_names().into_iter().zip(&layout.0) {
                add(format!("pads.{model}.{name}"), controls.write(), "");
            }
        }
        for (mode, options) in &self.options {
            for (key, value) in options {
                add(format!("options.{mode}.{key}"), value.clone(), "");
            }
        }
        entries
    }

    /// `own_keys.solo.hold` is of a player's first own layout, and `own_keys.2.solo.hold` of their second.
    fn own_command(&self, key: &str) -> Option<(u8, Command)> {
        let rest = key.strip_prefix(OWN)?;
        let numbered =
            rest.split_once('.').and_then(|(number, rest)| Some((number.parse().ok()?, rest)));
        let (number, rest) = numbered.unwrap_or((1, rest));
        let command = self.command(&format!("keys.{rest}"))?;
        matches!(command, Command::Play(..) | Command::Target(_)).then_some((number, command))
    }

    /// The one whose keys are kept under `key`.
    pub(super) fn command(&self, key: &str) -> Option<Command> {
        self.keys.iter().map(|(command, _)| command).find(|&command| key_of(command) == key)
    }

    /// A refused value leaves the setting as it was.
    pub(super) fn set(&mut self, key: &str, node: &Node) -> Result<(), Fault> {
        let parts: Vec<&str> = key.splitn(3, '.').collect();
        let profile =
            parts.get(1).and_then(|&s| Profile::ALL.into_iter().find(|&p| section(p) == s));
        let number = parts.get(2).and_then(|&name| HandlingKey::named(name));
        let command = self.command(key);
        let set = match (&parts[..], profile, number, command) {
            (["look", "theme"], ..) => read_word(node, &Theme::ALL.map(Theme::name))
                .map(|index| self.theme = Theme::ALL[index]),
            (["look", "patterns"], ..) => TomlValue::read(node).map(|on| self.patterns = on),
            (["look", "ghost"], ..) => read_within(node, 0..=100).map(|ghost| self.ghost = ghost),
            (["look", "reduced_motion"], ..) => {
                TomlValue::read(node).map(|on| self.reduced_motion = on)
            }
            (["look", "effects"], ..) => {
                read_within(node, 0..=100).map(|n| self.effect_strength = n)
            }
            (["look", "shake"], ..) => read_within(node, 0..=100).map(|n| self.shake = n),
            (["look", "skin"], ..) => read_choice(node, SKINS).map(|skin| self.skin = skin),
            (["look", "key_list"], ..) => TomlValue::read(node).map(|on| self.key_list = on),
            (["sound", "tune"], ..) => read_choice(node, TUNES).map(|tune| self.tune = tune),
            (["touch", "controls"], ..) => read_choice(node, TOUCH_SCHEMES)
                .map(|scheme| (self.touch.buttons, self.touch.swipes) = scheme),
            (["touch", "size"], ..) => read_within(node, TOUCH_SIZES).map(|n| self.touch.size = n),
            (["touch", "side"], ..) => {
                read_choice(node, TOUCH_SIDES).map(|side| self.touch.mirrored = side)
            }
            (["touch", "sensitivity"], ..) => {
                read_within(node, TOUCH_SENSITIVITIES).map(|n| self.touch.sensitivity = n)
            }
            (["look", "style"], ..) => TomlValue::read(node).map(|look| self.look = look),
            (["look", "cell_size"], ..) => TomlValue::read(node).map(|size| self.cell_size = size),
            (["figures", name], ..) if let Some(figure) = Figure::named(name) => {
                TomlValue::read(node).map(|shown| self.figures.set(figure, shown))
            }
            (["sound", "effects"], ..) => read_within(node, 0..=100).map(|n| self.effects = n),
            (["sound", "music"], ..) => read_within(node, 0..=100).map(|n| self.music = n),
            (["sound", "mute"], ..) => TomlValue::read(node).map(|on| self.mute = on),
            (["sound", "pieces"], ..) => TomlValue::read(node).map(|on| self.piece_sounds = on),
            (["colours", letter], ..) if let Ok(letter) = letter.parse::<char>() => {
                Colour::read(node)
                    .map(|rgb| _ = self.colours.insert(letter.to_ascii_uppercase(), rgb))
            }
            (["game", "countdown"], ..) => {
                read_within(node, 0..=COUNTDOWN).map(|from| self.countdown = from)
            }
            (["game", "confirm_restart"], ..) => {
                TomlValue::read(node).map(|asks| self.confirm_restart = asks)
            }
            (["online", "name"], ..) => {
                read_text(node, text::name).map(|name| self.name = name.unwrap_or_default())
            }
            (["online", "tetrio_name"], ..) => {
                String::read(node).map(|name| self.tetrio_name = name.trim().into())
            }
            (["online", "server"], ..) => {
                read_text(node, Server::read).map(|server| self.server = server)
            }
            (["handling", ..], Some(profile), Some(number), _) => {
                number.read(node).map(|value| (number.set)(self.handling_mut(profile), value))
            }
            (["keys", ..], .., Some(command)) => {
                KeyList::read(node).map(|list| self.keys.set(command, list.keys))
            }
            _ if let Some((number, command)) = self.own_command(key) => {
                KeyList::read(node).map(|list| self.keys.set_own(number, command, list.keys))
            }
            (&["pads", model, name], ..) => match pad_names().iter().position(|&own| own == name) {
                Some(index) => Vec::read(node).map(|controls| {
                    self.pads.entry(model.into()).or_default().0[index] = controls;
                }),
                None => return Err(Fault::new(node.at, unknown("pad-button", name, pad_names()))),
            },
            (&["options", mode, option], ..) => {
                self.choose_option(mode, fourfall_modes::Change::new(option, node));
                Ok(())
            }
            _ => {
                let known = Self::default().entries().into_iter().map(|entry| entry.key);
                return Err(Fault::new(node.at, unknown("key", key, known)));
            }
        };
        set.map_err(|fault| fault.of_key(key))
    }
}
