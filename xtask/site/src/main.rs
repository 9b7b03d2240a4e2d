//! The tasks that need large libraries. `cargo xtask` builds and runs this only for them.

mod compress;
mod notices;
mod plan;
mod references;
mod site;
mod split;

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    xtask_shell::exit_code(match &words[..] {
        [task] if task == "notices" => notices::print(),
        [task, wasm, dist, page] if task == "web" => {
            site::write(Path::new(wasm), Path::new(dist), Path::new(page))
        }
        _ => Err("`cargo xtask` lists the tasks".into()),
    })
}
