//! How far a game is on its way into the records, and the best that it plays against.

use std::task::Poll;

use fourfall_modes::Rank;
use fourfall_play::Stats;
use fourfall_store::records::Record;
use fourfall_store::settings::Figure;

use crate::data::Recorded;
use crate::screen::Data;

#[derive(Default)]
pub struct Best {
    pub record: Option<Record<'static>>,
    /// How that game went, where this one is compared with it.
    pub stats: Option<Stats>,
    /// Its replay is still being fetched.
    pub is_awaited: bool,
    /// It is to be looked up again.
    pub is_stale: bool,
}

impl Best {
    pub fn set(&mut self, record: Option<&Record<'static>>, data: &Data) {
        self.is_stale = false;
        if record != self.record.as_ref() {
            *self = Self { record: record.cloned(), ..Self::default() };
            self.fetch(data);
        }
    }

    pub fn fetch(&mut self, data: &Data) {
        let shows_pace = data.settings.figures.shows(Figure::Pace, false);
        let rival = self.record.as_ref().filter(|best| shows_pace || best.rank == Rank::Time);
        let replay = rival.map(|best| data.replay_with_id(&best.id));
        self.is_awaited = matches!(replay, Some(Poll::Pending));
        if let Some(Poll::Ready(Some(best))) = replay {
            self.stats = Some(Stats::of(&best));
        }
    }
}

pub enum Recording {
    NotYet,
    Asked,
    Done(Box<Recorded>),
}

impl Recording {
    pub fn has_begun(&self) -> bool {
        !matches!(self, Self::NotYet)
    }
}
