//! A chart, with its axes.

use fourfall_ui::{Align, Rect};
use fourfall_view::{Plot, PlotKind, Tone};
use fourfall_words::msg;

use crate::shape::{Paint, Rgba};
use crate::stage::Stage;
use crate::typeface::Type;

const MARK: Type = Type { size: 12.0, ..Type::SMALL };

/// Names the gold line at the right of `row`, in as many words as its `label` leaves room for.
fn legend(stage: &mut Stage, row: &mut Rect, label: &str) {
    let spare = Rect { width: row.width - stage.measure(label, Type::LABEL) - 30.0, ..*row };
    let spare = Rect { x: row.right() - spare.width, ..spare };
    let style = MARK.toned(Tone::Gold).aligned(Align::End);
    let width = stage.write_first(spare, &[msg!("plot-best-so-far"), msg!("plot-best")], style);
    if width > 0.0 {
        let line = { row.take_right(width + 20.0) }.take_left(14.0).centre(14.0, 2.0);
        stage.fill(line, 0.0, stage.palette.gold);
    }
}

pub fn draw(stage: &mut Stage, mut room: Rect, plot: &Plot) {
    let mut top = room.take_top(18.0);
    if let PlotKind::Games { .. } = plot.kind {
        legend(stage, &mut top, &plot.label);
    }
    stage.write(top, &plot.label, Type::LABEL);
    room.take_top(16.0);
    let widest = plot.ticks.iter().map(|(_, words)| stage.measure(words, MARK)).fold(0.0, f32::max);
    let side = room.take_left(widest + 10.0);
    let under = room.take_bottom(22.0).moved(0.0, 3.0);
    stage.write(under, &plot.ends[0], MARK);
    stage.write(under, &plot.ends[1], MARK.aligned(Align::End));
    let level = |value: u64| room.bottom() - plot.height_of(value) * room.height;
    for (value, words) in &plot.ticks {
        stage.fill(
            Rect { y: level(*value), height: stage.whole(1.0), ..room },
            0.0,
            stage.ink(0.12),
        );
        stage.write(
            Rect { y: level(*value), width: widest, height: 0.0, ..side },
            words,
            MARK.aligned(Align::End),
        );
    }
    let (accent, gold) = (stage.palette.accent, stage.palette.gold);
    let places = room.columns(plot.values.len(), 0.0).zip(&plot.values);
    let PlotKind::Games { lower_is_better, earlier_best } = plot.kind else {
        for (column, &value) in places {
            let bar = Rect { y: level(value), height: room.bottom() - level(value), ..column };
            let paint = Paint::Down(accent.into(), Rgba::new(accent, 0.3));
            stage.fill(bar.centre((0.72 * bar.width).min(36.0), bar.height), 3.0, paint);
        }
        return;
    };
    // The best so far, in steps.
    let mut best = earlier_best.map(|best| (best, (room.x, level(best))));
    for (index, (column, &value)) in places.enumerate() {
        let at @ (x, y) = (column.middle().0, level(value));
        let is_best =
            best.is_none_or(|(best, _)| value != best && (value < best) == lower_is_better);
        if let Some((_, (from, held))) = best {
            stage.fill(
                Rect { x: from, y: held - 1.0, width: x - from + 1.0, height: 2.0 },
                0.0,
                gold,
            );
            if is_best {
                stage.fill(
                    Rect { x: x - 1.0, y: held.min(y), width: 2.0, height: (held - y).abs() },
                    0.0,
                    gold,
                );
            }
        }
        best = best
            .filter(|_| !is_best)
            .map(|(best, (_, held))| (best, (x, held)))
            .or(Some((value, at)));
        let (colour, is_last) =
            (if is_best { gold } else { accent }, index + 1 == plot.values.len());
        let size = if is_last { 10.0 } else { 6.0 };
        if is_last {
            stage.glow(at, 24.0, colour, 0.8);
        }
        stage.fill(Rect::around(at, size, size), size, colour);
    }
}
