//! How quickly games are read and judged, and whether the coach's accuracy means anything.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use fourfall_play::{Link, Player, Replay, Review, taught_style};
use fourfall_testkit::{DATE, computed, mode, play_out, reviewed, stack, tetrio};
use xtask_shell::{self as shell, Outcome, program, root};

use super::timing::{report, timed};

/// Names a folder of people's `.ttrm` and `.ttr` files.
const FOLDER: &str = "TETRIO_FILES";
const MATCHES: u64 = 100;

/// As the board takes it: the first player's worst placement in the first round, and then everything.
fn time_review(what: &str, replay: Replay) {
    let (start, mut review) = (Instant::now(), Review::new(replay).expect("the mode is coached"));
    let mut longest = Default::default();
    let mut work_until = |is_done: fn(&Review) -> bool| {
        while !is_done(&review) {
            longest = timed(|| review.work(10_000)).1.max(longest);
        }
        start.elapsed()
    };
    let worst = work_until(|review| review.knows_worst(0, Player(0)));
    let all = work_until(Review::is_done);
    let pieces = review.judged(0, Player(0)).len();
    println!(
        "{what}, {pieces} pieces: worst {worst:.2?}, all {all:.2?}, longest step {longest:.2?}"
    );
}

pub fn run() -> Outcome {
    let file = tetrio::otter_and_zoe(1, 16, 60);
    report(&format!("Reading a match of {} KB", file.len() / 1000), 9, |_| {
        _ = fourfall_tetrio::read(&file)
    });
    let replay = stack(mode("sprint"), 1, 200, 130).to_replay(DATE);
    let (inputs, link) = (replay.timeline.entries().count(), Link::new(replay, "Otter"));
    println!("A Sprint of {inputs} inputs as a link: {} characters", link.pack().len());
    let duel = "league players.rounds=1 goal.pieces=200 computer.p1=3 computer.p2=3";
    let mut duels = (1..100).map(|seed| computed(mode(duel), seed, 600));
    let duel = duels.find(|run| run.series.summary().pieces == 200).ok_or("no duel lasted")?;
    let hour = "marathon goal.lines=0 levels.every=0 computer.p1=4";
    let folder = tempfile::tempdir()?;
    for (name, run) in [("duel.ffr", duel), ("hour.ffr", computed(mode(hour), 1, 3600))] {
        fs::write(folder.path().join(name), run.to_replay(DATE).to_bytes())?;
        time_review(name, run.to_replay(DATE));
    }
    many(folder.path())?;
    let mut node = Command::new("node");
    node.arg(root().join("crates/web/tests/analysis.bench.js"));
    shell::run(node.env("FOLDER", folder.path()))?;
    for level in 1..=6 {
        let duel =
            mode(&format!("league players.rounds=1 computer.p1={level} computer.p2={level}"));
        let of_seed = |seed| reviewed(computed(duel.clone(), seed, 60).to_replay(DATE));
        let all = (1..=10)
            .map(of_seed)
            .flat_map(|own| [0, 1].map(|seat| own.accuracy(None, Player(seat))));
        println!("Accuracy of level {level}: {:.1}", all.flatten().sum::<f32>() / 20.0);
    }
    std::env::var_os(FOLDER).map_or(Ok(()), |folder| people(folder.into()))
}

/// Writes matches of 16 rounds into `folder`, and gives them all to the program.
fn many(folder: &Path) -> Outcome {
    let files = Vec::from_iter((0..MATCHES).map(|number| folder.join(format!("{number}.ttrm"))));
    for (seed, file) in (1..).step_by(10).zip(&files) {
        fs::write(file, tetrio::otter_and_zoe(seed, 16, 40))?;
    }
    for command in [&["import", "--name", "otter"][..], &["review"]] {
        let mut program = Command::new(program());
        program.env("FOURFALL_HOME", folder.join("home")).stdout(Stdio::null());
        let (ran, time) = timed(|| shell::run(program.args(command).args(&files)));
        ran?;
        println!("`{}` of {MATCHES} matches: {time:.1?}", command[0]);
    }
    Ok(())
}

fn people(folder: PathBuf) -> Outcome {
    let ([mut rounds, mut agreed, mut duels, mut foretold], mut played_out) = ([0; 4], [0; 3]);
    for entry in folder.read_dir()? {
        let Ok(game) = fourfall_tetrio::read(&fs::read(entry?.path())?) else { continue };
        rounds += game.rounds.iter().flatten().count();
        agreed += game.rounds.iter().flatten().filter(|own| own.agrees).count();
        let (style, review) = (taught_style(&game.replay.header.mode), reviewed(game.replay));
        for (index, round) in review.rounds.iter().enumerate() {
            let accuracy = |seat: usize| review.accuracy(Some(index), Player(seat));
            if let ([Player(winner)], Some(_)) = (&round.winners[..], accuracy(1)) {
                duels += 1;
                foretold += usize::from(accuracy(*winner) > accuracy(1 - winner));
            }
            for lesson in review.lessons(Some(index)) {
                played_out[(play_out(style, lesson) as i8 + 1) as usize] += 1;
            }
        }
    }
    println!("Players' rounds that agree with their files: {agreed} of {rounds}");
    println!("Rounds whose winner has the higher accuracy: {foretold} of {duels}");
    println!("Lessons that play out better, as well, and worse: {played_out:?}");
    Ok(())
}
