//! The window, played with xdotool and watched through the X server's own pixels.

use fourfall_engine::{Action, Button};
use rustix::process::{Pid, Signal, kill_process};

use crate::desktop::Desktop;
use crate::pty::{Terminal, inputs};

/// A well of squares that waits to be started.
const SQUARES: &str =
    "--set start=key --set piece=[{art='XX/XX',colour='#ff00ff'}] --set deal.previews=0";
const PIECE: u32 = 0xff00ff;
/// Of the first button in a dialog or on a page.
const BUTTON: u32 = 0x3fe0f0;

fn has_button(desktop: &Desktop) -> bool {
    desktop.count(BUTTON) > 3000
}

fn playing<'a>(desktop: &'a mut Desktop, words: &str) -> &'a mut Desktop {
    desktop.open(&format!("play {words} {SQUARES}")).wait_until("READY", has_button);
    desktop.tell("key Return").wait_until("play", |own| !has_button(own))
}

fn left_edge(desktop: &Desktop) -> usize {
    desktop.places(PIECE).iter().map(|&(x, _)| x).min().unwrap_or(usize::MAX)
}

fn close(desktop: &mut Desktop) -> bool {
    desktop.tell("key alt+F4").exit()
}

#[test]
fn with_no_sound_device_a_game_is_played_to_its_end_and_shared_with_the_terminal() {
    let desktop = &mut Desktop::new();
    playing(desktop, "modern").tell("key Control_L Shift_L key --repeat 12 Down space");
    desktop.wait_until("a record", |own| own.home.path().join("records.jsonl").exists());
    assert!(close(desktop));
    let pressed = inputs(&desktop.files("replays")[0]);
    assert_eq!([pressed[0].1, pressed[2].1], [Button::Ccw, Button::Hold].map(Action::Press));
    assert_eq!(crate::run(desktop.home.path(), "records --json", b"").json()[0]["mode"], "modern");
}

#[test]
fn two_players_hold_keys_at_once_and_closing_keeps_their_game() {
    let desktop = &mut Desktop::new();
    desktop.open("play together --set start=key").tell("key p p keydown a keydown Right");
    desktop.tell("sleep 0.9 keyup a keyup Right key space sleep 0.1");
    assert!(close(desktop));
    let (left, right) = (Button::Left, Button::Right);
    let wanted = [
        (0, Action::Press(left)),
        (1, Action::Press(right)),
        (0, Action::Release(left)),
        (1, Action::Release(right)),
        (0, Action::Press(Button::Hard)),
        (0, Action::Release(Button::Hard)),
    ];
    assert_eq!(inputs(&desktop.files("saves")[0]), wanted, "the system's repeats add nothing");
    Terminal::open(desktop.home.path(), "").wait_for("PAUSED").wait_for("0 rows together");
}

#[test]
fn minimising_pauses_and_a_key_held_through_it_does_nothing() {
    let desktop = &mut Desktop::new();
    let start = left_edge(playing(desktop, "modern --set gravity.on=false"));
    desktop.tell("key space keydown Left").wait_until("a move", |own| left_edge(own) < start);
    desktop
        .tell("windowminimize --sync W")
        .wait_until("a save", |own| !own.files("saves").is_empty());
    desktop
        .tell("keyup Left keydown space windowactivate --sync W")
        .wait_until("PAUSED", has_button);
    desktop
        .tell("key Return")
        .wait_until("play", |own| !has_button(own))
        .tell("sleep 0.2 keyup space");
    assert!(close(desktop));
    let pressed = inputs(&desktop.files("saves")[0]);
    let wanted = [Action::Press, Action::Release].map(|action| (0, action(Button::Left)));
    assert_eq!(pressed[2..], wanted);
}

#[test]
fn it_resizes_fills_the_screen_and_opens_next_time_as_it_was_left() {
    let desktop = &mut Desktop::new();
    let size =
        |own: &Desktop| own.ask("getwindowgeometry W").rsplit(' ').next().unwrap().to_owned();
    let before = playing(desktop, "modern --set gravity.on=false").count(PIECE);
    desktop
        .tell("windowsize W 600 400")
        .wait_until("a smaller piece", |own| (1..before / 2).contains(&own.count(PIECE)));
    desktop.tell("key F11").wait_until("a larger piece", |own| own.count(PIECE) > before);
    desktop.tell("key F11").wait_until("the old size", |own| {
        size(own) == "600x400" && (1..before / 2).contains(&own.count(PIECE))
    });
    desktop.tell("key space sleep 0.2");
    kill_process(Pid::from_raw(desktop.pid() as i32).unwrap(), Signal::TERM).unwrap();
    assert!(desktop.exit() && desktop.files("saves").len() == 1);
    assert_eq!(size(desktop.open("")), "600x400");
}

