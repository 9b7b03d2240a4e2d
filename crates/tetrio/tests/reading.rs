use fourfall_engine::{Event, Micros};
use fourfall_play::{Link, Playback, Player, Replay, Review};
use fourfall_testkit::seeded;
use fourfall_testkit::tetrio::{Side, duel, otter_and_zoe, plain, solo};
use fourfall_tetrio::{Imported, read};
use proptest::prelude::*;
use serde_json::{Value, json};

fn alone(options: Value, words: &str) -> Imported {
    read(&solo("custom", options, &Side::new("otter", words, [0; 3]))).unwrap()
}

/// The first player's stack at the end, from the floor up.
fn rows(replay: &Replay) -> Vec<String> {
    let game = replay.play_through().game;
    let board = fourfall_modes::StartPosition::of(&game, 0).board;
    board.into_iter().rev().collect()
}

/// Every piece as it locked.
fn locks(replay: &Replay) -> Vec<Event> {
    let mut events = Vec::new();
    replay.play_to(&mut |event: &Event| events.extend(event.kind.is_lock().then_some(*event)));
    events
}

fn refusal(bytes: &[u8]) -> String {
    read(bytes).err().unwrap()
}

#[test]
fn a_match_is_played_by_its_keys_and_keeps_its_rounds_and_winners() {
    let game = read(&otter_and_zoe(7, 3, 40)).unwrap();
    for own in game.rounds.iter().flatten() {
        assert!(own.agrees && own.played.pieces == 40, "{}: {:?}", own.name, own.played);
    }
    assert!(game.rounds.iter().all(|round| round[1].played.lines >= 10));
    assert_eq!(game.caveats(), [""; 0]);
    let stored = Replay::from_bytes(&game.replay.to_bytes()).unwrap();
    let winners = Vec::from_iter(stored.rounds().into_iter().map(|round| round.winners));
    assert_eq!(winners, [[Player(1)], [Player(0)], [Player(1)]]);
    assert_eq!(stored.play_through().summary_of(Player(1)).pieces, 120);
    assert_eq!(stored.date, 1_798_142_400);
}

#[test]
fn the_bag_is_shuffled_from_its_last_place_by_the_seed() {
    let (mut x, mut bag) = (12345_u64, *b"ZLOSIJT");
    for place in (1..7).rev() {
        x = x * 16807 % 2_147_483_647;
        bag.swap(place, ((x - 1) as f64 / 2_147_483_646.0 * (place + 1) as f64) as usize);
    }
    let game = alone(json!({ "seed": 12345 }), "@5");
    let queue =
        fourfall_modes::StartPosition::of(&Playback::new(game.replay).series().game, 0).queue;
    assert_eq!(queue.as_bytes()[..6], bag[..6]);
}

#[test]
fn a_held_key_repeats_by_the_files_handling_and_a_piece_falls_and_locks_by_itself() {
    let left_edge = |das: f64| {
        let handling = json!({ "das": das, "arr": 0 });
        let game = alone(json!({ "seed": 1, "handling": handling }), "moveLeft hardDrop");
        rows(&game.replay).iter().filter_map(|row| row.find(|cell| cell != '.')).min().unwrap()
    };
    // The key is down for 2.3 frames.
    assert_eq!(left_edge(2.2), 0);
    assert!(left_edge(2.4) >= 2);

    let pieces = |frames| alone(json!({ "seed": 1, "g": 1 }), frames).rounds[0][0].played.pieces;
    assert_eq!([pieces("@45"), pieces("@56")], [0, 1]);
}

#[test]
fn garbage_travels_then_enters_under_one_hole_up_to_the_cap() {
    let garbage = |words: &str| {
        let sides =
            [Side::new("otter", words, [1, 0, 0]), Side::new("zoe", "@99", [0; 3]).winning()];
        let game = read(&duel(5, &json!({ "hasgarbage": true }), &[sides])).unwrap();
        assert!(game.rounds[0].iter().all(|own| own.agrees));
        Vec::from_iter(rows(&game.replay).into_iter().filter(|row| row.matches('.').count() == 1))
    };
    assert_eq!(garbage("+4 @10 hardDrop").len(), 0);
    assert_eq!(garbage("+12 @25 hardDrop").len(), 8);
    let four = garbage("+4 @25 hardDrop");
    assert!(four.len() == 4 && four.iter().all(|row| *row == four[0]), "{four:?}");
}

