//! Where the player is, kept for this tab through a reload, its reopening, and Back from another site.

use js_sys::Reflect;
use web_sys::Storage;

use crate::dom::window;

const PLACE: &str = "fourfall-place";
/// The address that the page had there.
const ADDRESS: &str = "fourfall-address";

/// A browser may refuse it, and the game goes on without.
fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn keep(place: &str) {
    _ = storage().map(|storage| storage.set_item(PLACE, place));
    keep_address();
}

pub fn keep_address() {
    if let Some((storage, address)) = storage().zip(window().location().href().ok()) {
        _ = storage.set_item(ADDRESS, &address);
    }
}

/// Whether the page was reloaded, reopened, or reached by Back or Forward.
pub fn is_return_visit() -> bool {
    let visit =
        window().performance().map(|timing| timing.get_entries_by_type("navigation").get(0));
    visit
        .and_then(|visit| Reflect::get(&visit, &"type".into()).ok())
        .is_some_and(|kind| kind == "reload" || kind == "back_forward")
}

/// `None` if the player has come by a link, or to another address than they left.
pub fn left() -> Option<String> {
    let item = |name| storage()?.get_item(name).ok()?;
    let is_same = item(ADDRESS)? == window().location().href().ok()?;
    item(PLACE).filter(|place| is_same && is_return_visit() && !place.is_empty())
}
