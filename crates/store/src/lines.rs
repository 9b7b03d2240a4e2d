//! Files that hold one entry a line.

use std::collections::HashSet;
use std::io::BufRead;

use super::storage::Change;

/// Each line that is not blank, trimmed, with its number from 1.
pub fn numbered(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut rest = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let split = std::iter::from_fn(move || {
        let start = rest;
        // A slice as a reader finds line ends a word at a time.
        let length = rest.skip_until(b'\n').ok().filter(|&length| length > 0)?;
        Some(start[..length].trim_ascii())
    });
    // Some editors end lines with a carriage return alone. Looking for one first is quicker.
    let parts = split.flat_map(|line| {
        let most = if line.contains(&b'\r') { usize::MAX } else { 1 };
        line.splitn(most, |&byte| byte == b'\r').map(<[u8]>::trim_ascii)
    });
    (1..).zip(parts).filter(|(_, line)| !line.is_empty())
}

pub fn each(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    numbered(bytes).map(|(_, line)| line)
}

pub fn joined<'a>(lines: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    lines.into_iter().flat_map(|line| [line, b"\n"]).collect::<Vec<_>>().concat()
}

/// The lines of `new` that `old` lacks, each once.
pub fn missing(old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut wanted: HashSet<&[u8]> = each(new).collect();
    for line in each(old) {
        wanted.remove(line);
    }
    joined(each(new).filter(|line| wanted.remove(line)))
}

/// Adds those of the lines in `new` that the file lacks.
pub fn add(new: Vec<u8>) -> Change {
    Change::edit(move |file| {
        let mut file = file.unwrap_or_default();
        let missing = missing(&file, &new);
        // A last line that was cut short must not spoil the next.
        if !missing.is_empty() && file.last().is_some_and(|&last| last != b'\n') {
            file.push(b'\n');
        }
        file.extend(missing);
        file
    })
}

/// Removes each of the lines in `unwanted`.
pub fn remove_all(unwanted: &[u8]) -> Change {
    let unwanted: HashSet<Vec<u8>> = each(unwanted).map(Vec::from).collect();
    remove(move |line| unwanted.contains(line))
}

pub fn remove(is_unwanted: impl Fn(&[u8]) -> bool + Send + Sync + 'static) -> Change {
    Change::edit(move |file| {
        joined(each(&file.unwrap_or_default()).filter(|line| !is_unwanted(line)))
    })
}
