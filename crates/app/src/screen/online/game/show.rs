//! The view of an online match: the scene, with the state of the link and the chat under it.

use fourfall_engine::{Micros, Outcome};
use fourfall_net::{Arena, Phase};
use fourfall_play::{Player, Series};
use fourfall_ui::View;
use fourfall_view::{Banner, Device, Dialog, Intent, Page};

use super::OnlineGame;
use crate::online::RoomSession;
use crate::present::figures::Played;
use crate::present::format::title;
use crate::present::scene::{STILL, Scene};
use crate::present::{controls, hud, sides};
use crate::screen::aiming;
use crate::screen::context::Context;
use crate::screen::interface::page_view;
use fourfall_input::{Keymap, Profile, control_of};

/// A seat that is further behind than this is said to have a poor link.
const LAG: Micros = Micros::from_ms(1500);
const CHAT_SHOWN: Micros = Micros::from_secs(6);

impl OnlineGame {
    fn is_between_rounds(&self, cx: &Context) -> bool {
        let is_waiting = |arena: &Arena| {
            matches!(arena.phase(), Phase::Countdown(_)) && arena.last_round().is_some()
        };
        self.arena(cx).is_some_and(is_waiting) && self.count(cx).is_none()
    }

    /// With the series as the server has confirmed it.
    pub(super) fn scene<'a>(&'a self, cx: &'a Context) -> Option<(Scene<'a>, &'a Series)> {
        let (game, series, time) = match self.arena(cx) {
            Some(arena) if self.is_between_rounds(cx) => {
                (arena.last_round()?, &arena.confirmed().series, STILL)
            }
            Some(arena) => (arena.game(), &arena.confirmed().series, arena.time()),
            None => {
                let series = &cx
                    .online
                    .room
                    .as_ref()?
                    .ended
                    .as_ref()
                    .filter(|(ended, _)| ended.id == self.round.0)?
                    .0
                    .played
                    .series;
                (&series.game, series, series.time() + (cx.now - self.ended_at.unwrap_or(cx.now)))
            }
        };
        let scene = Scene {
            effects: &self.feedback.effects.wells,
            time,
            can_move: cx.host.can.animate,
            followed: self.can_follow(cx).then(|| self.followed.unwrap_or(self.mode.own_seat())),
            ..Scene::still(&self.mode, game, &cx.settings)
        };
        Some((scene, series))
    }

    /// The most pressing thing that there is to say.
    fn news(&self, scene: &Scene, cx: &Context) -> Option<String> {
        let (stay, arena) = (cx.online.room.as_ref()?, self.arena(cx)?);
        let mut players = (0..self.mode.players()).map(Player);
        if !stay.client.is_connected() {
            return Some("The connection is lost. Reconnecting…".into());
        }
        let is_away = |name: &str| {
            stay.lobby().is_some_and(|lobby| {
                lobby.seats.iter().any(|seat| seat.is_away && seat.name == name)
            })
        };
        let is_late = |player: &Player| {
            let seat = &self.mode.online[player.0];
            let lag = arena.lag_of(*player);
            !seat.is_here
                && match arena.phase() {
                    Phase::Running => lag > LAG || lag > Micros::ZERO && is_away(&seat.name),
                    Phase::Countdown(_) => is_away(&seat.name),
                    Phase::Loading | Phase::Over => false,
                }
        };
        let late = players.clone().find(is_late);
        if late.is_none() && self.is_between_rounds(cx) {
            let winner = players.find(|player| scene.game.outcome(player.0) == Outcome::Won);
            return Some(winner.map_or("A draw.".into(), |own| {
                format!("{} takes the round.", sides::name(&self.mode, own))
            }));
        }
        let line = stay.client.chat().back().filter(|line| !stay.muted.contains(&line.member));
        let line =
            line.filter(|_| self.chat.1.0 > Micros::ZERO && cx.now < self.chat.1 + CHAT_SHOWN);
        late.map(|player| {
            format!("{} is disconnected. Their seat is held.", self.mode.online[player.0].name)
        })
        .or(line.map(|line| format!("{}: {}", line.name, line.text)))
        .or((arena.phase() == Phase::Loading).then(|| "Catching up…".into()))
        .or((self.mode.people() == 0).then(|| "You are watching.".into()))
    }

    pub(super) fn show(&self, cx: &Context, keys: &Keymap) -> View {
        let Some((scene, series)) = self.scene(cx) else {
            return page_view(cx, Page::default(), Vec::new());
        };
        let mut play =
            hud::play(&scene, Played { series, stats: &self.stats, timed: None, best: None });
        let is_between = self.is_between_rounds(cx);
        for board in &mut play.boards {
            // Only the server names a winner.
            let is_verdict = |banner: &mut Banner| matches!(banner, Banner::Winner | Banner::Draw);
            board
                .banner
                .take_if(|banner| is_verdict(banner) && !is_between && !series.is_stopped());
            board.banner = self.count(cx).map(Banner::Countdown).or(board.banner);
        }
        if is_between {
            play.status = vec![format!("Round {}, first to {}", series.round, self.mode.rounds)];
        }
        if cx.online.room.as_ref().is_some_and(RoomSession::is_ranked) && play.status.is_empty() {
            play.status.push("Ranked".into());
        }
        let is_asking = self.restart.is_asking(cx.now);
        if is_asking {
            play.status = vec![controls::again_to_restart(keys)];
        }
        play.advice = Some(self.news(&scene, cx).filter(|_| !is_asking).unwrap_or_default());

        let (rules, mut hints) = (&self.mode.rules, Vec::new());
        if self.can_follow(cx) {
            hints.push(keys.hint_for(&[Intent::Left, Intent::Right], "watch another"));
        } else if self.mode.people() == 1 {
            hints.extend(
                aiming::is_chosen(rules)
                    .then(|| keys.hint(Intent::NextTarget(Profile::Solo.index()), "target")),
            );
            if cx.settings.lists_keys(cx.records.count()) {
                hints.extend(controls::solo_hints(rules, keys));
            }
        } else {
            for (player, profile) in self.people() {
                let mut seats =
                    play.boards.iter_mut().flat_map(|board| (board.player..).zip(&mut board.seats));
                if let Some((_, seat)) = seats.find(|&(own, _)| own == player.0) {
                    seat.keys = controls::reminders(profile, rules, keys);
                }
            }
        }
        hints.push(keys.hint(Intent::Pause, "menu"));
        if keys.device != Device::Keyboard {
            hints.retain(|hint| !hint.keys().trim().is_empty() && hint.intent().is_some());
        }
        let choices = self.choices(cx);
        play.dialog = self.menu.map(|cursor| Dialog {
            title: if self.is_cut_off(cx) { "RECONNECTING" } else { "THE MATCH GOES ON" }.into(),
            text: if is_asking { "Again to restart".into() } else { String::new() },
            selected: cursor.0.min(choices.len() - 1),
            choices: choices
                .iter()
                .map(|&(intent, does)| keys.hint(intent, &title(does)))
                .collect(),
            is_banner: false,
        });
        if self.menu.is_none() && self.mode.people() > 0 && !self.can_follow(cx) {
            play.buttons = controls::buttons(rules).map(control_of).collect();
        }
        hud::view(&scene, play, hints)
    }
}
