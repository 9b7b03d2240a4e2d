//! A client's one WebSocket, on a thread of its own, so that a key never waits for the network.

use std::io;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use fourfall_net::{News, Order};
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use crate::dial::{Failure, dial};

/// A server that sends faster than the game reads is made to wait once this much news is unread.
const MOST_UNREAD: usize = 64;
/// How long a socket that is being closed has to send what it was given.
const FAREWELL: Duration = Duration::from_millis(700);

pub struct Dialler {
    orders: Option<UnboundedSender<Order>>,
    news: Receiver<(u32, News)>,
}

#[derive(Clone)]
struct Reporter {
    news: SyncSender<(u32, News)>,
    wake: std::sync::Arc<dyn Fn() + Send + Sync>,
}

impl Reporter {
    fn tell(&self, link: u32, news: News) {
        if self.news.send((link, news)).is_ok() {
            (self.wake)();
        }
    }
}

impl Dialler {
    /// `wake` is called on another thread whenever there is news.
    pub fn new(wake: std::sync::Arc<dyn Fn() + Send + Sync>) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let ((orders, given), (sender, news)) = (unbounded_channel(), sync_channel(MOST_UNREAD));
        std::thread::Builder::new().spawn(move || {
            runtime.block_on(obey(given, Reporter { news: sender, wake }));
            // A name that is still being looked up is not waited for.
            runtime.shutdown_background();
        })?;
        Ok(Self { orders: Some(orders), news })
    }

    pub fn order(&self, order: Order) {
        _ = self.orders.as_ref().map(|orders| orders.send(order));
    }

    /// What has come, each with the number of its socket.
    pub fn news(&self) -> impl Iterator<Item = (u32, News)> {
        self.news.try_iter().take(MOST_UNREAD)
    }

    /// The next news, if it comes within that time.
    pub fn wait(&self, longest: Duration) -> Option<(u32, News)> {
        self.news.recv_timeout(longest).ok()
    }
}

impl Drop for Dialler {
    /// Waits a moment for what has been ordered to be sent.
    fn drop(&mut self) {
        self.orders = None;
        while self.wait(FAREWELL).is_some() {}
    }
}

async fn obey(mut orders: UnboundedReceiver<Order>, reporter: Reporter) {
    let (mut outgoing, mut sockets) = (None::<UnboundedSender<Vec<u8>>>, Vec::new());
    while let Some(order) = orders.recv().await {
        if let Order::Send(bytes) = order {
            _ = outgoing.as_ref().map(|outgoing| outgoing.send(bytes));
            continue;
        }
        outgoing = None;
        for socket in sockets.iter().map(tokio::task::JoinHandle::abort_handle) {
            tokio::spawn(async move {
                tokio::time::sleep(FAREWELL).await;
                socket.abort();
            });
        }
        sockets.retain(|socket| !socket.is_finished());
        if let Order::Connect(link, address) = order {
            let ((sender, given), reporter) = (unbounded_channel(), reporter.clone());
            outgoing = Some(sender);
            sockets.push(tokio::spawn(async move {
                let cause = carry(&address, given, |news| reporter.tell(link, news)).await.err();
                reporter.tell(link, News::Closed(cause.map(|failure| failure.to_string())));
            }));
        }
    }
    drop(outgoing);
    if let Some(last) = sockets.pop() {
        _ = timeout(FAREWELL, last).await;
    }
}

async fn carry(
    address: &str,
    mut outgoing: UnboundedReceiver<Vec<u8>>,
    tell: impl Fn(News),
) -> Result<(), Failure> {
    let mut socket = dial(address).await?;
    tell(News::Opened);
    loop {
        tokio::select! {
            biased;
            bytes = outgoing.recv() => match bytes {
                Some(bytes) => socket.send(Message::binary(bytes)).await?,
                None => break,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Binary(packet)) => tell(News::Packet(packet.into())),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
    socket.close(None).await?;
    while socket.next().await.transpose()?.is_some() {}
    Ok(())
}
