//! Writes what became of a `sim` case.

use fourfall_engine::{Game, Lock, Outcome, Piece, Spin, Well};
use serde_json::{Value, json};

fn cells(piece: Piece) -> Vec<[i32; 2]> {
    let mut cells: Vec<[i32; 2]> = piece.cells().map(|cell| [cell.col, cell.row]).collect();
    cells.sort_unstable();
    cells
}

fn board(well: &Well) -> Vec<String> {
    let stack = well.stack();
    let cell = |mask: u64, col: i32| if mask >> col & 1 == 1 { 'X' } else { '.' };
    let row = |&mask: &u64| (0..stack.width()).map(|col| cell(mask, col)).collect();
    stack.rows()[..stack.height() as usize].iter().rev().map(row).collect()
}

fn state(game: &Game, player: usize) -> &'static str {
    match game.outcome(player) {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Draw => "draw",
        _ => "playing",
    }
}

pub fn lock_json(game: &Game, player: usize, lock: &Lock) -> Value {
    let spin = match lock.spin {
        Spin::Mini => "mini",
        Spin::Full => "full",
        _ => "none",
    };
    json!({
        "piece": game.rules().pieces[lock.piece.kind()].letter,
        "player": player + 1,
        "cells": cells(lock.piece),
        "spin": spin,
        "lines": lock.rows.count(),
        "points": lock.points,
    })
}

/// `locks` has each one's player.
pub fn write(name: &Value, game: &Game, locks: &[(usize, Lock)]) -> Value {
    let letter = |piece: Piece| game.rules().pieces[piece.kind()].letter;
    let lock = |(player, lock): &(usize, Lock)| lock_json(game, *player, lock);
    let live = |piece| json!({ "piece": letter(piece), "cells": cells(piece) });
    let (first, tally) = (&game.wells()[0], game.wells()[0].tally());
    let mut answer = json!({
        "name": name,
        "locks": locks.iter().map(lock).collect::<Value>(),
        "live": game.seats().map(|seat| seat.piece().map(live)).collect::<Value>(),
        "board": board(first),
        "score": tally.score,
        "lines": tally.lines,
        "level": tally.level,
        "state": state(game, 0),
    });
    if game.wells().len() > 1 {
        let each = |(player, well): (usize, &Well)| {
            json!({
                "board": board(well),
                "score": well.tally().score,
                "lines": well.tally().lines,
                "incoming": well.incoming(),
                "sent": well.sent(),
                "state": state(game, player),
            })
        };
        answer["wells"] = game.wells().iter().enumerate().map(each).collect();
    }
    answer
}
