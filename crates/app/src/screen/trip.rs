//! Where a player has asked to go online, from which a client's visit is made.

use fourfall_modes::Mode;
use fourfall_net::identity::Keyring;
use fourfall_net::message::{Command, Goal, Opening, Person};
use fourfall_net::ranking::Task;
use fourfall_net::{Invitation, Server, Visit, rules, text};

use super::context::Context;
use crate::host::Served;
use crate::present::lobby::random_name;
use fourfall_input::Profile;
use fourfall_store::{keys, last_server, tickets};

/// What a new room plays, until its host chooses.
const FIRST_MODE: &str = "versus";

#[derive(Clone, Debug, PartialEq)]
pub struct Trip {
    pub server: Server,
    pub goal: Goal,
    pub watches: bool,
    /// For this once.
    pub name: Option<String>,
    /// If the server is in this very program.
    pub served: Option<Served>,
    /// The person has been asked whom to play as, and chose somebody new.
    pub as_new_player: bool,
}

impl Trip {
    pub fn new(server: Server, goal: Goal) -> Self {
        Self { server, goal, watches: false, name: None, served: None, as_new_player: false }
    }

    pub(crate) fn errand(server: Server, task: Task) -> Self {
        Self::new(server, Goal::Errand(task))
    }

    pub(crate) fn opening(server: Server, cx: &Context) -> Self {
        let mode: Mode = cx.catalog.find(FIRST_MODE).unwrap_or_default();
        Self::new(server, Goal::Open(Opening { rules: rules::write(&mode), ..Opening::default() }))
    }

    /// `None` for a code alone, when no server is known.
    pub(crate) fn joining(Invitation { server, code }: Invitation, cx: &Context) -> Option<Self> {
        let server = server.or_else(|| usual_server(cx)).or_else(|| last_server::load(&cx.store));
        Some(Self::new(server?, Goal::Join(code)))
    }

    pub(crate) fn visit(&self, cx: &mut Context) -> Visit {
        let name = self.name.clone().unwrap_or_else(|| own_name(cx));
        let stored_tokens = match self.goal {
            Goal::Join(code) => tickets::tokens(&cx.store, cx.date(), &self.server, code, &name),
            Goal::Open(_) | Goal::Errand(..) => Vec::new(),
        };
        Visit {
            server: self.server.clone(),
            goal: self.goal.clone(),
            party: party(&name, 1, cx),
            watches: self.watches,
            stored_tokens,
            keyring: Keyring { wants_new_player: self.as_new_player, ..keys::keyring(&cx.store) },
        }
    }
}

/// The one that the player chose, or else the one that served the page.
pub fn usual_server(cx: &Context) -> Option<Server> {
    cx.settings.server.clone().or_else(|| cx.home.clone())
}

/// A player who has none is given one, and keeps it.
pub fn own_name(cx: &mut Context) -> String {
    if cx.settings.name.is_empty() {
        let name = random_name(cx.random());
        cx.change_settings(|settings| settings.name = name);
    }
    cx.settings.name.clone()
}

/// That many people at this keyboard, each with their own handling.
pub fn party(name: &str, people: usize, cx: &Context) -> Vec<Person> {
    let person = |(number, profile): (usize, Profile)| Person {
        name: if number == 1 { name.into() } else { text::numbered(name, number) },
        handling: cx.settings.handling(profile),
    };
    (1..).zip(Profile::for_people(people)).map(person).collect()
}

/// Tells the room who is at this keyboard, if that has changed.
pub fn send_party(cx: &mut Context, name: Option<&str>, size: Option<usize>) {
    let Some(stay) = cx.stay.as_ref().filter(|stay| stay.client.is_connected()) else { return };
    let old = &stay.client.visit().party;
    let party = party(name.unwrap_or(&old[0].name), size.unwrap_or(stay.party_size()), cx);
    if party != *old || size.is_some() {
        cx.command(Command::Party(party));
    }
}
