//! Internal to Fourfall, with no stable API. The program: the command line, the disk, sound, and the terminal and the window.
//!
//! It holds no rule and no menu. Those are in the engine and the app.

mod arena;
mod cli;
mod commands;
#[cfg(windows)]
mod console_close;
mod copying;
mod disk;
mod failure;
mod files;
mod gamepads;
mod games;
mod headless;
mod interrupt;
mod lines;
mod mode_choice;
mod network;
mod online;
mod recovery;
mod report;
mod session;
mod sim;
mod solve;
mod speaker;
mod tbp;
mod terminal;
mod transfer;
mod window;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;
use fourfall_store::SafeStorage;

use cli::{Cli, Command, Display, ModesCommand};
use disk::Disk;
use failure::Failure;
use games::Game;
use report::OwnName;
use session::Start;
pub use sim::answer_all;
use tbp::guest::BotCommand;

pub fn main() -> ExitCode {
    run(Cli::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(Cli { command, bot, display }: Cli) -> Result<(), Failure> {
    let disk = Rc::new(Disk::usual());
    let store = || SafeStorage::new(disk.clone());
    let catalog = || fourfall_store::modes::catalog(&store());
    let settings = || fourfall_store::settings::load(&store()).0;
    let game = |file: &Path| Game::open(file, &settings().tetrio_name);
    let each =
        |paths: Vec<PathBuf>| Vec::from_iter(paths.iter().flat_map(|own| files::replays_in(own)));
    match command {
        None => show(&display, disk, Start::Menu(bot.map(BotCommand::seat).transpose()?)),
        Some(_) if bot.is_some() => {
            Err(Failure::Usage("`--bot` goes after `play`, `host` or `join`".into()))
        }
        Some(Command::Play { choice, seed, bot: Some(bot) }) => {
            let (mode, guest) = choice.open_with_bot(bot, &catalog())?;
            show(&display, disk, Start::Play(Box::new(mode), seed, Some(guest)))
        }
        Some(Command::Play { choice, seed, bot: None }) => {
            if let Some((pack, index)) = files::open_pack(&store(), &choice.mode)? {
                return show(&display, disk, Start::Learn(Box::new(pack), index));
            }
            let mode = Box::new(choice.open(&catalog())?);
            show(&display, disk, Start::Play(mode, seed, None))
        }
        Some(Command::Host(host)) => go_online(host.set_out(&store())?, &display, disk),
        Some(Command::Join(join)) => go_online(join.set_out(&store())?, &display, disk),
        Some(Command::Replay { file }) => show(&display, disk.clone(), game(&file)?.into_start()),
        Some(Command::Share { file, site }) => games::share(game(&file)?, site, &settings()),
        Some(Command::Modes { command: Some(ModesCommand::Show { choice }), .. }) => {
            failure::print(&choice.open(&catalog())?.to_file())
        }
        Some(Command::Modes { command: None, json }) => commands::modes(&catalog(), json),
        Some(Command::Puzzles { json }) => commands::puzzles(&store(), json),
        Some(Command::Solve(solve)) => solve.run(&catalog()),
        Some(Command::Records { json }) => commands::records(&store(), json),
        Some(Command::Verify { file }) => games::verify(&Game::open(&file, "")?),
        Some(Command::Export { file }) => transfer::export(&store(), &file),
        Some(Command::Import { files, name }) => transfer::import(&store(), &each(files), name),
        Some(Command::Recovery(recovery)) => recovery.run(&store()),
        Some(Command::Sim) => answer_all(&catalog(), io::stdin().lock(), io::stdout().lock()),
        Some(Command::Review { files, name, json }) => {
            let own = OwnName {
                is_given: name.is_some(),
                name: name.unwrap_or_else(|| settings().tetrio_name),
            };
            report::review(&each(files), &own, json)
        }
        Some(Command::Bot) => tbp::bot::run(),
        Some(Command::Arena(arena)) => arena.run(&catalog()),
        Some(Command::Completions { shell }) => commands::completions(shell),
        Some(Command::Man) => commands::man(),
        Some(Command::Perft { queue }) => commands::perft(&queue),
    }
}

fn go_online(launch: online::RoomLaunch, display: &Display, disk: Rc<Disk>) -> Result<(), Failure> {
    match launch.headless {
        Some(level) => headless::run(launch, level, &SafeStorage::new(disk)),
        None => show(display, disk, Start::Online(Box::new(launch))),
    }
}

/// In a window where there is a desktop, and otherwise in the terminal, unless one was asked for.
fn show(display: &Display, disk: Rc<Disk>, start: Start) -> Result<(), Failure> {
    if !display.window && (display.wants_terminal() || !window::is_at_hand()) {
        return terminal::run(display, disk, start, None);
    }
    let cause = match window::run(Rc::clone(&disk), start.clone()) {
        Ok(played) => return played.map_err(Failure::Other),
        Err(cause) => cause,
    };
    if display.window {
        Err(Failure::Other(format!("cannot open a window: {cause}")))
    } else {
        terminal::run(display, disk, start, Some(cause))
    }
}
