//! The search for perfect clears, on one core.

use std::time::{Duration, Instant};

use fourfall_bot::bitboard::{Board, Kind};
use fourfall_bot::solver::{Chance, Field, Hold, Pattern, Perfects, Turning};
use fourfall_learn::{Dice, Drill, Progress};
use fourfall_modes::{Mode, fumen};

use xtask_shell::Outcome;

const SET_UPS: [(&str, &str); 3] = [
    ("Perfect-clear opener, I placed", "v115@9gE8DeG8CeH8BeG8CeA8JeAgH"),
    ("Perfect-clear opener, I kept", "v115@9gE8EeF8DeG8CeF8NeAgH"),
    ("Four pieces at the left", "v115@9gD8FeD8FeD8FeD8PeAgH"),
];
const GAMES: u32 = 1000;

pub fn run() -> Outcome {
    let all = Pattern::read("*p7").map_err(|error| error.to_string())?;
    for (name, code) in SET_UPS {
        let game = fourfall_engine::Game::new(Mode::default().rules, &fumen::read(code)?.setup(0))?;
        let field = Field::new(&Board::of_rows(game.wells()[0].stack().rows()), 4);
        let began = Instant::now();
        let mut chance =
            Chance::new(Turning::Plain, Vec::from_iter(field), all.clone(), Hold::Empty);
        while !chance.is_done() {
            chance.think(usize::MAX);
        }
        let solved = chance.solved();
        println!("{name}: {solved} of {} queues in {:.1?}", all.total(), began.elapsed());
    }
    let (mut dice, mut times) = (Dice::new(1), Vec::new());
    for _ in 0..GAMES {
        let queue: Vec<Kind> = dice.bags(11).chars().filter_map(Kind::lettered).collect();
        let (began, mut search) = (Instant::now(), Perfects::new(Turning::Plain));
        search.begin(Vec::from_iter(Field::new(&Board::default(), 4)), None, &queue, true);
        search.finish().ok_or("a new game had no perfect clear")?;
        times.push(began.elapsed());
    }
    let (mean, worst) =
        (times.iter().sum::<Duration>() / GAMES, times.iter().max().copied().unwrap_or_default());
    println!(
        "The first perfect clear of {GAMES} new games: {mean:.2?} on average, {worst:.1?} at worst"
    );
    for drill in Drill::ALL {
        let began = Instant::now();
        let pieces: usize = (0..50)
            .map(|seed| drill.round(seed, &Progress::default()).mode.position.queue.len())
            .sum();
        println!(
            "A round of {}: {:.1?} to deal, with {} pieces",
            drill.title(),
            began.elapsed() / 50,
            pieces / 50
        );
    }
    Ok(())
}
