//! Reproduces every figure in `docs/performance.md`. Compare figures only within one run.

mod analysis;
mod app;
mod bot;
mod build;
mod database;
mod history;
mod hosts;
pub mod load;
mod neighbours;
mod online;
mod page;
mod screens;
mod solver;
mod timing;

use xtask_shell::Outcome;

type Part = (&'static str, fn() -> Outcome);

const PARTS: [Part; 25] = [
    ("build", build::run_all),
    ("load", page::load),
    ("terminal", hosts::terminal),
    ("paint", hosts::paint),
    ("window", hosts::window),
    ("browser", hosts::browser),
    ("screens", screens::run),
    ("app", app::run),
    ("history", history::run),
    ("online", online::run),
    ("reconnect", page::reconnect),
    ("server", load::run),
    ("database", database::run),
    ("neighbours", neighbours::run),
    ("perft", bot::moves),
    ("solver", solver::run),
    ("attack", bot::attack),
    ("search", bot::search),
    ("dig", bot::dig),
    ("classic", bot::classic),
    ("challenges", bot::challenges),
    ("ladder", bot::ladder),
    ("chance", bot::chance),
    ("coach", bot::coach),
    ("analysis", analysis::run),
];

/// With no `wanted` part, all of them. One that cannot run does not stop the others.
pub fn run(wanted: Option<&str>) -> Outcome {
    if wanted.is_some_and(|wanted| PARTS.iter().all(|&(name, _)| name != wanted)) {
        return Err(format!("the parts are {}", PARTS.map(|(name, _)| name).join(", ")).into());
    }
    for (name, part) in
        PARTS.into_iter().filter(|&(name, _)| wanted.is_none_or(|wanted| wanted == name))
    {
        println!("\n== {name}");
        part().unwrap_or_else(|error| println!("Not measured: {error}"));
    }
    Ok(())
}
