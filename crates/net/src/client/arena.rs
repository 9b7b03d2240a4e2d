//! A match at a client: the part that the server has confirmed, and the present as it is shown.

mod cut_short;

use std::sync::Arc;

use fourfall_engine::{Action, Button, Game, Micros};
use fourfall_modes::Level;
use fourfall_modes::{MOST_PEOPLE, Mode, OnlineSeat};
use fourfall_play::{Header, LogEntry, Match, Observer, Player, Replay, Series};

use super::lanes::Lanes;
use super::link::Trouble;
use super::outbox::Outbox;
use crate::lobby::Lobby;
use crate::message::{InputBatch, MatchId, Progress, ToClient, ToServer};
use crate::timing::{self, DONE, effect_time};
use crate::{limits, rules};

/// A match that is over, at least for this client.
pub struct Finished {
    pub id: MatchId,
    pub played: Match,
    /// The Unix time of its start, by the server's clock.
    pub date: u64,
    /// False if it was stopped, or never really played.
    pub counts: bool,
    /// Its host or its server ended it.
    pub was_stopped: bool,
}

/// A seat speaks at least this often, and at most this often.
const HEARTBEAT: Micros = Micros::from_ms(100);
const SEND_GAP: Micros = Micros::from_ms(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The round so far is still being fetched.
    Loading,
    /// The round starts in that long.
    Countdown(Micros),
    Running,
    /// The server has settled the round.
    Over,
}

pub struct Arena {
    pub id: MatchId,
    date: u64,
    merged: Match,
    own: Vec<Outbox>,
    round: Option<Round>,
    /// `None` until the round has been caught up with, and once it is over.
    lanes: Option<Lanes>,
    /// The game as the last round ended.
    last_round: Option<Game>,
    inputs: usize,
}

struct Round {
    turn: u32,
    /// On the server's clock, as is `now`.
    starts_at: Micros,
    now: Micros,
    /// For each seat, how many inputs have come, and the time that it has reached.
    logs: Vec<(u32, Micros)>,
    is_caught_up: bool,
    is_over: bool,
    /// Attacks that have come, and go into their seats' logs at the next advance.
    arrived: Vec<(Player, Action)>,
    /// The series's time in the last message to the server.
    last_sent: Micros,
}

impl Round {
    /// The inputs of `own` seats that the server has not dealt with, each at the time it will have.
    fn pending(&self, own: &[Outbox]) -> impl Iterator<Item = (Micros, Player, Action)> {
        own.iter().flat_map(|own| {
            let reached = self.logs[own.player.0].1;
            let timed =
                move |&(at, action)| Some((effect_time(at, action, reached)?, own.player, action));
            own.pending.iter().filter_map(timed)
        })
    }
}

impl Arena {
    /// `seats` are its own, each with a level if the server has a computer play it.
    pub(super) fn new(
        id: MatchId,
        opening: &[u8],
        seats: &[(u8, Option<u8>)],
    ) -> Result<Self, Trouble> {
        let Replay { header, date, .. } =
            Replay::from_bytes(opening).map_err(|_| Trouble::Garbled)?;
        let mut header: Header = Arc::unwrap_or_clone(header);
        let own = |&(seat, level): &(u8, Option<u8>)| {
            Outbox::new(Player(seat.into()), level.map(usize::from))
        };
        let own: Vec<Outbox> = seats.iter().map(own).collect();
        for (seat, online) in header.mode.online.iter_mut().enumerate() {
            online.is_here = own.iter().any(|own| own.player.0 == seat && own.level.is_none());
        }
        let mode = &header.mode;
        let is_sound = mode.is_online()
            && mode.people() <= MOST_PEOPLE
            && own.is_sorted_by(|one, next| one.player < next.player)
            && own
                .iter()
                .all(|own| own.player.0 < mode.players() && own.level < Some(Level::COUNT))
            && rules::check_cost(&mode.rules, mode.highest_level).is_ok()
            && Series::try_new(Arc::new(header.clone())).is_ok();
        if !is_sound {
            return Err(Trouble::Garbled);
        }
        Ok(Self {
            id,
            date,
            merged: Match::new(header),
            own,
            round: None,
            lanes: None,
            last_round: None,
            inputs: 0,
        })
    }

