//! What a player can see of a game, as bitboards, and how they judge it. The search is told nothing else.

use fourfall_engine::rules::{LockRule, Randomiser};
use fourfall_engine::{Game, Lock, Micros};

use crate::bitboard::{
    Beam, Board, ClearRules, Judge, Kind, LONGEST_COMBO, Placement, Position, Pressure, Situation,
    Style, Tapping, Unseen, saturated, split_spare,
};
use crate::reach::{Hands, Reach, seat};
use crate::reading::{garbage_mask, kind_of};
use crate::solver::{Field, Perfects, Turning};

/// A stack must be ready for a faster level this many rows before it comes.
const ROWS_AHEAD: u32 = 4;

#[derive(Clone)]
pub struct Observation {
    pub judge: Judge,
    pub situation: Situation,
}

pub fn placement(lock: &Lock) -> Placement {
    Placement::of(lock.piece, lock.spin).expect("the rules suit the bitboard player")
}

/// Where each route ends, in their order.
pub fn roots(reach: &Reach) -> Vec<Placement> {
    reach.routes().iter().map(|route| placement(&route.lock)).collect()
}

/// The live piece and the previews.
pub fn in_sight(game: &Game, player: usize) -> Vec<Kind> {
    let own = seat(game, player);
    own.piece().into_iter().chain(own.previews()).filter_map(kind_of).collect()
}

/// What a player who counts can tell of the piece after those that they have `seen`.
pub fn unseen(game: &Game, player: usize, seen: &[Kind]) -> Unseen {
    let (own, deal) = (seat(game, player), &game.rules().deal);
    let dealt = own.pieces() as usize + usize::from(own.held().is_some()) + seen.len();
    let gone = &seen[seen.len().saturating_sub(dealt % Kind::ALL.len())..];
    match (deal.randomiser, seen.last()) {
        (Randomiser::Bag | Randomiser::LehmerBag, _) if deal.copies == 1 => {
            Unseen::bag(Kind::ALL.into_iter().filter(|kind| !gone.contains(kind)))
        }
        (Randomiser::Nes | Randomiser::History, Some(&last)) => Unseen::Unlike(last),
        _ => Unseen::Any,
    }
}

impl Observation {
    /// The rules must suit the bitboard player. `None` between pieces.
    pub fn of(game: &Game, player: usize, style: Style) -> Option<Self> {
        Self::within(game, player, style, usize::MAX)
    }

    /// By a player who looks at no more than that many pieces, beside the one in hold.
    pub fn within(game: &Game, player: usize, style: Style, sight: usize) -> Option<Self> {
        let (rules, seat) = (game.rules(), seat(game, player));
        let well = seat.piece().and(game.wells().get(game.place_of(player)?.0))?;
        let (held, mut pieces) = (seat.held().and_then(kind_of), in_sight(game, player));
        pieces.truncate(sight.saturating_add((rules.controls.hold && held.is_none()).into()));
        let (spare, queue) =
            if rules.controls.hold { split_spare(held, &pieces) } else { (None, &pieces[..]) };
        let (clears, chain) =
            (ClearRules::at(rules, game.now()), well.tally().difficult_in_a_row());
        let garbage = garbage_mask(well.stack()).trailing_ones();
        let dug_out = rules.garbage.start.min(rules.well.height / 2).saturating_sub(garbage);
        let position = Position {
            board: Board::of_rows(well.stack().rows()),
            spare,
            combo: well.tally().clears_in_a_row().min(LONGEST_COMBO.into()) as u8,
            back_to_back: chain > 0,
            chain: if rules.attack.surge > 0 { saturated(chain.saturating_sub(1)) } else { 0 },
            garbage: saturated(garbage),
            incoming: if clears.refills { dug_out } else { well.incoming() }.min(40) as u8,
            risen: 0,
        };
        let is_pressed = rules.players.attack_each_other() || rules.garbage.every > Micros::ZERO;
        let pressure = if is_pressed { Pressure::Shown } else { Pressure::None };
        let is_last_garbage =
            clears.refills && well.tally().garbage_lines + garbage == rules.goal.garbage;
        Some(Self {
            judge: Judge {
                sight: queue.len(),
                is_last_garbage,
                ..Judge::new(style, clears, pressure)
            },
            situation: Situation {
                position,
                queue: queue.to_vec(),
                unseen: unseen(game, player, &pieces),
            },
        })
    }

    /// Where pieces lock as they land, later ones too can go only where those hands can take them.
    pub fn by_hands(mut self, game: &Game, player: usize, hands: Hands) -> Self {
        let well = game.place_of(player).map(|(well, _)| &game.wells()[well]);
        let well = well.filter(|_| game.rules().lock.rule == LockRule::BlockedFall);
        let row_time = well.map(|well| well.row_time_after(ROWS_AHEAD, game.now()));
        self.judge.tapping = row_time.map(|time| Tapping::new(time, hands.reaction, hands.gap));
        self
    }

    pub fn board(&self) -> Board {
        self.situation.position.board
    }

    /// Every placement of the pieces that can be played next.
    pub fn placements(&self) -> Vec<Placement> {
        self.situation.placements(&self.judge)
    }

    /// A search for a perfect clear within that many of its pieces, if there could be one.
    pub fn perfects(&self, most: usize) -> Option<Perfects> {
        let Situation { position: Position { board, spare, incoming, .. }, queue, .. } =
            &self.situation;
        let fields = Some(Field::all(board, most.min(queue.len())))
            .filter(|all| !all.is_empty() && *incoming == 0)?;
        let mut search = Perfects::new(Turning::Plain);
        search.begin(fields, *spare, queue, spare.is_some());
        Some(search)
    }

    /// What is seen once that is played, with no new piece in view.
    pub fn after(&self, placement: Placement) -> Self {
        let mut after = self.clone();
        let Situation { position, queue, .. } = &mut after.situation;
        let next = (!queue.is_empty()).then(|| queue.remove(0));
        position.play(placement, next, &self.judge.rules);
        after
    }

    pub fn beam(&self, roots: &[Placement], width: usize) -> Beam {
        Beam::new(&self.judge, &self.situation, roots, width)
    }

    /// The best placement by a search of that width, and what the position is worth with it.
    pub fn best(&self, width: usize) -> Option<(Placement, f32)> {
        self.beam(&self.placements(), width).finish()
    }
}
