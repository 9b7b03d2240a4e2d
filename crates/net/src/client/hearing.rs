//! What a client does with each message. It trusts none to make sense.

use fourfall_engine::Micros;

use super::arena::Arena;
use super::link::{News, Order, Trouble};
use super::{Client, Place};
use crate::address::Server;
use crate::lobby::Status;
use crate::message::{ToClient, ToServer};
use crate::refusal::Refusal;

/// The results that are kept for a caller who has not taken them.
const MOST_FINISHED: usize = 2;

impl Client {
    /// Takes news of the socket with that number. After the last of a batch, call
    /// [`Client::advance`].
    pub fn hear(&mut self, link: u32, news: News, now: Micros) {
        if !self.link.is_current(link) {
            return;
        }
        match news {
            News::Opened => {
                self.link.hear(now);
                self.link.orders.push(Order::Send(self.hello().encode()));
            }
            News::Closed(cause) => self.link.lose(cause, now),
            News::Packet(packet) => {
                self.link.hear(now);
                let messages = ToClient::decode_all(&packet).map_err(|_| Trouble::Garbled);
                let taken = messages
                    .and_then(|all| all.into_iter().try_for_each(|one| self.take(one, now)));
                match taken {
                    Ok(()) => {}
                    Err(Trouble::Refused(Refusal::Silent)) => self.link.lose(None, now),
                    // Another node could not say what has become of the room, so its own is tried again.
                    Err(Trouble::Refused(Refusal::DatabaseAway)) if self.place.is_some() => {
                        self.link.lose(None, now)
                    }
                    Err(Trouble::Refused(Refusal::CalledOff)) if self.request.seat.is_some() => {
                        self.start_again(now)
                    }
                    Err(Trouble::OutOfStep) if !std::mem::replace(&mut self.has_differed, true) => {
                        self.arena = None;
                        self.link.lose(None, now);
                    }
                    Err(trouble) => self.link.end(trouble),
                }
            }
        }
    }

    fn note_computers(&mut self) {
        if let (Some(arena), Some((lobby, _))) = (&mut self.arena, &self.room.shown)
            && lobby.status == Status::Playing
        {
            arena.note_computers(lobby);
        }
    }

    fn take(&mut self, message: ToClient, now: Micros) -> Result<(), Trouble> {
        match message {
            ToClient::Refused(Refusal::NoSuchRoom) if self.place.is_some() => {
                return Err(Trouble::RoomClosed);
            }
            ToClient::Refused(refusal) => return Err(Trouble::Refused(refusal)),
            ToClient::Welcome { member, token, code, address, neighbours } => {
                let nodes = neighbours.iter().filter_map(|own| Server::read(own).ok());
                let nodes = nodes.filter(|node| self.destination.server.may_lead_to(node));
                self.link.add_neighbours(nodes.map(|node| node.socket()));
                if self.ticket() != Some((code, token)) {
                    self.abandon(true);
                }
                let address = address.and_then(|address| Server::read(&address).ok());
                self.place = Some(Place { member, token, code, address });
                self.link.welcome(now);
                self.clock.restart();
                self.room.forget_commands();
                if let Some(arena) = &mut self.arena {
                    arena.fall_behind();
                }
            }
            ToClient::Tick => {}
            news @ (ToClient::GoTo { .. }
            | ToClient::Challenge(_)
            | ToClient::Known(_)
            | ToClient::Key(_)
            | ToClient::Searching(_)
            | ToClient::ReplayPart(_)
            | ToClient::Answer(_)) => {
                self.take_request_news(news, now)?;
            }
            _ if !self.link.is_welcome() => return Err(Trouble::Garbled),
            ToClient::Declined { command, refusal } => {
                self.room.hear_declined(command);
                self.declined = Some(refusal);
            }
            ToClient::Pong { sent, server_time } => self.clock.hear(sent, server_time, now),
            ToClient::Standing(id, standing) => self.request.standing = Some((id, standing)),
            ToClient::Rules(text) => self.room.hear_rules(&text)?,
            ToClient::Lobby { lobby, answered } => {
                self.room.hear_lobby(lobby, answered, self.member().unwrap_or_default())?;
                self.note_computers();
            }
            ToClient::Chat(line) => self.room.hear_chat(line, self.member().unwrap_or_default()),
            ToClient::Begin { id, replay, seats } => {
                self.arena = Some(Arena::new(id, &replay, &seats)?);
                self.departures = Default::default();
                self.note_computers();
            }
            round @ ToClient::Round { .. } => {
                self.arena.as_mut().ok_or(Trouble::Garbled)?.hear(round)?;
                self.departures.open_round();
            }
            ToClient::Departures(all) => {
                let players = self.arena.as_ref().ok_or(Trouble::Garbled)?.mode().players();
                self.departures.hear(&all, players)?;
            }
            ToClient::MatchInterrupted => {
                self.abandon(false);
                self.was_interrupted = true;
            }
            ToClient::MatchOver { counts, was_stopped } => {
                let finished =
                    self.arena.take().ok_or(Trouble::Garbled)?.finish(counts, was_stopped)?;
                self.link.send(&ToServer::Finished(finished.id));
                if self.last_finished.replace(finished.id) != Some(finished.id) {
                    self.finished.drain(..self.finished.len().saturating_sub(MOST_FINISHED - 1));
                    self.finished.push_back(finished);
                }
            }
            other => self.arena.as_mut().ok_or(Trouble::Garbled)?.hear(other)?,
        }
        Ok(())
    }
}
