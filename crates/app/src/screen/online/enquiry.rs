//! One question at a time to the player's server, outside any room.

use fourfall_engine::Handling;
use fourfall_net::message::{Goal, Person};
use fourfall_net::ranking::{Answer, Question, Task};
use fourfall_net::{Client, OwnPlayer, Trouble, Visit};

use crate::host::Request;
use crate::screen::context::Context;
use crate::screen::trip;
use fourfall_store::keys;

impl Context {
    /// It takes the place of any question that is still open.
    pub(super) fn enquire(&mut self, question: Question) {
        self.stop_enquiring();
        let Some(server) = trip::usual_server(self).filter(|_| self.stay.is_none()) else { return };
        let goal = Goal::Errand(Task::Ask(question));
        let keyring = keys::keyring(&self.store);
        // A list needs nobody's name.
        let party = vec![Person { name: "-".into(), handling: Handling::default() }];
        let visit =
            Visit { server, goal, party, watches: false, stored_tokens: Vec::new(), keyring };
        self.enquiry = Some(Client::new(visit, self.random(), self.now.0));
    }

    /// Those that the server has recognised, until its answer is taken.
    pub(super) fn own_players(&self) -> Vec<OwnPlayer> {
        self.enquiry.as_ref().map(|client| client.own_players().to_vec()).unwrap_or_default()
    }

    pub(super) fn take_answer(&mut self) -> Option<Result<Answer, Trouble>> {
        let client = self.enquiry.as_mut()?;
        let answer = client.take_answer().map(Ok).or_else(|| client.trouble().cloned().map(Err))?;
        self.stop_enquiring();
        Some(answer)
    }

    pub(super) fn stop_enquiring(&mut self) {
        if let Some(mut client) = self.enquiry.take() {
            keys::keep(&self.store, client.take_changed_keys());
            client.leave();
            self.requests.extend(client.take_orders().into_iter().map(Request::Link));
        }
    }
}
