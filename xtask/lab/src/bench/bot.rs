//! The computer player's speed and strength, and how the coach does.

use std::collections::HashSet;
use std::process::Command;

use fourfall_bot::bitboard::{Board, Cpu, Kind, perft};
use fourfall_bot::standing;
use fourfall_engine::{Game, Micros, Move};
use fourfall_modes::Level;
use fourfall_play::{Match, Player};
use fourfall_testkit::{Table, cells, computed, examine, mode, start};

use super::timing::timed;
use xtask_shell::{Outcome, cargo, program, root, run};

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

/// The search alone, on the positions of a duel: on this machine, and as the page's WebAssembly.
pub fn search() -> Outcome {
    cargo("run --quiet --release -p xtask-train --example speed")?;
    let target = "wasm32-unknown-unknown";
    cargo(&format!(
        "build --quiet --profile web --target {target} -p xtask-train --example speed"
    ))?;
    let module = root().join(format!("target/{target}/web/examples/speed.wasm"));
    run(Command::new("node").arg(root().join("crates/web/tests/search.bench.js")).arg(module))
}

/// What the champion makes of a mode on seeds 1 to 50, and the milliseconds that a piece took.
fn champion(words: &str) -> (Vec<Match>, f64) {
    let played = |seed| computed(mode(&format!("{words} computer.p1=6")), seed, 7200);
    let (games, time): (Vec<Match>, _) = timed(|| (1..=50).map(played).collect());
    let pieces: u32 = games.iter().map(|game| game.series.summary().pieces).sum();
    (games, 1e3 * time.as_secs_f64() / f64::from(pieces))
}

fn mean(games: &[Match], of: impl Fn(&Match) -> f64) -> String {
    let count = games.len() as f64;
    let mean = games.iter().map(&of).sum::<f64>() / count;
    let spread = games.iter().map(|game| (of(game) - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.1} give or take {:.1}", 1.96 * (spread / count).sqrt())
}

pub fn dig() -> Outcome {
    let (games, ms) = champion("dig goal.garbage=100 garbage.start=9 garbage.mess=100");
    println!(
        "{} pieces, {ms:.1} ms a piece",
        mean(&games, |game| game.series.summary().pieces.into())
    );
    Ok(())
}

pub fn classic() -> Outcome {
    let (games, ms) = champion("classic-match levels.start=18 computer.taps=12 goal.lines=230");
    let quads = mean(&games, |game| game.stats.rates(Player::FIRST, game.series.time()).quad_rate);
    let deaths = games.iter().filter(|game| !game.series.summary().won).count();
    println!("{} points", mean(&games, |game| game.series.summary().score as f64));
    println!("{quads} percent quads, {deaths} deaths, {ms:.1} ms a piece");
    Ok(())
}

/// Every second step of the ladder against the one two below it.
pub fn ladder() -> Outcome {
    for (below, level) in Level::all().zip(Level::all().skip(2)).step_by(2) {
        let words = format!(
            "arena league --own-pace --json --games 100 {} {}",
            level.rating(),
            below.rating()
        );
        run(Command::new(program()).args(words.split(' ')))?;
    }
    Ok(())
}

/// How often the player who is given each chance goes on to win, when equals play.
pub fn chance() -> Outcome {
    for name in ["versus", "league"] {
        let mut bands = [[0.0; 3]; 5];
        for seed in 1..=300 {
            let mut run =
                start(mode(&format!("{name} players.rounds=1 computer.p1=5 computer.p2=5")), seed);
            let mut chances = Vec::new();
            while !run.series.is_over() {
                chances.extend(standing::chance(&run.series.game, 0));
                run.simulate_round(run.series.time() + Micros::from_secs(1));
            }
            for chance in chances {
                let (own, won) = (
                    chance.max(1.0 - chance),
                    (chance > 0.5) == (run.series.champion() == Some(Player::FIRST)),
                );
                let band = &mut bands[((own * 10.0) as usize - 5).min(4)];
                *band = [band[0] + 1.0, band[1] + own, band[2] + f32::from(won)];
            }
        }
        for [moments, chances, wins] in bands {
            let [said, won] = [chances, wins].map(|sum| 100.0 * sum / moments);
            println!("{name}: {moments:>6} moments were given {said:.0}%, and {won:.0}% were won");
        }
    }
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

pub fn coach() -> Outcome {
    for words in ["marathon", "sprint", "dig goal.garbage=100", "classic"] {
        for (player, width) in [("strong", 60), ("hasty", 0)] {
            println!("{words:<21} {player:<8} {:?}", examine(&mode(words), width, 100..125));
        }
    }
    Ok(())
}
