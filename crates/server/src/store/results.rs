//! Writes a match, with its rating changes or its entry, in one transaction that can be repeated.

use fourfall_modes::{Mode, Rank};
use fourfall_net::PlayedSeat;
use fourfall_net::identity::CommunityId;
use fourfall_net::lobby::Kind;
use fourfall_net::ranking::{RATED_MEETINGS, Standing};
use sqlx::Result;

use super::duels::{self, Known};
use super::places::Row;
use super::transaction::{Transaction, values};
use super::{Store, daily, entries};
use crate::boards;
use crate::outcome::Outcome;
use crate::rating::{self, Skill, shown};

/// As the database and the API have it.
pub fn kind_word(kind: Kind) -> &'static str {
    match kind {
        Kind::Friends => "room",
        Kind::Rated => "rated",
        Kind::Solo => "solo",
    }
}

/// What a match did that its rows do not tell.
#[derive(Default)]
struct Effect {
    /// It is its player's best on some board.
    is_improved: bool,
    /// Its players had already met too often that day for it to be rated.
    is_repeat: bool,
}

impl Store {
    /// Whether it is a ranked match of another database, whose players this one lacks. Storing it
    /// here would count it for nobody.
    pub async fn is_foreign(&self, outcome: &Outcome, own: CommunityId) -> Result<bool> {
        if outcome.kind == Kind::Friends || outcome.community.is_none_or(|theirs| theirs == own) {
            return Ok(false);
        }
        let mut db = self.reading().await?;
        for id in outcome.seats.iter().filter_map(|seat| seat.player.as_ref()) {
            if duels::known(&mut db, id, outcome.date).await?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Does nothing if it has been written before. `board` is the mode of a solo game. Returns what
    /// it did to each of its players.
    pub async fn write(
        &self,
        outcome: &Outcome,
        board: Option<&Mode>,
    ) -> Result<Vec<(String, Standing)>> {
        let mut db = self.writing_alone().await?;
        let is_daily = board.is_some_and(|board| board.daily);
        let date = if is_daily { daily::date_of(&mut db, outcome).await? } else { outcome.date };
        let mut known = Vec::new();
        for seat in &outcome.seats {
            known.push(match &seat.player {
                Some(id) => duels::known(&mut db, id, date).await?,
                None => None,
            });
        }
        // One who has deleted their data meanwhile has no solo games.
        if outcome.kind == Kind::Solo && known.iter().all(Option::is_none) {
            return Ok(Vec::new());
        }
        let Outcome { id, kind, mode, time_ms, checksum, replay, .. } = outcome;
        let inserted = db.run(
            "INSERT INTO matches (id, kind, mode, date, time_ms, checksum, replay) VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (id) DO NOTHING",
            values![id, kind_word(*kind), mode, date, *time_ms, checksum, &replay[..]],
        );
        let effect = match inserted.await? {
            0 => Effect::default(),
            _ => write_rest(&mut db, (outcome, date), board, &known).await?,
        };
        let standings = match (board, &known[..]) {
            (Some(board), [Some(own)]) => {
                let standing = match cost(outcome, board.rank) {
                    Some(_) => {
                        entries::standing(&mut db, (mode, date), &own.id, effect.is_improved)
                            .await?
                    }
                    None => Standing::NotEntered,
                };
                vec![(own.id.clone(), standing)]
            }
            _ if *kind == Kind::Rated => duels::standings(&mut db, id, effect.is_repeat).await?,
            _ => Vec::new(),
        };
        db.commit().await.map(|()| standings)
    }
}

fn cost(outcome: &Outcome, rank: Rank) -> Option<i64> {
    let seat = outcome.seats.first()?;
    boards::cost(boards::feat(rank, seat.score, outcome.time_ms, seat.won))
}

/// All but the match's own row. `known` is by seat.
async fn write_rest(
    db: &mut Transaction,
    (outcome, date): (&Outcome, u64),
    board: Option<&Mode>,
    known: &[Option<Known>],
) -> Result<Effect> {
    // A player who has deleted their data is taken for a new one, so that a loss cannot be wiped out.
    let before: Vec<Skill> =
        known.iter().map(|own| own.as_ref().map(|own| own.skill).unwrap_or_default()).collect();
    let (mut after, mut effect) = (before.clone(), Effect::default());
    if let (Kind::Rated, [first, second]) = (outcome.kind, &outcome.seats[..]) {
        let ids = [first, second].map(|seat| seat.player.as_deref().unwrap_or_default());
        let meetings = duels::meet(db, ids, date).await?;
        effect.is_repeat = meetings >= RATED_MEETINGS;
        after =
            rating::after_duel([before[0], before[1]], [first.won, second.won], meetings).into();
        for (player, &skill) in known.iter().zip(&after) {
            if let Some(player) = player {
                duels::rate(db, player, skill, outcome).await?;
            }
        }
    }
    let cost = board.and_then(|board| cost(outcome, board.rank));
    if let (Some(cost), [Some(player)]) = (cost, known) {
        let game = Row::of_game(player.id.clone(), outcome.id.clone(), date, cost);
        effect.is_improved = entries::enter(db, &outcome.mode, &game, player.is_banned).await?;
    }
    let is_try_wasted = outcome.was_interrupted && cost.is_none();
    if let [Some(player)] = known
        && is_try_wasted
        && board.is_some_and(|board| board.daily)
    {
        daily::give_back(db, &player.id, date).await?;
    }
    if outcome.kind != Kind::Rated && !effect.is_improved {
        db.run(
            "INSERT INTO expiring VALUES ($1, $2) ON CONFLICT DO NOTHING",
            values![date, &outcome.id],
        )
        .await?;
    }

    let seat = |(index, seat): (usize, &PlayedSeat)| {
        values![
            &outcome.id,
            index as u32,
            known[index].as_ref().map_or("", |own| &own.id),
            // A ranked player's name is kept in one place.
            if seat.player.is_some() { "" } else { &seat.name },
            seat.is_computer,
            seat.won,
            seat.rounds,
            seat.score,
            seat.lines,
            seat.pieces,
            shown(before[index].rating.rating),
            shown(after[index].rating.rating),
            seat.place,
        ]
    };
    db.insert("seats", outcome.seats.iter().enumerate().map(seat).collect()).await?;
    let history = known.iter().flatten().map(|own| values![&own.id, date, &outcome.id]).collect();
    db.insert("history", history).await?;
    Ok(effect)
}
