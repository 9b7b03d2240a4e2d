//! How the game looks, sounds, starts and is touched: lists of choices that take effect at once.

use fourfall_audio::{Cue, Mood};
use fourfall_engine::Game;
use fourfall_modes::Mode;
use fourfall_store::settings::Figure;
use fourfall_ui::{Node, When, choice, column, item, list, screen, small, well};
use fourfall_view::{Step, WellView};
use fourfall_words::msg;

use super::setting::Setting;
use crate::present::preview;
use crate::present::scene::Scene;
use crate::screen::beside_well::beside_well;
use crate::screen::{Command, Data, Screen};

/// The settings that share a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Look,
    Figures,
    Sound,
    Touch,
    Retry,
}

impl Group {
    pub fn title(self) -> String {
        match self {
            Self::Look => msg!("settings-look"),
            Self::Figures => msg!("settings-figures"),
            Self::Sound => msg!("settings-sound"),
            Self::Touch => msg!("settings-touch"),
            Self::Retry => msg!("settings-retry"),
        }
    }

    fn settings(self) -> Vec<Setting> {
        use Setting::*;
        match self {
            Self::Look => vec![
                Theme,
                Patterns,
                Ghost,
                ReducedMotion,
                EffectStrength,
                Shake,
                Skin,
                Style,
                CellSize,
                KeyList,
            ],
            Self::Figures => (0..self::Figure::ALL.len()).map(Setting::Figure).collect(),
            Self::Sound => vec![EffectsVolume, MusicVolume, Mute, PieceNotes, Tune],
            Self::Touch => vec![TouchScheme, ButtonSize, ArrowSide, SwipeSensitivity],
            Self::Retry => vec![Countdown, ConfirmRestart],
        }
    }
}

/// A well to see the look in.
pub struct Sample(Mode, Game);

impl Sample {
    pub fn new(rows: u32) -> Self {
        let mut mode = Mode::default();
        mode.rules.garbage.start = 1;
        let game = preview::sample(&mode, rows);
        Self(mode, game)
    }

    pub fn well(&self, data: &Data) -> WellView {
        Scene::still(&self.0, &self.1, &data.settings).well(0)
    }
}

pub struct Preferences {
    group: Group,
    sample: Option<Sample>,
}

#[derive(Clone, Hash)]
pub enum Action {
    Step(Setting, Step),
    /// To that many thousandths of its range.
    Slide(Setting, u16),
}

impl Preferences {
    pub fn new(group: Group) -> Self {
        Self { group, sample: (group == Group::Look).then(|| Sample::new(preview::TALL)) }
    }
}

/// Puts a line about a choice under its name or, in a terminal, at the foot of the screen.
pub fn explained(choice: Node, about: String) -> Node {
    let beside = list([small(&about).only(When::Wide)]).only(When::Pixels);
    // A phone has no room for it beside the value. An empty item parts it from the next choice.
    let below = list([item([small(&about)]), item([])].map(|line| line.only(When::Narrow)))
        .only(When::Pixels);
    list([choice.child(beside).help(about), below])
}

impl Screen for Preferences {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let mut settings = data.settings.clone();
        let rows = list(self.group.settings().into_iter().map(|setting| {
            let (name, about) = setting.words();
            let row =
                choice(name, setting.value(&settings), move |step| Action::Step(setting, step));
            let Some((percent, range)) = setting.percentage(&mut settings) else {
                return explained(row, about);
            };
            let level =
                percent.saturating_sub(*range.start()) * 1000 / (range.end() - range.start());
            explained(row.slid(level as u16, move |along| Action::Slide(setting, along)), about)
        }));
        let Some(sample) = &self.sample else {
            return screen(self.group.title(), rows).most_width(780.0);
        };
        let above = well(preview::lowest_rows(sample.well(data), 12), 20.0).most_height(120.0);
        let content =
            column([above.centred().only(When::Narrow), beside_well(sample.well(data), rows)]);
        screen(self.group.title(), content).most_width(1120.0)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let mut settings = Box::new(data.settings.clone());
        match action {
            Action::Step(setting, step) => setting.step(&mut settings, step),
            Action::Slide(setting, along) => {
                if let Some((percent, range)) = setting.percentage(&mut settings) {
                    let exact =
                        range.start() + (range.end() - range.start()) * u32::from(along) / 1000;
                    *percent = (exact + 2) / 5 * 5;
                }
            }
        }
        let is_heard = self.group == Group::Sound && *settings != data.settings;
        Command::Settings(settings).and(Command::sound(is_heard.then_some(Cue::Clear(2))))
    }

    fn music(&self, data: &Data) -> Option<(Mood, bool)> {
        let tune = data.settings.tune.unwrap_or_default();
        Some((Mood { tune, energy: Mood::FULL_ENERGY, danger: false }, self.group == Group::Sound))
    }
}
