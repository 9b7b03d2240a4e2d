//! The solver against published counts, and against a search with no short cuts.

use std::collections::HashSet;

use fourfall_bot::bitboard::Board;
use fourfall_bot::solver::{Chance, Field, Hold, Pattern, PatternFault, Solver, Turning, moves};
use fourfall_engine::{Cell, Ending, Game, Move, Spin};
use fourfall_modes::fumen;
use fourfall_testkit::{mode, seeded};
use proptest::prelude::*;

fn game(rules: &str, board: &[String], queue: &str) -> Game {
    let rows: Vec<String> = board.iter().map(|row| format!("'{row}'")).collect();
    let mode = mode(&format!(
        "{rules} deal.finite=true setup.queue={queue} setup.board=[{}]",
        rows.join(",")
    ));
    Game::new(mode.rules, &mode.position.setup(0)).unwrap()
}

/// The game after each different lock that single moves can lead to, with its cells and spin.
fn plain_locks(start: &Game) -> Vec<((Vec<Cell>, Spin), Game)> {
    let (mut games, mut seen, mut found) =
        (vec![start.clone()], HashSet::new(), Vec::<((Vec<Cell>, Spin), Game)>::new());
    while let Some(game) = games.pop() {
        for step in [Move::Left, Move::Right, Move::Down, Move::Cw, Move::Ccw, Move::Half] {
            let mut next = game.clone();
            next.play(0, step);
            let (mut locked, piece) = (next.clone(), next.wells()[0].seats()[0].piece());
            if piece == next.wells()[0].ghost(0) {
                for event in locked.play(0, Move::Drop) {
                    if let fourfall_engine::EventKind::Locked(lock) = event.kind {
                        let key = (lock.piece.cells().collect(), lock.spin);
                        if found.iter().all(|(old, _)| *old != key) {
                            found.push((key, locked.clone()));
                        }
                    }
                }
            }
            if seen.insert(piece) {
                games.push(next);
            }
        }
    }
    found
}

fn plain_search(game: &Game) -> bool {
    if game.is_over() {
        return game.wells()[0].ending() == Some(Ending::Goal);
    }
    let mut held = game.clone();
    let starts = if held.play(0, Move::Hold).is_empty() { vec![game] } else { vec![game, &held] };
    starts.into_iter().flat_map(plain_locks).any(|(_, after)| plain_search(&after))
}

/// A few rows that are full but for a ragged patch of that many cells.
fn boards(cells: usize) -> impl Strategy<Value = Vec<String>> {
    (0..7_usize, 2..=4_usize, Just(Vec::from_iter(0..16_usize)).prop_shuffle()).prop_map(
        move |(left, height, order)| {
            let gaps: Vec<usize> =
                order.into_iter().filter(|cell| cell / 4 < height).take(cells).collect();
            let cell = |row: usize, col: usize| {
                if (left..left + 4).contains(&col) && gaps.contains(&(4 * row + col - left)) {
                    '.'
                } else {
                    '#'
                }
            };
            (0..height)
                .map(|row| (0..10).map(|col| cell(row, col)).collect())
                .filter(|row: &String| row.contains('.'))
                .collect()
        },
    )
}

fn rules() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec![
        "modern",
        "modern controls.half_turn=false",
        "tsd goal.spin_doubles=0 fail.other_clear=false scoring.immobile=mini",
        "modern rotation.kicks=none",
    ])
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_games_landings_are_those_that_single_moves_reach(board in boards(9), rules in rules(), queue in "[IOTLJSZ]") {
        let game = game(rules, &board, &queue);
        let listed: HashSet<_> = game.landings(0).iter().map(|own| (own.piece.cells().collect::<Vec<_>>(), own.spin)).collect();
        prop_assert_eq!(listed, plain_locks(&game).into_iter().map(|(key, _)| key).collect());
    }

    #[test]
    fn it_agrees_with_a_plain_search_and_its_moves_win(
        board in boards(8),
        rules in rules(),
        goal in prop::sample::select(vec!["perfect_clears=1", "lines=2", "spins=1", "garbage=2", "combo=1", "attack=1"]),
        queue in "[IOTLJSZ]{2}",
    ) {
        let mut game = game(&format!("{rules} goal.{goal}"), &board, &queue);
        let solution = Solver::solve(&game, usize::MAX);
        prop_assert_eq!(solution.is_some(), plain_search(&game));
        for step in moves(&game, solution.as_deref().unwrap_or_default()) {
            game.play(0, step);
        }
        prop_assert_eq!(solution.is_some(), game.wells()[0].ending() == Some(Ending::Goal));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_fast_search_for_perfect_clears_agrees_with_the_general_one(board in boards(12), rules in rules(), queue in "[IOTLJSZ]{4}") {
        let rules = format!("{rules} goal.perfect_clears=1 fail.pieces=3");
        // A limit that is never reached is enough to keep it from the fast one.
        let [fast, general] = [rules.clone(), format!("{rules} fail.quads=9")].map(|rules| Solver::solve(&game(&rules, &board, &queue), usize::MAX));
        prop_assert_eq!(fast.is_some(), general.is_some());
    }
}

