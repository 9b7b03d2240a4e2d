//! The drills and the openers to drill, each with how the player is getting on.

use fourfall_learn::{Attempt, Drill};
use fourfall_ui::{
    Node, Picture, When, column, grid, heading, lines, picture, screen, small, text,
};
use fourfall_view::{Rgb, Tone};
use fourfall_words::msg;

use super::cards;
use crate::present::learn;
use crate::screen::{Command, Data, Route, Screen, ScreenEvent, Task};

/// Its cards are made again only when progress may have changed.
pub struct DrillsScreen {
    /// It shows the openers, and not the drills.
    is_of_openers: bool,
    content: Node,
}

/// Each is an index.
#[derive(Clone, Hash)]
pub enum Action {
    Drill(usize),
    Opener(usize),
}

impl DrillsScreen {
    pub fn drills(data: &Data) -> Self {
        let cards = Drill::ALL.into_iter().enumerate().map(|(index, drill)| {
            let rounds: Vec<Attempt> =
                data.progress.attempts(drill.id()).map(|(_, attempt)| attempt).collect();
            let figures = match drill {
                Drill::Openers => vec![openers_known(cards::colour(index), data)],
                _ => figures(&rounds, cards::colour(index)),
            };
            let words = lines([heading(drill.title()), small(drill.about()).only(When::Pixels)])
                .children(figures);
            cards::wide(index, cards::sample(sample(drill), data), words)
                .press(Action::Drill(index))
                .help(drill.about())
        });
        Self { is_of_openers: false, content: grid(380.0, cards) }
    }

    pub fn openers(data: &Data) -> Self {
        let cards = Drill::openers().into_iter().enumerate().map(|(index, opener)| {
            let id = Drill::opener_id(opener);
            let clean = data.progress.clean_rounds(&id);
            let guide = match clean {
                0..2 => msg!("drills-guide-shape"),
                2..4 => msg!("drills-guide-piece"),
                _ => msg!("drills-guide-none"),
            };
            let words = lines([heading(&opener.title), small(guide).optional()])
                .children(figures(&data.progress.rounds(&id), cards::colour(index)));
            cards::wide(index, cards::preview(opener, data), words)
                .press(Action::Opener(index))
                .first_if(clean < Drill::KNOWN)
        });
        let about = text(Drill::Openers.about()).tone(Tone::Dim).optional();
        Self { is_of_openers: true, content: column([about, grid(380.0, cards)]) }
    }
}

/// The lesson whose picture stands for a drill.
pub fn sample(drill: Drill) -> &'static str {
    match drill {
        Drill::Finesse => "finesse/three",
        Drill::Stacking => "stacking/well",
        Drill::Openers => "openers/tki",
        Drill::Perfects => "attack/perfect",
        Drill::Spins => "spins/double",
        Drill::Digging => "digging/deep",
        Drill::FourWide => "attack/wide",
    }
}

fn openers_known(colour: Rgb, data: &Data) -> Node {
    let all = Drill::openers();
    let clean = all.iter().map(|opener| data.progress.clean_rounds(&Drill::opener_id(opener)));
    let known = clean.filter(|&rounds| rounds >= Drill::KNOWN).count();
    small(msg!("drills-openers-known", known = known, count = all.len())).tone(Tone::Own(colour))
}

fn figures(rounds: &[Attempt], colour: Rgb) -> Vec<Node> {
    let Some(percent) = learn::clean_rate(rounds) else {
        return vec![small(msg!("drills-untried")).tone(Tone::Own(colour))];
    };
    let tally = match learn::pace(rounds) {
        Some(ms) => msg!(
            "drills-rounds-and-pace",
            rounds = rounds.len(),
            seconds = format!("{:.1}", ms as f64 / 1000.0)
        ),
        None => msg!("drills-rounds", rounds = rounds.len()),
    };
    let trend = picture(Picture::Trend(learn::clean_rates(rounds), colour)).most_height(32.0);
    let mut figures = Vec::from_iter((rounds.len() > 1).then_some(trend));
    figures.push(small(msg!("learn-drills-clean", percent = percent)).tone(Tone::Own(colour)));
    figures.push(small(tally));
    figures
}

impl Screen for DrillsScreen {
    type Action = Action;

    fn view(&self, _: &Data) -> Node {
        let title = if self.is_of_openers { Drill::Openers.title() } else { msg!("learn-drills") };
        screen(title, self.content.clone())
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        Command::Open(match action {
            Action::Drill(index) if Drill::ALL[index] == Drill::Openers => Route::Openers,
            Action::Drill(index) => Route::exercise(Task::drill(Drill::ALL[index], data)),
            Action::Opener(index) => Route::exercise(Task::opener(Drill::openers()[index], data)),
        })
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        if matches!(event, ScreenEvent::Returned | ScreenEvent::DataChanged) {
            *self = if self.is_of_openers { Self::openers(data) } else { Self::drills(data) };
        }
        Command::None
    }
}
