//! The view of a lobby, and of the way into it.

use fourfall_net::limits;
use fourfall_net::message::Goal;
use fourfall_net::{Refusal, Trouble};
use fourfall_ui::View;
use fourfall_view::{Block, Device, Hint, Intent, List, Member, Page, Room, Tone};

use super::LobbyScreen;
use super::rows::{self, Place};
use crate::online::RoomSession;
use crate::present::lobby;
use crate::screen::context::Context;
use crate::screen::interface::{back_hint, change_hint, choose_hint, page_view};
use crate::screen::online::invitation;
use fourfall_input::Keymap;

/// More of a draft than any box has room for.
fn tail(draft: &str) -> &str {
    let start = draft.char_indices().rev().nth(limits::CHAT).map_or(0, |(index, _)| index);
    &draft[start..]
}

fn member(place: Place, stay: &RoomSession) -> Option<Member> {
    let ((room, mode), own) = (stay.client.room()?, stay.client.member());
    match place {
        Place::Seat(id) => {
            let index = room.seats.iter().position(|seat| seat.id == id)?;
            let is_muted =
                room.seats[index].member().is_some_and(|member| stay.muted.contains(&member));
            Some(lobby::seat(room, mode, index, own, is_muted))
        }
        Place::Spectator(id) => {
            let spectator = room.spectators.iter().find(|spectator| spectator.member == id)?;
            Some(lobby::spectator(room, spectator, own, stay.muted.contains(&id)))
        }
        Place::AddComputer => Some(Member {
            name: "+ Add a computer".into(),
            about: String::new(),
            colour: None,
            mark: None,
        }),
        _ => None,
    }
}

impl LobbyScreen {
    pub(super) fn show(&self, stay: &RoomSession, cx: &Context, keys: &Keymap) -> View {
        let (Some(room), Some(invite)) = (stay.lobby(), invitation::of(stay)) else {
            return self.show_absence(cx, keys);
        };
        let (settings, members): (Vec<Place>, Vec<Place>) =
            rows::all(stay).into_iter().partition(|place| place.is_setting());
        let is_touch = cx.device == Device::Touch;
        let chosen = |places: &[Place]| {
            places.iter().position(|&place| Some(place) == self.chosen && !is_touch)
        };
        let is_on_button = chosen(&members).or(chosen(&settings)).is_none();
        let mut button = keys.hint(Intent::Ready, Self::main_action(stay).0);
        if is_on_button && self.draft.is_none() {
            button.prompts[0].label = keys.label(Intent::Confirm);
        }
        let is_heard = |line: &&fourfall_net::lobby::ChatLine| !stay.muted.contains(&line.member);
        let page = Page {
            title: Some(format!("Room {}", invite.code)),
            room: Some(Box::new(Room {
                invite,
                share: if is_touch {
                    keys.hint(Intent::Invite, "Invite")
                } else {
                    keys.hint(Intent::CopyLink, "Copy the link")
                },
                members: members.iter().filter_map(|&place| member(place, stay)).collect(),
                chosen_member: chosen(&members),
                settings: List {
                    items: settings
                        .iter()
                        .filter_map(|&place| rows::setting(place, stay))
                        .collect(),
                    selected: chosen(&settings).unwrap_or(0),
                    focused: chosen(&settings).is_some(),
                },
                status: lobby::status(&stay.client, room, cx.now.0),
                button,
                chat: stay
                    .client
                    .chat()
                    .iter()
                    .filter(is_heard)
                    .map(|line| (line.name.clone(), line.text.clone()))
                    .collect(),
                draft: self.draft.as_deref().map(|draft| tail(draft).to_owned()),
            })),
            ..Page::default()
        };
        page_view(cx, page, self.hints(is_on_button, keys))
    }

    fn hints(&self, is_on_button: bool, keys: &Keymap) -> Vec<Hint> {
        if self.draft.is_some() {
            return vec![keys.hint(Intent::Confirm, "send"), keys.hint(Intent::Back, "cancel")];
        }
        if keys.device == Device::Touch {
            return vec![
                keys.hint(Intent::EditText, "chat"),
                keys.hint(Intent::WarmUp, "warm up"),
                keys.hint(Intent::Back, "leave"),
            ];
        }
        let mut hints = vec![choose_hint(keys)];
        if is_on_button {
            hints.extend(
                [
                    (Intent::Chat, "chat"),
                    (Intent::CopyLink, "copy link"),
                    (Intent::Invite, "invite"),
                    (Intent::WarmUp, "warm up"),
                ]
                .map(|(intent, does)| keys.hint(intent, does)),
            );
            hints.push(keys.hint(Intent::Back, "leave"));
        } else {
            hints.extend([
                change_hint(keys),
                keys.hint(Intent::Confirm, "open"),
                keys.hint(Intent::Chat, "chat"),
                back_hint(keys),
            ]);
        }
        hints
    }

    /// While it is connecting, or after it has given up.
    pub(super) fn show_absence(&self, cx: &Context, keys: &Keymap) -> View {
        let place = match &self.trip.goal {
            Goal::Join(code) => format!("Room {code}, on {}", self.trip.server.name()),
            _ => format!("Server: {}", self.trip.server.name()),
        };
        let server = Block::Text(place, Tone::Dim);
        let (title, blocks) = match cx.online.room.as_ref().and_then(|stay| stay.client.trouble()) {
            Some(trouble) => {
                let does = if Self::has_wrong_code(cx) { "Try another code" } else { "Try again" };
                let again = Block::Button(keys.hint(Intent::Confirm, does));
                let mut blocks = vec![Block::Text(trouble.to_string(), Tone::Gold), server];
                if *trouble != Trouble::Refused(Refusal::DailyTried) {
                    blocks.push(again);
                }
                let is_ranked = matches!(self.trip.goal, Goal::Errand(_));
                (if is_ranked { "Ranked play" } else { "Not in the room" }, blocks)
            }
            None => ("Connecting", vec![Block::Text("One moment…".into(), Tone::Plain), server]),
        };
        page_view(
            cx,
            Page { title: Some(title.into()), blocks, ..Page::default() },
            vec![back_hint(keys)],
        )
    }
}
