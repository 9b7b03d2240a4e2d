//! Files by name: a host's [`Storage`], and the [`SafeStorage`] over it that the app uses.

mod backend;
mod change;
mod failure;
mod memory;
mod outbox;
mod safe_storage;

pub use backend::{FILE_LIMIT, Receipt, Storage};
pub use change::{Batch, Change};
pub use failure::cause_of;
pub use memory::Memory;
pub use outbox::WriteState;
pub use safe_storage::SafeStorage;
