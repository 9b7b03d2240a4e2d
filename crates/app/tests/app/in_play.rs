//! What every kind of live game says and offers, and where each comes back to.

use fourfall_app::Event;
use fourfall_engine::Action;
use fourfall_learn::library;
use fourfall_net::message::Command;
use fourfall_store::progress;
use fourfall_testkit::{DATE, Driver, Hands, Line, Meeting, mode, stack};
use fourfall_view::{Banner, Device, Fill, Intent, MenuButton};

fn lobby(mode: &str, others: usize) -> Driver {
    let mut driver = Driver::fresh();
    let guests = vec![(Line::of(20), Hands::Still); others];
    driver.join(Meeting::new(1, mode, &guests), Line::of(20), "Ann");
    driver
}

fn online(mode: &str, others: usize) -> Driver {
    let mut driver = lobby(mode, others);
    for other in 0..others {
        driver.meeting().command(other, Command::Ready(true));
    }
    driver.keys("R @3500");
    driver
}

fn news(driver: &Driver) -> String {
    driver.play().advice.unwrap()
}

/// A second copy on the same storage, as after a reload. The first is never closed.
pub fn reloaded(driver: &mut Driver) -> Driver {
    let place = driver.send(Event::Interrupted).app.place();
    let mut again = Driver::on(driver.storage.clone());
    again.app.return_to(&place);
    again.wait(0);
    again
}

#[test]
fn every_kind_of_running_game_has_no_tree_and_gives_its_wells() {
    let mut lesson = Driver::fresh();
    lesson.learn("spins/roof");
    for driver in [Driver::playing("marathon"), lesson, online("versus", 1)] {
        let boards = driver.play().boards.into_iter();
        let mut wells: Vec<_> = boards.map(|board| (board.player, board.well)).collect();
        wells.sort_by_key(|&(player, _)| player);
        assert!(driver.view().tree().is_none() && driver.app.wells() == wells);
    }
}

#[test]
fn resuming_counts_down_where_starting_does_and_a_timed_well_stays_hidden_meanwhile() {
    for (name, is_hidden) in [("sprint", true), ("marathon", false)] {
        let mut driver = Driver::playing(name);
        driver.keys("Space @100 Esc Esc @500 Space");
        assert_eq!(driver.board().banner, Some(Banner::Countdown(2)));
        assert_eq!(driver.cells(Fill::Stack).is_empty(), is_hidden);
        assert_eq!((driver.wait(850).board().banner, driver.cells(Fill::Stack).len()), (None, 4));
    }
    assert_eq!(Driver::opening("retro").keys("Esc @100 Esc @500 Esc").board().banner, None);
}

#[test]
fn the_menus_button_is_shown_only_while_it_works() {
    let mut driver = Driver::playing("marathon");
    assert_eq!(driver.play().menu, Some(MenuButton::Pause));
    assert_eq!(driver.keys("Esc").play().menu, None);
    let mut driver = online("versus", 1);
    assert_eq!(driver.play().menu, Some(MenuButton::Menu));
    assert_eq!(driver.send(Event::Click(Intent::Pause)).play().menu, None);
}

#[test]
fn a_finger_can_step_through_the_targeting_rules() {
    let mut driver = Driver::playing("royale");
    let (aim, before) = driver.send(Event::Uses(Device::Touch)).play().aids.remove(0);
    assert_ne!(driver.send(Event::Click(aim)).wait(20).play().aids[0].1, before);
}

#[test]
fn a_replay_stands_still_behind_its_options_and_its_bar_is_the_same_at_the_end() {
    let mut driver = Driver::fresh();
    driver.app.watch(stack(mode("sprint"), 1, 200, 130).to_replay(DATE));
    let (controls, stack) = (driver.wait(3000).controls().len(), driver.cells(Fill::Stack));
    assert_eq!(driver.click("Options").wait(5000).cells(Fill::Stack), stack);
    assert_ne!(driver.click("Back to the game").wait(2000).cells(Fill::Stack), stack);
    assert_eq!(driver.keys("End").controls().len(), controls);
}

#[test]
fn a_local_game_comes_back_as_its_save_or_else_its_plan() {
    let mut driver = Driver::playing("marathon well.width=7");
    let unplayed = reloaded(&mut driver);
    assert_eq!(unplayed.board().seats[0].next, driver.board().seats[0].next);
    assert_eq!((unplayed.play().title.as_str(), unplayed.board().well.width), ("Marathon", 7));
    let again = reloaded(driver.keys("Esc").count_down().keys("@100 Space @100"));
    assert!(again.is_paused() && again.cells(Fill::Stack).len() == 4);
}

