//! A strip beside a well, filled from the top with pieces and words, and from the bottom with figures.

use fourfall_ui::{Align, Rect};
use fourfall_view::{
    Board, Callout, Mini, SeatView, Stat, StatTable, Tone, WellView, shorter_name,
};
use fourfall_words::msg;

use crate::motion::ease;
use crate::stage::Stage;
use crate::typeface::Type;
use crate::well;
use crate::writing::SMALLEST;

/// What a table keeps clear of the screen's edge, which on a phone is just beyond it.
const EDGE: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Strip<'a> {
    /// What is still free.
    pub room: Rect,
    /// Towards the well.
    pub align: Align,
    pub well: &'a WellView,
    pub cell: f32,
}

impl Strip<'_> {
    /// How large its words are, beside those of a desktop.
    fn scale(&self) -> f32 {
        (self.room.width / 140.0).min(self.cell.max(22.0) / 30.0).clamp(0.5, 1.15)
    }

    fn is_slim(&self) -> bool {
        self.room.width < 70.0
    }

    fn fits(&self, stage: &Stage, text: &str, style: Type) -> bool {
        stage.least_width(text, style) <= self.room.width
    }

    /// It takes more lines if it would be cut on one, and is left out if even a word would be.
    fn line(&mut self, stage: &mut Stage, text: &str, style: Type) {
        let style = style.aligned(self.align);
        let (lines, style) = match self.fits(stage, text, style) {
            true => (vec![text], style.sized(style.size.max(SMALLEST))),
            false if !text.split(' ').all(|word| self.fits(stage, word, style)) => return,
            false => {
                (stage.wrap(text, self.room.width, style.sized(SMALLEST)), style.sized(SMALLEST))
            }
        };
        for line in lines {
            if self.room.height >= 1.25 * style.size {
                stage.write(self.room.take_top(1.25 * style.size), line, style);
            }
        }
    }

    /// Spaced capitals need more room than it may have.
    fn label_style(&self, stage: &Stage, text: &str) -> Type {
        let style = Type::LABEL.sized(if self.is_slim() { SMALLEST } else { 12.0 });
        Type { is_label: self.fits(stage, text, style), ..style }
    }

    pub fn player(&mut self, stage: &mut Stage, seat: &SeatView) {
        let Some(whole) = &seat.name else { return };
        let (tone, scale) = (Tone::Own(seat.colour), self.scale());
        let large = Type::FIGURE.sized(22.0 * scale.max(0.6)).toned(tone);
        // A long name of several words reads better on two lines than tiny on one.
        let is_long = 0.7 * stage.measure(whole, large) > self.room.width;
        let halves = whole.rsplit_once(' ').map(<[&str; 2]>::from).filter(|_| is_long);
        match halves.filter(|halves| halves.iter().all(|half| self.fits(stage, half, large))) {
            Some(halves) => {
                for half in halves {
                    self.line(stage, half, large.sized(0.75 * large.size));
                }
            }
            None => {
                let name = seat.names().find(|name| self.fits(stage, name, large));
                self.line(stage, name.unwrap_or_default(), large);
            }
        }
        let small = Type::SMALL.sized((13.0 * scale).max(SMALLEST));
        if let Some(team) = &seat.team {
            self.line(stage, team, small.toned(tone));
        }
        let keys = seat.keys.join(" ");
        let lines = match self.is_slim() {
            true => seat.keys.iter().map(String::as_str).collect(),
            false => stage.wrap(&keys, self.room.width, small),
        };
        for line in lines {
            self.line(stage, line, small);
        }
        self.room.take_top(8.0 * scale);
    }

    /// At the bottom, in at most `share` of the strip's height. The first may be the largest.
    pub fn stats(&mut self, stage: &mut Stage, stats: &[Stat], share: f32) {
        let each = (66.0 * self.scale())
            .max(36.0)
            .min(self.room.height * share / stats.len() as f32)
            .max(30.0);
        let size = (0.45 * each).min(each - 20.0).max(11.0);
        for stat in stats.iter().rev() {
            let label = self.label_style(stage, &stat.label).aligned(self.align);
            let value = Type::FIGURE.sized(size).toned(stat.tone).aligned(self.align);
            let is_name = matches!(stat.tone, Tone::Own(_));
            let values = [
                stat.value.as_str(),
                if is_name { shorter_name(&stat.value) } else { &stat.value },
            ];
            let is_whole = values.iter().any(|text| self.fits(stage, text, value))
                && stat.label.split(' ').all(|word| self.fits(stage, word, label));
            let more = if self.fits(stage, &stat.label, label) { 0.0 } else { 12.0 };
            if is_whole && self.room.height >= each + more {
                let mut place = self.room.take_bottom(each + more).take_bottom(size + 20.0 + more);
                stage.write_wrapped(place.take_top(16.0 + more), &stat.label, label);
                stage.write_first(place, &values, value);
            }
        }
    }

    /// From the top: the score large, and the rest in a line each.
    pub fn scores(&mut self, stage: &mut Stage, scores: &[Stat]) {
        let scale = self.scale();
        for stat in scores {
            if stat.is_aside {
                self.line(stage, &stat.in_a_line(), Type::SMALL.sized((14.0 * scale).max(11.0)));
            } else if self.room.height > 36.0 * scale + 22.0 {
                stage.stat(self.room.take_top(36.0 * scale + 22.0), stat, 34.0 * scale, self.align);
            }
        }
        self.room.take_top(14.0 * scale);
    }

    /// From the top, with as many of its last rows as fit.
    pub fn table(&mut self, stage: &mut Stage, table: Option<&StatTable>) {
        let each = (22.0 * self.scale()).max(16.0);
        let widest = (stage.screen().right() - EDGE - self.room.x).min(3.7 * self.cell.max(20.0));
        let (size, width) = (0.69 * each, self.room.width.min(widest));
        let fits =
            |stat: &Stat| stage.measure(&stat.in_a_line(), Type::BOLD.sized(size)) + 4.0 < width;
        let table =
            table.filter(|table| self.room.height > 3.0 * each && table.rows.iter().all(fits));
        let Some(StatTable { title, rows }) = table else { return };
        self.line(stage, title, self.label_style(stage, title));
        self.room.take_top(4.0);
        for stat in &rows[rows.len().saturating_sub((self.room.height / each) as usize)..] {
            let row = self.room.take_top(each);
            stage.pair(Rect { width, ..row }, stat, size);
        }
    }

    /// A labelled panel with a slot for each piece, in at most `share` of the strip's height.
    pub fn pieces(
        &mut self,
        stage: &mut Stage,
        label: &str,
        minis: &[Option<Mini>],
        slot: (i32, i32),
        share: f32,
    ) {
        if minis.is_empty() || self.room.height < 44.0 {
            return;
        }
        let most = share * self.room.height;
        self.line(stage, label, self.label_style(stage, label));
        self.room.take_top(5.0);
        let (across, pitch) =
            (slot.0 as f32 + if self.is_slim() { 0.6 } else { 1.3 }, slot.1 as f32 + 1.0);
        let down = minis.len() as f32 * pitch + 0.5;
        let largest = (0.7 * self.cell).max(12.0);
        let cell = stage.whole((self.room.width / across).min((most - 20.0) / down).min(largest));
        let mut row = self.room.take_top(down * cell);
        let panel = if self.align == Align::End {
            row.take_right(across * cell)
        } else {
            row.take_left(across * cell)
        };
        stage.panel(panel, None);
        let mut inner = panel.inset(0.0, 0.25 * cell);
        for (index, mini) in minis.iter().enumerate() {
            let (place, size) = (
                inner.take_top(pitch * cell),
                if index == 0 || self.is_slim() { cell } else { stage.whole(0.86 * cell) },
            );
            if let Some(mini) = mini {
                well::mini(stage, place, mini, size, (self.well.skin, self.well.look));
            }
        }
        self.room.take_top(20.0 * self.scale());
    }

    pub fn hold(&mut self, stage: &mut Stage, seat: &SeatView, share: f32) {
        self.pieces(stage, &msg!("hud-hold"), seat.hold.as_slice(), seat.slot, share);
    }

    /// The words for the last clear, which pop in and drift, and under them what stays.
    pub fn callouts(&mut self, stage: &mut Stage, board: &Board) {
        let (scale, since) = (self.scale(), board.motion.callout.unwrap_or(1.0));
        let (grown, alpha) =
            (0.6 + 0.4 * ease(since / 0.12), (1.0 - (since - 1.6) / 0.4).clamp(0.0, 1.0));
        let drift = scale * (10.0 * (1.0 - ease(since / 0.4)) - 12.0 * (1.0 - alpha));
        let mut words = Self { room: self.room.take_top(112.0 * scale).moved(0.0, drift), ..*self };
        let glow = board.callouts.first().map(|first| {
            if first.headline { stage.palette.accent } else { first.tone.colour(stage.palette) }
        });
        if let Some(colour) = glow.filter(|_| board.callouts.iter().any(|callout| callout.is_great))
        {
            stage.glow(words.room.middle(), 110.0 * scale, colour, 0.3 * alpha);
        }
        for Callout { text, tone, headline, is_great, .. } in &board.callouts {
            let size = match (headline, is_great) {
                (true, true) => 44.0,
                (true, false) => 26.0,
                (false, _) => 18.0,
            };
            let style = if *tone == Tone::Dim { Type::BOLD } else { Type::SHOUT.toned(*tone) };
            let mut line = words;
            line.line(stage, text, Type { alpha, ..style.sized(size * scale * grown) });
            words.room.take_top((1.15 * size * scale).max(0.92 * (line.room.y - words.room.y)));
        }
        if board.danger {
            self.chip(stage, &msg!("hud-danger"), Tone::Warning, 26.0 * scale);
        }
        for (badge, length) in &board.badges {
            let height = (24.0 + (*length).min(10) as f32) * scale;
            let fits = stage.measure(&badge.text, Type::BOLD.sized(0.52 * height)) + 0.9 * height
                <= self.room.width;
            self.chip(
                stage,
                badge.short.as_ref().filter(|_| !fits).unwrap_or(&badge.text),
                badge.tone,
                height,
            );
        }
        if let Some(spike) = board.spike_words() {
            self.line(stage, &spike, Type::SHOUT.sized(30.0 * scale).toned(Tone::Gold));
        }
    }

    fn chip(&mut self, stage: &mut Stage, text: &str, tone: Tone, height: f32) {
        let height = height.max(2.0 * SMALLEST);
        if stage.least_width(text, Type::BOLD) + 0.4 * height > self.room.width {
            self.line(stage, text, Type::BOLD.sized(SMALLEST).toned(tone));
        } else if self.room.height >= height {
            stage.chip(self.room.take_top(height), text, tone, self.align);
            self.room.take_top(5.0);
        }
    }
}
