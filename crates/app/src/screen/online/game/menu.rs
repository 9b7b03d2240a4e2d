//! What can be done in an online match besides playing: its menu, aiming, and choosing whom to watch.

use fourfall_engine::{Action, Aim};
use fourfall_net::message::Command;
use fourfall_net::{Arena, Phase};
use fourfall_play::Player;
use fourfall_view::{Device, Intent};

use super::OnlineGame;
use crate::commands::online::OnlineCommand;
use crate::online::RoomSession;
use crate::present::Message;
use crate::screen::aiming;
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::route::Nav;
use crate::screen::second_press::{SecondPress, TOO_SOON};
use fourfall_input::{Listening, Profile};

impl OnlineGame {
    fn can_restart(&self, cx: &Context) -> bool {
        let is_alone = self.mode.players() == 1 && self.mode.people() == 1;
        is_alone && !cx.online.room.as_ref().is_some_and(RoomSession::is_only_try)
    }

    /// Whether a duel is under way against someone who may have left it first.
    fn is_opponent_away(&self, cx: &Context) -> bool {
        self.arena(cx).is_some_and(|arena| arena.is_in_progress())
            && cx.online.room.as_ref().is_some_and(|stay| !stay.client.leaving_forfeits())
    }

    /// Whether a match is under way that may no longer have a server.
    pub(super) fn is_cut_off(&self, cx: &Context) -> bool {
        self.arena(cx).is_some_and(Arena::is_in_progress)
            && cx.online.room.as_ref().is_some_and(|stay| !stay.client.is_connected())
    }

    /// The menu's, with the words for each.
    pub(super) fn choices(&self, cx: &Context) -> Vec<(Intent, &'static str)> {
        let is_running = self.arena(cx).is_some_and(|arena| arena.phase() == Phase::Running);
        let is_ranked = cx.online.room.as_ref().is_some_and(RoomSession::is_ranked);
        let is_rated = is_ranked && self.mode.players() > 1;
        let forfeits = cx.online.room.as_ref().is_some_and(|stay| stay.client.leaving_forfeits());
        let all = [
            (true, Intent::Pause, "back to the match"),
            (
                cx.host.can.play_sound,
                Intent::Mute,
                if cx.settings.mute { "unmute" } else { "mute" },
            ),
            (
                is_running && self.is_in(cx),
                Intent::Resign,
                if self.mode.rounds > 1 { "give up this round" } else { "give up" },
            ),
            (
                cx.online.room.as_ref().is_some_and(|stay| stay.is_host()),
                Intent::Stop,
                "stop the match for all",
            ),
            (is_ranked && self.can_restart(cx), Intent::Restart, "restart"),
            (
                true,
                Intent::Back,
                if is_rated && self.is_cut_off(cx) {
                    "leave, and risk losing"
                } else if is_rated && forfeits {
                    "leave, and lose"
                } else if is_rated && self.is_opponent_away(cx) {
                    "leave, and lose if they return"
                } else if is_ranked {
                    "leave"
                } else {
                    "lobby"
                },
            ),
        ];
        all.into_iter()
            .filter(|&(is_offered, ..)| is_offered)
            .map(|(_, intent, does)| (intent, does))
            .collect()
    }

    /// Whether one of many wells can be chosen to be drawn large.
    pub(super) fn can_follow(&self, cx: &Context) -> bool {
        self.arena(cx).is_some_and(|arena| arena.game().wells().len() > 2) && !self.is_in(cx)
    }

    pub(super) fn listen(&self, cx: &Context) -> Listening {
        let profiles: Vec<Profile> = Profile::for_people(self.mode.people());
        if self.menu.is_some() {
            let always = vec![Intent::Up, Intent::Down, Intent::Confirm];
            let intents = self
                .choices(cx)
                .into_iter()
                .map(|(intent, _)| intent)
                .chain(always.clone())
                .collect();
            return Listening { intents, stopped: profiles, always, ..Listening::default() };
        }
        let mut intents = vec![Intent::Pause];
        intents.extend(self.can_restart(cx).then_some(Intent::Restart));
        if self.can_follow(cx) {
            intents.extend([Intent::Left, Intent::Right]);
            return Listening::to(intents);
        }
        if let Some(arena) = self.arena(cx) {
            intents.extend(aiming::intents(arena.game(), &self.people()));
        }
        Listening::in_play(intents, profiles, &self.mode.rules)
    }

    pub(super) fn act_on(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let choices = self.choices(cx);
        let chosen = self.menu.and_then(|cursor| choices.get(cursor.0.min(choices.len() - 1)));
        let intent = chosen.filter(|_| intent == Intent::Confirm).map_or(intent, |&(own, _)| own);
        let Some(game) = self.arena(cx).map(Arena::game) else { return Nav::Stay };
        let (wells, shown) = (game.wells().len(), self.followed.unwrap_or(self.mode.own_seat()));
        let can_restart = self.can_restart(cx);
        match (intent, &mut self.menu) {
            (Intent::Pause | Intent::Back, None) => {
                self.release_keys(cx);
                self.restart = SecondPress::default();
                self.menu = Some(Cursor(0));
                self.menu_opened = cx.now;
            }
            (Intent::Pause, _) => self.menu = None,
            // A pad's Select and a phone's Back open the menu too, and a double press must not leave.
            (Intent::Back, _)
                if cx.device != Device::Keyboard && cx.now < self.menu_opened + TOO_SOON => {}
            (Intent::Back, _) => {
                if let Some(stay) = cx.online.room.as_ref().filter(|stay| stay.is_ranked()) {
                    if wells > 1 && self.is_cut_off(cx) {
                        cx.say(Message::LeftCutOff);
                    } else if wells > 1 && stay.client.leaving_forfeits() {
                        cx.say(Message::LeftRated);
                    } else if wells > 1 && self.is_opponent_away(cx) {
                        cx.say(Message::LeftUndecided);
                    } else if wells > 1 && !self.has_started {
                        cx.say(Message::LeftBeforeStart);
                    }
                    OnlineCommand::Leave.carry_out(cx);
                }
                return Nav::Back;
            }
            (Intent::Restart, _) if self.has_started && can_restart => {
                if !self.restart.restarts(&self.mode, game.now(), cx) {
                    return Nav::Stay;
                }
                self.act(Player::FIRST, Action::Resign, cx);
                if let Some(stay) = &mut cx.online.room {
                    stay.wants_another = true;
                }
            }
            (Intent::Mute, _) => cx.change_settings(|settings| settings.mute = !settings.mute),
            (Intent::Resign, Some(_)) => {
                for (player, _) in self.people() {
                    self.act(player, Action::Resign, cx);
                }
                self.menu = None;
            }
            (Intent::Stop, Some(_)) => {
                OnlineCommand::Send(Command::Stop).carry_out(cx);
                self.menu = None;
            }
            (_, Some(cursor)) => _ = cursor.steer(intent, choices.len()),
            (Intent::Left, _) => self.followed = Some((shown + wells - 1) % wells),
            (Intent::Right, _) => self.followed = Some((shown + 1) % wells),
            (Intent::Target(well), _) => match self.people()[..] {
                _ if self.can_follow(cx) => self.followed = Some(well.min(wells - 1)),
                [(player, _)] => self.act(player, Action::Aim(Aim::Player(well)), cx),
                _ => {}
            },
            (Intent::NextTarget(keys), _) => {
                if let Some((player, _)) =
                    self.people().into_iter().find(|(_, own)| own.index() == keys)
                {
                    self.act(player, Action::Aim(aiming::next(game, player)), cx);
                }
            }
            _ => {}
        }
        Nav::Stay
    }
}
