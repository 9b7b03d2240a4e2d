//! The result of a match or a race among more than two: a podium, and everybody's place.

use fourfall_play::Player;
use fourfall_store::settings::Figure;
use fourfall_ui::{
    Align, Gap, Node, Picture, When, beside, column, figure, item, label, lines, list, panel,
    picture, row, scroll, small, strong, text,
};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::Finished;
use crate::present::format::{clock, thousands};
use crate::present::outcome::place_among;
use crate::present::{figures, sides, words};

/// One of the table's columns of figures.
#[derive(Clone, Copy)]
enum Column {
    RaceResult,
    Rounds,
    Sent,
    Rate(Figure),
    Lasted,
}

/// Kept out of its caller, so that the page can load it late.
#[inline(never)]
pub fn view(finished: &Finished, verdict: Node, notes: Vec<Node>) -> Node {
    let (mode, places) = (finished.mode(), places(finished));
    let side_count = sides::all(mode).count();
    let own = match finished.lone_player() {
        _ if side_count == 2 => Some((msg!("result-rounds"), sides::score(&finished.series))),
        Some(player) => {
            Some((msg!("result-your-place"), place_among(places[player.0], side_count)))
        }
        None => None,
    };
    let own = own.map(|(name, value)| row([small(name), figure(value)]).gap(Gap::Small));
    let summary = lines([verdict]).children(own).children(notes);
    let podium = podium(finished, &places).fill();
    // An upright phone scrolls, and has room for it.
    let left = column([
        summary,
        podium.clone().only(When::Upright),
        podium.only(When::NotUpright).optional(),
    ]);
    beside([
        left.grow(1).least_width(300.0),
        standings(finished, &places).grow(1).least_width(450.0),
    ])
}

/// Each player's, from 1. A team counts once.
fn places(finished: &Finished) -> Vec<usize> {
    let places = finished.series.places();
    let sides_before =
        |place: usize| sides::all(finished.mode()).filter(|side| places[side.0] < place).count();
    places.iter().map(|&place| 1 + sides_before(place)).collect()
}

/// The best three sides, with the winner in the middle.
fn podium(finished: &Finished, places: &[usize]) -> Node {
    let mode = finished.mode();
    let mut ranked: Vec<Player> = sides::all(mode).collect();
    ranked.sort_by_key(|side| places[side.0]);
    let step = |index: usize| {
        let side = *ranked.get(index)?;
        let step = picture(Picture::Step(places[side.0] as u8));
        let name = sides::name(mode, side);
        let names =
            [small(&name).tone(Tone::Plain).only(When::Narrow), strong(name).only(When::Wide)];
        Some(lines(names).child(step).most_width(160.0))
    };
    row([1, 0, 2].into_iter().filter_map(step)).gap(Gap::Small).sinks(Align::End).centred()
}

fn columns(finished: &Finished) -> Vec<(Column, When)> {
    if finished.is_race() {
        return vec![(Column::RaceResult, When::Always), (Column::Rate(Figure::Pps), When::Always)];
    }
    let mut columns = vec![
        (Column::Sent, When::Always),
        (Column::Rate(Figure::Apm), When::Large),
        (Column::Rate(Figure::Pps), When::Large),
    ];
    match finished.mode().rounds {
        1 => columns.push((Column::Lasted, When::Always)),
        _ => columns.insert(0, (Column::Rounds, When::Always)),
    }
    columns
}

impl Column {
    fn title(self) -> String {
        match self {
            Self::RaceResult => msg!("result-column-result"),
            Self::Rounds => msg!("result-rounds"),
            Self::Sent => msg!("result-column-sent"),
            Self::Rate(figure) => figures::label(figure),
            Self::Lasted => msg!("result-column-lasted"),
        }
    }

    fn value(self, finished: &Finished, player: Player) -> String {
        match self {
            Self::RaceResult => finished.race_result(player),
            Self::Rounds => sides::wins(&finished.series, player).to_string(),
            Self::Sent => thousands(finished.stats.players[player.0].sent.into()),
            Self::Rate(figure) => {
                figures::rate(figure, &finished.rates(player)).unwrap_or_default()
            }
            Self::Lasted => clock(finished.rates(player).time),
        }
    }

    /// Each has a width of its own, as the titles stay put while the rows scroll.
    fn cell(self, words: Node, when: When) -> Node {
        let width = match self {
            Self::RaceResult => 90.0,
            Self::Rounds | Self::Lasted => 76.0,
            _ => 60.0,
        };
        words.right().least_width(width).only(when)
    }
}

fn standings(finished: &Finished, places: &[usize]) -> Node {
    let (mode, columns) = (finished.mode(), columns(finished));
    let titles = columns.iter().map(|&(column, when)| column.cell(label(column.title()), when));
    let titles =
        item([label(msg!("result-column-player")).grow(1)]).children(titles).gap(Gap::Small);
    let line = |player: Player| {
        let place = places[player.0];
        let tone = if place <= 3 { Tone::Gold } else { Tone::Dim };
        let team =
            mode.rules.players.team_of(player.0).map(|_| {
                small(sides::name(mode, player)).tone(Tone::Own(sides::colour(mode, player)))
            });
        let name = list([strong(words::seat(mode, player))]).children(team);
        let values = columns
            .iter()
            .map(|&(column, when)| column.cell(text(column.value(finished, player)), when));
        item([strong(place.to_string()).tone(tone).least_width(26.0), name.grow(1)])
            .children(values)
            .gap(Gap::Small)
            .primary_if(finished.is_here(player))
    };
    let rows = list(finished.series.ranking().into_iter().map(line));
    column([panel([titles, scroll(rows).most_height(560.0)])]).sinks(Align::Centre)
}
