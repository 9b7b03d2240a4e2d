use fourfall_app::Event;
use fourfall_input::Key;
use fourfall_input::{Bindings, Profile};
use fourfall_testkit::Driver;
use fourfall_ui::{Node, Picture};
use fourfall_view::Fill;

fn playing(mode: &str) -> Driver {
    let mut driver = Driver::opening(mode);
    driver.keys("P").count_down();
    driver
}

/// Each cap, and whether it is lit.
fn caps(driver: &Driver) -> Vec<(String, bool)> {
    let cap = |node: &Node| match node.picture()? {
        Picture::Key(cap, light) => Some((cap.clone(), light.is_some())),
        _ => None,
    };
    driver.view().tree().unwrap().walk().filter_map(cap).collect()
}

fn lit(driver: &Driver) -> String {
    caps(driver).into_iter().filter(|&(_, is_lit)| is_lit).map(|(cap, _)| cap).collect()
}

/// The leftmost column of the cells that carry a player's number.
fn column(driver: &Driver, mark: char) -> i32 {
    let well = driver.board().well;
    driver
        .cells(Fill::Live)
        .into_iter()
        .find(|&(col, row)| well.tile(col, row).mark == Some(mark))
        .unwrap()
        .0
}

fn lose_round(driver: &mut Driver, drop: &str) {
    while driver.board().banner.is_none() {
        driver.keys(&format!("@100 {drop}"));
    }
    driver.wait(900);
}

#[test]
fn friends_are_playing_two_keys_after_choosing_the_mode() {
    let mut driver = Driver::fresh();
    driver.open("Together").keys("P").count_down();
    assert_eq!((driver.board().banner, driver.cells(Fill::Live).len()), (None, 8));
}

#[test]
fn the_join_screen_lights_the_keys_that_register_and_offers_others() {
    let mut driver = Driver::opening("together");
    assert_eq!(lit(driver.keys("+A +W +Left")), "AW←");
    assert_eq!(lit(driver.keys("-W")), "A←");
    assert_eq!(lit(driver.keys("-A -Left ~D @300")), "D");
    assert_eq!(lit(driver.wait(100)), "");
    let lefts = ["Tab"; 3].map(|tab| {
        let mut caps = caps(driver.keys(tab));
        caps.remove(caps.len() / 2).0
    });
    assert_eq!(lefts, ["J", "4", "←"]);
}

#[test]
fn without_releases_the_join_screen_says_so_and_taps_play() {
    let mut driver = Driver::opening("together");
    assert!(!driver.words().contains("releases"));
    assert!(driver.send(Event::Releases(false)).words().contains("does not report key releases"));
    driver.keys("~P").count_down();
    let before = ['1', '2'].map(|mark| column(&driver, mark));
    driver.keys("~A ~Right ~A ~Right @400");
    assert_eq!(['1', '2'].map(|mark| column(&driver, mark)), [before[0] - 2, before[1] + 2]);
}

#[test]
fn four_players_have_wasd_arrows_ijkl_and_the_number_pad() {
    let mut driver = playing("together players.count=4");
    let columns = |driver: &Driver| ['1', '2', '3', '4'].map(|mark| column(driver, mark));
    let before = columns(&driver);
    assert_eq!(columns(driver.keys("D Right L 6")), before.map(|col| col + 1));
    assert_eq!(columns(driver.keys("A Left J 4")), before);
    assert_eq!(driver.keys("Space Enter N 0").cells(Fill::Stack).len(), 16);
}

#[test]
fn no_default_layout_for_several_uses_a_modifier_or_shares_a_key() {
    let settings = Bindings::default();
    let commands = (0..4).flat_map(|player| Profile::Player(player).commands());
    for (command, key) in commands.flat_map(|c| settings.keys(c).iter().map(move |&key| (c, key))) {
        assert!(!Key::is_modifier(key) && settings.command(key, 4) == Some(command), "{key:?}");
    }
}

#[test]
fn pieces_ghosts_and_queues_show_their_owner_by_number_and_colour() {
    let mut driver = playing("together");
    let board = driver.keys("Space Enter @500").board();
    for (seat, (name, mark, colour)) in
        board.seats.iter().zip([("P1", '1', "#6fa8dc"), ("P2", '2', "#f6b26b")])
    {
        let own = |fill| {
            let tiles =
                driver.cells(fill).into_iter().filter(|&(col, _)| (col < 16) == (mark == '1'));
            tiles.map(|(col, row)| board.well.tile(col, row)).next().unwrap()
        };
        let (live, ghost, stack) = (own(Fill::Live), own(Fill::Ghost), own(Fill::Stack));
        assert_eq!((live.colour.to_string(), seat.name.as_deref().unwrap()), (colour.into(), name));
        assert_eq!([live.mark, ghost.mark, seat.next[0].unwrap().tile.mark], [Some(mark); 3]);
        assert_eq!(stack.colour, live.colour.mix(board.well.background, 85));
    }
}

#[test]
fn each_player_has_their_own_handling() {
    let mut driver = Driver::with_file("settings.toml", "handling.player2 = { das = 50, arr = 0 }");
    driver.open("Together").keys("P").count_down();
    let first = column(&driver, '1');
    driver.keys("+A +Right @60");
    assert_eq!((column(&driver, '1'), driver.cells(Fill::Live)[7].0), (first - 1, 31));
}

#[test]
fn versus_goes_to_rounds_and_offers_a_rematch_on_one_key() {
    let mut driver = playing("versus");
    for (loser, title, tally) in
        [("Space", "P2 TAKES THE ROUND", "0 - 1"), ("Enter", "P1 TAKES THE ROUND", "1 - 1")]
    {
        lose_round(&mut driver, loser);
        assert_eq!(driver.dialog(), Some((title.into(), tally.into())));
        driver.keys("P").count_down();
    }
    lose_round(&mut driver, "Space");
    let words = driver.words();
    assert!(
        words.starts_with("Player 2 wins\n") && words.contains("P1 lost the last round."),
        "{words}"
    );
    assert_eq!(
        fourfall_app::present::outcome::outcome(&crate::records::history(&driver)[0]),
        "1 - 2"
    );
    assert_eq!(driver.keys("P").play().status, ["Round 1, first to 2", "0:00"]);
}

#[test]
fn a_drawn_round_counts_for_no_one() {
    let mut driver = playing("versus players.rounds=1");
    while driver.board().banner.is_none() {
        driver.wait(500);
    }
    assert_eq!(driver.board().banner, Some(fourfall_view::Banner::Draw));
    assert_eq!(driver.wait(900).dialog().unwrap().1, "0 - 0");
}

#[test]
fn waiting_garbage_shows_on_the_meter_and_counts_as_danger() {
    let mut driver = playing(r#"versus well.width=4 piece=[{art="XXXX"}] attack.lines=7"#);
    let boards = driver.keys("Space").play().boards;
    assert_eq!(
        [0, 1].map(|well| (boards[well].incoming.map(|meter| meter.ready), boards[well].danger)),
        [(Some(0), false), (Some(17), true)]
    );
}

#[test]
fn a_hard_drop_key_still_being_hammered_does_not_skip_the_result() {
    let mut driver = playing("versus players.rounds=1");
    assert_eq!(
        driver.keys(&"@250 Enter ".repeat(40)).board().banner,
        Some(fourfall_view::Banner::Winner)
    );
    assert!(driver.wait(900).words().starts_with("Player 1 wins"));
}
