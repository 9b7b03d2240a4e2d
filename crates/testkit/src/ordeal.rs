//! Seeded online matches that both tests and benchmarks play.

use fourfall_engine::{Event, EventKind, Micros};
use fourfall_net::message::Command;
use fourfall_play::Replay;

use crate::meeting::{Hands, Meeting, destination};
use crate::network::{Line, Network};

/// Random keys clear rows in a narrow well, and so attack.
const NARROW: &str = "well.width=4 well.height=12 pieces=small attack.lines=[1,2,3,4]";

/// Plays one match of any kind over bad links, and panics unless everyone ends on one game, with a replay that verifies. Returns how
/// many rows of garbage were received, and how many links were resumed.
pub fn ordeal(seed: u64) -> (u32, u32) {
    let mut dice = Network::new(!seed);
    let (mode, most) = match dice.below(8) {
        0 | 1 => (format!("versus {NARROW}"), 3),
        2 => (format!("league players.rounds=1 players.targeting=random {NARROW}"), 16),
        3 => (format!("teams players.rounds=1 players.count=4 {NARROW}"), 5),
        4 => ("sprint goal.lines=2 well.width=4 well.height=12 pieces=small".into(), 4),
        5 => ("classic well.height=8 levels.start=9".into(), 3),
        _ => ("together well.width=16 well.height=10".into(), 4),
    };
    let mut line = || {
        let line = Line {
            round_trip_ms: dice.below(400),
            jitter_ms: dice.below(60),
            losses: dice.below(3) * 10,
        };
        (line, Hands::Random)
    };
    let mut guests: Vec<_> = (0..most).map(|_| line()).collect();
    guests.truncate(2 + dice.below(most - 1) as usize);
    let mut meeting = Meeting::new(seed, &mode, &guests);
    if guests.len() + 2 <= most as usize && dice.below(2) == 0 {
        meeting.join(destination(&["Left", "Right"]), Line::of(80), Hands::Random);
    }
    if meeting.lobby().seats.len() < most as usize && dice.below(8) == 0 {
        meeting.command(0, Command::AddComputer(0));
    }
    meeting.start();
    let (players, mut reconnects) = (meeting.guests.len(), 0);
    for _ in 0..dice.below(5) {
        meeting.run(dice.below(3000));
        let victim = dice.below(players as u64) as usize;
        match dice.below(5) {
            0 => meeting.network.cut(victim),
            1 => meeting.network.black_out(victim, Micros::from_ms(dice.below(2500))),
            2 => meeting.network.black_out(victim, Micros::from_ms(dice.below(15_000))),
            3 if meeting.client(victim).is_connected()
                && meeting.network.now > meeting.network.ends[victim].dark_until =>
            {
                reconnects += 1;
                meeting.restart(victim);
                meeting.run_until(20, |meeting| meeting.client(victim).is_connected());
            }
            _ => _ = meeting.join(destination(&["Late"]), Line::of(150), Hands::Still),
        }
    }
    let is_done = |meeting: &Meeting| {
        let has_all = |index: usize| {
            meeting.client(index).arena().is_none()
                && (index >= players || !meeting.guests[index].results.is_empty())
        };
        (0..meeting.guests.len()).all(has_all)
    };
    meeting.run_until(600, is_done);

    let first = &meeting.guests[0].results[0];
    for guest in meeting.guests.iter().filter(|guest| !guest.results.is_empty()) {
        let own = &guest.results[0];
        assert_eq!(guest.robot.client.trouble(), None, "seed {seed}");
        assert!(!guest.robot.client.has_differed(), "seed {seed}");
        assert_eq!(
            (own.id, own.counts, guest.checksum()),
            (first.id, first.counts, meeting.guests[0].checksum()),
            "seed {seed}"
        );
        assert_eq!(own.played.timeline(), first.played.timeline(), "seed {seed}");
        let replay = Replay::from_bytes(&own.played.to_replay(own.date).to_bytes()).unwrap();
        let again = replay.play_through();
        assert_eq!(
            (again.summary(), again.game.checksum()),
            (replay.result, guest.checksum()),
            "seed {seed}"
        );
        reconnects += guest.robot.client.reconnects();
    }
    (first.played.stats.players.iter().map(|player| player.received).sum(), reconnects)
}

/// Has computers share a well, each at that round trip, until they have `wanted` placements.
/// Returns how many they made, and how many of those ended elsewhere than their player first saw.
pub fn corrections(seed: u64, players: usize, round_trip_ms: u64, wanted: usize) -> (usize, usize) {
    let line = Line { round_trip_ms, jitter_ms: round_trip_ms / 10, losses: 0 };
    let (mut placed, mut corrected) = (0, 0);
    for seed in seed * 1000.. {
        let mut meeting = Meeting::playing(
            seed,
            "together goal.seconds=120",
            &vec![(line, Hands::Computer(3)); players],
        );
        meeting.finish();
        let mut confirmed = Vec::new();
        meeting.guests[0].results[0]
            .played
            .to_replay(0)
            .play_to(&mut |event: &Event| confirmed.push(*event));
        for (player, guest) in meeting.guests.iter().enumerate() {
            // A partner's clear may move a piece down with the rows under it, which is no correction.
            let place = |event: &Event| match event.kind {
                EventKind::Locked(lock) if event.player == player => Some((
                    event.at,
                    (lock.piece.kind(), lock.piece.facing(), lock.piece.corner().col),
                    lock.piece.corner().row,
                )),
                _ => None,
            };
            let clears: Vec<(Micros, u32)> = confirmed
                .iter()
                .filter_map(|event| match event.kind {
                    EventKind::Locked(lock) if lock.lines() > 0 && event.player != player => {
                        Some((event.at, lock.lines()))
                    }
                    _ => None,
                })
                .collect();
            let truth: Vec<_> = confirmed.iter().filter_map(place).collect();
            let mut seen: Vec<_> =
                guest.seen.iter().filter_map(|(_, event)| place(event)).collect();
            seen.dedup_by_key(|&mut (_, pose, row)| (pose, row));
            for (at, pose, row) in seen {
                let is_near = |other: Micros| {
                    other.0.abs_diff(at.0) <= Micros::from_ms(2 * round_trip_ms + 20).0
                };
                let fallen: u32 =
                    clears.iter().filter(|clear| is_near(clear.0)).map(|clear| clear.1).sum();
                let stood = truth.iter().any(|&(true_at, true_pose, true_row)| {
                    is_near(true_at)
                        && true_pose == pose
                        && (0..=fallen as i32).contains(&(row - true_row))
                });
                (placed, corrected) = (placed + 1, corrected + usize::from(!stood));
            }
        }
        if placed >= wanted {
            break;
        }
    }
    (placed, corrected)
}
