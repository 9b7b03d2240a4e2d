//! Writes what became of a `sim` case.

use std::io::{self, Write};

use fourfall_engine::rules::Rules;
use fourfall_engine::{Game, Lock, Outcome, Piece, Spin, Well};
use fourfall_modes::Mode;
use fourfall_play::{Player, Series, Stats};
use serde_json::{Value, json};

use super::details;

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

pub fn lock_json(rules: &Rules, player: Player, lock: &Lock) -> Value {
    let spin = match lock.spin {
        Spin::Mini => "mini",
        Spin::Full => "full",
        _ => "none",
    };
    json!({
        "piece": rules.pieces[lock.piece.kind()].letter,
        "player": player.number(),
        "cells": cells(lock.piece),
        "spin": spin,
        "lines": lock.lines(),
        "points": lock.points,
        "attack": lock.attack,
    })
}

/// Writes one line. `play` shows each lock to its visitor, which writes it at once, and then
/// returns the series as it ended, and any statistics that were asked for.
pub fn write(
    out: &mut impl Write,
    name: &Value,
    mode: &Mode,
    play: impl FnOnce(&mut dyn FnMut(Player, &Lock)) -> (Series, Option<Stats>),
) -> io::Result<()> {
    write!(out, r#"{{"name":{name},"locks":["#)?;
    let (mut written, mut separator) = (Ok(()), "");
    let (series, stats) = play(&mut |player, lock| {
        if written.is_ok() {
            let mut json = lock_json(&mode.rules, player, lock);
            details::add_to_lock(&mut json, lock);
            written = write!(out, "{separator}{json}");
        }
        separator = ",";
    });
    written?;
    write!(out, "]")?;
    let mut answer = ending(&series.game);
    details::add_to_ending(&mut answer, &series.game);
    if let Some(stats) = stats {
        answer["stats"] = details::of_stats(&stats, &series);
    }
    for (key, value) in answer.as_object().into_iter().flatten() {
        write!(out, r#","{key}":{value}"#)?;
    }
    writeln!(out, "}}")
}

/// The fields that describe the game as it ended.
fn ending(game: &Game) -> Value {
    let letter = |piece: Piece| game.rules().pieces[piece.kind()].letter;
    let live = |piece| json!({ "piece": letter(piece), "cells": cells(piece) });
    let (first, tally) = (&game.wells()[0], game.wells()[0].tally());
    let mut answer = json!({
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
