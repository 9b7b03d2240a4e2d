//! Asks before anything is deleted. The focus starts on keeping it.

use fourfall_input::Listening;
use fourfall_modes::error::printable;
use fourfall_store::deletion::Deletion;
use fourfall_store::names::{SAVES, split};
use fourfall_store::usage::Kind;
use fourfall_ui::{Node, button, column, heading, lines, panel, screen, small};
use fourfall_view::Tone;
use fourfall_words::msg;

use crate::present::format::clock;
use crate::present::outcome::outcome;
use crate::present::words;
use crate::screen::{Command, Data, FileCommand, Screen};

pub struct DeleteScreen(pub Deletion);

#[derive(Clone, Hash)]
pub enum Action {
    Keep,
    Delete,
    OnlyReplay,
}

fn question(deletion: &Deletion, data: &Data) -> String {
    match deletion {
        Deletion::Game(game) => msg!(
            "delete-game",
            mode = words::mode_named(&game.mode),
            day = data.day(game.date),
            outcome = outcome(game)
        ),
        Deletion::File(name) if split(name).0 == SAVES => match data.save_named(name) {
            Some(save) => msg!(
                "delete-named-save",
                mode = words::mode(&save.replay.header.mode),
                time = clock(save.time())
            ),
            None => msg!("delete-save"),
        },
        Deletion::File(name) => match data.mode_in_file(name) {
            Some(mode) => msg!("delete-mode", mode = printable(&words::mode(mode))),
            None => msg!("delete-unknown-mode"),
        },
        Deletion::All(Kind::Records) => msg!("delete-records"),
        Deletion::All(Kind::Replays) => msg!("delete-replays"),
        Deletion::All(Kind::Saves) => msg!("delete-saves"),
        Deletion::All(Kind::Modes) => msg!("delete-modes"),
        Deletion::All(Kind::Learning) => msg!("delete-learning"),
        Deletion::All(Kind::Settings) => msg!("delete-settings"),
        Deletion::Everything => msg!("delete-everything"),
    }
}

impl Screen for DeleteScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let choices = match &self.0 {
            Deletion::Game(game) if data.has_file(&game.replay_name()) => vec![
                button(msg!("delete-with-replay"), Action::Delete),
                button(msg!("delete-only-replay"), Action::OnlyReplay),
            ],
            _ => vec![button(msg!("delete-yes"), Action::Delete)],
        };
        let keep = button(msg!("delete-no"), Action::Keep).primary();
        let buttons =
            lines([keep]).children(choices.into_iter().map(|choice| choice.tone(Tone::Warning)));
        let warning = small(msg!("delete-warning"));
        let title = match &self.0 {
            Deletion::File(name) if split(name).0 == SAVES => msg!("unfinished-discard"),
            _ => msg!("delete-title"),
        };
        screen(title, column([panel([heading(question(&self.0, data)), warning]), buttons]))
            .most_width(560.0)
    }

    fn update(&mut self, action: Action, _: &Data) -> Command {
        let deletion = match (action, &self.0) {
            (Action::Delete, deletion) => deletion.clone(),
            (Action::OnlyReplay, Deletion::Game(game)) => Deletion::File(game.replay_name()),
            _ => return Command::Back,
        };
        Command::Files(FileCommand::Delete(deletion)).and(Command::Back)
    }

    fn listening(&self, _: &Data) -> Listening {
        Listening { confirms: true, ..Listening::default() }
    }
}
