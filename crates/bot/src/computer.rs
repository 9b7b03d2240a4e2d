//! A computer in a seat. It thinks while its piece falls, and then presses keys like anyone else.

use std::task::Poll;

use fourfall_engine::rules::LockRule;
use fourfall_engine::{Action, Button, Game, Handling, Micros, Piece};

use crate::bitboard::{Plan, Style};
use crate::guest::{Forfeit, Guest, route_to};
use crate::mistakes::roll;
use crate::move_search::{MoveSearch, Seated};
use crate::reach::{Hands, PlannedInput, Reach, Route, seat};
use crate::reading::suits;
use crate::skill::Skill;

/// However fast pieces fall, it takes this long to begin, and this long for a key.
const LEAST_PAUSE: Micros = Micros::from_ms(60);
const LEAST_GAP: Micros = Micros::from_ms(12);
/// A partner who is ahead lets its piece fall until it is this many rows from landing.
const WAITING_ROWS: i32 = 5;
/// The least width of search where one wrong placement can lose. There it makes no slips either.
const STRICT_WIDTH: u32 = 200;
/// Given the same pieces, opponents would all build the same stack. So for their first few they each
/// overlook this percentage of the places.
const OPENING: (u32, u32) = (2, 60);
/// How long it leaves a guest before it asks again.
const ASKING_GAP: Micros = Micros::from_ms(5);

/// How all the computers of a game play.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// It suits the mode's goal.
    pub style: Style,
    /// The most taps a second; zero for no limit.
    pub taps: u32,
    /// In place of each one's own pace, the time that all take over a piece.
    pub pace: Option<Micros>,
}

pub struct Computer {
    player: usize,
    skill: Skill,
    terms: Terms,
    /// Who chooses its places, if it does not.
    pub(crate) guest: Option<Guest>,
    /// Why its guest has just given up.
    pub(crate) forfeit: Option<Forfeit>,
    /// How many of its pieces had locked when it began on this one.
    pieces: u32,
    /// A bit for each player that is a computer.
    pub(crate) computers: u64,
    /// The lines that its last search found, and where that meant its piece to land.
    plan: Plan,
    target: Option<Piece>,
    /// When it is to press its first key for this piece.
    start: Micros,
    state: State,
}

enum State {
    Idle,
    Thinking(Box<MoveSearch>),
    /// Its guest has not answered yet.
    Waiting {
        until: Micros,
    },
    /// What is left to press, last first, and how far behind the plan it is.
    Acting {
        inputs: Vec<PlannedInput>,
        late: Micros,
    },
}

/// The handling that a computer's seat must be given. Those of the lower steps are seen to soft drop.
pub fn handling(rating: u32) -> Handling {
    let mut handling = Handling::default();
    handling.sdf =
        if matches!(Skill::rated(rating).style, Style::Tidy | Style::Quads) { 40 } else { 0 };
    handling.drop_guard = Micros::ZERO;
    handling
}

impl Computer {
    pub fn new(player: usize, rating: u32, terms: Terms) -> Self {
        Self {
            player,
            skill: Skill::rated(rating),
            terms,
            guest: None,
            forfeit: None,
            pieces: u32::MAX,
            computers: 0,
            plan: Plan::default(),
            target: None,
            start: Micros::ZERO,
            state: State::Idle,
        }
    }

    pub fn player(&self) -> usize {
        self.player
    }

    /// Drops its plan, as after a pause, when its keys have been let go.
    pub fn forget(&mut self) {
        (self.state, self.pieces) = (State::Idle, u32::MAX);
        self.guest.iter().for_each(|guest| guest.program().forget());
    }

    /// Whether [`Computer::think`] has work to do.
    pub fn is_thinking(&self, game: &Game) -> bool {
        match self.state {
            State::Idle => self.room(game).is_some_and(|rows| !self.waits_for_partners(game, rows)),
            State::Thinking(_) => true,
            State::Waiting { .. } | State::Acting { .. } => false,
        }
    }

