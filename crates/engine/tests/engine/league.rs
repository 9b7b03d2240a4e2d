use fourfall_engine::rules::{Clear, Kicked};
use fourfall_engine::{Action, Delivery, Ending, EventKind, Input, Micros, Spin};
use fourfall_testkit::{Table, mode};

const QUAD: &str = "cw wall-right drop ";

/// Rows that are full but for the right column, with a supply of I pieces.
fn ready(changes: &str, rows: usize) -> Table {
    Table::new(&format!("league {changes}"), &"I".repeat(20), &"XXXXXXXXX. ".repeat(rows))
}

fn attacks(table: &Table) -> Vec<u32> {
    table.locks().iter().map(|lock| lock.attack).collect()
}

fn attack(rows: u32, spin: Spin, change: impl FnOnce(&mut Clear)) -> u32 {
    let mut clear = Clear::new(rows, spin);
    change(&mut clear);
    mode("league").rules.attack.of(clear)
}

#[test]
fn each_clear_sends_its_rows() {
    let sent = |spin| [1, 2, 3].map(|rows| attack(rows, spin, |_| {}));
    assert_eq!([Spin::None, Spin::Mini, Spin::Full].map(sent), [[0, 1, 2], [0, 1, 2], [2, 4, 6]]);
    assert_eq!([Spin::None, Spin::Mini].map(|spin| attack(4, spin, |_| {})), [4, 4]);
    assert_eq!(attack(2, Spin::None, |clear| clear.perfect = true), 1 + 5);
}

#[test]
fn a_combo_multiplies_the_clear_and_its_back_to_back_and_has_a_floor() {
    let singles = [1, 2, 5, 6, 15, 16].map(|c| attack(1, Spin::None, |clear| clear.combo = c));
    assert_eq!(singles, [0, 1, 1, 2, 2, 3]);
    let chained = |c| attack(2, Spin::Full, |clear| (clear.combo, clear.back_to_back) = (c, true));
    assert_eq!([0, 1, 2, 3, 4].map(chained), [5, 6, 7, 8, 10]);
}

#[test]
fn only_a_quad_or_a_spin_earns_a_row_for_clearing_garbage() {
    let dug = |(rows, spin)| attack(rows, spin, |clear| clear.garbage = true);
    assert_eq!([(3, Spin::None), (4, Spin::None), (1, Spin::Mini)].map(dug), [2, 5, 1]);
    assert_eq!(attacks(ready("", 5).moves(QUAD)), [5]);
}

#[test]
fn attacks_grow_each_second_after_three_minutes() {
    let at = |seconds| attack(4, Spin::None, |clear| clear.at = Micros::from_secs(seconds));
    assert_eq!([180, 211, 212, 305].map(at), [4, 4, 5, 8]);
}

#[test]
fn breaking_a_back_to_back_count_of_four_sends_a_surge() {
    let last = |quads: usize| {
        let mut table =
            ready("attack.combo_percent=0 attack.combo_least=0 well.height=30", 4 * quads + 1);
        let lock = *table.moves(&QUAD.repeat(quads + 1)).locks().last().unwrap();
        (lock.rows.count(), lock.surge, lock.attack)
    };
    assert_eq!([4, 5, 6].map(last), [(1, 0, 0), (1, 4, 4), (1, 5, 5)]);
}

/// The rows of each attack that waits for a well.
fn waiting(table: &Table, well: usize) -> Vec<u32> {
    table.game.wells()[well].attacks().map(|attack| attack.rows).collect()
}

#[test]
fn a_surge_goes_first_as_three_attacks_to_one_opponent() {
    let surged = |quads: usize| {
        let changes = "players.count=3 well.height=40 attack.lines=[2,0,0,0] attack.garbage=0 \
            attack.back_to_back=0 attack.combo_percent=0 attack.combo_least=0";
        let mut table = ready(changes, 4 * quads + 1);
        table.moves(&QUAD.repeat(quads + 1));
        assert!(waiting(&table, 2).is_empty());
        waiting(&table, 1)
    };
    assert_eq!([5, 6, 7, 8].map(surged), [[1, 1, 2, 2], [2, 2, 1, 2], [2, 2, 2, 2], [2, 2, 3, 2]]);
}

#[test]
fn a_perfect_clears_rows_go_last_as_an_attack_of_their_own_which_grows_by_itself() {
    assert_eq!(waiting(ready("", 4).moves(QUAD), 1), [5, 5]);
    assert_eq!(waiting(ready("attack.split=false", 4).moves(QUAD), 1), [10]);
    // At 1.16 times their size, 4 and 5 rows stay so, where 9 would make 10.
    let late = |clear: &mut Clear| (clear.perfect, clear.at) = (true, Micros::from_secs(200));
    assert_eq!(attack(4, Spin::None, late), 4 + 5);
}

