//! A client whose seats are played by computers.

use fourfall_bot::{ComputerSeats, Guest, suits};
use fourfall_engine::{Handling, Micros};
use fourfall_modes::Level;
use fourfall_play::{Player, terms_for};
use fourfall_words::msg;

use crate::client::{Client, Phase};
use crate::message::{Command, MatchId};
use crate::{limits, text};

/// How long it gives the server to mark it as ready, before it asks again.
const ASK_GAP: Micros = Micros::from_ms(500);

pub struct Robot {
    pub client: Client,
    /// For the seats whose level the server does not give.
    level: Level,
    /// The program that chooses their places, if it does not.
    pub guest: Option<Guest>,
    /// Whether it asks for the next match.
    pub is_keen: bool,
    next_ask: Micros,
    was_unsuited: bool,
    /// With the match and round that they are for.
    computers: Option<((MatchId, Option<u32>), ComputerSeats)>,
}

impl Robot {
    /// The steps of search in one slice, which takes under a millisecond.
    pub const THINK_STEPS: usize = 7000;

    /// Its client tells every room that it is a computer.
    pub fn new(mut client: Client, level: Level) -> Self {
        client.is_computer = true;
        Self {
            client,
            level,
            guest: None,
            is_keen: true,
            next_ask: Micros::ZERO,
            was_unsuited: false,
            computers: None,
        }
    }

    /// The handling that a seat needs, for a computer of that level to play it.
    pub fn handling(level: Level) -> Handling {
        fourfall_bot::handling(level.rating())
    }

    /// In place of [`Client::advance`].
    pub fn advance(&mut self, now: Micros) {
        self.press_keys(now);
        self.client.advance(now);
        self.seat_computers();
        self.sit_out_if_unsuited();
        if self.is_keen && now >= self.next_ask && self.is_awaited() {
            self.client.command(Command::Ready(true));
            self.next_ask = now + ASK_GAP;
        }
    }

    /// Whether [`Robot::think`] has work to do.
    pub fn is_thinking(&self) -> bool {
        let playing = self.client.arena().zip(self.computers.as_ref());
        playing.is_some_and(|(arena, (_, computers))| computers.is_thinking(arena.game()))
    }

    /// Returns why its guest has just lost by its own fault, which it also tells the room.
    pub fn think(&mut self, steps: usize) -> Option<String> {
        let (arena, (_, computers)) = self.client.arena().zip(self.computers.as_mut())?;
        computers.think(arena.game(), steps);
        let (seat, forfeit) = computers.take_forfeit()?;
        let told = forfeit.told(&arena.mode().online[seat].name);
        // The chat shows who speaks.
        let said = forfeit.told(&msg!("guest-itself"));
        self.client.command(Command::Say(text::cut(&said, limits::CHAT)));
        Some(told)
    }

    /// When to advance it if it is not thinking, and nothing comes first.
    pub fn next_wake(&self, now: Micros) -> Option<Micros> {
        let key = self.next_key(now).map(|(at, _)| at.max(now + Micros(200)));
        let ask =
            (self.is_keen && self.is_awaited()).then_some(self.next_ask.max(now + Micros(200)));
        Some([key, ask].into_iter().flatten().fold(self.client.next_wake(now)?, Micros::min))
    }

    /// Whether the room's game is one that its guest cannot play, and so only watches.
    pub fn is_unsuited(&self) -> bool {
        self.guest.is_some() && self.client.room().is_some_and(|(_, mode)| !suits(&mode.rules))
    }

    /// It gives up its seat meanwhile, so that nobody waits for it.
    fn sit_out_if_unsuited(&mut self) {
        let is_unsuited = self.is_unsuited();
        let Some((_, mode)) = self.client.room().filter(|_| is_unsuited != self.was_unsuited)
        else {
            return;
        };
        if is_unsuited {
            let said =
                msg!("guest-sits-out", mode = mode.name.as_str(), cause = msg!("guest-needs"));
            self.client.command(Command::Say(text::cut(&said, limits::CHAT)));
        }
        self.client.command(Command::Watch(is_unsuited));
        self.was_unsuited = is_unsuited;
    }

    fn is_awaited(&self) -> bool {
        let room = self.client.room().zip(self.client.member());
        let is_unready =
            room.is_some_and(|((lobby, _), own)| lobby.seats_of(own).any(|seat| !seat.is_ready));
        is_unready
            && self.client.arena().is_none()
            && self.client.is_connected()
            && !self.was_unsuited
    }

    fn seat_computers(&mut self) {
        let Some(arena) = self.client.arena().filter(|arena| arena.phase() == Phase::Running)
        else {
            self.computers = None;
            return;
        };
        let round = (arena.id, arena.turn());
        if self.computers.as_ref().is_none_or(|(own, _)| *own != round) {
            let seats = arena.own_seats().map(|(player, level)| {
                (player.0, level.and_then(Level::at).unwrap_or(self.level).rating())
            });
            let mut computers = ComputerSeats::new(seats, terms_for(arena.mode()));
            for ((player, _), guest) in arena.own_seats().zip(self.guest.clone()) {
                computers.invite(player.0, guest);
            }
            self.computers = Some((round, computers));
        }
    }

    /// When a computer next presses a key, on the caller's clock, and in which seat.
    fn next_key(&self, now: Micros) -> Option<(Micros, usize)> {
        let (arena, (round, computers)) = self.client.arena().zip(self.computers.as_ref())?;
        let (due, seat) =
            computers.next_due(arena.game()).filter(|_| *round == (arena.id, arena.turn()))?;
        let at = arena.server_time_of(arena.confirmed().series.offset() + due)?;
        Some(((now + at) - self.client.server_time(now)?, seat))
    }

    fn press_keys(&mut self, now: Micros) {
        while let Some((at, seat)) = self.next_key(now).filter(|&(at, _)| at <= now) {
            self.client.run_to(at);
            let (Some(arena), Some((_, computers))) = (self.client.arena(), &mut self.computers)
            else {
                return;
            };
            if let Some(action) = computers.act(arena.game(), seat) {
                self.client.act(at, Player(seat), action);
            }
        }
    }
}
