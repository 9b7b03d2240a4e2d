//! Bringing handling and keys from TETR.IO.

use fourfall_app::Event;
use fourfall_app::present::format::typeset;
use fourfall_input::{PadControl, PadState};
use fourfall_testkit::Driver;
use fourfall_view::Fill;

const CONFIG: &str = r#"{
"controls": {"style": "custom", "sensitivity": 0.5, "custom": {
  "moveLeft": ["KEYJ"], "moveRight": ["KEYL", "BUTTON_15"], "softDrop": ["KEYK"],
  "hardDrop": ["NUMPAD8", "KEYT"], "rotateCCW": ["KEYA"], "rotateCW": ["DIGIT8", "KEYJ"],
  "rotate180": [], "hold": ["SHIFT"], "exit": ["ESCAPE"], "retry": ["F4", "BUTTON_3"],
  "chat": ["KEYY"], "target1": []}},
"handling": {"arr": 0, "das": 7.5, "dcd": 1, "sdf": 41,
  "safelock": false, "cancel": false, "may20g": true, "irs": "tap", "ihs": "hold"},
"video": {"graphics": "high"}
}"#;

fn dropped(text: &str) -> Driver {
    let mut driver = Driver::fresh();
    driver.send(Event::File("config.ttc".into(), Ok(text.into())));
    driver
}

fn values(driver: Driver, section: &str) -> String {
    let mut driver = driver.relaunch();
    assert_eq!(driver.view().notice, None, "the settings read back clean");
    driver.open("Settings").open(section).values()
}

#[test]
fn the_report_says_what_was_taken_what_has_no_equal_and_what_moved() {
    let report = [
        "Handling taken: DAS 125 ms, ARR instant, Soft drop instant, DAS cut 16.67 ms, Drop guard \
         0 ms, DAS recharge off, Initial rotation tapped, Initial hold held, Carry guard 0 ms, \
         Soft drop floor on.",
        "Keys taken: Left (J), Right (L), Soft drop (K), Hard drop (Num8 T), Turn right (8), Turn \
         left (A), Hold (Shift RightShift), Restart (F4), Pause (Esc).",
        "Gamepad buttons taken: Right (button 15).",
        "No equal here: KEYJ for rotateCW, BUTTON_3 for retry, chat, sensitivity, may20g.",
        "Not read: video.",
        "Hint no longer has the T key, but has the 0 key. Half turn (Solo) no longer has the A key, but has the 1 key.",
    ];
    assert!(dropped(CONFIG).words().ends_with(&report.join("\n")), "{}", dropped(CONFIG).words());
}

#[test]
fn what_was_taken_is_kept_and_plays() {
    assert_eq!(
        values(dropped(CONFIG), "Handling"),
        "Solo, 125 ms, instant, instant, 16.67 ms, 0 ms, 0 ms, off, tapped, held, on"
    );
    let mut driver = dropped(CONFIG).relaunch();
    assert!(driver.open("Sprint").count_down().keys("@100 +J @124").column() > 0);
    assert_eq!(driver.wait(1).column(), 0);
    assert_eq!(driver.keys("8").cells(Fill::Stack), []);
    assert_eq!(driver.keys("Num8").cells(Fill::Stack).len(), 4);
}

