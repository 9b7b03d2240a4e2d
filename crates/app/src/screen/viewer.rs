//! Watches a replay: pause, speed, seek, step by piece, and play on from any moment.

use super::context::Context;
use super::interface::{OldScreen, back_hint};
use super::route::{Nav, NewGame, Route};
use super::{fumen, sharing};
use crate::present::effects::Effects;
use crate::present::figures::{self, Played};
use crate::present::hud;
use crate::present::scene::{STILL, Scene};
use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_input::{Keymap, Listening};
use fourfall_play::{Playback, Player, Replay, Stats, check_review};
use fourfall_ui::View;
use fourfall_view::{Device, Hint, Intent, Step};

use crate::present::format::{clock, stopwatch};

/// In quarters of real time, with their names.
const SPEEDS: [(u64, &str); 7] =
    [(1, "0.25"), (2, "0.5"), (4, "1"), (8, "2"), (16, "4"), (32, "8"), (64, "16")];
const SEEK: Micros = Micros::from_secs(5);

pub struct Viewer {
    playback: Playback<Effects>,
    /// Of the whole game, where it has section times to show.
    timed: Option<Stats>,
    /// The host's time when the playback was last moved on; `None` while paused.
    moved_at: Option<HostTime>,
    speed: usize,
    lights_on: bool,
}

impl Viewer {
    pub fn new(replay: Replay, cx: &Context) -> Self {
        let effects = Effects::new(&replay.header.mode);
        Self {
            timed: figures::has_sections(&replay.header.mode.rules).then(|| Stats::of(&replay)),
            playback: Playback::observed(replay, effects),
            moved_at: Some(cx.now),
            speed: 2,
            lights_on: false,
        }
    }

    fn is_at_end(&self) -> bool {
        self.playback.time() == self.playback.replay.end
    }

    fn can_play_on(&self) -> bool {
        !self.playback.series().is_over() && !self.playback.replay.header.mode.is_online()
    }

    fn scene<'a>(&'a self, cx: &'a Context) -> Scene<'a> {
        let series = self.playback.series();
        let still = Scene::still(&series.header.mode, &series.game, &cx.settings);
        Scene {
            effects: &self.playback.observer().wells,
            // Flashes would freeze in a pause, and come too often at speed.
            time: match self.moved_at {
                Some(_) if self.speed <= 2 => self.playback.time(),
                _ => STILL,
            },
            can_move: cx.host.can.animate,
            lights_on: self.lights_on || still.lights_on,
            ..still
        }
    }
}

