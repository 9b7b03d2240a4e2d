//! The `[[option]]` tables of a mode file: the keys that its page in the menu offers to change.

use fourfall_engine::limits;
use fourfall_words::msg;

use crate::apply::apply;
use crate::change::Change;
use crate::keys;
use crate::mode::{Mode, ModeOption};
use crate::toml_tree::{Fault, Node, toml_list};
use crate::toml_value::{TomlValue, read_within};

const MOST_OPTIONS: usize = 24;
const MOST_VALUES: u32 = 200;

pub fn read_all(list: &Node) -> Result<Vec<ModeOption>, Fault> {
    match list.items().get(MOST_OPTIONS) {
        Some(extra) => {
            extra.fault(|key| msg!("rule-too-many-options", key = key, most = MOST_OPTIONS))
        }
        None => list.items().iter().map(read).collect(),
    }
}

fn read(node: &Node) -> Result<ModeOption, Fault> {
    let [label, key, values, from, to, names, unit, player] =
        node.fields(["label", "key", "values", "from", "to", "names", "unit", "player"])?;
    let (Some(label), Some(key_node)) = (label, key) else {
        return node.fault(|key| msg!("rule-option-needs-label", key = key));
    };
    let values: Vec<Node> = match (values, from, to) {
        (Some(values), None, None) => values.items().to_vec(),
        (None, Some(from), Some(to)) => {
            let first = u32::read(from)?;
            let last = read_within(to, first..=first.saturating_add(MOST_VALUES - 1))?;
            (first..=last).map(|number| Node::typed(&number.to_string())).collect()
        }
        _ => return node.fault(|key| msg!("rule-option-needs-values", key = key)),
    };
    if !(1..=MOST_VALUES as usize).contains(&values.len()) {
        return node.fault(|key| msg!("rule-option-value-count", key = key, most = MOST_VALUES));
    }
    let key = crate::toml_tree::normal(&String::read(key_node)?);
    if ["option", "piece"].contains(&key.as_str()) {
        return key_node
            .fault(move |option| msg!("rule-option-cannot-offer", key = option, offered = key));
    }
    let mut scratch = Mode::default();
    for value in &values {
        let blame = |fault: Fault| key_node.wrong(fault.cause());
        apply(&mut scratch, &key, value, false).or_else(blame)?;
    }
    Ok(ModeOption {
        label: String::read(label)?,
        key,
        values: values.iter().map(Node::to_string).collect(),
        names: names.map_or(Ok(Vec::new()), Vec::read)?,
        // A unit keeps the space that it may start with.
        unit: match unit.map(|unit| (String::read(unit), unit.to_string().starts_with("\" "))) {
            Some((unit, spaced)) => format!("{}{}", if spaced { " " } else { "" }, unit?),
            None => String::new(),
        },
        player: player.map_or(Ok(1), |player| read_within(player, 1..=limits::WELLS))?,
    })
}

impl Mode {
    /// The options that its page shows, which depend on the number of players.
    pub fn shown_options(&self) -> impl Iterator<Item = &ModeOption> {
        self.options.iter().filter(|option| option.player <= self.rules.players.count)
    }

    /// This mode with those of a player's `choices` that its page then shows. A choice that the mode
    /// no longer allows is passed over.
    pub fn with_choices(&self, choices: &[Change]) -> Self {
        let with_all = self.with_choices_among(self.options.iter(), choices);
        let mut mode = self.with_choices_among(with_all.shown_options(), choices);
        // A mode may have teams of its own, but two players make none.
        if mode.players() <= 2 {
            mode.rules.players.teams.clear();
        }
        mode
    }

    fn with_choices_among<'a>(
        &self,
        options: impl Iterator<Item = &'a ModeOption>,
        choices: &[Change],
    ) -> Self {
        let keys: Vec<&String> = options.map(|option| &option.key).collect();
        let mut choices = choices.to_vec();
        choices.retain(|choice| keys.contains(&&choice.key));
        self.changed(&choices).unwrap_or_else(|_| {
            let mut mode = self.clone();
            for choice in choices {
                mode = mode.changed(&[choice]).unwrap_or(mode);
            }
            mode
        })
    }
}

impl ModeOption {
    fn change(&self, index: usize) -> Change {
        Change::new(&self.key, &self.values[index])
    }

    /// The seat that it gives to a person or a computer, if that is what it chooses.
    pub fn seat(&self) -> Option<usize> {
        self.key.strip_prefix("computer.p")?.parse::<usize>().ok()?.checked_sub(1)
    }

    /// Which of the values `mode` has, if any.
    fn position(&self, mode: &Mode) -> Option<usize> {
        let written = keys::find(&self.key).map(|key| (key.write)(mode));
        self.values.iter().position(|value| Some(value) == written.as_ref()).or_else(|| {
            let is_current = |&index: &usize| {
                mode.changed(&[self.change(index)]).is_ok_and(|changed| changed == *mode)
            };
            (0..self.values.len()).find(is_current)
        })
    }

    /// The value that `mode` has, in words.
    pub fn shown(&self, mode: &Mode) -> String {
        let position = self.position(mode);
        if let Some(name) = position.and_then(|index| self.names.get(index)) {
            return name.clone();
        }
        let value = position.map(|index| self.values[index].clone());
        match value.or_else(|| keys::find(&self.key).map(|key| (key.write)(mode))).as_deref() {
            Some("true") => msg!("rule-option-on"),
            Some("false") => msg!("rule-option-off"),
            Some(_) if let Some(level) = self.seat().and_then(|seat| mode.computer(seat)) => {
                msg!("level-rated", name = level.title(), rating = level.rating().to_string())
            }
            Some(value) => format!("{}{}", value.trim_matches('"'), self.unit),
            None => msg!("rule-option-own"),
        }
    }

    /// Whether [`Self::shown`] suits its label, which may be true only of the values that have names.
    pub fn can_show(&self, mode: &Mode) -> bool {
        self.names.is_empty() || self.position(mode).is_some()
    }

    /// The next value on, or back, that leaves `mode` playable. Wraps round.
    pub fn step(&self, mode: &Mode, forward: bool) -> Option<Change> {
        let count = self.values.len();
        let here = self.position(mode).unwrap_or(if forward { count - 1 } else { 0 });
        let indices =
            (1..=count).map(|n| if forward { here + n } else { here + count - n } % count);
        let mut changes = indices.map(|index| self.change(index));
        changes.find(|change| mode.changed(std::slice::from_ref(change)).is_ok())
    }

    pub(crate) fn write(&self) -> String {
        let (label, key, values) = (self.label.write(), self.key.write(), self.values.clone());
        let mut text = format!("\n[[option]]\nlabel = {label}\nkey = {key}\n");
        text += &format!("values = {}\n", toml_list(values));
        let extras = [
            ("names", self.names.write(), self.names.is_empty()),
            ("unit", self.unit.write(), self.unit.is_empty()),
            ("player", self.player.write(), self.player == 1),
        ];
        for (name, value, _) in extras.iter().filter(|(.., usual)| !usual) {
            text += &format!("{name} = {value}\n");
        }
        text
    }
}
