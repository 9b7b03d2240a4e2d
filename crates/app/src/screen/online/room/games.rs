//! What a room plays: the host's choice of mode, and that mode's options.

use fourfall_modes::{Mode, ModeOption};
use fourfall_net::message::Command as RoomCommand;
use fourfall_net::rules::{self, Contest};
use fourfall_ui::{Node, column, grid, label, lines, list, panel, screen, small, title};
use fourfall_view::Step;
use fourfall_words::msg;

use super::action::send;
use super::send_and_return;
use super::settings::hosts_choice;
use crate::present::{lobby, words};
use crate::screen::online::mode_cards::{self, ModeCard};
use crate::screen::{Command, Data, Screen};

fn room_mode(data: &Data) -> Option<&Mode> {
    data.online.room.as_ref()?.client.room().map(|(_, mode)| mode)
}

pub struct GamePicker {
    cards: Vec<ModeCard>,
}

impl GamePicker {
    pub fn new(data: &Data) -> Self {
        let modes = data.catalog.modes().filter(|mode| rules::suits_a_room(mode));
        Self { cards: modes.map(|mode| ModeCard::new(mode, data)).collect() }
    }
}

impl Screen for GamePicker {
    /// A mode's name.
    type Action = String;

    fn view(&self, data: &Data) -> Node {
        let chosen = room_mode(data).map(|mode| &mode.name);
        let group = |contest| {
            let cards = self.cards.iter().filter(|card| Contest::of(&card.mode) == contest);
            let cards = cards.map(|card| {
                card.node(&card.mode.description).first_if(Some(&card.mode.name) == chosen)
            });
            lines([label(lobby::contest(contest)), grid(mode_cards::WIDTH, cards)])
        };
        let groups = [Contest::Versus, Contest::SharedWell, Contest::Race].map(group);
        screen(msg!("lobby-game"), column(groups))
    }

    fn update(&mut self, name: String, data: &Data) -> Command {
        let chosen = self.cards.iter().find(|card| card.mode.name == name);
        match (chosen, &data.online.room) {
            // To choose the same game again would only undo its options.
            _ if room_mode(data).is_some_and(|mode| mode.name == name) => Command::Back,
            (Some(card), Some(room)) => {
                send_and_return(RoomCommand::Rules(rules::write(&card.mode)), room)
            }
            _ => Command::Back,
        }
    }
}

pub struct GameOptions;

/// Those that this machine's mode of that name offers, but for what the lobby itself sets.
fn options(mode: &Mode, data: &Data) -> Vec<ModeOption> {
    const OF_LOBBY: [&str; 4] = ["players.", "computer.", "handicap.", "practice."];
    let is_of_lobby = |key: &str| {
        key != "players.targeting" && OF_LOBBY.iter().any(|prefix| key.starts_with(prefix))
    };
    let mut options = data.catalog.find(&mode.name).unwrap_or_default().options;
    options.retain(|option| !is_of_lobby(&option.key));
    options
}

impl Screen for GameOptions {
    /// An option's index, and which way.
    type Action = (usize, Step);

    fn view(&self, data: &Data) -> Node {
        let content = data.online.room.as_ref().zip(room_mode(data)).map(|(room, mode)| {
            let about = data
                .catalog
                .find(&mode.name)
                .map_or_else(|_| msg!("lobby-hosts-own-mode"), |listed| listed.description);
            let rows: Vec<Node> = (options(mode, data).iter().enumerate())
                .map(|(index, option)| {
                    hosts_choice(room, option.label.clone(), option.shown(mode), move |step| {
                        (index, step)
                    })
                })
                .collect();
            let contest = label(lobby::contest(Contest::of(mode)));
            column([lines([contest, title(words::mode(mode)), small(about)])])
                .children((!rows.is_empty()).then(|| panel([list(rows)])))
        });
        screen(msg!("lobby-options"), column(content)).most_width(620.0)
    }

    fn update(&mut self, (index, step): Self::Action, data: &Data) -> Command {
        let changed = room_mode(data).and_then(|mode| {
            let change = options(mode, data).get(index)?.step(mode, step == Step::Forward)?;
            mode.changed(&[change]).ok()
        });
        changed.map_or(Command::None, |mode| send(RoomCommand::Rules(rules::write(&mode))))
    }
}
