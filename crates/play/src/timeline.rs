//! A game's inputs, kept in the form that a replay stores: about two bytes each.
//!
//! Each is one number, `milliseconds since the last << 5 | code`. Codes 0 to 23 are a press, release
//! or tap of eight buttons. The rest are rarer and are followed by what they need.

use fourfall_engine::{Action, Button, Copied, Delivery, Exchange, Micros, Move, limits};
use fourfall_words::msg;

use crate::refusal::Refusal;
use crate::roster::Player;
use crate::wire::{Reader, Writer};

/// Codes 24 to 27: the inputs that follow are this player's.
const PLAYER: u64 = 24;
/// Followed by the button.
const CHARGE: u64 = 28;
/// Followed by handling as format 1 had it.
const HANDLING_1: u64 = 29;
const NEXT_ROUND: u64 = 30;
/// Followed by one of the numbers below.
const OTHER: u64 = 31;
const UNDO: u64 = 0;
const REDO: u64 = 1;
/// Followed by handling as format 3 had it.
const HANDLING_3: u64 = 2;
/// Followed by the aim.
const AIM: u64 = 3;
/// Followed by the player whose inputs come next, where codes 24 to 27 are too few.
const FURTHER_PLAYER: u64 = 4;
/// Followed by the attack's id, sender and rows, and the rows that it had seen.
const RECEIVE: u64 = 5;
const RESIGN: u64 = 6;
/// Followed by handling as format 4 has it.
const HANDLING_4: u64 = 7;
/// The steps of a copied game. Its moves have the numbers from the last on, in the order below.
const FALL: u64 = 8;
/// Followed by the column.
const HOLE: u64 = 9;
/// Followed by its worth, and the rows that it cancelled and sent.
const ATTACK: u64 = 10;
/// Each followed by its new value.
const LEVEL: u64 = 11;
const SCORE: u64 = 12;
const MOVE: u64 = 13;
const MOVES: [Move; 11] = {
    use Move::*;
    [Left, Right, Down, WallLeft, WallRight, Sonic, Cw, Ccw, Half, Hold, Drop]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogEntry {
    Act { player: Player, action: Action },
    NextRound,
    Undo,
    Redo,
}

/// A place in a timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    offset: usize,
    at: Micros,
    player: Player,
}

/// Always well formed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    written: Writer,
    end: Cursor,
}

impl Timeline {
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        let mut end = Cursor::default();
        while next(bytes, &mut end)?.is_some() {}
        Ok(Self { written: Writer(bytes.to_vec()), end })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.written.0
    }

    /// The time of the last input.
    pub fn end(&self) -> Micros {
        self.end.at
    }

    /// The soonest at or after `at` that an input of `player` can be added.
    ///
    /// Inputs at one instant stand in the order of their seats. One that comes after a later seat's
    /// therefore takes the next millisecond.
    pub fn place_for(&self, at: Micros, player: Player) -> Micros {
        if at == self.end.at && player < self.end.player { at + Micros::from_ms(1) } else { at }
    }

    /// `at` is a whole number of milliseconds, and no earlier than the last.
    pub fn push(&mut self, at: Micros, entry: LogEntry) {
        let wait = (at - self.end.at).ms() << 5;
        let out = &mut self.written;
        let number = |button| Button::ALL.iter().position(|&b| b == button).unwrap_or(0) as u64;
        match entry {
            LogEntry::NextRound => out.numbers([wait | NEXT_ROUND]),
            LogEntry::Undo => out.numbers([wait | OTHER, UNDO]),
            LogEntry::Redo => out.numbers([wait | OTHER, REDO]),
            LogEntry::Act { player, action } => {
                if player != self.end.player {
                    match player.0 as u64 {
                        seat @ ..4 => out.numbers([PLAYER + seat]),
                        seat => out.numbers([OTHER, FURTHER_PLAYER, seat]),
                    }
                    self.end.player = player;
                }
                match action {
                    Action::Press(button) => out.numbers([wait | number(button)]),
                    Action::Release(button) => out.numbers([wait | (8 + number(button))]),
                    Action::Tap(button) => out.numbers([wait | (16 + number(button))]),
                    Action::Charge(button) => out.numbers([wait | CHARGE, number(button)]),
                    Action::SetHandling(handling) => {
                        out.numbers([wait | OTHER, HANDLING_4]);
                        out.handling(&handling);
                    }
                    Action::Aim(aim) => {
                        out.numbers([wait | OTHER, AIM]);
                        out.aim(aim);
                    }
                    Action::Receive(Delivery { id, sender, rows, seen, .. }) => {
                        out.numbers([wait | OTHER, RECEIVE]);
                        out.numbers([id, sender as u32, rows, seen].map(u64::from));
                    }
                    Action::Resign => out.numbers([wait | OTHER, RESIGN]),
                    Action::Copy(copied) => {
                        out.numbers([wait | OTHER]);
                        write_copied(out, copied);
                    }
                    _ => unreachable!("every action has a code"),
                }
            }
        }
        self.end.at = at;
        self.end.offset = out.0.len();
    }

    /// The entry at `cursor`, if it is no later than `until`. The cursor moves past it.
    pub fn step(&self, cursor: &mut Cursor, until: Micros) -> Option<(Micros, LogEntry)> {
        let mut after = *cursor;
        let entry = next(self.bytes(), &mut after).ok()?.filter(|_| after.at <= until)?;
        *cursor = after;
        Some((after.at, entry))
    }

    pub fn entries(&self) -> impl Iterator<Item = (Micros, LogEntry)> {
        let mut cursor = Cursor::default();
        std::iter::from_fn(move || self.step(&mut cursor, limits::TIME))
    }
}

