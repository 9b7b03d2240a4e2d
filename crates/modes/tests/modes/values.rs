use fourfall_engine::Micros;
use fourfall_modes::Change;
use fourfall_modes::toml_tree::Node;
use fourfall_modes::toml_value::read_time;

use crate::{check_refused, check_same, mode};

#[test]
fn a_handling_time_takes_fractions_and_units() {
    let time = |text| read_time(&Node::typed(text)).ok();
    for text in ["125", "\"7.5f\"", "7,5 Frames", "15/2f", "125 ms", "0.125s", "0,125 sec"] {
        assert_eq!(time(text), Some(Micros(125_000)), "{text}");
    }
    assert_eq!(time("123.3"), Some(Micros(123_300)));
    for text in ["-1", "nan", "inf", "1/0", "f", "7 parsecs", "1,200", "true", ""] {
        assert_eq!(time(text), None, "{text}");
    }
}

#[test]
fn a_modes_times_take_fractions_and_units() {
    check_same(&[
        ("lock.delay = 500,5", "lock.delay = 500.5"),
        ("lock = { delay = 500,5 }", "lock.delay = 500.5"),
        ("lock.delay = 0.5 s", "lock.delay = 500"),
        ("lock.delay = '7.5f'\nframes.length = 20", "lock.delay = 150\nframes.length = 20"),
        ("goal.seconds = '2 min'", "goal.seconds = 120"),
        ("goal.seconds = '1:30'", "goal.seconds = 90"),
        ("frames.das = '10f'", "frames.das = 10"),
        ("gravity.curve = 20G", "gravity.curve = '20/1f'"),
        ("gravity.curve = '7.5f'", "gravity.curve = '2/15f'"),
    ]);
    let written = mode("goal.seconds = 90.5\nlock.delay = '7.5f'");
    assert_eq!(mode(&written.to_file()), written);
}

#[test]
fn a_queue_takes_any_usual_separator() {
    let queues =
        ["T,I,L", "t i l", "T, I, L", "T-I-L", "T -> I -> L", "T;I/L", "[T, I, L]", "T→I→L"];
    for queue in queues {
        assert_eq!(mode(&format!("setup.queue = {queue}")).position.queue, "TIL", "{queue}");
        let changed = mode("").changed(&[Change::new("setup.queue", queue)]).unwrap();
        assert_eq!(changed.position.queue, "TIL", "{queue}");
    }
    check_refused(&[("setup.queue = 'T,Q'", "1: `setup.queue` has `Q`, which is no piece")]);
}

#[test]
fn a_sign_that_names_a_piece_is_no_separator() {
    let text = "setup.queue = '+, +'\n[[piece]]\nletter = '+'\nart = '.X./XXX/.X.'";
    assert_eq!(mode(text).position.queue, "++");
}

#[test]
fn a_separator_is_no_place_of_the_history_unless_a_game_was_played_so() {
    let text = "deal = { history = 'z, s, -', first = 'I J' }";
    let deal = mode(text).rules.deal;
    assert_eq!([deal.history, deal.first], ["ZS-", "I J"]);
    let of_replay =
        fourfall_modes::toml_tree::Source::decode("its rules", text.as_bytes()).unwrap();
    assert_eq!(fourfall_modes::Mode::standalone(&of_replay).unwrap().rules.deal.history, "Z, S, -");
}
