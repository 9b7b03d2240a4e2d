//! A computer that joins a room with no screen, plays one match, and reports in lines of JSON; or a
//! bot that keeps its owner company there.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use fourfall_bot::Guest;
use fourfall_engine::Micros;
use fourfall_modes::Level;
use fourfall_net::lobby::computer_name;
use fourfall_net::message::{Goal, Person};
use fourfall_net::{Client, Code, Destination, Finished, Robot, Server};
use fourfall_play::Player;
use fourfall_rooms::Dialler;
use fourfall_store::records::{Record, Records};
use fourfall_store::tickets::{self, Ticket};
use fourfall_store::{Change, SafeStorage, WriteState};
use serde_json::json;

use crate::failure::{Failure, print, warn};
use crate::interrupt::Interrupt;
use crate::online::RoomLaunch;

/// The rest between slices of its search.
const THINK_GAP: Duration = Duration::from_millis(1);
/// It looks this often whether it should go.
const LONGEST_SLEEP: Duration = Duration::from_millis(100);
/// A room in this program stays open this long after the match, for the others to have the result.
const LINGER: Duration = Duration::from_secs(5);

fn date() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

pub fn run(
    RoomLaunch { request, hosted, bot, .. }: RoomLaunch,
    level: Level,
    store: &SafeStorage,
) -> Result<(), Failure> {
    let (own_name, guest) = bot.unzip();
    let name = request.name.or(own_name).unwrap_or_else(|| computer_name(level));
    let stored_tokens = match request.goal {
        Goal::Join(code) => tickets::tokens(store, date(), &request.server, code, &name),
        Goal::Open(_) | Goal::Request(..) => Vec::new(),
    };
    let destination = Destination {
        watches: request.watches,
        stored_tokens,
        ..destination(request.server, request.goal, name, level)
    };
    let mut seat = Seat::take(destination, level, guest)?;

    let reported = play(&mut seat, store).and_then(|finished| {
        let client = &seat.robot.client;
        tickets::forget(store, client.ticket().map(|(_, token)| token).into_iter().collect());
        report(&finished, client, store)
    });
    seat.leave();
    let until = Instant::now() + LINGER;
    while hosted.as_ref().is_some_and(|hosted| !hosted.is_empty()) && Instant::now() < until {
        std::thread::sleep(Duration::from_millis(20));
    }
    reported
}

fn destination(server: Server, goal: Goal, name: String, level: Level) -> Destination {
    let party = vec![Person { name, handling: Robot::handling(level) }];
    Destination {
        server,
        goal,
        party,
        watches: false,
        stored_tokens: Vec::new(),
        keyring: Default::default(),
    }
}

/// A computer, and its connection to a room.
struct Seat {
    robot: Robot,
    dialler: Dialler,
    began: Instant,
}

impl Seat {
    fn take(destination: Destination, level: Level, guest: Option<Guest>) -> io::Result<Self> {
        let mut robot = Robot::new(Client::new(destination, 0, Micros::ZERO), level);
        robot.guest = guest;
        let mut seat =
            Self { robot, dialler: Dialler::new(Arc::new(|| {}))?, began: Instant::now() };
        seat.send();
        Ok(seat)
    }

    /// Thinks, listens and acts for a moment. Returns why its guest has just lost, if that was its own fault.
    fn play(&mut self) -> Option<String> {
        let Self { robot, dialler, began } = self;
        let now = || Micros(began.elapsed().as_micros() as u64);
        let forfeit = robot.think(Robot::THINK_STEPS);
        let until = |wake: Micros| Duration::from_micros((wake - now()).0);
        let longest = if robot.is_thinking() { THINK_GAP } else { LONGEST_SLEEP };
        let first = dialler.wait(robot.next_wake(now()).map_or(Duration::ZERO, until).min(longest));
        for (link, news) in first.into_iter().chain(dialler.news()) {
            robot.client.hear(link, news, now());
        }
        robot.advance(now());
        self.send();
        forfeit
    }

    fn send(&mut self) {
        for order in self.robot.client.take_orders() {
            self.dialler.order(order);
        }
    }

    fn leave(mut self) {
        self.robot.client.leave();
        self.send();
    }
}

