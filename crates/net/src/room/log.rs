//! One seat's inputs in one round, as the server has accepted them.

use fourfall_engine::{Action, Button, Delivery, Micros};
use fourfall_play::{Cursor, LogEntry, Player, Timeline};

use crate::timing::DONE;

#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Kept as a replay keeps them, in two bytes each. It is also the buffer for sending them again.
    inputs: Timeline,
    pub count: u32,
    /// No later input will have an earlier time.
    pub reached: Micros,
    /// What its client has said that it reached, and how many of its inputs have been dealt with.
    pub claimed: Micros,
    pub taken: u32,
    /// When its claim was last close to the server's clock, on the series's.
    pub last_on_time: Micros,
    /// The server is playing it, with no keys down.
    pub is_taken_over: bool,
    pub down: Vec<Button>,
    /// Every attack on it, of which the first `received` are in the log.
    pub attacks: Vec<Attack>,
    pub received: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub delivery: Delivery,
    /// When the server sent it, on the series's clock.
    pub sent: Micros,
    /// Its rows that no attack the other way has crossed.
    pub uncrossed: u32,
}

impl Log {
    pub fn starting_at(start: Micros) -> Self {
        Self { reached: start, claimed: start, last_on_time: start, ..Self::default() }
    }

    pub fn is_done(&self) -> bool {
        self.reached == DONE
    }

    /// `at` is no earlier than what it has reached.
    pub fn push(&mut self, at: Micros, action: Action) {
        self.inputs.push(at, LogEntry::Act { player: Player::FIRST, action });
        self.count += 1;
        self.reached = at;
        match action {
            Action::Press(button) | Action::Charge(button) if !self.down.contains(&button) => {
                self.down.push(button);
            }
            Action::Release(button) => self.down.retain(|&other| other != button),
            Action::Receive(_) => self.received += 1,
            _ => {}
        }
    }

    /// The input at `cursor`, which moves past it.
    pub fn step(&self, cursor: &mut Cursor) -> Option<(Micros, Action)> {
        match self.inputs.step(cursor, DONE)? {
            (at, LogEntry::Act { action, .. }) => Some((at, action)),
            _ => None,
        }
    }

    /// The oldest attack that is not yet in the log.
    pub fn next_attack(&self) -> Option<Attack> {
        self.attacks.get(self.received).copied()
    }

    /// Sets `rows` that the seat has sent against the attacks on their way to it. Returns the rest.
    pub fn cross(&mut self, mut rows: u32) -> u32 {
        for attack in &mut self.attacks[self.received..] {
            let crossed = rows.min(attack.uncrossed);
            rows -= crossed;
            attack.uncrossed -= crossed;
        }
        rows
    }
}
