//! The network's search, and the plans that a search hands on.

use fourfall_bot::bitboard::{
    Beam, ClearRules, Cpu, FEATURES, HIDDEN, Judge, Kind, Network, Plan, Position, Style, Weights,
};

fn network() -> Judge {
    Judge::Network { network: Network::trained(), expects_garbage: false, is_wary: false }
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
    let (rules, roots) = (ClearRules::for_comparing_bots(), Beam::roots(&position, queue));
    let mut beam = Beam::on(cpu, judge.clone(), &rules, position, queue, &roots, width);
    beam.recall(plan);
    beam.think(usize::MAX);
    beam
}

fn start() -> Position {
    Position { spare: Some(Kind::O), ..Position::default() }
}

#[test]
fn the_file_has_a_row_for_each_feature() {
    assert_eq!(include_bytes!("../../network.bin").len(), 2 * HIDDEN * FEATURES);
}

#[test]
fn every_processor_finds_the_same_lines_and_the_network_attacks_more_than_the_weights() {
    let attacks = [network(), Weights::of(Style::Attack).into()].map(|judge| {
        let (mut position, mut attack) = (start(), 0);
        for queue in deal(300).windows(6) {
            let [best, plain] = [Cpu::best(), Cpu::BASELINE]
                .map(|cpu| search(cpu, &judge, position, queue, 20, &Plan::default()));
            assert_eq!((best.best(), best.plan().lines()), (plain.best(), plain.plan().lines()));
            let done = position.play(
                best.plan().lines()[0][0],
                Some(queue[0]),
                &ClearRules::for_comparing_bots(),
            );
            attack += u32::from(done.attack);
        }
        attack
    });
    assert!(attacks[0] > attacks[1].max(280), "{attacks:?}");
}

#[test]
fn a_narrow_search_goes_on_from_a_wide_ones_plan_even_over_garbage() {
    let (judge, queue) = (Weights::of(Style::Attack).into(), deal(7));
    let plan = search(Cpu::best(), &judge, start(), &queue[..6], 300, &Plan::default()).plan();
    let (first, mut position) = (plan.lines()[0][0], start());
    position.play(first, Some(queue[0]), &ClearRules::for_comparing_bots());
    for _ in 0..3 {
        let score = |plan: &Plan| {
            search(Cpu::best(), &judge, position, &queue[1..6], 1, plan).best().unwrap().1
        };
        assert!(score(&plan.after(first)) > score(&Plan::default()));
        position.board.raise(9);
    }
}

#[test]
fn a_wary_search_keeps_its_stack_lower() {
    let heights = |is_wary| {
        let judge = Judge::Network { network: Network::trained(), expects_garbage: true, is_wary };
        let (mut position, mut plan, mut sum) = (start(), Plan::default(), 0);
        for queue in deal(150).windows(6) {
            plan = search(Cpu::best(), &judge, position, queue, 20, &plan).plan();
            let best = plan.lines()[0][0];
            position.play(best, Some(queue[0]), &ClearRules::for_comparing_bots());
            (plan, sum) = (plan.after(best), sum + position.board.height());
        }
        sum
    };
    let (wary, bold) = (heights(true), heights(false));
    assert!(wary < bold, "{wary} and {bold}");
}
