//! Replays that are too large to be sent at once.

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::message::MatchId;
use fourfall_net::ranking::{Answer, Question};
use fourfall_play::{LogEntry, Player, Replay};

use crate::caller::ask;
use crate::database::Database;
use crate::games::{duel, id, node_after, start_of_today};

#[test]
fn a_large_replay_arrives_whole_by_http_and_by_websocket() {
    let mut result = duel(1, [1, 2], start_of_today());
    let bytes = hex::decode(result["replay"].as_str().unwrap()).unwrap();
    let mut long = Replay::from_bytes(&bytes).unwrap();
    for _ in 0..200_000 {
        long.end = (long.end + Micros::from_ms(5)).next_ms();
        let action = Action::Tap(Button::Left);
        long.timeline.push(long.end, LogEntry::Act { player: Player::FIRST, action });
    }
    result["replay"] = hex::encode(long.to_bytes()).into();
    let database = Database::sqlite();
    let node = node_after(&database, [result]);

    let (_, _, by_http) = node.request("GET", &format!("api/matches/{}/replay", id(1)));
    assert!(Replay::from_bytes(&by_http).unwrap().timeline == long.timeline);
    assert!(ask(&node, None, Question::Replay(MatchId(1))) == Answer::Replay(by_http));
}
