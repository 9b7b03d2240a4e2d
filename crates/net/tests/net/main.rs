mod addresses;
mod changing;
mod costs;
mod departures;
mod guards;
mod identity;
mod leaving;
mod lobby;
mod matches;
mod names;
mod ranked;
mod resuming;
mod shared_well;
mod versus;

use fourfall_net::lobby::Kind;
use fourfall_net::{Played, Room};
use fourfall_testkit::{Hands, Line, Meeting, destination};

/// That many guests whose keys the test presses, each at that round trip.
fn still(count: usize, round_trip_ms: u64) -> Vec<(Line, Hands)> {
    vec![(Line::of(round_trip_ms), Hands::Still); count]
}

/// A room for ranked play, with a guest on each line. Its match has just been announced.
fn arranged(mode: &str, lines: &[Line]) -> Meeting {
    let mut meeting = Meeting::new(1, mode, &[]);
    let kind = if lines.len() == 1 { Kind::Solo } else { Kind::Rated };
    let seats = meeting.network.arrange(mode, kind, &["Ann", "Bob"][..lines.len()]);
    for (&line, (_, token)) in lines.iter().zip(seats) {
        let mut own = destination(&["Anyone"]);
        own.stored_tokens.push(token);
        meeting.join(own, line, Hands::Still);
    }
    meeting
}

fn room(meeting: &mut Meeting) -> &mut Room {
    meeting.network.room.as_mut().unwrap()
}

/// What the server would store.
fn played(meeting: &mut Meeting) -> Option<Played> {
    room(meeting).take_played()
}

fn names(meeting: &Meeting) -> Vec<&str> {
    meeting.lobby().seats.iter().map(|seat| seat.name.as_str()).collect()
}

fn spectators(meeting: &Meeting) -> Vec<&str> {
    meeting.lobby().spectators.iter().map(|one| one.name.as_str()).collect()
}

/// The winner, as that guest has it.
fn winner(meeting: &Meeting, guest: usize) -> Option<&str> {
    let result = meeting.guests[guest].results.last().unwrap();
    let (series, counts) = (&result.played.series, result.counts);
    series
        .champion()
        .filter(|_| counts)
        .map(|player| series.header.mode.online[player.0].name.as_str())
}
