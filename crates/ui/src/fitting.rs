//! Fits text to a width, whatever measures it.

/// Breaks at spaces, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() && !fits(rest) {
        let spaces = rest.match_indices(' ').map(|(at, _)| at);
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

/// What a field shows of a text that may be too long: its end while it is typed in, and else its start.
pub fn visible_part(text: &str, has_focus: bool, fits: impl Fn(&str) -> bool) -> String {
    let text = text.replace(char::is_control, " ");
    if fits(&text) {
        return text;
    }
    let cuts = text.char_indices().map(|(at, _)| at);
    let part = match has_focus {
        true => cuts.rev().map(|at| text[at..].to_owned()).take_while(|end| fits(end)).last(),
        false => cuts.map(|at| format!("{}…", &text[..at])).take_while(|start| fits(start)).last(),
    };
    part.unwrap_or_default()
}

#[cfg(test)]
mod tests {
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
        assert_eq!(visible_part("DT cannon", false, fits), "DT ca…");
        assert_eq!(visible_part("DT cannon", true, fits), "cannon");
    }
}
