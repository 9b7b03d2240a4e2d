//! An unfinished game, as the menus show it.

use fourfall_view::{Block, Card, Item, Page, Stat, Tone};

use super::format::{clock, thousands};
use super::scene::Scene;
use super::{decor, goals, sides, words};
use fourfall_store::Settings;
use fourfall_store::saves::Save;

/// For the first screen, from the latest of `count`.
pub fn item(save: &Save, count: usize) -> Item {
    let name = words::mode(&save.replay.header.mode);
    let about = format!("{} played", clock(save.replay.end));
    let about =
        if count > 1 { format!("{about}, and {} more unfinished", count - 1) } else { about };
    let card =
        Card { strip: Some(name.clone()), has_options: true, ..Card::new(about, decor::CYAN) };
    Item { card: Some(card), ..Item::new("Continue", name) }
}

/// `day` is when it was left.
pub fn page(save: &Save, day: &str, settings: &Settings) -> Page {
    let (mode, result, series) = (&save.replay.header.mode, save.replay.result, save.series());
    let mut figures = match mode.rules.players.versus {
        true => vec![Stat::new("Round", series.round + 1), Stat::new("Wins", sides::score(series))],
        false => vec![
            Stat::new(goals::score_label(&mode.rules), thousands(result.score)),
            Stat::new("Lines", result.lines),
            Stat::new("Level", result.level),
        ],
    };
    figures.push(Stat::new("Time", clock(save.replay.end)));
    let blocks = vec![
        Block::Heading(words::mode(mode), Tone::Plain),
        Block::Text(format!("Left unfinished on {day}."), Tone::Dim),
        Block::Table(figures),
    ];
    let scene = Scene::still(mode, &series.game, settings);
    Page {
        well: Some(Scene { hidden: mode.is_timed(), ..scene }.well(0)),
        blocks,
        ..Page::default()
    }
}
