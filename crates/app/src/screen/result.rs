//! How a game ended and how it was played, with a retry one key away.

mod action;
mod console;
mod duel;
mod finished;
mod podium;
mod room;
mod solo;
mod verdict;

pub use action::{Action, back_button};
pub use finished::Finished;
use fourfall_audio::{Cue, Mood};
use fourfall_engine::Micros;
use fourfall_input::{HostTime, Listening};
use fourfall_modes::{Mode, Start};
use fourfall_net::message::Departure;
use fourfall_play::{Link, Player, check_review};
use fourfall_store::deletion::Deletion;
use fourfall_store::records::{Record, Sample};
use fourfall_ui::{Body, Node, View, When, button, column, flow, screen};
use fourfall_view::{Intent, Plot, Tone};
use fourfall_words::msg;

use super::ghost::{self, Ghost};
use super::plan::Plan;
use super::route::{NewGame, Route};
use super::{Command, Data, Screen, ScreenEvent, ScreenKind, Spot, daily, fumen, ladder, sharing};
use crate::present::motion::TRIUMPH;
use crate::present::scene::Scene;
use crate::present::{decor, figures, music, plots};
use crate::screen::chat;

/// The chart has this many of the latest games.
const PLOTTED: usize = 40;
/// For this long, an arrow is taken as meant for the game that has just ended.
const SETTLING: Micros = Micros::from_ms(700);

pub struct ResultScreen {
    finished: Finished,
    origin: Origin,
    /// Every game of its kind, with this one last.
    games: Vec<Sample>,
    /// All that does not change while it is open.
    content: Node,
    /// `None` if it was rebuilt from its replay.
    opened: Option<HostTime>,
    chat: chat::Newest,
}

enum Origin {
    JustPlayed,
    /// With who gave up or left.
    Room(Vec<(Player, Departure)>),
    Stored(Stored),
}

/// How a result that is rebuilt from its replay came to be shown.
#[derive(Clone, Copy)]
pub struct Stored {
    /// It was open before a reload or a restart, and was not chosen in Records.
    pub is_restored: bool,
    /// No game of its kind has been played since.
    pub is_latest: bool,
}

impl ResultScreen {
    /// For a game that has just ended.
    pub fn new(finished: Finished, data: &Data) -> Self {
        let games = data.records.games(&finished.record.mode, &finished.record.variant);
        let origin = match finished.mode().is_online() {
            true => Origin::Room(room::departures(data)),
            false => Origin::JustPlayed,
        };
        Self { opened: Some(data.now), ..Self::with(finished, origin, games, data) }
    }

    /// `games` are those of its kind, up to this one.
    pub fn stored(finished: Finished, games: Vec<Sample>, stored: Stored, data: &Data) -> Self {
        let is_back_in_room =
            stored.is_restored && finished.mode().is_online() && data.online.room.is_some();
        let origin =
            if is_back_in_room { Origin::Room(Vec::new()) } else { Origin::Stored(stored) };
        Self::with(finished, origin, games, data)
    }

    fn with(finished: Finished, origin: Origin, games: Vec<Sample>, data: &Data) -> Self {
        let mut result = Self {
            finished,
            origin,
            games,
            content: Node::default(),
            opened: None,
            chat: Default::default(),
        };
        result.content = result.describe(data);
        result
    }

    fn is_stored(&self) -> bool {
        matches!(self.origin, Origin::Stored(_))
    }

    fn is_from_records(&self) -> bool {
        matches!(self.origin, Origin::Stored(Stored { is_restored: false, .. }))
    }

    fn is_latest(&self) -> bool {
        !matches!(self.origin, Origin::Stored(Stored { is_latest: false, .. }))
    }

    fn describe(&self, data: &Data) -> Node {
        let (finished, mode) = (&self.finished, self.finished.mode());
        let departures = match &self.origin {
            Origin::Room(departures) => &departures[..],
            _ => &[],
        };
        let mut notes = verdict::reasons(finished, departures);
        notes.extend(finished.forfeit.clone().map(fourfall_ui::strong));
        notes.extend(verdict::ladder(finished).filter(|_| self.is_latest()));
        if self.is_latest() && daily::is_todays(mode, &finished.record, data) {
            notes.extend(
                daily::streak(daily::finished(mode, data))
                    .map(|own| fourfall_ui::strong(own).tone(Tone::Gold)),
            );
        }
        if (0..mode.copied.len()).any(|round| !mode.is_true_round(round)) {
            notes.push(fourfall_ui::small(msg!("result-not-true")).tone(Tone::Warning));
        }
        if super::ladder::is_apart(mode, data) {
            notes.push(fourfall_ui::small(msg!("result-ladder-apart")));
        }
        let date = self.is_from_records().then(|| data.day(finished.record.date));
        let heading = verdict::heading(finished, date);
        match mode.players() {
            2 if finished.is_contest() => duel::view(finished, heading, notes, self.chart(), data),
            3.. if finished.is_contest() => podium::view(finished, heading, notes),
            _ => solo::view(finished, heading, notes, self.chart(), data),
        }
    }

