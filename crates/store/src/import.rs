//! Works out the one batch that adds other files to the player's own.
//!
//! An import loses nothing, and adds nothing that is here already under any name. So two devices
//! can import each other's exports any number of times.

mod replays;
mod saves;

use std::collections::HashSet;
use std::io;

use fourfall_modes::error::LoadError;
use fourfall_net::Server;
use fourfall_words::msg;

use super::export::{self, Files};
use super::ledger::{self, Ledger};
use super::modes::placing::{newcomers, place};
use super::names::{Backup, MODES, PACKS, REPLAYS, SAVES, Version, beside, split};
use super::records::{self, Line};
use super::storage::{Batch, Change, FILE_LIMIT, SafeStorage, cause_of};
use super::{keys, lines, modes, packs, progress, settings};

/// What an import adds, and what it does not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub records: usize,
    pub replays: usize,
    pub saves: usize,
    pub modes: usize,
    /// Those that are new, or have gained puzzles.
    pub packs: usize,
    /// It adds to the progress in lessons and puzzles.
    pub progress: bool,
    /// Keys for ranked play, which exports used to hold.
    pub players: usize,
    /// The server that its settings choose, if that is not the one in use.
    pub server: Option<Server>,
    /// The online name that takes the place of the player's own.
    pub name: Option<String>,
    /// It changes the settings.
    pub settings: bool,
    /// Where the player's own settings are copied, if others are merged into them.
    pub old_settings: Option<String>,
    /// These settings were imported before, and the player's have changed since.
    pub stale_settings: bool,
    /// Saves whose games have been continued, finished or discarded since.
    pub stale_saves: usize,
    /// The player's own saves whose games went further, or were finished, in the export.
    pub outrun_saves: usize,
    /// Modes that need another name here: the old, and the new.
    pub renamed: Vec<(String, String)>,
    pub left_out: Vec<LoadError>,
}

#[derive(Default)]
pub struct Plan {
    pub batch: Batch,
    pub imported: Imported,
    /// Lines for the ledger.
    marks: Vec<String>,
    /// The export's replays that [`Plan::finish`] has still to compare with the player's own.
    replays: Files,
}

/// For the export `file`. It changes nothing, and fails only if that is no whole export or the
/// player's own files cannot be read. Its batch is complete once [`Plan::finish`] is ready.
pub fn plan(store: &SafeStorage, file: &str, bytes: &[u8]) -> Result<Plan, LoadError> {
    let mut files = export::unpack(file, bytes)?;
    let (mut plan, ledger) = (Plan::default(), Ledger::load(store));
    if let Some(theirs) = files.remove(settings::FILE) {
        // An export is imported again for its games, but a settings file only for its settings.
        let once = Some(&ledger).filter(|_| !export::is_lone(file, bytes));
        plan.add_settings(store, once, &theirs)?;
    }
    if let Some(theirs) = files.remove(records::FILE) {
        plan.add_records(store, &theirs)?;
    }
    if let Some(theirs) = files.remove(keys::FILE) {
        plan.add_keys(store, &theirs);
    }
    let their_progress = files.remove(progress::FILE).unwrap_or_default();
    let their_ledger = files.remove(ledger::FILE).unwrap_or_default();
    let [modes, packs, saves, replays] = [MODES, PACKS, SAVES, REPLAYS]
        .map(|folder| files.extract_if(.., |name, _| split(name).0 == folder).collect::<Files>());
    plan.add_modes(store, modes);
    plan.add_learning(store, packs, &their_progress);
    plan.add_saves(store, &ledger, saves, &their_ledger, &replays);
    plan.replays = replays;
    if !plan.marks.is_empty() {
        plan.batch.push((ledger::FILE.into(), ledger::add(&plan.marks.join("\n"))));
    }
    Ok(plan)
}

/// Why the export `file` was not imported, given why its batch failed.
pub fn refusal(file: &str, error: &io::Error) -> LoadError {
    LoadError::new(file, msg!("store-nothing-imported", cause = cause_of(error)))
}