    pub fn mode(&self) -> &Mode {
        &self.merged.series.header.mode
    }

    /// As far as every seat's inputs are known. Scores, figures and the end are taken from it.
    pub fn confirmed(&self) -> &Match {
        &self.merged
    }

    /// Each well at its latest: a client's own at the present, and others' as far as has been heard.
    pub fn game(&self) -> &Game {
        self.lanes.as_ref().map_or(&self.merged.series.game, Lanes::shown)
    }

    /// The game as the round before this one ended.
    pub fn last_round(&self) -> Option<&Game> {
        self.last_round.as_ref()
    }

    /// The series's time at this machine.
    pub fn time(&self) -> Micros {
        self.lanes.as_ref().map_or(self.merged.series.time(), |lanes| lanes.time)
    }

    /// A number that is another for each round.
    pub fn turn(&self) -> Option<u32> {
        self.round.as_ref().map(|round| round.turn)
    }

    /// Its own seats, each with a level if the server has a computer play it.
    pub fn own_seats(&self) -> impl Iterator<Item = (Player, Option<usize>)> {
        self.own.iter().map(|own| (own.player, own.level))
    }

    /// How far behind the present that seat's inputs are; zero once it has finished.
    pub fn lag_of(&self, player: Player) -> Micros {
        self.round.as_ref().map_or(Micros::ZERO, |round| self.time() - round.logs[player.0].1)
    }

    pub fn phase(&self) -> Phase {
        match &self.round {
            Some(round) if round.is_over => Phase::Over,
            Some(round) if self.lanes.is_some() && round.now >= round.starts_at => Phase::Running,
            Some(round) if self.lanes.is_some() && round.now > Micros::ZERO => {
                Phase::Countdown(round.starts_at - round.now)
            }
            _ => Phase::Loading,
        }
    }

    /// Tells `observer` what has happened in the shown game since the last call.
    pub fn tell(&mut self, observer: &mut dyn Observer) {
        if let Some(lanes) = &mut self.lanes {
            lanes.tell(observer);
        }
    }

    /// Marks any seat that a computer has taken over since the match was announced.
    pub(super) fn note_computers(&mut self, lobby: &Lobby) {
        for computer in lobby.seats.iter().filter(|seat| seat.is_computer) {
            let is_unmarked = |seat: &OnlineSeat| seat.name == computer.name && !seat.is_computer;
            if let Some(seat) = self.mode().online.iter().position(is_unmarked) {
                Arc::make_mut(&mut self.merged.series.header).mode.online[seat].is_computer = true;
            }
        }
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        let inputs = self.round.as_ref()?.logs.iter().map(|&(count, _)| count).collect();
        Some(Progress { match_id: self.id, round: self.merged.series.round, inputs })
    }

    /// A new connection is about to send what was missed. Play goes on meanwhile.
    pub(super) fn fall_behind(&mut self) {
        if let Some(round) = &mut self.round {
            round.is_caught_up = false;
        }
        for own in &mut self.own {
            own.send_again();
        }
    }

    pub(super) fn finish(self, counts: bool, was_stopped: bool) -> Result<Finished, Trouble> {
        if counts && !self.merged.series.is_stopped() {
            return Err(Trouble::OutOfStep);
        }
        Ok(Finished { id: self.id, played: self.merged, date: self.date, counts, was_stopped })
    }

