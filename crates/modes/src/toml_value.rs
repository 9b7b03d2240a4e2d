//! How each type of value in a mode or settings file is read and written.

use fourfall_engine::Micros;
use fourfall_engine::rules::{Checkpoint, Span, Speed, Steps};
use fourfall_words::msg;

use crate::colour::Colour;
use crate::error::{printable, quoted};
use crate::time::{self, Length};
use crate::toml_tree::{Fault, Node, Val, toml_list, toml_text};

/// The most entries in any list of a file.
const LIST_LIMIT: usize = 1000;

pub trait TomlValue: Sized {
    fn read(node: &Node) -> Result<Self, Fault>;

    /// As TOML that `read` gives back unchanged.
    fn write(&self) -> String;

    /// The words it may be, if it is one of a few.
    fn words() -> &'static [&'static str] {
        &[]
    }
}

/// Makes an enum a [`TomlValue`] that is one of some words.
#[macro_export]
macro_rules! toml_words {
    ($type:ty: $($word:literal => $variant:ident),+ $(,)?) => {
        impl $crate::toml_value::TomlValue for $type {
            fn read(node: &$crate::toml_tree::Node) -> Result<Self, $crate::toml_tree::Fault> {
                Ok([$(Self::$variant),+][$crate::toml_value::read_word(node, Self::words())?])
            }

            fn write(&self) -> String {
                let index = [$(Self::$variant),+].iter().position(|variant| variant == self);
                format!("\"{}\"", Self::words()[index.expect("every variant has a word")])
            }

            fn words() -> &'static [&'static str] {
                &[$($word),+]
            }
        }
    };
}

/// The index of the word that `node` holds.
pub fn read_word(node: &Node, words: &[&str]) -> Result<usize, Fault> {
    let found = match &node.value {
        Val::Text(text) => {
            let word = crate::toml_tree::normal(text).replace('_', "-");
            words.iter().position(|&known| known == word)
        }
        _ => None,
    };
    found.map_or_else(|| expected_one_of(node, words), Ok)
}

pub(crate) fn expected_one_of<T>(node: &Node, words: &[&str]) -> Result<T, Fault> {
    let words = words.join(", ");
    node.expected(move |key, found| {
        msg!("file-must-be-one-of", key = key, words = words, found = found)
    })
}

/// For text of more than `most` characters.
pub(crate) fn too_long<T>(node: &Node, most: usize) -> Result<T, Fault> {
    node.fault(move |key| msg!("file-too-long", key = key, most = most.to_string()))
}

fn number(node: &Node) -> Option<f64> {
    match &node.value {
        Val::Number(number) => Some(*number),
        Val::Text(text) => text.trim().parse().ok(),
        _ => None,
    }
}

/// A whole number within `range`.
pub fn read_within(node: &Node, range: std::ops::RangeInclusive<u32>) -> Result<u32, Fault> {
    match u32::read(node) {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => node.expected(move |key, found| {
            let [least, most] = [range.start(), range.end()].map(u32::to_string);
            msg!("file-must-be-within", key = key, least = least, most = most, found = found)
        }),
    }
}

