//! The options of a TETR.IO game, under its own names, and with its own defaults for those left out.
//! Times are in frames, and gravity is in rows a frame.

use std::collections::BTreeMap;

use fourfall_modes::error::quoted;
use fourfall_words::msg;
use serde::Deserialize;
use serde_json::Value;

pub const FRAMES_A_SECOND: u32 = 60;

/// Options that change the game in ways that are not played here, each with the values that do not, as JSON.
const FIXED: &[(&str, &str)] = &[
    ("allclear_charges", "false"),
    ("are", "0"),
    ("b2bextras", "false"),
    ("bagtype", r#""7-bag" "7bag""#),
    ("boardbuffer", "20"),
    ("boardheight", "20"),
    ("boardwidth", "10"),
    ("can_undo", "false"),
    ("cancelmultiplier", "1"),
    ("garbageabsolutecap", "0"),
    ("garbageattackcap", "0"),
    ("garbageblocking", r#""combo blocking""#),
    ("garbageentry", r#""instant""#),
    ("garbageholesize", "1"),
    ("garbagephase", "0"),
    ("garbagequeue", "false"),
    ("infinite_hold", "false"),
    ("infinite_movement", "false"),
    ("infinitemovement", "false"),
    ("inverted", "false"),
    ("invisible", "false"),
    ("lineclear_are", "0"),
    ("map", r#""" null"#),
    ("masterlevels", "false"),
    ("messiness_center", "false"),
    ("messiness_timeout", "0"),
    ("receivemultiplier", "1"),
    ("stock", "0"),
    ("survivalmode", r#""none""#),
    ("usebombs", "false"),
    ("zenith", "false"),
];

/// How the names begin of options that only dress the game, or that count only beside a fixed one.
const IDLE: &str = "absolute_lines anchorseed bgm boardskin can_retry countdown display_ forfeit_time \
    fromretry full gameid garbageare garbagetargetbonus ghostskin gravitymay20g latency \
    manual_allowed minoskin mission neverstopbgm new_payback no_mission noextrawidth noreplay nosiren nosound \
    objective_result onfail onfinish oninteraction physical precountdown prestart pro retryisclear room_handling \
    score seed_random slot_ song stride survival_ topoutisclear version x_ zoominto";
const MOST_NAMED: usize = 3;

#[derive(Deserialize)]
#[serde(default)]
pub struct Options {
    pub username: Option<String>,
    pub seed: f64,
    pub no_szo: bool,
    pub nextcount: u32,
    pub handling: Handling,
    pub kickset: String,
    pub allow180: bool,
    pub allow_harddrop: bool,
    pub display_hold: bool,
    pub locktime: f64,
    pub lockresets: u32,
    pub clutch: bool,
    pub nolockout: bool,

    pub g: f64,
    pub gincrease: f64,
    pub gmargin: u32,
    pub levels: bool,
    pub startinglevel: u32,
    levelspeed: f64,
    levelstatic: bool,
    levelstaticspeed: u32,
    #[serde(alias = "gbase")]
    levelgbase: f64,
    #[serde(alias = "gspeed")]
    levelgspeed: f64,

    objective: Objective,
    objective_type: String,
    objective_count: u32,
    objective_time: u32,

    pub hasgarbage: bool,
    pub spinbonuses: String,
    pub combotable: String,
    pub b2bchaining: bool,
    pub b2bcharging: bool,
    pub b2bcharge_at: u32,
    pub b2bcharge_base: u32,
    pub allclears: bool,
    pub allclear_garbage: u32,
    pub allclear_b2b: u32,
    pub allclear_b2b_dupes: bool,
    pub allclear_b2b_sends: bool,
    pub garbagespecialbonus: bool,
    pub garbagemultiplier: f64,
    pub garbageincrease: f64,
    pub garbagemargin: u32,
    pub roundmode: String,

    pub openerphase: u32,
    /// A word today, and true or false in 2023.
    passthrough: Value,
    pub garbagespeed: u32,
    pub garbagecap: f64,
    garbagecapincrease: f64,
    garbagecapmargin: u32,
    garbagecapmax: f64,
    pub messiness_change: f64,
    pub messiness_inner: f64,
    pub messiness_nosame: bool,

    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(default)]
pub struct Handling {
    pub arr: f64,
    pub das: f64,
    pub dcd: f64,
    /// Soft drop's factor. The greatest is [`Handling::INSTANT`].
    pub sdf: f64,
    pub safelock: bool,
    pub cancel: bool,
    pub may20g: bool,
    pub irs: Initial,
    pub ihs: Initial,
}

/// With no delay between pieces, only a key that is held acts on a new one.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Initial {
    Hold,
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Objective {
    #[serde(rename = "type")]
    kind: String,
    count: u32,
    time: u32,
}

pub enum Goal {
    None,
    Lines(u32),
    Milliseconds(u32),
}

impl Handling {
    pub const INSTANT: f64 = 41.0;
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            arr: 2.0,
            das: 10.0,
            dcd: 0.0,
            sdf: 6.0,
            safelock: true,
            cancel: false,
            may20g: false,
            irs: Initial::Other,
            ihs: Initial::Other,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            username: None,
            seed: 0.0,
            no_szo: false,
            nextcount: 5,
            handling: Handling::default(),
            kickset: "SRS+".into(),
            allow180: true,
            allow_harddrop: true,
            display_hold: true,
            locktime: 30.0,
            lockresets: 15,
            clutch: true,
            nolockout: false,
            g: 0.02,
            gincrease: 0.0,
            gmargin: 0,
            levels: false,
            startinglevel: 1,
            levelspeed: 1.0,
            levelstatic: false,
            levelstaticspeed: 10,
            levelgbase: 0.8,
            levelgspeed: 0.007,
            objective: Objective::default(),
            objective_type: String::new(),
            objective_count: 0,
            objective_time: 0,
            hasgarbage: false,
            spinbonuses: "T-spins".into(),
            combotable: "multiplier".into(),
            b2bchaining: false,
            b2bcharging: false,
            b2bcharge_at: 4,
            b2bcharge_base: 0,
            allclears: true,
            allclear_garbage: 10,
            allclear_b2b: 0,
            allclear_b2b_dupes: true,
            allclear_b2b_sends: false,
            garbagespecialbonus: false,
            garbagemultiplier: 1.0,
            garbageincrease: 0.0,
            garbagemargin: 0,
            roundmode: "down".into(),
            openerphase: 0,
            passthrough: Value::Null,
            garbagespeed: 20,
            garbagecap: 8.0,
            garbagecapincrease: 0.0,
            garbagecapmargin: 0,
            garbagecapmax: 40.0,
            messiness_change: 1.0,
            messiness_inner: 0.0,
            messiness_nosame: false,
            others: BTreeMap::new(),
        }
    }
}

/// A value that rises by so much a second, once a margin of frames has passed.
fn grown(start: f64, rise: f64, margin: u32, frame: u32) -> f64 {
    start + rise * f64::from(frame.saturating_sub(margin)) / f64::from(FRAMES_A_SECOND)
}

pub fn refusal(option: &str, value: &str) -> String {
    msg!("ttr-option", option = quoted(option), value = quoted(value))
}

impl Options {
    pub fn check(&self) -> Result<(), String> {
        for (option, allowed) in FIXED {
            let mut allowed =
                serde_json::Deserializer::from_str(allowed).into_iter::<Value>().flatten();
            let is_same = |one: &Value, other: &Value| {
                one == other || one.is_number() && one.as_f64() == other.as_f64()
            };
            if let Some(value) = self.others.get(*option)
                && !allowed.any(|own| is_same(&own, value))
            {
                return Err(refusal(option, value.to_string().trim_matches('"')));
            }
        }
        match &*self.combotable {
            "multiplier" | "none" | "classic guideline" | "modern guideline" => Ok(()),
            other => Err(refusal("combotable", other)),
        }
    }

    /// The first few of which nothing is known, quoted.
    pub fn unknown(&self) -> Vec<String> {
        let is_known = |name: &str| {
            FIXED.iter().any(|&(known, _)| known == name)
                || IDLE.split(' ').any(|start| name.starts_with(start))
        };
        self.others
            .keys()
            .filter(|name| !is_known(name))
            .take(MOST_NAMED)
            .map(|name| quoted(name))
            .collect()
    }

    pub fn goal(&self) -> Goal {
        let Objective { kind, count, time } = &self.objective;
        match (&**kind, &*self.objective_type) {
            ("lines", _) => Goal::Lines(*count),
            ("timed", _) => Goal::Milliseconds(*time),
            (_, "lines") => Goal::Lines(self.objective_count),
            (_, "timed") => Goal::Milliseconds(self.objective_time),
            _ => Goal::None,
        }
    }

    pub fn gravity(&self, frame: u32, level: u32) -> f64 {
        if !self.levels {
            return grown(self.g, self.gincrease, self.gmargin, frame);
        }
        let steps = f64::from(level) - 1.0;
        let seconds = (self.levelgbase - steps * self.levelgspeed).max(1e-9).powf(steps);
        1.0 / (seconds * f64::from(FRAMES_A_SECOND))
    }

    /// How many rows that level lasts.
    pub fn rows_of_level(&self, level: u32) -> u32 {
        let rising = (5.0 * f64::from(level) * self.levelspeed).ceil() as u32;
        if self.levelstatic { self.levelstaticspeed } else { rising }.max(1)
    }

    pub fn multiplier(&self, frame: u32) -> f64 {
        grown(self.garbagemultiplier, self.garbageincrease, self.garbagemargin, frame)
    }

    /// The most rows that enter after one piece.
    pub fn cap(&self, frame: u32) -> usize {
        let cap = grown(self.garbagecap, self.garbagecapincrease, self.garbagecapmargin, frame);
        cap.min(self.garbagecapmax).min(40.0) as usize
    }

    /// Whether two attacks that cross on the way cancel each other.
    pub fn cancels_crossing(&self) -> bool {
        self.passthrough.as_str().is_none_or(|word| ["zero", "consistent"].contains(&word))
    }
}
