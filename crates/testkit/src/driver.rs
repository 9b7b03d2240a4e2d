//! The app under a test's control: a host with a keyboard, a clock and storage in memory.

use std::rc::Rc;

use fourfall_app::present::words::tab_name;
use fourfall_app::{Abilities, App, Event, Host, HostTime};
use fourfall_engine::{Button, Game, Micros, Move, Setup};
use fourfall_input::{Bindings, Command, Key, KeyEvent, Profile, Stroke};
use fourfall_store::{Memory, Storage};
use fourfall_ui::{Body, View};
use fourfall_view::{Board, Fill, Play, Tab};

use crate::DATE;
use crate::meeting::Meeting;

pub const DESKTOP: Abilities = Abilities {
    report_releases: true,
    play_sound: true,
    animate: false,
    quit: true,
    quit_by_ctrl_c: false,
    open_paths: true,
    pick_files: false,
    download: false,
    share_links: false,
    serve: true,
    keep_place: false,
};
pub const BROWSER: Abilities = Abilities {
    quit: false,
    open_paths: false,
    pick_files: true,
    download: true,
    share_links: true,
    serve: false,
    ..DESKTOP
};

/// With all the motion that a window has.
pub const LIVELY: Abilities = Abilities { animate: true, ..DESKTOP };

pub struct Online {
    pub meeting: Meeting,
    /// The app's end of the network.
    pub end: usize,
    /// What the app has asked of its host, apart from the socket.
    pub requests: Vec<fourfall_app::Request>,
}

pub struct Driver {
    pub app: App,
    pub storage: Rc<Memory>,
    pub now: HostTime,
    pub online: Option<Box<Online>>,
}

impl Driver {
    /// On the menu, with nothing stored.
    pub fn fresh() -> Self {
        Self::on(Rc::default())
    }

    pub fn on(storage: Rc<Memory>) -> Self {
        Self::hosted(storage, DESKTOP)
    }

    pub fn hosted(storage: Rc<Memory>, can: Abilities) -> Self {
        let files: usize =
            ["saves", "replays"].map(|folder| storage.list(folder).len()).iter().sum();
        let host = Host {
            date: || DATE,
            zone: |_| 0,
            entropy: files as u64,
            frame: Micros::from_ms(16),
            can,
        };
        Self {
            app: App::new(host, storage.clone()),
            storage,
            now: HostTime::default(),
            online: None,
        }
    }

