//! The player's own packs of puzzles.

mod editing;
mod merging;

pub use editing::{Edit, editing};
use fourfall_learn::library;
use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::{SIZE_LIMIT, Source, toml_text};
use fourfall_modes::{Pack, Puzzle, is_mode_file, without_mode_ending};
use fourfall_words::msg;
pub use merging::{Adopted, PackFolder, merging};

use super::names::{PACKS, join, slug};
use super::storage::{Change, SafeStorage};

/// The editor keeps puzzles in `mine.toml`, then `mine-2.toml`, and so on up to this number.
const MOST_MINE: usize = 1000;

/// That of the pack in a file, which no built-in one has.
pub fn name_of(path: &str) -> String {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let name = slug(without_mode_ending(file).unwrap_or(file));
    let is_taken = library::COURSE.iter().chain(&library::PACKS).any(|own| own.name == name);
    if is_taken || ["drill", "mistakes"].contains(&name.as_str()) {
        format!("my-{name}")
    } else {
        name
    }
}

/// Any that cannot be read is told of, and so are the warnings about the rest.
pub fn own(store: &SafeStorage) -> Vec<Pack> {
    let load = |file: &String| {
        let (name, shown) = (join(PACKS, file), store.locate(&join(PACKS, file)));
        let bytes = store.read(&name, SIZE_LIMIT).map_err(|error| store.blame(&name, &error))?;
        Pack::read(&name_of(file), &Source::decode(&shown, &bytes.unwrap_or_default())?)
    };
    let files = store.list(PACKS).into_iter().filter(|file| without_mode_ending(file).is_some());
    let packs: Vec<Pack> =
        files.filter_map(|file| load(&file).inspect_err(|error| store.tell(error)).ok()).collect();
    for warning in packs.iter().flat_map(|pack| &pack.warnings) {
        store.tell(warning);
    }
    packs
}

/// It changes whenever one of the player's packs does.
pub fn stamp(store: &SafeStorage) -> u64 {
    super::watch::folder_stamp(store, PACKS)
}

/// Whether a pack of that name is built in or has a file, even one that cannot be read.
pub fn exists(store: &SafeStorage, name: &str) -> bool {
    library::pack(name).is_some() || is_own(store, name)
}

/// Whether a pack of that name is one of the player's files.
pub fn is_own(store: &SafeStorage, name: &str) -> bool {
    !files_of(store, name).is_empty()
}

/// Two files can give one name, as `club.toml` and `club.toml.txt` do.
fn files_of(store: &SafeStorage, name: &str) -> Vec<String> {
    let is_it = |file: &String| is_mode_file(file) && name_of(file).eq_ignore_ascii_case(name);
    store.list(PACKS).into_iter().filter(is_it).collect()
}

/// The pack that has the puzzle with that id, and its place there.
pub fn find(store: &SafeStorage, id: &str) -> Option<(Pack, usize)> {
    let (name, _) = id.trim().split_once('/')?;
    let packs = library::pack(name).map_or_else(|| own(store), |pack| vec![pack.clone()]);
    packs.into_iter().find_map(|pack| {
        let index = pack.puzzles.iter().position(|own| own.id.eq_ignore_ascii_case(id.trim()))?;
        Some((pack, index))
    })
}

/// Where a puzzle from the editor is.
pub enum Added {
    /// In the pack with this storage name and this title.
    Found(String, String),
    /// On its way to the pack with this storage name. Another running copy may fill that pack first,
    /// so only a later [`add`] that finds the puzzle shows that it was saved.
    Sent(String),
}

/// Adds it to the first of the editor's packs that can take it, unless it is there. A pack that is
/// full, or that would not load afterwards, is left as it is.
pub fn add(store: &SafeStorage, puzzle: &Puzzle) -> Result<Added, LoadError> {
    let puzzle = Puzzle::read("mine", &puzzle.to_text())?;
    for number in 1..=MOST_MINE {
        let (file, title) = match number {
            1 => ("mine.toml".into(), "My puzzles".into()),
            _ => (format!("mine-{number}.toml"), format!("My puzzles {number}")),
        };
        let name = join(PACKS, &file);
        let Ok(old) = store.read(&name, SIZE_LIMIT) else { continue };
        let old = old.unwrap_or_default();
        if let Some(pack) = pack_with(&old, &file, &puzzle) {
            return Ok(Added::Found(name, pack.title));
        }
        let Some(new) = appended(&old, &title, &puzzle) else { continue };
        let edit = move |now: Option<Vec<u8>>| match now.unwrap_or_default() {
            now if now == old => new.clone(),
            now if now == new || pack_with(&now, &file, &puzzle).is_some() => now,
            now => appended(&now, &title, &puzzle).unwrap_or(now),
        };
        store.change(&name, Change::edit(edit));
        return Ok(Added::Sent(name));
    }
    Err(LoadError::new(&store.locate(PACKS), msg!("store-packs-full")))
}

/// The pack in `bytes`, if it loads and has that puzzle under any name.
fn pack_with(bytes: &[u8], file: &str, puzzle: &Puzzle) -> Option<Pack> {
    let pack = Pack::read(&name_of(file), &Source::decode(file, bytes).ok()?).ok()?;
    let is_it = |own: &Puzzle| Puzzle { id: puzzle.id.clone(), ..own.clone() } == *puzzle;
    pack.puzzles.iter().any(is_it).then_some(pack)
}

/// `old` with the puzzle after it, if that loads. `title` is for a pack that is new.
fn appended(old: &[u8], title: &str, puzzle: &Puzzle) -> Option<Vec<u8>> {
    let about = toml_text(&msg!("store-own-pack-about"));
    let heading = format!("title = \"{title}\"\nabout = {about}\n");
    let start = if old.is_empty() { heading.as_bytes() } else { old };
    // A puzzle that was changed by hand keeps its name, so the original then needs another.
    let is_taken = |id: &String| old.windows(id.len()).any(|part| part == id.as_bytes());
    let numbered = (2..100).map(|number| format!("{}-{number}", puzzle.name()));
    let id = [puzzle.name().to_owned()].into_iter().chain(numbered).find(|id| !is_taken(id))?;
    let new = [start, b"\n", Puzzle { id, ..puzzle.clone() }.to_text().as_bytes()].concat();
    pack_with(&new, "mine.toml", puzzle).map(|_| new)
}
