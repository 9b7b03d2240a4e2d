//! Reads the text of a settings file, in which a bad line costs only itself.

use fourfall_input::{Aid, Command, KeyList, Profile};
use fourfall_modes::error::LoadError;
use fourfall_modes::toml_tree::{Fault, Node, Source};
use fourfall_modes::toml_value::TomlValue;
use fourfall_words::msg;

use super::Settings;
use super::entries::key_of;

pub const FORMAT: u32 = 1;
/// Naming a bad line costs a search for its number and for the nearest key.
const MOST_NAMED: usize = 100;

pub struct Parsed {
    /// The defaults, changed by every line that can be used.
    pub settings: Settings,
    /// Why each other line cannot be, in order, up to a hundred. Keys that clash are here too.
    pub bad_lines: Vec<LoadError>,
    /// The text as valid TOML, in which a line that was not is a comment.
    pub text: String,
    /// Why `text` has lost something of the original, if it has.
    pub damage: Option<LoadError>,
    /// No line of it sets anything.
    pub is_blank: bool,
    /// It is from a newer release, so its bad lines may be good ones.
    pub is_newer: bool,
}

/// `file` is the name for messages. Fails only if the text is over the limit on its size.
pub fn parse(file: &str, bytes: &[u8]) -> Result<Parsed, LoadError> {
    let (source, root, mut bad_lines) = Source::decode_lossy(file, bytes)?.parse_lenient();
    let damage = bad_lines.first().cloned().or_else(|| Source::decode(file, bytes).err());
    let mut leaves = root.leaves();
    let is_blank = leaves.is_empty();
    let format = leaves.iter().position(|(key, _)| key == "format").map(|at| leaves.remove(at).1);
    let is_newer = format.is_some_and(|node| u32::read(node).is_ok_and(|own| own > FORMAT));

    let (settings, faults) = read(&leaves);
    bad_lines.extend(faults.into_iter().take(MOST_NAMED).map(|fault| source.blame(fault)));
    bad_lines.sort_by_key(|error| error.line);
    bad_lines.truncate(MOST_NAMED);
    Ok(Parsed { settings, bad_lines, text: source.text, damage, is_blank, is_newer })
}

fn read(leaves: &[(String, &Node)]) -> (Settings, Vec<Fault>) {
    let (mut settings, mut faults, mut bound) = (Settings::default(), Vec::new(), Vec::new());
    let known: Vec<String> = settings.entries().into_iter().map(|entry| entry.key).collect();
    for (key, node) in leaves {
        let sections = ["options.", "colours.", "pads.", "own_keys."];
        let may_be_good = known.contains(key) || sections.iter().any(|own| key.starts_with(own));
        if !may_be_good && faults.len() >= MOST_NAMED {
            continue;
        }
        match (settings.set(key, node), settings.command(key)) {
            (Ok(()), Some(command)) => bound.push((command, *node)),
            (Ok(()), None) => {}
            (Err(fault), _) => faults.push(fault),
        }
    }
    yield_number_pad(&mut settings, &bound);
    for command in Aid::ALL.map(Command::Aid).into_iter().chain(Profile::ALL.map(Command::Target)) {
        if bound.iter().all(|&(own, _)| own != command) {
            settings.keys.make_way(command);
        }
    }
    faults.extend(clashes(&settings, &bound));
    (settings, faults)
}

/// A plain `8` means both keys, unless the file gives `Num8` to something else.
fn yield_number_pad(settings: &mut Settings, bound: &[(Command, &Node)]) {
    for &(command, node) in bound {
        let Ok(KeyList { keys, implied }) = KeyList::read(node) else { continue };
        for key in keys.into_iter().filter(|key| !implied.contains(key)) {
            if let Some(rival) = settings.keys.rival(command, key) {
                settings.keys.drop_twin(rival, key);
            }
        }
    }
}

fn clashes(settings: &Settings, bound: &[(Command, &Node)]) -> Vec<Fault> {
    let (defaults, mut faults) = (Settings::default(), Vec::new());
    for &(command, node) in bound {
        let keys = settings.keys.keys(command).iter();
        let mut changed = keys.filter(|key| !defaults.keys.keys(command).contains(key));
        let clash = changed.find_map(|&key| Some((key, settings.keys.rival(command, key)?)));
        if let Some((key, rival)) = clash {
            let cause = msg!(
                "key-shared",
                setting = key_of(command),
                key = key.name(),
                rival = key_of(rival)
            );
            faults.push(Fault::new(node.at, cause));
        }
    }
    faults
}
