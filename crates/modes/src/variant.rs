//! Compares two variants as they are stored.

use crate::{Mode, keys};

/// The `key=value` parts in which `played` differs from `standard`, where each is a
/// [`Mode::own_variant`].
pub fn rules_beside(played: &str, standard: &str) -> Vec<String> {
    if played == standard {
        return Vec::new();
    }
    // A word such as `online` names no rules to compare.
    if !played.is_empty() && !played.contains('=') {
        return vec![played.into()];
    }
    // A digest tells only that something differs.
    if let Some(digest) = [played, standard].into_iter().find(|own| own.starts_with("rules=")) {
        return vec![digest.into()];
    }
    let (played, standard) = (parts(played), parts(standard));
    let mut changes = played.clone();
    changes.retain(|part| !standard.contains(part));
    for (key, value) in standard {
        if played.iter().all(|(own, _)| *own != key) {
            let usual = keys::find(key).map(|key| (key.write)(&Mode::default()).replace('"', ""));
            changes.push((key, usual.unwrap_or(value)));
        }
    }
    changes.into_iter().map(|(key, value)| format!("{key}={value}")).collect()
}

/// A value that is a list has commas of its own.
fn parts(rules: &str) -> Vec<(&str, String)> {
    let mut parts: Vec<(&str, String)> = Vec::new();
    for piece in rules.split(", ") {
        if let Some((key, value)) = piece.split_once('=') {
            parts.push((key, value.into()));
        } else if let Some((_, value)) = parts.last_mut() {
            *value += &format!(", {piece}");
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_named() {
        let standard = "well.width=7, scoring.lines=[1, 2]";
        let beside = |played| rules_beside(played, standard).join("; ");
        assert_eq!(beside(standard), "");
        assert_eq!(beside("well.width=7, scoring.lines=[1, 3]"), "scoring.lines=[1, 3]");
        assert_eq!(beside("scoring.lines=[1, 2]"), "well.width=10");
        assert_eq!(["rules=355aac46", "online"].map(beside), ["rules=355aac46", "online"]);
    }
}
