//! Fits text to a width, whatever measures it.

use crate::Draft;

/// Breaks at spaces, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() && !fits(rest) {
        // A last word as short as `7.` stays with the one before it.
        let leaves_stub =
            |&at: &usize| rest.ends_with('.') && rest.len() - at <= 4 && rest[..at].contains(' ');
        let spaces = rest.match_indices(' ').map(|(at, _)| at).filter(|at| !leaves_stub(at));
        let letters = rest.char_indices().skip(1).map(|(at, _)| at);
        let end = spaces
            .take_while(|&at| fits(&rest[..at]))
            .last()
            .or_else(|| letters.take_while(|&at| fits(&rest[..at])).last())
            .unwrap_or(rest.ceil_char_boundary(1));
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    lines.extend(Some(rest).filter(|rest| !rest.is_empty()));
    lines
}

/// What a field shows of its text, before the caret and after it. With no caret, it shows the start.
pub fn visible_part(text: &str, draft: Option<&Draft>, fits: impl Fn(&str) -> bool) -> [String; 2] {
    let (before, after) = draft.map_or(("", text), Draft::halves);
    let [before, after] = [before, after].map(|half| half.replace(char::is_control, " "));
    let next: String = after.chars().take(1).collect();
    let ends = before.char_indices().rev().map(|(at, _)| &before[at..]);
    let before = ends.take_while(|end| fits(&format!("{end}{next}"))).last().unwrap_or_default();
    let starts = after.char_indices().map(|(at, last)| &after[..at + last.len_utf8()]);
    let mut shown = starts
        .take_while(|start| fits(&format!("{before}{start}")))
        .last()
        .unwrap_or_default()
        .to_owned();
    if draft.is_none() && shown.len() < after.len() {
        shown.pop();
        shown.push('…');
    }
    [before.into(), shown]
}

#[cfg(test)]
mod tests {
    use fourfall_view::{Id, Intent};

    use super::*;

    fn fits(text: &str) -> bool {
        text.chars().count() <= 6
    }

    #[test]
    fn only_a_word_that_is_longer_than_a_line_is_broken() {
        assert_eq!(wrap(" a quad, perfectly ", fits), ["a", "quad,", "perfec", "tly"]);
    }

    #[test]
    fn a_field_shows_its_start_unless_it_is_being_typed_in() {
        assert_eq!(visible_part("DT cannon", None, fits), ["", "DT ca…"]);
        let mut draft = Draft::new(Id(0), "DT cannon");
        assert_eq!(visible_part("", Some(&draft), fits), ["cannon", ""]);
        draft.edit(Intent::First);
        draft.edit(Intent::Right);
        assert_eq!(visible_part("", Some(&draft), fits), ["D", "T can"]);
    }
}
