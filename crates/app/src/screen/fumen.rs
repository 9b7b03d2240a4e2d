//! Positions in and out of the game, as fumen codes.

use fourfall_engine::Game;
use fourfall_modes::toml_tree::toml_text;
use fourfall_modes::{Change, Mode, StartPosition, fumen, queue};
use fourfall_play::Player;
use fourfall_words::msg;

use super::route::Route;
use super::{Command, Data};
use crate::host::Request;
use crate::present::words;

/// The fewest letters of a pasted queue. Fewer are more likely a slip.
const SHORTEST_QUEUE: usize = 3;

/// A game of `mode` from the fumen or the queue that `text` holds, or why there can be none.
pub fn start(mode: &Mode, text: &str) -> Result<Route, String> {
    let change = match queue_in(mode, text) {
        Some(letters) => Change::new("setup.queue", toml_text(&letters)),
        None => fumen::change(text).map_err(|cause| msg!("fumen-unread", cause = cause))?,
    };
    let unfit = |_| msg!("fumen-unfit", mode = words::mode(mode));
    Ok(Route::begin(mode.changed(&[change]).map_err(unfit)?, None))
}

/// Likewise in the first mode that is for practice.
pub fn practise(text: &str, data: &Data) -> Result<Route, String> {
    let mut modes = data.catalog.modes();
    start(modes.find(|mode| mode.practice.undo).expect("one is built in"), text)
}

/// Starts `chosen` from it if that is a mode for practice, or else the first that is.
pub fn pasted_in_menu(chosen: Option<&Mode>, text: &str, data: &Data) -> Command {
    let mode = chosen.into_iter().chain(data.catalog.modes()).find(|mode| mode.practice.undo);
    let mode = mode.filter(|mode| !is_slip(mode, text));
    mode.map_or(Command::None, |mode| start(mode, text).map_or_else(Command::say, Command::Open))
}

fn is_slip(mode: &Mode, pasted: &str) -> bool {
    queue_in(mode, pasted).is_some_and(|letters| letters.chars().count() < SHORTEST_QUEUE)
}

/// The letters of `text`, if it is nothing but pieces of `mode`.
fn queue_in(mode: &Mode, text: &str) -> Option<String> {
    let (pieces, letters) = (&mode.rules.pieces, queue::read(text, &mode.rules.pieces));
    let is_piece = |letter| pieces.iter().any(|shape| shape.letter == letter);
    (!letters.is_empty() && letters.chars().all(is_piece)).then_some(letters)
}

/// Copies what `player` can see. The code is shown too, as not every terminal lets a program copy.
pub fn copy(game: &Game, player: Player) -> Command {
    match fumen::write(&StartPosition::of(game, player.0), game.rules().well.width as usize) {
        Ok(code) => {
            Command::Host(Request::Copy(code.clone())).and(Command::Open(Route::Fumen(code)))
        }
        Err(cause) => Command::say(msg!("fumen-unwritten", cause = cause)),
    }
}

/// Puts a game of `mode` from the pasted `text` in place of the one on top, or says why not.
pub fn paste(mode: &Mode, text: &str) -> Command {
    if is_slip(mode, text) {
        return Command::None;
    }
    start(mode, text).map_or_else(Command::say, Command::Replace)
}
