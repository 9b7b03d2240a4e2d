//! The mistakes of the lower levels, which are those that people make.

use crate::reach::Route;

/// A multiplicative hash is random enough for pauses and mistakes, and keeps a game repeatable.
pub fn roll(number: u32) -> u32 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8
}

/// Leaves out about that percentage of the places, but never all.
pub fn overlooks<T>(places: &mut Vec<T>, percent: u32, mut number: u32) {
    let (mut left, mut kept) = (places.len(), 0);
    places.retain(|_| {
        (left, number) = (left - 1, roll(number));
        let is_seen = number % 100 >= percent || left + kept == 0;
        kept += usize::from(is_seen);
        is_seen
    });
}

/// Where a piece goes by a slip of the hand. `number` chooses the slip.
pub fn slip<'a>(routes: &'a [Route], meant: &Route, number: u32) -> Option<&'a Route> {
    let (piece, side) = (meant.lock.piece, if number & 1 == 0 { 1 } else { -1 });
    // Routes come in order of their keys, so the first that fits is a plain drop.
    let find = |facing_too: bool, columns: i32| {
        routes.iter().find(|route| {
            let other = route.lock.piece;
            route.held == meant.held
                && (other.facing() == piece.facing()) == facing_too
                && other.corner().col == piece.corner().col + columns
        })
    };
    match number % 3 {
        // Turned the wrong way.
        0 => find(false, 0),
        // One tap too many, or too few.
        _ => find(true, side).or_else(|| find(true, -side)),
    }
}
