//! Terminals that are odd, slow or stuck, and keys that are shortcuts elsewhere.

use std::path::Path;

use fourfall_engine::{Action, Button};
use rustix::process::Signal;
use tempfile::tempdir;

use crate::pty::{DOWN, GAP, Terminal, inputs};

const KITTY: &str = "\x1b[?31u";
const ESC: &str = "\x1b[27u\x1b[27;1:3u";

/// The one unfinished game's inputs.
fn saved(home: &Path) -> Vec<Action> {
    let files: Vec<_> = home.join("saves").read_dir().unwrap().flatten().collect();
    assert_eq!(files.len(), 1);
    inputs(&files[0].path()).into_iter().map(|(_, action)| action).collect()
}

#[test]
fn in_play_ctrl_turns_and_c_holds_and_the_pause_names_the_way_out() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::playing(home.path(), "play marathon");
    terminal.send(KITTY).send("\x1b[57442;5u\x1b[99;5u\x1b[99;5:3u\x1b[57442;1:3u");
    terminal.send("\x1b[32u").wait_for("0:01").send(ESC).wait_for("Ctrl+C quit");
    assert!(terminal.send("\x1b[57442;5u\x1b[99;5u").exit().success());
    assert_eq!(saved(home.path())[..2], [Button::Ccw, Button::Hold].map(Action::Press));
}

#[test]
fn a_terminal_that_offers_no_flags_gets_one_step_for_a_tap() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::playing(home.path(), "play marathon");
    assert!(terminal.send("\x1b[?0u\x1b[D ").wait_for("0:01").send("\x03").exit().success());
    assert_eq!(saved(home.path()), [Button::Left, Button::Hard].map(Action::Tap));
}

#[test]
fn ctrl_l_redraws_in_either_encoding() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "");
    terminal.wait_for("Q quit");
    for (before, keys) in [(1, "\x0c"), (2, "\x1b[108;5u")] {
        terminal.send(keys).wait_until(|own| own.raw().matches("Fourfall").count() > before);
    }
}

#[test]
fn a_paste_with_no_brackets_discards_nothing_and_does_not_quit() {
    let home = tempdir().unwrap();
    Terminal::playing(home.path(), "play marathon").send(" ").wait_for("0:01").send("\x03").exit();
    let mut terminal = Terminal::open(home.path(), "");
    terminal
        .wait_for("PAUSED")
        .send("q")
        .wait_for("CONTINUE")
        .send("add quickly\rdd\rq")
        .wait_for("fumen");
    assert!(terminal.send(GAP).send("q").exit().success());
    assert_eq!(saved(home.path()), [Action::Tap(Button::Hard)]);
}

#[test]
fn ctrl_c_quits_during_a_paste_that_never_ends() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "");
    assert!(terminal.wait_for("Q quit").send("\x1b[200~half").send("\x03").exit().success());
}

#[test]
fn a_signal_saves_and_ends_the_game_while_output_is_stopped() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::playing(home.path(), "play marathon --set scoring.piece=7000");
    terminal.wait_for("0:01").send(" ").wait_for("7,0").stop_output();
    // Their picture cannot be written.
    terminal.send(DOWN).send(GAP);
    assert!(!terminal.signal(Signal::TERM).exit().success());
    assert_eq!(saved(home.path())[0], Action::Tap(Button::Hard));
}

#[test]
fn screen_and_the_linux_console_get_no_true_colour_but_tmux_does() {
    let home = tempdir().unwrap();
    let cases = [
        ("TERM=screen.xterm-256color STY=1.a", false),
        ("TERM=screen", false),
        ("TERM=linux", false),
        ("TERM=screen-256color TMUX=a", true),
    ];
    for (environment, true_colour) in cases {
        let raw = Terminal::open(home.path(), environment).wait_for("Q quit").raw();
        assert_eq!(raw.contains("[38;2;"), true_colour, "{environment}");
    }
}

#[test]
fn over_ssh_a_forwarded_display_is_not_tried() {
    let home = tempdir().unwrap();
    let words = "SSH_CONNECTION=a DISPLAY=:";
    let mut terminal = Terminal::running(crate::PROGRAM.as_ref(), home.path(), words);
    assert!(!terminal.wait_for("Q quit").raw().contains("open a window"));
}