    pub fn think(&mut self, game: &Game, steps: usize) {
        let pieces = seat(game, self.player).pieces();
        if matches!(self.state, State::Thinking(_)) && pieces != self.pieces {
            self.state = State::Idle;
        }
        if matches!(self.state, State::Idle) && self.is_thinking(game) {
            let (hands, is_new) = (self.hands(game), pieces != self.pieces);
            // If something got in the piece's way, it has had its pause.
            let least =
                if self.guest.is_some() { LEAST_GAP } else { hands.reaction.min(LEAST_PAUSE) };
            let start = if is_new { game.now() + hands.reaction } else { self.start };
            let is_due = start <= game.now() + least;
            (self.pieces, self.start) = (pieces, start.max(game.now() + least).next_ms());
            let hands = Hands { reaction: self.start - game.now(), ..hands };
            self.state = match self.guest.clone() {
                Some(guest) => self.ask(&guest, game, hands, is_due),
                None => State::Thinking(Box::new(self.search(game, hands))),
            };
        }
        let State::Thinking(search) = &mut self.state else { return };
        search.think(steps);
        if search.is_done()
            || search.is_ready() && game.now() + Micros(LEAST_GAP.0 / 2) >= self.start
        {
            let route = search.choice().cloned();
            self.plan = route.as_ref().map(|route| search.plan_after(route)).unwrap_or_default();
            self.state = self.follow(route, game);
        }
    }

    fn search(&self, game: &Game, hands: Hands) -> MoveSearch {
        let (rules, mut skill) = (game.rules(), self.skill);
        let is_strict = rules.fail.other_clear || game.wells()[0].limits().next().is_some();
        if is_strict && skill.plans() {
            skill = Skill::flawless(skill.width.max(STRICT_WIDTH));
        } else if game.wells()[0].seats().len() > 1 {
            // A partner never spoils the well.
            (skill.overlooks, skill.slips) = (0, 0);
        } else if rules.players.versus && self.pieces < OPENING.0 {
            skill.overlooks = OPENING.1;
        }
        let seat =
            Seated { plan: self.plan.clone(), computers: self.computers, roll: self.roll(game) };
        let reach = Reach::new(game, self.player, hands, skill.sight(seat.roll) > 1);
        MoveSearch::new(game, self.player, reach, self.terms.style, skill).seated(seat)
    }

    fn ask(&mut self, guest: &Guest, game: &Game, hands: Hands, is_due: bool) -> State {
        // A guest that comes back to a seat in a room may find any game there.
        if !suits(game.rules()) {
            return self.lose(Forfeit::Unsuited, game);
        }
        let Poll::Ready(answer) = guest.program().suggest(game, self.player, is_due) else {
            return State::Waiting { until: (game.now() + ASKING_GAP).next_ms() };
        };
        let reach = Reach::new(game, self.player, hands, true);
        match answer.map_err(Forfeit::Broke).and_then(|places| route_to(&places, reach)) {
            Ok(route) => self.follow(route, game),
            Err(forfeit) => self.lose(forfeit, game),
        }
    }

    fn lose(&mut self, forfeit: Forfeit, game: &Game) -> State {
        self.forfeit = Some(forfeit);
        self.resign(game)
    }

    fn follow(&mut self, route: Option<Route>, game: &Game) -> State {
        self.target = route.as_ref().map(|route| route.lock.piece);
        match route {
            Some(Route { mut inputs, .. }) => {
                inputs.reverse();
                State::Acting { inputs, late: game.now().next_ms() - self.start }
            }
            // With nowhere to go it waits a little, as the piece may yet be let through.
            None => State::Waiting { until: self.start.max(game.now().next_ms()) },
        }
    }

    /// Gives up, with no keys that would count in its figures. Called in place of [`Computer::think`].
    pub fn concede(&mut self, game: &Game) {
        if self.is_thinking(game) {
            self.state = self.resign(game);
        }
    }

    fn resign(&self, game: &Game) -> State {
        let at = (game.now() + LEAST_PAUSE).next_ms();
        let inputs = vec![PlannedInput { at, action: Action::Resign, piece: None }];
        State::Acting { inputs, late: Micros::ZERO }
    }

