//! Versus on the screen: travelling garbage, crowds, teams, targets and the ladder.

use fourfall_app::Event;
use fourfall_testkit::{Driver, LIVELY, after_on, mode};
use fourfall_view::{Banner, Intent, Meter, Tag};

/// Each drop is a single that sends three rows.
const SENDS_THREE: &str = "attack.lines=3 setup.queue=IIII setup.board=['###....###','###....###']";

fn tagged(driver: &Driver, tag: Tag) -> Vec<String> {
    let thumbnails = driver.play().thumbnails.into_iter();
    thumbnails.filter(|small| small.tag == Some(tag)).map(|small| small.name).collect()
}

/// Waits for the result screen, going on to each next round.
fn finish(driver: &mut Driver, keys: &str) {
    while matches!(driver.view().body, fourfall_ui::Body::Play(_)) {
        let is_between_rounds = driver.dialog().is_some();
        let has_ended = driver.board().banner.is_some();
        driver.keys(if is_between_rounds {
            "Enter"
        } else if has_ended {
            "@500"
        } else {
            keys
        });
    }
}

#[test]
fn an_attack_flies_to_its_target_and_is_ready_once_it_has_arrived() {
    let mut driver = after_on(LIVELY, &format!("league computer.p2=1 {SENDS_THREE}"), "@1350");
    let play = driver.keys("Space @111").play();
    let flight = play.flights[0];
    assert_eq!((flight.from, flight.to, flight.rows, flight.progress), (0, 1, 3, 85));
    assert_eq!(play.boards[1].incoming, Some(Meter { ready: 0, travelling: 3 }));
    assert!(driver.app.next_wake().unwrap() - driver.now <= fourfall_engine::Micros::from_ms(16));
    let play = driver.wait(222).play();
    assert_eq!(play.boards[1].incoming, Some(Meter { ready: 3, travelling: 0 }));
    assert_eq!(play.flights, []);
}

#[test]
fn among_several_wells_only_people_are_drawn_large() {
    let counts = |words| {
        let mut driver = Driver::opening(words);
        if driver.focus() == "Start" {
            driver.keys("P");
        }
        (driver.play().boards.len(), driver.play().thumbnails.len())
    };
    let modes = ["royale", "teams", "royale computer.p3=0", "royale computer.p1=2", "ladder"];
    assert_eq!(modes.map(counts), [(1, 15), (1, 3), (2, 14), (1, 15), (2, 0)]);
}

#[test]
fn a_thumbnail_shows_nothing_that_darkness_or_fading_hides() {
    let cells = |change| {
        let driver = Driver::playing(&format!("royale garbage.start=3 {change}"));
        driver.play().thumbnails[0].cells.iter().flatten().count()
    };
    assert_eq!(["", "light.dark=true", "fade.on=true"].map(cells), [27, 0, 0]);
}

#[test]
fn the_target_key_steps_through_the_ways_and_then_each_opponent() {
    let mut driver = Driver::playing("teams players.targeting=chosen");
    assert_eq!(tagged(&driver, Tag::Ally), ["CPU3"]);
    let aims = [(); 6].map(|()| (driver.keys("V").stat("Aim"), driver.stat("Target")));
    let ways = aims.clone().map(|(way, _)| way);
    assert_eq!(ways, ["attackers", "weakest", "random", "fixed", "fixed", "in turn"]);
    assert_eq!([&aims[3].1, &aims[4].1], ["CPU2", "CPU4"]);
}

#[test]
fn a_click_on_an_opponent_sends_the_next_attack_there() {
    let mut driver = Driver::playing(&format!("royale {SENDS_THREE}"));
    let click = driver.play().thumbnails[10].click.unwrap();
    assert_eq!(tagged(driver.send(Event::Click(click)), Tag::Target), ["CPU12"]);
    assert_eq!(driver.keys("Space").play().thumbnails[10].incoming.total(), 3);
    assert_eq!(tagged(driver.send(Event::Click(Intent::Target(99))), Tag::Target), ["CPU12"]);
}

#[test]
fn each_person_has_their_own_target_key() {
    let mut driver = Driver::opening("royale computer.p3=0");
    let boards = driver.keys("P").count_down().keys("'").play().boards;
    assert_eq!([0, 1].map(|own| &*boards[own].seats[0].stats[0].value), ["in turn", "attackers"]);
}

#[test]
fn a_key_that_an_older_settings_file_uses_is_not_taken_for_the_target() {
    let mut driver = Driver::with_file("settings.toml", "keys.solo.hold = 'V'");
    assert_eq!(driver.view().notice, None);
    driver.app.play(mode("royale"), Some(1));
    assert!(driver.count_down().keys("V").board().seats[0].hold.unwrap().is_some());
    let key = driver.view().hints[0].keys();
    assert_eq!(driver.keys(&key).stat("Aim"), "attackers");
}

