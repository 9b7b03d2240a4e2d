use fourfall_app::Event;
use fourfall_play::Replay;
use fourfall_testkit::Driver;
use fourfall_view::{Device, Fill};

use crate::in_play::reloaded;
use crate::records::history;

fn stack_cells(driver: &Driver, board: usize) -> usize {
    let well = &driver.play().boards[board].well;
    (0..200).filter(|cell| well.tile(cell % 10, cell / 10).fill == Fill::Stack).count()
}

#[test]
fn one_person_plays_a_computer_with_a_lone_players_keys_and_the_replay_holds() {
    let mut driver = Driver::playing("versus players.rounds=1 computer.p2=4");
    let seat = &driver.play().boards[1].seats[0];
    assert_eq!(
        (seat.name.as_deref(), &seat.keys[..]),
        (Some("Computer"), &["Strong".to_owned()][..])
    );
    let column = driver.column();
    assert_eq!(driver.keys("Left").column(), column - 1);
    assert!(stack_cells(driver.wait(2000), 1) >= 8);
    assert!(driver.top_out().words().contains("The computer wins"));
    let replay = Replay::from_bytes(&driver.file(&history(&driver)[0].replay_name())).unwrap();
    assert_eq!(replay.play_through().summary(), replay.result);
}

#[test]
fn a_computer_is_chosen_on_a_modes_page_or_from_the_join_screen() {
    let mut driver = Driver::fresh();
    driver.open("Together").keys("C Enter");
    assert_eq!(driver.board().seats[1].name.as_deref(), Some("Computer"));
    assert_eq!(driver.board().seats[1].keys, ["Steady"]);
    driver.keys("Esc Q").choose("Versus").keys("O").choose("Player 2").keys("Left Enter");
    assert_eq!(driver.play().boards[1].seats[0].keys, ["Champion"]);
}

#[test]
fn people_take_their_keys_in_order_around_a_computer() {
    let mut driver = Driver::opening("versus players.count=3 computer.p2=1");
    driver.keys("P").count_down().keys("/");
    let players: Vec<usize> = driver.play().boards.iter().map(|board| board.player).collect();
    assert_eq!((players, [0, 1].map(|board| stack_cells(&driver, board))), (vec![0, 2], [0, 4]));
}

#[test]
fn a_paused_computer_neither_thinks_nor_plays_and_goes_on_after_a_restart() {
    let mut driver = Driver::playing("versus computer.p2=5");
    driver.keys("Space @1100 Esc");
    assert_eq!(driver.app.next_wake(), None);
    let before = stack_cells(&driver, 1);
    let mut driver = driver.relaunch();
    assert_eq!(stack_cells(driver.open("Continue").wait(5000), 1), before);
    assert!(stack_cells(driver.keys("Enter @1350 @900"), 1) > before);
}

#[test]
fn computers_of_one_level_do_not_build_alike() {
    let mut driver = Driver::playing("versus players.count=3 computer.p2=4 computer.p3=4");
    let computers = driver.wait(3000).play().thumbnails;
    assert_ne!(computers[0].cells, computers[1].cells);
}

#[test]
fn computers_do_not_keep_a_person_who_is_out_waiting() {
    let mut driver = Driver::playing(
        "versus players.count=4 players.rounds=1 computer.p2=3 computer.p3=3 computer.p4=3",
    );
    let words = driver.top_out().wait(4000).words();
    assert!(words.starts_with("Out\n") && words.contains("the computers gave up"), "{words}");
}

#[test]
fn the_level_that_was_last_chosen_is_offered_again() {
    let mut driver = Driver::fresh();
    driver.open("Versus").keys("C").open("Expert");
    assert_eq!(driver.play().boards[1].seats[0].keys, ["Expert"]);
    let mut driver = driver.relaunch();
    driver.open("Versus").keys("C Enter");
    assert_eq!(driver.play().boards[1].seats[0].keys, ["Expert"]);
}

#[test]
fn the_clock_of_every_round_counts_up_from_nothing() {
    let mut driver = Driver::playing("versus computer.p2=1 players.rounds=2");
    while driver.play().boards[0].banner.is_none() {
        driver.keys("Space @100");
    }
    driver.keys("@2000 Enter").count_down().wait(3000);
    assert_eq!(driver.play().status, ["Round 2, first to 2", "0:03"]);
}

#[test]
fn a_rating_that_was_turned_to_is_still_there_after_a_reload() {
    let mut driver = Driver::fresh();
    driver.open("Versus").keys("C").choose("Any rating").keys("Right Right @2000");
    assert_eq!(reloaded(&mut driver).value("Any rating"), "800");
}

#[test]
fn a_watched_game_names_its_player_and_its_result_outlasts_a_reload() {
    let mut driver = Driver::playing("sprint computer.p1=6 goal.lines=4");
    let play = driver.send(Event::Uses(Device::Touch)).play();
    assert!(play.is_watched && play.advice.unwrap().contains("Champion"));
    let result = driver.wait(20_000).words();
    assert!(!driver.is_in_game() && result.contains("Finished"), "{result}");
    assert_eq!(reloaded(&mut driver).words(), result);
}

#[test]
fn a_page_counts_the_matches_against_every_opponent_and_a_save_names_its_own() {
    let mut driver = Driver::fresh();
    for level in [1, 2] {
        let words = format!("versus players.rounds=1 computer.p2={level}");
        driver.app.play(fourfall_testkit::mode(&words), None);
        driver.count_down().top_out().keys("Esc");
    }
    driver.choose("Versus").keys("O").send(Event::Uses(Device::Touch));
    assert_eq!(driver.value("Player 2"), "CPU, ask me which");
    assert!(driver.words().contains("Games\n2"), "{}", driver.words());

    let mut driver = Driver::playing("versus computer.p2=3");
    driver.keys("Space @3000 Esc Q").choose("Continue").keys("O");
    assert!(driver.words().contains("Against the Steady computer"), "{}", driver.words());
}

#[test]
fn a_watched_game_is_never_the_players_best_nor_first_in_their_records() {
    let mut driver = Driver::playing("marathon");
    driver.top_out().keys("Esc");
    for seed in [1, 2, 3, 4] {
        driver.app.play(fourfall_testkit::mode("sprint computer.p1=6 goal.lines=2"), Some(seed));
        let words = driver.wait(20_000).words();
        assert!(words.contains("Finished") && !words.contains("your"), "{words}");
        driver.keys("Esc");
    }
    let words = driver.open("Records").words();
    assert!(words.find("Marathon").unwrap() < words.find("Sprint").unwrap(), "{words}");
}

#[test]
fn a_match_in_which_only_the_computer_has_played_is_not_saved() {
    let mut driver = Driver::playing("versus computer.p2=6");
    assert!(stack_cells(driver.wait(1500), 1) > 0);
    driver.keys("Esc Q");
    assert!(fourfall_store::Storage::list(&*driver.storage, "saves").is_empty());
}

#[test]
fn each_of_two_computers_has_one_name_in_the_result_and_the_review() {
    let mut driver = Driver::playing("league computer.p1=1 computer.p2=6 players.rounds=1");
    let result = driver.wait(60_000).words();
    assert!(result.contains("CPU2 wins") && result.contains("CPU1, Beginner"), "{result}");
    let review = driver.keys("C").wait(20_000).words();
    assert!(review.starts_with("CPU1 0-1 CPU2") && review.contains("CPU2 won, "), "{review}");
}
