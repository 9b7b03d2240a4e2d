//! The shape of a page whose choices change a well.

use fourfall_ui::{Node, When, column, row, scroll, well};
use fourfall_view::WellView;

/// `content` scrolls, and the well stays in view. An upright phone has no room for the well.
pub fn beside_well(view: WellView, content: Node) -> Node {
    let sizes = [well(view.clone(), 28.0).only(When::Large), well(view, 18.0).only(When::Small)];
    row([column(sizes).fill().only(When::Wide), scroll(content).grow(1).least_width(400.0)]).fill()
}
