//! A ranked player across devices, databases and links, as the person meets it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fourfall_app::Event;
use fourfall_app::present::player;
use fourfall_net::identity::{CommunityId, Key};
use fourfall_net::message::ToClient;
use fourfall_net::ranking::{Answer, Listing, Question, Task};
use fourfall_store::{Change, export, keys};
use fourfall_testkit::{BROWSER, Driver};

const BOB: Key = Key([0xb0; 32]);

/// Has played a ranked game, and is back on the Online tab.
fn ann() -> (Driver, Key) {
    let mut driver = Driver::at_server(BROWSER);
    driver.wait_for_an_opponent().keys("Esc @100");
    let key = driver.meeting().network.players[0].0;
    (driver, key)
}

fn plays_as(driver: &mut Driver) -> Option<Key> {
    assert!(driver.wait(600).words().contains("Looking for an opponent"), "{}", driver.words());
    let key = driver.meeting().network.requests.last().unwrap().1;
    driver.keys("Esc @100");
    key
}

/// An export as they were when they held keys.
fn export_with_bobs_key() -> Event {
    let file = STANDARD.encode(format!("http://localhost/ {}\n", STANDARD.encode(BOB.0)));
    let export = format!(r#"{{"fourfall_export": 1, "files": {{"player-keys.txt": "{file}"}}}}"#);
    Event::File("old.json".into(), Ok(export.into()))
}

#[test]
fn an_export_holds_no_secret_and_a_recovery_code_brings_the_player_to_a_new_device() {
    let (mut old, key) = ann();
    let files = export::unpack("all.json", &export::export(old.app.store()).unwrap()).unwrap();
    let secret = STANDARD.encode(key.0);
    assert!(files.values().all(|file| !String::from_utf8_lossy(file).contains(&secret)));
    let after_export = old.open("Settings").open("Export").wait(500).words();
    assert!(after_export.contains("your ranked player is not in it"), "{after_export}");
    assert!(!after_export.contains(&key.recovery_code()));
    assert!(old.keys("Enter").words().contains(&key.recovery_code()));

    let mut new = Driver::at_server(BROWSER);
    new.meeting().network.players.push((key, "Ann".into()));
    new.open("Your player").wait(600).open("Enter a recovery code");
    new.send(Event::Paste(BOB.recovery_code())).keys("Enter").wait(600);
    assert!(new.view().notice.unwrap().contains("does not know that code"));
    assert!(keys::list(new.app.store()).is_empty());
    new.open("Enter a recovery code")
        .send(Event::Paste(key.recovery_code()))
        .keys("Enter")
        .wait(600);
    assert!(new.words().contains("Ann\nRating 1662"), "{}", new.words());
    assert!(new.text("settings.toml").contains("name = \"Ann\""));
    assert_eq!(plays_as(new.keys("Esc").wait_for_an_opponent()), Some(key));
}

#[test]
fn an_imported_key_waits_to_be_chosen_and_the_choice_can_be_undone() {
    let (mut driver, own) = ann();
    driver.meeting().network.players.push((BOB, "Bob".into()));
    for _ in 0..2 {
        driver.send(export_with_bobs_key()).wait(2000);
    }
    assert_eq!(keys::list(driver.app.store()).len(), 2);
    assert!(driver.wait_for_an_opponent().wait(600).words().contains("Who is playing?"));
    assert_eq!(plays_as(driver.open("Play as Bob (imported)")), Some(BOB));
    driver.open("Your player").wait(600).open("Play as Ann").keys("Esc");
    assert_eq!(plays_as(driver.wait_for_an_opponent()), Some(own));
    driver.send(export_with_bobs_key()).wait(2000);
    assert_eq!(plays_as(driver.wait_for_an_opponent()), Some(own));
}

#[test]
fn a_server_with_another_database_is_named_and_the_old_player_returns_with_the_old_one() {
    let (mut driver, own) = ann();
    let network = &mut driver.meeting().network;
    let right = std::mem::take(&mut network.players);
    network.community = CommunityId(2);
    assert!(driver.wait_for_an_opponent().wait(600).words().contains("does not know you"));
    plays_as(driver.open("Play as a new player"));
    let network = &mut driver.meeting().network;
    assert_eq!(network.players.len(), 1);
    network.players = right;
    network.community = CommunityId(1);
    assert_eq!(plays_as(driver.wait_for_an_opponent()), Some(own));
    let labels = player::labels(&keys::list(driver.app.store()));
    assert!(labels.len() == 2 && labels[0] != labels[1], "{labels:?}");
}

#[test]
fn a_new_key_is_stored_before_the_server_is_told_so_a_lost_answer_loses_nothing() {
    let (mut driver, _) = ann();
    driver.open("Your player").wait(600).open("Lock out other devices").wait(1000);
    driver.will_hear([ToClient::Answer(Answer::FreshKey(BOB))]).keys("Down Enter @2000");
    let network = &mut driver.meeting().network;
    assert_eq!(network.requests.last().unwrap().0, Task::Ask(Question::ReplaceKey(BOB.hash())));
    network.players[0].0 = BOB;
    driver.keys("Esc").wait_for_an_opponent().wait(600);
    assert_eq!(plays_as(driver.open("Play as Ann")), Some(BOB));
}

#[test]
fn a_link_leads_to_its_own_server_and_the_chosen_one_can_be_cleared() {
    let mut driver = Driver::at_server(BROWSER);
    driver.open("Server").send(Event::Paste("other.example".into())).keys("Enter");
    let is_chosen = |driver: &mut Driver| driver.text("settings.toml").contains("other.example");
    driver.app.follow_link(&vec![("room".into(), "KRTBW".into())], false);
    assert!(driver.words().contains("on localhost"), "{}", driver.words());
    assert!(is_chosen(driver.wait(1000).keys("Esc @100")));
    assert!(is_chosen(driver.open("Server").keys("Enter @100")), "a double press clears nothing");
    assert!(!is_chosen(driver.open("Server").keys("Backspace Enter @100")));
}

#[test]
fn a_key_that_cannot_be_read_is_named_and_kept_and_no_new_player_is_made_unasked() {
    let mut driver = Driver::at_server(BROWSER);
    driver.app.store().change(keys::FILE, Change::write(b"http://localhost/ cut-sho".to_vec()));
    assert!(driver.wait_for_an_opponent().wait(600).words().contains("does not know you"));
    assert!(driver.app.store().problems()[0].contains("this key cannot be read"));
    plays_as(driver.open("Play as a new player"));
    assert!(driver.text(keys::FILE).contains("cut-sho"));
}

#[test]
fn a_server_cannot_have_a_player_deleted_on_another() {
    let (mut driver, _) = ann();
    let history = Answer::History(None, Listing::of(Vec::new(), 1));
    driver.will_hear([ToClient::Answer(history)]).open("Your history").wait(1000);
    let elsewhere = ToClient::GoTo { address: Some("localhost:81".into()), seat: None };
    driver.will_hear([elsewhere]).will_hear([ToClient::Answer(Answer::Forgotten)]);
    assert!(
        driver.keys("D @600 Down Enter @900").view().notice.unwrap().contains("another address")
    );
    assert_eq!(keys::list(driver.app.store()).len(), 1);
}

#[test]
fn an_import_says_when_it_changes_the_players_name_or_server() {
    let (mut driver, _) = ann();
    let settings = b"[online]\nname = \"Moose\"\nserver = \"other.example\"\n";
    driver.send(Event::File("settings.toml".into(), Ok(settings.into()))).wait(500);
    let notice = driver.view().notice.unwrap();
    assert!(notice.contains("name is now Moose. Your server is now other.example."), "{notice}");
}
