//! The terminal host: sleeps until a key or the app's next wake-up, then draws at once.

mod abilities;
mod burst;
#[cfg(any(windows, test))]
mod console_keys;
#[cfg(unix)]
mod decoder;
mod font;
mod incoming;
#[cfg(unix)]
mod key_codes;
mod painter;
mod screen;
mod shortcuts;
#[cfg_attr(unix, path = "terminal/unix.rs")]
#[cfg_attr(windows, path = "terminal/windows.rs")]
mod system;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Instant;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use burst::Burst;
use fourfall_app::present::Message;
use fourfall_app::{Abilities, Event};
use fourfall_engine::Micros;
use fourfall_input::KeyEvent;
use fourfall_view::Intent;
use incoming::Incoming;
use painter::Painter;
use screen::RawTerminal;
use shortcuts::Chord;
use system::System;

use crate::cli::Display;
use crate::disk::Disk;
use crate::failure::{Failure, warn};
use crate::session::{Session, Start};

/// Thirty pictures a second carry a fade, and are kind to a slow link.
const FRAME: Micros = Micros::from_ms(33);

/// `no_window` says why there is no window, if one was tried.
pub fn run(
    display: &Display,
    disk: Rc<Disk>,
    start: Start,
    no_window: Option<String>,
) -> Result<(), Failure> {
    let streams = [("input", io::stdin().is_terminal()), ("output", io::stdout().is_terminal())];
    if let Some((name, _)) = streams.into_iter().find(|&(_, is_terminal)| !is_terminal) {
        let hint = no_window
            .map(|cause| format!("cannot open a window: {cause}; and "))
            .unwrap_or_default();
        return Err(Failure::Other(format!(
            "{hint}standard {name} is not a terminal, and playing needs one (`fourfall sim` does not)"
        )));
    }
    let variable = |name: &str| std::env::var(name).ok();
    let ink = abilities::ink(display, variable).map_err(Failure::Other)?;
    let can = Abilities {
        report_releases: cfg!(windows),
        play_sound: display.sound,
        quit_by_ctrl_c: true,
        ..Abilities::default()
    };
    let mut system = System::new()?;
    let mut session = Session::new(disk, start, FRAME, can, system.waker());
    if let Some(cause) = no_window {
        warn(&format!("cannot open a window: {cause}"));
        session.send(Event::Notice(Message::NoWindow(cause)));
    }
    let played = RawTerminal::enter().and_then(|screen| {
        let mut host = Host {
            session: &mut session,
            system: &mut system,
            painter: Painter::new(ink, abilities::font(variable), screen::size()),
            screen,
            burst: Burst::default(),
        };
        let played = host.play();
        // Before anything more is written, as a terminal that has stopped may never take it.
        host.session.keep();
        played
    });
    if screen::is_writable() {
        session.close();
    }
    // A signal may end the process next, and the room must be told first.
    drop(session);
    system.finish();
    played.map_err(|error| Failure::Other(format!("the terminal failed: {error}")))
}

struct Host<'a> {
    session: &'a mut Session,
    system: &'a mut System,
    painter: Painter,
    #[cfg_attr(windows, expect(dead_code, reason = "only Unix can suspend"))]
    screen: RawTerminal,
    burst: Burst,
}

impl Host<'_> {
    fn play(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        loop {
            if let Some((text, what)) = self.session.advance() {
                // OSC 52. A terminal that does not know it, or forbids it, ignores it.
                write!(bytes, "\x1b]52;c;{}\x07", STANDARD.encode(text))?;
                if what.is_some() {
                    self.session.send(Event::Notice(Message::AskedToCopy));
                }
            }
            let Some(view) = self.session.app.view() else { return Ok(()) };
            if !self.painter.paint(view, &mut bytes)? {
                self.session.send(Event::Interrupted);
            }
            self.system.write(&bytes)?;
            self.session.app.set_medium(self.painter.medium());
            bytes.clear();

            let wake = [self.session.next_wake(), self.burst.due()].into_iter().flatten().min();
            let timeout = wake.map(|wake| wake.saturating_duration_since(Instant::now()));
            let batch = self.system.wait(timeout)?;
            let has_news = !batch.is_empty();
            if self.take_all(batch)?.is_break() {
                return Ok(());
            }
            // A move goes out before anything else is worked out.
            if has_news {
                self.painter.paint_wells(self.session.app.wells(), &mut bytes)?;
                self.system.write(&bytes)?;
                bytes.clear();
            }
        }
    }

    fn take_all(&mut self, batch: Vec<Incoming>) -> io::Result<ControlFlow<()>> {
        let mut batch = batch.into_iter().peekable();
        while let Some(news) = batch.next() {
            let Incoming::Text(first) = news else {
                if self.take(news)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                continue;
            };
            let mut run = vec![first];
            while let Some(&Incoming::Text(next)) = batch.peek() {
                run.push(next);
                batch.next();
            }
            for key in self.burst.sift(run, &self.session.app, Instant::now()) {
                self.key(key);
            }
        }
        if let Some(paste) = self.burst.take_due(Instant::now()) {
            self.session.send(paste);
        }
        Ok(ControlFlow::Continue(()))
    }

    fn take(&mut self, news: Incoming) -> io::Result<ControlFlow<()>> {
        match news {
            Incoming::App(Event::Key(key)) | Incoming::Text(key) => self.key(key),
            Incoming::App(event) => self.session.send(event),
            Incoming::WithCtrl(key) => {
                return Ok(self.with_ctrl(key, self.session.app.claims(key.key)));
            }
            #[cfg(unix)]
            Incoming::Shortcut(key) => return Ok(self.with_ctrl(key, false)),
            #[cfg(unix)]
            Incoming::AfterEscape(key) => {
                use fourfall_input::{Key, Stroke};
                if !self.session.app.claims(key.key) {
                    self.key(KeyEvent::new(Key::Escape, Stroke::Tap));
                }
                self.key(key);
            }
            Incoming::Focus(has_focus) => {
                self.session.has_focus = has_focus;
                if !has_focus {
                    self.session.send(Event::Interrupted);
                }
            }
            Incoming::Resized => self.painter.resize(screen::size()),
            Incoming::Quit => return Ok(ControlFlow::Break(())),
            #[cfg(unix)]
            Incoming::Suspend => {
                self.session.send(Event::Interrupted);
                self.screen.leave_during(system::stop)?;
            }
            #[cfg(unix)]
            Incoming::Continued => {
                self.session.send(Event::Interrupted);
                self.screen.leave_during(|| {})?;
                self.painter.resize(screen::size());
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn key(&mut self, key: KeyEvent) {
        self.session.send(Event::Key(key));
    }

    fn with_ctrl(&mut self, key: KeyEvent, claimed: bool) -> ControlFlow<()> {
        match shortcuts::chord(key, claimed) {
            Chord::GameKey => self.key(key),
            Chord::Quit => return ControlFlow::Break(()),
            Chord::Suspend => {
                self.session.send(Event::Interrupted);
                #[cfg(unix)]
                system::ask_to_suspend();
            }
            Chord::Redraw => self.painter.resize(screen::size()),
            Chord::EraseLine => self.session.send(Event::Click(Intent::EraseLine)),
            Chord::Nothing => {}
        }
        ControlFlow::Continue(())
    }
}
