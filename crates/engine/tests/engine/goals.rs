//! Goals, failures, and the rules of the deal that go with them.

use fourfall_engine::rules::Count;
use fourfall_engine::{Ending, Failure, Outcome};
use fourfall_testkit::{Table, mode};

const T_SLOT: &str = "XX........ X...XXXXXX XX.XXXXXXX";
const T_SPIN: &str = "cw left*2 sonic cw drop";

/// Each `drop` is a single.
fn singles(changes: &str, rows: usize) -> Table {
    Table::new(&format!("modern {changes}"), &"I".repeat(12), &"XXX....XXX ".repeat(rows))
}

fn verdict(table: &Table) -> (Outcome, Option<Failure>) {
    (table.game.outcome(0), table.well().failure())
}

#[test]
fn a_goal_wins_and_a_limit_fails_with_the_piece_that_reaches_it() {
    let cases = [
        ("singles", 3, 3),
        ("pieces", 2, 2),
        ("combo", 2, 3),
        ("attack", 2, 4),
        ("perfect_clears", 1, 5),
        ("score", 200, 2),
        ("garbage", 2, 2),
    ];
    for (name, target, pieces) in cases {
        for (section, outcome) in [("goal", Outcome::Won), ("fail", Outcome::Lost)] {
            let mut table = singles(&format!("garbage.start=1 {section}.{name}={target}"), 5);
            table.moves("drop*9");
            assert_eq!(
                (table.locks().len(), table.game.outcome(0)),
                (pieces, outcome),
                "{section}.{name}"
            );
        }
    }
}

#[test]
fn height_is_a_goal_from_above_and_a_limit_from_below() {
    let mut down = singles("goal.height=2", 5);
    assert_eq!((down.moves("drop*9").locks().len(), verdict(&down).0), (3, Outcome::Won));
    let mut up = singles("fail.height=3", 0);
    assert_eq!(up.moves("drop*9").locks().len(), 3);
    assert_eq!(verdict(&up), (Outcome::Lost, Some(Failure::Limit(Count::Height))));
    assert_eq!(up.well().ending(), Some(Ending::Failed));
}

#[test]
fn the_piece_that_meets_the_goal_wins_though_it_reaches_a_limit() {
    assert_eq!(
        verdict(singles("goal.lines=2 fail.pieces=2", 5).moves("drop*2")),
        (Outcome::Won, None)
    );
}

#[test]
fn with_all_every_goal_must_be_met_and_each_shows_its_progress() {
    let mut table = singles("goal.lines=2 goal.pieces=3 goal.all=true", 5);
    let progress: Vec<_> =
        table.moves("drop*2").well().goals().map(|g| (g.count, g.made, g.reached)).collect();
    assert_eq!(progress, [(Count::Lines, 2, true), (Count::Pieces, 2, false)]);
    assert_eq!(verdict(&table).0, Outcome::Playing);
    assert_eq!(verdict(table.moves("drop")).0, Outcome::Won);
}

#[test]
fn tsd_counts_spin_doubles_and_fails_on_any_other_clear() {
    let mut table = Table::new("tsd", "TI", &format!("{T_SLOT} XXX....XXX"));
    assert_eq!(verdict(table.moves(T_SPIN)), (Outcome::Playing, None));
    assert_eq!(table.well().tally().score, 1);
    assert_eq!(verdict(table.moves("drop")), (Outcome::Lost, Some(Failure::OtherClear)));
    let mut one = Table::new("tsd goal.spin_doubles=1", "T", T_SLOT);
    assert_eq!(verdict(one.moves(T_SPIN)).0, Outcome::Won);
}

#[test]
fn a_goal_can_name_the_pieces_whose_spins_count() {
    let outcome = |letters| {
        let words = format!("modern goal.spins=1 goal.spin_pieces={letters}");
        Table::new(&words, "T", T_SLOT).moves(T_SPIN).game.outcome(0)
    };
    assert_eq!(["ST", "SZ"].map(outcome), [Outcome::Won, Outcome::Playing]);
}

