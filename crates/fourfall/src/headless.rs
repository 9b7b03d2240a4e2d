//! A computer that joins a room with no screen, plays one match, and reports in lines of JSON; or a
//! bot that keeps its owner company there.

use std::sync::Arc;
#[cfg(unix)]
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender, TryRecvError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use fourfall_bot::Guest;
use fourfall_engine::Micros;
use fourfall_modes::Level;
use fourfall_net::message::{Goal, Person};
use fourfall_net::{Client, Code, Destination, Finished, Robot, Server};
use fourfall_play::Player;
use fourfall_rooms::Dialler;
use fourfall_store::records::{Record, Records};
use fourfall_store::tickets::{self, Ticket};
use fourfall_store::{Change, SafeStorage, WriteState};
use serde_json::json;

use crate::failure::{Failure, print, warn};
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
    let name = request.name.or(own_name).unwrap_or_else(|| format!("CPU {}", level.name()));
    let stored_tokens = match request.goal {
        Goal::Join(code) => tickets::tokens(store, date(), &request.server, code, &name),
        Goal::Open(_) | Goal::Request(..) => Vec::new(),
    };
    let destination = Destination {
        watches: request.watches,
        stored_tokens,
        ..destination(request.server, request.goal, name, level)
    };
    let (mut robot, dialler) = (robot(destination, level, guest), Dialler::new(Arc::new(|| {}))?);

    let reported = play(&mut robot, &dialler, store).and_then(|finished| {
        tickets::forget(store, robot.client.ticket().map(|(_, token)| token).into_iter().collect());
        report(&finished, &robot.client, store)
    });
    leave(&mut robot, dialler);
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

fn robot(destination: Destination, level: Level, guest: Option<Guest>) -> Robot {
    let mut robot = Robot::new(Client::new(destination, 0, Micros::ZERO), level);
    robot.guest = guest;
    robot
}

fn leave(robot: &mut Robot, dialler: Dialler) {
    robot.client.leave();
    robot.client.take_orders().into_iter().for_each(|order| dialler.order(order));
}

/// It holds the number of a signal that has asked the program to end, or else 0.
#[cfg(unix)]
fn catch_signals() -> std::io::Result<Arc<AtomicUsize>> {
    let caught = Arc::default();
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    Ok(caught)
}

fn play(robot: &mut Robot, dialler: &Dialler, store: &SafeStorage) -> Result<Finished, Failure> {
    let (began, mut entered) = (Instant::now(), None);
    let now = || Micros(began.elapsed().as_micros() as u64);
    #[cfg(unix)]
    let signal = catch_signals()?;
    loop {
        robot.advance(now());
        // Its seat stays held, so that it can be started again.
        #[cfg(unix)]
        if let caught @ 1.. = signal.load(Ordering::Relaxed) {
            if let Some(so_far) = robot.client.match_so_far() {
                keep(&so_far, store)?;
            }
            signal_hook::low_level::emulate_default_handler(caught as i32)?;
        }
        for order in robot.client.take_orders() {
            dialler.order(order);
        }
        let client = &mut robot.client;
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
        think_and_listen(robot, dialler, now).iter().for_each(|forfeit| warn(forfeit));
    }
}

/// Returns why its guest has just lost, if that was its own fault.
fn think_and_listen(
    robot: &mut Robot,
    dialler: &Dialler,
    now: impl Fn() -> Micros,
) -> Option<String> {
    let forfeit = robot.think(Robot::THINK_STEPS);
    let sleep = robot
        .next_wake(now())
        .map_or(Duration::ZERO, |wake| Duration::from_micros((wake - now()).0).min(LONGEST_SLEEP));
    let first = dialler.wait(if robot.is_thinking() { sleep.min(THINK_GAP) } else { sleep });
    for (link, news) in first.into_iter().chain(dialler.news()) {
        robot.client.hear(link, news, now());
    }
    forfeit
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
            let robot = robot(destination, Level::STRONGEST, Some(guest));
            let accompany =
                move || accompany(robot, || stays.try_recv() == Err(TryRecvError::Empty));
            self.playing = Some((code, stay, std::thread::spawn(accompany)));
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

fn accompany(mut robot: Robot, stays: impl Fn() -> bool) {
    let (began, Ok(dialler)) = (Instant::now(), Dialler::new(Arc::new(|| {}))) else { return };
    let now = || Micros(began.elapsed().as_micros() as u64);
    while stays() && robot.client.trouble().is_none() {
        robot.advance(now());
        robot.client.take_orders().into_iter().for_each(|order| dialler.order(order));
        robot.client.take_finished();
        think_and_listen(&mut robot, &dialler, now);
    }
    leave(&mut robot, dialler);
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
