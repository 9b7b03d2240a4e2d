//! What a player asked to play, from which each retry makes a new game.

use fourfall_input::Profile;
use fourfall_modes::link::{self, Query};
use fourfall_modes::toml_tree::Source;
use fourfall_modes::{Level, Mode};
use fourfall_play::{Header, Player, Roster, Variant};
use serde::{Deserialize, Serialize};

use super::Data;
use super::ghost::Ghost;

/// The level of a computer that takes an empty seat, until the player chooses another.
const OPPONENT: Level = Level::named(2);
const PARTNER: Level = Level::named(3);
/// That choice is kept under this name, among the options of its mode.
pub const LAST_LEVEL: &str = "computer_level";
/// What a copied game is raced as, so that the race is not listed among the copies.
const OWN_MODE: &str = "custom";

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "StoredPlan", try_from = "StoredPlan")]
pub struct Plan {
    pub mode: Mode,
    /// A seed that the player chose.
    pub seed: Option<u64>,
    /// The game that it is raced against.
    pub ghost: Option<Ghost>,
}

/// Its rules are written out as a replay's are, so it opens even if its mode's file has gone.
#[derive(Serialize, Deserialize)]
struct StoredPlan {
    rules: String,
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ghost: Option<Ghost>,
}

impl From<Plan> for StoredPlan {
    fn from(Plan { mode, seed, ghost }: Plan) -> Self {
        Self { rules: mode.differences(&Mode::default()), seed, ghost }
    }
}

impl TryFrom<StoredPlan> for Plan {
    type Error = String;

    fn try_from(StoredPlan { rules, seed, ghost }: StoredPlan) -> Result<Self, String> {
        let mode =
            Source::decode("plan", rules.as_bytes()).and_then(|source| Mode::standalone(&source));
        Ok(Self { mode: mode.map_err(|error| error.to_string())?, seed, ghost })
    }
}

impl Plan {
    pub fn new(mode: Mode, seed: Option<u64>) -> Self {
        Self { mode, seed, ghost: None }
    }

    /// More of the game that `header` began.
    pub fn after(header: &Header, data: &Data) -> Self {
        Self::new(header.mode.clone(), header.variant.seed).described(data)
    }

    /// Today's daily game counts as any other try at it does. Every other race is on chosen pieces.
    pub fn race(ghost: Ghost, data: &Data) -> Self {
        let header = &ghost.replay.header;
        let mut mode = Mode { computers: Default::default(), ..header.mode.offline() };
        if header.mode.is_copied() {
            mode.name = OWN_MODE.into();
        }
        let seed = Some(header.seed).filter(|&seed| mode.daily_seed(data.date()) != Some(seed));
        Self { ghost: Some(ghost), ..Self::new(mode, seed) }.described(data)
    }

    /// With the parts of its mode that are no part of play, and so are not stored with a game.
    pub fn described(self, data: &Data) -> Self {
        let listed = data.catalog.find(&self.mode.name).unwrap_or_default();
        let Mode { description, options, written_history, .. } = listed;
        Self { mode: Mode { description, options, written_history, ..self.mode }, ..self }
    }

    pub fn usual_level(&self) -> Level {
        if self.mode.rules.players.versus { OPPONENT } else { PARTNER }
    }

    /// That which the player last chose for the computers in this mode's other seats.
    pub fn last_level(&self, data: &super::Data) -> Level {
        let options = data.settings.options(&self.mode.name);
        let last = options.iter().find(|option| option.key == LAST_LEVEL);
        last.and_then(|last| Level::read(&last.value)).unwrap_or(self.usual_level())
    }

    /// The query of a page's address that starts such a game.
    pub fn address(&self, data: &Data) -> Query {
        let mut query = link::write(&self.mode, self.seed.unwrap_or_default(), &data.catalog);
        query.retain(|(name, _)| name != "seed" || self.seed.is_some());
        query
    }

    /// The keys and handling of each person, in the order of their seats. People take them in order,
    /// so one who plays only computers keeps a lone player's.
    pub fn profiles(&self) -> Vec<Profile> {
        Profile::for_people(self.mode.people())
    }

    /// Each person's seat, with whose keys they have.
    pub fn people(&self) -> Vec<(Player, Profile)> {
        Roster::of(&self.mode).locals().zip(self.profiles()).collect()
    }

    pub fn profile(&self, player: Player) -> Option<Profile> {
        self.people().into_iter().find(|&(seat, _)| seat == player).map(|(_, profile)| profile)
    }

    /// What sets these games apart from the standard ones of their mode, for records.
    pub fn variant(&self, data: &Data) -> Variant {
        let built_in = Some(&self.mode.name).filter(|name| data.catalog.is_built_in(name));
        let standard = built_in.and_then(|name| data.catalog.find(name).ok());
        let rules = match standard {
            Some(standard) => self.mode.variant(&standard),
            None => self.mode.own_variant(),
        };
        Variant { rules, seed: self.seed, assisted: false }
    }

    pub fn header(&self, data: &Data) -> Header {
        let daily = self.mode.daily_seed(data.date());
        let handling =
            |seat| self.profile(Player(seat)).map(|profile| data.settings.handling(profile));
        let handling =
            (0..self.mode.players()).map(|seat| handling(seat).unwrap_or_default()).collect();
        Header {
            mode: self.mode.clone(),
            variant: self.variant(data),
            seed: self.seed.or(daily).unwrap_or_else(|| data.random().into()),
            handling,
        }
    }
}
