//! Something that a client has asked for outside any room.

use std::net::IpAddr;

use fourfall_net::identity::{Challenge, Proofs};
use fourfall_net::message::ToClient;
use fourfall_net::ranking::Task;
use tokio::sync::mpsc;

pub struct ClientRequest {
    pub task: Task,
    /// It has been cleaned.
    pub name: String,
    pub from: IpAddr,
    /// Each is sent to the client. It is closed once the client has gone.
    pub replies: mpsc::Sender<ToClient>,
    pub(crate) proofs: mpsc::Receiver<Proofs>,
}

impl ClientRequest {
    /// A client that has gone is no error.
    pub async fn reply(&self, message: ToClient) {
        _ = self.replies.send(message).await;
    }

    /// The client's answer, or `None` if it has gone. It can be asked once.
    pub async fn challenge(&mut self, challenge: Challenge) -> Option<Proofs> {
        self.reply(ToClient::Challenge(challenge)).await;
        self.proofs.recv().await
    }
}