    /// When it next has something to do, other than think.
    pub fn next_due(&self) -> Option<Micros> {
        match &self.state {
            State::Acting { inputs, late } => Some(inputs.last()?.at + *late),
            State::Waiting { until } => Some(*until),
            _ => None,
        }
    }

    /// The input that is due. `None` if it was only waiting, or if the piece is not where the plan has
    /// it, which is then given up.
    pub fn act(&mut self, game: &Game) -> Option<Action> {
        let State::Acting { inputs, .. } = &mut self.state else {
            self.state = State::Idle;
            return None;
        };
        let (input, own) = (inputs.pop()?, seat(game, self.player));
        let pose = |piece: Option<Piece>| piece.map(|p| (p.kind(), p.facing(), p.corner().col));
        let as_planned = own.pieces() == self.pieces && pose(own.piece()) == pose(input.piece);
        // A partner's piece may have landed where it was going.
        let is_taken = input.action == Action::Press(Button::Hard)
            && game.place_of(self.player).is_some_and(|(well, seat)| {
                let well = &game.wells()[well];
                well.seats().len() > 1 && self.target.is_some() && well.ghost(seat) != self.target
            });
        let goes_on = as_planned && !is_taken || !matches!(input.action, Action::Press(_));
        if inputs.is_empty() || !goes_on {
            self.state = State::Idle;
        }
        goes_on.then_some(input.action)
    }

    fn roll(&self, game: &Game) -> u32 {
        roll((game.now().ms() as u32).wrapping_add(roll(self.player as u32)))
    }

    /// How far its piece can fall; `None` while it has none to move.
    fn room(&self, game: &Game) -> Option<i32> {
        let (well, seat) = game.place_of(self.player)?;
        let well = Some(&game.wells()[well]).filter(|w| w.ending().is_none() && !game.is_over())?;
        Some(well.seats()[seat].piece()?.corner().row - well.ghost(seat)?.corner().row)
    }

    /// In a shared well it keeps to its partners' pace, or its side would reach the ceiling alone.
    fn waits_for_partners(&self, game: &Game, room: i32) -> bool {
        let fewest = game.seats().map(|seat| seat.pieces()).min().unwrap_or(0);
        let ahead = seat(game, self.player).pieces() > fewest + 1;
        ahead && !game.rules().players.versus && room > WAITING_ROWS
    }

    /// It hurries as its piece falls faster, up to the limit on its taps.
    fn hands(&self, game: &Game) -> Hands {
        let room = self.room(game).unwrap_or(0).max(0) as u64;
        let well = game.place_of(self.player).map_or(0, |(well, _)| well);
        let row_time = game.wells()[well].row_time(game.now()).0;
        let (pause, gap) = match self.terms.pace {
            // Opponents take turns.
            Some(pace) => {
                let turn =
                    u64::from(seat(game, self.player).pieces()) * 2 + 1 + self.player as u64 % 2;
                (Micros(turn * pace.0 / 2) - game.now(), LEAST_GAP)
            }
            // A little uneven, or equal opponents would attack at the same instants.
            None => {
                let (pace, percent) =
                    (u64::from(self.skill.pace), u64::from(85 + self.roll(game) % 31));
                let gap = Micros::from_ms(pace.saturating_sub(160) / 10);
                (Micros((Micros::from_ms(pace) - Micros(4 * gap.0)).0 * percent / 100), gap)
            }
        };
        let reaction = match game.rules().lock.rule {
            LockRule::BlockedFall => pause.min(Micros(row_time / 2)).max(LEAST_GAP),
            _ => pause.min(Micros(row_time * (1 + room) / 3)).max(LEAST_PAUSE),
        };
        let least_gap = Hands::gap_at(self.terms.taps.into()).unwrap_or_default().max(LEAST_GAP);
        Hands { reaction, gap: gap.min(Micros(row_time / 2)).max(least_gap) }
    }
}
