//! Playing a game's wells apart, each on its own clock, under
//! [relayed](crate::rules::Players::relayed) rules.

use std::sync::Arc;

use super::Game;
use crate::event::Moment;
use crate::rulebook::Rulebook;

impl Game {
    /// A copy that has only `wells()[well]`. Unlike those of [`Game::isolated`], its players keep
    /// their numbers. Under relayed rules it plays exactly as that well does in the whole game.
    pub fn only(&self, well: usize) -> Option<Self> {
        let wells = vec![self.wells.get(well)?.clone()];
        Some(Self { book: Arc::clone(&self.book), wells, now: self.now })
    }

    /// A copy that goes on here and by itself, though it has so far been relayed or
    /// [copied](crate::rules::Players::copied).
    pub fn taken_over(&self) -> Self {
        let (mut game, mut rules) = (self.clone(), self.rules().clone());
        rules.players.relayed = false;
        rules.players.copied = false;
        game.book = Arc::new(Rulebook::new(rules).expect("neither rule bears on another"));
        for well in &mut game.wells {
            well.take_over(&game.book, &mut Moment::at(game.now));
        }
        game
    }

    /// Takes the well of `part`, which [`Game::only`] made from this game, in place of its own. The
    /// time becomes the later of the two.
    ///
    /// The wells may then stand at different times. Such a game is for showing and for choosing
    /// targets, and not for playing on.
    pub fn adopt(&mut self, part: &Self) {
        let new = &part.wells[0];
        let Some((index, _)) = self.place_of(new.seats()[0].player()) else { return };
        let mut targeter = self.wells[index].targeter.clone();
        targeter.aim = new.targeter.aim;
        self.wells[index] = new.clone();
        self.wells[index].targeter = targeter;
        self.now = self.now.max(part.now);
    }

    /// Who gets the attack that `player` has just sent, as [`Game::target_of`] says. Their turn
    /// moves on.
    pub fn take_target(&mut self, player: usize) -> Option<usize> {
        let ((well, _), rivals) = (self.place_of(player)?, self.rivals());
        self.wells[well].targeter.pick(&self.book.rules.players, &rivals, well)
    }

    /// Moves the turn of `player` on, after another copy of the game has chosen their `target`.
    pub fn note_target(&mut self, player: usize, target: usize) {
        if self.take_target(player).is_some()
            && target < self.wells.len()
            && let Some((well, _)) = self.place_of(player)
        {
            self.wells[well].targeter.last = target;
        }
    }
}
