//! What a lobby and a queue tell a player, and how the player comes back to a room.

use std::rc::Rc;

use fourfall_app::{Abilities, Event};
use fourfall_net::lobby::Kind;
use fourfall_net::message::{Command, ToClient, encode};
use fourfall_net::ranking::{Search, Task};
use fourfall_net::{News, Refusal};
use fourfall_testkit::{BROWSER, DATE, DESKTOP, Driver, Hands, Line, Meeting};
use fourfall_ui::{Layout, Medium, Scrolled};
use fourfall_view::{Device, Intent, Tab};

/// As Ann, after that many others.
fn lobby(mode: &str, others: usize) -> Driver {
    let mut driver = Driver::hosted(Rc::default(), Abilities { keep_place: true, ..DESKTOP });
    let meeting = Meeting::new(1, mode, &vec![(Line::of(20), Hands::Still); others]);
    driver.join(meeting, Line::of(20), "Ann");
    driver
}

/// Ends the program, and starts it again on the same network.
fn restarted(mut driver: Driver) -> (Driver, String) {
    let place = driver.app.place();
    driver.app.close(driver.now);
    driver.wait(100);
    (Driver { online: driver.online, ..Driver::on(driver.storage) }, place)
}

fn log(driver: &Driver, medium: &Medium) -> Scrolled {
    let view = driver.view();
    let layout = Layout::of(view.tree().unwrap(), medium, &view.ui);
    let is_log = |kind: &fourfall_ui::Kind| *kind == fourfall_ui::Kind::Scroll { is_log: true };
    layout.root.walk().find(|placed| is_log(&placed.node.kind)).unwrap().scrolled.unwrap()
}

/// With thirty lines said, and the first of them in sight.
fn read_back(medium: &Medium) -> Driver {
    let mut driver = lobby("versus", 1);
    for line in 0..30 {
        driver.wait(1000).meeting().command(0, Command::Say(format!("line {line}.")));
    }
    driver.app.set_medium(medium.clone());
    let before = log(driver.wait(100), medium);
    assert_eq!(before.offset, before.most);
    driver.send(Event::Click(Intent::Scroll(before.number, -100)));
    driver
}

#[test]
fn every_line_of_chat_can_be_scrolled_to_in_a_narrow_window() {
    let medium = Medium::cells(44, 24);
    assert_eq!(log(&read_back(&medium), &medium).offset, 0.0);
}

#[test]
fn speaking_or_coming_back_to_the_lobby_shows_the_end_of_its_chat() {
    let medium = Medium::cells(120, 24);
    for keys in ["T H I Enter @200", "I @200 Escape @200"] {
        let after = log(read_back(&medium).keys(keys), &medium);
        assert_eq!(after.offset, after.most, "{keys}");
    }
}

#[test]
fn a_new_line_is_noticed_although_an_old_one_with_the_same_words_is_in_sight() {
    let medium = Medium::cells(120, 24);
    let mut driver = read_back(&medium);
    driver.wait(7000).meeting().command(0, Command::Say("line 0.".into()));
    let view = driver.wait(100).view();
    let layout = Layout::of(view.tree().unwrap(), &medium, &view.ui);
    let said = layout.root.walk().filter_map(|placed| placed.node.text());
    assert_eq!(said.filter(|text| text.ends_with("line 0.")).count(), 3);
}

#[test]
fn a_new_line_shows_for_a_while_under_a_warm_up() {
    let mut driver = lobby("versus", 1);
    let status = driver.keys("Tab @100").play().advice.clone();
    driver.meeting().command(0, Command::Say("ready?".into()));
    assert_eq!(driver.wait(100).play().advice.as_deref(), Some("P1: ready?"));
    assert_eq!(driver.wait(7000).play().advice, status);
    driver.app.set_medium(Medium::cells(40, 24));
    for line in ["so long ".repeat(24), "W".repeat(190)] {
        driver.meeting().command(0, Command::Say(line.clone()));
        let mut rows = vec![driver.wait(100).play().advice.unwrap()];
        while rows.last().unwrap().ends_with('…') {
            rows.push(driver.wait(3000).play().advice.unwrap());
        }
        assert!(rows.iter().all(|row| row.chars().count() <= 40), "{rows:?}");
        assert_eq!(rows.concat().replace(['…', ' '], ""), format!("P1:{}", line.replace(' ', "")));
    }
}

