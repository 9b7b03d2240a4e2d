//! A player's time in one online room, which lasts through every screen that they open from it.

use std::collections::BTreeSet;

use fourfall_audio::{Cue, Sound};
use fourfall_engine::{Button, Micros};
use fourfall_input::HostTime;
use fourfall_modes::MOST_PEOPLE;
use fourfall_net::lobby::{ChatLine, Kind, Lobby, MemberId, Status};
use fourfall_net::message::{Goal, MatchId};
use fourfall_net::{Arena, Client, Code, Finished};
use fourfall_play::Player;
use fourfall_store::records::Record;
use fourfall_store::tickets::Ticket;
use fourfall_store::{SafeStorage, keys};
use fourfall_words::msg;

use super::request::orders;
use super::{Effect, MatchFeed};
use crate::host::Served;

pub struct RoomSession {
    pub client: Client,
    /// If the room is in this very program.
    pub served: Option<Served>,
    /// Whose chat is not shown.
    pub muted: BTreeSet<MemberId>,
    /// The player's lines of chat that never reached the room.
    pub unsaid: Vec<String>,
    /// A match that has ended, with its record, until its result has been shown.
    pub ended: Option<(Finished, Record<'static>)>,
    /// The match and round that the player has been shown, and may since have left for the lobby.
    pub shown: Option<(MatchId, Option<u32>)>,
    /// Of the match that they last looked at.
    pub feed: Option<MatchFeed>,
    /// They have asked for another match, which has not yet begun.
    pub wants_another: bool,
    /// The match under way, the player's pieces in it, and whether the link was up, when it was last
    /// recorded.
    kept_so_far: Option<(MatchId, u32, bool)>,
    /// As it was last stored.
    pub(super) ticket: Option<Ticket>,
    /// The last line of chat, and the number of people, that have been sounded.
    heard: (u32, usize),
}

impl RoomSession {
    pub fn new(client: Client, served: Option<Served>) -> Self {
        Self {
            client,
            served,
            muted: BTreeSet::new(),
            unsaid: Vec::new(),
            ended: None,
            shown: None,
            feed: None,
            wants_another: false,
            kept_so_far: None,
            ticket: None,
            heard: (0, 0),
        }
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.client.room().map(|(lobby, _)| lobby)
    }

    pub fn is_ranked(&self) -> bool {
        self.lobby().is_some_and(|lobby| lobby.kind != Kind::Friends)
    }

    /// Likewise, or on the way to a room that will be.
    pub fn is_for_ranking(&self) -> bool {
        matches!(self.client.destination().goal, Goal::Request(_)) || self.is_ranked()
    }

    /// Everybody else in the room, apart from its computers.
    pub fn company(&self) -> Vec<(MemberId, String)> {
        let Some(lobby) = self.lobby().filter(|_| self.client.trouble().is_none()) else {
            return Vec::new();
        };
        let seated =
            lobby.seats.iter().filter_map(|seat| Some((seat.member()?, seat.name.clone())));
        let watching =
            lobby.spectators.iter().map(|spectator| (spectator.member, spectator.name.clone()));
        seated.chain(watching).filter(|person| Some(person.0) != self.client.member()).collect()
    }

    /// The room's code, unless there is nothing to come back to.
    pub fn code_to_return_to(&self) -> Option<Code> {
        self.code().filter(|_| !self.is_spent() && !self.is_gone())
    }

    /// That of the room which it has reached, or else has asked for.
    pub fn code(&self) -> Option<Code> {
        let asked =
            if let Goal::Join(code) = self.client.destination().goal { Some(code) } else { None };
        self.client.ticket().map(|(code, _)| code).or(asked)
    }

    /// The ranked daily game cannot be played again.
    pub fn is_only_try(&self) -> bool {
        self.is_ranked() && self.client.room().is_some_and(|(_, mode)| mode.daily)
    }

    /// Whether its ranked match is over and no other is asked for, so there is nothing to come back to.
    pub fn is_spent(&self) -> bool {
        self.is_ranked() && self.shown.is_some() && self.arena().is_none() && !self.wants_another
    }

    pub fn is_host(&self) -> bool {
        self.lobby().is_some_and(|lobby| Some(lobby.host) == self.client.member())
    }

    fn seats(&self) -> usize {
        self.lobby().zip(self.client.member()).map_or(0, |(lobby, own)| lobby.seats_of(own).count())
    }

    pub fn is_seated(&self) -> bool {
        self.seats() > 0
    }

    /// A party that was resumed is as large as the room has it.
    pub fn party_size(&self) -> usize {
        if self.is_seated() {
            self.seats().min(MOST_PEOPLE)
        } else {
            self.client.destination().party.len()
        }
    }

