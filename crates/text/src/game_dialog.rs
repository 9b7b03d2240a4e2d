//! Places a dialog over a game.

use fourfall_ui::{Layout, Node, View};

use crate::canvas::{Area, Canvas, Pen, area_of, width};
use crate::tree;

/// High in `over`, to leave the stack in view.
pub fn draw(canvas: &mut Canvas, over: Area, dialog: &Node, view: &View) {
    let mut frame = area_of(Layout::dialog_room(dialog, &tree::medium(canvas), &view.ui));
    // It covers no more of what stands beside the well than its words need.
    while frame.width > 22 && tree::height_of(canvas, dialog, frame.width - 2, view) <= frame.height
    {
        frame.width -= 2;
    }
    let (screen, middle) = (canvas.screen(), over.centre(frame.width, frame.height));
    let x = middle.x.min(screen.width - frame.width).max(0);
    let y = (middle.y - over.height / 8).min(screen.height - frame.height).max(0);
    canvas.regions.clear();
    tree::draw_within(canvas, dialog, Area { x, y, ..frame }, view);
}

/// Its last words are one line across `well`, and its buttons stand at the bottom of `beside`.
pub fn banner(canvas: &mut Canvas, well: Area, mut beside: Area, dialog: &Node, view: &View) {
    let [.., words, buttons] = &dialog.children[..] else { return };
    let (words, pen) = (words.text().unwrap_or(""), Pen::on_patch(canvas.palette.text).bold());
    let row = well.centre(width(words).max(well.width - 2), 1);
    canvas.regions.clear();
    canvas.fill(row, ' ', pen);
    canvas.centred(row, words, pen);
    let columns = beside.width.min(24);
    let rows =
        beside.take_bottom(tree::height_of(canvas, buttons, columns, view).min(beside.height));
    canvas.erase(rows);
    tree::draw_within(canvas, buttons, Area { width: columns, ..rows }, view);
}
