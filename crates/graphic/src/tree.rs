//! Paints a tree where its layout has put it.

use fourfall_ui::{Align, Choice, Draft, Field, Kind, Layout, Node, Placed, Rect, Role};
use fourfall_view::{Intent, Rgb, Step, Tab, Tone};

use crate::icons::{self, Icon};
use crate::region::Target;
use crate::shape::{Paint, Rgba};
use crate::stage::{Light, Stage, TARGET};
use crate::typeface::Type;
use crate::{motion, pictures};

/// The room for a scroll bar, which stands in the margin.
const BAR: f32 = 12.0;
const KEY: Type = Type { size: 13.0, ..Type::BOLD };

pub fn draw_screen(stage: &mut Stage, tree: &Node, triumph: Option<f32>) {
    let layout = Layout::of(tree, &stage.medium, stage.ui);
    draw(stage, &layout.root);
    let is_hero = |placed: &&Placed| matches!(placed.node.kind, Kind::Text(_, Role::Hero));
    if let Some(age) = triumph {
        let at = layout.root.walk().find(is_hero).unwrap_or(&layout.root).rect;
        motion::triumph(stage, (at.x + at.width.min(360.0) / 2.0, at.middle().1), 380.0, age, 1.0);
    }
}

pub fn draw_within(stage: &mut Stage, tree: &Node, room: Rect) {
    let room = Rect { width: room.width.floor(), ..room };
    draw(stage, &Layout::within(tree, room, &stage.medium, stage.ui).root);
}

pub fn height_of(stage: &Stage, tree: &Node, width: f32) -> f32 {
    Layout::height_of(tree, width.floor(), &stage.medium, stage.ui)
}

pub fn least_height_of(stage: &Stage, tree: &Node, width: f32) -> f32 {
    Layout::least_height_of(tree, width.floor(), &stage.medium, stage.ui)
}

pub fn draw(stage: &mut Stage, placed: &Placed) {
    let (node, rect) = (placed.node, placed.rect);
    if stage.area(rect).within(stage.clip).is_empty() {
        return;
    }
    let has_focus = node.id().is_some() && node.id() == stage.ui.focus();
    // A finger has no focus to keep track of.
    let is_lit = has_focus && !stage.is_touch;
    if let Some(control) = &node.control {
        let is_setting = matches!(node.kind, Kind::Choice(_));
        stage.clickable(
            rect,
            if is_setting { Intent::Focus(control.id()) } else { control.click() },
        );
    }
    let style =
        Type::from(placed.type_).toned(node.style.tone.unwrap_or_default()).aligned(placed.align);
    match &node.kind {
        Kind::Card(colour) => card(stage, rect, *colour, is_lit, node.style.is_primary),
        Kind::Dialog => {
            stage.fill(rect, 18.0, stage.palette.panel);
            stage.edge(rect, 18.0, 1.0, stage.ink(0.2));
        }
        Kind::Item | Kind::Choice(_) => highlight(stage, rect, is_lit, node.style.is_primary),
        Kind::Scroll { .. } if placed.scrolled.is_some() => return scrolled(stage, placed),
        Kind::Text(_, role) => words(stage, placed, *role, style),
        Kind::Button { key, .. } => button(stage, placed, key, is_lit),
        Kind::IconButton(icon) => {
            // These stand on every card or row of a list.
            let is_quiet = matches!(icon, Icon::Options | Icon::Plus);
            stage.fill(rect, 12.0, stage.ink(if is_quiet { 0.0 } else { 0.1 }));
            icons::draw(
                stage,
                rect,
                *icon,
                17.0,
                if is_quiet { stage.palette.dim } else { stage.palette.text },
            );
        }
        Kind::Tab(_, is_open) => tab(stage, placed, *is_open),
        Kind::Field(field) => self::field(stage, placed, field, has_focus),
        Kind::Slider(level) => slider(stage, node, rect, *level),
        Kind::Picture(picture) => pictures::draw(stage, placed, picture, is_lit),
        _ if is_lit => stage.edge(rect.inset(-2.0, -2.0), 12.0, 1.5, stage.palette.accent),
        _ => {}
    }
    if let Kind::Choice(choice) = &node.kind {
        self::choice(stage, placed, choice, is_lit);
    }
    for child in &placed.children {
        draw(stage, child);
    }
}

