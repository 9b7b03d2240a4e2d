//! All that one placement changes: the board, the held piece, chains of clears and garbage.

use fourfall_engine::Spin;
use fourfall_engine::rules::Clear;

use super::{Board, ClearRules, Kind, Placement};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// The piece that could be played instead of the next: the one in hold or, while hold is
    /// empty, the live one. `None` under rules without hold.
    pub spare: Option<Kind>,
    /// Clears made in a row.
    pub combo: u8,
    pub back_to_back: bool,
    /// The back-to-back count, under rules with a surge. Otherwise zero.
    pub chain: u8,
    /// How many of the lowest rows hold garbage, under rules that reward clearing it.
    pub garbage: u8,
    /// Garbage rows waiting.
    pub incoming: u8,
    /// Garbage rows that have entered under the board, whose holes nobody knows yet.
    pub risen: u8,
}

/// What a placement did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayResult {
    pub rows: u8,
    /// [`Spin::None`] under rules that do not count spins.
    pub spin: Spin,
    /// Garbage rows, before cancelling.
    pub attack: u8,
    pub perfect: bool,
    /// It ended a back-to-back chain.
    pub broke_chain: bool,
    /// It lies wholly above the visible rows.
    pub locked_out: bool,
}

impl PlayResult {
    /// Whether it cleared rows by a full spin.
    #[inline(always)]
    pub fn is_spin_clear(self) -> bool {
        self.spin == Spin::Full && self.rows > 0
    }
}

/// Splits the pieces that a player with hold can see into the [spare](Position::spare) one and the
/// queue. `pieces` starts with the live piece.
///
/// While hold is empty, holding brings in the next piece, so the live piece is the spare one. That
/// takes a next piece that can be seen.
pub fn split_spare<T: Copy>(held: Option<T>, pieces: &[T]) -> (Option<T>, &[T]) {
    match (held, pieces) {
        (None, [live, queue @ ..]) if !queue.is_empty() => (Some(*live), queue),
        _ => (held, pieces),
    }
}

impl Position {
    /// Plays `placement`, which is of the spare piece or of `next`.
    #[inline(always)]
    pub fn play(
        &mut self,
        placement: Placement,
        next: Option<Kind>,
        rules: &ClearRules,
    ) -> PlayResult {
        if next != Some(placement.kind) {
            self.spare = next;
        }
        let spin = rules.scored(placement, &self.board);
        let dug =
            if self.garbage == 0 { 0 } else { self.board.completes_under(placement, self.garbage) };
        let rows = self.board.place(placement) as u8;
        let locked_out = i32::from(placement.row) + i32::from(self.risen) >= 20;
        let mut done =
            PlayResult { rows, spin, attack: 0, perfect: false, broke_chain: false, locked_out };
        if rows == 0 {
            let entering = self.incoming.min(rules.garbage_cap);
            self.risen = self.risen.saturating_add(entering);
            self.combo = 0;
            self.incoming -= entering;
            return done;
        }
        done.perfect = self.risen == 0 && self.board == Board::default();
        let difficult = rules.attack.is_difficult(rows.into(), spin, done.perfect);
        done.broke_chain = self.back_to_back && !difficult;
        let mut clear = Clear::new(rows.into(), spin);
        clear.combo = self.combo.into();
        clear.perfect = done.perfect;
        clear.garbage = dug > 0;
        clear.back_to_back = difficult && self.back_to_back;
        clear.broken_chain = if difficult { 0 } else { self.chain.into() };
        done.attack = rules.attack_of(clear);
        if rules.attack.cancels {
            self.incoming = self.incoming.saturating_sub(done.attack);
        }
        let counts_chain = clear.back_to_back && rules.attack.surge > 0;
        self.chain = if counts_chain { self.chain.saturating_add(1) } else { 0 };
        self.garbage -= dug;
        self.combo = self.combo.saturating_add(1);
        self.back_to_back = difficult;
        done
    }
}
