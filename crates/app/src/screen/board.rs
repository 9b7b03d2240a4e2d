//! The analysis board: any game, piece by piece or as it was played, with the coach's verdict on each
//! placement. It can also fill the screen, as the game did, and that is all that a game with no coach has.

mod chart;
mod offers;
mod page;
mod room;
mod table;
mod verdict;
mod watching;

use std::cell::OnceCell;

use fourfall_bot::coach::{Grade, Judged};
use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_modes::{Guide, MOST_PEOPLE, Mode};
use fourfall_play::{Playback, Player, Replay, Review, Round, Stats, Unsupported};
use fourfall_ui::{Node, View};
use fourfall_view::Step;
use fourfall_words::msg;

use super::interface::THINK_STEPS;
use super::replay_text::ReplayText;
use super::route::{NewGame, Route, Spot};
use super::{Command, Data, FileCommand, Screen, ScreenEvent, Task, fumen, sharing, task};
use crate::present::effects::Effects;
use crate::present::scene::{STILL, Scene};
use crate::present::{coach, figures, hud, words};

/// In quarters of real time.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const REAL_TIME: usize = 2;
const SEEK: Micros = Micros::from_secs(5);
/// Nothing is being played, so the coach may think for this many times longer at a stretch.
const STRETCH: usize = 20;

pub struct Board {
    playback: Playback<Effects>,
    review: Result<Review, Unsupported>,
    player: Player,
    sender: Option<String>,
    /// The id of its record, if it is one of the player's stored games.
    id: Option<String>,
    /// What brings it back if it is not.
    encoded: OnceCell<Option<ReplayText>>,
    /// Of the whole game, where it has section times to show.
    timed: Option<Stats>,
    /// The host's time when the playback was last moved on; `None` while paused.
    moved_at: Option<HostTime>,
    speed: usize,
    is_watching: bool,
    /// The game was made to fill the screen from the analysis, so Back leads there.
    has_analysed: bool,
    /// It goes to the round's worst placement as soon as that is known.
    is_guided: bool,
    shows_better: bool,
    /// The moment at which another player began to be followed, until the board is moved.
    turned_at: Option<Micros>,
    lights_on: bool,
    /// What the coach found has gone into the player's progress, if it belongs there.
    is_kept: bool,
    /// While its options are open: whether it was playing before.
    options: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Action {
    PlayOrPause,
    Seek(Step),
    /// In thousandths: of the round on the chart, and otherwise of the whole game.
    SeekTo(u16),
    Speed(Step),
    StepPiece(Step),
    StepMistake(Step),
    Round(usize),
    StepRound(Step),
    OtherPlayer,
    ShowBetter,
    /// The placement as a puzzle if there was a better one, and otherwise as [`Action::PlayOn`].
    Try,
    PlayOn,
    Watch,
    Analyse,
    Options,
    Lights,
    Claim,
    CopyPosition,
    Share,
    Download,
}

impl Board {
    pub fn new(replay: Replay, spot: Spot, data: &Data) -> Self {
        let (mode, review) = (&replay.header.mode, Review::new(replay.clone()));
        let is_watching = spot.is_watching || review.is_err();
        let mut board = Self {
            player: Player(
                spot.seat.filter(|&seat| seat < mode.players()).unwrap_or(mode.own_seat()),
            ),
            sender: spot.sender,
            id: data.id_of_replay(&replay),
            encoded: OnceCell::new(),
            timed: figures::has_sections(&mode.rules).then(|| Stats::of(&replay)),
            playback: Playback::observed(replay.clone(), Effects::new(mode)),
            review,
            moved_at: (is_watching && spot.ms.is_none()).then_some(data.now),
            speed: REAL_TIME,
            is_watching,
            has_analysed: !is_watching,
            is_guided: false,
            shows_better: spot.shows_better,
            turned_at: None,
            lights_on: false,
            is_kept: false,
            options: None,
        };
        match spot.ms {
            Some(ms) => board.playback.seek(Micros(ms.saturating_mul(1000))),
            None if is_watching => {}
            None => board.open_round(board.round_to_open()),
        }
        board
    }

    fn mode(&self) -> &Mode {
        &self.playback.replay.header.mode
    }

    fn rounds(&self) -> &[Round] {
        self.review.as_ref().map_or(&[], |review| &review.rounds)
    }

    fn round(&self) -> usize {
        self.playback.series().round as usize
    }

