//! TOML files as people save them, read into a plain tree that remembers where each value stood.
//!
//! Modes and settings both come through here, so both forgive the same things: byte-order marks,
//! UTF-16, any line ending, no-break spaces, curly quotes, words without quotes, and letter case,
//! hyphens or American spelling in names.

mod decode;

use fourfall_words::msg;
use toml_edit::{Item, TableLike, Value};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::error::{LoadError, quoted, with_suggestion};
use crate::toml_repair;
use crate::toml_statement::not_toml;

/// The largest mode or settings file, in bytes.
pub const SIZE_LIMIT: usize = 1 << 20;

/// A file's text with the name to blame it by.
#[derive(Clone, Debug)]
pub struct Source {
    pub file: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub value: Val,
    /// A byte offset in the source.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Val {
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    /// Its keys have been through [`normal`].
    Table(Vec<(String, Node)>),
}

/// What is wrong with the value at a byte offset.
///
/// It is put in words only when asked. The value's key is not known where it is read, and a good
/// value may fail one reading before it passes another.
pub struct Fault {
    pub at: usize,
    /// Is given what to call the value.
    words: Box<dyn Fn(&str) -> String>,
}

impl Fault {
    /// For a cause that is whole as it stands.
    pub fn new(at: usize, cause: String) -> Self {
        Self { at, words: Box::new(move |_| cause.clone()) }
    }

    /// The same fault, as that of the value of `key`.
    pub fn of_key(self, key: &str) -> Self {
        let key = quoted(key);
        Self { at: self.at, words: Box::new(move |_| self.about(&key)) }
    }

    /// What is wrong, with `subject` as the name of the value.
    pub fn about(&self, subject: &str) -> String {
        (self.words)(subject)
    }

    pub fn cause(&self) -> String {
        self.about(&msg!("file-the-value"))
    }
}

impl std::fmt::Debug for Fault {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} (at byte {})", self.cause(), self.at)
    }
}

impl Source {
    /// Like [`Self::decode`], but bytes that are not UTF-8 become U+FFFD. Fails only for its size.
    pub fn decode_lossy(file: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        let mut text = plain_text(file, bytes)?;
        if toml_edit::Document::parse(text.as_str()).is_err() {
            text = toml_repair::respelled(&text);
        }
        Ok(Self { file: file.to_owned(), text })
    }

    pub fn parse(&self) -> Result<Node, LoadError> {
        // The parser says what it expected, which is seldom what the player did wrong.
        self.parse_strictly().map_err(|error| {
            let (_, bad_lines) = toml_repair::salvaged(&self.text);
            bad_lines.first().map_or(error, |(line, cause)| LoadError::at(&self.file, *line, cause))
        })
    }

    /// Reads all that can be read: the text as valid TOML, its tree, and an error for each bad line.
    ///
    /// A bad line becomes a comment, as does the rest of a list that it is part of. A bad heading is
    /// put right if its name is clear; if not, its keys become comments too. Lines keep their
    /// numbers, except that the keys under a repeated heading move up to the first one.
    pub fn parse_lenient(&self) -> (Source, Node, Vec<LoadError>) {
        if let Ok(root) = self.parse_strictly() {
            return (self.clone(), root, Vec::new());
        }
        let (text, bad_lines) = toml_repair::salvaged(&self.text);
        let blame = |(line, cause)| LoadError::at(&self.file, line, cause);
        let mut errors: Vec<LoadError> = bad_lines.into_iter().map(blame).collect();
        let mut source = Self { file: self.file.clone(), text };
        let root = source.parse_strictly().unwrap_or_else(|error| {
            errors.push(error);
            source.text = toml_repair::commented(&self.text);
            Node { value: Val::Table(Vec::new()), at: 0 }
        });
        (source, root, errors)
    }

    fn parse_strictly(&self) -> Result<Node, LoadError> {
        match toml_edit::Document::parse(self.text.as_str()) {
            Ok(document) => table(document.as_table(), 0).map_err(|fault| self.blame(fault)),
            Err(error) => {
                let at = error.span().map_or(0, |span| span.start);
                Err(self.blame(Fault::new(at, not_toml(&error))))
            }
        }
    }

    pub fn line(&self, at: usize) -> usize {
        1 + self.text.bytes().take(at).filter(|&byte| byte == b'\n').count()
    }

    pub fn blame(&self, fault: Fault) -> LoadError {
        LoadError::at(&self.file, self.line(fault.at), fault.cause())
    }
}

