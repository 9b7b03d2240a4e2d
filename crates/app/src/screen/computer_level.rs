//! Asks how strong the computer should be, before it takes the other seats of a game.

use fourfall_modes::link::Query;
use fourfall_modes::{Change, Level};
use fourfall_ui::{
    Mark, Node, Picture, beside, button, card, choice, column, grid, heading, panel, picture, row,
    screen, small, text,
};
use fourfall_view::{Intent, Step, Tone};
use fourfall_words::msg;

use super::plan::{LAST_LEVEL, Plan};
use super::route::{NewGame, Route};
use super::{Command, Data, Screen};
use crate::present::{decor, words};

pub struct ComputerLevel {
    plan: Plan,
}

#[derive(Clone, Hash)]
pub enum Action {
    Play(Level),
    Step(Step),
    PlayStep,
}

impl ComputerLevel {
    pub fn new(plan: Plan) -> Self {
        Self { plan }
    }

    fn remember(&self, level: Level, data: &Data) -> Command {
        let choice = Change::new(LAST_LEVEL, level.number());
        Command::change_settings(data, |settings| {
            settings.choose_option(&self.plan.mode.name, choice)
        })
    }

    /// Ratings are of duels, so a partner has none.
    fn any_step(&self, data: &Data) -> Option<Node> {
        let level = self.plan.last_level(data);
        let play = button(msg!("computer-play-step", name = level.title()), Action::PlayStep);
        let both = beside([
            choice(msg!("computer-any-step"), level.rating().to_string(), Action::Step)
                .on(Intent::Confirm, msg!("hint-play"), Action::PlayStep)
                .grow(1)
                .least_width(300.0),
            play.first_if(!Level::all_named().contains(&level)).least_width(200.0),
        ]);
        self.plan.mode.rules.players.versus.then(|| panel([both]))
    }
}

impl Screen for ComputerLevel {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let looks = [
            (decor::GREEN, msg!("computer-about-1")),
            (decor::CYAN, msg!("computer-about-2")),
            (decor::BLUE, msg!("computer-about-3")),
            (decor::VIOLET, msg!("computer-about-4")),
            (decor::PINK, msg!("computer-about-5")),
            (decor::GOLD, msg!("computer-about-6")),
        ];
        let cards = Level::all_named().into_iter().zip(looks).map(|(level, (colour, about))| {
            let marks =
                Level::all_named().map(|step| if step <= level { Mark::Done } else { Mark::Empty });
            let strength = picture(Picture::Marks(marks.into(), Tone::Own(colour)));
            let rating = level.rating().to_string();
            let is_narrow = data.medium.is_narrow();
            let rating =
                small(if is_narrow { rating } else { msg!("computer-rated", rating = rating) });
            let name = row([heading(level.title()).grow(1), rating.right()]);
            card(colour, [name, small(about), strength.decoration()])
                .press(Action::Play(level))
                .verb(msg!("hint-play"))
                .first_if(level == self.plan.last_level(data))
        });
        let body = column([text(msg!("computer-question")), grid(240.0, cards)]);
        screen(words::mode(&self.plan.mode), body.children(self.any_step(data))).most_width(820.0)
    }

    fn place(&self, _: &Data) -> Option<Route> {
        Some(Route::ComputerLevel(Box::new(self.plan.clone())))
    }

    fn address(&self, data: &Data) -> Option<Query> {
        Some(self.plan.address(data))
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let last = self.plan.last_level(data);
        let level = match action {
            Action::Play(level) => level,
            Action::PlayStep => last,
            Action::Step(step) => {
                return self.remember(step.through(&Vec::from_iter(Level::all()), last), data);
            }
        };
        let mut plan = self.plan.clone();
        plan.mode.seat_computers(level);
        self.remember(level, data).and(Command::Replace(Route::play(NewGame::Fresh(plan))))
    }
}
