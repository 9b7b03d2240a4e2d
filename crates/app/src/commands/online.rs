//! What a screen can ask of the online session.

use fourfall_engine::{Action, Button, Handling};
use fourfall_net::identity::{HeldKey, Key};
use fourfall_net::lobby::MemberId;
use fourfall_net::message::{Command as RoomCommand, Goal, Person};
use fourfall_net::ranking::{NO_NAME, Question, Task};
use fourfall_net::{Client, Visit};
use fourfall_play::Player;
use fourfall_store::{keys, tickets};
use fourfall_words::msg;

use crate::host::Request;
use crate::online::{Effect, JoinRequest, RoomSession, party};
use crate::present::lobby::random_name;
use crate::screen::{Command, Context};

pub enum OnlineCommand {
    /// In place of any room that the player is in.
    Enter(Box<JoinRequest>),
    /// Gives up the player's place. The session stays, with `Trouble::Left`, until it is closed.
    Leave,
    /// Ends the session. A place that was not given up is held for a while.
    Close,
    /// Says so if it cannot be sent.
    Send(RoomCommand),
    /// Tells the room who is at this keyboard, if that has changed, or that they are now so many.
    SendParty(Option<usize>),
    /// Saves the player's name, and tells any room.
    Rename(String),
    ToggleMute(MemberId),
    /// The lines of chat that never reached the room are back in their field.
    ClearUnsaid,
    /// Invites to a room in this program by the next of this machine's addresses.
    NextAddress,

    /// A key of one of the player's seats.
    Act(Player, Action),
    /// Starts a feed of the match under way.
    Watch,
    /// Brings that feed up to date and sounds it. If a round has just started, those buttons are
    /// already down in it.
    Follow(Vec<(Player, Button)>),
    /// Says that the player is ready for the next match.
    AskForAnother,
    /// The player will want the next match as soon as this one has ended.
    WantAnother,
    /// Lets go of the match that has ended, as its result has been shown or is not wanted.
    DismissResult,

    /// Asks the player's server each in turn, in place of any that are still open.
    Ask(Vec<Question>),
    CancelQuestions,

    /// Stores those keys, in place of any that have the same secret.
    KeepKeys(Vec<HeldKey>),
    /// Stores that of a recovery code, for the player's server.
    EnterKey(Key),
    ForgetKey(Key),
}

impl From<OnlineCommand> for Command {
    fn from(command: OnlineCommand) -> Self {
        Self::Online(command)
    }
}

impl OnlineCommand {
    pub fn carry_out(self, cx: &mut Context) {
        match (self, &mut cx.online.room) {
            (Self::Enter(request), _) => enter(&request, cx),
            (Self::Close, _) => close(cx),
            (Self::Send(command), _) => _ = send(command, cx),
            (Self::SendParty(size), _) => send_party(None, size, cx),
            (Self::Rename(name), _) => {
                send_party(Some(&name), None, cx);
                cx.change_settings(|settings| settings.name = name);
                cx.online.requests.has_new_name = true;
                cx.online.requests.expire();
            }
            (Self::AskForAnother, _) => {
                if send(RoomCommand::Ready(true), cx) {
                    Self::WantAnother.carry_out(cx);
                }
            }
            (Self::Ask(questions), _) => ask(questions, cx),
            (Self::CancelQuestions, _) => cancel_questions(cx),
            (Self::KeepKeys(held), _) => {
                keys::keep(&cx.store, held);
                cx.online.requests.clear();
            }
            (Self::EnterKey(key), _) => {
                if let Some(server) = cx.server() {
                    keys::enter(&cx.store, key, server);
                }
            }
            (Self::ForgetKey(key), _) => {
                keys::forget(&cx.store, key);
                cx.online.requests.clear();
            }
            (_, None) => {}
            (Self::Leave, Some(room)) => room.leave(&cx.store),
            (Self::ToggleMute(member), Some(room)) => {
                if !room.muted.remove(&member) {
                    room.muted.insert(member);
                }
            }
            (Self::ClearUnsaid, Some(room)) => room.unsaid.clear(),
            (Self::NextAddress, Some(room)) => {
                if let Some(served) = room.served.as_mut().filter(|own| own.on_network.len() > 1) {
                    served.on_network.rotate_left(1);
                }
            }
            (Self::Act(player, action), Some(room)) => room.client.act(cx.now.0, player, action),
            (Self::Watch, Some(room)) => room.watch(),
            (Self::Follow(held), Some(room)) => {
                let sounds = room.follow(&held, cx.now, cx.settings.piece_sounds);
                cx.sound(sounds);
            }
            (Self::WantAnother, Some(room)) => room.wants_another = true,
            (Self::DismissResult, Some(room)) => room.ended = None,
        }
    }
}

