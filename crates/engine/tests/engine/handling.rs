use fourfall_engine::Micros;
use fourfall_testkit::Table;

fn table() -> Table {
    Table::new("modern", "TTTT", "")
}

#[test]
fn a_held_direction_repeats_at_das_and_then_every_arr() {
    let mut table = table();
    let columns = ["+right", "@166", "@167", "@199", "@200", "@233"].map(|k| table.keys(k).at().0);
    assert_eq!(columns, [4, 4, 5, 5, 6, 7]);
}

#[test]
fn a_tap_away_from_the_wall_steps_once_and_the_held_key_takes_over() {
    for (recharge, back_at) in [(true, 797), (false, 663)] {
        let mut table = table().handling(|handling| handling.recharge = recharge);
        assert_eq!(table.keys("+right @600 +left @630 -left").at().0, 6);
        assert_eq!(table.keys(&format!("@{}", back_at - 1)).at().0, 6);
        assert_eq!(table.keys(&format!("@{back_at}")).at().0, 7);
    }
}

#[test]
fn turning_and_repeated_presses_leave_a_slide_as_it_was() {
    let mut plain = Table::new("modern", "O", "");
    let mut busy = Table::new("modern", "O", "");
    plain.keys("+left @200");
    busy.keys("+left @50 +left @100 cw @150 +left @180 ccw +left @200");
    assert_eq!([plain.at(), busy.at()], [(1, 19); 2]);
}

#[test]
fn a_held_or_bouncing_hard_drop_drops_one_piece() {
    assert_eq!(table().keys("@400 +hard @430 +hard @900 +hard @3000").locks().len(), 1);
    assert_eq!(table().keys("@400 +hard @405 -hard @410 +hard @900").locks().len(), 1);
    assert_eq!(table().keys("@400 hard @440 hard").locks().len(), 2);
    assert_eq!(table().keys("@400 hard left hard").locks().len(), 2, "a move between is no bounce");
}

#[test]
fn the_guard_after_a_self_lock_runs_from_the_new_pieces_arrival() {
    // It lands at 900, locks at 1400, and the next arrives at 1700.
    let mut table = Table::new("modern delays.entry=300", "TT", "");
    assert_eq!(table.keys("+soft @1000 -soft @1819 hard").locks().len(), 1);
    assert_eq!(table.keys("@1820 hard").locks().len(), 2);
}

#[test]
fn keys_at_one_instant_act_in_their_order() {
    let mut table = table();
    table.keys("@400 hard left");
    assert_eq!((table.locks()[0].piece.corner().col, table.at().0), (3, 2));
}

#[test]
fn a_charged_direction_slides_from_the_first_instant() {
    assert_eq!(table().keys("^left @66").at().0, 0);
    assert!(table().keys("^hard ^cw @500").locks().is_empty());
}

#[test]
fn the_carry_guard_keeps_instant_keys_off_the_next_piece() {
    let instant = |guard| {
        table().handling(|handling| {
            handling.arr = Micros::ZERO;
            handling.sdf = 0;
            handling.carry_guard = Micros::from_ms(guard);
        })
    };
    let late = "+left +soft @300 hard @340 -left -soft @400";
    assert_eq!(instant(50).keys(late).at(), (3, 19));
    assert_eq!(instant(0).keys(late).at(), (0, 2));
    assert_eq!(
        instant(50).keys("+left @300 hard @350").at(),
        (0, 19),
        "a key kept down does carry"
    );
}

#[test]
fn a_charged_direction_tucks_the_moment_there_is_a_gap() {
    let mut table = Table::new("modern", "O", "XXXX...... .......... .......... XXXX......");
    assert_eq!(table.moves("down*16").keys("+left @500").at(), (4, 3));
    assert_eq!(table.keys("@510 soft soft").at(), (3, 1));
}

#[test]
fn a_tap_moves_one_cell_and_repeated_soft_taps_never_lock() {
    for mode in ["modern", "bucket", "classic", "arcade"] {
        let mut table = Table::new(mode, "O", "");
        let (col, row) = table.at();
        assert_eq!(table.keys("~left @20 ~soft @500").at(), (col - 1, row - 1), "{mode}");
        table.moves("sonic");
        for tap in 0..8 {
            table.keys(&format!("~soft @{}", 530 + 30 * tap));
        }
        assert!(table.locks().is_empty(), "{mode}");
    }
}

#[test]
fn a_piece_at_rest_against_a_wall_wakes_no_one_before_it_locks() {
    let mut table = Table::new("modern levels.start=20", "O", "");
    table.keys("+left @300");
    assert_eq!(table.at(), (0, 0));
    assert_eq!(table.game.next_deadline(), Some(Micros::from_ms(233 + 500)));
}

#[test]
fn a_floor_makes_soft_drop_multiply_at_least_three_rows_a_second() {
    let rows_fallen = |mode, sdf_floor| {
        let mut table = Table::new(mode, "O", "").handling(|own| {
            own.sdf = 6;
            own.sdf_floor = sdf_floor;
        });
        let top = table.keys("+soft").at().1;
        top - table.keys("@510").at().1
    };
    assert_eq!([rows_fallen("sprint", false), rows_fallen("sprint", true)], [3, 9]);
    let faster = "sprint gravity.curve=200";
    assert_eq!([rows_fallen(faster, false), rows_fallen(faster, true)], [15, 15]);
}
