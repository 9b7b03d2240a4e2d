//! The search and its judge.

use fourfall_bot::bitboard::{
    Beam, Board, ClearRules, Cpu, Description, FEATURES, HIDDEN, Judge, Kind, NETWORK_ROWS,
    NETWORKS, Plan, Position, Pressure, Situation, Style, Unseen,
};
use fourfall_bot::standing;
use fourfall_engine::{Micros, Move};
use fourfall_testkit::{Table, mode, seeded, start};
use proptest::prelude::*;

fn judge(style: Style, pressure: Pressure) -> Judge {
    Judge::new(style, ClearRules::for_comparing_bots(), pressure)
}

fn deal(pieces: usize) -> Vec<Kind> {
    "TLSIOZJZOJTSLISIJLZTOOTZLIJS".chars().filter_map(Kind::lettered).cycle().take(pieces).collect()
}

fn search(
    cpu: Cpu,
    judge: &Judge,
    position: Position,
    queue: &[Kind],
    width: usize,
    plan: &Plan,
) -> Beam {
    let situation = Situation { position, queue: queue.into(), unseen: Unseen::FULL_BAG };
    let roots = situation.placements(judge);
    let mut beam = Beam::new(judge, &situation, &roots, width).on(cpu).recalling(plan);
    beam.think(usize::MAX);
    beam
}

fn empty() -> Position {
    Position { spare: Some(Kind::O), ..Position::default() }
}

/// The attack, and the heights added up, over that many pieces.
fn play(judge: &Judge, pieces: usize, cpus: &[Cpu]) -> (u32, i32) {
    let (mut position, mut plan, mut attack, mut heights) = (empty(), Plan::default(), 0, 0);
    for queue in deal(pieces + 5).windows(6) {
        let beams = cpus.iter().map(|&cpu| search(cpu, judge, position, queue, 40, &plan));
        let mut found: Vec<_> = beams.map(|beam| (beam.best(), beam.plan())).collect();
        found.dedup_by(|one, other| (one.0, one.1.lines()) == (other.0, other.1.lines()));
        let [(_, only)] = &found[..] else { panic!("processors differ in {position:?}") };
        let best = only.lines()[0][0];
        attack += u32::from(position.play(best, Some(queue[0]), &judge.rules).attack);
        (plan, heights) = (only.after(best), heights + position.board.height());
    }
    (attack, heights)
}