#[test]
fn it_can_be_pasted_saved_by_windows_or_renamed() {
    let utf16 = format!("\u{feff}{CONFIG}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pasted = Event::Paste(format!("```json\n{CONFIG}\n```\n"));
    for event in [pasted, Event::File("config.ttc.txt".into(), Ok(utf16))] {
        assert_eq!(Driver::fresh().send(event).words(), dropped(CONFIG).words());
    }
}

#[test]
fn a_preset_style_gives_its_keys_and_not_the_unused_custom_ones() {
    let keys = values(dropped(&CONFIG.replace("\"custom\",", "\"wasd\",")), "Keys");
    assert!(keys.starts_with("Solo, own, A Num4, D Num6, W Num8, S Num5, → Num9"), "{keys}");
}

#[test]
fn a_retry_key_that_other_players_have_leaves_each_of_them_a_key() {
    let keys = values(dropped(r#"{"controls": {"custom": {"retry": ["SPACE", "KEYE"]}}}"#), "Keys");
    assert!(keys.contains(", Space E, "), "{keys}");
}

#[test]
fn a_slot_that_is_null_or_blank_is_passed_over_in_silence() {
    let config = r#"{"controls": {"custom": {"moveLeft": [null, "KEYH"], "moveRight": ["", "KEYL"],
        "hold": [null], "rotate180": null, "chat": [" ", null]}}, "handling": {"das": 7.5}}"#;
    let words = dropped(config).words();
    assert!(
        words.ends_with("Handling taken: DAS 125 ms.\nKeys taken: Left (H), Right (L)."),
        "{words}"
    );
}

#[test]
fn soft_drop_is_as_fast_as_it_was_there() {
    let mut driver = dropped(r#"{"handling": {"sdf": 6}}"#).relaunch();
    let top = driver.open("Sprint").count_down().keys("+Down").cells(Fill::Live)[0].1;
    assert_eq!(top - driver.wait(510).cells(Fill::Live)[0].1, 9, "18 rows a second");
}

#[test]
fn gamepad_buttons_come_to_any_pad_and_the_others_stay_as_they_were() {
    let config =
        r#"{"controls": {"custom": {"hardDrop": ["BUTTON_0"], "moveLeft": ["AXIS_2_NEG"]}}}"#;
    let mut driver = dropped(config).relaunch();
    let column = driver.open("Sprint").count_down().column();
    let press = |driver: &mut Driver, control| {
        for down in [[control].into(), [].into()] {
            let pad = PadState { number: 0, model: "pad".into(), standard: true, down };
            driver.send(Event::Gamepad(pad));
        }
        (driver.column() - column, driver.cells(Fill::Stack).len())
    };
    assert_eq!(press(&mut driver, PadControl::Minus(2)), (-1, 0));
    assert_eq!(press(&mut driver, PadControl::Button(12)), (-1, 0));
    assert_eq!(press(&mut driver, PadControl::Button(15)), (0, 0));
    assert_eq!(press(&mut driver, PadControl::Button(0)).1, 4);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause_and_changes_nothing() {
    let cases = [
        (CONFIG.replace("7.5", "-1"), ":7: `handling.das` must be from 0 to 60 frames, not `-1`"),
        (CONFIG.replace("7.5", "167"), ":7: `handling.das` must be from 0 to 60 frames, not `167`"),
        (CONFIG.replace("41", "null"), ":7: `handling.sdf` must be a factor from 1 to 41"),
        (CONFIG.replace("\"tap\"", "3"), ":8: `handling.irs` must be off, hold or tap"),
        (CONFIG.replace("\"F4\"", "4"), ":5: `controls.custom.retry` must be a list of keys"),
        (
            CONFIG.replace("\"custom\",", "\"wsad\","),
            ":2: unknown `controls.style` `wsad`; did you",
        ),
        (CONFIG[..150].into(), ":3: TETR.IO's settings are JSON, and this is not"),
        (r#"{"handling": 3}"#.into(), ":1: `handling` must be an object"),
        (String::new(), ": the file is empty"),
        ("[]".into(), ": it has none of TETR.IO's"),
        ("ttcf\0\x01".into(), ": this is a font"),
    ];
    let untouched = Driver::fresh().file("settings.toml");
    for (text, cause) in cases {
        let mut driver = dropped(&text);
        let notice = driver.view().notice.unwrap();
        assert!(notice.starts_with(&typeset(&format!("config.ttc{cause}"))), "{notice}");
        assert_eq!(driver.file("settings.toml"), untouched);
        assert_eq!(driver.open("Settings").open("Handling").value("ARR"), "33 ms");
    }
}
