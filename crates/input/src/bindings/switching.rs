//! Changing a player's whole layout, without losing one that they made.

use super::{Bindings, Command, OnlyKey, Profile, Rebound};
use crate::key::Key;
use crate::layouts::{LAYOUTS, LayoutId};

impl Bindings {
    /// The keys of each own layout that has been put by, with its number.
    pub fn own(&self) -> impl Iterator<Item = (u8, Command, &[Key])> {
        self.own.iter().map(|(&(number, command), keys)| (number, command, keys.as_slice()))
    }

    /// As a file has them. `keys` must not be empty.
    pub fn set_own(&mut self, number: u8, command: Command, keys: Vec<Key>) {
        self.own.insert((number, command), keys);
    }

    fn keys_of(&self, profile: Profile) -> Vec<Vec<Key>> {
        profile.commands().map(|command| self.keys(command).to_vec()).collect()
    }

    fn keys_in(&self, profile: Profile, layout: LayoutId) -> Vec<Vec<Key>> {
        let own = |number, command| {
            self.own.get(&(number, command)).unwrap_or(&self.keys[&command]).clone()
        };
        match layout {
            LayoutId::BuiltIn(index) => LAYOUTS[index].keys(),
            LayoutId::Own(number) => {
                profile.commands().map(|command| own(number, command)).collect()
            }
        }
    }

    /// The numbers of the profile's own layouts that have been put by, in order.
    fn own_numbers(&self, profile: Profile) -> Vec<u8> {
        let is_its = |command| matches!(command, Command::Play(own, _) if own == profile);
        let mut numbers =
            Vec::from_iter(self.own().filter(|entry| is_its(entry.1)).map(|entry| entry.0));
        numbers.dedup();
        numbers
    }

    /// The first layout with those keys. If none has them, they are a new one.
    fn layout_with(&self, profile: Profile, keys: &[Vec<Key>]) -> LayoutId {
        let numbers = self.own_numbers(profile);
        let new = LayoutId::Own(numbers.last().map_or(1, |last| last.saturating_add(1)));
        let built_in = (0..LAYOUTS.len()).map(LayoutId::BuiltIn);
        let mut all = built_in.chain(numbers.into_iter().map(LayoutId::Own));
        all.find(|&layout| self.keys_in(profile, layout) == keys).unwrap_or(new)
    }

    pub fn layout(&self, profile: Profile) -> LayoutId {
        self.layout_with(profile, &self.keys_of(profile))
    }

    /// Those that the profile can change to, each with keys of its own.
    pub fn layouts(&self, profile: Profile) -> Vec<LayoutId> {
        let suits = |&index: &usize| LAYOUTS[index].solo == (profile == Profile::Solo);
        let mut layouts = Vec::from_iter((0..LAYOUTS.len()).filter(suits).map(LayoutId::BuiltIn));
        let own = self.own_numbers(profile).into_iter().map(LayoutId::Own);
        for layout in own.chain([self.layout(profile)]) {
            let first = self.layout_with(profile, &self.keys_in(profile, layout));
            if matches!(first, LayoutId::Own(_)) && !layouts.contains(&first) {
                layouts.push(first);
            }
        }
        layouts
    }

    /// Keeps the profile's keys as that layout, if it is one of their own.
    fn put_by(&mut self, profile: Profile, layout: LayoutId) {
        if let LayoutId::Own(number) = layout {
            let commands = profile.commands().map(|command| (number, command));
            self.own.extend(commands.zip(self.keys_of(profile)));
        }
    }

    /// An own layout that was put by, and was in use `before` a key was changed, takes that change.
    pub(super) fn update_own_layouts(&mut self, before: &Self) {
        for profile in Profile::ALL {
            let layout = before.layout(profile);
            if matches!(layout, LayoutId::Own(number) if self.own_numbers(profile).contains(&number))
            {
                self.put_by(profile, layout);
            }
        }
    }

    /// Changes to one of [`Self::layouts`], and puts by any keys that were bound by hand.
    pub fn use_layout(
        &mut self,
        profile: Profile,
        layout: LayoutId,
    ) -> Result<Vec<Rebound>, OnlyKey> {
        self.put_by(profile, self.layout(profile));
        let before = self.clone();
        let notes = self.use_keys(profile, &self.keys_in(profile, layout))?;
        self.give_back_keys(&before);
        Ok(notes)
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
            notes.extend(draft.take_keys(command, keys)?);
        }
        *self = draft;
        Ok(notes)
    }

    pub fn swap_keys(&mut self, one: Profile, two: Profile) {
        let (first, second) = (self.keys_of(one), self.keys_of(two));
        self.keys.extend(one.commands().zip(second).chain(two.commands().zip(first)));
    }
}
