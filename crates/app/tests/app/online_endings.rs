//! What a spectator is shown at the end of an online match, and what one who leaves it keeps.

use fourfall_app::Event;
use fourfall_app::present::outcome::outcome;
use fourfall_engine::{Action, Button, Micros};
use fourfall_net::message::{Command, ToClient, encode};
use fourfall_net::{News, Refusal};
use fourfall_play::Replay;
use fourfall_store::records::{self, Record};
use fourfall_testkit::{Driver, Hands, Line, Meeting};

/// Ann has placed two pieces against P1, who is the host.
fn playing(mode: &str) -> Driver {
    let mut driver = Driver::fresh();
    driver.join(Meeting::new(1, mode, &[(Line::of(20), Hands::Still)]), Line::of(20), "Ann");
    driver.meeting().command(0, Command::Ready(true));
    driver.keys("R @3500 Space @300 Space @300");
    driver
}

/// The only record, whose replay verifies.
fn kept(driver: &Driver) -> Record<'static> {
    let [record] = records::history(driver.app.store()).try_into().unwrap();
    let replay = Replay::from_bytes(&driver.file(&record.replay_name())).unwrap();
    assert_eq!(
        (replay.play_through().summary(), replay.result.pieces),
        (replay.result, record.pieces)
    );
    assert_eq!(driver.app.store().list("replays").len(), 1);
    record
}

#[test]
fn every_way_out_of_a_match_leaves_a_record_and_a_replay() {
    let ways: [fn(&mut Driver); 4] = [
        |driver| _ = driver.keys("Esc Up Enter @100 Esc @400 Esc @100"),
        |driver| driver.app.close(driver.now),
        |driver| _ = driver.send(Event::Interrupted),
        |driver| {
            let ann = driver.meeting().lobby().seats[1].member().unwrap();
            driver.meeting().command(0, Command::Remove(ann));
            driver.wait(100);
        },
    ];
    for (mode, rounds) in [("versus", &[0, 2][..]), ("sprint", &[0, 0]), ("together", &[])] {
        for (index, way) in ways.iter().enumerate() {
            let mut driver = playing(mode);
            way(&mut driver);
            let record = kept(&driver);
            assert!(record.pieces >= 2 && !record.won, "{mode}, way {index}: {record:?}");
            assert_eq!(record.rounds, rounds, "{mode}, way {index}");
            assert_eq!(record.undecided, mode == "sprint", "{mode}, way {index}");
        }
    }
}

#[test]
fn a_server_that_falls_silent_leaves_a_record_in_which_nobody_has_lost() {
    let ways: [fn(&mut Driver); 4] = [
        |driver| _ = driver.wait(70_000),
        |driver| _ = driver.keys("Esc Up Enter @100 Esc @400 Esc @100"),
        |driver| driver.app.close(driver.now),
        |driver| _ = driver.send(Event::Interrupted),
    ];
    for (mode, rounds) in [("versus", &[0, 0][..]), ("sprint", &[0, 0]), ("together", &[])] {
        for (index, way) in ways.iter().enumerate() {
            let mut driver = playing(mode);
            // Looking away keeps the match as if they had left it.
            driver.send(Event::Interrupted);
            driver.meeting().network.black_out(1, Micros::from_secs(100));
            way(driver.wait(4000));
            let record = kept(&driver);
            assert!(record.pieces >= 2 && !record.won, "{mode}, way {index}: {record:?}");
            assert_eq!(record.rounds, rounds, "{mode}, way {index}");
        }
    }
}

#[test]
fn topping_out_with_no_link_decides_nothing() {
    for mode in ["versus", "versus players.rounds=1", "sprint", "royale", "together"] {
        for waits in [false, true] {
            let mut driver = playing(mode);
            driver.meeting().network.black_out(1, Micros::from_secs(100));
            driver.wait(4000).keys(&"Space @300 ".repeat(30));
            if waits {
                driver.wait(70_000);
            } else {
                driver.app.close(driver.now);
            }
            let record = kept(&driver);
            assert!(record.pieces > 5 && record.place.is_none(), "{mode}: {record:?}");
            assert!(record.rounds.iter().all(|&won| won == 0), "{mode}: {record:?}");
            assert_eq!(record.undecided, mode != "together");
            assert!(!record.undecided || outcome(&record) == "did not finish");
            let replay = Replay::from_bytes(&driver.file(&record.replay_name())).unwrap();
            let series = replay.play_through();
            assert!(!series.is_stopped() && series.is_undecided() == record.undecided, "{mode}");
        }
    }
}

#[test]
fn one_who_leaves_a_crowd_has_a_place_only_if_it_is_settled() {
    for (mode, place) in [("royale", Some(8)), ("marathon", None)] {
        let mut driver = Driver::fresh();
        driver.join(Meeting::new(1, mode, &[(Line::of(20), Hands::Still); 7]), Line::of(20), "Ann");
        for guest in 0..7 {
            driver.meeting().command(guest, Command::Ready(true));
        }
        driver.keys("R @3500 Space @300");
        driver.app.close(driver.now);
        assert_eq!(kept(&driver).place, place, "{mode}");
    }
}

