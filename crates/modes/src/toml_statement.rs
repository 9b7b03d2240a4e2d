//! Reads one heading or one `key = value` as people write it, and spells it as TOML.
//!
//! What is TOML already comes back unchanged, and no line break is added or lost. The toml crates
//! judge each key, string and number. Their recovering parser is not used, because an unclosed list
//! there swallows the lines after it.

use fourfall_words::msg;
use toml_edit::{Document, Key, TomlError, Value};
use toml_writer::ToTomlValue;

use crate::error::quoted;

/// The deepest nesting of lists and tables, and the most parts in a dotted key.
const DEEPEST: usize = 24;
const DOUBLE_QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
const BLANKS: [char; 2] = [' ', '\t'];

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// An empty line or a comment.
    Blank,
    Heading(Vec<String>),
    /// A heading in double brackets.
    ListHeading(Vec<String>),
    Pair(Vec<String>),
}

impl Kind {
    pub fn path(&self) -> &[String] {
        match self {
            Self::Blank => &[],
            Self::Heading(path) | Self::ListHeading(path) | Self::Pair(path) => path,
        }
    }
}

pub struct Statement {
    pub kind: Kind,
    pub toml: String,
    /// How many bytes it was read from, with its last line break.
    pub length: usize,
}

pub struct Flaw {
    /// How far below the first line the fault is.
    pub lines_down: usize,
    pub cause: String,
    /// How many bytes were looked at.
    pub reach: usize,
}

/// The statement that `text` starts with.
pub fn read(text: &str) -> Result<Statement, Flaw> {
    // In a list, `#100,` is far more often an entry that was commented out than a colour.
    Scanner::new(text, false).statement().or_else(|flaw| {
        Scanner::new(text, true)
            .statement()
            .map_err(|second| Flaw { reach: flaw.reach.max(second.reach), ..flaw })
    })
}

/// Our own words for what the parser refuses.
pub fn not_toml(error: &TomlError) -> String {
    // Its errors have no kinds, only messages.
    if error.message().contains("duplicate") {
        msg!("file-a-key-twice")
    } else {
        msg!("file-not-toml")
    }
}

