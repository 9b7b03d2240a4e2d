//! What every page that is opened from a lobby has: the count to a match that would start without
//! the player, and the way back when the room has gone.

use fourfall_input::HostTime;
use fourfall_net::lobby::Status;
use fourfall_ui::{Node, Role, words};

use crate::present::lobby;
use crate::screen::{Command, Data, Screen, ScreenEvent};

pub struct OverLobby<S>(pub S);

impl<S: Screen> Screen for OverLobby<S> {
    type Action = S::Action;

    fn view(&self, data: &Data) -> Node {
        let count = data.online.live_room().and_then(|room| {
            let lobby = room.lobby().filter(|lobby| matches!(lobby.status, Status::StartsAt(_)))?;
            Some(words(lobby::status(&room.client, lobby, data.now.0).0, Role::Notice).grow(1))
        });
        self.0.view(data).footer(count)
    }

    fn update(&mut self, action: Self::Action, data: &Data) -> Command {
        self.0.update(action, data)
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Opened | ScreenEvent::Tick if data.online.live_room().is_none() => {
                Command::Back
            }
            event => self.0.hear(event, data),
        }
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        data.online.live_room()?.next_count(data.now)
    }
}
