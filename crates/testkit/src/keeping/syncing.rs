//! A model of two devices that change their data and import each other's exports.
//!
//! Whatever they do, nothing is missing, nothing is there twice, all that the game wrote loads
//! without a word, and a change that meets failing writes is kept whole or not at all.

use std::collections::BTreeSet;

use fourfall_app::Event;
use fourfall_modes::{Mode, Puzzle};
use fourfall_play::Replay;
use fourfall_store::deletion::Deletion;
use fourfall_store::names::{MODES, PACKS, REPLAYS, SAVES, join, original_name};
use fourfall_store::{
    SafeStorage, export, lines, modes, packs, progress, records, saves, settings,
};
use proptest::prelude::*;
use proptest::sample::select;

use super::{Home, Running, ids};

const FILES: [&str; 2] = ["mine", "other"];
const NAMES: [&str; 3] = ["Alpha", "Beta", "My puzzles"];
/// A puzzle is known by its pieces.
const QUEUES: [&str; 4] = ["I", "IO", "IT", "IL"];
/// It is lost by its third piece.
const GAME: &str = "modern well.height=4 well.hidden=0 spawn.row=top piece=[{art='XX/XX'}]";

#[derive(Clone, Debug)]
pub enum Step {
    Change(Change),
    /// It is made while some writes fail, and the game is then killed.
    Refused(Change, u8),
    Solve(usize),
    SetGhost(u32),
    Begin,
    PlayOn,
    /// The other device's export.
    Import,
}

#[derive(Clone, Debug)]
pub enum Change {
    /// It may extend one of the player's own.
    BringMode {
        file: &'static str,
        name: Option<&'static str>,
        width: u32,
        parent: Option<usize>,
    },
    DeleteMode(usize),
    BringPack {
        file: &'static str,
        title: &'static str,
        queues: Vec<&'static str>,
    },
    DeleteRecord,
}

/// Steps, each with the device that takes it.
pub fn histories() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let (file, name) = (|| select(&FILES[..]), || select(&NAMES[..]));
    let change = prop_oneof![
        5 => (file(), prop::option::of(name()), 6..9u32, prop::option::of(0..4usize))
            .prop_map(|(file, name, width, parent)| Change::BringMode { file, name, width, parent }),
        2 => (0..4usize).prop_map(Change::DeleteMode),
        4 => (file(), name(), prop::sample::subsequence(&QUEUES[..], 1..4))
            .prop_map(|(file, title, queues)| Change::BringPack { file, title, queues }),
        1 => Just(Change::DeleteRecord),
    ];
    let step = prop_oneof![
        8 => change.clone().prop_map(Step::Change),
        2 => (change, 0..3u8).prop_map(|(change, what)| Step::Refused(change, what)),
        2 => (0..8usize).prop_map(Step::Solve),
        1 => (1..4u32).prop_map(Step::SetGhost),
        1 => Just(Step::Begin),
        3 => Just(Step::PlayOn),
        4 => Just(Step::Import),
    ];
    proptest::collection::vec((0..2usize, step), 6..20)
}

/// What a player can see of their data, without the names that a merge may change.
#[derive(Clone, Debug, PartialEq)]
struct Holdings {
    /// By name and width.
    modes: BTreeSet<(String, u32)>,
    /// By title and queue.
    puzzles: BTreeSet<(String, String)>,
    /// By their times, which all differ, and their puzzles' queues.
    attempts: BTreeSet<(u64, String)>,
    records: BTreeSet<String>,
    replays: usize,
}

fn once_each<T: Ord + std::fmt::Debug>(all: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    for one in all {
        assert!(!set.contains(&one), "{one:?} is there twice");
        set.insert(one);
    }
    set
}

fn own_modes(store: &SafeStorage) -> Vec<Mode> {
    let catalog = modes::catalog(store);
    catalog.modes().filter(|mode| !catalog.is_built_in(&mode.name)).cloned().collect()
}

fn own_puzzles(store: &SafeStorage) -> Vec<(String, Puzzle)> {
    let mut all = Vec::new();
    for pack in packs::own(store) {
        let title = original_name(&pack.title);
        all.extend(pack.puzzles.iter().map(|puzzle| (title.to_owned(), puzzle.clone())));
    }
    all
}

