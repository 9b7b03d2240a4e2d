//! An online match, for a player or a spectator. Its clock is the server's, so it never pauses.

mod menu;
mod news;

use fourfall_audio::Cue;
use fourfall_engine::{self as engine, Micros};
use fourfall_input::{ButtonEvent, HeldButtons, HostTime, Keymap, Profile};
use fourfall_modes::Mode;
use fourfall_net::message::{Departure, MatchId};
use fourfall_net::{Arena, Phase};
use fourfall_play::{Player, Series};
use fourfall_view::{Banner, Intent, MenuButton, Step};
use fourfall_words::msg;

use super::{Action, Dialog, Game, KeysGoTo, Shown, Status, aiming};
use crate::online::{MatchFeed, RoomSession};
use crate::present::figures::Played;
use crate::present::hud;
use crate::present::scene::{STILL, Scene};
use crate::screen::route::Finished;
use crate::screen::{Command, Data, OnlineCommand, Route, ScreenEvent, ScreenKind, chat};

/// The end of a match stays in view this long.
const LINGER: Micros = Micros::from_ms(1600);
/// Until this long before a round, the end of the last one is shown.
const COUNTDOWN: Micros = Micros::from_secs(3);

/// What there is to say for a while, each with when it came.
struct News {
    chat: chat::Newest,
    departures: Vec<(Player, Departure)>,
    departure: Option<(Player, Departure, HostTime)>,
}

pub struct OnlineMatch {
    id: Option<MatchId>,
    mode: Mode,
    people: Vec<(Player, Profile)>,
    /// When its menu was opened, while it is open.
    menu: Option<HostTime>,
    /// The well that is drawn large for one who is not playing, with the round that it was chosen in.
    followed: Option<(usize, Option<u32>)>,
    ended_at: Option<HostTime>,
    news: News,
}

/// Lets go of the match that has ended, if one has, and gives the route to its result. One that does
/// not count is only explained.
pub fn take_result(data: &Data) -> (Command, Option<Route>) {
    let room = data.online.room.as_ref();
    let Some((room, (ended, record))) = room.and_then(|room| Some((room, room.ended.as_ref()?)))
    else {
        return (Command::None, None);
    };
    let dismiss = Command::from(OnlineCommand::DismissResult);
    let why = match room.is_ranked() {
        true if room.wants_another => {
            return (dismiss.and(OnlineCommand::AskForAnother.into()), None);
        }
        is_ranked if ended.counts => {
            let finished = Finished::online(ended, record.clone(), is_ranked);
            return (dismiss, Some(Route::Result(Box::new(finished))));
        }
        _ if ended.was_stopped => msg!("match-stopped"),
        true => msg!("match-called-off"),
        false => {
            let seats = &ended.played.series.header.mode.online;
            let left = room.client.departures().iter().find(|(_, how)| *how == Departure::Left);
            match left.and_then(|(player, _)| seats.get(player.0)) {
                Some(seat) => msg!("match-left-unplayed", name = seat.name),
                None => msg!("match-unplayed"),
            }
        }
    };
    (dismiss.and(Command::say(why)), None)
}

fn room(data: &Data) -> Option<&RoomSession> {
    data.online.room.as_ref()
}

impl OnlineMatch {
    /// If no match is under way, it goes straight back.
    pub fn new(data: &Data) -> Self {
        let arena = room(data).and_then(RoomSession::arena);
        let mode = arena.map(|arena| arena.mode().clone()).unwrap_or_default();
        let profiles = Profile::for_people(mode.people());
        Self {
            id: arena.map(|arena| arena.id),
            people: mode.seats_of_people().map(Player).zip(profiles).collect(),
            mode,
            menu: None,
            followed: None,
            ended_at: None,
            news: News::new(data),
        }
    }

