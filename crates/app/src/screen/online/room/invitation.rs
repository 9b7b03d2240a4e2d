//! A room's link and QR code, as large as the screen allows.

use fourfall_net::Server;
use fourfall_ui::{
    Align, Node, Picture, beside, button, column, flow, lines, picture, screen, small, strong, text,
};
use fourfall_view::Intent;
use fourfall_words::msg;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::host::Request;
use crate::online::RoomSession;
use crate::present::Copied;
use crate::screen::{Command, Data, OnlineCommand, Screen};

pub struct InvitationScreen;

#[derive(Clone, Hash)]
pub enum Action {
    Copy,
    NextAddress,
}

pub struct Invite {
    pub code: String,
    pub link: String,
    /// Who can reach a room in this program.
    pub note: Option<String>,
    pub qr: Vec<Vec<bool>>,
}

/// Those of a room in this program, on each network that this machine is on.
fn addresses(room: &RoomSession) -> &[Server] {
    room.served.as_ref().map_or(&[], |served| &served.on_network)
}

fn link(room: &RoomSession) -> Option<String> {
    match addresses(room).first() {
        Some(address) => Some(address.link(room.client.ticket()?.0)),
        None => room.client.invitation(),
    }
}

pub fn of(room: &RoomSession) -> Option<Invite> {
    let note = room.served.as_ref().map(|served| {
        let reach = match served.has_page {
            _ if served.on_network.is_empty() => msg!("invite-local"),
            true => msg!("invite-network"),
            false => msg!("invite-no-page"),
        };
        let others = served.on_network.iter().skip(1).map(|other| other.name().to_owned());
        match served.on_network.len() {
            0 | 1 => reach,
            _ => msg!("invite-also-at", reach = reach, others = fourfall_words::list(others)),
        }
    });
    let link = link(room)?;
    let rows = |qr: QrCode| {
        (0..qr.size()).map(|y| (0..qr.size()).map(|x| qr.get_module(x, y)).collect()).collect()
    };
    let qr = QrCode::encode_text(&link, QrCodeEcc::Low).map_or(Vec::new(), rows);
    Some(Invite { code: room.client.ticket()?.0.to_string(), link, note, qr })
}

pub fn copy(room: &RoomSession) -> Command {
    let copy = |link| Command::Host(Request::CopyAndSay(link, Copied::Invitation));
    link(room).map_or(Command::None, copy)
}

impl Screen for InvitationScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let content = data.online.room.as_ref().and_then(|room| {
            let invite = of(room)?;
            let next = (addresses(room).len() > 1).then(|| {
                button(msg!("invite-next-address"), Action::NextAddress).shortcut(Intent::Right)
            });
            let words = column([
                text(msg!("invite-about")).optional(),
                picture(Picture::Code(invite.code)),
                lines([strong(invite.link)]).children(invite.note.map(small)),
                flow([button(msg!("invite-copy"), Action::Copy).primary().key('y')]).children(next),
            ]);
            let qr = picture(Picture::Qr(invite.qr)).least_width(250.0);
            Some(beside([qr, words.sinks(Align::Centre).grow(1).least_width(300.0)]).centred())
        });
        screen(msg!("invite-title"), column(content).sinks(Align::Centre)).most_width(860.0)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        match action {
            Action::Copy => data.online.room.as_ref().map_or(Command::None, copy),
            Action::NextAddress => OnlineCommand::NextAddress.into(),
        }
    }
}
