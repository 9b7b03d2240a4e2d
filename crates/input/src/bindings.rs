//! Which keys do what. Rebinding never leaves two uses for a key, or a command with no key.

use std::collections::BTreeMap;

use fourfall_engine::Button;
use fourfall_view::Intent;
use fourfall_words::msg;

use super::key::Key;
use super::key_names::KeyList;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    keys: BTreeMap<Command, Vec<Key>>,
    /// The keys that a player had bound by hand when they last changed to another layout.
    own: BTreeMap<Command, Vec<Key>>,
}

/// How a clash was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rebound {
    /// `key` was taken from `rival`, whose first key is `now`.
    Taken { key: Key, rival: Command, now: Key },
    /// That player had the layout, and got the old keys in exchange.
    Swapped(Profile),
}

/// A key cannot be taken, since `rival` would be left with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnlyKey {
    pub key: Key,
    pub rival: Command,
}

/// Whose keys and handling: a lone player's, or those of one of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Profile {
    Solo,
    Player(usize),
}

impl Profile {
    pub const ALL: [Self; 5] =
        [Self::Solo, Self::Player(0), Self::Player(1), Self::Player(2), Self::Player(3)];

    pub fn of(player: usize, players: usize) -> Self {
        if players == 1 { Self::Solo } else { Self::Player(player) }
    }

    /// Those of a game with that many people in it, in order.
    pub fn for_people(people: usize) -> Vec<Self> {
        (0..people).map(|person| Self::of(person, people)).collect()
    }

    pub fn index(self) -> usize {
        match self {
            Self::Solo => 0,
            Self::Player(player) => player + 1,
        }
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        Button::ALL.iter().map(move |&button| Command::Play(self, button))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Command {
    Play(Profile, Button),
    Pause,
    Restart,
    Aid(Aid),
    /// Steps on whom that player attacks, under rules that let them choose.
    Target(Profile),
}

/// What a lone player can ask for in practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    Undo,
    Redo,
    Hint,
}

impl Aid {
    pub const ALL: [Self; 3] = [Self::Undo, Self::Redo, Self::Hint];

    pub fn intent(self) -> Intent {
        match self {
            Self::Undo => Intent::Undo,
            Self::Redo => Intent::Redo,
            Self::Hint => Intent::Hint,
        }
    }
}

impl Command {
    /// The one whose keys mean `intent`, if players can choose its keys.
    pub fn of(intent: Intent) -> Option<Self> {
        match intent {
            Intent::Pause => Some(Self::Pause),
            Intent::Restart => Some(Self::Restart),
            Intent::NextTarget(index) => Profile::ALL.get(index).copied().map(Self::Target),
            _ => Aid::ALL.into_iter().find(|aid| aid.intent() == intent).map(Self::Aid),
        }
    }

    /// Whether one game can have both, so that they cannot share a key.
    fn meets(self, other: Self) -> bool {
        let is_for_one = |command| match command {
            Self::Play(profile, _) | Self::Target(profile) => Some(profile == Profile::Solo),
            Self::Aid(_) => Some(true),
            Self::Pause | Self::Restart => None,
        };
        is_for_one(self).zip(is_for_one(other)).is_none_or(|(one, two)| one == two)
    }
}

/// A name, and the keys for each of [`Button::ALL`].
pub struct Layout {
    pub name: &'static str,
    pub solo: bool,
    keys: [&'static str; 8],
}

/// Every command has a key that any terminal can report, and no shared layout uses Shift, as some
/// systems cannot tell when both are down.
#[rustfmt::skip]
pub const LAYOUTS: [Layout; 7] = [
    Layout { name: "Arrows", solo: true, keys: ["Left", "Right", "Down", "Space", "Up X", "Z Ctrl", "A", "C Shift"] },
    Layout { name: "WASD", solo: true, keys: ["A", "D", "S", "W Space", "L Right", "J Left", "K Up", "I Shift"] },
    Layout { name: "HJKL", solo: true, keys: ["H", "L", "J", "Space", "K F", "D", "S", "A"] },
    Layout { name: "WASD", solo: false, keys: ["A", "D", "S", "Space", "W", "Q", "X", "E"] },
    Layout { name: "Arrows", solo: false, keys: ["Left", "Right", "Down", "Enter /", "Up", ".", ";", ","] },
    Layout { name: "IJKL", solo: false, keys: ["J", "L", "K", "N", "I", "U", "H", "O"] },
    Layout { name: "Number pad", solo: false, keys: ["4", "6", "5", "0", "8", "7", "1", "9"] },
];

impl Layout {
    /// As on screen. Most are named for their keys, which are the same in any language.
    pub fn title(&self) -> String {
        match self.name {
            "Arrows" => msg!("key-layout-arrows"),
            "Number pad" => msg!("key-layout-number-pad"),
            letters => letters.into(),
        }
    }

