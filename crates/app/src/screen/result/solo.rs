//! The result of a game in one well: one figure, how it compares, and what to do next.

use fourfall_engine::{Micros, Spin};
use fourfall_modes::Rank;
use fourfall_play::{Player, PlayerStats, check_review};
use fourfall_store::records::Average;
use fourfall_store::settings::Figure;
use fourfall_ui::{
    Align, Gap, Node, Picture, When, beside, chip, column, grid, hero, item, label, lines, list,
    panel, picture, row, small, stat, strong, table,
};
use fourfall_view::{Plot, Stat, Tone};
use fourfall_words::msg;

use super::{Finished, console};
use crate::present::decor::rgb;
use crate::present::format::{gap, stopwatch, thousands};
use crate::present::outcome::{outcome, rate_name};
use crate::present::{figures, goals, usual, variant, words};
use crate::screen::Data;

/// A race is timed every this many rows.
const SPLIT_ROWS: usize = 10;
const MOST_SPLITS: usize = 4;
const EXPERT_START: u32 = 10;

pub fn view(
    finished: &Finished,
    heading: Node,
    notes: Vec<Node>,
    chart: Option<Plot>,
    data: &Data,
) -> Node {
    let Finished { record, usual, best, .. } = finished;
    let mut totals = vec![
        Stat::new(goals::score_label(&finished.mode().rules), thousands(record.score)),
        Stat::new(msg!("result-time"), stopwatch(Micros::from_ms(record.time_ms))),
        Stat::new(msg!("result-lines"), record.lines),
    ];
    totals.swap(0, usize::from(record.rank == Rank::Time));
    // A race that was not finished has no time to be proud of.
    let main = totals.remove(if record.measure().is_some() { 0 } else { 2 });
    let tone = if finished.is_new_best() { Tone::Gold } else { Tone::Plain };
    let comparison = usual::comparison(record, best.as_ref(), usual);
    let race = finished
        .plan
        .ghost
        .as_ref()
        .map(|own| own.verdict(finished.replay.result, &finished.stats));
    let comparison = match race {
        Some((words, tone)) => Some(strong(words).tone(tone)),
        None => comparison.map(|(words, tone)| chip(words, tone)),
    };
    let main = list([label(main.label), hero(main.value).tone(tone)]);

    let rates = [Figure::Pps, Figure::Kpp].into_iter().filter_map(|figure| rate(finished, figure));
    let mut tiles = console::headline(finished).unwrap_or_else(|| rates.collect());
    tiles.push(match best {
        Some(best) if finished.is_new_best() => Stat::new(msg!("result-old-best"), outcome(best)),
        Some(best) => Stat::new(msg!("result-best"), outcome(best)),
        None => totals.remove(1),
    });
    let line = |tile: Stat| {
        let (note, tone) = tile.note.unwrap_or_default();
        item([small(tile.label), strong(tile.value).right(), small(note).tone(tone).grow(1)])
    };
    let in_lines = panel([table(tiles.iter().cloned().map(line))]).grow(3).least_width(500.0);
    let in_cells = list([beside([main.clone().grow(1).least_width(140.0), in_lines])])
        .children(comparison.clone());
    // A phone has room for three across, and two or four look better in pairs.
    let least = if data.medium.is_narrow() { [230.0, 150.0][tiles.len() % 2] } else { 130.0 };
    let tiles = grid(least, tiles.into_iter().map(|tile| panel([stat(tile)]))).gap(Gap::Small);
    let in_pixels = beside([
        main.children(comparison).grow(2).least_width(280.0),
        column([tiles]).sinks(Align::Centre).grow(3).least_width(400.0),
    ]);
    let top = [in_pixels.only(When::Pixels), in_cells.only(When::Cells)];
    let story =
        column([lines(notes).children(variant_note(finished, data))]).children(advice(finished));
    let ending = row([
        finished.picture(0, 12.0, data).most_width(220.0).only(When::Large).decoration(),
        story.grow(1),
    ]);
    let chart =
        chart.map(|plot| panel([picture(Picture::Chart(plot)).fill()]).grow(3).least_width(340.0));
    // Where they stand one above the other, the advice comes first.
    let middle = beside(chart.clone().map(|chart| chart.only(When::Wide)))
        .child(panel([ending]).sinks(Align::Centre).grow(2).least_width(300.0))
        .children(chart.map(|chart| chart.only(When::Narrow)));

    totals.extend(details(finished));
    let cell = |total: Stat| list([small(total.label), strong(total.value).tone(total.tone)]);
    let least = match data.medium.is_cells() {
        true if figures::counts_quads(&finished.mode().rules) => 200.0,
        true => 180.0,
        false => 150.0,
    };
    let details = grid(least, totals.into_iter().map(cell));
    column([lines([heading]).children(top), middle.fill(), panel([details])])
}

fn rate(finished: &Finished, figure: Figure) -> Option<Stat> {
    let own = usual::rate(figure, &Average::of([finished.record.sample()]))?;
    let note = usual::rate_comparison(figure, &finished.record, &finished.usual);
    Some(Stat { note, ..Stat::new(rate_name(figure), figures::digits(figure, own)) })
}

