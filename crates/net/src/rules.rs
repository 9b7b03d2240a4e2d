//! What a mode becomes in a room: versus, a race or a shared well.

use fourfall_engine::rules::{Handicap, Rules};
use fourfall_engine::{Game, Micros, Setup, limits as bounds};
use fourfall_modes::toml_tree::Source;
use fourfall_modes::{Mode, OnlineSeat, Start};

use crate::lobby::Seat;
use crate::refusal::{BadRules, Refusal};

/// Online, every attack is in sight for at least this long before it can land.
const LEAST_TRAVEL: Micros = Micros::from_ms(333);
/// Left alone for this long, a well may lock no more pieces than this.
const TRIAL: Micros = Micros::from_secs(20);
const MOST_TRIAL_LOCKS: u32 = 150;
/// The cells of all of a match's wells. The largest well can be shared, or played by two.
const MOST_CELLS: u32 = 2 * 64 * 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Versus,
    /// A mode for one, which everyone plays at once on the same pieces.
    Race,
    SharedWell,
}

impl Contest {
    pub fn of(mode: &Mode) -> Self {
        match (mode.rules.players.versus, mode.players()) {
            (true, _) if mode.rules.players.are_racing() => Self::Race,
            (true, _) => Self::Versus,
            (false, 1) => Self::Race,
            (false, _) => Self::SharedWell,
        }
    }
}

/// How many can play it in a room.
pub fn most_seats(mode: &Mode) -> usize {
    let cells = mode.rules.well.width * mode.rules.well.height;
    match Contest::of(mode) {
        Contest::SharedWell => bounds::PLAYERS as usize,
        Contest::Versus | Contest::Race => bounds::WELLS.min(MOST_CELLS / cells) as usize,
    }
}

/// Whether a lobby lists it. A ladder and practice are for one person at one machine.
pub fn suits_a_room(mode: &Mode) -> bool {
    !mode.ladder && !mode.practice.undo
}

/// Whether a built-in mode can be played for a server's leaderboard.
pub fn has_leaderboard(mode: &Mode) -> bool {
    suits_a_room(mode) && mode.players() == 1
}

/// Whether `seats` are some of one team, or one lone player.
pub fn are_one_side(mode: &Mode, mut seats: impl Iterator<Item = usize>) -> bool {
    seats.next().is_some_and(|first| seats.all(|seat| mode.rules.players.are_allies(first, seat)))
}

/// As a room's rules are sent.
pub fn write(mode: &Mode) -> String {
    mode.differences(&Mode::default())
}

pub fn read(text: &str) -> Result<Mode, Refusal> {
    let source = Source::decode("", text.as_bytes());
    let mode = source.and_then(|source| Mode::standalone(&source));
    let mode = mode.map_err(|_| Refusal::BadRules(BadRules::Unreadable))?;
    check_cost(&mode.rules, mode.highest_level)?;
    Ok(mode)
}

/// Refuses rules under which pieces lock by themselves faster than anyone plays, and never top out.
pub fn check_cost(rules: &Rules, highest_level: u32) -> Result<(), Refusal> {
    let mut rules = rules.clone();
    rules.players.count = 1;
    rules.players.versus = false;
    rules.deal.finite = false;
    (rules.goal, rules.fail) = Default::default();
    for level in [rules.levels.start, highest_level.min(9999)] {
        rules.levels.start = level;
        let mut game = Game::new(rules.clone(), &Setup::default())?;
        while !game.is_over() && game.now() < TRIAL {
            game.advance(game.now() + Micros::from_ms(100));
            if game.wells()[0].tally().pieces > MOST_TRIAL_LOCKS {
                return Err(Refusal::CostlyRules);
            }
        }
    }
    Ok(())
}

/// The mode of a match among `seats`, with nobody marked as being at this machine.
pub fn for_match(chosen: &Mode, seats: &[Seat]) -> Result<Mode, Refusal> {
    let contest = Contest::of(chosen);
    let mut mode = Mode {
        start: Start::Countdown,
        daily: false,
        fewest_players: 1,
        rounds: if contest == Contest::Versus { chosen.rounds } else { 1 },
        computers: Default::default(),
        other_computers: None,
        ladder: false,
        guest: String::new(),
        practice: Default::default(),
        ..chosen.clone()
    };
    let rules = &mut mode.rules;
    rules.players.count = seats.len() as u32;
    rules.players.versus = contest != Contest::SharedWell && seats.len() > 1;
    rules.players.teams = seats.iter().map(|seat| seat.terms.team.into()).collect();
    if contest != Contest::Versus || rules.players.teams.iter().all(|&team| team == 0) {
        rules.players.teams.clear();
    }
    rules.attack.travel = rules.attack.travel.max(LEAST_TRAVEL);
    let seat = |seat: &Seat| {
        let mut handicap = Handicap::default();
        // A seat keeps its terms from one game to another, but only those that this one shows apply.
        if contest == Contest::Versus {
            handicap.attack = seat.terms.attack.into();
        }
        if contest != Contest::SharedWell {
            handicap.levels = seat.terms.levels.into();
        }
        OnlineSeat {
            name: seat.name.clone(),
            is_here: false,
            is_computer: seat.is_computer,
            handicap,
        }
    };
    mode.seat_online(seats.iter().map(seat).collect(), contest == Contest::Race && seats.len() > 1);
    mode.rules.check()?;
    Ok(mode)
}
