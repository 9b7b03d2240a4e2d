//! Joins the players' rounds into one replay.

use std::sync::Arc;

use fourfall_engine::{Action, Copied, Micros};
use fourfall_modes::{CopiedRound, Mode};
use fourfall_play::{Header, LogEntry, Player, Replay, Series, Timeline, Variant};

use crate::file::File;
use crate::options::Goal;
use crate::player::Played;
use crate::rules;

type Act = (Micros, Player, Action);

pub fn replay(file: &File, mut mode: Mode, rounds: &[Vec<Played>]) -> Replay {
    let copied = |round: &Vec<Played>| CopiedRound {
        seed: round[0].recording.options.seed as u64,
        agrees: round.iter().all(Played::agrees),
    };
    mode.copied = rounds.iter().map(copied).collect();
    mode.rounds = rounds_to_win(file);
    let handling = file.rounds[0].iter().map(|own| rules::handling(own.options.handling)).collect();
    let variant = Variant { rules: kind(file).into(), ..Variant::default() };
    let header = Arc::new(Header { seed: mode.copied[0].seed, mode, variant, handling });

    let (mut series, mut timeline) = (Series::new(Arc::clone(&header)), Timeline::default());
    let mut record = |series: &mut Series, at, entry| {
        timeline.push(at, entry);
        series.step(at, entry, &mut ());
    };
    for (index, round) in rounds.iter().enumerate() {
        if index > 0 {
            let at = series.time();
            record(&mut series, at, LogEntry::NextRound);
        }
        for (at, player, action) in acts(file, round) {
            let at = series.offset() + at;
            series.advance(at, &mut ());
            if series.time() == at {
                record(&mut series, at, LogEntry::Act { player, action });
            }
        }
    }
    let (end, result) = (series.time(), series.summary());
    Replay { header, date: file.date, timeline, copied_until: Micros::ZERO, end, result }
}

/// What its records are listed under.
fn kind(file: &File) -> &'static str {
    match &*file.kind {
        _ if file.names.len() > 1 => "",
        "40l" => "40 lines",
        "blitz" => "blitz",
        _ => "custom",
    }
}

/// As many as its winner won, or more if it went on after that.
fn rounds_to_win(file: &File) -> u32 {
    let most_wins = |rounds: usize| {
        let all = file.rounds[..rounds].iter().flatten();
        let wins =
            |name: &String| all.clone().filter(|own| own.has_won && own.name == *name).count();
        file.names.iter().map(wins).max().unwrap_or(0) as u32
    };
    most_wins(file.rounds.len() - 1) + 1
}

/// In the order that a timeline wants. Each player's clock is their own, and the winner plays on until
/// they hear that they have won, so the loser's end is put off until then.
fn acts(file: &File, round: &[Played]) -> Vec<Act> {
    let seat = |own: &Played| file.names.iter().position(|name| *name == own.recording.name);
    let end_of =
        |own: &Played| Micros::from_ms(rules::time(f64::from(own.recording.frames()) + 1.0).ms());
    let is_duel = round.len() > 1;
    let (mut acts, mut endings) = (Vec::new(), Vec::new());
    for own in round {
        let (player, mut actions) = (Player(seat(own).unwrap_or(0)), own.actions.clone());
        let last = actions.pop_if(|_| own.is_ended).unwrap_or((end_of(own), Action::Resign));
        // Blitz is ranked by its score, whose levels the engine's table does not follow to the point.
        if let (Goal::Milliseconds(_), Some(&(at, _))) =
            (own.recording.options.goal(), actions.last())
        {
            actions.push((at, Action::Copy(Copied::Score(own.recording.score))));
        }
        if !(is_duel && own.recording.has_won) {
            endings.push((last.0, player, last.1));
        }
        acts.extend(actions.into_iter().map(|(at, mut action)| {
            if let Action::Receive(delivery) = &mut action {
                delivery.sender = 1 - player.0;
            }
            (at, player, action)
        }));
    }
    acts.sort_by_key(|&(at, player, _)| (at, player));
    let after = acts.last().map_or(Micros::ZERO, |own| own.0 + Micros::from_ms(is_duel.into()));
    let end = endings.iter().map(|own| own.0).fold(after, Micros::max);
    endings.sort_by_key(|own| own.1);
    acts.extend(endings.into_iter().map(|(_, player, action)| (end, player, action)));
    acts
}
