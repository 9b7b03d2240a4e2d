//! The rules of `retro`, `dark`, `bucket` and `basic`. How they look is tested with the app.

use std::collections::BTreeSet;

use fourfall_engine::rules::Rules;
use fourfall_engine::{Ending, Micros};
use fourfall_testkit::{Table, cells, mode};

/// Retro with its pieces arriving unturned in the middle, so that a test can steer them.
const RETRO: &str = "retro spawn.column=centre spawn.random_turn=false";

#[test]
fn none_has_hold_or_a_half_turn_and_only_basic_lacks_hard_drop() {
    for name in ["retro", "dark", "bucket", "basic"] {
        let mut table = Table::new(name, "TI", "");
        let before = table.live(0);
        assert_eq!(table.keys("hold 180").live(0), before, "{name}");
        assert_eq!(table.keys("hard").locks().len(), usize::from(name != "basic"), "{name}");
    }
}

#[test]
fn in_each_a_new_piece_that_overlaps_the_stack_ends_the_game() {
    for (name, rows) in [("retro", 20), ("dark", 21), ("bucket", 20), ("basic", 22)] {
        let table = Table::new(name, "I", &"XXXXXXXXXX ".repeat(rows));
        assert_eq!(table.well().ending(), Some(Ending::BlockOut), "{name}");
    }
}

#[test]
fn retro_pieces_arrive_any_way_up_anywhere_under_the_ceiling_as_previewed() {
    let (mut facings, mut columns) = (BTreeSet::new(), BTreeSet::new());
    let rules = mode("retro").rules;
    for seed in 0..200 {
        let mut table = Table::of(rules.clone(), "OL", "", seed);
        let shown = table.well().seats()[0].previews().next().unwrap();
        let piece = table.moves("drop").live(0).unwrap();
        assert_eq!((piece.facing(), piece.corner().row + piece.height()), (shown.facing(), 20));
        facings.insert(piece.facing());
        columns.extend(piece.cells().map(|cell| cell.col));
    }
    assert_eq!((facings.len(), columns), (4, (0..10).collect()));
}

#[test]
fn retro_pieces_turn_about_one_of_their_own_cells() {
    for (letter, orientations) in
        [("I", 2), ("S", 2), ("Z", 2), ("O", 1), ("T", 4), ("J", 4), ("L", 4)]
    {
        let mut table = Table::new(RETRO, letter, "");
        table.moves("down*6");
        let seen: BTreeSet<_> = (0..4).map(|_| cells(table.moves("cw").live(0).unwrap())).collect();
        assert_eq!(seen.len(), orientations, "{letter}");
        let first = seen.first().unwrap();
        assert!(first.iter().any(|cell| seen.iter().all(|other| other.contains(cell))), "{letter}");
    }
}

#[test]
fn a_retro_turn_is_pushed_in_from_wall_floor_and_ceiling() {
    let place = |moves| Table::new(RETRO, "I", "").moves(moves).at();
    assert_eq!(place("cw"), (4, 16));
    assert_eq!(place("sonic cw"), (4, 0));
    assert_eq!(place("cw wall-left cw").0, 0);
    assert_eq!(place("cw wall-right cw").0, 6);
}

#[test]
fn a_retro_turn_into_the_stack_tries_left_then_right_then_is_refused() {
    let turned = |board| {
        let piece = Table::new(RETRO, "I", board).moves("sonic cw").live(0).unwrap();
        (piece.facing(), piece.corner().col)
    };
    assert_eq!(turned("....X....."), (1, 3));
    assert_eq!(turned("...XX....."), (1, 5));
    assert_eq!(turned("...XXX...."), (0, 3));
}

#[test]
fn retro_never_kicks_a_sideways_or_downward_move() {
    let mut table = Table::new(RETRO, "O", "...X...... ...XX.....");
    assert_eq!(table.moves("sonic left down").at(), (4, 1));
}

#[test]
fn retro_falls_a_row_a_second_and_locks_when_a_fall_is_blocked() {
    let mut table = Table::new(RETRO, "O", "");
    assert_eq!(table.keys("@18000").at().1, 0);
    assert_eq!(table.keys("@18990 left @30000").lock_times(), [Micros::from_secs(19)]);
}

#[test]
fn retro_play_waits_300_ms_for_a_full_row_to_go() {
    let mut table = Table::new(RETRO, "OO", "XXXX..XXXX");
    table.keys("hard @299");
    assert_eq!((table.board(0).as_str(), table.live(0)), ("....XX.... XXXXXXXXXX", None));
    assert_eq!((table.keys("@300").board(0).as_str(), table.at()), ("....XX....", (4, 18)));
}

#[test]
fn retro_scores_ten_a_row_with_three_extras_that_mix() {
    let score = |extras: &str| {
        let mut table = Table::new(&format!("{RETRO} {extras}"), "I", &"XXXX.XXXXX ".repeat(3));
        table.keys("cw @2000 soft hard").well().tally().score
    };
    let (piece, fall, doubling) =
        ("scoring.piece=1", "scoring.fall=1", "scoring.lines=[20,40,80,160]");
    assert_eq!(["", piece, fall, doubling].map(score), [30, 31, 30 + 16, 80]);
    assert_eq!(score(&[piece, fall, doubling].join(" ")), 80 + 1 + 16);
}

