//! A series being played and recorded. People, computers and remote seats all give it the same inputs.

use std::collections::BTreeMap;
use std::sync::Arc;

use fourfall_bot::{ComputerSeats, Forfeit, Guest, Terms};
use fourfall_engine::{Action, Button, Handling, Micros};
use fourfall_modes::{Level, Mode};

use crate::header::Header;
use crate::observer::{Both, Observer};
use crate::replay::Replay;
use crate::roster::{Occupant, Player, Roster};
use crate::series::Series;
use crate::stats::Stats;
use crate::style::terms_for;
use crate::timeline::{LogEntry, Timeline};

/// In simulated time, computers search this many steps in each [`SIMULATED_SLICE`].
const SIMULATED_STEPS: usize = 20_000;
const SIMULATED_SLICE: Micros = Micros::from_ms(8);
/// The computer that goes on in an opponent's place, and the least and most that it takes over a piece.
const STAND_IN: Level = Level::named(3);
const PACES: [Micros; 2] = [Micros::from_ms(300), Micros::from_ms(1500)];

pub struct Match<O = ()> {
    pub series: Series,
    pub stats: Stats,
    pub observer: O,
    /// Whose guest has lost this round by its own fault, and why.
    pub forfeit: Option<(Player, Forfeit)>,
    roster: Roster,
    computers: ComputerSeats,
    /// Remote seats' inputs that are not yet due, by time and seat, each list as it arrived.
    received: BTreeMap<(Micros, Player), Vec<Action>>,
    timeline: Timeline,
    copied_until: Micros,
}

impl Match {
    /// With the mode's own roster, and nobody watching.
    pub fn new(header: Header) -> Self {
        let roster = Roster::of(&header.mode);
        Self::with(header, roster, ())
    }
}

impl<O: Observer> Match<O> {
    /// A copy that can go on differently, unobserved. Its computers start their searches afresh.
    pub fn fork(&self) -> Match {
        Match {
            series: self.series.clone(),
            stats: self.stats.clone(),
            observer: (),
            forfeit: None,
            roster: self.roster.clone(),
            computers: seat_computers(&self.series.header, &self.roster),
            received: self.received.clone(),
            timeline: self.timeline.clone(),
            copied_until: self.copied_until,
        }
    }

    /// A computer's seat gets the handling that it needs, whatever the header says.
    pub fn with(mut header: Header, roster: Roster, observer: O) -> Self {
        for ((_, occupant), handling) in roster.seats().zip(&mut header.handling) {
            if let Occupant::Computer { level } = occupant {
                *handling = fourfall_bot::handling(level.rating());
            }
        }
        Self::start(Arc::new(header), roster, observer)
    }

    /// The game of `replay` as it stood at `until`, ready to be played on.
    pub fn resume(replay: &Replay, until: Micros, observer: O) -> Self {
        let mut resumed =
            Self::start(Arc::clone(&replay.header), Roster::of(&replay.header.mode), observer);
        for (at, entry) in replay.timeline.entries().take_while(|&(at, _)| at <= until) {
            resumed.record(at, entry);
        }
        resumed.advance(until);
        resumed.copied_until = replay.copied_until.min(until);
        resumed
    }

    /// The round of `replay` as it stood at `until`, with a person in that one of the first seats and a
    /// computer in each of the rest. Those keep their players' pace. It has no past, so it makes no replay.
    pub fn take_over(
        replay: &Replay,
        until: Micros,
        player: Player,
        observer: fn(&Mode) -> O,
    ) -> Self {
        let past = Match::resume(replay, until, ());
        let mut header = Header::clone(&replay.header);
        header.mode.seat_one(player.0, STAND_IN);
        let (header, roster) = (Arc::new(header.clone()), Roster::of(&header.mode));
        let mut taken = Self::start(Arc::clone(&header), roster, observer(&header.mode));
        taken.series = past.series.taken_over(header);
        let others: Vec<Player> = past.series.players().filter(|&other| other != player).collect();
        let pieces: u64 =
            others.iter().map(|other| u64::from(past.stats.players[other.0].pieces)).sum();
        let pace = (until.0 * others.len() as u64).checked_div(pieces).map_or(PACES[1], Micros);
        taken.set_pace(pace.clamp(PACES[0], PACES[1]));
        taken.stats = past.stats;
        taken
    }

