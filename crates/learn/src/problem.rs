//! A perfect-clear problem as solution-finder's users write it: a field file, or a fumen whose
//! comment gives the rows, the pattern and other options.
//!
//! Whatever could change a count is either obeyed or refused by name.

use fourfall_bot::solver::{MOST_PIECES, MOST_ROWS, Pattern};
use fourfall_modes::error::{LoadError, quoted};
use fourfall_modes::fumen::pages::Page;
use fourfall_modes::fumen::{self, WIDTH};
use fourfall_modes::{EMPTY, GARBAGE};
use fourfall_words::msg;

/// The short and long names of the options that are understood.
const PATTERNS: [&str; 2] = ["-p", "--patterns"];
const ROWS: [&str; 2] = ["-c", "--clear-line"];
const HOLD: [&str; 2] = ["-H", "--hold"];
const DROP: [&str; 2] = ["-d", "--drop"];
const KICKS: [&str; 2] = ["-K", "--kicks"];
/// These change only how solution-finder runs and what it prints.
const HARMLESS: [&str; 8] =
    ["-th", "--threads", "-td", "--tree-depth", "-fc", "--failed-count", "-lp", "--log-path"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    /// Rows from the top, with any full ones. A piece that the fumen's page locks is part of them.
    pub board: Vec<String>,
    /// The rows to clear, counting full ones.
    pub rows: Option<usize>,
    /// The text of a pattern that can be read.
    pub pattern: Option<String>,
    pub no_hold: bool,
    pub quiz: Option<Quiz>,
}

/// A fumen's own queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// Without the piece on the page, which is the quiz's first move.
    pub board: Vec<String>,
    pub queue: String,
    pub hold: String,
}

impl Problem {
    /// `page` counts from 1.
    pub fn of_fumen(text: &str, page: usize) -> Result<Self, String> {
        let pages = fumen::pages::all(text)?;
        match pages.get(page.wrapping_sub(1)) {
            Some(page) => Self::of_page(page),
            None => Err(msg!(
                "fumen-no-such-page",
                page = page.to_string(),
                last = pages.len().to_string()
            )),
        }
    }

    pub fn of_page(page: &Page) -> Result<Self, String> {
        let mut problem = Self { board: page.landed.clone(), ..Self::default() };
        let quiz = page.comment.split(';').next().filter(|_| page.is_quiz);
        let read = match quiz {
            Some(quiz) if quiz.contains('*') => problem.set_pattern(quiz.into()),
            Some(_) => {
                let position = page.position.clone();
                // No perfect clear takes more pieces than a pattern can have.
                let queue: String = position.queue.chars().take(MOST_PIECES).collect();
                problem.quiz = Some(Quiz { board: position.board, queue, hold: position.hold });
                Ok(())
            }
            None => problem.read_comment(&page.comment),
        };
        read.map(|()| problem).map_err(|cause| msg!("fumen-in-comment", cause = cause))
    }

    /// A field file has the rows to clear and then the field, or else a fumen. `#` starts a comment.
    pub fn of_file(file: &str, text: &str, page: usize) -> Result<Self, LoadError> {
        let mut lines = Vec::new();
        for (line, number) in numbered(text) {
            if is_drawn_with_hashes(line.trim()) {
                let cause = msg!("pattern-field-hash");
                return Err(LoadError::at(file, number, cause));
            }
            let line = without_comment(line).trim();
            if !line.is_empty() {
                lines.push((number, line));
            }
        }
        if lines.is_empty() {
            return Err(LoadError::new(file, msg!("pattern-field-empty")));
        }
        let rows = Self::rows_of_file(file, text)?;
        let rest = &lines[usize::from(rows.is_some())..];
        let problem = match rest {
            [(number, first), more @ ..] if fumen::is_in(first) || first.contains("://") => {
                let code = whole_fumen(file, first, more)?;
                Self::of_fumen(&code, page).map_err(|cause| LoadError::at(file, *number, cause))?
            }
            _ if page != 1 => {
                return Err(LoadError::new(file, msg!("pattern-field-has-no-pages", page = page)));
            }
            _ => {
                let row = |&(number, line): &(usize, &str)| {
                    read_row(line).map_err(|cause| LoadError::at(file, number, cause))
                };
                let mut board: Vec<String> = rest.iter().map(row).collect::<Result<_, _>>()?;
                let is_empty = |row: &&String| row.chars().all(|cell| cell == EMPTY);
                board.drain(..board.iter().take_while(is_empty).count());
                Self { board, ..Self::default() }
            }
        };
        Ok(Self { rows: rows.or(problem.rows), ..problem })
    }

    /// The rows to clear, if a field file starts with them.
    pub fn rows_of_file(file: &str, text: &str) -> Result<Option<usize>, LoadError> {
        let mut lines = numbered(text).map(|(line, number)| (without_comment(line).trim(), number));
        match lines.find(|(line, _)| !line.is_empty()) {
            Some((line, number)) if line.chars().all(|c| c.is_ascii_digit()) => {
                read_rows(line).map(Some).map_err(|cause| LoadError::at(file, number, cause))
            }
            _ => Ok(None),
        }
    }

