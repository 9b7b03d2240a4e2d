//! A card for each kind of setting, which shows how the player has it now.

use fourfall_engine::Button;
use fourfall_input::{self as input, Listening, PadButton, Profile};
use fourfall_store::settings::{Figure, HANDLING, Shown};
use fourfall_ui::{
    Gap, Node, Picture, When, button, card, chip, column, figure, flow, grid, heading, lines, list,
    pair, panel, picture, row, screen, small, strong, well,
};
use fourfall_view::{Device, Rgb, Stat, Tab, Tone};
use fourfall_words::msg;

use super::preferences::{Group, Sample};
use super::setting::Setting;
use super::usage::kind_name;
use crate::data::files::Usage;
use crate::host::Request;
use crate::present::format::size;
use crate::present::words::tab_name;
use crate::present::{control_names, decor, figures, preview};
use crate::screen::route::Route;
use crate::screen::{Command, Data, Screen, ScreenEvent, ScreenKind};

pub struct SettingsTab {
    sample: Sample,
    usage: Vec<Usage>,
}

#[derive(Clone, Hash)]
pub enum Action {
    Keys,
    Gamepad,
    Touch,
    Handling,
    Look,
    Figures,
    Sound,
    Retry,
    Data,
    Export,
    Import,
}

fn section(colour: Rgb, action: Action, title: String, about: String, state: Node) -> Node {
    let heading = heading(title).tone(Tone::Own(colour));
    card(colour, [heading, state.fill(), small(&about).only(When::Large).decoration()])
        .press(action)
        .verb(msg!("mode-hint-open"))
        .help(about)
}

fn caps(labels: impl IntoIterator<Item = String>) -> Node {
    let cap = |label| picture(Picture::Key(label, None));
    flow(labels.into_iter().map(cap)).gap(Gap::Small)
}

fn values(settings: &[Setting], data: &Data) -> Node {
    let value =
        |setting: &Setting| list([small(setting.words().0), strong(setting.value(&data.settings))]);
    lines(settings.iter().map(value))
}

fn keys(data: &Data) -> Node {
    let keymap = data.keymap(Listening::default());
    let first_key =
        |&button| data.settings.keys.keys(input::Command::Play(Profile::Solo, button)).first();
    let state = caps(Button::ALL.iter().filter_map(first_key).map(|&key| keymap.cap(key)));
    let about = msg!("settings-keys-about");
    section(decor::CYAN, Action::Keys, msg!("keys-title"), about, state)
}

fn gamepad() -> Node {
    let state = caps(PadButton::LABELLED.map(|(_, label)| label.into()));
    let about = msg!("settings-gamepad-about");
    section(decor::CYAN, Action::Gamepad, msg!("gamepad-title"), about, state)
}

fn touch(data: &Data) -> Node {
    let state = values(&[Setting::TouchScheme, Setting::ButtonSize], data);
    let about = msg!("settings-touch-about");
    section(decor::CYAN, Action::Touch, Group::Touch.title(), about, state)
}

fn handling(data: &Data) -> Node {
    let solo = data.settings.handling(Profile::Solo);
    let state = HANDLING[..3]
        .iter()
        .map(|key| pair(Stat::new(key.label(), control_names::handling(key, (key.get)(&solo)))));
    let about = msg!("settings-handling-about");
    section(decor::GREEN, Action::Handling, msg!("handling-title"), about, list(state))
}

fn figures(data: &Data) -> Node {
    let shown =
        Figure::ALL.into_iter().filter_map(|figure| match data.settings.figures.get(figure) {
            Shown::Never => None,
            Shown::Versus => Some(chip(figures::label(figure), Tone::Own(decor::PINK))),
            Shown::Solo | Shown::Always => Some(chip(figures::label(figure), Tone::Gold)),
        });
    let about = msg!("settings-figures-about");
    section(
        decor::GOLD,
        Action::Figures,
        Group::Figures.title(),
        about,
        flow(shown).gap(Gap::Small),
    )
}