    /// `None` once its match has ended.
    fn arena<'a>(&self, data: &'a Data) -> Option<&'a Arena> {
        room(data)?.arena().filter(|arena| Some(arena.id) == self.id)
    }

    fn feed<'a>(&self, data: &'a Data) -> Option<&'a MatchFeed> {
        room(data)?.feed.as_ref().filter(|feed| Some(feed.round.0) == self.id)
    }

    fn has_started(&self, data: &Data) -> bool {
        self.feed(data).is_some_and(|feed| feed.has_started)
    }

    /// Whether anyone at this machine is still in the round.
    fn is_in(&self, data: &Data) -> bool {
        let Some(game) = self.arena(data).map(Arena::game) else { return false };
        let mut wells = self.people.iter().filter_map(|(player, _)| game.place_of(player.0));
        wells.any(|(well, _)| game.wells()[well].ending().is_none())
    }

    /// The well that is drawn large, where one of many can be chosen.
    fn followed(&self, data: &Data) -> Option<usize> {
        let arena = self.arena(data).filter(|arena| arena.game().wells().len() > 2)?;
        let chosen = self.followed.filter(|&(_, round)| round == arena.turn());
        (!self.is_in(data)).then(|| chosen.map_or(self.mode.own_seat(), |(well, _)| well))
    }

    fn count(&self, data: &Data) -> Option<u8> {
        let arena = self.arena(data)?;
        let Phase::Countdown(left) = arena.phase() else { return None };
        let is_shown = left <= COUNTDOWN || arena.last_round().is_none();
        is_shown.then(|| left.min(COUNTDOWN).0.div_ceil(1_000_000) as u8)
    }

    fn is_between_rounds(&self, data: &Data) -> bool {
        let is_waiting = |arena: &Arena| matches!(arena.phase(), Phase::Countdown(_));
        self.arena(data).is_some_and(is_waiting) && self.count(data).is_none()
    }

    fn held_buttons(&self, held: &HeldButtons) -> Vec<(Player, engine::Button)> {
        let of =
            |&(player, profile)| held.of(profile).into_iter().map(move |button| (player, button));
        self.people.iter().flat_map(of).collect()
    }

    /// Brings the feed up to date. Before a round has started, it is told which buttons are down.
    fn follow(&self, held: &HeldButtons, data: &Data) -> Command {
        let held = if self.has_started(data) { Vec::new() } else { self.held_buttons(held) };
        OnlineCommand::Follow(held).into()
    }

    fn release_keys(&self, held: &mut HeldButtons) -> Command {
        let releases = self.held_buttons(held).into_iter();
        held.clear();
        let release =
            |(player, button)| OnlineCommand::Act(player, engine::Action::Release(button));
        Command::All(releases.map(release).map(Command::from).collect())
    }

    fn tick(&mut self, held: &HeldButtons, data: &Data) -> Command {
        let Some(room) = room(data) else { return Command::Back };
        self.news.notice(room, data);
        if self.arena(data).is_some() {
            return self.follow(held, data);
        }
        let ended = room.ended.as_ref().filter(|(ended, _)| ended.counts && !room.wants_another);
        let Some((_, record)) = ended else { return Command::Back };
        let mut command = Command::None;
        if self.ended_at.is_none() {
            self.menu = None;
            command = Command::sound((record.won && !self.people.is_empty()).then_some(Cue::Won));
        }
        if data.now < *self.ended_at.get_or_insert(data.now) + LINGER && !room.has_unseen_play() {
            return command;
        }

        let (dismiss, result) = take_result(data);
        command.and(dismiss).and(result.map_or(Command::Back, Command::Replace))
    }
}

impl Game for OnlineMatch {
    fn mode(&self) -> &Mode {
        &self.mode
    }

    fn people(&self) -> &[(Player, Profile)] {
        &self.people
    }

    fn status(&self, data: &Data) -> Status {
        let keys = match self.menu {
            Some(_) => KeysGoTo::DIALOG,
            None if self.people.is_empty() || self.followed(data).is_some() => KeysGoTo::Shortcuts,
            None => KeysGoTo::Wells,
        };
        let is_running = self.arena(data).is_some_and(|arena| arena.phase() == Phase::Running);
        Status { count: self.count(data), is_running, keys }
    }