    fn keys(&self) -> Vec<Vec<Key>> {
        let read = |names: &str| {
            let mut list = KeyList::default();
            for name in names.split(' ') {
                assert!(list.add(name), "a layout has only known keys");
            }
            list.keys
        };
        self.keys.map(read).into()
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let layouts = Profile::ALL.into_iter().zip([0, 3, 4, 5, 6]);
        let play =
            layouts.flat_map(|(profile, layout)| profile.commands().zip(LAYOUTS[layout].keys()));
        let others = [
            (Command::Pause, vec![Key::Escape, Key::Char('p')]),
            (Command::Restart, vec![Key::Char('r')]),
            (Command::Aid(Aid::Undo), vec![Key::Char('u'), Key::Backspace]),
            (Command::Aid(Aid::Redo), vec![Key::Char('n')]),
            (Command::Aid(Aid::Hint), vec![Key::Char('t')]),
        ];
        let target_keys = ['v', 'f', '\'', 'y', '3']
            .map(Key::Char)
            .map(|key| [Some(key), key.on_number_pad()].into_iter().flatten().collect());
        let targets = Profile::ALL.map(Command::Target).into_iter().zip(target_keys);
        Self { keys: play.chain(others).chain(targets).collect(), own: BTreeMap::new() }
    }
}

impl Bindings {
    pub fn iter(&self) -> impl Iterator<Item = (Command, &[Key])> {
        self.keys.iter().map(|(&command, keys)| (command, keys.as_slice()))
    }

    /// As a file has them, with no clash settled. `keys` must not be empty.
    pub fn set(&mut self, command: Command, keys: Vec<Key>) {
        self.keys.insert(command, keys);
    }

    /// Every player's own layout, where one has been put by.
    pub fn own(&self) -> impl Iterator<Item = (Command, &[Key])> {
        self.own.iter().map(|(&command, keys)| (command, keys.as_slice()))
    }

    /// As a file has them. `keys` must not be empty.
    pub fn set_own(&mut self, command: Command, keys: Vec<Key>) {
        self.own.insert(command, keys);
    }

    /// Never empty.
    pub fn keys(&self, command: Command) -> &[Key] {
        &self.keys[&command]
    }

    /// What `key` does in a game of that many players.
    pub fn command(&self, key: Key, players: usize) -> Option<Command> {
        let play = (0..players).flat_map(|player| Profile::of(player, players).commands());
        let aids = Aid::ALL.map(Command::Aid).into_iter().filter(|_| players == 1);
        let targets = Profile::for_people(players).into_iter().map(Command::Target);
        let mut commands =
            [Command::Pause, Command::Restart].into_iter().chain(play).chain(aids).chain(targets);
        commands.find(|&command| self.keys(command).contains(&key))
    }

    /// Another command that has `key` and could be in a game with `command`.
    pub fn rival(&self, command: Command, key: Key) -> Option<Command> {
        let mut others = self.keys.iter().filter(|&(&other, _)| other != command);
        others.find(|(other, keys)| other.meets(command) && keys.contains(&key)).map(|(&o, _)| o)
    }

    /// Moves `command` off any of its keys that something else has. A file from before there was
    /// such a command may well have given them away.
    pub fn make_way(&mut self, command: Command) {
        let is_free = |&key: &Key| self.rival(command, key).is_none();
        let mut keys: Vec<Key> = self.keys(command).iter().copied().filter(is_free).collect();
        let spare = ('0'..='9').chain('a'..='z').map(Key::Char).find(is_free);
        if keys.is_empty()
            && let Some(spare) = spare
        {
            keys.push(spare);
        }
        if !keys.is_empty() {
            self.keys.insert(command, keys);
        }
    }

    /// Gives each command its keys, all at once, and says what else had to move. The lists must not be
    /// empty, or share a key.
    pub fn adopt(&mut self, new: &[(Command, Vec<Key>)]) -> Vec<Rebound> {
        self.keys.extend(new.iter().cloned());
        let mut notes = Vec::new();
        for (command, keys) in new {
            for &key in keys {
                let is_rival = |&(other, keys): &(Command, &[Key])| {
                    other != *command && other.meets(*command) && keys.contains(&key)
                };
                let rivals: Vec<Command> = self.iter().filter(is_rival).map(|own| own.0).collect();
                for rival in rivals {
                    self.make_way(rival);
                    notes.push(Rebound::Taken { key, rival, now: self.keys(rival)[0] });
                }
            }
        }
        notes
    }

