//! The parts of a player's handling, listed once for the file and the screen.

use fourfall_engine::{Handling, Initial, Micros};
use fourfall_modes::toml_tree::{Fault, Node, Val};
use fourfall_modes::toml_value::{TomlValue, read_time, read_within, read_word};
use fourfall_words::msg;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// Milliseconds to wait.
    Delay,
    /// Milliseconds between repeats, where zero is instant.
    Interval,
    /// Times as fast as gravity, where zero is instant.
    Factor,
    /// Off or on.
    Switch,
    /// One of [`INITIAL`].
    Initial,
}

const INITIAL: [Initial; 3] = [Initial::Off, Initial::Held, Initial::Tapped];

fn index_of(initial: Initial) -> u32 {
    INITIAL.iter().position(|&own| own == initial).unwrap_or(0) as u32
}

/// One part of a player's handling.
pub struct HandlingKey {
    pub name: &'static str,
    label: fn() -> String,
    about: fn() -> String,
    pub unit: Unit,
    /// In its unit.
    pub most: u32,
    /// A time is got and set in microseconds.
    pub get: fn(&Handling) -> u32,
    pub set: fn(&mut Handling, u32),
}

pub const HANDLING: [HandlingKey; 10] = [
    HandlingKey {
        name: "das",
        unit: Unit::Delay,
        label: || msg!("handling-das"),
        about: || msg!("handling-das-about"),
        most: 1000,
        get: |handling| handling.das.0 as u32,
        set: |handling, time| handling.das = Micros(time.into()),
    },
    HandlingKey {
        name: "arr",
        unit: Unit::Interval,
        label: || msg!("handling-arr"),
        about: || msg!("handling-arr-about"),
        most: 500,
        get: |handling| handling.arr.0 as u32,
        set: |handling, time| handling.arr = Micros(time.into()),
    },
    HandlingKey {
        name: "sdf",
        unit: Unit::Factor,
        label: || msg!("handling-sdf"),
        about: || msg!("handling-sdf-about"),
        most: 100,
        get: |handling| handling.sdf,
        set: |handling, factor| handling.sdf = factor,
    },
    HandlingKey {
        name: "das_cut",
        unit: Unit::Delay,
        label: || msg!("handling-das-cut"),
        about: || msg!("handling-das-cut-about"),
        most: 500,
        get: |handling| handling.das_cut.0 as u32,
        set: |handling, time| handling.das_cut = Micros(time.into()),
    },
    HandlingKey {
        name: "drop_guard",
        unit: Unit::Delay,
        label: || msg!("handling-drop-guard"),
        about: || msg!("handling-drop-guard-about"),
        most: 500,
        get: |handling| handling.drop_guard.0 as u32,
        set: |handling, time| handling.drop_guard = Micros(time.into()),
    },
    HandlingKey {
        name: "carry_guard",
        unit: Unit::Delay,
        label: || msg!("handling-carry-guard"),
        about: || msg!("handling-carry-guard-about"),
        most: 500,
        get: |handling| handling.carry_guard.0 as u32,
        set: |handling, time| handling.carry_guard = Micros(time.into()),
    },
    HandlingKey {
        name: "recharge",
        unit: Unit::Switch,
        label: || msg!("handling-recharge"),
        about: || msg!("handling-recharge-about"),
        most: 1,
        get: |handling| handling.recharge.into(),
        set: |handling, on| handling.recharge = on == 1,
    },
    HandlingKey {
        name: "initial_turn",
        unit: Unit::Initial,
        label: || msg!("handling-initial-turn"),
        about: || msg!("handling-initial-turn-about"),
        most: 2,
        get: |handling| index_of(handling.initial_turn),
        set: |handling, index| handling.initial_turn = INITIAL[index as usize],
    },
    HandlingKey {
        name: "initial_hold",
        unit: Unit::Initial,
        label: || msg!("handling-initial-hold"),
        about: || msg!("handling-initial-hold-about"),
        most: 2,
        get: |handling| index_of(handling.initial_hold),
        set: |handling, index| handling.initial_hold = INITIAL[index as usize],
    },
    HandlingKey {
        name: "sdf_floor",
        unit: Unit::Switch,
        label: || msg!("handling-sdf-floor"),
        about: || msg!("handling-sdf-floor-about"),
        most: 1,
        get: |handling| handling.sdf_floor.into(),
        set: |handling, on| handling.sdf_floor = on == 1,
    },
];

impl Unit {
    pub fn is_time(self) -> bool {
        matches!(self, Self::Delay | Self::Interval)
    }

    pub fn is_number(self) -> bool {
        self.is_time() || self == Self::Factor
    }

    /// How many of what [`HandlingKey::get`] counts make one of these.
    pub fn scale(self) -> u32 {
        if self.is_time() { 1000 } else { 1 }
    }
}

impl HandlingKey {
    pub fn named(name: &str) -> Option<&'static Self> {
        HANDLING.iter().find(|key| key.name == name)
    }

    pub fn label(&self) -> String {
        (self.label)()
    }

    pub fn about(&self) -> String {
        (self.about)()
    }

    /// A value for [`Self::set`].
    pub fn read(&self, node: &Node) -> Result<u32, Fault> {
        let is_instant = read_word(node, &["instant", "inf", "infinite", "∞"]).is_ok()
            || node.value == Val::Number(f64::INFINITY);
        match self.unit {
            Unit::Switch => bool::read(node).map(u32::from),
            Unit::Initial => match read_word(node, &["off", "hold", "tap"]) {
                Ok(index) => Ok(index as u32),
                Err(_) => Initial::read(node).map(index_of),
            },
            Unit::Interval | Unit::Factor if is_instant => Ok(0),
            Unit::Factor => read_within(&without_times_sign(node), 0..=self.most),
            Unit::Delay | Unit::Interval => match read_time(node)? {
                time if time <= Micros::from_ms(self.most.into()) => Ok(time.0 as u32),
                _ => {
                    let most = self.most.to_string();
                    node.expected(move |key, found| {
                        msg!("handling-must-be-within", key = key, most = most, found = found)
                    })
                }
            },
        }
    }

    /// As TOML. A time is in milliseconds, with any fraction.
    pub fn write(&self, value: u32) -> String {
        match self.unit {
            Unit::Switch => (value == 1).write(),
            Unit::Initial => INITIAL[value as usize].write(),
            Unit::Factor => value.write(),
            Unit::Delay | Unit::Interval => Micros(value.into()).write(),
        }
    }
}

/// `20` for `20x`.
fn without_times_sign(node: &Node) -> Node {
    match &node.value {
        Val::Text(text) => Node {
            value: Val::Text(text.trim().trim_matches(['x', 'X', '×']).into()),
            at: node.at,
        },
        _ => node.clone(),
    }
}