    /// The player's progress or, until there is some to show, how this game went.
    fn chart(&self) -> Option<Plot> {
        let Finished { record, stats, .. } = &self.finished;
        let games = plots::games(
            self.games.iter().copied(),
            PLOTTED,
            record.rank,
            self.finished.is_contest(),
        );
        let games = games.filter(|plot| plot.values.len() > 2).map(|mut plot| {
            if !self.is_latest() {
                plot.label = msg!("result-chart-earlier");
            }
            plot
        });
        let counts_quads = figures::counts_quads(&self.finished.mode().rules);
        let quads = || if counts_quads { plots::quad_rate(&stats.rows) } else { None };
        games.or_else(quads).or_else(|| plots::pace(&stats.locks))
    }

    /// The age of the confetti, from 0 to 1.
    fn triumph(&self, data: &Data) -> Option<f32> {
        let age = (data.now - self.opened?).0 as f32 / TRIUMPH.0 as f32;
        (age < 1.0 && self.finished.is_triumph() && data.is_lively()).then_some(age)
    }

    fn next_rung(&self) -> Option<Mode> {
        let (mode, _) = ladder::step_up(self.finished.mode())?;
        (self.finished.record.won && self.is_latest()).then_some(mode)
    }

    /// The main button and the way out.
    fn first_and_last_buttons(&self, data: &Data) -> (Option<Node>, Option<Node>) {
        let mode = self.finished.mode();
        if let Origin::Room(_) = self.origin {
            return room::buttons(&self.finished, data);
        }
        // Those who played it online are not here now.
        let is_alone = mode.offline().players() == 1 && !mode.is_copied();
        let can_repeat = !mode.is_online() || is_alone && data.online.room.is_none();
        let again = match self.next_rung() {
            Some(_) => msg!("result-next-opponent"),
            None if self.finished.plan.ghost.is_some() => msg!("result-race-again"),
            None if self.finished.is_contest() && !mode.is_online() => msg!("result-rematch"),
            None => msg!("result-play-again"),
        };
        let mut again = button(again, Action::PlayAgain).primary_if(!self.is_from_records());
        // A game that the pause key starts is started anew by it too.
        if mode.start == Start::Key && !self.is_stored() {
            again = again.shortcut(Intent::Pause);
        }
        let again = again.shortcut(Intent::Start).shortcut(Intent::Restart);
        (can_repeat.then_some(again), Some(back_button(msg!("result-back"))))
    }

    fn buttons(&self, data: &Data) -> Vec<Node> {
        let mode = self.finished.mode();
        let mut review = button(msg!("result-review"), Action::Review).key('c');
        // With several at one keyboard, C is somebody's key.
        if mode.people() > 1 {
            review = review.shortcut(Intent::Switch);
        }
        let is_answer = self.finished.plan.ghost.as_ref().is_some_and(|own| own.name.is_some());
        let share = if is_answer { msg!("result-answer") } else { msg!("result-share") };
        let share = button(share, Action::Share).key('y');
        let (first, last) = self.first_and_last_buttons(data);
        let watch = button(msg!("result-watch"), Action::Watch).key('v');
        let watch = Some(watch.primary_if(first.is_none() || self.is_from_records()));
        let [first, second] = if self.is_from_records() { [watch, first] } else { [first, watch] };
        let all = [first, second, check_review(mode).is_ok().then_some(review), Some(share)];
        let when = if self.is_from_records() { When::Roomy } else { When::Always };
        let extras = self.extras(data).map(|button| button.only(when));
        all.into_iter().flatten().chain(extras).chain(last).collect()
    }

    /// On a phone, the footer of a game from Records has no room for these.
    fn extras(&self, data: &Data) -> impl Iterator<Item = Node> {
        let race = (self.is_from_records() && ghost::can_race(&self.finished.replay))
            .then(|| button(msg!("result-race"), Action::Race).key('b'));
        let download = data
            .host
            .can
            .download
            .then(|| button(msg!("result-download"), Action::Download).key('g'));
        race.into_iter().chain(download).chain(self.is_from_records().then(delete_button))
    }
}

pub fn delete_button() -> Node {
    button(msg!("result-delete"), Action::Delete).key('d')
}

