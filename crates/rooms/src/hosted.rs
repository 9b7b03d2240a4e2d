//! A server for one room, inside the game's own program.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::thread::JoinHandle;

use fourfall_net::Server;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::addresses::{Addresses, reachable_at};
use crate::http::{USUAL_PORT, listen, routes, serve};
use crate::hub::{Config, Hub};

/// It stops when it is dropped, and tells its players so.
pub struct Hosted {
    /// The address that it listens on.
    pub address: SocketAddr,
    /// Where this machine reaches it.
    pub local: Server,
    /// Where others do, as in [`Addresses`].
    pub on_network: Vec<Server>,
    hub: Arc<Hub>,
    running: Mutex<Option<(oneshot::Sender<()>, JoinHandle<()>)>>,
}

impl Hosted {
    /// On the usual port of that address or, if that is taken, on any.
    pub fn on_any_port(ip: IpAddr) -> io::Result<Self> {
        Self::start((ip, USUAL_PORT).into()).or_else(|_| Self::start((ip, 0).into()))
    }

    pub fn start(address: SocketAddr) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { listen(address) })?;
        let address = listener.local_addr()?;
        let Addresses { local, on_network } = reachable_at(address);
        // On loopback a player can only have come by way of a tunnel, and their link should too.
        let public = on_network.first().cloned();
        let hub = Hub::new(Config { public, most_rooms: 1, ..Config::default() })?;
        let ((stop, stopped), own) = (oneshot::channel(), Arc::clone(&hub));
        let thread = std::thread::Builder::new().spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = serve(listener, Arc::clone(&own), routes(&own)) => {}
                    _ = stopped => own.close().await,
                }
            });
        })?;
        Ok(Self { address, local, on_network, hub, running: Mutex::new(Some((stop, thread))) })
    }

    pub fn is_empty(&self) -> bool {
        self.hub.census().iter().all(|room| room.is_empty)
    }

    pub fn stop(&self) {
        if let Some((stop, thread)) = self.running.lock().take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        self.stop();
    }
}
