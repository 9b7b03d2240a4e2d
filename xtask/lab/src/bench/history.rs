//! Importing and exporting a long history, in the program and in the page.

use std::process::{Command, Stdio};
use std::rc::Rc;

use fourfall_store::records::Records;
use fourfall_store::{Memory, SafeStorage, export};
use fourfall_testkit::{DATE, mode, stack};

use super::timing::timed;
use xtask_shell::{self as shell, Outcome, program, root};

const GAMES: u64 = 20_000;

/// An export of that many Sprints, each with its replay.
fn long_export() -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let games: Vec<_> =
        (0..20).map(|seed| stack(mode("sprint"), seed, 200, 90 + 3 * seed)).collect();
    let (storage, mut lines) = (Rc::new(Memory::default()), Vec::new());
    for (number, game) in (0..GAMES).zip(games.iter().cycle()) {
        let own = SafeStorage::new(Rc::new(Memory::default()));
        let record = Records::default().add(&own, game, DATE - (GAMES - number) * 3600);
        let read = |name: &str| own.read(name, usize::MAX).map(Option::unwrap_or_default);
        storage.write(&record.replay_name(), &read(&record.replay_name())?)?;
        lines.extend(read("records.jsonl")?);
    }
    storage.write("records.jsonl", &lines)?;
    Ok(export::export(&SafeStorage::new(storage))?)
}

pub fn run() -> Outcome {
    let folder = tempfile::tempdir()?;
    let (file, bytes) = (folder.path().join("long.json"), long_export()?);
    println!("{GAMES} Sprints are an export of {} MB", bytes.len() / 1_000_000);
    std::fs::write(&file, bytes)?;
    for (what, command) in [("Import", "import"), ("Import again", "import"), ("Export", "export")]
    {
        let mut program = Command::new(program());
        program.env("FOURFALL_HOME", folder.path().join("home")).stdout(Stdio::null());
        let (ran, time) = timed(|| shell::run(program.arg(command).arg(&file)));
        ran?;
        println!("{what}, in the program: {time:.1?}");
    }
    let mut node = Command::new("node");
    shell::run(node.arg(root().join("crates/web/tests/history.bench.js")).env("EXPORT", &file))
}
