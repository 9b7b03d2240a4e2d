//! The kicks of a mode file: `rotation.kicks = "SYSTEM"`, and `[kicks.PIECES]` tables on top.

use fourfall_engine::Offset;
use fourfall_engine::rules::{KickTable, Kicked, Rules};
use fourfall_words::msg;

use crate::error::{quoted, with_suggestion};
use crate::mode::Mode;
use crate::toml_tree::{Fault, Node, Val, toml_text};
use crate::toml_value::read_word;

pub const SYSTEMS: [&str; 5] = ["srs", "none", "ars", "nudge", "wide"];

/// The tables of each of [`SYSTEMS`] after the first, which is the engine's own.
const TABLES: [&str; 4] = [
    "",
    include_str!("../parts/kicks-ars.toml"),
    include_str!("../parts/kicks-nudge.toml"),
    include_str!("../parts/kicks-wide.toml"),
];

const FACINGS: [char; 4] = ['0', 'R', '2', 'L'];
const MOST_TRIES: usize = 32;
const MOST_TABLES: usize = 80;
const FURTHEST: i8 = 16;

pub fn read_system(mode: &mut Mode, node: &Node) -> Result<(), Fault> {
    let Some(system) = read_word(node, &SYSTEMS)?.checked_sub(1) else {
        mode.rules.rotation.kicks = Rules::default().rotation.kicks;
        return Ok(());
    };
    mode.rules.rotation.kicks.clear();
    let tables = Node::embedded(TABLES[system]);
    tables.leaves().iter().try_for_each(|(key, node)| read_turn(mode, key, node))
}

/// Each turn's name, such as `0R`, with the orientations that it is from and to.
fn turns() -> impl Iterator<Item = (String, usize, usize)> {
    let name = |from: usize, to: usize| format!("{}{}", FACINGS[from], FACINGS[to]);
    (0..16).map(move |pair| (name(pair / 4, pair % 4), pair / 4, pair % 4))
}

/// `key` is `kicks.PIECES.TURN`.
pub fn read_turn(mode: &mut Mode, key: &str, node: &Node) -> Result<(), Fault> {
    let Some((pieces, turn)) = key.strip_prefix("kicks.").and_then(|rest| rest.rsplit_once('.'))
    else {
        return node.fault(|key| msg!("rule-kicks-need-turn", key = key));
    };
    let size = pieces.strip_prefix("size").and_then(|size| size.parse().ok());
    let pieces = match (&pieces.chars().collect::<Vec<_>>()[..], size) {
        (['a', 'l', 'l'], _) => Kicked::All,
        (_, Some(size)) => Kicked::Size(size),
        (&[letter], _) => Kicked::Letter(letter.to_ascii_uppercase()),
        _ => return node.fault(|key| msg!("rule-kicks-need-pieces", key = key)),
    };
    let tables = &mut mode.rules.rotation.kicks;
    let index = tables.iter().position(|table| table.pieces == pieces).unwrap_or_else(|| {
        tables.push(KickTable::new(pieces));
        tables.len() - 1
    });
    if index >= MOST_TABLES {
        return node.fault(|key| msg!("rule-too-many-kick-tables", key = key, most = MOST_TABLES));
    }
    let turn = turn.replace(['>', '_'], "").to_uppercase();
    let list = match turns().find(|(name, ..)| *name == turn) {
        Some((_, from, to)) => &mut tables[index].turns[from][to],
        None if turn == "ANY" => &mut tables[index].any,
        None => {
            return node.fault(move |key| {
                let known = turns().map(|(name, ..)| name).chain(["any".to_owned()]);
                let problem = msg!("rule-unknown-turn", key = key, name = quoted(&turn));
                with_suggestion(problem, &turn, known)
            });
        }
    };
    *list = read_offsets(node)?;
    Ok(())
}

/// From `"0,0 -1,0"`, `"(0,0) (-1,0)"` or `[[0, 0], [-1, 0]]`.
fn read_offsets(node: &Node) -> Result<Vec<Offset>, Fault> {
    let text = if let Val::Text(text) = &node.value { text.clone() } else { node.to_string() };
    let words = text.split(|c: char| c.is_whitespace() || ",()[]".contains(c));
    let near = |word: &str| word.parse().ok().filter(|n| (-FURTHEST..=FURTHEST).contains(n));
    let numbers: Option<Vec<i8>> = words.filter(|word| !word.is_empty()).map(near).collect();
    match numbers.as_deref().map(<[i8]>::as_chunks) {
        Some((pairs, [])) if pairs.len() <= MOST_TRIES => {
            Ok(pairs.iter().map(|&[right, up]| Offset { right, up }).collect())
        }
        _ => node.expected(|key, found| {
            msg!(
                "rule-must-be-kicks",
                key = key,
                most = MOST_TRIES,
                furthest = FURTHEST.unsigned_abs(),
                found = found
            )
        }),
    }
}

/// As `[kicks.PIECES]` tables, to follow `rotation.kicks = "none"`.
pub fn write(mode: &Mode) -> String {
    let line = |name: &str, offsets: &[Offset]| {
        let pairs: Vec<_> = offsets.iter().map(|by| format!("{},{}", by.right, by.up)).collect();
        format!("{name} = \"{}\"\n", pairs.join(" "))
    };
    let mut text = String::new();
    for table in &mode.rules.rotation.kicks {
        let pieces = match table.pieces {
            Kicked::Size(size) => format!("size{size}"),
            Kicked::Letter(letter) => toml_text(&letter.to_string()),
            _ => "all".to_owned(),
        };
        text += &format!("\n[kicks.{pieces}]\n{}", line("any", &table.any));
        for (name, from, to) in turns().filter(|&(_, from, to)| !table.turns[from][to].is_empty()) {
            text += &line(&name, &table.turns[from][to]);
        }
    }
    text
}
