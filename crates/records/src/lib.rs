//! Internal to Fourfall, with no stable API: the record of a finished game, and the names of files.
//!
//! It opens no file. A long history is parsed at every start, so this is optimised for speed where
//! the app is optimised for size.

mod average;
pub mod names;
mod record;

pub use average::Average;
pub use record::{Effort, Line, Portion, Record, Sample, parse};
