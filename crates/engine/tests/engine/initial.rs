//! The handling that acts as a piece appears or turns.

use fourfall_engine::{Initial, Micros};
use fourfall_testkit::Table;

/// The facing of the live piece and the letter in hold, after `keys`.
fn after(words: &str, initial: Initial, keys: &str) -> (usize, Option<char>) {
    let mut table = Table::new(words, "TJLS", "")
        .handling(|handling| (handling.initial_turn, handling.initial_hold) = (initial, initial));
    let held = table.keys(keys).game.seats().next().unwrap().held();
    (
        table.live(0).unwrap().facing(),
        held.map(|piece| table.game.rules().pieces[piece.kind()].letter),
    )
}

#[test]
fn held_and_tapped_buttons_act_on_the_next_piece_as_the_handling_says() {
    let each = |keys| {
        [Initial::Off, Initial::Held, Initial::Tapped]
            .map(|own| after("modern delays.entry=100", own, keys))
    };
    let (plain, acted) = ((0, None), (3, Some('J')));
    assert_eq!(each("hard @50 +ccw +hold @100"), [plain, acted, acted]);
    assert_eq!(each("hard @50 ccw hold @100"), [plain, plain, acted]);
    assert_eq!(each("hard @50 ~ccw ~hold @100"), [plain, acted, acted]);
    assert_eq!(each("+cw hard @100"), [plain, (1, None), plain]);
}

#[test]
fn a_button_held_through_the_countdown_acts_on_the_first_piece() {
    assert_eq!(after("modern", Initial::Held, "^hold ^180"), (2, Some('T')));
    assert_eq!(after("modern", Initial::Off, "^hold ^180"), (0, None));
}

#[test]
fn rules_with_frames_or_without_the_button_are_not_overruled() {
    assert_eq!(
        after("classic controls.hard_drop=true", Initial::Held, "hard @2f +cw @30f"),
        (0, None)
    );
    assert_eq!(after("dark", Initial::Held, "+180 +hold hard"), (0, None));
}

#[test]
fn the_das_cut_delay_pauses_a_held_direction_after_a_turn_and_a_new_piece() {
    let start = || {
        Table::new("modern well.width=30", "TT", "").handling(|handling| {
            handling.das = Micros::from_ms(50);
            handling.arr = Micros::from_ms(10);
            handling.das_cut = Micros::from_ms(80);
            handling.carry_guard = Micros::ZERO;
        })
    };
    for key in ["cw", "hard"] {
        let mut table = start();
        let column = table.keys(&format!("@100 +left @165 {key}")).at().0;
        assert_eq!([table.keys("@244").at().0, table.keys("@245").at().0], [column, column - 1]);
    }
}

#[test]
fn handling_keeps_fractions_of_a_millisecond() {
    let mut table =
        Table::new("modern", "T", "").handling(|handling| handling.das = Micros(83_333));
    assert_eq!(table.keys("+left").game.next_deadline(), Some(Micros(83_333)));
}
