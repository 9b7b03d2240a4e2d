//! Places a lesson's brief in a column beside its well.

use fourfall_ui::{Node, View, strong};
use fourfall_view::Tone;

use crate::canvas::{Area, Canvas};
use crate::tree;

pub const COLUMNS: i32 = 32;

/// The advice stands under it or, where room is short, in place of its words.
pub fn draw(canvas: &mut Canvas, area: Area, brief: &Node, advice: Option<&str>, view: &View) {
    let advice = strong(advice.unwrap_or_default()).tone(Tone::Gold);
    let (mut area, mut parts) = (area.inset(1, 0), Vec::from_iter(&brief.children));
    parts.push(&advice);
    let rows = |part: &Node| tree::height_of(canvas, part, area.width, view);
    let mut heights: Vec<i32> = parts.iter().map(|part| rows(part)).collect();
    if heights.iter().sum::<i32>() > area.height && heights.last() > Some(&0) {
        parts.swap_remove(1);
        heights.swap_remove(1);
    }
    let gap = i32::from(heights.iter().map(|rows| rows + 1).sum::<i32>() - 1 <= area.height);
    for (part, rows) in parts.into_iter().zip(heights).filter(|&(_, rows)| rows > 0) {
        tree::draw_within(canvas, part, area.take_top(rows), view);
        area.take_top(gap);
    }
}
