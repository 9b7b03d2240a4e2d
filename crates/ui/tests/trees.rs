//! Layout, focus and fields, in cells, where a result can be read at a glance.

use fourfall_ui::*;
use fourfall_view::{Intent, Rgb, Step};

#[derive(Clone, Debug, Hash, PartialEq)]
enum Act {
    Open(usize),
    Turn(Step),
    Number(String),
    Say(String),
    Options(usize),
}

struct Hands {
    tree: Node,
    medium: Medium,
    ui: Ui,
}

impl Hands {
    /// The medium has a column of margin on each side.
    fn on(tree: Node, columns: u16, rows: u16) -> Self {
        let (mut ui, medium) = (Ui::default(), Medium::cells(columns + 2, rows));
        ui.find_focus(&tree, &medium);
        Self { tree, medium, ui }
    }

    fn send(&mut self, intent: Intent) -> Option<Act> {
        match self.ui.handle(intent, &self.tree, &self.medium) {
            Reaction::Action(action) | Reaction::Confirmed { action, .. } => {
                Some(*action.downcast().unwrap())
            }
            Reaction::Done | Reaction::Unused => None,
        }
    }

    fn after(&mut self, intents: &[Intent]) -> String {
        for &intent in intents {
            self.send(intent);
        }
        self.tree.find(self.ui.focus().unwrap()).unwrap().control.as_ref().unwrap().name.clone()
    }

    fn picture(&self) -> Vec<String> {
        let mut rows = vec![String::new(); self.medium.height as usize];
        for placed in Layout::of(&self.tree, &self.medium, &self.ui).root.walk() {
            for (down, line) in placed.lines.iter().enumerate() {
                if let Some(row) = rows.get_mut((placed.rect.y as i32 + down as i32) as usize) {
                    *row = format!("{row:<0$}{line}", placed.rect.x as usize - 1);
                }
            }
        }
        rows
    }
}

fn numbered(count: usize) -> impl Iterator<Item = Node> {
    (0..count).map(|number| card(Rgb::WHITE, [text(number.to_string())]).press(Act::Open(number)))
}

#[test]
fn words_wrap_and_only_a_word_longer_than_a_line_is_broken() {
    let hands = Hands::on(column([text("one two three Maximiliana")]), 8, 4);
    assert_eq!(hands.picture(), ["one two", "three", "Maximili", "ana"]);
}

#[test]
fn a_row_folds_where_its_children_cannot_have_their_least_widths() {
    let tree = column([beside(["left", "right"].map(|own| text(own).grow(1).least_width(100.0)))]);
    assert_eq!(Hands::on(tree.clone(), 21, 1).picture(), ["left       right"]);
    assert_eq!(Hands::on(tree, 20, 3).picture(), ["left", "", "right"]);
}

#[test]
fn on_a_phone_a_choices_arrows_stay_put_as_its_value_changes() {
    struct Even;
    impl Typeface for Even {
        fn width(&self, text: &str, _: TextStyle) -> f32 {
            9.0 * text.len() as f32
        }
    }
    let phone = Medium { width: 360.0, height: 640.0, typeface: Some(std::rc::Rc::new(Even)) };
    let room_for_name = |value: &str| {
        let tree = column([choice("Opponent", value, Act::Turn)]);
        Layout::of(&tree, &phone, &Ui::default()).root.children[0].children[0].rect.width
    };
    assert_eq!(room_for_name("Casual"), room_for_name("Beginner +3"));
    assert!(room_for_name("Casual") > room_for_name("A much longer value"));
}

#[test]
fn a_table_lines_its_columns_up() {
    let rows = [["1", "Ann"], ["100", "Bo"]].map(|cells| item(cells.map(text)));
    assert_eq!(Hands::on(table(rows), 20, 2).picture(), [" 1   Ann", " 100 Bo"]);
}

#[test]
fn what_is_optional_goes_only_if_that_lets_the_screen_fit() {
    let tree = scroll(list([
        text("a"),
        text("b").decoration(),
        text("c").optional(),
        text("d"),
        text("e"),
        text("f"),
    ]));
    let shown = |rows| Hands::on(tree.clone(), 5, rows).picture().concat();
    assert_eq!([6, 5, 4, 3].map(shown), ["abcdef", "acdef", "adef", "abc"]);
}

#[test]
fn arrows_move_in_a_grid_as_it_is_laid_out() {
    use Intent::{Down, Left, Right, Up};
    let tree = column([grid(130.0, numbered(9))]);
    assert_eq!(Hands::on(tree.clone(), 32, 20).after(&[Right, Down, Down]), "7");
    assert_eq!(Hands::on(tree.clone(), 12, 20).after(&[Down, Down]), "2");
    assert_eq!(Hands::on(tree, 32, 20).after(&[Left, Up]), "5");
}

