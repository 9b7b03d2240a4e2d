//! The view of a game in progress: the scene, with keys and bests added.

use super::Playing;
use crate::present::figures::Played;
use crate::present::scene::{STILL, Scene};
use crate::present::words::{self};
use crate::present::{controls, hud, lobby};
use crate::screen::aiming;
use crate::screen::context::Context;
use fourfall_input::{Aid, Command, Keymap, Profile, control_of};

use crate::screen::route::Finished;
use fourfall_play::Player;
use fourfall_ui::View;
use fourfall_view::{Banner, Device, Hint, Intent, Stat};

use fourfall_store::records::Record;

impl Playing {
    pub(super) fn scene<'a>(&'a self, cx: &'a Context) -> Scene<'a> {
        let (series, mode) = (&self.live.series, &self.plan.mode);
        let paused = self.state.is_paused();
        Scene {
            effects: &self.live.observer.effects.wells,
            // A pause would freeze a flash half way.
            time: if paused { STILL } else { self.clock(cx) },
            can_move: cx.host.can.animate,
            hidden: paused && mode.is_timed(),
            hint: self.advice.as_ref().and_then(|advice| advice.place(&series.game)),
            ..Scene::still(mode, &series.game, &cx.settings)
        }
    }

    pub(super) fn show(&self, cx: &Context, keys: &Keymap) -> View {
        let (scene, mode) = (self.scene(cx), &self.plan.mode);
        let (series, stats) = (&self.live.series, &self.live.stats);
        let best = self.best_stats.as_ref().map(|best| &best.splits);
        let mut play = hud::play(&scene, Played { series, stats, timed: Some(stats), best });
        let mut hints = Vec::new();
        if let Some(best) = self.best.as_ref().filter(|_| mode.players() == 1) {
            play.boards[0]
                .scores
                .push(Stat { is_aside: true, ..Stat::new("Best", words::outcome(best)) });
        }
        if mode.people() == 1 {
            if cx.settings.lists_keys(cx.records.count()) || self.state.is_paused() {
                hints = controls::solo_hints(&mode.rules, keys);
            }
            hints.extend(
                self.aids().map(|aid| keys.hint(aid.intent(), words::command(Command::Aid(aid)))),
            );
            if aiming::is_chosen(&mode.rules) {
                // First, as a footer that is short of room keeps its first hints.
                hints.insert(0, keys.hint(Intent::NextTarget(Profile::Solo.index()), "target"));
            }
            hints.push(keys.hint(Intent::Restart, "restart"));
        } else {
            for board in &mut play.boards {
                for (player, seat) in (board.player..).zip(&mut board.seats) {
                    if let Some(profile) = self.plan.profile(Player(player)) {
                        seat.keys = controls::reminders(profile, &mode.rules, keys);
                        if aiming::is_chosen(&mode.rules) {
                            let key = keys.label(Intent::NextTarget(profile.index()));
                            seat.keys.push(format!("{key} aim"));
                        }
                    }
                }
            }
        }
        hints.push(keys.hint(Intent::Pause, "pause"));
        play.advice = self.coaching(keys, cx);
        if let Some(stay) = cx.online.room.as_ref().filter(|_| self.is_warm_up) {
            let status = stay.lobby().map(|room| lobby::status(&stay.client, room, cx.now.0).0);
            let search = stay.client.search().map(|_| "Looking for an opponent.".to_owned());
            (play.title, play.advice) = ("Warming up".into(), status.or(search));
        }
        play.dialog = self.dialog(cx, keys);
        if let Some((count, _)) = self.state.count(cx.now) {
            for board in &mut play.boards {
                board.banner = Some(Banner::Countdown(count));
            }
        }
        if !self.state.is_paused() && self.restart.is_asking(cx.now) {
            play.status = vec![controls::again_to_restart(keys)];
            play.advice = play.advice.and(Some(String::new()));
        }
        if let Some(&(intent, does)) = self.choices(cx).first().filter(|_| mode.players() > 1) {
            // Keep one hint in the footer, so that the wells do not resize when a dialog opens.
            let hint = keys.hint(intent, does);
            hints = vec![if hint.keys().is_empty() { Hint::remark("", "") } else { hint }];
        }
        if self.state.is_paused() && cx.host.can.quit_by_ctrl_c {
            // In place of the pause key, which the dialog names.
            hints.pop();
            hints.push(Hint::remark("Ctrl+C", "quit"));
        }
        if self.state.takes_buttons() || self.state.is_lingering(cx.now) {
            play.buttons = controls::buttons(&mode.rules).map(control_of).collect();
            play.aids = self.aids().map(Aid::intent).collect();
        }
        // Fingers have controls of their own, and what a gamepad has no button for is in the pause.
        if keys.device != Device::Keyboard {
            hints.retain(|hint| !hint.keys().trim().is_empty() && hint.intent().is_some());
        }
        hud::view(&scene, play, hints)
    }

    pub(super) fn finished(&self, record: &Record<'static>) -> Finished {
        let (plan, best) = (self.plan.clone(), self.best.clone());
        Finished::local(
            plan,
            &self.live,
            record.clone(),
            best,
            self.best_stats.as_ref(),
            self.usual,
        )
    }
}
