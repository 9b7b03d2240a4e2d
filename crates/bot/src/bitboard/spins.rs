//! Which of a T's landings score a spin.

use fourfall_engine::Spin;

use super::Kind;
use super::board::WIDTH;
use super::flood::Flood;
use super::plane::Plane;
use super::shape::t_corners;
use super::unroll::unrolled;

/// By orientation, where the T of `flood` can lock as a full spin, and as at least a mini.
#[inline(always)]
pub fn spins<const WORDS: usize, const KIND: usize>(
    flood: &mut Flood<WORDS, KIND>,
    filled: Plane<WORDS>,
) -> [(Plane<WORDS>, Plane<WORDS>); 4] {
    let mut spins = [(Plane::EMPTY, Plane::EMPTY); 4];
    let (mut snug, mut any) = ([Plane::EMPTY; 4], Plane::EMPTY);
    unrolled!(FACING in [0, 1, 2, 3] {
        snug[FACING] = flood.landings(FACING) & cornered::<WORDS, FACING>(filled);
        any = any | snug[FACING];
    });
    if any.is_empty() {
        return spins;
    }
    flood.finish();
    unrolled!(FACING in [0, 1, 2, 3] {
        if !snug[FACING].is_empty() {
            spins[FACING] = scored::<WORDS, KIND, FACING>(flood, filled, snug[FACING]);
        }
    });
    spins
}

/// The places with enough filled corners for a spin.
#[inline]
fn cornered<const WORDS: usize, const FACING: usize>(filled: Plane<WORDS>) -> Plane<WORDS> {
    !Corners::of(filled, FACING).scoring(Spin::None, true)
}

/// Those of `snug` that score a full spin, and at least a mini.
#[inline]
fn scored<const WORDS: usize, const KIND: usize, const FACING: usize>(
    flood: &Flood<WORDS, KIND>,
    filled: Plane<WORDS>,
    snug: Plane<WORDS>,
) -> (Plane<WORDS>, Plane<WORDS>) {
    let (corners, (turned, far)) = (Corners::of(filled, FACING), flood.turned_into::<FACING>());
    // The far kick never scores less than another, so `turned` may include its places.
    let (turned, far) = (snug & turned, snug & far);
    let full =
        turned & corners.scoring(Spin::Full, false) | far & corners.scoring(Spin::Full, true);
    (full, turned & !corners.scoring(Spin::None, false) | far)
}

/// The places of a T, sorted by how many of its corners are filled: none, one or both of a pair.
struct Corners<const WORDS: usize> {
    front: [Plane<WORDS>; 3],
    back: [Plane<WORDS>; 3],
}

impl<const WORDS: usize> Corners<WORDS> {
    #[inline(always)]
    fn of(stack: Plane<WORDS>, facing: usize) -> Self {
        let (x, y) = Kind::T.footprint(facing).centre;
        let inside = Plane::columns(WIDTH as i32);
        let empty = inside & !stack;
        let mut counts = [[Plane::EMPTY; 3]; 2];
        unrolled!(PAIR in [0, 1] {
            let mut filled = [Plane::EMPTY; 2];
            unrolled!(CORNER in [0, 1] {
                let (right, up) = t_corners(facing)[PAIR][CORNER];
                let above = inside.before((x + right, 0)) & Plane::top(y + up);
                filled[CORNER] = !(empty.before((x + right, y + up)) | above);
            });
            let (either, both) = (filled[0] | filled[1], filled[0] & filled[1]);
            counts[PAIR] = [!either, either & !both, both];
        });
        Self { front: counts[0], back: counts[1] }
    }

    /// A mask of the places where the engine's rule gives `spin`. The rule's arguments are all
    /// constants here, so it is decided while compiling.
    #[inline(always)]
    fn scoring(&self, spin: Spin, far_kick: bool) -> Plane<WORDS> {
        let mut places = Plane::EMPTY;
        unrolled!(FRONT in [0, 1, 2] {
            unrolled!(BACK in [0, 1, 2] {
                if Spin::of_corners(FRONT, BACK, far_kick) == spin {
                    places = places | self.front[FRONT] & self.back[BACK];
                }
            });
        });
        places
    }
}
