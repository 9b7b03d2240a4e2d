//! What stands in a room's place while the player is connecting, or after that has failed.

use fourfall_net::message::Goal;
use fourfall_net::{Refusal, Trouble};
use fourfall_ui::{Node, button, column, flow, panel, screen, small, strong};
use fourfall_view::Tone;
use fourfall_words::msg;

use super::action::Action;
use crate::online::RoomSession;

pub fn view(room: Option<&RoomSession>) -> Node {
    let connecting = msg!("lobby-connecting");
    let Some(room) = room else { return screen(connecting, column([])) };
    let (destination, trouble) = (room.client.destination(), room.client.trouble());
    let place = match destination.goal {
        Goal::Join(code) => {
            msg!("lobby-place", code = code.to_string(), server = destination.server.name())
        }
        _ => msg!("online-server-named", server = destination.server.name()),
    };
    let (title, words) = match trouble {
        None => (connecting, strong(msg!("lobby-one-moment"))),
        Some(trouble) => (
            match room.is_for_ranking() {
                true => msg!("lobby-ranked-trouble"),
                false => msg!("lobby-trouble"),
            },
            strong(trouble.to_string()).tone(Tone::Gold),
        ),
    };
    let next = match trouble {
        None => None,
        Some(Trouble::Refused(Refusal::NoSuchRoom)) if !room.is_for_ranking() => {
            Some(button(msg!("lobby-another-code"), Action::AnotherCode))
        }
        Some(trouble) if room.is_gone() || *trouble == Trouble::Refused(Refusal::DailyTried) => {
            Some(button(msg!("lobby-go-back"), Action::Leave))
        }
        Some(_) => Some(button(msg!("lobby-try-again"), Action::TryAgain)),
    };
    screen(title, column([panel([words, small(place)]), flow(next.map(Node::primary))]))
        .most_width(620.0)
}
