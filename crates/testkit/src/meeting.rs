//! Some clients in one simulated room, played by computers, by random keys or by a test.

use fourfall_engine::{Action, Button, Event, Handling, Micros};
use fourfall_net::lobby::Lobby;
use fourfall_net::message::{Command, Goal, Opening, Person, Token};
use fourfall_net::{Arena, Client, Code, Destination, Finished, Phase, Robot, Server, rules};
use fourfall_play::Player;

use crate::network::{Line, Network, THINK_GAP};

/// Who presses a guest's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    /// The test does.
    Still,
    /// Any key at all, about ten times a second.
    Random,
    /// With an index into the bot's levels.
    Computer(usize),
    /// It only holds the place of an app, which has a client of its own.
    Outside,
}

pub struct Guest {
    pub robot: Robot,
    pub hands: Hands,
    pub results: Vec<Finished>,
    /// What it has been shown, each with the network's time.
    pub seen: Vec<(Micros, Event)>,
    /// Its program has stopped, and does nothing.
    pub is_frozen: bool,
    /// How far its clock is ahead of the network's.
    skew: Micros,
    next_key: Micros,
    wake: Option<Micros>,
}

pub struct Meeting {
    pub network: Network,
    /// Each has the network's end of the same number.
    pub guests: Vec<Guest>,
    links: u32,
}

/// A visit to the simulated room by those names.
pub fn destination(names: &[&str]) -> Destination {
    let person = |name: &&str| Person { name: (*name).into(), handling: Handling::default() };
    Destination {
        server: Server::read("localhost").unwrap(),
        goal: Goal::Join(Code::read(Network::CODE).unwrap()),
        party: names.iter().map(person).collect(),
        watches: false,
        stored_tokens: Vec::new(),
        keyring: Default::default(),
    }
}

impl Meeting {
    /// A room for `mode`, as [`crate::mode`] takes it, with a guest named P1, P2... for each line.
    /// Nobody is ready yet.
    pub fn new(seed: u64, mode: &str, guests: &[(Line, Hands)]) -> Self {
        let mut meeting = Self { network: Network::new(seed), guests: Vec::new(), links: 0 };
        meeting.seat(mode, guests);
        meeting
    }

    /// Opens the room of an empty meeting in that way.
    pub fn seat(&mut self, mode: &str, guests: &[(Line, Hands)]) -> &mut Self {
        let opening = Opening { rules: rules::write(&crate::mode(mode)), ..Opening::default() };
        for (index, &(line, hands)) in guests.iter().enumerate() {
            let mut destination = destination(&[&format!("P{}", index + 1)]);
            if index == 0 {
                destination.goal = Goal::Open(opening.clone());
            }
            self.join(destination, line, hands);
        }
        self
    }

    /// A new meeting at the moment that its first match is running for all.
    pub fn playing(seed: u64, mode: &str, guests: &[(Line, Hands)]) -> Self {
        let mut meeting = Self::new(seed, mode, guests);
        meeting.start();
        meeting
    }

    /// Returns the new guest's number, once it is in the room or has been refused.
    pub fn join(&mut self, destination: Destination, line: Line, hands: Hands) -> usize {
        let index = self.network.add(line);
        let guest = self.guest(destination, hands);
        self.guests.push(guest);
        self.run_until(20, |meeting| {
            meeting.client(index).room().is_some() || meeting.client(index).trouble().is_some()
        });
        index
    }

    /// Returns an end of the network that the meeting leaves alone.
    pub(crate) fn add_outsider(&mut self, line: Line) -> usize {
        let guest = Guest { is_frozen: true, ..self.guest(destination(&[]), Hands::Outside) };
        self.guests.push(guest);
        self.network.add(line)
    }

    /// Its program is killed and started again, with nothing but its stored token.
    pub fn restart(&mut self, index: usize) {
        let client = self.client(index);
        let stored_tokens: Vec<Token> =
            client.ticket().map(|(_, token)| token).into_iter().collect();
        let goal = destination(&[]).goal;
        let destination = Destination { goal, stored_tokens, ..client.destination().clone() };
        self.network.cut(index);
        let guest = self.guest(destination, self.guests[index].hands);
        self.guests[index] =
            Guest { results: std::mem::take(&mut self.guests[index].results), ..guest };
    }

    fn guest(&mut self, mut destination: Destination, hands: Hands) -> Guest {
        let level = fourfall_modes::Level::named(if let Hands::Computer(index) = hands {
            index + 1
        } else {
            1
        });
        for person in destination.party.iter_mut().filter(|_| matches!(hands, Hands::Computer(_))) {
            person.handling = Robot::handling(level);
        }
        let skew = Micros(self.network.below(100_000_000));
        self.links += 1000;
        let mut robot =
            Robot::new(Client::new(destination, self.links, self.network.now + skew), level);
        robot.is_keen = false;
        robot.client.is_computer = matches!(hands, Hands::Computer(_));
        let (results, seen, wake) = (Vec::new(), Vec::new(), Some(self.network.now));
        Guest { robot, hands, results, seen, is_frozen: false, skew, next_key: Micros::ZERO, wake }
    }

    pub fn client(&self, index: usize) -> &Client {
        &self.guests[index].robot.client
    }

