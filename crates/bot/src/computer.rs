//! A computer in a seat. It thinks while its piece falls, and then presses keys like anyone else.

use fourfall_engine::{Action, Button, Game, Handling, Micros, Piece};
use fourfall_words::msg;

use crate::bitboard::{Plan, Style};
use crate::mistakes::slip;
use crate::move_search::MoveSearch;
use crate::reach::{PlannedInput, Reach, seat};

pub struct Level {
    /// As the command line has it.
    pub name: &'static str,
    title: fn() -> String,
    /// Milliseconds from a piece's arrival to the first key, and from each key to the next.
    pause: u64,
    gap: u64,
    /// The width of its beam search; zero for no lookahead.
    width: usize,
    /// How it plays under rules that reward spins.
    style: Style,
    /// If not zero, one piece in this many goes to a worse place. A partner never slips.
    slips: u32,
}

/// Weakest first.
#[rustfmt::skip]
pub const LEVELS: [Level; 6] = [
    Level { name: "beginner", title: || msg!("bot-level-beginner"), pause: 1600, gap: 220, width: 0, style: Style::Quads, slips: 4 },
    Level { name: "casual", title: || msg!("bot-level-casual"), pause: 950, gap: 150, width: 0, style: Style::Quads, slips: 16 },
    Level { name: "steady", title: || msg!("bot-level-steady"), pause: 700, gap: 110, width: 6, style: Style::Quads, slips: 0 },
    Level { name: "strong", title: || msg!("bot-level-strong"), pause: 450, gap: 70, width: 16, style: Style::Spins, slips: 0 },
    Level { name: "expert", title: || msg!("bot-level-expert"), pause: 280, gap: 40, width: 80, style: Style::Attack, slips: 0 },
    Level { name: "champion", title: || msg!("bot-level-champion"), pause: 200, gap: 12, width: 400, style: Style::Attack, slips: 0 },
];

impl Level {
    /// As on screen.
    pub fn title(&self) -> String {
        (self.title)()
    }
}

/// However fast pieces fall, it takes this long to begin, and this long for a key.
const LEAST_PAUSE: Micros = Micros::from_ms(60);
const LEAST_GAP: Micros = Micros::from_ms(12);
/// A partner who is ahead lets its piece fall until it is this many rows from landing.
const WAITING_ROWS: i32 = 5;
/// The least width of search where a wrong clear loses, as a spoilt stack cannot be mended there.
const STRICT_WIDTH: usize = 200;
/// How many of the tidiest first placements opponents share among them.
const OPENINGS: usize = 6;

pub struct Computer {
    player: usize,
    level: &'static Level,
    style: Style,
    /// How many of its pieces had locked when it began on this one.
    pieces: u32,
    /// A bit for each player that is a computer.
    pub(crate) computers: u64,
    /// The lines that its last search found, and where that meant its piece to land.
    plan: Plan,
    target: Option<Piece>,
    state: State,
}

enum State {
    /// `hurried` if the piece has had its pause, and something got in its way.
    Idle {
        hurried: bool,
    },
    Thinking {
        search: Box<MoveSearch>,
        start: Micros,
    },
    /// What is left to press, last first, and how far behind the plan it is.
    Acting {
        inputs: Vec<PlannedInput>,
        late: Micros,
    },
}

/// A multiplicative hash is random enough for pauses and slips, and keeps a game repeatable.
fn roll(player: usize, pieces: u32) -> u32 {
    (pieces + 31 * player as u32).wrapping_mul(0x9e37_79b9) >> 16
}

impl Computer {
    /// `level` is an index into [`LEVELS`], and `style` suits the mode's goal.
    pub fn new(player: usize, level: usize, style: Style) -> Self {
        let level = &LEVELS[level];
        let style = if style == Style::Spins { level.style } else { style };
        Self {
            player,
            level,
            style,
            pieces: 0,
            computers: 1 << player,
            plan: Plan::default(),
            target: None,
            state: State::Idle { hurried: false },
        }
    }

    pub fn player(&self) -> usize {
        self.player
    }

    /// The handling that its seat must be given.
    pub fn handling(&self) -> Handling {
        let mut handling = Handling::default();
        handling.sdf = if self.level.style == Style::Quads { 40 } else { 0 };
        handling.drop_guard = Micros::ZERO;
        handling
    }

    /// Drops its plan, as after a pause, when its keys have been let go.
    pub fn forget(&mut self) {
        self.state = State::Idle { hurried: false };
    }

    /// Whether [`Computer::think`] has work to do.
    pub fn is_thinking(&self, game: &Game) -> bool {
        match self.state {
            State::Idle { .. } => {
                self.room(game).is_some_and(|rows| !self.waits_for_partners(game, rows))
            }
            State::Thinking { .. } => true,
            State::Acting { .. } => false,
        }
    }

