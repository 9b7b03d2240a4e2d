//! Removes or retitles a puzzle in one of the player's packs. Puzzles keep their ids, and so their progress.

use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::{SIZE_LIMIT, Source, normal};
use fourfall_modes::{Pack, Puzzle};
use fourfall_words::msg;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{files_of, name_of};
use crate::names::{PACKS, join};
use crate::storage::{Batch, Change, SafeStorage};

#[derive(Clone, PartialEq, Eq)]
pub enum Edit {
    /// With its pack, if that has no other.
    Remove,
    Retitle(String),
}

/// The change that makes `edit` to the puzzle with that [id](Puzzle::id).
pub fn editing(
    store: &SafeStorage,
    pack_name: &str,
    puzzle_id: &str,
    edit: &Edit,
) -> Result<Batch, LoadError> {
    let mut refusal = None;
    for file in files_of(store, pack_name) {
        match change_to(store, &file, puzzle_id, edit.clone()) {
            Ok(Some(change)) => return Ok(vec![(join(PACKS, &file), change)]),
            Ok(None) => {}
            Err(error) => refusal = Some(error),
        }
    }
    Err(refusal.unwrap_or_else(|| LoadError::of(msg!("store-no-such-puzzle"))))
}

/// `None` if that file has no such puzzle.
fn change_to(
    store: &SafeStorage,
    file: &str,
    id: &str,
    edit: Edit,
) -> Result<Option<Change>, LoadError> {
    let (name, pack_name) = (join(PACKS, file), name_of(file));
    let bytes = store.read(&name, SIZE_LIMIT).map_err(|error| store.blame(&name, &error))?;
    let source = Source::decode(&store.locate(&name), &bytes.unwrap_or_default())?;
    let pack = Pack::read(&pack_name, &source)?;
    let Some(index) = pack.puzzles.iter().position(|puzzle| puzzle.id == id) else {
        return Ok(None);
    };
    if !edit.empties(&pack) && edited(&source, &pack, index, &edit).is_none() {
        let cause = msg!("store-puzzle-not-changed");
        return Err(LoadError::new(&source.file, cause));
    }
    let puzzle = pack.puzzles[index].clone();
    // Another running copy may change the pack first, so it is read again.
    Ok(Some(Change::edit_or_remove(move |now| {
        let now = now?;
        match find(&pack_name, &now, &puzzle) {
            Some((_, pack, _)) if edit.empties(&pack) => None,
            Some((source, pack, index)) => edited(&source, &pack, index, &edit).or(Some(now)),
            None => Some(now),
        }
    })))
}

fn find(pack_name: &str, bytes: &[u8], puzzle: &Puzzle) -> Option<(Source, Pack, usize)> {
    let source = Source::decode(pack_name, bytes).ok()?;
    let pack = Pack::read(pack_name, &source).ok()?;
    let index = pack.puzzles.iter().position(|own| own == puzzle)?;
    Some((source, pack, index))
}

impl Edit {
    fn empties(&self, pack: &Pack) -> bool {
        *self == Self::Remove && pack.puzzles.len() == 1
    }
}

