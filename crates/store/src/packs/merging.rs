//! Merges other packs of puzzles into the player's own, so that no puzzle is lost or doubled.
//!
//! Packs with one title are one pack, which gains the puzzles that it lacks. A puzzle may need
//! another id here than it had, and progress in it must then follow.

use std::collections::{BTreeMap, HashMap, HashSet};

use fourfall_modes::toml_tree::{SIZE_LIMIT, Source, toml_text};
use fourfall_modes::{Pack, Puzzle, is_mode_file};

use super::name_of;
use crate::export::Files;
use crate::names::{Backup, PACKS, beside, join, split};
use crate::storage::{Batch, Change, SafeStorage};
use crate::{progress, written};

const EARLIER: &str = " (earlier)";
/// Begins the number in the title of a pack that continues a full one.
const MORE: &str = " (more ";
/// The editor's packs have this title, and a number once the first is full.
const EDITORS: &str = "My puzzles";

/// The `packs` folder, with some changes that are not yet made.
pub struct PackFolder {
    files: Files,
    /// Those of them that load.
    packs: BTreeMap<String, Pack>,
    changed: BTreeMap<String, Change>,
    /// The id here of each merged puzzle that had another.
    moved: HashMap<String, String>,
}

/// What keeping a pack takes, and what comes of it.
pub struct Adopted {
    pub batch: Batch,
    /// The storage name of the pack that now has it.
    pub file: String,
    pub pack: Pack,
    /// The title of the pack that has the puzzles which a new version changed or dropped.
    pub earlier: Option<String>,
}

fn read(name: &str, bytes: &[u8]) -> Option<Pack> {
    let source = Source::decode(name, bytes).ok().filter(|_| is_mode_file(name))?;
    Pack::read(&name_of(split(name).1), &source).ok()
}

/// Equal for two copies of a puzzle, wherever each stands.
fn identity(puzzle: &Puzzle) -> String {
    // One with no title is given its number as one.
    let title = if puzzle.title.starts_with("Puzzle ") { "" } else { &puzzle.title };
    Puzzle { id: String::new(), title: title.into(), ..puzzle.clone() }.to_text()
}

/// What the titles of a pack, its continuations and its earlier puzzles share. It leaves room for
/// [`EARLIER`] within the 60 characters of a title.
fn family(title: &str) -> String {
    let title = unnumbered(title.strip_suffix(EARLIER).unwrap_or(title));
    title.chars().take(50).collect::<String>().trim_end().into()
}

/// The title without the number that a continuation has.
fn unnumbered(title: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    if title.trim_end_matches(is_digit).trim_end() == EDITORS {
        return EDITORS;
    }
    let stem = title.strip_suffix(')').map(|rest| rest.trim_end_matches(is_digit));
    stem.and_then(|stem| stem.strip_suffix(MORE)).unwrap_or(title)
}

fn with_title(text: &str, title: &str) -> Option<String> {
    let mut document: toml_edit::DocumentMut = text.parse().ok()?;
    document["title"] = toml_edit::value(title);
    Some(document.to_string()).filter(|text| text.len() <= SIZE_LIMIT)
}

fn heading(pack: &Pack, title: &str) -> String {
    format!("title = {}\nabout = {}\n", toml_text(title), toml_text(&pack.about))
}

/// The changes that take in another `packs` folder, and the id here of each puzzle that had another.
pub fn merging(store: &SafeStorage, theirs: Files) -> (Batch, HashMap<String, String>) {
    if theirs.is_empty() {
        return Default::default();
    }
    let mut folder = PackFolder::load(store);
    for (name, bytes) in theirs {
        folder.import(&name, bytes);
    }
    let moved = std::mem::take(&mut folder.moved);
    (folder.into_batch(), moved)
}

impl PackFolder {
    pub fn load(store: &SafeStorage) -> Self {
        let files = written::files(store, PACKS);
        let packs =
            files.iter().filter_map(|(name, bytes)| Some((name.clone(), read(name, bytes)?)));
        Self { packs: packs.collect(), files, changed: BTreeMap::new(), moved: HashMap::new() }
    }

    fn into_batch(self) -> Batch {
        self.changed.into_iter().collect()
    }

    /// Takes in the file with that storage name from an export.
    fn import(&mut self, name: &str, bytes: Vec<u8>) {
        if self.files.get(name) == Some(&bytes) {
            return;
        }
        match read(name, &bytes) {
            Some(pack) => self.merge(name, &pack, Some(&bytes)),
            None if self.files.values().any(|own| *own == bytes) => {}
            None if self.has_file(name) => self.put(beside(name, &bytes), bytes, None),
            None => self.put(name.into(), bytes, None),
        }
    }

