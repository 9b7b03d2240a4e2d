//! Positions in and out of the game, as fumen codes.

use fourfall_engine::Game;
use fourfall_modes::toml_tree::toml_text;
use fourfall_modes::{Change, Mode, StartPosition, fumen, queue};
use fourfall_play::Player;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Page, Tone};

use super::context::Context;
use super::interface::{OldScreen, back_hint, page_view};
use super::route::{Nav, Route};
use crate::host::Request;
use crate::present::Message;
use fourfall_input::{Keymap, Listening};

/// The fewest letters of a pasted queue. Fewer are more likely a slip.
const SHORTEST_QUEUE: usize = 3;

/// A game of `mode` from the fumen or the queue that `text` holds, or why there can be none.
pub fn start(mode: &Mode, text: &str) -> Result<Route, Message> {
    let change = match queue_in(mode, text) {
        Some(letters) => Change::new("setup.queue", toml_text(&letters)),
        None => fumen::change(text).map_err(Message::NoFumen)?,
    };
    let mode = mode.changed(&[change]).map_err(|error| Message::NoFumen(error.cause))?;
    Ok(Route::begin(mode, None))
}

/// Likewise in the first mode that is for practice.
pub fn practise(text: &str, cx: &Context) -> Result<Route, Message> {
    let mut modes = cx.catalog.modes();
    start(modes.find(|mode| mode.practice.undo).expect("one is built in"), text)
}

/// Likewise for text that was pasted, with any trouble as a notice.
pub fn pasted(mode: &Mode, text: &str, cx: &mut Context) -> Option<Route> {
    if queue_in(mode, text).is_some_and(|letters| letters.chars().count() < SHORTEST_QUEUE) {
        return None;
    }
    start(mode, text).map_err(|refusal| cx.say(refusal)).ok()
}

/// Starts `chosen` from it if that is a mode for practice, or else the first that is.
pub fn pasted_in_menu(chosen: Option<&Mode>, text: &str, cx: &mut Context) -> Nav {
    let mode =
        chosen.into_iter().chain(cx.catalog.modes()).find(|mode| mode.practice.undo).cloned();
    mode.and_then(|mode| pasted(&mode, text, cx)).map_or(Nav::Stay, Nav::Push)
}

/// The letters of `text`, if it is nothing but pieces of `mode`.
fn queue_in(mode: &Mode, text: &str) -> Option<String> {
    let (pieces, letters) = (&mode.rules.pieces, queue::read(text, &mode.rules.pieces));
    let is_piece = |letter| pieces.iter().any(|shape| shape.letter == letter);
    (!letters.is_empty() && letters.chars().all(is_piece)).then_some(letters)
}

/// Copies what `player` can see. The code is shown too, as not every terminal lets a program copy.
pub fn copy(game: &Game, player: Player, cx: &mut Context) -> Nav {
    match fumen::write(&StartPosition::of(game, player.0), game.rules().well.width as usize) {
        Ok(code) => {
            cx.requests.push(Request::Copy(code.clone()));
            Nav::Push(Route::Fumen(code))
        }
        Err(cause) => {
            cx.say(Message::NoFumen(cause));
            Nav::Stay
        }
    }
}

pub struct CopiedFumen(pub String);

impl OldScreen for CopiedFumen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::to([Intent::Back, Intent::Confirm])
    }

    fn intent(&mut self, intent: Intent, _: &mut Context) -> Nav {
        if matches!(intent, Intent::Back | Intent::Confirm) { Nav::Back } else { Nav::Stay }
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let about = "This position has been sent to the clipboard. Paste it into Practice, or into any fumen editor.";
        // A fumen may be broken at its question marks.
        let code = Block::Text(self.0.replace('?', "? "), Tone::Accent);
        let blocks = vec![Block::Text(about.into(), Tone::Dim), code];
        page_view(
            cx,
            Page { title: Some("Fumen".into()), blocks, ..Page::default() },
            vec![back_hint(keys)],
        )
    }
}
