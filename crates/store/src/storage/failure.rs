//! Why a file could not be read or written, in a player's words.

use std::io::{self, ErrorKind};

use fourfall_words::msg;

/// The system's own text is never shown. A host gives words of its own with [`io::Error::other`].
pub fn cause_of(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::Other if error.get_ref().is_some() => error.to_string(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("store-io-full"),
        ErrorKind::PermissionDenied => msg!("store-io-denied"),
        ErrorKind::ReadOnlyFilesystem => msg!("store-io-read-only"),
        ErrorKind::NotFound => msg!("store-io-not-found"),
        ErrorKind::IsADirectory => msg!("store-io-is-a-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => msg!("store-io-not-a-folder"),
        ErrorKind::InvalidFilename => msg!("store-io-bad-name"),
        ErrorKind::FileTooLarge => msg!("store-io-too-large"),
        ErrorKind::ResourceBusy => msg!("store-io-busy"),
        ErrorKind::WouldBlock | ErrorKind::TimedOut => msg!("store-io-not-ready"),
        _ => msg!("store-io-failed"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_hosts_own_words_are_passed_on() {
        assert_eq!(cause_of(&io::Error::other("the browser refused it")), "the browser refused it");
        for code in 1..134 {
            let error = io::Error::from_raw_os_error(code);
            assert!(!error.to_string().contains(&cause_of(&error)), "{error}");
        }
    }
}
