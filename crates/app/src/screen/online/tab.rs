//! The Online tab: the ways into a room, and the player's name and server.

use fourfall_net::Invitation;
use fourfall_net::message::Goal;
use fourfall_ui::View;
use fourfall_view::{Card, Intent, Item, List, Row, Tab};

use crate::host::Request;
use crate::online::JoinRequest;
use crate::present::decor;
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, cards_view};
use crate::screen::route::{Destination, Nav, Question, Route};
use fourfall_input::{Keymap, Listening};
use fourfall_store::tickets::{self, Ticket};

pub struct OnlineTab {
    /// For the room that the player was last in, if they did not leave it.
    ticket: Option<Ticket>,
    cursor: Cursor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Rejoin,
    Host,
    To(Destination),
    Join,
    Name,
    Server,
}

impl OnlineTab {
    pub fn new(cx: &Context) -> Self {
        Self { ticket: tickets::list(&cx.store, cx.date()).pop(), cursor: Cursor(0) }
    }

    fn ways(&self, cx: &Context) -> Vec<Way> {
        let is_offered = |way: &Way| match way {
            Way::Rejoin => self.ticket.is_some(),
            Way::Host => cx.host.can.serve,
            _ => true,
        };
        use Destination::{History, Leaderboards, NewRoom, Player, PublicRooms, QuickMatch};
        [
            Way::Rejoin,
            Way::Host,
            Way::To(NewRoom),
            Way::Join,
            Way::To(QuickMatch),
            Way::To(PublicRooms),
            Way::To(Leaderboards),
            Way::To(History),
            Way::To(Player),
            Way::Name,
            Way::Server,
        ]
        .into_iter()
        .filter(is_offered)
        .collect()
    }

    fn item(&self, way: Way, cx: &Context) -> Item {
        let server = cx.server();
        let (label, about, colour) = match (way, &self.ticket, &server) {
            (Way::Rejoin, Some(ticket), _) => (
                format!("Back to {}", ticket.code),
                "The room that you were in. A seat is held for a minute.".into(),
                decor::GOLD,
            ),
            (Way::Host, ..) => (
                "Host on this network".into(),
                "No server is needed. It opens this computer to devices on your network.".into(),
                decor::GREEN,
            ),
            (Way::To(Destination::NewRoom), _, Some(server)) => (
                "Open a room".into(),
                format!("On {}. Then send its link to your friends.", server.name()),
                decor::CYAN,
            ),
            (Way::To(Destination::NewRoom), ..) => (
                "Open a room".into(),
                "On a server whose address you know, for friends anywhere.".into(),
                decor::CYAN,
            ),
            (Way::To(Destination::QuickMatch), ..) => (
                "Quick match".into(),
                "A rated League duel, against someone of your strength.".into(),
                decor::GOLD,
            ),
            (Way::To(Destination::PublicRooms), ..) => {
                ("Public rooms".into(), "Rooms that are open to anyone.".into(), decor::VIOLET)
            }
            (Way::To(Destination::Leaderboards), ..) => (
                "Leaderboards".into(),
                "Watch the best games on the server, or play for a place.".into(),
                decor::GREEN,
            ),
            (Way::To(Destination::History), ..) => {
                ("Your history".into(), "Your rating and your ranked games.".into(), decor::PINK)
            }
            (Way::To(Destination::Player), ..) => (
                "Your player".into(),
                "The recovery code that takes your rating to another device.".into(),
                decor::VIOLET,
            ),
            (Way::Join | Way::Rejoin, ..) => (
                "Join a room".into(),
                "With the link or the code that a friend sent.".into(),
                decor::PINK,
            ),
            (Way::Name, ..) if cx.settings.name.is_empty() => (
                "Your name".into(),
                "Choose one, or be given one. There are no accounts.".into(),
                decor::ORANGE,
            ),
            (Way::Name, ..) => (
                "Your name".into(),
                format!("Others see you as {}.", cx.settings.name),
                decor::ORANGE,
            ),
            (Way::Server, _, Some(server)) => (
                "Server".into(),
                format!("Rooms and rankings are on {}.", server.name()),
                decor::BLUE,
            ),
            (Way::Server, ..) => (
                "Server".into(),
                "None yet. The game contacts only one that you choose.".into(),
                decor::BLUE,
            ),
        };
        Item { card: Some(Card::new(about, colour)), ..Item::new(label, "") }
    }

    fn list(&self, cx: &Context) -> List {
        self.cursor.list(self.ways(cx).into_iter().map(|way| self.item(way, cx)).collect(), true)
    }
}

impl OldScreen for OnlineTab {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        if intent == Intent::Back {
            return Nav::Back;
        }
        if self.cursor.steer_cards(intent, &self.list(cx).rows(cx.columns))
            || intent != Intent::Confirm
        {
            return Nav::Stay;
        }
        Nav::Push(match (self.ways(cx).get(self.cursor.0), &self.ticket, cx.server()) {
            (Some(Way::Rejoin), Some(Ticket { server, code, name, .. }), _) => {
                Route::room(JoinRequest {
                    name: Some(name.clone()),
                    ..JoinRequest::new(server.clone(), Goal::Join(*code))
                })
            }
            (Some(Way::Host), ..) => {
                cx.requests.push(Request::Serve);
                return Nav::Stay;
            }
            (Some(Way::To(place)), _, Some(server)) => place.on(server, cx),
            (Some(&Way::To(place)), ..) => Route::ask(Question::Server(Some(place))),
            (Some(Way::Name), ..) => Route::ask(Question::Name),
            (Some(Way::Server), ..) => Route::ask(Question::Server(None)),
            _ => Route::ask(Question::Invitation),
        })
    }

    /// A code alone will do here.
    fn paste(&mut self, text: &str, cx: &mut Context) -> Nav {
        let trip =
            Invitation::read(text).ok().and_then(|invitation| JoinRequest::joining(invitation, cx));
        trip.map_or(Nav::Stay, |trip| Nav::Push(Route::room(trip)))
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor = Cursor(index);
        true
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Online)
    }

    fn refresh(&mut self, cx: &mut Context) {
        let chosen = self.ways(cx).get(self.cursor.0).copied();
        self.ticket = Self::new(cx).ticket;
        self.cursor =
            Cursor(self.ways(cx).into_iter().position(|way| Some(way) == chosen).unwrap_or(0));
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        cards_view(cx, keys, "Online", self.list(cx))
    }
}
