//! One player, spectator or computer of a room: their team and handicap, muting and removing.

use fourfall_bot::LEVELS;
use fourfall_net::limits;
use fourfall_net::lobby::{MemberId, Seat, Sitter, Terms};
use fourfall_net::message::Command;
use fourfall_net::rules::Contest;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use crate::online::RoomSession;
use crate::screen::context::Context;
use crate::screen::cursor::{Cursor, cycled};
use crate::screen::interface::{OldScreen, back_hint, change_hint, choose_hint, page_view};
use crate::screen::route::{Nav, Question, Route, Who};
use fourfall_input::{Keymap, Listening};

const ATTACKS: [u16; 6] = [25, 50, 75, 100, 150, 200];
const MOST_LEVELS: u8 = 12;

pub struct MemberScreen {
    who: Who,
    cursor: Cursor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Name,
    Level,
    Team,
    Attack,
    Speed,
    Mute,
    Remove,
}

/// Someone in a room, as they stand now.
struct Subject<'a> {
    stay: &'a RoomSession,
    name: &'a str,
    seat: Option<&'a Seat>,
    member: Option<MemberId>,
}

impl<'a> Subject<'a> {
    fn find(who: Who, cx: &'a Context) -> Option<Self> {
        let stay = cx.online.room.as_ref().filter(|stay| stay.client.trouble().is_none())?;
        let lobby = stay.lobby()?;
        Some(match who {
            Who::Seat(id) => {
                let seat = lobby.seats.iter().find(|seat| seat.id == id)?;
                Self { stay, name: &seat.name, seat: Some(seat), member: seat.member() }
            }
            Who::Spectator(id) => {
                Self { stay, name: lobby.name_of(id)?, seat: None, member: Some(id) }
            }
        })
    }

    fn choices(&self) -> Vec<Choice> {
        let contest = self
            .stay
            .client
            .room()
            .map(|(_, mode)| Contest::of(mode))
            .filter(|_| self.seat.is_some());
        let is_own = self.member == self.stay.client.member();
        let is_offered = |choice: &Choice| match choice {
            Choice::Name => is_own,
            Choice::Level => self.member.is_none(),
            Choice::Team | Choice::Attack => contest == Some(Contest::Versus),
            Choice::Speed => matches!(contest, Some(Contest::Versus | Contest::Race)),
            Choice::Mute => self.member.is_some() && !is_own,
            Choice::Remove => self.stay.is_host() && !is_own,
        };
        use Choice::*;
        [Name, Level, Team, Attack, Speed, Mute, Remove].into_iter().filter(is_offered).collect()
    }

    fn level(&self) -> u8 {
        if let Some(Sitter::Computer(level)) = self.seat.map(|seat| seat.sitter) {
            level
        } else {
            0
        }
    }

    fn item(&self, choice: Choice) -> Item {
        let terms = self.seat.map(|seat| seat.terms).unwrap_or_default();
        let hosts = |label: &str, value: String| Item {
            adjustable: self.stay.is_host(),
            ..Item::new(label, value)
        };
        match choice {
            Choice::Name => Item::new("Change your name", ""),
            Choice::Level => hosts("Level", LEVELS[usize::from(self.level())].name.into()),
            Choice::Team => {
                hosts("Team", if terms.team == 0 { "none".into() } else { terms.team.to_string() })
            }
            Choice::Attack => hosts("Attack", format!("{}%", terms.attack)),
            Choice::Speed => hosts("Extra speed", terms.levels.to_string()),
            Choice::Mute => {
                let is_muted = self.member.is_some_and(|member| self.stay.muted.contains(&member));
                Item::choice("Their chat", if is_muted { "muted" } else { "shown" })
            }
            Choice::Remove => Item::new("Remove from the room", ""),
        }
    }

    /// What the host's stepping of that choice asks of the room.
    fn step(&self, choice: Choice, forward: bool) -> Option<Command> {
        let seat = self.seat.filter(|_| self.stay.is_host())?;
        let (terms, up_to) =
            (seat.terms, |most: u8, now: u8| cycled(&Vec::from_iter(0..=most), now, forward));
        let terms = match choice {
            Choice::Level => {
                return Some(Command::ComputerLevel(
                    seat.id,
                    up_to(LEVELS.len() as u8 - 1, self.level()),
                ));
            }
            Choice::Team => Terms { team: up_to(limits::TEAMS, terms.team), ..terms },
            Choice::Attack => Terms { attack: cycled(&ATTACKS, terms.attack, forward), ..terms },
            Choice::Speed => Terms { levels: up_to(MOST_LEVELS, terms.levels), ..terms },
            Choice::Name | Choice::Mute | Choice::Remove => return None,
        };
        Some(Command::Terms(seat.id, terms))
    }
}

impl MemberScreen {
    pub fn new(who: Who) -> Self {
        Self { who, cursor: Cursor(0) }
    }
}

impl OldScreen for MemberScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let Some(subject) = Subject::find(self.who, cx).filter(|_| intent != Intent::Back) else {
            return Nav::Back;
        };
        let choices = subject.choices();
        let Some(&choice) = choices
            .get(self.cursor.0)
            .filter(|_| matches!(intent, Intent::Confirm | Intent::Left | Intent::Right))
        else {
            self.cursor.steer(intent, choices.len());
            return Nav::Stay;
        };
        match (choice, subject.member) {
            (Choice::Name, _) if intent == Intent::Confirm => {
                return Nav::Replace(Route::ask(Question::Name));
            }
            (Choice::Remove, member) if intent == Intent::Confirm => {
                let command = member
                    .map(Command::Remove)
                    .or(subject.seat.map(|seat| Command::RemoveComputer(seat.id)));
                if command.is_some_and(|command| crate::commands::online::send(command, cx)) {
                    return Nav::Back;
                }
            }
            (Choice::Mute, Some(member)) => {
                if let Some(stay) = &mut cx.online.room
                    && !stay.muted.remove(&member)
                {
                    stay.muted.insert(member);
                }
            }
            _ => {
                _ = subject
                    .step(choice, intent != Intent::Left)
                    .map(|command| crate::commands::online::send(command, cx))
            }
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor = Cursor(index);
        true
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        if Subject::find(self.who, cx).is_some() { Nav::Stay } else { Nav::Back }
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let mut page = Page::default();
        if let Some(subject) = Subject::find(self.who, cx) {
            page.title = Some(subject.name.into());
            let items = subject.choices().into_iter().map(|choice| subject.item(choice)).collect();
            let about =
                "The host sets teams and handicaps. Muting hides their chat from you alone.";
            page.blocks = vec![
                Block::List(self.cursor.list(items, true)),
                Block::Text(about.into(), Tone::Dim),
            ];
        }
        page_view(cx, page, vec![choose_hint(keys), change_hint(keys), back_hint(keys)])
    }
}
