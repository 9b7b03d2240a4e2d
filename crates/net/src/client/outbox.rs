//! The inputs of one of a client's own seats that the server has not yet dealt with.

use std::collections::VecDeque;

use fourfall_engine::{Action, Micros};
use fourfall_play::Player;

use crate::message::{InputBatch, ToServer};

/// So that a message stays under its limit, whatever the inputs are.
const MOST_IN_A_MESSAGE: usize = 150;

pub struct Outbox {
    pub player: Player,
    /// That of the computer which plays it for the server.
    pub level: Option<usize>,
    /// Oldest first. The first has the number `taken`, and the first `sent` are on their way.
    pub pending: VecDeque<(Micros, Action)>,
    taken: u32,
    sent: usize,
}

impl Outbox {
    pub fn new(player: Player, level: Option<usize>) -> Self {
        Self { player, level, pending: VecDeque::new(), taken: 0, sent: 0 }
    }

    pub fn has_unsent(&self) -> bool {
        self.sent < self.pending.len()
    }

    /// What was on its way may never have arrived.
    pub fn send_again(&mut self) {
        self.sent = 0;
    }

    /// The server has now dealt with `taken` in all, and has `logged` these since its last word.
    /// Returns whether that is just what was sent.
    pub fn confirm(&mut self, taken: u32, logged: &[(Micros, Action)]) -> bool {
        let count = self.pending.len().min(taken.saturating_sub(self.taken) as usize);
        self.taken = self.taken.max(taken);
        self.sent = self.sent.saturating_sub(count);
        self.pending.drain(..count).eq(logged.iter().copied())
    }

    /// All that is unsent, and that the seat has `reached` that time.
    pub fn take_messages(&mut self, turn: u32, reached: Micros) -> Vec<ToServer> {
        let mut messages = Vec::new();
        loop {
            let first = self.taken.saturating_add(self.sent as u32);
            let inputs: Vec<_> =
                self.pending.range(self.sent..).take(MOST_IN_A_MESSAGE).copied().collect();
            self.sent += inputs.len();
            let reached = self.pending.get(self.sent).map_or(reached, |&(next, _)| next);
            let batch = InputBatch { seat: self.player.0 as u8, inputs, reached };
            messages.push(ToServer::Inputs { turn, first, batch });
            if !self.has_unsent() {
                return messages;
            }
        }
    }
}
