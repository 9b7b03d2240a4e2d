//! A model of what a player was told about their data, to hold any storage to.
//!
//! Two copies of the app share a home. They play, export, import, crash and meet failing writes.
//! Throughout, a game that was shown with no "Not kept" must last, an export must hold all that its
//! copy shows, and an import must add all of its games or none.

mod syncing;

use std::collections::BTreeSet;
use std::rc::Rc;

use fourfall_app::{App, Event, Host, HostTime};
use fourfall_engine::Micros;
use fourfall_input::{Key, KeyEvent, Stroke};
use fourfall_store::records::{self, Line};
use fourfall_store::{SafeStorage, Storage, export, lines, saves};
use proptest::prelude::*;
pub use syncing::{check_history, histories};

use crate::{DATE, DESKTOP};

/// A place in which storage can be opened.
pub trait Home {
    /// For one running copy.
    fn open(&self) -> Rc<dyn Storage>;
    /// Makes some writes fail, in a way that the number chooses; or with `None`, none.
    fn refuse(&self, what: Option<u8>);
    /// Loses the writes that are on their way, if it has any that a crash would.
    fn crash(&self);
}

#[derive(Clone, Copy, Debug)]
pub enum PlayerAction {
    /// Finishes a game. With `true` it is saved on the way, as by a pause.
    Play(bool),
    /// Finishes a game, and crashes before the storage has answered.
    PlayAndCrash,
    Export,
    /// The latest export, or at first one from another home.
    Import,
    Crash,
    Quit,
    Refuse(u8),
    Mend,
}

/// Actions, each with the copy that does it.
pub fn lives() -> impl Strategy<Value = Vec<(usize, PlayerAction)>> {
    let action = prop_oneof![
        4 => any::<bool>().prop_map(PlayerAction::Play),
        1 => Just(PlayerAction::PlayAndCrash),
        1 => Just(PlayerAction::Export),
        2 => Just(PlayerAction::Import),
        1 => Just(PlayerAction::Crash),
        1 => Just(PlayerAction::Quit),
        2 => (0..6u8).prop_map(PlayerAction::Refuse),
        2 => Just(PlayerAction::Mend),
    ];
    proptest::collection::vec((0..2usize, action), 1..14)
}

type Ids = BTreeSet<String>;

fn ids_in(file: &[u8]) -> Ids {
    let id = |line| match records::parse(line) {
        Line::Record(record) => record.id.into_owned(),
        _ => panic!("a record is damaged"),
    };
    let ids: Vec<String> = lines::each(file).map(id).collect();
    let unique: Ids = ids.iter().cloned().collect();
    assert_eq!(ids.len(), unique.len(), "a game is recorded twice");
    unique
}

fn ids(store: &SafeStorage) -> Ids {
    ids_in(&records::read(store).unwrap())
}

struct Running {
    app: App,
    now: HostTime,
}

impl Running {
    fn start(home: &dyn Home, entropy: u64) -> Self {
        let host =
            Host { date: || DATE, zone: |_| 0, entropy, frame: Micros::from_ms(16), can: DESKTOP };
        Self { app: App::new(host, home.open()), now: HostTime::default() }
    }

    fn wait(&mut self, ms: u64) {
        // In steps, as a long sleep would pause a game.
        for _ in 0..ms.div_ceil(500) {
            self.now = self.now + Micros::from_ms(ms.min(500));
            self.app.advance(self.now);
        }
    }

    fn press(&mut self, name: &str) {
        for stroke in [Stroke::Down, Stroke::Up] {
            self.app.handle(Event::Key(KeyEvent::new(Key::named(name).unwrap(), stroke)), self.now);
        }
        self.wait(30);
    }

    /// Lets the storage answer everything.
    fn rest(&mut self) {
        loop {
            self.app.store().wait();
            self.wait(30);
            if !self.app.store().is_busy() {
                return;
            }
        }
    }

    fn notice(&self) -> String {
        self.app.view().unwrap().notice.unwrap_or_default()
    }

    /// Returns the game's id.
    fn play(&mut self, with_pause: bool) -> String {
        const SHORT: &str = "modern well.height=4 piece=[{art='XXXX/XXXX/XXXX/XXXX'}]";
        self.app.play(crate::mode(SHORT), None);
        self.wait(1500);
        if with_pause {
            self.press("Esc");
            self.rest();
            self.press("Enter");
            self.wait(1500);
        }
        let before = ids(self.app.store());
        for _ in 0..4 {
            self.press("Space");
        }
        let new: Vec<String> = ids(self.app.store()).difference(&before).cloned().collect();
        assert_eq!(new.len(), 1, "a finished game shows at once");
        new[0].clone()
    }

