//! The mode under which a stored game is shown, and how it differs from that mode as it is now.
//!
//! The record of a player's own mode stores all of its rules as the variant, and the name that the
//! mode had then. So the version that it belongs to is found by its rules.

use std::collections::HashMap;

use fourfall_modes::{Catalog, rules_beside};
use fourfall_play::Variant;
use fourfall_store::names::original_name;
use fourfall_store::records::Record;

#[derive(Clone, Default)]
pub struct Listing {
    pub mode: String,
    /// In the form that a record stores. Empty for the standard game of that mode.
    pub variant: String,
}

/// How a stored variant differs from the standard game of the mode with that name.
pub fn variant_of(mode: &str, stored: &str, catalog: &Catalog) -> String {
    let mut variant = Variant::from_stored(stored);
    if let Some(own) = catalog.own_file(mode).and_then(|file| catalog.mode_in(file)) {
        variant.rules = rules_beside(&variant.rules, &own.own_variant()).join(", ");
    }
    variant.to_string()
}

/// The listing of each [contest](Record::contest) in `history`, which is oldest first.
pub fn listings<'a>(
    history: &'a [Record],
    catalog: &Catalog,
) -> HashMap<(&'a str, &'a str), Listing> {
    let own = catalog.modes().filter(|mode| !catalog.is_built_in(&mode.name));
    let versions: Vec<(&str, String)> = own.map(|mode| (&*mode.name, mode.own_variant())).collect();
    let mut listings = HashMap::new();
    for record in history.iter().rev() {
        let versions = if catalog.is_built_in(&record.mode) { &[] } else { &versions[..] };
        listings.entry(record.contest()).or_insert_with(|| listing(record, versions));
    }
    listings
}

/// `versions` are names with their rules. The game goes to the one that it differs least from.
fn listing(record: &Record, versions: &[(&str, String)]) -> Listing {
    let (stored, family) = (Variant::from_stored(&record.variant), original_name(&record.mode));
    let nearest = versions
        .iter()
        .filter(|(name, _)| original_name(name) == family)
        .map(|(name, rules)| (*name, rules_beside(&stored.rules, rules)))
        .min_by_key(|(name, changes)| {
            // Versions that play alike share their games, which stay with the present one.
            let is_present = changes.is_empty() && *name == family;
            (changes.len(), !is_present, *name != record.mode)
        });
    match nearest {
        Some((name, changes)) => Listing {
            mode: name.into(),
            variant: Variant { rules: changes.join(", "), ..stored }.to_string(),
        },
        None => Listing { mode: record.mode.to_string(), variant: record.variant.to_string() },
    }
}
