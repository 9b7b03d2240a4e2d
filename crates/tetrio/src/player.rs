//! Plays one player's keys a frame at a time, by TETR.IO's timing, and notes all that the engine was told.

use fourfall_engine::{
    Action, Button, Copied, Delivery, Event as GameEvent, EventKind, Game, Input, Micros, Move,
    Piece, Setup,
};
use fourfall_modes::Mode;

use crate::attack::Chain;
use crate::falling::Falling;
use crate::file::{Event, Recording, Totals};
use crate::garbage::Garbage;
use crate::options::{Handling, Initial, Options};
use crate::rules;
use crate::shifting::Shifting;

/// After a piece locks by itself, hard drop is ignored for this many steps of gravity.
const SAFE_LOCK: u32 = 7;
/// The rows of a well. Gravity of more than this takes a piece down at once.
const DEPTH: f64 = 20.0;
/// The rows a frame of the fastest soft drop, and the least gravity that any other multiplies.
const INSTANT_FALL: f64 = 400.0;
const LEAST_GRAVITY: f64 = 0.05;

pub struct Played<'a> {
    pub recording: &'a Recording,
    /// In order, at whole milliseconds.
    pub actions: Vec<(Micros, Action)>,
    pub totals: Totals,
    /// The last of the actions ended the game.
    pub is_ended: bool,
}

impl Played<'_> {
    pub fn agrees(&self) -> bool {
        self.totals == self.recording.totals
    }
}

struct Player<'a> {
    options: &'a Options,
    /// With only their well.
    game: Game,
    frame: u32,
    /// The part of that frame which has been played.
    subframe: f64,
    down: Vec<Button>,
    shifting: Shifting,
    falling: Falling,
    is_resting: bool,
    safe_lock: u32,
    garbage: Garbage<'a>,
    chain: Chain,
    attack: u32,
    /// The rows that have been cleared at this level.
    level_rows: u32,
    actions: Vec<(Micros, Action)>,
}

pub fn play<'a>(recording: &'a Recording, mode: &Mode) -> Played<'a> {
    let options = &recording.options;
    let game = Game::new(mode.rules.clone(), &Setup::seeded(options.seed as u64));
    let mut player = Player {
        options,
        game: game.ok().and_then(|game| game.only(0)).expect("a mode's rules are checked"),
        frame: 0,
        subframe: 0.0,
        down: Vec::new(),
        shifting: Shifting::new(options.handling),
        falling: Falling::default(),
        is_resting: false,
        safe_lock: 0,
        garbage: Garbage::new(options),
        chain: Chain::default(),
        attack: 0,
        level_rows: 0,
        actions: Vec::new(),
    };
    player.begin_piece();
    for &(frame, event) in &recording.events {
        while player.frame < frame && !player.game.is_over() {
            player.end_frame();
        }
        player.hear(event);
    }
    // A piece that locks by itself does so as the frame ends.
    player.end_frame();
    let tally = player.game.wells()[0].tally();
    Played {
        recording,
        totals: Totals { pieces: tally.pieces, lines: tally.lines, attack: player.attack },
        is_ended: player.game.is_over(),
        actions: player.actions,
    }
}

