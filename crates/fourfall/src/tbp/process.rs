//! Another program, and the lines of JSON that go to it and come from it. Nothing here waits on it unbidden.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

#[cfg(unix)]
use super::group::Group;
use crate::lines::{self, Line};

/// The longest line that it may write, and the most of its last words that are kept.
const LINE_LIMIT: u64 = 1 << 20;
const LAST_WORDS: u64 = 160;
/// How long it has to end by itself.
const GRACE: Duration = Duration::from_millis(200);

pub struct Process {
    child: Child,
    /// Held only to be dropped.
    #[cfg(unix)]
    _group: Group,
    sent: Sender<Value>,
    heard: Receiver<Line>,
    /// It returns the last line of standard error, which would otherwise spoil the screen.
    last_words: Option<JoinHandle<String>>,
}

impl Process {
    /// `words` are the program and its arguments. No shell reads them.
    pub fn start(words: &[String]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        let group = Group::around(&mut command)?;
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut input, output), errors) = pipes.expect("all three are piped");
        let ((sent, to_write), (read, heard)) = (mpsc::channel::<Value>(), mpsc::sync_channel(4));
        thread::spawn(move || {
            to_write.iter().try_for_each(|own| input.write_all(format!("{own}\n").as_bytes()))
        });
        thread::spawn(move || {
            let lines = lines::json_within(BufReader::new(output), LINE_LIMIT);
            lines.map_while(Result::ok).try_for_each(|line| read.send(line))
        });
        Ok(Self {
            child,
            #[cfg(unix)]
            _group: group,
            sent,
            heard,
            last_words: Some(thread::spawn(|| last_line(errors))),
        })
    }

    pub fn send(&self, message: Value) {
        // If it has gone, that shows when it is next listened to.
        _ = self.sent.send(message);
    }

    /// Its next message, if that comes in time.
    pub fn hear(&mut self, patience: Duration) -> Result<Option<Value>, String> {
        match self.heard.recv_timeout(patience) {
            Ok((_, Ok(message))) => Ok(Some(message)),
            Ok((number, Err(cause))) => Err(format!("line {number} of its output: {cause}")),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(self.ending()),
        }
    }

    fn ending(&mut self) -> String {
        let has_ended = |own: &mut Self| {
            own.last_words.as_ref().is_none_or(JoinHandle::is_finished) && own.has_exited()
        };
        self.wait_until(has_ended);
        let status = self.child.try_wait().ok().flatten();
        let ending =
            status.map_or("it closed its output".into(), |status| format!("it stopped ({status})"));
        let words = self
            .last_words
            .take_if(|words| words.is_finished())
            .and_then(|words| words.join().ok());
        words
            .filter(|words| !words.is_empty())
            .map_or(ending.clone(), |words| format!("{ending}, saying \"{words}\""))
    }

    fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    fn wait_until(&mut self, is_so: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) && began.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

fn last_line(errors: impl Read) -> String {
    let (mut errors, mut line, mut last) = (BufReader::new(errors), Vec::new(), Vec::new());
    while let Ok(1..) = errors.by_ref().take(LAST_WORDS).read_until(b'\n', &mut line) {
        if !line.trim_ascii().is_empty() {
            last = line.trim_ascii().to_vec();
        }
        line.clear();
    }
    fourfall_net::text::clean(&String::from_utf8_lossy(&last))
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(json!({ "type": "quit" }));
        self.wait_until(Self::has_exited);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
