//! `player-keys.txt`: the secrets by which servers know the player, for ranked play. It is never
//! exported, and a key leaves it only when the player deletes it.
//!
//! A line is a server and a key, which a state, a community and a name may follow.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fourfall_modes::error::LoadError;
use fourfall_net::Server;
use fourfall_net::identity::{CommunityId, HeldKey, Key, KeyState, Keyring};
use fourfall_words::msg;

use super::lines;
use super::storage::{Change, FILE_LIMIT, SafeStorage};

pub const FILE: &str = "player-keys.txt";
const STATES: [(KeyState, &str); 4] = [
    (KeyState::InUse, "in-use"),
    (KeyState::Spare, "spare"),
    (KeyState::Unplaced, "unplaced"),
    (KeyState::Imported, "imported"),
];

pub fn read(line: &[u8]) -> Option<HeldKey> {
    let mut words = str::from_utf8(line).ok()?.split_whitespace();
    let origin = Server::read(words.next()?).ok()?;
    let key = Key(STANDARD.decode(words.next()?).ok()?.try_into().ok()?);
    let state = words.next().and_then(|word| STATES.iter().find(|(_, name)| *name == word));
    let state = state.map_or(KeyState::Unplaced, |&(state, _)| state);
    let community = words.next().and_then(|word| u64::from_str_radix(word, 16).ok());
    let name = words.collect::<Vec<_>>().join(" ");
    Some(HeldKey { key, origin, state, community: community.map(CommunityId), name })
}

fn write(HeldKey { key, origin, state, community, name }: &HeldKey) -> Vec<u8> {
    let (_, state) = STATES.iter().find(|(own, _)| own == state).expect("every state is listed");
    let community = community.map_or("-".into(), |id| format!("{:016x}", id.0));
    format!("{origin} {} {state} {community} {name}", STANDARD.encode(key.0)).into()
}

/// Oldest first. If a key has several lines, the last counts.
pub fn list(store: &SafeStorage) -> Vec<HeldKey> {
    let file = store.read(FILE, FILE_LIMIT).ok().flatten().unwrap_or_default();
    let mut keys: Vec<HeldKey> = Vec::new();
    for held in lines::each(&file).filter_map(read) {
        keys.retain(|old| old.key != held.key);
        keys.push(held);
    }
    keys
}

/// To offer to a server. The player is told of any keys that cannot be read.
pub fn keyring(store: &SafeStorage) -> Keyring {
    let place = store.locate(FILE);
    let damage = match store.read(FILE, FILE_LIMIT) {
        Err(error) => Some(store.blame(FILE, &error)),
        Ok(file) => lines::numbered(&file.unwrap_or_default())
            .find(|(_, line)| read(line).is_none())
            .map(|(number, _)| LoadError::at(&place, number, msg!("store-bad-key"))),
    };
    if let Some(damage) = &damage {
        store.tell(damage);
    }
    Keyring { keys: list(store), wants_new_player: false, is_incomplete: damage.is_some() }
}

/// All but the spares.
pub fn active(store: &SafeStorage) -> Vec<HeldKey> {
    list(store).into_iter().filter(|held| held.state != KeyState::Spare).collect()
}

/// Adds these keys, or rewrites what is known of them.
pub fn keep(store: &SafeStorage, keys: Vec<HeldKey>) {
    if keys.is_empty() {
        return;
    }
    let edit = move |file: Option<Vec<u8>>| {
        let (file, new): (_, Vec<Vec<u8>>) =
            (file.unwrap_or_default(), keys.iter().map(write).collect());
        let is_rewritten =
            |line: &[u8]| read(line).is_some_and(|old| keys.iter().any(|own| own.key == old.key));
        let others = lines::each(&file).filter(|line| !is_rewritten(line));
        lines::joined(others.chain(new.iter().map(Vec::as_slice)))
    };
    store.change(FILE, Change::edit(edit));
}

/// The lines to add for the keys in somebody's file that this device lacks. None is played with
/// until the player says so.
pub fn imported(store: &SafeStorage, theirs: &[u8]) -> Vec<u8> {
    let mut seen: Vec<Key> = list(store).iter().map(|held| held.key).collect();
    let mut new = Vec::new();
    for held in lines::each(theirs).filter_map(read) {
        if !seen.contains(&held.key) {
            seen.push(held.key);
            new.push(write(&HeldKey { state: KeyState::Imported, ..held }));
        }
    }
    lines::joined(new.iter().map(Vec::as_slice))
}

/// Adds the key of a recovery code. Like an imported one, it waits to be chosen.
pub fn enter(store: &SafeStorage, key: Key, server: Server) {
    let held = match list(store).into_iter().find(|held| held.key == key) {
        Some(held) if held.state == KeyState::InUse && held.origin == server => return,
        Some(held) => {
            HeldKey { origin: server, state: KeyState::Imported, community: None, ..held }
        }
        None => HeldKey::new(key, server, KeyState::Imported),
    };
    keep(store, vec![held]);
}

pub fn forget(store: &SafeStorage, key: Key) {
    store.change(FILE, lines::remove(move |line| read(line).is_some_and(|held| held.key == key)));
}