#[test]
fn a_room_that_closes_leaves_a_record_in_which_nobody_has_lost() {
    let mut driver = playing("versus");
    let link = driver.meeting().network.link_of(1);
    driver.send(Event::Link(link, News::Packet(encode(&ToClient::Refused(Refusal::Closing)))));
    assert_eq!((kept(&driver).pieces, kept(&driver).rounds), (2, vec![0, 0]));
}

#[test]
fn one_who_quits_and_comes_back_has_only_the_real_result() {
    let mut driver = playing("versus players.rounds=1");
    driver.app.close(driver.now);
    assert!(!kept(driver.wait(100)).won);
    let mut driver = Driver { online: driver.online, ..Driver::on(driver.storage) };
    driver.open("Online").open("Back to KRTBW").keys("@500 Space @200");
    driver.meeting().act(0, Action::Resign);
    let record = kept(driver.wait(2500));
    assert_eq!((record.won, record.pieces), (true, 3));
}

#[test]
fn looking_away_from_a_match_that_is_then_stopped_leaves_no_record() {
    let mut driver = playing("versus");
    driver.send(Event::Interrupted).meeting().command(0, Command::Stop);
    assert_eq!(records::history(driver.wait(100).app.store()), []);
    assert!(driver.app.store().list("replays").is_empty());
}

#[test]
fn an_opponent_who_disconnects_between_rounds_is_named_at_once() {
    let mut driver = playing("versus");
    driver.meeting().act(0, Action::Resign);
    driver.wait(500).meeting().guests[0].is_frozen = true;
    driver.meeting().network.cut(0);
    let news = driver.wait(100).play().advice.unwrap();
    assert!(news.starts_with("P1 is disconnected. Their seat is held for "), "{news}");
}

#[test]
fn a_computer_that_takes_over_a_seat_is_marked_in_the_match_and_on_its_result() {
    let mut driver = playing("versus players.rounds=1");
    assert_eq!(driver.play().boards[1].seats[0].keys, [""; 0]);
    driver.meeting().guests[0].hands = Hands::Computer(0);
    driver.meeting().restart(0);
    assert_eq!(driver.wait(500).play().boards[1].seats[0].keys, ["CPU"]);
    assert!(driver.top_out().wait(2000).words().contains("P1, a computer"));
}

#[test]
fn a_spectator_sees_the_winner_and_every_place_and_none_as_their_own() {
    for (mode, players) in [("versus players.rounds=1", 8), ("royale", 16), ("marathon", 8)] {
        let mut driver = Driver::fresh();
        let meeting = Meeting::playing(1, mode, &vec![(Line::of(20), Hands::Still); players]);
        driver.join(meeting, Line::of(20), "Ann").wait(300);
        driver.meeting().act(2, Action::Tap(Button::Hard));
        for guest in (0..players).filter(|&guest| guest != 2 || mode == "marathon") {
            driver.meeting().act(guest, Action::Resign);
            driver.wait(20);
        }
        assert!(driver.wait(2500).words().starts_with("P3 wins"));
        let rows = crate::records::rows(&driver).split_off(1);
        assert!(!driver.words().contains("Your place"));
        assert_eq!((rows.len(), rows[0][..2].join(" ")), (players, "1 P3".into()));
        assert!(mode == "marathon" || rows[players - 1][..2].join(" ") == format!("{players} P1"));
    }
}

#[test]
fn a_stopped_match_says_so_and_blames_nobody() {
    for mode in ["sprint", "together", "versus"] {
        let mut driver = playing(mode);
        driver.meeting().command(0, Command::Stop);
        let words = driver.wait(2500).words() + &driver.view().notice.unwrap_or_default();
        assert!(words.contains("The match was stopped") && !words.contains("given up"), "{words}");
    }
}

#[test]
fn a_result_says_when_its_server_has_stopped() {
    let mut driver = playing("sprint");
    driver.meeting().command(0, Command::Stop);
    let link = driver.wait(2500).meeting().network.link_of(1);
    driver.send(Event::Link(link, News::Packet(encode(&ToClient::Refused(Refusal::Closing)))));
    assert!(driver.wait(100).words().contains("its server was stopped"), "{}", driver.words());
}

#[test]
fn the_result_of_a_forfeit_shows_the_wells_as_they_were_played() {
    let mut driver = playing("versus");
    driver.meeting().with(0, |client, _| client.leave());
    assert_eq!(driver.wait(8000).stat("Rounds"), "2 - 0");
    assert_eq!(driver.cells(fourfall_view::Fill::Stack).len(), 8);
}

#[test]
fn a_result_repeats_a_new_line_of_chat_that_is_out_of_sight() {
    let (mut driver, medium) =
        (playing("versus players.rounds=1"), fourfall_ui::Medium::cells(40, 14));
    driver.top_out().wait(3000).meeting().command(0, Command::Say("gg".into()));
    driver.app.set_medium(medium.clone());
    let mut shown_after = |ms| {
        let view = driver.wait(ms).view();
        let layout = fourfall_ui::Layout::of(view.tree().unwrap(), &medium, &view.ui);
        layout.root.walk().filter(|own| own.node.text() == Some("P1: gg")).count()
    };
    assert_eq!([shown_after(200), shown_after(7000)], [2, 1]);
}
