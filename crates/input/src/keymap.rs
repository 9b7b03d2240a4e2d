//! What each key and button means just now, and which to name for each intent.
//!
//! Both directions use the same lookup, so a hint never names a key that does something else.

use std::collections::BTreeMap;

use fourfall_engine::Button;
use fourfall_view::{Device, Hint, Intent, Prompt};

use super::bindings::{Bindings, Command, Profile};
use super::held::{ButtonEvent, Source};
use super::key::{Key, KeyEvent, Stroke};
use super::listening::{Listening, Typing};
use super::pad::PadButton;
use super::pad_layout::PadControl;
use super::shortcuts::{self, START, button_of, control_of};

/// What is printed on keys in the player's layout, as far as the host has said.
pub type Caps = BTreeMap<Key, char>;

/// What reaches a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Intent(Intent),
    Button(ButtonEvent),
    /// Only for [`Typing::AnyKey`].
    Key(Key),
    /// Only for [`Typing::AnyPadControl`], with whether it went down.
    PadControl(PadControl, bool),
}

pub struct Keymap<'a> {
    pub listening: Listening,
    pub bindings: &'a Bindings,
    pub caps: &'a Caps,
    pub device: Device,
    /// Whether the host reports releases. One that does not cannot report a modifier alone either.
    pub releases: bool,
}

