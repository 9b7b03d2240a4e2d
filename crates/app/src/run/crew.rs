//! The computers in a game's seats. Their keys go into the run like anyone's, so a replay needs none.

use fourfall_bot::Computer;
use fourfall_engine::{Game, Handling, Micros};

use super::Run;
use crate::mode::Mode;

pub struct Crew(Vec<Computer>);

impl Crew {
    pub fn new(mode: &Mode) -> Self {
        let seat = |player| Some(Computer::new(player, mode.computer(player)?, mode.style()));
        Self((0..mode.players()).filter_map(seat).collect())
    }

    /// `None` for a person's seat.
    pub fn handling(&self, player: usize) -> Option<Handling> {
        self.0.iter().find(|computer| computer.player() == player).map(Computer::handling)
    }

    /// Play has stood still or jumped, and their keys have been let go.
    pub fn forget(&mut self) {
        self.0.iter_mut().for_each(Computer::forget);
    }

    pub fn is_thinking(&self, game: &Game) -> bool {
        self.0.iter().any(|computer| computer.is_thinking(game))
    }

    /// They share the `steps`.
    pub fn think(&mut self, game: &Game, steps: usize) {
        let busy = self.0.iter().filter(|computer| computer.is_thinking(game)).count();
        self.0.iter_mut().for_each(|computer| computer.think(game, steps / busy.max(1)));
    }

    /// When one of them next presses a key, on the contest's clock.
    pub fn next_due(&self, run: &Run) -> Option<Micros> {
        self.first(run).map(|(at, _)| at)
    }

    fn first(&self, run: &Run) -> Option<(Micros, usize)> {
        let dues = self.0.iter().zip(0..).filter_map(|(one, index)| Some((one.next_due()?, index)));
        let (due, index) = dues.min().filter(|_| !run.contest.game.is_over())?;
        Some((run.contest.offset() + due, index))
    }

    /// Lets time run to `to`, with their keys each at its own moment.
    pub fn play(&mut self, run: &mut Run, to: Micros) {
        while let Some((at, index)) = self.first(run).filter(|&(at, _)| at <= to) {
            run.advance(at);
            if let Some(action) = self.0[index].act(&run.contest.game) {
                run.act(at, self.0[index].player(), action);
            }
        }
        run.advance(to);
    }
}
