//! A game as the query of a page's address: `mode`, `seed`, `players`, `computer`, `fumen`
//! and, if need be, `rules`.

use crate::catalog::Catalog;
use crate::change::Change;
use crate::error::{LoadError, quoted};
use crate::mode::{Look, Mode};
use crate::toml_tree::{Source, toml_text};
use crate::toml_value::TomlValue;
use fourfall_words::msg;

/// Names and values, not yet percent-encoded.
pub type Query = Vec<(String, String)>;

/// What an address asks for.
#[derive(Default)]
pub struct Linked {
    pub mode: Option<Mode>,
    pub seed: Option<u64>,
    pub look: Option<Look>,
    /// What in its rules will not play as written.
    pub warnings: Vec<LoadError>,
}

/// The same rules and pieces for whoever opens it, even without the player's mode file.
pub fn write(mode: &Mode, seed: u64, catalog: &Catalog) -> Query {
    let name = if catalog.is_built_in(&mode.name) { &mode.name } else { "modern" };
    let mut base = catalog.find(name).unwrap_or_default();
    let players = std::mem::replace(&mut base.rules.players.count, mode.rules.players.count);
    let rules = mode.differences(&base);
    let fields = [
        ("mode", Some(name.to_owned())),
        ("seed", Some(seed.to_string())),
        ("players", (players != mode.rules.players.count).then(|| mode.players().to_string())),
        ("rules", Some(rules).filter(|rules| !rules.is_empty())),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}

/// Other names in the query are ignored, as sites add their own.
pub fn read(query: &Query, catalog: &Catalog) -> Result<Linked, LoadError> {
    let field =
        |name: &str| query.iter().find(|(key, _)| key == name).map(|(_, value)| value.trim());
    let refuse = |cause: String| LoadError::new(&msg!("file-the-address"), cause);
    let seed = field("seed")
        .map(|seed| seed.parse().map_err(|_| refuse(msg!("file-link-seed", found = quoted(seed)))));
    let look = field("look").map(|look| {
        let node = crate::toml_tree::Node::typed(look);
        Look::read(&node).map_err(|fault| refuse(fault.about("`look`")))
    });
    let mut warnings = Vec::new();
    let mode = field("mode").map(|name| {
        let mut mode = catalog.find(name).map_err(|error| refuse(error.cause))?;
        if let Some(rules) = field("rules") {
            let text = format!("extends = {}\n{rules}", toml_text(&mode.name));
            let source = Source::decode(&mode.name, text.as_bytes());
            let opened = source.and_then(|source| catalog.open_with_warnings(source, &|_, _| None));
            (mode, warnings) = opened.map_err(|error| refuse(error.cause))?;
        }
        let changes =
            [("players", "players.count"), ("computer", "computer.p2"), ("fumen", "setup.fumen")];
        // A query turns a fumen's plus signs into spaces.
        let change = |&(name, key)| Some(Change::new(key, field(name)?.replace(' ', "+")));
        // A refusal names what the address has, and not the key that it sets.
        let renamed =
            changes.into_iter().chain([("fumen", "setup.board"), ("fumen", "setup.queue")]);
        mode = mode.changed(&changes.iter().filter_map(change).collect::<Vec<_>>()).map_err(
            |error| {
                refuse(renamed.fold(error.cause, |cause, (name, key)| cause.replace(key, name)))
            },
        )?;
        if let Some(level) = field("computer").and(mode.computer(1)) {
            mode.seat_computers(level);
        }
        Ok(mode)
    });
    let warnings = warnings.into_iter().map(|warning| refuse(warning.cause)).collect();
    Ok(Linked {
        mode: mode.transpose()?,
        seed: seed.transpose()?,
        look: look.transpose()?,
        warnings,
    })
}