impl Keymap<'_> {
    pub fn key(&self, event: KeyEvent) -> Option<Input> {
        if self.listening.typing == Typing::AnyKey {
            return event.is_press().then_some(Input::Key(event.key));
        }
        let event = KeyEvent { key: self.meant(event.key), ..event };
        if let Some((profile, button)) = self.owner(event.key, &self.listening.playing) {
            let source = Source::Key(event.key);
            return Some(Input::Button(ButtonEvent {
                profile,
                button,
                stroke: event.stroke,
                source,
            }));
        }
        let intent = match event.typed {
            Some(typed) if self.listening.typing.takes(typed) => Intent::Type(typed),
            _ if event.key == Key::Tab
                && event.is_shifted
                && self.listening.intents.contains(&Intent::Previous) =>
            {
                Intent::Previous
            }
            _ => self.intent_of(event)?,
        };
        let acts = event.is_press() || event.stroke == Stroke::Repeat && shortcuts::repeats(intent);
        acts.then_some(Input::Intent(intent))
    }

    /// Whether `key` is the game's whatever else is held, so that no shortcut of the host's may have
    /// it: a key that is bound in a running game, or one that is being bound and types nothing.
    pub fn claims(&self, key: Key) -> bool {
        if self.listening.typing == Typing::AnyKey {
            return !matches!(key, Key::Char(_));
        }
        let (key, playing) = (self.meant(key), &self.listening.playing);
        let mut commands = self.listening.intents.iter().filter_map(|&intent| Command::of(intent));
        self.owner(key, playing).is_some()
            || !playing.is_empty() && commands.any(|command| self.has(command, key))
    }

    /// `pad` counts from 0. Any pad plays a game of one.
    pub fn pad(&self, pad: usize, button: PadButton, down: bool) -> Option<Input> {
        match (button, &self.listening.playing[..]) {
            (PadButton::Play(button), people @ [_, ..]) => {
                let profile = *people.get(if people.len() == 1 { 0 } else { pad })?;
                let stroke = if down { Stroke::Down } else { Stroke::Up };
                Some(Input::Button(ButtonEvent {
                    profile,
                    button,
                    stroke,
                    source: Source::Pad(pad),
                }))
            }
            (PadButton::Back, people)
                if let Some(profile) = people.get(if people.len() == 1 { 0 } else { pad })
                    && let intent = Intent::NextTarget(profile.index())
                    && self.listening.intents.contains(&intent) =>
            {
                down.then_some(Input::Intent(intent))
            }
            // Before a game for several, every other button is a player's.
            (PadButton::Back, [_, _, ..]) if self.listening.intents.contains(&Intent::Options) => {
                down.then_some(Input::Intent(Intent::Options))
            }
            _ => {
                let wanted =
                    button.intents().iter().find(|intent| self.listening.intents.contains(intent));
                wanted.filter(|_| down).map(|&intent| Input::Intent(intent))
            }
        }
    }

    pub fn click(&self, intent: Intent) -> Option<Input> {
        let Intent::Tap(control) = intent else { return Some(Input::Intent(intent)) };
        let (&profile, button) = (self.listening.playing.first()?, button_of(control));
        Some(Input::Button(ButtonEvent {
            profile,
            button,
            stroke: Stroke::Tap,
            source: Source::Pointer,
        }))
    }

    pub fn hint(&self, intent: Intent, does: &str) -> Hint {
        self.hint_for(&[intent], does)
    }

    /// One hint for several intents, such as up and down.
    pub fn hint_for(&self, intents: &[Intent], does: &str) -> Hint {
        let prompt = |&intent: &Intent| Prompt { label: self.label(intent), intent: Some(intent) };
        Hint { prompts: intents.iter().map(prompt).collect(), does: does.into() }
    }

    /// A hint for some of a person's game buttons.
    pub fn button_hint(&self, profile: Profile, buttons: &[Button], does: &str) -> Hint {
        let prompt = |&button: &Button| Prompt {
            label: self.button_label(profile, button),
            intent: Some(Intent::Tap(control_of(button))),
        };
        Hint { prompts: buttons.iter().map(prompt).collect(), does: does.into() }
    }

    /// The key or button to name for `intent`; empty if it has none.
    pub fn label(&self, intent: Intent) -> String {
        let means_it = |button| self.pad(0, button, true) == Some(Input::Intent(intent));
        match self.device {
            Device::Keyboard => {}
            Device::Gamepad => return pad_label(means_it),
            Device::Touch => return String::new(),
        }
        let is_heard = self.listening.intents.contains(&intent);
        let works = |event: KeyEvent| !is_heard || self.key(event) == Some(Input::Intent(intent));
        if let Some(command) = Command::of(intent) {
            let mut keys = self.reportable(command).filter(|&key| {
                let press = KeyEvent::new(key, Stroke::Down);
                let typed = press.typed.filter(|&typed| self.listening.typing.takes(typed));
                works(KeyEvent { cap: None, typed, ..press })
            });
            return keys.next().map(|key| self.cap(key)).unwrap_or_default();
        }
        let press =
            |key: Key| KeyEvent { key: self.place_of(key), ..KeyEvent::new(key, Stroke::Down) };
        shortcuts::keys(intent)
            .iter()
            .find(|&&key| works(press(key)))
            .map(|key| key.label())
            .unwrap_or_default()
    }

    pub fn button_label(&self, profile: Profile, button: Button) -> String {
        match self.device {
            Device::Gamepad if profile == Profile::Solo => {
                pad_label(|bound| bound == PadButton::Play(button))
            }
            Device::Touch if profile == Profile::Solo => String::new(),
            _ => {
                let mut keys = self.reportable(Command::Play(profile, button));
                keys.next().map(|key| self.cap(key)).unwrap_or_default()
            }
        }
    }

    /// What is printed on the key in that place.
    pub fn cap(&self, key: Key) -> String {
        match self.caps.get(&key) {
            Some(cap) if !cap.is_whitespace() => cap.to_uppercase().collect(),
            _ => key.label(),
        }
    }

    /// A command's keys, with those that this host cannot report put last.
    ///
    /// If it can report no pause key, Esc stands in, as pausing is the way out of a game.
    fn reportable(&self, command: Command) -> impl Iterator<Item = Key> {
        let (mut heard, unheard): (Vec<Key>, Vec<Key>) = self
            .bindings
            .keys(command)
            .iter()
            .partition(|key| self.releases || !key.needs_releases());
        if heard.is_empty() && command == Command::Pause {
            heard.push(Key::Escape);
        }
        heard.into_iter().chain(unheard)
    }

    fn has(&self, command: Command, key: Key) -> bool {
        self.reportable(command).any(|bound| bound == key)
    }

    /// The bound key that was probably pressed, if `key` itself is not bound.
    ///
    /// A host that reports only characters gives `?` for `/` while Shift is held, and `8` for the
    /// number pad's.
    fn meant(&self, key: Key) -> Key {
        let people = [&self.listening.playing[..], &self.listening.stopped].concat();
        let is_bound = |&key: &Key| {
            let mut commands =
                self.listening.intents.iter().filter_map(|&intent| Command::of(intent));
            self.owner(key, &people).is_some() || commands.any(|command| self.has(command, key))
        };
        let on_pad = key.on_number_pad().filter(|_| !self.releases);
        [Some(key), on_pad, key.unshifted()].into_iter().flatten().find(is_bound).unwrap_or(key)
    }

    /// Where the key with that character on its cap is.
    fn place_of(&self, shortcut: Key) -> Key {
        let found =
            self.caps.iter().find(|&(_, &cap)| Key::Char(cap.to_ascii_lowercase()) == shortcut);
        found.map_or(shortcut, |(&place, _)| place)
    }

    fn owner(&self, key: Key, profiles: &[Profile]) -> Option<(Profile, Button)> {
        let mut all = profiles
            .iter()
            .flat_map(|&profile| Button::ALL.iter().map(move |&button| (profile, button)));
        all.find(|&(profile, button)| {
            self.bindings.keys(Command::Play(profile, button)).contains(&key)
        })
    }

    fn is_a_players(&self, shortcut: Key) -> bool {
        let place = self.meant(self.place_of(shortcut));
        [&self.listening.playing, &self.listening.stopped]
            .into_iter()
            .any(|people| self.owner(place, people).is_some())
    }

    fn intent_of(&self, event: KeyEvent) -> Option<Intent> {
        // A shortcut is named by its character, so it goes by what the key shows. A layout that
        // lacks the character has it in its usual place.
        let printed =
            [event.typed, event.cap].into_iter().flatten().filter(char::is_ascii).map(Key::typing);
        let has_letter = event.cap.is_some_and(|cap| cap.is_ascii_alphabetic());
        let mut meanings: Vec<Key> = printed.collect();
        if !has_letter {
            meanings.push(event.key);
        }
        // The number pad's Enter is Enter in a menu, but never where it alone is a player's key.
        let is_only_players = self.is_a_players(Key::NumEnter) && !self.is_a_players(Key::Enter);
        if event.key == Key::NumEnter && !is_only_players {
            meanings.push(Key::Enter);
        }
        let mut intents = self.listening.intents.iter().copied();
        let shortcut = meanings
            .into_iter()
            .find(|&key| intents.clone().any(|intent| self.is_shortcut(key, intent)));
        intents.find(|&intent| match Command::of(intent) {
            Some(command) => self.has(command, event.key),
            None => shortcut.is_some_and(|key| self.is_shortcut(key, intent)),
        })
    }

    fn is_shortcut(&self, key: Key, intent: Intent) -> bool {
        let keys = shortcuts::keys(intent);
        if intent == Intent::Start {
            return START.into_iter().find(|&start| !self.is_a_players(start)) == Some(key);
        }
        let insists = self.listening.always.contains(&intent) && keys.first() == Some(&key);
        insists || keys.contains(&key) && !self.is_a_players(key)
    }
}

fn pad_label(wanted: impl Fn(PadButton) -> bool) -> String {
    let found = PadButton::LABELLED.into_iter().find(|&(button, _)| wanted(button));
    found.map(|(_, label)| label.into()).unwrap_or_default()
}
