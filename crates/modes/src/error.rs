//! The one way that reading a mode, settings, records or a replay fails.

use std::fmt;

/// Prints as ``keys.toml:12: unknown key `hlod`; did you mean `hold`?``.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError {
    /// A name rather than a path, as browsers have no file system. Absent if no file is at fault.
    pub file: Option<String>,
    /// Counted from 1; absent when no single line is at fault.
    pub line: Option<usize>,
    pub cause: String,
}

impl LoadError {
    /// For input that came from no file.
    pub fn of(cause: impl fmt::Display) -> Self {
        Self { file: None, line: None, cause: cause.to_string() }
    }

    pub fn new(file: &str, cause: impl fmt::Display) -> Self {
        Self { file: Some(file.to_owned()), ..Self::of(cause) }
    }

    pub fn at(file: &str, line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(file, cause) }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = printable(&self.cause);
        match (self.file.as_deref().map(printable), self.line) {
            (None, _) => write!(out, "{cause}"),
            (Some(file), Some(line)) => write!(out, "{file}:{line}: {cause}"),
            (Some(file), None) => write!(out, "{file}: {cause}"),
        }
    }
}

impl std::error::Error for LoadError {}

/// Players' text with nothing left in it that could steer a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        _ if c.is_control() => '?',
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// `word` in backticks, cut short if a file has made it absurd.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(60) {
        Some((cut, _)) => format!("`{}...`", &word[..cut]),
        None => format!("`{word}`"),
    }
}

/// ``unknown key `wdith`; did you mean `width`?``, or the choices if none of them is near.
pub fn unknown<S: AsRef<str>>(
    what: &str,
    word: &str,
    known: impl IntoIterator<Item = S>,
) -> String {
    let typed: String = word.to_lowercase().chars().take(60).collect();
    let known: Vec<S> = known.into_iter().collect();
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let ranked = known.iter().filter_map(|name| {
        let lower = name.to_lowercase();
        Some(((distance(&typed, &lower)?, strsim::osa_distance(&typed, &lower)), name))
    });
    let help = match ranked.min_by_key(|&(rank, _)| rank) {
        Some((_, near)) => format!("; did you mean `{near}`?"),
        None if known.is_empty() => String::new(),
        None => choices(&typed, &known),
    };
    format!("unknown {what} {}{help}", quoted(word))
}

/// How far `typed` is from `known`, if it is near enough to be a slip for it.
fn distance(typed: &str, known: &str) -> Option<usize> {
    let (section, name) = typed.rsplit_once('.').unwrap_or(("", typed));
    let (known_section, known_name) = known.rsplit_once('.').unwrap_or(("", known));
    match (slips(section, known_section), slips(name, known_name)) {
        (Some(in_section), Some(in_name)) => Some(in_section + in_name),
        // The right key in the wrong section.
        (None, Some(0)) => Some(2),
        (None, Some(1)) if name.len() > 4 => Some(4),
        // A dot too many or too few.
        _ => (strsim::osa_distance(typed, known) == 1 && typed.len() > 4).then_some(1),
    }
}

/// The edits between two words, if there is about one to three letters at most.
fn slips(one: &str, other: &str) -> Option<usize> {
    const MOST: usize = 3;
    let lengths = [one, other].map(|word| word.chars().count());
    let (shorter, longer) = (lengths[0].min(lengths[1]), lengths[0].max(lengths[1]));
    let edits = strsim::osa_distance(one, other);
    if edits == 0 || edits <= ((longer + 1) / 3).min(MOST) && edits < shorter {
        return Some(edits);
    }
    (shorter >= 4 && (one.starts_with(other) || other.starts_with(one))).then_some(MOST)
}

/// Lists what the innermost known section of `typed` holds, or else what there is at the top.
fn choices(typed: &str, known: &[&str]) -> String {
    const MOST_LISTED: usize = 32;
    let mut sections = typed.rmatch_indices('.').map(|(dot, _)| &typed[..=dot]);
    let section = sections.find(|section| known.iter().any(|key| key.starts_with(section)));
    let mut names = Vec::new();
    for key in known.iter().filter_map(|key| key.strip_prefix(section.unwrap_or(""))) {
        let name = key.split('.').find(|name| !name.is_empty()).unwrap_or(key);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let more = if names.len() > MOST_LISTED { " and more" } else { "" };
    names.truncate(MOST_LISTED);
    match section {
        Some(section) => {
            format!("; [{}] has {}{more}", section.trim_end_matches('.'), names.join(", "))
        }
        None => format!("; the choices are {}{more}", names.join(", ")),
    }
}
