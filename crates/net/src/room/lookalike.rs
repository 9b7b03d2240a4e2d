//! Keeps the names in a room from looking the same.
//!
//! Only a room uses this, so its large Unicode tables are left out of the page.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::plain::is_invisible;
use crate::text;

/// `wanted`, or the first of `wanted 2`, `wanted 3`... that looks like none of `taken`.
pub fn distinct<'a>(wanted: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: HashSet<String> = taken.flat_map(shapes).collect();
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while shapes(&name).iter().any(|shape| taken.contains(shape)) {
        number += 1;
        name = text::numbered(wanted, number);
    }
    name
}

/// Names look alike if they share one of these. Case is dropped after comparing shapes and also
/// before, as `Ian` looks like `lan` and reads like `ian`.
fn shapes(name: &str) -> [String; 2] {
    let seen: String = name.nfkc().filter(|&letter| !is_invisible(letter)).collect();
    [skeleton(&seen).collect::<String>().to_lowercase(), skeleton(&seen.to_lowercase()).collect()]
}
