//! The packs of puzzles, built in and the player's own.

use std::rc::Rc;

use fourfall_learn::library;
use fourfall_modes::Pack;
use fourfall_ui::{Node, Picture, When, grid, heading, lines, picture, screen, small};
use fourfall_view::{Tone, WellView};
use fourfall_words::msg;

use super::cards;
use crate::screen::{Command, Data, Route, Screen, ScreenEvent};

pub struct Shelf {
    packs: Vec<(Rc<Pack>, WellView)>,
    stamp: u64,
}

/// The pack with that name and title. Two files can give one name.
#[derive(Clone, Hash)]
pub struct Open(String, String);

impl Shelf {
    pub fn new(data: &Data) -> Self {
        let built_in = library::PACKS.iter().map(|built_in| built_in.pack().clone());
        let packs = built_in.chain(data.own_packs()).map(|pack| {
            let preview = cards::preview(&pack.puzzles[pack.puzzles.len() / 2], data);
            (Rc::new(pack), preview)
        });
        Self { packs: packs.collect(), stamp: data.packs_stamp() }
    }
}

/// How much of a pack is solved, in words and as a bar.
pub fn progress(pack: &Pack, tone: Tone, data: &Data) -> [Node; 2] {
    let done = pack.puzzles.iter().filter(|puzzle| data.progress.has_solved(&puzzle.id)).count();
    let count = pack.puzzles.len();
    [
        small(msg!("learn-packs-solved", done = done, count = count)).tone(tone),
        picture(Picture::Meter((1000 * done / count) as u16, tone)),
    ]
}

impl Screen for Shelf {
    type Action = Open;

    fn view(&self, data: &Data) -> Node {
        let cards = self.packs.iter().enumerate().map(|(index, (pack, preview))| {
            let colour = cards::colour(index);
            let words = lines([heading(&pack.title), small(&pack.about).only(When::Pixels)])
                .children(progress(pack, Tone::Own(colour), data));
            cards::wide(index, preview.clone(), words)
                .press(Open(pack.name.clone(), pack.title.clone()))
                .help(&pack.about)
                .first_if(pack.puzzles.iter().any(|puzzle| !data.progress.has_solved(&puzzle.id)))
        });
        screen(msg!("learn-packs"), grid(380.0, cards))
    }

    fn update(&mut self, Open(name, title): Open, _: &Data) -> Command {
        let found = self.packs.iter().find(|(pack, _)| pack.name == name && pack.title == title);
        found.map_or(Command::None, |(pack, _)| Command::Open(Route::Pack(Rc::clone(pack))))
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Returned if self.stamp == data.packs_stamp() => {}
            ScreenEvent::Returned | ScreenEvent::DataChanged => *self = Self::new(data),
            _ => {}
        }
        Command::None
    }
}
