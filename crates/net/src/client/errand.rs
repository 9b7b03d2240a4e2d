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
        self.errand.node.as_ref().unwrap_or(&self.visit.server)
    }

    /// While it waits for a quick match.
    pub fn search(&self) -> Option<Search> {
        self.errand.search
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        self.errand.answer.take()
    }

    /// What that match did to the player's ranking, once the server has said.
    pub fn standing(&self, id: MatchId) -> Option<Standing> {
        self.errand.standing.filter(|&(own, _)| own == id).map(|(_, standing)| standing)
    }

    /// Whether it has gone back to the queue because its opponent did not come, once.
    pub fn take_calling_off(&mut self) -> bool {
        std::mem::take(&mut self.was_called_off)
    }

    /// Goes back to what it first asked for, as when its opponent did not come.
    pub(super) fn start_again(&mut self, now: Micros) {
        self.was_called_off = true;
        (self.place, self.arena, self.room, self.errand.seat) = Default::default();
        self.link.go_to(self.node().socket(), now);
    }

    pub(super) fn take_errand_news(
        &mut self,
        message: ToClient,
        now: Micros,
    ) -> Result<(), Trouble> {
        match (message, &self.visit.goal) {
            // A stranger's server could otherwise have these done to a player on another.
            (
                ToClient::GoTo { .. },
                Goal::Errand(Task::Ask(Question::Forget | Question::ReplaceKey(_))),
            ) => return Err(Trouble::Refused(Refusal::OtherAddress)),
            (ToClient::GoTo { address, seat }, _) => {
                let node = address
                    .map(|address| Server::read(&address))
                    .transpose()
                    .map_err(|_| Trouble::Garbled)?;
                if node.as_ref().is_some_and(|node| !self.visit.server.may_lead_to(node)) {
                    return Err(Trouble::Refused(Refusal::UnencryptedNode));
                }
                self.errand.node = node.or(self.errand.node.take());
                self.errand.seat = seat.or(self.errand.seat);
                self.errand.search = None;
                self.link.go_to(self.node().socket(), now);
            }
            (ToClient::Challenge(challenge), Goal::Errand(_)) => self.answer_challenge(challenge),
            (ToClient::Known(players), Goal::Errand(_)) => self.hear_known(players)?,
            (ToClient::Key(key), Goal::Errand(_)) => self.hear_new_key(key)?,
            (ToClient::Searching(search), Goal::Errand(..)) => {
                self.errand.search = Some(search);
                self.link.welcome(now);
            }
            (ToClient::ReplayPart(part), Goal::Errand(..)) if self.errand.replay.len() < REPLAY => {
                self.errand.replay.extend(part)
            }
            (ToClient::Answer(answer), Goal::Errand(..)) => {
                self.errand.answer = Some(match answer {
                    Answer::Replay(_) => Answer::Replay(std::mem::take(&mut self.errand.replay)),
                    other => other.cleaned(),
                });
                return Err(Trouble::Left);
            }
            _ => return Err(Trouble::Garbled),
        }
        Ok(())
    }
}