    /// The last that the player lost, or else the last.
    fn round_to_open(&self) -> usize {
        let is_lost = |&round: &usize| {
            self.mode().is_true_round(round) && !self.rounds()[round].winners.contains(&self.player)
        };
        (0..self.rounds().len()).rfind(is_lost).unwrap_or(self.rounds().len().saturating_sub(1))
    }

    fn open_round(&mut self, round: usize) {
        if let Some(start) = self.rounds().get(round).map(|round| round.start) {
            self.go_to(start);
            self.is_guided = true;
        }
    }

    fn go_to(&mut self, time: Micros) {
        self.moved_at = None;
        self.playback.seek(time);
    }

    fn name(&self, player: Player) -> String {
        let mode = self.mode();
        match &self.sender {
            Some(sender) if !mode.is_online() && mode.people() == 1 && mode.is_here(player.0) => {
                sender.clone()
            }
            _ if mode.people() == 1 && mode.is_here(player.0) => msg!("hud-you"),
            _ => words::seat(mode, player),
        }
    }

    /// The followed player's placements in this round, as far as the coach has read.
    fn judged(&self) -> &[Judged] {
        self.review.as_ref().map_or(&[], |review| review.judged(self.round(), self.player))
    }

    /// The index among those of the one whose piece is live.
    fn index(&self) -> Option<usize> {
        let (judged, series) = (self.judged(), self.playback.series());
        let number = series.summary_of(self.player).pieces + 1;
        let index = judged.partition_point(|own| own.at <= self.playback.time()).checked_sub(1)?;
        (judged[index].number == number).then_some(index)
    }

    fn current(&self) -> Option<&Judged> {
        self.index().map(|index| &self.judged()[index])
    }

    /// Paused, the board shows a piece as it arrived.
    fn settle(&mut self) {
        let time =
            self.current().filter(|_| !self.is_watching).map_or(self.playback.time(), |own| own.at);
        self.go_to(time);
    }

    /// To the nearest placement that way which is `wanted`. Returns whether there was one.
    fn step_to(&mut self, step: Step, wanted: impl Fn(&Judged) -> bool) -> bool {
        let now = self.current().map_or(self.playback.time(), |own| own.at);
        let mut times = self.judged().iter().filter(|own| wanted(own)).map(|own| own.at);
        let found = if step.is_forward() {
            times.find(|&at| at > now)
        } else {
            times.rfind(|&at| at < now)
        };
        found.inspect(|&at| self.go_to(at)).is_some()
    }

    fn step_piece(&mut self, step: Step) {
        // The analysis keeps to its round.
        let may_leave = step.is_forward() || self.judged().is_empty();
        if self.is_watching || !self.step_to(step, |_| true) && may_leave {
            self.moved_at = None;
            self.playback.step_piece(step.is_forward());
            self.settle();
        }
    }

    /// Round and round. Inaccuracies count too unless there are several worse.
    fn step_mistake(&mut self, step: Step) -> Command {
        let times = |least| {
            let all = self.judged().iter().filter(|own| own.grade() >= Some(least));
            Vec::from_iter(all.map(|own| own.at))
        };
        let times = Some(times(Grade::Mistake))
            .filter(|own| own.len() > 1)
            .unwrap_or_else(|| times(Grade::Inaccuracy));
        let end = if step.is_forward() { times.first() } else { times.last() };
        let Some(&end) = end else { return Command::say(msg!("analysis-no-mistake")) };
        if !self.step_to(step, |own| times.contains(&own.at)) {
            self.go_to(end);
        }
        Command::None
    }

    fn is_at_end(&self) -> bool {
        self.playback.time() == self.playback.replay.end
    }

    fn catch_up(&mut self, now: HostTime) {
        if let Some(moved_at) = self.moved_at {
            let passed = Micros((now - moved_at).0 * SPEEDS[self.speed] / 4);
            self.playback.seek(self.playback.time() + passed);
            self.moved_at = Some(now).filter(|_| !self.is_at_end());
        }
    }

    fn scene<'a>(&'a self, data: &'a Data) -> Scene<'a> {
        let series = self.playback.series();
        let still = Scene::still(&series.header.mode, &series.game, &data.settings);
        Scene {
            effects: &self.playback.observer().wells,
            // Flashes would freeze in a pause, and come too often at speed.
            time: match self.moved_at {
                Some(_) if self.speed <= REAL_TIME => self.playback.time(),
                _ => STILL,
            },
            can_move: data.host.can.animate && self.is_watching,
            lights_on: self.lights_on || still.lights_on,
            followed: Some(self.player.0).filter(|&seat| seat != self.mode().own_seat()),
            ..still
        }
    }