/// The file with its comments and that edit, if it then has all else as before.
fn edited(source: &Source, pack: &Pack, index: usize, edit: &Edit) -> Option<Vec<u8>> {
    let mut document: DocumentMut = source.text.parse().ok()?;
    let (_, puzzles) = document.iter_mut().find(|(key, _)| normal(key) == "puzzle")?;
    let is_removal = *edit == Edit::Remove;
    let mut tables: Vec<&mut dyn TableLike> = match puzzles {
        Item::ArrayOfTables(tables) if index < tables.len() => {
            if is_removal {
                tables.remove(index);
            }
            tables.iter_mut().map(|table| table as _).collect()
        }
        Item::Value(Value::Array(items)) if index < items.len() => {
            if is_removal {
                items.remove(index);
            }
            items.iter_mut().filter_map(|item| Some(item.as_inline_table_mut()? as _)).collect()
        }
        _ => return None,
    };
    let mut rest = pack.puzzles.clone();
    match edit {
        Edit::Remove => _ = rest.remove(index),
        Edit::Retitle(title) => {
            let table = tables.get_mut(index)?;
            let key = table.iter().map(|(key, _)| key).find(|key| normal(key) == "title");
            let key = key.unwrap_or("title").to_owned();
            table.insert(&key, toml_edit::value(title));
            rest[index].title.clone_from(title);
        }
    }
    // A puzzle with no name is known by its place, which may have changed.
    for (table, puzzle) in tables.into_iter().zip(&rest).skip(index) {
        if table.iter().all(|(key, _)| normal(key) != "name") {
            table.insert("name", toml_edit::value(puzzle.name()));
        }
    }
    let bytes = document.to_string().into_bytes();
    let left = Pack::read(&pack.name, &Source::decode(&source.file, &bytes).ok()?).ok()?;
    (left.puzzles == rest).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::{Memory, packs};

    const FILE: &str = "packs/mine.toml";

    fn removal(store: &SafeStorage, pack: &str, id: &str) -> Result<Batch, LoadError> {
        editing(store, pack, id, &Edit::Remove)
    }

    #[test]
    fn a_retitled_puzzle_keeps_its_id_and_the_file_its_comments() {
        let (memory, [store, _]) =
            copies(&format!("# Kept\n{}Title = 'Old'\n{}", table("T"), table("I")));
        for id in ["mine/1", "mine/2"] {
            store.commit(editing(&store, "mine", id, &Edit::Retitle("\"New\"".into())).unwrap());
        }
        assert_eq!(ids(&store), ["mine/1", "mine/2"]);
        assert!(packs::own(&store)[0].puzzles.iter().all(|own| own.title == "\"New\""));
        assert!(memory.get(FILE).unwrap().starts_with(b"# Kept"));
    }

    fn table(queue: &str) -> String {
        format!("[[puzzle]]\nqueue = \"{queue}\"\ngoal.lines = 1\n")
    }

    /// Two running copies that have that pack.
    fn copies(text: &str) -> (Rc<Memory>, [SafeStorage; 2]) {
        let memory = Rc::new(Memory::default());
        memory.write(FILE, text.as_bytes()).unwrap();
        (memory.clone(), [(); 2].map(|()| SafeStorage::new(memory.clone())))
    }

    fn ids(store: &SafeStorage) -> Vec<String> {
        packs::own(store).into_iter().flat_map(|pack| pack.puzzles).map(|own| own.id).collect()
    }

    #[test]
    fn the_other_puzzles_keep_their_ids_and_the_last_takes_its_pack_with_it() {
        let inline = "puzzle = [{queue = 'T', goal.lines = 1}, {queue = 'I', goal.lines = 1}]\n";
        for puzzles in [table("T") + &table("I"), inline.into()] {
            let (memory, [store, _]) = copies(&format!("# Kept\ntitle = 'Mine'\n{puzzles}"));
            let batch = removal(&store, "mine", "mine/1").unwrap();
            for _ in 0..2 {
                store.commit(batch.clone());
                assert_eq!(ids(&store), ["mine/2"]);
            }
            assert!(memory.get(FILE).unwrap().starts_with(b"# Kept"));
            store.change_together(removal(&store, "mine", "mine/2").unwrap());
            assert!(!packs::is_own(&store, "mine"));
            store.settle();
            assert_eq!(memory.get(FILE), None);
        }
    }

    #[test]
    fn a_puzzle_that_another_copy_adds_meanwhile_is_kept() {
        let (_, [one, other]) = copies(&table("T"));
        one.change_together(removal(&one, "mine", "mine/1").unwrap());
        let new = Puzzle { id: "mine/new".into(), ..Puzzle::read("mine", &table("I")).unwrap() };
        packs::add(&other, &new).unwrap();
        other.settle();
        one.settle();
        assert_eq!(ids(&other), ["mine/new"]);
    }

    #[test]
    fn only_a_puzzle_of_ones_own_can_be_removed() {
        let (_, [store, _]) = copies(&table("T"));
        assert!(packs::exists(&store, "quads") && !packs::is_own(&store, "quads"));
        assert!(removal(&store, "quads", "quads/1").is_err());
        assert!(removal(&store, "mine", "mine/2").is_err());
    }
}