impl TomlValue for u32 {
    fn read(node: &Node) -> Result<Self, Fault> {
        match number(node).filter(|&number| number >= 0.0 && number.fract() == 0.0) {
            Some(number) if number <= f64::from(u32::MAX) => Ok(number as u32),
            Some(number) => node.fault(move |key| {
                msg!("file-number-too-large", key = key, number = number.to_string())
            }),
            None if matches!(&node.value, Val::Text(text) if text.contains(',')) => {
                node.expected(|key, found| {
                    msg!("file-must-be-whole-without-comma", key = key, found = found)
                })
            }
            None => {
                node.expected(|key, found| msg!("file-must-be-whole", key = key, found = found))
            }
        }
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl TomlValue for bool {
    fn read(node: &Node) -> Result<Self, Fault> {
        match node.value {
            Val::Bool(flag) => Ok(flag),
            _ => match read_word(node, &["true", "on", "yes", "false", "off", "no"]) {
                Ok(index) => Ok(index < 3),
                Err(_) => node.expected(|key, found| {
                    msg!("file-must-be-true-or-false", key = key, found = found)
                }),
            },
        }
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl TomlValue for String {
    fn read(node: &Node) -> Result<Self, Fault> {
        match &node.value {
            Val::Text(text) if text.chars().count() > 200 => too_long(node, 200),
            Val::Text(text) => Ok(printable(text).trim().to_owned()),
            Val::Number(number) => Ok(number.to_string()),
            _ => node.expected(|key, found| msg!("file-must-be-quoted", key = key, found = found)),
        }
    }

    fn write(&self) -> String {
        toml_text(self)
    }
}

impl TomlValue for Colour {
    fn read(node: &Node) -> Result<Self, Fault> {
        let colour = String::read(node).ok().and_then(|text| Colour::parse(&text));
        colour.map_or_else(
            || node.expected(|key, found| msg!("file-must-be-colour", key = key, found = found)),
            Ok,
        )
    }

    fn write(&self) -> String {
        format!("\"{self}\"")
    }
}

/// `"auto"` leaves the choice to something else.
impl<T: TomlValue> TomlValue for Option<T> {
    fn read(node: &Node) -> Result<Self, Fault> {
        if read_word(node, &["auto"]).is_ok() { Ok(None) } else { T::read(node).map(Some) }
    }

    fn write(&self) -> String {
        self.as_ref().map_or("\"auto\"".into(), T::write)
    }
}

impl<T: TomlValue> TomlValue for Vec<T> {
    fn read(node: &Node) -> Result<Self, Fault> {
        if node.items().len() > LIST_LIMIT {
            return node
                .fault(|key| msg!("file-list-too-long", key = key, most = LIST_LIMIT.to_string()));
        }
        let items = node.items().iter().map(T::read).collect();
        match (&items, &node.value) {
            (Err(_), Val::Text(text)) if text.contains(',') => {
                node.expected(|key, found| msg!("file-must-be-list", key = key, found = found))
            }
            _ => items,
        }
    }

    fn write(&self) -> String {
        toml_list(self.iter().map(T::write))
    }
}

/// `[[from, value], ...]`, or one value for all.
impl<T: TomlValue> TomlValue for Steps<T> {
    fn read(node: &Node) -> Result<Self, Fault> {
        match node.value {
            Val::List(_) => Vec::read(node).map(Steps),
            _ => Ok(Steps(vec![(0, T::read(node)?)])),
        }
    }

    fn write(&self) -> String {
        match &self.0[..] {
            [(0, only)] => only.write(),
            _ => self.0.write(),
        }
    }
}

impl<T: TomlValue> TomlValue for (u32, T) {
    fn read(node: &Node) -> Result<Self, Fault> {
        match node.items() {
            [from, value] => Ok((u32::read(from)?, T::read(value)?)),
            [_, _, _] => node.expected(|key, found| {
                msg!("file-must-be-pairs-without-comma", key = key, found = found)
            }),
            _ => node.expected(|key, found| msg!("file-must-be-pairs", key = key, found = found)),
        }
    }

    fn write(&self) -> String {
        toml_list([self.0.write(), self.1.write()])
    }
}

/// Piece letters as text or as a list. Separators stay, as the mode's pieces may not be known yet.
pub(crate) fn read_letters(node: &Node) -> Result<String, Fault> {
    const LONGEST: usize = 2000;
    let mut letters = String::new();
    for item in node.items() {
        match &item.value {
            Val::Text(text) => letters += printable(text).trim(),
            Val::Number(number) => letters += &number.to_string(),
            _ => {
                return node
                    .expected(|key, found| msg!("file-must-be-letters", key = key, found = found));
            }
        }
    }
    if letters.chars().count() > LONGEST {
        return too_long(node, LONGEST);
    }
    Ok(letters.to_uppercase())
}

/// Reads a time or a speed with `parse`, or refuses it in the words of `wanted`.
fn read_timed<T>(
    node: &Node,
    wanted: fn(&str, &str) -> String,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, Fault> {
    let text = String::read(node).unwrap_or_default();
    match parse(&text) {
        Some(value) => Ok(value),
        None if time::has_unclear_comma(&text) => node.fault(move |key| {
            let [whole, decimal] = [text.replace(',', ""), text.replacen(',', ".", 1)];
            msg!(
                "file-unclear-comma",
                key = key,
                whole = quoted(&whole),
                decimal = quoted(&decimal)
            )
        }),
        None => node.expected(wanted),
    }
}

fn must_be_time(key: &str, found: &str) -> String {
    msg!("file-must-be-time", key = key, found = found)
}

/// A time in a player's handling, where a frame is 1/60 s. [`Micros::write`] writes it back.
pub fn read_time(node: &Node) -> Result<Micros, Fault> {
    let length = read_timed(node, must_be_time, |text| Length::parse(text, time::MILLISECONDS))?;
    Ok(length.time(time::USUAL_FRAME))
}

/// A time of up to a day, to the millisecond, in which a bare number counts seconds.
pub(crate) fn read_seconds(node: &Node) -> Result<Micros, Fault> {
    let wanted = |key: &str, found: &str| msg!("file-must-be-seconds", key = key, found = found);
    read_timed(node, wanted, |text| {
        let time = Length::parse(text, time::SECONDS)?.time(time::USUAL_FRAME).next_ms();
        (time <= fourfall_engine::limits::TIME).then_some(time)
    })
}

/// A count of frames, with or without its unit.
pub(crate) fn read_frames(node: &Node) -> Result<u32, Fault> {
    u32::read(node).or_else(|_| {
        let wanted = |key: &str, found: &str| msg!("file-must-be-frames", key = key, found = found);
        read_timed(node, wanted, |text| match Length::parse(text, time::FRAMES)?.span()? {
            Span::Frames(frames) => Some(frames),
            _ => None,
        })
    })
}

/// `node` with each fraction of a frame in it as a time, given the length of a `frame`.
pub(crate) fn without_part_frames(node: &Node, frame: Micros) -> Node {
    let value = match &node.value {
        Val::List(items) => {
            Val::List(items.iter().map(|item| without_part_frames(item, frame)).collect())
        }
        Val::Text(text)
            if let Some(length) = Length::parse(text, time::MILLISECONDS)
                && length.span().is_none() =>
        {
            Val::Text(span_text(Span::Time(length.time(frame.0 as f64))) + "ms")
        }
        other => other.clone(),
    };
    Node { value, at: node.at }
}

fn span_text(span: Span) -> String {
    match span {
        Span::Frames(frames) => format!("{frames}f"),
        Span::Time(time) => (time.0 as f64 / 1e3).to_string(),
        _ => unreachable!("every kind of span can be written"),
    }
}

/// A number needs no quotes.
fn bare_or_quoted(text: String) -> String {
    if text.parse::<f64>().is_ok() { text } else { toml_text(&text) }
}

impl TomlValue for Span {
    fn read(node: &Node) -> Result<Self, Fault> {
        read_timed(node, must_be_time, |text| Length::parse(text, time::MILLISECONDS)?.span())
    }

    fn write(&self) -> String {
        bare_or_quoted(span_text(*self))
    }
}

/// In milliseconds.
impl TomlValue for Micros {
    fn read(node: &Node) -> Result<Self, Fault> {
        let wanted =
            |key: &str, found: &str| msg!("file-must-be-milliseconds", key = key, found = found);
        read_timed(node, wanted, |text| match Length::parse(text, time::MILLISECONDS)?.span()? {
            Span::Time(time) => Some(time),
            _ => None,
        })
    }

    fn write(&self) -> String {
        Span::Time(*self).write()
    }
}

/// The time for one row, or `"rows/time"`.
impl TomlValue for Speed {
    fn read(node: &Node) -> Result<Self, Fault> {
        let wanted = |key: &str, found: &str| msg!("file-must-be-speed", key = key, found = found);
        read_timed(node, wanted, time::parse_speed)
    }

    fn write(&self) -> String {
        match self.rows {
            1 => self.per.write(),
            rows => format!("\"{rows}/{}\"", span_text(self.per)),
        }
    }
}

impl TomlValue for Checkpoint {
    fn read(node: &Node) -> Result<Self, Fault> {
        match Vec::<u32>::read(node)?[..] {
            [level, score, seconds] => {
                Ok(Checkpoint { level, score, within: Micros::from_secs(seconds.into()) })
            }
            _ => node
                .expected(|key, found| msg!("file-must-be-checkpoints", key = key, found = found)),
        }
    }

    fn write(&self) -> String {
        vec![self.level, self.score, (self.within.ms() / 1000) as u32].write()
    }
}
