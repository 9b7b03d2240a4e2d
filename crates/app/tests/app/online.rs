//! Rooms, lobbies and online matches, as a player meets them.

use std::rc::Rc;

use fourfall_app::present::Copied;
use fourfall_app::{Event, Request, Served};
use fourfall_engine::{Action, Button, Micros};
use fourfall_net::Server;
use fourfall_net::lobby::Status;
use fourfall_net::message::Command;
use fourfall_play::Replay;
use fourfall_store::records;
use fourfall_testkit::{BROWSER, Driver, Hands, Line, Meeting, destination};
use fourfall_ui::{Body, Kind, Node, Picture};
use fourfall_view::{Banner, Fill, Intent, Tab};

const LINK: &str = "http://localhost/?room=KRTBW";

/// In the lobby as Ann, after that many others.
fn guest(mode: &str, others: usize, round_trip_ms: u64) -> Driver {
    let mut driver = Driver::fresh();
    let meeting = Meeting::new(1, mode, &vec![(Line::of(20), Hands::Still); others]);
    driver.join(meeting, Line::of(round_trip_ms), "Ann");
    driver
}

/// In a room that the player has opened from the page's Online tab.
fn host() -> Driver {
    let mut driver = Driver::hosted(Rc::default(), BROWSER);
    driver.send(Event::Home(Server::read("localhost").unwrap()));
    driver
        .plug_into(Meeting::new(1, "versus", &[]), Line::of(200))
        .open("Online")
        .open("Open a room")
        .wait(1000);
    driver
}

fn start(driver: &mut Driver) -> &mut Driver {
    for other in 0..driver.online.as_ref().unwrap().end {
        driver.meeting().with(other, |client, _| _ = client.command(Command::Ready(true)));
    }
    driver.keys("R @3500")
}

/// Those in the lobby, as the player is shown them.
fn names(driver: &mut Driver) -> Vec<String> {
    let seats = driver.meeting().lobby().seats.clone();
    driver.controls().into_iter().filter(|name| seats.iter().any(|own| own.name == *name)).collect()
}

fn chat(driver: &Driver) -> Vec<String> {
    let tree = driver.view().tree().cloned().unwrap();
    let log = tree.walk().find(|node| node.kind == Kind::Scroll { is_log: true }).unwrap();
    log.walk().filter_map(Node::text).map(String::from).collect()
}

#[test]
fn a_room_that_is_opened_shows_its_code_link_and_qr_code_and_has_them_in_the_address() {
    let mut driver = host();
    let tree = driver.view().tree().cloned().unwrap();
    let pictures: Vec<&Picture> = tree.walk().filter_map(Node::picture).collect();
    assert!(pictures.contains(&&Picture::Code("KRTBW".into())) && driver.words().contains(LINK));
    assert!(pictures.iter().any(|own| matches!(own, Picture::Qr(rows) if rows.len() == 25)));
    assert_eq!(driver.app.address(), [("room".to_owned(), "KRTBW".to_owned())]);
    driver.keys("Y @1");
    assert_eq!(
        driver.online.unwrap().requests,
        [Request::CopyAndSay(LINK.into(), Copied::Invitation)]
    );
}

#[test]
fn nothing_is_contacted_until_the_player_chooses_a_server() {
    let mut driver = Driver::fresh();
    driver.open("Online").wait(2000).choose("Join a room").type_text("krtbw").keys("Enter @2000");
    assert!(driver.words().contains("A code alone needs a server"));
    assert_eq!(driver.app.take_requests(), []);
}

#[test]
fn a_link_that_is_pasted_on_any_menu_joins_its_room_and_chooses_no_server() {
    let mut driver = Driver::fresh();
    driver.plug_into(Meeting::new(1, "versus", &[(Line::of(0), Hands::Still)]), Line::of(20));
    driver.open("Settings").send(Event::Paste(format!("come and play: {LINK}!"))).wait(300);
    assert_eq!(names(&mut driver).len(), 2);
    assert!(!driver.text("settings.toml").contains("localhost"));
    driver.keys("Esc");
    assert_eq!(driver.view().notice.as_deref(), Some("Once more to leave the room."));
    assert_eq!(driver.keys("Esc @100").view().shell.tab, Some(Tab::Online));
    assert_eq!(driver.meeting().lobby().seats.len(), 1);
    driver.send(Event::Paste("KRTBW".into())).wait(300);
    assert_eq!(names(&mut driver).len(), 2, "a code alone is looked up where the last room was");
}

#[test]
fn a_wrong_code_and_a_dead_server_are_explained() {
    let mut driver = Driver::fresh();
    driver
        .plug_into(Meeting::new(1, "versus", &[]), Line::of(20))
        .send(Event::Paste(LINK.into()))
        .wait(300);
    assert!(driver.words().contains("No room has that code."));
    driver.meeting().network.black_out(0, Micros::from_secs(60));
    assert_eq!(driver.keys("Enter @100").controls(), ["Join a room"]);
    driver.send(Event::Paste(LINK.into()));
    assert!(driver.wait(9000).words().contains("The server cannot be reached"));
}

