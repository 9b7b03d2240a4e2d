//! Where a player has asked to go online.

use fourfall_input::Profile;
use fourfall_modes::Mode;
use fourfall_net::message::{Goal, Opening, Person};
use fourfall_net::ranking::Task;
use fourfall_net::{Invitation, Server, rules, text};
use fourfall_store::Settings;

use crate::data::Data;
use crate::host::Served;

/// What a new room plays, until its host chooses.
const FIRST_MODE: &str = "versus";

#[derive(Clone, Debug, PartialEq)]
pub struct JoinRequest {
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

impl JoinRequest {
    pub fn new(server: Server, goal: Goal) -> Self {
        Self { server, goal, watches: false, name: None, served: None, as_new_player: false }
    }

    pub(crate) fn ranked(server: Server, task: Task) -> Self {
        Self::new(server, Goal::Request(task))
    }

    pub(crate) fn opening(server: Server, data: &Data) -> Self {
        let mode: Mode = data.catalog.find(FIRST_MODE).unwrap_or_default();
        Self::new(server, Goal::Open(Opening { rules: rules::write(&mode), ..Opening::default() }))
    }

    /// `None` for a code alone, when no server is known.
    pub(crate) fn joining(Invitation { server, code }: Invitation, data: &Data) -> Option<Self> {
        let server = server.or_else(|| data.server_for_codes());
        Some(Self::new(server?, Goal::Join(code)))
    }
}

/// That many people at this keyboard, each with their own handling.
pub fn party(name: &str, people: usize, settings: &Settings) -> Vec<Person> {
    let person = |(number, profile): (usize, Profile)| Person {
        name: if number == 1 { name.into() } else { text::numbered(name, number) },
        handling: settings.handling(profile),
    };
    (1..).zip(Profile::for_people(people)).map(person).collect()
}
