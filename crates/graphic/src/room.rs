//! A room's lobby: side by side on a large screen, and in one column that scrolls on a phone.

use fourfall_view::{Intent, Joins, Member, Room, Row, Skin, Tone};

use crate::icons::{self, Icon};
use crate::rect::Rect;
use crate::shape::{Rgba, SpriteKind};
use crate::stage::{Stage, TARGET};
use crate::writing::{Align, Type};
use crate::{blocks, invite, lists, well};

const MEMBER: f32 = 52.0;
const PAD: f32 = 8.0;
const CHAT_LINE: f32 = 21.0;
const CHAT: Type = Type { size: 14.0, ..Type::BODY };

/// The main button is left to the caller where it `is_elsewhere`.
pub fn draw(stage: &mut Stage, mut room: Rect, view: &Room, is_elsewhere: bool) {
    let (is_small, has_side) = (stage.is_small(), room.width >= 1000.0);
    let gap = if is_small { 10.0 } else { 16.0 };
    if has_side {
        let side = room.take_right(0.27 * room.width);
        room.take_right(gap);
        chat_panel(stage, side, view);
    }
    foot(stage, &mut room, view, is_elsewhere);
    if !has_side {
        if let Some(draft) = &view.draft {
            blocks::entry(stage, room.take_bottom(TARGET + 4.0), draft);
        }
        latest_chat(stage, &mut room, view);
    }
    room.take_bottom(if is_small { 4.0 } else { 12.0 });
    if is_small {
        return column(stage, room, view, gap);
    }
    invite::panel(stage, room.take_top(172.0), &view.invite, &view.share);
    room.take_top(gap);
    let left = room.take_left(0.5 * (room.width - gap));
    room.take_left(gap);
    stage.panel(left, None);
    let focus =
        view.chosen_member.map(|index| (index, index as f32 * MEMBER, (index + 1) as f32 * MEMBER));
    stage.scrolled(
        0,
        left.inset(12.0, PAD),
        view.members.len() as f32 * MEMBER,
        focus,
        |stage, all| members(stage, all, view),
    );
    stage.panel(room, None);
    lists::scrolled(stage, 1, room.inset(12.0, PAD), &view.settings, true);
}

fn foot(stage: &mut Stage, room: &mut Rect, view: &Room, is_elsewhere: bool) {
    let mut row = room.take_bottom(if is_elsewhere { 22.0 } else { TARGET + 4.0 });
    if !is_elsewhere {
        stage.button(row.take_right((0.36 * row.width).max(150.0)), &view.button, true);
        row.take_right(12.0);
    }
    let (words, tone) = &view.status;
    stage.write(
        row,
        words,
        Type::BOLD.sized(if stage.is_small() { 14.0 } else { 16.0 }).toned(*tone),
    );
}

/// Takes some of the bottom of `room`, which does not scroll, for the last things that were said.
fn latest_chat(stage: &mut Stage, room: &mut Rect, view: &Room) {
    if view.chat.is_empty() {
        return;
    }
    let said = view.chat.iter().map(|(name, text)| format!("{name}: {text}"));
    let wrapped = said.flat_map(|said| stage.wrap(&said, room.width - 20.0, CHAT));
    let lines: Vec<(String, bool)> = wrapped.map(|line| (line, false)).collect();
    let shown = ((0.25 * room.height / CHAT_LINE) as usize).clamp(1, lines.len().max(1));
    let panel = room.take_bottom(shown as f32 * CHAT_LINE + 14.0).inset(0.0, 2.0);
    stage.panel(panel, None);
    write_chat(stage, panel.inset(10.0, 5.0), &lines);
}

