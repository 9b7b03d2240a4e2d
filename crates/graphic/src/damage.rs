//! Which parts of a picture differ from the last. It is cut into tiles, each with a hash of its shapes.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::area::Area;
use crate::shape::Item;

const TILE: i32 = 32;

#[derive(Default)]
pub struct Damage {
    screen: Area,
    tiles: Vec<u64>,
}

impl Damage {
    /// Areas that do not overlap, and cover all that has changed since the last call.
    pub fn update(&mut self, items: &[Item], screen: Area) -> Vec<Area> {
        let tiles = |from: i32, to: i32| (from / TILE) as usize..((to + TILE - 1) / TILE) as usize;
        let across = tiles(0, screen.right).len().max(1);
        let mut new = vec![0_u64; across * tiles(0, screen.bottom).len()];
        for item in items {
            let (hash, Area { left, top, right, bottom }) =
                (FxBuildHasher.hash_one(item), item.shown);
            for row in tiles(top, bottom) {
                for tile in &mut new[row * across..][tiles(left, right)] {
                    *tile = tile.rotate_left(7).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ hash;
                }
            }
        }
        let old = std::mem::replace(&mut self.tiles, new);
        if std::mem::replace(&mut self.screen, screen) != screen {
            return Vec::from_iter(Some(screen).filter(|screen| !screen.is_empty()));
        }
        let mut areas: Vec<Area> = Vec::new();
        for (row, (old, new)) in (0..).zip(old.chunks(across).zip(self.tiles.chunks(across))) {
            let changes: Vec<bool> = old.iter().zip(new).map(|(old, new)| old != new).collect();
            let mut col = 0;
            for run in changes.chunk_by(|one, other| one == other) {
                let area =
                    Area::new(col * TILE, row * TILE, run.len() as i32 * TILE, TILE).within(screen);
                col += run.len() as i32;
                let is_above = |earlier: &&mut Area| {
                    (earlier.left, earlier.right, earlier.bottom)
                        == (area.left, area.right, area.top)
                };
                match areas.iter_mut().rfind(is_above) {
                    _ if !run[0] => {}
                    Some(above) => above.bottom = area.bottom,
                    None => areas.push(area),
                }
            }
        }
        areas
    }
}