#[test]
fn the_mouse_starts_a_game_from_the_menu() {
    let desktop = &mut Desktop::new();
    desktop.open("").tell("mousemove --window W 200 330 click 1 sleep 1.8 key space");
    desktop.wait_until("an autosave", |own| !own.files("saves").is_empty());
}

#[test]
fn game_keys_act_with_an_input_method_named_and_on_another_layout() {
    let desktop = &mut Desktop::new();
    assert!(desktop.command("setxkbmap").arg("fr").status().unwrap().success());
    let mut game = desktop.command(crate::PROGRAM);
    game.env("XMODIFIERS", "@im=ibus").args(format!("play modern {SQUARES}").split(' '));
    let _game = crate::desktop::spawn(&mut game);
    // 52 is the place of Z, which types w on this layout.
    desktop.wait_until("READY", has_button).tell("key Return sleep 0.1 key 52 space Escape");
    desktop.wait_until("a save", |own| !own.files("saves").is_empty());
    assert_eq!(inputs(&desktop.files("saves")[0])[0].1, Action::Press(Button::Ccw));
}

#[test]
fn sound_reaches_the_device_and_play_goes_on_when_that_goes_away() {
    let desktop = &mut Desktop::new();
    let pipe = desktop.home.path().join("speaker");
    let device = format!(
        "pcm.default {{ type file slave.pcm {{ type null }} file \"{}\" }}",
        pipe.display()
    );
    std::fs::write(desktop.home.path().join("alsa.conf"), device).unwrap();
    assert!(desktop.command("mkfifo").arg(&pipe).status().unwrap().success());
    let listener = std::thread::spawn(|| {
        let mut second = vec![0; 8 * 48_000];
        std::io::Read::read_exact(&mut std::fs::File::open(pipe).unwrap(), &mut second).unwrap();
        second.as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample).abs()).max()
    });
    playing(desktop, "modern").wait_until("a second of sound", |_| listener.is_finished());
    assert!((300..16_000).contains(&listener.join().unwrap().unwrap()));
    desktop
        .tell("sleep 0.3 key --repeat 12 Down space")
        .wait_until("a replay", |own| !own.files("replays").is_empty());
    assert!(close(desktop));
}

#[test]
fn a_missing_library_or_display_gives_a_hint_and_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    // Found first, and no library at all.
    for name in ["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"] {
        std::fs::write(home.path().join(name), "").unwrap();
    }
    let broken = format!("LD_LIBRARY_PATH={} DISPLAY=:", home.path().display());
    for (words, hint) in [(&*broken, "libxkbcommon-x11-0"), ("DISPLAY=:", "Cannot open a window")] {
        Terminal::running(crate::PROGRAM.as_ref(), home.path(), words)
            .wait_for("Marathon")
            .wait_for(hint);
    }
    let ran = crate::run(home.path(), "--window", b"");
    assert!(ran.status == 1 && ran.err.contains("there is no display"), "{}", ran.err);
}

#[test]
fn losing_the_x_server_saves_the_game_and_ends_cleanly() {
    let desktop = &mut Desktop::new();
    let start = left_edge(playing(desktop, "modern"));
    desktop.tell("key space Left").wait_until("a move", |own| left_edge(own) < start);
    assert!(desktop.stop_server().exit());
    assert_eq!(inputs(&desktop.files("saves")[0])[2].1, Action::Press(Button::Left));
}

#[test]
fn unusual_keys_play_and_caps_lock_that_is_remapped_pauses() {
    let desktop = &mut Desktop::new();
    let keys = "[keys.solo]\nleft = 'F11'\nright = 'Num-'\ncw = 'Num8'\nccw = 'Main8'\n";
    std::fs::write(desktop.home.path().join("settings.toml"), keys).unwrap();
    let remap = desktop.command("setxkbmap").args(["-option", "caps:escape"]).status();
    assert!(remap.unwrap().success());
    // 80 is the place of the number pad's 8, 17 of the top row's, and 66 of Caps Lock.
    playing(desktop, "modern").tell("key F11 KP_Subtract 80 17 space 66");
    desktop
        .wait_until("PAUSED", has_button)
        .wait_until("a save", |own| !own.files("saves").is_empty());
    let presses: Vec<_> = inputs(&desktop.files("saves")[0]).into_iter().step_by(2).collect();
    let wanted = [Button::Left, Button::Right, Button::Cw, Button::Ccw, Button::Hard];
    assert_eq!(presses, wanted.map(|button| (0, Action::Press(button))));
}
