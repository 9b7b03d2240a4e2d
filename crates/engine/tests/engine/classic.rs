use fourfall_engine::Ending;
use fourfall_testkit::Table;

fn table(level: u32, queue: &str, board: &str) -> Table {
    Table::new(&format!("classic levels.highest=29 levels.start={level}"), queue, board)
}

/// The frames, up to `last`, on which `measure` changes.
fn changes<T: PartialEq>(table: &mut Table, last: u64, measure: impl Fn(&Table) -> T) -> Vec<u64> {
    let first = table.game.now().0 / table.game.rules().frames.length.0 + 1;
    let changed = |&frame: &u64| measure(table) != measure(table.keys(&format!("@{frame}f")));
    (first..=last).filter(changed).collect()
}

#[test]
fn the_first_piece_hangs_and_then_falls_at_its_levels_rate() {
    for (level, frames) in [(0, 48), (9, 6), (12, 5), (18, 3), (19, 2), (29, 1)] {
        let falls = changes(&mut table(level, "T", ""), 97 + 2 * frames, |t| t.at().1);
        assert_eq!(falls, [97, 97 + frames, 97 + 2 * frames], "level {level}");
    }
}

#[test]
fn das_shifts_on_frames_1_17_23_29() {
    assert_eq!(changes(table(0, "T", "").keys("+left"), 40, |t| t.at().0), [1, 17, 23, 29]);
}

#[test]
fn a_blocked_shift_charges_das_and_the_charge_carries_to_the_other_direction() {
    let mut table = table(0, "OO", "");
    table.moves("wall-left sonic").keys("left @1f +soft @4f -soft +right");
    assert_eq!(table.locks().len(), 1);
    assert_eq!(table.keys("@14f").at().0, 4);
    assert_eq!(changes(&mut table, 22, |t| t.at().0), [15, 21]);
}

#[test]
fn soft_drop_falls_on_frames_3_5_7_and_stops_shifting() {
    assert_eq!(changes(table(0, "T", "").keys("+soft"), 7, |t| t.at().1), [3, 5, 7]);
    assert_eq!(table(0, "T", "").keys("+soft +left @30f").at(), (4, 18));
}

#[test]
fn soft_drop_scores_its_unbroken_rows_and_needs_a_fresh_press_for_each_piece() {
    let mut table = table(0, "OO", "");
    table.keys("+soft @9f -soft @12f +soft @80f");
    assert_eq!((table.well().tally().score, table.at()), (18 - 4, (4, 18)));
}

#[test]
fn entry_delay_grows_with_the_height_of_the_lock() {
    for (rows, delay) in [(0, 10), (1, 12), (4, 12), (5, 14), (9, 16), (13, 18)] {
        let mut table = table(0, "OO", &"....X..... ".repeat(rows));
        table.moves("sonic").keys("+soft");
        assert_eq!(changes(&mut table, 30, |t| t.live(0).is_some()), [3, 3 + delay], "{rows} rows");
    }
}

#[test]
fn a_clear_adds_17_to_20_frames_ending_on_every_fourth() {
    for (press, extra) in [(0, 17), (1, 20), (2, 19), (3, 18)] {
        let mut table = table(0, "OO", "XXXX..XXXX");
        table.moves("sonic").keys(&format!("@{press}f +soft"));
        let lock = press + 3;
        assert_eq!(changes(&mut table, 45, |t| t.live(0).is_some()), [lock, lock + extra + 10]);
    }
}

#[test]
fn a_clear_scores_by_the_level_after_it() {
    let mut table = table(0, "III", &"XXXXXXXXX. ".repeat(12));
    assert_eq!(table.moves(&"cw wall-right drop ".repeat(3)).points(), [1200, 1200, 2400]);
}

#[test]
fn the_first_rise_comes_later_from_a_higher_start_and_the_score_is_capped() {
    for (start, first_rise) in
        [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (18, 130), (19, 140)]
    {
        let mode = format!("classic well.width=4 levels.start={start}");
        let mut table = Table::new(&mode, &"I".repeat(150), "");
        let level =
            |table: &mut Table, rows| table.moves(&format!("drop*{rows}")).well().tally().level;
        let levels = [first_rise - 1, 1, 9, 1].map(|rows| level(&mut table, rows));
        assert_eq!(levels, [start, start + 1, start + 1, start + 2]);
    }
    let mut rich = Table::new("classic well.width=4 scoring.lines=600000", "II", "");
    assert_eq!(rich.moves("drop*2").well().tally().score, 999_999);
}

#[test]
fn the_game_ends_when_a_piece_locks_overlapping_and_not_when_it_appears() {
    let mut table = table(0, &"O".repeat(11), "");
    assert_eq!(table.moves("drop*10").well().ending(), None);
    assert_eq!(table.moves("drop").well().ending(), Some(Ending::BlockOut));
}

#[test]
fn there_is_no_hold_hard_drop_or_half_turn() {
    let mut table = table(0, "TI", "");
    let before = table.live(0);
    assert_eq!(table.keys("hold hard 180 @10f").live(0), before);
}
