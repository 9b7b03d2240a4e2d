//! Asks for a new title for one of the player's own puzzles.

use fourfall_modes::LONGEST_TITLE;
use fourfall_modes::error::printable;
use fourfall_store::packs::Edit;
use fourfall_ui::{Field, Node, column, field, screen, text};
use fourfall_words::msg;

use crate::screen::question::Answer;
use crate::screen::{Command, Data, LearnCommand, Screen};

pub struct RenamePuzzle {
    pub pack: String,
    pub id: String,
    pub title: String,
}

/// What was typed as a title, or why it is none.
pub fn puzzle_title(typed: &str) -> Result<String, String> {
    let title = printable(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
    if title.chars().count() > LONGEST_TITLE {
        return Err(msg!("editor-name-too-long", most = LONGEST_TITLE));
    }
    Ok(title)
}

impl Screen for RenamePuzzle {
    type Action = Answer;

    fn view(&self, _: &Data) -> Node {
        let input = Field { value: Some(self.title.clone()), ..Field::default() };
        let content =
            column([text(msg!("pack-rename-about")), field(msg!("editor-name"), input, Answer)]);
        screen(msg!("pack-rename-title"), content).most_width(620.0)
    }

    fn update(&mut self, Answer(typed): Answer, _: &Data) -> Command {
        match puzzle_title(&typed) {
            Err(why) => Command::Refuse(why),
            Ok(title) if title.is_empty() => Command::Refuse(msg!("field-empty")),
            Ok(title) if title == self.title => Command::Back,
            Ok(title) => {
                let (pack, id) = (self.pack.clone(), self.id.clone());
                Command::from(LearnCommand::ChangePuzzle { pack, id, edit: Edit::Retitle(title) })
                    .and(Command::Back)
            }
        }
    }
}
