//! The real program on loopback. Each test starts its own nodes and its own database.

/// Runs each of those functions on SQLite and on PostgreSQL.
macro_rules! on_both {
    ($($name:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $name() { super::$name(&crate::database::Database::sqlite()) })*
        }
        #[cfg(unix)]
        mod postgres {
            $(#[test] fn $name() { super::$name(&crate::database::Database::postgres()) })*
        }
    };
}

mod agreement;
mod boards;
mod caller;
mod daily;
mod database;
mod downloading;
mod games;
mod identity;
mod node;
#[cfg(unix)]
mod nodes;
mod operating;
mod ranking;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod storage;
mod upgrading;
