//! Rectangles, and cutting them up for layout.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn contains(self, x: f32, y: f32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub(crate) fn inset(self, across: f32, down: f32) -> Self {
        self.centre(self.width - 2.0 * across, self.height - 2.0 * down)
    }

    pub(crate) fn centre(self, width: f32, height: f32) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2.0, self.y + (self.height - height) / 2.0);
        Self { x, y, width, height }
    }

    /// With every edge on a whole pixel.
    pub(crate) fn snapped(self) -> Self {
        let (x, y) = (self.x.round(), self.y.round());
        Self { x, y, width: self.right().round() - x, height: self.bottom().round() - y }
    }

    pub(crate) fn take_left(&mut self, width: f32) -> Self {
        let taken = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        taken
    }

    pub(crate) fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    pub(crate) fn take_top(&mut self, height: f32) -> Self {
        let taken = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        taken
    }

    pub(crate) fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }
}
