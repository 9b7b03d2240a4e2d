//! A player with a real socket, whose keys a test presses.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fourfall_engine::{Action, Button, Micros};
use fourfall_net::identity::{HeldKey, Key, KeyState, Keyring};
use fourfall_net::message::{Command, Goal, MatchId, Opening};
use fourfall_net::ranking::{Answer, Question, Standing, Task};
use fourfall_net::{Client, Destination, Finished, Order, Phase, Server, Trouble, rules};
use fourfall_rooms::Dialler;
use fourfall_testkit::{destination, mode};

use crate::node::Node;

/// Only reached when a test is failing.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Caller {
    pub client: Client,
    pub key: Option<Key>,
    pub result: Option<Finished>,
    dialler: Dialler,
    /// The socket that it reaches, whichever it dials.
    relay: Option<String>,
    began: Instant,
}

/// Keeps all of them going until `is_done`.
#[track_caller]
pub fn until(callers: &mut [Caller], mut is_done: impl FnMut(&[Caller]) -> bool) {
    let began = Instant::now();
    loop {
        callers.iter_mut().for_each(Caller::attend);
        if is_done(callers) {
            return;
        }
        let troubles: Vec<_> = callers.iter().map(|caller| caller.client.trouble()).collect();
        assert!(began.elapsed() < PATIENCE, "nothing came of it; troubles: {troubles:?}");
        std::thread::sleep(Duration::from_millis(40));
    }
}

/// Waits for their matches to run, and for each to have seen everyone place a piece.
#[track_caller]
pub fn begin(callers: &mut [Caller]) {
    let is_running =
        |own: &Caller| own.client.arena().is_some_and(|arena| arena.phase() == Phase::Running);
    until(callers, |all| all.iter().all(is_running));
    for caller in &mut *callers {
        caller.act(Action::Tap(Button::Hard));
    }
    let has_seen = |own: &Caller| {
        own.client.arena().unwrap().confirmed().series.game.seats().all(|seat| seat.pieces() > 0)
    };
    until(callers, |all| all.iter().all(has_seen));
}

/// Ann beats Bob, who leaves.
pub fn duel(node: &Node) -> [Caller; 2] {
    let mut both =
        ["Ann", "Bob"].map(|name| Caller::on_request(node, name, Task::QuickMatch, None));
    begin(&mut both);
    both[1].client.leave();
    until(&mut both, |all| all[0].standing().is_some());
    both
}

/// Ranked games of marathon, each of a name and some more hard drops after the first.
pub fn marathons<const N: usize>(
    node: &Node,
    games: [(&str, Option<Key>, usize); N],
) -> [Caller; N] {
    let mut all = games
        .map(|(name, key, _)| Caller::on_request(node, name, Task::Ranked("marathon".into()), key));
    begin(&mut all);
    for (index, (.., drops)) in games.into_iter().enumerate() {
        for _ in 0..drops {
            // Two drops in a row would be taken for a key that bounced.
            all[index].act(Action::Tap(Button::Cw));
            all[index].act(Action::Tap(Button::Hard));
        }
        all[index].act(Action::Resign);
    }
    until(&mut all, |all| all.iter().all(|own| own.standing().is_some()));
    all
}

pub fn ask(node: &Node, key: Option<Key>, question: Question) -> Answer {
    let mut one = [Caller::on_request(node, "-", Task::Ask(question), key)];
    assert_eq!(end_of(&mut one), Trouble::Left);
    one[0].client.take_answer().unwrap()
}

/// Why the first of them gives up.
#[track_caller]
pub fn end_of(callers: &mut [Caller]) -> Trouble {
    until(callers, |all| all[0].client.trouble().is_some());
    callers[0].client.trouble().unwrap().clone()
}

impl Caller {
    pub fn new(node: &Node, name: &str, goal: Goal) -> Self {
        Self::with_keys(&node.server, name, goal, Keyring::default())
    }

    pub fn with_keys(server: &Server, name: &str, goal: Goal, keyring: Keyring) -> Self {
        let key = keyring.keys.last().map(|held| held.key);
        let client = Client::new(
            Destination { server: server.clone(), goal, keyring, ..destination(&[name]) },
            0,
            Micros::ZERO,
        );
        Self {
            client,
            key,
            result: None,
            relay: None,
            dialler: Dialler::new(Arc::new(|| ())).unwrap(),
            began: Instant::now(),
        }
    }

    pub fn on_request(node: &Node, name: &str, task: Task, key: Option<Key>) -> Self {
        let held = key.map(|key| HeldKey::new(key, node.server.clone(), KeyState::InUse));
        let keyring = Keyring {
            keys: held.into_iter().collect(),
            wants_new_player: true,
            ..Keyring::default()
        };
        Self::with_keys(&node.server, name, Goal::Request(task), keyring)
    }

    /// A host at one node and a guest who asks another for the code, both ready for one round.
    pub fn friends(hosts: &Node, guests: &Node) -> [Self; 2] {
        let rules = rules::write(&mode("versus players.rounds=1"));
        let mut host =
            [Self::new(hosts, "Host", Goal::Open(Opening { rules, ..Opening::default() }))];
        until(&mut host, |all| all[0].client.room().is_some());
        let [host] = host;
        let guest = Self::new(guests, "Guest", Goal::Join(host.client.ticket().unwrap().0));
        let mut both = [host, guest];
        until(&mut both, |all| all[1].client.room().is_some());
        for one in &mut both {
            assert!(one.client.command(Command::Ready(true)));
        }
        both
    }

    pub fn relayed_to(self, node: &Node) -> Self {
        Self { relay: Some(node.server.socket()), ..self }
    }

    pub fn act(&mut self, action: Action) {
        let (player, _) = self.client.arena().unwrap().own_seats().next().unwrap();
        self.client.act(self.now(), player, action);
    }

    /// Of the match that is over, or else of the one under way.
    pub fn id(&self) -> MatchId {
        self.result.as_ref().map_or_else(|| self.client.arena().unwrap().id, |own| own.id)
    }

    pub fn path(&self) -> String {
        format!("api/matches/{}", self.id())
    }

    pub fn standing(&self) -> Option<Standing> {
        self.client.standing(self.result.as_ref()?.id)
    }

    fn now(&self) -> Micros {
        Micros(self.began.elapsed().as_micros() as u64)
    }

    fn attend(&mut self) {
        let now = self.now();
        for (link, news) in self.dialler.news() {
            self.client.hear(link, news, now);
        }
        self.client.advance(now);
        self.key = self.client.take_changed_keys().pop().map(|held| held.key).or(self.key);
        self.result = self.client.take_finished().or(self.result.take());
        for mut order in self.client.take_orders() {
            if let (Order::Connect(_, address), Some(relay)) = (&mut order, &self.relay) {
                address.clone_from(relay);
            }
            self.dialler.order(order);
        }
    }
}
