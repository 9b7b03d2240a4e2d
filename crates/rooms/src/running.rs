//! A room at work: the task that keeps its time, and the one that plays its computers.

use std::sync::Arc;
use std::time::Duration;

use fourfall_engine::Micros;
use fourfall_net::{Absence, Cost, Robot, Room, RoomBots};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::oneshot::{self, error::TryRecvError};
use tokio::time::{sleep, sleep_until};

use crate::hub::Hub;
use crate::open_room::{Confirmation, OpenRoom};
use crate::visitors::Ticket;
use crate::workers::Load;

/// How long computers rest between looks at their room: in a match, and outside one.
const PLAYING: Duration = Duration::from_millis(3);
const WAITING: Duration = Duration::from_millis(200);

/// What a room needs after time has passed in it.
struct Needs {
    /// `None` once it is to close.
    wake: Option<Micros>,
    computers: bool,
    keeping: bool,
    absence: Option<Absence>,
}

impl OpenRoom {
    /// The `ticket` of its opener is held until it closes.
    pub fn start(
        self: &Arc<Self>,
        hub: &Arc<Hub>,
        confirmations: UnboundedReceiver<Confirmation>,
        ticket: Option<Ticket>,
    ) {
        let (hub, code) = (Arc::clone(hub), self.census().code);
        let running = self.spawn(Arc::clone(self).keep_time(Arc::clone(&hub), confirmations));
        self.spawn(async move {
            // However that ends, the code is freed.
            _ = running.await;
            hub.rooms.lock().remove(&code);
            drop(ticket);
        });
    }

    /// Runs a task whose time counts against this room.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) -> oneshot::Receiver<()> {
        self.resources.workers.spawn(&self.load, task)
    }

    async fn keep_time(
        self: Arc<Self>,
        hub: Arc<Hub>,
        mut confirmations: UnboundedReceiver<Confirmation>,
    ) {
        let mut computers: Option<oneshot::Receiver<()>> = None;
        loop {
            let (own, own_hub) = (Arc::clone(&self), Arc::clone(&hub));
            let needs =
                self.change(Cost::OfMatch, move |room, now| own.tick(&own_hub, room, now)).await;
            if let Some((community, absence)) = hub.config.community.clone().zip(needs.absence) {
                community.note_absence(absence);
            }
            if needs.keeping {
                self.keep_result(&hub).await;
                continue;
            }
            computers.take_if(|task| task.try_recv() != Err(TryRecvError::Empty));
            if needs.computers && computers.is_none() {
                computers = Some(self.spawn(Arc::clone(&self).play_computers(Arc::clone(&hub))));
            }
            let Some(wake) = needs.wake else { return };
            tokio::select! {
                Some((id, standings)) = confirmations.recv() => {
                    self.change(Cost::Slight, move |room, _| room.confirm(id, &standings)).await;
                }
                () = sleep_until(self.resources.instant(wake)) => {}
            }
        }
    }

    fn tick(&self, hub: &Hub, room: &mut Room, now: Micros) -> Needs {
        room.is_stopping = hub.is_draining();
        room.advance(now);
        if hub.is_out_of_time() {
            room.stop_match(now);
        }
        self.take_census(room);
        Needs {
            wake: (!room.is_abandoned(now)).then(|| room.next_wake(now)),
            computers: room.needs_room_bots(),
            keeping: room.has_played(),
            absence: room.take_absence(),
        }
    }

    /// The room is not held while its result is written.
    async fn keep_result(self: &Arc<Self>, hub: &Arc<Hub>) {
        let played = self.change(Cost::Large, |room, _| room.take_played()).await;
        if let Some((community, played)) = hub.config.community.clone().zip(played) {
            let (hub, code) = (Arc::clone(hub), self.census().code);
            let keep = move || community.keep(&hub, code, played);
            self.resources.workers.set_aside(&self.load, keep).await;
        }
    }

    /// They play and think with the room let go, and hold it only to speak and listen.
    async fn play_computers(self: Arc<Self>, hub: Arc<Hub>) {
        let mut robot = Box::new(self.look(RoomBots::robot).await);
        let (mut room_bots, mut news, thinking) =
            (RoomBots::default(), Vec::new(), Load::default());
        while !*hub.closing.borrow() {
            let hub = Arc::clone(&hub);
            let play = move || {
                for (link, news) in news {
                    robot.client.hear(link, news, hub.now());
                }
                robot.advance(hub.now());
                robot.think(Robot::THINK_STEPS);
                (robot.client.take_orders(), robot)
            };
            let orders;
            (orders, robot) = self.resources.workers.set_aside(&thinking, play).await;
            if let Some(cost) = RoomBots::cost(&orders) {
                let speak = move |room: &mut Room, now| {
                    room_bots.speak(room, orders, now);
                    room_bots
                };
                room_bots = self.change(cost, speak).await;
            }
            sleep(if robot.client.arena().is_some() { PLAYING } else { WAITING }).await;
            let listen =
                |room: &Room, now| room.needs_room_bots().then(|| room_bots.listen(room, now));
            let Some(heard) = self.look(listen).await else { return };
            news = heard;
        }
    }
}
