//! The rules about who plays, on which side, and whom they attack.

/// Who plays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Players {
    /// How many.
    pub count: u32,
    /// Whether each has a well and sends garbage to the others. If not, all share one well.
    pub versus: bool,
    /// In versus, each player's handicap. Players past the end of the list have none.
    pub handicaps: Vec<Handicap>,
    /// In versus, each player's team from 1, or 0 to play alone. The list repeats for the players
    /// past its end, so `[1, 2]` makes two teams of any number. Empty for no teams.
    pub teams: Vec<u32>,
    /// Which opponent gets each attack.
    pub targeting: Targeting,
    /// In versus, what wins if the wells race each other and send no garbage.
    pub race: Race,
    /// In versus, the caller carries each attack, as over a network. It leaves its well as
    /// [`EventKind::Sent`](crate::EventKind::Sent), and enters another by
    /// [`Action::Receive`](crate::Action::Receive). A well then depends on its own inputs alone.
    pub relayed: bool,
    /// The game is a copy of one that was played in another program. No button acts and no piece
    /// falls or locks by itself: [`Action::Copy`](crate::Action::Copy) says all that happens.
    pub copied: bool,
}

impl Players {
    /// Whether clears send garbage.
    pub fn attack_each_other(&self) -> bool {
        self.versus && self.race == Race::Off
    }

    /// Whether the wells race each other.
    pub fn are_racing(&self) -> bool {
        self.versus && self.race != Race::Off
    }

    /// The team of `player`, from 1; `None` for one who plays alone, and outside versus.
    pub fn team_of(&self, player: usize) -> Option<u32> {
        let team = self.teams[player.checked_rem(self.teams.len())?];
        (self.versus && team > 0).then_some(team)
    }

    /// Whether the two win or lose together. Every player is their own ally.
    pub fn are_allies(&self, one: usize, other: usize) -> bool {
        let team = self.team_of(one);
        one == other || !self.versus || team.is_some() && team == self.team_of(other)
    }
}

/// What decides a race. It goes on until every well has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Race {
    /// There is no race.
    Off,
    /// The first to the goal wins. Those who never reach it rank by the rows that they cleared.
    Time,
    /// The highest score wins.
    Score,
}

/// How attacks find an opponent. [`Aim`](crate::Aim) says what each of the first four does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Targeting {
    /// Everyone attacks each opponent in turn.
    Even,
    /// Everyone attacks at random.
    Random,
    /// Everyone strikes back.
    Attackers,
    /// Everyone attacks whoever is nearest to losing.
    Weakest,
    /// Each player decides with [`Action::Aim`](crate::Action::Aim), and attacks evenly until then.
    Chosen,
}

/// What evens out a versus game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handicap {
    /// Attack strength in percent.
    pub attack: u32,
    /// Levels added to the starting level.
    pub levels: u32,
}

impl Default for Handicap {
    fn default() -> Self {
        Self { attack: 100, levels: 0 }
    }
}
