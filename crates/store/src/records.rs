//! Finished games: one JSON object a line in `records.jsonl`, and a replay for each.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io;
use std::task::Poll;

use fourfall_modes::error::LoadError;
use fourfall_net::Finished;
use fourfall_play::{Match, Observer, Replay, replay};
pub use fourfall_records::{Average, Effort, Line, Portion, Record, Sample, parse};
use fourfall_words::msg;

use super::lines;
use super::names::original_name;
use super::storage::{Batch, Change, FILE_LIMIT, SafeStorage, WriteState, cause_of};

pub const FILE: &str = "records.jsonl";
/// A player's usual game is the average of this many.
pub const USUAL: usize = 20;

pub fn read(store: &SafeStorage) -> Result<Vec<u8>, LoadError> {
    match store.read(FILE, FILE_LIMIT).map(Option::unwrap_or_default) {
        Ok(bytes) if bytes.len() <= FILE_LIMIT => Ok(bytes),
        Ok(_) => Err(LoadError::new(&store.locate(FILE), msg!("store-over-1-gib"))),
        Err(error) => Err(store.blame(FILE, &error)),
    }
}

fn read_or_tell(store: &SafeStorage) -> Vec<u8> {
    read(store).map_err(|error| store.tell(error)).unwrap_or_default()
}

pub fn damage(file: &str, line: usize, cause: &str) -> LoadError {
    LoadError::at(file, line, msg!("store-record-damaged", cause = cause))
}

/// Visits each record that starts at byte `from` or later. If lines are damaged, the file is set
/// aside and the rest are kept.
fn scan<'a>(store: &SafeStorage, bytes: &'a [u8], from: usize, mut visit: impl FnMut(Record<'a>)) {
    let mut first_damage = None;
    for (number, line) in lines::numbered(&bytes[from..]) {
        match parse(line) {
            Line::Record(record) => visit(record),
            Line::Newer => store.tell(msg!("store-records-newer")),
            Line::Damaged(cause) => _ = first_damage.get_or_insert((number, cause)),
        }
    }
    if let Some((number, cause)) = first_damage {
        let skipped = bytes[..from].iter().filter(|&&byte| byte == b'\n').count();
        let is_damaged = |line: &&[u8]| matches!(parse(line), Line::Damaged(_));
        let bad: HashSet<Vec<u8>> = lines::each(bytes).filter(is_damaged).map(Vec::from).collect();
        let damage = damage(&store.locate(FILE), skipped + number, &cause);
        store.set_aside(FILE, bytes, damage, lines::remove(move |line| bad.contains(line)));
    }
}

/// Every record, oldest first.
pub fn history(store: &SafeStorage) -> Vec<Record<'static>> {
    latest(store, usize::MAX, |_| true)
}

/// The latest `count` of the records that are `wanted`, oldest first.
pub fn latest(
    store: &SafeStorage,
    count: usize,
    wanted: impl Fn(&Record) -> bool,
) -> Vec<Record<'static>> {
    let (bytes, mut found) = (read_or_tell(store), Vec::new());
    scan(store, &bytes, 0, |record| {
        if wanted(&record) {
            found.push(record);
        }
    });
    found.sort_by_key(|record| record.date);
    found[found.len().saturating_sub(count)..].iter().map(Record::to_owned).collect()
}

/// The records that are `wanted`, in a list for each [contest](Record::contest), oldest first. The
/// contest that was played last comes first.
pub fn by_contest(
    store: &SafeStorage,
    wanted: impl Fn(&Record) -> bool,
) -> Vec<Vec<Record<'static>>> {
    // Each has the date and the place of its last game, as several games can share a date.
    type Contest = ((u64, usize), Vec<Record<'static>>);
    let (mut all, mut place) = (BTreeMap::<_, BTreeMap<_, Contest>>::new(), 0);
    scan(store, &read_or_tell(store), 0, |record| {
        if wanted(&record) {
            let (mode, variant) = record.contest();
            let (last, games) = entry(entry(&mut all, mode), variant);
            place += 1;
            *last = (record.date, place).max(*last);
            games.push(record.to_owned());
        }
    });
    let mut contests = Vec::from_iter(all.into_values().flat_map(BTreeMap::into_values));
    contests.sort_by_key(|&(last, _)| Reverse(last));
    let in_order = |(_, mut games): Contest| {
        games.sort_by_key(|game| game.date);
        games
    };
    contests.into_iter().map(in_order).collect()
}

/// The ids of the records that the storage has refused.
pub fn refused(store: &SafeStorage) -> HashSet<String> {
    if store.write_state(FILE) != WriteState::Failed {
        return HashSet::new();
    }
    let kept = store.read_kept(FILE).ok().flatten().unwrap_or_default();
    let id = |line| match parse(line) {
        Line::Record(record) => Some(record.id.into_owned()),
        _ => None,
    };
    let missing = lines::missing(&kept, &read(store).unwrap_or_default());
    lines::each(&missing).filter_map(id).collect()
}

/// A record's replay. It is pending while the storage fetches it.
pub fn replay_of(store: &SafeStorage, record: &Record) -> Poll<Result<Replay, LoadError>> {
    let name = record.replay_name();
    let replay = match store.read(&name, replay::SIZE_LIMIT) {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Poll::Pending,
        Err(error) => Err(cause_of(&error)),
        Ok(None) => Err(msg!("store-replay-missing")),
        Ok(Some(bytes)) => Replay::from_bytes(&bytes).map_err(|refusal| refusal.to_string()),
    };
    Poll::Ready(replay.map_err(|cause| LoadError::new(&store.title(&name), cause)))
}

