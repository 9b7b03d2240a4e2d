//! Who a player is, across nodes, databases and devices.

use fourfall_net::identity::{HeldKey, Key, KeyState, Keyring};
use fourfall_net::message::Goal;
use fourfall_net::ranking::{Answer, Question, Task};
use fourfall_net::{Refusal, Trouble};

use crate::caller::{Caller, ask, end_of, until};
use crate::database::Database;
use crate::node::{Node, operate};

on_both!(
    a_player_is_the_same_at_every_node_of_a_database,
    a_database_that_lacks_a_player_says_so_and_replaces_no_key,
    a_new_key_locks_out_the_old_and_an_operator_can_give_one,
    a_question_brings_a_new_name_unless_an_operator_has_fixed_one,
);

/// Asks for a ranked game, and stops once it is seated or refused.
fn play(node: &Node, keys: &[HeldKey], wants_new_player: bool) -> (Option<Trouble>, Vec<HeldKey>) {
    let keyring = Keyring { keys: keys.into(), wants_new_player, ..Keyring::default() };
    let goal = Goal::Request(Task::Ranked("marathon".into()));
    let mut one = [Caller::with_keys(&node.server, "Ann", goal, keyring)];
    until(&mut one, |all| all[0].client.ticket().is_some() || all[0].client.trouble().is_some());
    (one[0].client.trouble().cloned(), one[0].client.destination().keyring.keys.clone())
}

/// The names of the players that the node knows those keys for.
fn known(node: &Node, keys: &[HeldKey]) -> Vec<String> {
    let keyring = Keyring { keys: keys.into(), ..Keyring::default() };
    let goal = Goal::Request(Task::Ask(Question::Players));
    let mut one = [Caller::with_keys(&node.server, "-", goal, keyring)];
    assert_eq!(end_of(&mut one), Trouble::Left);
    one[0].client.own_players().iter().map(|own| own.held.name.clone()).collect()
}

fn players(database: &Database) -> Vec<serde_json::Value> {
    let lines = operate(database, &["players"]).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn a_player_is_the_same_at_every_node_of_a_database(database: &Database) {
    let (a, b) = (Node::start(database, "a"), Node::start(database, "b"));
    let (_, keys) = play(&a, &[], false);
    assert_eq!(play(&b, &keys, false), (None, keys.clone()));
    // As a key was stored before it had a community.
    let unplaced = HeldKey::new(keys[0].key, a.server.clone(), KeyState::Unplaced);
    assert_eq!(play(&b, &[unplaced], false), (None, keys));
    assert_eq!(players(database).len(), 1);
}

fn a_database_that_lacks_a_player_says_so_and_replaces_no_key(database: &Database) {
    let empty = Database::sqlite();
    let (right, wrong) = (Node::start(database, "right"), Node::start(&empty, "wrong"));
    let (_, mut keys) = play(&right, &[], false);
    keys[0].origin = wrong.server.clone();
    let refused = Some(Trouble::Refused(Refusal::WhichPlayer));
    assert_eq!(play(&wrong, &keys, false), (refused, keys.clone()));
    assert!(players(&empty).is_empty());
    let (trouble, both) = play(&wrong, &keys, true);
    assert_eq!((trouble, both.len(), &both[0]), (None, 2, &keys[0]));
    assert_eq!(play(&right, &both, false), (None, both));
    assert_eq!((players(database).len(), players(&empty).len()), (1, 1));
}

fn a_new_key_locks_out_the_old_and_an_operator_can_give_one(database: &Database) {
    let node = Node::start(database, "node");
    let (_, old) = play(&node, &[], false);
    let with = |key: Key| [HeldKey { key, ..old[0].clone() }];
    let Answer::FreshKey(new) = ask(&node, None, Question::FreshKey) else { panic!() };
    assert!(known(&node, &with(new)).is_empty());
    let replaced = ask(&node, Some(old[0].key), Question::ReplaceKey(new.hash()));
    assert_eq!(replaced, Answer::KeyReplaced);
    assert!(known(&node, &old).is_empty());
    assert_eq!(known(&node, &with(new)), ["Ann"]);

    let id = players(database)[0]["player"].as_str().unwrap().to_owned();
    let code = operate(database, &["recover", &id]).unwrap();
    assert_eq!(known(&node, &with(Key::from_recovery_code(&code).unwrap())), ["Ann"]);
    assert!(known(&node, &with(new)).is_empty());
    assert!(!node.log().contains(code.trim()));
}

#[test]
fn a_proof_that_was_made_for_a_strangers_address_is_no_good() {
    let database = Database::sqlite();
    let node = Node::start(&database, "node");
    let (_, keys) = play(&node, &[], false);
    let keyring = Keyring { keys, ..Keyring::default() };
    let stranger = fourfall_net::Server::read("stranger.invalid").unwrap();
    let goal = Goal::Request(Task::Ask(Question::Forget));
    // The stranger passes every message on to the real server.
    let mut one = [Caller::with_keys(&stranger, "-", goal, keyring).relayed_to(&node)];
    assert_eq!(end_of(&mut one), Trouble::Refused(Refusal::OtherAddress));
    assert_eq!(players(&database).len(), 1);
}

fn a_question_brings_a_new_name_unless_an_operator_has_fixed_one(database: &Database) {
    let node = Node::start(database, "node");
    let (_, keys) = play(&node, &[], false);
    let ask_as = |name: &str| {
        let keyring = Keyring { keys: keys.clone(), ..Keyring::default() };
        let goal = Goal::Request(Task::Ask(Question::Rooms { page: 0 }));
        let mut one = [Caller::with_keys(&node.server, name, goal, keyring)];
        match end_of(&mut one) {
            Trouble::Left => Ok(one[0].client.own_players()[0].held.name.clone()),
            trouble => Err(trouble),
        }
    };
    assert_eq!(ask_as("-"), Ok("Ann".into()));
    assert_eq!(ask_as(" Bea "), Ok("Bea".into()));
    assert_eq!(ask_as(&"x".repeat(21)), Err(Trouble::Refused(Refusal::BadName)));
    assert_eq!(known(&node, &keys), ["Bea"]);
    operate(database, &["rename", players(database)[0]["player"].as_str().unwrap(), "Cy"]).unwrap();
    assert_eq!(ask_as("Di"), Ok("Cy".into()));
}
