//! Takes the coach through a replay, a little at a time, beginning with what is being looked at.

mod hands;
mod lane;

pub use hands::hands;

use fourfall_bot::coach::{self, Coach, Judged, Lesson, Reason};
use fourfall_engine::rules::FrameStyle;
use fourfall_modes::Mode;

use crate::replay::Replay;
use crate::roster::Player;
use crate::rounds::Round;
use crate::stats::{Shifting, Stats};
use lane::Lane;

/// Lessons to give, and how many more pieces earn one more, up to twice as many.
const FEW: usize = 7;
const PIECES_EACH: usize = 100;
/// So many studies are enough to find a player's worst placement.
const FIRST_STUDIES: usize = 6;

pub struct Review {
    pub replay: Replay,
    pub rounds: Vec<Round>,
    /// One for each round of each player who is judged.
    lanes: Vec<Lane>,
    /// By player: on the console's controls, how they moved their pieces.
    shifting: Vec<Option<Shifting>>,
    /// The round and the player that are worked on first.
    focus: (usize, Player),
}

/// Why the coach has nothing to say of a mode's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    /// It would judge by cells that the player could not see.
    Darkness,
    /// Its search does not know that well or those pieces.
    Rules,
}

/// Whether games of `mode` can be reviewed.
pub fn check_review(mode: &Mode) -> Result<(), Unsupported> {
    if mode.hides_stack() {
        return Err(Unsupported::Darkness);
    }
    if fourfall_bot::suits(&mode.rules) { Ok(()) } else { Err(Unsupported::Rules) }
}

/// Whose mistakes a review lists: every person's at this machine or, if there was none, all.
fn is_pupil(mode: &Mode, player: Player) -> bool {
    mode.is_here(player.0) || mode.people() == 0
}

impl Review {
    /// Of its pupils and, in a duel, of both players.
    pub fn new(replay: Replay) -> Result<Self, Unsupported> {
        Self::of(replay, |mode, player| mode.players() == 2 || is_pupil(mode, player))
    }

    /// Of no opponent, for when only the lessons are wanted.
    pub fn of_pupils(replay: Replay) -> Result<Self, Unsupported> {
        Self::of(replay, is_pupil)
    }

    fn of(replay: Replay, is_judged: fn(&Mode, Player) -> bool) -> Result<Self, Unsupported> {
        let mode = &replay.header.mode;
        check_review(mode)?;
        let stats = (mode.rules.frames.style == FrameStyle::Nes).then(|| Stats::of(&replay));
        let shifting = |player: usize| stats.as_ref()?.players[player].shifting();
        let shifting = Vec::from_iter((0..mode.players()).map(shifting));
        let (rounds, mut lanes) = (replay.rounds(), Vec::new());
        for player in (0..mode.players()).map(Player).filter(|&player| is_judged(mode, player)) {
            let hands = hands::of_player(&replay, player, shifting[player.0]);
            let happened =
                rounds.iter().enumerate().filter(|&(index, _)| mode.is_true_round(index));
            lanes.extend(happened.map(|(index, round)| Lane::new(index, round, player, hands)));
        }
        Ok(Self { focus: (0, Player(mode.own_seat())), replay, rounds, lanes, shifting })
    }

    pub fn focus(&mut self, round: usize, player: Player) {
        self.focus = (round, player);
    }

    /// Works for about `steps` of the bot's.
    pub fn work(&mut self, steps: usize) {
        let (round, player) = self.focus;
        // The worst of the player's round, then the opponent's half of its chart, and then the rest.
        let urgency = |lane: &&mut Lane| {
            let is_settled =
                lane.studied().is_some_and(|done| lane.player != player || done >= FIRST_STUDIES);
            (lane.round != round, lane.round, is_settled, lane.player != player)
        };
        let mut spent = 0;
        while spent < steps
            && let Some(lane) =
                self.lanes.iter_mut().filter(|own| own.progress() < 100).min_by_key(urgency)
        {
            spent += 1 + lane.work(&self.replay, steps - spent);
        }
    }

    /// In percent, of one round or of all; 100 only when it is done.
    pub fn progress(&self, round: Option<usize>) -> usize {
        let lanes = self.lanes_of(round, None);
        lanes.clone().map(Lane::progress).sum::<usize>().checked_div(lanes.count()).unwrap_or(100)
    }

    pub fn is_done(&self) -> bool {
        self.progress(None) == 100
    }

    /// Whether enough of that player's round has been studied to name its worst placement.
    pub fn knows_worst(&self, round: usize, player: Player) -> bool {
        let knows = |lane: &Lane| lane.progress() == 100 || lane.studied() >= Some(FIRST_STUDIES);
        self.lanes_of(Some(round), Some(player)).all(knows)
    }

    /// Whether every placement of that player's round has had at least a glance.
    pub fn has_read(&self, round: usize, player: Player) -> bool {
        self.lanes_of(Some(round), Some(player)).all(|lane| lane.studied().is_some())
    }

    pub fn is_judged(&self, round: usize, player: Player) -> bool {
        self.lanes_of(Some(round), Some(player)).all(|lane| lane.progress() == 100)
    }

    fn lanes_of(
        &self,
        round: Option<usize>,
        player: Option<Player>,
    ) -> impl Iterator<Item = &Lane> + Clone {
        let is_it = move |lane: &&Lane| {
            round.is_none_or(|own| own == lane.round) && player.is_none_or(|own| own == lane.player)
        };
        self.lanes.iter().filter(is_it)
    }

    /// Those who are judged, in the order of their seats.
    pub fn players(&self) -> Vec<Player> {
        let mut players = Vec::from_iter(self.lanes.iter().map(|lane| lane.player));
        players.dedup();
        players
    }

    /// The player's placements in that round so far; none if it is not coached.
    pub fn judged(&self, round: usize, player: Player) -> &[Judged] {
        self.lanes_of(Some(round), Some(player))
            .next()
            .map(|lane| &lane.coach)
            .map_or(&[], Coach::judged)
    }

    /// In one round, or in all.
    pub fn accuracy(&self, round: Option<usize>, player: Player) -> Option<f32> {
        coach::accuracy(self.lanes_of(round, Some(player)).flat_map(|lane| lane.coach.judged()))
    }

    /// Its pupils' placements, in one round or in all.
    pub fn placements(&self, round: Option<usize>) -> impl Iterator<Item = &Judged> {
        let lanes = self
            .lanes_of(round, None)
            .filter(|lane| is_pupil(&self.replay.header.mode, lane.player));
        lanes.flat_map(|lane| lane.coach.judged())
    }

    /// The few of those that cost most and whose fault has a name, worst first.
    pub fn lessons(&self, round: Option<usize>) -> Vec<&Lesson> {
        let most = FEW + (self.placements(round).count() / PIECES_EACH).min(FEW);
        let mut all = Vec::from_iter(self.placements(round).filter_map(Judged::lesson));
        all.retain(|lesson| lesson.reason != Reason::Awkward);
        all.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        let mut lessons: Vec<&Lesson> = Vec::new();
        for lesson in all {
            if lessons.len() < most && !lessons.iter().any(|other| other.repeats(lesson)) {
                lessons.push(lesson);
            }
        }
        lessons
    }

    /// How that player moved their pieces, if the advice depends on that.
    pub fn shifting(&self, player: Player) -> Option<Shifting> {
        self.shifting[player.0]
    }
}
