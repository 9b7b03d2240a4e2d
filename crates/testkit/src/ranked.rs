//! An app whose server answers with what a test has prepared.

use std::rc::Rc;

use fourfall_app::{Abilities, Event};
use fourfall_net::Server;
use fourfall_net::lobby::Kind;
use fourfall_net::message::{Goal, MatchId, ToClient};
use fourfall_net::ranking::{Answer, Entry, Feat, Listing, Search};

use crate::driver::Driver;
use crate::meeting::{Hands, Meeting, visit};
use crate::network::Line;

impl Driver {
    /// On the Online tab of a page that its server has served.
    pub fn at_server(can: Abilities) -> Self {
        let mut driver = Self::hosted(Rc::default(), can);
        driver.send(Event::Home(Server::read("localhost").unwrap()));
        driver.plug_into(Meeting::new(1, "versus", &[]), Line::of(40)).open("Online");
        driver
    }

    /// What its next errand is told.
    pub fn will_hear(&mut self, replies: impl Into<Vec<ToClient>>) -> &mut Self {
        self.meeting().network.replies.push_back(replies.into());
        self
    }

    pub fn wait_for_an_opponent(&mut self) -> &mut Self {
        let search = Search { rating: 1500, reach: 340, seconds: 12, others: 1 };
        self.will_hear([ToClient::Searching(search)]).open("Quick match").wait(400)
    }

    /// Its next errand is given a seat: as Ann, alone or against Bob, who is guest 1.
    pub fn will_be_seated(&mut self, mode: &str, kind: Kind) -> &mut Self {
        let names: &[&str] = if kind == Kind::Rated { &["Ann", "Bob"] } else { &["Ann"] };
        let seats = self.meeting().network.arrange(mode, kind, names);
        if let Some(&(code, token)) = seats.get(1) {
            let mut other = visit(&["Bob"]);
            (other.goal, other.stored_tokens) = (Goal::Join(code), vec![token]);
            self.meeting().join(other, Line::of(0), Hands::Still);
        }
        self.will_hear([ToClient::GoTo { address: None, seat: Some(seats[0]) }])
    }

    /// Opens Sprint's leaderboard, on which the player is third of twelve.
    pub fn open_a_leaderboard(&mut self) -> &mut Self {
        let entry = |place: u32| Entry {
            place,
            player: place.to_string(),
            name: ["Bob", "Maximiliana Woodward", "Swift Otter"][(place as usize - 1) % 3].into(),
            feat: Feat::TimeMs(24_000 + 3217 * u64::from(place)),
            date: crate::DATE,
            id: MatchId(place.into()),
            is_own: place == 3,
        };
        let board = Listing { rows: (1..=12).map(entry).collect(), has_more: true };
        self.will_hear([ToClient::Answer(Answer::Board(board))])
            .open("Leaderboards")
            .open("Sprint")
            .wait(400)
    }
}
