//! The modern (guideline) rules, which are the default of every field.

use super::*;
use crate::piece::Offset;
use crate::spin::Spin;
use crate::time::Micros;

const SHAPES: [(char, &str); 7] = [
    ('I', "XXXX"),
    ('O', "XX/XX"),
    ('T', ".X./XXX"),
    ('J', "X../XXX"),
    ('L', "..X/XXX"),
    ('S', ".XX/XX."),
    ('Z', "XX./.XX"),
];

/// Microseconds a row from level 1: (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, up to 20G.
const ROW_TIMES: [u64; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 833,
];

/// From an orientation, to another, and the (right, up) offsets to try.
type Turn = (usize, usize, &'static [(i8, i8)]);

/// The Super Rotation System. It has no half turns; those are the ones of "SRS+".
const KICKS: [Turn; 12] = [
    (0, 1, &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    (1, 0, &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    (1, 2, &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    (2, 1, &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    (2, 3, &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
    (3, 2, &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    (3, 0, &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    (0, 3, &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
    (0, 2, &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)]),
    (2, 0, &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)]),
    (1, 3, &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)]),
    (3, 1, &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)]),
];

const I_KICKS: [Turn; 12] = [
    (0, 1, &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (1, 0, &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (1, 2, &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
    (2, 1, &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (2, 3, &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (3, 2, &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (3, 0, &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (0, 3, &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
    (0, 2, &[(0, 0), (0, 1)]),
    (2, 0, &[(0, 0), (0, -1)]),
    (1, 3, &[(0, 0), (1, 0)]),
    (3, 1, &[(0, 0), (-1, 0)]),
];

fn kick_table(pieces: Kicked, turns: &[Turn]) -> KickTable {
    let mut table = KickTable::new(pieces);
    for &(from, to, offsets) in turns {
        table.turns[from][to] = offsets.iter().map(|&(right, up)| Offset { right, up }).collect();
    }
    table
}

impl Default for Rules {
    fn default() -> Self {
        let shape = |(letter, art): (char, &str)| {
            Shape::new(letter, vec![art.parse().expect("the modern shapes are well drawn")])
        };
        let speed = |time| Speed { rows: 1, per: Span::Time(Micros(time)) };
        Self {
            well: WellSize { width: 10, height: 20, hidden: 20, spill: false },
            pieces: SHAPES.map(shape).into(),
            deal: Deal {
                randomiser: Randomiser::Bag,
                previews: 5,
                history: "ZZZZ".into(),
                tries: 4,
                first: "IJLT".into(),
                copies: 1,
                finite: false,
            },
            spawn: Spawn {
                row: SpawnRow::Above,
                column: SpawnColumn::Centre,
                random_turn: false,
                step_down: true,
                initial_turn: false,
            },
            rotation: Rotation {
                pivot: Pivot::Box,
                edges: Edges::Block,
                kicks: vec![kick_table(Kicked::All, &KICKS), kick_table(Kicked::Size(4), &I_KICKS)],
                centre_column: String::new(),
            },
            controls: Controls {
                hold: true,
                half_turn: true,
                hard_drop: true,
                soft_drop: SoftDrop::Speed,
            },
            gravity: Gravity {
                on: true,
                curve: Steps((1..).zip(ROW_TIMES.map(speed)).collect()),
                growth: Growth::default(),
                cascade: Cascade::Off,
            },
            lock: Locking {
                rule: LockRule::MoveReset,
                delay: Span::ms(500),
                resets: 15,
                delay_by_level: Steps(Vec::new()),
            },
            delays: Delays {
                first: Span::ZERO,
                entry: Steps(vec![(0, Span::ZERO)]),
                clear: Span::ZERO,
                clear_beat: Span::ZERO,
                entry_by_level: Steps(Vec::new()),
                clear_by_level: Steps(Vec::new()),
            },
            frames: Frames {
                style: FrameStyle::Off,
                length: Micros(16_667),
                das: 16,
                arr: 6,
                das_by_level: Steps(Vec::new()),
            },
            levels: Levels { rule: LevelRule::Lines, start: 1, every: 10 },
            scoring: Scoring {
                formula: Formula::Table,
                multiplier: Multiplier::Level,
                lines: vec![100, 300, 500, 800],
                spins: true,
                mini: vec![100, 200, 400],
                spin: vec![400, 800, 1200, 1600],
                perfect: vec![800, 1200, 1800, 2000],
                perfect_back_to_back: 3200,
                back_to_back: 50,
                combo: 50,
                soft_drop: 1,
                soft_unbroken: false,
                hard_drop: 2,
                fall: 0,
                piece: 0,
                cap: 0,
                grades: Steps(Vec::new()),
                checkpoints: Vec::new(),
                master_grade: "GM".into(),
                immobile: Spin::None,
                count: None,
            },
            goal: Goal::default(),
            top_out: TopOut { block_out: true, lock_out: true, top_row: false, clutch: false },
            garbage: Garbage {
                start: 0,
                cap: 10,
                mess: 30,
                hole_per_attack: false,
                waiting: 0,
                every: Micros::ZERO,
                quicken: 0,
                fastest: Micros::from_ms(500),
            },
            attack: Attack {
                lines: vec![0, 1, 2, 4],
                mini: vec![0, 1],
                spin: vec![2, 4, 6],
                combo: Steps(vec![(0, 0), (2, 1), (4, 2), (6, 3), (8, 4), (11, 5)]),
                back_to_back: 1,
                perfect: 10,
                combo_percent: 0,
                combo_least: Steps(Vec::new()),
                perfect_is_difficult: false,
                garbage: 0,
                surge: 0,
                cascade: 1,
                growth: Growth::default(),
                cancels: true,
                travel: Micros::ZERO,
                split: false,
                opening: 0,
            },
            players: Players {
                count: 1,
                versus: false,
                handicaps: Vec::new(),
                teams: Vec::new(),
                targeting: Targeting::Even,
                race: super::Race::Off,
                relayed: false,
                copied: false,
            },
            fail: Fail::default(),
            fade: Fade::default(),
        }
    }
}
