//! Sets one key of a mode.

use crate::error::unknown;
use crate::mode::Mode;
use crate::toml_tree::{Fault, Node, Val};
use crate::toml_value::without_part_frames;
use crate::{fumen, keys, kicks, pieces};
use fourfall_words::msg;

/// Any key but `option`, whose tables are checked by applying their values.
/// If `adding`, drawn pieces join the mode's own instead of replacing them.
pub fn apply(mode: &mut Mode, key: &str, node: &Node, adding: bool) -> Result<(), Fault> {
    let applied = match (key, keys::find(key)) {
        (_, Some(plain)) => (plain.read)(mode, node).or_else(|fault| {
            // Rules hold only whole frames, so a fraction is kept as the time that it lasts.
            let timed = without_part_frames(node, mode.rules.frames.length);
            (plain.read)(mode, &timed).map_err(|_| fault)
        }),
        ("pieces", _) if matches!(node.value, Val::List(_)) => {
            node.fault(|key| msg!("rule-pieces-is-a-set", key = key))
        }
        ("pieces", _) => pieces::read_set(mode, node),
        ("piece", _) => pieces::read_drawn(mode, node, adding),
        ("rotation.kicks", _) => kicks::read_system(mode, node),
        ("setup.fumen", _) => match &node.value {
            Val::Text(text) => fumen::read(text)
                .map(|position| mode.position = position.without_full_rows())
                .or_else(|cause| node.wrong(cause)),
            _ => node.expected(|key, found| msg!("rule-must-be-fumen", key = key, found = found)),
        },
        ("extends", _) => node.fault(|key| msg!("rule-only-in-a-file", key = key)),
        _ if key.starts_with("kicks.") => kicks::read_turn(mode, key, node),
        _ if key.starts_with("piece.") || key.starts_with("option.") => {
            node.fault(|key| msg!("rule-needs-double-brackets", key = key))
        }
        _ => {
            let special = ["extends", "pieces", "piece", "option", "rotation.kicks", "setup.fumen"];
            let known = keys::KEYS.iter().map(|k| k.name).chain(special);
            return Err(Fault::new(node.at, unknown("key", key, known)));
        }
    };
    applied.map_err(|fault| fault.of_key(key))
}
