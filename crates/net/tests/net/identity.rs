//! Recovery codes, proofs, and which key is played with.

use fourfall_net::Server;
use fourfall_net::identity::KeyState::{Imported, InUse, Spare, Unplaced};
use fourfall_net::identity::{BadCode, Challenge, CommunityId, HeldKey, Key, Keyring, Pick};
use fourfall_net::message::encode;

const CHALLENGE: Challenge = Challenge { community: CommunityId(1), nonce: [9; 16] };

fn server(name: &str) -> Server {
    Server::read(name).unwrap()
}

#[test]
fn a_recovery_code_gives_its_key_back_however_it_is_typed_and_a_slip_is_caught() {
    for (key, groups) in [(Key::from_random([0x10; 16]), 9), (Key([0x10; 32]), 17)] {
        let code = key.recovery_code();
        assert_eq!(code.split(' ').count(), groups);
        let sloppy = format!(" {}\r\n", code.to_lowercase().replace(' ', "-").replace("10", "lO"));
        assert_eq!(Key::from_recovery_code(&sloppy), Ok(key));
        assert_eq!(Key::from_recovery_code(&code.replacen('1', "7", 1)), Err(BadCode::Mistyped));
        assert_eq!(Key::from_recovery_code(&code[5..]), Err(BadCode::NotACode));
    }
    assert_eq!(Key::from_recovery_code("KRTBW"), Err(BadCode::NotACode));
}

#[test]
fn a_proof_holds_no_key_and_is_good_for_one_challenge_at_one_address() {
    let held = HeldKey::new(Key([7; 32]), server("a.example"), InUse);
    let (hash, address) = (held.key.hash(), "https://b.example/");
    let mut proof = CHALLENGE.prove(&held, &server(address));
    assert!(!encode(&proof).windows(4).any(|bytes| bytes == [7; 4]));
    assert_eq!(CHALLENGE.check(&proof, address, &hash), Some(held.key));
    assert_eq!(CHALLENGE.check(&proof, "https://a.example/", &hash), None);
    assert_eq!(Challenge { nonce: [8; 16], ..CHALLENGE }.check(&proof, address, &hash), None);
    proof.is_at_origin = true;
    assert_eq!(CHALLENGE.check(&proof, address, &hash), None);
}

#[test]
fn a_key_is_offered_only_to_its_community_and_its_address() {
    let offered = |community, origin| {
        let held = HeldKey::new(Key([7; 32]), server(origin), InUse);
        let held = HeldKey { community: Some(CommunityId(community)), ..held };
        let (keyring, here) = (Keyring { keys: vec![held], ..Keyring::default() }, server("here"));
        let answer = keyring.answer(&CHALLENGE, &here, &here);
        (answer.proofs.len(), answer.may_enrol)
    };
    assert_eq!(offered(1, "elsewhere"), (1, false));
    assert_eq!(offered(2, "here"), (1, false));
    assert_eq!(offered(2, "elsewhere"), (0, true));
}

#[test]
fn the_person_is_asked_whenever_it_is_not_plain_who_plays() {
    assert_eq!(Pick::among(&[Spare, InUse], false), Pick::Player(1));
    assert_eq!(Pick::among(&[Unplaced], true), Pick::Player(0));
    assert_eq!(Pick::among(&[Spare], true), Pick::NewPlayer);
    for known in [&[Imported][..], &[InUse, Imported], &[Unplaced, Unplaced], &[InUse, InUse]] {
        assert_eq!(Pick::among(known, true), Pick::Ask, "{known:?}");
    }
    assert_eq!(Pick::among(&[], false), Pick::Ask);
}
