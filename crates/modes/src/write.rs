//! Writes a mode out again: in full for a person, or as its differences for a replay or a record.

use fourfall_engine::rules::Rules;

use crate::keys::{KEYS, Key};
use crate::mode::{Mode, ModeOption};
use crate::{kicks, pieces, queue};

const PREAMBLE: &str = "\
# A Fourfall mode. Edit it, then: fourfall play THIS_FILE.toml
# Any key may be left out. A file may also start with `extends = \"MODE\"` and list only what it
# changes. Times are in milliseconds, or in frames when written like \"30f\".
";

impl Mode {
    /// A complete, commented file that gives this mode back.
    pub fn to_file(&self) -> String {
        let mut text = PREAMBLE.to_owned();
        let (written, mut section) = (self.as_written(), "");
        for key in KEYS {
            let (own_section, name) = key.name.split_once('.').unwrap_or(("", key.name));
            if own_section != section {
                section = own_section;
                text += &format!("\n[{section}]\n");
                if section == "rotation" {
                    let systems = kicks::SYSTEMS.join(", ");
                    text +=
                        &format!("# The kicks that [kicks] tables add to. One of: {systems}.\n");
                    text += "kicks = \"none\"\n";
                }
            }
            text += &format!("{}# {}\n", if section.is_empty() { "\n" } else { "" }, key.about);
            if let words @ [_, ..] = (key.words)(self) {
                text += &format!("# One of: {}.\n", words.join(", "));
            }
            text += &format!("{name} = {}\n", folded((key.write)(&written)));
        }
        text += "\n# Places to try, as right,up, for each turn between the orientations 0, R, 2 and L,\n";
        text +=
            "# or for `any` other. A table is for `all` pieces, boxes from a size up, or a letter.";
        text += &kicks::write(self);
        text += "\n# Each piece, as one drawing or a list of its orientations clockwise. `pieces`, at\n";
        text += "# the top of the file, names a set for these to join. Delete them to have that set alone.\n";
        text += &format!("# One of: {}.", pieces::SETS.join(", "));
        text += &pieces::write(self);
        if !self.options.is_empty() {
            text += "\n# What the mode's page in the menu offers to change.";
            text.extend(self.options.iter().map(ModeOption::write));
        }
        text
    }

    /// With the separators that its file has in `deal.history`, unless that has been changed since.
    fn as_written(&self) -> Self {
        let mut mode = self.clone();
        if let Some(written) = &self.written_history
            && queue::places(written, &self.rules.pieces) == self.rules.deal.history
        {
            mode.rules.deal.history.clone_from(written);
        }
        mode
    }

    fn differing_keys(&self, base: &Self) -> impl Iterator<Item = (&'static Key, String)> {
        let written = KEYS.iter().map(|key| (key, (key.write)(self)));
        written.filter(|(key, value)| *value != (key.write)(base))
    }

    /// The lines that turn `base` into this mode, leaving out its description and options.
    pub fn differences(&self, base: &Self) -> String {
        let plain = self.differing_keys(base).filter(|(key, _)| key.name != "description");
        let mut text: String =
            plain.map(|(key, value)| format!("{} = {value}\n", key.name)).collect();
        if self.rules.rotation.kicks != base.rules.rotation.kicks {
            text += &format!("rotation.kicks = \"none\"\n{}", kicks::write(self));
        }
        if (&self.rules.pieces, &self.looks) != (&base.rules.pieces, &base.looks) {
            text += &pieces::write(self);
        }
        text
    }

    /// The [variant](Self::variant) of a mode that is not built in.
    ///
    /// Stored bests are found by it, so it leaves out what a file has gained with no edit: the three
    /// keys that were added to `league`, and the key that an old game with a limit on holes is given.
    pub fn own_variant(&self) -> String {
        let (mut mode, usual) = (self.as_written(), Self::default());
        let Rules { top_out, attack, fail, .. } = &mut mode.rules;
        if (top_out.clutch, attack.split, attack.opening) == (true, true, 14) {
            top_out.clutch = false;
            attack.split = false;
            attack.opening = 0;
        }
        fail.spare_winner = false;
        mode.variant(&usual)
    }

    /// Names how play differs from `base`: empty if it does not, and equal only for equal rules.
    pub fn variant(&self, base: &Self) -> String {
        if self == base {
            return String::new();
        }
        let plain = self.differing_keys(base).filter(|(key, _)| key.affects_play());
        let part =
            |(key, value): (&Key, String)| format!("{}={}", key.name, value.replace('"', ""));
        let mut parts: Vec<String> = plain.map(part).collect();
        let digest = |text: &str| format!("{:08x}", crc32fast::hash(text.as_bytes()));
        if self.rules.rotation.kicks != base.rules.rotation.kicks {
            parts.push(format!("kicks={}", digest(&kicks::write(self))));
        }
        if self.rules.pieces != base.rules.pieces {
            let drawings = self.rules.pieces.iter().flat_map(|shape| &shape.drawings);
            let art: String = drawings.map(|drawing| format!("{drawing} ")).collect();
            parts.push(format!("pieces={}", digest(&art)));
        }
        match parts.join(", ") {
            long if long.len() > 80 => format!("rules={}", digest(&long)),
            short => short,
        }
    }
}

/// A long list of pairs, six to a line.
fn folded(value: String) -> String {
    let inner = value.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
    let Some(inner) = inner.filter(|_| value.len() > 80) else { return value };
    let pairs: Vec<&str> = inner.split("], [").collect();
    let lines: String =
        pairs.chunks(6).map(|six| format!("    [{}],\n", six.join("], ["))).collect();
    format!("[\n{lines}]")
}