    pub(super) fn hear(&mut self, message: ToClient) -> Result<(), Trouble> {
        if let ToClient::Round { turn, starts_at } = message {
            return self.open_round(turn, starts_at);
        }
        let round = self.round.as_mut().ok_or(Trouble::Garbled)?;
        match message {
            ToClient::RoundOver { checksum } => {
                let series = &self.merged.series;
                if !series.is_stopped() || series.game.checksum() != checksum {
                    return Err(Trouble::OutOfStep);
                }
                round.is_over = true;
                self.lanes = self.lanes.take().map(|lanes| lanes.ended(&series.game));
            }
            _ if round.is_over => {}
            ToClient::Log { batch, taken } => self.take_log(batch, taken)?,
            ToClient::CaughtUp => self.catch_up(),
            ToClient::Attack { seat, delivery }
                if round.arrived.len() < limits::INPUT_BURST as usize =>
            {
                round.arrived.push((Player(seat.into()), Action::Receive(delivery)));
            }
            _ => return Err(Trouble::Garbled),
        }
        Ok(())
    }

    fn open_round(&mut self, turn: u32, starts_at: Micros) -> Result<(), Trouble> {
        let now = self.round.as_ref().map_or(Micros::ZERO, |round| round.now);
        if let Some(last) = &self.round {
            if !last.is_over || self.merged.series.is_over() {
                return Err(Trouble::Garbled);
            }
            self.last_round = Some(self.merged.series.game.clone());
            self.merged.mark(LogEntry::NextRound);
        }
        let start = self.merged.series.offset();
        for own in &mut self.own {
            *own = Outbox::new(own.player, own.level);
        }
        self.lanes = None;
        self.round = Some(Round {
            turn,
            starts_at,
            now,
            logs: vec![(0, start); self.mode().players()],
            is_caught_up: false,
            is_over: false,
            arrived: Vec::new(),
            last_sent: start,
        });
        Ok(())
    }

    fn take_log(
        &mut self,
        InputBatch { seat, inputs, reached }: InputBatch,
        taken: u32,
    ) -> Result<(), Trouble> {
        let (player, round) = (Player(seat.into()), self.round.as_mut().ok_or(Trouble::Garbled)?);
        let (count, before) = round.logs.get_mut(player.0).ok_or(Trouble::Garbled)?;
        self.inputs += inputs.len();
        let (first, last) = (
            inputs.first().map_or(reached, |one| one.0),
            inputs.last().map_or(reached, |one| one.0),
        );
        // The limit is checked after a message, so a match may pass it a little.
        if first < *before
            || last > reached
            || reached > DONE
            || self.inputs > 2 * limits::MATCH_INPUTS
        {
            return Err(Trouble::Garbled);
        }
        (*count, *before) = (*count + inputs.len() as u32, reached);
        for &(at, action) in &inputs {
            self.merged.receive(at, player, action);
        }
        let own = self.own.iter_mut().find(|own| own.player == player);
        let is_as_played = own.map(|own| {
            own.confirm(taken, &inputs) && own.pending.front().is_none_or(|&(at, _)| at >= reached)
        });
        if let Some(lanes) = self.lanes.as_mut().filter(|_| round.is_caught_up) {
            match is_as_played {
                Some(is_as_played) => lanes.hear_own(player, is_as_played, !inputs.is_empty()),
                None => lanes.hear_other(player, &inputs, reached),
            }
        }
        // A partner's move must be shown before it passes into the confirmed game.
        if !inputs.is_empty() {
            self.run_lanes(self.time());
        }
        timing::merge(
            &mut self.merged,
            self.round.iter().flat_map(|round| &round.logs).map(|log| log.1),
        );
        Ok(())
    }

    fn catch_up(&mut self) {
        let Some(round) = &mut self.round else { return };
        round.is_caught_up = true;
        let (is_first, time) = (self.lanes.is_none(), self.time());
        let own: Vec<Player> = self.own.iter().map(|own| own.player).collect();
        let reached: Vec<Micros> =
            self.round.iter().flat_map(|round| &round.logs).map(|log| log.1).collect();
        self.lanes = Some(Lanes::new(&self.merged, &own, &reached, time));
        self.run_lanes(time);
        // A page that was reloaded, or a program that crashed, may have left keys down.
        for player in own.into_iter().filter(|_| is_first) {
            let seat = self.game().seats().nth(player.0);
            let down =
                Button::ALL.iter().filter(|&&button| seat.is_some_and(|seat| seat.is_down(button)));
            for button in down.copied().collect::<Vec<_>>() {
                self.write(player, Action::Release(button));
            }
        }
    }

