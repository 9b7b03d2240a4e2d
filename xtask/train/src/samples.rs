//! Turns a stretch of play into positions, each with what followed it.

use fastrand::Rng;
use fourfall_bot::bitboard::{
    Board, Description, FACTS, Judge, Kind, OUTLOOK_FACTS, Position, Pressure, Style, Unseen,
};

/// How a style is best learnt, as trials have found.
pub struct Method {
    /// How much of a position's worth is taken from what followed it, against the network's own opinion.
    followed: f32,
    /// How much of what followed is what really did, against the search's opinion. That is less noisy,
    /// but knows nothing of garbage to come.
    real: f32,
    /// The share of placements after which rivals are compared.
    pub compared: f32,
    /// The share of games that begin beside a wide well, as self-play is slow to find long combos.
    pub wells: f32,
}

impl Method {
    pub fn of(style: Style) -> Self {
        let [followed, real, compared, wells] = match style {
            Style::Attack => [0.55, 1.0, 0.6, 0.05],
            Style::Combos => [0.8, 1.0, 0.15, 0.3],
            Style::Dig => [1.0, 0.3, 0.7, 0.0],
            Style::Quads | Style::Spins | Style::Tidy => [0.65, 1.0, 0.3, 0.0],
        };
        Self { followed, real, compared, wells }
    }
}

/// How many positions are compared at once.
pub const RIVALS: usize = 4;

/// Positions with their worth, and sets of positions of which only the differences are known.
#[derive(Default)]
pub struct Lessons {
    pub samples: Vec<Sample>,
    pub rivals: Vec<[Sample; RIVALS]>,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub features: [u16; FACTS],
    pub outlook: [u8; OUTLOOK_FACTS],
    pub worth: f32,
}

/// One placement.
#[derive(Default)]
pub struct Turn {
    /// What the search made of the position before it.
    pub searched: f32,
    pub reward: f32,
    /// As the search saw it. `None` if the game was lost.
    pub after: Option<Position>,
    /// The pieces in sight after it, and what could be known of each before it came into sight.
    pub coming: Vec<Kind>,
    pub unseen: Vec<Unseen>,
    /// It was not the search's choice, so it says nothing of the position before.
    pub is_slip: bool,
}

/// Each position is learnt twice, with only some of its pieces in sight, as deep in a search.
pub fn sample(judge: &Judge, turns: &[Turn], dice: &mut Rng, samples: &mut Vec<Sample>) {
    let fresh = Position { spare: Some(Kind::O), ..Position::default() };
    let defeat = judge.worth(&fresh, &[], Unseen::Any).min(0.0) - judge.style.defeat();
    let method = Method::of(judge.style);
    let mut followed = None;
    for turn in turns.iter().rev() {
        let mut worth = defeat;
        if let Some(after) = turn.after {
            worth = judge.worth(&after, &turn.coming, turn.unseen[turn.coming.len()]).max(defeat);
            if let Some(followed) = followed {
                let is_even = judge.tapping.is_none();
                samples.extend(
                    [false, is_even]
                        .map(|mirrors| view(judge, turn, after, mirrors, followed, dice)),
                );
                worth += method.followed * (followed - worth);
            }
        }
        let (real, searched) =
            (turn.reward + judge.style.patience() * worth, turn.searched.max(defeat));
        followed = (!turn.is_slip).then_some(searched + method.real * (real - searched));
    }
}

/// The same for positions that a search has had to choose among, each seen in the same way.
pub fn compare(judge: &Judge, rivals: &[Turn; RIVALS], dice: &mut Rng) -> [[Sample; RIVALS]; 2] {
    [false, judge.tapping.is_none()].map(|mirrors| {
        let shared = dice.fork();
        rivals.each_ref().map(|turn| {
            let position = turn.after.expect("rivals are still in play");
            view(judge, turn, position, mirrors, turn.searched, &mut shared.clone())
        })
    })
}

fn view(
    judge: &Judge,
    turn: &Turn,
    mut position: Position,
    mirrors: bool,
    worth: f32,
    dice: &mut Rng,
) -> Sample {
    let in_sight = dice.usize(..=turn.coming.len() + 1).saturating_sub(1);
    let (mut coming, mut unseen) = (turn.coming[..in_sight].to_vec(), turn.unseen[in_sight]);
    let mut columns = position.board.columns();
    if (judge.rules.refills || judge.pressure == Pressure::Shown) && dice.u8(..3) == 0 {
        let hidden = dice.u8(..=position.garbage.min(5));
        columns = columns.map(|column| column << hidden);
        (position.garbage, position.risen) = (position.garbage - hidden, position.risen + hidden);
    }
    if mirrors {
        columns.reverse();
        position.spare = position.spare.map(mirrored);
        coming = coming.into_iter().map(mirrored).collect();
        unseen = match unseen {
            Unseen::Bag(_) => Unseen::bag(unseen.kinds().map(mirrored)),
            Unseen::Unlike(kind) => Unseen::Unlike(mirrored(kind)),
            Unseen::Any => Unseen::Any,
        };
    }
    position.board = Board::of_columns(columns);
    Sample {
        features: Description::of(&position).features.map(|feature| feature as u16),
        outlook: judge.outlook(&coming, unseen).map(|feature| feature as u8),
        worth,
    }
}

fn mirrored(kind: Kind) -> Kind {
    match kind {
        Kind::L => Kind::J,
        Kind::J => Kind::L,
        Kind::S => Kind::Z,
        Kind::Z => Kind::S,
        same => same,
    }
}
