//! The last place for a result that neither the outbox nor the database will take: the log. It is
//! written there whole, and `restore-results` reads it back.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, ensure};
use serde::Deserialize;

use crate::boards::Boards;
use crate::outcome::Outcome;
use crate::store::Store;

/// These lines are written whatever level of log is asked for.
pub const TARGET: &str = module_path!();
const UNSAVED: &str = "a result is not saved";
/// In bytes. The system's journal and Docker both split lines that are much longer.
const PART: usize = 12_000;

#[derive(Deserialize)]
struct Line {
    id: String,
    part: usize,
    parts: usize,
    /// A piece of the outcome's JSON.
    result: String,
}

pub fn write(outcome: &Outcome) {
    let json = serde_json::to_string(outcome).expect("an outcome is plain data");
    let (mut rest, mut pieces) = (json.as_str(), Vec::new());
    while !rest.is_empty() {
        let piece;
        (piece, rest) = rest.split_at(rest.floor_char_boundary(PART));
        pieces.push(piece);
    }
    for (index, result) in pieces.iter().enumerate() {
        tracing::error!(
            id = outcome.id,
            part = index + 1,
            parts = pieces.len(),
            result,
            "{UNSAVED}; `fourfall-server restore-results` can take it from this log"
        );
    }
}

/// By id, each result that `log` has any part of. It is `None` if that is not all of it. The number
/// is of the lines that were cut short.
fn read(log: impl BufRead) -> io::Result<(BTreeMap<String, Option<Outcome>>, usize)> {
    let mut found: BTreeMap<String, BTreeMap<usize, Line>> = BTreeMap::new();
    let mut cut_lines = 0;
    for line in log.split(b'\n') {
        let line = line?;
        // A collector of logs may put a date and a name before each line.
        let start = line.iter().position(|&byte| byte == b'{').unwrap_or(0);
        if let Ok(line) = serde_json::from_slice::<Line>(&line[start..]) {
            found.entry(line.id.clone()).or_default().insert(line.part, line);
        } else if String::from_utf8_lossy(&line).contains(UNSAVED) {
            cut_lines += 1;
        }
    }
    let join = |lines: BTreeMap<usize, Line>| {
        let is_whole = lines.values().all(|line| line.parts == lines.len());
        let json: String = lines.into_values().map(|line| line.result).collect();
        crate::outcome::decode(json.as_bytes()).ok().filter(|_| is_whole)
    };
    Ok((found.into_iter().map(|(id, lines)| (id, join(lines))).collect(), cut_lines))
}

/// Stores the results in that file, or in standard input, that the database lacks. Returns a report.
pub async fn restore(store: &Store, log: Option<&Path>) -> anyhow::Result<String> {
    let (found, cut_lines) = match log {
        Some(file) => File::open(file)
            .and_then(|file| read(BufReader::new(file)))
            .with_context(|| format!("cannot read {}", file.display()))?,
        None => read(io::stdin().lock())?,
    };
    ensure!(!found.is_empty() || cut_lines > 0, "that log has no unsaved result in it");
    let mut outcomes: Vec<&Outcome> = found.values().flatten().collect();
    outcomes.sort_by_key(|outcome| outcome.date);
    let (boards, mut report) = (Boards::new(), String::new());
    for outcome in outcomes {
        let id = &outcome.id;
        let is_foreign = store.is_foreign(outcome, store.community().await?).await?;
        ensure!(!is_foreign, "{report}the match {id} is another database's, and was not stored");
        if store.stored(id.parse().map_err(anyhow::Error::msg)?).await?.is_some() {
            report += &format!("The match {id} was stored already.\n");
        } else {
            let written = store.write(outcome, boards.of(outcome)).await;
            written.with_context(|| format!("{report}cannot store the match {id}"))?;
            report += &format!("Restored the match {id}.\n");
        }
    }
    for (id, outcome) in &found {
        ensure!(outcome.is_some(), "{report}the log has only a part of the match {id}");
    }
    ensure!(cut_lines == 0, "{report}lines with a result in them are cut short: {cut_lines}");
    Ok(report)
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn a_long_result_is_logged_in_short_lines_and_read_back_from_among_others() {
        let old = include_bytes!("../tests/golden/format-1-whole/outbox/48bf175c3b0b210b.json");
        let mut outcome = crate::outcome::decode(old).unwrap();
        outcome.seats[0].name = "猫".repeat(PART);
        let log = tempfile::NamedTempFile::new().unwrap();
        let lines = tracing_subscriber::fmt().json().flatten_event(true);
        let lines = lines.with_writer(Mutex::new(log.reopen().unwrap())).finish();
        tracing::subscriber::with_default(lines, || {
            write(&outcome);
            tracing::info!("something else");
            write(&outcome);
        });

        let log = std::fs::read_to_string(log).unwrap();
        assert!(log.lines().all(|line| line.len() < 16 << 10));
        let collected = log.replace("\n{", "\nJan 01 fourfall-server[7]: {");
        let found = read(collected.as_bytes()).unwrap().0.remove(&outcome.id).flatten().unwrap();
        assert!((found.seats, found.replay) == (outcome.seats, outcome.replay));
    }
}
