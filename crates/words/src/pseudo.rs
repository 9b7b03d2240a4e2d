//! A language for tests, which is as long as the longest translations.

use std::borrow::Cow;

/// Adds two letters for every five characters, at the ends of words.
pub fn lengthen(text: &str) -> Cow<'_, str> {
    let (mut longer, mut read, mut added) = (String::new(), 0, 0);
    for word in text.split_inclusive(' ') {
        read += word.chars().count();
        let more = (2 * read).div_ceil(5) - added;
        added += more;
        let letters = word.trim_end();
        longer += &format!("{letters}{}{}", "ø".repeat(more), &word[letters.len()..]);
    }
    longer.into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_grows_by_two_fifths() {
        assert_eq!(super::lengthen("Play again"), "Playøø againøø");
    }
}
