//! What a player asked to play, from which each retry makes a new game.

use super::context::Context;
use fourfall_input::Profile;
use fourfall_modes::Mode;
use fourfall_modes::link::{self, Query};
use fourfall_play::{Header, Player, Roster, Variant};

/// The level of a computer that takes an empty seat, until the player chooses another.
const OPPONENT: u32 = 2;
const PARTNER: u32 = 3;
/// That choice is kept under this name, among the options of its mode.
pub const LAST_LEVEL: &str = "computer_level";

#[derive(Clone)]
pub struct Plan {
    pub mode: Mode,
    /// A seed that the player chose.
    pub seed: Option<u64>,
}

impl Plan {
    /// More of the game that `header` began.
    pub fn after(header: &Header, cx: &Context) -> Self {
        // A replay does not carry these, as they are no part of play.
        let listed = cx.catalog.find(&header.mode.name).unwrap_or_default();
        let Mode { description, options, written_history, .. } = listed;
        let mode = Mode { description, options, written_history, ..header.mode.clone() };
        Self { mode, seed: header.variant.seed }
    }

    pub fn usual_level(&self) -> u32 {
        if self.mode.rules.players.versus { OPPONENT } else { PARTNER }
    }

    /// That of the computers which last took this mode's other seats.
    pub fn last_level(&self, data: &super::Data) -> u32 {
        let options = data.settings.options(&self.mode.name);
        let last = options.iter().find(|option| option.key == LAST_LEVEL);
        last.and_then(|last| last.value.parse().ok()).unwrap_or(self.usual_level())
    }

    /// The query of a page's address that starts such a game.
    pub fn address(&self, cx: &Context) -> Query {
        let mut query = link::write(&self.mode, self.seed.unwrap_or_default(), &cx.catalog);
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
    pub fn variant(&self, cx: &Context) -> Variant {
        let built_in = Some(&self.mode.name).filter(|name| cx.catalog.is_built_in(name));
        let standard = built_in.and_then(|name| cx.catalog.find(name).ok());
        let rules = match standard {
            Some(standard) => self.mode.variant(&standard),
            None => self.mode.own_variant(),
        };
        Variant { rules, seed: self.seed, assisted: false }
    }

    pub fn header(&self, cx: &mut Context) -> Header {
        let daily = self.mode.daily_seed(cx.date());
        let handling = |seat| self.profile(Player(seat)).map(|own| cx.settings.handling(own));
        let handling =
            (0..self.mode.players()).map(|seat| handling(seat).unwrap_or_default()).collect();
        Header {
            mode: self.mode.clone(),
            variant: self.variant(cx),
            seed: self.seed.or(daily).unwrap_or_else(|| cx.random().into()),
            handling,
        }
    }
}
