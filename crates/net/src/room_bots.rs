//! The computers that a room seats. They are a client like any other, with no socket in between, so
//! they can think without holding the room.

use fourfall_engine::Micros;
use fourfall_modes::Level;

use crate::address::Server;
use crate::client::{Client, Destination, News, Order};
use crate::message::Goal;
use crate::robot::Robot;
use crate::room::{Connection, Cost, Room};

/// The room's end of their link.
#[derive(Default)]
pub struct RoomBots {
    /// With the number that the client gave it.
    connection: Option<(u32, Connection)>,
    /// The client's next message is its hello, which the room has no need of.
    awaits_hello: bool,
    news: Vec<(u32, News)>,
}

impl RoomBots {
    /// The client's end.
    pub fn robot(room: &Room, now: Micros) -> Robot {
        let destination = Destination {
            server: Server::read("localhost").expect("that is an address"),
            goal: Goal::Join(room.code()),
            party: Vec::new(),
            watches: false,
            stored_tokens: Vec::new(),
            keyring: Default::default(),
        };
        Robot::new(Client::new(destination, 0, now), Level::WEAKEST)
    }

    /// Of speaking those `orders`, if there are any.
    pub fn cost(orders: &[Order]) -> Option<Cost> {
        let cost = |order: &Order| match order {
            Order::Send(bytes) => Cost::of_message(bytes),
            Order::Connect(..) | Order::Close => Cost::Slight,
        };
        orders.iter().map(cost).max()
    }

    /// Gives the room what the robot's client has done.
    pub fn speak(&mut self, room: &mut Room, orders: Vec<Order>, now: Micros) {
        for order in orders {
            match (order, &mut self.connection) {
                (Order::Connect(number, _), _) => {
                    self.connection = Some((number, Connection::of_room_bots(room, now)));
                    self.awaits_hello = true;
                    self.news.push((number, News::Opened));
                }
                (Order::Send(_), _) if std::mem::take(&mut self.awaits_hello) => {}
                (Order::Send(bytes), Some((number, connection))) => {
                    if connection.receive(room, &bytes, now).is_err() {
                        self.news.push((*number, News::Closed(None)));
                    }
                }
                _ => self.connection = None,
            }
        }
    }

    /// What the robot's client is to hear. Like a socket, it takes one packet at a time.
    pub fn listen(&mut self, room: &Room, now: Micros) -> Vec<(u32, News)> {
        if let Some((number, connection)) = self.connection.as_mut().filter(|_| !self.awaits_hello)
            && let Ok(Some(packet)) = connection.poll(room, now)
        {
            self.news.push((*number, News::Packet(packet)));
        }
        std::mem::take(&mut self.news)
    }
}