fn variant_note(finished: &Finished, data: &Data) -> Option<Node> {
    // A race against a ghost is plainly on its pieces.
    let is_plain = finished.mode().is_online() || finished.plan.ghost.is_some();
    let record = Some(&finished.record).filter(|_| !is_plain)?;
    let changes = variant::of_record(record, &data.catalog)?;
    Some(small(msg!("result-variant", changes = changes)))
}

/// What would most help a lone player's next game.
fn advice(finished: &Finished) -> Option<Node> {
    let Finished { record, stats, .. } = finished;
    let [own] = &stats.players[..] else { return None };
    let mode = Some(finished.mode()).filter(|mode| mode.people() > 0)?;
    // Who starts the console's game so fast needs no first tips.
    let is_new = !figures::counts_quads(&mode.rules) || mode.rules.levels.start < EXPERT_START;
    let [singles, .., quads] = own.clears;
    let is_sloppy = stats.judges_finesse() && own.pieces >= 20 && own.faults * 4 > own.pieces;
    let is_for_points = record.rank == Rank::Score && finished.mode().rules.scoring.count.is_none();
    let advice = if is_new && record.lines == 0 {
        msg!("result-advice-rows")
    } else if is_sloppy && record.rank == Rank::Time {
        msg!("result-advice-finesse")
    } else if is_new && is_for_points && singles > 4 * quads {
        msg!("result-advice-quads")
    } else if check_review(finished.mode()).is_ok() {
        msg!("result-advice-review")
    } else {
        msg!("result-advice-replay")
    };
    Some(lines([label(msg!("result-advice")).tone(Tone::Accent), strong(advice)]))
}

fn details(finished: &Finished) -> Vec<Stat> {
    let (rules, tally) = (&finished.mode().rules, finished.series.game.wells()[0].tally());
    let mut details = match &finished.stats.players[..] {
        [alone] => technique(finished, alone),
        _ => finished.series.players().flat_map(|player| share(finished, player)).collect(),
    };
    details.extend(tally.grade(rules).map(|grade| Stat::new(msg!("result-grade"), grade)));
    if rules.levels.every > 0 {
        details.push(Stat::new(msg!("result-level"), tally.level));
    }
    if figures::has_sections(rules) {
        for section in
            finished.stats.sections(finished.series.time()).iter().filter(|section| section.is_done)
        {
            let label = msg!("result-section", from = section.from, to = section.to);
            details.push(Stat { label, ..figures::section(section) });
        }
    }
    if finished.record.rank == Rank::Time {
        details.extend(splits(finished));
    }
    details
}

fn technique(finished: &Finished, stats: &PlayerStats) -> Vec<Stat> {
    let [singles, doubles, triples, quads] = stats.clears;
    let rules = &finished.mode().rules;
    let spins = match rules.scoring.immobile {
        Spin::None => msg!("result-t-spins"),
        _ => msg!("result-spins"),
    };
    let pps = figures::digits(Figure::Pps, finished.rates(Player::FIRST).pps);
    let all = [
        (true, Stat::new(msg!("result-pieces"), stats.pieces)),
        (
            finished.stats.judges_finesse() && finished.mode().people() > 0,
            Stat::new(msg!("result-faults"), stats.faults),
        ),
        (rules.scoring.combo > 0, Stat::new(msg!("result-combo"), stats.best_combo)),
        (true, Stat::new(msg!("result-singles"), singles)),
        (true, Stat::new(msg!("result-doubles"), doubles)),
        (true, Stat::new(msg!("result-triples"), triples)),
        (true, Stat::new(msg!("result-quads"), quads)),
        (figures::counts_quads(rules), Stat::new(msg!("result-drought"), stats.longest_drought)),
        (figures::counts_quads(rules), Stat::new(rate_name(Figure::Pps), pps)),
        (rules.scoring.spins, Stat::new(spins, stats.spins)),
        (stats.perfects > 0, Stat::new(msg!("result-perfects"), stats.perfects)),
    ];
    all.into_iter().filter(|&(applies, _)| applies).map(|(_, stat)| stat).collect()
}

/// One player's part in a shared well.
fn share(finished: &Finished, player: Player) -> [Stat; 2] {
    let tone = Tone::Own(rgb(finished.mode().player_colour(player.0)));
    let name = words::seat(finished.mode(), player);
    let pps = figures::digits(Figure::Pps, finished.rates(player).pps);
    [
        Stat::new(msg!("result-share-rows", name = name), finished.stats.players[player.0].lines)
            .toned(tone),
        Stat::new(msg!("result-share-pps", name = name), pps).toned(tone),
    ]
}

/// A race's times at even marks, each against the best's.
fn splits(finished: &Finished) -> impl Iterator<Item = Stat> {
    let rows = &finished.stats.rows;
    let every = (rows.len() / SPLIT_ROWS).div_ceil(MOST_SPLITS).max(1) * SPLIT_ROWS;
    (every..=rows.len()).step_by(every).map(|mark| {
        let (label, own) = (msg!("result-split", count = mark), rows[mark - 1]);
        match finished.best_rows.get(mark - 1) {
            Some(&best) if own < best => Stat::new(label, gap(own, best)).toned(Tone::Good),
            Some(&best) => Stat::new(label, gap(own, best)).toned(Tone::Warning),
            None => Stat::new(label, stopwatch(own)),
        }
    })
}
