//! The result of a match or a race between two: the players side by side.

use fourfall_play::Player;
use fourfall_store::settings::Figure;
use fourfall_ui::{
    Align, Gap, Node, Picture, When, beside, card, column, figure, heading, hero, label, lines,
    list, panel, picture, row, small, strong,
};
use fourfall_view::{Plot, Stat, Tone};
use fourfall_words::msg;

use super::Finished;
use crate::present::format::ordinal;
use crate::present::outcome::rate_name;
use crate::present::{figures, sides, usual, words};
use crate::screen::Data;

/// Kept out of its caller, so that the page can load it late.
#[inline(never)]
pub fn view(
    finished: &Finished,
    verdict: Node,
    mut notes: Vec<Node>,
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
    let main = main.map(|(name, value)| list([label(name), hero(value)]).least_width(100.0));
    // On a phone, more than the cause of the end would be squeezed beside the score.
    let more = notes.split_off(notes.len().min(2));
    let more = |when| more.iter().map(move |note| note.clone().only(when));
    let notes = lines(notes).children(more(When::Wide)).grow(1);
    let summary = lines([verdict, row(main).child(notes)]).children(more(When::Narrow));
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
    let compared = compared(finished, [own, 1 - own].map(Player));
    column([top, row(players).only(When::Roomy), compared.only(When::Compact)]).sinks(Align::Centre)
}

/// Where there is no room for two cards: one table, with each figure's name written once.
fn compared(finished: &Finished, players: [Player; 2]) -> Node {
    let tone = |player| Tone::Own(sides::colour(finished.mode(), player));
    let [own, other] = players.map(|player| {
        let result = finished.is_race().then(|| figure(finished.race_result(player)));
        list([strong(name(finished, player)).tone(tone(player))]).children(result).grow(1)
    });
    let line = |(own, other): (Measure, Measure)| {
        let [left, right] =
            [own.stat.value, other.stat.value].map(|value| strong(value).least_width(60.0));
        row([left, small(own.stat.label).centred().grow(1), right.right()]).gap(Gap::Small)
    };
    let [ours, theirs] = players.map(|player| measures(finished, player));
    let table = panel([row([own, other.right()]), list(ours.into_iter().zip(theirs).map(line))]);
    column([table]).most_width(420.0)
}

fn name(finished: &Finished, player: Player) -> String {
    let (mode, name) = (finished.mode(), words::seat(finished.mode(), player));
    match mode.computer_title(player.0) {
        _ if words::needs_computer_mark(mode, player) => msg!("result-a-computer", name = name),
        Some(level) => msg!("result-computer-level", name = name, level = level),
        None => name,
    }
}

/// One of a player's figures.
struct Measure {
    stat: Stat,
    /// What its bar sets against the other player's.
    value: f64,
}

impl Measure {
    fn count(label: String, count: u32) -> Self {
        Self { stat: Stat::new(label, count), value: count.into() }
    }

    fn view(self, other: &Self, tone: Tone) -> Node {
        let Self { stat, value } = self;
        let level = (1000.0 * value / value.max(other.value).max(f64::MIN_POSITIVE)) as u16;
        let note = stat.note.map(|(words, tone)| small(words).tone(tone).only(When::Large));
        let line = row([small(stat.label).grow(1)]).children(note).child(strong(stat.value));
        list([
            line.gap(Gap::Small),
            picture(Picture::Meter(level, tone)).only(When::Pixels).decoration(),
        ])
    }
}

fn measures(finished: &Finished, player: Player) -> Vec<Measure> {
    let (rates, stats) = (finished.rates(player), &finished.stats.players[player.0]);
    let rate = |figure, value| {
        let is_reader = finished.lone_player() == Some(player);
        let note =
            usual::rate_comparison(figure, &finished.record, &finished.usual).filter(|_| is_reader);
        Measure {
            stat: Stat { note, ..Stat::new(rate_name(figure), figures::digits(figure, value)) },
            value,
        }
    };
    let speed = [rate(Figure::Pps, rates.pps), rate(Figure::Kpp, rates.kpp)];
    if finished.is_race() {
        let lines = Measure::count(msg!("result-lines"), stats.lines);
        return [lines].into_iter().chain(speed).collect();
    }
    let sent = Measure::count(msg!("result-rows-sent"), stats.sent);
    let attack = [sent, rate(Figure::Apm, rates.apm), rate(Figure::App, rates.app)];
    attack.into_iter().chain(speed).chain([rate(Figure::Vs, rates.vs)]).collect()
}

fn side(finished: &Finished, player: Player, data: &Data) -> Node {
    let colour = sides::colour(finished.mode(), player);
    let theirs = measures(finished, Player(1 - player.0));
    let line = |(own, other): (Measure, Measure)| own.view(&other, Tone::Own(colour));
    let result = finished.is_race().then(|| figure(finished.race_result(player)));
    let figures = lines([heading(name(finished, player)).tone(Tone::Own(colour))])
        .children(result)
        .children(measures(finished, player).into_iter().zip(theirs).map(line));
    let well = finished.picture(player.0, 14.0, data).most_width(220.0).decoration();
    card(colour, [row([well, figures.grow(1)])])
        .sinks(Align::End)
        .primary_if(finished.series.champion() == Some(player))
}
