//! `fourfall sim`: scripted cases through the same engine as play, one JSON object a line each way.

mod answer;
mod case;
mod details;

pub use answer::lock_json;

use std::collections::BTreeMap;
use std::io::{BufRead, BufWriter, Write};
use std::sync::Arc;

use fourfall_engine::{Action, Event, EventKind, Lock, Micros};
use fourfall_modes::error::LoadError;
use fourfall_modes::{Catalog, Mode};
use fourfall_play::{LogEntry, Match, Observer, Player, Series, Stats};
use serde_json::{Value, json};

use crate::failure::{Failure, warn};
use crate::{files, lines};
use case::{Case, Script, Step};

const MOST_LOCKS: usize = 200_000;
/// How much of a game is played between looks at the number of locks.
const STRIDE: Micros = Micros::from_secs(60);

pub fn answer_all(
    catalog: &Catalog,
    input: impl BufRead,
    output: impl Write,
) -> Result<(), Failure> {
    let (mut modes, mut output) = (BTreeMap::new(), BufWriter::new(output));
    let (mut first_fault, mut faults) = (None, 0);
    for line in lines::json(input) {
        let (number, parsed) = line?;
        let name = parsed.as_ref().map_or(Value::Null, |case| case["name"].clone());
        match parsed.and_then(|case| Trial::of(&case, catalog, &mut modes)) {
            Ok(trial) => answer::write(&mut output, &name, &trial.start.header.mode, |visit| {
                let mut stats =
                    trial.wants_stats.then(|| Stats::totals_only(&trial.start.header.mode));
                (trial.play(visit, stats.as_mut()), stats)
            })?,
            Err(cause) => {
                let error = format!("line {number}: {cause}");
                writeln!(output, "{}", json!({ "name": name, "error": error }))?;
                faults += 1;
                first_fault.get_or_insert(error);
            }
        }
        output.flush()?;
    }
    match (first_fault, faults) {
        (None, _) => Ok(()),
        (Some(fault), 1) => Err(Failure::Other(format!("sim: {fault}"))),
        (Some(fault), _) => {
            Err(Failure::Other(format!("sim: {fault} ({faults} bad cases in all)")))
        }
    }
}

/// A case that is known to have an answer.
///
/// It is played once to learn that, and again as its answer is written. So no lock is ever stored.
struct Trial {
    start: Series,
    script: Script,
    wants_stats: bool,
}

impl Trial {
    fn of(
        json: &Value,
        catalog: &Catalog,
        modes: &mut BTreeMap<String, Result<Mode, LoadError>>,
    ) -> Result<Self, String> {
        let case = Case::read(json)?;
        let base = modes.entry(case.rules.into()).or_insert_with(|| {
            let store =
                || fourfall_store::SafeStorage::new(std::rc::Rc::new(crate::disk::Disk::usual()));
            match case
                .rules
                .contains('/')
                .then(|| files::open_pack(&store(), case.rules))
                .transpose()?
                .flatten()
            {
                Some((mut pack, index)) => Ok(pack.puzzles.swap_remove(index).mode),
                None => files::open_mode(catalog, case.rules),
            }
        });
        let mode = base.as_ref().map_err(ToString::to_string)?;
        let mode = case.mode(mode)?;
        for warning in mode.warnings(&case.changes) {
            warn(&format!("sim: {warning}"));
        }
        let header = case.header(mode)?;
        let script = case.script(&header.mode.rules)?;
        let start = Series::try_new(Arc::new(header)).map_err(|error| error.to_string())?;
        let mut trial = Self { start, script, wants_stats: case.wants_stats };
        if let Script::Keys(inputs, until) = &mut trial.script
            && case.computer.is_some()
        {
            let mut played = Match::new(trial.start.header.as_ref().clone());
            while played.series.time() < *until
                && !played.series.is_stopped()
                && played.stats.locks.len() <= MOST_LOCKS
            {
                played.simulate_round((*until).min(played.series.time() + STRIDE));
            }
            let replay = played.to_replay(0);
            *inputs = replay.timeline.entries().collect();
            trial.start = Series::new(replay.header);
        }
        let mut locks = 0;
        trial.play(&mut |_, _| locks += 1, None);
        if locks > MOST_LOCKS {
            return Err(format!("more pieces lock than the limit of {MOST_LOCKS}"));
        }
        Ok(trial)
    }

    /// Visits each lock with its player. It gives up soon after the limit is passed.
    fn play(&self, visit: &mut dyn FnMut(Player, &Lock), stats: Option<&mut Stats>) -> Series {
        let (mut series, mut locks) = (self.start.clone(), Locks { count: 0, visit, stats });
        match &self.script {
            Script::Moves(moves) => {
                for &(player, step) in moves {
                    match step {
                        Step::Move(step) => series.make_move(player, step, &mut locks),
                        Step::Aim(aim) => {
                            let entry = LogEntry::Act { player, action: Action::Aim(aim) };
                            series.step(series.time(), entry, &mut locks);
                        }
                    }
                }
            }
            Script::Keys(inputs, until) => {
                for &(at, entry) in inputs {
                    if !locks.run(&mut series, at) {
                        break;
                    }
                    series.step(at, entry, &mut locks);
                }
                locks.run(&mut series, *until);
            }
        }
        series
    }
}

struct Locks<'a, 'b> {
    count: usize,
    visit: &'a mut dyn FnMut(Player, &Lock),
    stats: Option<&'b mut Stats>,
}

impl Locks<'_, '_> {
    /// Lets time run to `to`. Returns false if too many pieces have locked.
    fn run(&mut self, series: &mut Series, to: Micros) -> bool {
        while self.count <= MOST_LOCKS {
            series.advance(to.min(series.time() + STRIDE), self);
            if series.time() >= to || series.is_stopped() {
                return true;
            }
        }
        false
    }
}

impl Observer for Locks<'_, '_> {
    fn see(&mut self, event: &Event) {
        if let EventKind::Locked(lock) = &event.kind {
            self.count += 1;
            (self.visit)(Player(event.player), lock);
        }
        if let Some(stats) = &mut self.stats {
            stats.see(event);
        }
    }

    fn input(&mut self, at: Micros, player: Player, action: Action) {
        if let Some(stats) = &mut self.stats {
            stats.input(at, player, action);
        }
    }
}
