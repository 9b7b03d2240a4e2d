//! The result screen: everybody's place, its guards, coming back to it, and what its room adds.

use fourfall_app::Event;
use fourfall_engine::Action;
use fourfall_net::message::{Command, ToClient, encode};
use fourfall_net::{News, Refusal};
use fourfall_testkit::{Driver, Hands, Line, Meeting};
use fourfall_ui::{Kind, Layout, Medium, Placed};

use crate::records::rows;

/// Ann has placed a piece in a match with that many others, of whom P1 is the host.
fn in_a_match(mode: &str, others: usize) -> Driver {
    let mut driver = Driver::fresh();
    let guests = vec![(Line::of(20), Hands::Still); others];
    driver.join(Meeting::new(1, mode, &guests), Line::of(20), "Ann");
    for guest in 0..others {
        driver.meeting().command(guest, Command::Ready(true));
    }
    driver.keys("R @3500 Space @300");
    driver
}

/// The others have given up.
fn after_a_match(mode: &str, others: usize) -> Driver {
    let mut driver = in_a_match(mode, others);
    for guest in 0..others {
        driver.meeting().act(guest, Action::Resign);
    }
    driver.wait(2500);
    driver
}

#[test]
fn a_large_match_lists_everybody_with_the_players_row_lit_and_in_view() {
    let mut driver = Driver::playing("royale");
    assert_eq!(rows(driver.top_out().wait(8000)).len(), 1 + 16);
    let view = driver.view();
    let layout = Layout::of(view.tree().unwrap(), &Medium::cells(80, 14), &view.ui);
    let is_own = |row: &&Placed| row.node.kind == Kind::Item && row.node.style.is_primary;
    let own = layout.root.walk().find(is_own).unwrap();
    let table = layout.root.walk().filter(|own| own.scrolled.is_some()).last().unwrap();
    assert!(view.line_of(own.node).starts_with("16 You"));
    assert!(table.rect.y <= own.rect.y && own.rect.bottom() <= table.rect.bottom());
}

#[test]
fn keys_that_were_meant_for_the_game_neither_start_another_nor_move_the_focus() {
    let mut driver = Driver::playing("marathon");
    assert_eq!(driver.top_out().keys("Right Space Down Space").focus(), "Play again");
    assert_eq!(driver.keys("@1000 Right Space").focus(), "Watch");
}

#[test]
fn a_result_survives_a_reload() {
    let mut driver = Driver::playing("marathon");
    let (score, place) = (driver.top_out().stat("Score"), driver.app.place());
    let mut driver = driver.relaunch();
    assert!(driver.app.return_to(&place));
    assert_eq!((driver.stat("Score"), driver.focus()), (score, "Play again".into()));

    let mut elsewhere = Driver::fresh();
    assert!(!elsewhere.app.return_to(&place), "its record has gone");
}

#[test]
fn a_result_has_the_rooms_chat_and_keeps_a_line_that_is_too_long() {
    let mut driver = after_a_match("versus players.rounds=1", 1);
    driver.meeting().command(0, Command::Say("well played".into()));
    assert!(driver.wait(100).words().contains("P1: well played"));
    driver.keys("T").type_text("very good").keys("Enter @200");
    assert!(driver.words().contains("Ann: very good") && driver.focus() == "Chat");
    let long = "a".repeat(5000);
    assert_eq!(driver.send(Event::Paste(long.clone())).keys("Enter").value("Chat"), long);
}

#[test]
fn a_result_leaves_out_older_lines_of_chat_that_are_long() {
    let mut driver = after_a_match("versus players.rounds=1", 1);
    for line in ["so long ".repeat(20), "well played".into(), "again?".into()] {
        driver.meeting().command(0, Command::Say(line));
    }
    let words = driver.wait(100).words();
    assert!(words.contains("P1: well played\nP1: again?") && !words.contains("so long"), "{words}");
}

#[test]
fn a_line_that_was_begun_on_a_result_is_in_the_lobbys_field() {
    for way in ["Rematch", "Lobby"] {
        let mut driver = after_a_match("versus players.rounds=1", 1);
        driver.keys("T").type_text("one mo").keys("Escape").open(way).wait(200);
        assert!(driver.controls().contains(&"Invite".into()), "{}", driver.words());
        assert_eq!(driver.value("Chat"), "one mo");
    }
}

