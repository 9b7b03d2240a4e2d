//! The app as a host drives it. A name that starts like `h9` or `s5` marks one of the faults that
//! players report of other games, listed in `docs/testing.md`.

mod compatibility;
mod computers;
mod founding;
mod hosts;
mod menus;
mod mode_files;
mod multiplayer;
mod playing;
mod practice;
mod records;
mod replays;
mod reviews;
mod safety;
mod seeing;
mod settings;
