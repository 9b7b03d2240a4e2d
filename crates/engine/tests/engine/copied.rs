use fourfall_engine::{Action, Copied, Input, Micros, Move};
use fourfall_testkit::{Table, mode};

const STEPS: [Copied; 4] =
    [Copied::Move(Move::WallLeft), Copied::Hole(9), Copied::Move(Move::Drop), Copied::Score(900)];

fn after_steps(is_copied: bool) -> Table {
    let mut rules = mode("modern").rules;
    rules.players.copied = is_copied;
    let mut table = Table::of(rules, "OO", "", 0);
    for step in STEPS {
        table.game.apply(Input::new(Micros::ZERO, 0, Action::Copy(step)));
    }
    table
}

#[test]
fn a_copied_game_follows_its_steps_and_neither_keys_nor_the_clock() {
    let mut table = after_steps(true);
    table.keys("hard @60000");
    assert_eq!((table.well().tally().pieces, table.well().tally().score), (1, 900));
    assert_eq!(table.well().stack().rows()[..4], [0x1ff, 0b11, 0b11, 0]);
}

#[test]
fn no_other_game_heeds_such_steps() {
    assert_eq!(after_steps(false).game.checksum(), Table::new("modern", "OO", "").game.checksum());
}