    pub fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let storage = Rc::new(Memory::default());
        storage.write(name, bytes.as_ref()).unwrap();
        Self::on(storage)
    }

    /// Opens a mode, as for [`crate::mode`], on seed 1.
    pub fn opening(mode: &str) -> Self {
        let mut driver = Self::fresh();
        driver.app.play(crate::mode(mode), Some(1));
        driver
    }

    /// The same, at the moment that a lone player's countdown ends.
    pub fn playing(mode: &str) -> Self {
        let mut driver = Self::opening(mode);
        driver.count_down();
        driver
    }

    pub fn count_down(&mut self) -> &mut Self {
        self.wait(1350)
    }

    /// Quits, and starts again on the same storage.
    pub fn relaunch(mut self) -> Self {
        self.app.close(self.now);
        Self::on(self.storage)
    }

    /// Lets time pass as a host does, waking whenever the app asks.
    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now + Micros::from_ms(ms);
        loop {
            let wake = self.app.next_wake().filter(|&wake| wake < end);
            assert!(
                wake.is_none_or(|wake| wake > self.now),
                "the app asked to be woken in the past, and would spin"
            );
            let has_news = self.listen_until(wake.unwrap_or(end));
            if !has_news {
                self.now = wake.unwrap_or(end);
            }
            self.app.advance(self.now);
            if !has_news && wake.is_none() {
                self.pass_on_orders();
                return self;
            }
        }
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event, self.now);
        self.app.advance(self.now);
        self
    }

    /// Key names. `+Left` presses, `-Left` releases, `=Left` repeats, `~Left` taps, and `Left`
    /// presses and releases. `@50` waits that many milliseconds, and `>Records` opens that tab.
    pub fn keys(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            let (strokes, name): (&[Stroke], _) = match word.split_at_checked(1) {
                Some(("@", ms)) => {
                    self.wait(ms.parse().unwrap());
                    continue;
                }
                Some((">", tab)) => {
                    self.open(tab);
                    continue;
                }
                Some(("+", name)) => (&[Stroke::Down], name),
                Some(("-", name)) => (&[Stroke::Up], name),
                Some(("=", name)) => (&[Stroke::Repeat], name),
                Some(("~", name)) => (&[Stroke::Tap], name),
                _ => (&[Stroke::Down, Stroke::Up], word),
            };
            for &stroke in strokes {
                self.send(Event::Key(KeyEvent::new(Key::named(name).unwrap(), stroke)));
            }
        }
        self
    }

    /// Opens the item or the tab with this label.
    pub fn open(&mut self, label: &str) -> &mut Self {
        let tab = Tab::ALL.into_iter().find(|&tab| tab_name(tab) == label);
        if tab.is_none() || self.view().shell.tab.is_none() {
            return self.choose(label).keys("Enter");
        }
        while self.view().shell.tab != tab {
            self.keys("Tab");
        }
        self
    }

    /// Presses the key for each character.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for typed in text.chars() {
            self.keys(&Key::typing(typed).name());
        }
        self
    }

    /// Plays `mode` on `seed` tidily from its first moment, until it ends or `pieces` are placed.
    pub fn stack(&mut self, mode: &str, seed: u64, pieces: usize, pace: u64) -> &mut Self {
        let mut game = Game::new(crate::mode(mode).rules, &Setup::seeded(seed)).unwrap();
        for _ in 0..pieces {
            let (buttons, after) = crate::plan(&game, 0);
            for button in buttons.into_iter().chain([Button::Hard]) {
                let key = Bindings::default().keys(Command::Play(Profile::Solo, button))[0];
                self.wait(pace).keys(&key.name());
            }
            game = after;
            if game.is_over() {
                break;
            }
        }
        self
    }

    /// Makes those moves with the usual keys, at a person's pace.
    pub fn moves(&mut self, moves: &[Move]) -> &mut Self {
        for step in moves {
            self.keys(match step {
                Move::Left => "Left",
                Move::Right => "Right",
                Move::WallLeft => "+Left @500 -Left",
                Move::WallRight => "+Right @500 -Right",
                Move::Down => "Down",
                Move::Sonic => "+Down @1300 -Down",
                Move::Cw => "X",
                Move::Ccw => "Z",
                Move::Half => "A",
                Move::Hold => "C",
                _ => "Space",
            });
            self.wait(100);
        }
        self
    }

    /// Opens the lesson or puzzle with that id, as a link does.
    pub fn learn(&mut self, id: &str) -> &mut Self {
        self.app.follow_link(&vec![("puzzle".into(), id.into())], false);
        self.wait(0)
    }

    /// Drops pieces where they appear until the result screen comes.
    pub fn top_out(&mut self) -> &mut Self {
        while self.board().banner.is_none_or(|banner| banner.is_countdown()) {
            self.keys("@100 Space");
        }
        self.wait(900)
    }

    pub fn view(&self) -> View {
        self.app.view().expect("the app has not quit")
    }

    pub fn is_in_game(&self) -> bool {
        matches!(self.view().body, Body::Play(_))
    }

    pub fn play(&self) -> Play {
        let Body::Play(play) = self.view().body else { panic!("{}", self.words()) };
        play
    }

    pub fn board(&self) -> Board {
        self.play().boards.remove(0)
    }

    pub fn is_paused(&self) -> bool {
        self.dialog().is_some_and(|(title, _)| title == "PAUSED")
    }

    /// The leftmost column of the live piece.
    pub fn column(&self) -> i32 {
        self.cells(Fill::Live)[0].0
    }

    /// A stored file, which must exist.
    pub fn file(&self, name: &str) -> Vec<u8> {
        self.storage.get(name).unwrap_or_else(|| panic!("no {name}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.file(name)).unwrap()
    }
}
