//! The game as it was played, filling the screen, over a bar of controls.

use fourfall_input::{Keymap, Listening};
use fourfall_ui::{Gap, Icon, Node, View, beside, icon_button, item, row, slider, strong};
use fourfall_view::{Device, Hint, Intent, Step};
use fourfall_words::msg;

use super::offers::STEPS;
use super::{Action, Board};
use crate::present::figures::Played;
use crate::present::format::{clock, stopwatch};
use crate::present::hud;
use crate::screen::Data;

pub const SPACE: Intent = Intent::Letter(' ');
/// What the hints name, besides the keys of any menu.
const HINTED: [Intent; 6] =
    [SPACE, STEPS[0], STEPS[1], Intent::Letter('c'), Intent::Switch, Intent::Options];

impl Board {
    pub(super) fn whole_game(&self, data: &Data) -> View {
        let (scene, series) = (self.scene(data), self.playback.series());
        let (stats, timed) = (self.playback.stats(), self.timed.as_ref());
        let mut play = hud::play(&scene, Played { series, stats, timed, best: None });
        play.menu = None;
        let mut view = hud::view(&scene, play, self.hints(&data.keymap(Listening::menu(HINTED))));
        // It stays under the dialog, so that the wells keep their size.
        view.around.bar = self.options.map(|_| self.bar(data));
        view
    }

    pub(super) fn play_button(&self, data: &Data) -> Node {
        let (icon, name) = match self.moved_at {
            Some(_) => (Icon::Pause, msg!("analysis-pause")),
            None => (Icon::Play, msg!("analysis-play")),
        };
        let key = if data.device == Device::Gamepad { Intent::Switch } else { SPACE };
        icon_button(icon, name, Action::PlayOrPause).shortcut(key)
    }

    pub(super) fn options_button() -> Node {
        icon_button(Icon::Menu, msg!("analysis-options"), Action::Options).shortcut(Intent::Options)
    }

    /// Nothing in it comes, goes or changes its size, so the slider stays under the pointer.
    pub(super) fn bar(&self, data: &Data) -> Node {
        let (time, end) = (self.playback.time(), self.playback.replay.end);
        let now = match self.moved_at {
            Some(_) => format!("{} / {}", clock(time), clock(end)),
            None => stopwatch(time),
        };
        let along = (time.0 * 1000).checked_div(end.0).unwrap_or(1000) as u16;
        let widest = format!("{0} / {0}", clock(end)).len() as f32;
        let timeline = row([
            icon_button(Icon::Left, msg!("back"), Intent::Back).means(Intent::Back),
            slider(msg!("analysis-position"), along, Action::SeekTo).grow(1),
            item([strong(now)]).least_width(10.0 * widest + 30.0),
        ]);
        let buttons = row([
            self.play_button(data).first_if(true),
            self.speed_choice().shortcut(Intent::Up).grow(1),
            Self::options_button(),
        ]);
        let timeline = timeline.gap(Gap::Small).grow(1).least_width(350.0);
        let width = if data.medium.is_cells() { 310.0 } else { 400.0 };
        let bar = beside([timeline, buttons.gap(Gap::Small).least_width(width)]).gap(Gap::Small);

        let mut keys = vec![
            (Intent::Switch, Action::PlayOrPause),
            (Intent::Left, Action::Seek(Step::Back)),
            (Intent::Right, Action::Seek(Step::Forward)),
            (Intent::Down, Action::Speed(Step::Back)),
            // Where the coach cannot help, it says why.
            (Intent::Letter('c'), Action::Analyse),
            (Intent::First, Action::SeekTo(0)),
            (Intent::Last, Action::SeekTo(1000)),
            (
                Intent::Confirm,
                if self.can_play_on() { Action::PlayOn } else { Action::PlayOrPause },
            ),
        ];
        keys.extend(self.has_analysed.then_some((Intent::Back, Action::Analyse)));
        let tenths = ('0'..='9').map(Intent::Letter).zip((0..1000).step_by(100));
        keys.extend(tenths.map(|(digit, along)| (digit, Action::SeekTo(along))));
        keys.extend(self.offers(data).into_iter().map(|(action, _, key)| (key, action)));
        keys.into_iter().fold(bar, |bar, (intent, action)| bar.on(intent, String::new(), action))
    }

    fn hints(&self, keys: &Keymap) -> Vec<Hint> {
        let toggle = match self.moved_at {
            Some(_) => msg!("game-hint-pause"),
            None => msg!("analysis-hint-watch"),
        };
        let toggle_key = if keys.label(SPACE).is_empty() { Intent::Switch } else { SPACE };
        let play_on = || keys.hint(Intent::Confirm, &msg!("analysis-hint-play-on"));
        let analyse = || keys.hint(Intent::Letter('c'), &msg!("analysis-hint-analyse"));
        let hints = [
            Some(keys.hint(toggle_key, &toggle)),
            Some(keys.hint_for(&[Intent::Left, Intent::Right], &msg!("analysis-hint-seek"))),
            Some(keys.hint_for(&[Intent::Up, Intent::Down], &msg!("analysis-hint-speed"))),
            self.review.is_ok().then(analyse),
            Some(keys.hint_for(&STEPS, &msg!("analysis-hint-step"))),
            self.can_play_on().then(play_on),
            Some(keys.hint(Intent::Options, &msg!("analysis-hint-options"))),
            Some(keys.hint(Intent::Back, &msg!("hint-back"))),
        ];
        hints.into_iter().flatten().filter(|hint| !hint.keys().trim().is_empty()).collect()
    }
}