    fn can_play_on(&self) -> bool {
        let series = self.playback.series();
        let is_in = |(well, _): (usize, _)| series.game.wells()[well].ending().is_none();
        match self.is_own_seat() {
            true => !series.is_over(),
            false => {
                self.player.0 < MOST_PEOPLE
                    && !series.is_stopped()
                    && series.game.place_of(self.player.0).is_some_and(is_in)
            }
        }
    }

    /// Whether the game was played at one machine, and the followed seat is a person's there.
    fn is_own_seat(&self) -> bool {
        !self.mode().is_online() && self.mode().is_here(self.player.0)
    }

    fn play_on(&mut self) -> Command {
        self.settle();
        let (replay, time) = (&self.playback.replay, self.playback.time());
        match self.is_own_seat() {
            _ if !self.can_play_on() => Command::None,
            true => Command::Open(Route::play(NewGame::FromReplay(replay.clone(), time))),
            false => {
                let (round, start) = replay.round_at(time);
                Command::Open(Route::play(NewGame::TakenOver(round, time - start, self.player)))
            }
        }
    }

    fn try_it(&mut self) -> Command {
        self.settle();
        let lesson = self.current().and_then(Judged::lesson);
        let Some(mut task) =
            lesson.and_then(|lesson| Task::of_lesson(&self.mode().offline(), lesson))
        else {
            return self.play_on();
        };
        if task.puzzle.guide == Guide::Off {
            task.puzzle.guide = Guide::Piece;
        }
        Command::Open(Route::exercise(task))
    }

    fn act(&mut self, action: Action, data: &Data) -> Command {
        let (time, was_better) = (self.playback.time(), std::mem::take(&mut self.shows_better));
        let turned_at = self.turned_at.take().filter(|_| self.moved_at.is_none());
        // A second Enter, from the screen before, must not start a game before there is a verdict.
        self.is_guided &= action == Action::Try;
        match action {
            Action::Try if self.is_guided => {}
            Action::PlayOrPause if self.moved_at.is_some() => self.settle(),
            Action::PlayOrPause => {
                if self.is_at_end() {
                    self.playback.seek(Micros::ZERO);
                }
                self.moved_at = Some(data.now);
            }
            Action::Seek(Step::Back) => self.playback.seek(time - SEEK),
            Action::Seek(Step::Forward) => self.playback.seek(time + SEEK),
            Action::SeekTo(along) if self.is_watching => {
                self.playback.seek(Micros(self.playback.replay.end.0 * u64::from(along) / 1000))
            }
            Action::SeekTo(along) => {
                self.go_to(self.time_on_chart(along));
                self.settle();
            }
            Action::Speed(Step::Back) => self.speed = self.speed.saturating_sub(1),
            Action::Speed(Step::Forward) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::StepPiece(step) => self.step_piece(step),
            Action::StepMistake(step) => return self.step_mistake(step),
            Action::Round(round) => self.open_round(round),
            Action::StepRound(step) => {
                self.open_round(step.among(self.round(), self.rounds().len()))
            }
            Action::OtherPlayer => {
                let players = self.review.as_ref().map_or(Vec::new(), Review::players);
                self.player = Step::Forward.through(&players, self.player);
                self.playback.seek(*self.turned_at.insert(turned_at.unwrap_or(time)));
                self.settle();
            }
            Action::ShowBetter => {
                self.settle();
                self.shows_better = !was_better;
            }
            Action::Try => return self.try_it(),
            Action::PlayOn => return self.play_on(),
            Action::Watch => {
                self.is_watching = true;
                self.moved_at = Some(data.now).filter(|_| !self.is_at_end());
            }
            Action::Analyse => return self.analyse(),
            Action::Options => self.turned_at = turned_at,
            Action::Lights => self.lights_on = !self.lights_on,
            Action::Claim => return self.claim(data),
            Action::CopyPosition => {
                self.settle();
                return fumen::copy(&self.playback.series().game, self.player);
            }
            Action::Share => {
                let is_within = time > Micros::ZERO && !self.is_at_end();
                let is_of_round = !self.is_watching && self.rounds().len() > 1;
                let moment = (is_within || is_of_round).then_some((time, self.player));
                return sharing::game(&self.playback.replay, self.sender.as_deref(), moment, data);
            }
            Action::Download => return sharing::download(&self.playback.replay),
        }
        Command::None
    }