    /// Takes in a pack that the player brought.
    ///
    /// A new version of one of theirs takes its place. The puzzles that it has dropped or changed
    /// move to a pack of their own, with their progress, and those that it brings back return.
    pub fn adopt(mut self, store: &SafeStorage, pack: &Pack, bytes: &[u8]) -> Adopted {
        let (mut batch, mut earlier) = (Batch::new(), None);
        let name = join(PACKS, &format!("{}.toml", pack.name));
        let puzzles: HashSet<String> = pack.puzzles.iter().map(identity).collect();
        let is_older = |old: &Pack| {
            (&old.name, &old.title) == (&pack.name, &pack.title)
                && family(&old.title) != EDITORS
                && old.puzzles.iter().any(|puzzle| puzzles.contains(&identity(puzzle)))
        };
        let older = self.packs.iter().find(|(_, old)| is_older(old));
        match older.map(|(file, old)| (file.clone(), old.clone())) {
            Some((file, old)) => {
                let before = self.ids(pack);
                self.replace(&file, pack, bytes);
                self.remove_from_relatives(&file, pack, &puzzles);
                let title = family(&old.title) + EARLIER;
                if old.puzzles.iter().any(|puzzle| !puzzles.contains(&identity(puzzle))) {
                    earlier = Some(title.clone());
                }
                self.merge(&file, &Pack { title, ..old }, None);
                self.note_moves(pack, before);
                batch.extend(progress::moving(store, &self.moved));
            }
            None if self.files.get(&name).is_some_and(|old| written::is_whole(old))
                && !self.packs.values().any(|own| own.name == pack.name) =>
            {
                self.replace(&name, pack, bytes);
            }
            None => self.merge(&name, pack, Some(bytes)),
        }
        let share =
            |own: &Pack| own.puzzles.iter().filter(|p| puzzles.contains(&identity(p))).count();
        let holder =
            self.relatives(pack).max_by_key(|(_, own)| (own.title == pack.title, share(own)));
        let (file, pack) =
            holder.map_or((name, pack.clone()), |(file, own)| (file.clone(), own.clone()));
        batch.extend(self.into_batch());
        Adopted { batch, file, pack, earlier }
    }

    /// Leaves `file` as the only pack of its family that has those puzzles.
    fn remove_from_relatives(&mut self, file: &str, pack: &Pack, puzzles: &HashSet<String>) {
        let others = self.relatives(pack).filter(|(name, _)| *name != file);
        let others: Vec<_> = others.map(|(name, own)| (name.clone(), own.clone())).collect();
        for (name, own) in others {
            let rest = own.puzzles.iter().filter(|puzzle| !puzzles.contains(&identity(puzzle)));
            let rest: Vec<String> = rest.map(Puzzle::to_text).collect();
            if rest.is_empty() {
                self.remove(&name);
            } else if rest.len() < own.puzzles.len()
                && let text = format!("{}\n{}", heading(&own, &own.title), rest.join("\n"))
                && let Some(smaller) = read(&name, text.as_bytes())
            {
                self.replace(&name, &smaller, text.as_bytes());
            }
        }
    }

    /// Notes the new id of each puzzle of a pack's family that no longer has its id in `before`.
    fn note_moves(&mut self, pack: &Pack, before: HashMap<String, Vec<String>>) {
        let now = self.ids(pack);
        for (identity, ids) in before {
            let Some(here) = now.get(&identity) else { continue };
            for id in ids.into_iter().filter(|id| !here.contains(id)) {
                self.moved.insert(id, here[0].clone());
            }
        }
    }

    /// The file is copied first, for its comments.
    fn remove(&mut self, name: &str) {
        if let Some(old) = self.files.remove(name) {
            self.put(Backup::Replaced.name(name, &old), old, None);
        }
        self.packs.remove(name);
        self.changed.insert(name.into(), Change::Remove);
    }

    /// The old file is copied first, for its comments.
    fn replace(&mut self, name: &str, pack: &Pack, bytes: &[u8]) {
        if let Some(old) = self.files.get(name).filter(|old| *old != bytes).cloned() {
            self.put(Backup::Replaced.name(name, &old), old, None);
        }
        self.put(name.into(), bytes.into(), Some(pack.clone()));
    }

    fn put(&mut self, name: String, bytes: Vec<u8>, pack: Option<Pack>) {
        self.packs.extend(pack.map(|pack| (name.clone(), pack)));
        self.files.insert(name.clone(), bytes.clone());
        self.changed.insert(name, Change::write(bytes));
    }

    /// Some file systems take two spellings for one name.
    fn has_file(&self, name: &str) -> bool {
        self.files.keys().any(|own| own.to_lowercase() == name.to_lowercase())
    }

    fn relatives(&self, pack: &Pack) -> impl Iterator<Item = (&String, &Pack)> {
        let wanted = family(&pack.title);
        self.packs.iter().filter(move |(_, own)| family(&own.title) == wanted)
    }

    /// The ids of the puzzles in a pack's family here, by their identity.
    fn ids(&self, pack: &Pack) -> HashMap<String, Vec<String>> {
        let mut ids = HashMap::<_, Vec<_>>::new();
        for puzzle in self.relatives(pack).flat_map(|(_, own)| &own.puzzles) {
            ids.entry(identity(puzzle)).or_default().push(puzzle.id.clone());
        }
        ids
    }

