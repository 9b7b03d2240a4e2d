//! Nothing that a player has is lost, on a real disk.

use std::fs;
use std::time::Duration;

use rustix::process::Signal;
use tempfile::tempdir;

use crate::pty::{DOWN, GAP, RIGHT, Terminal, eventually};
use crate::run;

/// Lost after two drops.
const SHORT: &str = "play modern --set well.height=4 --set piece=[{art='XXXX/XXXX/XXXX/XXXX'}]";

#[test]
fn quitting_or_a_termination_signal_brings_the_game_back_paused() {
    let endings: [fn(&mut Terminal) -> &mut Terminal; 3] =
        [|t| t.send("\x03"), |t| t.signal(Signal::TERM), |t| t.signal(Signal::HUP)];
    for end in endings {
        let home = tempdir().unwrap();
        let mut terminal = Terminal::playing(home.path(), "play marathon --set scoring.piece=7000");
        end(terminal.wait_for("0:01").send(" ").wait_for("7,0")).exit();
        Terminal::open(home.path(), "").wait_for("PAUSED").wait_for("7,0");
    }
}

#[test]
fn a_hard_kill_leaves_the_last_autosave() {
    let home = tempdir().unwrap();
    Terminal::playing(home.path(), "play marathon").send(" ").wait_until(|_| {
        let place = fs::read_to_string(home.path().join("place.json"));
        place.is_ok_and(|place| place.contains("SavedGame"))
    });
    Terminal::open(home.path(), "").wait_for("PAUSED").wait_for("0:05");
}

#[test]
fn being_killed_in_the_middle_of_saving_leaves_whole_files() {
    let home = tempdir().unwrap();
    let padding = "# A long file takes long to write.\n".repeat(4000);
    fs::write(home.path().join("settings.toml"), &padding).unwrap();
    // Each round of keys finishes a game, saves another, and saves the settings.
    let round =
        format!("{DOWN} {DOWN} {GAP}r{DOWN} {GAP}p{GAP}\t{RIGHT}{RIGHT}\r{RIGHT}q{GAP}q{GAP}r");
    for delay in 0..12 {
        let mut terminal = Terminal::playing(home.path(), SHORT);
        let kept = || run(home.path(), "records --json", b"");
        let before = kept().json().as_array().unwrap().len();
        terminal.send(&round.repeat(6));
        eventually(|| kept().err, || kept().json().as_array().unwrap().len() > before);
        std::thread::sleep(Duration::from_micros(700 * delay));
        terminal.signal(Signal::KILL).exit();

        let mut next = Terminal::open(home.path(), "");
        assert!(
            next.wait_until(|own| !own.screen().trim().is_empty()).send("\x03").exit().success()
        );
        assert!(!next.raw().contains("fourfall: "), "{}", next.screen());
        assert!(fs::read_to_string(home.path().join("settings.toml")).unwrap().contains(&padding));
    }
    let records = run(home.path(), "records --json", b"").json();
    for record in records.as_array().unwrap() {
        assert_eq!(
            run(home.path(), &format!("verify {}", record["replay"].as_str().unwrap()), b"").status,
            0
        );
    }
    assert!(fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("theme = "));
}

#[test]
fn copies_that_finish_at_once_all_keep_their_results() {
    let home = tempdir().unwrap();
    let mut copies = [(); 3].map(|()| Terminal::playing(home.path(), SHORT));
    copies
        .iter_mut()
        .for_each(|copy| _ = copy.send(&format!("{DOWN} {DOWN} {GAP}r").repeat(10)).send("\x03"));
    assert!(copies.iter_mut().all(|copy| copy.exit().success()));
    assert_eq!(run(home.path(), "records --json", b"").json().as_array().unwrap().len(), 30);
}

#[test]
fn a_home_that_cannot_be_written_is_said_once_and_play_goes_on() {
    // Permissions do not bind root, but no one can make a folder inside a file.
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let mut terminal =
        Terminal::open(&folder.path().join("file/home"), &format!("{SHORT} --set start=key"));
    terminal
        .wait_for("Cannot save")
        .send(&format!("\r{DOWN} {DOWN} "))
        .wait_for("Game over")
        .send("\x03");
    assert!(terminal.exit().success());
    assert_eq!(
        terminal.wait_for("fourfall: Cannot save").screen().matches("Cannot save").count(),
        1
    );
}