    fn analyse(&mut self) -> Command {
        if let Err(why) = self.review {
            return Command::say(coach::refusal(why));
        }
        self.is_watching = false;
        match std::mem::replace(&mut self.has_analysed, true) || !self.is_at_end() {
            true => self.settle(),
            false => self.open_round(self.round_to_open()),
        }
        Command::None
    }

    /// The followed player of a copied game is the player, in this game and in all others.
    fn claim(&self, data: &Data) -> Command {
        let (name, mut replay) =
            (words::seat(self.mode(), self.player), self.playback.replay.clone());
        replay.claim(&name);
        Command::change_settings(data, |settings| settings.tetrio_name = name)
            .and(Command::Files(FileCommand::ClaimGames))
            .and(Command::Replace(Route::Board(replay, self.spot())))
    }

    fn spot(&self) -> Spot {
        let ms = Some(self.playback.time().next_ms().ms()).filter(|_| !self.is_guided);
        Spot {
            ms,
            seat: Some(self.player.0),
            is_watching: self.is_watching,
            shows_better: self.shows_better,
            sender: self.sender.clone(),
        }
    }

    fn think(&mut self) {
        let (round, player) = (self.round(), self.player);
        if let Ok(review) = &mut self.review {
            review.focus(round, player);
            review.work(if self.moved_at.is_some() { THINK_STEPS } else { STRETCH * THINK_STEPS });
        }
        self.guide();
    }

    fn guide(&mut self) {
        let knows = |review: &Review| review.knows_worst(self.round(), self.player);
        if self.is_guided && self.review.as_ref().is_ok_and(knows) {
            self.is_guided = false;
            let lessons = self.judged().iter().filter_map(Judged::lesson).rev();
            if let Some(at) = lessons
                .max_by(|one, other| one.weight().total_cmp(&other.weight()))
                .map(|own| own.turn.at)
            {
                self.go_to(at);
            }
        }
    }
}

impl Screen for Board {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        match (&self.review, self.options) {
            (Ok(review), Some(_)) if !self.is_watching => self.options_page(review, data),
            (Ok(review), None) if !self.is_watching => self.page(review, data),
            (_, Some(_)) => self.options_dialog(data),
            (_, None) => self.bar(data),
        }
    }

    /// The game stands still while the options are open, and any choice closes them.
    fn update(&mut self, action: Action, data: &Data) -> Command {
        self.catch_up(data.now);
        let had_options = self.options.is_some();
        match (self.options.take(), action) {
            (Some(was_playing), _) => self.moved_at = was_playing.then_some(data.now),
            (None, Action::Options) => self.options = Some(self.moved_at.take().is_some()),
            (None, _) => {}
        }
        let command = self.act(action, data);
        self.guide();
        let keeps_focus =
            self.is_watching && !had_options && self.options.is_none() && action != Action::Watch;
        if keeps_focus { command } else { command.and(Command::Focus(None)) }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Tick => self.catch_up(data.now),
            ScreenEvent::Think => self.think(),
            ScreenEvent::Interrupted if self.moved_at.is_some() => self.settle(),
            _ => {}
        }
        let Ok(review) = self.review.as_ref() else { return Command::None };
        if !review.is_done() || std::mem::replace(&mut self.is_kept, true) {
            return Command::None;
        }
        // Someone else's game says nothing of the player.
        match self.sender.is_none() && data.is_own_game(&review.replay) {
            true => task::keep_review(review, data),
            false => Command::None,
        }
    }

    fn is_thinking(&self) -> bool {
        self.has_analysed && self.review.is_ok() && !self.is_kept
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        let (moved_at, frame) = (self.moved_at?, data.host.frame);
        let picture = hud::next_change(&self.scene(data), self.playback.series(), frame);
        let changes = [self.playback.next_change(), picture].into_iter().flatten();
        let wait = changes.min().unwrap_or_default() - self.playback.time();
        Some(moved_at + Micros((wait.0 * 4).div_ceil(SPEEDS[self.speed]).max(frame.0 / 2)))
    }

    fn place(&self, _: &Data) -> Option<Route> {
        if let Some(id) = self.id.clone() {
            return Some(Route::StoredBoard(id, self.spot()));
        }
        let replay = self.encoded.get_or_init(|| ReplayText::of(&self.playback.replay)).clone()?;
        Some(Route::SavedBoard(replay, self.spot()))
    }

    fn game(&self, data: &Data) -> Option<View> {
        Some(if self.is_watching { self.whole_game(data) } else { self.backdrop(data) })
    }
}
