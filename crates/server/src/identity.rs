//! A node's side of learning who a client is. `fourfall_net::identity` has the design.

use fourfall_net::identity::{Challenge, Key, KeyState, KnownPlayer, MOST_PROOFS, Pick, Proofs};
use fourfall_net::message::ToClient;
use fourfall_net::ranking::{NO_NAME, Task};
use fourfall_net::{Refusal, Server, is_private};
use fourfall_rooms::{ClientRequest, Hub, Use, random};

use crate::node::Node;
use crate::store::players::Player;

/// Who is asking.
pub enum Asker {
    Player(Key, Player),
    /// Somebody who has not played here.
    Newcomer,
    /// Their device has several players here, or had one that the database lacks.
    Undecided,
    /// Their proof is right, but was made for an address that this node cannot vouch for.
    AtOtherAddress,
}

fn random_bytes() -> [u8; 16] {
    (u128::from(random()) << 64 | u128::from(random())).to_le_bytes()
}

pub fn new_key() -> Key {
    Key::from_random(random_bytes())
}

impl Asker {
    /// For a request that is about the player, and so must not be answered for the wrong one.
    pub fn decided(self) -> Result<Option<Player>, Refusal> {
        match self {
            Self::Undecided => Err(Refusal::WhichPlayer),
            Self::AtOtherAddress => Err(Refusal::OtherAddress),
            other => Ok(other.player()),
        }
    }

    pub fn player(self) -> Option<Player> {
        if let Self::Player(_, player) = self { Some(player) } else { None }
    }
}

impl Node {
    /// `None` if the client has gone, or has been sent to this node's own address.
    pub async fn recognise(
        &self,
        hub: &Hub,
        request: &mut ClientRequest,
    ) -> Result<Option<Asker>, Refusal> {
        let community = *self.community.lock();
        let challenge = Challenge { community, nonce: random_bytes() };
        let Some(Proofs { address, proofs, may_enrol }) = request.challenge(challenge).await else {
            return Ok(None);
        };
        // A stranger's server could pass this challenge on to a player, and their proof back. So a
        // proof must be for the key's own address, for this node's, or within a private network.
        let is_own_address = Server::read(&address).is_ok_and(|dialled| {
            dialled == self.address || dialled.is_private() && is_private(request.from)
        });
        let (mut players, mut states) = (Vec::new(), Vec::new());
        let mut has_stray_proof = false;
        for proof in proofs.iter().take(MOST_PROOFS) {
            let hashes = self.ask(self.store.key_hashes(proof.handle)).await?;
            let Some(key) = hashes.iter().find_map(|hash| challenge.check(proof, &address, hash))
            else {
                continue;
            };
            if proof.is_at_origin || is_own_address {
                if let Some(player) = self.ask(self.store.player(&key)).await? {
                    players.push((key, player));
                    states.push(proof.state);
                }
            } else if let Some(public) = hub.public_address() {
                let address = Some(public.to_string());
                request.reply(ToClient::GoTo { address, seat: None }).await;
                return Ok(None);
            } else {
                has_stray_proof |= proof.state != KeyState::Spare;
            }
        }
        let pick = Pick::among(&states, may_enrol);
        if let (&Pick::Player(index), Task::Ask(_)) = (&pick, &request.task) {
            self.take_name(&mut players[index].1, &request.name).await?;
        }
        let known = players.iter().map(|(key, player)| KnownPlayer {
            receipt: challenge.receipt(key),
            name: player.name.clone(),
            rating: player.has_duelled.then_some(player.rating),
        });
        request.reply(ToClient::Known(known.collect())).await;
        Ok(Some(match pick {
            Pick::Player(index) => {
                let (key, player) = players.swap_remove(index);
                Asker::Player(key, player)
            }
            _ if has_stray_proof && states.is_empty() => Asker::AtOtherAddress,
            Pick::NewPlayer => Asker::Newcomer,
            Pick::Ask => Asker::Undecided,
        }))
    }

    /// A question may bring a new name.
    async fn take_name(&self, player: &mut Player, name: &str) -> Result<(), Refusal> {
        let is_new = name != NO_NAME && name != player.name;
        if is_new && self.ask(self.store.take_name(&player.id, name)).await? {
            player.name = name.into();
        }
        Ok(())
    }

    /// The player of a ranked game, under the name that they now go by. A newcomer is made one.
    pub async fn enrol(
        &self,
        hub: &Hub,
        asker: Asker,
        request: &ClientRequest,
    ) -> Result<Player, Refusal> {
        let (key, is_new) = match asker {
            Asker::Player(key, _) => (key, false),
            Asker::Newcomer if hub.allows(request.from, Use::NewPlayer) => (new_key(), true),
            Asker::Newcomer => return Err(Refusal::TooManyPlayers),
            Asker::AtOtherAddress => return Err(Refusal::OtherAddress),
            Asker::Undecided => return Err(Refusal::WhichPlayer),
        };
        let player = self.ask(self.store.enrol(&key, &request.name)).await?;
        if is_new {
            request.reply(ToClient::Key(key)).await;
        }
        if player.is_banned { Err(Refusal::Banned) } else { Ok(player) }
    }
}
