//! Neighbours in rooms, each at the edge of what a server allows.

use std::time::{Duration, Instant};

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::message::{Command, InputBatch, ToClient, ToServer};
use fourfall_net::{Server, limits, rules};
use fourfall_testkit::mode;
use futures_util::future::{try_join, try_join_all};
use tokio::time::sleep;

use super::guest::Guest;
use super::work::count;
use xtask_shell::Outcome;

const ROOMS: u32 = 8;
const LARGEST: &str = "pentomino well.width=64 well.height=100 gravity.cascade=sticky";
/// Every drop clears a row, so the whole stack is searched for cells that can fall.
const CLEARING: &str = r#"modern well.width=8 well.height=100 gravity.cascade=sticky garbage.start=50 piece=[{art="XXXXXXXX"}]"#;
const DROPS: [Button; 2] = [Button::Cw, Button::Hard];
const CLEARS: [Button; 2] = [Button::Left, Button::Hard];
const SHIFTS: [Button; 2] = [Button::Left, Button::Right];

const COUNTDOWN: Duration = Duration::from_millis(3050);
/// The first messages of a flood spend most of the burst of inputs, and the rest keep just under the
/// rate. What is left is for messages that a slow room reads all at once.
const BURST_MESSAGES: u32 = 3;
const BURST_KEYS: u32 = limits::INPUT_BURST / (BURST_MESSAGES + 1);
const FLOOD_GAP: Duration = Duration::from_millis(250);
const STEADY_KEYS: u32 = limits::INPUT_RATE / 4 - 2;

const READY: ToServer = ToServer::Command(Command::Ready(true));

pub async fn idle(server: Server) -> Outcome {
    let mut host = Guest::open(&server, 1, "versus", 0).await?;
    count(1);
    host.wait_for(|_| None).await
}

pub async fn computers(server: Server) -> Outcome {
    let room = async |from| {
        let mut host = Guest::open(&server, from, LARGEST, 1).await?;
        flood(&mut host, SHIFTS, 1).await
    };
    try_join_all((1..=ROOMS).map(room)).await.map(drop)
}

pub async fn floods(server: Server) -> Outcome {
    let room = async |from| {
        let (words, keys) = if from % 2 == 0 { (LARGEST, DROPS) } else { (CLEARING, CLEARS) };
        let mut host = Guest::open(&server, from, words, 0).await?;
        let mut other = Guest::arrive(&server, from, host.room(), false).await?;
        try_join(flood(&mut host, keys, STEADY_KEYS), flood(&mut other, keys, STEADY_KEYS)).await
    };
    try_join_all((1..=ROOMS).map(room)).await.map(drop)
}

pub async fn rule_changes(server: Server) -> Outcome {
    // The trial of these rules locks a piece many times a second, and the reader is given a full file.
    let costly = format!("{LARGEST} gravity.curve=1 lock.delay=150 garbage.start=40");
    let mut text = rules::write(&mode(&costly));
    text += &"# padding\n".repeat((limits::RULES - text.len()) / 10);
    let change = ToServer::Command(Command::Rules(text));
    let room = async |from| -> Outcome {
        let mut host = Guest::open(&server, from, "versus", 0).await?;
        loop {
            host.send(&change).await?;
            host.wait_for(|own| matches!(own, ToClient::Lobby { .. }).then_some(())).await?;
            count(1);
            host.rest(Duration::from_millis(100)).await?;
        }
    };
    try_join_all((1..=ROOMS).map(room)).await.map(drop)
}

/// Two matches of 16, each watched by 50 who fetch all of it, leave, and come again.
pub async fn late_joiners(server: Server) -> Outcome {
    let room = async |from| {
        let mut players = vec![Guest::open(&server, from, "versus", 0).await?];
        let goal = players[0].room();
        while players.len() < 16 {
            let mut player = Guest::arrive(&server, from, goal.clone(), false).await?;
            player.wait_for(|own| matches!(own, ToClient::Lobby { .. }).then_some(())).await?;
            players.push(player);
        }
        let watch = async |_| -> Outcome {
            sleep(COUNTDOWN + Duration::from_secs(1)).await;
            loop {
                let mut late = Guest::arrive(&server, from, goal.clone(), true).await?;
                let catch_up = |message| {
                    if let ToClient::Log { batch, .. } = &message {
                        count(batch.inputs.len());
                    }
                    matches!(message, ToClient::CaughtUp).then_some(())
                };
                late.wait_for(catch_up).await?;
                late.send(&ToServer::Leave).await?;
                sleep(Duration::from_millis(500)).await;
            }
        };
        let floods = players.iter_mut().map(|player| flood(player, SHIFTS, STEADY_KEYS));
        try_join(try_join_all(floods), try_join_all((0..50).map(watch))).await
    };
    try_join_all((1..=2).map(room)).await.map(drop)
}

/// Gets ready and, once the match starts, sends a burst of `keys` and then `steady` of them at a time.
async fn flood(guest: &mut Guest, keys: [Button; 2], steady: u32) -> Outcome {
    guest.send(&READY).await?;
    let own_seat = |message| match message {
        ToClient::Begin { seats, .. } => seats.first().map(|&(seat, _)| seat),
        _ => None,
    };
    let seat = guest.wait_for(own_seat).await?;
    guest.rest(COUNTDOWN).await?;
    let (began, mut first) = (Instant::now(), 0);
    for message in 0.. {
        let is_burst = message < BURST_MESSAGES;
        let number = if is_burst { BURST_KEYS } else { steady };
        let reached = Micros::from_ms(began.elapsed().as_millis() as u64);
        let inputs =
            keys.iter().cycle().take(number as usize).map(|&key| (reached, Action::Tap(key)));
        let batch = InputBatch { seat, inputs: inputs.collect(), reached };
        guest.send(&ToServer::Inputs { turn: 1, first, batch }).await?;
        first += number;
        count(number as usize);
        guest.rest(FLOOD_GAP).await?;
    }
    Ok(())
}
