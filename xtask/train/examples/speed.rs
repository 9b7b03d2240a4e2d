//! Times the search in a duel with itself. As WebAssembly it is timed from outside, as it has no clock.

use fourfall_bot::bitboard::{
    Beam, ClearRules, Cpu, Judge, Kind, Plan, Position, Pressure, Situation, Style, Unseen, WIDTH,
};

const PIECES: usize = 300;
const BEAM_WIDTH: usize = 800;

/// Returns how many positions it judged.
fn search(cpu: Cpu) -> usize {
    let judge = Judge::new(Style::Attack, ClearRules::for_comparing_bots(), Pressure::Shown);
    let bags = "TLSIOZJZOJTSLISIJLZTOOTZLIJSJZSOILT".chars().filter_map(Kind::lettered);
    let (mut sides, mut steps) = ([(); 2].map(|()| (Position::default(), Plan::default())), 0);
    let deal: Vec<Kind> = bags.cycle().take(PIECES).collect();
    for turn in 0..PIECES {
        let ((position, plan), queue) =
            (&mut sides[turn % 2], &deal[turn / 2 + turn % 2 * 7..][..6]);
        position.spare.get_or_insert(Kind::O);
        let situation =
            Situation { position: *position, queue: queue.into(), unseen: Unseen::FULL_BAG };
        let roots = situation.placements(&judge);
        let mut beam = Beam::new(&judge, &situation, &roots, BEAM_WIDTH).on(cpu).recalling(plan);
        steps += beam.think(usize::MAX);
        let Some((best, _)) = beam.best() else {
            *position = Position::default();
            continue;
        };
        let waiting = position.incoming;
        let sent = position.play(best, Some(queue[0]), &judge.rules).attack.saturating_sub(waiting);
        (0..std::mem::take(&mut position.risen))
            .for_each(|_| position.board.raise(turn * 7 % WIDTH));
        *plan = beam.plan().after(best);
        sides[1 - turn % 2].0.incoming += sent;
    }
    steps
}

#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn positions() -> usize {
    search(Cpu::best())
}

fn main() {
    for (name, cpu) in ["Baseline", "Up to AVX2", "This CPU"].into_iter().zip(Cpu::all()) {
        let began = std::time::Instant::now();
        let rate = search(cpu) as f64 / began.elapsed().as_secs_f64();
        println!("{name:<12}{:>6.1} million positions a second", rate / 1e6);
    }
}
