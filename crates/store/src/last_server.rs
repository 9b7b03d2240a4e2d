//! `last-server.txt`: the server of the last room that the player was in. A room's code is looked up
//! there if they have chosen no server.

use fourfall_net::Server;

use super::storage::{Change, SafeStorage};

pub const FILE: &str = "last-server.txt";
const SIZE_LIMIT: usize = 1 << 10;

pub fn load(store: &SafeStorage) -> Option<Server> {
    Server::read(str::from_utf8(&store.read(FILE, SIZE_LIMIT).ok()??).ok()?).ok()
}

pub fn keep(store: &SafeStorage, server: &Server) {
    if load(store).as_ref() != Some(server) {
        store.change(FILE, Change::write(format!("{server}\n").into_bytes()));
    }
}