    /// `file` is the pack as its author wrote it, which is taken as it is where that can be.
    fn merge(&mut self, name: &str, pack: &Pack, file: Option<&[u8]>) {
        let known = self.ids(pack);
        let mut missing: Vec<&Puzzle> = pack.puzzles.iter().collect();
        missing.retain(|puzzle| !known.contains_key(&identity(puzzle)));
        let namesakes = self.packs.iter().filter(|(_, own)| own.title == pack.title);
        let mut places: Vec<String> = namesakes.map(|(name, _)| name.clone()).collect();
        let is_all_new = places.is_empty() && missing.len() == pack.puzzles.len();
        let (free, title) = if places.is_empty() {
            (self.free_name(name), pack.title.clone())
        } else {
            let numbered =
                self.relatives(pack).filter(|(_, own)| unnumbered(&own.title) != own.title);
            places.extend(numbered.map(|(name, _)| name.clone()));
            self.continuation(name, pack)
        };
        places.push(free.clone());
        let is_done = missing.is_empty()
            || !(is_all_new && file.is_some())
                && places.iter().any(|place| self.append(place, &title, pack, &missing));
        if let Some(file) = file.filter(|_| !is_done) {
            self.add_whole(free, &title, file);
        }
        let mut theirs = HashMap::<_, Vec<_>>::new();
        for puzzle in &pack.puzzles {
            theirs.entry(identity(puzzle)).or_default().push(puzzle.id.clone());
        }
        self.note_moves(pack, theirs);
    }

    /// A storage name and a title that no pack has, for what the packs of that title have no room for.
    fn continuation(&self, name: &str, pack: &Pack) -> (String, String) {
        let family = family(&pack.title);
        let numbered = |number: usize| {
            if family == EDITORS {
                // The editor gives its next pack the number of its file.
                (join(PACKS, &format!("mine-{number}.toml")), format!("{EDITORS} {number}"))
            } else {
                (self.free_name(name), format!("{family}{MORE}{number})"))
            }
        };
        let is_free = |(name, title): &(String, String)| {
            self.free_name(name) == *name && self.packs.values().all(|own| own.title != *title)
        };
        (2..).map(numbered).find(is_free).expect("the names have no end")
    }

    /// That storage name or one like it, which no other pack's ids begin with.
    fn free_name(&self, name: &str) -> String {
        let stem: String = name_of(split(name).1).chars().take(24).collect();
        let numbered = (2..).map(|number| join(PACKS, &format!("{stem}-{number}.toml")));
        let is_free = |name: &String| {
            let id = name_of(split(name).1);
            !self.has_file(name) && self.packs.values().all(|own| own.name != id)
        };
        [name.to_owned()].into_iter().chain(numbered).find(is_free).expect("the names have no end")
    }

    fn add_whole(&mut self, name: String, title: &str, file: &[u8]) {
        let mut bytes = file.to_vec();
        // A pack with no title is titled after its file, whose name may have changed.
        if read(&name, file).is_some_and(|own| own.title != title)
            && let Ok(source) = Source::decode(&name, file)
            && let Some(titled) = with_title(&source.text, title)
            && read(&name, titled.as_bytes()).is_some()
        {
            bytes = titled.into();
        }
        let pack = read(&name, &bytes);
        self.put(name, bytes, pack);
    }

    /// Adds some of a pack's puzzles to the file `name`, which gets `title` if it is new. Does
    /// nothing, and returns false, unless the file then loads and has them.
    fn append(&mut self, name: &str, title: &str, from: &Pack, puzzles: &[&Puzzle]) -> bool {
        let mut text = match self.files.get(name).map(|bytes| Source::decode(name, bytes)) {
            Some(Ok(source)) => source.text,
            Some(Err(_)) => return false,
            None => heading(from, title),
        };
        let own = self.packs.get(name).into_iter().flat_map(|own| &own.puzzles);
        let mut taken: HashSet<String> = own.map(|puzzle| puzzle.name().to_lowercase()).collect();
        for &puzzle in puzzles {
            let stem: String = puzzle.name().chars().take(50).collect();
            let numbered = (2..).map(|number| format!("{stem}-{number}"));
            let mut names = [puzzle.name().to_owned()].into_iter().chain(numbered);
            let free =
                names.find(|own| taken.insert(own.to_lowercase())).expect("the names have no end");
            text += "\n";
            text += &Puzzle { id: format!("{}/{free}", from.name), ..puzzle.clone() }.to_text();
        }
        let Some(pack) = read(name, text.as_bytes()) else { return false };
        let held: HashSet<String> = pack.puzzles.iter().map(identity).collect();
        let has_all = puzzles.iter().all(|puzzle| held.contains(&identity(puzzle)));
        if has_all {
            self.put(name.into(), text.into(), Some(pack));
        }
        has_all
    }
}
