//! Waits for a stored game's replay, which the page's storage may take a while to fetch.

use std::task::Poll;

use fourfall_input::HostTime;
use fourfall_play::Replay;
use fourfall_ui::{Node, screen, small};
use fourfall_words::msg;

use super::{Command, Data, POLL, Route, Screen, ScreenEvent};

pub struct StoredReplay {
    /// That of its record.
    id: String,
    /// Where it leads.
    then: Box<dyn Fn(Replay) -> Route>,
}

impl StoredReplay {
    pub fn new(id: String, then: impl Fn(Replay) -> Route + 'static) -> Self {
        Self { id, then: Box::new(then) }
    }
}

impl Screen for StoredReplay {
    type Action = ();

    fn view(&self, _: &Data) -> Node {
        screen(msg!("analysis-title"), small(msg!("analysis-loading")))
    }

    fn update(&mut self, (): (), _: &Data) -> Command {
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match data.replay_with_id(&self.id) {
            _ if matches!(event, ScreenEvent::Closed) => Command::None,
            Poll::Pending => Command::None,
            Poll::Ready(None) => Command::Back.and(Command::say(msg!("records-no-replay"))),
            Poll::Ready(Some(replay)) => Command::Replace((self.then)(replay)),
        }
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        Some(data.now + POLL)
    }
}
