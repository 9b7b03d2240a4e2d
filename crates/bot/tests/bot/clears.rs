//! The search values a clear as the game's own rules do.

use fourfall_bot::bitboard::{
    Board, ClearRules, Kind, Placement, PlayResult, Position, Style, placements, split_spare,
};
use fourfall_bot::choose;
use fourfall_engine::{Cell, Game, Micros, Spin};
use fourfall_testkit::{Table, mode};

const T_SLOT: &str = "XX........ X...XXXXXX XX.XXXXXXX";

fn board(game: &Game) -> Board {
    Board::of_rows(game.wells()[0].stack().rows())
}

/// What the best placement of `kind` does, by attack and then by rows.
fn best_clear(position: Position, kind: Kind, rules: &ClearRules) -> PlayResult {
    let mut found = Vec::new();
    placements(&position.board, kind, &mut found);
    let played = found.into_iter().map(|placement| { position }.play(placement, Some(kind), rules));
    played.max_by_key(|done| (done.attack, done.rows)).unwrap()
}

fn position_of(stack: &str) -> Position {
    Position { board: board(&Table::new("modern", "", stack).game), ..Position::default() }
}

#[test]
fn every_clear_has_the_attack_and_spin_that_the_engine_gives_it() {
    let changes = [
        "",
        "scoring.spins=false",
        "attack.lines=[1,3,5,9] attack.spin=[3,7] attack.mini=2 attack.back_to_back=4",
        "attack.combo=[[0,1],[1,3],[2,8]] attack.perfect=3",
        "scoring.immobile=full attack.combo_percent=25 attack.combo_least=[[0,0],[2,1]]",
        "attack.surge=1 attack.garbage=2 attack.perfect_is_difficult=true",
    ];
    for change in changes {
        let words = format!("modern controls.hold=false {change}");
        let mut game = Table::of(mode(&words).rules, "T", T_SLOT, 5).game;
        let rules = ClearRules::of(game.rules());
        let mut position = Position { board: board(&game), garbage: 3, ..Position::default() };
        let mut sent = 0;
        for _ in 0..120 {
            let step = choose(&game, Style::Spins, 20).unwrap();
            let chosen = Placement::of(step.landing.piece, step.landing.spin).unwrap();
            let done = position.play(chosen, Some(chosen.kind), &rules);
            let lock = step.play(&mut game).unwrap();
            // A spin that clears nothing sends nothing, so the search does not look for one.
            let spin = if lock.lines() > 0 { lock.spin } else { Spin::None };
            assert_eq!((done.attack.into(), done.spin), (lock.attack, spin), "{words}");
            sent += lock.attack;
        }
        assert!(sent >= 10, "{words}: {sent}");
    }
}

#[test]
fn a_perfect_clear_adds_its_bonus_in_a_game_but_is_ten_in_all_between_bots() {
    let position = position_of(&"XXXXXXXXX. ".repeat(4));
    let attack = |rules| best_clear(position, Kind::I, &rules).attack;
    assert_eq!(attack(ClearRules::of(&mode("versus").rules)), 4 + 10);
    assert_eq!(attack(ClearRules::for_comparing_bots()), 10);
}

#[test]
fn waiting_garbage_enters_up_to_the_rules_cap() {
    let rules = ClearRules::of(&mode("versus garbage.cap=3").rules);
    let mut position = Position { incoming: 8, ..Position::default() };
    position.play(
        Placement::centred(Kind::O, 0, Cell { col: 0, row: 0 }, Spin::None),
        Some(Kind::O),
        &rules,
    );
    assert_eq!((position.risen, position.incoming), (3, 5));
}

#[test]
fn the_live_piece_is_spare_only_while_hold_is_empty_and_another_can_be_seen() {
    use Kind::{I, O, T};
    assert_eq!(split_spare(None, &[T, O]), (Some(T), &[O][..]));
    assert_eq!(split_spare(Some(I), &[T, O]), (Some(I), &[T, O][..]));
    assert_eq!(split_spare(None, &[T]), (None, &[T][..]));
}

#[test]
fn it_finds_the_spins_of_other_pieces_only_where_the_rules_count_them() {
    let position = position_of("XXXXX..XXX XXXX..XXXX X.XXXXXXXX");
    let spin = |name| best_clear(position, Kind::S, &ClearRules::of(&mode(name).rules)).spin;
    assert_eq!(["versus", "league"].map(spin), [Spin::None, Spin::Mini]);
}

#[test]
fn it_knows_that_attacks_have_grown() {
    let rules = ClearRules::at(&mode("league").rules, Micros::from_secs(305));
    assert_eq!(best_clear(position_of(&"XXXXXXXXX. ".repeat(5)), Kind::I, &rules).attack, 8);
}
