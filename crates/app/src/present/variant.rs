//! How a game differed from the standard one, in a player's words.

use fourfall_bot::LEVELS;
use fourfall_modes::{Catalog, Change, Mode};
use fourfall_play::Variant;

use super::format::title;

/// From the form that a record stores. Empty for the standard game.
pub fn words(mode: &str, stored: &str, catalog: &Catalog) -> String {
    let Variant { rules, seed, assisted } = Variant::from_stored(stored);
    let base = catalog.find(mode).ok();
    let said = |part: &str| match part.split_once('=') {
        Some((key, value)) => Some(change(base.as_ref(), key, value)),
        None => ["online", "rated", "ranked"].contains(&part).then(|| part.to_owned()),
    };
    let mut parts: Vec<String> = rules.split(", ").filter_map(said).collect();
    parts.dedup();
    if let Some(seed) = seed {
        parts.push(format!("chosen pieces (game {seed})"));
    }
    if assisted {
        parts.push("with help".into());
    }
    title(&parts.join(", "))
}

fn change(base: Option<&Mode>, key: &str, value: &str) -> String {
    if let Some(base) = base
        && let Some(option) = base.options.iter().find(|option| option.key == key)
        && let Ok(changed) = base.changed(&[Change::new(key, value)])
    {
        return format!("{} {}", option.label.to_lowercase(), option.shown(&changed));
    }
    if let Some(player) = key.strip_prefix("computer.p")
        && let Some(level) = value.parse().ok().and_then(|n: usize| LEVELS.get(n.checked_sub(1)?))
    {
        return format!("player {player} CPU {}", level.name);
    }
    let name = key.replace(['.', '_'], " ");
    match value {
        // These are stored as a digest, or are too long to say.
        _ if ["rules", "kicks", "pieces"].contains(&key) || value.starts_with('[') => {
            format!("own {name}")
        }
        _ if key.starts_with("setup.") => "a set position".into(),
        "true" | "false" => {
            let state = if value == "true" { "on" } else { "off" };
            format!("{} {state}", name.trim_end_matches(" on"))
        }
        _ => format!("{name} {value}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_and_digests_become_words() {
        let said = |mode, stored| words(mode, stored, &Catalog::built_in());
        assert_eq!(said("classic", "levels.start=18"), "Start level 18");
        assert_eq!(said("marathon", "rules=355aac46, assisted"), "Own rules, with help");
        assert_eq!(said("gone", "gravity.on=false, seed=3"), "Gravity off, chosen pieces (game 3)");
        assert_eq!(said("sprint", "scoring.lines=[1, 2, 3, 4]"), "Own scoring lines");
        assert_eq!(said("sprint", "computer.p1=6"), "Player 1 CPU champion");
        assert_eq!(said("league", "rated"), "Rated");
        assert_eq!(said("sprint", ""), "");
    }
}
