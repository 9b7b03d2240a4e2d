//! A room's chat: its lines, its field, and the notice of a new line.

use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_net::lobby::ChatLine;
use fourfall_net::message::Command as RoomCommand;
use fourfall_net::text;
use fourfall_ui::{Action, Field, Node, Role, When, id_of, small};
use fourfall_view::{Id, Tone};
use fourfall_words::msg;

use super::{Command, OnlineCommand};
use crate::data::Data;
use crate::online::RoomSession;

/// How long each row of a new line is shown outside the chat. The last stays twice as long.
const ROW_SHOWN: Micros = Micros::from_secs(3);

/// Wider than any footer.
const WHOLE_ROW: f32 = 2000.0;

/// Notices each new line, for a screen on which the chat may be out of sight.
#[derive(Default)]
pub struct Newest {
    /// `None` until it has first looked.
    number: Option<u32>,
    /// The rows of the new line, each with when it gives way.
    rows: Vec<(String, HostTime)>,
}

impl Newest {
    pub fn notice(&mut self, data: &Data) {
        // Lines from before the player came arrive with the lobby, and are not new.
        let Some(room) = data.online.room.as_ref().filter(|room| room.lobby().is_some()) else {
            return;
        };
        let line = room.chat().next_back();
        let number = line.map_or(0, |line| line.number);
        if let Some(line) = line.filter(|_| self.number.is_some_and(|seen| seen < number)) {
            self.rows = timed_rows(&words(line), data);
        }
        self.number = Some(number);
    }

    fn row(&self, now: HostTime) -> Option<&(String, HostTime)> {
        self.rows.iter().find(|&&(_, until)| now < until)
    }

    /// When the row that is shown gives way. `None` once the last has.
    pub fn lapses_at(&self, now: HostTime) -> Option<HostTime> {
        self.row(now).map(|&(_, until)| until)
    }

    /// The new line a row at a time, so that under a game it covers none of a well.
    pub fn excerpt(&self, data: &Data) -> Option<String> {
        self.row(data.now).map(|(row, _)| row.clone())
    }

    /// Another's new line, on a row of a footer, for while the chat is out of sight.
    pub fn stand_in(&self, data: &Data) -> Option<Node> {
        let room = data.online.live_room()?;
        let is_own = Some(room.chat().next_back()?.member) == room.client.member();
        let excerpt = self.excerpt(data).filter(|_| !is_own)?;
        Some(small(excerpt).tone(Tone::Plain).least_width(WHOLE_ROW).only(When::Unseen))
    }
}

fn timed_rows(words: &str, data: &Data) -> Vec<(String, HostTime)> {
    let medium = &data.medium;
    let rows = medium.wrap(words, 0.82 * medium.width, medium.style(Role::Small));
    let until = |count: usize| data.now + Micros(ROW_SHOWN.0 * count as u64);
    let timed = rows.iter().zip(1..).map(|(row, count)| match count < rows.len() {
        true => (format!("{row}…"), until(count)),
        false => (row.to_string(), until(count + 1)),
    });
    timed.collect()
}

fn words(line: &ChatLine) -> String {
    msg!("lobby-chat-line", name = line.name, text = line.text)
}

pub fn line(line: &ChatLine, room: &RoomSession) -> Node {
    let is_own = Some(line.member) == room.client.member();
    small(words(line)).tone(if is_own { Tone::Accent } else { Tone::Plain })
}

/// It is the same on every screen, so a half-typed line can follow the player.
pub fn field_id() -> Id {
    id_of("chat")
}

pub fn field<A: Action>(say: fn(String) -> A) -> Node {
    let empty = Field { placeholder: msg!("lobby-chat-placeholder"), ..Field::default() };
    let field = fourfall_ui::field(msg!("lobby-chat"), empty, say).known_as(field_id());
    field.key('t').verb(msg!("lobby-hint-send"))
}

/// A line that cannot be sent stays in its field. So does the focus, as the next key that is typed
/// could otherwise start a match.
pub fn say(line: &str, data: &Data) -> Command {
    let is_connected = data.online.live_room().is_some_and(|room| room.client.is_connected());
    match text::chat(line) {
        _ if text::clean(line).is_empty() => Command::None,
        Err(refusal) => Command::Refuse(refusal.to_string()),
        Ok(_) if !is_connected => Command::Refuse(msg!("online-not-sent")),
        Ok(line) => Command::FollowLog.and(OnlineCommand::Send(RoomCommand::Say(line)).into()),
    }
}

/// Puts any lines that never reached the room back in their field.
pub fn restore_unsaid(data: &Data) -> Option<Command> {
    let room = data.online.room.as_ref().filter(|room| !room.unsaid.is_empty())?;
    Some(Command::Fill(field_id(), room.unsaid.join(" ")).and(OnlineCommand::ClearUnsaid.into()))
}
