//! Ctrl+C or `kill`, put off until a command with no screen has tidied up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The number of the signal that has come, or else 0. Only Unix has any.
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let caught = Arc::default();
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// Ends the program as the signal would have, if one has come.
    pub fn obey(&self) -> io::Result<()> {
        #[cfg(unix)]
        if let signal @ 1.. = self.0.load(Ordering::Relaxed) {
            signal_hook::low_level::emulate_default_handler(signal as i32)?;
        }
        Ok(())
    }
}
