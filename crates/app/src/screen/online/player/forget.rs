//! Asks whether the server should delete all that it has of the player, and has it do so.

use fourfall_input::Listening;
use fourfall_net::OwnPlayer;
use fourfall_net::ranking::{Answer, Question};
use fourfall_ui::Node;
use fourfall_words::msg;

use crate::online::OnlineEvent;
use crate::screen::{Command, Data, OnlineCommand, Screen, ScreenEvent};

pub struct ForgetScreen;

impl Screen for ForgetScreen {
    /// Whether to.
    type Action = bool;

    fn view(&self, data: &Data) -> Node {
        if data.online.requests.asking() == Some(&Question::Forget) {
            return super::asking(msg!("forget-title"));
        }
        let server = data.server().map(|server| server.name().to_owned()).unwrap_or_default();
        super::confirmation(
            msg!("forget-title"),
            msg!("forget-question", server = server),
            msg!("forget-about"),
            [msg!("forget-no"), msg!("forget-yes")],
        )
    }

    fn update(&mut self, is_sure: bool, _: &Data) -> Command {
        if is_sure { OnlineCommand::Ask(vec![Question::Forget]).into() } else { Command::Back }
    }

    fn hear(&mut self, event: ScreenEvent, _: &Data) -> Command {
        let ScreenEvent::Online(OnlineEvent::Answered(reply)) = event else { return Command::None };
        match reply.answer {
            _ if reply.question != Question::Forget => Command::None,
            Ok(Answer::Forgotten) => OwnPlayer::in_use(&reply.players)
                .map_or(Command::None, |player| OnlineCommand::ForgetKey(player.held.key).into())
                .and(Command::say(msg!("forget-done")))
                .and(Command::Back),
            Ok(_) => Command::None,
            Err(trouble) => Command::say(trouble.to_string()).and(Command::Focus(None)),
        }
    }

    fn listening(&self, _: &Data) -> Listening {
        Listening { confirms: true, ..Listening::default() }
    }
}
