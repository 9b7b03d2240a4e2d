//! The computers that a room seats. They are a client like any other, with no socket in between, so
//! they can think without holding the room.

use fourfall_engine::Micros;

use crate::address::Server;
use crate::client::{Client, News, Order, Visit};
use crate::message::Goal;
use crate::robot::Robot;
use crate::room::{Connection, Room};

pub struct House {
    pub robot: Robot,
    /// With the number that the client gave it.
    connection: Option<(u32, Connection)>,
    /// The client's next message is its hello, which the room has no need of.
    awaits_hello: bool,
}

impl House {
    pub fn new(room: &Room, now: Micros) -> Self {
        let visit = Visit {
            server: Server::read("localhost").expect("that is an address"),
            goal: Goal::Join(room.code()),
            party: Vec::new(),
            watches: false,
            stored_tokens: Vec::new(),
            keyring: Default::default(),
        };
        Self {
            robot: Robot::new(Client::new(visit, 0, now), 0),
            connection: None,
            awaits_hello: false,
        }
    }

    /// Gives the room what the computers have done, and takes its news. Then advance the robot.
    /// Returns whether the room was told anything.
    pub fn exchange(&mut self, room: &mut Room, now: Micros) -> bool {
        let (client, mut has_spoken) = (&mut self.robot.client, false);
        for order in client.take_orders() {
            match (order, &mut self.connection) {
                (Order::Connect(number, _), _) => {
                    (self.connection, self.awaits_hello) =
                        (Some((number, Connection::of_house(room, now))), true);
                    client.hear(number, News::Opened, now);
                }
                (Order::Send(_), _) if std::mem::take(&mut self.awaits_hello) => {}
                (Order::Send(bytes), Some((number, connection))) => {
                    has_spoken = true;
                    if connection.receive(room, &bytes, now).is_err() {
                        client.hear(*number, News::Closed(None), now);
                    }
                }
                _ => self.connection = None,
            }
        }
        while let Some((number, connection)) =
            self.connection.as_mut().filter(|_| !self.awaits_hello)
            && let Ok(Some(packet)) = connection.poll(room, now)
        {
            client.hear(*number, News::Packet(packet), now);
        }
        has_spoken
    }
}
