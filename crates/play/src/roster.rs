//! Who sits in each seat of a match.

use fourfall_modes::{Level, Mode};

/// One of a game's seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player(pub usize);

impl Player {
    pub const FIRST: Self = Self(0);

    /// From 1, as players count.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person at this machine, whose keys act at once.
    Local,
    Computer {
        level: Level,
    },
    /// Someone elsewhere, whose inputs arrive with their own times.
    Remote,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster(Vec<Occupant>);

impl Roster {
    /// The mode's computers, with a local person in every other seat. In an online match every
    /// seat is remote, as even a player's own inputs count only once the server has them.
    pub fn of(mode: &Mode) -> Self {
        let occupant = |seat| match mode.computer(seat) {
            Some(level) => Occupant::Computer { level },
            None if mode.is_online() => Occupant::Remote,
            None => Occupant::Local,
        };
        Self((0..mode.players()).map(occupant).collect())
    }

    /// This roster with `player`'s seat given to someone elsewhere.
    pub fn with_remote(mut self, player: Player) -> Self {
        self.0[player.0] = Occupant::Remote;
        self
    }

    pub fn occupant(&self, player: Player) -> Option<Occupant> {
        self.0.get(player.0).copied()
    }

    pub fn seats(&self) -> impl Iterator<Item = (Player, Occupant)> {
        (0..).map(Player).zip(self.0.iter().copied())
    }

    /// The seats of the people at this machine, in the order that they take their sets of keys.
    pub fn locals(&self) -> impl Iterator<Item = Player> {
        self.seats().filter(|&(_, occupant)| occupant == Occupant::Local).map(|(player, _)| player)
    }
}
