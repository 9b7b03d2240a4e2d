//! The tasks that play the game: benchmarks and generators. `cargo xtask` builds and runs this.

mod bench;
mod desktop;
mod golden;
mod puzzles;
mod server_soak;
mod shots;
mod soak;

use std::process::ExitCode;

use xtask_shell::exit_code;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let word = |index: usize| words.get(index).map(String::as_str);
    exit_code(match word(0) {
        Some("bench") => bench::run(word(1)),
        Some("puzzles") => puzzles::write(word(1)),
        Some("soak") if word(1) == Some("server") => server_soak::run(),
        Some("soak") => soak::run(),
        Some("shots") => shots::take(),
        Some("golden") => golden::add_missing(),
        _ => Err("`cargo xtask` lists the tasks".into()),
    })
}
