//! The details of a `sim` answer: goals, attacks and statistics.

use fourfall_engine::{Cell, Failure, Game, Incoming, Lock, Micros, Progress};
use fourfall_play::{Player, PlayerStats, Series, Stats};
use serde_json::{Value, json};

fn ms(time: Micros) -> Value {
    if time.0.is_multiple_of(1000) { time.ms().into() } else { (time.0 as f64 / 1e3).into() }
}

pub fn add_to_lock(json: &mut Value, lock: &Lock) {
    json["combo"] = lock.combo.into();
    json["back_to_back"] = lock.back_to_back.into();
    json["surge"] = lock.surge.into();
    json["attacks"] = lock.attacks().collect();
    json["cascaded"] = lock.cascaded.into();
}

pub fn add_to_ending(answer: &mut Value, game: &Game) {
    add_goals(answer, game, 0);
    if game.rules().fade.on {
        answer["visible"] = visible(game).into();
    }
    if !game.rules().players.versus {
        return;
    }
    for (player, well) in game.wells().iter().enumerate() {
        let json = &mut answer["wells"][player];
        add_goals(json, game, player);
        json["team"] = game.rules().players.team_of(player).into();
        json["target"] = game.target_of(player).map(|target| Player(target).number()).into();
        json["attacks"] = well.attacks().map(attack).collect();
    }
}

fn add_goals(json: &mut Value, game: &Game, well: usize) {
    let well = &game.wells()[well];
    let progress = |Progress { count, made, target, .. }| {
        (count.name(), json!({ "made": made, "target": target }))
    };
    json["goals"] = well.goals().map(progress).collect();
    json["limits"] = well.limits().map(progress).collect();
    json["failure"] = well.failure().map(failure_name).into();
}

/// The key that was broken, without its section.
fn failure_name(failure: Failure) -> &'static str {
    match failure {
        Failure::Limit(count) => count.name(),
        Failure::OtherClear => "other_clear",
        Failure::OutOfPieces => "finite",
        Failure::OutOfTime => "seconds",
        _ => unreachable!("every failure has a name"),
    }
}

fn attack(attack: &Incoming) -> Value {
    json!({
        "sender": Player(attack.sender).number(),
        "id": attack.id,
        "rows": attack.rows,
        "arrives": ms(attack.arrives),
    })
}

/// The rows of `board`, with only the cells that can be seen.
fn visible(game: &Game) -> Vec<String> {
    let stack = game.wells()[0].stack();
    let cell = |col, row| if game.visibility(0, Cell { col, row }) > 0 { 'X' } else { '.' };
    let row = |row| (0..stack.width()).map(|col| cell(col, row)).collect();
    (0..stack.height()).rev().map(row).collect()
}

/// An object for each player.
pub fn of_stats(stats: &Stats, series: &Series) -> Value {
    let of_player = |(player, own): (usize, &PlayerStats)| {
        let rates = stats.rates(Player(player), series.time());
        let letters = series.game.rules().pieces.iter().map(|shape| shape.letter.to_string());
        json!({
            "time_ms": ms(rates.time),
            "pieces": own.pieces,
            "by_piece": letters.zip(own.by_kind.iter().copied()).collect::<Value>(),
            "keys": own.keys,
            "faults": stats.judges_finesse().then_some(own.faults),
            "attack": own.attack,
            "sent": own.sent,
            "garbage_lines": own.garbage_lines,
            "drought": own.drought,
            "burn": own.burn,
            "pps": rates.pps,
            "kpp": rates.kpp,
            "apm": rates.apm,
            "app": rates.app,
            "vs": rates.vs,
            "finesse": rates.finesse,
            "quad_rate": rates.quad_rate,
        })
    };
    stats.players.iter().enumerate().map(of_player).collect()
}
