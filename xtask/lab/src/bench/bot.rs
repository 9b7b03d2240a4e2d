//! The computer player's speed and strength, and how the coach does.

use std::collections::HashSet;
use std::process::Command;

use fourfall_bot::LEVELS;
use fourfall_bot::bitboard::{Board, Cpu, Judge, Kind, Network, Style, Weights, perft};
use fourfall_engine::{Game, Move};
use fourfall_testkit::{Table, cells, computed, examine, mode};

use super::timing::timed;
use crate::selfplay::{Trial, duel};
use xtask_shell::{Outcome, program, root, run};

/// The same count, by trying the engine's own moves in copies of the game.
fn plain_perft(game: &Game, depth: usize) -> u64 {
    let (mut seen, mut landed, mut todo, mut total) =
        (HashSet::new(), HashSet::new(), vec![game.clone()], 0);
    while let Some(mut game) = todo.pop() {
        let live = game.seats().next().and_then(|seat| seat.piece());
        let Some(piece) = live.filter(|&piece| seen.insert(piece)) else { continue };
        for step in [Move::Left, Move::Right, Move::Down, Move::Cw, Move::Ccw] {
            let mut next = game.clone();
            next.play(0, step);
            todo.push(next);
        }
        if game.wells()[0].ghost(0) == Some(piece) && landed.insert(cells(piece)) {
            game.play(0, Move::Drop);
            total += if depth == 1 { 1 } else { plain_perft(&game, depth - 1) };
        }
    }
    total
}

pub fn moves() -> Outcome {
    let show = |how: &str, queue: &str, (count, time): (u64, std::time::Duration)| {
        println!(
            "{how:<14}{queue:<8}{count:>11} leaves{:>9.2} million a second",
            count as f64 / time.as_secs_f64() / 1e6
        );
    };
    for queue in ["IOLJS", "SZTIO", "TIOLJ", "IOLJSZ", "IOLJSZT"] {
        let kinds: Vec<Kind> = queue.chars().filter_map(Kind::lettered).collect();
        for (how, cpu) in [("This CPU", Cpu::best()), ("Baseline", Cpu::BASELINE)] {
            show(how, queue, timed(|| perft(cpu, &Board::default(), &kinds)));
        }
    }
    show("Plain search", "IOLJ", timed(|| plain_perft(&Table::new("modern", "IOLJ", "").game, 4)));
    Ok(())
}

pub fn attack() -> Outcome {
    run(Command::new("python3").arg(root().join("tools/tbp_solo.py")).arg(program()).arg("bot"))
}

/// The network against the weights that the champion plays by, with beams of one width.
pub fn duels() -> Outcome {
    let (network, weights) = (
        Judge::Network { network: Network::trained(), expects_garbage: true, is_wary: true },
        Weights::of(Style::Attack).into(),
    );
    let winners: Vec<_> =
        (0..200).map(|seed| duel([(&network, 40), (&weights, 40)], seed)).collect();
    let [won, lost] = [0, 1].map(|side| winners.iter().filter(|&&own| own == Some(side)).count());
    println!("The network won {won} and lost {lost} of {}", winners.len());
    Ok(())
}

pub fn challenges() -> Outcome {
    for name in ["tsd", "combo", "perfect"] {
        let played =
            (1..=8).map(|seed| computed(mode(&format!("{name} computer.p1=3")), seed, 7200));
        let results: Vec<_> = played.map(|game| game.series.summary()).collect();
        let scores: Vec<u64> = results.iter().map(|result| result.score).collect();
        let won = results.iter().filter(|result| result.won).count();
        println!("{name:<9}won {won} of {}, with these scores: {scores:?}", results.len());
    }
    Ok(())
}

pub fn defence() -> Outcome {
    for (garbage, cancels) in [(30, false), (50, false), (60, false), (70, false), (100, true)] {
        let trial = Trial { pieces: 3000, width: 400, garbage, cancels };
        let played = trial.play(&Weights::of(Style::Attack).into(), 1);
        let (height, cancelling) =
            (played.height / trial.pieces, if cancels { "cancelled" } else { "never cancelled" });
        println!(
            "{garbage:>3} rows per 100 pieces, {cancelling}: {} deaths in {} pieces, mean height {height}",
            played.deaths, trial.pieces
        );
    }
    for (level, name) in (1..).zip(LEVELS.map(|level| level.name)) {
        let alone = computed(mode(&format!("modern levels.every=0 computer.p1={level}")), 1, 120);
        let (stats, seconds) = (&alone.stats.players[0], alone.series.time().ms() as f64 / 1000.0);
        print!(
            "{name:<9} {:.1} pieces a second, {:>3.0} rows sent a minute",
            f64::from(stats.pieces) / seconds,
            f64::from(stats.attack) * 60.0 / seconds
        );
        if level > 1 {
            let words =
                format!("versus players.rounds=5 computer.p1={level} computer.p2={}", level - 1);
            let wins: Vec<u32> = computed(mode(&words), 1, 7200).series.wins().collect();
            print!("; {} to {} against the level below", wins[0], wins[1]);
        }
        println!();
    }
    Ok(())
}

pub fn coach() -> Outcome {
    for words in ["marathon", "sprint", "dig goal.garbage=100", "classic"] {
        for (player, width) in [("strong", 60), ("general", 0)] {
            println!("{words:<21} {player:<8} {:?}", examine(&mode(words), width, 100..125));
        }
    }
    Ok(())
}
