//! A small grid of colours, stretched smoothly over an area.

use fourfall_graphic::{Area, Rgba};

use crate::pixels::{Pixels, over, pixel};

/// Where each channel of a pixel stands in a wider number, with eight bits of fraction under it. So
/// one addition moves all four.
const LANES: [u32; 4] = [0, 32, 16, 48];

pub fn paint(pixels: &mut Pixels, area: Area, columns: usize, colours: &[Rgba]) {
    let (rows, is_opaque) = (colours.len() / columns, colours.iter().all(|colour| colour.1 == 255));
    let grid: Vec<[u8; 4]> = colours.iter().map(|&colour| pixel(colour).to_le_bytes()).collect();
    // Where each cell's middle is, and the edges before the first and after the last.
    let middles = (0..columns as i32)
        .map(|col| area.left + (2 * col + 1) * area.width() / (2 * columns as i32));
    let stops: Vec<i32> = [area.left].into_iter().chain(middles).chain([area.right]).collect();
    for (first, y, span) in pixels.rows(area) {
        // In 256ths of a row of the grid.
        let place = ((2 * i64::from(y - area.top) + 1) * 128 * rows as i64
            / i64::from(area.height())
            - 128)
            .max(0);
        let (row, part) = (place as usize >> 8, place & 255);
        let level = |stop: usize, channel: usize| {
            let at = |row: usize| {
                i64::from(grid[row.min(rows - 1) * columns + stop.clamp(1, columns) - 1][channel])
            };
            at(row) * (256 - part) + at(row + 1) * part
        };
        for (stop, ends) in stops.windows(2).enumerate() {
            let (start, end) = (ends[0].max(first), ends[1].min(first + span.len() as i32));
            if start >= end {
                continue;
            }
            let (mut colour, mut slope) = (0_i64, 0_i64);
            for (channel, lane) in LANES.into_iter().enumerate() {
                let rise = (level(stop + 1, channel) - level(stop, channel))
                    / i64::from(ends[1] - ends[0]);
                colour = colour.wrapping_add(
                    (level(stop, channel) + rise * i64::from(start - ends[0])) << lane,
                );
                slope = slope.wrapping_add(rise << lane);
            }
            for pixel in &mut span[(start - first) as usize..(end - first) as usize] {
                let whole = colour >> 8 & 0x00ff_00ff_00ff_00ff;
                let top = (whole | whole >> 24) as u32;
                *pixel = if is_opaque { top } else { over(*pixel, top) };
                colour = colour.wrapping_add(slope);
            }
        }
    }
}
