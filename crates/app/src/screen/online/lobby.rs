//! A room between matches. While this screen is in the stack, the player is in the room.

mod ranked;
mod rows;
mod show;

use fourfall_engine::Micros;
use fourfall_modes::link::Query;
use fourfall_modes::{Mode, Practice};
use fourfall_net::message::{Command, Goal};
use fourfall_net::{Refusal, Trouble, text};
use fourfall_ui::View;
use fourfall_view::{Intent, Row};

use crate::commands::online::OnlineCommand;
use crate::online::JoinRequest;
use crate::online::RoomSession;
use crate::present::Message;
use crate::screen::context::Context;
use crate::screen::interface::{LONGEST_TEXT, OldScreen};
use crate::screen::plan::Plan;
use crate::screen::route::{Nav, NewGame, Question, Route};
use crate::screen::second_press::SecondPress;
use fourfall_input::HostTime;
use fourfall_input::{Keymap, Listening, Typing};
use rows::Place;

/// A press this soon after saying "ready" is a double press, and does not take it back.
const DOUBLE_PRESS: Micros = Micros::from_ms(700);

pub struct LobbyScreen {
    trip: JoinRequest,
    /// With none, Confirm is the main button's.
    chosen: Option<Place>,
    /// A row that has been clicked, until it is known what stands there.
    clicked: Option<Row>,
    draft: Option<String>,
    leaving: SecondPress,
    ready_said: Option<HostTime>,
}

impl LobbyScreen {
    pub fn new(trip: JoinRequest, cx: &mut Context) -> Self {
        OnlineCommand::Enter(Box::new(trip.clone())).carry_out(cx);
        Self {
            trip,
            chosen: None,
            clicked: None,
            draft: None,
            leaving: SecondPress::default(),
            ready_said: None,
        }
    }

    /// `None` while it is connecting, and once it has given up.
    fn stay<'a>(&self, cx: &'a Context) -> Option<&'a RoomSession> {
        cx.online
            .room
            .as_ref()
            .filter(|stay| stay.lobby().is_some() && stay.client.trouble().is_none())
    }

    /// What the main button says, and the command that it gives. With none, it shows the match.
    fn main_action(stay: &RoomSession) -> (&'static str, Option<Command>) {
        let seat = stay
            .lobby()
            .zip(stay.client.member())
            .and_then(|(lobby, own)| lobby.seats_of(own).next());
        match seat {
            _ if stay.is_playing() => ("Back to the match", None),
            _ if stay.arena().is_some() => ("Watch", None),
            Some(seat) if seat.is_ready => ("Cancel ready", Some(Command::Ready(false))),
            Some(_) => ("Ready", Some(Command::Ready(true))),
            None => ("Take a seat", Some(Command::Watch(false))),
        }
    }

    fn type_on(&mut self, intent: Intent, cx: &mut Context) {
        let Some(draft) = &mut self.draft else { return };
        match intent {
            Intent::Type(typed) if draft.chars().count() < LONGEST_TEXT => draft.push(typed),
            Intent::Erase => _ = draft.pop(),
            Intent::Confirm if !text::clean(draft).is_empty() => match text::chat(draft) {
                Ok(line) => {
                    if crate::commands::online::send(Command::Say(line), cx) {
                        self.draft = None;
                    }
                }
                Err(refusal) => cx.say(Message::Declined(refusal)),
            },
            Intent::Confirm | Intent::Back => self.draft = None,
            _ => {}
        }
    }

    /// Lines that never reached the room go back into the box, before whatever has been typed since.
    fn restore_unsaid(&mut self, cx: &mut Context) {
        let mut lines = cx
            .online
            .room
            .as_mut()
            .map(|stay| std::mem::take(&mut stay.unsaid))
            .unwrap_or_default();
        if !lines.is_empty() {
            lines.extend(self.draft.take());
            self.draft = Some(lines.join(" "));
        }
    }

    fn leave(&mut self, cx: &mut Context) -> Nav {
        let cost = self.stay(cx).and_then(|stay| {
            let lobby = stay.lobby()?;
            let others = lobby
                .seats
                .iter()
                .filter_map(|seat| seat.member())
                .chain(lobby.spectators.iter().map(|one| one.member));
            match { others }.any(|other| Some(other) != stay.client.member()) {
                true if stay.served.is_some() => Some(Message::LeavingClosesRoom),
                _ if stay.is_playing() => Some(Message::LeavingForfeits),
                has_others => has_others.then_some(Message::LeaveAgain),
            }
        });
        // A quick double press may leave a room, but not close one or forfeit a match.
        let is_harmless =
            matches!(cost, Some(Message::LeaveAgain)) && self.leaving.is_asking(cx.now);
        let is_confirmed = self.leaving.press(cx.now) || is_harmless;
        if let Some(cost) = cost.filter(|_| !is_confirmed) {
            cx.say(cost);
            return Nav::Stay;
        }
        cx.notice = None;
        OnlineCommand::Leave.carry_out(cx);
        Nav::Back
    }

    fn has_wrong_code(cx: &Context) -> bool {
        let trouble = cx.online.room.as_ref().and_then(|stay| stay.client.trouble());
        matches!(trouble, Some(Trouble::Refused(Refusal::NoSuchRoom)))
    }

    /// After trouble: the same room if it was reached, and otherwise the same trip.
    fn try_again(&mut self, cx: &mut Context) {
        let is_errand = matches!(self.trip.goal, Goal::Errand(..));
        if let Some((code, _)) =
            cx.online.room.as_ref().and_then(|stay| stay.client.ticket()).filter(|_| !is_errand)
        {
            self.trip.goal = Goal::Join(code);
        }
        OnlineCommand::Enter(Box::new(self.trip.clone())).carry_out(cx);
    }

    fn warm_up(played: &Mode) -> Option<Route> {
        let mut mode = Mode {
            fewest_players: 1,
            practice: Practice::default(),
            ladder: false,
            ..played.clone()
        };
        (mode.rules.players.count, mode.rules.players.versus, mode.computers) =
            (1, false, Default::default());
        Some(Route::play(NewGame::WarmUp(Plan { mode: mode.changed(&[]).ok()?, seed: None })))
    }
}

