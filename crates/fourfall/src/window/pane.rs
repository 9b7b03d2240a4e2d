//! The window itself: its pixels, its pointer, and the size that it had last time.

use std::num::NonZeroU32;

use std::rc::Rc;
use std::time::{Duration, Instant};

use fourfall_graphic::{Area, Contact, Gesture, Phase};
use fourfall_raster::Rasteriser;
use fourfall_store::{Change, Storage};
use fourfall_ui::{Body, Medium, View};
use fourfall_view::Intent;
use serde_json::{Value, json};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Icon, Window};

use super::desktop;
use crate::disk::Disk;

/// It belongs to one machine's screen, so it is no part of an export.
const FILE: &str = "window.json";
const USUAL: LogicalSize<u32> = LogicalSize::new(1200, 720);
const SMALLEST: LogicalSize<u32> = LogicalSize::new(320, 320);
const LARGEST: u32 = 8192;
const ICON: u32 = 64;
/// The longest that only changed areas are handed over.
const REFRESH: Duration = Duration::from_millis(500);

pub struct Pane {
    window: Rc<Window>,
    surface: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    screen: Rasteriser,
    view: Option<View>,
    title: String,
    pub mouse: PhysicalPosition<f64>,
    opened: Instant,
    /// A new view is waiting to be drawn.
    asked: bool,
    /// When the system was last given the whole picture.
    whole_at: Option<Instant>,
    /// While it was last neither full screen nor maximised.
    size: LogicalSize<u32>,
}

impl Pane {
    pub fn open(events: &ActiveEventLoop, disk: &Disk) -> Result<Self, String> {
        let bytes = disk.read(FILE, 1000).ok().flatten().unwrap_or_default();
        let last: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let monitor = events.primary_monitor().or(events.available_monitors().next());
        let room = monitor.map(|monitor| monitor.size().to_logical(monitor.scale_factor()));
        let room = room
            .filter(|room: &LogicalSize<u32>| room.width > 0)
            .unwrap_or(LogicalSize::new(LARGEST, LARGEST));
        let length = |name: &str, usual: u32, most: u32| {
            last[name]
                .as_u64()
                .map_or(usual.min(most * 9 / 10), |own| own.min(most.into()) as u32)
                .max(SMALLEST.width)
        };
        let size = LogicalSize::new(
            length("width", USUAL.width, room.width),
            length("height", USUAL.height, room.height),
        );
        let attributes = Window::default_attributes()
            .with_title("Fourfall")
            .with_window_icon(
                Icon::from_rgba(fourfall_raster::icon(ICON as usize), ICON, ICON).ok(),
            )
            .with_inner_size(size)
            .with_min_inner_size(SMALLEST)
            .with_maximized(last["maximised"] == true)
            .with_fullscreen((last["full_screen"] == true).then_some(Fullscreen::Borderless(None)));
        let window = Rc::new(
            events.create_window(desktop::named(attributes)).map_err(|error| error.to_string())?,
        );
        let surface = softbuffer::Context::new(Rc::clone(&window))
            .and_then(|context| softbuffer::Surface::new(&context, Rc::clone(&window)))
            .map_err(|error| error.to_string())?;

        Ok(Self {
            window,
            surface,
            screen: Rasteriser::default(),
            view: None,
            title: String::new(),
            asked: false,
            whole_at: None,
            mouse: PhysicalPosition::new(-1.0, -1.0),
            opened: Instant::now(),
            size,
        })
    }

    pub fn remember(&self, disk: &Disk) {
        let state = json!({
            "width": self.size.width,
            "height": self.size.height,
            "maximised": self.window.is_maximized(),
            "full_screen": self.window.fullscreen().is_some(),
        });
        // A size that is forgotten is not worth a message.
        disk.commit(vec![(FILE.into(), Change::write(state.to_string().as_bytes()))]);
        disk.finish();
    }

    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    /// Whether a game is taking its buttons.
    fn is_playing(&self) -> bool {
        matches!(self.view(), Some(View { body: Body::Play(play), .. }) if !play.buttons.is_empty())
    }

    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn show(&mut self, view: View) {
        if self.view() == Some(&view) {
            return;
        }
        // An input method would swallow game keys, so it is on only where there is text to type.
        if self.view().is_some_and(View::takes_text) != view.takes_text() {
            self.window.set_ime_allowed(view.takes_text());
        }
        let was_playing = self.is_playing();
        self.view = Some(view);
        if was_playing != self.is_playing() {
            self.window.set_cursor_visible(was_playing);
        }
        self.ask();
    }

