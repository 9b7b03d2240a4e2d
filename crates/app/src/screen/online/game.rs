//! An online match, for a player or a spectator. Its clock is the server's, so it never pauses.

mod menu;
mod show;

use fourfall_audio::{Cue, Mood};
use fourfall_engine::{Action, Micros, Outcome};
use fourfall_modes::Mode;
use fourfall_net::message::MatchId;
use fourfall_net::{Arena, Phase};
use fourfall_play::{Both, Player, Stats};
use fourfall_ui::View;
use fourfall_view::{Intent, Row};

use crate::commands::online::OnlineCommand;
use crate::online::RoomSession;
use crate::present::cues::Feedback;
use crate::present::{Message, hud, music};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::OldScreen;
use crate::screen::route::{Finished, Nav, Route};
use crate::screen::second_press::SecondPress;
use fourfall_input::HostTime;
use fourfall_input::{ButtonEvent, HeldButtons, Keymap, Listening, Profile, Stroke};

/// The end of a match stays in view this long.
const LINGER: Micros = Micros::from_ms(1600);
/// Until this long before a round, the end of the last one is shown.
const COUNTDOWN: Micros = Micros::from_secs(3);

pub struct OnlineGame {
    /// The match and round that `feedback` and `stats` are of.
    round: (MatchId, Option<u32>),
    mode: Mode,
    feedback: Feedback,
    stats: Stats,
    held: HeldButtons,
    /// The keys that were held through the countdown have been passed on.
    has_started: bool,
    /// At the last advance, the round so far was still being fetched.
    was_loading: bool,
    /// Among the menu's choices, while it is open.
    menu: Option<Cursor>,
    menu_opened: HostTime,
    restart: SecondPress,
    /// The well that is drawn large for one who is not playing.
    followed: Option<usize>,
    ended_at: Option<HostTime>,
    count_heard: Option<u8>,
    is_in_danger: bool,
    /// The last line of chat, and when it came.
    chat: (u32, HostTime),
}

/// The result of the match that has ended, if one has. One that does not count is only explained.
pub fn result(cx: &mut Context) -> Option<Route> {
    let (finished, record) = cx.online.room.as_mut()?.ended.take()?;
    let (is_ranked, is_retried) = cx
        .online
        .room
        .as_ref()
        .map(|stay| (stay.is_ranked(), stay.is_ranked() && stay.wants_another))?;
    if is_retried {
        OnlineCommand::AskForAnother.carry_out(cx);
        return None;
    }
    if !finished.counts {
        cx.say(match (finished.was_stopped, is_ranked) {
            (true, _) => Message::Stopped,
            (false, true) => Message::CalledOff,
            (false, false) => Message::NoResult,
        });
        return None;
    }
    Some(Route::Result(Box::new(Finished::online(&finished, record, is_ranked))))
}

impl OnlineGame {
    /// If no match is under way, it goes straight back.
    pub fn new(cx: &mut Context) -> Self {
        let arena = cx.online.room.as_ref().and_then(RoomSession::arena);
        let mode = arena.map(|arena| arena.mode().clone()).unwrap_or_default();
        let last_line = cx.online.room.as_ref().and_then(|stay| stay.client.chat().back());
        let mut game = Self {
            round: arena.map_or((MatchId(0), None), |arena| (arena.id, arena.turn())),
            feedback: Feedback::new(&mode),
            stats: arena.map_or_else(|| Stats::new(&mode), |arena| arena.confirmed().stats.clone()),
            mode,
            held: HeldButtons::default(),
            has_started: false,
            was_loading: false,
            menu: None,
            menu_opened: HostTime::default(),
            restart: SecondPress::default(),
            followed: None,
            ended_at: None,
            count_heard: None,
            is_in_danger: false,
            chat: (last_line.map_or(0, |line| line.number), HostTime::default()),
        };
        // What happened while the player was elsewhere is neither seen nor heard.
        if let Some(arena) = cx.online.room.as_mut().and_then(|stay| stay.client.arena_mut()) {
            arena.tell(&mut ());
        }
        game.follow(cx);
        game
    }

