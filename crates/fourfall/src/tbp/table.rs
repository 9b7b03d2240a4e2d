//! A game as the bot protocol describes it.

use fourfall_bot::bitboard::{
    Board, Kind, LONGEST_COMBO, Placement, Position, Situation, Unseen, WIDTH, split_spare,
};
use fourfall_bot::solver::{Step, moves};
use fourfall_bot::{in_sight, kind_of, unseen};
use fourfall_engine::rules::Rules;
use fourfall_engine::{Cell, Game, Setup, Spin};
use serde_json::{Value, json};

use fourfall_modes::names::move_name;

const ROWS: usize = 40;
const MOST_PIECES: usize = 10_000;
/// Pieces further off are too uncertain a guide to be worth the width that they cost.
const DEEPEST: usize = 8;
const SPINS: [(&str, Spin); 3] = [("none", Spin::None), ("mini", Spin::Mini), ("full", Spin::Full)];

#[derive(Clone, PartialEq)]
pub struct Table {
    /// Every row, lowest first. The bot's own board leaves out the highest.
    rows: Vec<u64>,
    hold: Option<Kind>,
    /// The live piece first.
    queue: Vec<Kind>,
    /// The piece after those.
    unseen: Unseen,
    combo: u8,
    back_to_back: bool,
}

fn kind(piece: &Value) -> Result<Kind, String> {
    let letter = piece.as_str().and_then(|text| text.parse().ok());
    letter
        .and_then(Kind::lettered)
        .ok_or_else(|| "a piece must be one of I, O, T, L, J, S and Z".into())
}

pub fn placement(step: &Value) -> Result<Placement, String> {
    read_move(step)
        .ok_or_else(|| "a move needs a location with a piece's letter as its type, an orientation such as north, and whole numbers x and y".into())
}

fn read_move(step: &Value) -> Option<Placement> {
    let place = &step["location"];
    let facing = Placement::FACINGS.iter().position(|&name| place["orientation"] == name)?;
    let number = |name: &str| Some(i32::from(i8::try_from(place[name].as_i64()?).ok()?));
    let spin =
        SPINS.iter().find(|(name, _)| step["spin"] == *name).map_or(Spin::None, |&(_, spin)| spin);
    let centre = Cell { col: number("x")?, row: number("y")? };
    Some(Placement::centred(kind(&place["type"]).ok()?, facing as u8, centre, spin))
}

impl Table {
    /// From a `start` message.
    pub fn read(start: &Value) -> Result<Self, String> {
        let mask = |row: &Value| {
            let cells = row.as_array().filter(|cells| cells.len() == WIDTH)?;
            Some(cells.iter().rev().fold(0, |mask, cell| mask << 1 | u64::from(!cell.is_null())))
        };
        let rows = start["board"].as_array().filter(|rows| rows.len() <= ROWS);
        let rows: Option<Vec<u64>> = rows.and_then(|rows| rows.iter().map(mask).collect());
        let mut table = Self {
            rows: rows.ok_or("`board` must be up to 40 rows of 10 cells")?,
            hold: Some(&start["hold"]).filter(|hold| !hold.is_null()).map(kind).transpose()?,
            queue: Vec::new(),
            unseen: Unseen::Any,
            combo: start["combo"].as_u64().unwrap_or(0).min(LONGEST_COMBO.into()) as u8,
            back_to_back: start["back_to_back"] == true,
        };
        table.rows.resize(ROWS, 0);
        let queue = start["queue"].as_array().ok_or("`queue` must be a list of pieces")?;
        queue.iter().try_for_each(|piece| table.deal(piece))?;
        if let Some(left) = start["randomizer"]["bag_state"].as_array() {
            table.unseen = Unseen::bag(left.iter().flat_map(kind));
        }
        Ok(table)
    }

    /// What `player` can see of a game whose rules suit the protocol.
    pub fn of(game: &Game, player: usize) -> Self {
        let (well, seat) = game.place_of(player).expect("the player is in the game");
        let (well, queue) = (&game.wells()[well], in_sight(game, player));
        let mut rows = well.stack().rows().to_vec();
        rows.resize(ROWS, 0);
        Self {
            rows,
            hold: well.seats()[seat].held().and_then(kind_of),
            unseen: unseen(game, player, &queue),
            queue,
            combo: well.tally().clears_in_a_row().min(u8::MAX.into()) as u8,
            back_to_back: well.tally().difficult_in_a_row() > 0,
        }
    }

