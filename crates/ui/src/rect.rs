//! Rectangles, and cutting them up for layout.

/// In units or in cells.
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

    pub fn inset(self, across: f32, down: f32) -> Self {
        self.centre(self.width - 2.0 * across, self.height - 2.0 * down)
    }

    pub fn centre(self, width: f32, height: f32) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2.0, self.y + (self.height - height) / 2.0);
        Self { x, y, width, height }
    }

    pub fn middle(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn around((x, y): (f32, f32), width: f32, height: f32) -> Self {
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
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

    pub fn take_left(&mut self, width: f32) -> Self {
        let taken = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        taken
    }

    pub fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    pub fn take_top(&mut self, height: f32) -> Self {
        let taken = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        taken
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }
}