impl Holdings {
    fn of(store: &SafeStorage) -> Self {
        let (modes, progress) = (own_modes(store), progress::load(store));
        assert!(modes.iter().all(|mode| mode.rules.goal.lines == 7), "an heir has lost its rules");
        let mode = |mode: &Mode| (original_name(&mode.name).to_owned(), mode.rules.well.width);
        let puzzle = |(title, puzzle): (_, Puzzle)| (title, puzzle.mode.position.queue);
        let puzzles = own_puzzles(store);
        let queue_of = |id: &str| {
            let (_, puzzle) =
                puzzles.iter().find(|(_, puzzle)| puzzle.id == id).expect("a puzzle with that id");
            puzzle.mode.position.queue.clone()
        };
        let holdings = Self {
            modes: once_each(modes.iter().map(mode)),
            puzzles: once_each(puzzles.iter().cloned().map(puzzle)),
            attempts: once_each(
                progress.attempts("").map(|(id, attempt)| (attempt.time_ms, queue_of(id))),
            ),
            records: ids(store),
            replays: store.list(REPLAYS).len(),
        };
        assert_eq!(*store.problems(), Vec::<String>::new());
        holdings
    }

    fn with(&self, other: &Self) -> Self {
        let records = &self.records | &other.records;
        Self {
            modes: &self.modes | &other.modes,
            puzzles: &self.puzzles | &other.puzzles,
            attempts: &self.attempts | &other.attempts,
            replays: records.len(),
            records,
        }
    }
}

struct Device<'a> {
    home: &'a dyn Home,
    game: Running,
    /// A game's record has been deleted on some device, so its save need not be anywhere.
    has_deleted_a_game: bool,
}

