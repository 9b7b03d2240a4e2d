//! The figures beside a well: those that the player chose, and those that its rules are known for.

use fourfall_engine::Micros;
use fourfall_engine::rules::{Count, LevelRule, Rules};
use fourfall_play::{Pace, Player, Rates, Section, Series, Splits, Stats};
use fourfall_store::settings::{Figure, Figures};
use fourfall_view::{Look, Stat, StatTable, Tone};
use fourfall_words::msg;

use super::format::{clock, gap, thousands};
use super::scene::Scene;

/// A series so far, and what has been counted of it.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    pub series: &'a Series,
    pub stats: &'a Stats,
    /// Statistics that have the times of levels, at least up to now.
    pub timed: Option<&'a Stats>,
    /// The splits of the player's best game.
    pub best: Option<&'a Splits>,
}

pub fn label(figure: Figure) -> String {
    match figure {
        Figure::Time => msg!("hud-time"),
        Figure::Pace => msg!("hud-pace"),
        Figure::Pps => msg!("hud-pps"),
        Figure::Kpp => msg!("hud-kpp"),
        Figure::Finesse => msg!("hud-finesse"),
        Figure::Apm => msg!("hud-apm"),
        Figure::App => msg!("hud-app"),
        Figure::Vs => msg!("hud-vs"),
    }
}

/// A rate as every screen writes it: three digits, which is as much as a narrow strip has room for.
pub fn digits(figure: Figure, rate: f64) -> String {
    let most_places = if matches!(figure, Figure::Apm | Figure::Vs) { 1 } else { 2 };
    let whole = match rate {
        ..9.995 => 1,
        ..99.95 => 2,
        _ => 3,
    };
    format!("{rate:.*}", usize::min(most_places, 3 - whole))
}

/// `None` for a figure that is no rate, or means nothing under these rules.
pub fn rate(figure: Figure, rates: &Rates) -> Option<String> {
    let rate = match figure {
        Figure::Pps => rates.pps,
        Figure::Kpp => rates.kpp,
        Figure::Apm => rates.apm,
        Figure::App => rates.app,
        Figure::Vs => rates.vs,
        // Rounded down, so that 100% means no fault at all.
        Figure::Finesse => return Some(format!("{}%", rates.finesse?.floor())),
        Figure::Time | Figure::Pace => return None,
    };
    Some(digits(figure, rate))
}

/// Whether play under these rules is judged by its share of quads, as on the console.
pub fn counts_quads(rules: &Rules) -> bool {
    rules.levels.rule == LevelRule::Nes
}

pub fn has_sections(rules: &Rules) -> bool {
    rules.levels.rule == LevelRule::Arcade && rules.levels.every > 0
}

/// For the lone player of well `index`.
pub fn of_well(scene: &Scene, played: Played, index: usize) -> Vec<Stat> {
    let (rules, chosen) = (scene.game.rules(), scene.settings.figures);
    // In play they are as of the last lock, so that they stand still while a piece is being moved.
    let at = match scene.effects.get(index).and_then(|effects| effects.last_lock) {
        _ if played.series.is_stopped() => played.series.time(),
        Some((at, _)) => at,
        // The well was joined part-way, as after a reload.
        None if scene.game.wells()[index].tally().pieces > 0 => played.series.time(),
        None => played.series.offset(),
    };
    let (rates, own) = (played.stats.rates(Player(index), at), &played.stats.players[index]);
    // The text look stays bare for a player who has asked for nothing.
    let is_bare = scene.look() == Look::Text && chosen == Figures::default();
    let mut figures = Vec::new();
    for figure in Figure::ALL {
        if !chosen.shows(figure, rules.players.attack_each_other()) {
            continue;
        }
        if figure == Figure::Pace {
            figures
                .extend(played.best.and_then(|best| pace(rules, &played.stats.splits, best, at)));
        } else if !is_bare && let Some(value) = rate(figure, &rates) {
            figures.push(Stat::new(label(figure), value));
        }
    }
    if counts_quads(rules) {
        /// Players start to call it a drought at about two bags without a bar.
        const LONG_DROUGHT: u32 = 13;
        let tone = if own.drought >= LONG_DROUGHT { Tone::Warning } else { Tone::Plain };
        figures.push(Stat::new(msg!("hud-quads"), format!("{:.0}%", rates.quad_rate)));
        figures.push(Stat::new(msg!("hud-drought"), own.drought).toned(tone));
        figures.push(Stat::new(msg!("hud-burn"), own.burn));
    }
    figures
}

/// Against the clock, the lead in points. Otherwise the gap in time at the last split.
fn pace(rules: &Rules, own: &Splits, best: &Splits, at: Micros) -> Option<Stat> {
    let toned = |stat: Stat, ahead| stat.toned(if ahead { Tone::Accent } else { Tone::Warning });
    if own.count == Count::Score {
        let lead = own.lead(best, at);
        let points =
            format!("{}{}", if lead < 0 { '-' } else { '+' }, thousands(lead.unsigned_abs()));
        return Some(toned(Stat::new(msg!("hud-pace"), points), lead >= 0));
    }
    let every = match own.count {
        Count::Level if has_sections(rules) => rules.levels.every.into(),
        Count::Lines | Count::Pieces | Count::Attack => 10,
        _ => 1,
    };
    let label = msg!("hud-at", count = own.made().min(best.made()) / every * every);
    Some(match own.pace(best, every)? {
        Pace::Ahead(by) => toned(Stat::new(label, gap(Micros::ZERO, by)), true),
        Pace::Behind(by) => toned(Stat::new(label, gap(by, Micros::ZERO)), false),
    })
}

/// For a lone player.
pub fn table(scene: &Scene, played: Played) -> Option<StatTable> {
    let rules = scene.game.rules();
    if counts_quads(rules) {
        let counts = rules.pieces.iter().zip(&played.stats.players[0].by_kind).enumerate();
        let rows = counts.map(|(kind, (shape, count))| {
            Stat::new(shape.letter, count).toned(Tone::Own(scene.piece_colour(kind)))
        });
        return Some(StatTable { title: msg!("hud-pieces"), rows: rows.collect() });
    }
    let sections = played.timed.filter(|_| has_sections(rules))?.sections(played.series.time());
    Some(StatTable { title: msg!("hud-sections"), rows: sections.iter().map(section).collect() })
}

/// Named by the level that ends it.
pub fn section(section: &Section) -> Stat {
    let stat = |time: String| Stat::new(section.to.to_string(), time);
    match section.is_done {
        true => stat(format!("{}.{}", clock(section.time), section.time.ms() % 1000 / 100)),
        false => stat(clock(section.time)).toned(Tone::Dim).ticking(),
    }
}