#[test]
fn in_the_opening_an_attack_cancels_twice_its_size_and_never_sends_the_extra_rows() {
    let after_a_quad = |rows| {
        let mut table = ready(&format!("garbage.waiting={rows}"), 5);
        let well = table.moves(QUAD).well();
        (well.incoming(), well.sent())
    };
    assert_eq!([0, 3, 5, 7, 12].map(after_a_quad), [(0, 5), (0, 2), (0, 0), (0, 0), (2, 0)]);
}

/// Under relayed rules, in which a single is worth 9 rows and a quad 4.
fn relayed(board: &str) -> Table {
    let mut rules =
        mode("league attack.lines=[9,0,0,4] attack.garbage=0 attack.combo_percent=0").rules;
    rules.players.relayed = true;
    Table::of(rules, &"I".repeat(20), board, 0)
}

/// What still waits once that many rows have come, and a quad has been set against them.
fn left_of(rows: u32, table: &mut Table) -> u32 {
    let delivery = Delivery::new(1, 1, rows, table.well().sent());
    table.game.apply(Input::new(Micros::ZERO, 0, Action::Receive(delivery)));
    table.moves(QUAD).well().incoming()
}

#[test]
fn the_opening_lasts_fourteen_pieces() {
    let left = |earlier: usize| {
        let mut table = relayed(&"XXXXXXXXX. ".repeat(5));
        for side in ["wall-left", "wall-right left"].iter().cycle().take(earlier) {
            table.moves(side).moves("drop");
        }
        left_of(10, &mut table)
    };
    assert_eq!([13, 14].map(left), [2, 6]);
}

#[test]
fn the_opening_doubles_only_while_as_many_rows_wait_as_have_been_sent() {
    let left = |rows| {
        let board = format!("XXX....XXX {}", "XXXXXXXXX. ".repeat(5));
        left_of(rows, relayed(&board).moves("drop"))
    };
    assert_eq!([8, 9].map(left), [4, 1]);
}

#[test]
fn under_relayed_rules_each_attack_of_a_clear_leaves_by_itself() {
    let mut table = relayed(&"XXXXXXXXX. ".repeat(4));
    let sent = table.moves(QUAD).events.iter().filter_map(|event| match event.kind {
        EventKind::Sent { rows, .. } => Some(rows),
        _ => None,
    });
    assert_eq!(sent.collect::<Vec<_>>(), [4, 5]);
}

#[test]
fn after_a_clear_a_blocked_piece_moves_up_to_where_it_fits() {
    // The I fills the row in which it appears, under two rows that block the next piece.
    let tower =
        |row: &str| format!("{} {row} {}", ".XXXXXXXXX ".repeat(2), ".XXXXXXXXX ".repeat(20));
    let after = |words: &str, row: &str, moves: &str| {
        let mut table = Table::new(words, "ITO", &tower(row));
        let ending = table.moves(moves).well().ending();
        ending.map_or_else(|| Ok(table.at()), Err)
    };
    assert_eq!(after("league", "XXX....XXX", "drop"), Ok((3, 22)));
    assert_eq!(after("league", "XXX....XXX", "drop hold"), Ok((4, 22)));
    assert_eq!(after("league", ".XX....XXX", "drop"), Err(Ending::BlockOut));
    assert_eq!(after("league", "XXX....XXX", "drop drop"), Err(Ending::BlockOut));
    assert_eq!(after("league top_out.clutch=false", "XXX....XXX", "drop"), Err(Ending::BlockOut));
}

#[test]
fn a_perfect_clear_of_any_size_keeps_back_to_back_going() {
    let mut table = Table::new("league", "II", &format!("{} XXX....XXX", "XXXXXXXXX. ".repeat(4)));
    let locks = table.moves(QUAD).moves("drop").locks();
    assert_eq!((locks[1].perfect, locks[1].back_to_back, locks[1].attack), (true, 1, 1 + 5));
}

#[test]
fn any_piece_that_is_turned_into_a_place_where_it_cannot_move_is_a_mini() {
    let spin = |words: &str| {
        let mut table = Table::new(words, "S", "XXXXX..XXX XXXX..XXXX");
        let lock = table.moves("cw sonic cw drop").locks()[0];
        (lock.rows.count(), lock.spin)
    };
    assert_eq!(spin("league"), (2, Spin::Mini));
    assert_eq!(spin("versus"), (2, Spin::None));
    assert_eq!(spin("modern scoring.immobile=full"), (2, Spin::Full));
    let mut open = Table::new("league", "I", "");
    assert_eq!(open.moves("sonic 180 drop").locks()[0].spin, Spin::None);
}