impl Device<'_> {
    fn store(&self) -> &SafeStorage {
        self.game.app.store()
    }

    fn restart(&mut self, entropy: u64) {
        self.game = Running::start(self.home, entropy << 40);
        self.game.rest();
        assert_eq!(self.game.app.problems(), Vec::<String>::new());
    }

    fn bring(&mut self, file: &str, bytes: impl Into<Vec<u8>>) {
        self.game.app.handle(Event::File(file.into(), Ok(bytes.into())), self.game.now);
        self.game.rest();
        self.game.rest();
    }

    /// Makes it, and changes `expected` to match.
    fn change(&mut self, change: &Change, expected: &mut Holdings) {
        let own = own_modes(self.store());
        let pick = |index: usize| own.get(index % own.len().max(1));
        match *change {
            Change::BringMode { file, name, width, parent } => {
                let mut text = match parent.and_then(pick) {
                    Some(parent) => format!("extends = '{}'\n", parent.name),
                    None => "goal.lines = 7\n".into(),
                };
                text.extend(name.map(|name| format!("name = '{name}'\n")));
                self.bring(
                    &format!("Downloads/{file}.toml"),
                    format!("{text}well.width = {width}"),
                );
                expected.modes.insert((name.unwrap_or(file).into(), width));
            }
            Change::DeleteMode(index) => {
                let Some(mode) = pick(index) else { return };
                let file = modes::file_of(&modes::catalog(self.store()), mode).unwrap();
                Deletion::File(file).carry_out(self.store());
                expected.modes.remove(&(original_name(&mode.name).into(), mode.rules.well.width));
            }
            Change::BringPack { file, title, ref queues } => {
                let mut text = format!("title = '{title}'\n");
                for &queue in queues {
                    text += &format!("[[puzzle]]\nqueue = '{queue}'\ngoal.lines = 1\n");
                    expected.puzzles.insert((title.into(), queue.into()));
                }
                self.bring(&format!("{file}.toml"), text);
            }
            Change::DeleteRecord => {
                let Some(record) = records::history(self.store()).pop() else { return };
                expected.records.remove(&*record.id);
                expected.replays -= 1;
                Deletion::Game(Box::new(record)).carry_out(self.store());
                self.has_deleted_a_game = true;
            }
        }
        self.game.rest();
    }

    fn import(&mut self, other: &Self) {
        let (own, theirs) = (saves::list(self.store()), saves::list(other.store()));
        self.bring("all.json", export::export(other.store()).unwrap());
        let files = export::unpack("all.json", &export::export(self.store()).unwrap()).unwrap();
        let games: Vec<(&String, Replay)> = files
            .iter()
            .filter_map(|(name, file)| Some((name, Replay::from_bytes(file).ok()?)))
            .collect();
        let holders = |save: &Replay| {
            let holds = |game: &Replay| {
                game.header.seed == save.header.seed
                    && game.timeline.bytes().starts_with(save.timeline.bytes())
            };
            games.iter().filter(|(_, game)| holds(game)).count()
        };
        self.has_deleted_a_game |= other.has_deleted_a_game;
        for save in own.iter().chain(&theirs) {
            assert!(holders(&save.replay) > 0 || self.has_deleted_a_game, "{} is lost", save.name);
        }
        for save in saves::list(self.store()) {
            assert_eq!(holders(&save.replay), 1, "{} is behind its own game", save.name);
        }
    }

    fn file_names(&self) -> Vec<String> {
        let inside =
            |folder| self.store().list(folder).into_iter().map(move |file| join(folder, &file));
        ["", MODES, PACKS, REPLAYS, SAVES].into_iter().flat_map(inside).collect()
    }

    /// `number` differs from step to step.
    fn take(&mut self, step: &Step, other: &Self, number: u64) {
        let before = Holdings::of(self.store());
        let mut expected = before.clone();
        match step {
            Step::Change(change) => self.change(change, &mut expected),
            Step::Refused(change, what) => {
                self.home.refuse(Some(*what));
                self.change(change, &mut expected);
                let is_kept = self.store().failure().is_none();
                self.home.crash();
                self.home.refuse(None);
                self.restart(number);
                expected = if is_kept { expected } else { before };
            }
            Step::Solve(index) => {
                let puzzles = own_puzzles(self.store());
                if let Some((_, puzzle)) = puzzles.get(index % puzzles.len().max(1)) {
                    let line = format!(
                        r#"{{"date":0,"number":0,"id":"{}","deed":{{"tried":{{"solved":true,"clean":true,"difficulty":0,"time_ms":{number},"pieces":1}}}}}}"#,
                        puzzle.id
                    );
                    self.store().change(progress::FILE, lines::add(line.into()));
                    expected.attempts.insert((number, puzzle.mode.position.queue.clone()));
                }
            }
            Step::SetGhost(ghost) => {
                let (old, _) = settings::load(self.store());
                let mut new = old.clone();
                new.ghost = *ghost;
                settings::save(self.store(), &old, &new);
            }
            Step::Begin | Step::PlayOn => {
                if matches!(step, Step::Begin) || saves::names(self.store()).is_empty() {
                    self.game.app.play(crate::mode(GAME), None);
                    self.game.wait(1500);
                } else {
                    self.game.press("Enter");
                    self.game.press("Enter");
                }
                self.game.wait(number + 100);
                self.game.press("Space");
                expected.records = ids(self.store());
                expected.replays = expected.records.len();
                assert!(expected.records.is_superset(&before.records));
            }
            Step::Import => {
                self.import(other);
                expected = before.with(&Holdings::of(other.store()));
            }
        }
        self.game.app.close(self.game.now);
        self.restart(number);
        assert_eq!(Holdings::of(self.store()), expected, "after {step:?}");
    }
}

/// The homes are empty.
pub fn check_history(homes: [&dyn Home; 2], history: &[(usize, Step)]) {
    let [mut one, mut two] = [0, 1].map(|index| Device {
        home: homes[index],
        game: Running::start(homes[index], (1000 + index as u64) << 40),
        has_deleted_a_game: false,
    });
    one.game.rest();
    two.game.rest();
    let both_ways = [(0, Step::Import), (1, Step::Import)];
    let mut files = Vec::new();
    for (number, (who, step)) in (1..).zip(history.iter().chain(&both_ways).chain(&both_ways)) {
        let (device, other) = if *who == 0 { (&mut one, &two) } else { (&mut two, &one) };
        device.take(step, other, number);
        files.push([one.file_names(), two.file_names()]);
    }
    assert_eq!(Holdings::of(one.store()), Holdings::of(two.store()));
    assert_eq!(files[files.len() - 3], files[files.len() - 1], "syncing again has added files");
}
