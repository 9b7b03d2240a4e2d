//! What a screen can ask of the online session.

use fourfall_engine::Handling;
use fourfall_net::message::{Command as RoomCommand, Goal, Person};
use fourfall_net::ranking::{NO_NAME, Question, Task};
use fourfall_net::{Client, Destination};
use fourfall_store::{keys, tickets};
use fourfall_words::msg;

use super::Services;
use crate::host::Request;
use crate::online::{Effect, JoinRequest, RoomSession, party};
use crate::present::lobby::random_name;
use crate::screen::OnlineCommand;

impl OnlineCommand {
    /// Kept out of its caller, so that the page can load it late.
    #[inline(never)]
    pub fn carry_out(self, cx: &mut Services) {
        match (self, &mut cx.data.online.room) {
            (Self::Enter(request), _) => enter(&request, cx),
            (Self::Close, _) => close(cx),
            (Self::Send(command), _) => _ = send(command, cx),
            (Self::SendParty(size), _) => send_party(None, size, cx),
            (Self::Rename(name), _) => {
                send_party(Some(&name), None, cx);
                cx.data.change_settings(|settings| settings.name = name);
                cx.data.online.requests.has_new_name = true;
                cx.data.online.requests.expire();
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
                cx.data.online.requests.clear();
            }
            (Self::EnterKey(key), _) => {
                if let Some(server) = cx.data.server() {
                    keys::enter(&cx.store, key, server);
                }
            }
            (Self::ForgetKey(key), _) => {
                keys::forget(&cx.store, key);
                cx.data.online.requests.clear();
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
                if let Some(served) =
                    room.served.as_mut().filter(|served| served.on_network.len() > 1)
                {
                    served.on_network.rotate_left(1);
                }
            }
            (Self::Act(player, action), Some(room)) => {
                room.client.act(cx.data.now.0, player, action)
            }
            (Self::Watch, Some(room)) => room.watch(),
            (Self::Follow(held), Some(room)) => {
                let sounds = room.follow(&held, cx.data.now, cx.data.settings.piece_sounds);
                cx.sound(sounds);
            }
            (Self::WantAnother, Some(room)) => room.wants_another = true,
            (Self::DismissResult, Some(room)) => room.ended = None,
        }
    }
}

pub fn poll_room(cx: &mut Services) {
    let effects = cx.data.online.poll(&cx.store, cx.data.now, cx.data.host.date);
    apply(effects, cx);
}

/// Records the match under way, as a page or program that is closing may get no other chance. If
/// the player sees the match out after all, its result replaces this.
pub fn keep_match_so_far(cx: &mut Services) {
    if let Some(so_far) = cx.data.online.room.as_mut().and_then(RoomSession::take_progress) {
        cx.data.records.add_online(&cx.store, &so_far);
    }
}

fn apply(effects: Vec<Effect>, cx: &mut Services) {
    for effect in effects {
        match effect {
            Effect::Host(request) => cx.requests.push(request),
            Effect::Say(message) => cx.say(message),
            Effect::Sound(cue) => cx.sound([cue]),
            Effect::Abandoned(finished) => _ = cx.data.records.add_online(&cx.store, &finished),
            Effect::Finished(finished) => {
                cx.data.sync();
                let record = cx.data.records.add_online(&cx.store, &finished);
                if let Some(room) = &mut cx.data.online.room {
                    room.ended = Some((*finished, record));
                }
            }
        }
    }
}

fn enter(request: &JoinRequest, cx: &mut Services) {
    cancel_questions(cx);
    poll_room(cx);
    let name = request.name.clone().unwrap_or_else(|| own_name(cx));
    let stored_tokens = match request.goal {
        Goal::Join(code) => {
            tickets::tokens(&cx.store, cx.data.date(), &request.server, code, &name)
        }
        Goal::Open(_) | Goal::Request(_) => Vec::new(),
    };
    let mut keyring = keys::keyring(&cx.store);
    keyring.wants_new_player = request.as_new_player;
    let destination = Destination {
        server: request.server.clone(),
        goal: request.goal.clone(),
        party: party(&name, 1, &cx.data.settings),
        watches: request.watches,
        stored_tokens,
        keyring,
    };
    let client = Client::new(destination, cx.data.random(), cx.data.now.0);
    cx.data.online.room = Some(RoomSession::new(client, request.served.clone()));
}

fn close(cx: &mut Services) {
    poll_room(cx);
    cx.data.online.requests.expire();
    if cx.data.online.room.take().is_some_and(|room| room.served.is_some()) {
        cx.requests.push(Request::StopServing);
    }
}

/// A player who has none is given one, and keeps it.
fn own_name(cx: &mut Services) -> String {
    if cx.data.settings.name.is_empty() {
        let name = random_name(cx.data.random());
        cx.data.change_settings(|settings| settings.name = name);
    }
    cx.data.settings.name.clone()
}

/// Returns whether it was sent.
fn send(command: RoomCommand, cx: &mut Services) -> bool {
    let is_sent = cx.data.online.room.as_mut().is_some_and(|room| room.client.command(command));
    if !is_sent {
        cx.say(msg!("online-not-sent"));
    }
    is_sent
}

fn send_party(name: Option<&str>, size: Option<usize>, cx: &mut Services) {
    let Some(room) = cx.data.online.room.as_ref().filter(|room| room.client.is_connected()) else {
        return;
    };
    let old = &room.client.destination().party;
    let new =
        party(name.unwrap_or(&old[0].name), size.unwrap_or(room.party_size()), &cx.data.settings);
    if new != *old || size.is_some() {
        send(RoomCommand::Party(new), cx);
    }
}

fn ask(questions: Vec<Question>, cx: &mut Services) {
    cancel_questions(cx);
    let Some(server) = cx.data.server().filter(|_| cx.data.online.room.is_none()) else { return };
    let is_renamed = cx.data.online.requests.has_new_name && !cx.data.settings.name.is_empty();
    let name = if is_renamed { cx.data.settings.name.clone() } else { NO_NAME.into() };
    let destination = Destination {
        server,
        goal: Goal::Request(Task::Ask(Question::Players)),
        party: vec![Person { name, handling: Handling::default() }],
        watches: false,
        stored_tokens: Vec::new(),
        keyring: keys::keyring(&cx.store),
    };
    let first_link = cx.data.random();
    cx.data.online.requests.ask(questions, destination, first_link, cx.data.now);
}

fn cancel_questions(cx: &mut Services) {
    let mut effects = Vec::new();
    cx.data.online.requests.cancel(&cx.store, &mut effects);
    apply(effects, cx);
}
