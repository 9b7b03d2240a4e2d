//! Takes a file as text, or says what it is instead.

use super::{Fault, Source};
use crate::error::LoadError;
use crate::file_kind::FileKind;

const WANTED: &str = "a mode or a pack";

impl Source {
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        if let Some(kind) = FileKind::of_start(bytes) {
            return Err(FileKind::of(file, bytes).unwrap_or(kind).refusal(file, WANTED));
        }
        let source = Self::decode_lossy(file, bytes)?;
        // A file may hold that character in its own right.
        let stand_in = source.text.find(char::REPLACEMENT_CHARACTER);
        match stand_in.filter(|_| crate::text::is_malformed(bytes)) {
            Some(_) if source.text.contains('\0') => {
                Err(LoadError::new(file, "this is a picture or other data, not a text file"))
            }
            Some(at) => {
                let cause = "this is not UTF-8 text; save the file as UTF-8".into();
                Err(source.blame(Fault { at, cause }))
            }
            None => Ok(source),
        }
    }
}
