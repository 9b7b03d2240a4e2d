//! Which keys do what. Rebinding never leaves two uses for a key, or a command with no key.

mod switching;

use std::collections::BTreeMap;

use fourfall_engine::Button;
use fourfall_view::Intent;

use super::key::Key;
use super::layouts::LAYOUTS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    keys: BTreeMap<Command, Vec<Key>>,
    /// The layouts that players made by hand and have changed from, by their numbers.
    own: BTreeMap<(u8, Command), Vec<Key>>,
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
                let rivals: Vec<Command> =
                    self.iter().filter(is_rival).map(|binding| binding.0).collect();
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
            keys.retain(|&bound| bound != key);
        }
    }

    /// Makes `keys` the keys of `command`, and says how each clash was settled: a rival loses the
    /// key, and takes one that `command` gave up if it would be left with none that types.
    pub fn bind(&mut self, command: Command, keys: &[Key]) -> Result<Vec<Rebound>, OnlyKey> {
        let before = self.clone();
        let notes = self.take_keys(command, keys)?;
        self.give_back_keys(&before);
        self.update_own_layouts(&before);
        Ok(notes)
    }

    /// A key that has come free since `before` returns to the command that usually has it, unless the
    /// player has chosen others for that.
    fn give_back_keys(&mut self, before: &Self) {
        for (command, usual) in Self::default().iter() {
            let has = self.keys(command);
            let is_freed =
                |key| before.rival(command, key).is_some() && self.rival(command, key).is_none();
            let whole = Vec::from_iter(
                usual.iter().copied().filter(|&key| has.contains(&key) || is_freed(key)),
            );
            let is_unchosen =
                has == before.keys(command) && has.iter().all(|key| usual.contains(key));
            if is_unchosen && whole.len() > has.len() {
                self.set(command, whole);
            }
        }
    }

    fn take_keys(&mut self, command: Command, keys: &[Key]) -> Result<Vec<Rebound>, OnlyKey> {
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
}
