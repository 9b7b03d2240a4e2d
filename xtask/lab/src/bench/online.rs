//! Online play in simulated time. Only the delay of a player's own key is timed on this machine.

use std::rc::Rc;
use std::time::Instant;

use fourfall_app::Event;
use fourfall_engine::{Action, Button, EventKind, Micros};
use fourfall_input::{Key, KeyEvent, Stroke};
use fourfall_raster::Rasteriser;
use fourfall_testkit::{Driver, Hands, LIVELY, Line, Meeting, after_on, corrections, ordeal};

use xtask_shell::Outcome;

const MATCHES: u64 = 10_000;

pub fn run() -> Outcome {
    own_key();
    for players in [2, 16] {
        opponents(players);
    }
    for (players, round_trip) in [(2, 100), (2, 200), (4, 100), (4, 200)] {
        let (placed, corrected) = corrections(1, players, round_trip, 4000);
        let percent = 100.0 * corrected as f64 / placed as f64;
        println!(
            "A well for {players} at {round_trip} ms: {corrected} of {placed} placements corrected ({percent:.2}%)"
        );
    }
    resuming();
    let (rows, reconnects) =
        (0..MATCHES).map(ordeal).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    println!(
        "{MATCHES} matches over bad links each ended on one checksum, with {rows} rows of garbage and {reconnects} resumed links"
    );
    Ok(())
}

/// The same duel offline and at a round trip of 300 ms, a key of each in turn.
fn own_key() {
    let mut online = Driver::hosted(Rc::default(), LIVELY);
    let mut meeting = Meeting::new(1, "league", &[(Line::of(300), Hands::Computer(0))]);
    meeting.guests[0].robot.is_keen = true;
    online.join(meeting, Line::of(300), "Ann").keys("R @4500");
    let mut sides = [after_on(LIVELY, "league computer.p2=1", "@2500"), online]
        .map(|driver| (driver, Rasteriser::default(), vec![0; 1920 * 1080], Vec::new()));
    for run in 0..1001 {
        for (driver, screen, pixels, times) in &mut sides {
            screen.draw(&driver.wait(16).view(), pixels, 1920, 1.0, run > 0);
            let (start, key) = (Instant::now(), [Key::Left, Key::Right][run % 2]);
            screen.draw(
                &driver.send(Event::Key(KeyEvent::new(key, Stroke::Tap))).view(),
                pixels,
                1920,
                1.0,
                true,
            );
            times.push(start.elapsed());
        }
    }
    let [offline, online] = sides.map(|(.., mut times)| *times.select_nth_unstable(500).1);
    println!(
        "A key to its pixels at 1920 x 1080: {offline:.2?} offline, {online:.2?} at a round trip of 300 ms"
    );
}

/// Experts, each 50 ms from the server, so that the network's delay between two is 100 ms.
fn opponents(players: usize) {
    let mut meeting = Meeting::playing(
        1,
        "league attack.lines=[0] attack.spin=[0]",
        &vec![(Line::of(100), Hands::Computer(4)); players],
    );
    let (before, seconds) = (meeting.network.ends[0].bytes, 30);
    meeting.run(seconds * 1000);
    let moves = |guest: usize| {
        let is_move = |kind: &EventKind| {
            matches!(
                kind,
                EventKind::Shifted { .. } | EventKind::Turned { .. } | EventKind::Locked(_)
            )
        };
        meeting.guests[guest]
            .seen
            .iter()
            .filter(move |(_, event)| event.player == 0 && is_move(&event.kind))
            .map(|&(at, _)| at)
    };
    let mut late: Vec<Micros> =
        moves(0).zip(moves(1)).map(|(own, other)| other - own - Micros::from_ms(100)).collect();
    late.sort();
    let [up, down] =
        [0, 1].map(|way| (meeting.network.ends[0].bytes[way] - before[way]) as u64 / seconds);
    let (worst, count) = (late[late.len() * 99 / 100].0 as f64 / 1e3, late.len());
    println!(
        "{players} players: of {count} moves, 99% show within the network's delay and {worst:.1} ms; {up} bytes a second up, {down} down"
    );
}

/// From the link's return until the opponent sees a key, after each length of loss.
fn resuming() {
    for round_trip in [50, 300] {
        let took = |loss: u64| {
            let mut meeting = Meeting::playing(
                loss,
                "versus",
                &[(Line::of(round_trip), Hands::Still), (Line::of(0), Hands::Still)],
            );
            meeting.network.black_out(0, Micros::from_ms(loss));
            let returned = meeting.run(loss).network.now;
            while !meeting.guests[1]
                .seen
                .iter()
                .any(|(_, event)| matches!(event.kind, EventKind::Turned { .. }))
            {
                meeting.act(0, Action::Tap(Button::Cw)).run(20);
            }
            (meeting.network.now - returned).ms()
        };
        let worst = (500..20_000).step_by(170).map(took).max().unwrap_or(0);
        println!(
            "At a round trip of {round_trip} ms, play resumes at most {worst} ms after the link's return"
        );
    }
}
