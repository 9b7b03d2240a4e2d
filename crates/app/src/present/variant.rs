//! How a game differed from the standard one, in a player's words.

use fourfall_modes::Level;
use fourfall_modes::{Catalog, Change, Mode};
use fourfall_play::Variant;
use fourfall_store::records::Record;
use fourfall_words::msg;

use super::format::title;
use super::versions;

/// From the form that a record stores. Empty for the standard game.
pub fn words(mode: &str, stored: &str, catalog: &Catalog) -> String {
    let (variant, base) = (Variant::from_stored(stored), catalog.find(mode).ok());
    let has_guest = variant.changes("computer.bot");
    let Variant { rules, seed, assisted } = variant;
    let said = |part: &str| match (part.split_once('='), part) {
        // A guest has only the champion's pace.
        (Some(("computer.p1" | "computer.p2", "6")), _) if has_guest => None,
        (Some((key, value)), _) => Some(change(base.as_ref(), key, value)),
        (_, "online") => Some(msg!("variant-online")),
        (_, "rated") => Some(msg!("variant-rated")),
        (_, "ranked") => Some(msg!("variant-ranked")),
        (_, "40 lines") => Some(msg!("variant-lines", count = 40)),
        (_, "blitz") => Some(msg!("variant-blitz")),
        (_, "custom") => Some(msg!("variant-rules")),
        (_, "others") => Some(msg!("variant-others")),
        _ => None,
    };
    let mut parts: Vec<String> = Vec::new();
    for part in rules.split(", ").filter_map(said) {
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    parts.extend(seed.map(|seed| msg!("variant-seed", seed = seed.to_string())));
    parts.extend(assisted.then(|| msg!("variant-assisted")));
    title(&fourfall_words::list(parts))
}

/// How a game differed from its mode as that is now. `None` if it did not.
pub fn of_record(record: &Record, catalog: &Catalog) -> Option<String> {
    let changes = versions::variant_of(&record.mode, &record.variant, catalog);
    Some(words(&record.mode, &changes, catalog)).filter(|text| !text.is_empty())
}

/// As the mode's page shows it, if the page offers that very value.
fn as_option(base: &Mode, key: &str, value: &str) -> Option<String> {
    let option = base.options.iter().find(|option| option.key == key)?;
    let changed =
        base.changed(&[Change::new(key, value)]).ok().filter(|changed| option.can_show(changed))?;
    Some(msg!(
        "variant-option",
        option = option.label.to_lowercase(),
        value = option.shown(&changed)
    ))
}

/// Never the key's own name.
fn change(base: Option<&Mode>, key: &str, value: &str) -> String {
    if let Some(player) = key.strip_prefix("computer.p")
        && let Some(level) = Level::read(value)
    {
        let level = level.title();
        return match base
            .map(|base| &base.rules.players)
            .filter(|players| players.count == 2 && player == "2")
        {
            Some(players) if players.versus => msg!("variant-opponent", level = level),
            Some(_) => msg!("variant-partner", level = level),
            None => msg!("variant-computer", player = player, level = level),
        };
    }
    match key {
        "computer.bot" => return msg!("variant-guest", name = value),
        "computer.taps" if value != "0" => return msg!("variant-taps", taps = value),
        _ => {}
    }
    if let Some(words) = base.and_then(|base| as_option(base, key, value)) {
        return words;
    }
    let section = key.split_once('.').map_or(key, |(section, _)| section);
    match (key, value.parse::<f64>()) {
        ("goal.seconds", Ok(count)) => msg!("variant-seconds", count = count),
        ("goal.lines", Ok(count)) => msg!("variant-lines", count = count),
        ("well.width", Ok(count)) => msg!("variant-width", count = count),
        ("well.height", Ok(count)) => msg!("variant-height", count = count),
        ("levels.start", Ok(level)) => msg!("variant-level", level = level),
        ("players.count", Ok(count)) => msg!("variant-players", count = count),
        ("deal.previews", Ok(count)) => msg!("variant-previews", count = count),
        ("gravity.on", _) if value == "false" => msg!("variant-no-gravity"),
        ("light.dark", _) if value == "true" => msg!("variant-dark"),
        _ => match section {
            "setup" => msg!("variant-setup"),
            "goal" => msg!("variant-goal"),
            "pieces" | "deal" => msg!("variant-pieces"),
            "kicks" => msg!("variant-kicks"),
            "scoring" => msg!("variant-scoring"),
            "gravity" | "levels" => msg!("variant-speed"),
            "garbage" | "attack" => msg!("variant-garbage"),
            "controls" => msg!("variant-controls"),
            _ => msg!("variant-rules"),
        },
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
        assert_eq!(said("sprint", "scoring.lines=[1, 2, 3, 4]"), "Own scoring");
        assert_eq!(said("ultra", "goal.seconds=3"), "3 seconds");
        assert_eq!(said("ultra", "goal.seconds=180"), "Time 3 minutes");
        assert_eq!(said("together", "computer.p2=6"), "With the Champion computer");
        assert_eq!(said("versus", "computer.p2=6"), "Against the Champion computer");
        assert_eq!(said("sprint", "setup.board=1f, lock.resets=3"), "A set position, own rules");
        assert_eq!(said("sprint", "computer.p1=6"), "Champion computer as player 1");
        assert_eq!(said("league", "rated"), "Rated");
        assert_eq!(said("sprint", ""), "");
    }
}
