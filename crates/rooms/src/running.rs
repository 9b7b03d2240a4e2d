//! A room at work: the task that keeps its time, and the thread on which its computers think.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use fourfall_net::{House, Robot, Room};
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::hub::Hub;
use crate::open_room::OpenRoom;
use crate::visitors::Ticket;

/// How often computers look at their room: in a match, and outside one.
const PLAYING: Duration = Duration::from_millis(4);
const WAITING: Duration = Duration::from_millis(200);

impl OpenRoom {
    /// The `ticket` of its opener is held until it closes.
    pub fn start(room: Room, hub: Arc<Hub>, ticket: Option<Ticket>) -> Arc<Self> {
        let code = room.code();
        let open = Arc::new(Self { room: Mutex::new(room), changed: watch::Sender::new(()) });
        let running = tokio::spawn(Arc::clone(&open).keep_time(Arc::clone(&hub)));
        tokio::spawn(async move {
            // However that ends, the code is freed.
            _ = running.await;
            hub.rooms.lock().remove(&code);
            drop(ticket);
        });
        open
    }

    async fn keep_time(self: Arc<Self>, hub: Arc<Hub>) {
        let mut computers: Option<JoinHandle<()>> = None;
        loop {
            computers.take_if(|thread| thread.is_finished());
            let (wake, needs_computers, played) = self.change(|room| {
                let now = hub.now();
                room.allows_computers = computers.is_some() || hub.has_room_for_computers();
                room.is_stopping = hub.is_draining();
                room.advance(now);
                let played = room.take_played().map(|played| (room.code(), played));
                ((!room.is_abandoned(now)).then(|| room.next_wake(now)), room.needs_house(), played)
            });
            if let Some((community, (code, played))) = hub.config.community.clone().zip(played) {
                community.keep(Arc::clone(&hub), code, played);
            }
            let dodger = self.room.lock().take_dodger();
            if let Some((community, player)) = hub.config.community.clone().zip(dodger) {
                community.note_dodge(player);
            }
            if needs_computers && computers.is_none() {
                let (open, hub) = (Arc::clone(&self), Arc::clone(&hub));
                computers = thread::Builder::new().spawn(move || open.play_computers(&hub)).ok();
            }
            let Some(wake) = wake else { return };
            tokio::time::sleep_until(hub.instant(wake)).await;
        }
    }

    fn play_computers(&self, hub: &Hub) {
        hub.rooms_with_computers.fetch_add(1, Ordering::Relaxed);
        let mut house = House::new(&self.room.lock(), hub.now());
        while !*hub.closing.borrow() {
            house.robot.advance(hub.now());
            let mut room = self.room.lock();
            let (has_spoken, is_playing) =
                (house.exchange(&mut room, hub.now()), room.is_playing());
            if !room.needs_house() {
                break;
            }
            drop(room);
            if has_spoken {
                self.changed.send_replace(());
            }
            house.robot.think(Robot::THINK_STEPS);
            thread::sleep(if is_playing { PLAYING } else { WAITING });
        }
        hub.rooms_with_computers.fetch_sub(1, Ordering::Relaxed);
    }
}