fn write_copied(out: &mut Writer, copied: Copied) {
    match copied {
        Copied::Fall => out.numbers([FALL]),
        Copied::Hole(col) => out.numbers([HOLE, col.into()]),
        Copied::Attack(Exchange { attack, cancelled, sent }) => {
            out.numbers([ATTACK, attack.into(), cancelled.into(), sent.into()]);
        }
        Copied::Level(level) => out.numbers([LEVEL, level.into()]),
        Copied::Score(score) => out.numbers([SCORE, score]),
        Copied::Move(step) => {
            let index = MOVES.iter().position(|&known| known == step);
            out.numbers([MOVE + index.expect("every move has a code") as u64]);
        }
        _ => unreachable!("every step has a code"),
    }
}

/// `None` for a code that is no step of a copied game.
fn read_copied(code: u64, from: &mut Reader) -> Result<Option<Copied>, Refusal> {
    Ok(match code {
        FALL => Some(Copied::Fall),
        HOLE => Some(Copied::Hole(from.small()?)),
        ATTACK => {
            let [attack, cancelled, sent] = [(); 3].map(|()| from.small());
            Some(Copied::Attack(Exchange { attack: attack?, cancelled: cancelled?, sent: sent? }))
        }
        LEVEL => Some(Copied::Level(from.small()?)),
        SCORE => Some(Copied::Score(from.number()?)),
        _ => (MOVE..).zip(MOVES).find(|&(own, _)| own == code).map(|(_, step)| Copied::Move(step)),
    })
}

fn next(bytes: &[u8], cursor: &mut Cursor) -> Result<Option<LogEntry>, Refusal> {
    let unknown = || Refusal::Unknown(msg!("replay-unknown-input"));
    let button = |number: u64| Button::ALL.get(number as usize).copied().ok_or_else(unknown);
    let mut from = Reader(&bytes[cursor.offset..]);
    while !from.0.is_empty() {
        let number = from.number()?;
        cursor.at += Micros::from_ms(number >> 5);
        if cursor.at > limits::TIME {
            return Err(Refusal::TooLarge);
        }
        let player = cursor.player;
        let act = |action| LogEntry::Act { player, action };
        let entry = match number & 31 {
            code @ 0..8 => act(Action::Press(button(code)?)),
            code @ 8..16 => act(Action::Release(button(code - 8)?)),
            code @ 16..PLAYER => act(Action::Tap(button(code - 16)?)),
            code @ PLAYER..CHARGE => {
                cursor.player = Player((code - PLAYER) as usize);
                continue;
            }
            CHARGE => act(Action::Charge(button(from.small()?.into())?)),
            HANDLING_1 => act(Action::SetHandling(from.handling(1)?)),
            NEXT_ROUND => LogEntry::NextRound,
            _ => match from.number()? {
                UNDO => LogEntry::Undo,
                REDO => LogEntry::Redo,
                HANDLING_3 => act(Action::SetHandling(from.handling(3)?)),
                HANDLING_4 => act(Action::SetHandling(from.handling(4)?)),
                AIM => act(Action::Aim(from.aim()?)),
                RECEIVE => {
                    let [id, sender, rows, seen] = [(); 4].map(|()| from.small());
                    act(Action::Receive(Delivery::new(id?, sender? as usize, rows?, seen?)))
                }
                RESIGN => act(Action::Resign),
                FURTHER_PLAYER => {
                    cursor.player = Player(from.small()? as usize);
                    continue;
                }
                code => act(Action::Copy(read_copied(code, &mut from)?.ok_or_else(unknown)?)),
            },
        };
        cursor.offset = bytes.len() - from.0.len();
        return Ok(Some(entry));
    }
    Ok(None)
}
