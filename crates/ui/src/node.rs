//! The tree. Lengths are in units: nominal pixels, of which a character's cell counts as 10 by 20.

use fourfall_view::{Id, Intent, Rgb, Tone};

use crate::action::{Action, Binding, Handler};
use crate::picture::{Icon, Picture};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub kind: Kind,
    pub children: Vec<Node>,
    pub style: Style,
    pub control: Option<Box<Control>>,
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    /// Its children stand one above another, as do those of the kinds from `Card` to `Screen`.
    #[default]
    Column,
    /// Side by side. If it folds, it is a column where they have too little room.
    Row {
        folds: bool,
    },
    /// Side by side, on as many lines as they need.
    Flow,
    /// In equal columns, as many as have that width.
    Grid(f32),
    /// Rows and items whose children line up in columns.
    Table,
    /// A row of a list, which is lit while it has the focus.
    Item,
    /// A panel, with the colour of its edge when it has the focus.
    Card(Option<Rgb>),
    /// It shows its end first if it is a log.
    Scroll {
        is_log: bool,
    },
    /// A card over a game.
    Dialog,
    /// A whole screen, with its title. Until the app has put its frame round it, its children are its
    /// content and its footer.
    Screen(String),
    Text(String, Role),
    /// With the name of its shortcut's key, which the app fills in.
    Button {
        label: String,
        key: String,
    },
    IconButton(Icon),
    /// With whether it is the open one.
    Tab(String, bool),
    /// A line that keeps its room while it is empty.
    Help(String),
    Choice(Choice),
    Field(Field),
    /// A bar that is dragged along, with its knob at that many thousandths.
    Slider(u16),
    Picture(Box<Picture>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The one figure of a result.
    Hero,
    Title,
    Heading,
    Figure,
    Strong,
    Body,
    Small,
    /// In small capitals, over what it names.
    Label,
    /// In a pill.
    Chip,
    /// On a patch that cannot be missed.
    Notice,
}

/// A value between two arrows.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    /// In thousandths, where it is also a slider.
    pub level: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    pub placeholder: String,
    /// What it holds until it is edited. A field with one is a setting: to leave it is to confirm it.
    pub value: Option<String>,
    /// It shows that many tiles, one for each letter, while the text is no longer.
    pub tiles: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// What a screen reader calls it.
    pub name: String,
    /// For a press or, on a choice, a step.
    pub handler: Handler,
    pub typed: Option<Handler>,
    pub slid: Option<Handler>,
    /// What a press does, among the hints.
    pub verb: String,
    /// A line about it, for the terminal, which shows that of the control in focus.
    pub help: String,
    /// What a picture shows in place of its own while it has the focus.
    pub in_focus: Option<Picture>,
    /// It has the focus until the player moves that.
    pub is_first: bool,
    /// It is a part of the frame, which keys reach by shortcuts. A click on it means this.
    pub intent: Option<Intent>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub tone: Option<Tone>,
    pub align: Align,
    pub gap: Gap,
    /// Its share of a row's spare width.
    pub grow: u8,
    /// It takes a column's spare height.
    pub fills: bool,
    /// Its children stand in the middle of its height, or at the bottom.
    pub sinks: Align,
    pub least_width: f32,
    pub most_width: Option<f32>,
    pub most_height: Option<f32>,
    /// It asks for this, whatever it holds.
    pub height: Option<f32>,
    pub priority: Priority,
    pub when: When,
    /// A main button or card, or the player's own row.
    pub is_primary: bool,
    pub is_chosen: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Start,
    Centre,
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gap {
    None,
    /// Between lines that belong together.
    Small,
    #[default]
    Normal,
}

/// What is left out when room is short, the last first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    #[default]
    Needed,
    Useful,
    Optional,
    Decoration,
}

/// Where a node is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum When {
    #[default]
    Always,
    Cells,
    Pixels,
    /// An upright phone, or a terminal of about 60 columns.
    Narrow,
    Wide,
    /// Narrow, taller than it is wide, and in pixels.
    Upright,
    NotUpright,
    /// Neither a phone nor a small terminal.
    Large,
    Small,
    /// A phone either way up, or a narrow terminal.
    Compact,
    Roomy,
    /// While the words that it stands in for are out of sight. Those are the last in the tree that
    /// begin with its own, less any ellipsis.
    Unseen,
}

