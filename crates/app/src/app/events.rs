//! Takes a host's events, works out what each means just now, and hands that to the screen on top.

use fourfall_engine::{Button, Micros};
use fourfall_input::{HostTime, Input, Key, KeyEvent, PadState, Stroke, Typing};
use fourfall_modes::{FileKind, pasted};
use fourfall_net::Invitation;
use fourfall_play::Link;
use fourfall_view::{Device, Intent, Step};
use fourfall_words::msg;

use super::App;
use super::layer::Layer;
use crate::host::{Event, Request};
use crate::present::Message;
use crate::screen::{ScreenEvent, ScreenKind, Task};

const DOUBLE_PRESS: Micros = Micros::from_ms(400);
/// Someone who is typing seldom rests for longer between two keys.
const TYPING_PAUSE: Micros = Micros::from_ms(800);
const DOUBLE_CLICK: Micros = Micros::from_ms(500);

const LAST_LATIN: char = '\u{24f}';

impl App {
    /// Takes an event that happened at `at`. After the last of a batch, call [`App::advance`].
    pub fn handle(&mut self, event: Event, at: HostTime) {
        self.move_clock(at);
        let Some(event) = self.unless_typed_ahead(event) else { return };
        if event.is_press()
            || matches!(event, Event::Gamepad(_) | Event::Edit(..) | Event::Paste(_))
        {
            self.touch_place();
        }
        self.prompted |= !matches!(event, Event::Link(..));
        // A press acts on the data as it is now. If what it was aimed at has gone, it does nothing.
        if event.is_press() && !self.sync() {
            return;
        }
        match event {
            Event::Stored => _ = self.sync(),
            Event::Loading(is_loading) => self.set_loading(is_loading),
            Event::MayBeErased => self.services.data.may_be_erased = true,
            Event::Key(key) if key.stroke == Stroke::Tap => {
                let taps = self.guard.tap(key, self.acts_once(key), self.services.data.now);
                for tap in taps.into_iter().flatten() {
                    self.key(tap);
                }
            }
            Event::Key(key) => self.key(key),
            Event::Gamepad(pad) => self.gamepad(pad),
            Event::Touch(button, down) => {
                self.use_device(Device::Touch);
                self.press(self.keymap().pad(0, button, down), down);
            }
            Event::Hold(arrow) => {
                self.held_arrow =
                    arrow.map(|arrow| (arrow, at + Micros::from_ms(Step::HOLD_MS.into())))
            }
            Event::Uses(device) => self.use_device(device),
            Event::Back => {
                let intent = if self.can_pause() { Intent::Pause } else { Intent::Back };
                self.press(Some(Input::Intent(intent)), true);
            }
            Event::PrefersStill => self.services.data.keep_still(),
            Event::Click(intent) => self.click(intent),
            Event::Paste(text) => self.paste(&text),
            Event::Edit(field, text) => {
                self.typed_at = Some(self.services.data.now);
                if let Some(top) = self.screens.last_mut() {
                    top.edit(field, &text);
                }
            }
            Event::Link(link, news) => {
                self.services.data.online.hear(link, news, self.services.data.now)
            }
            Event::Serving(served) => self.open_room_on(served),
            Event::Home(server) => self.services.data.online.home = Some(server),
            Event::Notice(message) => {
                if matches!(message, Message::Exported(_)) {
                    self.tell(ScreenEvent::Exported);
                }
                self.services.say(message);
            }
            Event::Interrupted => self.interrupt(),
            Event::Releases(releases) => self.services.data.host.can.report_releases = releases,
            Event::File(name, bytes) => {
                self.files.push_back((name, bytes));
                self.open_files();
            }
        }
    }

    /// What a key would mean just now.
    pub fn meaning(&self, event: KeyEvent) -> Option<Input> {
        self.keymap().key(event)
    }

    /// Whether `key` is the game's just now whatever else is held, so that it beats any shortcut.
    pub fn claims(&self, key: Key) -> bool {
        self.keymap().claims(key)
    }

    fn use_device(&mut self, device: Device) {
        self.services.data.device = device;
        self.services.data.has_touch |= device == Device::Touch;
    }

    /// Whether holding the key must not repeat it, even where repeats look like presses.
    fn acts_once(&self, key: KeyEvent) -> bool {
        match self.keymap().key(key) {
            Some(Input::Button(event)) => event.button == Button::Hard,
            Some(Input::Intent(intent)) => {
                matches!(intent, Intent::Pause | Intent::Restart | Intent::Delete)
            }
            _ => false,
        }
    }

    pub(super) fn key(&mut self, event: KeyEvent) {
        // It means what the hints said before its cap was known.
        let input = self.keymap().key(event);
        if self.is_still_typing(event, input) {
            return;
        }
        if event.is_press() {
            self.use_device(Device::Keyboard);
            // Keys for other alphabets have Latin letters too, and hints keep to one alphabet.
            let cap = event.cap.filter(|&cap| !cap.is_alphabetic() || cap <= LAST_LATIN);
            if let (Key::Char(_) | Key::Rare(_), Some(cap)) = (event.key, cap) {
                self.services.data.caps.insert(event.key, cap);
            }
            // The key that quits also goes back, and one press too many must not close the program.
            let (now, last) = (
                self.services.data.now,
                self.last_key.replace((event.key, self.services.data.now)),
            );
            let is_double =
                last.is_some_and(|(key, at)| key == event.key && now < at + DOUBLE_PRESS);
            if is_double && matches!(input, Some(Input::Intent(Intent::Quit))) {
                return;
            }
        }
        self.press(input, event.is_press());
    }

