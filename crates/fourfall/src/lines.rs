//! Input that is one JSON value a line.

use std::io::{self, BufRead, Read};

use fourfall_net::text;
use serde_json::Value;

const LINE_LIMIT: u64 = 16 << 20;
/// The bytes of a bad line that its message quotes.
const QUOTED: usize = 30;

/// A line's number from 1, and its value or what is wrong with it.
pub type Line = (usize, Result<Value, String>);

/// Each line that is not blank, read only when it is asked for.
pub fn json(input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    json_within(input, LINE_LIMIT)
}

/// With a limit of some whole MiB on a line.
pub fn json_within(mut input: impl BufRead, limit: u64) -> impl Iterator<Item = io::Result<Line>> {
    let (mut number, mut is_cut) = (0, false);
    let mut next = move || loop {
        // The rest of a long line may never end, so it is skipped only once that has been reported.
        if std::mem::take(&mut is_cut) {
            input.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        let length = input.by_ref().take(limit).read_until(b'\n', &mut line)?;
        let text = line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&line).trim_ascii();
        number += 1;
        let parsed = match length as u64 {
            0 => return Ok(None),
            length if length == limit && !line.ends_with(b"\n") => {
                is_cut = true;
                Err(format!("the line is longer than the limit of {} MiB", limit >> 20))
            }
            _ if text.is_empty() => continue,
            _ => serde_json::from_slice(text).map_err(|error| not_json(text, &error)),
        };
        return Ok(Some((number, parsed)));
    };
    std::iter::from_fn(move || next().transpose())
}

fn not_json(line: &[u8], error: &serde_json::Error) -> String {
    let start = text::clean(&String::from_utf8_lossy(&line[..line.len().min(QUOTED)]));
    let more = if line.len() > QUOTED { "..." } else { "" };
    format!("not JSON: {} of `{start}{more}`", error.to_string().replace(" line 1", ""))
}