#[test]
fn well_known_set_ups_have_their_published_counts() {
    let cases = [
        ("v115@9gE8DeG8CeH8BeG8CeA8JeAgH", "*p4", (514, 840)),
        ("v115@9gE8EeF8DeG8CeF8NeAgH", "I,*p4", (711, 840)),
        ("v115@9gF8DeF8DeF8DeF8NeAgH", "T,*p4", (744, 840)),
        ("v115@BhF8DeF8CeG8EeE8JeAgH", "L,*p4;S,*p4", (662, 1680)),
    ];
    for (code, pattern, count) in cases {
        let game = game("modern", &fumen::read(code).unwrap().board, "I");
        let field = Field::new(&Board::of_rows(game.wells()[0].stack().rows()), 4).unwrap();
        let pattern = Pattern::read(pattern).unwrap();
        let mut chance = Chance::new(Turning::Plain, vec![field], pattern, Hold::Empty);
        while !chance.is_done() {
            chance.think(1000);
        }
        assert_eq!((chance.solved(), chance.total()), count);
    }
}

fn queues(text: &str) -> Vec<String> {
    let pattern = Pattern::read(text).unwrap();
    let queue = |number| pattern.queue(number).iter().map(|kind| kind.letter()).collect();
    (0..pattern.total()).map(queue).collect()
}

#[test]
fn a_pattern_has_each_of_its_queues_once() {
    for (text, wanted) in [
        ("tio", "TIO"),
        ("T, I -> O", "TIO"),
        ("[SZ] , O, [LJ]", "SOL SOJ ZOL ZOJ"),
        ("[^TILJ]", "O S Z"),
        ("[^TILJO]!", "SZ ZS"),
        ("[szt]P2", "TS TZ ST SZ ZT ZS"),
        ("TI;SZ;", "TI SZ"),
        ("'T,[IO]; [TL],I'", "TI TO LI"),
        ("# SZ; ZS\r\nT, I  # or; TT\r\n\r\nL, O\rTI", "TI LO"),
        ("#Q=[S](T)IO", "STIO"),
        ("#Q=[](Z)I;OO", "OO ZI"),
    ] {
        assert_eq!(queues(text).join(" "), wanted, "{text}");
        assert_eq!(queues(&Pattern::one_line(text)), queues(text), "{text}");
    }
    let total = |text| Pattern::read(text).unwrap().total();
    assert_eq!(
        ["*", "*!", "I,*p4", "[IOSL]!,*p7", "*p2;**", "T,*;*,I", "*p7,*p4"].map(total),
        [7, 5040, 840, 120_960, 49, 13, 4_233_600]
    );
}

#[test]
fn a_bad_pattern_is_named_with_its_line() {
    use PatternFault::*;
    for (text, line, fault) in [
        (" ; # TIO", None, Empty),
        ("TX", Some(1), Stranger('X', 2)),
        ("TI\n\nLO; T?", Some(3), Stranger('?', 6)),
        ("*,p4", Some(1), Stranger('p', 3)),
        ("*p2-3", Some(1), Stranger('3', 5)),
        ("[I-T]", Some(1), Stranger('-', 3)),
        ("[SZ;T]", Some(1), Unclosed),
        ("[SSZ]!", Some(1), Repeated('S')),
        ("*p8", Some(1), BadDraw(7)),
        ("[]", Some(1), BadDraw(0)),
        ("[^IOTLJSZ]", Some(1), BadDraw(0)),
        ("T\nI,J", Some(2), Uneven(2, 1)),
        ("*!*!", None, TooMany),
        ("*p7,*p4;*p4,*p7", None, TooMany),
    ] {
        let error = Pattern::read(text).unwrap_err();
        assert_eq!((error.line, error.fault), (line, fault), "{text}");
    }
}