#[test]
fn a_list_follows_the_focus_but_not_a_click() {
    let mut hands = Hands::on(scroll(list(numbered(9))), 5, 3);
    hands.after(&[Intent::Last, Intent::Up]);
    assert_eq!(hands.picture(), [" 6", " 7", " 8"]);
    hands.send(Intent::Scroll(0, -4));
    assert_eq!(hands.send(Intent::Press(id_of(Act::Open(3)))), Some(Act::Open(3)));
    assert_eq!(hands.picture(), [" 2", " 3", " 4"]);
}

#[test]
fn keys_scroll_words_that_hold_no_control() {
    let mut hands = Hands::on(scroll(list((0..9).map(|number| text(number.to_string())))), 5, 3);
    hands.send(Intent::Down);
    assert_eq!(hands.picture(), ["3", "4", "5"]);
}

#[test]
fn a_log_shows_its_end() {
    let hands = Hands::on(log(list((0..9).map(|number| text(number.to_string())))), 5, 3);
    assert_eq!(hands.picture(), ["6", "7", "8"]);
}

#[test]
fn a_log_that_is_read_back_holds_still_until_it_is_taken_to_its_end() {
    let said = |count: u8| log(list((0..count).map(|number| text(number.to_string()))));
    let mut hands = Hands::on(said(9), 5, 3);
    hands.send(Intent::Scroll(0, -2));
    hands.tree = said(12);
    assert_eq!(hands.picture(), ["4", "5", "6"]);
    hands.send(Intent::Scroll(0, 99));
    hands.tree = said(13);
    assert_eq!(hands.picture(), ["10", "11", "12"]);
}

#[test]
fn what_can_scroll_no_further_passes_a_swipe_on() {
    let numbers = |range: std::ops::Range<u8>| range.map(|number| text(number.to_string()));
    let inner = log(list(numbers(0..9))).most_height(1.0);
    let mut hands = Hands::on(scroll(list([inner]).children(numbers(20..29))), 5, 3);
    let offsets = |hands: &Hands| -> Vec<f32> {
        let root = Layout::of(&hands.tree, &hands.medium, &hands.ui).root;
        root.walk().filter_map(|placed| Some(placed.scrolled?.offset)).collect()
    };
    let end = offsets(&hands)[1];
    hands.send(Intent::Scroll(1, -1));
    assert_eq!(offsets(&hands), [0.0, end - 1.0]);
    hands.send(Intent::Scroll(1, 1));
    assert_eq!(offsets(&hands), [0.0, end]);
    hands.send(Intent::Scroll(1, 1));
    assert_eq!(offsets(&hands), [1.0, end]);
}

#[test]
fn the_focus_stays_on_its_control_or_where_that_was() {
    let mut hands = Hands::on(list(numbered(4)), 5, 9);
    hands.after(&[Intent::Down, Intent::Down]);
    assert!(hands.ui.find_focus(&list(numbered(4).skip(1)), &hands.medium));
    assert!(!hands.ui.find_focus(&list(numbered(2)), &hands.medium));
    assert_eq!(hands.ui.focus(), Some(id_of(Act::Open(1))));
}

#[test]
fn a_shortcut_inside_a_control_is_that_of_the_one_in_focus() {
    let options = |number| {
        icon_button(Icon::Options, "Options".into(), Act::Options(number)).shortcut(Intent::Options)
    };
    let mut hands = Hands::on(
        list(numbered(2).enumerate().map(|(number, own)| own.child(options(number)))),
        9,
        9,
    );
    hands.send(Intent::Down);
    assert_eq!(hands.send(Intent::Options), Some(Act::Options(1)));
}

#[test]
fn a_typed_setting_is_confirmed_by_leaving_it_and_a_line_of_chat_is_not() {
    let tree = list([
        choice("DAS", "100", Act::Turn).typed(Act::Number),
        field("Chat", Field::default(), Act::Say),
    ]);
    let mut hands = Hands::on(tree.children(numbered(1)), 30, 9);
    assert_eq!(hands.send(Intent::Left), Some(Act::Turn(Step::Back)));
    hands.send(Intent::Type('7'));
    assert_eq!(hands.send(Intent::Press(id_of(Act::Open(0)))), Some(Act::Number("7".into())));
    hands.ui.settle(id_of(Act::Turn(Step::Forward)), None);
    hands.after(&[Intent::Down, Intent::Type('h'), Intent::Type('i')]);
    assert_eq!([Intent::Down, Intent::Up].map(|arrow| hands.send(arrow)), [None, None]);
    assert_eq!(hands.send(Intent::Confirm), Some(Act::Say("hi".into())));
}

#[test]
fn actions_of_different_types_are_different_controls() {
    #[derive(Clone, Hash)]
    enum Other {
        Open(usize),
    }
    assert_ne!(id_of(Act::Open(0)), id_of(Other::Open(0)));
}