fn sound(data: &Data) -> Node {
    let settings = &data.settings;
    let tone = if settings.mute { Tone::Dim } else { Tone::Own(decor::PINK) };
    let volume = |setting: Setting, percent: u32| {
        let value = if settings.mute { msg!("settings-muted") } else { setting.value(settings) };
        list([
            pair(Stat::new(setting.words().0, value)),
            picture(Picture::Meter(percent as u16 * 10, tone)),
        ])
    };
    let state = lines([
        volume(Setting::EffectsVolume, settings.effects),
        volume(Setting::MusicVolume, settings.music),
    ]);
    let about = msg!("settings-sound-about");
    section(decor::PINK, Action::Sound, Group::Sound.title(), about, state)
}

fn retry(data: &Data) -> Node {
    let state = values(&[Setting::Countdown, Setting::ConfirmRestart], data);
    let about = msg!("settings-retry-about");
    section(decor::BLUE, Action::Retry, Group::Retry.title(), about, state)
}

fn moving() -> Node {
    let export = msg!("settings-export-about");
    let import = msg!("settings-import-about");
    panel([
        heading(msg!("settings-moving")),
        button(msg!("export-title"), Action::Export).help(export),
        button(msg!("import-title"), Action::Import).help(import),
        small(msg!("settings-moving-about")).only(When::Large).decoration(),
    ])
}

fn where_saved(data: &Data) -> String {
    let file = data.settings_path();
    if data.is_refusing_writes() {
        msg!("settings-not-saving")
    } else if data.settings_are_locked && data.host.can.open_paths {
        msg!("settings-locked-file", file = file)
    } else if data.settings_are_locked {
        msg!("settings-locked")
    } else if data.host.can.open_paths {
        msg!("settings-saved-file", file = file)
    } else {
        msg!("settings-saved")
    }
}

impl SettingsTab {
    pub fn new(data: &Data) -> Self {
        Self { sample: Sample::new(preview::SHORT), usage: data.usage() }
    }

    fn look(&self, data: &Data) -> Node {
        let sample = self.sample.well(data);
        let theme = small(Setting::Theme.value(&data.settings)).tone(Tone::Plain);
        let state = list([
            row([well(sample.clone(), 11.0), theme.clone().grow(1)]).only(When::Pixels),
            list([well(preview::lowest_rows(sample, 6), 9.0).optional(), theme]).only(When::Cells),
        ]);
        let about = msg!("settings-look-about");
        section(decor::VIOLET, Action::Look, Group::Look.title(), about, state)
    }

    fn usage(&self) -> Node {
        let total = figure(size(self.usage.iter().map(|kind| kind.bytes).sum()));
        let games = self.usage[..2].iter().map(|kind| small(kind_name(kind)));
        let about = msg!("settings-data-about");
        section(
            decor::ORANGE,
            Action::Data,
            msg!("usage-title"),
            about,
            list([total]).children(games),
        )
    }
}

impl Screen for SettingsTab {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        // One who has only fingers has no keys to bind.
        let is_touch = data.device == Device::Touch;
        let first = if is_touch { touch(data) } else { keys(data) };
        let cards = grid(230.0, [first, handling(data), self.look(data), figures(data)])
            .children(data.host.can.play_sound.then(|| sound(data)))
            .children([retry(data), self.usage(), moving()])
            .children(data.pad.is_some().then(gamepad))
            .children((data.has_touch && !is_touch).then(|| touch(data)));
        let may_be_erased =
            data.may_be_erased.then(|| small(msg!("data-may-be-erased-whole")).tone(Tone::Gold));
        let remarks = lines([small(where_saved(data))]).children(may_be_erased);
        screen(tab_name(Tab::Settings), column([cards, remarks]))
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        Command::Open(match action {
            Action::Keys => Route::Keys(0),
            Action::Gamepad => Route::Gamepad,
            Action::Touch => Route::Touch,
            Action::Handling => Route::Handling(0),
            Action::Look => Route::Look,
            Action::Figures => Route::Figures,
            Action::Sound => Route::Sound,
            Action::Retry => Route::Retry,
            Action::Data => Route::Data,
            Action::Export => Route::Export,
            Action::Import if data.host.can.pick_files => return Command::Host(Request::Pick),
            Action::Import => Route::ImportPath,
        })
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        if matches!(event, ScreenEvent::Returned | ScreenEvent::DataChanged) {
            self.usage = data.usage();
        }
        Command::None
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Tab(Tab::Settings)
    }
}