    /// The window is back in sight, and the system may have kept none of its picture.
    pub fn uncovered(&mut self) {
        self.whole_at = None;
        self.window.request_redraw();
    }

    /// Returns whether the player can see the view.
    pub fn draw(&mut self) -> bool {
        // The system asks too, when it has lost some of the window, and its asking may be merged with ours.
        let whole = !std::mem::take(&mut self.asked)
            || self.whole_at.is_none_or(|at| at.elapsed() > REFRESH);
        if whole {
            self.whole_at = Some(Instant::now());
        }
        let Some(view) = &self.view else { return true };
        let size = self.window.inner_size();
        let area = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height));
        let resized = area.and_then(|(width, height)| self.surface.resize(width, height).ok());
        let Some(mut buffer) = resized.and_then(|()| self.surface.buffer_mut().ok()) else {
            return false;
        };
        let (scale, kept) = (self.window.scale_factor() as f32, buffer.age() == 1);
        let painted = self.screen.draw(view, &mut buffer, size.width as usize, scale, kept);
        let damage = |area: &Area| {
            let (width, height) =
                (NonZeroU32::new(area.width() as u32)?, NonZeroU32::new(area.height() as u32)?);
            Some(softbuffer::Rect { x: area.left as u32, y: area.top as u32, width, height })
        };
        self.window.pre_present_notify();
        let presented = if whole {
            buffer.present()
        } else {
            buffer.present_with_damage(&painted.iter().filter_map(damage).collect::<Vec<_>>())
        };
        presented.is_ok() && self.screen.has_fitted()
    }

    pub fn resized(&mut self) {
        let size = self.window.inner_size().to_logical(self.window.scale_factor());
        // On leaving full screen, its size may be reported once more.
        let fills = self
            .window
            .current_monitor()
            .is_some_and(|monitor| monitor.size() == self.window.inner_size());
        if self.window.fullscreen().is_none()
            && !self.window.is_maximized()
            && !fills
            && size.width > 0
        {
            self.size = size;
        }
        self.window.request_redraw();
    }

    pub fn toggle_full_screen(&self) {
        self.window
            .set_fullscreen(self.window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
    }

    pub fn scale(&self) -> f32 {
        self.window.scale_factor() as f32
    }

    pub fn medium(&self) -> Option<Medium> {
        self.screen.medium()
    }

    /// With no `finger`, it is the mouse.
    pub fn point(
        &mut self,
        finger: Option<u64>,
        phase: Phase,
        at: PhysicalPosition<f64>,
    ) -> Vec<Gesture> {
        let (id, ms) = (finger.unwrap_or(u64::MAX), self.opened.elapsed().as_secs_f64() * 1000.0);
        let contact =
            Contact { id, phase, x: at.x as f32, y: at.y as f32, ms, is_touch: finger.is_some() };
        let gestures = self.screen.point(contact);
        if finger.is_none() {
            self.window.set_cursor_visible(true);
            let is_over_target = self.screen.graphic.is_over_target();
            self.window.set_cursor(if is_over_target {
                CursorIcon::Pointer
            } else {
                CursorIcon::Default
            });
        }
        self.ask();
        gestures
    }

    /// As [`Graphic::wheel`](fourfall_graphic::Graphic::wheel).
    pub fn wheel(&mut self, by: f32) -> Option<Intent> {
        self.ask();
        self.screen.graphic.wheel(by)
    }

    fn ask(&mut self) {
        self.asked = true;
        self.window.request_redraw();
    }
}