#[test]
fn a_player_who_is_out_watches_their_team_play_on() {
    let mut driver =
        Driver::playing("teams players.rounds=1 computer.p2=1 computer.p3=5 computer.p4=1");
    assert_eq!(driver.top_out().wait(2000).board().banner, Some(Banner::Out));
    finish(&mut driver, "");
    assert!(driver.words().starts_with("Team 1 wins"));
    assert_eq!(driver.stat("Rounds"), "1 - 0");
}

#[test]
fn the_result_of_a_crowd_gives_the_players_place() {
    let mut driver = Driver::playing("royale");
    finish(&mut driver, "@100 Space");
    assert_eq!(driver.stat("Your place"), "16th of 16");
}

#[test]
fn a_ladder_goes_up_after_a_win_and_remembers_it() {
    // Whoever drops a piece first wins.
    let file = "extends = 'ladder'\nwell.width = 4\npiece = [{ art = 'XXXX' }]\n\
        players.rounds = 1\ngoal.lines = 1";
    let opponent = |driver: &Driver| driver.play().boards[1].seats[0].keys.concat();
    let mut driver = Driver::with_file("modes/climb.toml", file);
    assert_eq!(
        driver.open("All modes").choose("Climb").keys("O").stat("Highest beaten"),
        "none yet"
    );
    assert_eq!(opponent(driver.keys("Enter").count_down()), "Beginner");
    finish(&mut driver, "Space");
    assert!(driver.words().contains("Next is Beginner +1."));
    assert_eq!(opponent(driver.keys("Enter").count_down()), "Beginner +1");
    finish(&mut driver, "@500");
    assert_eq!(opponent(driver.keys("Enter")), "Beginner +1");

    let mut driver = driver.relaunch();
    assert_eq!(
        driver.open("All modes").choose("Climb").keys("O").stat("Highest beaten"),
        "Beginner (1 of 43)"
    );
    assert_eq!(opponent(driver.keys("Enter")), "Beginner +1");
}

#[test]
fn a_ladders_options_offer_every_step_by_its_title_and_rating() {
    let mut mode = fourfall_testkit::mode("ladder");
    let option = mode.options[0].clone();
    for level in fourfall_modes::Level::all() {
        mode = mode.changed(&[option.step(&mode, true).unwrap()]).unwrap();
        assert_eq!(option.shown(&mode), format!("{} ({})", level.title(), level.rating()));
    }
}

#[test]
fn an_option_whose_row_is_hidden_does_not_apply_until_it_is_shown_again() {
    let choices = [("players.count", "2"), ("players.targeting", "chosen"), ("computer.p3", "4")];
    let choices = choices.map(|(key, value)| fourfall_modes::Change::new(key, value));
    let [versus, teams] = ["versus", "teams"].map(fourfall_testkit::mode);
    assert_eq!(versus.with_choices(&choices), versus);
    assert!(teams.with_choices(&choices).rules.players.teams.is_empty());

    let mut driver = Driver::fresh();
    driver
        .choose("Versus")
        .keys("O Right Right Right")
        .choose("Teams")
        .keys("Right Home Left Left Left");
    assert_eq!(driver.value("Players"), "2");
    assert_eq!(driver.keys("Enter P").board().seats[0].team, None);
    let mut driver = driver.relaunch();
    assert_eq!(driver.choose("Versus").keys("O Right").value("Teams"), "two");
}

#[test]
fn the_result_does_not_call_one_who_reached_the_goal_the_loser() {
    let mut driver = Driver::playing("versus computer.p2=1 players.rounds=1 goal.pieces=2");
    let words = driver.keys("Space @100 Space @2000").words();
    assert!(words.starts_with("You win\n") && words.contains("You reached the goal."), "{words}");
}

#[test]
fn any_rating_can_be_chosen_and_enter_plays_it() {
    let mut driver = Driver::fresh();
    driver.open("Versus").keys("C").choose("Any rating");
    assert_eq!(driver.keys("Right Right").value("Any rating"), "800");
    assert_eq!(driver.keys("Enter").count_down().play().boards[1].seats[0].keys, ["Casual +2"]);
}

#[test]
fn a_game_with_a_bot_that_is_not_running_does_not_start() {
    let mut driver = Driver::fresh();
    driver.app.play(fourfall_testkit::mode("versus computer.p2=6 computer.bot=Lowly"), None);
    assert!(
        driver
            .wait(100)
            .view()
            .notice
            .unwrap()
            .contains("That game of Versus needs the bot Lowly.")
    );
    assert!(!driver.is_in_game());
}

#[test]
fn a_consoles_result_leads_with_what_its_players_count() {
    let mut driver = Driver::fresh();
    let words = "classic-match computer.p1=6 levels.every=1 goal.lines=30 computer.taps=20";
    driver.app.play(fourfall_testkit::mode(words), Some(1));
    driver.wait(120_000);
    let score =
        |level| driver.stat(&format!("At level {level}")).replace(',', "").parse::<u64>().unwrap();
    assert!(0 < score(19) && score(19) < score(29));
    assert!(driver.stat("Quad rate").ends_with('%') && driver.stat("Tap rate").ends_with(" Hz"));
}