pub fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Line,
    List,
    Table,
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    reach: usize,
    toml: String,
    colours_in_lists: bool,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str, colours_in_lists: bool) -> Self {
        Self { text, at: 0, reach: 0, toml: String::new(), colours_in_lists }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn flaw<T>(&self, cause: String) -> Result<T, Flaw> {
        self.flaw_at(self.at, cause)
    }

    fn flaw_at<T>(&self, at: usize, cause: String) -> Result<T, Flaw> {
        let lines_down = self.text[..at].matches('\n').count();
        Err(Flaw { lines_down, cause, reach: self.reach.max(self.at) })
    }

    fn replace(&mut self, length: usize, toml: &str) {
        self.toml += toml;
        self.at += length;
    }

    fn keep(&mut self, length: usize) {
        self.replace(length, &self.rest()[..length]);
    }

    fn take(&mut self, sign: &str) -> bool {
        let found = self.rest().starts_with(sign);
        if found {
            self.keep(sign.len());
        }
        found
    }

    fn blanks(&mut self) {
        self.keep(self.rest().len() - self.rest().trim_start_matches(BLANKS).len());
    }

    fn comment(&mut self) {
        if self.rest().starts_with('#') {
            self.keep(first_line(self.rest()).len());
        }
    }

    /// The blanks, comments and line breaks between the entries of a list or table.
    fn gap(&mut self) {
        loop {
            self.blanks();
            if !(self.colours_in_lists && colour_length(self.rest()).is_some()) {
                self.comment();
            }
            if !self.take("\n") {
                return;
            }
        }
    }

    fn statement(mut self) -> Result<Statement, Flaw> {
        if first_line(self.text).contains(|c: char| c.is_ascii_control() && c != '\t') {
            return self.flaw(msg!("file-line-not-text"));
        }
        self.blanks();
        let kind = match self.rest().chars().next() {
            None | Some('#' | '\n') => Kind::Blank,
            // A file copied from a chat comes with the fences of its code block.
            Some('`') if self.rest().starts_with("```") => {
                self.toml += "# ";
                self.keep(first_line(self.rest()).len());
                Kind::Blank
            }
            Some('[') => self.heading()?,
            Some(';' | '/') => return self.flaw(msg!("file-comment-sign")),
            Some(_) => Kind::Pair(self.pair(Within::Line, 0)?),
        };
        self.blanks();
        self.comment();
        if !self.take("\n") && !self.rest().is_empty() {
            let extra = quoted(first_line(self.rest()).trim_end());
            return self.flaw(msg!("file-left-over", extra = extra));
        }
        if let Err(error) = Document::parse(self.toml.as_str()) {
            return self.flaw_at(0, not_toml(&error));
        }
        Ok(Statement { kind, toml: self.toml, length: self.at })
    }

    fn heading(&mut self) -> Result<Kind, Flaw> {
        let is_list = self.take("[[") || !self.take("[");
        let close = if is_list { "]]" } else { "]" };
        let path = self.key()?;
        if !self.take(close) {
            return self.flaw(msg!("file-heading-needs-closing", close = close));
        }
        Ok(if is_list { Kind::ListHeading(path) } else { Kind::Heading(path) })
    }

    /// The length of what stands where a key should.
    fn key_length(&self) -> usize {
        let (mut quote, mut escaped) = (None, false);
        let is_end = |c: char| {
            match quote {
                _ if c == '\n' => return true,
                None if "=[]{},#".contains(c) => return true,
                None if c == '"' || c == '\'' => quote = Some(c),
                Some(open) if c == open && !escaped => quote = None,
                _ => {}
            }
            escaped = quote == Some('"') && c == '\\' && !escaped;
            false
        };
        self.rest().find(is_end).unwrap_or(self.rest().len())
    }

    fn key(&mut self) -> Result<Vec<String>, Flaw> {
        let typed = &self.rest()[..self.key_length()];
        if typed.trim().is_empty() {
            return self.flaw(msg!("file-name-missing"));
        }
        // The parser would pass over a byte-order mark here, but not in the middle of a file.
        let parse = |key: &str| Key::parse(key).ok().filter(|_| !key.starts_with('\u{feff}'));
        let mut toml = typed.to_owned();
        let path = parse(typed).or_else(|| {
            toml = typed.replace(typed.trim(), &typed.trim().replace(' ', "_"));
            parse(&toml)
        });
        let Some(path) = path.filter(|path| path.len() <= DEEPEST) else {
            let name = quoted(typed.trim());
            return self.flaw(msg!("file-not-a-name", name = name));
        };
        self.replace(typed.len(), &toml);
        Ok(path.iter().map(|key| key.get().to_owned()).collect())
    }

    fn is_at_pair(&self) -> bool {
        self.rest()[self.key_length()..].starts_with('=')
    }

    fn pair(&mut self, within: Within, depth: usize) -> Result<Vec<String>, Flaw> {
        if !self.is_at_pair() {
            let line = quoted(first_line(self.rest()).trim_end());
            return self.flaw(msg!("file-needs-equals", line = line));
        }
        let path = self.key()?;
        self.take("=");
        self.blanks();
        self.value(within, depth)?;
        Ok(path)
    }

    fn value(&mut self, within: Within, depth: usize) -> Result<(), Flaw> {
        match self.rest().chars().next() {
            _ if depth > DEEPEST => self.flaw(msg!("file-nested-too-deeply")),
            Some('[') => self.entries(Within::List, depth + 1),
            Some('{') => self.entries(Within::Table, depth + 1),
            Some(open) if DOUBLE_QUOTES.contains(&open) => self.string(open, &DOUBLE_QUOTES),
            Some(open) if SINGLE_QUOTES.contains(&open) => self.string(open, &SINGLE_QUOTES),
            _ => self.bare(within),
        }
    }

    fn entries(&mut self, within: Within, depth: usize) -> Result<(), Flaw> {
        let is_list = within == Within::List;
        let close = if is_list { "]" } else { "}" };
        let start = self.at;
        let mut needs_comma = false;
        self.keep(1);
        loop {
            let before = self.at;
            self.gap();
            if self.take(close) {
                return Ok(());
            }
            if needs_comma && self.take(",") {
                needs_comma = false;
                continue;
            }
            let is_new_line = self.text[before..self.at].contains('\n');
            let is_next_statement = is_new_line
                && match within {
                    Within::List => self.is_at_pair() || self.is_at_heading(),
                    _ => needs_comma || self.rest().starts_with('['),
                };
            if is_next_statement || self.rest().is_empty() || self.rest().starts_with([']', '}']) {
                let cause = match is_list {
                    true => msg!("file-list-needs-closing", close = close),
                    false => msg!("file-table-needs-closing", close = close),
                };
                return self.flaw_at(start, cause);
            }
            if needs_comma {
                let cause = match is_list {
                    true => msg!("file-list-needs-comma"),
                    false => msg!("file-table-needs-comma"),
                };
                return self.flaw_at(before, cause);
            }
            match within {
                Within::List => self.value(within, depth)?,
                _ => _ = self.pair(within, depth)?,
            }
            needs_comma = true;
        }
    }

    /// Whether this line is more like `[look]` than like a list in a list.
    fn is_at_heading(&self) -> bool {
        let line = first_line(self.rest());
        line.starts_with('[')
            && line.trim_start_matches('[').starts_with(char::is_alphabetic)
            && !line.contains(',')
    }

    /// Text in any of the `quotes` that a word processor or a phone makes of one straight quote.
    fn string(&mut self, open: char, quotes: &[char]) -> Result<(), Flaw> {
        let is_long = after_three(self.rest(), quotes).is_some();
        if open.is_ascii()
            && let Some(length) = straight_length(self.rest())
        {
            let string = &self.rest()[..length];
            if string.contains('\\') && string.parse::<Value>().is_err() {
                self.reach = self.at + length;
                return self.flaw(msg!("file-lone-backslash"));
            }
            self.keep(length);
            return Ok(());
        }
        if let Some(inner) = after_three(self.rest(), quotes) {
            let closing = |(end, _)| Some((end, after_three(&inner[end..], quotes)?));
            if let Some((end, after)) = inner.match_indices(quotes).find_map(closing) {
                self.replace(self.rest().len() - after.len(), &format!("'''{}'''", &inner[..end]));
                return Ok(());
            }
        } else {
            let inner = &self.rest()[open.len_utf8()..];
            // An apostrophe is followed by more text, and a closing quote is not.
            let closes = |&(end, sign): &(usize, &str)| {
                let next = inner[end + sign.len()..].trim_start_matches(BLANKS).chars().next();
                sign == "\n" || next.is_none_or(|next| "\n,]}#".contains(next))
            };
            let found = inner.match_indices(|c| c == '\n' || quotes.contains(&c)).find(closes);
            if let Some((end, sign)) = found.filter(|&(_, sign)| sign != "\n") {
                self.replace(open.len_utf8() + end + sign.len(), &inner[..end].to_toml_value());
                return Ok(());
            }
        }
        if is_long {
            self.reach = self.text.len();
            return self.flaw(msg!("file-needs-three-quotes"));
        }
        self.flaw(msg!("file-needs-closing-quote"))
    }

    /// A value with no quotes: a number, `true`, or any words.
    fn bare(&mut self, within: Within) -> Result<(), Flaw> {
        let rest = self.rest();
        let word = rest[..colour_length(rest).unwrap_or(bare_length(rest, within))].trim_end();
        let follows_digits = || {
            let before = self.text[..self.at].strip_suffix(',');
            before.is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()))
        };
        if word.is_empty() && rest.starts_with('#') {
            return self.flaw(msg!("file-value-is-comment"));
        } else if word.is_empty() {
            return self.flaw(msg!("file-value-missing"));
        } else if word.parse::<Value>().is_ok() {
            self.keep(word.len());
        } else if word.starts_with('0') && word.parse::<u32>().is_ok() && follows_digits() {
            return self.flaw(msg!("file-comma-in-number"));
        } else if word.ends_with(DOUBLE_QUOTES) || word.ends_with(SINGLE_QUOTES) {
            return self.flaw(msg!("file-needs-opening-quote"));
        } else if word.contains('=') && !word.contains("://") {
            return self.flaw(msg!("file-second-equals"));
        } else if word.contains(char::REPLACEMENT_CHARACTER) {
            return self.flaw(msg!("file-value-not-text"));
        } else {
            self.replace(word.len(), &word.to_toml_value());
        }
        Ok(())
    }
}

