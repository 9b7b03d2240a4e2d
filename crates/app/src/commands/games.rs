//! Keeps what comes of a game on this machine.

use fourfall_learn::Entry;
use fourfall_play::Match;
use fourfall_store::SaveChange;
use fourfall_store::records::{Average, Record};

use crate::screen::{Command, Context};

pub enum GameCommand {
    Save(SaveChange),
    /// It is answered in [`Context::last_recorded`].
    Record(Box<Match>),
    /// Adds to the player's progress an entry whose date and number the lesson must know.
    Note(Box<Entry>),
}

/// A game's record, with the player's best and usual games of its kind from before it.
#[derive(Clone)]
pub struct Recorded {
    pub record: Record<'static>,
    pub best: Option<Record<'static>>,
    pub usual: Average,
}

impl From<Option<SaveChange>> for Command {
    fn from(change: Option<SaveChange>) -> Self {
        change.map_or(Self::None, |change| Self::Game(GameCommand::Save(change)))
    }
}

impl GameCommand {
    pub fn carry_out(self, cx: &mut Context) {
        match self {
            Self::Save(change) => change.apply(&cx.store),
            Self::Note(entry) => cx.add_progress(*entry),
            Self::Record(game) => {
                // Another tab may have set a best meanwhile.
                cx.sync();
                let header = &game.series.header;
                let (mode, variant) = (&header.mode.name, &header.variant.to_string());
                let best = cx.records.best(mode, variant).cloned();
                let usual = cx.records.usual(mode, variant);
                let record = cx.records.add(&cx.store, &*game, cx.date());
                cx.last_recorded = Some(Recorded { record, best, usual });
            }
        }
    }
}
