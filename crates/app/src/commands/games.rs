//! Keeps what comes of a game on this machine.

use super::Services;
use crate::data::Recorded;
use crate::screen::GameCommand;

impl GameCommand {
    pub fn carry_out(self, cx: &mut Services) {
        match self {
            Self::Save(change) => change.apply(&cx.store),
            Self::Note(entry) => cx.data.add_progress(*entry),
            Self::Record(game) => {
                // Another tab may have set a best meanwhile.
                cx.data.sync();
                let header = &game.series.header;
                let (mode, variant) = (&header.mode.name, &header.variant.to_string());
                let best = cx.data.records.best(mode, variant).cloned();
                let usual = cx.data.records.usual(mode, variant);
                let record = cx.data.records.add(&cx.store, &*game, cx.data.date());
                cx.data.last_recorded = Some(Recorded { record, best, usual });
            }
        }
    }
}