#[test]
fn a_touch_screen_is_offered_no_second_seat() {
    let mut driver = lobby("versus", 1);
    let row = "Players on this device".to_owned();
    assert!(driver.controls().contains(&row));
    assert!(!driver.send(Event::Uses(Device::Touch)).controls().contains(&row));
}

#[test]
fn every_page_over_the_lobby_counts_down_to_a_match_without_the_player() {
    for path in [&["Invite"][..], &["P1"], &["Options"], &["Ann", "Change your name"]] {
        let mut driver = lobby("versus", 2);
        for name in path {
            driver.open(name);
        }
        driver.meeting().command(0, Command::Ready(true));
        driver.meeting().command(1, Command::Ready(true));
        assert!(
            driver.wait(10_500).spoken().contains("Starting in 20 s, without you."),
            "{path:?}"
        );
        assert_eq!(driver.app.title(), "Your match is starting");
    }
}

#[test]
fn a_friend_whose_link_is_lost_has_a_countdown() {
    let mut driver = lobby("versus", 1);
    driver.meeting().guests[0].is_frozen = true;
    driver.meeting().network.cut(0);
    let left = |driver: &Driver| {
        let row = driver.value("P1");
        row.split_once("Away, ").expect(&row).1[..2].parse::<u32>().unwrap()
    };
    assert_eq!(left(driver.wait(2000)) - 10, left(driver.wait(10_000)));
}

#[test]
fn a_terminal_that_is_too_small_for_the_match_is_warned() {
    assert!(!lobby("versus", 1).words().contains("too small"));
    let mut driver = lobby("versus well.width=40", 1);
    assert!(driver.words().contains("too small for the match"));
    driver.app.set_medium(Medium::cells(120, 30));
    assert!(!driver.words().contains("too small"));
}

#[test]
fn the_arrows_do_not_change_the_game() {
    let mut driver = lobby("versus", 1);
    driver.meeting().with(0, |client, _| client.leave());
    driver.wait(200).choose("Game").keys("Right @200").choose("Game").keys("Left @200");
    assert_eq!(driver.value("Game"), "Versus");
    assert_eq!(driver.open("Game").open("Together").wait(200).value("Game"), "Together");
}

#[test]
fn one_who_leaves_a_duel_in_its_countdown_has_not_lost_it() {
    let mut driver = Driver::at_server(BROWSER);
    driver.will_be_seated("league", Kind::Rated).open("Find a duel").wait(1000);
    assert_eq!(driver.app.title(), "A match was found");
    assert!(driver.keys("Esc Q @100").view().notice.unwrap().contains("called off"));
    assert_eq!(driver.app.title(), "Fourfall");
}

#[test]
fn one_whose_opponent_leaves_before_the_start_is_queued_again_and_told_why() {
    for ms in [0, 1000] {
        let mut driver = Driver::at_server(BROWSER);
        let search = Search { rating: 1500, reach: 100, seconds: 0, others: 0 };
        driver.will_be_seated("league", Kind::Rated).will_hear([ToClient::Searching(search)]);
        driver.open("Find a duel").wait(ms).meeting().with(1, |client, _| client.leave());
        assert!(driver.wait(4000).words().contains("Looking for an opponent"), "{ms}");
        assert!(driver.view().notice.unwrap().contains("back in the queue"), "{ms}");
        assert_eq!(driver.meeting().network.requests.last().unwrap().0, Task::QuickMatch);
    }
}

