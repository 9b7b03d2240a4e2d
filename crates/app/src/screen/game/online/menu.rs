//! What can be done in an online match besides playing: its menu, aiming, and choosing whom to watch.

use fourfall_engine::{self as engine, Aim};
use fourfall_input::HeldButtons;
use fourfall_net::message::Command as RoomCommand;
use fourfall_net::{Arena, Phase};
use fourfall_play::Player;
use fourfall_view::Device;
use fourfall_words::msg;

use super::{OnlineMatch, room};
use crate::online::RoomSession;
use crate::screen::game::{Action, Dialog, action, aiming};
use crate::screen::second_press::TOO_SOON;
use crate::screen::{Command, Data, OnlineCommand};

/// What it costs to leave a rated duel just now.
enum Stake {
    /// The link is lost, and there may no longer be a server.
    Unknown,
    Loss,
    /// The opponent may have left first.
    LossIfTheyReturn,
    NotStarted,
}

fn send(player: Player, action: engine::Action) -> Command {
    OnlineCommand::Act(player, action).into()
}

impl OnlineMatch {
    pub(super) fn can_restart(&self, data: &Data) -> bool {
        let is_alone = self.mode.players() == 1 && self.people.len() == 1;
        is_alone && !room(data).is_some_and(RoomSession::is_only_try)
    }

    fn is_cut_off(&self, data: &Data) -> bool {
        self.arena(data).is_some_and(Arena::is_in_progress)
            && room(data).is_some_and(|room| !room.client.is_connected())
    }

    fn stake(&self, data: &Data) -> Option<Stake> {
        let room = room(data).filter(|room| room.is_ranked() && self.mode.players() > 1)?;
        match () {
            () if self.is_cut_off(data) => Some(Stake::Unknown),
            () if room.client.leaving_forfeits() => Some(Stake::Loss),
            () if self.arena(data)?.is_in_progress() => Some(Stake::LossIfTheyReturn),
            () => (!self.has_started(data)).then_some(Stake::NotStarted),
        }
    }

    pub(super) fn own_dialog(&self, data: &Data) -> Dialog {
        let is_running = self.arena(data).is_some_and(|arena| arena.phase() == Phase::Running);
        let is_ranked = room(data).is_some_and(RoomSession::is_ranked);
        let give_up = match self.mode.rounds {
            ..=1 => msg!("game-give-up"),
            _ => msg!("match-give-up-round"),
        };
        let leave = match self.stake(data) {
            Some(Stake::Unknown) => msg!("match-leave-at-risk"),
            Some(Stake::Loss) => msg!("match-leave-and-lose"),
            Some(Stake::LossIfTheyReturn) => {
                msg!("match-leave-undecided")
            }
            _ if is_ranked => msg!("match-leave"),
            _ => msg!("match-lobby"),
        };
        let stop = (Action::StopMatch, msg!("match-stop"));
        let choices = [
            Some((Action::Pause, msg!("match-return"))),
            action::mute(data),
            (is_running && self.is_in(data)).then_some((Action::Resign, give_up)),
            room(data).is_some_and(RoomSession::is_host).then_some(stop),
            (is_ranked && self.can_restart(data)).then(|| (Action::Restart, msg!("game-restart"))),
            Some((Action::Leave, leave)),
        ];
        let title = match self.is_cut_off(data) {
            true => msg!("match-reconnecting"),
            false => msg!("match-goes-on"),
        };
        Dialog { title, about: None, cause: None, choices: choices.into_iter().flatten().collect() }
    }

    /// A room of friends is only left for its lobby.
    fn leave(&self, data: &Data) -> Command {
        if !room(data).is_some_and(RoomSession::is_ranked) {
            return Command::Back;
        }
        let news = self.stake(data).map(|stake| match stake {
            Stake::Unknown => msg!("match-left-cut-off"),
            Stake::Loss => msg!("match-left-rated"),
            Stake::LossIfTheyReturn => msg!("match-left-undecided"),
            Stake::NotStarted => msg!("match-left-before-start"),
        });
        news.map_or(Command::None, Command::say).and(OnlineCommand::Leave.into()).and(Command::Back)
    }

    pub(super) fn choose(
        &mut self,
        action: Action,
        held: &mut HeldButtons,
        data: &Data,
    ) -> Command {
        let Some(arena) = self.arena(data) else { return Command::None };
        let wells = arena.game().wells().len();
        match (action, self.menu, self.followed(data)) {
            (Action::Pause, None, _) => {
                self.menu = Some(data.now);
                return self.release_keys(held);
            }
            (Action::Pause, ..) => self.menu = None,
            // A pad's Select and a phone's Back open the menu too, and a double press must not leave.
            (Action::Leave, Some(since), _)
                if data.device != Device::Keyboard && data.now < since + TOO_SOON => {}
            (Action::Leave, ..) => return self.leave(data),
            (Action::Restart, ..) if self.has_started(data) => {
                let resign = send(Player::FIRST, engine::Action::Resign);
                return resign.and(OnlineCommand::WantAnother.into());
            }
            (Action::Resign, ..) => {
                self.menu = None;
                let resign = |&(player, _): &_| send(player, engine::Action::Resign);
                return Command::All(self.people.iter().map(resign).collect());
            }
            (Action::StopMatch, ..) => {
                self.menu = None;
                return OnlineCommand::Send(RoomCommand::Stop).into();
            }
            (Action::Follow(step), _, Some(shown)) => {
                self.followed = Some((step.among(shown, wells), arena.turn()));
            }
            (Action::Target(well), _, Some(_)) => self.followed = Some((well, arena.turn())),
            (Action::Target(well), ..) if let [(player, _)] = self.people[..] => {
                return send(player, engine::Action::Aim(Aim::Player(well)));
            }
            (Action::NextTarget(keys), ..) => {
                let person = self.people.iter().find(|(_, profile)| profile.index() == keys);
                if let Some(&(player, _)) = person {
                    return send(player, engine::Action::Aim(aiming::next(arena.game(), player)));
                }
            }
            _ => {}
        }
        Command::None
    }
}
