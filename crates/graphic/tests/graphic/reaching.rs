//! Every screen and action can be reached, and left, by clicks alone, touch alone and a gamepad alone.

use std::rc::Rc;

use fourfall_graphic::Target;
use fourfall_testkit::{BROWSER, Driver, seeded};
use fourfall_view::Device;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::hand::{DESKTOP, Hand, PHONE, middle};

/// The steps from the Play tab, and words that then show or a request that has been made. Each
/// journey builds on those before it.
const JOURNEYS: &[(&str, &str)] = &[
    ("Marathon, lose", "Game over"),
    ("Marathon, lose, play again, pause, restart, pause, resume", "Marathon"),
    ("Marathon, lose, review", "It made a hole"),
    ("Marathon, lose, review, try it from here", "Place 3 pieces"),
    ("Marathon, lose, review, copy the position", "v115@"),
    ("Marathon, lose, save replay", "Download"),
    ("Marathon, lose, watch replay, copy a link", "CopyLink"),
    ("Marathon, lose, watch replay, copy the position", "v115@"),
    ("Sprint, pause, mute", "Unmute"),
    ("Sprint, pause, settings, Look", "Theme"),
    ("Today, pause, copy a link", "CopyLink"),
    ("Retro, start, pause", "PAUSED"),
    ("Classic", "Drought"),
    ("=Dark, reset options, save as a file", "Download"),
    ("=Sprint, Play", "Lines 0 / 40"),
    ("All modes, Practice, pause, hint", "on the stars"),
    ("All modes, =Practice, start from a position", "Paste a fumen"),
    ("All modes, Custom, save as a mode, done, done", "Saved as"),
    ("All modes, =My mode 1, delete", "Delete your mode file"),
    ("All modes, Royale", "Aim in turn"),
    ("=Continue", "Unfinished games"),
    ("=Continue, discard", "Discard this"),
    ("Continue", "PAUSED"),
    ("Learn, Course, First steps, Play", "Clear a row"),
    ("Learn, Editor, Solve", "Pieces"),
    ("Records, sort", "newest first"),
    ("Records, games, watch", "Marathon"),
    ("Records, games, delete", "Delete the Marathon game"),
    ("Settings, Handling", "DAS"),
    ("Settings, Figures", "PPS"),
    ("Settings, Sound", "Piece notes"),
    ("Settings, Retry", "Countdown"),
    ("Settings, Your data, delete", "Delete every record"),
    ("Settings, Export", "Download"),
    ("Settings, Import", "Pick"),
];

fn hand(device: Device) -> Hand {
    let mut driver = Driver::hosted(Rc::default(), BROWSER);
    driver.keys("Enter @1400 Space Esc Q");
    let mut hand = Hand::new(driver, device, if device == Device::Touch { PHONE } else { DESKTOP });
    if device == Device::Gamepad {
        hand.pad("Select");
    }
    hand
}

fn travel(device: Device, own: &[(&str, &str)]) {
    // Only a new player's game lists the keys that a mouse can click.
    let mut hand = hand(device);
    hand.driver.storage.write("settings.toml", b"look.key_list = true").unwrap();
    for (steps, outcome) in JOURNEYS.iter().chain(own) {
        for step in steps.split(", ") {
            hand.act(step);
        }
        let requests: Vec<String> =
            hand.driver.app.take_requests().iter().map(|own| format!("{own:?}")).collect();
        let seen = format!("{:?} {:.12}", hand.driver.view().words(), requests.concat());
        assert!(seen.contains(outcome), "{device:?}: `{steps}` led to {seen}");
        hand.go_home();
    }
}

#[test]
fn by_clicks_alone() {
    travel(
        Device::Keyboard,
        &[("Settings, Keys, Hold", "press a key"), ("Versus, play the computer, Play", "Computer")],
    );
}

#[test]
fn by_touch_alone() {
    travel(Device::Touch, &[("Settings, Touch", "Button size"), ("Together, Play", "Computer")]);
}

#[test]
fn by_gamepad_alone() {
    travel(
        Device::Gamepad,
        &[("Settings, Gamepad", "Hard drop"), ("Versus, play the computer, Play", "Computer")],
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn after_any_presses_there_is_a_way_back(
        device in prop_oneof![Just(Device::Keyboard), Just(Device::Touch), Just(Device::Gamepad)],
        presses in proptest::collection::vec(any::<Index>(), 1..12),
    ) {
        let mut hand = hand(device);
        for press in presses {
            if device == Device::Gamepad {
                hand.pad(press.get::<&str>(&["←", "→", "↓", "↑", "(A)", "(A)", "(B)", "(Y)", "LB", "Start"]));
            } else {
                let regions = hand.graphic.regions().iter().filter(|own| !matches!(own.target, Target::Scroll(_)));
                let places: Vec<_> = regions.map(|own| middle(own.area)).collect();
                hand.tap(*press.get(&places));
            }
            hand.wait(500);
        }
        hand.go_home();
    }
}