    /// From a game that has just ended, to the menu. Returns whether the result said it was kept.
    fn read_result(&mut self) -> bool {
        self.rest();
        self.wait(1500);
        self.rest();
        let is_kept = !self.notice().contains("Not kept");
        self.press("Esc");
        self.rest();
        is_kept
    }

    /// Returns whether it said that it had.
    fn import(&mut self, bytes: &[u8]) -> bool {
        self.app.handle(Event::File("all.json".into(), Ok(bytes.to_vec())), self.now);
        // It waits for earlier changes, for the replays that it compares, and for its own batch.
        for _ in 0..3 {
            self.rest();
        }
        let view = self.app.view().unwrap();
        assert_eq!(self.app.depth(), 0, "not back on the menu: {:?}", view.words());
        self.notice().contains("Imported")
    }
}

fn exported_ids(bytes: &[u8]) -> Ids {
    let files = export::unpack("all.json", bytes).unwrap();
    ids_in(files.get(records::FILE).map_or(&[], Vec::as_slice))
}

/// `elsewhere` is an empty home, in which the first export is made.
pub fn check_life(home: &dyn Home, elsewhere: &dyn Home, life: &[(usize, PlayerAction)]) {
    let mut stranger = Running::start(elsewhere, 1);
    for _ in 0..2 {
        stranger.play(false);
        assert!(stranger.read_result());
    }
    let mut latest = export::export(stranger.app.store()).unwrap();
    let mut copies = [2, 3].map(|entropy| Running::start(home, entropy << 40));
    // The games that the player was told are kept, and those that each copy only shows.
    let (mut promised, mut shown) = (Ids::new(), [Ids::new(), Ids::new()]);
    for (step, &(who, action)) in life.iter().enumerate() {
        for copy in &mut copies {
            copy.rest();
        }
        let (copy, restart) = (&mut copies[who], || Running::start(home, (step as u64 + 4) << 40));
        match action {
            PlayerAction::Play(with_pause) => {
                let id = copy.play(with_pause);
                if copy.read_result() { &mut promised } else { &mut shown[who] }.insert(id);
            }
            PlayerAction::Export => {
                latest = export::export(copy.app.store()).unwrap();
                assert_eq!(exported_ids(&latest), ids(copy.app.store()));
                let files = export::unpack("all.json", &latest).unwrap();
                for id in promised.union(&shown[who]) {
                    assert!(files.contains_key(&format!("replays/{id}.ffr")), "no replay of {id}");
                }
            }
            PlayerAction::Import => {
                let (before, theirs) = (ids(copy.app.store()), exported_ids(&latest));
                if copy.import(&latest) {
                    assert_eq!(ids(copy.app.store()), &before | &theirs);
                    let files = export::unpack("all.json", &latest).unwrap();
                    let has_replay = |id: &String| files.contains_key(&format!("replays/{id}.ffr"));
                    promised.extend((&theirs - &before).into_iter().filter(has_replay));
                } else {
                    assert_eq!(ids(copy.app.store()), before, "{}", copy.notice());
                }
            }
            PlayerAction::PlayAndCrash | PlayerAction::Crash => {
                if matches!(action, PlayerAction::PlayAndCrash) {
                    copy.play(false);
                }
                home.crash();
                *copy = restart();
                shown[who].clear();
            }
            PlayerAction::Quit => {
                copy.app.close(copy.now);
                let shown = std::mem::take(&mut shown[who]);
                if copy.app.problems().is_empty() {
                    promised.extend(shown);
                }
                *copy = restart();
            }
            PlayerAction::Refuse(what) => home.refuse(Some(what)),
            PlayerAction::Mend => {
                home.refuse(None);
                for (copy, shown) in copies.iter_mut().zip(&mut shown) {
                    copy.wait(5500);
                    copy.rest();
                    assert!(!copy.notice().contains("Not kept"), "{}", copy.notice());
                    promised.append(shown);
                }
            }
        }
        copies[who].rest();
        let stored = SafeStorage::new(home.open());
        assert!(promised.is_subset(&ids(&stored)), "after step {step}");
        for id in &promised {
            assert!(stored.size(&format!("replays/{id}.ffr")).is_some(), "no replay of {id}");
        }
        for (copy, shown) in copies.iter().zip(&shown) {
            assert!((&promised | shown).is_subset(&ids(copy.app.store())), "after step {step}");
        }
        let has_only_finished =
            life[..=step].iter().all(|(_, action)| !matches!(action, PlayerAction::Refuse(_)));
        assert!(!has_only_finished || saves::names(&stored).is_empty(), "a finished game is saved");
    }
}
