//! The engine's rules, played in words. A name that starts like `h2` or `r5` marks one of the
//! faults that players report of other games, listed in `docs/testing.md`.

mod arcade;
mod chance;
mod classic;
mod founding;
mod handling;
mod modern;
mod properties;
mod shared_well;
mod versus;
