//! Chooses where one live piece should go, among the places that it can really reach.

use std::task::Poll;

use fourfall_engine::Game;

use crate::bitboard::{Beam, Placement, Plan, Style, Weights};
use crate::greedy;
use crate::observation::{Observation, placement, roots};
use crate::reach::{Reach, Route};
use crate::reading::suits;
use crate::solver::{Perfects, Step};
use crate::streak::StreakSearch;
use crate::tactics;

/// A narrower search than this does not look for perfect clears. That takes at most so many steps.
const PERFECT_WIDTH: usize = 80;
const PERFECT_STEPS: usize = 40_000;
/// How many of its tidiest placements the greedy player tries the next piece on.
const FOLLOWED: usize = 10;

pub struct MoveSearch {
    game: Game,
    player: usize,
    reach: Reach,
    looks_ahead: bool,
    /// The style and width to look ahead with, until that begins.
    lookahead: Option<(Style, usize)>,
    /// What was planned at the piece before.
    plan: Plan,
    /// A bit for each player that is a computer. For a hint there are none.
    computers: u64,
    beam: Option<Beam>,
    /// With the steps that it has left.
    perfects: Option<(Perfects, usize)>,
    /// The start of a perfect clear.
    perfect: Option<Placement>,
    streak: Option<StreakSearch>,
}

/// Where the first player's piece goes with time standing still, by a beam of that width.
pub fn choose(game: &Game, style: Style, width: usize) -> Option<Step> {
    let observation = Observation::of(game, 0)?;
    let roots = Beam::roots(&observation.position, &observation.queue);
    let (best, _) = observation.beam(Weights::of(style), &roots, width).finish()?;
    Step::to(game, roots[best])
}

impl MoveSearch {
    /// With a `width` of zero, no preview, or rules that do not suit the bitboard player, the
    /// greedy player chooses.
    pub fn new(game: &Game, player: usize, reach: Reach, style: Style, width: usize) -> Self {
        let lookahead = (width > 0 && game.rules().deal.previews > 0 && suits(game.rules()))
            .then_some((style, width));
        Self {
            game: game.clone(),
            player,
            reach,
            looks_ahead: width > 0,
            lookahead,
            plan: Plan::default(),
            computers: 0,
            beam: None,
            perfects: None,
            perfect: None,
            streak: None,
        }
    }

    /// For a computer's seat, with the lines that it had planned and a bit for each player that is a computer.
    pub(crate) fn seated(self, plan: Plan, computers: u64) -> Self {
        Self { plan, computers, ..self }
    }

    /// The lines that go on from `route`.
    pub(crate) fn plan_after(&self, route: &Route) -> Plan {
        self.beam.as_ref().map(|beam| beam.plan().after(placement(&route.lock))).unwrap_or_default()
    }

    /// Every place that the piece can reach.
    pub(crate) fn routes(&self) -> &[Route] {
        self.reach.routes()
    }

    pub fn think(&mut self, steps: usize) {
        let was_reaching = !self.reach.is_done();
        let spent = self.reach.think(steps);
        if was_reaching && self.reach.is_done() && self.looks_ahead {
            self.streak = StreakSearch::of(&self.game, self.player, self.reach.routes());
        }
        if let Some((style, width)) = self.lookahead.take_if(|_| self.reach.is_done()) {
            let roots = roots(&self.reach);
            let observation = Observation::of(&self.game, self.player);
            let is_wanted = width >= PERFECT_WIDTH
                && style != Style::Dig
                && !self.game.rules().fail.other_clear;
            if let Some(mut search) = observation
                .as_ref()
                .filter(|_| is_wanted)
                .and_then(|seen| seen.perfects(usize::MAX))
            {
                search.firsts = Some(roots.clone());
                self.perfects = Some((search, PERFECT_STEPS));
            }
            self.beam = observation.and_then(|seen| {
                // A hint keeps to the style that the coach will judge by.
                let weights = match self.computers {
                    0 => Weights::of(style),
                    _ => tactics::weights(style, self.game.rules(), &seen.position.board)?,
                };
                let mut beam = seen.beam(weights, &roots, width);
                beam.recall(&self.plan);
                Some(beam)
            });
        }
        if let Some((search, left)) = &mut self.perfects {
            *left = left.saturating_sub(steps);
            match search.next(steps) {
                Poll::Ready(Some(line)) => {
                    (self.perfect, self.perfects, self.beam) = (Some(line[0]), None, None)
                }
                Poll::Pending if *left > 0 => {}
                _ => self.perfects = None,
            }
            return;
        }
        if let Some(streak) = self.streak.as_mut().filter(|streak| !streak.is_done()) {
            return streak.think(steps);
        }
        if let Some(beam) = &mut self.beam {
            beam.think(steps.saturating_sub(spent));
        }
    }

    /// Whether there is an answer worth having, though more search may improve it.
    pub fn is_ready(&self) -> bool {
        self.reach.is_done() && self.lookahead.is_none()
    }

    pub fn is_done(&self) -> bool {
        self.is_ready()
            && self.perfects.is_none()
            && self.streak.as_ref().is_none_or(StreakSearch::is_done)
            && self.beam.as_ref().is_none_or(Beam::is_done)
    }

    /// `None` if the piece can be put nowhere in time.
    pub fn best(&self) -> Option<&Route> {
        let routes = self.reach.routes();
        let is_perfect = |route: &&Route| {
            self.perfect.is_some_and(|first| placement(&route.lock).coincides(first))
        };
        let certain = routes.iter().find(|route| route.wins).or(routes.iter().find(is_perfect));
        let likely = self.streak.as_ref().and_then(|streak| routes.get(streak.best()?));
        match (certain.or(likely), &self.beam) {
            (Some(route), _) => Some(route),
            (_, Some(beam)) => routes.get(beam.best()?.0),
            (_, None) => self.best_with_next().or_else(|| self.nth_tidiest(0)),
        }
    }

    /// The greedy player's choice after that many better ones, or its last if there are too few.
    pub fn nth_tidiest(&self, better: usize) -> Option<&Route> {
        let routes = self.tidiest_first();
        routes.get(better).or(routes.last()).copied()
    }

    fn tidiest_first(&self) -> Vec<&Route> {
        let mut routes: Vec<&Route> = self.reach.routes().iter().collect();
        routes.sort_by_cached_key(|route| {
            greedy::cost_among(&self.game, self.player, route.lock.piece, self.computers)
        });
        routes
    }

    /// The greedy player's choice with the next piece in mind. `None` in a shared well, which will
    /// have changed by then.
    fn best_with_next(&self) -> Option<&Route> {
        let well = &self.game.wells()[self.game.place_of(self.player)?.0];
        let ([seat], true) = (well.seats(), self.looks_ahead) else { return None };
        let cost = |route: &Route| {
            let next = seat.previews().nth(usize::from(route.held && seat.held().is_none()))?;
            Some(greedy::cost_with_next(well, route.lock.piece, next))
        };
        let tidiest = self.tidiest_first().into_iter().take(FOLLOWED);
        Some(tidiest.filter_map(|route| Some((cost(route)?, route))).min_by_key(|own| own.0)?.1)
    }
}
