//! How much room the board has, on screens that are neither a phone nor a desktop.

use fourfall_ui::Medium;

/// A small laptop or a tablet, which has no room for the desktop's two columns beside the well.
pub fn is_cramped(medium: &Medium) -> bool {
    !medium.is_cells() && (medium.width < 1150.0 || medium.height < 640.0)
}

/// Where it has none, the options show the round's figures.
pub fn has_room_for_figures(medium: &Medium) -> bool {
    let least_width = if medium.height > medium.width { 660.0 } else { 860.0 };
    match medium.is_cells() {
        true => !medium.is_narrow() && medium.height >= 22.0,
        false => !is_cramped(medium) || medium.width >= least_width && medium.height >= 700.0,
    }
}
