//! One game or, in versus, rounds of them on one clock. Cheap to clone, for seeking.

use std::cmp::Reverse;
use std::sync::Arc;

use fourfall_engine::{Action, Event, Game, Input, Micros, Move, Outcome, RuleError, limits};

use crate::header::Header;
use crate::history::History;
use crate::observer::{Jump, Observer};
use crate::presses::press_for;
use crate::referee::Referee;
use crate::roster::Player;
use crate::timeline::LogEntry;

/// One seat's totals over every round. In a shared well they are the team's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub level: u32,
    pub time_ms: u64,
    pub over: bool,
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub header: Arc<Header>,
    /// The present round.
    pub game: Game,

    /// From 0.
    pub round: u32,
    /// How far the series's clock is ahead of the game's: by earlier rounds, and by time undone.
    offset: Micros,
    /// Kept only under rules with undo.
    history: Option<History>,
    referee: Option<Referee>,
    earlier_wins: Vec<u32>,
    /// By player. It is empty in the first round.
    earlier_totals: Vec<Summary>,
}

impl Series {
    /// For a header whose mode has been checked, as every mode that loads has.
    pub fn new(header: Arc<Header>) -> Self {
        Self::try_new(header).expect("a mode's rules are checked")
    }

    pub fn try_new(header: Arc<Header>) -> Result<Self, RuleError> {
        let mut setup = header.mode.position.setup(header.seed);
        setup.handling.clone_from(&header.handling);
        let game = Game::new(header.mode.rules.clone(), &setup)?;
        let mut history = header.mode.practice.undo.then(History::default);
        if let Some(history) = &mut history {
            history.see(&game);
        }
        Ok(Self {
            history,
            referee: Referee::new(game.rules()),
            earlier_wins: vec![0; header.mode.players()],
            header,
            game,
            round: 0,
            offset: Micros::ZERO,
            earlier_totals: Vec::new(),
        })
    }

    /// A copy with only that well, as [`Game::only`] makes it. It cannot go on to another round.
    pub fn only(&self, well: usize) -> Self {
        Self { game: self.game.only(well).expect("the game has that well"), ..self.clone() }
    }

    /// The present round, to go on at this machine under that header, however it was played so far.
    pub(crate) fn taken_over(&self, header: Arc<Header>) -> Self {
        Self { header, game: self.game.taken_over(), history: None, ..self.clone() }
    }

    /// Time played, through every round.
    pub fn time(&self) -> Micros {
        self.offset + self.game.now()
    }

    pub fn offset(&self) -> Micros {
        self.offset
    }

    /// Whether there is a hold or a piece for [`Match::mark`](crate::Match::mark) to take back.
    pub fn can_undo(&self) -> bool {
        self.can_undo_hold() || self.can_undo_piece()
    }

    pub(crate) fn can_undo_hold(&self) -> bool {
        self.history.as_ref().is_some_and(|history| history.has_held(&self.game))
    }

