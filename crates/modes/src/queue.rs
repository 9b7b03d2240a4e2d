//! Piece letters as people type them: `TIL`, `t, i, l`, `T -> I -> L` or `["T", "I", "L"]`.

use fourfall_engine::rules::Shape;

const SEPARATORS: &str = ",;:.-–—_+=<>→⇒➔➜|/()[]{}\"'`“”‘’·•、，；";

/// The letters of `text` in upper case, without what separates them.
///
/// A sign that is the letter of one of `pieces` separates nothing. Letters of no piece are kept, so
/// that the caller can name them.
pub fn read(text: &str, pieces: &[Shape]) -> String {
    let is_piece = |c: char| pieces.iter().any(|shape| shape.letter == c);
    let separates = |c: char| c.is_whitespace() || SEPARATORS.contains(c) && !is_piece(c);
    text.chars().filter(|&c| !separates(c)).map(|c| c.to_ascii_uppercase()).collect()
}

/// Likewise for `deal.history`, in which a dash, dot or underscore is a place that starts empty.
pub fn places(text: &str, pieces: &[Shape]) -> String {
    let is_place =
        |sign: &char| "-._".contains(*sign) || !read(&sign.to_string(), pieces).is_empty();
    text.chars().filter(is_place).collect()
}
