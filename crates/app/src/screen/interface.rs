//! What every screen can be asked to do.

use fourfall_audio::Mood;
use fourfall_modes::link::Query;
use fourfall_ui::{Body, View};
use fourfall_view::{Block, Hint, Intent, Item, List, Look, Page, Row, Shell, Tab, Tone, WellView};

use super::context::Context;
use super::route::Nav;
use crate::present::{decor, scene};
use fourfall_input::HostTime;
use fourfall_input::{ButtonEvent, Key, Keymap, Listening, PadControl};

/// The computer's search runs in slices of this many steps, between inputs. Natively a slice takes
/// under a millisecond.
pub const THINK_STEPS: usize = 7000;

/// The most characters that a box for text holds. It is far more than any answer, so that one which
/// is too long is refused whole, and can be shortened.
pub const LONGEST_TEXT: usize = 20_000;

pub trait OldScreen {
    fn listening(&self, cx: &Context) -> Listening;

    /// A click can bring any intent, so one that makes no sense just now must do nothing.
    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav;

    fn view(&self, cx: &Context, keys: &Keymap) -> View;

    /// As [`App::wells`](crate::App::wells).
    fn wells(&self, _cx: &Context) -> Vec<(usize, WellView)> {
        Vec::new()
    }

    /// A game's button, while it is listening for those.
    fn button(&mut self, _event: ButtonEvent, _cx: &mut Context) {}

    /// The key to bind, while it is listening for one.
    fn bind(&mut self, _key: Key, _cx: &mut Context) {}

    /// A gamepad's button or axis goes down or comes up, while it is listening for those.
    fn bind_pad(&mut self, _control: PadControl, _down: bool, _cx: &mut Context) {}

    fn paste(&mut self, _text: &str, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// The whole of a line, from a host that asked for it in a box of its own.
    fn text(&mut self, line: &str, cx: &mut Context) -> Nav {
        self.intent(Intent::Reset, cx);
        self.paste(line, cx)
    }

    /// The line so far, for such a box to start with.
    fn typed_text(&self) -> &str {
        ""
    }

    /// A row was clicked. Returns whether that also confirms it.
    fn select(&mut self, _row: Row) -> bool {
        false
    }

    fn online(&mut self, _event: crate::online::OnlineEvent, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// Time has passed.
    fn advance(&mut self, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// `None` while nothing changes without input.
    fn next_wake(&self, _cx: &Context) -> Option<HostTime> {
        None
    }

    /// Whether [`OldScreen::think`] has work to do.
    fn is_thinking(&self) -> bool {
        false
    }

    /// Does about [`THINK_STEPS`] of it.
    fn think(&mut self) {}

    fn wants_music(&self) -> bool {
        false
    }

    /// The music that it would have. Effects are in its key.
    fn mood(&self, cx: &Context) -> Mood {
        Mood {
            tune: cx.settings.tune.unwrap_or_default(),
            energy: Mood::FULL_ENERGY,
            danger: false,
        }
    }

    /// The tab that it is, when it is opened from the first screen.
    fn tab(&self) -> Option<Tab> {
        None
    }

    /// Whether it is the lobby of the room that the player is in.
    fn is_room(&self) -> bool {
        false
    }

    /// Whether it is the result of a game.
    fn is_result(&self) -> bool {
        false
    }

    /// Whether it is an online match.
    fn is_match(&self) -> bool {
        false
    }

    /// The query of a page's address that would open it again.
    fn address(&self, _cx: &Context) -> Option<Query> {
        None
    }

    /// The player has gone away, and releases may never arrive.
    fn interrupt(&mut self, _cx: &mut Context) {}

    /// It is on top again, and what it shows may have changed.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// The player's data has changed while it was on top, as when another tab wrote. Returns whether
    /// what was chosen is still there.
    fn reload(&mut self, _cx: &mut Context) -> bool {
        true
    }

    fn opened(&mut self, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    fn edit(&mut self, _field: fourfall_view::Id, _text: &str) -> Nav {
        Nav::Stay
    }

    fn show_tabs(&mut self) {}

    fn think_with(&mut self, _cx: &mut Context) {
        self.think();
    }

    fn music(&self, cx: &Context) -> Option<(Mood, bool)> {
        Some((self.mood(cx), self.wants_music()))
    }

    fn place(&self, _cx: &Context) -> Option<super::route::Route> {
        None
    }

    fn ui(&mut self) -> Option<&mut fourfall_ui::Ui> {
        None
    }

    /// It is leaving the stack.
    fn close(&mut self, _cx: &mut Context) {}
}

/// A page in the player's theme and look.
pub fn page_view(cx: &Context, page: Page, hints: Vec<Hint>) -> View {
    let palette = cx.settings.theme.palette();
    let look = cx.settings.look.map_or(Look::Graphic, scene::look);
    let backdrop = decor::backdrop(&cx.settings, decor::MENU).filter(|_| look == Look::Graphic);
    View {
        palette,
        backdrop,
        look,
        body: Body::Page(page),
        hints,
        notice: None,
        shell: Shell::default(),
        around: Default::default(),
        ui: Default::default(),
        triumph: None,
    }
}

/// A page of cards. Where they are only a list, the chosen one's words stand beside it.
pub fn cards_view(cx: &Context, keys: &Keymap, title: &str, list: List) -> View {
    let about = |item: &Item| {
        let words = item.card.as_ref().map(|card| card.about.clone()).unwrap_or_default();
        let name = item.card.as_ref().and_then(|card| card.strip.as_ref()).unwrap_or(&item.label);
        vec![Block::Heading(name.clone(), Tone::Plain), Block::Text(words, Tone::Dim)]
    };
    let blocks = list.items.get(list.selected).map(about).unwrap_or_default();
    let page = Page { title: Some(title.into()), list: Some(list), blocks, ..Page::default() };
    page_view(
        cx,
        page,
        vec![choose_hint(keys), keys.hint(Intent::Confirm, "open"), back_hint(keys)],
    )
}

pub fn choose_hint(keys: &Keymap) -> Hint {
    keys.hint_for(&[Intent::Up, Intent::Down], "choose")
}

pub fn change_hint(keys: &Keymap) -> Hint {
    keys.hint_for(&[Intent::Left, Intent::Right], "change")
}

pub fn back_hint(keys: &Keymap) -> Hint {
    keys.hint(Intent::Back, "back")
}
