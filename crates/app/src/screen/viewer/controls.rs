//! A replay's bar of controls, and the dialog that has the rest.

use fourfall_input::Keymap;
use fourfall_play::check_review;
use fourfall_ui::{
    Gap, Icon, Node, beside, button, choice, dialog, icon_button, item, row, slider, strong,
};
use fourfall_view::{Hint, Intent, Step};
use fourfall_words::msg;

use super::{Action, SPEEDS, Viewer};
use crate::present::format::{clock, stopwatch};
use crate::screen::Data;

const SPACE: Intent = Intent::Letter(' ');
const STEPS: [Intent; 2] = [Intent::Letter(','), Intent::Letter('.')];
impl Viewer {
    /// What the hints name, besides the keys of any menu.
    pub(super) const HINTED: [Intent; 5] =
        [SPACE, STEPS[0], STEPS[1], Intent::Switch, Intent::Options];

    fn can_play_on(&self) -> bool {
        !self.playback.series().is_over() && !self.playback.replay.header.mode.is_online()
    }

    /// Each with its words, and a key that works whether or not the dialog is open.
    fn offers(&self, data: &Data) -> Vec<(Action, String, Intent)> {
        let (mode, can, key) = (&self.playback.replay.header.mode, data.host.can, Intent::Letter);
        let lights = match self.lights_on {
            true => msg!("viewer-lights-off"),
            false => msg!("viewer-lights-on"),
        };
        let all = [
            (true, Action::StepPiece(Step::Back), msg!("viewer-back"), STEPS[0]),
            (true, Action::StepPiece(Step::Forward), msg!("viewer-on"), STEPS[1]),
            (mode.hides_stack(), Action::Lights, lights, key('l')),
            (check_review(mode).is_ok(), Action::Review, msg!("viewer-review"), key('c')),
            (true, Action::CopyPosition, msg!("game-copy-position"), key('f')),
            (can.download, Action::Download, msg!("viewer-save"), key('g')),
            (can.share_links, Action::CopyLink, msg!("game-copy-link"), key('y')),
        ];
        let offered = all.into_iter().filter(|&(is_offered, ..)| is_offered);
        offered.map(|(_, action, words, key)| (action, words, key)).collect()
    }

    pub(super) fn options_dialog(&self, data: &Data) -> Node {
        let close = button(msg!("viewer-close"), Action::Options);
        let close = close.primary().shortcut(Intent::Back).shortcut(Intent::Options);
        let play_on = button(msg!("viewer-play-on"), Action::PlayOn);
        let offers = self.offers(data).into_iter();
        let offers = offers.map(|(action, words, key)| button(words, action).shortcut(key));
        let first = [Some(close), self.can_play_on().then_some(play_on)].into_iter().flatten();
        dialog(msg!("viewer-options"), None, None, first.chain(offers))
    }

    /// Nothing in it comes, goes or changes its size, so the slider stays under the pointer.
    pub(super) fn bar(&self, data: &Data) -> Node {
        let (time, end) = (self.playback.time(), self.playback.replay.end);
        let (icon, name, now) = match self.moved_at {
            Some(_) => {
                (Icon::Pause, msg!("viewer-pause"), format!("{} / {}", clock(time), clock(end)))
            }
            None => (Icon::Play, msg!("viewer-watch"), stopwatch(time)),
        };
        let along = (time.0 * 1000).checked_div(end.0).unwrap_or(1000) as u16;
        let widest = format!("{0} / {0}", clock(end)).len() as f32;
        let timeline = row([
            icon_button(Icon::Left, msg!("back"), Intent::Back).means(Intent::Back),
            slider(msg!("viewer-position"), along, Action::SeekTo).grow(1),
            item([strong(now)]).least_width(10.0 * widest + 30.0),
        ]);
        let speed = msg!("viewer-times", speed = SPEEDS[self.speed] as f64 / 4.0);
        let toggle = icon_button(icon, name, Action::PlayOrPause).first_if(true);
        let buttons = row([
            toggle.shortcut(SPACE).shortcut(Intent::Switch).key('p'),
            choice(msg!("viewer-speed"), speed, Action::Speed).shortcut(Intent::Up).grow(1),
            icon_button(Icon::Menu, msg!("viewer-options"), Action::Options)
                .shortcut(Intent::Options),
        ]);
        let timeline = timeline.gap(Gap::Small).grow(1).least_width(350.0);
        let width = if data.medium.is_cells() { 310.0 } else { 400.0 };
        let bar = beside([timeline, buttons.gap(Gap::Small).least_width(width)]).gap(Gap::Small);

        let mut keys = vec![
            (Intent::Left, Action::Seek(Step::Back)),
            (Intent::Right, Action::Seek(Step::Forward)),
            (Intent::Down, Action::Speed(Step::Back)),
            // Where the coach cannot help, it says why.
            (Intent::Letter('c'), Action::Review),
            (Intent::First, Action::SeekTo(0)),
            (Intent::Last, Action::SeekTo(1000)),
        ];
        let tenths = ('0'..='9').map(Intent::Letter).zip((0..1000).step_by(100));
        keys.extend(tenths.map(|(digit, along)| (digit, Action::SeekTo(along))));
        keys.extend(self.offers(data).into_iter().map(|(action, _, key)| (key, action)));
        keys.push(match self.can_play_on() {
            true => (Intent::Confirm, Action::PlayOn),
            false => (Intent::Confirm, Action::PlayOrPause),
        });
        keys.into_iter().fold(bar, |bar, (intent, action)| bar.on(intent, String::new(), action))
    }

    pub(super) fn hints(&self, keys: &Keymap) -> Vec<Hint> {
        let toggle = match self.moved_at {
            Some(_) => msg!("game-hint-pause"),
            None => msg!("viewer-hint-watch"),
        };
        let toggle_key = if keys.label(SPACE).is_empty() { Intent::Switch } else { SPACE };
        let play_on = || keys.hint(Intent::Confirm, &msg!("viewer-hint-play-on"));
        let hints = [
            Some(keys.hint(toggle_key, &toggle)),
            Some(keys.hint_for(&[Intent::Left, Intent::Right], &msg!("viewer-hint-seek"))),
            Some(keys.hint_for(&[Intent::Up, Intent::Down], &msg!("viewer-hint-speed"))),
            Some(keys.hint_for(&STEPS, &msg!("viewer-hint-step"))),
            self.can_play_on().then(play_on),
            Some(keys.hint(Intent::Options, &msg!("viewer-hint-options"))),
            Some(keys.hint(Intent::Back, &msg!("hint-back"))),
        ];
        hints.into_iter().flatten().filter(|hint| !hint.keys().trim().is_empty()).collect()
    }
}
