//! What asks the program to stop.

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

/// Ctrl+C and, on Unix, what a service manager sends. Neither ends the program once this is made.
pub struct Signals {
    #[cfg(unix)]
    both: [Signal; 2],
}

impl Signals {
    pub fn new() -> std::io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            both: [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?],
        })
    }

    pub async fn next(&mut self) {
        #[cfg(unix)]
        {
            let [interrupt, terminate] = &mut self.both;
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        }
        #[cfg(not(unix))]
        let _ = tokio::signal::ctrl_c().await;
    }
}

/// From now on, closing its terminal does not end the program.
pub fn outlive_terminal() -> std::io::Result<()> {
    // The handler stays in place when its listener is dropped.
    #[cfg(unix)]
    drop(signal(SignalKind::hangup())?);
    Ok(())
}