#[test]
fn each_network_has_a_row_for_each_feature() {
    for name in NETWORKS {
        let file = format!("{}/networks/{name}.bin", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(std::fs::read(file).unwrap().len(), 2 * HIDDEN * NETWORK_ROWS, "{name}");
    }
}

#[test]
fn every_processor_finds_the_same_lines() {
    assert!(play(&judge(Style::Attack, Pressure::Hidden), 150, &Cpu::all()).0 > 100);
}

#[test]
fn with_no_opponent_it_builds_higher_and_attacks_more() {
    let [calm, wary] = [(Style::Combos, Pressure::None), (Style::Attack, Pressure::Hidden)]
        .map(|(style, pressure)| play(&judge(style, pressure), 400, &[Cpu::best()]));
    assert!(calm.0 > wary.0.max(420) && calm.1 > wary.1, "{calm:?} and {wary:?}");
}

#[test]
fn a_narrow_search_goes_on_from_a_wide_ones_plan_even_over_garbage() {
    let (judge, mut gains) = (judge(Style::Spins, Pressure::None), [0.0; 3]);
    for queue in deal(70).chunks(7) {
        let plan = search(Cpu::best(), &judge, empty(), &queue[..6], 300, &Plan::default()).plan();
        let (first, mut position) = (plan.lines()[0][0], empty());
        position.play(first, Some(queue[0]), &judge.rules);
        for gain in &mut gains {
            let score = |plan: &Plan| {
                search(Cpu::best(), &judge, position, &queue[1..6], 1, plan).best().unwrap().1
            };
            *gain += score(&plan.after(first)) - score(&Plan::default());
            position.board.raise(9);
        }
    }
    assert!(gains.iter().all(|&gain| gain > 1.0), "{gains:?}");
}

#[test]
fn each_waiting_row_makes_a_high_stack_worth_less() {
    let judge = Judge::new(Style::Attack, ClearRules::of(&mode("versus").rules), Pressure::Shown);
    let mut position = Position { garbage: 10, ..empty() };
    (0..10).for_each(|row| position.board.raise(row * 7 % 10));
    let worth = [0, 3, 6, 9].map(|incoming| {
        let position = Position { incoming, ..position };
        search(Cpu::best(), &judge, position, &deal(6), 10, &Plan::default()).best().unwrap().1
    });
    assert!(worth.is_sorted_by(|one, other| one > other), "{worth:?}");
}

#[test]
fn the_last_row_of_a_dig_is_cleared_whatever_mess_that_leaves() {
    let rules = ClearRules::of(&mode("dig").rules);
    let judge = Judge { is_last_garbage: true, ..Judge::new(Style::Dig, rules, Pressure::None) };
    for hole in 0..9 {
        let mut position = Position { garbage: 1, spare: None, ..empty() };
        position.board.raise(hole);
        let beam = search(Cpu::best(), &judge, position, &[Kind::S, Kind::I], 20, &Plan::default());
        let (best, worth) = beam.best().unwrap();
        let dug = position.play(best, Some(Kind::S), &judge.rules).dug;
        assert!(worth > 10.0 && (dug == 1 || hole == 0), "{hole}: {worth}");
    }
}

#[test]
fn spoiling_a_stack_lowers_its_worth_in_every_style() {
    for style in [Style::Attack, Style::Quads, Style::Spins, Style::Tidy] {
        let mut game = Table::new("modern", "SZOTSZOL", "").game;
        let clean = standing::worth(&game, 0, style).unwrap();
        (0..6).for_each(|_| _ = game.play(0, Move::Drop));
        let spoilt = standing::worth(&game, 0, style).unwrap();
        assert!(spoilt < clean - 3.0, "{style:?}: {clean} and then {spoilt}");
    }
}

#[test]
fn the_chance_of_winning_is_borne_out_by_self_play() {
    // For the player who is ahead, by a little and by a lot: the moments, their chances, and the wins.
    let mut bands = [[0.0; 3]; 2];
    for seed in 0..40 {
        let mut run = start(mode("league players.rounds=1 computer.p1=5 computer.p2=5"), seed);
        let mut chances = Vec::new();
        while !run.series.is_over() {
            chances.extend(standing::chance(&run.series.game, 0));
            run.simulate_round(run.series.time() + Micros::from_secs(2));
        }
        let first_won = run.series.champion().is_some_and(|player| player.0 == 0);
        for chance in chances {
            let (own, won) = (chance.max(1.0 - chance), (chance > 0.5) == first_won);
            let band = &mut bands[usize::from(own > 0.65)];
            *band = [band[0] + 1.0, band[1] + own, band[2] + f32::from(won)];
        }
    }
    for [moments, chances, wins] in bands {
        assert!(moments > 50.0 && (chances - wins).abs() < 0.12 * moments, "{bands:?}");
    }
    assert_eq!(standing::chance(&Table::new("modern", "", "").game, 0), None);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_position_has_only_features_that_exist(columns: [u32; 10], height in 0..26_u32, counts: [u8; 5]) {
        let [combo, chain, garbage, incoming, risen] = counts;
        let board = Board::of_columns(columns.map(|column| column & !(u32::MAX >> height)));
        let position = Position { board, combo, chain, garbage, incoming, risen, ..empty() };
        prop_assert!(Description::of(&position).features.iter().all(|&own| (own as usize) < FEATURES));
    }
}