    /// A number at the start is the rows to clear. A comment with no option in it is otherwise only
    /// words for people.
    fn read_comment(&mut self, comment: &str) -> Result<(), String> {
        let all = words(comment);
        let mut rest = &all[..];
        if let [first, others @ ..] = rest
            && first.chars().all(|c| c.is_ascii_digit())
        {
            match read_rows(first) {
                Ok(rows) => (self.rows, rest) = (Some(rows), others),
                Err(cause) if others.first().is_some_and(|word| is_option(word)) => {
                    return Err(cause);
                }
                Err(_) => {}
            }
        }
        let is_known = |word: &String| {
            word.starts_with("--") && is_option(word)
                || [PATTERNS, ROWS, HOLD, DROP, KICKS].as_flattened().contains(&word.as_str())
        };
        if !rest.first().is_some_and(|word| is_option(word)) && !rest.iter().any(is_known) {
            return Ok(());
        }
        let mut patterns = Vec::new();
        for option in rest.chunk_by(|_, next| !is_option(next)) {
            let (name, attached) = match option[0].split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (option[0].as_str(), None),
            };
            let values: Vec<&str> =
                attached.into_iter().chain(option[1..].iter().map(String::as_str)).collect();
            if PATTERNS.contains(&name) || name == "--pattern" {
                // Each word is a pattern of its own, unless a comma joins it to the next.
                patterns.push(values.join(";").replace(",;", ",").replace(";,", ","));
            } else {
                self.read_option(name, &values.join(" "))?;
            }
        }
        if patterns.is_empty() { Ok(()) } else { self.set_pattern(patterns.join(";")) }
    }

    fn read_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        let only = |wanted: &str| {
            Err(msg!("pattern-option-must-be", name = name, wanted = wanted, found = quoted(value)))
        };
        match value.to_lowercase().as_str() {
            _ if ROWS.contains(&name) => self.rows = Some(read_rows(value)?),
            "use" | "yes" | "true" | "y" | "t" | "ok" if HOLD.contains(&name) => {
                self.no_hold = false;
            }
            "avoid" | "no" | "false" | "n" | "f" | "ng" if HOLD.contains(&name) => {
                self.no_hold = true;
            }
            _ if HOLD.contains(&name) => {
                return Err(msg!("pattern-bad-hold-option", name = name, found = quoted(value)));
            }
            "softdrop" | "soft" if DROP.contains(&name) => {}
            _ if DROP.contains(&name) => return only("softdrop"),
            "srs" | "@srs" if KICKS.contains(&name) => {}
            _ if KICKS.contains(&name) => return only("srs"),
            _ if HARMLESS.contains(&name) => {}
            _ => return Err(msg!("pattern-unknown-option", name = quoted(name))),
        }
        Ok(())
    }

    fn set_pattern(&mut self, text: String) -> Result<(), String> {
        Pattern::read(&text).map_err(|error| {
            msg!("pattern-is-wrong", pattern = quoted(&text), cause = error.to_string())
        })?;
        self.pattern = Some(text);
        Ok(())
    }
}

fn numbered(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().flat_map(|line| line.split('\r')).zip(1..)
}

/// Split at spaces, except between quotes.
fn words(comment: &str) -> Vec<String> {
    let (mut words, mut quote) = (vec![String::new()], None);
    for sign in comment.chars() {
        let word = words.last_mut().expect("there is always one");
        match sign {
            _ if quote == Some(sign) => quote = None,
            '\'' | '"' if quote.is_none() && (word.is_empty() || word.ends_with('=')) => {
                quote = Some(sign);
            }
            _ if sign.is_whitespace() && quote.is_none() => words.push(String::new()),
            _ => word.push(sign),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

fn is_option(word: &str) -> bool {
    word.starts_with('-')
        && word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_alphabetic())
}

fn read_rows(word: &str) -> Result<usize, String> {
    word.parse()
        .ok()
        .filter(|rows| (1..=MOST_ROWS).contains(rows))
        .ok_or_else(|| msg!("pattern-bad-rows", most = MOST_ROWS, found = quoted(word)))
}

/// The mobile editor's links have `#?` in them.
fn without_comment(line: &str) -> &str {
    let is_in_link = |at: usize| line[..at].contains("://") && line[at..].starts_with("#?");
    let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| !is_in_link(at));
    &line[..comment.unwrap_or(line.len())]
}

/// Whether it is a row as packs draw them, which would otherwise pass for a comment.
fn is_drawn_with_hashes(line: &str) -> bool {
    line.len() == WIDTH
        && line.contains('#')
        && line.contains(['.', '_'])
        && line.chars().all(|sign| "#._IOTLJSZ".contains(sign))
}

fn read_row(line: &str) -> Result<String, String> {
    let cell = |sign: char| match sign.to_ascii_uppercase() {
        '_' | '.' | ' ' => Ok(EMPTY),
        'X' | 'G' | '*' => Ok(GARBAGE),
        letter if "IOTLJSZ".contains(letter) => Ok(letter),
        _ => Err(msg!("pattern-bad-cell", row = quoted(line), sign = sign.to_string())),
    };
    let row: String = line.chars().map(cell).collect::<Result<_, _>>()?;
    if row.len() != WIDTH {
        return Err(msg!(
            "pattern-row-width",
            row = quoted(line),
            found = row.len(),
            width = WIDTH
        ));
    }
    Ok(row)
}

/// A code may be wrapped, so the lines after its `first` can be more of it, and nothing else.
fn whole_fumen(file: &str, first: &str, more: &[(usize, &str)]) -> Result<String, LoadError> {
    let mut code = first.to_owned();
    for &(number, line) in more {
        if fumen::is_in(line) {
            let cause = msg!("pattern-second-fumen");
            return Err(LoadError::at(file, number, cause));
        } else if !line.chars().all(|c| c.is_ascii_alphanumeric() || "+/?%".contains(c)) {
            let cause = msg!("pattern-stray-line", line = quoted(line));
            return Err(LoadError::at(file, number, cause));
        }
        code += line;
    }
    Ok(code)
}
