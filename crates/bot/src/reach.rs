//! Where a live piece can really be put: a search that presses keys in copies of the game.
//!
//! That makes it right under any rules, gravity and lock delay, and aware of other live pieces. It
//! soft drops only all the way, as people do.

use std::collections::VecDeque;

use fourfall_engine::rules::{FrameStyle, LockRule, Rules};
use fourfall_engine::{
    Action, Button, Ending, Event, EventKind, Game, Input, Lock, Micros, Move, Piece, Seat,
};

use crate::bitboard::Placement;
use crate::solver::Step;

/// A drop that takes longer is given up.
const LONGEST_DROP: Micros = Micros::from_secs(60);
/// The soft drop that a piece is lowered by one row with.
const ROW_BY_ROW: u32 = 40;

/// How fast somebody presses keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hands {
    /// From now to the first key, and from each to the next.
    pub reaction: Micros,
    pub gap: Micros,
}

impl Hands {
    /// A person's, at that many taps a second or else at ten. Where pieces lock as they land, people
    /// have a first key ready as the piece arrives.
    pub fn of_person(rules: &Rules, taps: Option<f64>) -> Self {
        let usual = Micros::from_ms(100);
        let is_ready = rules.lock.rule == LockRule::BlockedFall;
        let reaction = if is_ready { Micros::from_ms(30) } else { usual };
        Self { reaction, gap: taps.and_then(Self::gap_at).unwrap_or(usual) }
    }

    pub(crate) fn gap_at(taps: f64) -> Option<Micros> {
        (taps > 0.0).then(|| Micros((1e6 / taps).ceil() as u64))
    }
}

/// One input of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlannedInput {
    pub at: Micros,
    pub action: Action,
    /// The live piece just before it.
    pub piece: Option<Piece>,
}

/// A placement, and the inputs that make it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub lock: Lock,
    /// It begins with hold.
    pub held: bool,
    /// It breaks a rule of the mode, and so loses.
    pub fails: bool,
    /// It reaches the goal.
    pub wins: bool,
    pub inputs: Vec<PlannedInput>,
}

pub struct Reach {
    pub hands: Hands,
    /// The game when the first key is pressed.
    first: Attempt,
    /// The steps that one try counts as.
    cost: usize,
    frontier: VecDeque<Attempt>,
    visited: Vec<Place>,
    routes: Vec<Route>,
}

/// Whether it came by hold, where it would land, and whether it has.
type Place = (bool, Piece, bool);

#[derive(Clone)]
struct Attempt {
    game: Game,
    player: usize,
    held: bool,
    inputs: Vec<PlannedInput>,
    lock: Option<Lock>,
}

pub fn seat(game: &Game, player: usize) -> &Seat {
    game.seats().nth(player).expect("the player is in the game")
}

impl Attempt {
    fn piece(&self) -> Option<Piece> {
        seat(&self.game, self.player)
            .piece()
            .filter(|_| self.lock.is_none() && !self.game.is_over())
    }

    fn place(&self) -> Option<Place> {
        let (well, seat) = self.game.place_of(self.player)?;
        let ghost = self.game.wells()[well].ghost(seat)?;
        Some((self.held, ghost, self.piece()? == ghost))
    }

    fn note_events(&mut self, events: Vec<Event>) {
        for event in events.into_iter().filter(|event| event.player == self.player) {
            match event.kind {
                EventKind::Locked(lock) => self.lock = self.lock.or(Some(lock)),
                EventKind::Held => self.held = true,
                _ => {}
            }
        }
    }

    fn act(&mut self, action: Action) {
        let at = self.game.now();
        self.inputs.push(PlannedInput { at, action, piece: self.piece() });
        let events = self.game.apply(Input::new(at, self.player, action));
        self.note_events(events);
    }

    /// Replays count in milliseconds, so every input falls on one.
    fn wait(&mut self, time: Micros) {
        let events = self.game.advance((self.game.now() + time).next_ms());
        self.note_events(events);
    }

    fn tap(&mut self, button: Button) {
        self.act(Action::Press(button));
        self.act(Action::Release(button));
    }

