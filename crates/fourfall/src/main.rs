//! The `fourfall` program: the command line, the disk, and the terminal that the game is shown in.
//!
//! It holds no rule and no menu. Those are in the engine and the app.

mod cli;
mod commands;
mod disk;
mod failure;
mod files;
mod sim;
mod terminal;

use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;
use fourfall_app::mode::Catalog;
use fourfall_app::store::Store;

use cli::{Cli, Command, ModesCommand};
use disk::Disk;
use failure::Failure;

fn main() -> ExitCode {
    run(Cli::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(Cli { command, display }: Cli) -> Result<(), Failure> {
    let disk = Rc::new(Disk::usual());
    let (catalog, store) = (|| Catalog::load(&*disk), || Store::new(disk.clone()));
    match command {
        None => terminal::run(&display, disk, |_| {}),
        Some(Command::Play { choice, seed }) => {
            let mode = choice.open(&catalog())?;
            terminal::run(&display, disk, |app| app.play(mode, seed))
        }
        Some(Command::Replay { file }) => {
            let replay = files::open_replay(&file)?;
            terminal::run(&display, disk, |app| app.watch(replay))
        }
        Some(Command::Modes { command: Some(ModesCommand::Show { choice }), .. }) => {
            commands::print(&choice.open(&catalog())?.to_file())
        }
        Some(Command::Modes { command: None, json }) => commands::modes(&catalog(), json),
        Some(Command::Records { json }) => commands::records(&store(), json),
        Some(Command::Verify { file }) => commands::verify(&file),
        Some(Command::Export { file }) => commands::export(&store(), &file),
        Some(Command::Import { file }) => commands::import(&store(), &file),
        Some(Command::Sim) => sim::run(&catalog()),
    }
}
