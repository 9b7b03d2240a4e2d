use fourfall_engine::{Micros, Outcome};
use fourfall_testkit::Table;

fn table(level: u32, queue: &str, board: &str) -> Table {
    Table::new(&format!("arcade levels.start={level}"), queue, board)
}

fn frames(times: Vec<Micros>) -> Vec<u64> {
    times.iter().map(|time| time.0 / 16_667).collect()
}

#[test]
fn gravity_is_in_256ths_and_acts_on_the_spawn_frame() {
    for (level, frame, rows) in [(0, 62, 0), (0, 63, 1), (170, 15, 9), (200, 63, 1), (300, 3, 8)] {
        assert_eq!(table(level, "O", "").keys(&format!("@{frame}f")).at().1, 18 - rows);
    }
    assert_eq!(table(500, "O", "....X.....").at(), (4, 1));
}

#[test]
fn das_shifts_on_frames_1_16_17_and_charges_during_entry() {
    let mut first = table(0, "O", "");
    let columns = ["+left @1f", "@15f", "@16f", "@17f"].map(|keys| first.keys(keys).at().0);
    assert_eq!(columns, [3, 3, 2, 1]);
    let mut charged = table(500, "OO", "");
    assert_eq!(charged.keys("+soft @1f -soft +left @31f").at().0, 4);
    assert_eq!(charged.keys("@33f").at().0, 2);
}

#[test]
fn a_piece_locks_after_30_frames_which_only_a_fall_restarts() {
    let shuffled = table(500, "O", "").keys("@10f left @20f right cw @40f").lock_times();
    assert_eq!(frames(shuffled), [30]);
    let stepped = table(500, "O", "....X.....").keys("@19f right @60f").lock_times();
    assert_eq!(frames(stepped), [50]);
}

#[test]
fn soft_drop_is_a_row_a_frame_and_locks_at_once() {
    assert_eq!(frames(table(0, "O", "").keys("+soft @20f").lock_times()), [18]);
}

#[test]
fn entry_is_30_frames_and_a_clear_41_more() {
    for (board, arrival) in [("", 31), ("XXXX..XXXX", 72)] {
        let mut table = table(500, "OO", board);
        assert_eq!(table.keys(&format!("+soft @1f -soft @{}f", arrival - 1)).live(0), None);
        assert!(table.keys(&format!("@{arrival}f")).live(0).is_some());
    }
}

#[test]
fn a_held_turn_acts_at_spawn_unless_it_would_not_fit() {
    let facing = |board: &str| {
        let mut table = table(0, "OI", board);
        table.moves("wall-left sonic").keys("+soft @1f -soft +cw @31f").live(0).unwrap().facing()
    };
    assert_eq!(facing(""), 1);
    assert_eq!(facing(&".....X.... ".repeat(18)), 0);
}

#[test]
fn pieces_raise_the_level_but_only_a_row_passes_a_stop() {
    let mut table = table(97, "OOOOO", "XXXXXXXX..");
    assert_eq!(table.moves("drop*4").well().tally().level, 99);
    assert_eq!(table.moves("wall-right drop").well().tally().level, 101);
}

#[test]
fn level_999_needs_a_row_and_wins() {
    let mut table =
        Table::new("arcade levels.start=997 gravity.on=false", "OOO", "XXXXXXXX.. XXXXXXXX..");
    assert_eq!(table.moves("drop drop").well().tally().level, 998);
    table.moves("wall-right drop");
    assert_eq!((table.well().tally().level, table.game.outcome(0)), (999, Outcome::Won));
}

#[test]
fn score_counts_level_soft_frames_combo_and_bravo() {
    let mut combo = table(10, "OO", &"XXXX..XXXX ".repeat(4));
    // ceil((10 + 2) / 4) x 2 x 3, then ceil((13 + 2) / 4) x 2 x 5 x 4.
    assert_eq!(combo.moves("drop drop").points(), [18, 160]);
    assert_eq!(table(0, "O", "XXXX..XXXX").keys("+soft @20f").points(), [1 + 18]);
}

#[test]
fn grades_follow_the_score_and_the_top_one_needs_every_checkpoint() {
    let grade = |checkpoints: &str| {
        let mode = format!("arcade levels.start=200 scoring.checkpoints={checkpoints}");
        let mut table = Table::new(&mode, "I", &"XXXXXXXXX. ".repeat(4));
        table.keys("@1500").moves("cw wall-right drop");
        table.well().tally().grade(table.game.rules()).unwrap().to_owned()
    };
    // The clear is worth 51 x 4 x 7 x 4 = 5712.
    assert_eq!(grade("[[204,5712,2]]"), "GM");
    assert_eq!(["[[204,5713,2]]", "[[204,0,1]]", "[[204,0,2],[300,0,9]]"].map(grade), ["3"; 3]);
}

#[test]
fn a_turn_that_reaches_lower_is_no_fall() {
    let mut table = table(500, "I", "XXXXX.XXX. XXXXX.XXX.");
    assert_eq!(frames(table.keys("@24f cw @60f").lock_times()), [30]);
}