#[test]
fn garbage_enters_only_once_it_has_travelled() {
    let mut table = ready("", 5);
    table.keys("@100").moves(QUAD);
    let attack = *table.game.wells()[1].attacks().next().unwrap();
    assert_eq!((attack.sender, attack.id, attack.rows, attack.arrives.ms()), (0, 1, 5, 433));
    assert_eq!(table.game.next_deadline(), Some(attack.arrives));
    assert_eq!(table.keys("@432").moves("2:drop").game.wells()[1].incoming(), 5);
    assert_eq!(table.keys("@433").moves("2:drop").game.wells()[1].incoming(), 0);
}

#[test]
fn garbage_can_be_cancelled_on_its_way() {
    let mut table = ready("handicap.p2.attack=60 attack.opening=0", 5);
    table.moves(QUAD).keys("@100").moves("2:cw 2:wall-right 2:drop");
    let left: Vec<_> = table.game.wells()[1].attacks().map(|one| (one.id, one.rows)).collect();
    assert_eq!((left, table.game.wells()[0].incoming()), (vec![(1, 2)], 0));
    let last = table.events.iter().rfind(|e| matches!(e.kind, EventKind::Cancelled { .. }));
    assert!(matches!(last.unwrap().kind, EventKind::Cancelled { rows: 3, .. }));
}

#[test]
fn eight_rows_enter_at_once_and_an_attack_keeps_its_one_hole() {
    let rules = mode("league attack.lines=6 attack.combo_percent=0").rules;
    let mut differ = 0;
    for seed in 0..20 {
        let mut table = Table::of(rules.clone(), "IIOO", &"XXX....XXX ".repeat(3), seed);
        table.moves("drop drop").keys("@400").moves("2:wall-left 2:drop");
        assert_eq!(table.game.wells()[1].incoming(), 4);
        let board = table.moves("2:wall-right 2:drop").board(1);
        let holes: Vec<_> = board.rsplit(' ').take(12).map(|row| row.find('.')).collect();
        assert!(holes.chunks(6).all(|six| six.iter().all(|&hole| hole == six[0])), "{board}");
        differ += usize::from(holes[0] != holes[6]);
    }
    assert!(differ >= 14, "{differ}");
}

#[test]
fn gravity_starts_at_six_rows_in_five_seconds_and_grows_after_two_minutes() {
    let table = ready("", 0);
    let row_ms = |seconds| table.well().row_time(Micros::from_secs(seconds)).ms();
    // 1.2, 1.41 and 22.2 rows a second, and then 20 rows a frame.
    assert_eq!([0, 120, 121, 220, 80_000].map(row_ms), [833, 833, 709, 45, 0]);
    let mut early = ready("gravity.grow_after=0 gravity.growth=5", 0);
    assert_eq!([ready("", 0).keys("@2000").at().1, early.keys("@2000").at().1], [17, 15]);
}

#[test]
fn there_is_no_lock_out() {
    let ending = |name| {
        let mut table = Table::new(name, "OO", &"XXXXXX.... ".repeat(20));
        table.moves("wall-left drop").well().ending()
    };
    assert_eq!(["versus", "league"].map(ending), [Some(Ending::LockOut), None]);
}

#[test]
fn the_i_kicks_alike_to_the_left_and_to_the_right() {
    let kicks = mode("league").rules.rotation.kicks;
    let turns = &kicks.iter().find(|table| table.pieces == Kicked::Size(4)).unwrap().turns;
    for (from, to) in (0..4).flat_map(|from| [(from, (from + 1) % 4), (from, (from + 3) % 4)]) {
        let own = turns[from][to].iter().map(|by| (by.right, by.up));
        let mirror = turns[(4 - from) % 4][(4 - to) % 4].iter().map(|by| (-by.right, by.up));
        assert!(own.eq(mirror), "{from} to {to}");
    }
    let column = |name| Table::new(name, "I", ".....X....").moves("down*17 cw").at().0;
    assert_eq!(["versus", "league"].map(column), [3, 6]);
}

#[test]
fn without_cancelling_both_attacks_arrive() {
    let mut table = Table::new("brawl", "II", &"XXXXXXXXX. ".repeat(5));
    table.moves(QUAD).moves("2:cw 2:wall-right 2:drop");
    assert_eq!([0, 1].map(|well| table.game.wells()[well].incoming()), [4, 4]);
}
