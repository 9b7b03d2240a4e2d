//! Watches a replay: pause, speed, seek, step by piece, and play on from any moment.

mod controls;
mod stored;

use std::cell::OnceCell;

use fourfall_engine::Micros;
use fourfall_input::{HostTime, Listening};
use fourfall_play::{Playback, Player, Replay, Stats};
use fourfall_ui::{Node, View};
use fourfall_view::Step;
pub use stored::StoredReplay;

use super::replay_text::ReplayText;
use super::route::{NewGame, Route};
use super::{Command, Data, Screen, ScreenEvent, fumen, sharing};
use crate::present::effects::Effects;
use crate::present::figures::{self, Played};
use crate::present::hud;
use crate::present::scene::{STILL, Scene};

/// In quarters of real time.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const REAL_TIME: usize = 2;
const SEEK: Micros = Micros::from_secs(5);

pub struct Viewer {
    playback: Playback<Effects>,
    /// The id of its record, if it is one of the player's stored games.
    id: Option<String>,
    /// What brings it back if it is not.
    encoded: OnceCell<Option<ReplayText>>,
    /// Of the whole game, where it has section times to show.
    timed: Option<Stats>,
    /// The host's time when the playback was last moved on; `None` while paused.
    moved_at: Option<HostTime>,
    speed: usize,
    lights_on: bool,
    /// While its options are open: whether it was playing before.
    options: Option<bool>,
}

#[derive(Clone, Copy, Hash)]
pub enum Action {
    PlayOrPause,
    Seek(Step),
    /// In thousandths.
    SeekTo(u16),
    Speed(Step),
    StepPiece(Step),
    Options,
    Lights,
    PlayOn,
    Review,
    CopyPosition,
    CopyLink,
    Download,
}

impl Viewer {
    pub fn new(replay: Replay, data: &Data) -> Self {
        let effects = Effects::new(&replay.header.mode);
        Self {
            encoded: OnceCell::new(),
            id: data.id_of_replay(&replay),
            timed: figures::has_sections(&replay.header.mode.rules).then(|| Stats::of(&replay)),
            playback: Playback::observed(replay, effects),
            moved_at: Some(data.now),
            speed: REAL_TIME,
            lights_on: false,
            options: None,
        }
    }

    pub fn paused_at(replay: Replay, ms: u64, data: &Data) -> Self {
        let mut viewer = Self { moved_at: None, ..Self::new(replay, data) };
        viewer.playback.seek(Micros(ms.saturating_mul(1000)));
        viewer
    }

    fn is_at_end(&self) -> bool {
        self.playback.time() == self.playback.replay.end
    }

    fn catch_up(&mut self, now: HostTime) {
        if let Some(moved_at) = self.moved_at {
            let passed = Micros((now - moved_at).0 * SPEEDS[self.speed] / 4);
            self.playback.seek(self.playback.time() + passed);
            self.moved_at = Some(now).filter(|_| !self.is_at_end());
        }
    }

    fn scene<'a>(&'a self, data: &'a Data) -> Scene<'a> {
        let series = self.playback.series();
        let still = Scene::still(&series.header.mode, &series.game, &data.settings);
        Scene {
            effects: &self.playback.observer().wells,
            // Flashes would freeze in a pause, and come too often at speed.
            time: match self.moved_at {
                Some(_) if self.speed <= REAL_TIME => self.playback.time(),
                _ => STILL,
            },
            can_move: data.host.can.animate,
            lights_on: self.lights_on || still.lights_on,
            ..still
        }
    }

    fn act(&mut self, action: Action, data: &Data) -> Command {
        let (time, replay) = (self.playback.time(), &self.playback.replay);
        match action {
            Action::PlayOrPause => {
                if self.is_at_end() {
                    self.playback.seek(Micros::ZERO);
                }
                self.moved_at = self.moved_at.xor(Some(data.now));
            }
            Action::Seek(Step::Back) => self.playback.seek(time - SEEK),
            Action::Seek(Step::Forward) => self.playback.seek(time + SEEK),
            Action::SeekTo(along) => {
                self.playback.seek(Micros(replay.end.0 * u64::from(along) / 1000))
            }
            Action::Speed(Step::Back) => self.speed = self.speed.saturating_sub(1),
            Action::Speed(Step::Forward) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::StepPiece(step) => {
                self.moved_at = None;
                self.playback.step_piece(step.is_forward());
            }
            Action::Options => {}
            Action::Lights => self.lights_on = !self.lights_on,
            Action::PlayOn => {
                self.moved_at = None;
                return Command::Open(Route::play(NewGame::FromReplay(replay.clone(), time)));
            }
            Action::Review => {
                self.moved_at = None;
                return Command::Open(Route::Review(replay.clone()));
            }
            Action::CopyPosition => {
                self.moved_at = None;
                let player = Player(replay.header.mode.own_seat());
                return fumen::copy(&self.playback.series().game, player);
            }
            Action::CopyLink => return sharing::link(&replay.header, data),
            Action::Download => return sharing::download(replay),
        }
        Command::None
    }
}

impl Screen for Viewer {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        if self.options.is_some() { self.options_dialog(data) } else { self.bar(data) }
    }

    /// The replay stands still while its options are open, and any choice closes them.
    fn update(&mut self, action: Action, data: &Data) -> Command {
        self.catch_up(data.now);
        match (self.options.take(), action) {
            (Some(was_playing), _) => self.moved_at = was_playing.then_some(data.now),
            (None, Action::Options) => self.options = Some(self.moved_at.take().is_some()),
            (None, _) => return self.act(action, data),
        }
        self.act(action, data).and(Command::Focus(None))
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Tick => self.catch_up(data.now),
            ScreenEvent::Interrupted => self.moved_at = None,
            _ => {}
        }
        Command::None
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        let (moved_at, frame) = (self.moved_at?, data.host.frame);
        let picture = hud::next_change(&self.scene(data), self.playback.series(), frame);
        let changes = [self.playback.next_change(), picture].into_iter().flatten();
        let wait = changes.min().unwrap_or_default() - self.playback.time();
        Some(moved_at + Micros((wait.0 * 4).div_ceil(SPEEDS[self.speed]).max(frame.0 / 2)))
    }

    fn place(&self, _: &Data) -> Option<Route> {
        let ms = self.playback.time().ms();
        if let Some(id) = self.id.clone() {
            return Some(Route::StoredReplay { id, ms });
        }
        let replay = self.encoded.get_or_init(|| ReplayText::of(&self.playback.replay)).clone()?;
        Some(Route::SavedReplay { replay, ms })
    }

    fn game(&self, data: &Data) -> Option<View> {
        let (scene, series) = (self.scene(data), self.playback.series());
        let (stats, timed) = (self.playback.stats(), self.timed.as_ref());
        let mut play = hud::play(&scene, Played { series, stats, timed, best: None });
        play.menu = None;
        let keys = data.keymap(Listening::menu(Self::HINTED));
        let mut view = hud::view(&scene, play, self.hints(&keys));
        // It stays under the dialog, so that the wells keep their size.
        view.around.bar = self.options.map(|_| self.bar(data));
        Some(view)
    }
}