impl Plan {
    fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        match split(&name).0 {
            REPLAYS => self.imported.replays += 1,
            SAVES => self.imported.saves += 1,
            _ => self.imported.modes += 1,
        }
        self.batch.push((name, Change::write(bytes)));
    }

    /// Where its name is taken by other bytes, it goes beside them.
    fn add_unless_held(&mut self, store: &SafeStorage, name: String, bytes: Vec<u8>) {
        let is_same = store.read(&name, FILE_LIMIT).is_ok_and(|own| own.as_ref() == Some(&bytes));
        let name = if store.size(&name).is_some() { beside(&name, &bytes) } else { name };
        if !is_same && store.size(&name).is_none() {
            self.add_file(name, bytes);
        }
    }

    fn add_modes(&mut self, store: &SafeStorage, theirs: Files) {
        let placed = place(&modes::files(store), newcomers(theirs), Version::Imported);
        self.imported.renamed = placed.renamed;
        self.imported.left_out.extend(placed.left_out);
        for (name, bytes) in placed.files {
            self.add_file(name, bytes);
        }
    }

    fn add_learning(&mut self, store: &SafeStorage, packs: Files, their_progress: &[u8]) {
        let (batch, moved) = packs::merging(store, packs);
        self.imported.packs = batch.len();
        self.batch.extend(batch);
        let theirs = progress::following(store, their_progress, &moved);
        self.add_progress(store, &theirs);
    }

    fn add_progress(&mut self, store: &SafeStorage, theirs: &[u8]) {
        let file = progress::FILE;
        let (good, bad): (Vec<_>, Vec<_>) =
            lines::numbered(theirs).partition(|(_, line)| progress::may_be_whole(line));
        self.imported.left_out.extend(
            bad.into_iter().map(|(number, _)| LoadError::at(file, number, msg!("store-bad-line"))),
        );
        let own = store.read(file, FILE_LIMIT).ok().flatten().unwrap_or_default();
        let new = lines::missing(&own, &lines::joined(good.into_iter().map(|(_, line)| line)));
        if !new.is_empty() {
            self.imported.progress = true;
            self.batch.push((file.into(), lines::add(new)));
        }
    }

    fn add_keys(&mut self, store: &SafeStorage, theirs: &[u8]) {
        let new = keys::imported(store, theirs);
        self.imported.players = lines::each(&new).count();
        if !new.is_empty() {
            self.batch.push((keys::FILE.into(), lines::add(new)));
        }
        for (number, _) in lines::numbered(theirs).filter(|(_, line)| keys::read(line).is_none()) {
            self.imported.left_out.push(LoadError::at(keys::FILE, number, msg!("store-bad-line")));
        }
    }

    fn add_records(&mut self, store: &SafeStorage, theirs: &[u8]) -> Result<(), LoadError> {
        let identity = |line: &[u8], parsed: &Line| match parsed {
            Line::Record(record) => record.id.as_bytes().to_vec(),
            Line::Newer | Line::Damaged(_) => line.to_vec(),
        };
        let own = records::read(store)?;
        let mut known: HashSet<Vec<u8>> =
            lines::each(&own).map(|line| identity(line, &records::parse(line))).collect();
        let mut new = Vec::new();
        for (number, line) in lines::numbered(theirs) {
            match records::parse(line) {
                Line::Damaged(cause) => {
                    self.imported.left_out.push(records::damage(records::FILE, number, &cause));
                }
                parsed if known.insert(identity(line, &parsed)) => new.push(line),
                _ => {}
            }
        }
        self.imported.records = new.len();
        if !new.is_empty() {
            self.batch.push((records::FILE.into(), lines::add(lines::joined(new))));
        }
        Ok(())
    }

    /// With a ledger, the same settings apply only once.
    fn add_settings(
        &mut self,
        store: &SafeStorage,
        ledger: Option<&Ledger>,
        theirs: &[u8],
    ) -> Result<(), LoadError> {
        let own = store.read(settings::FILE, FILE_LIMIT);
        let own = own.map_err(|error| store.blame(settings::FILE, &error))?;
        let (merge, bad_lines) = settings::merge(theirs);
        self.imported.left_out.extend(bad_lines);
        let mark = format!("{}.imported-{:08x}", settings::FILE, crc32fast::hash(theirs));
        let is_unchanged = merge.apply(own.clone()) == own;
        let own = own.filter(|own| !settings::is_untouched(own));
        if let Some(ledger) = ledger {
            if own.is_some() && ledger.has(&mark) {
                self.imported.stale_settings = !is_unchanged;
                return Ok(());
            }
            self.marks.push(mark);
        }
        if is_unchanged {
            return Ok(());
        }
        if let Some(own) = own {
            let copy = Backup::BeforeImport.name(settings::FILE, &own);
            self.imported.old_settings = Some(store.locate(&copy));
            self.batch.push((copy, Change::write(own)));
        }
        self.imported.settings = true;
        if let Ok(settings::Parsed { settings: new, .. }) = settings::parse(settings::FILE, theirs)
        {
            let (old, _) = settings::load(store);
            self.imported.server = new.server.filter(|server| old.server.as_ref() != Some(server));
            let is_renamed = !old.name.is_empty() && !new.name.is_empty() && old.name != new.name;
            self.imported.name = is_renamed.then_some(new.name);
        }
        self.batch.push((settings::FILE.into(), merge));
        Ok(())
    }
}
