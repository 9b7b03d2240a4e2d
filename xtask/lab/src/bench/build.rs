//! The README's commands, each on a fresh clone of what is committed.

use std::process::{Command, Stdio};

use xtask_shell::{Outcome, cargo_command, root, run};

use super::timing::timed;

pub fn run_all() -> Outcome {
    for words in ["run --release -- --version", "xtask test"] {
        let clone = tempfile::tempdir()?;
        run(Command::new("git").args(["clone", "--quiet"]).arg(root()).arg(clone.path()))?;
        let mut cargo = cargo_command(words);
        cargo.current_dir(clone.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let (ran, time) = timed(|| run(&mut cargo));
        ran?;
        println!("cargo {words}: {time:.0?}");
    }
    Ok(())
}
