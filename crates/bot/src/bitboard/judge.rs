//! The two ways in which a search scores what it finds.

use super::eval::{LOST, middle};
use super::{Kind, Network, Outlook, Placement, PlayResult, Position, ROW_OF_ATTACK, Weights};

/// A T within this many pieces of the queue counts as available for a slot.
const T_SOON: usize = 3;
/// How much a wary judge counts each position along a line, beside the last.
const WARY_PERCENT: i32 = 25;
/// Along a line it also charges the square of a stack's rows above this many.
const SAFE_HEIGHT: i32 = 6;

#[derive(Clone)]
pub enum Judge {
    /// By features that can be named, so that a coach can give reasons.
    Weights(Box<Weights>),
    /// By the attack that is likely to follow, whatever the stack looks like. It is for games that do
    /// not say what garbage is waiting.
    Network {
        network: Network,
        expects_garbage: bool,
        /// Garbage may cut a line short, so the positions along it count too. Training leaves
        /// this off, as it learns from what the end of a line is worth.
        is_wary: bool,
    },
}

impl From<Weights> for Judge {
    fn from(weights: Weights) -> Self {
        Self::Weights(Box::new(weights))
    }
}

/// What a judge needs to know of the pieces to come. It is the same for a whole layer of a search.
#[derive(Clone, Copy)]
pub(super) struct Coming {
    t_soon: bool,
    outlook: Outlook,
}

impl Judge {
    /// Once the first `played` of `queue` have been.
    pub(super) fn coming(&self, queue: &[Kind], played: usize) -> Coming {
        let coming = queue.get(played..).unwrap_or_default();
        let lately = &queue[played.saturating_sub(4).min(queue.len())..];
        // Past the known pieces, a bag that has not lately dealt a T is likely to soon.
        let t_soon = coming.iter().take(T_SOON).any(|&kind| kind == Kind::T)
            || coming.len() < T_SOON && !lately.contains(&Kind::T);
        let expects_garbage = matches!(self, Self::Network { expects_garbage: true, .. });
        Coming { t_soon, outlook: Outlook::new(queue, played, expects_garbage) }
    }

    /// A placement that clears nothing and leaves no T-slot is not worth a look once it makes this
    /// many cells of holes. That spares the network much of its work.
    pub(super) fn hopeless_holes(&self) -> Option<u32> {
        matches!(self, Self::Network { .. }).then_some(3)
    }

    /// What a placement earned, after `depth` others in the search.
    #[inline(always)]
    pub(super) fn reward(
        &self,
        depth: usize,
        placement: Placement,
        done: PlayResult,
        after: &Position,
    ) -> i32 {
        match self {
            Self::Weights(weights) => weights.reward(placement, done, &after.board),
            // Of two orders that end alike, the one that attacks sooner wins.
            Self::Network { is_wary, .. } => {
                (ROW_OF_ATTACK - depth as i32) * i32::from(done.attack)
                    - i32::from(*is_wary) * (after.board.height() - SAFE_HEIGHT).max(0).pow(2)
                    + LOST * i32::from(done.locked_out)
            }
        }
    }

    /// What a line keeps of a position that it passes through.
    #[inline(always)]
    pub(super) fn in_passing(&self, worth: impl FnOnce() -> i32) -> i32 {
        match self {
            Self::Network { is_wary: true, .. } => worth() * WARY_PERCENT / 100,
            _ => 0,
        }
    }

    /// What a position is worth.
    #[inline(always)]
    pub(super) fn worth(&self, position: &Position, coming: Coming) -> i32 {
        match self {
            Self::Weights(weights) => weights.worth(position, coming.t_soon),
            Self::Network { network, .. } => {
                let in_the_way = middle(&position.board.heights()) - 20;
                network.worth(position, coming.outlook) + LOST / 10 * in_the_way.max(0)
            }
        }
    }
}