/// In the middle of `room`'s height.
fn write_lines(stage: &mut Stage, room: Rect, placed: &Placed, style: Type) {
    let leading = stage.medium.leading(placed.type_);
    let mut rest = room.centre(room.width, leading * placed.lines.len() as f32);
    for line in &placed.lines {
        stage.write(rest.take_top(leading), line, style);
    }
}

fn words(stage: &mut Stage, placed: &Placed, role: Role, style: Type) {
    let (rect, gold) = (placed.rect, stage.palette.gold);
    match role {
        Role::Chip => {
            stage.fill(rect, 12.0, Rgba::new(style.tone.colour(stage.palette), 0.18));
            return write_lines(stage, rect, placed, style.centred());
        }
        Role::Notice => {
            stage.fill(rect, 10.0, gold);
            return write_lines(stage, rect, placed, style.centred().on(gold));
        }
        Role::Hero if style.tone == Tone::Gold => {
            let at = (rect.x + rect.width.min(360.0) / 2.0, rect.middle().1);
            stage.lights.push(Light { at, radius: 3.2 * style.size, colour: gold, strength: 0.2 });
        }
        _ => {}
    }
    write_lines(stage, rect, placed, style);
}

fn card(stage: &mut Stage, rect: Rect, colour: Option<Rgb>, is_lit: bool, is_main: bool) {
    let colour = colour.map_or(stage.palette.accent, |rgb| Tone::Own(rgb).colour(stage.palette));
    if is_lit {
        stage.glow(rect.middle(), (0.8 * rect.width).min(2.0 * rect.height), colour, 0.2);
    }
    stage.panel(rect, is_lit.then_some(colour));
    if is_main && !is_lit {
        stage.edge(rect, 14.0, 1.5, Rgba::new(colour, 0.55));
    }
}

fn highlight(stage: &mut Stage, rect: Rect, is_lit: bool, is_own: bool) {
    let (rect, accent) = (rect.inset(0.0, 1.0), stage.palette.accent);
    if is_own {
        stage.fill(rect, 10.0, Rgba::new(accent, 0.16));
    }
    if is_lit {
        stage.fill(rect, 10.0, stage.ink(0.09));
        stage.edge(rect, 10.0, 1.5, Rgba::new(accent, 0.85));
    }
}

fn scrolled(stage: &mut Stage, placed: &Placed) {
    let (room, Some(scrolled)) = (placed.rect, placed.scrolled) else { return };
    stage.target(room, Target::Scrolls(scrolled.number, -1.0 / stage.unit));
    stage.clipped(room.inset(-BAR, 0.0), |stage| {
        for child in &placed.children {
            draw(stage, child);
        }
    });
    // A line marks each edge that cuts something off. It stands clear, or it would strike words out.
    for (y, has_more) in [
        (room.y - 3.0, scrolled.offset > 0.0),
        (room.bottom() + 2.0, scrolled.offset < scrolled.most),
    ] {
        if has_more {
            stage.fill(
                Rect { y, height: 1.0, ..room },
                0.0,
                stage.palette.background.mix(stage.palette.text, 40),
            );
        }
    }
    let track = Rect { x: room.right(), width: BAR, ..room };
    let length = (room.height * room.height / (room.height + scrolled.most)).max(24.0);
    let y = room.y + (room.height - length) * scrolled.offset / scrolled.most;
    stage.fill(Rect { y, height: length, ..track }.inset(4.0, 0.0), 2.0, stage.ink(0.3));
    let ratio = scrolled.most / (room.height - length).max(1.0) / stage.unit;
    stage.target(track, Target::Scrolls(scrolled.number, ratio));
}