#[test]
fn a_round_that_does_not_agree_is_marked_and_is_not_coached() {
    let round = |seed| ["otter", "zoe"].map(|name| Side::stacking(name, seed, 12, 5));
    let mut rounds = [round(1), round(2)];
    rounds[1][1].totals[2] += 1;
    let game = read(&duel(1, &plain(), &rounds)).unwrap();
    assert!(game.caveats()[0].starts_with("The keys of round 2 do not"), "{:?}", game.caveats());
    let mut review = Review::new(Replay::from_bytes(&game.replay.to_bytes()).unwrap()).unwrap();
    while !review.is_done() {
        review.work(1_000_000);
    }
    assert_eq!([0, 1].map(|round| review.judged(round, Player(0)).len()), [12, 0]);
}

#[test]
fn a_solo_game_is_won_at_its_goal() {
    let mut options = plain();
    let side = Side::stacking("otter", 3, 30, 99);
    options["seed"] = 3.into();
    options["objective"] = json!({ "type": "lines", "count": side.totals[1] });
    let game = read(&solo("40l", options, &side)).unwrap();
    assert!(game.replay.result.won && game.replay.result.lines == side.totals[1]);
    assert!(game.replay.end > Micros::from_secs(10));
}

#[test]
fn the_layout_of_2023_is_read() {
    let key =
        |frame: u32, kind| json!({ "frame": frame, "type": kind, "data": { "key": "hardDrop" } });
    let stats = json!({ "piecesplaced": 2, "lines": 0, "garbage": { "attack": 0 } });
    let events = json!([
        { "frame": 0, "type": "full", "data": { "options": { "seed": 9 } } },
        key(5, "keydown"), key(6, "keyup"), key(25, "keydown"), key(26, "keyup"),
        { "frame": 30, "type": "end", "data": { "reason": "topout", "export": { "stats": stats } } },
    ]);
    let file =
        json!({ "gametype": "40l", "user": { "username": "otter" }, "data": { "events": events } });
    let game = read(file.to_string().as_bytes()).unwrap();
    assert!(game.rounds[0][0].agrees && game.rounds[0][0].name == "otter");
}

#[test]
fn what_cannot_be_played_is_refused_by_name_and_a_strange_option_is_mentioned() {
    let side = Side::new("otter", "hardDrop", [1, 0, 0]);
    assert!(
        refusal(&solo("custom", json!({ "boardwidth": 4 }), &side)).contains("`boardwidth` is `4`")
    );
    assert!(refusal(&solo("zenith", json!({}), &side)).contains("Quick Play"));
    let whole = otter_and_zoe(1, 1, 5);
    assert!(refusal(&whole[..whole.len() / 2]).contains("cut short"));
    assert!(refusal(br#"{"replay": 3}"#).contains("not laid out"));
    assert!(refusal(&vec![b' '; fourfall_tetrio::SIZE_LIMIT + 1]).contains("32 MiB"));
    assert!(
        refusal(&solo("custom", json!({}), &Side::new("otter", "@4000000000", [0; 3])))
            .contains("12 hours")
    );
    let strange = read(&solo("custom", json!({ "wobble": 1 }), &side)).unwrap();
    assert_eq!(strange.caveats(), ["The unknown option `wobble` was left out."]);
}

#[test]
fn a_file_that_an_editor_has_saved_is_the_same_game() {
    let clean = otter_and_zoe(1, 2, 8);
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_slice::<Value>(&clean).unwrap()).unwrap();
    let saved = format!("\u{feff}{}", pretty.replace('\n', "\r\n"));
    let wide = Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [saved.as_bytes(), &wide] {
        assert_eq!(read(bytes).unwrap().replay, read(&clean).unwrap().replay);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_keys_and_attacks_give_a_replay_with_the_same_totals(
        seed in 1..1000_u64,
        gravity in prop_oneof![Just(0.02), Just(0.7), Just(20.0)],
        words in prop::array::uniform2(prop::collection::vec(prop::sample::select(vec![
            "moveLeft", "moveRight", "moveLeft moveLeft moveLeft", "moveRight moveRight moveRight",
            "rotateCW", "rotateCCW", "rotate180", "softDrop", "hold", "hardDrop", "+3", "@40",
        ]), 0..120)),
    ) {
        let sides = [("otter", &words[0]), ("zoe", &words[1])].map(|(name, own)| Side::new(name, &own.join(" "), [0; 3]));
        let game = read(&duel(seed, &json!({ "g": gravity, "hasgarbage": true }), &[sides])).unwrap();
        let series = Replay::from_bytes(&game.replay.to_bytes()).unwrap().play_through();
        for (player, own) in game.rounds[0].iter().enumerate() {
            let summary = series.summary_of(Player(player));
            prop_assert_eq!((summary.pieces, summary.lines), (own.played.pieces, own.played.lines));
        }
        let linked = Link::read(&Link::new(game.replay.clone(), "").pack()).unwrap().replay;
        prop_assert_eq!(locks(&linked), locks(&game.replay));
        prop_assert_eq!(&linked.rounds()[0].winners, &game.replay.rounds()[0].winners);
    }
}
