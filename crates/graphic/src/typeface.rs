//! Styles of type, and the measuring of words in them.

use std::rc::Rc;

use fourfall_ui::{Align, TextStyle, Typeface, Weight};
use fourfall_view::{Rgb, Tone};

use crate::shape::{Face, Font, Metrics};

/// How to write. The size is in units.
#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub face: Face,
    pub tone: Tone,
    /// In place of the tone, on a ground of its own.
    pub ink: Option<Rgb>,
    pub alpha: f32,
    pub align: Align,
    pub is_slanted: bool,
    /// In spaced capitals.
    pub is_label: bool,
}

impl Type {
    pub const BODY: Self = Self {
        size: 16.0,
        face: Face::Medium,
        tone: Tone::Plain,
        ink: None,
        alpha: 1.0,
        align: Align::Start,
        is_slanted: false,
        is_label: false,
    };
    pub const SMALL: Self = Self { size: 14.0, tone: Tone::Dim, ..Self::BODY };
    pub const BOLD: Self = Self { face: Face::Bold, ..Self::BODY };
    pub const LABEL: Self = Self { size: 12.0, tone: Tone::Dim, is_label: true, ..Self::BOLD };
    pub const FIGURE: Self = Self { size: 28.0, face: Face::Black, ..Self::BODY };
    pub const SHOUT: Self = Self { is_slanted: true, ..Self::FIGURE };

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// To be read on a patch of that colour.
    pub fn on(self, ground: Rgb) -> Self {
        Self { ink: Some(ground.legible_on(ground, 8.0)), ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }
}

impl From<TextStyle> for Type {
    fn from(TextStyle { size, weight, is_label }: TextStyle) -> Self {
        let face = match weight {
            Weight::Medium => Face::Medium,
            Weight::Bold => Face::Bold,
            Weight::Black => Face::Black,
        };
        Self { size, face, is_label, ..Self::BODY }
    }
}

/// Measures words as they will be drawn, at whole pixels to the em.
pub struct Ruler {
    pub metrics: Rc<dyn Metrics>,
    /// Pixels to a unit.
    pub unit: f32,
    pub is_typed: bool,
}

impl Ruler {
    pub fn font(&self, style: Type) -> Font {
        Font {
            face: if self.is_typed { Face::Mono } else { style.face },
            size: ((style.size * self.unit).round() as i32).max(1),
            is_slanted: style.is_slanted && !self.is_typed,
            is_spaced: style.is_label && !self.is_typed,
        }
    }

    pub fn width_in(&self, text: &str, font: Font) -> f32 {
        text.chars().map(|letter| font.advance(&*self.metrics, letter)).sum::<f32>() / self.unit
    }

    pub fn measure(&self, text: &str, style: Type) -> f32 {
        match style.is_label {
            true => self.width_in(&text.to_uppercase(), self.font(style)),
            false => self.width_in(text, self.font(style)),
        }
    }
}

impl Typeface for Ruler {
    fn width(&self, text: &str, style: TextStyle) -> f32 {
        self.measure(text, style.into())
    }
}
