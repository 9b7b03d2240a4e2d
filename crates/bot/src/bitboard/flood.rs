//! Every place that shifts, falls and quarter turns can reach, found by flooding all of an
//! orientation's places at once.
//!
//! The flood is compiled once for each piece, and inlined, so that every shift is by a constant.

use fourfall_engine::Spin;

use super::Kind;
use super::board::WIDTH;
use super::plane::Plane;
use super::unroll::unrolled;

/// By orientation, the places of a piece's corner. `KIND` is the piece's index in [`Kind::ALL`].
pub struct Flood<const WORDS: usize, const KIND: usize> {
    free: [Plane<WORDS>; 4],
    pub reached: [Plane<WORDS>; 4],
}

impl<const WORDS: usize, const KIND: usize> Flood<WORDS, KIND> {
    const PIECE: Kind = Kind::ALL[KIND];

    /// How many of its orientations look different.
    const LOOKS: usize = Self::PIECE.distinct_facings();
    /// Over a low stack, a piece can be anywhere in the top row, any way up.
    const IS_LOW: bool = Plane::<WORDS>::ROWS < 20;
    /// How many orientations the piece starts in, of those that look different.
    const STARTING: usize = if Self::IS_LOW { Self::LOOKS } else { 1 };

    /// Floods until every place of rest that can be reached has been.
    #[inline(always)]
    pub fn reach_landings(&mut self) {
        while !self.spread(Self::STARTING).is_empty() {}
        self.copy_like_facings();
        while Self::PIECE != Kind::O && !self.missing().is_empty() && self.turn_and_spread() {}
    }

    /// The flood after its first round. This and [`Flood::widen`] have no branch, so the compiler
    /// can run a loop of them on several boards at once.
    #[inline(always)]
    pub fn begun(filled: Plane<WORDS>) -> Self {
        let mut flood = Self::unspread(filled);
        flood.spread(Self::STARTING);
        flood.copy_like_facings();
        flood
    }

    /// One more round. Returns places that it added, or none if no round would add any.
    #[inline(always)]
    pub fn widen(&mut self) -> Plane<WORDS> {
        let before = self.reached;
        if Self::PIECE != Kind::O {
            self.turn();
        }
        self.spread(if Self::PIECE == Kind::O { 1 } else { 4 });
        let mut added = Plane::EMPTY;
        unrolled!(FACING in [0, 1, 2, 3] {
            added = added | self.reached[FACING] & !before[FACING];
        });
        added
    }

    /// Floods the places in the air too, from which a spin may start.
    #[inline(always)]
    pub fn finish(&mut self) {
        while self.turn_and_spread() {}
    }

    /// With only the places where the piece starts.
    #[inline(always)]
    pub fn unspread(filled: Plane<WORDS>) -> Self {
        let mut flood = Self { free: [Plane::EMPTY; 4], reached: [Plane::EMPTY; 4] };
        unrolled!(FACING in [0, 1, 2, 3] {
            flood.open::<FACING>(filled);
        });
        if !Self::IS_LOW {
            let spawn = Self::PIECE.spawn();
            let corner = Plane::only((spawn.col.into(), spawn.row.into())) & flood.free[0];
            let lower = corner.before((0, 1)) & flood.free[0];
            flood.reached[0] = if lower.is_empty() { corner } else { lower };
        }
        flood
    }

    #[inline(always)]
    fn copy_like_facings(&mut self) {
        if Self::IS_LOW {
            unrolled!(FACING in [1, 2, 3] {
                self.reached[FACING] = self.reached[FACING % Self::LOOKS];
            });
        }
    }

    #[inline(always)]
    fn open<const FACING: usize>(&mut self, filled: Plane<WORDS>) {
        let like = const { FACING % Self::LOOKS };
        self.free[FACING] =
            if like == FACING { Self::fitting::<FACING>(filled) } else { self.free[like] };
        if Self::IS_LOW {
            self.reached[FACING] = self.free[FACING] & Plane::top(1);
        }
    }

    #[inline]
    fn fitting<const FACING: usize>(filled: Plane<WORDS>) -> Plane<WORDS> {
        let [a, b, c, d] = const { Self::PIECE.footprint(FACING).cells };
        let hit = filled.before(a) | filled.before(b) | filled.before(c) | filled.before(d);
        Self::inside::<FACING>() & !hit
    }

