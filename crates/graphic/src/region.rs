//! The places in a picture that answer to a pointer.

use fourfall_view::{Control, Id, Intent};

use crate::area::Area;

/// Of two that overlap, the later is on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub area: Area,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Click(Intent),
    /// A bar to be dragged along. Its intent's number is set by how far.
    Slide(Intent),
    /// A game's button, which is down for as long as a finger is.
    Button(Control),
    /// Where swipes steer a piece, by a column for this many pixels.
    Swipe(f32),
    /// A well to paint on, with its columns and rows.
    Paints(Id, u8, u8),
    /// A part of a tree that scrolls, by its number, and how far it goes for a drag of one pixel.
    Scrolls(u8, f32),
}

impl Target {
    pub fn scrolled(self) -> Option<u8> {
        if let Self::Scrolls(number, _) = self { Some(number) } else { None }
    }
}

pub fn under(regions: &[Region], x: f32, y: f32) -> impl Iterator<Item = Region> {
    regions.iter().rev().copied().filter(move |region| region.area.contains(x, y))
}
