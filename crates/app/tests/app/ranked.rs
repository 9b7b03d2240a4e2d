//! Quick match, leaderboards and a player's history, as a player meets them.

use fourfall_app::Event;
use fourfall_engine::{Action, Button, Micros};
use fourfall_net::News;
use fourfall_net::lobby::Kind;
use fourfall_net::message::{MatchId, ToClient, encode};
use fourfall_net::ranking::{Answer, Listing, Period, Question, Standing, Task};
use fourfall_testkit::{BROWSER, Driver, mode, stack};
use fourfall_view::{Intent, Tab};

fn last_request(driver: &mut Driver) -> (Task, Option<fourfall_net::identity::Key>) {
    driver.meeting().network.requests.last().unwrap().clone()
}

fn no_history() -> [ToClient; 1] {
    [ToClient::Answer(Answer::History(None, Listing::of(Vec::new(), 1)))]
}

#[test]
fn an_ordinary_game_sends_nothing() {
    let mut driver = Driver::at_server(BROWSER);
    driver.app.play(mode("sprint"), None);
    driver.keys("Enter @3000").top_out();
    assert!(driver.meeting().network.requests.is_empty());
    assert_eq!(driver.meeting().network.ends[0].bytes, [0, 0]);
}

#[test]
fn one_who_waits_can_warm_up_or_take_a_computer_which_is_said_to_be_unrated() {
    let mut driver = Driver::at_server(BROWSER);
    assert!(driver.wait_for_an_opponent().words().contains("from 1160 to 1840"));
    assert_eq!(driver.keys("Tab @100").play().title, "Warming up");
    let mut driver = Driver::at_server(BROWSER);
    driver.wait_for_an_opponent().keys("C @100");
    assert!(driver.view().notice.unwrap().contains("rated"));
    assert_eq!(driver.play().boards[1].seats[0].name.as_deref(), Some("Computer"));
}

#[test]
fn a_rated_match_claims_a_rating_only_once_the_server_has_stored_it() {
    let mut driver = Driver::at_server(BROWSER);
    driver.will_be_seated("league", Kind::Rated).open("Find a duel").keys("@4000 Space @200");
    let id = driver.meeting().act(1, Action::Tap(Button::Hard)).run(50).arena(1).id;
    driver.meeting().with(1, |client, _| client.leave());
    assert!(
        driver.wait(3000).words().contains("has not stored this result yet"),
        "{}",
        driver.words()
    );
    let standing = Standing::Rated { before: 1500, after: 1662, duels_to_go: 12, is_repeat: false };
    driver.meeting().network.room.as_mut().unwrap().confirm(id, &[("ann".into(), standing)]);
    let words = driver.wait(1200).words();
    assert!(words.contains("Your rating is now 1662 (+162)."));
    assert!(words.contains("Bob left the match.\nThat forfeits the rounds not played."), "{words}");
    assert!(
        driver
            .words()
            .contains("Your rating is provisional, and not listed, for up to 12 more duels.")
    );
    assert_eq!(driver.text("rooms.txt"), "", "a reload has no match to go back to");
    assert_eq!(driver.keys("Esc @200").view().shell.tab, Some(Tab::Online));
}

#[test]
fn a_leaderboard_turns_its_pages_and_periods_and_any_entry_can_be_raced_or_watched() {
    let mut driver = Driver::at_server(BROWSER);
    assert_eq!(
        driver.open_a_leaderboard().value("Swift Otter (you)").split_whitespace().last(),
        Some("0:33.651")
    );
    let mut replay = stack(mode("sprint"), 1, 5, 100).to_replay(0);
    let seat = fourfall_modes::OnlineSeat {
        name: "Zoe".into(),
        is_here: false,
        is_computer: false,
        handicap: Default::default(),
    };
    std::sync::Arc::make_mut(&mut replay.header).mode.online.push(seat);
    let part = ToClient::ReplayPart(replay.to_bytes());
    driver.will_hear([part, ToClient::Answer(Answer::Replay(Vec::new()))]);
    assert!(driver.keys("Down Enter @400").words().contains("Zoe challenges you"));
    assert_eq!(driver.click("Race it").count_down().play().boards.len(), 2);
    driver.keys("Esc Q @100").click("Watch").play();
    driver.keys("Esc @400");
    assert_eq!(last_request(&mut driver).0, Task::Ask(Question::Replay(MatchId(2))));
    let board = |period, page| Task::Ask(Question::Board { mode: "sprint".into(), period, page });
    assert_eq!(last_request(driver.keys("Esc @400 N @400")).0, board(Period::AllTime, 1));
    assert_eq!(last_request(driver.keys("V @400")).0, board(Period::Week, 0));
}

#[test]
fn a_refused_second_try_at_the_daily_is_not_offered_again() {
    let mut driver = Driver::at_server(BROWSER);
    driver.open_a_leaderboard().will_hear([ToClient::Refused(fourfall_net::Refusal::DailyTried)]);
    let words = driver.keys("P @600").words();
    assert!(words.contains("your one try") && !words.contains("Try again"), "{words}");
}

