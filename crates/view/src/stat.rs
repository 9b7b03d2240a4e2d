//! A figure with its label.

use fourfall_words::msg;

use crate::theme::Tone;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    pub label: String,
    pub value: String,
    pub tone: Tone,
    /// It changes as time passes, so a screen reader leaves it out.
    pub ticks: bool,
    /// It matters less than the one before it, and may be small or left out.
    pub is_aside: bool,
    /// How it compares with others.
    pub note: Option<(String, Tone)>,
}

impl Stat {
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            value: value.to_string(),
            tone: Tone::Plain,
            ticks: false,
            is_aside: false,
            note: None,
        }
    }

    pub fn in_a_line(&self) -> String {
        msg!("stat-line", label = self.label, value = self.value)
    }

    pub fn ticking(self) -> Self {
        Self { ticks: true, ..self }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}
