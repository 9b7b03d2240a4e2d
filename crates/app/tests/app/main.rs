//! The app as a host drives it. A name that starts like `h9` or `s5` marks one of the faults that
//! players report of other games, listed in `docs/testing.md`.

mod compatibility;
mod founding;
mod hosts;
mod menus;
mod mode_files;
mod multiplayer;
mod playing;
mod records;
mod replays;
mod safety;
mod seeing;
mod settings;