    pub fn think(&mut self, game: &Game, steps: usize) {
        let pieces = seat(game, self.player).pieces();
        if matches!(self.state, State::Thinking { .. }) && pieces != self.pieces {
            self.forget();
        }
        if let State::Idle { hurried } = self.state
            && self.is_thinking(game)
        {
            self.state = self.begin(game, hurried && pieces == self.pieces);
            self.pieces = pieces;
        }
        let State::Thinking { search, start } = &mut self.state else { return };
        search.think(steps);
        let nearly_due = game.now() + LEAST_GAP >= *start;
        if search.is_done() || search.is_ready() && nearly_due {
            let roll = roll(self.player, pieces);
            let versus = game.rules().players.versus;
            let route = match roll
                .checked_rem(self.level.slips)
                .filter(|_| game.wells()[0].seats().len() == 1)
            {
                // Given the same pieces, opponents would otherwise all build the same stack.
                _ if versus && pieces == 0 => search.nth_tidiest(self.player % OPENINGS),
                _ if versus && pieces == 1 && self.player >= OPENINGS => {
                    search.nth_tidiest(self.player / OPENINGS)
                }
                Some(0) => slip(search, roll >> 8),
                _ => search.best(),
            };
            self.plan = route.map(|route| search.plan_after(route)).unwrap_or_default();
            self.target = route.map(|route| route.lock.piece);
            // With nowhere to go it waits a little, as the piece may yet be let through.
            let wait =
                PlannedInput { at: *start, action: Action::Release(Button::Soft), piece: None };
            let inputs = route.map_or(vec![wait], |r| r.inputs.iter().rev().copied().collect());
            self.state = State::Acting { inputs, late: game.now().next_ms() - *start };
        }
    }

    /// Gives up, with no keys that would count in its figures. Called in place of [`Computer::think`].
    pub fn concede(&mut self, game: &Game) {
        if self.is_thinking(game) {
            let (own, at) = (seat(game, self.player), (game.now() + LEAST_PAUSE).next_ms());
            let inputs = vec![PlannedInput { at, action: Action::Resign, piece: own.piece() }];
            self.pieces = own.pieces();
            self.state = State::Acting { inputs, late: Micros::ZERO };
        }
    }

    /// When it next presses or releases a key.
    pub fn next_due(&self) -> Option<Micros> {
        let State::Acting { inputs, late } = &self.state else { return None };
        Some(inputs.last()?.at + *late)
    }

    /// The input that is due. `None` if the piece is not where the plan has it, which is then
    /// given up.
    pub fn act(&mut self, game: &Game) -> Option<Action> {
        let State::Acting { inputs, .. } = &mut self.state else { return None };
        let (input, own) = (inputs.pop()?, seat(game, self.player));
        let pose = |piece: Option<Piece>| piece.map(|p| (p.kind(), p.facing(), p.corner().col));
        let as_planned = own.pieces() == self.pieces && pose(own.piece()) == pose(input.piece);
        // A partner's piece may have landed where it was going.
        let is_taken = input.action == Action::Press(Button::Hard)
            && game.place_of(self.player).is_some_and(|(well, seat)| {
                let well = &game.wells()[well];
                well.seats().len() > 1 && self.target.is_some() && well.ghost(seat) != self.target
            });
        let goes_on = as_planned && !is_taken || matches!(input.action, Action::Release(_));
        if inputs.is_empty() || !goes_on {
            self.state = State::Idle { hurried: true };
        }
        goes_on.then_some(input.action)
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

    fn begin(&self, game: &Game, hurried: bool) -> State {
        let room = self.room(game).unwrap_or(0).max(0) as u64;
        let well = game.place_of(self.player).map_or(0, |(well, _)| well);
        let row_time = game.wells()[well].row_time(game.now()).0;
        // A little uneven, or equal opponents would attack at the same instants.
        let percent =
            if hurried { 0 } else { 85 + roll(self.player, seat(game, self.player).pieces()) % 31 };
        let pause = Micros::from_ms(self.level.pause * u64::from(percent) / 100);
        let pause = pause.min(Micros(row_time * (1 + room) / 3)).max(LEAST_PAUSE);
        let gap = Micros::from_ms(self.level.gap).min(Micros(row_time / 2)).max(LEAST_GAP);
        let start = (game.now() + pause).next_ms();
        let reach = Reach::new(game, self.player, start, gap, self.level.width > 0);
        let is_strict = self.level.width > 0 && game.rules().fail.other_clear;
        let width = self.level.width.max(if is_strict { STRICT_WIDTH } else { 0 });
        let search = MoveSearch::new(game, self.player, reach, self.style, width)
            .seated(self.plan.clone(), self.computers);
        State::Thinking { search: Box::new(search), start }
    }
}
