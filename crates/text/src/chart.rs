//! A chart, in bars.

use fourfall_view::{Plot, PlotKind, Tone};

use crate::canvas::{Area, Canvas, EIGHTHS, width};

pub fn draw(canvas: &mut Canvas, mut area: Area, plot: &Plot) {
    canvas.text(area.take_top(1), &plot.label, canvas.tone(Tone::Dim));
    let side =
        area.take_left(plot.ticks.iter().map(|(_, words)| width(words) + 1).max().unwrap_or(0));
    for (row, tick) in [(0, plot.ticks.last()), (side.height - 1, plot.ticks.first())] {
        let place = Area { width: side.width - 1, ..side.row(row) };
        canvas.flush_right(place, tick.map_or("", |(_, words)| words), canvas.tone(Tone::Dim));
    }
    let values = &plot.values[plot.values.len().saturating_sub(area.width.max(1) as usize)..];
    let each = (area.width / values.len().max(1) as i32).clamp(1, 4);
    let height = area.height;
    let eighths_of = |value| ((plot.height_of(value) * 8.0 * height as f32).ceil() as i32).max(1);
    let (lower_is_better, mut old_best) = match plot.kind {
        PlotKind::Games { lower_is_better, earlier_best } => (lower_is_better, earlier_best),
        PlotKind::Bars => (false, None),
    };
    let beats = |value: u64, best: u64| if lower_is_better { value < best } else { value > best };
    for &value in values {
        let (eighths, column) = (eighths_of(value), area.take_left(each));
        let bar = Area { width: each - i32::from(each > 2), ..column };
        for level in 0..bar.height {
            let symbol = EIGHTHS[(eighths - 8 * level).clamp(0, 8) as usize];
            canvas.fill(bar.row(bar.height - 1 - level), symbol, canvas.tone(Tone::Accent));
        }
        // A best from before these games is a line, as far as the game that beats it.
        old_best = old_best.filter(|&best| !beats(value, best));
        if let Some(best) = old_best.filter(|_| height > 0) {
            let row = column.row(height - 1 - (eighths_of(best) - 1) / 8);
            canvas.fill(row, '─', canvas.pen(canvas.palette.gold));
        }
    }
}
