//! The mode that a TETR.IO game is copied under. Its well, pieces, kicks and spins play the copy. The
//! rest is as near as the engine's rules come, for the coach and for whoever plays on from it.

use fourfall_engine::rules::{Growth, Randomiser, Rules, Span, SpawnRow, Speed, Steps};
use fourfall_engine::{self as engine, Micros, Spin, limits};
use fourfall_modes::{Catalog, Mode, OnlineSeat, Rank};

use crate::file::File;
use crate::options::{FRAMES_A_SECOND, Goal, Handling, Options, refusal};

/// The name that these games have in records.
pub const MODE: &str = "tetrio";
/// The last level whose gravity is given.
const LAST_LEVEL: u32 = 20;

pub fn time(frames: f64) -> Micros {
    Micros((frames * 1e6 / f64::from(FRAMES_A_SECOND)) as u64).min(limits::TIME)
}

/// Its rounds are yet to be given.
pub fn mode(file: &File) -> Result<Mode, String> {
    let options = &file.rounds[0][0].options;
    let league = Catalog::built_in().find("league").expect("it is built in");
    let mut mode = Mode { name: MODE.into(), rules: league.rules, ..Mode::default() };
    let rules = &mut mode.rules;
    rules.players.count = file.names.len() as u32;
    rules.players.versus = file.names.len() > 1;
    match &*options.kickset {
        "SRS+" => {}
        "SRS" => rules.rotation = Rules::default().rotation,
        other => return Err(refusal("kickset", other)),
    }
    (rules.scoring.spins, rules.scoring.immobile) = match &*options.spinbonuses {
        "none" => (false, Spin::None),
        "T-spins" | "T-spins+" => (true, Spin::None),
        "all-mini" | "all-mini+" => (true, Spin::Mini),
        "all" | "all+" => (true, Spin::Full),
        other => return Err(refusal("spinbonuses", other)),
    };
    set_pieces(rules, options);
    set_attack(rules, options);
    match options.goal() {
        _ if rules.players.versus => {}
        Goal::None => {}
        Goal::Lines(count) => {
            rules.goal.lines = count;
            mode.rank = Rank::Time;
        }
        Goal::Milliseconds(ms) => rules.goal.time = Micros::from_ms(ms.into()),
    }
    // What a replay's reader will make of it.
    let mut mode = mode.changed(&[]).map_err(|error| error.cause)?;
    let seat = |name: &String| OnlineSeat {
        name: name.clone(),
        is_here: false,
        is_computer: false,
        handicap: Default::default(),
    };
    mode.seat_copied(file.names.iter().map(seat).collect(), Vec::new());
    Ok(mode)
}

fn set_pieces(rules: &mut Rules, options: &Options) {
    rules.deal.randomiser = Randomiser::LehmerBag;
    rules.deal.previews = options.nextcount.min(limits::PREVIEWS);
    if !options.no_szo {
        rules.deal.first.clear();
    }
    rules.spawn.row = SpawnRow::Higher;
    rules.spawn.step_down = false;
    rules.controls.hold = options.display_hold;
    rules.controls.half_turn = options.allow180;
    rules.top_out.clutch = options.clutch;
    rules.top_out.lock_out = !options.nolockout;
    rules.levels.start = options.startinglevel.clamp(1, 99);
    let speed = |level| {
        let per = time((1.0 / options.gravity(0, level)).clamp(0.05, 3600.0));
        (level, Speed { rows: 1, per: Span::Time(per) })
    };
    let levels = 1..=if options.levels { LAST_LEVEL } else { 1 };
    rules.gravity.curve = Steps(levels.map(speed).collect());
    rules.gravity.growth = growth(options.gincrease * f64::from(FRAMES_A_SECOND), options.gmargin);
}

fn set_attack(rules: &mut Rules, options: &Options) {
    rules.scoring.perfect = vec![3500];
    rules.scoring.perfect_back_to_back = 0;
    let attack = &mut rules.attack;
    attack.perfect = if options.allclears { options.allclear_garbage } else { 0 };
    attack.perfect_is_difficult = options.allclear_b2b > 0;
    attack.garbage = options.garbagespecialbonus.into();
    attack.surge = if options.b2bcharging { options.b2bcharge_at } else { 0 };
    attack.opening = options.openerphase;
    attack.growth = growth(100.0 * options.garbageincrease, options.garbagemargin);
    attack.travel = time(options.garbagespeed.into());
    rules.garbage.cap = options.cap(0).max(1) as u32;
}

fn growth(each_second: f64, margin: u32) -> Growth {
    let mut growth = Growth::default();
    growth.thousandths = (1000.0 * each_second).round() as u32;
    growth.after = time(margin.into());
    growth
}

/// For whoever plays on from the copy, and for the coach's idea of what could be reached.
pub fn handling(own: Handling) -> engine::Handling {
    let mut handling = engine::Handling::default();
    handling.das = time(own.das.min(60.0));
    handling.arr = time(own.arr.min(60.0));
    handling.sdf = if own.sdf < Handling::INSTANT { own.sdf.max(1.0) as u32 } else { 0 };
    handling.sdf_floor = true;
    handling
}