    pub fn start_message(&self) -> Value {
        let row = |mask: &u64| {
            Value::from_iter((0..WIDTH).map(|col| (mask >> col & 1 == 1).then_some("G")))
        };
        let mut start = json!({
            "type": "start",
            "hold": self.hold.map(Kind::letter),
            "queue": Vec::from_iter(self.queue.iter().map(|kind| kind.letter())),
            "combo": self.combo,
            "back_to_back": self.back_to_back,
            "board": Value::from_iter(self.rows.iter().map(row)),
        });
        if let Unseen::Bag(_) = self.unseen {
            let left = Vec::from_iter(self.unseen.kinds().map(Kind::letter));
            start["randomizer"] = json!({ "type": "seven_bag", "bag_state": left });
        }
        start
    }

    /// The messages that lead from this table to `after`, if that move and new pieces do.
    pub fn messages_to(&self, after: &Self, played: Value) -> Option<Vec<Value>> {
        let mut table = self.clone();
        table.play(&played).ok()?;
        let new = after.queue.strip_prefix(&table.queue[..])?;
        let dealt = new.iter().map(|kind| json!({ "type": "new_piece", "piece": kind.letter() }));
        let messages =
            [json!({ "type": "play", "move": played })].into_iter().chain(dealt).collect();
        (table.queue, table.unseen) = (after.queue.clone(), after.unseen);
        (table == *after).then_some(messages)
    }

    pub fn deal(&mut self, piece: &Value) -> Result<(), String> {
        if self.queue.len() == MOST_PIECES {
            return Err(format!("the queue is past the limit of {MOST_PIECES} pieces"));
        }
        let kind = kind(piece)?;
        self.queue.push(kind);
        self.unseen = self.unseen.after(kind);
        Ok(())
    }

    /// Trusts the game on whether the place can be reached.
    pub fn play(&mut self, step: &Value) -> Result<Placement, String> {
        let placed = placement(step)?;
        let is_free = |cell: &Cell| {
            let row = self.rows.get(cell.row as usize).filter(|_| (cell.col as usize) < WIDTH);
            row.is_some_and(|row| row >> cell.col & 1 == 0)
        };
        if !placed.cells().iter().all(is_free) {
            return Err("the move's cells are not free".into());
        }
        let (used, hold) = match self.queue[..] {
            [live, ..] if live == placed.kind => (1, self.hold),
            [live, ..] if self.hold == Some(placed.kind) => (1, Some(live)),
            [live, next, ..] if self.hold.is_none() && next == placed.kind => (2, Some(live)),
            _ => return Err(format!("there is no {} to play", placed.kind.letter())),
        };
        self.queue.drain(..used);
        self.hold = hold;
        for cell in placed.cells() {
            self.rows[cell.row as usize] |= 1 << cell.col;
        }
        self.rows.retain(|row| row.count_ones() as usize != WIDTH);
        match ROWS - self.rows.len() {
            0 => self.combo = 0,
            rows => {
                self.combo = self.combo.saturating_add(1);
                self.back_to_back = placed.spin.is_difficult_clear(rows as u32);
            }
        }
        self.rows.resize(ROWS, 0);
        Ok(placed)
    }

    /// `None` with no piece in play.
    pub fn situation(&self) -> Option<Situation> {
        let (spare, queue) = split_spare(self.hold, &self.queue);
        let (board, combo, back_to_back) =
            (Board::of_rows(&self.rows), self.combo, self.back_to_back);
        (!queue.is_empty()).then(|| Situation {
            position: Position { board, spare, combo, back_to_back, ..Position::default() },
            queue: queue[..queue.len().min(DEEPEST)].to_vec(),
            unseen: if queue.len() > DEEPEST { Unseen::Any } else { self.unseen },
        })
    }

    fn moves_to(&self, placed: Placement) -> Option<Vec<fourfall_engine::Move>> {
        let (mut rules, mut setup) = (Rules::default(), Setup::default());
        rules.controls.half_turn = false;
        let cells =
            (0..ROWS as i32).flat_map(|row| (0..WIDTH as i32).map(move |col| Cell { col, row }));
        setup.board =
            cells.filter(|cell| self.rows[cell.row as usize] >> cell.col & 1 == 1).collect();
        setup.queue = placed.kind.letter().into();
        let game = Game::new(rules, &setup).ok()?;
        Some(moves(&game, &[Step::to(&game, placed)?]))
    }

    /// As a move of the protocol, with `keys` added in the words of `sim`.
    pub fn write(&self, placed: Placement) -> Value {
        let hold = (self.queue.first() != Some(&placed.kind)).then_some("hold");
        let steps = self.moves_to(placed).unwrap_or_default();
        let centre = placed.centre();
        json!({
            "location": {
                "type": placed.kind.letter(),
                "orientation": Placement::FACINGS[usize::from(placed.facing)],
                "x": centre.col,
                "y": centre.row,
            },
            "spin": SPINS.iter().find(|&&(_, spin)| spin == placed.spin).map(|(name, _)| name),
            "keys": hold.into_iter().chain(steps.into_iter().map(move_name)).collect::<Vec<_>>().join(" "),
        })
    }
}