    pub fn is_branch(&self) -> bool {
        self.copied_until > Micros::ZERO
    }

    /// Makes what follows a new game, whose past is a copy of another's. It is ranked apart.
    pub fn branch(&mut self) {
        self.copied_until = self.series.time();
        self.mark_assisted();
    }

    fn start(header: Arc<Header>, roster: Roster, observer: O) -> Self {
        Self {
            stats: Stats::new(&header.mode),
            computers: seat_computers(&header, &roster),
            series: Series::new(header),
            observer,
            forfeit: None,
            roster,
            received: BTreeMap::new(),
            timeline: Timeline::default(),
            copied_until: Micros::ZERO,
        }
    }

    /// Has another program choose the places in a computer's seat.
    pub fn invite(&mut self, player: Player, guest: Guest) {
        self.computers.invite(player.0, guest);
    }

    /// Why a guest has lost this round, as a sentence.
    pub fn forfeit_told(&self) -> Option<String> {
        self.forfeit.as_ref().map(|(_, forfeit)| forfeit.told(&self.series.header.mode.guest))
    }

    /// Has every computer take that long over a piece, whatever its level. Guests are invited after this.
    pub fn set_pace(&mut self, pace: Micros) {
        let header = &self.series.header;
        let terms = Terms { pace: Some(pace), ..terms_for(&header.mode) };
        self.computers = computers_on(terms, &self.roster);
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Ranks the game apart from those played without help.
    pub fn mark_assisted(&mut self) {
        Arc::make_mut(&mut self.series.header).variant.assisted = true;
    }

    /// Lets time run to `to`, with each computer's and remote seat's input at its own moment.
    pub fn advance(&mut self, to: Micros) {
        self.play_due(to, Player(usize::MAX));
    }

    /// A local person's input. A replay counts in milliseconds, so it takes effect on one.
    pub fn act(&mut self, at: Micros, player: Player, action: Action) {
        self.play_due(Micros::from_ms(at.ms()), player);
        self.apply(player, action);
    }

    /// A remote seat's input, which takes effect once the match reaches `at`, or at once if it has
    /// passed it. Returns false, and ignores it, if that seat is not remote.
    pub fn receive(&mut self, at: Micros, player: Player, action: Action) -> bool {
        let is_remote = self.roster.occupant(player) == Some(Occupant::Remote);
        if is_remote {
            self.received.entry((at.next_ms(), player)).or_default().push(action);
        }
        is_remote
    }

    /// The remote seats' inputs that are not yet due, in their order.
    pub fn waiting(&self) -> impl Iterator<Item = (Micros, Player, Action)> {
        let each = self.received.iter();
        each.flat_map(|(&(at, player), all)| all.iter().map(move |&action| (at, player, action)))
    }

    /// Starts the next round, undoes or redoes, now. After a hold, an undo takes back only that.
    pub fn mark(&mut self, entry: LogEntry) {
        let at = self.series.time().next_ms();
        self.run_clock(at);
        // A replay's undo goes back past the last lock, and a redo then restores the live piece.
        let goes_too_far =
            entry == LogEntry::Undo && self.series.can_undo_hold() && self.series.can_undo_piece();
        self.record(at, entry);
        if goes_too_far {
            self.record(at, LogEntry::Redo);
        }
        self.computers.forget();
        self.received.clear();
        self.forfeit = None;
    }

    /// Readies every seat at this machine for play to go on after a pause: its keys come up, and it
    /// gets its handling. `person` gives a local person's handling, and the buttons that they hold.
    pub fn reset_controls(&mut self, person: impl Fn(Player) -> (Handling, Vec<Button>)) {
        self.computers.forget();
        let mut actions = Vec::new();
        for ((player, occupant), seat) in self.roster.seats().zip(self.series.game.seats()) {
            let (handling, held) = match occupant {
                Occupant::Remote => continue,
                Occupant::Computer { level } => {
                    (fourfall_bot::handling(level.rating()), Vec::new())
                }
                Occupant::Local => person(player),
            };
            if handling != seat.handling() {
                actions.push((player, Action::SetHandling(handling)));
            }
            let stale = Button::ALL.iter().copied().filter(|&button| seat.is_down(button));
            let buttons = stale.map(Action::Release).chain(held.into_iter().map(Action::Charge));
            actions.extend(buttons.map(|action| (player, action)));
        }
        for (player, action) in actions {
            self.apply(player, action);
        }
    }

    /// When the match next changes with no local input.
    pub fn next_change(&self) -> Option<Micros> {
        self.series.next_deadline().into_iter().chain(self.next_input().map(|(at, _)| at)).min()
    }

    /// Whether [`Match::think`] has work to do.
    pub fn is_thinking(&self) -> bool {
        self.computers.is_thinking(&self.series.game)
    }

    /// Gives the computers that many steps of search between them.
    pub fn think(&mut self, steps: usize) {
        self.computers.think(&self.series.game, steps);
        if let Some((seat, forfeit)) = self.computers.take_forfeit() {
            self.forfeit = Some((Player(seat), forfeit));
        }
    }

    /// Plays to `until` or the end of the round with no clock. Computers search a fixed amount for
    /// each moment of play, so the same match always goes the same way.
    pub fn simulate_round(&mut self, until: Micros) {
        while self.series.time() < until && !self.series.is_stopped() {
            self.think(SIMULATED_STEPS);
            self.advance(until.min(Micros::from_ms(self.series.time().ms()) + SIMULATED_SLICE));
        }
    }

    pub fn to_replay(&self, date: u64) -> Replay {
        Replay {
            header: Arc::clone(&self.series.header),
            date,
            timeline: self.timeline.clone(),
            copied_until: self.copied_until,
            end: self.series.time(),
            result: self.series.summary(),
        }
    }

    /// When a computer or a remote seat next acts, and which.
    fn next_input(&self) -> Option<(Micros, Player)> {
        let computer = self.computers.next_due(&self.series.game);
        let computer = computer.map(|(due, seat)| (self.series.offset() + due, Player(seat)));
        // At the very instant of the end, the seats still in play have their turn.
        let counts =
            |&(at, _): &(Micros, Player)| !self.series.is_stopped() || at == self.series.time();
        let remote = self.received.keys().next().copied().filter(counts);
        computer.into_iter().chain(remote).min()
    }

    /// Runs to `to`, playing every input that comes before one of `player` at that instant would.
    fn play_due(&mut self, to: Micros, player: Player) {
        while let Some(next @ (at, seat)) = self.next_input().filter(|&next| next < (to, player)) {
            self.run_clock(at);
            let actions = match self.received.remove(&next) {
                Some(_) if self.series.time() < at => Vec::new(),
                Some(actions) => actions,
                None => Vec::from_iter(self.computers.act(&self.series.game, seat.0)),
            };
            for action in actions {
                self.apply(seat, action);
            }
        }
        self.run_clock(to);
    }

    fn run_clock(&mut self, to: Micros) {
        self.series.advance(to, &mut Both(&mut self.stats, &mut self.observer));
    }

    /// Records an input now, unless the round ends first.
    fn apply(&mut self, player: Player, action: Action) {
        let at = self.timeline.place_for(self.series.time().next_ms(), player);
        self.run_clock(at);
        if self.series.time() == at {
            self.record(at, LogEntry::Act { player, action });
        }
    }

    fn record(&mut self, at: Micros, entry: LogEntry) {
        self.run_clock(at);
        self.timeline.push(at, entry);
        self.series.step(at, entry, &mut Both(&mut self.stats, &mut self.observer));
    }
}

fn seat_computers(header: &Header, roster: &Roster) -> ComputerSeats {
    computers_on(terms_for(&header.mode), roster)
}

fn computers_on(terms: Terms, roster: &Roster) -> ComputerSeats {
    let seats = roster.seats().filter_map(|(player, occupant)| match occupant {
        Occupant::Computer { level } => Some((player.0, level.rating())),
        Occupant::Local | Occupant::Remote => None,
    });
    ComputerSeats::new(seats, terms)
}
