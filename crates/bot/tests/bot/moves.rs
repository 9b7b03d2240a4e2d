use std::collections::{BTreeMap, BTreeSet};

use fourfall_bot::bitboard::{Board, Cpu, Kind, Placement, perft, placements};
use fourfall_bot::solver::{Step, moves};
use fourfall_bot::{Hands, Reach};
use fourfall_engine::{EventKind, Game, Input, Landing, Lock, Micros, Move, Spin};
use fourfall_testkit::{Table, cells, seeded};
use proptest::prelude::*;

const HANDS: Hands = Hands { reaction: Micros::from_ms(100), gap: Micros::from_ms(100) };

fn path(game: &Game, placement: Placement) -> Vec<Move> {
    let is_it = |landing: &Landing| {
        Placement::of(landing.piece, landing.spin)
            .is_some_and(|own| own.coincides(placement) && own.spin == placement.spin)
    };
    moves(game, &[Step { held: false, landing: game.landings(0).into_iter().find(is_it).unwrap() }])
}

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::lettered(letter).unwrap()).collect()
}

fn board(game: &Game) -> Board {
    Board::of_rows(game.wells()[0].stack().rows())
}

fn after(game: &Game, moves: &[Move]) -> Option<Lock> {
    let mut game = game.clone();
    let events: Vec<_> = moves.iter().flat_map(|&step| game.play(0, step)).collect();
    events
        .iter()
        .find_map(|event| if let EventKind::Locked(lock) = event.kind { Some(lock) } else { None })
}

/// Each set of resting cells with its best spin, by trying the engine's own moves.
fn plain_search(game: &Game) -> BTreeMap<Vec<(i32, i32)>, u8> {
    let (mut found, mut seen, mut todo) = (BTreeMap::new(), BTreeSet::new(), vec![game.clone()]);
    while let Some(game) = todo.pop() {
        let Some(piece) = game.seats().next().unwrap().piece() else { continue };
        if game.wells()[0].ghost(0) == Some(piece) {
            let best = found.entry(cells(piece)).or_insert(0);
            *best = rank(after(&game, &[Move::Drop]).unwrap().spin).max(*best);
        }
        if seen.insert((piece.facing(), piece.corner())) {
            for step in [Move::Left, Move::Right, Move::Down, Move::Cw, Move::Ccw] {
                let mut next = game.clone();
                next.play(0, step);
                todo.insert(0, next);
            }
        }
    }
    found
}

fn rank(spin: Spin) -> u8 {
    [Spin::None, Spin::Mini, Spin::Full].iter().position(|&known| known == spin).unwrap() as u8
}

fn sorted(placement: Placement) -> Vec<(i32, i32)> {
    let mut cells: Vec<_> = placement.cells().iter().map(|cell| (cell.col, cell.row)).collect();
    cells.sort_unstable();
    cells
}

/// Ragged stacks of any height up to the spawn, full of overhangs, with no full row.
fn stacks() -> impl Strategy<Value = String> {
    let row = |density| proptest::collection::vec(proptest::bool::weighted(density), 10);
    let draw = |rows: Vec<Vec<bool>>| {
        let cell = |(col, &on): (usize, &bool), row: &[bool]| {
            if on && (col > 0 || row.contains(&false)) { 'X' } else { '.' }
        };
        rows.iter()
            .map(|row| {
                row.iter().enumerate().map(|c| cell(c, row)).chain([' ']).collect::<String>()
            })
            .collect()
    };
    (0.15..0.55)
        .prop_flat_map(move |density| proptest::collection::vec(row(density), 0..23))
        .prop_map(draw)
}