fn after_three<'a>(text: &'a str, quotes: &[char]) -> Option<&'a str> {
    text.strip_prefix(quotes)?.strip_prefix(quotes)?.strip_prefix(quotes)
}

/// The length of the TOML string that `text` starts with, if it is closed.
fn straight_length(text: &str) -> Option<usize> {
    let length = toml_parser::Source::new(text).lex().next()?.span().len();
    let fence = if text.starts_with("\"\"\"") || text.starts_with("'''") { 3 } else { 1 };
    text[fence..length].ends_with(&text[..fence]).then_some(length)
}

/// The length of the `#ff8000` or `#f80` that `text` starts with.
fn colour_length(text: &str) -> Option<usize> {
    let digits = text.strip_prefix('#')?;
    let after = digits.trim_start_matches(|c: char| c.is_ascii_hexdigit());
    let next = after.trim_start_matches(BLANKS).chars().next();
    let length = text.len() - after.len();
    (matches!(length, 4 | 7) && next.is_none_or(|next| "\n,]}#".contains(next))).then_some(length)
}

fn bare_length(text: &str, within: Within) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut is_link = false;
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        is_link |= before.ends_with("://");
        let ends = match (c, within) {
            ('\n', _) => true,
            ('#', _) => !is_link || before.ends_with(BLANKS),
            (_, Within::Line) => false,
            // In `{ delay = 500,5 }`, the 5 cannot be a key, as no `=` follows it.
            (',', Within::Table) if before.ends_with(is_digit) && after.starts_with(is_digit) => {
                after.chars().find(|&c| "=,}\n".contains(c)) == Some('=')
            }
            _ => ",]}".contains(c),
        };
        if ends {
            return at;
        }
    }
    text.len()
}
