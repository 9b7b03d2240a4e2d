//! How the engine's types stand in a message. Inputs and handling are written as a replay has them.

use fourfall_engine::{Action, Delivery, Handling, Micros};
use fourfall_play::wire::{FORMAT, Reader, Writer};
use fourfall_play::{LogEntry, Player, Timeline};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub mod micros {
    use super::*;

    pub fn serialize<S: Serializer>(time: &Micros, out: S) -> Result<S::Ok, S::Error> {
        time.0.serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Micros, D::Error> {
        u64::deserialize(from).map(Micros)
    }
}

pub mod optional_micros {
    use super::*;

    pub fn serialize<S: Serializer>(time: &Option<Micros>, out: S) -> Result<S::Ok, S::Error> {
        time.map(|time| time.0).serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Micros>, D::Error> {
        Ok(Option::deserialize(from)?.map(Micros))
    }
}

/// A time that is a whole number of milliseconds.
pub mod millis {
    use super::*;

    pub fn serialize<S: Serializer>(time: &Micros, out: S) -> Result<S::Ok, S::Error> {
        time.ms().serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Micros, D::Error> {
        u64::deserialize(from).map(Micros::from_ms)
    }
}

pub mod handling {
    use super::*;

    pub fn serialize<S: Serializer>(handling: &Handling, out: S) -> Result<S::Ok, S::Error> {
        let mut written = Writer::default();
        written.handling(handling);
        out.serialize_bytes(&written.0)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Handling, D::Error> {
        Reader(<&[u8]>::deserialize(from)?).handling(FORMAT).map_err(D::Error::custom)
    }
}

pub mod delivery {
    use super::*;

    pub fn serialize<S: Serializer>(own: &Delivery, out: S) -> Result<S::Ok, S::Error> {
        (own.id, own.sender as u8, own.rows, own.seen).serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Delivery, D::Error> {
        let (id, sender, rows, seen) = <(u32, u8, u32, u32)>::deserialize(from)?;
        Ok(Delivery::new(id, sender.into(), rows, seen))
    }
}

/// One seat's inputs. Their times never go back, as only the gaps between them are written.
pub mod inputs {
    use super::*;

    pub fn serialize<S: Serializer>(all: &[(Micros, Action)], out: S) -> Result<S::Ok, S::Error> {
        let mut timeline = Timeline::default();
        for &(at, action) in all {
            timeline.push(at, LogEntry::Act { player: Player::FIRST, action });
        }
        out.serialize_bytes(timeline.bytes())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(
        from: D,
    ) -> Result<Vec<(Micros, Action)>, D::Error> {
        let timeline = Timeline::read(<&[u8]>::deserialize(from)?).map_err(D::Error::custom)?;
        let input = |(at, entry)| match entry {
            LogEntry::Act { player: Player::FIRST, action } => Ok((at, action)),
            _ => Err(D::Error::custom("not one seat's input")),
        };
        timeline.entries().map(input).collect()
    }
}