fn button(stage: &mut Stage, placed: &Placed, key: &str, is_lit: bool) {
    let (rect, style, accent) = (placed.rect, placed.node.style, stage.palette.accent);
    let radius = if stage.is_typed { 0.0 } else { 12.0 };
    let mut words = Type::from(placed.type_).centred().toned(style.tone.unwrap_or_default());
    let mut cap = KEY.sized(words.size - 3.0).toned(Tone::Dim).aligned(Align::End);
    if style.is_primary {
        let paint =
            Paint::Down(accent.mix(Rgb::WHITE, 60).into(), accent.mix(Rgb::BLACK, 24).into());
        stage.fill(rect, radius, paint);
        let ink = if accent.luminance() > 0.3 { accent.mix(Rgb::BLACK, 220) } else { Rgb::WHITE };
        words.ink = Some(ink);
        cap.ink = Some(ink);
        cap.alpha = 0.7;
    } else {
        stage.fill(rect, radius, stage.ink(if is_lit || style.is_chosen { 0.18 } else { 0.1 }));
    }
    if style.is_chosen {
        stage.edge(rect, radius, 2.0, style.tone.unwrap_or_default().colour(stage.palette));
    }
    if is_lit {
        stage.edge(rect, radius, 2.0, if style.is_primary { stage.palette.text } else { accent });
    }
    let label = placed.lines.iter().map(|line| stage.measure(line, words)).fold(0.0, f32::max);
    let beside = if key.is_empty() { 0.0 } else { stage.measure(key, cap) + 10.0 };
    let mut inner = rect.centre(label + beside + 1.0, rect.height);
    stage.write(inner.take_right(beside), key, cap);
    write_lines(stage, inner, placed, words);
}

/// On a phone it is a piece over its name.
fn tab(stage: &mut Stage, placed: &Placed, is_open: bool) {
    let (mut rect, tone) = (placed.rect, if is_open { Tone::Plain } else { Tone::Dim });
    let style = Type::from(placed.type_).centred().toned(tone);
    if let Some(Intent::GoTo(tab)) = placed
        .node
        .control
        .as_ref()
        .and_then(|control| control.intent)
        .filter(|_| stage.medium.is_narrow())
    {
        let (rows, colour): (&[&str], u32) = match tab {
            Tab::Play => (&[".#.", "###"], 0xb277f0),
            Tab::Learn => (&[".##", "##."], 0x5fd06e),
            Tab::Online => (&["##.", ".##"], 0xf0566a),
            Tab::Records => (&["####"], 0x3fd0e0),
            Tab::Settings => (&["##", "##"], 0xf7d046),
        };
        let picture = rect.take_top(30.0).moved(0.0, 2.0);
        pictures::blocks(
            stage,
            picture,
            rows,
            Rgb::hex(colour),
            8.0,
            if is_open { 255 } else { 130 },
        );
    } else if is_open {
        let width = stage.measure(&placed.lines.concat(), style);
        stage.fill(rect.centre(width, 3.0).moved(0.0, 18.0), 2.0, stage.palette.accent);
    }
    write_lines(stage, rect, placed, style);
}

fn choice(stage: &mut Stage, placed: &Placed, choice: &Choice, is_lit: bool) {
    let Some(control) = &placed.node.control else { return };
    let (mut room, id) = (placed.value_rect(), control.id());
    let colour = if is_lit { stage.palette.accent } else { stage.palette.dim };
    let ends = [
        (room.take_left(TARGET), Icon::Left, Step::Back),
        (room.take_right(TARGET), Icon::Right, Step::Forward),
    ];
    for (place, icon, step) in ends {
        icons::draw(stage, place, icon, 13.0, colour);
        stage.clickable(place, Intent::Step(id, step));
    }
    let style = Type::from(placed.type_).centred();
    match (stage.ui.draft(id), choice.level) {
        (Some(draft), _) => text_box(stage, room.centre(room.width, 36.0), "", Some(draft), true),
        (_, Some(level)) => {
            stage.write(room.moved(0.0, -9.0), &choice.value, style.sized(13.0));
            slider_bar(stage, room.moved(0.0, 9.0), f32::from(level) / 1000.0);
            stage.target(room, Target::Slide(Intent::SlideTo(id, level)));
        }
        _ if control.typed.is_some() => {
            stage.fill(room.centre(room.width, 36.0), 10.0, stage.ink(0.06));
            write_lines(stage, room, placed, style);
        }
        _ => {
            stage.clickable(room, Intent::Step(id, Step::Forward));
            write_lines(stage, room, placed, style);
        }
    }
}

