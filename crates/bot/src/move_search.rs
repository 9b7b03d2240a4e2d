//! Chooses where one live piece should go, among the places that it can really reach.

use std::task::Poll;

use fourfall_engine::Game;

use crate::bitboard::{Beam, Placement, Plan, Style};
use crate::mistakes::{overlooks, slip};
use crate::observation::{Observation, placement, roots};
use crate::reach::{Reach, Route};
use crate::reading::suits;
use crate::skill::Skill;
use crate::solver::{Perfects, Step};
use crate::streak::StreakSearch;
use crate::{greedy, standing};

/// A narrower search than this does not look for perfect clears. That takes at most so many steps.
const PERFECT_WIDTH: u32 = 80;
const PERFECT_STEPS: usize = 40_000;
/// How many of its tidiest placements the greedy player tries the next piece on.
const FOLLOWED: usize = 10;

pub struct MoveSearch {
    game: Game,
    player: usize,
    reach: Reach,
    style: Style,
    skill: Skill,
    seat: Seated,
    has_begun: bool,
    beam: Option<Beam>,
    /// With the steps that it has left.
    perfects: Option<(Perfects, usize)>,
    /// The start of a perfect clear.
    perfect: Option<Placement>,
    streak: Option<StreakSearch>,
}

/// What a computer's seat adds to a search.
#[derive(Default)]
pub(crate) struct Seated {
    /// What was planned at the piece before.
    pub plan: Plan,
    /// A bit for each player that is a computer.
    pub computers: u64,
    /// Any number, which decides its mistakes.
    pub roll: u32,
}

/// Where the first player's piece goes with time standing still, by a beam of that width.
pub fn choose(game: &Game, style: Style, width: usize) -> Option<Step> {
    Step::to(game, Observation::of(game, 0, style)?.best(width)?.0)
}

impl MoveSearch {
    /// `style` suits the game's goal. Under rules that do not suit the bitboard player, the greedy
    /// player chooses.
    pub fn new(game: &Game, player: usize, reach: Reach, style: Style, skill: Skill) -> Self {
        Self {
            game: game.clone(),
            player,
            reach,
            style: skill.style_for(style),
            skill,
            seat: Seated::default(),
            has_begun: false,
            beam: None,
            perfects: None,
            perfect: None,
            streak: None,
        }
    }

    pub(crate) fn seated(self, seat: Seated) -> Self {
        Self { seat, ..self }
    }

    /// The lines that go on from `route`.
    pub(crate) fn plan_after(&self, route: &Route) -> Plan {
        let after = |beam: &Beam| beam.plan().after(placement(&route.lock));
        self.beam.as_ref().map(after).unwrap_or_default()
    }

    pub fn think(&mut self, steps: usize) {
        let spent = self.reach.think(steps);
        if self.reach.is_done() && !std::mem::replace(&mut self.has_begun, true) {
            self.begin();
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

    /// Once it is known where the piece can go.
    fn begin(&mut self) {
        let (game, player, reach) = (&self.game, &self.player, &self.reach);
        let (style, skill, seat) = (&self.style, self.skill, &self.seat);
        if skill.plans() {
            self.streak = StreakSearch::of(game, *player, reach.routes());
        }
        let seen = suits(game.rules())
            .then(|| Observation::within(game, *player, *style, skill.sight(seat.roll)));
        let Some(mut seen) = seen.flatten().map(|seen| seen.by_hands(game, *player, reach.hands))
        else {
            return;
        };
        let mut roots = roots(reach);
        overlooks(&mut roots, skill.overlooks, seat.roll);
        if *style == Style::Attack {
            seen.judge.harm = standing::harm(game, *player).unwrap_or(1.0);
        }
        let is_wanted = skill.width >= PERFECT_WIDTH
            && matches!(style, Style::Attack | Style::Spins)
            && !seen.judge.rules.is_strict();
        self.perfects = is_wanted.then(|| seen.perfects(usize::MAX)).flatten().map(|mut search| {
            search.firsts = Some(roots.clone());
            (search, PERFECT_STEPS)
        });
        let mut beam = seen.beam(&roots, skill.width as usize).recalling(&seat.plan);
        beam.think(1);
        self.beam = Some(beam);
    }

    /// Whether there is an answer worth having, though more search may improve it.
    pub fn is_ready(&self) -> bool {
        self.has_begun
    }

    pub fn is_done(&self) -> bool {
        self.is_ready()
            && self.perfects.is_none()
            && self.streak.as_ref().is_none_or(StreakSearch::is_done)
            && self.beam.as_ref().is_none_or(Beam::is_done)
    }

    /// Where the piece goes, which after a slip is not the best place. `None` if it can be put
    /// nowhere in time.
    pub fn choice(&self) -> Option<&Route> {
        let (meant, roll) = (self.best()?, self.seat.roll);
        let slips = roll % 1000 < self.skill.slips;
        Some(
            slips.then(|| slip(self.reach.routes(), meant, roll / 1000)).flatten().unwrap_or(meant),
        )
    }

    fn best(&self) -> Option<&Route> {
        let routes = self.reach.routes();
        let is_perfect = |route: &&Route| {
            self.perfect.is_some_and(|first| placement(&route.lock).coincides(first))
        };
        let certain = routes.iter().find(|route| route.wins).or(routes.iter().find(is_perfect));
        let likely = self.streak.as_ref().and_then(|streak| routes.get(streak.best()?));
        certain.or(likely).or_else(|| match &self.beam {
            Some(beam) => {
                let (best, _) = beam.best()?;
                routes.iter().find(|route| placement(&route.lock) == best)
            }
            None => self.greediest(),
        })
    }

    /// With the next piece in mind, but not in a shared well, which will have changed by then.
    fn greediest(&self) -> Option<&Route> {
        let mut routes: Vec<&Route> = self.reach.routes().iter().collect();
        overlooks(&mut routes, self.skill.overlooks, self.seat.roll);
        routes.sort_by_cached_key(|route| {
            greedy::cost_among(&self.game, self.player, route.lock.piece, self.seat.computers)
        });
        let well = &self.game.wells()[self.game.place_of(self.player)?.0];
        let cost = |route: &Route| {
            let ([seat], 2..) = (well.seats(), self.skill.sight(self.seat.roll)) else {
                return None;
            };
            let next = seat.previews().nth(usize::from(route.held && seat.held().is_none()))?;
            Some(greedy::cost_with_next(well, route.lock.piece, next))
        };
        let followed =
            routes.iter().take(FOLLOWED).filter_map(|&route| Some((cost(route)?, route)));
        followed.min_by_key(|own| own.0).map(|own| own.1).or(routes.first().copied())
    }
}