#[test]
fn a_result_counts_down_to_the_rooms_next_match() {
    let mut driver = after_a_match("versus players.rounds=1", 3);
    for guest in 0..3 {
        driver.meeting().command(guest, Command::Ready(true));
    }
    let count = |driver: &Driver| {
        let words = driver.words();
        let (_, rest) = words.split_once("The next match starts in ").expect(&words);
        rest.split(' ').next().unwrap().parse::<u32>().unwrap()
    };
    let first = count(driver.wait(200));
    assert_eq!(count(driver.wait(2000)), first - 2);
}

#[test]
fn a_result_says_who_left_and_who_gave_up() {
    let mut driver = in_a_match("versus", 1);
    driver.meeting().with(0, |client, _| client.leave());
    let words = driver.wait(3000).words();
    assert!(words.starts_with("You win") && words.contains("P1 left the match."), "{words}");
    assert!(!driver.controls().contains(&"Rematch".into()));
    assert!(after_a_match("versus players.rounds=1", 1).words().contains("P1 gave up."));
    // A shared well is played on without them.
    let words = after_a_match("together", 1).top_out().wait(2500).words();
    assert!(words.contains("P1 gave up."), "{words}");
}

#[test]
fn a_room_that_has_closed_offers_no_rematch_and_no_chat() {
    let mut driver = after_a_match("versus players.rounds=1", 1);
    assert_eq!(driver.controls()[..2], ["Chat", "Rematch"]);
    let link = driver.meeting().network.link_of(1);
    driver.send(Event::Link(link, News::Packet(encode(&ToClient::Refused(Refusal::Closing)))));
    assert_eq!(driver.wait(100).controls(), ["Go on", "Watch", "Analyse", "Share"]);
    assert!(!driver.open("Go on").spoken().to_lowercase().contains("try again"));
}

#[test]
fn an_online_result_comes_back_with_its_room() {
    let mut driver = after_a_match("versus players.rounds=1", 1);
    let place = driver.app.place();
    driver.app.close(driver.now);
    driver.wait(100);
    let mut driver = Driver { online: driver.online, ..Driver::on(driver.storage) };
    driver.app.return_to(&place);
    assert!(driver.wait(0).wait(500).words().starts_with("You win"));
    assert_eq!(driver.controls()[..2], ["Chat", "Rematch"]);
}

#[test]
fn computers_that_give_up_for_want_of_people_are_not_said_to_have_left() {
    let mut driver = Driver::fresh();
    driver.join(Meeting::new(1, "royale", &[(Line::of(20), Hands::Still)]), Line::of(20), "Ann");
    for _ in 0..3 {
        driver.meeting().command(0, Command::AddComputer(2));
    }
    driver.meeting().command(0, Command::Ready(true));
    driver.keys("R @3500").keys(&"Space @60 ".repeat(14)).meeting().act(0, Action::Resign);
    let words = driver.wait(4000).spoken();
    assert!(words.contains("P1 gave up.") && words.contains("the computers gave up"), "{words}");
    assert_eq!(words.matches("gave up").count(), 2, "{words}");
}

#[test]
fn no_button_names_a_key_that_would_type() {
    let mut driver = after_a_match("versus players.rounds=1", 1);
    let key = |driver: &Driver| match driver.control("Rematch").kind {
        Kind::Button { key, .. } => key,
        _ => panic!("it is a button"),
    };
    assert_eq!(key(driver.keys("T")), "");
    assert_ne!(key(driver.keys("Esc")), "");
}

#[test]
fn a_second_line_of_chat_presses_nothing() {
    let mut driver = after_a_match("versus players.rounds=1", 1);
    driver.keys("Q T").type_text("wait").keys("Enter Enter").type_text("are you there");
    assert_eq!(driver.value("Chat"), "are you there");
    assert!(driver.spoken().contains("Esc: stop typing"), "{}", driver.spoken());
    assert_eq!(driver.keys("Esc").focus(), "Ready");
}
