//! The line under an online match: the state of the link, who has gone, and the chat.

use fourfall_engine::{Micros, Outcome};
use fourfall_net::Phase;
use fourfall_net::lobby::Seat;
use fourfall_net::message::Departure;
use fourfall_play::Player;
use fourfall_words::msg;

use super::{News, OnlineMatch, room};
use crate::online::RoomSession;
use crate::present::scene::Scene;
use crate::present::sides;
use crate::screen::Data;

/// A seat that is further behind than this is said to have a poor link.
const LAG: Micros = Micros::from_ms(1500);
/// How long a departure is shown.
const SHOWN: Micros = Micros::from_secs(6);

impl News {
    pub fn new(data: &Data) -> Self {
        Self {
            chat: Default::default(),
            departures: room(data).map_or(Vec::new(), |room| room.client.departures().to_vec()),
            departure: None,
        }
    }

    pub fn notice(&mut self, room: &RoomSession, data: &Data) {
        self.chat.notice(data);
        let departures = room.client.departures();
        if departures != self.departures {
            let new = departures.iter().rfind(|departure| !self.departures.contains(departure));
            self.departure = new.map(|&(player, how)| (player, how, data.now)).or(self.departure);
            self.departures = departures.to_vec();
        }
    }
}

impl OnlineMatch {
    /// The most pressing thing that there is to say.
    pub(super) fn news(&self, scene: &Scene, data: &Data) -> Option<String> {
        let (room, Some(arena)) = (room(data)?, self.arena(data)) else {
            return self.fresh_departure(data);
        };
        if !room.client.is_connected() {
            return Some(msg!("match-link-lost"));
        }
        let is_stopping = room.lobby().is_some_and(|lobby| lobby.is_stopping);
        let stopping = || msg!("match-server-stopping");

        let catching_up = || msg!("match-catching-up");
        self.absence(data)
            .or_else(|| self.fresh_departure(data))
            .or_else(|| is_stopping.then(stopping))
            .or_else(|| self.news.chat.excerpt(data))
            .or_else(|| self.is_between_rounds(data).then(|| round_verdict(scene)))
            .or_else(|| (arena.phase() == Phase::Loading).then(catching_up))
            .or_else(|| self.people.is_empty().then(|| msg!("match-watching")))
    }

    /// Somebody at another machine has just given up or left.
    fn fresh_departure(&self, data: &Data) -> Option<String> {
        let (player, how, _) = self.news.departure.filter(|&(.., at)| data.now < at + SHOWN)?;
        let name = &self.mode.online.get(player.0).filter(|seat| !seat.is_here)?.name;
        // They all give up when no person is left.
        if how == Departure::GaveUp && self.mode.is_computer(player.0) {
            return None;
        }
        Some(match how {
            Departure::GaveUp => msg!("match-gave-up", name = name),
            Departure::Left => msg!("match-left", name = name),
        })
    }

    /// The first player whose link is lost or far behind, with how long their seat is held.
    fn absence(&self, data: &Data) -> Option<String> {
        let (room, arena) = (room(data)?, self.arena(data)?);
        let away = |name: &str| -> Option<&Seat> {
            room.lobby()?.seats.iter().find(|seat| seat.is_away && seat.name == name)
        };
        let mut others = self.mode.online.iter().enumerate().filter(|(_, seat)| !seat.is_here);
        let (_, late) = others.find(|(player, seat)| {
            let lag = arena.lag_of(Player(*player));
            match arena.phase() {
                Phase::Running => lag > LAG || lag > Micros::ZERO && away(&seat.name).is_some(),
                Phase::Countdown(_) => away(&seat.name).is_some(),
                Phase::Loading | Phase::Over => false,
            }
        })?;
        let until = away(&late.name).and_then(|seat| seat.held_until);
        Some(match until.zip(room.client.server_time(data.now.0)) {
            Some((until, now)) => msg!(
                "match-away-until",
                name = late.name,
                seconds = (until - now).0.div_ceil(1_000_000)
            ),
            None => msg!("match-away", name = late.name),
        })
    }
}

fn round_verdict(scene: &Scene) -> String {
    match (0..scene.mode.players()).find(|&seat| scene.game.outcome(seat) == Outcome::Won) {
        Some(winner) => {
            let name = sides::name(scene.mode, Player(winner));
            msg!("match-round-won", name = name)
        }
        None => msg!("match-round-drawn"),
    }
}
