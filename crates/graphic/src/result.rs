//! How a game ended: one hero figure, a few others beside the player's usual, a chart, and the rest.

use fourfall_view::{Block, Page, Stat, Tone};

use crate::rect::Rect;
use crate::stage::{Light, Stage};
use crate::writing::{Align, Type};
use crate::{blocks, well};

/// A result's blocks, by where they go.
#[derive(Default)]
struct Parts<'a> {
    heading: Option<(&'a str, Tone)>,
    hero: Option<&'a Stat>,
    /// The words that come straight after the hero.
    reason: Option<(&'a str, Tone)>,
    figures: &'a [Stat],
    chart: Vec<&'a Block>,
    advice: Vec<&'a Block>,
    rest: Vec<&'a Block>,
}

impl<'a> Parts<'a> {
    fn of(page: &'a Page) -> Self {
        let mut parts = Self::default();
        for block in &page.blocks {
            match block {
                Block::Heading(text, tone) => parts.heading = Some((text, *tone)),
                Block::Hero(stat) => parts.hero = Some(stat),
                Block::Text(text, tone) if parts.figures.is_empty() => {
                    parts.reason = Some((text, *tone))
                }
                Block::Text(..) => parts.advice.push(block),
                Block::Figures(stats) if parts.figures.is_empty() => parts.figures = stats,
                Block::Plot(_) => parts.chart.push(block),
                _ => parts.rest.push(block),
            }
        }
        parts
    }
}

/// Returns the middle of the hero figure.
pub fn draw(stage: &mut Stage, mut room: Rect, page: &Page, title: &str) -> (f32, f32) {
    let parts = Parts::of(page);
    if stage.is_small() {
        return stacked(stage, room, &parts, title);
    }
    room.take_top(40.0);
    let mut top = room.take_top(214.0);
    figures(
        stage,
        top.take_right(0.5 * top.width).take_top(160.0).moved(0.0, 14.0),
        parts.figures,
        16.0,
    );
    top.take_right(24.0);
    top.take_left(16.0);
    let middle = hero(stage, top, &parts, title, 96.0);
    room.take_top(8.0);
    let mut left: Vec<&Block> = parts.chart.clone();
    left.extend(&parts.advice);
    if !left.is_empty() {
        let panel = room.take_left(0.5 * room.width - 16.0);
        room.take_left(16.0);
        stage.panel(panel, None);
        blocks::draw(stage, 0, panel.inset(22.0, 18.0), &left);
    }
    stage.panel(room, None);
    let mut inner = room.inset(22.0, 18.0);
    if let Some(view) = page.well.as_ref().filter(|_| inner.width > 440.0) {
        let cell = well::cell_size(stage, view, 0.28 * inner.width, inner.height);
        well::draw(stage, inner.take_left(well::size(view, cell).0), view, cell);
        inner.take_left(24.0);
    }
    blocks::draw(stage, 2, inner, &parts.rest);
    middle
}

/// One column, which scrolls.
fn stacked(stage: &mut Stage, mut room: Rect, parts: &Parts, title: &str) -> (f32, f32) {
    room.take_top(12.0);
    let is_narrow = stage.is_narrow();
    let rest = [&parts.advice[..], &parts.chart, &parts.rest].concat();
    let below = blocks::least_height(stage, &rest, room.width - 24.0) + 25.0;
    let top = if is_narrow { 170.0 + 92.0 } else { 150.0 };
    let mut middle = room.middle();
    stage.scrolled(0, room, top + 10.0 + below, None, |stage, mut all| {
        let mut head = all.take_top(top);
        let beside = if is_narrow {
            head.take_bottom(92.0)
        } else {
            head.take_right(0.55 * head.width).inset(0.0, 26.0)
        };
        middle = hero(stage, head.inset(4.0, 0.0), parts, title, 58.0);
        figures(stage, beside, parts.figures, 8.0);
        all.take_top(10.0);
        stage.panel(all, None);
        blocks::draw(stage, 2, all.inset(12.0, 12.0), &rest);
    });
    middle
}

fn hero(stage: &mut Stage, mut room: Rect, parts: &Parts, title: &str, size: f32) -> (f32, f32) {
    let (Some((heading, tone)), Some(hero)) = (parts.heading, parts.hero) else {
        return room.middle();
    };
    let eyebrow = Type::LABEL.sized(14.0).toned(if tone == Tone::Plain { Tone::Dim } else { tone });
    stage.write(room.take_top(26.0), &format!("{title}  ·  {heading}"), eyebrow);
    let mut line = room.take_top(1.12 * size);
    let label = stage.measure(&hero.label, Type::LABEL) + 12.0;
    let width = stage.write(
        Rect { width: line.width - label, ..line },
        &hero.value,
        Type::FIGURE.sized(size).toned(hero.tone),
    );
    let figure = line.take_left(width + 12.0);
    stage.write(line.moved(0.0, 0.3 * size), &hero.label, Type::LABEL);
    if hero.tone == Tone::Gold {
        stage.lights.push(Light {
            at: figure.middle(),
            radius: 3.2 * size,
            colour: stage.palette.gold,
            strength: 0.2,
        });
    }
    if let Some((note, tone)) = &hero.note {
        stage.chip(room.take_top(26.0), note, *tone, Align::Left);
        room.take_top(8.0);
    }
    if let Some((reason, tone)) = parts.reason {
        stage.paragraph(room, reason, Type::SMALL.toned(tone));
    }
    figure.middle()
}

fn figures(stage: &mut Stage, room: Rect, stats: &[Stat], gap: f32) {
    let is_small = stage.is_small();
    for (panel, stat) in room.columns(stats.len().max(2), gap).zip(stats) {
        stage.panel(panel, None);
        let mut inner = if is_small { panel.inset(8.0, 10.0) } else { panel.inset(18.0, 22.0) };
        let label = if is_small { Type::SMALL.sized(11.5) } else { Type::LABEL };
        stage.write(inner.take_top(16.0), &stat.label, label);
        if let Some((note, tone)) = &stat.note {
            stage.write(
                { inner }.take_bottom(16.0),
                note,
                Type::BOLD.sized(if is_small { 11.0 } else { 13.0 }).toned(*tone),
            );
        }
        let size = if is_small { 26.0 } else { 42.0 };
        stage.write(
            inner.take_top(1.5 * size),
            &stat.value,
            Type::FIGURE.sized(size).toned(stat.tone),
        );
    }
}
