//! How far each list has been scrolled. Only a wheel, a drag or a key scrolls one: never a click.

/// Those of this many lists are remembered, which is more than the screens in a stack have.
const MOST: usize = 24;

#[derive(Default)]
pub struct Scrolls {
    /// The last to be shown is last.
    all: Vec<Scroll>,
    /// A pointer made the last choice, so what it chose is in view already.
    pub is_by_pointer: bool,
}

struct Scroll {
    key: u64,
    /// In pixels.
    offset: f32,
    most: f32,
    /// That of its window.
    height: f32,
    /// The item that was selected when it was last shown.
    selected: Option<usize>,
}

/// The selected item of a list: its index, and its top and bottom in all that scrolls.
pub type Focus = (usize, f32, f32);

impl Scrolls {
    /// The offset for a window of `height` on content that is `most` taller, all in pixels.
    pub fn show(&mut self, key: u64, height: f32, most: f32, focus: Option<Focus>) -> f32 {
        let known =
            self.all.iter().position(|scroll| scroll.key == key).map(|at| self.all.remove(at));
        let is_new = known.is_none();
        let mut scroll = known.unwrap_or(Scroll { key, offset: 0.0, most, height, selected: None });
        let was = std::mem::replace(&mut scroll.selected, focus.map(|(index, ..)| index));
        if let Some((index, top, bottom)) = focus
            && was != Some(index)
            && (is_new || !self.is_by_pointer)
        {
            // Whatever stands above the first item comes into view with it, if both fit.
            let top = if index == 0 && (bottom <= height || is_new) { 0.0 } else { top };
            scroll.offset = scroll.offset.max(bottom - height).min(top);
        }
        // A window that shrinks, as for a notice, keeps a selected item that was in view.
        let shown_to = scroll.offset + std::mem::replace(&mut scroll.height, height);
        if let Some((_, top, bottom)) = focus.filter(|&(.., bottom)| bottom <= shown_to) {
            scroll.offset = scroll.offset.max((bottom - height).min(top));
        }
        (scroll.offset, scroll.most) = (scroll.offset.clamp(0.0, most), most);
        let offset = scroll.offset;
        self.all.push(scroll);
        self.all.drain(..self.all.len().saturating_sub(MOST));
        offset
    }

    pub fn scroll(&mut self, key: u64, by: f32) {
        if let Some(scroll) = self.all.iter_mut().find(|scroll| scroll.key == key) {
            scroll.offset = (scroll.offset + by).clamp(0.0, scroll.most);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_selected_item_stays_in_view_when_its_window_shrinks() {
        let (mut scrolls, last_in_view) = (Scrolls::default(), Some((3, 150.0, 200.0)));
        assert_eq!(scrolls.show(1, 200.0, 300.0, last_in_view), 0.0);
        assert_eq!(scrolls.show(1, 160.0, 340.0, last_in_view), 40.0);
    }

    #[test]
    fn a_selected_item_may_be_scrolled_out_of_view() {
        let (mut scrolls, focus) = (Scrolls::default(), Some((8, 400.0, 450.0)));
        assert_eq!(scrolls.show(1, 200.0, 300.0, focus), 250.0);
        scrolls.scroll(1, -250.0);
        assert_eq!(scrolls.show(1, 200.0, 300.0, focus), 0.0);
    }
}
