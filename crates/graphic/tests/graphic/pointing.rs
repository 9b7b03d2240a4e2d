//! What a mouse and fingers do, and what they must not.

use fourfall_app::Event;
use fourfall_graphic::{Phase, Region, Target};
use fourfall_testkit::{Driver, after};
use fourfall_ui::Kind;
use fourfall_view::{Control, Device, Fill, Intent, Step};

use crate::hand::{DESKTOP, Hand, PHONE, middle};

fn mouse(driver: Driver) -> Hand {
    Hand::new(driver, Device::Keyboard, DESKTOP)
}

fn finger(driver: Driver) -> Hand {
    Hand::new(driver, Device::Touch, PHONE)
}

fn on_options(mut hand: Hand, mode: &str) -> Hand {
    hand.driver.choose(mode).keys("O");
    hand.wait(500);
    hand
}

#[test]
fn an_option_stays_under_the_pointer_however_often_it_is_clicked_and_can_be_reset() {
    for hand in [mouse(Driver::fresh()), finger(Driver::fresh())] {
        let mut hand = on_options(hand, "Dark");
        let (usual, mut names) = (hand.driver.values(), hand.driver.controls());
        names.retain(|name| matches!(hand.driver.control(name).kind, Kind::Choice(_)));
        let values = |hand: &Hand| Vec::from_iter(names.iter().map(|name| hand.driver.value(name)));
        for (index, name) in names.iter().enumerate().take(3) {
            let id = hand.driver.choose(name).control(name).id().unwrap();
            let arrow = Target::Click(Intent::Step(id, Step::Forward));
            let (place, before) = (hand.wait(0).place(arrow).unwrap(), values(&hand));
            for _ in 0..3 {
                let now = hand.tap(place).wait(100).place(arrow).unwrap();
                assert!((now.0 - place.0).abs() <= 2.0 && now.1 == place.1, "{name} has moved");
            }
            let changed: Vec<usize> =
                (0..before.len()).filter(|&row| before[row] != values(&hand)[row]).collect();
            assert_eq!(changed, [index]);
        }
        let reset = hand.control("Reset options");
        assert_eq!(hand.tap(reset).driver.values(), usual);
        assert!(!hand.driver.text("settings.toml").contains("radius"));
    }
}

#[test]
fn a_wheel_a_swipe_and_the_bar_scroll_a_list_and_change_nothing_in_it() {
    type Way = fn(&mut Hand, (f32, f32));
    let ways: [Way; 3] = [
        |hand, at| {
            for _ in 0..30 {
                let scroll = hand.finger(0, Phase::Move, at).graphic.wheel(2.0).unwrap();
                hand.driver.send(Event::Click(scroll));
            }
        },
        |hand, at| _ = hand.drag(at, (0.0, -60.0), 300),
        |hand, _| {
            let bar = hand
                .graphic
                .regions()
                .iter()
                .find(|own| matches!(own.target, Target::Scrolls(_, rate) if rate > 0.0))
                .unwrap();
            hand.drag((bar.area.left as f32 + 5.0, bar.area.top as f32 + 20.0), (0.0, 60.0), 300);
        },
    ];
    for way in ways {
        let mut hand = on_options(mouse(Driver::fresh()), "Dark");
        let (values, place) = (hand.driver.values(), hand.words("Height")[0]);
        way(&mut hand, place);
        assert!(hand.wait(0).words("Height")[0].1 < place.1 - 40.0);
        assert_eq!(hand.driver.values(), values);
    }
}

#[test]
fn the_arrow_keys_bring_their_row_into_view_and_move_among_cards_as_they_stand() {
    let mut hand = mouse(Driver::fresh());
    let chosen = |hand: &mut Hand, keys| {
        let label = hand.driver.keys(keys).focus();
        assert!(!hand.wait(0).words(&label).is_empty(), "{label}");
        label
    };
    let walked = ["Right", "Down", "Left", "Up Up", "End Enter End", "Esc Home Down Down O End"]
        .map(|keys| chosen(&mut hand, keys));
    assert_eq!(walked[..5], ["Sprint", "Retro", "Dark", "New here?", "Custom"]);
}

#[test]
fn a_double_click_acts_on_one_screen() {
    let mut hand = mouse(Driver::fresh());
    let place = hand.wait(500).control("All modes");
    assert_eq!(hand.tap(place).wait(120).tap(place).driver.app.depth(), 1);
    assert_eq!(hand.wait(500).tap(place).driver.app.depth(), 3);
}

