//! Small files in the layout of TETR.IO's replays.

use fourfall_engine::{Button, Game};
use serde_json::{Value, json};

use crate::{mode, plan, start};

/// One player's round.
#[derive(Clone)]
pub struct Side {
    pub name: &'static str,
    /// Keys by TETR.IO's names, each tapped; `+4` is an attack of four rows, and `@30` a wait in frames.
    pub words: String,
    /// The pieces, lines and attack that the file claims.
    pub totals: [u32; 3],
    pub has_won: bool,
}

impl Side {
    pub fn new(name: &'static str, words: &str, totals: [u32; 3]) -> Self {
        Self { name, words: words.into(), totals, has_won: false }
    }

    pub fn winning(self) -> Self {
        Self { has_won: true, ..self }
    }

    /// Some pieces stacked tidily, by the engine's own rules, in a file with no combos or garbage.
    /// Every `slip`th is dropped where it appears.
    pub fn stacking(name: &'static str, seed: u64, pieces: u32, slip: u32) -> Self {
        let mut game: Game = start(mode("modern deal.randomiser=lehmer-bag deal.first=''"), seed)
            .series
            .game
            .clone();
        let (mut words, mut attack) = (String::new(), 0);
        for piece in 1..=pieces {
            let lines = game.wells()[0].tally().lines;
            let (buttons, after) = plan(&game, 0);
            if piece % slip == 0 {
                game.play(0, fourfall_engine::Move::Drop);
            } else {
                words.extend(buttons.iter().map(|button| match button {
                    Button::Left => "moveLeft ",
                    Button::Right => "moveRight ",
                    Button::Cw => "rotateCW ",
                    _ => "rotateCCW ",
                }));
                game = after;
            }
            words += "hardDrop @12 ";
            attack += [0, 0, 1, 2, 4][(game.wells()[0].tally().lines - lines) as usize];
        }
        Self::new(name, &words, [pieces, game.wells()[0].tally().lines, attack])
    }

    fn stream(&self, options: Value) -> Value {
        let (mut frame, mut events) = (1, Vec::new());
        for (id, word) in (1..).zip(self.words.split_whitespace()) {
            let mut add = |after: u32, kind: &str, data: Value| {
                events.push(json!({ "frame": frame + after, "type": kind, "data": data }));
            };
            if let Some(frames) = word.strip_prefix('@') {
                frame += frames.parse::<u32>().unwrap();
            } else if let Some(rows) = word.strip_prefix('+') {
                let attack =
                    json!({ "amt": rows.parse::<u32>().unwrap(), "iid": id, "ackiid": 999 });
                add(0, "ige", json!({ "type": "interaction", "data": attack }));
                add(0, "ige", json!({ "type": "interaction_confirm", "data": attack }));
            } else {
                add(0, "keydown", json!({ "key": word, "subframe": 0.3 }));
                add(2, "keyup", json!({ "key": word, "subframe": 0.6 }));
                frame += 5;
            }
        }
        events.push(json!({ "frame": frame, "type": "end", "data": {} }));
        let [pieces, lines, attack] = self.totals;
        let stats =
            json!({ "piecesplaced": pieces, "lines": lines, "garbage": { "attack": attack } });
        let reason = if self.has_won { "winner" } else { "topout" };
        json!({ "options": options, "events": events, "results": { "stats": stats, "gameoverreason": reason } })
    }
}

/// A match, whose rounds have the seeds from `seed` up.
pub fn duel(seed: u64, options: &Value, rounds: &[[Side; 2]]) -> Vec<u8> {
    let round = |(seed, sides): (u64, &[Side; 2])| {
        let mut options = options.clone();
        options["seed"] = seed.into();
        sides
            .each_ref()
            .map(|side| json!({ "username": side.name, "replay": side.stream(options.clone()) }))
    };
    let rounds = Vec::from_iter((seed..).zip(rounds).map(round));
    file("league", json!([]), json!({ "rounds": rounds }))
}

pub fn solo(kind: &str, options: Value, side: &Side) -> Vec<u8> {
    file(kind, json!([{ "username": side.name }]), side.stream(options))
}

fn file(kind: &str, users: Value, replay: Value) -> Vec<u8> {
    let top = json!({ "version": 1, "ts": "2026-12-24T20:00:00.000Z", "gamemode": kind, "users": users, "replay": replay });
    top.to_string().into_bytes()
}

/// Options under which [`Side::stacking`] gives its totals.
pub fn plain() -> Value {
    json!({ "hasgarbage": true, "combotable": "none", "spinbonuses": "none", "allclears": false, "b2bchaining": false })
}

/// Otter against Zoe, who slips less often and wins every round but the second.
pub fn otter_and_zoe(seed: u64, rounds: u64, pieces: u32) -> Vec<u8> {
    let round = |index: u64| {
        let [otter, zoe] = [("otter", 14), ("zoe", 999)]
            .map(|(name, slip)| Side::stacking(name, seed + index, pieces, slip));
        if index == 1 { [otter.winning(), zoe] } else { [otter, zoe.winning()] }
    };
    duel(seed, &plain(), &Vec::from_iter((0..rounds).map(round)))
}
