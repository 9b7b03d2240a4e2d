//! A view as plain sentences, for a screen reader. They change only when there is news, never with
//! each move or tick.

use fourfall_view::{Banner, Hint, Play, Stat, Tag};
use fourfall_words::msg;

use crate::node::{Kind, Node, Role, When};
use crate::picture::Picture;
use crate::view::{Body, View};

impl View {
    /// First what has the player's attention, then everything else.
    pub fn words(&self) -> (String, String) {
        let (mut focus, mut rest) = match &self.body {
            Body::Play(play) => play_words(play),
            Body::Tree(_) => Default::default(),
        };
        for tree in self.around.brief.iter().chain(self.tree()) {
            self.read(tree, &mut focus, &mut rest);
        }
        focus.extend(self.notice.clone());
        let mut nodes = self.tree().into_iter().flat_map(Node::walk);
        rest.extend(nodes.find_map(|node| match &node.kind {
            Kind::Tab(name, true) => Some(msg!("speech-tab", name = name)),
            _ => None,
        }));
        rest.push(hints(&self.hints));
        let joined = |mut lines: Vec<String>| {
            lines.retain(|line| !line.is_empty());
            lines.join("\n")
        };
        (joined(focus), joined(rest))
    }
}

impl View {
    /// Words that are in no control are news. Of the controls, only the one in focus is.
    fn read(&self, node: &Node, focus: &mut Vec<String>, rest: &mut Vec<String>) {
        // It says again, for a small screen, what another node says.
        if node.style.when == When::Small {
            return;
        }
        let is_line = matches!(node.kind, Kind::Item | Kind::Row { folds: false })
            || node.children.iter().any(is_figure);
        let has_controls = node.walk().any(|part| part.control.is_some());
        if node.control.is_some() || !has_controls && (is_line || node.children.is_empty()) {
            let is_words = node.control.is_none()
                && node.kind != Kind::Item
                && node.walk().any(|part| part.text().is_some());
            let line = self.line_of(node);
            if node.id().is_some_and(|id| Some(id) == self.ui.focus()) {
                focus.push(line.clone());
            }
            return if is_words { focus.push(line) } else { rest.push(line) };
        }
        for child in &node.children {
            self.read(child, focus, rest);
        }
    }

    /// All that a node shows, in one line.
    pub fn line_of(&self, node: &Node) -> String {
        let held = || Some(self.ui.text_of(node).to_owned());
        let name = || node.control.as_ref().map(|control| control.name.clone());
        let words = match &node.kind {
            Kind::Text(text, _) | Kind::Tab(text, _) => vec![Some(text.clone())],
            Kind::Choice(_) => vec![held()],
            Kind::Field(_) => vec![name(), held().filter(|text| !text.is_empty())],
            Kind::Picture(picture) => vec![name().or(picture_words(picture))],
            Kind::Button { .. } | Kind::IconButton(_) | Kind::Slider(_) => vec![name()],
            _ => Vec::new(),
        };
        let mut parts: Vec<String> = node
            .children
            .iter()
            .filter(|child| !is_repeat(child) && !matches!(child.kind, Kind::IconButton(_)))
            .map(|child| self.line_of(child))
            .chain(words.into_iter().flatten())
            .collect();
        parts.retain(|part| !part.is_empty());
        // Two figures of a table may be equal.
        parts.dedup_by(|one, other| one == other && one.contains(char::is_alphabetic));
        let line = parts.join(" ");
        match name().filter(|_| matches!(node.kind, Kind::Card(_))) {
            // A card is known by its name, wherever on it that stands.
            Some(name) if line.contains(&format!(" {name} ")) && !line.starts_with(&name) => {
                format!("{name} {}", line.replacen(&format!(" {name}"), "", 1))
            }
            _ => line,
        }
    }
}

/// What only a terminal or an upright phone shows is a shorter form of something else.
fn is_repeat(node: &Node) -> bool {
    matches!(node.style.when, crate::When::Cells | crate::When::Narrow)
}

fn is_figure(node: &Node) -> bool {
    matches!(node.kind, Kind::Text(_, Role::Figure))
}

fn picture_words(picture: &Picture) -> Option<String> {
    match picture {
        Picture::Chart(plot) => Some(msg!("speech-chart", subject = plot.label)),
        Picture::Position(position) => Some(position.pieces.words.clone()),
        Picture::Code(text) | Picture::Key(text, _) => Some(text.clone()),
        Picture::Hint(hint) => Some(hints(std::slice::from_ref(hint))),
        _ => None,
    }
}

fn hints(hints: &[Hint]) -> String {
    hints
        .iter()
        .map(|hint| match hint.keys().trim() {
            "" => hint.does.clone(),
            keys => format!("{keys}: {}", hint.does),
        })
        .collect::<Vec<_>>()
        .join(", ")
}

fn stats<'a>(stats: impl IntoIterator<Item = &'a Stat>) -> String {
    stats
        .into_iter()
        .map(|stat| match &stat.note {
            Some((note, _)) => format!("{} {} ({note})", stat.label, stat.value),
            None => format!("{} {}", stat.label, stat.value),
        })
        .collect::<Vec<_>>()
        .join(", ")
}

fn play_words(play: &Play) -> (Vec<String>, Vec<String>) {
    let (mut focus, mut rest) = (vec![play.title.clone()], Vec::new());
    for board in &play.boards {
        focus.extend(board.banner.map(Banner::text));
        if board.danger {
            focus.push(msg!("speech-danger"));
        }
        let figures = board.scores.iter().chain(&board.progress).chain(&board.figures);
        rest.push(stats(figures.filter(|stat| !stat.ticks)));
        if let Some(meter) = board.incoming.filter(|meter| meter.total() > 0) {
            rest.push(msg!("speech-incoming", count = meter.total()));
        }
        rest.extend(board.seats.iter().map(|seat| {
            format!("{} {}", seat.name.as_deref().unwrap_or_default(), stats(&seat.stats))
                .trim()
                .into()
        }));
    }
    for small in &play.thumbnails {
        if let Some(word) = small.verdict.clone().or(small.tag.map(Tag::text)) {
            rest.push(Stat::new(&small.name, word).in_a_line());
        }
    }
    focus.extend(play.advice.clone());
    (focus, rest)
}