    /// Whether the player has a seat in a match that is under way.
    pub fn is_playing(&self) -> bool {
        self.arena().is_some_and(|arena| arena.own_seats().next().is_some())
    }

    /// `None` once the client has given up.
    pub fn arena(&self) -> Option<&Arena> {
        self.client.arena().filter(|_| self.client.trouble().is_none())
    }

    /// Whether there is play that they have not been taken to: a new match or, for one who has a
    /// seat in it, a new round.
    pub fn has_unseen_play(&self) -> bool {
        self.arena().is_some_and(|arena| {
            self.shown.is_none_or(|(id, turn)| {
                id != arena.id || turn != arena.turn() && self.is_playing()
            })
        })
    }

    pub fn watch(&mut self) {
        self.feed = self.client.arena_mut().map(MatchFeed::new);
        self.mark_shown();
    }

    /// As [`MatchFeed::follow`].
    pub fn follow(&mut self, held: &[(Player, Button)], now: HostTime, notes: bool) -> Vec<Sound> {
        self.client.run_to(now.0);
        let sounds = self.feed.as_mut().map(|feed| feed.follow(&mut self.client, held, now, notes));
        self.mark_shown();
        sounds.unwrap_or_default()
    }

    fn mark_shown(&mut self) {
        let Some(round) = self.feed.as_ref().map(|feed| feed.round) else { return };
        if self.shown.replace(round).is_none_or(|(last, _)| last != round.0) {
            self.wants_another = false;
        }
    }

    /// When a count of seconds next changes: to the next match, or to the end of a held seat.
    pub fn next_count(&self, now: HostTime) -> Option<HostTime> {
        let (lobby, server_time) = (self.lobby()?, self.client.server_time(now.0)?);
        let start = if let Status::StartsAt(due) = lobby.status { Some(due) } else { None };
        let dues = lobby.seats.iter().filter_map(|seat| seat.held_until).chain(start);
        let waits =
            dues.filter_map(|due| Some((due - server_time).0.checked_sub(1)? % 1_000_000 + 1));
        Some(now + Micros(waits.min()?))
    }

    /// The match under way as it would be recorded, if it has moved on since this was last called.
    pub fn take_progress(&mut self) -> Option<Finished> {
        let so_far = self.client.match_so_far()?;
        // A window that is too small interrupts play at every picture.
        let progress =
            (so_far.id, so_far.played.series.summary().pieces, self.client.is_connected());
        (self.kept_so_far.replace(progress) != Some(progress)).then_some(so_far)
    }

    pub(super) fn poll(
        &mut self,
        store: &SafeStorage,
        now: HostTime,
        date: u64,
        effects: &mut Vec<Effect>,
    ) {
        let client = &mut self.client;
        let changed = client.take_changed_keys();
        let is_known = |key| client.own_players().iter().any(|player| player.held.key == key);
        if changed.iter().any(|held| !is_known(held.key)) {
            effects.push(Effect::Say(msg!("online-new-player")));
        }
        keys::keep(store, changed);
        client.advance(now.0);
        effects.extend(orders(client));
        if let Some(refusal) = client.take_declined() {
            effects.push(Effect::Say(refusal.to_string()));
        }
        if client.take_interruption() {
            effects.push(Effect::Say(msg!("online-interrupted")));
        }
        if let Some(abandoned) = client.take_abandoned() {
            effects.push(Effect::Abandoned(Box::new(abandoned)));
        }
        while let Some(finished) = client.take_finished() {
            effects.push(Effect::Finished(Box::new(finished)));
        }
        if client.take_calling_off() {
            effects.push(Effect::Say(msg!("queue-called-off")));
        }
        self.unsaid.extend(client.take_unsaid());
        self.keep_ticket(store, date);
        if self.take_arrivals() && !self.is_playing() {
            effects.push(Effect::Sound(Cue::MenuConfirm));
        }
    }

    /// Whether somebody has come or has spoken since this was last called.
    fn take_arrivals(&mut self) -> bool {
        let line = self.chat().rfind(|line| Some(line.member) != self.client.member());
        let line = line.map_or(0, |line| line.number);
        let people = self.lobby().map_or(0, |lobby| lobby.seats.len() + lobby.spectators.len());
        let (last_line, were) = std::mem::replace(&mut self.heard, (line, people));
        were > 0 && (line > last_line || people > were)
    }

    /// Oldest first, without the lines of those who are muted.
    pub fn chat(&self) -> impl DoubleEndedIterator<Item = &ChatLine> {
        self.client.chat().iter().filter(|line| !self.muted.contains(&line.member))
    }
}
