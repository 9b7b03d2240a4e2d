//! Asks how strong the computer should be, before it takes the other seats of a game.

use fourfall_modes::Change;
use fourfall_modes::link::Query;
use fourfall_ui::{Mark, Node, Picture, card, column, grid, heading, picture, screen, small, text};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::plan::{LAST_LEVEL, Plan};
use super::route::{NewGame, Route};
use super::{Command, Data, Screen};
use crate::present::format::title;
use crate::present::{decor, words};

pub struct ComputerLevel {
    plan: Plan,
}

/// To play that level, from 1.
#[derive(Clone, Hash)]
pub struct Play(u32);

impl ComputerLevel {
    pub fn new(plan: Plan) -> Self {
        Self { plan }
    }
}

impl Screen for ComputerLevel {
    type Action = Play;

    fn view(&self, data: &Data) -> Node {
        let levels = [
            (decor::GREEN, msg!("computer-about-1")),
            (decor::CYAN, msg!("computer-about-2")),
            (decor::BLUE, msg!("computer-about-3")),
            (decor::VIOLET, msg!("computer-about-4")),
            (decor::PINK, msg!("computer-about-5")),
            (decor::GOLD, msg!("computer-about-6")),
        ];
        let cards = (1..).zip(fourfall_bot::LEVELS.iter().zip(levels)).map(
            |(level, (name, (colour, about)))| {
                let marks =
                    (1..=6).map(|step| if step <= level { Mark::Done } else { Mark::Empty });
                let strength = picture(Picture::Marks(marks.collect(), Tone::Own(colour)));
                card(colour, [heading(title(name.name)), small(about), strength.decoration()])
                    .press(Play(level))
                    .verb(msg!("hint-play"))
                    .first_if(level == self.plan.last_level(data))
            },
        );
        let question = text(msg!("computer-question"));
        screen(words::mode(&self.plan.mode), column([question, grid(240.0, cards)]))
            .most_width(820.0)
    }

    fn place(&self, _: &Data) -> Option<Route> {
        Some(Route::ComputerLevel(Box::new(self.plan.clone())))
    }

    fn address(&self, data: &Data) -> Option<Query> {
        Some(self.plan.address(data))
    }

    fn update(&mut self, Play(level): Play, data: &Data) -> Command {
        let (mut plan, choice) = (self.plan.clone(), Change::new(LAST_LEVEL, level.to_string()));
        let remember = Command::change_settings(data, |settings| {
            settings.choose_option(&plan.mode.name, choice)
        });
        plan.mode.seat_computers(level);
        remember.and(Command::Replace(Route::play(NewGame::Fresh(plan))))
    }
}