fn column(stage: &mut Stage, room: Rect, view: &Room, gap: f32) {
    let heights = [
        invite::height(stage, &view.invite, room.width),
        view.members.len() as f32 * MEMBER + PAD,
        lists::height(&view.settings) + PAD,
    ];
    let above = |part: usize| heights[..part].iter().map(|height| height + gap).sum::<f32>();
    let member = view.chosen_member.map(|index| {
        (index, above(1) + index as f32 * MEMBER, above(1) + (index + 1) as f32 * MEMBER + PAD)
    });
    let setting = lists::focus(&view.settings, above(2)).filter(|_| view.settings.focused);
    let focus = member
        .or(setting.map(|(index, top, bottom)| (view.members.len() + index, top, bottom + PAD)));
    stage.scrolled(0, room, above(3) - gap, focus, |stage, mut all| {
        let [head, people, settings] =
            heights.map(|height| Rect { height, ..all.take_top(height + gap) });
        invite::panel(stage, head, &view.invite, &view.share);
        stage.panel(people, None);
        members(stage, people.inset(4.0, PAD / 2.0), view);
        stage.panel(settings, None);
        lists::draw(stage, settings.inset(4.0, PAD / 2.0), &view.settings, true);
    });
}

fn members(stage: &mut Stage, mut room: Rect, view: &Room) {
    for (index, member) in view.members.iter().enumerate() {
        let row = room.take_top(MEMBER);
        if stage.area(row).within(stage.clip).is_empty() {
            continue;
        }
        if view.chosen_member == Some(index) {
            stage.fill(row.inset(0.0, 1.0), 10.0, stage.ink(0.09));
            stage.edge(row.inset(0.0, 1.0), 10.0, 1.5, Rgba::new(stage.palette.accent, 0.85));
        }
        stage.clickable(row, Intent::Choose(Row { in_blocks: false, index }));
        self::member(stage, row.inset(10.0, 0.0), member);
    }
}

fn member(stage: &mut Stage, mut row: Rect, Member { name, about, colour, mark }: &Member) {
    let Some(colour) = *colour else {
        stage.write(row, name, Type::BOLD.sized(15.0).toned(Tone::Accent));
        return;
    };
    let cell = stage.whole(26.0);
    let tile = stage.snapped(row.take_left(cell).centre(cell, cell));
    well::sprite(stage, tile, colour, SpriteKind::Cell(Skin::Joined, Joins::default()), 255);
    row.take_left(12.0);
    icons::draw(stage, row.take_right(12.0), Icon::Right, 12.0, stage.palette.dim);
    row.take_right(6.0);
    if let Some((words, tone)) = mark {
        let used = stage.chip(row.centre(row.width, 26.0), words, *tone, Align::Right);
        row.take_right(used + 6.0);
    }
    let mut words = row.centre(row.width, if about.is_empty() { 22.0 } else { 39.0 });
    stage.write(words.take_top(22.0), name, Type::BOLD);
    stage.write(words, about, Type::SMALL.sized(12.5));
}

/// Each line, and whether it is a name.
fn chat_lines(stage: &mut Stage, view: &Room, width: f32) -> Vec<(String, bool)> {
    let mut lines = Vec::new();
    for run in view.chat.chunk_by(|one, next| one.0 == next.0) {
        lines.push((run[0].0.clone(), true));
        for (_, text) in run {
            lines.extend(stage.wrap(text, width, CHAT).into_iter().map(|line| (line, false)));
        }
    }
    lines
}

/// The last that fit.
fn write_chat(stage: &mut Stage, mut room: Rect, lines: &[(String, bool)]) {
    let shown = ((room.height + 0.5) / CHAT_LINE) as usize;
    for (line, is_name) in &lines[lines.len().saturating_sub(shown)..] {
        stage.write(
            room.take_top(CHAT_LINE),
            line,
            if *is_name { Type::BOLD.sized(13.0).toned(Tone::Accent) } else { CHAT },
        );
    }
}

fn chat_panel(stage: &mut Stage, room: Rect, view: &Room) {
    stage.panel(room, None);
    let mut inner = room.inset(18.0, 14.0);
    stage.write(inner.take_top(26.0), "Chat", Type::LABEL);
    let box_ = inner.take_bottom(TARGET + 4.0);
    match &view.draft {
        Some(draft) => blocks::entry(stage, box_, draft),
        None => {
            stage.fill(box_, 10.0, stage.ink(0.06));
            stage.write(box_.inset(14.0, 0.0), "Say something", Type::SMALL);
            stage.clickable(box_, Intent::EditText);
        }
    }
    inner.take_bottom(8.0);
    let lines = chat_lines(stage, view, inner.width);
    write_chat(stage, inner, &lines);
}
