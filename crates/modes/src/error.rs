//! The one way that reading a mode, settings, records or a replay fails.

use fourfall_words::msg;
use std::fmt;

/// Prints as ``keys.toml:12: unknown key `hlod`; did you mean `hold`?``. A page has no paths, and
/// prints it [in words](Self::in_words).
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

    /// ``keys.toml, line 12: unknown key `hlod` ``, for a reader who is not at a command line.
    pub fn in_words(&self) -> String {
        let cause = printable(&self.cause);
        match (self.file.as_deref().map(printable), self.line) {
            (None, _) => cause,
            (Some(file), None) => msg!("file-error", file = file, cause = cause),
            (Some(file), Some(line)) => {
                msg!("file-error-at-line", file = file, line = line, cause = cause)
            }
        }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) if !cfg!(target_arch = "wasm32") => {
                write!(out, "{}:{line}: {}", printable(file), printable(&self.cause))
            }
            _ => out.write_str(&self.in_words()),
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
///
/// `what` selects a variant of the message. One that has none, as in `sim`'s JSON, is shown as it is.
pub fn unknown<S: AsRef<str>>(
    what: &str,
    word: &str,
    known: impl IntoIterator<Item = S>,
) -> String {
    let problem = msg!("file-unknown", what = what, word = quoted(word));
    with_suggestion(problem, word, known)
}

/// A `problem` with an unknown `word`, and then the nearest of those that are `known`, or the choices.
pub fn with_suggestion<S: AsRef<str>>(
    problem: String,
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
    match ranked.min_by_key(|&(rank, _)| rank) {
        Some((_, near)) => msg!("file-did-you-mean", problem = problem, near = near),
        None if known.is_empty() => problem,
        None => with_choices(&problem, &typed, &known),
    }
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
fn with_choices(problem: &str, typed: &str, known: &[&str]) -> String {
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
    let mut listed = names[..names.len().min(MOST_LISTED)].join(", ");
    if names.len() > MOST_LISTED {
        listed = msg!("file-names-and-more", names = listed);
    }
    match section.map(|section| section.trim_end_matches('.')) {
        Some(section) => {
            msg!("file-section-has", problem = problem, section = section, names = listed)
        }
        None => msg!("file-choices-are", problem = problem, names = listed),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_named_for_a_command_line_or_for_a_reader() {
        let error = LoadError::at("keys.toml", 3, unknown("key", "hlod", ["hold"]));
        assert_eq!(error.to_string(), "keys.toml:3: unknown key `hlod`; did you mean `hold`?");
        assert!(error.in_words().starts_with("keys.toml, line 3: unknown key"));
    }
}
