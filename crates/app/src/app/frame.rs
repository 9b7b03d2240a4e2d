//! What stands round every screen: its title or the tabs, any notice, and the hints, which are all
//! worked out from the screen's own tree.

use fourfall_input::{Keymap, Typing};
use fourfall_ui::{
    Gap, Icon, Kind, Medium, Node, Picture, Role, Ui, When, button, column, flow, heading,
    icon_button, lines, picture, row, scroll, small, tab, words,
};
use fourfall_view::{Device, Hint, Intent, Step, Tab, Tone};
use fourfall_words::msg;

use crate::present::format::title;
use crate::present::words::tab_name;

/// Puts a [`Kind::Screen`] in its frame. One with no title has no heading, and brings its own way back.
/// The hints come later, as they depend on the focus.
pub fn around(screen: Node, open: Option<Tab>, notice: Option<String>) -> Node {
    let Node { kind: Kind::Screen(title), children, bindings, style, .. } = screen else {
        return screen;
    };
    let tabs =
        |open| Tab::ALL.map(|each| tab(tab_name(each), each == open).means(Intent::GoTo(each)));
    let head = match open {
        Some(open) => Some(row([
            row([picture(Picture::Logo), heading("Fourfall")]).gap(Gap::Small),
            column([]).least_width(24.0).only(When::Large),
            row(tabs(open)).gap(Gap::None).only(When::Wide),
        ])),
        None if title.is_empty() => None,
        None => {
            let back = icon_button(Icon::Left, msg!("back"), Intent::Back).means(Intent::Back);
            Some(row([back, heading(&title).grow(1)]))
        }
    };
    let [mut content, buttons] = <[Node; 2]>::try_from(children).expect("a screen has those two");
    let mut notice = notice.map(|notice| words(notice, Role::Notice));
    fill_notice_slot(&mut content, &mut notice);
    let bar =
        open.map(|open| row(tabs(open).map(|tab| tab.grow(1))).gap(Gap::None).only(When::Narrow));
    let body = column(head).child(scroll(content).fill()).children(notice).child(buttons);
    let whole = column([body.fill()])
        .children(bar)
        .gap(Gap::Small)
        .fill()
        .most_width(style.most_width.unwrap_or(1184.0));
    Node { kind: Kind::Screen(title), bindings, ..column([whole]) }
}

fn fill_notice_slot(node: &mut Node, notice: &mut Option<Node>) {
    let is_slot =
        |node: &Node| matches!(&node.kind, Kind::Text(text, Role::Notice) if text.is_empty());
    if let Some(index) = node.children.iter().position(is_slot) {
        node.children.splice(index..=index, notice.take());
    }
    for child in &mut node.children {
        fill_notice_slot(child, notice);
    }
}

/// Shows what depends on the focus and the device: each button's key, a picture's cursor, and what
/// stands with a field, which `is_alone` if it is the screen's only control.
pub fn label(node: &mut Node, ui: &Ui, keys: &Keymap, is_alone: bool) {
    let (id, intents) = (node.id(), node.bindings.iter().map(|binding| binding.intent));
    // While it has the focus, Start's key is Confirm's.
    let confirm = (id == ui.focus() && intents.clone().any(|intent| intent == Intent::Start))
        .then_some(Intent::Confirm);
    if let Kind::Button { key, .. } = &mut node.kind {
        // In a field, Back's key only stops the typing.
        let works =
            |&intent: &Intent| intent != Intent::Back || keys.listening.typing != Typing::Text;
        let mut labels = intents.chain(confirm).filter(works).map(|intent| keys.label(intent));
        *key = labels.find(|label| !label.is_empty()).unwrap_or_default();
    }
    for child in &mut node.children {
        label(child, ui, keys, is_alone);
    }
    let has_focus = id.is_some() && id == ui.focus();
    if let Some(picture) =
        node.control.as_mut().and_then(|control| control.in_focus.take()).filter(|_| has_focus)
    {
        node.kind = Kind::Picture(Box::new(picture));
    }
    add_field_parts(node, ui, keys.device, is_alone);
}

