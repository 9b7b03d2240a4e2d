//! What a room needs whichever screen is on top: its socket, its ticket, and its results kept.

use fourfall_audio::Cue;
use fourfall_net::message::{Command, Goal};
use fourfall_net::{Client, News, Refusal, Trouble};

use crate::host::Request;
use crate::present::Message;
use crate::screen::context::Context;
use crate::screen::stay::Stay;
use crate::screen::trip::Trip;
use fourfall_input::HostTime;
use fourfall_store::tickets::{self, Ticket};
use fourfall_store::{keys, last_server};

impl Context {
    pub(super) fn enter_room(&mut self, trip: &Trip) {
        self.stop_enquiring();
        let (visit, first_link) = (trip.visit(self), self.random());
        self.stay =
            Some(Stay::new(Client::new(visit, first_link, self.now.0), trip.served.clone()));
    }

    /// Gives up the player's place, so that it is not held for them.
    pub(super) fn leave_room(&mut self) {
        if let Some(stay) = &mut self.stay {
            if stay.client.is_connected() {
                tickets::forget(&self.store, stay.tokens());
            }
            stay.client.leave();
        }
    }

    pub(super) fn close_room(&mut self) {
        self.tend_room();
        if self.stay.take().is_some_and(|stay| stay.served.is_some()) {
            self.requests.push(Request::StopServing);
        }
    }

    /// Says so if it cannot be sent.
    pub fn command(&mut self, command: Command) -> bool {
        let is_sent = self.stay.as_mut().is_some_and(|stay| stay.client.command(command));
        if !is_sent {
            self.say(Message::NotConnected);
        }
        is_sent
    }

    /// Says that the player is ready for the next match.
    pub fn ask_for_another(&mut self) {
        if self.command(Command::Ready(true))
            && let Some(stay) = &mut self.stay
        {
            stay.wants_another = true;
        }
    }

    pub fn hear(&mut self, link: u32, news: News) {
        if let Some(client) =
            self.stay.as_mut().map(|stay| &mut stay.client).or(self.enquiry.as_mut())
        {
            client.hear(link, news, self.now.0);
        }
    }

    pub fn next_room_wake(&self) -> Option<HostTime> {
        self.stay
            .as_ref()
            .map(|stay| &stay.client)
            .or(self.enquiry.as_ref())?
            .next_wake(self.now.0)
            .map(HostTime)
    }

    pub fn tend_room(&mut self) {
        if let Some(client) = &mut self.enquiry {
            client.advance(self.now.0);
            self.requests.extend(client.take_orders().into_iter().map(Request::Link));
        }
        let Some(mut stay) = self.stay.take() else { return };
        let changed = stay.client.take_changed_keys();
        let is_known = |key| stay.client.own_players().iter().any(|own| own.held.key == key);
        if changed.iter().any(|held| !is_known(held.key)) {
            self.say(Message::NewPlayer);
        }
        keys::keep(&self.store, changed);
        stay.client.advance(self.now.0);
        self.requests.extend(stay.client.take_orders().into_iter().map(Request::Link));
        if let Some(refusal) = stay.client.take_declined() {
            self.say(Message::Declined(refusal));
        }
        if stay.client.take_interruption() {
            self.say(Message::Interrupted);
        }
        if let Some(abandoned) = stay.client.take_abandoned() {
            self.records.add_online(&self.store, &abandoned);
        }
        while let Some(finished) = stay.client.take_finished() {
            self.sync();
            let record = self.records.add_online(&self.store, &finished);
            stay.ended = Some((finished, record));
        }
        self.keep_ticket(&mut stay);
        self.sound_news(&mut stay);
        self.stay = Some(stay);
    }

    /// Records the match under way, as a page or program that is closing may get no other chance.
    /// If the player sees the match out after all, its result replaces this.
    pub fn keep_match_so_far(&mut self) {
        let Some(stay) = &mut self.stay else { return };
        let Some(so_far) = stay.client.match_so_far() else { return };
        // A window that is too small interrupts play at every picture.
        let progress =
            (so_far.id, so_far.played.series.summary().pieces, stay.client.is_connected());
        if stay.kept_so_far.replace(progress) != Some(progress) {
            self.records.add_online(&self.store, &so_far);
        }
    }

    fn keep_ticket(&mut self, stay: &mut Stay) {
        let (client, visit) = (&stay.client, stay.client.visit());
        let is_gone = matches!(
            client.trouble(),
            Some(
                Trouble::RoomClosed
                    | Trouble::Refused(Refusal::NoSuchRoom | Refusal::Removed | Refusal::Closing)
            )
        );
        if is_gone && let Goal::Join(code) = visit.goal {
            let stored = tickets::list(&self.store, self.date()).into_iter();
            let spent = stored.filter(|old| (&old.server, old.code) == (&visit.server, code));
            tickets::forget(&self.store, spent.map(|old| old.token).collect());
        }
        if stay.is_spent() {
            if let Some(ticket) = stay.ticket.take() {
                tickets::forget(&self.store, vec![ticket.token]);
            }
            return;
        }
        // A room in this program ends with it.
        let Some((code, token)) =
            client.ticket().filter(|_| client.is_connected() && stay.served.is_none())
        else {
            return;
        };
        let name = &visit.party[0].name;
        if stay.ticket.as_ref().is_some_and(|kept| (kept.token, &kept.name) == (token, name)) {
            return;
        }
        let ticket = Ticket {
            date: self.date(),
            server: visit.server.clone(),
            code,
            token,
            name: name.clone(),
        };
        ticket.keep(&self.store);
        last_server::keep(&self.store, &ticket.server);
        stay.ticket = Some(ticket);
    }

    fn sound_news(&mut self, stay: &mut Stay) {
        let is_for_player =
            |member| !stay.muted.contains(&member) && Some(member) != stay.client.member();
        let line = stay
            .client
            .chat()
            .iter()
            .rfind(|line| is_for_player(line.member))
            .map_or(0, |line| line.number);
        let people = stay.lobby().map_or(0, |lobby| lobby.seats.len() + lobby.spectators.len());
        let (last_line, were) = std::mem::replace(&mut stay.heard, (line, people));
        if were > 0 && (line > last_line || people > were) && !stay.is_playing() {
            self.sound([Cue::MenuConfirm]);
        }
    }
}
