//! Paths as a file manager, a terminal or a shell pastes them.

use percent_encoding::percent_decode_str;

use crate::fumen;

/// The endings that show a bare name to be a file's.
const ENDINGS: [&str; 5] = [".toml", ".txt", ".ffr", ".json", ".ttc"];
const QUOTES: [(char, char); 6] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`'), ('<', '>')];

/// The path that `text` most likely names, or `None` if it is a fumen, a web link or other words.
///
/// A leading `~` is left for the host to expand. Of several lines, the first path is taken.
pub fn path(text: &str) -> Option<String> {
    let (inner, quote) = unquoted(first_entry(text));
    let has_ending = ENDINGS.iter().any(|ending| inner.to_lowercase().ends_with(ending));
    if !has_ending && fumen::is_in(text) {
        return None;
    }
    if let Some(path) = from_file_url(inner) {
        return Some(path);
    }
    if inner.contains("://") || inner.starts_with("www.") {
        return None;
    }
    let is_windows = has_drive(inner)
        || [r"\\", r".\", r"..\", r"~\"].iter().any(|start| inner.starts_with(start));
    let is_unix = ["/", "~/", "./", "../"].iter().any(|start| inner.starts_with(start));
    match quote {
        _ if !(is_windows || is_unix || has_ending) => None,
        // PowerShell doubles an apostrophe, and other shells step out of the quotes for one.
        Some('\'') if is_windows => Some(inner.replace("''", "'")),
        Some('\'') => Some(inner.replace(r"'\''", "'").replace(r#"'"'"'"#, "'")),
        None if !is_windows => Some(unescaped(inner)),
        _ => Some(inner.to_owned()),
    }
}

/// Every path that `text` could name, the most literal first.
///
/// A file's name may really hold a quote, a backslash or `%20`, so only the disk can choose.
pub fn readings(text: &str) -> Vec<String> {
    let inner = unquoted(first_entry(text)).0;
    let mut readings = vec![text.to_owned(), text.trim().to_owned(), inner.to_owned()];
    readings.extend(path(text));
    readings.extend([unescaped(inner), decoded(inner)]);
    readings.dedup();
    readings
}

/// Each of the files that were dropped together: on lines of their own, or one after another.
pub fn entries(text: &str) -> Vec<&str> {
    let mut entries = Vec::new();
    for line in lines(text) {
        let starts_another = |&at: &usize| {
            let next = line[at + 1..].trim_start_matches(['"', '\'']);
            let is_whole = next.starts_with('/') || next.starts_with("file:") || has_drive(next);
            is_whole && !line[..at].ends_with(['\\', '&'])
        };
        let mut start = 0;
        for end in line.match_indices(' ').map(|(at, _)| at).filter(starts_another) {
            entries.push(line[start..end].trim());
            start = end;
        }
        entries.push(line[start..].trim());
    }
    entries
}

/// File managers may put a comment or the name of the action before a list of files.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_preamble = |line: &str| {
        ["", "copy", "cut", "x-special/nautilus-clipboard"].contains(&line)
            || line.starts_with("# ")
    };
    text.split(['\n', '\r', '\0']).map(str::trim).filter(move |line| !is_preamble(line))
}

fn first_entry(text: &str) -> &str {
    lines(text).next().unwrap_or(text.trim())
}

/// What is inside any quotes, and the quote that opens them.
fn unquoted(text: &str) -> (&str, Option<char>) {
    // PowerShell puts its call operator before a dropped file.
    let text = text.strip_prefix("& ").unwrap_or(text).trim_start();
    let inside = |&(open, close): &(char, char)| {
        Some((text.strip_prefix(open)?.strip_suffix(close)?, Some(open)))
    };
    QUOTES.iter().find_map(inside).unwrap_or((text, None))
}

fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', b'\\' | b'/', ..] if letter.is_ascii_alphabetic())
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

fn from_file_url(url: &str) -> Option<String> {
    let (_, rest) =
        url.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let rest = decoded(rest);
    let path = match rest.strip_prefix("//") {
        Some(local) if local.starts_with('/') || has_drive(local) => local,
        Some(named) => match named.split_once('/') {
            Some((host, _)) if host.eq_ignore_ascii_case("localhost") => &named[host.len()..],
            _ => &rest,
        },
        None => &rest,
    };
    Some(path.strip_prefix('/').filter(|path| has_drive(path)).unwrap_or(path).to_owned())
}

/// Without the backslashes that a shell needs before spaces and signs.
fn unescaped(text: &str) -> String {
    let (mut path, mut chars) = (String::new(), text.chars().peekable());
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && !next.is_alphanumeric());
        path.push(escaped.unwrap_or(c));
    }
    path
}
