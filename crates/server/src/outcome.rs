//! The result of a match, as the outbox, the log and the database are given it.

use anyhow::anyhow;
use fourfall_net::identity::CommunityId;
use fourfall_net::lobby::Kind;
use fourfall_net::message::MatchId;
use fourfall_net::{Played, PlayedSeat};
use fourfall_play::Replay;
use serde::{Deserialize, Serialize};

/// A match on its way to the database. The outbox keeps it as JSON, so a field is only ever added.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outcome {
    pub id: String,
    pub kind: Kind,
    pub mode: String,
    pub date: u64,
    pub time_ms: u64,
    pub checksum: String,
    pub seats: Vec<PlayedSeat>,
    #[serde(default)]
    pub was_interrupted: bool,
    /// Of the database that its server had.
    #[serde(default)]
    pub community: Option<CommunityId>,
    #[serde(with = "hex")]
    pub replay: Vec<u8>,
}

impl From<Played> for Outcome {
    fn from(Played { id, kind, mut replay, checksum, seats, was_interrupted }: Played) -> Self {
        for seat in &mut std::sync::Arc::make_mut(&mut replay.header).mode.online {
            seat.name.clear();
        }
        Self {
            id: id.to_string(),
            kind,
            mode: replay.header.mode.name.clone(),
            date: replay.date,
            time_ms: replay.end.ms(),
            checksum: format!("{checksum:016x}"),
            seats,
            was_interrupted,
            community: None,
            replay: replay.to_bytes(),
        }
    }
}

/// A result from its JSON, if it is sound.
pub fn decode(json: &[u8]) -> anyhow::Result<Outcome> {
    let outcome: Outcome = serde_json::from_slice(json)?;
    outcome.id.parse::<MatchId>().map_err(|_| anyhow!("it has no match's id"))?;
    Replay::from_bytes(&outcome.replay).map_err(|refusal| anyhow!("its replay: {refusal}"))?;
    Ok(outcome)
}