impl OldScreen for LobbyScreen {
    fn listening(&self, cx: &Context) -> Listening {
        use Intent::{Back, Chat, Confirm, CopyLink, Erase, Invite, Ready, WarmUp};
        match (self.stay(cx), &self.draft) {
            _ if self.ranked(cx).is_some() => Listening::to([WarmUp, Intent::PlayComputer, Back]),
            (None, _) => Listening::to([Confirm, Back]),
            (_, Some(_)) => {
                Listening { typing: Typing::Text, ..Listening::to([Erase, Confirm, Back]) }
            }
            _ => Listening {
                confirms: self.leaving.is_asking(cx.now),
                ..Listening::menu([Ready, Chat, Invite, CopyLink, WarmUp])
            },
        }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        if self.ranked(cx).is_some() {
            return self.act_while_waiting(intent, cx);
        }
        let Some(stay) = self.stay(cx) else {
            let has_trouble =
                cx.online.room.as_ref().is_some_and(|stay| stay.client.trouble().is_some());
            match intent {
                Intent::Back => return self.leave(cx),
                Intent::Confirm if Self::has_wrong_code(cx) => {
                    return Nav::Replace(Route::ask(Question::Invitation));
                }
                Intent::Confirm if has_trouble => self.try_again(cx),
                _ => {}
            }
            return Nav::Stay;
        };
        let clicked = self.clicked.take();
        if clicked.is_none()
            && matches!(intent, Intent::Type(_) | Intent::Erase | Intent::Confirm | Intent::Back)
            && self.draft.is_some()
        {
            self.type_on(intent, cx);
            return Nav::Stay;
        }
        let places = rows::all(stay);
        if let Some(row) = clicked {
            self.chosen = rows::at(&places, row);
        }
        self.chosen.take_if(|chosen| !places.contains(chosen));
        match (intent, self.chosen) {
            (Intent::Back, Some(_)) if cx.device != fourfall_view::Device::Touch => {
                self.chosen = None
            }
            (Intent::Back, _) => return self.leave(cx),
            (Intent::Confirm, None) if clicked.is_some() => {}
            (Intent::Ready, _) | (Intent::Confirm, None) => {
                self.chosen = None;
                match Self::main_action(stay).1 {
                    Some(Command::Ready(false))
                        if self.ready_said.is_some_and(|at| cx.now < at + DOUBLE_PRESS) => {}
                    Some(command) => {
                        self.ready_said = (command == Command::Ready(true)).then_some(cx.now);
                        crate::commands::online::send(command, cx);
                    }
                    None => return Nav::Push(Route::OnlineGame),
                }
            }
            (Intent::Confirm | Intent::Left | Intent::Right, Some(place)) => {
                return rows::act(place, intent, cx);
            }
            (Intent::Chat | Intent::EditText, _) => _ = self.draft.get_or_insert_default(),
            (Intent::Invite, _) => return Nav::Push(Route::Invitation),
            (Intent::CopyLink, _) => super::invitation::copy(cx),
            (Intent::WarmUp, _) => {
                return stay
                    .client
                    .room()
                    .and_then(|(_, mode)| Self::warm_up(mode))
                    .map_or(Nav::Stay, Nav::Push);
            }
            _ => self.chosen = rows::steer(&places, self.chosen, intent),
        }
        Nav::Stay
    }