    /// Follows falls and two shifts, in the first `facings` orientations. They go together, as a
    /// loop's end is a branch that the processor cannot predict. Returns the places to go on from.
    #[inline(always)]
    fn spread(&mut self, facings: usize) -> Plane<WORDS> {
        let mut grew = Plane::EMPTY;
        unrolled!(FACING in [0, 1, 2, 3] {
            if FACING < facings {
                let free = self.free[FACING % Self::LOOKS];
                let reached = &mut self.reached[FACING];
                let fallen = reached.fallen(free);
                let once = (fallen.sideways() & free).fallen(free);
                *reached = once.sideways() & free;
                grew = grew | *reached & !once;
            }
        });
        grew
    }

    #[inline(always)]
    fn resting(&self, facing: usize) -> Plane<WORDS> {
        self.free[facing % Self::LOOKS].lowest()
    }

    /// Each set of cells counts once, under the first orientation that has it.
    #[inline(always)]
    pub fn landings(&self, facing: usize) -> Plane<WORDS> {
        match Self::LOOKS {
            count if facing >= count => Plane::EMPTY,
            2 => self.resting(facing) & (self.reached[facing] | self.reached[facing + 2]),
            _ => self.resting(facing) & self.reached[facing],
        }
    }

    /// Places of rest that have not been reached. With none, no turn could add a landing.
    #[inline(always)]
    pub fn missing(&self) -> Plane<WORDS> {
        let mut missing = Plane::EMPTY;
        unrolled!(FACING in [0, 1, 2, 3] {
            let landings = self.landings(FACING % Self::LOOKS);
            missing = missing | self.resting(FACING) & !landings;
        });
        missing
    }

    /// Returns whether any turn led somewhere new.
    #[inline(always)]
    fn turn_and_spread(&mut self) -> bool {
        let is_new = !self.turn().is_empty();
        while is_new && !self.spread(4).is_empty() {}
        is_new
    }

    #[inline(always)]
    fn turn(&mut self) -> Plane<WORDS> {
        let mut added = Plane::EMPTY;
        unrolled!(TO in [1, 3, 0, 2] {
            let turned = self.turned_into::<TO>().0;
            added = added | turned & !self.reached[TO];
            self.reached[TO] = self.reached[TO] | turned;
        });
        added
    }

    /// Where turns take the reached places into `TO`: by any kick, and by the far kick.
    #[inline(always)]
    pub fn turned_into<const TO: usize>(&self) -> (Plane<WORDS>, Plane<WORDS>) {
        let (mut any, mut far) = (Plane::EMPTY, Plane::EMPTY);
        let free = self.free[TO % Self::LOOKS];
        unrolled!(TURNS in [1, 3] {
            let mut trying = self.reached[(TO + TURNS) % 4];
            unrolled!(ATTEMPT in [0, 1, 2, 3, 4] {
                let kicked = Self::kicked::<TO, TURNS, ATTEMPT>(&mut trying, free);
                any = any | kicked;
                if ATTEMPT == Spin::FAR_KICK {
                    far = far | kicked;
                }
            });
        });
        (any, far)
    }

    /// Takes from `trying` the places where this kick fits, and returns where it leads. They face
    /// `TURNS` clockwise of `TO`.
    #[inline]
    fn kicked<const TO: usize, const TURNS: usize, const ATTEMPT: usize>(
        trying: &mut Plane<WORDS>,
        free: Plane<WORDS>,
    ) -> Plane<WORDS> {
        let (right, up) = const { Self::PIECE.kick((TO + TURNS) % 4, TO, ATTEMPT) };
        let fitting = *trying & free.before((right, up));
        // Above the plane, only the walls can be in the way.
        let above = Self::inside::<TO>().before((right, 0)) & Plane::top(up);
        *trying = *trying & !(fitting | above);
        fitting.moved((right, up))
    }

    /// The places between the walls.
    #[inline]
    fn inside<const FACING: usize>() -> Plane<WORDS> {
        Plane::columns(const { WIDTH as i32 + 1 - Self::PIECE.footprint(FACING).width })
    }
}
