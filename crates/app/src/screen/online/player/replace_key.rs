//! Gives the player a new key, so that the old one and its recovery code stop working.
//!
//! The new key is stored before the server is told to use it, and the old one stays as a spare. So
//! the player is never locked out by a lost link, a full disk or a server restored from a backup.

use fourfall_input::{HostTime, Listening};
use fourfall_net::Trouble;
use fourfall_net::identity::{HeldKey, KeyState};
use fourfall_net::ranking::{Answer, Question};
use fourfall_ui::Node;
use fourfall_view::Intent;
use fourfall_words::msg;

use crate::online::OnlineEvent;
use crate::present::player;
use crate::screen::{Command, Data, OnlineCommand, POLL, Route, Screen, ScreenEvent};

pub struct ReplaceKeyScreen {
    old: HeldKey,
    step: Step,
}

enum Step {
    Asking,
    Fetching,
    Storing(HeldKey),
    Replacing(HeldKey),
}

impl ReplaceKeyScreen {
    pub fn new(old: HeldKey) -> Self {
        Self { old, step: Step::Asking }
    }

    fn hear_answer(&mut self, answer: Result<Answer, Trouble>) -> Command {
        match (answer, &self.step) {
            (Ok(Answer::FreshKey(key)), Step::Fetching) => {
                let new = HeldKey { key, state: KeyState::Spare, ..self.old.clone() };
                self.step = Step::Storing(new.clone());
                OnlineCommand::KeepKeys(vec![new]).into()
            }
            (Ok(Answer::KeyReplaced), Step::Replacing(new)) => {
                let old = HeldKey { state: KeyState::Spare, ..self.old.clone() };
                let keys = vec![old, HeldKey { state: KeyState::InUse, ..new.clone() }];
                Command::Online(OnlineCommand::KeepKeys(keys))
                    .and(Command::say(msg!("replace-key-done")))
                    .and(Command::Replace(Route::RecoveryCode(Some(new.key))))
            }
            (Ok(_), _) => Command::Back,
            (Err(trouble), _) => Command::say(trouble.to_string()).and(Command::Back),
        }
    }
}

impl Screen for ReplaceKeyScreen {
    /// Whether to.
    type Action = bool;

    fn view(&self, _: &Data) -> Node {
        let Step::Asking = self.step else {
            // Back waits, as the change must not be left half made.
            return super::asking(msg!("replace-key-title")).on(Intent::Back, String::new(), false);
        };
        super::confirmation(
            msg!("replace-key-title"),
            msg!("replace-key-question", player = player::named(&self.old)),
            msg!("replace-key-about"),
            [msg!("replace-key-no"), msg!("replace-key-yes")],
        )
    }

    fn update(&mut self, is_sure: bool, _: &Data) -> Command {
        match self.step {
            Step::Asking if is_sure => {
                self.step = Step::Fetching;
                OnlineCommand::Ask(vec![Question::FreshKey]).into()
            }
            Step::Asking => Command::Back,
            _ => Command::None,
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match (event, &self.step) {
            (ScreenEvent::Online(OnlineEvent::Answered(reply)), _) => {
                self.hear_answer(reply.answer)
            }
            (ScreenEvent::Tick, Step::Storing(new)) => match data.are_keys_kept() {
                None => Command::None,
                Some(true) => {
                    let question = Question::ReplaceKey(new.key.hash());
                    self.step = Step::Replacing(new.clone());
                    OnlineCommand::Ask(vec![question]).into()
                }
                Some(false) => Command::say(msg!("replace-key-failed")).and(Command::Back),
            },
            _ => Command::None,
        }
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        matches!(self.step, Step::Storing(_)).then_some(data.now + POLL)
    }

    fn listening(&self, _: &Data) -> Listening {
        Listening { confirms: true, ..Listening::default() }
    }
}
