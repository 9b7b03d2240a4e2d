//! The view of a local game: the scene, with its best, its coaching and its hints.

use fourfall_engine::Micros;
use fourfall_input::{Aid, Keymap};
use fourfall_view::{Hint, Look, Stat};
use fourfall_words::msg;

use super::{LocalGame, State};
use crate::present::figures::Played;
use crate::present::hud;
use crate::present::outcome::outcome;
use crate::present::scene::{STILL, Scene};
use crate::screen::Data;
use crate::screen::game::{Action, Shown};

impl LocalGame {
    pub(super) fn own_scene<'a>(&'a self, data: &'a Data) -> Scene<'a> {
        let (game, mode) = (&self.live.series.game, &self.plan.mode);
        let is_resuming =
            matches!(self.state, State::Countdown { .. }) && game.now() > Micros::ZERO;
        let is_paused = self.state.is_paused() || is_resuming;
        Scene {
            effects: &self.live.observer.effects.wells,
            // A pause would freeze a flash half way.
            time: if is_paused { STILL } else { self.time(data) },
            can_move: data.host.can.animate,
            hidden: is_paused && mode.is_timed(),
            hint: self.advice.as_ref().and_then(|advice| advice.place(game)),
            ..Scene::still(mode, game, &data.settings)
        }
    }

    pub(super) fn shown(&self, scene: &Scene, keys: &Keymap, data: &Data) -> Shown {
        let (series, stats) = (&self.live.series, &self.live.stats);
        let rival = self.racer.as_ref().map(|racer| &racer.stats).or(self.best.stats.as_ref());
        let best = rival.map(|best| &best.splits);
        let played = Played { series, stats, timed: Some(stats), best };
        let mut play = hud::play(scene, played);
        if let Some(best) = self.best.record.as_ref().filter(|_| self.plan.mode.players() == 1) {
            let best = Stat::new(msg!("hud-best"), outcome(best));
            play.boards[0].scores.push(Stat { is_aside: true, ..best });
        }
        if let Some(racer) = &self.racer {
            racer.join(&mut play, played, scene.hidden, data);
        }
        play.advice = self.who_plays().or_else(|| self.coaching(keys, data));
        if let Some(status) =
            (self.is_warm_up && self.trial.is_none()).then(|| data.room_status()).flatten()
        {
            play.title = msg!("game-warming-up");
            play.advice = self.chat.excerpt(data).or(Some(status));
        }
        let (is_paused, is_alone) = (self.state.is_paused(), self.people.len() <= 1);
        play.has_pause_banner = is_paused && is_alone && scene.look() == Look::Text;
        let lists_keys = is_paused || data.settings.lists_keys(data.records.count());
        Shown { play, brief: None, lists_keys, hints: self.hints(keys, data) }
    }

    /// For a game that is only watched, and whose well has no name over it.
    fn who_plays(&self) -> Option<String> {
        let mode = &self.plan.mode;
        let name = mode.computer_title(0).filter(|_| mode.players() == 1)?;
        Some(msg!("game-watching-computer", name = name))
    }

    fn hints(&self, keys: &Keymap, data: &Data) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self.people.len() == 1 {
            hints.extend(self.aids().map(|aid| {
                let does = match aid {
                    Aid::Undo => msg!("game-hint-undo"),
                    Aid::Redo => msg!("game-hint-redo"),
                    Aid::Hint => msg!("game-hint-hint"),
                };
                Action::of_aid(aid).hint(&does, keys)
            }));
            hints.push(Action::Restart.hint(&msg!("game-hint-restart"), keys));
        }
        hints.push(match self.state.is_paused() && data.host.can.quit_by_ctrl_c {
            // In place of the pause key, which the dialog names.
            true => Hint::remark("Ctrl+C", &msg!("game-hint-quit")),
            false if self.state.is_paused() => Action::Pause.hint(&msg!("game-hint-resume"), keys),
            false => Action::Pause.hint(&msg!("game-hint-pause"), keys),
        });
        hints
    }
}
