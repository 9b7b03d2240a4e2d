//! Opens a stored game's replay again, paused at the moment where it was left. The page's storage may
//! take a while to fetch it.

use std::task::Poll;

use fourfall_input::HostTime;
use fourfall_ui::{Node, View, screen, small};
use fourfall_words::msg;

use super::{Action, Viewer};
use crate::screen::{Command, Data, POLL, Route, Screen, ScreenEvent};

pub struct StoredReplay {
    id: String,
    ms: u64,
    viewer: Option<Viewer>,
}

impl StoredReplay {
    pub fn new(id: String, ms: u64) -> Self {
        Self { id, ms, viewer: None }
    }
}

impl Screen for StoredReplay {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        match &self.viewer {
            Some(viewer) => viewer.view(data),
            None => screen(msg!("viewer-title"), small(msg!("viewer-loading"))),
        }
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        self.viewer.as_mut().map_or(Command::None, |viewer| viewer.update(action, data))
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        if let Some(viewer) = &mut self.viewer {
            return viewer.hear(event, data);
        }
        match data.replay_with_id(&self.id) {
            Poll::Pending => {}
            Poll::Ready(None) => return Command::Back,
            Poll::Ready(Some(replay)) => {
                self.viewer = Some(Viewer::paused_at(replay, self.ms, data))
            }
        }
        Command::None
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        self.viewer.as_ref().map_or(Some(data.now + POLL), |viewer| viewer.next_wake(data))
    }

    fn place(&self, data: &Data) -> Option<Route> {
        self.viewer.as_ref()?.place(data)
    }

    fn game(&self, data: &Data) -> Option<View> {
        self.viewer.as_ref()?.game(data)
    }
}