    /// Lets its own wells run to that time on the server's clock.
    pub(super) fn run_clock(&mut self, server_time: Micros) {
        let Some(round) = &mut self.round else { return };
        round.now = round.now.max(server_time);
        let played = Micros::from_ms((round.now - round.starts_at).ms());
        if !round.is_over {
            self.run_lanes(
                (self.merged.series.offset() + played).min(limits::MATCH_TIME + HEARTBEAT),
            );
        }
    }

    /// The server's time at which the series's is `time`.
    pub fn server_time_of(&self, time: Micros) -> Option<Micros> {
        Some(self.round.as_ref()?.starts_at + (time - self.merged.series.offset()).next_ms())
    }

    fn run_lanes(&mut self, time: Micros) {
        let (Some(lanes), Some(round)) = (&mut self.lanes, &self.round) else { return };
        let reached = |own: &Outbox| round.logs[own.player.0].1;
        // A seat's time never goes back, even where the server has moved it on.
        let time = self.own.iter().map(reached).filter(|&at| at < DONE).fold(time, Micros::max);
        if round.is_caught_up {
            lanes.correct(&self.merged, round.pending(&self.own));
        }
        lanes.run_own(time);
    }

    pub(super) fn act(&mut self, player: Player, action: Action) {
        if self.phase() == Phase::Running {
            self.write(player, action);
        }
    }

    fn write(&mut self, player: Player, action: Action) {
        let own = self.own.iter_mut().find(|own| own.player == player);
        if let (Some(own), Some(lanes), Some(round)) = (own, &mut self.lanes, &self.round)
            && round.logs[player.0].1 < DONE
        {
            own.pending.push_back((lanes.time, action));
            lanes.act(player, action);
        }
    }

    pub(super) fn advance(&mut self, server_time: Micros) {
        self.run_clock(server_time);
        let arrived = self.round.as_mut().map(|round| std::mem::take(&mut round.arrived));
        for (player, attack) in arrived.unwrap_or_default() {
            self.write(player, attack);
        }
        if let Some(lanes) = &mut self.lanes {
            lanes.run_others();
        }
    }

    /// When it next has something to say, on the series's clock.
    fn next_message(&self) -> Option<Micros> {
        let (lanes, round) = (self.lanes.as_ref()?, self.round.as_ref()?);
        let has_news = lanes.has_moved || self.own.iter().any(Outbox::has_unsent);
        let is_playing = self.own.iter().any(|own| round.logs[own.player.0].1 < DONE);
        (is_playing && round.is_caught_up && self.phase() == Phase::Running)
            .then_some(round.last_sent + if has_news { SEND_GAP } else { HEARTBEAT })
    }

    pub(super) fn take_messages(&mut self) -> Vec<ToServer> {
        let is_due = self.next_message().is_some_and(|due| due <= self.time());
        if is_due { self.flush() } else { Vec::new() }
    }

    /// All that it has to say, however soon after its last message.
    pub(super) fn flush(&mut self) -> Vec<ToServer> {
        let (time, can_speak) = (self.time(), self.next_message().is_some());
        let (true, Some(lanes), Some(round)) = (can_speak, &mut self.lanes, &mut self.round) else {
            return Vec::new();
        };
        round.last_sent = time;
        lanes.has_moved = false;
        let playing = self.own.iter_mut().filter(|own| round.logs[own.player.0].1 < DONE);
        playing.flat_map(|own| own.take_messages(round.turn, time)).collect()
    }

    /// When it should next be advanced, on the server's clock.
    pub(super) fn next_change(&self, can_send: bool) -> Option<Micros> {
        match self.phase() {
            Phase::Countdown(_) => self.round.as_ref().map(|round| round.starts_at),
            Phase::Running if self.time() <= limits::MATCH_TIME => {
                let times =
                    [self.lanes.as_ref()?.next_change(), self.next_message().filter(|_| can_send)];
                self.server_time_of(times.into_iter().flatten().min()?)
            }
            _ => None,
        }
    }
}
