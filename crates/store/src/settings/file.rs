//! `settings.toml`, which belongs to the player.
//!
//! A save changes only the keys that changed, in the file as it is at that moment. Comments,
//! unknown keys, hand edits and another running copy's changes all survive.

use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::{SIZE_LIMIT, normal};
use fourfall_words::{in_english, msg};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::Settings;
use super::entries::Setting;
use super::handling::HandlingKey;
use super::parse::{FORMAT, Parsed, parse};
use crate::{Change, SafeStorage};

pub const FILE: &str = "settings.toml";
/// More would bury the screen.
const MOST_TOLD: usize = 8;

const PREAMBLE: &str = "\
# Fourfall's settings. Edit freely: comments and unknown keys are kept.
#
# A time is in milliseconds, such as 123.3, or has a unit: \"7.5f\" (frames) or \"0.1s\".
# A key is a letter, digit or sign, or a name such as Space, Enter, Esc, Left, PageUp, F4, CapsLock,
# Shift, RightCtrl, Num8 or Num-. A plain 8 or Enter is both such keys; Main8 is not the number pad's.
# `solo` is for one player; `player1` to `player4` are for games with several.
# To recolour a piece, add a [colours] section with a line such as T = \"#ff80c0\".
";

/// It is in English for everyone, as [`is_untouched`] must know it on any device.
fn template() -> String {
    let mut text = format!("{PREAMBLE}\nformat = {FORMAT}\n");
    let mut section = String::new();
    for Setting { key, value, about } in Settings::default().entries() {
        let (own, name) = key.rsplit_once('.').unwrap_or_default();
        if own != section {
            section = own.to_owned();
            text += &format!("\n[{section}]\n");
        }
        let handling = HandlingKey::named(name).filter(|_| own == "handling.solo");
        let about = handling.map_or(about.into(), |key| in_english(|| key.about()));
        if !about.is_empty() {
            text += &format!("# {about}\n");
        }
        text += &format!("{name} = {value}\n");
    }
    text
}

/// The file's bytes and what they say, if there is one. Fails if it cannot be read.
fn read(store: &SafeStorage) -> Result<Option<(Vec<u8>, Parsed)>, LoadError> {
    let file = store.locate(FILE);
    let read = store.read(FILE, SIZE_LIMIT).map_err(|error| store.blame(FILE, &error))?;
    read.map(|bytes| parse(&file, &bytes).map(|parsed| (bytes, parsed))).transpose()
}

/// Whether a file is just as the game first wrote it.
pub fn is_untouched(bytes: &[u8]) -> bool {
    bytes == template().as_bytes()
}

/// Whether it has bad lines and nothing else.
fn is_ruined(parsed: &Parsed) -> bool {
    parsed.is_blank && parsed.damage.is_some()
}

/// Whether it may have no room for a change.
fn is_full(parsed: &Parsed) -> bool {
    const ROOM: usize = 16 << 10;
    !is_ruined(parsed) && parsed.text.len() > SIZE_LIMIT - ROOM
}

/// The file with these keys set, as valid TOML. One that must be left alone, or would grow past the
/// limit, is given back as it is.
fn with_entries(file: Option<Vec<u8>>, entries: &[Setting]) -> Vec<u8> {
    let bytes = file.unwrap_or_else(|| template().into());
    let text = match parse(FILE, &bytes) {
        Ok(parsed) if is_ruined(&parsed) => template(),
        Ok(parsed) if !parsed.is_newer => parsed.text,
        _ => return bytes,
    };
    let Ok(mut document) = text.parse::<DocumentMut>() else { return bytes };
    for entry in entries {
        if entry.value.is_empty() {
            put(document.as_table_mut(), &entry.key, None);
        } else if let Ok(value) = entry.value.parse() {
            put(document.as_table_mut(), &entry.key, Some(value));
        }
    }
    Some(document.to_string().into_bytes()).filter(|new| new.len() <= SIZE_LIMIT).unwrap_or(bytes)
}

/// An option that has been reset has an empty value.
fn differences(old: &Settings, new: &Settings) -> Vec<Setting> {
    let (before, mut changed) = (old.entries(), new.entries());
    let is_gone = |entry: &&Setting| changed.iter().all(|own| own.key != entry.key);
    let gone = before.iter().filter(is_gone).filter(|entry| entry.key.starts_with("options."));
    let gone: Vec<String> = gone.map(|entry| entry.key.clone()).collect();
    changed.retain(|entry| !before.iter().any(|b| b.key == entry.key && b.value == entry.value));
    changed.extend(gone.into_iter().map(|key| Setting { key, value: String::new(), about: "" }));
    changed
}

