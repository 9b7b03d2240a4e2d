//! Shows a recovery code, once the player has asked to see it.

use fourfall_net::identity::{HeldKey, Key};
use fourfall_ui::{
    Node, button, column, flow, heading, item, label, list, panel, screen, small, strong, text,
};
use fourfall_view::Tone;
use fourfall_words::msg;

use crate::host::Request;
use crate::present::{Copied, player};
use crate::screen::{Command, Data, Route, Screen};

pub enum RecoveryCodeScreen {
    Of(HeldKey),
    /// After an export: the players that it leaves out, each of whose codes can be opened.
    LeftOut(Vec<HeldKey>),
}

impl RecoveryCodeScreen {
    pub fn new(key: Option<Key>, data: &Data) -> Self {
        let all = data.held_keys();
        let wanted = all.iter().find(|held| Some(held.key) == key).cloned();
        wanted.map_or(Self::LeftOut(all), Self::Of)
    }
}

impl Screen for RecoveryCodeScreen {
    /// The index of a key that is left out, or else to copy the code.
    type Action = usize;

    fn view(&self, _: &Data) -> Node {
        let content = match self {
            Self::Of(held) => column([
                panel([column([
                    label(player::named(held)),
                    heading(held.key.recovery_code()).tone(Tone::Accent),
                    small(msg!("recovery-about")),
                ])]),
                flow([button(msg!("recovery-copy"), 0_usize).primary().key('y')]),
            ]),
            Self::LeftOut(keys) => {
                let players = player::labels(keys).into_iter().enumerate().map(|(index, name)| {
                    item([strong(name)]).press(index).verb(msg!("recovery-hint-show"))
                });
                column([text(player::not_in_export()), panel([list(players)])])
            }
        };
        screen(msg!("recovery-title"), content).most_width(620.0)
    }

    fn update(&mut self, index: usize, _: &Data) -> Command {
        match self {
            Self::Of(held) => {
                Command::Host(Request::CopyAndSay(held.key.recovery_code(), Copied::RecoveryCode))
            }
            Self::LeftOut(keys) => Command::Open(Route::RecoveryCode(Some(keys[index].key))),
        }
    }
}
