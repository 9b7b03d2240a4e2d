//! Rectangles, and cutting them up for layout.

use std::ops::{Add, Div, Sub};

/// What a rectangle is measured in.
pub trait Length:
    Copy + PartialOrd + From<u8> + Add<Output = Self> + Sub<Output = Self> + Div<Output = Self>
{
}

impl Length for f32 {}
impl Length for i32 {}

/// In units or in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect<N = f32> {
    pub x: N,
    pub y: N,
    pub width: N,
    pub height: N,
}

impl<N: Length> Rect<N> {
    pub fn map<M>(self, convert: impl Fn(N) -> M) -> Rect<M> {
        let [x, y, width, height] = [self.x, self.y, self.width, self.height].map(convert);
        Rect { x, y, width, height }
    }

    pub fn right(self) -> N {
        self.x + self.width
    }

    pub fn bottom(self) -> N {
        self.y + self.height
    }

    pub fn contains(self, x: N, y: N) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn inset(self, across: N, down: N) -> Self {
        self.centre(self.width - (across + across), self.height - (down + down))
    }

    pub fn centre(self, width: N, height: N) -> Self {
        let [right, down] =
            [self.width - width, self.height - height].map(|spare| spare / 2.into());
        Self { width, height, ..self.moved(right, down) }
    }

    pub fn moved(self, right: N, down: N) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub fn take_left(&mut self, width: N) -> Self {
        let taken = Self { width, ..*self };
        *self = Self { x: taken.right(), width: self.width - width, ..*self };
        taken
    }

    pub fn take_right(&mut self, width: N) -> Self {
        self.width = self.width - width;
        Self { x: self.right(), width, ..*self }
    }

    pub fn take_top(&mut self, height: N) -> Self {
        let taken = Self { height, ..*self };
        *self = Self { y: taken.bottom(), height: self.height - height, ..*self };
        taken
    }

    pub fn take_bottom(&mut self, height: N) -> Self {
        self.height = self.height - height;
        Self { y: self.bottom(), height, ..*self }
    }
}

impl Rect {
    pub fn middle(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn around((x, y): (f32, f32), width: f32, height: f32) -> Self {
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }

    /// `count` equal parts side by side, with `gap` between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.width + gap) / count as f32;
        (0..count).map(move |index| Self {
            x: self.x + index as f32 * pitch,
            width: pitch - gap,
            ..self
        })
    }
}

impl Rect<i32> {
    /// One row of cells, counted from its top.
    pub fn row(self, row: i32) -> Self {
        Self { y: self.y + row, height: 1, ..self }
    }
}
