//! The pieces of a mode file: `pieces = "SET"`, and `[[piece]]` tables that draw them.

use fourfall_engine::rules::{Drawing, Rules, Shape};
use fourfall_engine::{RuleError, limits};
use fourfall_words::msg;
use unicode_width::UnicodeWidthChar;

use crate::colour::Colour;
use crate::mode::{Mode, PieceLook};
use crate::toml_tree::{Fault, Node, Val};
use crate::toml_value::{TomlValue, read_word};

pub const SETS: [&str; 8] =
    ["standard", "digits", "compact", "small", "tromino", "pentomino", "nes", "arcade"];

/// The drawings of each of [`SETS`] after the first, which is the engine's own.
const DRAWN: [&str; 7] = [
    include_str!("../parts/pieces-digits.toml"),
    include_str!("../parts/pieces-compact.toml"),
    include_str!("../parts/pieces-small.toml"),
    include_str!("../parts/pieces-tromino.toml"),
    include_str!("../parts/pieces-pentomino.toml"),
    include_str!("../parts/pieces-nes.toml"),
    include_str!("../parts/pieces-arcade.toml"),
];

pub fn read_set(mode: &mut Mode, node: &Node) -> Result<(), Fault> {
    let Some(drawn) = read_word(node, &SETS)?.checked_sub(1) else {
        let standard = Mode::default();
        mode.rules.pieces = standard.rules.pieces;
        mode.looks = standard.looks;
        return Ok(());
    };
    read_drawn(mode, Node::embedded(DRAWN[drawn]).leaves()[0].1, false)
}

/// If `adding`, the pieces join the mode's own and replace any with their letter.
pub fn read_drawn(mode: &mut Mode, list: &Node, adding: bool) -> Result<(), Fault> {
    if let Some(extra) = list.items().get(limits::KINDS as usize) {
        return extra
            .fault(move |key| msg!("rule-too-many-kinds", key = key, most = limits::KINDS));
    }
    if !adding {
        mode.rules.pieces.clear();
        mode.looks.clear();
    }
    let mut named = Vec::new();
    for node in list.items() {
        let (shape, look) = read_piece(node, &mode.rules.pieces)?;
        if named.contains(&shape.letter) {
            return node.fault(move |key| {
                msg!("rule-piece-named-twice", key = key, letter = shape.letter.to_string())
            });
        }
        named.push(shape.letter);
        if let Some(old) = mode.rules.pieces.iter().position(|old| old.letter == shape.letter) {
            mode.rules.pieces[old] = shape;
            mode.looks[old] = look;
        } else {
            mode.rules.pieces.push(shape);
            mode.looks.push(look);
        }
    }
    Ok(())
}

fn read_piece(node: &Node, earlier: &[Shape]) -> Result<(Shape, PieceLook), Fault> {
    let [letter, art, mark, colour] = node.fields(["letter", "art", "char", "colour"])?;
    let unused = |letter: &char| earlier.iter().all(|shape| shape.letter != *letter);
    let letter = match letter {
        Some(letter) => read_char(letter)?.to_ascii_uppercase(),
        None => ('A'..='Z').chain('0'..='9').chain('À'..).find(unused).unwrap_or('?'),
    };
    let Some(art) = art else { return node.fault(|key| msg!("rule-piece-needs-art", key = key)) };
    let shape = Shape::new(letter, read_art(art, letter)?);
    let mut roomy = Rules::default();
    roomy.well.width = limits::PIECE_SIZE;
    roomy.pieces = vec![shape.clone()];
    if let Err(error) = roomy.check() {
        return art.wrong(error.cause);
    }
    let usual = PieceLook::usual(letter);
    let look = PieceLook {
        mark: mark.map_or(Ok(usual.mark), read_char)?,
        colour: colour.map_or(Ok(usual.colour), Colour::read)?,
    };
    Ok((shape, look))
}

/// A list holds each orientation or, if none of its entries has several rows, the rows of one.
fn read_art(art: &Node, letter: char) -> Result<Vec<Drawing>, Fault> {
    let text = |node: &Node| match &node.value {
        Val::Text(text) => Ok(text.clone()),
        _ => node.expected(|key, found| msg!("rule-must-be-drawing", key = key, found = found)),
    };
    let mut texts = art.items().iter().map(text).collect::<Result<Vec<_>, _>>()?;
    if !texts.iter().any(|text| text.trim().contains(['/', '\n'])) {
        texts = vec![texts.join("/")];
    }
    let refuse = |error: RuleError| {
        art.fault(move |key| {
            msg!("rule-bad-drawing", key = key, letter = letter.to_string(), cause = error.cause)
        })
    };
    let drawing = |text: &String| text.parse().or_else(refuse);
    texts.iter().map(drawing).collect()
}

fn read_char(node: &Node) -> Result<char, Fault> {
    match String::read(node)?.chars().collect::<Vec<_>>()[..] {
        [only] if only.width() == Some(1) => Ok(only),
        _ => {
            node.expected(|key, found| msg!("rule-must-be-one-character", key = key, found = found))
        }
    }
}

/// As `[[piece]]` tables.
pub fn write(mode: &Mode) -> String {
    let piece = |(shape, look): (&Shape, &PieceLook)| {
        let art = match &shape.drawings[..] {
            [only] => format!("\"\"\"\n{}\n\"\"\"", only.to_string().replace('/', "\n")),
            // The last slash keeps a drawing of one row from being read as a row of a larger one.
            each => {
                let ended = |art: String| if art.contains('/') { art } else { art + "/" };
                each.iter().map(|art| ended(art.to_string())).collect::<Vec<_>>().write()
            }
        };
        let (letter, mark) = (shape.letter.to_string().write(), look.mark.to_string().write());
        let colour = look.colour.write();
        format!("\n[[piece]]\nletter = {letter}\nchar = {mark}\ncolour = {colour}\nart = {art}\n")
    };
    mode.rules.pieces.iter().zip(&mode.looks).map(piece).collect()
}
