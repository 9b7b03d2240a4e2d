//! A game that a test sets up and plays in words.

use fourfall_engine::rules::Rules;
use fourfall_engine::{
    Action, Button, Cell, Event, EventKind, Game, Handling, Input, Lock, Micros, Move, Piece,
    Setup, Well,
};
use fourfall_modes::names::button_name;

pub struct Table {
    pub game: Game,
    pub events: Vec<Event>,
}

/// A piece's cells as (column, row), sorted.
pub fn cells(piece: Piece) -> Vec<(i32, i32)> {
    let mut cells: Vec<_> = piece.cells().map(|cell| (cell.col, cell.row)).collect();
    cells.sort_unstable();
    cells
}

/// `2:word` is player 2's word.
fn addressed(word: &str) -> (usize, &str) {
    word.split_once(':')
        .map_or((0, word), |(player, word)| (player.parse::<usize>().unwrap() - 1, word))
}

impl Table {
    /// `mode` is as for [`crate::mode`]. `board` has rows from the top, apart by white space.
    pub fn new(mode: &str, queue: &str, board: &str) -> Self {
        Self::of(crate::mode(mode).rules, queue, board, 0)
    }

    pub fn of(rules: Rules, queue: &str, board: &str, seed: u64) -> Self {
        let mut setup = Setup::seeded(seed);
        setup.queue = queue.into();
        for (row, text) in (0..).zip(board.split_whitespace().rev()) {
            let filled = (0..).zip(text.chars()).filter(|&(_, cell)| cell != '.');
            setup.board.extend(filled.map(|(col, _)| Cell { col, row }));
        }
        Self { game: Game::new(rules, &setup).unwrap(), events: Vec::new() }
    }

    /// Changes player 1's handling.
    pub fn handling(mut self, change: impl FnOnce(&mut Handling)) -> Self {
        let mut handling = Handling::default();
        change(&mut handling);
        self.game.apply(Input::new(Micros::ZERO, 0, Action::SetHandling(handling)));
        self
    }

    /// The words of `sim`'s `moves`; `down*5` repeats one.
    pub fn moves(&mut self, words: &str) -> &mut Self {
        for (player, word) in words.split_whitespace().map(addressed) {
            let (word, times) = word.split_once('*').unwrap_or((word, "1"));
            let step = match word {
                "left" => Move::Left,
                "right" => Move::Right,
                "down" => Move::Down,
                "wall-left" => Move::WallLeft,
                "wall-right" => Move::WallRight,
                "sonic" => Move::Sonic,
                "cw" => Move::Cw,
                "ccw" => Move::Ccw,
                "180" => Move::Half,
                "hold" => Move::Hold,
                "drop" => Move::Drop,
                _ => panic!("no move `{word}`"),
            };
            for _ in 0..times.parse().unwrap() {
                self.events.extend(self.game.play(player, step));
            }
        }
        self
    }

    /// `@100` runs to that millisecond and `@5f` to that frame. `+left` presses, `-left` releases,
    /// `left` does both, `~left` taps and `^left` charges.
    pub fn keys(&mut self, words: &str) -> &mut Self {
        for (player, word) in words.split_whitespace().map(addressed) {
            if let Some(time) = word.strip_prefix('@') {
                let unit =
                    if time.ends_with('f') { self.game.rules().frames.length.0 } else { 1000 };
                let count: u64 = time.trim_end_matches('f').parse().unwrap();
                self.events.extend(self.game.advance(Micros(count * unit)));
                continue;
            }
            let name = word.trim_start_matches(['+', '-', '~', '^']);
            let button = *Button::ALL.iter().find(|&&b| button_name(b) == name).unwrap();
            let actions: &[fn(Button) -> Action] = match &word[..word.len() - name.len()] {
                "+" => &[Action::Press],
                "-" => &[Action::Release],
                "~" => &[Action::Tap],
                "^" => &[Action::Charge],
                _ => &[Action::Press, Action::Release],
            };
            for action in actions {
                let input = Input::new(self.game.now(), player, action(button));
                self.events.extend(self.game.apply(input));
            }
        }
        self
    }

    pub fn well(&self) -> &Well {
        &self.game.wells()[0]
    }

    pub fn live(&self, player: usize) -> Option<Piece> {
        self.game.seats().nth(player).unwrap().piece()
    }

    /// The leftmost column and lowest row of player 1's piece.
    pub fn at(&self) -> (i32, i32) {
        self.place(0)
    }

    pub fn place(&self, player: usize) -> (i32, i32) {
        let corner = self.live(player).expect("a live piece").corner();
        (corner.col, corner.row)
    }

    pub fn locks(&self) -> Vec<Lock> {
        let lock = |event: &Event| {
            if let EventKind::Locked(lock) = event.kind { Some(lock) } else { None }
        };
        self.events.iter().filter_map(lock).collect()
    }

    pub fn lock_times(&self) -> Vec<Micros> {
        self.events.iter().filter(|event| event.kind.is_lock()).map(|event| event.at).collect()
    }

    pub fn points(&self) -> Vec<u64> {
        self.locks().iter().map(|lock| lock.points).collect()
    }

    /// A well's stack, as rows from the top with a space between them.
    pub fn board(&self, well: usize) -> String {
        let stack = self.game.wells()[well].stack();
        let cell = |mask: u64, col| if mask >> col & 1 == 1 { 'X' } else { '.' };
        let row = |&mask: &u64| (0..stack.width()).map(|col| cell(mask, col)).collect::<String>();
        stack.rows()[..stack.height() as usize].iter().rev().map(row).collect::<Vec<_>>().join(" ")
    }

    /// The letters of the first `count` pieces that player 1 is dealt under `rules`.
    pub fn deal(mut rules: Rules, seed: u64, count: usize) -> String {
        // In a well that keeps nothing, no game ends.
        rules.well.width = 64;
        rules.well.height = 4;
        rules.goal = Default::default();
        rules.well.hidden = 8;
        rules.well.spill = true;
        rules.top_out.lock_out = false;
        rules.spawn.row = Rules::default().spawn.row;
        let ceiling = format!("{} ", ".".to_owned() + &"X".repeat(63)).repeat(4);
        let mut table = Self::of(rules, "", &ceiling, seed);
        table.moves(&format!("drop*{count}"));
        table
            .locks()
            .iter()
            .map(|lock| table.game.rules().pieces[lock.piece.kind()].letter)
            .collect()
    }
}