/// The changes that delete a record and its replay.
pub fn removal(record: &Record) -> Batch {
    let id = record.id.to_string();
    let is_it = move |line: &[u8]| matches!(parse(line), Line::Record(own) if own.id == id);
    vec![(FILE.into(), lines::remove(is_it)), (record.replay_name(), Change::Remove)]
}

pub(crate) fn write(store: &SafeStorage, record: &Record, replay: Vec<u8>) {
    let line = serde_json::to_vec(&record).expect("a record is plain data");
    store.change(FILE, lines::add(line));
    if replay.len() <= replay::SIZE_LIMIT {
        store.change_after(FILE, &record.replay_name(), Change::write(replay));
    } else {
        store.tell(msg!("store-replay-too-large"));
    }
}

/// What is remembered of one mode and variant.
#[derive(Default)]
struct Standing {
    best: Option<Record<'static>>,
    /// In the order of the file, where an import adds older games after newer ones.
    games: Vec<Sample>,
    /// Player 1 has won a match of it.
    has_won: bool,
}

/// The best and the usual game of each mode and variant. The versions of a player's own mode differ
/// in their variants, so each has its games whatever it has been renamed to.
#[derive(Default)]
pub struct Records {
    standings: BTreeMap<String, BTreeMap<String, Standing>>,
    count: usize,
    /// The length and checksum of the file when it was last read. If it has only grown since, just
    /// the new lines are parsed.
    seen: (usize, u32),
}

impl Records {
    pub fn load(store: &SafeStorage) -> Self {
        let mut records = Self::default();
        records.reload(store);
        records
    }

    pub fn reload(&mut self, store: &SafeStorage) {
        let (bytes, (length, checksum)) = (read_or_tell(store), self.seen);
        // A torn last line may since have become the start of a whole one.
        let is_same = |old: &[u8]| old.ends_with(b"\n") && crc32fast::hash(old) == checksum;
        if !bytes.get(..length).is_some_and(is_same) {
            *self = Self::default();
        }
        scan(store, &bytes, self.seen.0, |record| self.consider(&record));
        self.seen = (bytes.len(), crc32fast::hash(&bytes));
    }

    fn consider(&mut self, record: &Record) {
        self.count += 1;
        let (mode, variant) = record.contest();
        let standing = entry(entry(&mut self.standings, mode), variant);
        if record.beats(standing.best.as_ref()) {
            standing.best = Some(record.to_owned());
        }
        standing.has_won |= record.won && !record.rounds.is_empty();
        standing.games.push(record.sample());
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Of every variant of that mode.
    pub fn count_of(&self, mode: &str) -> usize {
        let variants = self.standings.get(original_name(mode)).into_iter().flatten();
        variants.map(|(_, standing)| standing.games.len()).sum()
    }

    /// Differs whenever the file does.
    pub fn version(&self) -> (usize, u32) {
        self.seen
    }

    fn standing(&self, mode: &str, variant: &str) -> Option<&Standing> {
        self.standings.get(original_name(mode))?.get(variant)
    }

    pub fn best(&self, mode: &str, variant: &str) -> Option<&Record<'static>> {
        self.standing(mode, variant)?.best.as_ref()
    }

    /// Every game, oldest first.
    pub fn games(&self, mode: &str, variant: &str) -> Vec<Sample> {
        let mut games = self.standing(mode, variant).map_or(Vec::new(), |own| own.games.clone());
        games.sort_by_key(|game| game.date);
        games
    }

    /// The best score or time of a [day](Record::day).
    pub fn best_of_day(&self, mode: &str, variant: &str, day: u64) -> Option<u64> {
        let standing = self.standing(mode, variant)?;
        let games = standing.games.iter().filter(|game| game.day == day);
        standing.best.as_ref()?.rank.best(games.filter_map(|game| game.measure))
    }

    pub fn usual(&self, mode: &str, variant: &str) -> Average {
        Average::of(self.games(mode, variant).into_iter().rev().take(USUAL))
    }

    pub fn has_won(&self, mode: &str, variant: &str) -> bool {
        self.standing(mode, variant).is_some_and(|own| own.has_won)
    }

    /// Keeps a finished game and its replay.
    pub fn add(
        &mut self,
        store: &SafeStorage,
        live: &Match<impl Observer>,
        date: u64,
    ) -> Record<'static> {
        let (record, bytes) = Record::of(live, date);
        self.keep(store, &record, bytes);
        record
    }

    fn keep(&mut self, store: &SafeStorage, record: &Record, replay: Vec<u8>) {
        write(store, record, replay);
        self.reload(store);
    }

    /// Likewise for an online match, if it counts and someone here played it. It takes the place of
    /// whatever was kept when the player seemed to be leaving that match.
    pub fn add_online(&mut self, store: &SafeStorage, finished: &Finished) -> Record<'static> {
        let (record, bytes) = Record::of_online(finished);
        if finished.played.series.header.mode.people() == 0 {
            return record;
        }
        if String::from_utf8_lossy(&read_or_tell(store)).contains(&*record.id) {
            store.change_together(removal(&record));
            self.reload(store);
        }
        if finished.counts {
            self.keep(store, &record, bytes);
        }
        record
    }
}

/// Copies the key only when it is new, as a long history is read at every start.
fn entry<'a, T: Default>(map: &'a mut BTreeMap<String, T>, key: &str) -> &'a mut T {
    if !map.contains_key(key) {
        map.insert(key.to_owned(), T::default());
    }
    map.get_mut(key).expect("it was just put there")
}
