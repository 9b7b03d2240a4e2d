//! Runs a task's steps, side by side where that saves time, and says how long each took.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use xtask_shell::Outcome;

pub type Step<'a> = (&'static str, &'a (dyn Fn() -> Outcome + Sync));

pub struct Steps {
    began: Instant,
    /// Each with when it started, and how long it took.
    done: Mutex<Vec<(&'static str, Duration, Duration)>>,
}

impl Steps {
    pub fn new() -> Self {
        Self { began: Instant::now(), done: Mutex::default() }
    }

    /// Runs them all at once, and each to its end even if another fails.
    pub fn run(&self, steps: &[Step]) -> Outcome {
        let faults: Vec<String> = thread::scope(|scope| {
            let running: Vec<_> =
                steps.iter().map(|&step| scope.spawn(move || self.time(step))).collect();
            let ended = running.into_iter().map(|step| step.join().expect("steps do not panic"));
            ended.filter_map(Result::err).collect()
        });
        if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
    }

    fn time(&self, (name, work): Step) -> Result<(), String> {
        println!("== {name}");
        let start = self.began.elapsed();
        let outcome = work().map_err(|error| format!("{name}: {error}"));
        let took = self.began.elapsed() - start;
        self.done.lock().expect("steps do not panic").push((name, start, took));
        outcome
    }
}

impl Drop for Steps {
    fn drop(&mut self) {
        println!("\n{:<44}{:>8}{:>8}", "Step", "From", "Took");
        for (name, start, took) in self.done.get_mut().expect("steps do not panic") {
            println!("{name:<44}{:>6} s{:>6} s", start.as_secs(), took.as_secs());
        }
        println!("{:<52}{:>6} s", "All", self.began.elapsed().as_secs());
    }
}

/// Prints what `command` wrote once it has ended, so that it is not mixed with other steps' output.
pub fn run_apart(mut command: Command) -> Outcome {
    let (mut reader, writer) = io::pipe()?;
    let mut child =
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // It holds the pipe open.
    drop(command);
    let mut output = Vec::new();
    reader.read_to_end(&mut output)?;
    io::stdout().write_all(&output)?;
    if child.wait()?.success() {
        Ok(())
    } else {
        Err("it failed, as its output above shows".into())
    }
}
