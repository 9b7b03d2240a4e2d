//! The sockets of the terminal and the window: a client's, and a server for a room of their own.

use std::net::Ipv4Addr;
use std::sync::Arc;

use fourfall_app::{Event, Served};
use fourfall_net::{News, Order};
use fourfall_rooms::{Dialler, Hosted, has_page};
use fourfall_words::msg;

/// Wakes a host from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// It has no thread and no socket until the player goes online.
pub struct Network {
    wake: Waker,
    dialler: Option<Dialler>,
    pub hosted: Option<Arc<Hosted>>,
}

pub fn served(hosted: &Hosted) -> Served {
    let on_network = hosted.on_network.clone();
    Served { server: hosted.local.clone(), on_network, has_page: has_page() }
}

impl Network {
    pub fn new(wake: Waker) -> Self {
        Self { wake, dialler: None, hosted: None }
    }

    /// Returns news of a failure to carry it out.
    pub fn order(&mut self, order: Order) -> Option<Event> {
        if let (Order::Connect(link, _), None) = (&order, &self.dialler) {
            match Dialler::new(Arc::clone(&self.wake)) {
                Ok(dialler) => self.dialler = Some(dialler),
                Err(_) => {
                    let cause = msg!("trouble-no-dialler");
                    return Some(Event::Link(*link, News::Closed(Some(cause))));
                }
            }
        }
        self.dialler.as_ref()?.order(order);
        None
    }

    pub fn news(&self) -> Vec<Event> {
        self.dialler
            .iter()
            .flat_map(Dialler::news)
            .map(|(link, news)| Event::Link(link, news))
            .collect()
    }

    /// Listens on every network, as the player has asked.
    pub fn serve(&mut self) -> Event {
        let hosted = self
            .hosted
            .take()
            .map_or_else(|| Hosted::on_any_port(Ipv4Addr::UNSPECIFIED.into()).map(Arc::new), Ok);
        Event::Serving(
            hosted
                .map(|hosted| served(self.hosted.insert(hosted)))
                .map_err(|error| error.to_string()),
        )
    }

    pub fn stop_serving(&mut self) {
        if let Some(hosted) = self.hosted.take() {
            // This waits until the room has heard its host leave, which decides a match under way.
            self.dialler = None;
            hosted.stop();
        }
    }
}
