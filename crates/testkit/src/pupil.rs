//! Games that computers play, for tests and benchmarks: as they would, or with blunders planted.

use fourfall_bot::bitboard::Style;
use fourfall_bot::coach::{Lesson, Reason};
use fourfall_bot::solver::Step;
use fourfall_bot::{Hands, MoveSearch, Reach, Route, Skill};
use fourfall_engine::{Game, Micros};
use fourfall_modes::Mode;
use fourfall_play::{Header, LogEntry, Match, Player, Replay, Review};

/// 2026-12-25, noon.
pub const DATE: u64 = 1_798_200_000;

pub fn start(mode: Mode, seed: u64) -> Match {
    Match::new(Header::new(mode, seed))
}

/// What the mode's computers make of it, in at most that many seconds.
pub fn computed(mode: Mode, seed: u64, seconds: u64) -> Match {
    let (mut run, until) = (start(mode, seed), Micros::from_secs(seconds));
    run.simulate_round(until);
    while !run.series.is_over() && run.series.time() < until {
        run.mark(LogEntry::NextRound);
        run.simulate_round(until);
    }
    run
}

/// Empty cells under a filled one, once `route` is played.
fn covered(game: &Game, route: Option<&Route>) -> u32 {
    let mut rows = game.wells()[0].stack().rows().to_vec();
    route
        .iter()
        .flat_map(|route| route.lock.piece.cells())
        .for_each(|c| rows[c.row as usize] |= 1 << c.col);
    let mut above = 0;
    rows.iter()
        .rev()
        .map(|row| {
            above |= row;
            (above & !row).count_ones()
        })
        .sum()
}

/// A game played at a person's pace, looking ahead by `width`. Each piece whose number is among
/// `blunders` is instead dropped, by chance, somewhere that it clears nothing and roofs over more
/// cells than the good place would. Returns the numbers of those that could be.
pub fn spoiled(
    mode: Mode,
    seed: u64,
    pieces: u32,
    width: usize,
    blunders: &[u32],
) -> (Replay, Vec<u32>) {
    let (style, mut run, mut planted) =
        (fourfall_play::taught_style(&mode), start(mode, seed), Vec::new());
    while !run.series.is_over() && run.series.summary().pieces < pieces {
        if run.series.game.seats().any(|seat| seat.piece().is_none()) {
            run.advance(Micros::from_ms(run.series.time().ms() + 5));
            continue;
        }
        let (game, number) = (run.series.game.clone(), run.series.summary().pieces + 1);
        let reach = || Reach::new(&game, 0, Hands::of_person(game.rules(), None), true);
        let skill = Skill::flawless(width as u32);
        let (mut all, mut search) = (reach(), MoveSearch::new(&game, 0, reach(), style, skill));
        while !search.is_done() {
            search.think(100_000);
        }
        let good = search.choice();
        all.think(if blunders.contains(&number) { usize::MAX } else { 0 });
        let least = covered(&game, None).max(covered(&game, good));
        let is_bad = |route: &&Route| {
            route.lock.rows.count() == 0
                && !route.lock.tucked
                && covered(&game, Some(route)) > least
        };
        let bad: Vec<&Route> =
            all.routes().iter().filter(is_bad).filter(|_| blunders.contains(&number)).collect();
        let bad =
            bad.get((seed as usize * 7919 + number as usize * 31) % bad.len().max(1)).copied();
        planted.extend(bad.map(|_| number));
        for input in bad.or(good).iter().flat_map(|route| &route.inputs) {
            run.act(input.at, Player::FIRST, input.action);
        }
        run.advance(Micros::from_ms(run.series.time().ms() + 50));
    }
    (run.to_replay(DATE), planted)
}

pub fn reviewed(replay: Replay) -> Review {
    let mut review = Review::new(replay).unwrap();
    while !review.is_done() {
        review.work(1_000_000);
    }
    review
}

/// How the coach does on some games of 100 pieces.
#[derive(Debug, Default)]
pub struct Marks {
    pub planted: usize,
    pub found: usize,
    /// Lessons that it gives on the same games unspoiled, and their pieces.
    pub needless: usize,
    pub pieces: usize,
    /// How many of those lessons turn out better, as good, and worse when they are played out.
    pub played_out: [usize; 3],
}

/// How a lesson's placement compares with what was played, once a strong player has gone on from each with
/// pieces that the coach could not all see. It goes by garbage dug, covered cells, points where spins
/// need those or, in a duel, rows sent and dug. They are added up piece by piece, and the coach's own judge has no say.
pub fn play_out(style: Style, lesson: &Lesson) -> std::cmp::Ordering {
    if matches!(lesson.reason, Reason::MissedFinish | Reason::MissedPerfect { .. }) {
        return std::cmp::Ordering::Less;
    }
    let cost = |first: fourfall_engine::Piece| {
        let mut game = lesson.turn.alone();
        let mut step = Step::onto(
            &game,
            |piece| piece.kind() == first.kind(),
            |piece| piece.cells().eq(first.cells()),
        );
        let (mut cost, mut attack) = (0_i64, 0);
        let is_duel = matches!(style, Style::Attack | Style::Combos);
        for _ in 0..=if style == Style::Spins || is_duel { 30 } else { 10 } {
            attack += step.and_then(|step| step.play(&mut game)).map_or(0, |lock| lock.attack);
            let well = &game.wells()[0];
            cost += match style {
                _ if is_duel && game.is_over() => 0,
                _ if is_duel => -1 - i64::from(attack + well.tally().garbage_lines),
                Style::Dig => -i64::from(well.tally().garbage_lines),
                Style::Spins => -(well.tally().score as i64),
                _ => well.stack().holes().into(),
            };
            step = fourfall_bot::choose(&game, style, 30);
        }
        cost
    };
    cost(lesson.better.lock.piece).cmp(&cost(lesson.turn.played.piece))
}

pub fn examine(mode: &Mode, width: usize, seeds: std::ops::Range<u64>) -> Marks {
    let mut marks = Marks::default();
    for seed in seeds {
        let clean = reviewed(spoiled(mode.clone(), seed, 100, width, &[]).0);
        marks.needless += clean.lessons(None).len();
        marks.pieces += clean.placements(None).count();
        for lesson in clean.lessons(None) {
            marks.played_out
                [(play_out(fourfall_play::taught_style(mode), lesson) as i8 + 1) as usize] += 1;
        }
        let (replay, planted) =
            spoiled(mode.clone(), seed, 100, width, &[8, 30, 55, 80].map(|n| n + seed as u32 % 7));
        let review = reviewed(replay);
        marks.planted += planted.len();
        marks.found += review
            .lessons(None)
            .iter()
            .filter(|lesson| planted.contains(&lesson.turn.number))
            .count();
    }
    marks
}
