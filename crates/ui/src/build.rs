//! The words in which a screen describes itself.

use fourfall_view::{Id, Lead, Rgb, Stat, Step, Tone, WellView};

use crate::action::{self, Action, Handler};
use crate::node::{Choice, Field, Gap, Kind, Node, Role};
use crate::picture::{Icon, Picture};

fn leaf(kind: Kind) -> Node {
    Node { kind, ..Node::default() }
}

/// The id of the control that has this action. A field's action has an empty text, and a choice's a
/// step forward.
pub fn id_of(action: impl Action) -> Id {
    action::id_of(&action)
}

/// Its content scrolls if it must.
pub fn screen(title: impl Into<String>, content: Node) -> Node {
    leaf(Kind::Screen(title.into())).children([content, flow([])])
}

pub fn dialog(
    title: String,
    about: Option<String>,
    cause: Option<String>,
    buttons: impl IntoIterator<Item = Node>,
) -> Node {
    let about = about.map(|about| strong(about).tone(Tone::Gold).centred());
    let buttons = scroll(grid(300.0, buttons).gap(Gap::Small));
    leaf(Kind::Dialog)
        .child(heading(title).centred())
        .children(about)
        .children(cause.map(|cause| small(cause).centred()))
        .child(buttons)
        .gap(Gap::Small)
}

pub fn column(children: impl IntoIterator<Item = Node>) -> Node {
    leaf(Kind::Column).children(children)
}

/// A column of lines that belong together.
pub fn lines(children: impl IntoIterator<Item = Node>) -> Node {
    column(children).gap(Gap::Small)
}

/// A column of items, with nothing between them.
pub fn list(items: impl IntoIterator<Item = Node>) -> Node {
    column(items).gap(Gap::None)
}

pub fn row(children: impl IntoIterator<Item = Node>) -> Node {
    leaf(Kind::Row { folds: false }).children(children)
}

/// A row that becomes a column where its children cannot have their least widths.
pub fn beside(children: impl IntoIterator<Item = Node>) -> Node {
    leaf(Kind::Row { folds: true }).children(children)
}

pub fn flow(children: impl IntoIterator<Item = Node>) -> Node {
    leaf(Kind::Flow).children(children)
}

pub fn grid(least_width: f32, children: impl IntoIterator<Item = Node>) -> Node {
    leaf(Kind::Grid(least_width)).children(children)
}

/// Each of `rows` is an [`item`], with a child for each column.
pub fn table(rows: impl IntoIterator<Item = Node>) -> Node {
    leaf(Kind::Table).children(rows).gap(Gap::None)
}

pub fn item(children: impl IntoIterator<Item = Node>) -> Node {
    leaf(Kind::Item).children(children)
}

pub fn panel(children: impl IntoIterator<Item = Node>) -> Node {
    leaf(Kind::Card(None)).children(children).gap(Gap::Small)
}

pub fn card(colour: Rgb, children: impl IntoIterator<Item = Node>) -> Node {
    leaf(Kind::Card(Some(colour))).children(children).gap(Gap::Small)
}

pub fn scroll(content: Node) -> Node {
    leaf(Kind::Scroll { is_log: false }).child(content)
}

/// It scrolls, and shows its end first.
pub fn log(content: Node) -> Node {
    leaf(Kind::Scroll { is_log: true }).child(content)
}

/// Takes up spare room in a row or a column.
pub fn space() -> Node {
    column([]).grow(1).fill()
}

pub fn words(text: impl Into<String>, role: Role) -> Node {
    leaf(Kind::Text(text.into(), role))
}

pub fn hero(text: impl Into<String>) -> Node {
    words(text, Role::Hero)
}

pub fn title(text: impl Into<String>) -> Node {
    words(text, Role::Title)
}

pub fn heading(text: impl Into<String>) -> Node {
    words(text, Role::Heading)
}

pub fn figure(text: impl Into<String>) -> Node {
    words(text, Role::Figure)
}

pub fn strong(text: impl Into<String>) -> Node {
    words(text, Role::Strong)
}

pub fn text(text: impl Into<String>) -> Node {
    words(text, Role::Body)
}

pub fn small(text: impl Into<String>) -> Node {
    words(text, Role::Small).tone(Tone::Dim)
}

