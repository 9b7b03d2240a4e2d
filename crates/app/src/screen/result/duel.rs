//! The result of a match or a race between two: the players side by side.

use fourfall_bot::LEVELS;
use fourfall_play::Player;
use fourfall_store::settings::Figure;
use fourfall_ui::{
    Align, Node, Picture, When, beside, card, column, heading, hero, label, lines, list, pair,
    panel, picture, row, small,
};
use fourfall_view::{Plot, Stat, Tone};
use fourfall_words::msg;

use super::Finished;
use crate::present::format::ordinal;
use crate::present::outcome::rate_name;
use crate::present::{figures, sides, usual, words};
use crate::screen::Data;

pub fn view(
    finished: &Finished,
    verdict: Node,
    notes: Vec<Node>,
    chart: Option<Plot>,
    data: &Data,
) -> Node {
    let own = finished.mode().own_seat();
    let main = match finished.lone_player() {
        Some(player) if finished.is_race() => {
            Some((msg!("result-place"), ordinal(finished.series.place(player))))
        }
        _ if finished.is_race() => None,
        _ => Some((msg!("result-rounds"), sides::score(&finished.series))),
    };
    let main = main.map(|(name, value)| list([label(name), hero(value)]));
    let summary = lines([verdict, row(main).child(lines(notes).grow(1))]);
    // Online, the room's chat has the chart's place.
    let chart = chart.filter(|_| finished.lone_player().is_some() && !finished.mode().is_online());
    let chart = chart.map(|plot| {
        panel([picture(Picture::Chart(plot)).most_height(150.0)])
            .grow(1)
            .least_width(340.0)
            .only(When::Large)
            .decoration()
    });
    let top = beside([summary.sinks(Align::Centre).grow(1).least_width(340.0)]).children(chart);
    let players = [own, 1 - own].map(|seat| side(finished, Player(seat), data).grow(1));
    column([top, row(players).fill()])
}

fn name(finished: &Finished, player: Player) -> String {
    let (mode, name) = (finished.mode(), words::seat(finished.mode(), player));
    match (mode.computer(player.0), mode.online.get(player.0)) {
        (Some(level), _) => msg!("result-computer-level", level = LEVELS[level].title()),
        (_, Some(seat)) if seat.is_computer => msg!("result-a-computer", name = name),
        _ => name,
    }
}

/// A player's figures, each with the number that sets it against the other player's.
fn measures(finished: &Finished, player: Player) -> Vec<(Stat, f64)> {
    let (rates, stats) = (finished.rates(player), &finished.stats.players[player.0]);
    let rate = |figure, value| {
        let is_reader = finished.lone_player() == Some(player);
        let note =
            usual::rate_comparison(figure, &finished.record, &finished.usual).filter(|_| is_reader);
        (Stat { note, ..Stat::new(rate_name(figure), figures::digits(figure, value)) }, value)
    };
    let speed = [rate(Figure::Pps, rates.pps), rate(Figure::Kpp, rates.kpp)];
    if finished.is_race() {
        let lines = (Stat::new(msg!("result-lines"), stats.lines), stats.lines.into());
        return [lines].into_iter().chain(speed).collect();
    }
    let sent = (Stat::new(msg!("result-rows-sent"), stats.sent), stats.sent.into());
    let attack = [sent, rate(Figure::Apm, rates.apm), rate(Figure::App, rates.app)];
    attack.into_iter().chain(speed).chain([rate(Figure::Vs, rates.vs)]).collect()
}

fn side(finished: &Finished, player: Player, data: &Data) -> Node {
    let colour = sides::colour(finished.mode(), player);
    let theirs = measures(finished, Player(1 - player.0));
    let line = |((mut stat, own), (_, other)): ((Stat, f64), (Stat, f64))| {
        let level = (1000.0 * own / own.max(other).max(f64::MIN_POSITIVE)) as u16;
        let meter =
            picture(Picture::Meter(level, Tone::Own(colour))).only(When::Pixels).decoration();
        let note = stat.note.take().map(|(words, tone)| small(words).tone(tone).only(When::Large));
        let mut figure = pair(stat);
        figure.children.splice(2..2, note);
        list([figure, meter])
    };
    let result = finished.is_race().then(|| fourfall_ui::figure(finished.race_result(player)));
    let figures = lines([heading(name(finished, player)).tone(Tone::Own(colour))])
        .children(result)
        .children(measures(finished, player).into_iter().zip(theirs).map(line));
    let well = finished.picture(player.0, 14.0, data).only(When::Wide).decoration();
    card(colour, [row([well, figures.grow(1)])])
        .sinks(Align::Centre)
        .primary_if(finished.series.champion() == Some(player))
}
