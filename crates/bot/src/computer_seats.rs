//! Every computer in one game. Their keys are ordinary inputs, so a replay needs no computer.

use fourfall_engine::{Action, Game, Micros, Outcome};

use crate::computer::{Computer, Terms};
use crate::guest::{Forfeit, Guest};

/// The caller runs [`think`](Self::think) between inputs. To let time pass, it advances the game to
/// each [`next_due`](Self::next_due) in turn and applies what [`act`](Self::act) returns.
pub struct ComputerSeats {
    computers: Vec<Computer>,
    /// The player who is left to win, once every person is out of a round.
    leader: Option<usize>,
}

impl ComputerSeats {
    /// Each seat is a player's number and a rating.
    pub fn new(seats: impl IntoIterator<Item = (usize, u32)>, terms: Terms) -> Self {
        let computer = |(player, rating)| Computer::new(player, rating, terms);
        let mut computers: Vec<Computer> = seats.into_iter().map(computer).collect();
        let all =
            computers.iter().fold(0, |all, own| all | 1_u64.unbounded_shl(own.player() as u32));
        computers.iter_mut().for_each(|own| own.computers = all);
        Self { computers, leader: None }
    }

    /// Has a guest choose the places in `player`'s seat.
    pub fn invite(&mut self, player: usize, guest: Guest) {
        if let Some(computer) = self.at(player) {
            computer.guest = Some(guest);
            computer.forget();
        }
    }

    /// Whose guest has lost a game by its own fault since this was last asked, and why.
    pub fn take_forfeit(&mut self) -> Option<(usize, Forfeit)> {
        self.computers.iter_mut().find_map(|own| Some((own.player(), own.forfeit.take()?)))
    }

    /// Drops every plan. Call it when play has paused or jumped, and all keys have been released.
    pub fn forget(&mut self) {
        for computer in &mut self.computers {
            computer.forget();
        }
        self.leader = None;
    }

    /// Whether [`ComputerSeats::think`] has work to do.
    pub fn is_thinking(&self, game: &Game) -> bool {
        self.computers.iter().any(|computer| computer.is_thinking(game))
    }

    /// Shares `steps` of search among the computers that need them.
    ///
    /// Nobody wants to wait for computers to finish a round, so once every person and their team
    /// is out, they all give up except the one with the lowest stack.
    pub fn think(&mut self, game: &Game, steps: usize) {
        if self.leader.is_none() && self.all_people_are_out(game) {
            let players = self.computers.iter().map(Computer::player);
            self.leader = players
                .filter(|&player| game.outcome(player) == Outcome::Playing)
                .filter(|&player| game.wells()[player].ending().is_none())
                .min_by_key(|&player| (game.wells()[player].stack().height(), player));
        }
        let busy = self.computers.iter().filter(|computer| computer.is_thinking(game)).count();
        for computer in &mut self.computers {
            match self.leader {
                Some(leader) if leader != computer.player() => computer.concede(game),
                _ => computer.think(game, steps / busy.max(1)),
            }
        }
    }

    /// When a computer next presses or releases a key, on the game's clock, and which player it is.
    /// A tie goes to the lower seat. `None` once the game is over.
    pub fn next_due(&self, game: &Game) -> Option<(Micros, usize)> {
        if game.is_over() {
            return None;
        }
        let due = |computer: &Computer| Some((computer.next_due()?, computer.player()));
        self.computers.iter().filter_map(due).min()
    }

    /// Takes `player`'s next action, once the game has been advanced to the time that it is due.
    /// `None` for a person's seat, or if the piece has left its planned route.
    pub fn act(&mut self, game: &Game, player: usize) -> Option<Action> {
        self.at(player)?.act(game)
    }

    fn at(&mut self, player: usize) -> Option<&mut Computer> {
        self.computers.iter_mut().find(|computer| computer.player() == player)
    }

    /// False in a game that has no people in it.
    fn all_people_are_out(&self, game: &Game) -> bool {
        let players = 0..game.seats().count();
        let mut people = players
            .filter(|&player| self.computers.iter().all(|own| own.player() != player))
            .peekable();
        people.peek().is_some() && people.all(|player| game.outcome(player) != Outcome::Playing)
    }
}
