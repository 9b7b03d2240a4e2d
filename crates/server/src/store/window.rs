//! Part of a list.

#[derive(Clone, Copy)]
pub struct Window {
    /// From 0.
    pub page: u32,
    pub rows: u32,
}

impl Window {
    /// One more than it has, to learn whether there are more.
    pub fn limit(self) -> i64 {
        i64::from(self.rows) + 1
    }

    pub fn offset(self) -> i64 {
        i64::from(self.page) * i64::from(self.rows)
    }
}
