//! The words and pictures of lessons, puzzles and drills.

use fourfall_engine::{Button, Game, Move};
use fourfall_learn::{Attempt, Habit};
use fourfall_modes::names::BUTTONS;
use fourfall_modes::{Mode, Puzzle};
use fourfall_view::{Block, Device, Fill, Pieces, Plot, PlotKind, Tile, TouchControls, WellView};

use super::format::counted;
use super::scene::Scene;
use super::words;
use fourfall_input::{Keymap, Profile};
use fourfall_store::Settings;

/// A drill's figures are of this many of its latest rounds.
pub const ROUNDS: usize = 10;

/// What the player does for a button, on the device in use.
fn control(button: Button, keys: &Keymap, touch: TouchControls) -> String {
    let (by_button, by_swipe) = match button {
        _ if keys.device != Device::Touch => {
            let label = keys.button_label(Profile::Solo, button);
            return if label.is_empty() {
                format!("the key for {}", words::button(button))
            } else {
                label
            };
        }
        Button::Left => ("the left arrow", "a drag left"),
        Button::Right => ("the right arrow", "a drag right"),
        Button::Soft => ("the down arrow", "a slow drag down"),
        Button::Hard => ("Drop", "a flick down"),
        Button::Cw => ("the turn-right button", "a tap on the right"),
        Button::Ccw => ("the turn-left button", "a tap on the left"),
        Button::Hold => ("Hold", "a flick up"),
        _ => ("180", "two taps"),
    };
    if touch.buttons { by_button } else { by_swipe }.into()
}

/// A lesson's words, with the player's own controls in them.
pub fn with_controls(text: &str, keys: &Keymap, touch: TouchControls) -> String {
    BUTTONS.iter().fold(text.into(), |text, &(name, button)| {
        text.replace(&format!("{{{name}}}"), &control(button, keys, touch))
    })
}

pub fn move_words(step: Move, keys: &Keymap, touch: TouchControls) -> String {
    let (button, after) = match step {
        Move::Left => (Button::Left, ""),
        Move::Right => (Button::Right, ""),
        Move::WallLeft => (Button::Left, " to the wall"),
        Move::WallRight => (Button::Right, " to the wall"),
        Move::Down => (Button::Soft, ""),
        Move::Sonic => (Button::Soft, " until it lands"),
        Move::Cw => (Button::Cw, ""),
        Move::Ccw => (Button::Ccw, ""),
        Move::Hold => (Button::Hold, ""),
        Move::Drop => (Button::Hard, ""),
        _ => (Button::Half, ""),
    };
    control(button, keys, touch) + after
}

pub fn finesse(presses: u32, fewest: &[Move], keys: &Keymap, touch: TouchControls) -> String {
    let took = counted(presses as usize, "key");
    let steps: Vec<String> = fewest.iter().map(|&step| move_words(step, keys, touch)).collect();
    match steps[..] {
        [] => format!("That took {took}. Shorter: just drop it"),
        _ => format!("That took {took}. Shorter: press {}", steps.join(", then ")),
    }
}

/// Its name, and what to do about it.
pub fn habit(habit: Habit) -> (&'static str, &'static str) {
    match habit {
        Habit::Misdrops => (
            "Misdrops",
            "Pieces land one column from where they belong. The same keys for each place make that rare.",
        ),
        Habit::Holes => {
            ("Making holes", "Pieces cover empty cells when there was a clean place for them.")
        }
        Habit::Burying => {
            ("Burying holes", "Pieces pile up over the holes that you need to reach.")
        }
        Habit::Spins => ("Missing T-spins", "Slots are left unused, or built over."),
        Habit::Perfects => {
            ("Missing perfect clears", "The next few pieces could have emptied the well.")
        }
    }
}

/// The lowest rows of a well, with no live piece or ghost.
pub fn stack(mode: &Mode, game: &Game, rows: i32, settings: &Settings) -> WellView {
    let scene = Scene::still(mode, game, settings);
    let mut well = scene.well(0).cropped(rows);
    let background = well.background;
    for tile in well
        .tiles
        .iter_mut()
        .filter(|tile| matches!(tile.fill, Fill::Live | Fill::Ghost | Fill::Arrival))
    {
        *tile = Tile::lit(Fill::Empty, background);
    }
    well
}

/// Its stack or, for an opener, its shape.
pub fn preview(puzzle: &Puzzle, least_rows: i32, settings: &Settings) -> WellView {
    let mut shown = puzzle.clone();
    if !puzzle.shape.is_empty() {
        shown.mode.position.board = puzzle.shape.iter().map(|row| row.to_uppercase()).collect();
    }
    let shown = if shown.mode.changed(&[]).is_ok() { &shown } else { puzzle };
    stack(
        &shown.mode,
        &shown.start(),
        (shown.mode.position.board.len() as i32 + 1).max(least_rows),
        settings,
    )
}

/// What a player has in hand and in view.
pub fn pieces(scene: &Scene, player: usize) -> Block {
    let seat = scene.game.seats().nth(player).expect("the player is in the game");
    let groups = [
        ("Piece", Vec::from_iter(seat.piece())),
        ("Next", seat.previews().take(5).collect()),
        ("Hold", Vec::from_iter(seat.held())),
    ];
    let groups = groups.into_iter().filter(|(_, pieces)| !pieces.is_empty());
    let letters = |pieces: &[fourfall_engine::Piece]| {
        String::from_iter(pieces.iter().map(|piece| scene.game.rules().pieces[piece.kind()].letter))
    };
    let words: Vec<String> =
        groups.clone().map(|(label, pieces)| format!("{label}: {}.", letters(&pieces))).collect();
    let groups = groups.map(|(label, pieces)| {
        (label.into(), pieces.into_iter().map(|piece| scene.mini(piece, player, false)).collect())
    });
    Block::Pieces(Pieces {
        groups: groups.collect(),
        skin: scene.skin(),
        look: scene.look(),
        words: words.join(" "),
    })
}

/// The percent of the latest rounds that were right first time.
pub fn clean_rate(attempts: &[Attempt]) -> Option<usize> {
    let latest = &attempts[attempts.len().saturating_sub(ROUNDS)..];
    (100 * latest.iter().filter(|own| own.clean).count()).checked_div(latest.len())
}

/// The tenths of a second that a piece took in each of the latest solved rounds.
pub fn pace(attempts: &[Attempt]) -> Option<Plot> {
    let solved = attempts
        .iter()
        .filter(|own| own.solved)
        .map(|own| own.time_ms / 100 / u64::from(own.pieces.max(1)));
    let mut values: Vec<u64> = solved.collect();
    let earlier_best = values.drain(..values.len().saturating_sub(100)).min();
    let top =
        values.iter().chain(&earlier_best).max().filter(|_| values.len() > 1)?.div_ceil(20).max(1)
            * 20;
    Some(Plot {
        label: "Seconds a piece".into(),
        kind: PlotKind::Games { lower_is_better: true, earlier_best },
        ticks: [0, top / 2, top].map(|tenths| (tenths, (tenths / 10).to_string())).into(),
        ends: ["first".into(), "latest".into()],
        values,
    })
}
