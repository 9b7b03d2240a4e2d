//! The window host: sleeps until an event or the app's next wake-up, and draws only what has changed.

mod desktop;
mod keyboard;
#[cfg(not(any(target_os = "macos", windows)))]
mod lost_display;
mod pane;

pub use desktop::is_at_hand;

use fourfall_app::Abilities;
use fourfall_app::present::Message;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use fourfall_app::Event;
use fourfall_engine::Micros;
use fourfall_graphic::{Gesture, Phase};
use fourfall_input::{PadButton, button_of};
use fourfall_view::Device;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{
    ElementState, Ime, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use crate::disk::Disk;
use crate::network::Waker;
use crate::session::{Session, Start};
use desktop::Outside;
use keyboard::{Keyboard, Meaning};
use pane::Pane;

const FRAME: Micros = Micros::from_ms(16);
/// The nominal pixels that one notch of a wheel scrolls.
const NOTCH: f32 = 66.0;

/// The outer error says why no window could be opened, and the inner why one that was has failed.
pub fn run(disk: Rc<Disk>, start: Start) -> Result<Result<(), String>, String> {
    let events = desktop::event_loop()?;
    let proxy = Mutex::new(events.create_proxy());
    let wake: Waker =
        Arc::new(move || _ = proxy.lock().map(|proxy| proxy.send_event(Outside::Wake)));
    let mut host =
        Host { disk, start, wake, open: None, refusal: Some("the display did not answer".into()) };
    let ran = events.run_app(&mut host).map_err(|error| format!("the window failed: {error}"));
    host.refusal.map_or(Ok(ran), Err)
}

struct Host {
    disk: Rc<Disk>,
    start: Start,
    wake: Waker,
    open: Option<Open>,
    refusal: Option<String>,
}

struct Open {
    /// Shared with what keeps the game if the display goes away.
    session: Rc<RefCell<Session>>,
    pane: Pane,
    keyboard: Keyboard,
    /// Made when first needed. On X11 what it has copied lasts only as long as it does.
    clipboard: Option<arboard::Clipboard>,
    focused: bool,
}

impl ApplicationHandler<Outside> for Host {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_some() {
            return;
        }
        match Pane::open(events, &self.disk) {
            Ok(pane) => {
                let can = Abilities {
                    report_releases: true,
                    play_sound: true,
                    animate: true,
                    ..Abilities::default()
                };
                let session = Session::new(
                    Rc::clone(&self.disk),
                    self.start.clone(),
                    FRAME,
                    can,
                    Arc::clone(&self.wake),
                );
                let session = Rc::new(RefCell::new(session));
                #[cfg(not(any(target_os = "macos", windows)))]
                lost_display::watch(events, &session);
                let keyboard = Keyboard::default();
                self.refusal = None;
                self.open = Some(Open { session, pane, keyboard, clipboard: None, focused: false });
            }
            Err(refusal) => {
                self.refusal = Some(refusal);
                events.exit();
            }
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, event: Outside) {
        match (event, &self.open) {
            (Outside::Quit, _) => events.exit(),
            (Outside::Gamepad(event), Some(open)) => open.send(event),
            (Outside::Gamepad(_) | Outside::Wake, _) => {}
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.open) {
            (WindowEvent::CloseRequested | WindowEvent::Destroyed, _) => events.exit(),
            (event, Some(open)) => open.take(event),
            (_, None) => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(open) = self.open.as_mut().filter(|_| !events.exiting()) else { return };
        let copied = open.session.borrow_mut().advance();
        if let Some((text, what)) = copied {
            let is_copied =
                open.clipboard().is_some_and(|clipboard| clipboard.set_text(text).is_ok());
            let told = if is_copied {
                what.map(Message::Copied)
            } else {
                Some(Message::ClipboardUnreachable)
            };
            if let Some(message) = told {
                open.send(Event::Notice(message));
            }
        }
        open.pane.set_title(open.session.borrow().app.title());
        let view = open.session.borrow().app.view();
        match view {
            Some(view) => open.pane.show(view),
            None => events.exit(),
        }
        events.set_control_flow(
            open.session.borrow().next_wake().map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
    }

    // On macOS the process ends without the loop returning, so nothing can be left for after it.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(Open { session, pane, .. }) = self.open.take() {
            session.borrow_mut().close();
            pane.remember(&self.disk);
        }
    }
}

impl Open {
    fn send(&self, event: Event) {
        self.session.borrow_mut().send(event);
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    fn take(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => self.draw(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.pane.resized(),
            WindowEvent::Focused(focused) => {
                self.session.borrow_mut().has_focus = focused;
                if focused {
                    self.pane.uncovered();
                }
                // A new window is told that it lacks focus just before it is given it.
                if std::mem::replace(&mut self.focused, focused) && !focused {
                    self.interrupt();
                }
            }
            WindowEvent::Occluded(true) => self.interrupt(),
            WindowEvent::Occluded(false) => self.pane.uncovered(),
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                let claims = |key| self.session.borrow().app.claims(key);
                match self.keyboard.read(&event, is_synthetic, claims) {
                    Some(Meaning::App(event)) => self.send(event),
                    Some(Meaning::FullScreen) => self.pane.toggle_full_screen(),
                    Some(Meaning::Paste) => self.paste(),
                    None => {}
                }
            }
            WindowEvent::Ime(Ime::Commit(text)) => self.send(Event::Paste(text)),
            WindowEvent::DroppedFile(path) => self.session.borrow_mut().open(&path),
            WindowEvent::CursorMoved { position, .. } => {
                self.pane.mouse = position;
                self.point(None, Phase::Move, position);
            }
            WindowEvent::CursorLeft { .. } => self.point(None, Phase::Cancel, self.pane.mouse),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.point(
                    None,
                    if state.is_pressed() { Phase::Down } else { Phase::Up },
                    self.pane.mouse,
                );
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Back,
                ..
            } => self.send(Event::Back),
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let phase = match phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                self.point(Some(id), phase, location);
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            _ => {}
        }
    }

    fn interrupt(&mut self) {
        self.keyboard = Keyboard::default();
        self.send(Event::Interrupted);
    }

    fn paste(&mut self) {
        let text = self.clipboard().and_then(|clipboard| clipboard.get_text().ok());

        self.send(text.map_or(Event::Notice(Message::ClipboardEmpty), Event::Paste));
    }

    fn draw(&mut self) {
        if !self.pane.draw() {
            self.send(Event::Interrupted);
        }
        if let Some(medium) = self.pane.medium() {
            self.session.borrow_mut().app.set_medium(medium);
        }
    }

    /// With no `finger`, it is the mouse.
    fn point(&mut self, finger: Option<u64>, phase: Phase, at: PhysicalPosition<f64>) {
        if phase == Phase::Down {
            self.send(Event::Uses(if finger.is_some() { Device::Touch } else { Device::Keyboard }));
        }
        for gesture in self.pane.point(finger, phase, at) {
            self.send(match gesture {
                Gesture::Click(intent) => Event::Click(intent),
                Gesture::Hold(arrow) => Event::Hold(arrow),
                Gesture::Button(control, down) => {
                    Event::Touch(PadButton::Play(button_of(control)), down)
                }
            });
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        let up = match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches * NOTCH * self.pane.scale(),
            MouseScrollDelta::PixelDelta(moved) => moved.y as f32,
        };
        if let Some(intent) = self.pane.wheel(-up) {
            self.send(Event::Click(intent));
        }
    }
}
