//! One program that serves Fourfall's page, its rooms and its rankings on one port.
//!
//! Any number of them can share a PostgreSQL database. Each is then a *node*, and owns its own rooms.

mod api;
mod boards;
mod cli;
mod copying;
mod downloads;
mod errands;
mod health;
mod identity;
mod node;
mod operator;
mod outbox;
mod outcome;
mod pairing;
mod private;
mod rating;
mod result_log;
mod running;
mod signals;
mod store;
mod upkeep;

use std::process::ExitCode;

use clap::Parser;

use cli::Cli;

#[tokio::main]
async fn main() -> ExitCode {
    let mut cli = Cli::parse();
    let done = match cli.command.take() {
        Some(command) => operator::carry_out(command, &cli).await,
        None => running::run(cli).await,
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!(
                "fourfall-server: {}",
                fourfall_modes::error::printable(&with_causes(&error))
            );
            ExitCode::FAILURE
        }
    }
}

/// A database's error has its cause in its own words already.
fn with_causes(error: &anyhow::Error) -> String {
    let mut words = error.to_string();
    for cause in error.chain().map(ToString::to_string) {
        if !words.ends_with(&cause) {
            words = format!("{words}: {cause}");
        }
    }
    words
}
