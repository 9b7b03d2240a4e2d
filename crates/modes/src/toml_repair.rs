//! Makes valid TOML of a whole file that is not quite TOML, and names the lines that it leaves out.

use fourfall_words::msg;
use toml_edit::Document;

use crate::error::{printable, quoted};
use crate::toml_statement::{self, Flaw, Kind, Statement, first_line};

/// A line's number from 1, and what is wrong with it.
pub type BadLine = (usize, String);

/// How many bytes may be read again after mistakes, so that a huge file of them cannot take hours.
const MOST_REREAD: usize = 4 << 20;

/// A statement or a bad line.
struct Part {
    line: usize,
    kind: Kind,
    toml: String,
    flaw: Option<Flaw>,
}

impl Part {
    fn comment_out(&mut self) {
        self.kind = Kind::Blank;
        self.toml = commented(&self.toml);
    }

    fn is_heading(&self) -> bool {
        matches!(self.kind, Kind::Heading(_) | Kind::ListHeading(_))
    }
}

fn parts(mut text: &str) -> Vec<Part> {
    let (mut parts, mut line, mut reread) = (Vec::new(), 1, 0);
    while !text.is_empty() {
        let one_line = text.split_inclusive('\n').next().unwrap_or(text);
        let (kind, toml, length, flaw) =
            match toml_statement::read(if reread < MOST_REREAD { text } else { one_line }) {
                Ok(Statement { kind, toml, length }) => (kind, toml, length, None),
                Err(flaw) => {
                    reread += flaw.reach;
                    (Kind::Blank, one_line.to_owned(), one_line.len(), Some(flaw))
                }
            };
        parts.push(Part { line, kind, toml, flaw });
        line += text[..length].matches('\n').count();
        text = &text[length..];
    }
    parts
}

fn joined(parts: &[Part]) -> String {
    parts.iter().map(|part| part.toml.as_str()).collect()
}

/// `text` with its bare words quoted and its curly quotes straightened. Bad lines stay as they are.
pub fn respelled(text: &str) -> String {
    joined(&parts(text))
}

/// `text` respelled and with its bad lines made comments, and those lines in order.
///
/// A bad heading would cost every key under it, so one whose name is clear is put right. For the
/// same reason, the keys under a repeated heading move up to its first appearance.
pub fn salvaged(text: &str) -> (String, Vec<BadLine>) {
    let mut parts = parts(&format!("{}\n", text.strip_suffix('\n').unwrap_or(text)));
    let mut bad_lines = set_aside_flaws(&mut parts);
    for _ in 0..=MOST_REREAD / (text.len() + 1) {
        let Err(error) = Document::parse(joined(&parts)) else { break };
        let (at, mut end) = (error.span().map_or(0, |span| span.start), 0);
        let found = parts.iter().position(|part| {
            end += part.toml.len();
            at < end
        });
        let Some(index) = found else { break };
        bad_lines.push((parts[index].line, set_aside_clash(&mut parts, index)));
    }
    bad_lines.sort();
    (joined(&parts), bad_lines)
}

/// Each line of `text` as a comment.
pub fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {}\n", printable(line))).collect()
}

/// Comments out each line that cannot be read, and the keys under a heading that cannot be.
fn set_aside_flaws(parts: &mut [Part]) -> Vec<BadLine> {
    let (mut bad_lines, mut is_in_bad_list, mut is_under_bad_heading) = (Vec::new(), false, false);
    for part in parts {
        let Some(Flaw { lines_down, mut cause, .. }) = part.flaw.take() else {
            is_in_bad_list &= part.kind == Kind::Blank;
            is_under_bad_heading &= !part.is_heading();
            if is_under_bad_heading && part.kind != Kind::Blank {
                part.comment_out();
            }
            continue;
        };
        let line = first_line(&part.toml).to_owned();
        part.comment_out();
        if is_in_bad_list && is_list_entry(&line) {
            is_in_bad_list = !line.trim_start().starts_with([']', '}']);
            continue;
        }
        if let Some(name) = heading_name(&line) {
            if !line.contains('[') {
                cause = msg!("file-heading-needs-opening");
            }
            match toml_statement::read(&format!("[{name}] {}", part.toml)) {
                Ok(heading) => (part.kind, part.toml) = (heading.kind, heading.toml),
                Err(_) => cause = msg!("file-keys-left-out", cause = cause),
            }
            is_under_bad_heading = !part.is_heading();
        }
        is_in_bad_list = line.contains('=')
            && line.matches(['[', '{']).count() > line.matches([']', '}']).count();
        bad_lines.push((part.line + lines_down, cause));
    }
    bad_lines
}

/// Comments out a statement that clashes with an earlier one, and says how it does.
fn set_aside_clash(parts: &mut [Part], index: usize) -> String {
    let next_heading = |parts: &[Part], after: usize| {
        (after + 1..parts.len()).find(|&next| parts[next].is_heading()).unwrap_or(parts.len())
    };
    let (kind, end) = (parts[index].kind.clone(), next_heading(parts, index));
    parts[index].comment_out();
    let name = quoted(&kind.path().join("."));
    if let Kind::Pair(path) = &kind {
        let heading = parts[..index].iter().rfind(|part| part.is_heading());
        let key = [heading.map_or(&[][..], |part| part.kind.path()), path].concat().join(".");
        msg!("file-set-twice", key = quoted(&key))
    } else if let Some(first) = parts[..index].iter().position(|part| part.kind == kind) {
        let start = next_heading(parts, first).min(index);
        parts[start..end].rotate_right(end - index);
        msg!("file-heading-twice", name = name)
    } else {
        parts[index + 1..end].iter_mut().for_each(Part::comment_out);
        msg!("file-heading-is-a-key", name = name)
    }
}

fn is_list_entry(line: &str) -> bool {
    let line = line.trim();
    let is_heading = line.starts_with('[') && !line.contains(',');
    !is_heading && (!line.contains('=') || line.starts_with(['"', '\'', '{']))
}

/// The name in a line that was meant as a heading, such as `[look` or `look]`.
fn heading_name(line: &str) -> Option<&str> {
    let line = line.split('#').next()?.trim();
    let name = line.trim_start_matches('[').split([']', '}', ')']).next()?.trim();
    let is_word = name.starts_with(char::is_alphabetic);
    let is_heading = if line.starts_with('[') {
        is_word || !name.contains(',')
    } else {
        is_word && line.ends_with(']') && !name.contains(['[', '=', ',', ' '])
    };
    is_heading.then_some(name)
}
