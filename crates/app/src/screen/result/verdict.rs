//! A result in sentences: who won, and why the game ended.

use fourfall_engine::{Ending, Failure};
use fourfall_modes::Level;
use fourfall_net::message::Departure;
use fourfall_play::Player;
use fourfall_ui::{Gap, Node, When, chip, flow, small, strong, title};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::Finished;
use crate::present::format::clock;
use crate::present::{decor, goals, sides, words};

/// More than this many who left are only counted.
const MOST_NAMED: usize = 2;

/// The verdict, with the mode and any `date` beside it.
pub fn heading(finished: &Finished, date: Option<String>) -> Node {
    let mode = finished.mode();
    let (verdict, tone) = if finished.is_contest() { winner(finished) } else { one_well(finished) };
    let length = finished.is_contest().then(|| clock(finished.series.time()));
    let name = chip(words::mode(mode), Tone::Own(decor::colour(mode)));
    let chips = [name]
        .into_iter()
        .chain(length.into_iter().chain(date).map(|words| chip(words, Tone::Dim)));
    // A terminal draws no pills.
    let chips = flow(chips.flat_map(|chip| [small("·").only(When::Cells), chip])).gap(Gap::Small);
    flow([title(verdict).tone(tone), chips])
}

fn one_well(finished: &Finished) -> (String, Tone) {
    let Finished { record, stats, .. } = finished;
    if finished.is_new_best() {
        (msg!("result-new-best"), Tone::Gold)
    } else if stats.players.len() > 1 {
        (msg!("result-together", count = record.lines), Tone::Accent)
    } else if record.won {
        (msg!("result-finished"), Tone::Accent)
    } else {
        (msg!("result-game-over"), Tone::Plain)
    }
}

/// Once every person is out, the computers give up, so none of them has really won.
fn is_conceded(finished: &Finished) -> bool {
    let (mode, wells) = (finished.mode(), finished.series.game.wells());
    let has_given_up =
        |seat: usize| mode.is_computer(seat) && wells[seat].failure() == Some(Failure::Resigned);
    let is_computers = finished.series.champions().all(|player| mode.is_computer(player.0));
    finished.is_contest()
        && mode.people() > 0
        && !finished.was_stopped
        && is_computers
        && (0..wells.len()).any(has_given_up)
}

fn winner(finished: &Finished) -> (String, Tone) {
    let mode = finished.mode();
    let Some(player) = finished.series.champion() else {
        return match finished.series.is_undecided() {
            true => (msg!("result-unfinished"), Tone::Plain),
            false => (msg!("result-draw"), Tone::Plain),
        };
    };
    if is_conceded(finished) {
        return (msg!("result-out"), Tone::Plain);
    }
    let words = match (mode.rules.players.team_of(player.0), mode.computer(player.0)) {
        (None, None) if finished.lone_player() == Some(player) => msg!("result-you-win"),
        (None, None) if !mode.is_online() => msg!("result-player-wins", number = player.number()),
        (None, Some(_))
            if mode.players() == 2 && mode.people() == 1 && mode.guest_in(player.0).is_none() =>
        {
            msg!("result-computer-wins")
        }
        _ => msg!("result-wins", name = sides::name(mode, player)),
    };
    (words, if finished.is_won_here() { Tone::Gold } else { Tone::Plain })
}

/// Why it ended. `departures` are those that its room told of.
pub fn reasons(finished: &Finished, departures: &[(Player, Departure)]) -> Vec<Node> {
    let is_news = |(player, _): &&(Player, Departure)| {
        !is_conceded(finished) || !finished.mode().is_computer(player.0)
    };
    let departures: Vec<_> = departures.iter().filter(is_news).copied().collect();
    let mut notes: Vec<Node> = match departures.len() {
        count if count > MOST_NAMED => vec![small(msg!("result-many-left", count = count))],
        _ => departures
            .iter()
            .map(|&(player, how)| strong(departure(finished, player, how)))
            .collect(),
    };
    let (mode, wells) = (finished.mode(), finished.series.game.wells());
    let is_duel = finished.is_contest() && !finished.is_race() && mode.players() == 2;
    let subject = match finished.is_contest() {
        true if is_duel => (0..wells.len()).max_by_key(|&index| wells[index].ended_at()),
        true => finished.lone_player().map(|player| player.0),
        false => Some(0),
    };
    let Some(index) = subject else { return notes };
    let has_resigned = wells[index].failure() == Some(Failure::Resigned);
    let sentences = if has_resigned && finished.was_stopped {
        vec![msg!("result-stopped")]
    } else if has_resigned && (!departures.is_empty() || finished.forfeit.is_some()) {
        Vec::new()
    } else if is_duel {
        last_round(finished, Player(index))
    } else if mode.people() == 0 && wells[index].ending() == Some(Ending::Goal) {
        vec![msg!("result-computer-reached-goal")]
    } else {
        vec![goals::explain(&wells[index], &mode.rules)]
    };
    notes.extend(sentences.into_iter().filter(|words| !words.is_empty()).map(small));
    if is_duel && has_resigned && finished.series.game.seats().all(|seat| seat.pieces() == 0) {
        notes.push(small(msg!("result-forfeit")));
    }
    if is_conceded(finished) {
        notes.push(small(msg!("result-conceded")));
    }
    notes
}

fn departure(finished: &Finished, player: Player, how: Departure) -> String {
    let name = words::seat(finished.mode(), player);
    match how {
        _ if finished.lone_player() == Some(player) => msg!("result-you-gave-up"),
        Departure::GaveUp if finished.mode().is_computer(player.0) => {
            msg!("result-bot-failed", name = name)
        }
        Departure::GaveUp => msg!("result-gave-up", name = name),
        Departure::Left => msg!("result-left", name = name),
    }
}

/// `player`'s is the well of a duel that ended last.
fn last_round(finished: &Finished, player: Player) -> Vec<String> {
    let (mode, well) = (finished.mode(), &finished.series.game.wells()[player.0]);
    let (name, is_reader) = (words::seat(mode, player), finished.lone_player() == Some(player));
    let reason = goals::explain(well, &mode.rules);
    match (well.ending(), well.failure()) {
        (_, Some(Failure::Resigned)) if is_reader => vec![msg!("result-you-gave-up")],
        (_, Some(Failure::Resigned)) => vec![msg!("result-gave-up-or-left", name = name)],
        (None, _) => Vec::new(),
        (Some(Ending::Goal), _) if is_reader => vec![reason],
        (Some(Ending::Goal), _) => vec![msg!("result-reached-goal", name = name)],
        (Some(Ending::TimeUp), _) => vec![msg!("result-time-up")],
        _ if is_reader => vec![msg!("result-you-lost-round"), reason],
        _ => vec![msg!("result-lost-round", name = name), reason],
    }
}

/// Where a game on a ladder leaves the player.
pub fn ladder(finished: &Finished) -> Option<Node> {
    let mode = Some(finished.mode()).filter(|mode| mode.ladder)?;
    let level = mode.computer(1).unwrap_or(Level::WEAKEST);
    let (step, count, name) = (level.step() + 1, Level::COUNT, level.title());
    Some(match level.next() {
        _ if !finished.record.won => {
            strong(msg!("result-ladder-lost", step = step, count = count, name = name))
        }
        Some(next) => strong(msg!(
            "result-ladder-won",
            name = name,
            step = step,
            count = count,
            next = next.title()
        ))
        .tone(Tone::Gold),
        None => strong(msg!("result-ladder-top", name = name)).tone(Tone::Gold),
    })
}