#[test]
fn a_room_that_has_closed_is_not_offered_again() {
    let mut driver = lobby("versus", 1);
    let link = driver.meeting().network.link_of(1);
    driver.send(Event::Link(link, News::Packet(encode(&ToClient::Refused(Refusal::Closing)))));
    assert_eq!(driver.controls(), ["Go back"]);
    assert!(!driver.keys("Enter @100").controls().contains(&"Back to KRTBW".into()));

    for (age, is_offered) in [(30, true), (600, false)] {
        let ticket = format!("{} http://localhost/ KRTBW {}== Ann\n", DATE - age, "A".repeat(22));
        let controls = Driver::with_file("rooms.txt", ticket).open("Online").controls();
        assert_eq!(controls.contains(&"Back to KRTBW".into()), is_offered);
    }
}

#[test]
fn a_stopping_server_is_announced_in_the_lobby_and_in_a_match() {
    for plays in [false, true] {
        let mut driver = lobby("versus", 1);
        driver.meeting().command(0, Command::Ready(plays));
        driver.keys("R @3500").meeting().network.room.as_mut().unwrap().is_stopping = true;
        assert!(format!("{:?}", driver.wait(2000).view()).contains("The server is stopping"));
    }
}

#[test]
fn a_restarted_program_is_back_in_its_room_and_its_seat() {
    let mut driver = lobby("versus", 1);
    driver.keys("T").type_text("half");
    let (mut driver, place) = restarted(driver);
    driver.app.return_to(&place);
    assert_eq!(driver.wait(0).wait(300).value("Chat"), "half");

    driver.meeting().command(0, Command::Ready(true));
    driver.keys("Esc R @3500 Space @200");
    let (mut driver, place) = restarted(driver);
    assert!(!place.to_lowercase().contains("token"));
    driver.app.return_to(&place);
    assert!(driver.wait(0).wait(500).app.is_in_match());
}

#[test]
fn a_restarted_program_whose_room_has_gone_shows_the_online_tab() {
    let mut driver = lobby("versus", 1);
    driver.open("Invite");
    let (mut driver, place) = restarted(driver);
    driver.meeting().network.room = None;
    driver.app.return_to(&place);
    let view = driver.wait(0).wait(300).view();
    assert_eq!(view.shell.tab, Some(Tab::Online));
    assert_eq!(view.notice.as_deref(), Some("The room that you were in has closed."));
}

#[test]
fn the_question_about_leaving_goes_when_it_lapses() {
    let mut driver = lobby("versus", 1);
    assert!(driver.keys("Esc @2000").view().notice.is_some());
    assert_eq!(driver.wait(1100).view().notice, None);
}

#[test]
fn a_new_line_is_repeated_only_while_the_chat_is_out_of_sight() {
    let mut driver = lobby("versus", 12);
    driver.wait(1000).meeting().command(0, Command::Say("hello".into()));
    for (medium, wanted) in [(Medium::cells(140, 50), 1), (Medium::cells(44, 16), 2)] {
        driver.app.set_medium(medium.clone());
        let view = driver.wait(100).view();
        let layout = Layout::of(view.tree().unwrap(), &medium, &view.ui);
        let said = layout.root.walk().filter_map(|own| own.node.text());
        assert_eq!(said.filter(|text| text.ends_with("hello")).count(), wanted);
    }
}

#[test]
fn the_lobby_says_who_has_left() {
    let mut driver = lobby("versus", 2);
    let name = driver.wait(1000).meeting().lobby().seats[1].name.clone();
    assert!(!driver.words().contains("left"));
    driver.meeting().with(1, |client, _| client.leave());
    assert!(driver.wait(200).words().contains(&format!("{name} left the room.")));
    assert!(!driver.wait(8000).words().contains("left"));
}

#[test]
fn two_quick_taps_leave_a_room_in_which_nothing_is_at_stake() {
    for keys in ["@1000", "T H I @1000"] {
        let mut driver = lobby("versus", 1);
        driver.keys(keys).send(Event::Uses(Device::Touch));
        driver.send(Event::Click(Intent::Back)).wait(250).send(Event::Click(Intent::Back));
        assert!(!driver.wait(100).app.is_in_room(), "{keys}");
    }
}