    /// Holds soft drop until the piece locks or, unless it is `to_lock`, lands.
    fn sink(&mut self, to_lock: bool) {
        self.sink_while(|own| own.place().is_some_and(|(.., landed)| to_lock || !landed));
    }

    fn sink_while(&mut self, goes_on: impl Fn(&Self) -> bool) {
        let limit = self.game.now() + LONGEST_DROP;
        self.act(Action::Press(Button::Soft));
        while goes_on(self)
            && let Some(next) = self.game.next_deadline().filter(|&next| next < limit)
        {
            self.wait((next - self.game.now()).max(Micros(1)));
        }
        self.act(Action::Release(Button::Soft));
    }

    fn sink_a_row(&mut self) {
        let (before, usual) = (self.piece(), seat(&self.game, self.player).handling());
        let mut slow = usual;
        slow.sdf = ROW_BY_ROW;
        self.act(Action::SetHandling(slow));
        self.sink_while(|own| own.piece() == before);
        self.act(Action::SetHandling(usual));
    }

    fn finish(mut self) -> Option<Route> {
        let rules = self.game.rules();
        let frame = (rules.frames.style != FrameStyle::Off).then_some(rules.frames.length);
        if self.lock.is_some() {
            // The route must last until then.
            self.act(Action::Release(Button::Soft));
        } else if rules.controls.hard_drop {
            self.tap(Button::Hard);
            self.wait(frame.unwrap_or_default());
        } else {
            self.sink(true);
        }
        let fails = self.game.wells()[0].failure().is_some();
        let wins = self.game.wells()[0].ending() == Some(Ending::Goal);
        Some(Route { lock: self.lock?, held: self.held, fails, wins, inputs: self.inputs })
    }
}

impl Reach {
    /// For `player`'s live piece, with every key let go now. Hold is tried only if it `may_hold` and
    /// its result can be seen.
    pub fn new(game: &Game, player: usize, mut hands: Hands, may_hold: bool) -> Self {
        let (rules, own) = (game.rules(), seat(game, player));
        if rules.frames.style != FrameStyle::Off {
            hands.gap = hands.gap.max(rules.frames.length + rules.frames.length);
        }
        // Other wells cannot move this piece, and each try would have to copy and run them.
        let (well, player) = game.place_of(player).expect("the player is in the game");
        let alone = game.isolated(well).expect("their well is in the game");
        let mut first =
            Attempt { game: alone, player, held: false, inputs: Vec::new(), lock: None };
        let mut handling = own.handling();
        handling.drop_guard = Micros::ZERO;
        first.act(Action::SetHandling(handling));
        for &button in Button::ALL {
            first.act(Action::Release(button));
        }
        first.inputs.clear();
        first.wait(hands.reaction);
        let mut reach = Self {
            hands,
            first: first.clone(),
            cost: 20 + (rules.well.width * rules.well.height) as usize / 40,
            frontier: VecDeque::new(),
            visited: Vec::new(),
            routes: Vec::new(),
        };
        reach.visit(first.clone(), false);
        if may_hold && own.can_hold() && own.held().or(own.previews().next()).is_some() {
            reach.try_keys(first, &[Button::Hold]);
        }
        reach
    }

    /// Works for about `steps`, or fewer if that finishes it. Returns how many.
    pub fn think(&mut self, steps: usize) -> usize {
        use Button::{Ccw, Cw, Half, Left, Right, Soft};
        const ONE_HAND: [&[Button]; 6] = [&[Cw], &[Ccw], &[Half], &[Left], &[Right], &[Soft]];
        const BOTH: [&[Button]; 4] = [&[Left, Cw], &[Left, Ccw], &[Right, Cw], &[Right, Ccw]];
        let both = if self.locks_on_landing() { &BOTH[..] } else { &[] };
        let mut spent = 0;
        while spent < steps
            && let Some(from) = self.frontier.pop_front()
        {
            for buttons in ONE_HAND.iter().chain(both) {
                self.try_keys(from.clone(), buttons);
                spent += self.cost;
            }
        }
        if self.is_done() && self.routes.iter().any(|route| !route.fails) {
            self.routes.retain(|route| !route.fails);
        }
        spent
    }