#[test]
fn perft_gives_the_published_counts() {
    let counts = [
        ("I", 17),
        ("IO", 153),
        ("IOL", 5_266),
        ("IOLJ", 188_374),
        ("IOLJS", 3_497_187),
        ("IOLJSZ", 67_002_200),
        ("TIOLJ", 7_451_934),
        ("SZTIO", 1_863_501),
    ];
    for (queue, count) in counts {
        assert_eq!(perft(Cpu::best(), &Board::default(), &kinds(queue)), count, "{queue}");
        if queue.len() < 6 {
            assert_eq!(perft(Cpu::BASELINE, &Board::default(), &kinds(queue)), count, "{queue}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn the_flood_finds_just_what_the_engine_can_reach_and_a_path_to_each(stack in stacks(), letter in "[IOTTTLJSZ]") {
        let game = Table::new("modern", &letter, &stack).game;
        let (board, mut found) = (board(&game), Vec::new());
        placements(&board, kinds(&letter)[0], &mut found);
        let flooded: BTreeMap<_, _> = found.iter().map(|&one| (sorted(one), rank(one.spin))).collect();
        prop_assert_eq!(flooded.len(), found.len());
        for cpu in Cpu::all() {
            prop_assert_eq!(perft(cpu, &board, &kinds(&letter)), found.len() as u64);
        }
        prop_assert_eq!(flooded, plain_search(&game));
        for placement in found {
            let lock = after(&game, &path(&game, placement)).unwrap();
            prop_assert_eq!((cells(lock.piece), lock.spin), (sorted(placement), placement.spin));
        }
    }

    #[test]
    fn boards_side_by_side_count_as_they_do_one_by_one(stack in stacks(), letters in "[IOTLJSZ]{2}") {
        let (board, queue) = (board(&Table::new("modern", &letters, &stack).game), kinds(&letters));
        let (mut first, mut second) = (Vec::new(), Vec::new());
        placements(&board, queue[0], &mut first);
        for placement in first {
            let mut after = board;
            after.place(placement);
            placements(&after, queue[1], &mut second);
        }
        prop_assert_eq!(perft(Cpu::best(), &board, &queue), second.len() as u64);
    }

    #[test]
    fn placing_and_clearing_agree_with_the_engine(picks in proptest::collection::vec(0..6usize, 30), seed in 0..1000u64) {
        let mut game = Table::of(Default::default(), "", &"XXX....XXX ".repeat(6), seed).game;
        for pick in picks {
            let (mut own, mut found) = (board(&game), Vec::new());
            let Some(piece) = game.seats().next().unwrap().piece() else { break };
            placements(&own, Placement::of(piece, Spin::None).unwrap().kind, &mut found);
            found.sort_by_key(|placement| placement.row);
            let chosen = found[pick % found.len()];
            for step in path(&game, chosen) {
                game.play(0, step);
            }
            own.place(chosen);
            prop_assert_eq!(own, board(&game));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_route_locks_where_it_says_under_any_rules_and_gravity(
        stack in stacks(),
        seed in 0..1000u64,
        mode in proptest::sample::select(&["modern", "modern levels.start=20", "classic levels.start=19", "arcade levels.start=500", "retro", "bucket", "basic"][..]),
    ) {
        let low = stack.split_whitespace().take(8).collect::<Vec<_>>().join(" ");
        let game = Table::of(fourfall_testkit::mode(mode).rules, "", &low, seed).game;
        let mut reach = Reach::new(&game, 0, HANDS, true);
        reach.think(usize::MAX);
        prop_assert!(!reach.routes().is_empty());
        for route in reach.routes() {
            let mut game = game.clone();
            let mut events: Vec<_> = route.inputs.iter().flat_map(|s| game.apply(Input::new(s.at, 0, s.action))).collect();
            events.extend(game.advance(game.now() + Micros::from_ms(20)));
            let lock = events.iter().find(|event| event.kind.is_lock()).map(|event| event.kind);
            prop_assert_eq!(lock, Some(EventKind::Locked(route.lock)));
        }
    }
}

#[test]
fn a_place_behind_a_tower_is_out_of_reach_at_full_gravity() {
    let reaches_the_wall = |mode| {
        let game = Table::new(mode, "O", &"..X....... ".repeat(6)).game;
        let mut reach = Reach::new(&game, 0, HANDS, false);
        reach.think(usize::MAX);
        reach.routes().iter().any(|route| route.lock.piece.corner().col == 0)
    };
    assert!(reaches_the_wall("modern") && !reaches_the_wall("modern levels.start=20"));
}

#[test]
fn the_slots_that_it_values_can_be_spun_into() {
    let stacks = [
        ("XX........ X...XXXXXX XX.XXXXXXX", 2),
        ("........XX XXXXXX...X XXXXXXX.XX", 2),
        ("XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX", 3),
        (".........X .......... XXXXXXXXX. XXXXXXXX.. XXXXXXXXX.", 3),
    ];
    for (stack, rows) in stacks {
        let game = Table::new("modern", "T", stack).game;
        let (column, mut found) = (board(&game).t_slot().expect(stack), Vec::new());
        placements(&board(&game), Kind::T, &mut found);
        let is_slot =
            |own: &&Placement| own.spin == Spin::Full && own.centre().col == column as i32;
        let slot =
            found.iter().filter(is_slot).max_by_key(|&&own| board(&game).place(own)).expect(stack);
        let lock = after(&game, &path(&game, *slot)).unwrap();
        assert_eq!((lock.spin, lock.rows.count()), (Spin::Full, rows), "{stack}");
    }
}

#[test]
fn a_route_that_fails_the_mode_is_left_out() {
    let clears = |mode| {
        let game = Table::new(mode, "I", "XXX....XXX").game;
        let mut reach = Reach::new(&game, 0, HANDS, false);
        reach.think(usize::MAX);
        reach.routes().iter().any(|route| route.lock.rows.count() > 0)
    };
    assert!(clears("modern") && !clears("tsd"));
}

#[test]
fn where_pieces_lock_as_they_land_faster_taps_clear_a_higher_stack_and_a_piece_can_be_tucked() {
    let places = |stack: &str, taps: f64| {
        let mut game = Table::new("classic-match levels.start=19 delays.first=0", "O", stack).game;
        game.advance(Micros::from_ms(1));
        let mut reach = Reach::new(&game, 0, Hands::of_person(game.rules(), Some(taps)), false);
        reach.think(usize::MAX);
        reach
            .routes()
            .iter()
            .map(|route| route.lock.piece.corner())
            .map(|at| (at.col, at.row))
            .collect::<Vec<_>>()
    };
    let high = "XXXXXXXXX. ".repeat(10);
    assert_eq!([8.0, 15.0].map(|taps| places(&high, taps).contains(&(0, 10))), [false, true]);
    assert!(places("XXX....... XX........ XX........", 12.0).contains(&(2, 0)));
}
