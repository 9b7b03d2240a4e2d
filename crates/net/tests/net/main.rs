mod addresses;
mod guards;
mod identity;
mod lobby;
mod matches;
mod resuming;
mod shared_well;
mod versus;

use fourfall_testkit::{Hands, Line, Meeting};

/// That many guests whose keys the test presses, each at that round trip.
fn still(count: usize, round_trip_ms: u64) -> Vec<(Line, Hands)> {
    vec![(Line::of(round_trip_ms), Hands::Still); count]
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
