//! Files that the player names: modes and packs by name or path, and paths as they are typed.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use fourfall_learn::library;
use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::{self, Source};
use fourfall_modes::{Catalog, FileKind, Mode, Pack, is_mode_file, pasted, without_mode_ending};
use fourfall_store::{SafeStorage, modes, packs};

use crate::failure::warn;

/// At most one byte more than `limit`, so that the reader can refuse a huge file unread.
pub fn read_head(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let most = limit as u64 + 1;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, LoadError> {
    read_head(path, limit).map_err(|error| LoadError::new(&path.to_string_lossy(), error))
}

fn source(path: &Path) -> Result<Source, LoadError> {
    let (name, bytes) = (path.to_string_lossy(), read(path, toml_tree::SIZE_LIMIT)?);
    let may_be_toml = match FileKind::of(&name, &bytes) {
        Some(kind) => matches!(kind, FileKind::Mode | FileKind::Pack | FileKind::Settings),
        // A mode need not have a mode's ending, and a mistake in it deserves its line.
        None => Source::decode(&name, &bytes).is_ok_and(|source| source.text.contains('=')),
    };
    if !may_be_toml {
        return Err(FileKind::refusal_of(&name, &bytes, "a mode or a pack"));
    }
    Source::decode(&name, &bytes)
}

/// A byte that is not UTF-8 does no harm in a comment, and elsewhere the reader names its line.
pub fn text(path: &Path) -> Result<String, LoadError> {
    let bytes = read(&argument_path(path.into()), toml_tree::SIZE_LIMIT)?;
    toml_tree::plain_text(&path.to_string_lossy(), &bytes)
}

/// The file that `extends = name` means in the file `child`, if it is there.
fn neighbour(name: &str, child: &str) -> Option<Result<Source, LoadError>> {
    let folder = Path::new(child).parent()?;
    let exact = [
        folder.join(name),
        folder.join(format!("{name}.toml")),
        folder.join(format!("{name}.toml.txt")),
    ];
    let same = |path: &PathBuf| {
        exact.iter().any(|wanted| wanted.as_os_str().eq_ignore_ascii_case(path.as_os_str()))
    };
    let listed = folder.join(".").read_dir().into_iter().flatten().flatten();
    let loose = listed.map(|entry| folder.join(entry.file_name())).filter(same);
    exact.iter().cloned().chain(loose).find(|path| path.is_file()).map(|path| source(&path))
}

/// A mode that the catalog knows comes before a file, unless `name` is plainly a path.
/// Warnings about its file go to standard error.
pub fn open_mode(catalog: &Catalog, name: &str) -> Result<Mode, LoadError> {
    let mut path = argument_path(name.into());
    // Where endings are hidden, `hooks.toml.txt` is shown as `hooks.toml`.
    let longer = path.with_added_extension("txt");
    if is_mode_file(name) && !path.exists() && longer.is_file() {
        path = longer;
    }
    let is_path = is_mode_file(name) || name.contains(std::path::is_separator) || path.is_file();
    let (mode, warnings) = match without_mode_ending(name) {
        _ if catalog.knows(name) || !is_path => catalog.find_with_warnings(name),
        Some(stem)
            if !path.exists()
                && catalog.knows(stem)
                && !catalog.is_built_in(&stem.to_lowercase()) =>
        {
            catalog.find_with_warnings(stem)
        }
        _ => catalog.open_with_warnings(source(&path)?, &neighbour),
    }?;
    for warning in warnings {
        warn(&warning.to_string());
    }
    Ok(mode)
}

/// The pack in the file at `name`, or else the one of that name or with that puzzle, with the place to start at.
pub fn open_pack(store: &SafeStorage, name: &str) -> Result<Option<(Pack, usize)>, LoadError> {
    let path = argument_path(name.into());
    if !path.is_file() {
        // A mode of the same name comes first.
        if let Some(pack) = library::pack(name)
            && modes::catalog(store).find(name).is_err()
        {
            return Ok(Some((pack.clone(), 0)));
        }
        let is_id = name.split_once('/').is_some_and(|(pack, _)| packs::exists(store, pack))
            && !is_mode_file(name);
        return match packs::find(store, name) {
            None if is_id => {
                for problem in store.problems().iter() {
                    warn(problem);
                }
                Err(LoadError::of(format!(
                    "there is no puzzle `{name}` (`fourfall puzzles` lists them all)"
                )))
            }
            found => Ok(found),
        };
    }
    let pack = source(&path)
        .ok()
        .filter(|own| FileKind::of(name, own.text.as_bytes()) == Some(FileKind::Pack));
    let Some(source) = pack else { return Ok(None) };
    let pack = Pack::read(&packs::name_of(name), &source)?;
    for warning in &pack.warnings {
        warn(&warning.to_string());
    }
    Ok(Some((pack, 0)))
}

/// A path as typed or dropped into a text field, where no shell has expanded it.
///
/// It is the most literal reading of `text` that exists, or else the likeliest.
pub fn typed_path(text: &str) -> PathBuf {
    let mut readings = pasted::readings(text).into_iter().map(|reading| expand_home(&reading));
    readings.find(|path| path.exists()).unwrap_or_else(|| match pasted::path(text) {
        Some(path) => expand_home(&path),
        None => text.trim().trim_matches(['"', '\'']).into(),
    })
}

/// Likewise for each of several files that were dropped together, if any of them is there.
pub fn typed_paths(text: &str) -> Vec<PathBuf> {
    let each: Vec<PathBuf> = pasted::entries(text).into_iter().map(typed_path).collect();
    if each.len() > 1 && each.iter().any(|path| path.exists()) {
        each
    } else {
        vec![typed_path(text)]
    }
}

/// TETR.IO's replays in a folder, if that is one and has any, and otherwise the path itself.
pub fn replays_in(path: &Path) -> Vec<PathBuf> {
    let is_replay = |own: &PathBuf| {
        own.extension().is_some_and(|ending| {
            ["ttr", "ttrm"].iter().any(|known| ending.eq_ignore_ascii_case(known))
        })
    };
    let listed = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut found = Vec::from_iter(listed.filter(is_replay));
    found.sort();
    if found.is_empty() { vec![path.into()] } else { found }
}

/// A file to read that was named on the command line, perhaps by pasting its URL.
pub fn argument_path(given: PathBuf) -> PathBuf {
    given.to_str().map(typed_path).filter(|path| path.exists()).unwrap_or(given)
}

fn expand_home(path: &str) -> PathBuf {
    let rest = path.strip_prefix('~').and_then(|rest| rest.strip_prefix(std::path::is_separator));
    match (rest, etcetera::home_dir()) {
        (Some(rest), Ok(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// `None` if there is no such file.
pub fn read_if_there(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match read_head(path, limit) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        read => read.map(Some),
    }
}
