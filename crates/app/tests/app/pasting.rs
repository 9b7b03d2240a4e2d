//! Text and files as people bring them: pasted, dropped or edited by hand.

use fourfall_app::{Event, Request};
use fourfall_testkit::{BROWSER, Driver};
use fourfall_view::Fill;

const FUMEN: &str = "v115@bhC8DeC8JeAgH";

fn pasted(text: &str) -> Driver {
    let mut driver = Driver::fresh();
    driver.send(Event::Paste(text.into()));
    driver
}

fn dropped(name: &str, bytes: impl AsRef<[u8]>) -> Driver {
    let mut driver = Driver::fresh();
    driver.send(Event::File(name.into(), Ok(bytes.as_ref().into())));
    driver
}

#[test]
fn a_fumen_starts_practice_from_a_sentence_or_a_file() {
    let sentence = format!("try `{FUMEN}`, it is fun.");
    let drivers = [pasted(&format!("{FUMEN}.")), pasted(&sentence), dropped("notes.txt", sentence)];
    for driver in drivers {
        assert_eq!((driver.play().title, driver.cells(Fill::Stack).len()), ("Practice".into(), 6));
    }
}

#[test]
fn a_full_row_of_a_fumen_is_gone_before_play() {
    let mut driver = pasted("v115@bhF8zhJeAgH");
    assert_eq!(driver.count_down().cells(Fill::Stack), []);
    assert_eq!(driver.keys("Space").stat("Lines"), "0");
}

#[test]
fn a_queue_is_pasted_or_typed_with_any_usual_separator() {
    let coming = |driver: &mut Driver| driver.count_down().board().seats[0].next[..3].to_vec();
    let wanted = coming(&mut pasted("OTIL"));
    for text in ["O,T,I,L", "o t i l", "O-T-I-L", "O > T > I > L"] {
        assert_eq!(coming(&mut pasted(text)), wanted, "{text}");
    }
    let mut typed = Driver::fresh();
    typed.open("All modes").choose("Practice").keys("F").type_text("o, t, i, l").keys("Enter");
    assert_eq!(coming(&mut typed), wanted);
}

#[test]
fn a_path_is_no_fumen_on_any_screen_and_a_page_says_that_it_cannot_open_one() {
    for path in [r"C:\Users\Jo\hooks.toml", r"/my\ games/a.ffr", "file:///my%20games/a.ffr"] {
        for mut driver in [Driver::fresh(), Driver::playing("practice")] {
            let requests = driver.send(Event::Paste(path.into())).app.take_requests();
            assert_eq!(requests, [Request::Open(path.into())]);
        }
        let mut page = Driver::hosted(Default::default(), BROWSER);
        let notice = page.send(Event::Paste(path.into())).view().notice.unwrap();
        assert!(notice.contains("Drop the file"), "{notice}");
    }
}

#[test]
fn a_dropped_file_is_understood_or_named_for_what_it_is() {
    assert_eq!(dropped("hooks.toml.txt", "well.width = 7").board().well.width, 7);
    let notice = dropped("settings.toml", "look.ghost = 20").view().notice.unwrap();
    assert_eq!(notice, "Imported the settings.");
    let notice = dropped("shot.png", b"\x89PNG\r\n\x1a\n").view().notice.unwrap();
    assert!(notice.starts_with("shot.png: this is a picture"), "{notice}");
}

#[test]
fn a_modes_warning_is_shown_however_the_mode_arrives() {
    let text = "garbage.start = 15";
    let mut linked = Driver::fresh();
    let query = [("mode", "dig"), ("rules", text)].map(|(key, value)| (key.into(), value.into()));
    linked.app.follow_link(&query.into(), false);
    for mut driver in [dropped("a.toml", text), Driver::with_file("modes/a.toml", text), linked] {
        let notice = driver.wait(1).view().notice.unwrap();
        assert!(notice.contains("is 15, but is capped at 10"), "{notice}");
    }
}

#[test]
fn a_bad_line_anywhere_in_the_settings_is_named_and_costs_only_itself() {
    let good = ["[look]", "ghost = 20", "patterns = true", "[handling.solo]", "das = 90"];
    let slips: [&[u8]; 7] =
        [b"oops", b"theme dark", b"= 3", b"theme =", b"a = [1,", b"b = \"open", b"caf\xe9 = 1"];
    for slip in slips {
        for at in 0..=good.len() {
            let mut lines = good.map(str::as_bytes).to_vec();
            lines.insert(at, slip);
            let mut driver = Driver::with_file("settings.toml", lines.join(&b'\n'));
            let problems = driver.app.problems();
            let [problem] = &problems[..] else { panic!("{problems:?}") };
            assert!(problem.starts_with(&format!("settings.toml:{}: ", at + 1)), "{problem}");
            assert_eq!(driver.open("Settings").open("Handling").value("DAS"), "90 ms", "{problem}");
            driver.keys("Esc").open("Look");
            assert_eq!([driver.value("Ghost"), driver.value("Patterns")], ["20%", "on"]);
        }
    }
}

#[test]
fn a_game_from_a_file_takes_the_place_of_an_old_result() {
    let mut driver = dropped("hooks.toml", "well.width = 7");
    driver.count_down().top_out();
    driver.send(Event::File("hooks.toml".into(), Ok("well.width = 8".into())));
    driver.count_down().top_out().keys("Esc");
    assert!(driver.app.is_resting_with_records(), "{}", driver.words());
}

#[test]
fn settings_that_are_in_use_are_said_to_be_here_already() {
    let mut driver = Driver::with_file("settings.toml", "look.ghost = 20");
    driver.send(Event::File("settings.toml".into(), Ok("look.ghost = 20".into())));
    assert_eq!(driver.view().notice.unwrap(), "Imported nothing: it is all here already.");
}

#[test]
fn a_position_that_a_mode_cannot_take_is_refused_without_the_names_of_keys() {
    let mut driver = Driver::with_file("modes/thin.toml", "extends = 'practice'\nwell.width = 6");
    driver.open("All modes").choose("Thin").keys("F").send(Event::Paste(FUMEN.into()));
    let words = driver.keys("Enter").words();
    assert!(words.ends_with("does not fit the well or the pieces of Thin."), "{words}");
}

#[test]
fn a_bad_address_is_refused_by_its_own_names() {
    for (mode, name, value) in [("versus", "computer", "9"), ("combo", "fumen", FUMEN)] {
        let query = [("mode", mode), (name, value)].map(|(key, value)| (key.into(), value.into()));
        let mut driver = Driver::fresh();
        driver.app.follow_link(&query.into(), false);
        let notice = driver.view().notice.unwrap();
        assert!(!notice.contains("computer.p") && !notice.contains("setup."), "{notice}");
    }
}