/// A file's text before any of it is taken for TOML.
pub fn plain_text(file: &str, bytes: &[u8]) -> Result<String, LoadError> {
    if bytes.len() > SIZE_LIMIT {
        return Err(LoadError::new(file, msg!("file-over-1-mib")));
    }
    Ok(crate::text_of(bytes).replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

/// The one spelling of a name.
pub fn normal(name: &str) -> String {
    let name = name.trim().to_lowercase().replace(['-', ' '], "_");
    name.replace("color", "colour").replace("center", "centre").replace("randomizer", "randomiser")
}

fn table(table: &dyn TableLike, at: usize) -> Result<Node, Fault> {
    let entry = |(key, item): (&str, &Item)| {
        let at = table.key(key).and_then(toml_edit::Key::span).map_or(at, |span| span.start);
        let node = match item {
            Item::Value(inner) => value(inner, at)?,
            Item::Table(inner) => self::table(inner, at)?,
            Item::ArrayOfTables(tables) => {
                let each = |t: &toml_edit::Table| self::table(t, t.span().map_or(at, |s| s.start));
                Node { value: Val::List(tables.iter().map(each).collect::<Result<_, _>>()?), at }
            }
            Item::None => Node { value: Val::Table(Vec::new()), at },
        };
        Ok((normal(key), node))
    };
    Ok(Node { value: Val::Table(table.iter().map(entry).collect::<Result<_, Fault>>()?), at })
}

fn value(value: &Value, at: usize) -> Result<Node, Fault> {
    let at = value.span().map_or(at, |span| span.start);
    let value = match value {
        Value::Boolean(flag) => Val::Bool(*flag.value()),
        Value::Integer(number) => Val::Number(*number.value() as f64),
        Value::Float(number) => Val::Number(*number.value()),
        Value::String(text) => Val::Text(text.value().clone()),
        Value::Datetime(date) => Val::Text(date.value().to_string()),
        Value::Array(items) => {
            Val::List(items.iter().map(|item| self::value(item, at)).collect::<Result<_, _>>()?)
        }
        Value::InlineTable(inner) => return table(inner, at),
    };
    Ok(Node { value, at })
}

impl Node {
    /// A value as typed after `=`. What is not TOML is taken as a bare word.
    pub fn typed(text: &str) -> Self {
        let parsed = text.trim().parse().ok().and_then(|parsed| value(&parsed, 0).ok());
        parsed.unwrap_or_else(|| Self { value: Val::Text(text.trim().to_owned()), at: 0 })
    }

    /// A value as a file would read it, if that differs from [`Self::typed`], as `[red, blue]` does.
    pub(crate) fn respelled(text: &str) -> Option<Self> {
        let line = toml_repair::respelled(&format!("value = {}", text.trim()));
        let parsed = line.strip_prefix("value = ")?.parse().ok()?;
        value(&parsed, 0).ok().filter(|node| *node != Self::typed(text))
    }

    /// One of the piece sets or kick systems that are compiled in.
    pub(crate) fn embedded(text: &str) -> Self {
        let source = Source { file: String::new(), text: text.to_owned() };
        source.parse().expect("the embedded parts are valid TOML")
    }

    /// The values of a table that may hold only the keys `names`.
    pub(crate) fn fields<const N: usize>(
        &self,
        names: [&'static str; N],
    ) -> Result<[Option<&Self>; N], Fault> {
        let Val::Table(entries) = &self.value else {
            return self
                .expected(|key, found| msg!("file-must-be-table", key = key, found = found));
        };
        let mut found = [None; N];
        for (key, node) in entries {
            match names.iter().position(|name| name == key) {
                Some(index) if found[index].replace(node).is_none() => {}
                Some(index) => {
                    let name = names[index];
                    return node.fault(move |key| msg!("file-field-twice", key = key, name = name));
                }
                None => {
                    let name = key.clone();
                    return node.fault(move |key| {
                        let problem = msg!("file-unknown-field", key = key, name = quoted(&name));
                        with_suggestion(problem, &name, names)
                    });
                }
            }
        }
        Ok(found)
    }

    /// `words` is given what to call this value.
    pub fn fault<T>(&self, words: impl Fn(&str) -> String + 'static) -> Result<T, Fault> {
        Err(Fault { at: self.at, words: Box::new(words) })
    }

    /// For a value that something else has refused, with that `cause`.
    pub(crate) fn wrong<T>(&self, cause: String) -> Result<T, Fault> {
        self.fault(move |key| msg!("file-value-is-wrong", key = key, cause = cause))
    }

    /// For "X must be Y, not Z". `words` is given X and Z.
    pub fn expected<T>(&self, words: impl Fn(&str, &str) -> String + 'static) -> Result<T, Fault> {
        let found = quoted(&self.to_string());
        self.fault(move |key| words(key, &found))
    }

    /// Every value that is not a table, under its dotted key, in the file's order.
    pub fn leaves(&self) -> Vec<(String, &Node)> {
        let mut leaves = Vec::new();
        self.gather("", &mut leaves);
        leaves.sort_by_key(|(_, node)| node.at);
        leaves
    }

    fn gather<'a>(&'a self, path: &str, leaves: &mut Vec<(String, &'a Node)>) {
        let Val::Table(entries) = &self.value else { return leaves.push((path.to_owned(), self)) };
        for (key, node) in entries {
            let dot = if path.is_empty() { "" } else { "." };
            // No real key is this long, and a huge one must not be copied to each of its children.
            let key: String = key.chars().take(80).collect();
            node.gather(&format!("{path}{dot}{key}"), leaves);
        }
    }

    /// A lone value counts as a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Val::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }
}

/// As TOML, on one line.
impl std::fmt::Display for Node {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.value {
            Val::Bool(flag) => write!(out, "{flag}"),
            Val::Number(number) => write!(out, "{number}"),
            Val::Text(text) => out.write_str(&toml_text(text)),
            Val::List(items) => out.write_str(&toml_list(items.iter().map(Node::to_string))),
            Val::Table(entries) => {
                let entry = |(key, node): &(String, Node)| format!("{} = {node}", toml_text(key));
                write!(out, "{{ {} }}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// A TOML string on one line.
pub fn toml_text(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

pub fn toml_list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}
