//! Loops that are written out in full, so that each step's index is a constant.

/// Repeats a body for each value, or each of a board's columns. The compiler will not unroll loops as
/// large as the flood's and the judge's.
macro_rules! unrolled {
    ($name:ident in columns $body:block) => { unrolled!($name in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] $body) };
    ($name:ident in [$($value:expr),+] $body:block) => { $({ const $name: usize = $value; $body })+ };
}

/// An array with a value for each of a board's columns.
macro_rules! columns {
    ($name:ident => $each:expr) => { columns!($name in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] => $each) };
    ($name:ident in [$($value:expr),+] => $each:expr) => { [$({ const $name: usize = $value; $each }),+] };
}

/// Repeats a body for each of a position's 32 facts.
macro_rules! facts {
    ($name:ident $body:block) => {
        unrolled!(EIGHT in [0, 8, 16, 24] {
            unrolled!($name in [EIGHT, EIGHT + 1, EIGHT + 2, EIGHT + 3, EIGHT + 4, EIGHT + 5, EIGHT + 6, EIGHT + 7] $body);
        })
    };
}
pub(super) use {columns, facts, unrolled};
