//! Reads a screen's tree as a player does, and presses what it finds by name.

use fourfall_app::Event;
use fourfall_ui::{Body, Kind, Node, Picture, Role, View, When};
use fourfall_view::{Board, Fill, Intent, WellView};

use crate::Driver;

/// The control with that name. One inside the control in focus comes first.
pub fn control<'a>(view: &'a View, name: &str) -> Option<&'a Node> {
    let tree = view.tree()?;
    let is_named = |node: &&Node| {
        node.control.as_ref().is_some_and(|control| control.name.eq_ignore_ascii_case(name))
    };
    let focused = view.ui.focus().and_then(|id| tree.find(id));
    focused.into_iter().flat_map(Node::walk).chain(tree.walk()).find(is_named)
}

fn trees(view: &View) -> impl Iterator<Item = &Node> {
    view.around.brief.iter().chain(view.tree())
}

/// Every line of words that is in no table or list, and not in the frame.
fn texts(view: &View) -> Vec<String> {
    let is_said = |node: &&Node| !matches!(node.kind, Kind::Text(_, Role::Notice));
    trees(view)
        .flat_map(Node::walk)
        .filter(is_said)
        .filter_map(Node::text)
        .map(String::from)
        .collect()
}

/// The words that come straight after that label.
fn figure(view: &View, label: &str) -> Option<String> {
    trees(view).flat_map(Node::walk).find_map(|node| {
        let mut after =
            node.children.iter().skip_while(|child| child.text() != Some(label)).skip(1);
        // A note may stand between them.
        let is_note = |child: &&Node| child.style.when == When::Large && child.text().is_some();
        after.find(|child| !is_note(child))?.text().map(String::from)
    })
}

fn first_well(view: &View) -> Option<WellView> {
    view.tree()?.walk().find_map(|node| match node.picture()? {
        Picture::Well(well, _) => Some(well.clone()),
        _ => None,
    })
}

impl Driver {
    /// The cells of the first well that show `fill`, as sorted (column, row).
    pub fn cells(&self, fill: Fill) -> Vec<(i32, i32)> {
        let well = match self.view().body {
            Body::Play(mut play) => play.boards.remove(0).well,
            Body::Tree(_) => first_well(&self.view()).unwrap(),
        };
        let all = (0..well.width)
            .flat_map(|col| (0..well.height + well.above).map(move |row| (col, row)));
        all.filter(|&(col, row)| well.tile(col, row).fill == fill).collect()
    }

    /// The value of a figure beside the well or on a page.
    pub fn stat(&self, label: &str) -> String {
        if let Some(figure) = figure(&self.view(), label) {
            return figure;
        }
        let stats = match self.view().body {
            Body::Tree(_) => panic!("no `{label}` in {}", self.spoken()),
            Body::Play(_) => {
                let Board { progress, scores, figures, table, mut seats, .. } = self.board();
                let rows = table.map_or(Vec::new(), |table| table.rows);
                [progress, scores, figures, rows, seats.remove(0).stats].concat()
            }
        };
        let stat = stats.iter().find(|stat| stat.label == label);
        stat.unwrap_or_else(|| panic!("no `{label}` in {stats:?}")).value.clone()
    }

    /// A screen's headings and paragraphs.
    pub fn words(&self) -> String {
        texts(&self.view()).join("\n")
    }

    pub fn control(&self, name: &str) -> Node {
        let view = self.view();
        control(&view, name)
            .cloned()
            .unwrap_or_else(|| panic!("no `{name}` among {:?}", self.controls()))
    }

    /// The names of those that can have the focus.
    pub fn controls(&self) -> Vec<String> {
        let view = self.view();
        let stops = view.tree().map(|tree| tree.stops_on(self.app.medium())).unwrap_or_default();
        stops.iter().flat_map(|stop| &stop.control).map(|control| control.name.clone()).collect()
    }

    /// The name of the control that has it.
    pub fn focus(&self) -> String {
        let view = self.view();
        let focused = view.tree().zip(view.ui.focus()).and_then(|(tree, id)| tree.find(id));
        focused
            .and_then(|node| node.control.as_ref())
            .map(|control| control.name.clone())
            .unwrap_or_default()
    }

    pub fn click(&mut self, name: &str) -> &mut Self {
        let intent = self.control(name).control.unwrap().click();
        self.send(Event::Click(intent))
    }

    /// Gives it the focus.
    pub fn choose(&mut self, name: &str) -> &mut Self {
        let id = self.control(name).id().unwrap();
        self.send(Event::Click(Intent::Focus(id)))
    }

    /// What a choice or a field holds, or a control's keys, or else all that it shows besides its name.
    pub fn value(&self, name: &str) -> String {
        let (view, node) = (self.view(), self.control(name));

        let is_cap = |part: &Node| matches!(part.picture(), Some(Picture::Key(..)));
        match &node.kind {
            Kind::Choice(_) | Kind::Field(_) => view.ui.text_of(&node).into(),
            _ if node.walk().any(is_cap) => Vec::from_iter(
                node.walk().filter(|part| is_cap(part)).map(|part| view.line_of(part)),
            )
            .join(" "),
            _ => view.line_of(&node).replacen(name, "", 1).trim().into(),
        }
    }

    /// The title of the dialog over a game, and the line under that.
    pub fn dialog(&self) -> Option<(String, String)> {
        let dialog = self.view().around.dialog?;
        let line = |index: usize| dialog.children[index].text().unwrap_or_default().to_owned();
        Some((line(0), line(1)))
    }

    /// What all of a page's choices and keys are set to.
    pub fn values(&self) -> String {
        let mut names = self.controls();
        names.retain(|name| !matches!(self.control(name).kind, Kind::Button { .. }));
        Vec::from_iter(names.iter().map(|name| self.value(name))).join(", ")
    }

    /// The figure on a mode's card; empty if it has none.
    pub fn best(&self, card: &str) -> String {
        let card = self.control(card);
        let figure = card.walk().find(|part| matches!(part.kind, Kind::Text(_, Role::Figure)));
        figure.and_then(Node::text).unwrap_or_default().into()
    }

    /// All that a screen reader is told.
    pub fn spoken(&self) -> String {
        let (focus, rest) = self.view().words();
        format!("{focus}\n{rest}")
    }
}
