//! `rooms.txt`: the secrets that let a reloaded page or a restarted program have its seat back.
//!
//! A line is a date, a server, a code, a token and a name. It is never exported.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fourfall_net::message::Token;
use fourfall_net::{Code, Server};

use super::lines;
use super::storage::{Change, SafeStorage};

pub const FILE: &str = "rooms.txt";
/// Several tabs and programs may each have one.
const MOST: usize = 8;
const SIZE_LIMIT: usize = 16 << 10;
/// In seconds.
const LIFE: u64 = 6 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// The Unix time at which the player was last known to be in the room.
    pub date: u64,
    pub server: Server,
    pub code: Code,
    pub token: Token,
    pub name: String,
}

impl Ticket {
    fn read(line: &[u8]) -> Option<Self> {
        let mut words = str::from_utf8(line).ok()?.splitn(5, ' ');
        Some(Self {
            date: words.next()?.parse().ok()?,
            server: Server::read(words.next()?).ok()?,
            code: Code::read(words.next()?).ok()?,
            token: Token(STANDARD.decode(words.next()?).ok()?.try_into().ok()?),
            name: words.next()?.into(),
        })
    }

    pub fn keep(&self, store: &SafeStorage) {
        let Self { date, server, code, token, name } = self.clone();
        let line = format!("{date} {server} {code} {} {name}", STANDARD.encode(token.0));
        let edit = move |file: Option<Vec<u8>>| {
            let file = file.unwrap_or_default();
            let is_other = |old: &&[u8]| Self::read(old).is_some_and(|old| old.token != token);
            let all: Vec<&[u8]> =
                lines::each(&file).filter(is_other).chain([line.as_bytes()]).collect();
            lines::joined(all[all.len().saturating_sub(MOST)..].iter().copied())
        };
        store.change(FILE, Change::edit(edit));
    }
}

/// Those that may still be good, oldest first.
pub fn list(store: &SafeStorage, date: u64) -> Vec<Ticket> {
    let file = store.read(FILE, SIZE_LIMIT).ok().flatten().unwrap_or_default();
    lines::each(&file)
        .filter_map(Ticket::read)
        .filter(|ticket| date < ticket.date.saturating_add(LIFE))
        .collect()
}

/// The tokens to offer on joining that room under that name.
pub fn tokens(
    store: &SafeStorage,
    date: u64,
    server: &Server,
    code: Code,
    name: &str,
) -> Vec<Token> {
    let is_for_it =
        |own: &Ticket| (&own.server, own.code, own.name.as_str()) == (server, code, name);
    list(store, date).into_iter().filter(is_for_it).map(|ticket| ticket.token).take(MOST).collect()
}

pub fn forget(store: &SafeStorage, tokens: Vec<Token>) {
    if !tokens.is_empty() {
        let is_spent =
            move |line: &[u8]| Ticket::read(line).is_none_or(|own| tokens.contains(&own.token));
        store.change(FILE, lines::remove(is_spent));
    }
}