impl Player<'_> {
    fn hear(&mut self, event: Event) {
        match event {
            Event::Key { button, is_down, subframe, is_charged } => {
                if subframe > self.subframe {
                    let time = subframe - std::mem::replace(&mut self.subframe, subframe);
                    self.pass(time);
                }
                self.down.retain(|&own| own != button);
                match button {
                    _ if is_down => self.press(button, is_charged),
                    Button::Left | Button::Right => self.shifting.release(button as usize),
                    _ => {}
                }
            }
            Event::Attacked(attack) => {
                let rows = self.garbage.receive(attack);
                // The engine need not cancel what has crossed, so it is told that all had been seen.
                let id = self.actions.len() as u32 + 1;
                self.tell(Action::Receive(Delivery::new(id, 1, rows, u32::MAX)));
            }
            Event::Confirmed(id) => self.garbage.confirm(id, self.frame),
            Event::End => {}
        }
    }

    fn press(&mut self, button: Button, is_charged: bool) {
        self.down.push(button);
        // It moves nothing, and counts as a key.
        self.tell(Action::Press(button));
        match button {
            Button::Left | Button::Right => {
                self.shifting.press(button as usize, is_charged);
                self.shift();
            }
            Button::Cw => self.turn(Move::Cw),
            Button::Ccw => self.turn(Move::Ccw),
            Button::Half => self.turn(Move::Half),
            Button::Hold => self.hold(),
            Button::Hard if self.options.allow_harddrop && self.safe_lock == 0 => {
                self.lock(self.frame)
            }
            _ => {}
        }
    }

    fn end_frame(&mut self) {
        let time = 1.0 - std::mem::take(&mut self.subframe);
        self.frame += 1;
        self.pass(time);
    }

    /// Lets that part of a frame go by.
    fn pass(&mut self, time: f64) {
        for _ in 0..self.shifting.pass(time) {
            if !self.shift() {
                break;
            }
        }
        self.safe_lock = self.safe_lock.saturating_sub(1);
        let (sdf, by_gravity) = (self.options.handling.sdf, self.gravity() * time);
        let mut rows = match self.down.contains(&Button::Soft) {
            _ if self.is_resting && self.falling.is_spent(self.options) => DEPTH,
            true if sdf >= Handling::INSTANT => INSTANT_FALL * time,
            true => sdf * by_gravity.max(LEAST_GRAVITY),
            false => by_gravity,
        } + self.falling.hurry(self.options) * time;
        while rows > 0.0 && !self.is_resting {
            self.sink(rows.min(1.0));
            rows -= 1.0;
        }
        if rows > 0.0 && self.falling.rest(time, self.options) {
            self.safe_lock = if self.options.handling.safelock { SAFE_LOCK } else { 0 };
            self.lock(self.frame.saturating_sub(1));
        }
    }

    fn gravity(&self) -> f64 {
        self.options.gravity(self.frame, self.game.wells()[0].tally().level)
    }

    fn sink(&mut self, rows: f64) {
        if self.falling.sink(rows) {
            let is_soft = self.down.contains(&Button::Soft);
            self.copy(if is_soft { Copied::Move(Move::Down) } else { Copied::Fall });
        }
    }

    /// Under the strongest gravity, a piece falls between one shift and the next.
    fn fall_at_once(&mut self) {
        let Handling { sdf, may20g, .. } = self.options.handling;
        let is_soft_enough = may20g && (sdf >= Handling::INSTANT || self.gravity() * sdf > DEPTH);
        if self.gravity() > DEPTH || is_soft_enough && self.down.contains(&Button::Soft) {
            while !self.is_resting {
                self.sink(1.0);
            }
        }
    }

    /// Returns whether the piece moved.
    fn shift(&mut self) -> bool {
        let has_moved = !self.make(self.shifting.direction()).is_empty();
        if has_moved {
            self.falling.shift(self.options);
            self.fall_at_once();
        } else {
            self.falling.is_at_wall = true;
        }
        has_moved
    }

    fn turn(&mut self, turn: Move) {
        if let Some(EventKind::Turned { from, to, kicked, .. }) =
            self.make(turn).first().map(|own| own.kind)
        {
            let kick = kicked.then(|| to.box_corner().row - from.box_corner().row);
            self.falling.turn(kick, self.options);
            if self.falling.is_at_wall {
                self.shifting.cut();
            }
        }
    }

    fn hold(&mut self) {
        if !self.make(Move::Hold).is_empty() {
            self.begin_piece();
        }
    }

    /// Garbage may enter if it has arrived by that frame.
    fn lock(&mut self, frame: u32) {
        let mut trial = self.game.clone().play(0, Move::Drop).into_iter();
        let Some(EventKind::Locked(lock)) =
            trial.find(|own| own.kind.is_lock()).map(|own| own.kind)
        else {
            return;
        };
        if lock.lines() > 0 && self.options.hasgarbage {
            let attacks = self.chain.attacks(&lock, self.options, self.frame);
            let exchange = self.garbage.attack(&attacks, self.game.wells()[0].tally().pieces + 1);
            self.attack = self.attack.saturating_add(exchange.attack);
            self.copy(Copied::Attack(exchange));
        } else {
            for hole in self.garbage.enter(frame) {
                self.copy(Copied::Hole(hole));
            }
        }
        self.copy(Copied::Move(Move::Drop));
        self.count_rows(lock.lines());
        self.begin_piece();
    }

    fn count_rows(&mut self, rows: u32) {
        self.level_rows += rows;
        let mut level = self.game.wells()[0].tally().level;
        while self.options.levels && self.level_rows >= self.options.rows_of_level(level) {
            self.level_rows -= self.options.rows_of_level(level);
            level += 1;
            self.copy(Copied::Level(level));
        }
    }

    fn begin_piece(&mut self) {
        let Some(piece) = self.piece() else { return };
        if self.falling.is_at_wall {
            self.shifting.cut();
        }
        self.falling = Falling::at(piece.box_corner().row);
        let (Handling { irs, ihs, .. }, is_down) =
            (self.options.handling, |own| self.down.contains(&own));
        let can_hold = self.game.wells()[0].seats()[0].can_hold();
        if ihs == Initial::Hold && is_down(Button::Hold) && can_hold {
            return self.hold();
        }
        let turns = [(Button::Cw, 1), (Button::Half, 2), (Button::Ccw, 3)].into_iter();
        let quarters: u32 =
            turns.filter(|own| irs == Initial::Hold && is_down(own.0)).map(|own| own.1).sum();
        if let Some(turn) =
            [None, Some(Move::Cw), Some(Move::Half), Some(Move::Ccw)][quarters as usize % 4]
        {
            self.turn(turn);
        }
        self.fall_at_once();
    }

    fn piece(&self) -> Option<Piece> {
        self.game.wells()[0].seats()[0].piece().filter(|_| !self.game.is_over())
    }

    /// A move that is blocked has no events, and is not noted.
    fn make(&mut self, step: Move) -> Vec<GameEvent> {
        let noted = self.actions.len();
        let events = self.copy(Copied::Move(step));
        if events.is_empty() {
            self.actions.truncate(noted);
        }
        events
    }

    fn copy(&mut self, copied: Copied) -> Vec<GameEvent> {
        self.tell(Action::Copy(copied))
    }

    fn tell(&mut self, action: Action) -> Vec<GameEvent> {
        let at = Micros::from_ms(rules::time(f64::from(self.frame) + self.subframe).ms());
        let mut events = Vec::new();
        if !self.game.is_over() {
            events = self.game.apply(Input::new(at, 0, action));
            self.actions.push((at, action));
        }
        self.is_resting =
            self.piece().is_none_or(|piece| self.game.wells()[0].ghost(0) == Some(piece));
        events
    }
}