pub fn label(text: impl Into<String>) -> Node {
    words(text, Role::Label).tone(Tone::Dim)
}

pub fn chip(text: impl Into<String>, tone: Tone) -> Node {
    words(text, Role::Chip).tone(tone)
}

/// A figure under its label, and over how it compares.
pub fn stat(stat: Stat) -> Node {
    let note = stat.note.map(|(note, tone)| small(note).tone(tone));
    list([label(stat.label), figure(stat.value).tone(stat.tone)]).children(note)
}

/// A label at the left, and its value at the right.
pub fn pair(stat: Stat) -> Node {
    row([small(stat.label).grow(1), strong(stat.value).tone(stat.tone).right()]).gap(Gap::Small)
}

pub fn picture(picture: Picture) -> Node {
    leaf(Kind::Picture(Box::new(picture)))
}

pub fn well(well: WellView, cell: f32) -> Node {
    picture(Picture::Well(well, cell))
}

/// A well to paint. `make` is given a column, a row, and whether a stroke begins there.
pub fn easel<A: Action>(
    name: String,
    view: WellView,
    cell: f32,
    make: impl Fn(u8, u8, bool) -> A + Send + Sync + 'static,
) -> Node {
    let handler = Handler::new(move |given| make(given.cell.0, given.cell.1, given.cell.2));
    well(view, cell).handled(name, handler)
}

pub fn button(label: impl Into<String>, action: impl Action) -> Node {
    button_with(label.into(), Handler::of(action))
}

/// It only looks like the main button, inside a card that is pressed as a whole.
pub fn button_face(label: String) -> Node {
    leaf(Kind::Button { label, key: String::new() }).primary()
}

/// Where the screen's notices go, if they must not take room from the rest of it.
pub fn notice_slot() -> Node {
    words("", Role::Notice)
}

fn button_with(label: String, handler: Handler) -> Node {
    leaf(Kind::Button { label: label.clone(), key: String::new() }).handled(label, handler)
}

pub fn icon_button(icon: Icon, name: String, action: impl Action) -> Node {
    leaf(Kind::IconButton(icon)).handled(name, Handler::of(action))
}

pub fn tab(name: String, is_open: bool) -> Node {
    leaf(Kind::Tab(name, is_open))
}

/// A row with its name at the left, and its value between arrows. A press steps it forward. A
/// [`Node::child`] stands under the name.
pub fn choice<A: Action>(
    name: impl Into<String>,
    value: impl Into<String>,
    make: impl Fn(Step) -> A + Send + Sync + 'static,
) -> Node {
    choice_with(name.into(), value.into(), Handler::new(move |given| make(given.step())))
}

fn choice_with(name: String, value: String, handler: Handler) -> Node {
    leaf(Kind::Choice(Choice { value, level: None })).child(text(&name)).handled(name, handler)
}

/// A box to type in. Its action is made when the text is confirmed.
pub fn field<A: Action>(
    name: impl Into<String>,
    field: Field,
    make: impl Fn(String) -> A + Send + Sync + 'static,
) -> Node {
    let handler = Handler::new(move |given| make(given.text));
    let mut node = leaf(Kind::Field(field)).handled(name.into(), handler.clone());
    node.control.as_mut().expect("it was just handled").typed = Some(handler);
    node
}

/// A bar for a pointer, at that many thousandths. Give keys shortcuts to the same end.
pub fn slider<A: Action>(
    name: String,
    level: u16,
    make: impl Fn(u16) -> A + Send + Sync + 'static,
) -> Node {
    slid(leaf(Kind::Slider(level)), name, make)
}

/// A chart that is also such a bar.
pub fn lead<A: Action>(lead: Lead, make: impl Fn(u16) -> A + Send + Sync + 'static) -> Node {
    let name = lead.label.clone();
    slid(picture(Picture::Lead(lead)), name, make)
}

fn slid<A: Action>(
    node: Node,
    name: String,
    make: impl Fn(u16) -> A + Send + Sync + 'static,
) -> Node {
    let handler = Handler::new(move |given| make(given.along));
    let mut node = node.handled(name, handler.clone());
    node.control.as_mut().expect("it was just handled").slid = Some(handler);
    node
}
