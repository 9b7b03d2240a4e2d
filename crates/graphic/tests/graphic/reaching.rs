//! Wherever a mouse, a finger or a gamepad has got to, it can get back to the Play tab.

use std::rc::Rc;

use fourfall_graphic::Target;
use fourfall_testkit::{BROWSER, Driver, seeded};
use fourfall_view::{Device, Intent, Tab};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::hand::{DESKTOP, Hand, PHONE, middle};

/// The names of the controls that leave a game or a question.
const WAYS_OUT: [&str; 4] = ["Back", "Menu", "Quit to menu", "Keep it"];

fn step_back(hand: &mut Hand) {
    let view = hand.driver.view();
    let names = hand.driver.controls();
    let way_out = WAYS_OUT.into_iter().find(|way| names.iter().any(|name| name == way));
    match (hand.device, view.shell.tab, way_out) {
        (Device::Gamepad, Some(_), _) => hand.pad("LB"),
        (Device::Gamepad, None, Some(way)) => {
            hand.driver.choose(way);
            hand.pad("(A)")
        }
        (Device::Gamepad, None, None) => hand.pad("Select"),
        (_, _, way) => {
            let named = way.map(|way| hand.driver.control(way).control.unwrap().click());
            let ways = [Intent::GoTo(Tab::Play), Intent::Back, Intent::Pause];
            let mut places =
                named.into_iter().chain(ways).map(|way| hand.place(Target::Click(way)));
            match places.find_map(|place| place) {
                Some(place) => hand.tap(place),
                None => hand,
            }
        }
    }
    .wait(1000);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn after_any_presses_there_is_a_way_back(
        device in prop_oneof![Just(Device::Keyboard), Just(Device::Touch), Just(Device::Gamepad)],
        presses in proptest::collection::vec(any::<Index>(), 1..12),
    ) {
        let mut driver = Driver::hosted(Rc::default(), BROWSER);
        driver.keys("Enter @1400 Space Esc Q");
        let mut hand = Hand::new(driver, device, if device == Device::Touch { PHONE } else { DESKTOP });
        for press in presses {
            if device == Device::Gamepad {
                hand.pad(press.get::<&str>(&["←", "→", "↓", "↑", "(A)", "(A)", "(B)", "(Y)", "LB", "Start"]));
            } else {
                let regions = hand.graphic.regions().iter().filter(|own| own.target.scrolled().is_none());
                let places: Vec<_> = regions.map(|own| middle(own.area)).collect();
                hand.tap(*press.get(&places));
            }
            hand.wait(500);
        }
        for _ in 0..24 {
            if hand.driver.view().shell.tab != Some(Tab::Play) {
                step_back(&mut hand);
            }
        }
        prop_assert_eq!(hand.driver.view().shell.tab, Some(Tab::Play), "{}", hand.driver.spoken());
    }
}
