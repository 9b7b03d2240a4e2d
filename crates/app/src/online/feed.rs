//! What is seen and heard of the match that the player is looking at.

use fourfall_audio::{Cue, Sound};
use fourfall_engine::{Action, Button, Game, Outcome};
use fourfall_input::HostTime;
use fourfall_modes::Mode;
use fourfall_net::message::MatchId;
use fourfall_net::{Arena, Client, Phase};
use fourfall_play::{Both, Player, Stats};

use crate::present::cues::Feedback;

pub struct MatchFeed {
    /// The match and round that the rest is of.
    pub round: (MatchId, Option<u32>),
    pub mode: Mode,
    pub feedback: Feedback,
    pub stats: Stats,
    /// The round is running, and has been told of the keys that were held through its countdown.
    pub has_started: bool,
    /// When it was last followed, the round so far was still being fetched.
    was_loading: bool,
}

impl MatchFeed {
    /// What happened while the player was elsewhere is neither seen nor heard.
    pub fn new(arena: &mut Arena) -> Self {
        arena.tell(&mut ());
        Self {
            round: (arena.id, arena.turn()),
            mode: arena.mode().clone(),
            feedback: Feedback::new(arena.mode()),
            stats: arena.confirmed().stats.clone(),
            has_started: false,
            was_loading: arena.phase() == Phase::Loading,
        }
    }

    /// Notices a new round and its start, and takes in what has happened. Returns its sounds.
    pub fn follow(
        &mut self,
        client: &mut Client,
        held: &[(Player, Button)],
        now: HostTime,
        piece_notes: bool,
    ) -> Vec<Sound> {
        let id = self.round.0;
        let Some(arena) = client.arena_mut().filter(|arena| arena.id == id) else {
            return Vec::new();
        };
        self.mode.online.clone_from(&arena.mode().online);
        let (is_new_round, phase) = (arena.turn() != self.round.1, arena.phase());
        let has_won = |game: &Game| {
            self.mode.seats_of_people().any(|seat| game.outcome(seat) == Outcome::Won)
        };
        let fanfare = (is_new_round && arena.last_round().is_some_and(has_won)).then_some(Cue::Won);
        if is_new_round || self.was_loading || phase == Phase::Loading {
            *self = Self::new(arena);
        }
        arena.tell(&mut Both(&mut self.feedback, &mut self.stats));
        let mut sounds = self.feedback.take_sounds(arena.game(), piece_notes);
        sounds.extend(fanfare.map(Sound::from));
        if phase == Phase::Running && !std::mem::replace(&mut self.has_started, true) {
            for &(player, button) in held {
                client.act(now.0, player, Action::Charge(button));
            }
        }
        sounds
    }
}
