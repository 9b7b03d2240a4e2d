//! Takes a file as text, or says what it is instead.

use super::{Fault, Source};
use crate::error::LoadError;
use crate::file_kind::FileKind;
use fourfall_words::msg;

impl Source {
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        if let Some(kind) = FileKind::of_start(bytes) {
            return Err(FileKind::of(file, bytes)
                .unwrap_or(kind)
                .refusal(file, &msg!("file-wanted-mode-or-pack")));
        }
        let source = Self::decode_lossy(file, bytes)?;
        // A file may hold that character in its own right.
        let stand_in = source.text.find(char::REPLACEMENT_CHARACTER);
        match stand_in.filter(|_| crate::text::is_malformed(bytes)) {
            Some(_) if source.text.contains('\0') => {
                Err(LoadError::new(file, msg!("file-not-text")))
            }
            Some(at) => {
                let cause = msg!("file-not-utf8");
                Err(source.blame(Fault::new(at, cause)))
            }
            None => Ok(source),
        }
    }
}
