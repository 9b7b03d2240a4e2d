//! Choosing whom to attack, under rules that leave it to each player.

use fourfall_engine::rules::{Rules, Targeting};
use fourfall_engine::{Aim, Game};
use fourfall_input::Profile;
use fourfall_play::Player;

use super::Action;

/// The rules that the key steps through before it comes to each opponent.
const RULES: [Aim; 4] = [Aim::Even, Aim::Attackers, Aim::Weakest, Aim::Random];

pub fn is_chosen(Rules { players, .. }: &Rules) -> bool {
    players.attack_each_other() && players.count > 2 && players.targeting == Targeting::Chosen
}

/// Those who are still in.
fn opponents(game: &Game, own: Player) -> impl Iterator<Item = usize> {
    (0..game.wells().len()).filter(move |&other| {
        !game.rules().players.are_allies(own.0, other) && game.wells()[other].ending().is_none()
    })
}

/// The choice after the present one.
pub fn next(game: &Game, own: Player) -> Aim {
    let opponent_from = |first: usize| {
        opponents(game, own).find(|&other| other >= first).map_or(RULES[0], Aim::Player)
    };
    match game.wells()[own.0].aim() {
        Aim::Player(target) => opponent_from(target + 1),
        rule => {
            let next = RULES.into_iter().skip_while(|&other| other != rule).nth(1);
            next.unwrap_or_else(|| opponent_from(0))
        }
    }
}

/// Each person's key, and for a lone one a click on any opponent.
pub fn actions(game: &Game, people: &[(Player, Profile)]) -> Vec<Action> {
    if !is_chosen(game.rules()) {
        return Vec::new();
    }
    let mut actions: Vec<Action> =
        people.iter().map(|(_, profile)| Action::NextTarget(profile.index())).collect();
    if let [(own, _)] = *people {
        actions.extend(opponents(game, own).map(Action::Target));
    }
    actions
}
