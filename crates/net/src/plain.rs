//! Text with nothing in it that could disturb what it is shown beside, or hide from its reader.

use unicode_segmentation::UnicodeSegmentation;

use crate::limits;

/// Whether it has no shape of its own: Unicode's default ignorable characters, which include the
/// marks that change the direction of text, and a few that fonts leave out too.
pub fn is_invisible(letter: char) -> bool {
    is_modifier(letter)
        || matches!(letter, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{17b4}' | '\u{17b5}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{feff}' | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// The joiners, variation selectors and tags with which scripts and emoji shape the letter before.
fn is_modifier(letter: char) -> bool {
    matches!(letter, '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Spaces, and what is drawn as one: the Hangul fillers, and the blanks of Braille, hieroglyphs
/// and music.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '\u{115f}'
                | '\u{1160}'
                | '\u{2800}'
                | '\u{3164}'
                | '\u{ffa0}'
                | '\u{13441}'
                | '\u{13442}'
                | '\u{1d159}'
        )
}

fn clean_word(word: &str) -> String {
    let mut kept = String::new();
    for letter in word.chars().filter(|letter| !letter.is_control()) {
        let can_be_modified = kept.ends_with(|last: char| !last.is_ascii_alphabetic());
        if !is_invisible(letter) || is_modifier(letter) && can_be_modified {
            kept.push(letter);
        }
    }
    kept
}

/// One line, with single spaces, and without control characters or anything invisible that it does
/// not need.
pub fn clean(text: &str) -> String {
    let words = text.split(is_blank).map(clean_word).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// The same, with no more than `most` letters as a reader sees them, nor the bytes that those may have.
pub fn cut(text: &str, most: usize) -> String {
    let mut kept = String::new();
    for letter in clean(text).graphemes(true).take(most) {
        if kept.len() + letter.len() > most * limits::LETTER_BYTES {
            break;
        }
        kept += letter;
    }
    kept.trim_end().to_owned()
}
