//! The games that were left before their end: going on with one, or discarding it.

use fourfall_store::saves::Save;
use fourfall_ui::{
    Node, When, button, button_face, card, chip, column, flow, grid, heading, lines, list, pair,
    row, screen, small, well,
};
use fourfall_view::{Device, Intent, Stat, Tone};
use fourfall_words::{msg, thousands};

use crate::present::format::clock;
use crate::present::scene::Scene;
use crate::present::{decor, goals, sides, variant, words};
use crate::screen::route::Route;
use crate::screen::{Command, Data, Screen, ScreenEvent};

/// Only the latest show their wells, as each must be played through for that.
const PICTURED: usize = 12;

pub struct Unfinished {
    saves: Vec<Save>,
}

/// The first two have the name of a save.
#[derive(Clone, Hash)]
pub enum Action {
    Continue(String),
    Discard(String),
    Close,
}

impl Unfinished {
    pub fn new(data: &Data) -> Self {
        Self { saves: data.saves() }
    }
}

fn figures(save: &Save) -> Vec<Stat> {
    let (rules, result) = (&save.replay.header.mode.rules, save.replay.result);
    let mut figures = match rules.players.versus {
        true => vec![
            Stat::new(msg!("unfinished-round"), save.series().round + 1),
            Stat::new(msg!("unfinished-wins"), sides::score(save.series())),
        ],
        false => vec![
            Stat::new(goals::score_label(rules), thousands(result.score)),
            Stat::new(msg!("unfinished-lines"), result.lines),
            Stat::new(msg!("unfinished-level"), result.level),
        ],
    };
    figures.push(Stat::new(msg!("unfinished-time"), clock(save.time())));
    figures
}

fn save_card(save: &Save, is_pictured: bool, data: &Data) -> Node {
    let mode = &save.replay.header.mode;
    // To see the well of a timed game would be time to think.
    let picture = (is_pictured && !mode.is_timed()).then(|| {
        let scene = Scene::still(mode, &save.series().game, &data.settings);
        well(scene.well(0), 11.0).most_width(130.0).most_height(230.0)
    });
    let discard = button(msg!("unfinished-discard"), Action::Discard(save.name.clone()));
    let changes =
        variant::words(&mode.name, &save.replay.header.variant.to_string(), &data.catalog);
    let changes = (!changes.is_empty()).then(|| small(changes).tone(Tone::Plain));
    let details = lines([
        list([heading(words::mode(mode))]).children(changes),
        small(msg!("unfinished-left", day = data.day(save.replay.date))),
        list(figures(save).into_iter().map(pair)),
        flow([
            button_face(msg!("play-continue")).only(When::Pixels),
            chip(msg!("play-continue"), Tone::Accent).only(When::Cells),
            discard.shortcut(Intent::Delete).shortcut(Intent::Options),
        ]),
    ]);
    let card = card(decor::colour(mode), [row(picture).child(details.grow(1))])
        .press(Action::Continue(save.name.clone()))
        .verb(msg!("hint-continue"));
    // Only a gamepad needs that button for discarding. The key closes the list that it opened.
    match data.device {
        Device::Gamepad => card,
        _ => card.on(Intent::Options, String::new(), Action::Close),
    }
}

impl Screen for Unfinished {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let cards = self.saves.iter().enumerate();
        let cards = cards.map(|(index, save)| save_card(save, index < PICTURED, data));
        screen(msg!("unfinished-title"), column([grid(360.0, cards)]))
    }

    fn update(&mut self, action: Action, _: &Data) -> Command {
        let (Action::Continue(name) | Action::Discard(name)) = &action else {
            return Command::Back;
        };
        match (self.saves.iter().find(|save| save.name == *name), &action) {
            (Some(save), Action::Continue(_)) => Command::Replace(Route::resume(save)),
            (Some(save), _) => Command::Open(Route::discard(save)),
            (None, _) => Command::None,
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Returned | ScreenEvent::DataChanged => *self = Self::new(data),
            ScreenEvent::Opened | ScreenEvent::Tick if self.saves.is_empty() => {
                return Command::Back;
            }
            _ => {}
        }
        Command::None
    }
}
