//! A whole game in a link, and races against its ghost.

use fourfall_app::{Event, Request};
use fourfall_engine::Micros;
use fourfall_play::link::{CHAT_LIMIT, SIZE_LIMIT};
use fourfall_play::{Link, Match, Player, Replay};
use fourfall_testkit::{
    BROWSER, DATE, Driver, computed, mode, random_inputs, seeded, stack, start, tetrio,
};
use fourfall_view::Device;
use proptest::prelude::*;

const SITE: &str = "https://play.example.org/";
const SHORT: &str = "sprint goal.lines=4";

fn short_game(pace: u64) -> Replay {
    as_stored(stack(mode(SHORT), 7, 200, pace).to_replay(DATE))
}

/// Without its mode's description and options, which are no part of a game.
fn as_stored(replay: Replay) -> Replay {
    Replay::from_bytes(&replay.to_bytes()).unwrap()
}

fn pasted(link: &Link) -> Driver {
    let mut driver = Driver::hosted(Default::default(), BROWSER);
    driver.send(Event::Paste(format!("Beat this! {} ", link.write(SITE).unwrap()))).wait(100);
    driver
}

fn shared(driver: &mut Driver) -> String {
    driver.app.take_requests();
    match driver.keys("Y").app.take_requests().pop() {
        Some(Request::CopyAndSay(text, _)) => text,
        _ => panic!("nothing was copied: {}", driver.words()),
    }
}

fn read(text: &str) -> Result<Link, String> {
    Link::read(&Link::find(text).unwrap())
}

#[test]
fn a_sprint_of_700_key_events_at_any_times_fits_in_a_chat() {
    let (mut run, mut random) = (start(mode("sprint"), u64::MAX), 1_u64);
    for event in 0..700 {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        use fourfall_engine::{Action, Button::*};
        let button = [Left, Right, Cw, Ccw, Hold, Half][(random >> 60) as usize % 6];
        let action = [Action::Press, Action::Release][event % 2](button);
        run.act(
            run.series.time() + Micros::from_ms(1 + (random >> 33) % 250),
            Player::FIRST,
            action,
        );
    }
    let replay = run.to_replay(DATE);
    assert!(replay.timeline.entries().count() >= 700);
    let link = Link::new(replay, "Maximiliana Woodward").write(SITE).unwrap();
    assert!(link.len() <= CHAT_LIMIT, "{}", link.len());
}

#[test]
fn a_link_survives_mail_and_chat_and_a_cut_or_false_one_is_refused() {
    let link = Link {
        moment: Some((Micros::from_ms(1500), Player::FIRST)),
        ..Link::new(short_game(130), "Zoë")
    };
    let text = link.write(SITE).unwrap();
    let lines = Vec::from_iter(text.as_bytes().chunks(60).map(String::from_utf8_lossy));
    for sent in [
        format!("<{text}>."),
        lines.join("\r\n"),
        lines.join("  \n> ") + "\nThanks",
        text.replace('&', "&amp;"),
    ] {
        assert_eq!(read(&sent).as_ref(), Ok(&link), "{sent}");
    }
    let from_terminal = Event::Paste(lines.join(" │\r│ "));
    assert!(Driver::fresh().send(from_terminal).wait(100).words().contains("Accuracy"));
    assert!(read(&text[..text.len() / 2]).unwrap_err().contains("cut short"));
    assert!(Link::read(&"A".repeat(SIZE_LIMIT + 1)).unwrap_err().contains("64,000"));
    let mut boast = link;
    boast.replay.result.score += 1000;
    assert!(Link::read(&boast.pack()).unwrap_err().contains("do not give the result"));
}

#[test]
fn a_challenge_is_raced_on_its_pieces_and_answered_and_a_reload_keeps_the_race() {
    let mut driver = pasted(&Link::new(short_game(200), "Zoe"));
    assert!(driver.words().contains("Zoe challenges you"));
    driver.click("Race it").count_down();
    assert_eq!(driver.play().boards.len(), 2);
    driver.stack(SHORT, 7, 200, 60).wait(2000);
    assert!(driver.words().contains("You beat Zoe by"), "{}", driver.words());
    let place = driver.app.place();
    let mut driver = Driver::hosted(driver.relaunch().storage, BROWSER);
    driver.app.return_to(&place);
    assert!(driver.wait(500).controls().contains(&"Send yours back".into()));
    let answer = read(&shared(&mut driver)).unwrap();
    assert_eq!(
        (answer.replay.header.seed, answer.answers),
        (7, Some(short_game(200).result.time_ms))
    );
    let words = pasted(&answer).words();
    assert!(
        words.contains("Your friend answers") && words.contains("That beats your 0:"),
        "{words}"
    );
}

#[test]
fn a_race_to_dig_is_led_by_garbage_and_not_by_rows() {
    let replay = as_stored(computed(mode("dig computer.p1=3"), 1, 600).to_replay(DATE));
    assert!(replay.result.won && replay.result.lines > 18);
    let mut driver = pasted(&Link::new(replay, "Zoe"));
    let words = driver.click("Race it").count_down().top_out().words();
    assert!(words.contains("Zoe was ahead by 18 rows"), "{words}");
}

#[test]
fn a_link_to_a_moment_opens_the_board_there_and_is_no_record() {
    let mut driver = pasted(&Link::new(short_game(130), "Zoe"));
    let here = driver.click("Analyse").wait(3000).keys("Home Right Right Right").words();
    assert!(here.contains("Piece 4 at"), "{here}");
    let mut other = pasted(&read(&shared(&mut driver)).unwrap());
    assert!(other.wait(3000).words().contains("Piece 4 at"));
    assert!(fourfall_store::records::history(other.app.store()).is_empty());
    assert!(other.keys("O").click("Play on from here").wait(100).is_in_game());
}