    pub fn is_done(&self) -> bool {
        self.frontier.is_empty()
    }

    /// Those found so far, each by the fewest keys. In the end, those that fail are left out unless
    /// all do.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The player's well alone, when the first key is pressed.
    pub(crate) fn game(&self) -> &Game {
        &self.first.game
    }

    /// To that place with that spin, once it is done. If it must, it stops the piece in mid-air.
    pub(crate) fn route_to(&self, place: Placement) -> Option<Route> {
        let is_there = |route: &Route| {
            let reached = Placement::of(route.lock.piece, route.lock.spin);
            reached.is_some_and(|own| own.coincides(place) && own.spin == place.spin)
        };
        self.routes.iter().find(|route| is_there(route)).cloned().or_else(|| {
            let step = Step::to(self.game(), place).filter(|step| step.scores(place.spin))?;
            self.by_moves(step)
                .filter(|route| route.lock.piece.cells().all(|cell| place.cells().contains(&cell)))
        })
    }

    fn by_moves(&self, step: Step) -> Option<Route> {
        let (mut attempt, mut still) = (self.first.clone(), self.game().clone());
        let column = |game: &Game| seat(game, 0).piece().map(|piece| piece.corner().col);
        for step in crate::solver::moves(self.game(), &[step]) {
            let before = column(&still)?;
            still.play(0, step);
            let across = column(&still).unwrap_or(before).abs_diff(before);
            let (button, taps) = match step {
                Move::Left | Move::WallLeft => (Button::Left, across),
                Move::Right | Move::WallRight => (Button::Right, across),
                Move::Cw => (Button::Cw, 1),
                Move::Ccw => (Button::Ccw, 1),
                Move::Half => (Button::Half, 1),
                Move::Hold => (Button::Hold, 1),
                _ => (Button::Soft, 0),
            };
            for _ in 0..taps {
                attempt.tap(button);
                attempt.wait(self.hands.gap);
            }
            match step {
                Move::Sonic => attempt.sink(false),
                Move::Down => attempt.sink_a_row(),
                _ => {}
            }
        }
        attempt.finish()
    }

    /// There people turn with one hand while they shift with the other, and tuck at the last moment.
    fn locks_on_landing(&self) -> bool {
        self.game().rules().lock.rule == LockRule::BlockedFall
    }

    fn try_keys(&mut self, mut attempt: Attempt, buttons: &[Button]) {
        let facing = |attempt: &Attempt| attempt.piece().map(|piece| piece.facing());
        let before = facing(&attempt);
        match buttons {
            [Button::Soft] => attempt.sink(false),
            _ => buttons.iter().for_each(|&button| attempt.tap(button)),
        }
        if buttons != [Button::Soft] || !self.locks_on_landing() {
            attempt.wait(self.hands.gap);
        }
        let turned = facing(&attempt) != before;
        self.visit(attempt, turned);
    }

    fn visit(&mut self, attempt: Attempt, turned: bool) {
        let Some(place @ (_, ghost, landed)) = attempt.place() else {
            let has_locked = attempt.lock.is_some() && self.locks_on_landing();
            return self.add(has_locked.then(|| attempt.finish()).flatten());
        };
        let is_new = !self.visited.contains(&place);
        // The same place may score a spin when it is turned into.
        let may_spin = turned && landed && attempt.game.rules().scoring.spins;
        if may_spin || is_new && !self.routes.iter().any(|route| route.ends_at(ghost)) {
            self.add(attempt.clone().finish());
        }
        if is_new {
            self.visited.push(place);
            self.frontier.push_back(attempt);
        }
    }

    fn add(&mut self, route: Option<Route>) {
        let is_known = |new: &Lock| {
            self.routes.iter().any(|old| old.lock.spin == new.spin && old.ends_at(new.piece))
        };
        let route = route.filter(|new| !is_known(&new.lock));
        self.routes.extend(route);
    }
}

impl Route {
    fn ends_at(&self, piece: Piece) -> bool {
        self.lock.piece.corner() == piece.corner() && self.lock.piece.cells().eq(piece.cells())
    }
}
