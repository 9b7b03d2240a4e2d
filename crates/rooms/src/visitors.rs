//! What one address may use of a server. The limits are generous enough for a school behind one.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use fourfall_engine::Micros;
use fourfall_net::{RateLimit, Refusal};
use parking_lot::Mutex;

use crate::workers::Load;

const CONNECTIONS: usize = 1200;
const OPEN_ROOMS: usize = 60;
/// A whole school may play for a leaderboard at once.
const RANKED_GAMES: usize = 300;

/// Something that an address may do only so often.
#[derive(Clone, Copy)]
pub enum Use {
    Hello,
    NewRoom,
    WrongCode,
    NewPlayer,
    /// Of a list or a match.
    Request,
}

/// For each of those, in their order.
const RATE_LIMITS: [RateLimit; 5] = [
    RateLimit::per_second(1200, 50),
    RateLimit::new(60, Micros::from_secs(2)),
    RateLimit::new(60, Micros::from_secs(2)),
    RateLimit::new(300, Micros::from_secs(10)),
    RateLimit::per_second(300, 30),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Held {
    Connection,
    Room,
    RankedGame,
}

struct Visitor {
    connections: usize,
    rooms: usize,
    ranked_games: usize,
    rate_limits: [RateLimit; RATE_LIMITS.len()],
    check: Check,
}

/// It is held while the rules of an address's new room are checked, so that it has one check at a time.
pub type Check = Arc<tokio::sync::Mutex<Load>>;

#[derive(Clone, Default)]
pub struct Visitors(Arc<Mutex<HashMap<IpAddr, Visitor>>>);

/// Counts against its address until it is dropped.
pub struct Ticket {
    visitors: Visitors,
    address: IpAddr,
    held: Held,
}

/// One household or school has a whole /64 of IPv6.
pub fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(own) => Ipv6Addr::from_bits(own.to_bits() >> 64 << 64).into(),
        four => four,
    }
}

impl Visitors {
    fn with<T>(&self, address: IpAddr, work: impl FnOnce(&mut Visitor) -> T) -> T {
        let new = || Visitor {
            connections: 0,
            rooms: 0,
            ranked_games: 0,
            rate_limits: RATE_LIMITS,
            check: Arc::default(),
        };
        work(self.0.lock().entry(network(address)).or_insert_with(new))
    }

    pub fn take(&self, address: IpAddr, held: Held, now: Micros) -> Result<Ticket, Refusal> {
        self.with(address, |own| match held {
            Held::Connection if own.connections >= CONNECTIONS => Err(Refusal::TooManyConnections),
            Held::RankedGame if own.ranked_games >= RANKED_GAMES => Err(Refusal::TooManyRooms),
            Held::Room
                if own.rooms >= OPEN_ROOMS
                    || !own.rate_limits[Use::NewRoom as usize].take(1, now) =>
            {
                Err(Refusal::TooManyRooms)
            }
            _ => {
                *own.count(held) += 1;
                Ok(Ticket { visitors: self.clone(), address, held })
            }
        })
    }

    pub fn check(&self, address: IpAddr) -> Check {
        self.with(address, |own| Arc::clone(&own.check))
    }

    pub fn allow(&self, address: IpAddr, what: Use, now: Micros) -> bool {
        self.with(address, |own| own.rate_limits[what as usize].take(1, now))
    }

    /// While this is false even a right code is refused, or guessing could simply go on.
    pub fn may_try_codes(&self, address: IpAddr, now: Micros) -> bool {
        !self.with(address, |own| own.rate_limits[Use::WrongCode as usize].is_spent(now))
    }

    /// Forgets each address that has nothing counting against it.
    pub fn tidy(&self, now: Micros) {
        self.0.lock().retain(|_, own| {
            let is_rested = own.rate_limits.iter().all(|one| one.is_full(now));
            own.connections + own.rooms + own.ranked_games > 0 || !is_rested
        });
    }
}

impl Visitor {
    fn count(&mut self, held: Held) -> &mut usize {
        match held {
            Held::Connection => &mut self.connections,
            Held::Room => &mut self.rooms,
            Held::RankedGame => &mut self.ranked_games,
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.visitors.with(self.address, |own| *own.count(self.held) -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranked_games_for_one_have_a_limit_of_their_own() {
        let (visitors, address) = (Visitors::default(), [127, 0, 0, 1].into());
        let take = |held| visitors.take(address, held, Micros::ZERO).ok();
        let games: Vec<Ticket> = (0..1000).map_while(|_| take(Held::RankedGame)).collect();
        assert_eq!((games.len(), take(Held::Room).is_some()), (300, true));
    }

    #[test]
    fn a_network_has_one_limit_which_a_closed_room_gives_back() {
        let (visitors, later) = (Visitors::default(), Micros::from_secs(600));
        let open = |address: &str, now| visitors.take(address.parse().unwrap(), Held::Room, now);
        let mut rooms: Vec<Ticket> =
            (0..60).map(|host| open(&format!("2001:db8::{host}"), Micros::ZERO).unwrap()).collect();
        assert_eq!(open("2001:db8::ffff", later).err(), Some(Refusal::TooManyRooms));
        assert!(open("2001:db8:0:1::1", later).is_ok());
        rooms.pop();
        assert!(open("2001:db8::ffff", later).is_ok());
        rooms.clear();
        visitors.tidy(later + later);
        assert!(visitors.0.lock().is_empty());
    }
}
