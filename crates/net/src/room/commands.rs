//! What members can ask of a room, and what only its host can.

use fourfall_engine::Micros;

use super::Room;
use crate::lobby::{ChatLine, Kind, MemberId, SeatId, Terms};
use crate::message::Command;
use crate::refusal::Refusal;
use crate::{limits, text};

impl Room {
    pub(super) fn command(
        &mut self,
        from: MemberId,
        command: Command,
        now: Micros,
    ) -> Result<(), Refusal> {
        if self.waiting_since.is_some() && self.lobby.seats_of(from).any(|seat| !seat.is_ready) {
            self.waiting_since = Some(now);
        }
        let done = self.carry_out(from, command);
        self.revision += u32::from(done.is_ok());
        self.settle(now);
        done
    }

    fn carry_out(&mut self, from: MemberId, command: Command) -> Result<(), Refusal> {
        let is_in_match = self.is_playing() && self.lobby.seats_of(from).next().is_some();
        match command {
            Command::Say(line) => self.say(from, text::chat(&line)?),
            Command::Party(party) if self.lobby.kind != Kind::Friends => {
                self.take_handling(from, &party)
            }
            // Another duel comes from the queue, so that two cannot trade wins at will.
            Command::Ready(_) if self.lobby.kind == Kind::Rated => {}
            // The ranked daily has one try.
            Command::Ready(_) if self.lobby.kind == Kind::Solo && self.mode.daily => {}
            Command::Watch(_) if self.lobby.kind != Kind::Friends => {}
            Command::Party(party) => self.change_party(from, &party)?,
            // A second press may cross the start of the match that the first one brought.
            Command::Ready(_) if is_in_match => {}
            Command::Ready(is_ready) => {
                for seat in self.lobby.seats.iter_mut().filter(|seat| seat.member() == Some(from)) {
                    seat.is_ready = is_ready;
                }
            }
            Command::Watch(_) if is_in_match => return Err(Refusal::MatchUnderWay),
            Command::Watch(watches) => self.watch(from, watches)?,

            _ if from != self.lobby.host => return Err(Refusal::NotHost),
            Command::Lock(is_locked) => self.lobby.is_locked = is_locked,
            Command::Publish(true) if !self.keeps_results => return Err(Refusal::NoRankings),
            Command::Publish(is_public) => self.lobby.is_public = is_public,
            Command::Remove(member) if member == from => {}
            Command::Remove(member) => self.remove(member),
            Command::Stop => {
                if let Some(server_match) = self.tables.back_mut() {
                    server_match.stop();
                }
            }
            _ if self.is_playing() => return Err(Refusal::MatchUnderWay),
            Command::Rules(text) => self.change_rules(&text)?,
            Command::AddComputer(level) => self.add_computer(level)?,
            Command::ComputerLevel(seat, level) => self.set_computer_level(seat, level)?,
            Command::RemoveComputer(id) => {
                self.lobby.seats.retain(|seat| seat.id != id || seat.member().is_some());
            }
            Command::Terms(seat, terms) => self.set_terms(seat, terms)?,
        }
        Ok(())
    }

    fn say(&mut self, member: MemberId, text: String) {
        let number = self.chat.back().map_or(1, |last| last.number + 1);
        let name = self.lobby.name_of(member).unwrap_or_default().to_owned();
        self.chat.push_back(ChatLine { number, member, name, text });
        if self.chat.len() > limits::CHAT_LINES {
            self.chat.pop_front();
        }
    }

    fn watch(&mut self, id: MemberId, watches: bool) -> Result<(), Refusal> {
        let (is_seated, free) = (self.lobby.seats_of(id).next().is_some(), self.free_seats());
        if watches && is_seated && self.lobby.spectators.len() >= limits::SPECTATORS {
            return Err(Refusal::RoomFull);
        }
        let member = self.member_mut(id).ok_or(Refusal::Removed)?;
        member.wants_seat = !watches;
        if watches {
            self.unseat(id);
        } else if !is_seated && member.party.len() > free {
            return Err(Refusal::NoSeat);
        }
        Ok(())
    }

    fn set_terms(&mut self, id: SeatId, terms: Terms) -> Result<(), Refusal> {
        if terms.team > limits::TEAMS || terms.attack > 1000 || terms.levels > 99 {
            return Err(Refusal::Malformed);
        }
        if let Some(seat) = self.lobby.seats.iter_mut().find(|seat| seat.id == id) {
            seat.terms = terms;
            self.unready_all();
        }
        Ok(())
    }

    /// Nobody plays by terms that they have not agreed to.
    pub(super) fn unready_all(&mut self) {
        for seat in &mut self.lobby.seats {
            seat.is_ready = seat.member().is_none();
        }
    }
}