/// The reason for a refusal, and a button that ends the text.
fn add_field_parts(node: &mut Node, ui: &Ui, device: Device, is_alone: bool) {
    // A finger has no hint to say that Enter ends a text, and a mouse looks for a button.
    let is_code = matches!(&node.kind, Kind::Field(field) if field.tiles > 0);
    let is_typed_in = ui.draft_of(node).is_some_and(|draft| !draft.text.is_empty());
    let has_done = node.id() == ui.focus()
        && matches!(node.kind, Kind::Field(_))
        && (is_alone || is_typed_in && (is_code || device == Device::Touch));
    let verb =
        node.control.as_ref().map(|control| title(&control.verb)).filter(|verb| !verb.is_empty());

    let done = has_done.then(|| {
        let label = verb.unwrap_or_else(|| msg!("field-done"));
        let done = button(label, Intent::Confirm).means(Intent::Confirm);
        // Among other controls, it is not to be taken for the screen's main button.
        if is_alone || is_code { done.primary() } else { done }
    });
    let why = ui
        .draft_of(node)
        .and_then(|draft| draft.refusal.clone())
        .map(|why| small(why).tone(Tone::Warning));
    if done.is_some() || why.is_some() {
        let (style, own) = (node.style, std::mem::take(node));
        // Beside a code, the button moves none of its tiles.
        let whole = match is_code && !is_alone && device != Device::Touch {
            true => lines([row([own.grow(1)])
                .children(done.map(|done| done.most_width(110.0)))
                .gap(Gap::Small)])
            .children(why),
            false => lines([own]).children(why).children(done.map(|done| flow([done]))),
        };
        *node = Node { style, ..whole }.gap(Gap::Small);
    }
}

/// Adds the line about the control in focus, and the keys that work, to what [`around`] made.
pub fn add_hints(framed: &mut Node, open: Option<Tab>, ui: &Ui, keys: &Keymap, medium: &Medium) {
    let has_help = framed
        .stops()
        .iter()
        .flat_map(|stop| &stop.control)
        .any(|control| !control.help.is_empty());
    let focused = ui.focus().and_then(|id| framed.find(id));
    let help = focused.and_then(|node| node.control.as_ref()).map(|control| control.help.clone());
    let help =
        help.filter(|_| has_help).map(|help| Node { kind: Kind::Help(help), ..Node::default() });
    let hints =
        hints(framed, open, ui, keys, medium).into_iter().map(|hint| picture(Picture::Hint(hint)));
    let hints = (keys.device != Device::Touch).then(|| flow(hints).gap(Gap::Small).useful());
    // Above any bar of tabs, which then never moves.
    let both = help.map(|help| help.only(When::Cells)).into_iter().chain(hints);
    framed.children[0].children.splice(1..1, both);
}

fn hints(tree: &Node, open: Option<Tab>, ui: &Ui, keys: &Keymap, medium: &Medium) -> Vec<Hint> {
    let focused = ui.focus().and_then(|id| tree.find(id));
    let bindings = tree.live_bindings(ui.focus());
    let is_bound = |intent| bindings.iter().any(|binding| binding.intent == intent);
    let mut hints = Vec::new();
    if tree.stops().len() > 1 && !is_bound(Intent::Down) {
        let arrows = [Intent::Left, Intent::Up, Intent::Down, Intent::Right];
        let takes_sides =
            focused.is_some_and(|node| matches!(node.kind, Kind::Choice(_) | Kind::Field(_)));
        hints.push(
            keys.hint_for(&arrows[if takes_sides { 1..3 } else { 0..4 }], &msg!("hint-choose")),
        );
    }
    if let Some((node, control)) = focused.and_then(|node| Some((node, node.control.as_ref()?))) {
        match &node.kind {
            Kind::Choice(_) => {
                hints.push(keys.hint_for(&[Intent::Left, Intent::Right], &msg!("hint-change")))
            }
            _ if is_bound(Intent::Confirm) => {}
            _ if !control.verb.is_empty() => hints.push(keys.hint(Intent::Confirm, &control.verb)),
            Kind::Field(_) => hints.push(keys.hint(Intent::Confirm, &msg!("hint-done"))),
            _ => hints.push(keys.hint(Intent::Confirm, &msg!("hint-select"))),
        }
    }
    let listed: Vec<_> = bindings.iter().filter(|binding| !binding.hint.is_empty()).collect();
    for group in listed.chunk_by(|one, next| one.hint == next.hint) {
        let mut intents: Vec<Intent> = group.iter().map(|binding| binding.intent).collect();
        intents.retain(|&intent| !keys.label(intent).is_empty());
        hints.push(keys.hint_for(&intents, &group[0].hint.to_lowercase()));
    }
    match open {
        Some(open) => hints
            .push(keys.hint(Intent::Next, &tab_name(open.neighbour(Step::Forward)).to_lowercase())),
        None if !is_bound(Intent::Back) => hints.push(keys.hint(Intent::Back, &msg!("hint-back"))),
        None => {}
    }
    if ui.can_leave_field(tree, medium) {
        hints.retain(|hint| hint.intent() != Some(Intent::Back));
        hints.push(keys.hint(Intent::Back, &msg!("hint-stop-typing")));
    }
    // While the keys are a game's, those that steer the tree do nothing.
    let is_heard = |intent: Intent| keys.listening.intents.contains(&intent);
    hints.retain(|hint| !hint.keys().trim().is_empty() && hint.intent().is_none_or(is_heard));
    hints
}
