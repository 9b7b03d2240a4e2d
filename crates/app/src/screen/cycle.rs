//! Stepping through a choice's values.

/// The neighbour of `current` in `values`, wrapping round.
pub fn cycled<T: Copy + PartialEq>(values: &[T], current: T, forward: bool) -> T {
    let (count, index) = (values.len(), values.iter().position(|&value| value == current));
    values[index.map_or(0, |index| (index + if forward { 1 } else { count - 1 }) % count)]
}
