//! Chat or a name that is refused stays in its box.

use fourfall_app::Event;
use fourfall_engine::Micros;
use fourfall_net::message::Command;
use fourfall_testkit::{Driver, Hands, Line, Meeting};

fn lobby() -> Driver {
    let mut driver = Driver::fresh();
    driver.join(Meeting::new(1, "versus", &[(Line::of(20), Hands::Still)]), Line::of(100), "Ann");
    driver
}

fn say<'a>(driver: &'a mut Driver, line: &str) -> &'a mut Driver {
    let field = driver.control("Chat").id().unwrap();
    driver.send(Event::Edit(field, line.into())).keys("Enter")
}

fn rename<'a>(driver: &'a mut Driver, name: &str) -> &'a mut Driver {
    driver.send(Event::Paste(name.into())).keys("Enter")
}

fn heard(driver: &mut Driver) -> Vec<String> {
    driver.meeting().client(0).chat().iter().map(|line| line.text.clone()).collect()
}

#[test]
fn a_line_that_is_too_long_stays_whole_however_it_was_entered() {
    let long = "x".repeat(201);
    let ways: [fn(&mut Driver, &str); 3] = [
        |driver, line| _ = driver.keys("T").type_text(line).keys("Enter"),
        |driver, line| _ = driver.send(Event::Paste(line.into())).keys("Enter"),
        |driver, line| _ = say(driver, line),
    ];
    for way in ways {
        let mut driver = lobby();
        way(&mut driver, &long);
        assert_eq!(driver.wait(300).value("Chat"), long);
        assert!(driver.words().contains("1 to 200 characters"));
        assert_eq!(heard(driver.keys("Backspace Enter @300")), [&long[1..]]);
        assert_eq!(driver.value("Chat"), "");
    }
}

#[test]
fn a_line_that_is_too_soon_comes_back_and_can_be_sent_again() {
    let mut driver = lobby();
    for line in 1..=6 {
        say(&mut driver, &format!("line {line}"));
    }
    assert_eq!(driver.wait(300).value("Chat"), "line 6");
    assert_eq!(heard(driver.keys("@1000 Enter @300")).len(), 6);
}

#[test]
fn a_line_that_is_lost_with_the_link_comes_back_and_one_that_got_through_does_not() {
    for (ms_on_its_way, arrives) in [(10, false), (70, true)] {
        let mut driver = lobby();
        say(&mut driver, "hello").wait(ms_on_its_way).meeting().network.cut(1);
        assert_eq!(driver.wait(5000).value("Chat"), if arrives { "" } else { "hello" });
        assert_eq!(heard(&mut driver).len(), usize::from(arrives));
    }
}

#[test]
fn a_name_that_is_refused_stays_in_its_box() {
    for (name, cause) in [(&*"x".repeat(21), "1 to 20"), ("\u{3164}", "can be seen")] {
        let mut driver = lobby();
        driver.open("Ann").open("Change your name");
        assert!(rename(&mut driver, name).words().contains(cause));
        assert_eq!(driver.value("Your name"), name);
    }

    let mut driver = lobby();
    driver
        .open("Ann")
        .open("Change your name")
        .meeting()
        .network
        .black_out(1, Micros::from_secs(5));
    assert!(rename(driver.wait(4000), "Bea").words().contains("not sent"));
    assert_eq!(driver.keys("@8000 Enter @300").meeting().lobby().seats[1].name, "Bea");
}

#[test]
fn a_line_that_cannot_be_sent_stays_in_its_box() {
    let mut driver = lobby();
    driver.meeting().network.black_out(1, Micros::from_secs(5));
    assert!(say(driver.wait(4000), "hello").words().contains("not sent"));
    assert_eq!(heard(driver.keys("@8000 Enter @300")), ["hello"]);
}

#[test]
fn a_name_that_is_given_in_a_match_is_taken_after_it() {
    let mut driver = lobby();
    driver.meeting().command(0, Command::Ready(true));
    driver.keys("R @3500 Esc Up Enter").open("Ann").open("Change your name");
    assert!(rename(&mut driver, "Cy").view().notice.unwrap().contains("when this match is over"));
    driver.wait(300).meeting().command(0, Command::Stop);
    assert_eq!(driver.wait(500).meeting().lobby().seats[1].name, "Cy");
}