    pub(crate) fn can_undo_piece(&self) -> bool {
        self.history.as_ref().is_some_and(History::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.history.as_ref().is_some_and(History::can_redo)
    }

    pub fn next_deadline(&self) -> Option<Micros> {
        let deadline = self.game.next_deadline().filter(|_| self.time() < limits::TIME)?;
        Some(limits::TIME.min(self.offset + deadline))
    }

    /// Events reach `observer` with their times counted through every round.
    pub fn advance(&mut self, to: Micros, observer: &mut dyn Observer) {
        let to = to.min(limits::TIME);
        loop {
            // A history or a referee must see every timer. Otherwise a minute at a time will do, so
            // that a long leap never gathers all its events at once.
            let is_watched = self.history.is_some() || self.referee.is_some();
            let timer = if is_watched { self.next_deadline() } else { None };
            let stop = timer.unwrap_or(self.time() + Micros::from_secs(60)).min(to);
            let events = self.game.advance(stop - self.offset);
            self.pass_on(events, observer);
            if stop == to || self.game.is_over() {
                return;
            }
        }
    }

    pub fn step(&mut self, at: Micros, entry: LogEntry, observer: &mut dyn Observer) {
        self.advance(at, observer);
        match entry {
            LogEntry::Act { player, action } => {
                self.announce(at, player, action, observer);
                let events = self.game.apply(Input::new(at - self.offset, player.0, action));
                self.pass_on(events, observer);
            }
            LogEntry::NextRound if self.game.is_over() && !self.is_over() => {
                self.start_next_round();
                self.announce_jump(Jump::NextRound, observer);
            }
            LogEntry::NextRound => {}
            LogEntry::Undo => self.travel(at, History::undo, observer),
            LogEntry::Redo => self.travel(at, History::redo, observer),
        }
    }

    /// Makes a move with time standing still, as a script does. No timeline can hold one.
    pub fn make_move(&mut self, player: Player, step: Move, observer: &mut dyn Observer) {
        self.announce(self.time(), player, press_for(step), observer);
        let events = self.game.play(player.0, step);
        self.pass_on(events, observer);
    }

    fn travel(
        &mut self,
        at: Micros,
        way: fn(&mut History) -> Option<Game>,
        observer: &mut dyn Observer,
    ) {
        if let Some(game) = self.history.as_mut().and_then(way) {
            self.offset = at - game.now();
            self.game = game;
            self.announce_jump(Jump::History, observer);
        }
    }

    fn announce(&mut self, at: Micros, player: Player, action: Action, to: &mut dyn Observer) {
        if let Some(referee) = &mut self.referee {
            referee.count_input(at, player, action);
        }
        to.input(at, player, action);
    }

    fn announce_jump(&mut self, jump: Jump, to: &mut dyn Observer) {
        if let Some(referee) = &mut self.referee {
            referee.forget_live_pieces();
        }
        to.jump_to(jump, self.time(), &self.game);
    }

    fn pass_on(&mut self, mut events: Vec<Event>, observer: &mut dyn Observer) {
        if let Some(referee) = &mut self.referee {
            referee.judge(&mut self.game, &mut events);
        }
        if let Some(history) = &mut self.history {
            history.see(&self.game);
        }
        for mut event in events {
            event.at += self.offset;
            observer.see(&event);
        }
    }

    fn start_next_round(&mut self) {
        self.earlier_wins = self.wins().collect();
        self.earlier_totals = self.players().map(|player| self.summary_of(player)).collect();
        self.offset = self.time().next_ms();
        self.round += 1;
        let mut setup = self.header.mode.position.setup(self.header.seed_of_round(self.round));
        setup.handling = self.game.seats().map(|seat| seat.handling()).collect();
        let mut rules = self.header.mode.rules.clone();
        let time_left = limits::TIME - self.offset;
        if !(Micros(1)..time_left).contains(&rules.goal.time) {
            rules.goal.time = time_left;
        }
        self.game = Game::new(rules, &setup).expect("a mode's rules are checked");
    }

    /// Rounds that each player has won, the present one included.
    pub fn wins(&self) -> impl Iterator<Item = u32> {
        let won_now = |player| u32::from(self.game.outcome(player) == Outcome::Won);
        self.earlier_wins.iter().enumerate().map(move |(player, wins)| wins + won_now(player))
    }

    /// Rounds that each team or lone player has won, with the recorded seat's side first.
    pub fn wins_by_side(&self) -> Vec<u32> {
        let (mode, wins) = (&self.header.mode, Vec::from_iter(self.wins()));
        let mut sides: Vec<usize> = mode.sides().collect();
        sides.sort_by_key(|&side| !mode.rules.players.are_allies(side, mode.own_seat()));
        sides.into_iter().map(|side| wins[side]).collect()
    }

    /// Who has won enough rounds of versus; of a team, its first member.
    pub fn champion(&self) -> Option<Player> {
        self.champions().next()
    }

    /// The champion and their whole team.
    pub fn champions(&self) -> impl Iterator<Item = Player> {
        let has_won = |&(_, wins): &(usize, u32)| wins >= self.header.mode.rounds;
        self.wins().enumerate().filter(has_won).map(|(player, _)| Player(player))
    }

    /// Each player's, from 1: by rounds won, and then by the present round. Allies share a place, as
    /// do those who have drawn.
    pub fn places(&self) -> Vec<usize> {
        let merit = |(player, wins)| (Reverse(wins), self.game.place(player));
        let merits: Vec<_> = self.wins().enumerate().map(merit).collect();
        merits.iter().map(|own| 1 + merits.iter().filter(|&other| other < own).count()).collect()
    }

    pub fn place(&self, player: Player) -> usize {
        self.places()[player.0]
    }

    /// Every player, best first.
    pub fn ranking(&self) -> Vec<Player> {
        let places = self.places();
        let mut players: Vec<Player> = self.players().collect();
        players.sort_by_key(|player| places[player.0]);
        players
    }

    pub fn players(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.header.mode.players()).map(Player)
    }

    /// Whether there is no more to play, in this round or another.
    pub fn is_over(&self) -> bool {
        let decided = || self.champion().is_some() || self.time().next_ms() >= limits::TIME;
        self.time() >= limits::TIME
            || self.game.is_over() && (!self.game.rules().players.versus || decided())
    }

    /// Whether it is versus or a race, and its places could still change.
    pub fn is_undecided(&self) -> bool {
        let players = &self.game.rules().players;
        // Online, a race is run once, even if it is drawn.
        let is_run = players.are_racing() && self.is_stopped();
        players.versus && !self.is_over() && !is_run
    }

    /// Whether the present round, at least, is over.
    pub fn is_stopped(&self) -> bool {
        self.game.is_over() || self.is_over()
    }

    /// That of player 1 or, online, of the seat at this machine.
    pub fn summary(&self) -> Summary {
        self.summary_of(Player(self.header.mode.own_seat()))
    }

    pub fn summary_of(&self, Player(own): Player) -> Summary {
        let well = self.game.place_of(own).map_or(0, |(well, _)| well);
        let tally = self.game.wells()[well].tally();
        let earlier = self.earlier_totals.get(own).copied().unwrap_or_default();
        Summary {
            score: earlier.score.saturating_add(tally.score),
            lines: earlier.lines + tally.lines,
            pieces: earlier.pieces + tally.pieces,
            level: tally.level,
            time_ms: self.time().ms(),
            over: self.is_over(),
            won: self.is_over() && self.game.outcome(own) == Outcome::Won,
        }
    }
}
