//! Finds Linux's gamepads as they come and go, and waits for their events. It needs no library.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};

use evdev::InputEvent;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;

use super::event_pad::{Description, EventPad};
use super::in_use::InUse;

/// Returns only if gamepads cannot be read.
pub fn run(in_use: InUse) -> io::Result<()> {
    let mut folder = Folder::<evdev::Device>::new(Path::new("/dev/input"), in_use)?;
    loop {
        folder.wait()?;
    }
}

/// An input device. Tests have their own kind.
trait Device: AsFd + Sized {
    fn describe(file: File) -> io::Result<(Self, Description)>;

    fn events(&mut self) -> io::Result<Vec<InputEvent>>;
}

impl Device for evdev::Device {
    fn describe(file: File) -> io::Result<(Self, Description)> {
        let device = Self::try_from(file)?;
        let axes =
            device.get_absinfo()?.map(|(axis, info)| (axis, info.minimum()..=info.maximum()));
        let description = Description {
            name: device.name().unwrap_or_default().into(),
            vendor: device.input_id().vendor(),
            keys: device.supported_keys().map_or(Vec::new(), |keys| keys.iter().collect()),
            axes: axes.collect(),
        };
        Ok((device, description))
    }

    fn events(&mut self) -> io::Result<Vec<InputEvent>> {
        Ok(self.fetch_events()?.collect())
    }
}

/// A folder of devices, and the gamepads among them.
struct Folder<D> {
    path: PathBuf,
    changes: OwnedFd,
    /// By the number in each one's name, which is its slot.
    pads: BTreeMap<usize, (D, EventPad)>,
    in_use: InUse,
}

impl<D: Device> Folder<D> {
    fn new(path: &Path, in_use: InUse) -> io::Result<Self> {
        let changes = inotify::init(CreateFlags::NONBLOCK | CreateFlags::CLOEXEC)?;
        // A new device may be read only once its permissions have been set.
        inotify::add_watch(&changes, path, WatchFlags::CREATE | WatchFlags::ATTRIB)?;
        let mut folder = Self { path: path.into(), changes, pads: BTreeMap::new(), in_use };
        folder.open_new()?;
        Ok(folder)
    }

    fn open_new(&mut self) -> io::Result<()> {
        for entry in self.path.read_dir()?.flatten() {
            let name = entry.file_name();
            let slot = name.to_str().and_then(|name| name.strip_prefix("event")?.parse().ok());
            if let Some(slot) = slot.filter(|slot| !self.pads.contains_key(slot))
                && let Some(pad) = open(slot, &entry.path())
            {
                self.pads.insert(slot, pad);
            }
        }
        Ok(())
    }

    /// Sleeps until a pad has events or the folder changes, and deals with that.
    fn wait(&mut self) -> io::Result<()> {
        let mut watched = vec![PollFd::new(&self.changes, PollFlags::IN)];
        watched.extend(self.pads.values().map(|(device, _)| PollFd::new(device, PollFlags::IN)));
        match poll(&mut watched, None) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let ready: Vec<bool> = watched.iter().map(|own| !own.revents().is_empty()).collect();
        let slots: Vec<usize> = self.pads.keys().copied().collect();
        for (slot, &is_ready) in slots.into_iter().zip(&ready[1..]) {
            if is_ready {
                self.read(slot);
            }
        }
        if ready[0] {
            while rustix::io::read(&self.changes, &mut [0; 4096]).is_ok() {}
            self.open_new()?;
        }
        Ok(())
    }

    fn read(&mut self, slot: usize) {
        let Some((device, pad)) = self.pads.get_mut(&slot) else { return };
        match device.events() {
            Ok(events) => {
                for poll in events.into_iter().filter_map(|event| pad.feed(event)) {
                    self.in_use.update(poll);
                }
            }
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            Err(_) => {
                self.pads.remove(&slot);
                self.in_use.unplug(slot);
            }
        }
    }
}

/// `None` for what is no gamepad, or may not be read.
fn open<D: Device>(slot: usize, path: &Path) -> Option<(D, EventPad)> {
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let file = rustix::fs::open(path, flags, Mode::empty()).ok()?;
    let (device, description) = D::describe(file.into()).ok()?;
    Some((device, EventPad::new(slot, &description)?))
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::sync::mpsc;

    use evdev::{AbsoluteAxisCode, EventType, KeyCode};
    use fourfall_app::Event;
    use fourfall_testkit::Driver;
    use rustix::fs::{CWD, mkfifoat};

    use super::*;
    use crate::gamepads::event_pad::tests::xbox;

    /// A pipe stands in for an Xbox pad. Each letter is a tap: `s` of Start, and `u` of up.
    impl Device for File {
        fn describe(file: File) -> io::Result<(Self, Description)> {
            Ok((file, xbox()))
        }

        fn events(&mut self) -> io::Result<Vec<InputEvent>> {
            let mut letter = [0];
            self.read_exact(&mut letter)?;
            let (kind, code, down) = match &letter {
                b"s" => (EventType::KEY, KeyCode::BTN_START.0, 1),
                _ => (EventType::ABSOLUTE, AbsoluteAxisCode::ABS_HAT0Y.0, -1),
            };
            let report = InputEvent::new(EventType::SYNCHRONIZATION.0, 0, 0);
            let event = |value| InputEvent::new(kind.0, code, value);
            Ok(vec![event(down), report, event(0), report])
        }
    }

    struct Host {
        folder: Folder<File>,
        events: mpsc::Receiver<Event>,
        driver: Driver,
    }

    impl Host {
        fn wake(&mut self) -> &mut Driver {
            self.folder.wait().unwrap();
            for event in self.events.try_iter() {
                self.driver.send(event);
            }
            self.driver.wait(100)
        }

        fn plug(&mut self, name: &str) -> File {
            let path = self.folder.path.join(name);
            mkfifoat(CWD, &path, Mode::RWXU).unwrap();
            self.wake();
            File::options().write(true).open(path).unwrap()
        }

        fn tap(&mut self, mut pad: &File, letter: &[u8]) -> &mut Driver {
            pad.write_all(letter).unwrap();
            self.wake()
        }

        fn has_dropped(&self) -> Vec<bool> {
            let has_stack = |well: &fourfall_view::WellView| {
                (0..well.width).any(|col| well.tile(col, 0).fill == fourfall_view::Fill::Stack)
            };
            self.driver.play().boards.iter().map(|board| has_stack(&board.well)).collect()
        }
    }

    #[test]
    fn pads_that_are_plugged_in_each_play_for_a_player_and_pause_when_they_go() {
        let (devices, (sender, events)) = (tempfile::tempdir().unwrap(), mpsc::channel());
        let in_use = InUse::new(move |event| sender.send(event).unwrap());
        let folder = Folder::new(devices.path(), in_use).unwrap();
        let mut host = Host { folder, events, driver: Driver::opening("versus") };
        let [idle, second, first] = ["event3", "event7", "event12"].map(|name| host.plug(name));

        host.tap(&first, b"s").count_down();
        host.tap(&second, b"u");
        assert_eq!(host.has_dropped(), [false, true]);
        drop(idle);
        assert!(!host.wake().is_paused(), "that one had no player");
        drop(first);
        assert!(host.wake().is_paused());

        for name in ["event3", "event12"] {
            std::fs::remove_file(devices.path().join(name)).unwrap();
        }
        let replacement = host.plug("event13");
        assert!(!host.tap(&replacement, b"s").is_paused());
        host.driver.count_down();
        host.tap(&replacement, b"u");
        assert_eq!(host.has_dropped(), [true, true]);
    }
}
