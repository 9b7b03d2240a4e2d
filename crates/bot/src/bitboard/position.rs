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
    /// How many of the lowest rows hold garbage.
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
    /// [`Spin::None`] under rules that do not count spins, and where it clears nothing.
    pub spin: Spin,
    /// Garbage rows, before cancelling.
    pub attack: u8,
    /// Garbage rows that it cleared.
    pub dug: u8,
    pub perfect: bool,
    /// It went on with a back-to-back chain, or ended one.
    pub chained: bool,
    pub broke_chain: bool,
    /// It lies wholly above the visible rows, or makes a clear that the rules forbid.
    pub loses: bool,
}

impl PlayResult {
    const NOTHING: Self = Self {
        rows: 0,
        spin: Spin::None,
        attack: 0,
        dug: 0,
        perfect: false,
        chained: false,
        broke_chain: false,
        loses: false,
    };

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
        let done = PlayResult { loses: self.locks_out(placement, rules), ..PlayResult::NOTHING };
        let Some(after) = self.after_quiet(placement, next, rules) else {
            self.spare = self.spare_after(placement, next);
            return self.clear(placement, done, rules);
        };
        *self = after;
        done
    }

    /// What follows a placement that clears nothing, as most do. `None` for any other.
    #[inline(always)]
    pub(super) fn after_quiet(
        &self,
        placement: Placement,
        next: Option<Kind>,
        rules: &ClearRules,
    ) -> Option<Self> {
        let (board, entering) = (self.board.with(placement), self.incoming.min(rules.garbage_cap));
        let (risen, incoming) = (self.risen.saturating_add(entering), self.incoming - entering);
        let spare = self.spare_after(placement, next);
        (board.full_rows() == 0).then_some(Self {
            board,
            spare,
            combo: 0,
            risen,
            incoming,
            ..*self
        })
    }

    #[inline(always)]
    fn spare_after(&self, placement: Placement, next: Option<Kind>) -> Option<Kind> {
        if next == Some(placement.kind) { self.spare } else { next }
    }

    #[inline(always)]
    pub(super) fn locks_out(&self, placement: Placement, rules: &ClearRules) -> bool {
        i32::from(placement.row) + i32::from(self.risen) >= rules.lock_out
    }

    #[inline(always)]
    fn clear(
        &mut self,
        placement: Placement,
        mut done: PlayResult,
        rules: &ClearRules,
    ) -> PlayResult {
        let spin = rules.scored(placement, &self.board);
        let dug = self.board.completes_under(placement, self.garbage);
        let rows = self.board.place(placement) as u8;
        done =
            PlayResult { rows, spin, dug, loses: done.loses || rules.forbids(rows, spin), ..done };
        done.perfect = self.risen == 0 && self.board == Board::default();
        let difficult = rules.attack.is_difficult(rows.into(), spin, done.perfect);
        done.broke_chain = self.back_to_back && !difficult;
        let mut clear = Clear::new(rows.into(), spin);
        clear.combo = self.combo.into();
        clear.perfect = done.perfect;
        clear.garbage = dug > 0;
        clear.back_to_back = difficult && self.back_to_back;
        clear.broken_chain = if difficult { 0 } else { self.chain.into() };
        done.chained = clear.back_to_back;
        done.attack = rules.attack_of(clear);
        if rules.refills {
            self.incoming = self.incoming.saturating_add(dug);
        } else if rules.attack.cancels {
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
