//! `fourfall bot`: the computer, for another game.
//!
//! It thinks whenever no message is waiting. A message that it cannot use is reported and skipped.

use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use fourfall_bot::bitboard::{ClearRules, Judge, Plan, Pressure, Style};
use serde_json::{Value, json};

use super::table::Table;
use super::thinker::Thinker;
use crate::failure::{Failure, print, warn};
use crate::lines;

/// Between looks for a message: about a fifth of a millisecond.
const STEPS: usize = 5000;
/// A game tells of garbage by starting afresh. After so many pieces without that, none is expected.
const CALM_PIECES: usize = 50;

#[derive(Default)]
struct Bot {
    table: Option<Table>,
    search: Option<Thinker>,
    /// The steps that it has lately been given for a piece.
    budget: usize,
    /// The lines of the last search, less what has been played since.
    plan: Plan,
    /// The pieces played since the last `start`.
    played: usize,
}

pub fn run() -> Result<(), Failure> {
    send(json!({
        "type": "info",
        "name": "Fourfall",
        "version": env!("CARGO_PKG_VERSION"),
        "author": "The Fourfall project",
        "features": [],
    }))?;
    let (sender, messages) = mpsc::sync_channel(16);
    std::thread::spawn(move || {
        lines::json(io::stdin().lock()).map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let mut bot = Bot::default();
    while let Some((number, message)) = bot.think_until(&messages) {
        match message.and_then(|message| bot.take(&message)) {
            Ok(Reply::Nothing) => {}
            Ok(Reply::Message(reply)) => send(reply)?,
            Ok(Reply::Quit) => break,
            Err(cause) => warn(&format!("bot: line {number}: {cause}")),
        }
    }
    Ok(())
}

fn send(message: Value) -> Result<(), Failure> {
    print(&format!("{message}\n"))
}

enum Reply {
    Nothing,
    Message(Value),
    Quit,
}

impl Bot {
    fn search(&mut self) -> Option<&mut Thinker> {
        let table = self.table.as_ref()?;
        if self.search.is_none() {
            let (situation, rules) = (table.situation()?, ClearRules::for_comparing_bots());
            let mut judge = match self.played {
                ..CALM_PIECES => Judge::new(Style::Attack, rules, Pressure::Hidden),
                _ => Judge::new(Style::Combos, rules, Pressure::None),
            };
            judge.sight = situation.queue.len();
            self.search = Some(Thinker::new(judge, situation, self.budget, self.plan.clone()));
        }
        self.search.as_mut()
    }

    /// `None` once the input has closed.
    fn think_until<T>(&mut self, messages: &Receiver<T>) -> Option<T> {
        loop {
            match messages.try_recv() {
                Err(TryRecvError::Empty) => {}
                other => return other.ok(),
            }
            match self.search().filter(|search| !search.is_done()) {
                Some(search) => search.think(STEPS),
                None => return messages.recv().ok(),
            }
        }
    }

    fn take(&mut self, message: &Value) -> Result<Reply, String> {
        let kind = message["type"].as_str().ok_or("a message needs a `type`")?;
        match (kind, &mut self.table) {
            ("rules", _) => return Ok(Reply::Message(json!({ "type": "ready" }))),
            ("suggest", _) => return Ok(Reply::Message(self.suggest())),
            ("quit", _) => return Ok(Reply::Quit),
            ("start", table) => {
                *table = None;
                self.played = 0;
                *table = Some(Table::read(message)?);
            }
            ("stop", table) => *table = None,
            ("play", Some(table)) => {
                self.plan = self.plan.after(table.play(&message["move"])?);
                self.played += 1;
            }
            ("new_piece", Some(table)) => table.deal(&message["piece"])?,
            ("play" | "new_piece", None) => {
                return Err(format!("`{kind}` came with no game started"));
            }
            _ => return Ok(Reply::Nothing),
        }
        self.search = None;
        Ok(Reply::Nothing)
    }

    fn suggest(&mut self) -> Value {
        let (best, nodes) =
            self.search().map_or((None, 0), |search| (search.answer(), search.spent));
        if let Some(search) = &self.search {
            self.plan = search.plan.clone();
        }
        self.budget = (self.budget + nodes).min(2 * nodes) / 2;
        let moves =
            Value::from_iter(self.table.as_ref().zip(best).map(|(table, best)| table.write(best)));
        json!({ "type": "suggestion", "moves": moves, "move_info": { "nodes": nodes } })
    }
}