    /// With the series as the server has confirmed it.
    fn scene<'a>(&'a self, data: &'a Data) -> Option<(Scene<'a>, &'a Series)> {
        let feed = self.feed(data)?;
        let (game, series, time) = match self.arena(data) {
            Some(arena) if self.is_between_rounds(data) => {
                (arena.last_round()?, &arena.confirmed().series, STILL)
            }
            Some(arena) => (arena.game(), &arena.confirmed().series, arena.time()),
            None => {
                let (ended, _) = room(data)?.ended.as_ref()?;
                let series = Some(&ended.played.series).filter(|_| Some(ended.id) == self.id)?;
                let lingered = data.now - self.ended_at.unwrap_or(data.now);
                (&series.game, series, series.time() + lingered)
            }
        };
        let scene = Scene {
            effects: &feed.feedback.effects.wells,
            time,
            can_move: data.host.can.animate,
            followed: self.followed(data),
            ..Scene::still(&feed.mode, game, &data.settings)
        };
        Some((scene, series))
    }

    fn shortcuts(&self, data: &Data) -> Vec<Action> {
        let Some(game) = self.arena(data).map(Arena::game) else { return Vec::new() };
        let mut actions = vec![Action::Pause];
        if self.menu.is_some() {
            return actions;
        }
        actions.extend(self.can_restart(data).then_some(Action::Restart));
        if self.followed(data).is_some() {
            actions.extend([Step::Back, Step::Forward].map(Action::Follow));
            actions.extend((0..game.wells().len()).map(Action::Target));
        } else {
            actions.extend(aiming::actions(game, &self.people));
        }
        actions
    }

    fn dialog(&self, data: &Data) -> Dialog {
        self.own_dialog(data)
    }

    fn show(&self, scene: &Scene, series: &Series, keys: &Keymap, data: &Data) -> Shown {
        let stats = &self.feed(data).expect("it has a scene").stats;
        let mut play = hud::play(scene, Played { series, stats, timed: None, best: None });
        if self.is_between_rounds(data) {
            play.status = vec![hud::round(series.round, &self.mode)];
        } else if !series.is_stopped() {
            // Only the server names a winner.
            for board in &mut play.boards {
                board.banner.take_if(|banner| matches!(banner, Banner::Winner | Banner::Draw));
            }
        }
        if room(data).is_some_and(RoomSession::is_ranked) && play.status.is_empty() {
            play.status.push(msg!("match-ranked"));
        }
        play.advice = Some(self.news(scene, data).unwrap_or_default());
        play.menu = Some(MenuButton::Menu);
        let follow = msg!("match-hint-follow");
        let follow = scene.followed.map(|_| keys.hint_for(&[Intent::Left, Intent::Right], &follow));
        let menu = Action::Pause.hint(&msg!("game-hint-menu"), keys);
        let lists_keys = data.settings.lists_keys(data.records.count());
        Shown { play, brief: None, lists_keys, hints: follow.into_iter().chain([menu]).collect() }
    }

    fn press(&mut self, event: ButtonEvent, held: &mut HeldButtons, data: &Data) -> Command {
        // The round may have started since the last tick, with keys that were held before this one.
        let mut command =
            if self.has_started(data) { Command::None } else { self.follow(held, data) };
        let person = self.people.iter().find(|&&(_, profile)| profile == event.profile);
        for action in held.actions(event) {
            if let Some(&(player, _)) = person {
                command = command.and(OnlineCommand::Act(player, action).into());
            }
        }
        command
    }

    fn act(&mut self, action: Action, held: &mut HeldButtons, data: &Data) -> Command {
        self.choose(action, held, data)
    }

    fn hear(&mut self, event: ScreenEvent, held: &mut HeldButtons, data: &Data) -> Command {
        match event {
            ScreenEvent::Opened => OnlineCommand::Watch.into(),
            ScreenEvent::Tick => self.tick(held, data),
            ScreenEvent::Interrupted | ScreenEvent::Closed => self.release_keys(held),
            _ => Command::None,
        }
    }

    fn next_wake(&self, picture: Option<Micros>, data: &Data) -> Option<HostTime> {
        let (scene, _) = self.scene(data)?;
        let picture = picture.map(|at| data.now + (at - scene.time).max(Micros::from_ms(1)));
        let count = match self.arena(data).map(Arena::phase) {
            Some(Phase::Countdown(left)) => Some(data.now + Micros((left.0 - 1) % 1_000_000 + 1)),
            _ => None,
        };
        let chat = self.news.chat.lapses_at(data.now);
        [picture, count, chat, self.ended_at.map(|at| at + LINGER)].into_iter().flatten().min()
    }

    fn at_stake(&self, data: &Data) -> Micros {
        self.arena(data).map_or(Micros::ZERO, |arena| arena.game().now())
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::OnlineMatch
    }
}
