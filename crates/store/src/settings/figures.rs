//! Which figures a player has chosen to see in play.

use fourfall_modes::toml_words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Time,
    Pace,
    Pps,
    Kpp,
    Finesse,
    Apm,
    App,
    Vs,
}

impl Figure {
    pub const ALL: [Self; 8] = [
        Self::Time,
        Self::Pace,
        Self::Pps,
        Self::Kpp,
        Self::Finesse,
        Self::Apm,
        Self::App,
        Self::Vs,
    ];

    /// Its key in the `figures` section of `settings.toml`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Pace => "pace",
            Self::Pps => "pps",
            Self::Kpp => "kpp",
            Self::Finesse => "finesse",
            Self::Apm => "apm",
            Self::App => "app",
            Self::Vs => "vs",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|figure| figure.name() == name)
    }
}

/// The games in which a figure is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Never,
    Solo,
    Versus,
    Always,
}

toml_words!(Shown: "never" => Never, "solo" => Solo, "versus" => Versus, "always" => Always);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures([Shown; Figure::ALL.len()]);

impl Default for Figures {
    fn default() -> Self {
        Self(Figure::ALL.map(|figure| match figure {
            Figure::Time | Figure::Pps => Shown::Always,
            Figure::Pace => Shown::Solo,
            Figure::Apm | Figure::Vs => Shown::Versus,
            Figure::Kpp | Figure::Finesse | Figure::App => Shown::Never,
        }))
    }
}

impl Figures {
    pub fn get(self, figure: Figure) -> Shown {
        self.0[figure as usize]
    }

    pub fn set(&mut self, figure: Figure, shown: Shown) {
        self.0[figure as usize] = shown;
    }

    pub fn shows(self, figure: Figure, in_versus: bool) -> bool {
        match self.get(figure) {
            Shown::Never => false,
            Shown::Solo => !in_versus,
            Shown::Versus => in_versus,
            Shown::Always => true,
        }
    }
}