#[test]
fn a_lesson_comes_back_with_its_pieces_and_a_rated_one_stays_lost() {
    let mut driver = Driver::fresh();
    let stack = driver.learn("first-steps/next").keys("Left Space @100").cells(Fill::Stack);
    let mut again = reloaded(&mut driver);
    assert_eq!(again.cells(Fill::Stack), stack);
    assert_eq!(again.keys("U").cells(Fill::Stack).len(), stack.len() - 4);

    let puzzle = library::puzzles().find(|own| own.solved().unwrap().len() > 1).unwrap();
    let first = puzzle.solution.iter().position(|&own| own == fourfall_engine::Move::Drop).unwrap();
    let mut driver = Driver::fresh();
    let place = driver.learn(&puzzle.id).moves(&puzzle.solution[..=first]).app.place();
    let mut again = Driver::on(driver.keys("T @100").storage.clone());
    again.app.return_to(&place);
    again.moves(&puzzle.solution[first + 1..]).wait(700);
    assert_eq!(again.dialog().unwrap().0, "SOLVED");
    assert!(progress::load(again.app.store()).rating() < 800);
}

#[test]
fn the_daily_puzzle_comes_back_as_the_daily_puzzle() {
    let again = reloaded(Driver::fresh().learn("daily"));
    assert!(again.words().starts_with("Daily puzzle"), "{}", again.words());
}

#[test]
fn a_stored_replay_comes_back_paused_at_its_moment() {
    let mut driver = Driver::playing("marathon");
    let there = driver.top_out().keys("@500 V Space 5").cells(Fill::Stack);
    assert_eq!(reloaded(&mut driver).wait(2000).cells(Fill::Stack), there);
}

#[test]
fn undo_in_a_lesson_takes_back_a_hold() {
    let mut driver = Driver::fresh();
    assert_eq!(driver.learn("stacking/bag").keys("C U").board().seats[0].hold, Some(None));
}

#[test]
fn the_winner_is_told_that_the_opponent_left_and_a_partner_of_giving_up() {
    let mut driver = online("versus", 1);
    driver.keys("Space @300").meeting().with(0, |client, _| client.leave());
    assert_eq!(news(driver.wait(500)), "P1 has left the match.");
    assert_eq!(
        driver.wait(2000).spoken().lines().filter(|line| line.contains(" left the ")).count(),
        1
    );
    let mut driver = online("together", 1);
    driver.keys("Space @300").meeting().act(0, Action::Resign);
    assert_eq!(news(driver.wait(500)), "P1 gave up.");
}

#[test]
fn a_disconnected_friends_seat_is_counted_down() {
    let mut driver = online("versus", 1);
    driver.meeting().guests[0].is_frozen = true;
    driver.meeting().network.cut(0);
    let seconds =
        |driver: &Driver| -> u32 { news(driver).split(' ').nth_back(1).unwrap().parse().unwrap() };
    assert_eq!(seconds(driver.wait(1000)) - 3, seconds(driver.wait(3000)));
}

#[test]
fn keys_that_are_still_being_typed_when_a_match_starts_do_nothing() {
    let mut driver = lobby("versus", 1);
    driver.keys("R @100 T").type_text("one").meeting().command(0, Command::Ready(true));
    for typed in "more thing to say before we all get going".chars() {
        driver.wait(150).type_text(&typed.to_string());
    }
    assert!(driver.board().banner.is_none() && driver.cells(Fill::Stack).is_empty());
    assert_eq!(driver.keys("@900 Space").cells(Fill::Stack).len(), 4);
}

#[test]
fn a_racer_who_topped_out_is_out_and_not_done() {
    let mut driver = online("sprint", 2);
    for _ in 0..15 {
        driver.wait(60).meeting().act(0, Action::Tap(fourfall_engine::Button::Hard));
    }
    assert_eq!(driver.wait(500).play().thumbnails[0].verdict.as_deref(), Some("OUT"));
}

#[test]
fn a_match_is_told_that_the_server_is_stopping() {
    let mut driver = online("versus", 1);
    driver.meeting().network.room.as_mut().unwrap().is_stopping = true;
    assert!(news(driver.wait(500)).starts_with("The server is stopping"));
}

#[test]
fn a_match_that_is_joined_again_has_its_rates() {
    let mut driver = online("versus", 1);
    driver.keys("@300 Space @300 Space @300 Space @300 Esc").click("Lobby").wait(200);
    driver.keys("Enter @200");
    assert_ne!(driver.stat("PPS"), "0.00");
}
