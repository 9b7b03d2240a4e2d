//! Loops that are written out in full, so that each step's index is a constant.

/// Repeats a body for each value. The compiler will not unroll loops as large as the flood's.
macro_rules! unrolled {
    ($name:ident in [$($value:expr),+] $body:block) => { $({ const $name: usize = $value; $body })+ };
}
pub(super) use unrolled;
