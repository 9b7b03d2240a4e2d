//! The text look: the terminal's grid of characters, in a monospaced font.

use fourfall_graphic::{Area, Face, Font, Item, Shape};
use fourfall_text::{Color, Sheet};
use fourfall_view::{Intent, Rgb};

/// From the top of a line down to its baseline, in ems.
const BASELINE: f32 = 0.92;

/// The pixels across and down a character, and the top left of the first.
fn measures(sheet: &Sheet) -> ([i32; 2], [i32; 2]) {
    let (buffer, (width, height)) = (sheet.grid().buffer(), sheet.room());
    let [across, down] = sheet.character().map(|length| length as i32);
    let margin = |room: f32, count: u16, each: i32| (room as i32 - i32::from(count) * each) / 2;
    ([across, down], [margin(width, buffer.width, across), margin(height, buffer.height, down)])
}

/// The part of a character's place that a block element fills, in eighths from its top left. A
/// font's own blocks would leave seams.
fn block(symbol: char) -> Option<[i32; 4]> {
    Some(match symbol {
        '▁'..='█' => [0, '█' as i32 - symbol as i32, 8, 8],
        '▀' => [0, 0, 8, 4],
        '▌' => [0, 0, 4, 8],
        '▐' => [4, 0, 8, 8],
        '▘' => [0, 0, 4, 4],
        '▝' => [4, 0, 8, 4],
        _ => return None,
    })
}

pub fn items(sheet: &Sheet, ground: Rgb) -> Vec<Item> {
    let (([across, down], [left, top]), buffer) = (measures(sheet), sheet.grid().buffer());
    let screen = Area::new(0, 0, sheet.room().0 as i32, sheet.room().1 as i32);
    let rgb = |colour| {
        if let Color::Rgb(red, green, blue) = colour { Rgb(red, green, blue) } else { ground }
    };
    let square = |area, colour: Rgb| Shape::Box { area, radii: [0; 4], paint: colour.into() };
    let (mut grounds, mut symbols) = (vec![square(screen, ground)], Vec::new());
    for (index, cell) in buffer.content.iter().enumerate() {
        let (col, row) = buffer.place_of(index);
        let (x, y, colour) =
            (left + i32::from(col) * across, top + i32::from(row) * down, rgb(cell.fg));
        if rgb(cell.bg) != ground {
            grounds.push(square(Area::new(x, y, across, down), rgb(cell.bg)));
        }
        let face = if cell.emphasis.bold { Face::MonoBold } else { Face::Mono };
        let font = Font { face, size: sheet.size() as i32, is_slanted: false, is_spaced: false };
        for symbol in cell.symbol().chars().filter(|&symbol| symbol != ' ') {
            symbols.push(match block(symbol) {
                Some([x0, y0, x1, y1]) => {
                    let [left, right] = [x0, x1].map(|eighths| x + across * eighths / 8);
                    let [top, bottom] = [y0, y1].map(|eighths| y + down * eighths / 8);
                    square(Area { left, top, right, bottom }, colour)
                }
                None => {
                    let baseline = y + (BASELINE * sheet.size()) as i32;
                    Shape::Text {
                        text: symbol.into(),
                        x,
                        baseline,
                        width: 2 * across,
                        font,
                        colour: colour.into(),
                    }
                }
            });
        }
    }
    grounds.into_iter().chain(symbols).filter_map(|shape| Item::new(shape, screen)).collect()
}

pub fn intent_at(sheet: &Sheet, x: f32, y: f32) -> Option<Intent> {
    let ([across, down], [left, top]) = measures(sheet);
    sheet.grid().intent_at((x as i32 - left).div_euclid(across), (y as i32 - top).div_euclid(down))
}