pub fn poll_room(cx: &mut Context) {
    let effects = cx.online.poll(&cx.store, cx.now, cx.host.date);
    apply(effects, cx);
}

/// Records the match under way, as a page or program that is closing may get no other chance. If
/// the player sees the match out after all, its result replaces this.
pub fn keep_match_so_far(cx: &mut Context) {
    if let Some(so_far) = cx.online.room.as_mut().and_then(RoomSession::take_progress) {
        cx.records.add_online(&cx.store, &so_far);
    }
}

fn apply(effects: Vec<Effect>, cx: &mut Context) {
    for effect in effects {
        match effect {
            Effect::Host(request) => cx.requests.push(request),
            Effect::Say(message) => cx.say(message),
            Effect::Sound(cue) => cx.sound([cue]),
            Effect::Abandoned(finished) => _ = cx.records.add_online(&cx.store, &finished),
            Effect::Finished(finished) => {
                cx.sync();
                let record = cx.records.add_online(&cx.store, &finished);
                if let Some(room) = &mut cx.online.room {
                    room.ended = Some((*finished, record));
                }
            }
        }
    }
}

fn enter(request: &JoinRequest, cx: &mut Context) {
    cancel_questions(cx);
    poll_room(cx);
    let name = request.name.clone().unwrap_or_else(|| own_name(cx));
    let stored_tokens = match request.goal {
        Goal::Join(code) => tickets::tokens(&cx.store, cx.date(), &request.server, code, &name),
        Goal::Open(_) | Goal::Errand(_) => Vec::new(),
    };
    let mut keyring = keys::keyring(&cx.store);
    keyring.wants_new_player = request.as_new_player;
    let visit = Visit {
        server: request.server.clone(),
        goal: request.goal.clone(),
        party: party(&name, 1, &cx.settings),
        watches: request.watches,
        stored_tokens,
        keyring,
    };
    let client = Client::new(visit, cx.random(), cx.now.0);
    cx.online.room = Some(RoomSession::new(client, request.served.clone()));
}

fn close(cx: &mut Context) {
    poll_room(cx);
    cx.online.requests.expire();
    if cx.online.room.take().is_some_and(|room| room.served.is_some()) {
        cx.requests.push(Request::StopServing);
    }
}

/// A player who has none is given one, and keeps it.
fn own_name(cx: &mut Context) -> String {
    if cx.settings.name.is_empty() {
        let name = random_name(cx.random());
        cx.change_settings(|settings| settings.name = name);
    }
    cx.settings.name.clone()
}

/// Returns whether it was sent.
fn send(command: RoomCommand, cx: &mut Context) -> bool {
    let is_sent = cx.online.room.as_mut().is_some_and(|room| room.client.command(command));
    if !is_sent {
        cx.say(msg!("online-not-sent"));
    }
    is_sent
}

fn send_party(name: Option<&str>, size: Option<usize>, cx: &mut Context) {
    let Some(room) = cx.online.room.as_ref().filter(|room| room.client.is_connected()) else {
        return;
    };
    let old = &room.client.visit().party;
    let new = party(name.unwrap_or(&old[0].name), size.unwrap_or(room.party_size()), &cx.settings);
    if new != *old || size.is_some() {
        send(RoomCommand::Party(new), cx);
    }
}

fn ask(questions: Vec<Question>, cx: &mut Context) {
    cancel_questions(cx);
    let Some(server) = cx.server().filter(|_| cx.online.room.is_none()) else { return };
    let is_renamed = cx.online.requests.has_new_name && !cx.settings.name.is_empty();
    let name = if is_renamed { cx.settings.name.clone() } else { NO_NAME.into() };
    let visit = Visit {
        server,
        goal: Goal::Errand(Task::Ask(Question::Players)),
        party: vec![Person { name, handling: Handling::default() }],
        watches: false,
        stored_tokens: Vec::new(),
        keyring: keys::keyring(&cx.store),
    };
    let first_link = cx.random();
    cx.online.requests.ask(questions, visit, first_link, cx.now);
}

fn cancel_questions(cx: &mut Context) {
    let mut effects = Vec::new();
    cx.online.requests.cancel(&cx.store, &mut effects);
    apply(effects, cx);
}
