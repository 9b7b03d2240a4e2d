//! A client's copy of its room. Its own commands show in it at once, so that a second press builds
//! on the first however slow the link is.

use std::collections::VecDeque;

use fourfall_engine::limits as bounds;
use fourfall_modes::Level;
use fourfall_modes::Mode;

use super::link::Trouble;
use crate::lobby::{ChatLine, Lobby, MemberId, Sitter};
use crate::message::Command;
use crate::text::{clean, cut};
use crate::{limits, rules};

#[derive(Default)]
pub struct RoomCopy {
    /// As the server last gave it.
    mode: Option<Mode>,
    /// With the commands that it has not yet answered.
    pub shown: Option<(Lobby, Mode)>,
    unanswered: VecDeque<Command>,
    answered: u32,
    pub chat: VecDeque<ChatLine>,
    /// Its own lines of chat: those that the room has declined, and those that were on their way
    /// when a connection was lost.
    declined_lines: Vec<String>,
    lost_lines: Vec<String>,
}

impl RoomCopy {
    /// On a new connection. The commands of the old one have been carried out, or lost.
    pub fn forget_commands(&mut self) {
        for command in self.unanswered.drain(..) {
            if let Command::Say(line) = command {
                self.lost_lines.push(line);
            }
        }
        self.answered = 0;
    }

    pub fn hear_declined(&mut self, command: u32) {
        let index = command.wrapping_sub(self.answered) as usize;
        if let Some(Command::Say(line)) = self.unanswered.get(index) {
            self.declined_lines.push(line.clone());
        }
    }

    pub fn take_unsaid(&mut self) -> Vec<String> {
        self.lost_lines.drain(..).chain(self.declined_lines.drain(..)).collect()
    }

    pub fn expect(&mut self, command: Command, own: MemberId) {
        if let Some((lobby, mode)) = &mut self.shown {
            foresee(&command, own, lobby, mode);
        }
        self.unanswered.push_back(command);
    }

    /// It shows with the next lobby, which always follows.
    pub fn hear_rules(&mut self, text: &str) -> Result<(), Trouble> {
        self.mode = Some(rules::read(text).map_err(|_| Trouble::Garbled)?);
        Ok(())
    }

    pub fn hear_lobby(
        &mut self,
        lobby: Lobby,
        answered: u32,
        own: MemberId,
    ) -> Result<(), Trouble> {
        let newly = answered.wrapping_sub(std::mem::replace(&mut self.answered, answered));
        self.unanswered.drain(..self.unanswered.len().min(newly as usize));
        let (mut lobby, mut mode) = (cleaned(lobby)?, self.mode.clone().ok_or(Trouble::Garbled)?);
        for command in &self.unanswered {
            foresee(command, own, &mut lobby, &mut mode);
        }
        self.shown = Some((lobby, mode));
        Ok(())
    }

    pub fn hear_chat(&mut self, line: ChatLine, own: MemberId) {
        if self.chat.back().is_none_or(|last| last.number < line.number) {
            // A line that was on its way when the link was lost may have arrived after all.
            let lost = self.lost_lines.iter().position(|said| clean(said) == line.text);
            if let Some(index) = lost.filter(|_| line.member == own) {
                self.lost_lines.remove(index);
            }
            let (name, text) = (cut(&line.name, limits::NAME), cut(&line.text, limits::CHAT));
            self.chat.push_back(ChatLine { name, text, ..line });
        }
        if self.chat.len() > limits::CHAT_LINES {
            self.chat.pop_front();
        }
    }
}

/// Only what a press steps on from. The rest waits for the server.
fn foresee(command: &Command, own: MemberId, lobby: &mut Lobby, mode: &mut Mode) {
    for seat in &mut lobby.seats {
        match *command {
            Command::Ready(is_ready) if seat.member() == Some(own) => seat.is_ready = is_ready,
            Command::Terms(id, terms) if seat.id == id => seat.terms = terms,
            Command::ComputerLevel(id, level) if seat.id == id => {
                seat.sitter = Sitter::Computer(level)
            }
            _ => {}
        }
    }
    match command {
        Command::Lock(is_locked) => lobby.is_locked = *is_locked,
        Command::Publish(is_public) => lobby.is_public = *is_public,
        Command::Rules(text) if let Ok(chosen) = rules::read(text) => *mode = chosen,
        _ => {}
    }
}

fn cleaned(mut lobby: Lobby) -> Result<Lobby, Trouble> {
    let is_unknown =
        |sitter| matches!(sitter, Sitter::Computer(level) if usize::from(level) >= Level::COUNT);
    // Players who lose their seats may watch even when no newcomer could.
    if lobby.seats.len() > bounds::WELLS as usize
        || lobby.spectators.len() > limits::SPECTATORS + bounds::WELLS as usize
        || lobby.seats.iter().any(|seat| is_unknown(seat.sitter))
    {
        return Err(Trouble::Garbled);
    }
    let seats = lobby.seats.iter_mut().map(|seat| &mut seat.name);
    for name in seats.chain(lobby.spectators.iter_mut().map(|spectator| &mut spectator.name)) {
        *name = cut(name, limits::NAME);
    }
    Ok(lobby)
}