#[test]
fn a_ranked_game_is_played_from_its_leaderboard_and_restarts_on_a_new_seed() {
    let mut driver = Driver::at_server(BROWSER);
    driver.open_a_leaderboard().will_be_seated("sprint", Kind::Solo).keys("P @4000 Space @200");
    assert_eq!(last_request(&mut driver).0, Task::Ranked("sprint".into()));
    assert_eq!(driver.cells(fourfall_view::Fill::Stack).len(), 4);
    assert_eq!(driver.keys("R @6000").cells(fourfall_view::Fill::Stack).len(), 0);
}

#[test]
fn a_double_press_of_back_does_not_forfeit_a_rated_match() {
    let mut driver = Driver::at_server(BROWSER);
    driver.will_be_seated("league", Kind::Rated).open("Find a duel").keys("@4000 Space @200");
    driver.send(fourfall_app::Event::Uses(fourfall_view::Device::Touch));
    driver.send(fourfall_app::Event::Back).wait(150).send(fourfall_app::Event::Back);
    assert_eq!(driver.dialog().unwrap().0, "THE MATCH GOES ON");
    assert!(driver.wait(500).send(fourfall_app::Event::Back).view().shell.tab.is_some());
}

#[test]
fn a_long_ranked_game_restarts_only_on_a_second_press() {
    let mut driver = Driver::at_server(BROWSER);
    driver.open_a_leaderboard().will_be_seated("marathon", Kind::Solo).keys("P @4000 Space @11000");
    assert_eq!(driver.keys("R @100 R @400").play().status, ["Press R again to restart"]);
    assert_eq!(driver.cells(fourfall_view::Fill::Stack).len(), 4);
    assert_eq!(driver.keys("R @6000").cells(fourfall_view::Fill::Stack).len(), 0);
}

#[test]
fn a_players_key_goes_when_they_delete_their_data() {
    let mut new = Driver::at_server(BROWSER);
    new.wait_for_an_opponent().keys("Esc @100");
    new.will_hear(no_history()).open("Your history").wait(400);
    assert_eq!(last_request(&mut new).1, Some(new.meeting().network.players[0].0));
    new.will_hear([ToClient::Answer(Answer::Forgotten)]).will_hear(no_history());
    new.keys("D Down Enter @900");
    assert_eq!(last_request(&mut new), (Task::Ask(Question::History { after: None }), None));
}

#[test]
fn the_ranked_daily_offers_no_second_try() {
    let mut driver = Driver::at_server(BROWSER);
    driver.open_a_leaderboard().will_be_seated("daily", Kind::Solo).keys("P @4000 Space @200");
    assert_eq!(driver.keys("R @500 R @6000").cells(fourfall_view::Fill::Stack).len(), 4);
    let offers = format!("{:?}", driver.keys("Esc").view()).to_lowercase();
    assert!(offers.contains("give up") && !offers.contains("restart"));
    let result = driver.keys("Esc").send(Event::Click(Intent::Pause)).wait(1000);
    let offers = result.click("Give up").wait(5000).controls();
    assert!(offers[0] == "Go on" && !offers.contains(&"Play again".into()), "{offers:?}");
}

#[test]
fn one_who_leaves_a_duel_while_the_opponent_is_away_is_told_what_is_at_stake() {
    let mut driver = Driver::at_server(BROWSER);
    driver.will_be_seated("league", Kind::Rated).open("Find a duel").keys("@4000 Space @200");
    driver.meeting().guests[1].is_frozen = true;
    assert!(format!("{:?}", driver.keys("@5000 Esc").view()).contains("lose if they return"));
    assert!(driver.keys("Q @100").view().notice.unwrap().contains("unless your opponent returns"));
}

#[test]
fn a_duel_that_its_server_interrupts_is_said_to_have_no_result() {
    let mut driver = Driver::at_server(BROWSER);
    driver.will_be_seated("league", Kind::Rated).open("Find a duel").keys("@4000 Space @200");
    let link = driver.meeting().network.link_of(0);
    driver.send(Event::Link(link, News::Packet(encode(&ToClient::MatchInterrupted))));
    let view = driver.wait(3000).view();
    assert_eq!(view.notice.unwrap(), "The server was stopped, so the match has no result.");
}

#[test]
fn one_whose_link_is_lost_is_not_told_that_the_duel_goes_on() {
    let mut driver = Driver::at_server(BROWSER);
    driver.will_be_seated("league", Kind::Rated).open("Find a duel").keys("@4000 Space @200");
    driver.meeting().network.black_out(0, Micros::from_secs(100));
    let menu = format!("{:?}", driver.keys("@5000 Esc").spoken());
    assert!(menu.contains("RECONNECTING") && menu.contains("risk losing"), "{menu}");
    assert!(driver.keys("Q @100").view().notice.unwrap().contains("If the server kept running"));
}
