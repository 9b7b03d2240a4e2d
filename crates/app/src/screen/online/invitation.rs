//! A room's link and QR code, as large as the screen allows.

use fourfall_net::Server;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Invite, Page};

use crate::host::Request;
use crate::online::RoomSession;
use crate::present::Copied;
use crate::present::lobby;
use crate::screen::context::Context;
use crate::screen::interface::{OldScreen, back_hint, page_view};
use crate::screen::route::Nav;
use fourfall_input::{Keymap, Listening};

pub struct InvitationScreen;

/// Those of a room in this program, on each network that this machine is on.
fn addresses(stay: &RoomSession) -> &[Server] {
    stay.served.as_ref().map_or(&[], |served| &served.on_network)
}

fn link(stay: &RoomSession) -> Option<String> {
    match addresses(stay).first() {
        Some(address) => Some(address.link(stay.client.ticket()?.0)),
        None => stay.client.invitation(),
    }
}

pub fn of(stay: &RoomSession) -> Option<Invite> {
    let mut note = String::from(match &stay.served {
        Some(served) if served.on_network.is_empty() => "Only this computer can reach it.",
        Some(served) if served.has_page => "Open to every device on your network.",
        Some(_) => "Open to your network. This build has no page for browsers.",
        None => "",
    });
    match addresses(stay) {
        [] | [_] => {}
        [_, other] => note += &format!(" Also at {}.", other.name()),
        [_, other, rest @ ..] => {
            note += &format!(" Also at {} and {} more.", other.name(), rest.len())
        }
    }
    Some(lobby::invite(stay.client.ticket()?.0, link(stay)?, &note))
}

pub fn copy(cx: &mut Context) {
    let link = cx.online.room.as_ref().and_then(link);
    cx.requests.extend(link.map(|link| Request::CopyAndSay(link, Copied::Invitation)));
}

fn next_address(cx: &mut Context) {
    let served = cx.online.room.as_mut().and_then(|stay| stay.served.as_mut());
    if let Some(served) = served.filter(|served| !served.on_network.is_empty()) {
        served.on_network.rotate_left(1);
    }
}

impl OldScreen for InvitationScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::to([Intent::Confirm, Intent::CopyLink, Intent::Right, Intent::Back])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Back => return Nav::Back,
            Intent::Confirm | Intent::CopyLink => copy(cx),
            Intent::Right => next_address(cx),
            _ => {}
        }
        Nav::Stay
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let blocks = cx.online.room.as_ref().and_then(of).map(Block::Invite).into_iter().collect();
        let page = Page { title: Some("Invite friends".into()), blocks, ..Page::default() };
        let mut hints = vec![keys.hint(Intent::Confirm, "copy the link"), back_hint(keys)];
        if cx.online.room.as_ref().is_some_and(|stay| addresses(stay).len() > 1) {
            hints.insert(1, keys.hint(Intent::Right, "next address"));
        }
        page_view(cx, page, hints)
    }
}