/// The settings, and whether the file must be left alone, so that changes are not saved.
///
/// What cannot be read is told and left at its default. A bad line stays in the file, for the player
/// to put right.
pub fn load(store: &SafeStorage) -> (Settings, bool) {
    let renew = || Change::edit(|file| with_entries(file, &[]));
    let (bytes, parsed) = match read(store) {
        Ok(Some(file)) => file,
        Ok(None) => {
            store.change(FILE, Change::edit(|file| file.unwrap_or_else(|| template().into())));
            return (Settings::default(), false);
        }
        Err(error) => {
            store.tell(msg!("store-settings-unread", error = error.to_string()));
            return (Settings::default(), true);
        }
    };
    let file = store.locate(FILE);
    if parsed.is_newer {
        store.tell(msg!("store-settings-newer", file = file));
    } else if is_full(&parsed) {
        store.tell(msg!("store-settings-full", file = file));
    } else if let Some(damage) = parsed.damage.clone().filter(|_| is_ruined(&parsed)) {
        store.set_aside(FILE, &bytes, damage, renew());
    } else {
        for problem in parsed.bad_lines.iter().take(MOST_TOLD) {
            store.tell(problem);
        }
        if parsed.bad_lines.len() > MOST_TOLD {
            store.tell(msg!("store-settings-more-bad-lines", file = file));
        }
    }
    let is_locked = parsed.is_newer || is_full(&parsed);
    (parsed.settings, is_locked)
}

/// Writes the keys in which `new` differs from `old`. A file that is not TOML is first copied aside.
pub fn save(store: &SafeStorage, old: &Settings, new: &Settings) {
    let changed = differences(old, new);
    if changed.is_empty() {
        return;
    }
    let change = Change::edit(move |file| with_entries(file, &changed));
    match read(store) {
        Err(_) | Ok(Some((_, Parsed { is_newer: true, .. }))) => {}
        Ok(Some((_, parsed))) if is_full(&parsed) => {}
        Ok(Some((bytes, Parsed { damage: Some(damage), .. }))) => {
            store.set_aside(FILE, &bytes, damage, change);
        }
        Ok(_) => store.change(FILE, change),
    }
}

/// Sets or removes a dotted key however the player has spelled it, keeping the comments around it.
fn put(table: &mut dyn TableLike, key: &str, value: Option<Value>) {
    let (head, rest) = key.split_once('.').map_or((key, None), |(head, rest)| (head, Some(rest)));
    let spelled =
        |name: &str| table.iter().find(|(known, _)| normal(known) == name).map(|(k, _)| k);
    let (name, rest) = match spelled(key) {
        Some(whole) => (whole.to_owned(), None),
        None => (spelled(head).unwrap_or(head).to_owned(), rest),
    };
    let item = table.entry(&name).or_insert(Item::None);
    let Some(rest) = rest else {
        let Some(mut value) = value else { return *item = Item::None };
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        return *item = Item::Value(value);
    };
    if !item.is_table_like() {
        let mut fresh = Table::new();
        fresh.set_implicit(true);
        *item = if item.is_value() { fresh.into_inline_table().into() } else { fresh.into() };
    }
    if let Some(inner) = item.as_table_like_mut() {
        put(inner, rest, value);
    }
}

/// The change that takes on every setting that another file has changed from its default, and that
/// file's bad lines. Where the player's own is untouched, a good file is taken whole, comments too.
pub fn merge(bytes: &[u8]) -> (Change, Vec<LoadError>) {
    let (theirs, bad_lines, is_whole) = match parse(FILE, bytes) {
        Ok(parsed) => {
            let is_whole = parsed.bad_lines.is_empty() && !parsed.is_newer;
            (parsed.settings, parsed.bad_lines, is_whole)
        }
        Err(error) => (Settings::default(), vec![error], false),
    };
    let mut base = Settings::default();
    // Keys come as a whole, since a mixture of two layouts could clash.
    if theirs.keys != base.keys {
        for (command, _) in theirs.keys.iter() {
            base.keys.set(command, Vec::new());
        }
    }
    let (changed, whole) = (differences(&base, &theirs), bytes.to_vec());
    let change = Change::edit(move |file| match file {
        Some(own) if own == whole || changed.is_empty() && !is_untouched(&own) => own,
        own if is_whole && own.as_deref().is_none_or(is_untouched) => whole.clone(),
        own => with_entries(own, &changed),
    });
    (change, bad_lines)
}
