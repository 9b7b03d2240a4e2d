//! Internal to Fourfall, with no stable API: every word that a player reads, as whole messages in
//! [Fluent](https://projectfluent.org) files.
//!
//! Code names a message with [`msg!`], at the moment when it is to be shown. It never joins words into
//! a sentence, and never inspects them.

mod pseudo;

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// Each has a bundle for each [`Language`]. The words of a first game stand apart from the rest, which a
/// page loads later.
static FIRST: [OnceLock<Bundle>; 2] = [const { OnceLock::new() }; 2];
static REST: [OnceLock<Bundle>; 2] = [const { OnceLock::new() }; 2];

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    /// English made 40% longer, to prove that screens have room for a translation.
    Pseudo,
}

/// Chooses the language of the calling thread.
pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

/// For text in a file that must be the same whatever the player's language is.
pub fn in_english<T>(write: impl FnOnce() -> T) -> T {
    let chosen = LANGUAGE.replace(Language::English);
    let written = write();
    LANGUAGE.set(chosen);
    written
}

/// The message with that id, as a `String`: `msg!("rows-left", count = 3)`.
///
/// The id is always a literal, so that a test can check every use against the files.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message($id, &[$((stringify!($name), $crate::Argument::value(&$value))),*])
    };
}

/// What takes the place of a message's variable.
pub enum Value<'a> {
    Text(&'a str),
    /// It is written with its thousands marked, and chooses among plurals.
    Number(f64),
}

pub trait Argument {
    fn value(&self) -> Value<'_>;
}

impl Argument for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Argument for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value<'_> {
        (**self).value()
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> Value<'_> {
                Value::Number(*self as f64)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i32, i64, f64);

/// Use [`msg!`]. A message that is missing shows as its id.
pub fn message(id: &str, arguments: &[(&str, Value)]) -> String {
    let language = LANGUAGE.get();
    let first = FIRST[language as usize]
        .get_or_init(|| bundle(language, &[include_str!("../en/play.ftl")]));
    let bundle = if first.has_message(id) { first } else { later_words(language) };
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let mut named = FluentArgs::with_capacity(arguments.len());
    for (name, value) in arguments {
        match *value {
            Value::Text(text) => named.set(*name, FluentValue::String(Cow::Borrowed(text))),
            Value::Number(number) => named.set(*name, FluentValue::from(number)),
        }
    }
    bundle.format_pattern(pattern, Some(&named), &mut Vec::new()).into_owned()
}

/// `184,300`
pub fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// `a, b, c`
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let join = |list, item| msg!("list-more", list = list, item = item);
    items.into_iter().reduce(join).unwrap_or_default()
}

/// Kept out of its caller, so that the page can load it late.
#[inline(never)]
fn later_words(language: Language) -> &'static Bundle {
    const FILES: [&str; 5] = [
        include_str!("../en/files.ftl"),
        include_str!("../en/learn.ftl"),
        include_str!("../en/online.ftl"),
        include_str!("../en/records.ftl"),
        include_str!("../en/settings.ftl"),
    ];
    REST[language as usize].get_or_init(|| bundle(language, &FILES))
}

fn bundle(language: Language, files: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec!["en".parse().expect("it is a language's tag")]);
    // A terminal would show the marks that isolate a variable.
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("they are added once");
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.value >= 0.0 && number.value.fract() == 0.0 => {
            Some(thousands(number.value as u64))
        }
        _ => None,
    }));
    bundle.add_function("CAPITAL", capital).expect("it is added once");
    if language == Language::Pseudo {
        bundle.set_transform(Some(pseudo::lengthen));
    }
    for &file in files {
        let resource = FluentResource::try_new(file.into()).ok();
        bundle.add_resource_overriding(resource.expect("a test parses every file"));
    }
    bundle
}

/// Lets a message begin a sentence with a clause that can also stand inside one.
fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = values else { return FluentValue::Error };
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