    fn select(&mut self, row: Row) -> bool {
        self.clicked = Some(row);
        true
    }

    fn paste(&mut self, pasted: &str, _: &mut Context) -> Nav {
        let draft = self.draft.get_or_insert_default();
        *draft = draft.chars().chain(text::clean(pasted).chars()).take(LONGEST_TEXT).collect();
        Nav::Stay
    }

    fn text(&mut self, line: &str, cx: &mut Context) -> Nav {
        self.draft = Some(line.into());
        self.type_on(Intent::Confirm, cx);
        Nav::Stay
    }

    fn typed_text(&self) -> &str {
        self.draft.as_deref().unwrap_or_default()
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        self.restore_unsaid(cx);
        if let Some(choice) = self.choose_player(cx) {
            return Nav::Replace(choice);
        }
        if let (Some(row), Some(stay)) = (self.clicked.take(), self.stay(cx)) {
            self.chosen = rows::at(&rows::all(stay), row);
        }
        if self.stay(cx).is_some_and(RoomSession::has_unseen_play) {
            return Nav::Push(Route::OnlineGame);
        }
        // One who was only watching, and has looked away, is not called back for the result.
        if let Some(stay) = &mut cx.online.room {
            stay.ended.take_if(|(finished, _)| finished.played.series.header.mode.people() == 0);
        }
        let (command, result) = crate::screen::game::take_result(cx);
        command.carry_out(cx);
        result.map_or_else(|| self.go_on(cx), Nav::Push)
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        self.stay(cx)?.next_count(cx.now)
    }

    /// The player may have changed their handling meanwhile.
    fn refresh(&mut self, cx: &mut Context) {
        self.chosen.take_if(|chosen| chosen.is_passing());
        self.ready_said = cx.online.room.as_ref().filter(|stay| stay.wants_another).map(|_| cx.now);
        OnlineCommand::SendParty(None).carry_out(cx);
    }

    fn is_room(&self) -> bool {
        true
    }

    fn address(&self, cx: &Context) -> Option<Query> {
        let stay = cx.online.room.as_ref()?;
        let asked = if let Goal::Join(code) = self.trip.goal { Some(code) } else { None };
        let code = stay
            .client
            .ticket()
            .map(|(code, _)| code)
            .or(asked)
            .filter(|_| cx.online.home.as_ref() == Some(&self.trip.server) && !stay.is_spent());
        Some(code.map(|code| ("room".into(), code.to_string())).into_iter().collect())
    }

    /// A program that ends in the middle of a match can be started again in time to go on, unless
    /// the room ends with it.
    fn close(&mut self, cx: &mut Context) {
        if !cx.online.room.as_ref().is_some_and(|stay| stay.is_playing() && stay.served.is_none()) {
            OnlineCommand::Leave.carry_out(cx);
        }
        OnlineCommand::Close.carry_out(cx);
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        match self.stay(cx) {
            _ if let Some(stay) = self.ranked(cx) => self.show_waiting(stay, cx, keys),
            Some(stay) => self.show(stay, cx, keys),
            None => self.show_absence(cx, keys),
        }
    }
}