    /// `None` once its match has ended.
    fn arena<'a>(&self, cx: &'a Context) -> Option<&'a Arena> {
        cx.online.room.as_ref()?.arena().filter(|arena| arena.id == self.round.0)
    }

    /// Each seat at this keyboard, with whose keys it has.
    fn people(&self) -> Vec<(Player, Profile)> {
        self.mode
            .seats_of_people()
            .map(Player)
            .zip(Profile::for_people(self.mode.people()))
            .collect()
    }

    /// Whether anyone at this keyboard is still in the round.
    fn is_in(&self, cx: &Context) -> bool {
        let Some(game) = self.arena(cx).map(Arena::game) else { return false };
        let mut wells = self.mode.seats_of_people().filter_map(|seat| game.place_of(seat));
        wells.any(|(well, _)| game.wells()[well].ending().is_none())
    }

    fn act(&self, player: Player, action: Action, cx: &mut Context) {
        if let Some(stay) = &mut cx.online.room {
            stay.client.act(cx.now.0, player, action);
        }
    }

    fn release_keys(&mut self, cx: &mut Context) {
        for (player, profile) in self.people() {
            for button in self.held.of(profile) {
                self.act(player, Action::Release(button), cx);
            }
        }
        self.held.clear();
    }

    fn count(&self, cx: &Context) -> Option<u8> {
        match self.arena(cx)?.phase() {
            Phase::Countdown(left)
                if left <= COUNTDOWN || self.arena(cx)?.last_round().is_none() =>
            {
                Some(left.min(COUNTDOWN).0.div_ceil(1_000_000) as u8)
            }
            _ => None,
        }
    }

    /// Notices a new round and its start, and hands on what has happened since the last advance.
    fn follow(&mut self, cx: &mut Context) {
        let Some(arena) = self.arena(cx) else { return };
        self.mode.online.clone_from(&arena.mode().online);
        let (round, phase) = ((arena.id, arena.turn()), arena.phase());
        let was_loading = std::mem::replace(&mut self.was_loading, phase == Phase::Loading);
        if round != self.round || was_loading || self.was_loading {
            let has_won = |game: &fourfall_engine::Game| {
                self.mode.seats_of_people().any(|seat| game.outcome(seat) == Outcome::Won)
            };
            let has_won = round != self.round && arena.last_round().is_some_and(has_won);
            (self.feedback, self.stats) =
                (Feedback::new(&self.mode), arena.confirmed().stats.clone());
            (self.round, self.has_started, self.followed) = (round, false, None);
            cx.sound(has_won.then_some(Cue::Won));
        }
        if phase == Phase::Running && !std::mem::replace(&mut self.has_started, true) {
            for (player, profile) in self.people() {
                for button in self.held.of(profile) {
                    self.act(player, Action::Charge(button), cx);
                }
            }
        }
        let Some(stay) = &mut cx.online.room else { return };
        if stay.shown.replace(round).is_none_or(|(last, _)| last != round.0) {
            stay.wants_another = false;
        }
        let last_line = stay.client.chat().back().map_or(0, |line| line.number);
        if last_line != self.chat.0 {
            self.chat = (last_line, cx.now);
        }
        if let Some(arena) = stay.client.arena_mut() {
            if was_loading {
                arena.tell(&mut ());
            }
            arena.tell(&mut Both(&mut self.feedback, &mut self.stats));
            let sounds = self.feedback.take_sounds(arena.game(), cx.settings.piece_sounds);
            self.sound_danger(&sounds, cx);
            cx.sound(sounds);
        }
        let count = self.count(cx);
        if std::mem::replace(&mut self.count_heard, count) != count {
            cx.sound(count.map(|_| Cue::Count).or((phase == Phase::Running).then_some(Cue::Go)));
        }
    }

    fn sound_danger(&mut self, sounds: &[fourfall_audio::Sound], cx: &mut Context) {
        // Only a lock, garbage or an attack changes the danger.
        if sounds.iter().any(|sound| !matches!(sound.cue, Cue::Shift | Cue::Turn | Cue::Kick))
            && let Some((scene, _)) = self.scene(cx)
        {
            let mut wells =
                self.mode.seats_of_people().filter_map(|seat| scene.game.place_of(seat));
            let is_in_danger = wells.any(|(well, _)| hud::is_in_danger(&scene, well));
            let was = std::mem::replace(&mut self.is_in_danger, is_in_danger);
            cx.sound((is_in_danger && !was).then_some(Cue::Danger));
        }
    }
}

impl OldScreen for OnlineGame {
    fn listening(&self, cx: &Context) -> Listening {
        Listening { confirms: self.restart.is_asking(cx.now), ..self.listen(cx) }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        self.act_on(intent, cx)
    }

    fn button(&mut self, mut event: ButtonEvent, cx: &mut Context) {
        self.follow(cx);
        // A key held since before this screen shows itself only by repeating.
        if event.stroke == Stroke::Repeat && !self.has_started {
            event.stroke = Stroke::Down;
        }
        let person = self.people().into_iter().find(|&(_, profile)| profile == event.profile);
        for action in self.held.actions(event) {
            if let Some((player, _)) = person {
                self.act(player, action, cx);
            }
        }
    }

    fn select(&mut self, row: Row) -> bool {
        self.menu = self.menu.map(|_| Cursor(row.index));
        self.menu.is_some()
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        self.follow(cx);
        if self.arena(cx).is_some() {
            return Nav::Stay;
        }
        let ended = cx
            .online
            .room
            .as_ref()
            .filter(|stay| !stay.wants_another)
            .and_then(|stay| stay.ended.as_ref());
        let Some((finished, record)) = ended.filter(|(finished, _)| finished.counts) else {
            return Nav::Back;
        };
        if self.ended_at.is_none() {
            let has_won = record.won && finished.played.series.header.mode.people() > 0;
            (self.ended_at, self.menu) = (Some(cx.now), None);
            cx.sound(has_won.then_some(Cue::Won));
        }
        let is_due = self.ended_at.is_some_and(|at| cx.now >= at + LINGER);
        if is_due || cx.online.room.as_ref().is_some_and(RoomSession::has_unseen_play) {
            result(cx).map_or(Nav::Back, Nav::Replace)
        } else {
            Nav::Stay
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        let (scene, series) = self.scene(cx)?;
        let picture = hud::next_change(&scene, series, cx.host.frame).filter(|_| scene.is_moving());
        let picture = picture.map(|at| cx.now + (at - scene.time).max(Micros::from_ms(1)));
        let count = match self.arena(cx).map(Arena::phase) {
            Some(Phase::Countdown(left)) => Some(cx.now + Micros((left.0 - 1) % 1_000_000 + 1)),
            _ => None,
        };
        [picture, count, self.ended_at.map(|at| at + LINGER), self.restart.lapses_at(cx.now)]
            .into_iter()
            .flatten()
            .min()
    }

    fn wants_music(&self) -> bool {
        self.has_started && self.ended_at.is_none()
    }

    fn mood(&self, cx: &Context) -> Mood {
        let game = self.scene(cx).map(|(scene, _)| scene.game);
        game.map(|game| music::mood(&self.mode, game, &cx.settings, self.is_in_danger))
            .unwrap_or_default()
    }

    fn is_match(&self) -> bool {
        true
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.release_keys(cx);
    }

    fn close(&mut self, cx: &mut Context) {
        self.release_keys(cx);
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        self.show(cx, keys)
    }
}
