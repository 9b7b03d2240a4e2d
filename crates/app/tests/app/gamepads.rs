//! Gamepads, from the polls that a host makes to the moves in a game.

use fourfall_app::Event;
use fourfall_input::{PadPoll, PadReader};
use fourfall_testkit::Driver;
use fourfall_view::Fill;

// Buttons of the standard mapping.
const SOUTH: usize = 0;
const SELECT: usize = 8;
const START: usize = 9;
const UP: usize = 12;
const LEFT: usize = 14;
const RIGHT: usize = 15;

/// A host with gamepads.
struct Sofa {
    driver: Driver,
    reader: PadReader,
    pads: Vec<PadPoll>,
}

impl Sofa {
    fn new(driver: Driver) -> Self {
        Self { driver, reader: PadReader::default(), pads: Vec::new() }
    }

    fn poll(&mut self) -> &mut Self {
        for state in self.reader.read(&self.pads) {
            self.driver.send(Event::Gamepad(state));
        }
        self
    }

    fn plug(&mut self, slot: usize, standard: bool) -> &mut Self {
        let (buttons, axes) = (vec![false; 17], vec![0.0; 10]);
        self.pads.push(PadPoll { slot, id: "Cheap Pad (0079)".into(), standard, buttons, axes });
        self.poll()
    }

    fn change(&mut self, slot: usize, change: impl FnOnce(&mut PadPoll)) -> &mut Self {
        change(self.pads.iter_mut().find(|pad| pad.slot == slot).unwrap());
        self.poll()
    }

    fn press(&mut self, slot: usize, button: usize) -> &mut Self {
        self.change(slot, |pad| pad.buttons[button] = true);
        self.change(slot, |pad| pad.buttons[button] = false)
    }

    fn push(&mut self, axis: usize, to: f64, rest: f64) -> &mut Self {
        self.change(0, |pad| pad.axes[axis] = to).change(0, |pad| pad.axes[axis] = rest)
    }

    /// How many cells each well's stack has.
    fn stacks(&self) -> Vec<usize> {
        let mut counts = Vec::new();
        for board in self.driver.play().boards {
            let well = board.well;
            let all = (0..well.width).flat_map(|col| (0..well.height).map(move |row| (col, row)));
            counts.push(all.filter(|&(col, row)| well.tile(col, row).fill == Fill::Stack).count());
        }
        counts
    }
}

#[test]
fn a_pad_steers_menus_and_plays_whatever_the_keys_are() {
    let mut sofa = Sofa::new(Driver::with_file("settings.toml", "keys.solo.left = 'F'"));
    let column = sofa.plug(0, true).press(0, RIGHT).press(0, SOUTH).driver.count_down().column();
    assert_eq!(sofa.press(0, LEFT).driver.wait(500).column(), column - 1);
    sofa.driver.keys("Space");
    assert!(sofa.press(0, START).driver.is_paused());
    assert!(sofa.press(0, SELECT).driver.value("Continue").starts_with("Sprint"));
}

#[test]
fn players_keep_their_pads_when_another_is_unplugged_and_comes_back() {
    let mut sofa = Sofa::new(Driver::opening("versus"));
    sofa.plug(0, true).plug(1, true).press(0, START).driver.count_down();
    sofa.pads.remove(0);
    assert_eq!(sofa.poll().press(1, UP).stacks(), [0, 4]);
    assert_eq!(sofa.plug(5, true).press(5, UP).stacks(), [4, 4]);
}

#[test]
fn an_unknown_pad_says_so_and_drops_by_its_axes_or_its_hat() {
    const HAT_AT_REST: f64 = 3.29;
    let mut sofa = Sofa::new(Driver::playing("marathon"));
    assert!(sofa.plug(0, false).driver.view().notice.unwrap().contains("Settings, Gamepad"));
    assert_eq!(sofa.push(1, -1.0, 0.0).stacks(), [4]);
    sofa.change(0, |pad| pad.axes[9] = HAT_AT_REST).driver.wait(100);
    assert_eq!(sofa.push(9, -1.0, HAT_AT_REST).stacks(), [8]);
    sofa.driver.wait(100);
    assert_eq!(sofa.push(9, 1.0, HAT_AT_REST).stacks(), [8], "up and left is only left");
}

#[test]
fn a_thumb_that_holds_a_side_drops_only_by_rolling_on_to_up() {
    let stack_after = |steps: &[(usize, bool, u64)]| {
        let mut sofa = Sofa::new(Driver::playing("marathon"));
        sofa.plug(0, true).change(0, |pad| pad.buttons[LEFT] = true).driver.wait(200);
        for &(button, down, ms) in steps {
            sofa.change(0, |pad| pad.buttons[button] = down).driver.wait(ms);
        }
        sofa.stacks()[0]
    };
    assert_eq!(stack_after(&[(UP, true, 35), (UP, false, 300)]), 0);
    assert_eq!(stack_after(&[(UP, true, 400), (LEFT, false, 30), (UP, false, 300)]), 0);
    assert_eq!(stack_after(&[(UP, true, 35), (LEFT, false, 300)]), 4);
    assert_eq!(stack_after(&[(LEFT, false, 0), (UP, true, 0)]), 4);
}

#[test]
fn a_hard_drop_on_another_button_works_while_a_side_is_held() {
    let settings = "[pads.all]\nhard = ['button 0']";
    let mut sofa = Sofa::new(Driver::with_file("settings.toml", settings));
    sofa.driver.open("Marathon").count_down();
    assert_eq!(
        sofa.plug(0, true).change(0, |pad| pad.buttons[LEFT] = true).press(0, SOUTH).stacks(),
        [4]
    );
}

#[test]
fn a_bound_pad_plays_as_it_was_bound_after_a_restart() {
    let mut sofa = Sofa::new(Driver::fresh());
    sofa.plug(0, false).driver.open("Settings").open("Gamepad").keys("Enter");
    // A trigger that rests at one end of its axis is not taken for an answer.
    sofa.change(0, |pad| pad.axes[5] = -1.0).push(3, -1.0, 0.0).push(3, 1.0, 0.0);
    for button in [7, 6, 5, 4, 4, 2, 1, 0] {
        sofa.press(0, button);
    }
    let file = sofa.driver.text("settings.toml");
    assert!(file.contains("[pads.cheap_pad_0079]\nleft = [\"axis 3-\"]"), "{file}");

    let mut sofa = Sofa::new(sofa.driver.relaunch());
    assert_eq!(sofa.plug(0, false).driver.view().notice, None);
    let column = sofa.press(0, 5).driver.count_down().column();
    assert_eq!(sofa.push(3, 1.0, 0.0).driver.column(), column + 1);
    assert_eq!(sofa.press(0, 6).stacks(), [4]);
}

#[test]
fn before_a_game_for_several_select_leads_to_the_other_buttons() {
    let mut sofa = Sofa::new(Driver::opening("versus"));
    assert_eq!(sofa.plug(0, true).press(0, RIGHT).driver.focus(), "Start");
    assert_eq!(sofa.press(0, SELECT).press(0, RIGHT).driver.focus(), "Play the computer in Versus");
    assert!(sofa.press(0, SOUTH).driver.words().contains("How well should the computer play?"));
}
