//! The Online tab: what it asks of a server, and when.

use fourfall_app::Event;
use fourfall_engine::Micros;
use fourfall_testkit::{BROWSER, Driver, Hands, Line, Meeting, ranked};

fn questions(driver: &mut Driver) -> usize {
    driver.meeting().network.requests.len()
}

#[test]
fn it_asks_nothing_of_one_who_passes_through_and_remembers_what_it_is_told() {
    let mut driver = Driver::at_server(BROWSER);
    assert_eq!(questions(driver.keys("@200 Tab @3000")), 0);
    let asked = questions(driver.keys(">Online @2000"));
    assert_eq!((asked, questions(driver.keys("Tab >Online @2000"))), (2, 2));
    assert_eq!(questions(driver.keys("Tab @61000 >Online @2000")), 4);
}

#[test]
fn it_shows_the_rating_its_change_today_the_rooms_and_the_players_own_row() {
    let mut driver = Driver::at_server(BROWSER);
    let words = driver.destination_a_busy_server().words();
    for part in ["1642", "+18 today", "Together", "11\nMaximiliana Woodward (you)"] {
        assert!(words.contains(part), "no {part} in {words}");
    }
}

#[test]
fn a_server_that_does_not_answer_is_dialled_for_one_question_and_raises_no_notice() {
    let mut driver = Driver::at_server(BROWSER);
    driver.meeting().network.black_out(0, Micros::from_secs(600));
    assert!(driver.wait(30_000).words().contains("localhost has not answered."));
    assert_eq!((driver.view().notice, driver.app.next_wake()), (None, None));
}

#[test]
fn its_field_takes_a_code_or_a_link() {
    for text in ["krtbw", "http://localhost/?room=KRTBW"] {
        let mut driver = Driver::at_server(BROWSER);
        driver.plug_into(Meeting::new(1, "versus", &[(Line::of(0), Hands::Still)]), Line::of(20));
        let field = driver.control("Join a room").id().unwrap();
        assert!(driver.send(Event::Edit(field, text.into())).keys("Enter @300").app.is_in_room());
    }
}

#[test]
fn a_new_name_goes_with_the_next_question_and_no_later_one() {
    let mut driver = Driver::at_server(BROWSER);
    driver.wait(2000).will_hear([ranked::rooms()]).open("Your name").type_text("bea").keys("Enter");
    let mut name_after = |keys| driver.keys(keys).meeting().network.request_names.pop().unwrap();
    assert_eq!([name_after("@2000"), name_after("Tab @61000 >Online @2000")], ["bea", "-"]);
}

#[test]
fn a_code_can_be_typed_wherever_the_focus_is() {
    let mut driver = Driver::fresh();
    assert_eq!(driver.open("Online").type_text("qjktl").value("Join a room"), "qjktl");
}

#[test]
fn a_mouse_has_a_button_for_a_code_and_for_a_server() {
    let mut driver = Driver::fresh();
    assert_eq!(driver.open("Online").focus(), "Find a duel");
    assert!(driver.type_text("krtbw").click("Join").words().contains("server"));
    driver.keys("Esc").open("Leaderboards").click("Done");
    assert!(driver.words().contains("Type in the box first."));
    assert!(driver.type_text("localhost").click("Done").controls().contains(&"Sprint".into()));
}
