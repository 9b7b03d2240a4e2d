//! What a client hears outside a room: the state of a search, the way to a seat, an answer.

use fourfall_engine::Micros;

use super::Client;
use super::link::Trouble;
use crate::address::Server;
use crate::message::{Goal, MatchId, ToClient};
use crate::ranking::{Answer, Question, Search, Standing, Task};
use crate::refusal::Refusal;

/// The largest replay that is fetched.
const REPLAY: usize = 16 << 20;

impl Client {
    /// The address that it has dialled.
    pub(super) fn node(&self) -> &Server {
        self.request.node.as_ref().unwrap_or(&self.destination.server)
    }

    /// While it waits for a quick match.
    pub fn search(&self) -> Option<Search> {
        self.request.search
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        self.request.answer.take()
    }

    /// What that match did to the player's ranking, once the server has said.
    pub fn standing(&self, id: MatchId) -> Option<Standing> {
        self.request.standing.filter(|&(own, _)| own == id).map(|(_, standing)| standing)
    }

    /// Whether it has gone back to the queue because its opponent did not come, once.
    pub fn take_calling_off(&mut self) -> bool {
        std::mem::take(&mut self.was_called_off)
    }

    /// Goes back to what it first asked for, as when its opponent did not come.
    pub(super) fn start_again(&mut self, now: Micros) {
        self.was_called_off = true;
        (self.place, self.arena, self.room, self.request.seat) = Default::default();
        self.link.go_to(self.node().socket(), now);
    }

    pub(super) fn take_request_news(
        &mut self,
        message: ToClient,
        now: Micros,
    ) -> Result<(), Trouble> {
        match (message, &self.destination.goal) {
            // A stranger's server could otherwise have these done to a player on another.
            (
                ToClient::GoTo { .. },
                Goal::Request(Task::Ask(Question::Forget | Question::ReplaceKey(_))),
            ) => return Err(Trouble::Refused(Refusal::OtherAddress)),
            (ToClient::GoTo { address, seat }, _) => {
                let node = address
                    .map(|address| Server::read(&address))
                    .transpose()
                    .map_err(|_| Trouble::Garbled)?;
                if node.as_ref().is_some_and(|node| !self.destination.server.may_lead_to(node)) {
                    return Err(Trouble::Refused(Refusal::UnencryptedNode));
                }
                self.request.node = node.or(self.request.node.take());
                self.request.seat = seat.or(self.request.seat);
                self.request.search = None;
                self.link.go_to(self.node().socket(), now);
            }
            (ToClient::Challenge(challenge), Goal::Request(_)) => self.answer_challenge(challenge),
            (ToClient::Known(players), Goal::Request(_)) => self.hear_known(players)?,
            (ToClient::Key(key), Goal::Request(_)) => self.hear_new_key(key)?,
            (ToClient::Searching(search), Goal::Request(..)) => {
                self.request.search = Some(search);
                self.link.welcome(now);
            }
            (ToClient::ReplayPart(part), Goal::Request(..))
                if self.request.replay.len() < REPLAY =>
            {
                self.request.replay.extend(part)
            }
            (ToClient::Answer(answer), Goal::Request(..)) => {
                self.request.answer = Some(match answer {
                    Answer::Replay(_) => Answer::Replay(std::mem::take(&mut self.request.replay)),
                    other => other.cleaned(),
                });
                return Err(Trouble::Left);
            }
            _ => return Err(Trouble::Garbled),
        }
        Ok(())
    }
}
