//! What becomes of a stack when its full rows go: the rest moves down as one, or falls in a cascade.

use std::sync::Arc;

use super::{Origin, RowSet, Stack, Tile};
use crate::rules::Cascade;

/// All that a lock clears, worked out before any row has gone.
pub(crate) struct Aftermath {
    /// How many rows each step of a cascade clears, after those that the piece filled.
    pub later: Vec<u32>,
    pub holes: u32,
    /// Rows with garbage in them, over every step.
    pub garbage_rows: u32,
    /// The height of what is left.
    pub height: u32,
}

impl Stack {
    pub(crate) fn aftermath(&self, mut rows: RowSet, cascade: Cascade) -> Aftermath {
        let mut garbage_rows = self.garbage_among(rows);
        if cascade == Cascade::Off || rows.count() == 0 {
            let mut kept = (0..self.height()).rev().filter(|&row| !rows.contains(row));
            let top = kept.find(|&row| self.masks[row as usize] != 0);
            let height = top.map_or(0, |row| row + 1 - rows.count_below(row));
            let left = (0..self.height()).rev().filter(|&row| !rows.contains(row));
            let holes = super::holes(left.map(|row| self.masks[row as usize]));
            return Aftermath { later: Vec::new(), holes, garbage_rows, height: height as u32 };
        }
        let (mut stack, mut later) = (self.clone(), Vec::new());
        loop {
            rows = stack.clear(rows, cascade);
            if rows.count() == 0 {
                return Aftermath {
                    later,
                    holes: stack.holes(),
                    garbage_rows,
                    height: stack.height() as u32,
                };
            }
            later.push(rows.count());
            garbage_rows += stack.garbage_among(rows);
        }
    }

    fn garbage_among(&self, rows: RowSet) -> u32 {
        let tiles = |row: i32| &self.tiles[row as usize * self.width..][..self.width];
        rows.iter().filter(|&row| tiles(row).contains(&Some(Tile::Garbage))).count() as u32
    }

    /// Takes `rows` out. Returns the rows that a cascade then fills.
    pub(crate) fn clear(&mut self, rows: RowSet, cascade: Cascade) -> RowSet {
        if cascade == Cascade::Off || rows.count() == 0 {
            self.remove(rows);
            return RowSet::default();
        }
        for row in rows.iter().map(|row| row as usize) {
            let cells = row * self.width..(row + 1) * self.width;
            self.tiles[cells.clone()].fill(None);
            Arc::make_mut(&mut self.origins)[cells].fill(Origin::default());
        }
        let mut groups = self.groups(cascade);
        while self.lower_loose_groups(&mut groups) {}
        for (mask, tiles) in self.masks.iter_mut().zip(self.tiles.chunks(self.width)) {
            *mask = tiles.iter().rev().fold(0, |mask, tile| mask << 1 | u64::from(tile.is_some()));
        }
        self.full_rows()
    }

    fn remove(&mut self, rows: RowSet) {
        let total = self.masks.len();
        for row in rows.iter().rev().map(|row| row as usize) {
            let cells = row * self.width..(row + 1) * self.width;
            self.masks.remove(row);
            self.tiles.drain(cells.clone());
            self.serials.0.drain(cells.clone());
            if !self.origins.is_empty() {
                let origins = Arc::make_mut(&mut self.origins);
                origins.drain(cells);
                origins.resize(total * self.width, Origin::default());
            }
        }
        self.masks.resize(total, 0);
        self.tiles.resize(total * self.width, None);
        self.serials.0.resize(total * self.width, 0);
    }

    /// The filled cells, as indices, in the groups that fall together.
    fn groups(&self, cascade: Cascade) -> Vec<Vec<usize>> {
        let (width, cells) = (self.width, self.tiles.len());
        let mut ungrouped: Vec<bool> = self.tiles.iter().map(Option::is_some).collect();
        let mut groups = Vec::new();
        for first in 0..cells {
            if !std::mem::take(&mut ungrouped[first]) {
                continue;
            }
            let (mut group, mut done) = (vec![first], 0);
            while let Some(&cell) = group.get(done) {
                done += 1;
                let neighbours = [
                    cell.checked_sub(width),
                    Some(cell + width).filter(|&above| above < cells),
                    (cell % width > 0).then(|| cell - 1),
                    Some(cell + 1).filter(|right| right % width > 0),
                ];
                for next in neighbours.into_iter().flatten() {
                    let same_piece = self.origins[next].piece == self.origins[cell].piece;
                    if ungrouped[next] && (same_piece || cascade == Cascade::Sticky) {
                        ungrouped[next] = false;
                        group.push(next);
                    }
                }
            }
            groups.push(group);
        }
        groups
    }

    /// Lowers by a row every group that the floor does not hold up, directly or through others, so
    /// that hooked groups fall together. Leaves the masks alone. Returns whether any fell.
    fn lower_loose_groups(&mut self, groups: &mut [Vec<usize>]) -> bool {
        let width = self.width;
        let mut owners = vec![None; self.tiles.len() + width];
        for (index, group) in groups.iter().enumerate() {
            for &cell in group {
                owners[cell] = Some(index);
            }
        }
        let mut loose = vec![true; groups.len()];
        let mut held: Vec<usize> = owners[..width].iter().flatten().copied().collect();
        while let Some(index) = held.pop() {
            if std::mem::take(&mut loose[index]) {
                held.extend(groups[index].iter().filter_map(|cell| owners[cell + width]));
            }
        }
        let origins = Arc::make_mut(&mut self.origins);
        // From the floor up, so that each cell moves into an empty one.
        for (cell, owner) in owners.iter().enumerate() {
            if owner.is_some_and(|index| loose[index]) {
                self.tiles.swap(cell, cell - width);
                origins.swap(cell, cell - width);
                self.serials.0.swap(cell, cell - width);
            }
        }
        for (group, _) in groups.iter_mut().zip(&loose).filter(|&(_, &loose)| loose) {
            for cell in group {
                *cell -= width;
            }
        }
        loose.contains(&true)
    }
}
