//! How much the neighbours have done in this trial.

use std::cell::Cell;

thread_local! {
    pub static DONE: Cell<usize> = const { Cell::new(0) };
}

pub fn count(work: usize) {
    DONE.set(DONE.get() + work);
}
