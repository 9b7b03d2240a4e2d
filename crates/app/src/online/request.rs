//! Questions to a server, outside any room. They are asked one at a time, and lists are remembered.

use std::collections::VecDeque;

use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_net::message::Goal;
use fourfall_net::ranking::{Answer, Question, Task};
use fourfall_net::{Client, Destination, OwnPlayer, Server, Trouble};
use fourfall_store::{SafeStorage, keys};

use super::Effect;
use crate::host::Request;

/// How long a list is good enough not to be asked for again.
const FRESH: Micros = Micros::from_secs(60);
const REMEMBERED: usize = 16;
/// More links than one client ever dials, so that the numbers of two never meet.
const LINKS: u32 = 1 << 16;

#[derive(Default)]
pub struct Requests {
    /// That of the question being asked.
    pub(super) client: Option<Client>,
    waiting: VecDeque<Question>,
    first_link: u32,
    /// The player has a name that the server has yet to hear, which the next question brings.
    pub has_new_name: bool,
    /// Oldest first.
    lists: Vec<Reply>,
}

#[derive(Clone)]
pub struct Reply {
    pub server: Server,
    pub question: Question,
    pub answer: Result<Answer, Trouble>,
    /// The players on the server whose keys this device holds.
    pub players: Vec<OwnPlayer>,
    /// `None` once it is known to be out of date.
    came: Option<HostTime>,
}

impl Reply {
    /// Whether that question only reads, so that its reply is worth remembering.
    pub fn is_list(question: &Question) -> bool {
        matches!(
            question,
            Question::Rooms { .. } | Question::Board { .. } | Question::History { .. }
        )
    }

    pub fn is_fresh(&self, now: HostTime) -> bool {
        self.came.is_some_and(|came| now < came + FRESH)
    }
}

impl Requests {
    /// The last reply to a question for a list.
    pub fn reply(&self, server: &Server, question: &Question) -> Option<&Reply> {
        self.lists.iter().find(|reply| reply.server == *server && reply.question == *question)
    }

    /// The question that is being asked.
    pub fn asking(&self) -> Option<&Question> {
        match &self.client.as_ref()?.destination().goal {
            Goal::Request(Task::Ask(question)) => Some(question),
            _ => None,
        }
    }

    /// Asks each in turn, on a visit like that one. Call [`Self::cancel`] first.
    pub fn ask(
        &mut self,
        questions: Vec<Question>,
        destination: Destination,
        first_link: u32,
        now: HostTime,
    ) {
        self.waiting = questions.into();
        self.first_link = first_link;
        self.ask_next(destination, now);
    }

    pub fn cancel(&mut self, store: &SafeStorage, effects: &mut Vec<Effect>) {
        self.waiting.clear();
        self.hang_up(store, effects);
    }

    /// The lists stay in view, but will be asked for again.
    pub fn expire(&mut self) {
        for reply in &mut self.lists {
            reply.came = None;
        }
    }

    /// For when they are no longer this player's.
    pub fn clear(&mut self) {
        self.lists.clear();
    }

    pub(super) fn poll(
        &mut self,
        store: &SafeStorage,
        now: HostTime,
        effects: &mut Vec<Effect>,
    ) -> Option<Reply> {
        let question = self.asking()?.clone();
        let client = self.client.as_mut()?;
        client.advance(now.0);
        effects.extend(orders(client));
        let answer = client.take_answer().map(Ok).or_else(|| client.trouble().cloned().map(Err))?;
        let (destination, players) = (client.destination().clone(), client.own_players().to_vec());
        let server = destination.server.clone();
        let reply = Reply { server, question, answer, players, came: Some(now) };
        self.has_new_name &= reply.answer.is_err();
        self.hang_up(store, effects);
        self.remember(reply.clone());
        if matches!(reply.answer, Err(Trouble::Unreachable(_))) {
            for question in std::mem::take(&mut self.waiting) {
                self.remember(Reply { question, ..reply.clone() });
            }
        }
        self.ask_next(Destination { keyring: keys::keyring(store), ..destination }, now);
        effects.extend(self.client.iter_mut().flat_map(orders));
        Some(reply)
    }

    fn ask_next(&mut self, destination: Destination, now: HostTime) {
        let Some(question) = self.waiting.pop_front() else { return };
        let destination = Destination { goal: Goal::Request(Task::Ask(question)), ..destination };
        self.first_link = self.first_link.wrapping_add(LINKS);
        self.client = Some(Client::new(destination, self.first_link, now.0));
    }

    fn hang_up(&mut self, store: &SafeStorage, effects: &mut Vec<Effect>) {
        if let Some(mut client) = self.client.take() {
            keys::keep(store, client.take_changed_keys());
            client.leave();
            effects.extend(orders(&mut client));
        }
    }

    fn remember(&mut self, reply: Reply) {
        if !Reply::is_list(&reply.question) {
            return;
        }
        let is_same =
            |old: &mut Reply| old.server == reply.server && old.question == reply.question;
        let old = self.lists.extract_if(.., is_same).next();
        // Old rows are of more use than none.
        let reply = match old {
            Some(old) if old.answer.is_ok() && reply.answer.is_err() => {
                Reply { came: reply.came, ..old }
            }
            _ => reply,
        };
        if self.lists.len() == REMEMBERED {
            self.lists.remove(0);
        }
        self.lists.push(reply);
    }
}

pub(super) fn orders(client: &mut Client) -> impl Iterator<Item = Effect> + use<> {
    client.take_orders().into_iter().map(|order| Effect::Host(Request::Link(order)))
}
