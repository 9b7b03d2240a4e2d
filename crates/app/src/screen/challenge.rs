//! A game that somebody has sent, or that stands on a leaderboard: what it came to, and the way to race it.

use fourfall_engine::Micros;
use fourfall_input::HostTime;
use fourfall_modes::Rank;
use fourfall_modes::link::Query;
use fourfall_play::{Link, Playback, Player, Variant, check_review, link};
use fourfall_ui::{
    Align, Gap, Node, Picture, When, button, column, hero, label, lines, picture, row, screen,
    small, strong, text, well,
};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::ghost::{self, Ghost};
use super::plan::Plan;
use super::route::Spot;
use super::{Command, Data, Route, Screen, ScreenEvent};
use crate::present::format::{date, stopwatch, thousands};
use crate::present::scene::Scene;
use crate::present::{outcome, sides, variant, words};

/// The end of the game stays in view for this long before it is played again.
const LINGER: Micros = Micros::from_secs(3);

pub struct Challenge {
    ghost: Ghost,
    /// Whose well is shown.
    seat: usize,
    /// What it came to.
    feat: String,
    /// The link that it came in, as far as that follows `#game=`.
    packed: Option<String>,
    /// The score or time of the game that it answers.
    answers: Option<u64>,
    /// It plays by itself from that time, round and round, where things may move.
    playback: Playback,
    since: HostTime,
}

#[derive(Clone, Hash)]
pub enum Action {
    Race,
    Watch,
    Review,
}

/// Where a link leads, or why it leads nowhere.
#[inline(never)]
pub fn route_of(packed: &str) -> Result<Route, String> {
    let Link { mut replay, name, moment, .. } = Link::read(packed)?;
    let own =
        replay.header.mode.online.iter().find(|seat| seat.is_here).map(|seat| seat.name.clone());
    let sender = Some(name)
        .filter(|name| !name.is_empty())
        .or(own)
        .unwrap_or_else(|| msg!("challenge-friend"));
    let seat = replay.header.mode.own_seat();
    replay.claim("");
    Ok(match moment {
        Some((at, Player(seat))) => Route::Board(
            replay,
            Spot { ms: Some(at.ms()), seat: Some(seat), sender: Some(sender), ..Spot::default() },
        ),
        None => Route::Challenge {
            ghost: Ghost::new(replay, Some(sender)),
            seat,
            packed: Some(packed.into()),
        },
    })
}

impl Challenge {
    pub fn new(ghost: Ghost, seat: usize, packed: Option<String>, data: &Data) -> Self {
        let mut playback = Playback::new((*ghost.replay).clone());
        playback.seek(ghost.replay.end);
        let (mode, result) =
            (&ghost.replay.header.mode, playback.series().summary_of(Player(seat)));
        let feat = match mode.rank {
            _ if mode.rules.players.attack_each_other() => {
                sides::score_of(playback.series(), Player(seat))
            }
            Rank::Time if result.won => stopwatch(Micros::from_ms(result.time_ms)),
            Rank::Time => msg!("result-rows", count = result.lines),
            Rank::Score => thousands(result.score),
        };
        playback.seek(Micros(ghost.replay.end.0 / 2));
        let answers = packed.as_ref().and_then(|packed| Link::unpack(packed).ok()?.answers);
        Self { ghost, seat, feat, packed, answers, playback, since: data.now }
    }

    /// How it compares with the game that it answers.
    fn comparison(&self) -> Option<String> {
        let (own, rank) = (self.answers?, self.ghost.replay.header.mode.rank);
        let order = match self.ghost.measure() {
            Some(theirs) if theirs == own => "level",
            Some(theirs) if (theirs > own) == (rank == Rank::Score) => "better",
            _ => "worse",
        };
        Some(msg!("challenge-against", order = order, own = outcome::measure(rank, own)))
    }

    fn open_board(&self, spot: Spot) -> Command {
        let spot = Spot { sender: self.ghost.name.clone(), seat: Some(self.seat), ..spot };
        Command::Open(Route::Board((*self.ghost.replay).clone(), spot))
    }
}

impl Screen for Challenge {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let (replay, series) = (&self.ghost.replay, self.playback.series());
        let (mode, can_race) = (&replay.header.mode, ghost::can_race(replay));
        let (whose, name) = (self.ghost.whose(), self.ghost.title());
        let who = match whose {
            "own" => msg!("challenge-own"),
            _ if self.answers.is_some() => msg!("challenge-answer", whose = whose, name = name),
            _ if can_race => msg!("challenge-from", whose = whose, name = name),
            _ => msg!("challenge-shared", whose = whose, name = name),
        };
        let mut about = match mode.daily_seed(replay.date) == Some(replay.header.seed) {
            true => msg!("challenge-daily", mode = words::mode(mode), date = date(replay.date)),
            false => words::mode(mode),
        };
        if can_race {
            about = msg!("challenge-same-pieces", mode = about);
        }
        let changes = Variant { seed: None, ..replay.header.variant.clone() }.to_string();
        let changes = variant::words(&mode.name, &changes, &data.catalog);
        let is_score = mode.rank == Rank::Score && !mode.rules.players.attack_each_other();
        let words = lines([label(who).tone(Tone::Accent), hero(&self.feat)])
            .children(is_score.then(|| label(msg!("records-score")).optional()))
            .children(self.comparison().map(strong))
            .child(text(about).tone(Tone::Dim))
            .children(Some(changes).filter(|own| !own.is_empty()).map(small));
        let index = series.game.place_of(self.seat).map_or(0, |(well, _)| well);
        let along = (1000 * self.playback.time().0).checked_div(replay.end.0).unwrap_or(0) as u16;
        let view = Scene::still(mode, &series.game, &data.settings).well(index);
        let game = lines([
            well(view, 22.0),
            picture(Picture::Meter(along, Tone::Accent)).most_width(220.0).optional(),
        ]);
        let race = can_race.then(|| button(msg!("challenge-race"), Action::Race).primary());
        let watch = button(msg!("challenge-watch"), Action::Watch).key('v').primary_if(!can_race);
        let review = check_review(mode)
            .is_ok()
            .then(|| button(msg!("result-review"), Action::Review).key('c'));
        let buttons = lines(race)
            .child(row([watch.grow(1)]).children(review.map(|own| own.grow(1))).gap(Gap::Small));
        let content = match data.medium.shows(When::Upright) {
            true => lines([words, game.fill(), buttons]).centred(),
            false => {
                row([game.centred(), column([words, buttons]).sinks(Align::Centre).grow(1).fill()])
            }
        };
        let title = if whose == "own" { msg!("mode-race-best") } else { "Fourfall".into() };
        screen(title, column([content.fill()]).sinks(Align::Centre)).most_width(720.0)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        match action {
            Action::Race => {
                Command::Open(Route::Begin(Box::new(Plan::race(self.ghost.clone(), data))))
            }
            Action::Watch => self.open_board(Spot::watching()),
            Action::Review => self.open_board(Spot::default()),
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        if matches!(event, ScreenEvent::Tick) && data.is_lively() {
            self.playback
                .seek(Micros((data.now - self.since).0 % (self.ghost.replay.end + LINGER).0));
        }
        Command::None
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        let wait = self.playback.next_change().map_or(LINGER, |next| next - self.playback.time());
        data.is_lively().then_some(data.now + wait.max(data.host.frame))
    }

    fn address(&self, _: &Data) -> Option<Query> {
        Some(vec![(link::NAME.into(), self.packed.clone()?)])
    }
}
