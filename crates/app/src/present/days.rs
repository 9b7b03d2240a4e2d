//! The latest days, each marked if the player did something on it.

use fourfall_ui::{Mark, Node, Picture, picture};
use fourfall_view::Tone;

/// In seconds.
pub const DAY: u64 = 86_400;

/// Today's is the last. `is_done` is given how many days ago.
pub fn marks(count: u64, tone: Tone, is_done: impl Fn(u64) -> bool) -> Node {
    let mark = |ago| match (is_done(ago), ago) {
        (true, _) => Mark::Done,
        (false, 0) => Mark::Current,
        (false, _) => Mark::Empty,
    };
    picture(Picture::Marks((0..count).rev().map(mark).collect(), tone))
}

/// How many are done in a row. Today does not break the run before it is over.
pub fn streak(is_done: impl Fn(u64) -> bool) -> usize {
    (u64::from(!is_done(0))..).take_while(|&ago| is_done(ago)).count()
}
