//! An app whose server answers with what a test has prepared.

use std::rc::Rc;

use fourfall_app::{Abilities, Event};
use fourfall_net::lobby::Kind;
use fourfall_net::message::{Goal, MatchId, ToClient};
use fourfall_net::ranking::{Answer, Feat, Listing, Past, PublicRoom, RankingRow, Rating, Search};
use fourfall_net::{Code, Server};

use crate::driver::Driver;
use crate::meeting::{Hands, Meeting, destination};
use crate::network::Line;

impl Driver {
    /// On the Online tab of a page that its server has served.
    pub fn at_server(can: Abilities) -> Self {
        let mut driver = Self::hosted(Rc::default(), can);
        driver.send(Event::Home(Server::read("localhost").unwrap()));
        driver.plug_into(Meeting::new(1, "versus", &[]), Line::of(40)).open("Online");
        driver
    }

    /// What its next request is told.
    pub fn will_hear(&mut self, replies: impl Into<Vec<ToClient>>) -> &mut Self {
        self.meeting().network.replies.push_back(replies.into());
        self
    }

    pub fn wait_for_an_opponent(&mut self) -> &mut Self {
        let search = Search { rating: 1500, reach: 340, seconds: 12, others: 1 };
        self.will_hear([ToClient::Searching(search)]).open("Find a duel").wait(400)
    }

    /// Its next request is given a seat: as Ann, alone or against Bob, who is guest 1.
    pub fn will_be_seated(&mut self, mode: &str, kind: Kind) -> &mut Self {
        let names: &[&str] = if kind == Kind::Rated { &["Ann", "Bob"] } else { &["Ann"] };
        let seats = self.meeting().network.arrange(mode, kind, names);
        if let Some(&(code, token)) = seats.get(1) {
            let mut other = destination(&["Bob"]);
            other.goal = Goal::Join(code);
            other.stored_tokens = vec![token];
            self.meeting().join(other, Line::of(0), Hands::Still);
        }
        self.will_hear([ToClient::GoTo { address: None, seat: Some(seats[0]) }])
    }

    /// Opens Sprint's leaderboard, on which the player is third of twelve.
    pub fn open_a_leaderboard(&mut self) -> &mut Self {
        self.will_hear([board(3)]).open("Leaderboards").open("Sprint").wait(400)
    }

    /// The player has a rating, and the Online tab shows it with some rooms and today's times.
    pub fn destination_a_busy_server(&mut self) -> &mut Self {
        self.open("Your name").send(Event::Paste(NAMES[1].into())).keys("Enter");
        self.wait_for_an_opponent().keys("@3000 Esc");
        self.will_hear([history()]).will_hear([rooms()]).will_hear([board(11)]).wait(2000)
    }
}

const NAMES: [&str; 3] = ["Bob", "Maximiliana Woodward", "Swift Otter"];

/// Of twelve times, with the player's in that place.
pub fn board(own_place: u32) -> ToClient {
    let entry = |place: u32| RankingRow {
        place,
        player: place.to_string(),
        name: NAMES[(place as usize - 1) % 3].into(),
        feat: Feat::TimeMs(24_000 + 3217 * u64::from(place)),
        date: crate::DATE,
        id: MatchId(place.into()),
        is_own: place == own_place,
    };
    ToClient::Answer(Answer::Board(Listing { rows: (1..=12).map(entry).collect(), has_more: true }))
}

/// A rating of 1642, which is 18 more than yesterday's.
pub fn history() -> ToClient {
    let changes = [27, -9, 14, 21, -17, -12, 25, 19, 31, -22, 40, 35];
    let past = |(index, change): (usize, i32)| Past {
        id: MatchId(index as u64),
        mode: "league".into(),
        date: crate::DATE - 86_400 * (index as u64 / 2),
        feat: Feat::Unfinished,
        duel: Some((NAMES[index % 3].into(), change > 0, change)),
    };
    let rows = changes.into_iter().enumerate().map(past).collect();
    let rating = Rating { points: 1642, duels_to_go: 0 };
    ToClient::Answer(Answer::History(Some(rating), Listing { rows, has_more: false }))
}

pub fn rooms() -> ToClient {
    let room = |(index, mode): (usize, &str)| PublicRoom {
        code: Code::from_number(index as u64),
        host: NAMES[index % 3].into(),
        mode: mode.into(),
        players: 2 + index as u32,
        seats: 16,
        is_playing: index == 2,
    };
    let rows =
        ["versus", "together", "royale", "sprint", "league"].into_iter().enumerate().map(room);
    ToClient::Answer(Answer::Rooms(Listing { rows: rows.collect(), has_more: false }))
}
