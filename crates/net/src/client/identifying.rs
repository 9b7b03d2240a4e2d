//! A client's side of saying who it is: it answers the challenge, and learns which of its keys the
//! server knows.

use super::Client;
use super::link::{Order, Trouble};
use super::own_players::OwnPlayer;
use crate::identity::{Challenge, HeldKey, Key, KeyState, KnownPlayer, MOST_PROOFS};
use crate::message::encode;
use crate::{limits, text};

impl Client {
    /// Keys that are new, or of which more is now known. They are to be stored.
    pub fn take_changed_keys(&mut self) -> Vec<HeldKey> {
        std::mem::take(&mut self.identifying.changed)
    }

    /// Those that the server has recognised.
    pub fn own_players(&self) -> &[OwnPlayer] {
        &self.identifying.known
    }

    pub(super) fn answer_challenge(&mut self, challenge: Challenge) {
        let proofs =
            self.destination.keyring.answer(&challenge, &self.destination.server, self.node());
        self.link.orders.push(Order::Send(encode(&proofs)));
        self.identifying.challenge = Some(challenge);
    }

    pub(super) fn hear_known(&mut self, players: Vec<KnownPlayer>) -> Result<(), Trouble> {
        let challenge = self.identifying.challenge.ok_or(Trouble::Garbled)?;
        let mut known = Vec::new();
        for player in players.into_iter().take(MOST_PROOFS) {
            let is_theirs = |held: &&HeldKey| challenge.receipt(&held.key) == player.receipt;
            let held =
                self.destination.keyring.keys.iter().find(is_theirs).ok_or(Trouble::Garbled)?;
            let name = text::cut(&player.name, 2 * limits::NAME);
            let held = HeldKey { community: Some(challenge.community), name, ..held.clone() };
            known.push(OwnPlayer { held, rating: player.rating });
        }
        let in_use = OwnPlayer::in_use(&known).map(|own| own.held.key);
        for own in &mut known {
            if in_use == Some(own.held.key) {
                own.held.state = KeyState::InUse;
            }
            self.hold(own.held.clone());
        }
        self.identifying.known = known;
        Ok(())
    }

    pub(super) fn hear_new_key(&mut self, key: Key) -> Result<(), Trouble> {
        let challenge = self.identifying.challenge.ok_or(Trouble::Garbled)?;
        self.hold(HeldKey {
            community: Some(challenge.community),
            name: self
                .destination
                .party
                .first()
                .map(|person| person.name.clone())
                .unwrap_or_default(),
            ..HeldKey::new(key, self.destination.server.clone(), KeyState::InUse)
        });
        Ok(())
    }

    fn hold(&mut self, held: HeldKey) {
        let keys = &mut self.destination.keyring.keys;
        if !keys.contains(&held) {
            keys.retain(|old| old.key != held.key);
            keys.push(held.clone());
            self.identifying.changed.push(held);
        }
    }
}
