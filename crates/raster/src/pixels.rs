//! Rows of pixels, and laying colour over them.
//!
//! A pixel is `0xTTRRGGBB`. Its colour is already multiplied by how much it covers, and `TT` is how
//! much it lets through. So an opaque pixel is `0x00RRGGBB`, as a window wants it.

use fourfall_graphic::{Area, Rgba};
use fourfall_view::Rgb;

pub const CLEAR: u32 = 0xff00_0000;

pub struct Pixels<'a> {
    /// Top row first.
    pub all: &'a mut [u32],
    pub width: usize,
    /// Nothing is painted outside it. It lies within the pixels.
    pub clip: Area,
}

impl Pixels<'_> {
    /// The part of each row of `area` that may be painted, with its first pixel's place.
    pub fn rows(&mut self, area: Area) -> impl Iterator<Item = (i32, i32, &mut [u32])> {
        let area = Some(area.within(self.clip)).filter(|area| !area.is_empty()).unwrap_or_default();
        let rows = self.all[area.top as usize * self.width..].chunks_exact_mut(self.width);
        let xs = area.left as usize..area.right as usize;
        (area.top..area.bottom).zip(rows).map(move |(y, row)| (area.left, y, &mut row[xs.clone()]))
    }

    /// `cover` says how much of each pixel of `area` to paint, row by row.
    pub fn stamp(&mut self, area: Area, cover: &[u8], colour: Rgba) {
        let colour = pixel(colour);
        for (x, y, span) in self.rows(area) {
            let covers = &cover[((y - area.top) * area.width() + x - area.left) as usize..];
            for (own, &cover) in span.iter_mut().zip(covers) {
                *own = over(*own, thinned(colour, cover));
            }
        }
    }

    /// Lays a picture of the size of `area` over it.
    pub fn lay(&mut self, area: Area, picture: &[u32], alpha: u8) {
        for (x, y, span) in self.rows(area) {
            let pairs = span
                .iter_mut()
                .zip(&picture[((y - area.top) * area.width() + x - area.left) as usize..]);
            if alpha == 255 {
                for (own, &top) in pairs {
                    *own = over(*own, top);
                }
            } else {
                for (own, &top) in pairs {
                    *own = over(*own, thinned(top, alpha));
                }
            }
        }
    }
}

/// From 255ths to 256ths.
fn share(amount: u8) -> u16 {
    u16::from(amount) + u16::from(amount >> 7)
}

/// `amount` 256ths of two channels. Sixteen bits are what any processor multiplies many of at once.
fn scaled_pair(pair: u16, amount: u16) -> u16 {
    (pair & 0xff).wrapping_mul(amount) >> 8 | (pair >> 8).wrapping_mul(amount) & 0xff00
}

fn scaled(pixel: u32, amount: u16) -> u32 {
    u32::from(scaled_pair(pixel as u16, amount))
        | u32::from(scaled_pair((pixel >> 16) as u16, amount)) << 16
}

pub fn pixel(Rgba(Rgb(red, green, blue), alpha): Rgba) -> u32 {
    thinned(u32::from_be_bytes([0, red, green, blue]), alpha)
}

/// Covering only `alpha` 255ths as much.
pub fn thinned(pixel: u32, alpha: u8) -> u32 {
    scaled(pixel ^ CLEAR, share(alpha)) ^ CLEAR
}

/// The 256ths of what is under it that a pixel lets through. Rounding this way keeps a sum of
/// channels within its byte.
fn through(pixel: u32) -> u16 {
    (pixel >> 24) as u16 + 1
}

pub fn over(under: u32, top: u32) -> u32 {
    scaled(under, through(top)).wrapping_add(top & !CLEAR)
}

/// [`over`], for a whole span.
pub fn fill(span: &mut [u32], top: u32) {
    if top & CLEAR == 0 {
        return span.fill(top);
    }
    let amount = through(top);
    for pair in bytemuck::cast_slice_mut::<u32, u16>(span) {
        *pair = scaled_pair(*pair, amount);
    }
    for pixel in span {
        *pixel = pixel.wrapping_add(top & !CLEAR);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_over_white_never_spills_and_clear_changes_nothing() {
        for alpha in 0..=255 {
            for cover in 0..=255 {
                let [through, red, green, blue] =
                    over(0xff_ffff, thinned(pixel(Rgba(Rgb::WHITE, alpha)), cover)).to_be_bytes();
                assert!(
                    through == 0 && red >= 254 && red == green && red == blue,
                    "{alpha} {cover}"
                );
            }
        }
        assert_eq!([over(0x12_3456, CLEAR), over(0x12_3456, 0xab_cdef)], [0x12_3456, 0xab_cdef]);
    }
}