#[test]
fn hosting_asks_the_host_to_listen_and_says_who_can_reach_it_and_leaving_stops_it() {
    let mut driver = Driver::fresh();
    driver
        .plug_into(Meeting::new(1, "versus", &[]), Line::of(0))
        .open("Online")
        .open("Host on this network")
        .wait(1);
    let [server, home, machine] = ["localhost", "10.1.2.3:4444", "192.168.56.1:4444"]
        .map(|address| Server::read(address).unwrap());
    let served = Served { server, on_network: vec![home, machine], has_page: true };
    let words = driver.send(Event::Serving(Ok(served))).wait(100).words();
    assert!(words.contains("http://10.1.2.3:4444/?room=KRTBW"));
    assert!(words.contains("Open to every device on your network. Also at 192.168.56.1:4444."));
    assert!(
        driver.keys("i Right Esc @10").words().contains("http://192.168.56.1:4444/?room=KRTBW")
    );
    driver.keys("Esc @10");
    assert_eq!(driver.online.unwrap().requests, [Request::Serve, Request::StopServing]);
}

#[test]
fn quick_presses_on_a_slow_link_each_count() {
    let mut driver = host();
    for _ in 0..3 {
        driver.click("First to").wait(90);
    }
    assert_eq!(driver.value("First to"), "5");
    assert_eq!(driver.wait(1000).value("First to"), "5");
}

#[test]
fn the_host_can_add_a_computer_and_set_its_level_and_handicap_and_play_it() {
    let mut driver = host();
    let computer = driver.open("Add a computer").wait(500).meeting().lobby().seats[1].name.clone();
    driver.open(&computer).keys("Right Down Down Right Esc @500");
    assert!(driver.value("CPU Steady +1").contains("150% attack"));
    driver.keys("Enter @9000");
    assert_eq!(driver.play().boards[1].seats[0].name.as_deref(), Some("CPU Steady +1"));
    assert!(driver.play().boards[1].seats[0].keys.is_empty());
    assert!(driver.play().boards[1].well.tiles.iter().any(|tile| tile.fill == Fill::Stack));
}

#[test]
fn the_hosts_own_mode_file_is_played_by_a_guest_who_lacks_it() {
    let mut driver = host();
    driver.storage.write("modes/wide.toml", b"extends = 'versus'\nwell.width = 14").unwrap();
    driver.open("Game").open("Wide").wait(500);
    let other = driver.meeting().join(destination(&["Bob"]), Line::of(0), Hands::Still);
    assert_eq!(driver.meeting().client(other).room().unwrap().1.rules.well.width, 14);
}

#[test]
fn chat_is_typed_in_the_lobby_and_a_muted_players_is_hidden() {
    let mut driver = guest("versus", 1, 20);
    driver.meeting().command(0, Command::Say("<b>hello</b>".into()));
    driver.keys("@100 T").type_text("ready").keys("Enter @100");
    assert_eq!(chat(&driver), ["P1: <b>hello</b>", "Ann: ready"]);
    assert!(!driver.meeting().lobby().seats[1].is_ready);
    driver.open("P1").open("Their chat").keys("Esc");
    assert_eq!(chat(&driver), ["Ann: ready"]);
}

#[test]
fn a_key_moves_the_piece_before_any_packet_could_and_a_held_one_is_charged_through_the_countdown() {
    let mut driver = guest("versus", 1, 300);
    driver.meeting().command(0, Command::Ready(true));
    driver.keys("R @1000 +Right");
    assert_eq!(driver.board().banner, Some(Banner::Countdown(3)));
    let (start, moved) = (driver.column(), driver.keys("@2250").column());
    assert!(moved > start + 1, "{start} to {moved}");
    let before = driver.keys("-Right").column();
    assert_eq!(driver.keys("Left").column(), before - 1);
    assert_eq!(driver.board().seats[0].name.as_deref(), Some("You"));
}

#[test]
fn losing_focus_or_opening_the_menu_releases_keys_and_pauses_nothing() {
    let mut driver = guest("versus", 1, 20);
    for leave in [Event::Interrupted, Event::Back] {
        if !matches!(driver.view().body, Body::Play(_)) {
            start(&mut driver);
        }
        driver.keys("+Left @50").send(leave).wait(1100);
        assert!(!driver.meeting().arena(0).game().wells()[1].seats()[0].is_down(Button::Left));
    }
    assert_eq!(driver.dialog().unwrap().0, "THE MATCH GOES ON");
    assert_eq!(driver.play().status[1], "0:02");
}

