//! The part of `import` that takes TETR.IO's replays into the records.

use std::collections::BTreeSet;
use std::task::Poll;

use fourfall_app::present::data::copied;
use fourfall_modes::error::{LoadError, printable};
use fourfall_play::Replay;
use fourfall_store::copies::Copies;
use fourfall_store::{SafeStorage, records, settings};
use fourfall_tetrio::SOURCE;

use crate::failure::{Failure, print, show_progress, warn};

const MOST_NAMES: usize = 12;

pub fn read(file: &str, bytes: &[u8]) -> Result<Replay, Failure> {
    let read = fourfall_tetrio::read(bytes);
    show_progress("");
    let game = read.map_err(|cause| LoadError::new(file, cause))?;
    for caveat in game.caveats() {
        warn(&LoadError::new(file, caveat).to_string());
    }
    Ok(game.replay)
}

/// A name that is `given` must be in one of the games, and is then kept in the settings.
pub fn store(
    store: &SafeStorage,
    games: Vec<Replay>,
    given: Option<String>,
) -> Result<(), Failure> {
    if games.is_empty() {
        return Ok(());
    }
    let (old, is_left_alone) = settings::load(store);
    let name = given.as_ref().unwrap_or(&old.tetrio_name);
    let seats = games.iter().flat_map(|game| &game.header.mode.online);
    let names = BTreeSet::from_iter(seats.map(|seat| seat.name.clone()));
    let is_in_them = names.iter().any(|own| own.eq_ignore_ascii_case(name));
    let names = fourfall_words::list(names.into_iter().take(MOST_NAMES));
    if given.is_some() && !is_in_them {
        return Err(Failure::Usage(format!(
            "`{name}` is in none of these games, whose players are {names}"
        )));
    }
    let (mut copies, total) = (Copies::load(store, SOURCE), games.len());
    let new =
        games.into_iter().map(|mut game| usize::from(copies.add(store, &mut game, name).1)).sum();
    let mut said = copied(new, total - new);
    if *name != old.tetrio_name {
        for record in copies.to_claim(name) {
            if let Poll::Ready(Ok(mut replay)) = records::replay_of(store, &record) {
                copies.add(store, &mut replay, name);
            }
        }
        said += &format!(" The games of {name} count as yours.");
        if is_left_alone {
            warn("the settings file cannot be read, so the name is not kept for next time");
        } else {
            let mut settings = old.clone();
            settings.tetrio_name.clone_from(name);
            settings::save(store, &old, &settings);
        }
    }
    store.settle();
    if let Some(cause) = store.failure() {
        return Err(Failure::Other(format!("the games could not be stored: {cause}")));
    }
    if !is_in_them {
        warn(&format!(
            "none of these games counts as yours; if you are one of {names}, say which with `--name`"
        ));
    }
    print(&format!("{}\n", printable(&said)))
}
