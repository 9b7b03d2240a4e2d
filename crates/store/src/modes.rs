//! The player's own mode files.

mod changing;
pub(super) mod placing;

pub use changing::{Adoption, adoption, removal};
use fourfall_modes::toml_tree::{SIZE_LIMIT, Source, toml_text};
use fourfall_modes::{Catalog, Mode, without_mode_ending};
use fourfall_words::msg;

use super::export::Files;
use super::names::{MODES, join, slug, split};
use super::storage::{Change, SafeStorage};
use super::written;

/// The built-in modes, and those in the `modes` folder.
pub fn catalog(store: &SafeStorage) -> Catalog {
    Catalog::with_own(store.list(MODES).into_iter().map(|file| {
        let name = join(MODES, &file);
        let shown = store.locate(&name);
        let source = match store.read(&name, SIZE_LIMIT) {
            Ok(bytes) => Source::decode(&shown, &bytes.unwrap_or_default()),
            Err(error) => Err(store.blame(&name, &error)),
        };
        (file, source)
    }))
}

/// The catalog that there would be with these files in that folder.
pub fn catalog_of(files: &Files) -> Catalog {
    Catalog::with_own(
        files.iter().map(|(name, bytes)| (split(name).1.to_owned(), Source::decode(name, bytes))),
    )
}

/// Every file in that folder, by storage name.
pub fn files(store: &SafeStorage) -> Files {
    written::files(store, MODES)
}

/// The mode in the file with that storage name, if it loads.
fn mode_in<'a>(catalog: &'a Catalog, name: &str) -> Option<&'a Mode> {
    catalog.mode_in(split(name).1)
}

/// A file's name without its folder or ending.
fn stem_of(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    without_mode_ending(file).unwrap_or(file)
}

/// The storage name of the file that a mode comes from, if it is one of the player's.
pub fn file_of(catalog: &Catalog, mode: &Mode) -> Option<String> {
    catalog.own_file(&mode.name).map(|file| join(MODES, file))
}

/// Writes a mode to the player's folder under `name`, as its differences from `modern`. Returns the
/// file's storage name.
pub fn save(store: &SafeStorage, custom: &Mode, name: &str) -> String {
    let stem = slug(name);
    let base = Mode { name: custom.name.clone(), ..Mode::default() };
    let (well, title) = (&custom.rules.well, toml_text(name));
    let about = msg!("store-own-mode-description", width = well.width, height = well.height);
    let text = format!(
        "# `fourfall modes show {stem}` lists every key that can be added here.\n\
         extends = \"modern\"\nname = {title}\n\
         description = {}\n{}",
        toml_text(&about),
        custom.differences(&base),
    );
    let file = format!("{MODES}/{stem}.toml");
    store.change(&file, Change::write(text.as_bytes()));
    file
}