impl Control {
    pub fn id(&self) -> Id {
        self.handler.id
    }

    /// What a click on it means.
    pub fn click(&self) -> Intent {
        self.intent.unwrap_or(Intent::Press(self.id()))
    }
}

impl Node {
    pub(crate) fn styled(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.style);
        self
    }

    fn controlled(mut self, change: impl FnOnce(&mut Control)) -> Self {
        change(self.control.as_mut().expect("it is a control"));
        self
    }

    pub(crate) fn handled(mut self, name: String, handler: Handler) -> Self {
        let (verb, help, in_focus) = Default::default();
        let (typed, slid, intent) = (None, None, None);
        let control =
            Control { name, handler, typed, slid, verb, help, in_focus, is_first: false, intent };
        self.control = Some(Box::new(control));
        self
    }

    /// Makes a card, an item or a picture something to press. It is named by its first words.
    pub fn press(self, action: impl Action) -> Self {
        self.pressed(Handler::of(action))
    }

    fn pressed(self, handler: Handler) -> Self {
        let is_name = |node: &&Self| {
            matches!(node.kind, Kind::Text(_, Role::Title | Role::Heading | Role::Strong))
        };
        let named =
            self.walk().find(is_name).or_else(|| self.walk().find(|node| node.text().is_some()));
        let name = named.and_then(Self::text).unwrap_or_default().to_owned();
        self.handled(name, handler)
    }

    /// Makes it a part of the frame, on which a click means `intent`.
    pub fn means(self, intent: Intent) -> Self {
        let node = if self.control.is_some() { self } else { self.press(intent) };
        node.controlled(|control| control.intent = Some(intent))
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        self.controlled(|control| control.name = name.into())
    }

    /// Makes it the same control as one on another screen. Give it any shortcuts afterwards.
    pub fn known_as(self, id: Id) -> Self {
        self.controlled(|control| control.handler.id = id)
    }

    pub fn verb(self, verb: String) -> Self {
        self.controlled(|control| control.verb = verb)
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        self.controlled(|control| control.help = help.into())
    }

    pub fn first_if(self, is_first: bool) -> Self {
        self.controlled(|control| control.is_first = is_first)
    }

    pub fn in_focus(self, picture: Option<Picture>) -> Self {
        self.controlled(|control| control.in_focus = picture)
    }

    /// Lets a choice's value be typed.
    pub fn typed<A: Action>(self, make: impl Fn(String) -> A + Send + Sync + 'static) -> Self {
        self.controlled(|control| control.typed = Some(Handler::new(move |given| make(given.text))))
    }

    /// Makes a choice a slider too, at that many thousandths.
    pub fn slid<A: Action>(
        mut self,
        level: u16,
        make: impl Fn(u16) -> A + Send + Sync + 'static,
    ) -> Self {
        if let Kind::Choice(choice) = &mut self.kind {
            choice.level = Some(level);
        }
        self.controlled(|control| control.slid = Some(Handler::new(move |given| make(given.along))))
    }

    /// A shortcut that presses it. The first that has a key on the device in use is shown.
    pub fn shortcut(mut self, intent: Intent) -> Self {
        let control = self.control.as_ref().expect("it is a control");
        // A button shows its own key.
        let hint = if matches!(self.kind, Kind::Button { .. }) { "" } else { &control.name };
        self.bindings.push(Binding { intent, handler: control.handler.clone(), hint: hint.into() });
        self
    }

    pub fn key(self, letter: char) -> Self {
        self.shortcut(Intent::Letter(letter))
    }

    /// A shortcut with an action of its own. Those that share a `hint` are listed together. Give a
    /// pointer another way to the same end.
    pub fn on(mut self, intent: Intent, hint: String, action: impl Action) -> Self {
        self.bindings.push(Binding { intent, handler: Handler::of(action), hint });
        self
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// Takes an `Option` too.
    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// A screen's buttons, which stay in view under its content.
    pub fn footer(mut self, buttons: impl IntoIterator<Item = Self>) -> Self {
        self.children[1].children.extend(buttons);
        self
    }

    pub fn tone(self, tone: Tone) -> Self {
        self.styled(|style| style.tone = Some(tone))
    }

    /// A main button also has the focus first, unless another control asks for it.
    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        self.styled(|style| style.is_primary = is_primary)
    }

    /// For a button: it stands for the one of several things that is being shown.
    pub fn chosen_if(self, is_chosen: bool) -> Self {
        self.styled(|style| style.is_chosen = is_chosen)
    }

    /// For words and pictures, within their room. All inside it follow.
    pub fn centred(self) -> Self {
        self.styled(|style| style.align = Align::Centre)
    }

    pub fn right(self) -> Self {
        self.styled(|style| style.align = Align::End)
    }

    /// Where its children stand in its height.
    pub fn sinks(self, sinks: Align) -> Self {
        self.styled(|style| style.sinks = sinks)
    }

    pub fn gap(self, gap: Gap) -> Self {
        self.styled(|style| style.gap = gap)
    }

    pub fn grow(self, share: u8) -> Self {
        self.styled(|style| style.grow = share)
    }

    pub fn fill(self) -> Self {
        self.styled(|style| style.fills = true)
    }

    pub fn least_width(self, units: f32) -> Self {
        self.styled(|style| style.least_width = units)
    }

    pub fn most_width(self, units: f32) -> Self {
        self.styled(|style| style.most_width = Some(units))
    }

    /// For a picture, or for something that scrolls.
    pub fn most_height(self, units: f32) -> Self {
        self.styled(|style| style.most_height = Some(units))
    }

    /// What it holds then never moves its neighbours. It may still [fill](Self::fill).
    pub fn height(self, units: f32) -> Self {
        self.styled(|style| style.height = Some(units))
    }

    /// It is left out if the screen does not fit with it, and does without. It must hold no action.
    pub fn optional(self) -> Self {
        self.styled(|style| style.priority = Priority::Optional)
    }

    /// Likewise, and before anything that is only optional.
    pub fn decoration(self) -> Self {
        self.styled(|style| style.priority = Priority::Decoration)
    }

    /// It is left out only if the screen would have no room even to scroll.
    pub fn useful(self) -> Self {
        self.styled(|style| style.priority = Priority::Useful)
    }

    pub fn only(self, when: When) -> Self {
        self.styled(|style| style.when = when)
    }

    /// It and all inside it, in reading order.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children.iter().rev());
            Some(node)
        })
    }

    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Text(text, _) => Some(text),
            _ => None,
        }
    }

    pub fn picture(&self) -> Option<&Picture> {
        match &self.kind {
            Kind::Picture(picture) => Some(picture),
            _ => None,
        }
    }

    pub fn id(&self) -> Option<Id> {
        self.control.as_deref().map(Control::id)
    }

    pub fn find(&self, id: Id) -> Option<&Self> {
        self.walk().find(|node| node.id() == Some(id))
    }

    /// A field of tiles, which takes any letter that is typed on its screen.
    pub fn code_field(&self) -> Option<Id> {
        self.walk().find(|node| matches!(&node.kind, Kind::Field(field) if field.tiles > 0))?.id()
    }

    /// The controls that can have the focus. One that is inside another cannot.
    pub fn stops(&self) -> Vec<&Self> {
        match &self.control {
            Some(control) => Vec::from_iter(control.intent.is_none().then_some(self)),
            None => self.children.iter().flat_map(Self::stops).collect(),
        }
    }

    /// The shortcuts that work while `focus` has the focus, with its own first.
    pub fn live_bindings(&self, focus: Option<Id>) -> Vec<&Binding> {
        let focused = focus.and_then(|id| self.find(id));
        let mut all: Vec<&Binding> =
            focused.iter().flat_map(|node| node.walk()).flat_map(|node| &node.bindings).collect();
        self.add_global_bindings(&mut all);
        all
    }

    fn add_global_bindings<'a>(&'a self, all: &mut Vec<&'a Binding>) {
        let id = self.id();
        all.extend(
            self.bindings.iter().filter(|binding| id.is_none_or(|id| binding.handler.id == id)),
        );
        if id.is_none() {
            for child in &self.children {
                child.add_global_bindings(all);
            }
        }
    }
}