fn play(seat: &mut Seat, store: &SafeStorage) -> Result<Finished, Failure> {
    let (interrupt, mut entered) = (Interrupt::catch()?, None);
    loop {
        seat.play().iter().for_each(|forfeit| warn(forfeit));
        if seat.robot.is_unsuited() {
            return Err(Failure::Other(fourfall_words::msg!("guest-needs")));
        }
        let client = &mut seat.robot.client;
        // Its seat stays held, so that it can be started again.
        if interrupt.has_come() {
            if let Some(so_far) = client.match_so_far() {
                keep(&so_far, store)?;
            }
            interrupt.obey()?;
        }
        if let Some((code, token)) = client.ticket().filter(|&ticket| entered != Some(ticket)) {
            let Destination { server, party, .. } = client.destination().clone();
            Ticket { date: date(), server, code, token, name: party[0].name.clone() }.keep(store);
            store.settle();
            print(&format!(
                "{}\n",
                json!({"event": "room", "code": code.to_string(), "link": client.invitation()})
            ))?;
            entered = Some((code, token));
        }
        // A player who came late, and only watched, waits for a match of their own.
        let watches = client.destination().watches;
        if let Some(finished) = client
            .take_finished()
            .filter(|own| watches || own.played.series.header.mode.people() > 0)
        {
            return Ok(finished);
        }
        if let Some(abandoned) = client.take_abandoned() {
            keep(&abandoned, store)?;
        }
        if let Some(trouble) = client.trouble() {
            return Err(Failure::Other(trouble.to_string()));
        }
    }
}

/// A bot that joins the room which the player has opened, and leaves when they do.
pub struct Companion {
    server: Server,
    bot: (String, Guest),
    /// The room, and the thread that plays there until the sender goes.
    playing: Option<(Code, Sender<()>, JoinHandle<()>)>,
}

impl Companion {
    pub fn of(launch: &RoomLaunch) -> Option<Self> {
        Some(Self {
            server: launch.request.server.clone(),
            bot: launch.bot.clone()?,
            playing: None,
        })
    }

    /// Takes the room that the player is in. Returns whether it is still wanted.
    pub fn follow(&mut self, room: Option<Code>) -> bool {
        if let (None, Some(code)) = (&self.playing, room) {
            let ((name, guest), (stay, stays)) = (self.bot.clone(), mpsc::channel());
            let destination =
                destination(self.server.clone(), Goal::Join(code), name, Level::STRONGEST);
            let thread = std::thread::spawn(|| accompany(destination, guest, stays));
            self.playing = Some((code, stay, thread));
        }
        self.playing.as_ref().map(|(code, ..)| *code) == room
    }
}

impl Drop for Companion {
    fn drop(&mut self) {
        if let Some((_, stay, thread)) = self.playing.take() {
            drop(stay);
            _ = thread.join();
        }
    }
}

fn accompany(destination: Destination, guest: Guest, stays: Receiver<()>) {
    let Ok(mut seat) = Seat::take(destination, Level::STRONGEST, Some(guest)) else { return };
    while stays.try_recv() == Err(TryRecvError::Empty) && seat.robot.client.trouble().is_none() {
        seat.play();
        seat.robot.client.take_finished();
    }
    seat.leave();
}

/// Returns the name of its replay, which is kept even if the match earns no record.
fn keep(finished: &Finished, store: &SafeStorage) -> Result<String, Failure> {
    let replay = Records::load(store).add_online(store, finished).replay_name();
    if !finished.counts || finished.played.series.header.mode.people() == 0 {
        store.change(&replay, Change::write(Record::of_online(finished).1));
    }
    store.settle();
    if store.write_state(&replay) != WriteState::Kept {
        let cause = store.failure().unwrap_or_default();
        return Err(Failure::Other(format!("cannot keep the replay: {cause}")));
    }
    Ok(replay)
}

fn report(finished: &Finished, client: &Client, store: &SafeStorage) -> Result<(), Failure> {
    let Finished { id, played, counts, .. } = finished;
    let (series, mode) = (&played.series, &played.series.header.mode);
    let replay = keep(finished, store)?;
    let name = |player: Player| mode.online[player.0].name.as_str();
    let places: Vec<&str> = series.ranking().into_iter().filter(|_| *counts).map(name).collect();
    let winners: Vec<&str> = series.champions().map(name).collect();
    let winners = if *counts && mode.rules.players.versus { winners } else { Vec::new() };
    let result = json!({
        "event": "result",
        "match": id.to_string(),
        "winner": winners.first(),
        "winners": winners,
        "places": places,
        "counts": counts,
        "checksum": format!("{:016x}", series.game.checksum()),
        "replay": store.locate(&replay),
        "reconnects": client.reconnects(),
    });
    print(&format!("{result}\n"))
}
