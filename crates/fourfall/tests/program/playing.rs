use fourfall_engine::{Button, Game, Setup};
use fourfall_testkit::{mode, plan};
use tempfile::tempdir;

use crate::pty::{DOWN, LEFT, RIGHT, Terminal};
use crate::run;

/// One square piece that does not fall, drawn as `@`, and nothing else that is.
const STILL: &str =
    "play modern --ascii --set gravity.on=false --set deal.previews=0 --set piece=[{art='XX/XX'}]";

#[test]
fn a_sprint_is_played_from_start_to_result_recorded_and_retried() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "play sprint --seed 7");
    terminal.wait_for("0 / 40").wait_for("0:01");
    let mut game = Game::new(mode("sprint").rules, &Setup::seeded(7)).unwrap();
    let mut keys = String::new();
    while !game.is_over() {
        let buttons;
        (buttons, game) = plan(&game, 0);
        keys.extend(buttons.iter().map(|button| match button {
            Button::Left => LEFT,
            Button::Right => RIGHT,
            Button::Cw => "x",
            _ => "z",
        }));
        keys += &format!("{DOWN} ");
    }
    terminal.send(&keys).wait_for("Finished").wait_for("Finesse faults");

    let record = &run(home.path(), "records --json", b"").json()[0];
    assert_eq!(
        (&record["mode"], &record["lines"]),
        (&"sprint".into(), &game.wells()[0].tally().lines.into())
    );
    let mut viewer =
        Terminal::open(home.path(), &format!("replay {}", record["replay"].as_str().unwrap()));
    viewer.wait_for("FINISHED");
    terminal.send("\r").wait_for("0 / 40");
}

#[test]
fn the_menu_starts_a_marathon_that_can_be_lost() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), "");
    terminal.wait_for("Fourfall").send("\r").wait_for("0:01");
    terminal
        .send(&format!("{DOWN} ").repeat(30))
        .wait_for("Game over")
        .send("\x1b")
        .wait_for("Q quit");
    assert!(terminal.send("q").exit().success());
}

#[test]
fn with_releases_a_held_key_slides_and_a_tap_moves_once() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::playing(home.path(), STILL);
    terminal.send("\x1b[?15u\x1b[D").wait_until(|t| t.column_of('@') == Some(30));
    terminal.send("\x1b[1;1:3D\x1b[C\x1b[1;1:3C").wait_until(|t| t.column_of('@') == Some(32));
    assert_eq!(terminal.wait_for("0:02").column_of('@'), Some(32));
}

#[test]
fn losing_focus_pauses() {
    let home = tempdir().unwrap();
    Terminal::playing(home.path(), STILL).send("\x1b[O").wait_for("PAUSED");
}

#[test]
fn too_small_a_terminal_pauses_says_the_size_and_redraws_when_it_grows() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::playing(home.path(), STILL);
    terminal
        .resize(24, 10)
        .wait_for("26x13")
        .resize(80, 24)
        .wait_for("PAUSED")
        .wait_for("Ctrl+C quit");
    assert!(!terminal.screen().contains("small"));
}

#[test]
fn colours_and_characters_follow_the_environment() {
    let home = tempdir().unwrap();
    let cases = [
        ("", (true, false, true)),
        ("COLORTERM=", (false, true, true)),
        ("COLORTERM= TERM=xterm", (false, false, true)),
        ("LANG=C", (true, false, false)),
        ("NO_COLOR=1", (false, false, true)),
    ];
    for (environment, expected) in cases {
        let raw = Terminal::open(home.path(), environment).wait_for("Q quit").raw();
        assert_eq!(
            (raw.contains("[38;2;"), raw.contains("[38;5;"), !raw.is_ascii()),
            expected,
            "{environment}"
        );
        assert_eq!(raw.contains("\x1b[40m"), environment.ends_with("xterm"));
    }
    assert_eq!(
        Terminal::open(home.path(), "TERM=dumb")
            .wait_for("cannot move its cursor")
            .exit()
            .exit_code(),
        1
    );
}

#[test]
fn two_players_hold_keys_at_once_and_clear_a_row_together() {
    let home = tempdir().unwrap();
    let mode = "play together --set well.width=12 --set gravity.on=false --set piece=[{art='XXXXXX'}] --set spawn.column=centre";
    let mut terminal = Terminal::open(home.path(), mode);
    terminal.wait_for("does not report").send("\x1b[?15u").wait_for("Hold several keys");
    terminal.send("\x1b[115u\x1b[B").wait_for("[S]").wait_for("[↓]");
    terminal.send("\x1b[115;1:3u\x1b[1;1:3B\x1b[112u\x1b[112;1:3u").wait_for("0 rows together");
    terminal.send("\x1b[115u\x1b[B").wait_for("1 row together   Score 100");
}