#[test]
fn tapping_drop_through_a_loss_leaves_the_result_to_be_read() {
    let mut hand = finger(Driver::playing("marathon"));
    let drop = hand.place(Target::Button(Control::Hard)).unwrap();
    for _ in 0..40 {
        hand.tap(drop).wait(200);
    }
    assert!(hand.wait(1000).driver.words().contains("Game over"));
}

#[test]
fn two_thumbs_hold_buttons_at_once_and_one_rocks_between_the_arrows() {
    let mut hand = finger(Driver::playing("marathon piece=[{art='XX/XX'}]"));
    let [left, right, drop] = [Control::Left, Control::Right, Control::Hard]
        .map(|own| hand.place(Target::Button(own)).unwrap());
    assert_eq!(hand.finger(1, Phase::Down, left).wait(500).driver.column(), 0);
    hand.finger(2, Phase::Down, drop)
        .finger(2, Phase::Up, drop)
        .finger(1, Phase::Move, right)
        .wait(600);
    assert_eq!((hand.driver.cells(Fill::Stack)[0], hand.driver.column()), ((0, 0), 8));
    assert_eq!(hand.finger(1, Phase::Cancel, right).tap(drop).wait(600).driver.column(), 4);
}

#[test]
fn swipes_move_turn_lower_hold_and_drop() {
    let mut hand = finger(Driver::playing("marathon gravity.on=false setup.queue='TIO'"));
    let (at, height) = ((200.0, 200.0), |hand: &Hand| hand.driver.cells(Fill::Live)[0].1);
    assert_eq!(hand.drag(at, (-50.0, 8.0), 300).wait(500).driver.column(), 1);
    let before = height(&hand);
    assert_eq!(height(hand.drag(at, (6.0, 75.0), 600).wait(500)), before - 3);
    assert_eq!(hand.tap(at).wait(500).driver.column(), 2);
    assert!(
        hand.drag(at, (0.0, -90.0), 60).wait(500).driver.board().seats[0].hold.unwrap().is_some()
    );
    assert_eq!(
        hand.drag(at, (30.0, 120.0), 60).driver.cells(Fill::Stack),
        [(3, 0), (4, 0), (5, 0), (6, 0)]
    );
}

#[test]
fn touch_settings_move_the_buttons_and_the_length_of_a_swipe() {
    let with = |settings: &str| {
        let mut driver = Driver::with_file("settings.toml", settings);
        driver.keys("Enter").count_down();
        finger(driver)
    };
    let arrow = |hand: &Hand| {
        hand.graphic
            .regions()
            .iter()
            .find(|own| own.target == Target::Button(Control::Soft))
            .map(|own| own.area)
    };
    let usual = arrow(&with("")).unwrap();
    assert!(usual.right <= 180 && arrow(&with("touch.side = 'right'")).unwrap().left >= 180);
    assert!(arrow(&with("touch.size = 130")).unwrap().height() > usual.height());
    assert_eq!(arrow(&with("touch.controls = 'swipes'")), None);
    let moved = |settings| {
        let mut hand = with(settings);
        hand.driver.column() - hand.drag((200.0, 200.0), (-26.0, 0.0), 300).driver.column()
    };
    assert_eq!(["touch.controls = 'buttons'", "", "touch.sensitivity = 200"].map(moved), [0, 1, 2]);
}

#[test]
fn a_slider_and_a_replays_bar_follow_the_pointer_and_the_speed_shows_in_a_pause() {
    let mut hand = mouse(Driver::fresh());
    let slider = |hand: &mut Hand, name| {
        let id = hand.wait(500).driver.control(name).id().unwrap();
        let is_it = |own: &&Region| matches!(own.target, Target::Slide(Intent::SlideTo(own, _)) if own == id);
        middle(hand.graphic.regions().iter().find(is_it).unwrap().area)
    };
    hand.driver.keys(">Settings").open("Look").choose("Shake");
    let shake = slider(&mut hand, "Shake");
    assert_eq!(hand.drag(shake, (-400.0, 0.0), 200).driver.value("Shake"), "0%");
    let mut driver = after("marathon", "@1400");
    driver.top_out().keys("V Space Up");
    let mut hand = mouse(driver);
    let bar = slider(&mut hand, "Position");
    assert!(matches!(hand.tap(bar).driver.control("Position").kind, Kind::Slider(495..=500)));
    assert_eq!(hand.driver.value("Speed"), "2×");
}
