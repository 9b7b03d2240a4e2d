//! Puts the app under test in a simulated room, among other clients.

use fourfall_app::{Event, HostTime, JoinRequest, Request};
use fourfall_engine::Micros;

use crate::driver::{Driver, Online};
use crate::meeting::{Meeting, destination};
use crate::network::Line;

impl Driver {
    /// From now on its socket leads to that meeting, whose time passes with its own.
    pub fn plug_into(&mut self, mut meeting: Meeting, line: Line) -> &mut Self {
        let end = meeting.add_outsider(line);
        self.online = Some(Box::new(Online { meeting, end, requests: Vec::new() }));
        self
    }

    /// Joins the meeting's room under that name.
    pub fn join(&mut self, meeting: Meeting, line: Line, name: &str) -> &mut Self {
        let own = destination(&[]);
        self.plug_into(meeting, line).app.go_online(JoinRequest {
            name: Some(name.into()),
            ..JoinRequest::new(own.server, own.goal)
        });
        self.wait(0).wait(200 + 4 * line.round_trip_ms)
    }

    pub fn meeting(&mut self) -> &mut Meeting {
        &mut self.online.as_mut().expect("it is plugged in").meeting
    }

    /// Gives the network the app's orders.
    pub(crate) fn pass_on_orders(&mut self) {
        let Some(online) = &mut self.online else { return };
        for request in self.app.take_requests() {
            match request {
                Request::Link(order) => online.meeting.network.order(online.end, order),
                other => online.requests.push(other),
            }
        }
    }

    /// Lets the network run until `until`, or until it has news for the app, which is then given it.
    /// Returns whether it had.
    pub(crate) fn listen_until(&mut self, until: HostTime) -> bool {
        self.pass_on_orders();
        let Some(online) = &mut self.online else { return false };
        let began = online.meeting.network.now;
        let end: Micros = began + (until - self.now);
        while online.meeting.network.now < end {
            online.meeting.step(end);
            let news = online.meeting.network.take_news(online.end);
            if !news.is_empty() {
                self.now = self.now + (online.meeting.network.now - began);
                for (link, one) in news {
                    self.app.handle(Event::Link(link, one), self.now);
                }
                return true;
            }
        }
        false
    }
}