#[test]
fn retro_speeds_up_only_if_asked() {
    for (option, row_time) in [("", 1000), ("levels.every=5", 900)] {
        let mut table = Table::new(&format!("{RETRO} well.width=4 {option}"), &"I".repeat(11), "");
        assert_eq!(table.moves("drop*10").game.next_deadline(), Some(Micros::from_ms(row_time)));
    }
}

#[test]
fn retro_ends_when_a_piece_locks_in_the_top_row() {
    let ending = |rows| {
        Table::new(RETRO, "OO", &"X......... ".repeat(rows)).moves("wall-left drop").well().ending()
    };
    assert_eq!([17, 18].map(ending), [None, Some(Ending::TopRow)]);
}

#[test]
fn dark_is_the_modern_game_without_its_aids() {
    let mut rules = mode("dark").rules;
    assert_eq!(rules.deal.previews, 1);
    let modern = Rules::default();
    rules.deal.previews = 5;
    rules.controls = modern.controls;
    rules.players = modern.players;
    assert_eq!(rules, Rules::default());
}

#[test]
fn the_compact_set_is_six_pieces_and_a_bar_of_three() {
    let pieces = mode("dark pieces=compact").rules.pieces;
    assert_eq!(pieces.iter().map(|shape| shape.letter).collect::<String>(), "JLTSZOI");
    assert_eq!(
        cells(Table::new("dark pieces=compact", "I", "").moves("sonic").live(0).unwrap()).len(),
        3
    );
}

#[test]
fn the_other_sets_hold_every_one_sided_shape_once() {
    for (name, count, size) in [("tromino", 2, 3), ("pentomino", 18, 5)] {
        let rules = mode(name).rules;
        let least_turn = |letter: char| {
            let mut table = Table::of(rules.clone(), &letter.to_string(), "", 0);
            table.moves("down*5");
            let shape = |_| {
                let piece = table.moves("cw").live(0).unwrap();
                let corner = piece.corner();
                cells(piece)
                    .iter()
                    .map(|(x, y)| (x - corner.col, y - corner.row))
                    .collect::<Vec<_>>()
            };
            (0..4).map(shape).min().unwrap()
        };
        let shapes: BTreeSet<_> =
            rules.pieces.iter().map(|shape| least_turn(shape.letter)).collect();
        assert_eq!((rules.pieces.len(), shapes.len()), (count, count));
        assert!(shapes.iter().all(|shape| shape.len() == size));
    }
}

#[test]
fn bucket_pieces_arrive_centred_and_flush_with_the_top() {
    let arrival = |letter| Table::new("bucket", letter, "").at();
    assert_eq!(["I", "O", "T"].map(arrival), [(3, 19), (4, 18), (3, 18)]);
}

#[test]
fn a_bucket_piece_keeps_touching_the_edge_that_it_touched() {
    let place = |moves| Table::new("bucket", "I", "").moves(moves).at();
    assert_eq!(place("down*5 wall-left cw").0, 0);
    assert_eq!(place("down*5 wall-right cw").0, 9);
    assert_eq!(place("down*5 cw sonic cw").1, 0);
    assert_eq!([place("cw").1, place("cw cw").1], [16, 19]);
    assert_eq!(
        place("down*5 cw wall-left right cw").0,
        0,
        "pushed in from an edge it did not touch"
    );
}

#[test]
fn a_bucket_turn_into_the_stack_is_refused() {
    let mut table = Table::new("bucket", "I", ".....X....");
    assert_eq!(table.moves("sonic cw").live(0).unwrap().facing(), 0);
}

#[test]
fn bucket_down_is_one_row_and_repeats_only_when_held() {
    assert_eq!(Table::new("bucket", "O", "").keys("+soft @120 -soft @900").at().1, 17);
    assert_eq!(Table::new("bucket", "O", "").keys("+soft @267").at().1, 14);
}

#[test]
fn bucket_speed_and_score_follow_the_level() {
    for (level, row_time) in [(1, 1000), (7, 700), (20, 50), (30, 50)] {
        let table = Table::new(&format!("bucket levels.start={level}"), "", "");
        assert_eq!(table.game.next_deadline(), Some(Micros::from_ms(row_time)));
    }
    let mut table = Table::new("bucket", "IIII", &"XXXXXXXXX. ".repeat(15));
    table.moves(&"cw wall-right drop ".repeat(4));
    assert_eq!((table.points(), table.well().tally().score), (vec![800, 800, 800, 1000], 3400));
}

#[test]
fn basic_is_22_high_starts_at_500_ms_and_speeds_up() {
    let mut table = Table::new("basic", "II", &"XXXXXXXXX. ".repeat(4));
    assert_eq!((table.at(), table.game.next_deadline()), ((3, 21), Some(Micros::from_ms(500))));
    assert!(table.moves("cw wall-right drop").game.next_deadline() < Some(Micros::from_ms(500)));
}

#[test]
fn basic_rows_need_not_be_adjacent_and_score_more_together() {
    let points = |board| Table::new("basic", "I", board).moves("cw wall-right drop").points()[0];
    assert_eq!([points("XXXXXXXXX."), points("XXXXXXXXX. X......... XXXXXXXXX.")], [10, 30]);
}

#[test]
fn basic_ends_when_the_stack_reaches_the_top_anywhere() {
    let mut table = Table::new("basic", "IO", &"X......... ".repeat(18));
    assert_eq!(table.moves("cw wall-left drop").well().ending(), Some(Ending::TopRow));
}