fn slider(stage: &mut Stage, node: &Node, rect: Rect, level: u16) {
    slider_bar(stage, rect, f32::from(level) / 1000.0);
    if let Some(id) = node.id() {
        stage.target(rect, Target::Slide(Intent::SlideTo(id, level)));
    }
}

fn field(stage: &mut Stage, placed: &Placed, field: &Field, has_focus: bool) {
    let (draft, text) = (stage.ui.draft_of(placed.node), stage.ui.text_of(placed.node));
    let rect = placed.rect;
    if field.tiles > 0 && text.chars().count() <= field.tiles {
        let (mut letters, next) = (
            text.chars().flat_map(char::to_uppercase),
            draft.map_or(0, |draft| draft.halves().0.chars().count()),
        );
        let room = Rect { width: rect.width.min(62.0 * field.tiles as f32), ..rect };
        for (index, tile) in room.columns(field.tiles, 7.0).enumerate() {
            stage.fill(tile, 10.0, stage.ink(0.11));
            if has_focus && index == next.min(field.tiles - 1) {
                stage.edge(tile, 10.0, 2.0, stage.palette.accent);
            }
            stage.write(
                tile,
                &String::from_iter(letters.next()),
                Type::FIGURE.sized(30.0).centred(),
            );
        }
        return;
    }
    text_box(stage, rect, text, draft.filter(|_| has_focus), has_focus);
    let inner = rect.inset(14.0, 0.0);
    if text.is_empty() {
        stage.write(inner.inset(4.0, 0.0), &field.placeholder, Type::SMALL);
    } else if has_focus && draft.is_none() {
        let width = stage.measure(text, Type::BOLD).min(inner.width);
        stage.fill(
            Rect { width, ..inner }.centre(width + 4.0, 24.0),
            4.0,
            Rgba::new(stage.palette.accent, 0.25),
        );
    }
}

fn text_box(stage: &mut Stage, rect: Rect, text: &str, draft: Option<&Draft>, has_focus: bool) {
    stage.fill(rect, 10.0, stage.palette.well);
    stage.edge(
        rect,
        10.0,
        1.5,
        if has_focus { stage.palette.accent.into() } else { stage.ink(0.2) },
    );
    let inner = rect.centre(rect.width - rect.width.min(140.0) / 5.0, 20.0);
    let fits = |part: &str| stage.measure(part, Type::BOLD) <= inner.width - 4.0;
    let shown = fourfall_ui::visible_part(text, draft, fits);
    let whole = stage.write(inner, &shown.concat(), Type::BOLD);
    let used = draft.map_or(whole, |_| stage.measure(&shown[0], Type::BOLD));
    if has_focus {
        stage.fill(
            Rect { x: inner.x + used + 1.0, width: 2.0, ..inner },
            0.0,
            stage.palette.accent,
        );
    }
}

/// A bar through the middle of `room`, with its knob that far `along`.
fn slider_bar(stage: &mut Stage, room: Rect, along: f32) {
    let (bar, accent) = (room.centre(room.width, 5.0), stage.palette.accent);
    let done = Rect { width: bar.width * along, ..bar };
    stage.fill(bar, 3.0, stage.ink(0.16));
    stage.fill(done, 3.0, accent);
    stage.fill(
        Rect::around((done.right(), bar.middle().1), 13.0, 13.0),
        7.0,
        accent.mix(stage.palette.text, 150),
    );
}