    pub fn arena(&self, index: usize) -> &Arena {
        self.client(index).arena().expect("a match is under way")
    }

    /// As the server has it.
    pub fn lobby(&self) -> &Lobby {
        self.network.room.as_ref().expect("the room is open").lobby()
    }

    /// Does something to a guest's client, which is given its own time.
    pub fn with(&mut self, index: usize, work: impl FnOnce(&mut Client, Micros)) -> &mut Self {
        let guest = &mut self.guests[index];
        work(&mut guest.robot.client, self.network.now + guest.skew);
        guest.wake = Some(self.network.now);
        self.attend(index);
        self
    }

    /// Sends a command, and waits for any answer.
    pub fn command(&mut self, index: usize, command: Command) -> &mut Self {
        self.with(index, |client, _| assert!(client.command(command)));
        self.run(20 + 2 * self.network.ends[index].line.round_trip_ms)
    }

    /// A key of the guest's first seat.
    pub fn act(&mut self, index: usize, action: Action) -> &mut Self {
        let (player, _) = self.arena(index).own_seats().next().expect("it has a seat");
        self.with(index, |client, now| client.act(now, player, action))
    }

    /// Everyone says that they are ready, and the countdown passes.
    pub fn start(&mut self) -> &mut Self {
        for index in 0..self.guests.len() {
            self.with(index, |client, _| _ = client.command(Command::Ready(true)));
        }
        let is_running = |guest: &Guest| {
            guest.robot.client.arena().is_some_and(|arena| arena.phase() == Phase::Running)
        };
        self.run_until(20, |meeting| meeting.guests.iter().all(is_running))
    }

    pub fn run(&mut self, ms: u64) -> &mut Self {
        let end = self.network.now + Micros::from_ms(ms);
        while self.network.now < end {
            self.step(end);
        }
        self
    }

    /// Panics if that takes more than so many simulated seconds.
    #[track_caller]
    pub fn run_until(&mut self, seconds: u64, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let end = self.network.now + Micros::from_secs(seconds);
        while !is_done(self) {
            let troubles =
                || self.guests.iter().map(|guest| guest.robot.client.trouble()).collect::<Vec<_>>();
            assert!(
                self.network.now < end,
                "nothing came of {seconds} s; troubles: {:?}",
                troubles()
            );
            self.step(end);
        }
        self
    }

    /// Until every guest who is still there has a result.
    #[track_caller]
    pub fn finish(&mut self) -> &mut Self {
        let is_done = |guest: &Guest| {
            !guest.results.is_empty() || guest.is_frozen || guest.robot.client.trouble().is_some()
        };
        self.run_until(1800, |meeting| meeting.guests.iter().all(is_done))
    }

    /// Goes to the next moment at which anything happens, or to `end`.
    pub fn step(&mut self, end: Micros) {
        let wakes =
            self.guests.iter().filter(|guest| !guest.is_frozen).filter_map(|guest| guest.wake);
        let next = wakes.fold(self.network.next_wake().min(end), Micros::min);
        self.network.advance(next.max(self.network.now));
        for index in 0..self.guests.len() {
            self.attend(index);
        }
    }

    fn attend(&mut self, index: usize) {
        let (network, guest) = (&mut self.network, &mut self.guests[index]);
        if guest.hands == Hands::Outside {
            return;
        }
        let (news, now) = (network.take_news(index), network.now + guest.skew);
        if guest.is_frozen || news.is_empty() && guest.wake.is_none_or(|wake| network.now < wake) {
            return;
        }
        for (link, news) in news {
            guest.robot.client.hear(link, news, now);
        }
        let mut wakes = Vec::new();
        if let Hands::Computer(_) = guest.hands {
            guest.robot.advance(now);
            guest.robot.think(Robot::THINK_STEPS);
            wakes.extend(guest.robot.is_thinking().then_some(now + THINK_GAP));
            wakes.extend(guest.robot.next_wake(now));
        } else {
            if guest.hands == Hands::Random {
                wakes.push(guest.press_at_random(network));
            }
            guest.robot.client.advance(now);
            wakes.extend(guest.robot.client.next_wake(now));
        }
        guest.wake = wakes.into_iter().min().map(|wake| wake - guest.skew);
        let client = &mut guest.robot.client;
        if let Some(arena) = client.arena_mut() {
            arena.tell(&mut |event: &Event| guest.seen.push((network.now, *event)));
        }
        guest.results.extend(client.take_finished());
        for order in client.take_orders() {
            network.order(index, order);
        }
    }
}

impl Guest {
    /// Returns when it will next do so.
    fn press_at_random(&mut self, network: &mut Network) -> Micros {
        let (client, now) = (&mut self.robot.client, network.now + self.skew);
        if now >= self.next_key {
            let seats: Vec<Player> = client
                .arena()
                .into_iter()
                .flat_map(Arena::own_seats)
                .map(|player| player.0)
                .collect();
            for player in seats {
                let button = Button::ALL[network.below(Button::ALL.len() as u64) as usize];
                let action =
                    [Action::Press, Action::Release, Action::Tap][network.below(3) as usize];
                client.act(now, player, action(button));
            }
            self.next_key = now + Micros(1 + network.below(200_000));
        }
        self.next_key
    }

    pub fn checksum(&self) -> u64 {
        self.results[0].played.series.game.checksum()
    }
}
