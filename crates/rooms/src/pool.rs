//! Something that a server has only so much of, shared so that no address can take it all.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::visitors::network;

/// An address may take more while it holds less than half of what is free. So the first gets about a
/// third, and each that follows a third of the rest.
#[derive(Clone)]
pub struct Pool(Arc<Mutex<Holdings>>);

struct Holdings {
    free: usize,
    held: HashMap<IpAddr, usize>,
}

/// It goes back to its pool when it is dropped.
pub struct Share {
    pool: Pool,
    network: IpAddr,
    amount: usize,
}

impl Holdings {
    fn has_room(&self, network: IpAddr, amount: usize) -> bool {
        amount <= self.free && 2 * self.held.get(&network).unwrap_or(&0) < self.free
    }
}

impl Pool {
    pub fn new(size: usize) -> Self {
        Self(Arc::new(Mutex::new(Holdings { free: size, held: HashMap::new() })))
    }

    pub fn has_room(&self, address: IpAddr, amount: usize) -> bool {
        self.0.lock().has_room(network(address), amount)
    }

    pub fn take(&self, address: IpAddr, amount: usize) -> Option<Share> {
        let (mut holdings, network) = (self.0.lock(), network(address));
        if !holdings.has_room(network, amount) {
            return None;
        }
        holdings.free -= amount;
        *holdings.held.entry(network).or_default() += amount;
        Some(Share { pool: self.clone(), network, amount })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut holdings = self.pool.0.lock();
        holdings.free += self.amount;
        let left = holdings.held.remove(&self.network).unwrap_or(0) - self.amount;
        if left > 0 {
            holdings.held.insert(self.network, left);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_gets_a_third_of_what_is_left_and_gives_it_back() {
        let pool = Pool::new(16);
        let all_it_can = |host: u8| -> Vec<Share> {
            std::iter::from_fn(|| pool.take([192, 0, 2, host].into(), 1)).collect()
        };
        let shares = [1, 2, 3, 4, 5, 6, 7].map(all_it_can);
        assert_eq!(shares.each_ref().map(Vec::len), [6, 4, 2, 2, 1, 1, 0]);
        drop(shares);
        assert_eq!(all_it_can(1).len(), 6);
        assert!(pool.0.lock().held.is_empty());
    }
}
