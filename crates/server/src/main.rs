//! One program that serves Fourfall's page, its rooms and its rankings on one port.
//!
//! Any number of them can share a PostgreSQL database. Each is then a *node*, and owns its own rooms.

mod api;
mod boards;
mod cli;
mod copying;
mod downloads;
mod health;
mod identity;
mod maintenance;
mod node;
mod operator;
mod outbox;
mod outcome;
mod pairing;
mod private;
mod rating;
mod requests;
mod result_log;
mod running;
mod signals;
mod store;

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

/// A cause that an error has told in its own words already is not repeated.
fn with_causes(error: &anyhow::Error) -> String {
    let mut parts: Vec<String> = Vec::new();
    for cause in error.chain() {
        // In full, PostgreSQL's would end with a line number of its own source.
        if let Some(sqlx::Error::Database(refusal)) = cause.downcast_ref() {
            parts.push(refusal.message().into());
            break;
        }
        let cause = cause.to_string();
        if !parts.last().is_some_and(|last| last.ends_with(&cause)) {
            parts.push(cause);
        }
    }
    parts.join(": ")
}