#[test]
fn a_copied_round_fits_in_a_chat_and_is_shared_alone_from_its_first_piece() {
    let mut driver = Driver::hosted(Default::default(), BROWSER);
    driver.send(Event::File("a.ttrm".into(), Ok(tetrio::otter_and_zoe(1, 3, 100)))).wait(500);
    let text = shared(driver.click("otter").wait(3000).keys("1 Home"));
    assert!(text.len() <= CHAT_LIMIT, "{}", text.len());
    let link = read(&text).unwrap();
    assert_eq!((link.replay.rounds().len(), link.moment), (1, Some((Micros::ZERO, Player::FIRST))));
}

#[test]
fn a_link_of_format_1_opens() {
    let link = Link::read(
        "AYgB7dYtCoRQHATw-ftcF95p9hTmZePmNazBJ2gyihhsFo8geACzHsFqFzUKXkCTxY8gCIaXBiZM_DHsK4yW6_rnrZZj\
         XmsUc-s-9u9S7th_y1lWzgN_R61fl1G8xaw0UhopjTw0ElHC80DRqMyeVcgA0LoBhs5MCSoRlIdw54-CH5gnjDmI_KJv\
         Jic9xzEOADAIAsCtW12lE0_lKf1qrRpDAoc2K344hPo7rtG-c6BQ9HoHS85zklEHAA",
    )
    .unwrap();
    assert_eq!((&*link.name, link.replay.result.pieces), ("Zoe", 4));
}

#[test]
fn each_round_of_a_match_is_the_same_game_when_it_stands_alone() {
    let copied = fourfall_tetrio::read(&tetrio::otter_and_zoe(1, 3, 30)).unwrap().replay;
    let played = computed(mode("league computer.p1=3 computer.p2=5 players.rounds=3"), 1, 600);
    for replay in [copied, played.to_replay(DATE)] {
        let stacks = |replay: &Replay, at| {
            let wells = Match::resume(replay, at, ()).series.game.wells().to_vec();
            Vec::from_iter(wells.iter().map(|well| well.stack().rows().to_vec()))
        };
        assert!(replay.rounds().len() >= 3);
        for round in replay.rounds() {
            let late = round.end - Micros::from_ms(300);
            let (alone, start) = replay.round_at(late);
            let alone = Link::read(&Link::new(alone, "").pack()).unwrap().replay;
            assert_eq!(stacks(&alone, late - start), stacks(&replay, late));
            assert!(alone.result.over && alone.rounds().len() == 1);
            assert_eq!(alone.rounds()[0].winners, round.winners);
        }
    }
}

#[test]
fn the_daily_puzzle_is_not_said_to_be_solved_at_the_first_try_after_a_hint() {
    let puzzle = fourfall_learn::library::daily(DATE);
    for (before, wanted) in [("", "at the first try"), ("T @200 Esc Q", "after a hint")] {
        let mut driver = Driver::hosted(Default::default(), BROWSER);
        driver.learn("daily").keys(before).learn(&puzzle.id).moves(&puzzle.solution).wait(2000);
        let requests = driver.click("Share").app.take_requests();
        let says =
            |own: &Request| matches!(own, Request::CopyAndSay(text, _) if text.contains(wanted));
        assert!(requests.iter().any(says), "{wanted}");
    }
}

#[test]
fn a_finger_gets_the_share_sheet() {
    let mut driver = pasted(&Link::new(short_game(130), "Zoe"));
    driver.click("Analyse").keys("O").send(Event::Uses(Device::Touch)).app.take_requests();
    let requests = driver.click("Share this moment").app.take_requests();
    assert!(requests.iter().any(|own| matches!(own, Request::Share(..))));
}

#[test]
fn the_best_game_is_raced_from_its_modes_page() {
    let mut driver = Driver::fresh();
    driver.open("Marathon").count_down();
    let first = driver.play().boards[0].seats[0].next.clone();
    driver
        .top_out()
        .keys("Esc")
        .choose("Marathon")
        .keys("O B")
        .wait(200)
        .click("Race it")
        .count_down();
    let boards = driver.play().boards;
    assert!(boards.len() == 2 && boards[0].seats[0].next == first);
}

#[test]
fn the_days_result_has_its_streak_and_its_link() {
    let day = |ago: u64| {
        let date = DATE - 86_400 * ago;
        format!(
            r#"{{"format":1,"id":"d{ago}","date":{date},"mode":"daily","variant":"","rank":"time","won":true,"score":1,"lines":40,"pieces":100,"time_ms":90000}}"#
        ) + "\n"
    };
    let stored = Driver::with_file("records.jsonl", [4, 2, 1].map(day).concat()).storage.clone();
    let mut driver = Driver::hosted(stored, BROWSER);
    driver.app.play(mode("daily"), None);
    driver.count_down().stack("daily", mode("daily").daily_seed(DATE).unwrap(), 300, 40).wait(2000);
    let text = shared(&mut driver);
    let lines = Vec::from_iter(text.lines());
    assert_eq!([lines[0], lines[2]], ["Fourfall: Daily, 2026-12-25", "3 days running"], "{text}");
    assert!(read(lines[3]).unwrap().replay.result.won);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_game_comes_out_of_its_link_unchanged(inputs in random_inputs(200), seed: u64) {
        let mut run = start(mode("together players.count=4"), seed);
        for input in inputs {
            run.act(input.at, Player(input.player), input.action);
        }
        let link = Link::new(as_stored(run.to_replay(DATE)), "");
        prop_assert_eq!(Link::read(&link.pack()), Ok(link));
    }
}