    /// Takes a key of the number pad from `command`, if it also has the main key that types the same.
    pub fn drop_twin(&mut self, command: Command, key: Key) {
        if let Some(keys) = self.keys.get_mut(&command)
            && keys.iter().any(|main| main.on_number_pad() == Some(key))
        {
            keys.retain(|&own| own != key);
        }
    }

    /// Makes `keys` the keys of `command`, and says how each clash was settled: a rival loses the
    /// key, and takes one that `command` gave up if it would be left with none that types.
    pub fn bind(&mut self, command: Command, keys: &[Key]) -> Result<Vec<Rebound>, OnlyKey> {
        let mut draft = self.clone();
        let mut spare = draft.keys.insert(command, keys.to_vec()).unwrap_or_default();
        spare.retain(|key| !keys.contains(key));
        let mut notes = Vec::new();
        for &key in keys {
            while let Some(rival) = draft.rival(command, key) {
                let mut left: Vec<Key> = draft.keys(rival).to_vec();
                left.retain(|&other| other != key);
                // A key such as Ctrl is as good as none in most terminals.
                if left.iter().all(|key| key.needs_releases()) {
                    let free = spare.iter().find(|&&spare| draft.rival(rival, spare).is_none());
                    left.splice(..0, free.copied());
                }
                if left.is_empty() {
                    return Err(OnlyKey { key, rival });
                }
                notes.push(Rebound::Taken { key, rival, now: left[0] });
                draft.keys.insert(rival, left);
            }
        }
        *self = draft;
        Ok(notes)
    }

    fn keys_of(&self, profile: Profile) -> Vec<Vec<Key>> {
        profile.commands().map(|command| self.keys(command).to_vec()).collect()
    }

    /// Which of [`LAYOUTS`] the profile's keys are; `None` if they were bound by hand.
    pub fn layout(&self, profile: Profile) -> Option<usize> {
        LAYOUTS.iter().position(|layout| layout.keys() == self.keys_of(profile))
    }

    /// The layouts that the profile can change to, in which `None` is its own.
    pub fn layouts(&self, profile: Profile) -> Vec<Option<usize>> {
        let suits = |&index: &usize| LAYOUTS[index].solo == (profile == Profile::Solo);
        let mut layouts: Vec<_> = (0..LAYOUTS.len()).filter(suits).map(Some).collect();
        let has_own = profile.commands().any(|command| self.own.contains_key(&command));
        if has_own || self.layout(profile).is_none() {
            layouts.push(None);
        }
        layouts
    }

    /// Changes to one of [`Self::layouts`], and puts by any keys that were bound by hand.
    pub fn use_layout(
        &mut self,
        profile: Profile,
        layout: Option<usize>,
    ) -> Result<Vec<Rebound>, OnlyKey> {
        if self.layout(profile).is_none() {
            self.own.extend(profile.commands().zip(self.keys_of(profile)));
        }
        let own = |command| self.own.get(&command).unwrap_or(&self.keys[&command]).clone();
        let new = match layout {
            Some(index) => LAYOUTS[index].keys(),
            None => profile.commands().map(own).collect(),
        };
        self.use_keys(profile, &new)
    }

    /// A player who has just those keys already takes this profile's in exchange.
    fn use_keys(&mut self, profile: Profile, new: &[Vec<Key>]) -> Result<Vec<Rebound>, OnlyKey> {
        let mut players = Profile::ALL.into_iter().filter(|&other| other != Profile::Solo);
        let holder = players.find(|&other| other != profile && self.keys_of(other) == new);
        if let Some(holder) = holder.filter(|_| profile != Profile::Solo) {
            self.swap_keys(profile, holder);
            return Ok(vec![Rebound::Swapped(holder)]);
        }
        let mut draft = self.clone();
        let mut notes = Vec::new();
        // The profile's own old keys are no rivals of its new ones.
        let old = self.keys_of(profile);
        draft.keys.extend(profile.commands().map(|command| (command, Vec::new())));
        for (command, keys) in profile.commands().zip(new) {
            let spare = old.iter().flatten().filter(|key| !new.iter().flatten().any(|k| k == *key));
            draft.keys.insert(command, spare.copied().collect());
            notes.extend(draft.bind(command, keys)?);
        }
        *self = draft;
        Ok(notes)
    }

    pub fn swap_keys(&mut self, one: Profile, two: Profile) {
        let (first, second) = (self.keys_of(one), self.keys_of(two));
        self.keys.extend(one.commands().zip(second).chain(two.commands().zip(first)));
    }
}