    /// Whether the key is more of a line of text whose field a match has replaced. Such keys do nothing,
    /// until the player stops for a moment or presses one that types nothing.
    fn is_still_typing(&mut self, event: KeyEvent, input: Option<Input>) -> bool {
        let now = self.services.data.now;
        if matches!(input, Some(Input::Intent(Intent::Type(_) | Intent::Erase))) {
            self.typed_at = Some(now);
            return false;
        }
        if self.typed_at.is_none() || event.stroke == Stroke::Up {
            return false;
        }
        let types = matches!(event.key, Key::Char(_) | Key::Rare(_) | Key::Backspace | Key::Enter)
            || event.key.is_modifier();
        let is_typing = types
            && self.typed_at.is_some_and(|at| now < at + TYPING_PAUSE)
            && self.top().is_some_and(|top| top.screen.kind() == ScreenKind::OnlineMatch);
        self.typed_at = (is_typing && event.key != Key::Enter).then_some(now);
        is_typing
    }

    fn click(&mut self, intent: Intent) {
        let now = self.services.data.now;
        let since = std::mem::replace(&mut self.last_click, now).max(self.shown_since);
        let is_swipe = matches!(intent, Intent::Tap(_) | Intent::Scroll(..));
        if self.keymap().listening.confirms && now < since + DOUBLE_CLICK && !is_swipe {
            return;
        }
        if !matches!(intent, Intent::Scroll(..) | Intent::PaintAt(..)) {
            self.services.notices.clear();
        }
        // In a field, Esc only stops the typing. A tap on Back also leaves, unless the text is refused.
        let is_in_field = |app: &Self| app.keymap().listening.typing == Typing::Text;
        let goes_on = intent == Intent::Back
            && self.services.data.device == Device::Touch
            && is_in_field(self);
        let screen = self.top().map(|top| top.number);
        self.press(self.keymap().click(intent), true);
        if goes_on && self.top().map(|top| top.number) == screen && !is_in_field(self) {
            self.press(self.keymap().click(intent), true);
        }
    }

    pub(super) fn gamepad(&mut self, pad: PadState) {
        let own = self.services.data.settings.pads.get(&pad.model);
        let is_unknown = own.is_none() && !pad.standard && !self.gamepads.knows(&pad);
        let layout = self.services.data.settings.pad_layout(&pad);
        let (pad, before) = self.gamepads.update(&pad, &layout, self.services.data.now);
        let inputs = self.keymap().gamepad(&pad, &before, &layout);
        self.services.data.pad = Some(pad);
        if is_unknown {
            self.services.say(msg!("gamepad-unknown"));
        }
        for (input, down) in inputs {
            self.use_device(Device::Gamepad);
            if !down || self.sync() {
                self.press(input, down);
            }
        }
    }

    /// A game's link opens it, and a room's joins it. A path opens its file on any screen, as a file that is
    /// dropped on a terminal is pasted.
    fn paste(&mut self, text: &str) {
        // A terminal ends a paste's lines as the Enter key would.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.services.notices.clear();
        let is_offline = !self.screens.iter().any(Layer::is_online);
        if let Some(packed) = Link::find(&text).filter(|_| is_offline) {
            match self.is_in_play() {
                true => self.services.say(msg!("link-not-now")),
                false => self.open_link(&packed),
            }
        } else if matches!(
            FileKind::of("", text.as_bytes()),
            Some(FileKind::TetrioSettings | FileKind::TetrioReplay)
        ) {
            self.handle(Event::File(msg!("files-pasted"), Ok(text.into())), self.services.data.now);
        } else if let Some(link) = Invitation::find_link(&text)
            .filter(|_| self.services.data.online.room.is_none() && !self.is_in_play())
        {
            self.join(link);
        } else if let Some(task) =
            Task::pasted(&text, &self.services.data).filter(|_| !self.is_in_play())
        {
            self.take_up(task);
        } else if self.keymap().listening.typing == Typing::Text || pasted::path(&text).is_none() {
            self.with_top(|top, services| top.paste(&text, services));
        } else if self.services.data.host.can.open_paths {
            self.services.requests.push(Request::Open(text));
        } else {
            self.services.say(msg!("files-no-paths"));
        }
    }

    /// `down` says that something was pressed, whether or not it means anything.
    fn press(&mut self, input: Option<Input>, down: bool) {
        let now = self.services.data.now;
        if down {
            self.services.notices.clear_if_read(now);
        }
        let input = match input {
            Some(Input::Intent(intent)) => self.intercept(intent).map(Input::Intent),
            Some(Input::Button(tap))
                if tap.stroke == Stroke::Tap
                    && let Some(frame) = self.keymap().listening.frame =>
            {
                self.taps.tap(tap, frame, now).map(Input::Button)
            }
            other => other,
        };
        if let Some(input) = input {
            self.deliver(input);
        }
    }

    pub(super) fn deliver(&mut self, input: Input) {
        match input {
            Input::Intent(intent) => self.with_top(|top, services| top.intent(intent, services)),
            Input::Button(event) => self.tell(ScreenEvent::Button(event)),
            Input::Key(key) => self.tell(ScreenEvent::Key(key)),
            Input::PadControl(control, down) => self.tell(ScreenEvent::PadControl(control, down)),
        }
    }
}
