//! Names and chat are judged by what a reader sees.

use fourfall_net::message::Command;
use fourfall_net::{Refusal, text};
use fourfall_testkit::{Hands, Line, Meeting, destination};

use crate::{names, still};

const FAMILY: &str = "👨\u{200d}👩\u{200d}👧";

/// The name that someone gets in a room that already has `first`.
fn second_name(first: &str, wanted: &str) -> String {
    let mut meeting = Meeting::new(1, "versus", &still(1, 0));
    meeting.command(0, Command::Party(destination(&[first]).party));
    meeting.join(destination(&[wanted]), Line::of(0), Hands::Still);
    names(&meeting)[1].to_owned()
}

#[test]
fn text_that_looks_empty_is_refused() {
    let blanks = "\u{3164}\u{115f}\u{1160}\u{ffa0}\u{2800}\u{200d}\u{200c}\u{ad}\u{34f}\u{fe0f}\u{180e}\u{301}\u{e0041}\u{a0}";
    for blank in blanks.chars().map(String::from).chain([blanks.to_owned()]) {
        assert_eq!(text::name(&blank), Err(Refusal::BadName), "{blank:?}");
        assert_eq!(text::chat(&format!("{blank} {blank}")), Err(Refusal::BadChat), "{blank:?}");
    }
}

#[test]
fn a_name_that_looks_like_another_in_the_room_gets_a_number() {
    let pairs = [
        ("host", "host\u{200d}"),
        ("host", "ho\u{ad}st\u{3164}"),
        ("host", "h\u{43e}st"),
        ("host", "ｈｏｓｔ"),
        ("host", "H0ST"),
        ("Ian", "lan"),
        ("Ian", "ian"),
        ("Zoë", "Zoe\u{308}"),
        ("Zoë", "Zoë\u{200c}"),
        ("a b", "a\u{2800}b"),
        ("❤", "❤\u{fe0f}"),
    ];
    for (first, wanted) in pairs {
        assert!(second_name(first, wanted).ends_with(" 2"), "{wanted:?} beside {first:?}");
    }
    for (first, wanted) in [("Zoe", "Zoë"), ("Ann", "Anne"), ("太郎", "次郎"), ("P1", "P11")] {
        assert_eq!(second_name(first, wanted), wanted);
    }
}

#[test]
fn letters_are_counted_as_a_reader_sees_them_and_bytes_are_limited_too() {
    for letter in ["x", "e\u{301}", "🇳🇿", "👍🏽", "कि", "1\u{fe0f}\u{20e3}"] {
        assert_eq!(text::name(&letter.repeat(20)), Ok(letter.repeat(20)));
        assert_eq!(text::name(&letter.repeat(21)), Err(Refusal::BadName));
        assert!(
            text::chat(&letter.repeat(200)).is_ok() && text::chat(&letter.repeat(201)).is_err()
        );
    }
    for whole in [&FAMILY.repeat(10), "علی\u{200c}رضا"] {
        assert_eq!(text::name(whole).as_deref(), Ok(whole));
    }
    assert_eq!(text::name(&format!("a{}", "\u{301}".repeat(200))), Err(Refusal::BadName));
}

#[test]
fn the_longest_names_reach_every_player_and_their_replays_whole() {
    let name = FAMILY.repeat(13);
    let mut meeting = Meeting::new(1, "versus", &still(2, 0));
    for guest in 0..2 {
        meeting.command(guest, Command::Party(destination(&[&name]).party));
    }
    let seats = &meeting.start().arena(1).mode().online;
    assert_eq!([&seats[0].name, &seats[1].name], [&name, &format!("{} 2", FAMILY.repeat(12))]);
}