impl OldScreen for Viewer {
    fn listening(&self, cx: &Context) -> Listening {
        use Intent::{CopyFumen, Lights, Review, Seek, StepPiece, TogglePlayback};
        let own = [
            TogglePlayback,
            StepPiece(Step::Back),
            StepPiece(Step::Forward),
            Lights,
            Review,
            CopyFumen,
        ];
        let shared = sharing::offers(cx).into_iter().map(|(intent, _)| intent);
        Listening::menu(own.into_iter().chain((0..10).map(Seek)).chain(shared))
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        self.advance(cx);
        let (time, end) = (self.playback.time(), self.playback.replay.end);
        match intent {
            Intent::Back => return Nav::Back,
            Intent::TogglePlayback => {
                if self.is_at_end() {
                    self.playback.seek(Micros::ZERO);
                }
                self.moved_at = self.moved_at.xor(Some(cx.now));
            }
            Intent::Left => self.playback.seek(time - SEEK),
            Intent::Right => self.playback.seek(time + SEEK),
            Intent::First => self.playback.seek(Micros::ZERO),
            Intent::Last => self.playback.seek(end),
            Intent::Seek(tenths) => self.playback.seek(Micros(end.0 * u64::from(tenths) / 10)),
            Intent::Scrub(along) => self.playback.seek(Micros(end.0 * u64::from(along) / 1000)),
            Intent::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Intent::Down => self.speed = self.speed.saturating_sub(1),
            Intent::StepPiece(step) => {
                self.moved_at = None;
                self.playback.step_piece(step == Step::Forward);
            }
            Intent::Lights => self.lights_on = !self.lights_on,
            Intent::Confirm if self.can_play_on() => {
                self.moved_at = None;
                return Nav::Push(Route::play(NewGame::FromReplay(
                    self.playback.replay.clone(),
                    time,
                )));
            }
            Intent::Review => {
                self.moved_at = None;
                return Nav::Push(Route::Review(self.playback.replay.clone()));
            }
            Intent::CopyFumen => {
                self.moved_at = None;
                return fumen::copy(
                    &self.playback.series().game,
                    Player(self.playback.replay.header.mode.own_seat()),
                    cx,
                );
            }
            _ => return sharing::share(intent, &self.playback.replay, cx),
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        if let Some(moved_at) = self.moved_at {
            let passed = Micros((cx.now - moved_at).0 * SPEEDS[self.speed].0 / 4);
            self.playback.seek(self.playback.time() + passed);
            self.moved_at = Some(cx.now).filter(|_| !self.is_at_end());
        }
        Nav::Stay
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        let moved_at = self.moved_at?;
        let picture = hud::next_change(&self.scene(cx), self.playback.series(), cx.host.frame);
        let changes = [self.playback.next_change(), picture].into_iter().flatten();
        let wait = changes.min().unwrap_or_default() - self.playback.time();
        Some(
            moved_at + Micros((wait.0 * 4).div_ceil(SPEEDS[self.speed].0).max(cx.host.frame.0 / 2)),
        )
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.moved_at = None;
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let (scene, series) = (self.scene(cx), self.playback.series());
        let (time, end) = (self.playback.time(), self.playback.replay.end);
        let (stats, timed) = (self.playback.stats(), self.timed.as_ref());
        let mut play = hud::play(&scene, Played { series, stats, timed, best: None });
        play.progress = Some((time.0 * 1000).checked_div(end.0).unwrap_or(1000) as u32);
        let position = if self.moved_at.is_some() { clock(time) } else { stopwatch(time) };
        play.status =
            vec![format!("Replay {}×  {position} / {}", SPEEDS[self.speed].1, clock(end))];
        let mut hints = [
            Some(keys.hint(
                Intent::TogglePlayback,
                if self.moved_at.is_some() { "pause" } else { "watch" },
            )),
            Some(keys.hint_for(&[Intent::Left, Intent::Right], "seek")),
            Some(keys.hint_for(&[Intent::Up, Intent::Down], "speed")),
            Some(keys.hint_for(&[Step::Back, Step::Forward].map(Intent::StepPiece), "by piece")),
            self.can_play_on().then(|| keys.hint(Intent::Confirm, "play on")),
            scene.mode.hides_stack().then(|| keys.hint(Intent::Lights, "lights")),
            check_review(scene.mode).is_ok().then(|| keys.hint(Intent::Review, "review")),
            Some(keys.hint(Intent::CopyFumen, "copy the position")),
        ];
        // Where not all fit, the first are kept, and a pause has other needs.
        hints[1..5].rotate_left(if self.moved_at.is_some() { 0 } else { 2 });
        let shared = sharing::offers(cx).into_iter().map(|(intent, does)| keys.hint(intent, does));
        let mut hints: Vec<Hint> = hints.into_iter().flatten().chain(shared).collect();
        if keys.device != Device::Keyboard {
            // Only keys come in pairs.
            let (back, on) = (Intent::StepPiece(Step::Back), Intent::StepPiece(Step::Forward));
            hints.retain(|hint| hint.prompts.len() == 1 || !hint.keys().trim().is_empty());
            hints.extend([keys.hint(back, "a piece back"), keys.hint(on, "a piece on")]);
        }
        if keys.device == Device::Touch {
            hints
                .splice(1..1, [keys.hint(Intent::Down, "slower"), keys.hint(Intent::Up, "faster")]);
        }
        hints.push(back_hint(keys));
        hud::view(&scene, play, hints)
    }
}
