use std::collections::HashSet;

use fourfall_bot::solver::Solver;
use fourfall_learn::{
    Activity, Attempt, Drill, Habit, Progress, ProgressEntry, Tutor, library, opener,
};
use fourfall_modes::Guide;

fn progress(activities: impl IntoIterator<Item = (String, Activity)>) -> Progress {
    Progress::of(
        (0..)
            .zip(activities)
            .map(|(number, (id, activity))| ProgressEntry { date: 0, number, id, activity })
            .collect(),
    )
}

fn tried(id: &str, clean: bool, difficulty: u32) -> (String, Activity) {
    (id.into(), Activity::Tried(Attempt { solved: clean, clean, difficulty, ..Attempt::default() }))
}

#[test]
fn no_two_puzzles_are_alike_and_the_solver_proves_a_sample_afresh() {
    let positions: HashSet<_> = library::puzzles()
        .map(|own| (&own.mode.position.board, &own.mode.position.queue))
        .collect();
    assert!(
        positions.len() >= 300
            && positions.len() == library::puzzles().count()
            && library::lessons().count() >= 40
    );
    for puzzle in library::puzzles().step_by(5) {
        assert!(Solver::solve(&puzzle.start(), usize::MAX).is_some(), "{}", puzzle.id);
    }
}

#[test]
fn every_drill_deals_rounds_that_differ_and_can_be_solved() {
    for drill in Drill::ALL {
        let rounds: Vec<_> = (0..6).map(|seed| drill.round(seed, &Progress::default())).collect();
        assert!(
            rounds.iter().all(|round| round.solved().is_some() && round.id.starts_with(drill.id())),
            "{drill:?}"
        );
        assert!(
            rounds.iter().any(|round| round.mode.position != rounds[0].mode.position),
            "{drill:?}"
        );
    }
}

#[test]
fn an_openers_guide_fades_and_then_the_next_opener_comes() {
    let mut done = Vec::new();
    let mut round = || {
        let round = Drill::Openers.round(done.len() as u64, &progress(done.clone()));
        done.push(tried(&round.id, true, 0));
        (round.id, round.guide)
    };
    let rounds: Vec<_> = (0..36).map(|_| round()).collect();
    use Guide::*;
    assert_eq!(
        rounds[..7].iter().map(|own| own.1).collect::<Vec<_>>(),
        [Shape, Shape, Piece, Piece, Off, Off, Shape]
    );
    assert_eq!(rounds.iter().map(|own| &own.0).collect::<HashSet<_>>().len(), 6);
}

#[test]
fn bags_are_counted_with_hold() {
    let bags =
        |rows: &[&str]| opener::bags(&rows.iter().map(|row| row.to_string()).collect::<Vec<_>>());
    // Only one piece can wait, so the I must be first or second.
    assert_eq!(bags(&["IIII......"]), 2 * 720);
    let openers = &library::pack("openers").unwrap().puzzles;
    assert_eq!(
        opener::bags(&openers[0].shape),
        opener::bags(&openers[1].shape),
        "a mirror image is as likely"
    );
}

#[test]
fn only_a_first_attempt_moves_the_rating_which_picks_the_next_puzzle() {
    let won = progress([tried("quads/1", true, 800)]);
    let lost = progress([
        tried("quads/1", false, 800),
        tried("quads/1", true, 800),
        tried("spins/roof", true, 0),
    ]);
    assert_eq!([Progress::default().rating(), won.rating(), lost.rating()], [800, 880, 720]);
    let [harder, easier] = [won, lost].map(|own| own.next_puzzle().unwrap());
    assert!(harder.difficulty > easier.difficulty && !harder.id.starts_with("quads/"));
}

#[test]
fn a_habit_is_one_that_came_up_in_three_games() {
    use Habit::*;
    let games = [
        vec![Holes, Spins, Spins, Spins],
        vec![Holes, Misdrops],
        vec![Misdrops, Holes, Holes],
        vec![Misdrops],
    ];
    let ids = ["a", "b", "c", "d"].map(String::from);
    let reviews = ids.clone().into_iter().zip(games.map(|habits| Activity::Reviewed {
        pieces: 100,
        habits,
        manner: None,
    }));
    // Each was reviewed on two devices.
    let progress = progress(reviews.clone().chain(reviews));
    assert_eq!(progress.habits(&ids), (4, vec![(Holes, 4, 3), (Misdrops, 3, 3)]));
    assert_eq!(progress.habits(&ids[1..]), (3, vec![(Misdrops, 3, 3)]));
}

#[test]
fn the_daily_puzzle_changes_at_midnight_and_takes_long_to_come_again() {
    let on = |day: u64, second: u64| &library::daily((20_800 + day) * 86_400 + second).id;
    assert_eq!(on(0, 0), on(0, 86_399));
    assert_eq!((0..120).map(|day| on(day, 0)).collect::<HashSet<_>>().len(), 120);
}

#[test]
fn the_daily_puzzle_is_solved_only_on_its_own_day() {
    let (today, tomorrow) = (20_800 * 86_400 + 5, 20_801 * 86_400 + 5);
    let solved_at = |date| {
        let (id, activity) = tried(&library::daily(tomorrow).id, true, 800);
        Progress::of(vec![ProgressEntry { date, number: 0, id, activity }])
            .has_solved_daily(tomorrow)
    };
    assert_eq!([today, tomorrow + 60].map(solved_at), [false, true]);
}

#[test]
fn each_opener_has_rounds_of_its_own_whose_guide_shows_no_spare_piece() {
    assert_eq!(Drill::openers().len(), 6);
    for opener in Drill::openers() {
        let rounds = (0..4).map(|seed| Drill::opener_round(opener, seed, &Progress::default()));
        let rounds: Vec<_> = rounds.collect();
        assert!(rounds.iter().all(|round| round.id == Drill::opener_id(opener)));
        for puzzle in rounds.iter().chain([opener]) {
            let cells = puzzle.shape.concat().replace('.', "").len();
            let clear = puzzle.solved().unwrap().into_iter().position(|lock| lock.lines() > 0);
            let finishes_at_once = clear == Some(cells / 4);
            let guide = Tutor::new(puzzle).shape();
            assert_eq!(guide.len(), cells / 4 + usize::from(finishes_at_once), "{}", puzzle.id);
        }
    }
}

#[test]
fn the_ratings_are_one_for_each_attempt_that_counts() {
    assert!(Progress::default().ratings().is_empty());
    let progress = progress([
        tried("quads/1", true, 800),
        tried("quads/1", false, 800),
        tried("spins/roof", true, 0),
        tried("quads/2", false, 880),
    ]);
    assert_eq!((progress.ratings(), progress.rating()), (vec![880, 823], 823));
}