pub fn ask_to_delete(record: &Record<'static>) -> Command {
    Command::Open(Route::Delete(Box::new(Deletion::Game(Box::new(record.clone())))))
}

impl Screen for ResultScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let content = self.content.clone().fill();
        match &self.origin {
            Origin::Room(_) => {
                let standing = room::standing(&self.finished, data);
                let content = column(standing).child(content).children(room::chat(data));
                screen("", content)
                    .footer(self.chat.stand_in(data))
                    .footer(self.buttons(data))
                    .footer(room::status(&self.finished, data))
            }
            _ => {
                let extras =
                    self.is_from_records().then(|| flow(self.extras(data)).only(When::Compact));
                screen("", column([content]).children(extras)).footer(self.buttons(data))
            }
        }
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let Finished { plan, replay, record, .. } = &self.finished;
        match action {
            Action::PlayAgain => {
                let mode = self.next_rung().unwrap_or_else(|| plan.mode.offline());
                let plan = Plan { mode, ..plan.clone() };
                Command::Replace(match self.is_stored() {
                    true => Route::Begin(Box::new(plan)),
                    false => Route::play(NewGame::Again(plan)),
                })
            }
            Action::Rematch => room::ask_for_another(),
            Action::Review => Command::Open(Route::Board(replay.clone(), Spot::default())),
            Action::Watch => Command::Open(Route::Board(replay.clone(), Spot::watching())),
            Action::Download => sharing::download(replay),
            Action::Share => {
                let answers =
                    plan.ghost.as_ref().filter(|own| own.name.is_some()).and_then(Ghost::measure);
                let link = Link { answers, ..Link::new(replay.clone(), &data.settings.name) };
                sharing::with_lines(&daily::game_lines(&plan.mode, record, data), link, data)
            }
            Action::Race => Command::Open(Route::Begin(Box::new(Plan::race(
                Ghost::new(replay.clone(), None),
                data,
            )))),
            Action::Delete => ask_to_delete(record),
            Action::Back => Command::Back,
            Action::Say(line) => chat::say(&line, data),
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        let mode = self.finished.mode();
        match event {
            ScreenEvent::Opened if self.finished.is_new_best() => {
                return Command::sound([Cue::Perfect]);
            }
            ScreenEvent::DataChanged => self.content = self.describe(data),
            ScreenEvent::Tick if mode.is_online() => {
                self.chat.notice(data);
                return chat::restore_unsaid(data).unwrap_or(Command::None);
            }
            ScreenEvent::Paste(text) if mode.practice.undo => return fumen::paste(mode, &text),
            _ => {}
        }
        Command::None
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        let is_in_room = matches!(self.origin, Origin::Room(_));
        let next_frame = self.triumph(data).map(|_| data.now + data.host.frame);
        let next_count = is_in_room.then(|| room::next_count(data)).flatten();
        [next_frame, next_count, self.chat.lapses_at(data.now)].into_iter().flatten().min()
    }

    fn place(&self, _: &Data) -> Option<Route> {
        // A spectator in a room keeps no record.
        let mode = self.finished.mode();
        (mode.people() > 0 || !mode.is_online()).then(|| {
            Route::RestoredResult(
                self.finished.record.id.to_string(),
                self.finished.plan.ghost.clone(),
            )
        })
    }

    /// The players' keys stay dead, so that a hard drop which comes late starts nothing.
    fn listening(&self, data: &Data) -> Listening {
        let Some(opened) = self.opened else { return Listening::default() };
        let (stopped, mut always) = (self.finished.plan.profiles(), Vec::new());
        if stopped.len() <= 1 {
            always.extend(['c', 'v', 'g', 'y', 't'].map(Intent::Letter));
        }
        if data.now >= opened + SETTLING {
            always.extend([Intent::Up, Intent::Down, Intent::Left, Intent::Right]);
        }
        Listening { stopped, always, ..Listening::default() }
    }

    fn game(&self, data: &Data) -> Option<View> {
        let scene = Scene::still(self.finished.mode(), &self.finished.series.game, &data.settings);
        let lights = |usual| if self.finished.is_triumph() { decor::TRIUMPH } else { usual };
        let (backdrop, page) = (scene.backdrop().map(lights), Body::Tree(Node::default()));
        let view = View::new(scene.palette(), backdrop, scene.look(), page);
        Some(View { triumph: self.triumph(data), ..view })
    }

    fn music(&self, data: &Data) -> Option<(Mood, bool)> {
        let tune = music::tune(self.finished.mode(), &data.settings);
        Some((Mood { tune, ..Mood::default() }, false))
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Result
    }
}