#[test]
fn perfect_allows_ten_pieces_from_each_perfect_clear() {
    let two_rows = "wall-left drop left*2 drop drop right*2 drop wall-right drop ";
    let mut table = Table::new("perfect", &"O".repeat(30), "");
    table.moves(&two_rows.repeat(3)).moves("wall-left drop wall-right drop drop*7");
    assert_eq!((table.well().tally().score, verdict(&table).0), (3, Outcome::Playing));
    assert_eq!(verdict(table.moves("drop")).1, Some(Failure::Limit(Count::SincePerfect)));
}

#[test]
fn combo_ends_with_the_first_piece_that_breaks_one() {
    let mut table = Table::new("combo", "IIIO", "");
    assert_eq!(table.moves("drop*3").well().tally().score, 2);
    assert_eq!(verdict(table.moves("drop")).1, Some(Failure::Limit(Count::ComboBreaks)));
}

#[test]
fn a_time_limit_fails_where_a_timed_goal_wins() {
    let mut table = singles("fail.seconds=2 goal.lines=9", 0);
    assert_eq!(verdict(table.keys("@1999")).0, Outcome::Playing);
    assert_eq!(verdict(table.keys("@5000")), (Outcome::Lost, Some(Failure::OutOfTime)));
    assert_eq!(table.game.now().ms(), 2000);
}

#[test]
fn a_finite_queue_plays_its_held_piece_last_and_then_fails() {
    let mut table = Table::new("modern deal.finite=true setup.queue=I", "TIO", "");
    let left = |table: &Table| table.game.seats().next().unwrap().pieces_left();
    assert_eq!(left(table.moves("hold drop")), Some(2));
    // The last piece has nothing to be swapped with.
    table.moves("drop hold drop");
    let letters =
        table.locks().into_iter().map(|lock| table.game.rules().pieces[lock.piece.kind()].letter);
    assert_eq!(letters.collect::<String>(), "IOT");
    assert_eq!(verdict(&table), (Outcome::Lost, Some(Failure::OutOfPieces)));
}

#[test]
fn a_bag_of_fourteen_has_each_piece_twice() {
    let dealt = Table::deal(mode("modern deal.copies=2").rules, 3, 140).into_bytes();
    let has = |bag: &[u8], times| {
        b"IOTJLSZ".iter().all(|kind| bag.iter().filter(|&own| own == kind).count() == times)
    };
    assert!(dealt.chunks(14).all(|bag| has(bag, 2)) && !dealt.chunks(7).all(|bag| has(bag, 1)));
}

#[test]
fn delays_change_with_the_level() {
    let lock_ms = |level| {
        let mut table = singles(&format!("levels.start={level} lock.delay_by_level=[[3,200]]"), 0);
        table.moves("sonic").keys("@600").lock_times()[0].ms()
    };
    assert_eq!([2, 3, 4].map(lock_ms), [500, 200, 200]);
    let next_piece_ms = |level| {
        let changes =
            "delays.entry=50 delays.entry_by_level=[[3,20]] delays.clear_by_level=[[2,300]]";
        let mut table = singles(&format!("levels.start={level} {changes}"), 2);
        table.keys("hard @400").events.last().unwrap().at.ms()
    };
    assert_eq!([1, 2, 3].map(next_piece_ms), [50, 350, 320]);
}

#[test]
fn arcade_20g_starts_on_the_floor_and_repeats_sooner_at_high_levels() {
    assert_eq!(Table::new("arcade-20g", "T", "").at().1, 0);
    let column = |level| {
        Table::new(&format!("arcade-20g levels.start={level}"), "T", "").keys("+right @12f").at().0
    };
    assert_eq!([400, 500].map(column), [4, 6]);
}

#[test]
fn the_limit_on_holes_fails_even_a_piece_that_wins() {
    let ending = |changes: &str| {
        let mut table =
            Table::new(&format!("modern goal.pieces=2 fail.holes=1 {changes}"), "OI", "");
        let well = table.moves("drop drop").well();
        (well.ending(), well.failure())
    };
    assert_eq!(ending(""), (Some(Ending::Failed), Some(Failure::Limit(Count::Holes))));
    assert_eq!(ending("fail.spare_winner=true"), (Some(Ending::Goal), None));
}
