//! The terminal host: sleeps until a key or the app's next wake-up, then draws at once.

mod abilities;
#[cfg(unix)]
mod decoder;
mod painter;
mod screen;
#[cfg_attr(unix, path = "terminal/unix.rs")]
#[cfg_attr(windows, path = "terminal/windows.rs")]
mod system;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use fourfall_app::store::backup;
use fourfall_app::{App, Event, Host, Request};
use fourfall_engine::Micros;

use crate::cli::Display;
use crate::disk::Disk;
use crate::failure::{Failure, warn};
use crate::files;
use painter::Painter;
use screen::Screen;
use system::System;

/// Thirty pictures a second carry a fade, and are kind to a slow link.
const FRAME: Micros = Micros::from_ms(33);

/// What the terminal or the system has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Incoming {
    App(Event),
    Resized,
    /// Ctrl+C, or the terminal has gone.
    Quit,
    /// Ctrl+Z.
    #[cfg(unix)]
    SuspendKey,
    /// The process is to stop until it is continued.
    #[cfg(unix)]
    Suspend,
    /// It was stopped and has been continued; a shell may have changed the terminal meanwhile.
    #[cfg(unix)]
    Continued,
}

/// `start` may open the app on something other than its menu.
pub fn run(display: &Display, disk: Rc<Disk>, start: impl FnOnce(&mut App)) -> Result<(), Failure> {
    let streams = [("input", io::stdin().is_terminal()), ("output", io::stdout().is_terminal())];
    if let Some((name, _)) = streams.into_iter().find(|&(_, is_terminal)| !is_terminal) {
        return Err(Failure::Other(format!(
            "standard {name} is not a terminal, and playing needs one (`fourfall sim` does not)"
        )));
    }
    let ink = abilities::ink(display, |name| std::env::var(name).ok()).map_err(Failure::Other)?;
    let date = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
    let entropy = RandomState::new().hash_one(std::process::id());
    let mut app = App::new(
        Host { date, entropy, frame: FRAME, releases: cfg!(windows), sound: false, browser: false },
        disk,
    );
    start(&mut app);

    let mut session = Session {
        system: System::new()?,
        painter: Painter::new(ink, screen::size()),
        start: Instant::now(),
    };
    let played = Screen::enter().and_then(|screen| session.play(&mut app, &screen));
    app.close(session.now());
    app.problems().iter().for_each(|problem| warn(problem));
    session.system.finish();
    played.map_err(|error| Failure::Other(format!("the terminal failed: {error}")))
}

struct Session {
    system: System,
    painter: Painter,
    start: Instant,
}

impl Session {
    fn now(&self) -> Micros {
        Micros(self.start.elapsed().as_micros() as u64)
    }

    #[cfg_attr(windows, expect(unused_variables, reason = "only Unix can suspend"))]
    fn play(&mut self, app: &mut App, screen: &Screen) -> io::Result<()> {
        let mut out = screen::output()?;
        loop {
            app.advance(self.now());
            let Some(view) = app.view() else { return Ok(()) };
            if !self.painter.paint(view, &mut out)? {
                app.handle(Event::Interrupted, self.now());
            }
            let timeout = app.next_wake().map(|wake| Duration::from_micros((wake - self.now()).0));
            let incoming = self.system.wait(timeout)?;
            let now = self.now();
            for news in incoming {
                match news {
                    Incoming::App(event) => app.handle(event, now),
                    Incoming::Resized => self.painter.resize(screen::size()),
                    Incoming::Quit => return Ok(()),
                    #[cfg(unix)]
                    Incoming::SuspendKey => {
                        app.handle(Event::Interrupted, now);
                        system::ask_to_suspend();
                    }
                    #[cfg(unix)]
                    Incoming::Suspend => {
                        app.handle(Event::Interrupted, now);
                        screen.leave_during(system::stop)?;
                    }
                    #[cfg(unix)]
                    Incoming::Continued => {
                        app.handle(Event::Interrupted, now);
                        screen.leave_during(|| {})?;
                        self.painter.resize(screen::size());
                    }
                }
            }
            for request in app.take_requests() {
                // Only a browser is asked for anything else.
                let Request::Open(name) = request else { continue };
                let bytes = files::read_head(&files::typed_path(&name), backup::SIZE_LIMIT);
                app.handle(Event::File(name, bytes.map_err(|error| error.to_string())), now);
            }
        }
    }
}