#[test]
fn a_match_is_recorded_once_with_a_replay_that_verifies_and_the_coach_reviews_it() {
    let mut driver = guest("versus players.rounds=1", 1, 100);
    start(&mut driver).keys("Space @200 Space @200 Space @200");
    driver.meeting().act(0, Action::Resign);
    assert!(driver.wait(2500).words().starts_with("You win"));
    let history = records::history(driver.app.store());
    assert_eq!(
        history
            .iter()
            .map(|own| (own.won, own.pieces, &own.rounds[..], &*own.variant))
            .collect::<Vec<_>>(),
        [(true, 3, &[1, 0][..], "online")]
    );
    let replay = Replay::from_bytes(&driver.file(&history[0].replay_name())).unwrap();
    assert_eq!(replay.play_through().summary(), replay.result);
    assert!(driver.keys("C @3000").words().contains("hole"), "{}", driver.words());
    driver.keys("Esc Enter @300");
    assert_eq!(
        (driver.focus().as_str(), driver.meeting().lobby().seats[1].is_ready),
        ("Cancel ready", true)
    );
}

#[test]
fn a_ready_player_is_called_back_from_warming_up_which_leaves_no_trace() {
    let mut driver = guest("versus", 1, 20);
    driver.keys("R Tab @200");
    for _ in 0..30 {
        driver.keys("Space @300");
    }
    assert_eq!(driver.play().title, "Warming up");
    driver.meeting().command(0, Command::Ready(true));
    assert_eq!(driver.wait(100).play().boards.len(), 2);
    assert!(
        driver.storage.get("records.jsonl").is_none()
            && driver.app.store().list("saves").is_empty()
    );
}

#[test]
fn a_restarted_program_offers_its_room_and_has_its_seat_back() {
    let mut driver = guest("versus", 1, 20);
    start(&mut driver).keys("Space @200");
    driver.app.close(driver.now);
    driver.wait(100);
    let (storage, online) = (driver.storage, driver.online);
    let mut driver = Driver { online, ..Driver::on(storage) };
    driver.open("Online").open("Back to KRTBW").wait(500);
    assert_eq!(
        (driver.cells(Fill::Stack).len(), driver.keys("Space").cells(Fill::Stack).len()),
        (4, 8)
    );
}

#[test]
fn a_lost_link_is_shown_and_play_goes_on_through_it() {
    let mut driver = guest("versus", 1, 20);
    start(&mut driver).meeting().network.black_out(1, Micros::from_secs(6));
    assert_eq!(
        driver.keys("@4000 Space").play().advice.as_deref(),
        Some("The connection is lost. Reconnecting…")
    );
    assert_eq!(
        (driver.wait(4000).play().advice.as_deref(), driver.cells(Fill::Stack).len()),
        (Some(""), 4)
    );
}

#[test]
fn two_at_one_keyboard_join_as_a_party_with_a_set_of_keys_each() {
    let mut driver = guest("together", 1, 20);
    driver.choose("Players on this device").keys("Right @200");
    assert_eq!(names(&mut driver), ["P1", "Ann", "Ann 2"]);
    start(&mut driver).keys("Space Enter @300");
    let pieces: Vec<u32> =
        driver.meeting().arena(0).game().seats().map(|seat| seat.pieces()).collect();
    assert_eq!(pieces, [0, 1, 1]);
}

#[test]
fn a_latecomer_watches_any_well_and_keeps_no_record() {
    let mut driver = Driver::fresh();
    let meeting =
        Meeting::playing(1, "versus players.rounds=1", &[(Line::of(20), Hands::Still); 3]);
    driver.join(meeting, Line::of(20), "Ann").wait(300);
    assert_eq!([driver.board().player, driver.keys("Left").board().player], [0, 2]);
    assert_eq!(driver.send(Event::Click(Intent::Target(1))).board().player, 1);
    driver
        .meeting()
        .act(0, Action::Tap(Button::Hard))
        .act(0, Action::Resign)
        .act(2, Action::Resign);
    assert!(driver.wait(2500).words().starts_with("P2 wins"));
    assert!(driver.storage.get("records.jsonl").is_none());
    driver.keys("Enter");
    assert_eq!(
        (names(&mut driver).len(), driver.meeting().lobby().status),
        (4, Status::NeedsReady)
    );
}

#[test]
fn a_race_lists_everyones_place() {
    let mut driver = guest("marathon", 1, 20);
    start(&mut driver).keys("Space @100 Esc Down Down Enter @500");
    assert!(matches!(driver.view().body, Body::Play(_)));
    driver.meeting().act(0, Action::Resign);
    assert!(driver.wait(2500).words().starts_with("You win"));
    assert_eq!([driver.stat("Place"), driver.stat("P1")], ["1st", "0"]);
}

#[test]
fn a_double_press_on_ready_leaves_the_player_ready() {
    let mut driver = guest("versus", 1, 20);
    driver.keys("Enter @150 Enter @1000");
    assert!(driver.meeting().lobby().seats[1].is_ready);
}
