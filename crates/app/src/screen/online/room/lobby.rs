//! The lobby: the invitation, who is here, the room's settings, its chat, and the main button.

use fourfall_modes::Mode;
use fourfall_net::lobby::Lobby;
use fourfall_net::message::Command as RoomCommand;
use fourfall_ui::{
    Align, Gap, Node, Picture, When, beside, button, card, chip, column, flow, item, label, lines,
    list, log, panel, picture, row, screen, scroll, small, strong, well,
};
use fourfall_view::{Intent, Tone, WellView};
use fourfall_words::msg;

use super::action::Action;
use super::{invitation, settings};
use crate::online::RoomSession;
use crate::present::decor;
use crate::present::lobby::{self, Member};
use crate::screen::online::Who;
use crate::screen::{Data, chat};

/// What the main button says, and the command that it gives. With none, it shows the match.
pub fn main_button(room: &RoomSession) -> (String, Option<RoomCommand>) {
    let own = room.lobby().zip(room.client.member());
    match own.and_then(|(lobby, own)| lobby.seats_of(own).next()) {
        _ if room.is_playing() => (msg!("lobby-back-to-match"), None),
        _ if room.arena().is_some() => (msg!("lobby-watch"), None),
        Some(seat) if seat.is_ready => {
            (msg!("lobby-cancel-ready"), Some(RoomCommand::Ready(false)))
        }
        Some(_) => (msg!("lobby-get-ready"), Some(RoomCommand::Ready(true))),
        None => (msg!("lobby-take-seat"), Some(RoomCommand::Watch(false))),
    }
}

fn invitation(room: &RoomSession) -> Option<Node> {
    let invite = invitation::of(room)?;
    let buttons = flow([
        button(msg!("invite-copy"), Action::CopyLink).key('y'),
        button(msg!("invite-title"), Action::Invite).key('i'),
        button(msg!("lobby-to-chat", count = room.chat().count()), Action::Chat)
            .named(msg!("lobby-to-chat-name"))
            // Its count then moves no other button.
            .least_width(150.0)
            .only(When::Compact),
    ]);
    let code = picture(Picture::Code(invite.code));
    let codes = [
        code.clone().most_width(280.0).only(When::Roomy),
        code.most_width(220.0).only(When::Compact),
    ];
    let words =
        lines([flow(codes).child(buttons.gap(Gap::Small)), small(invite.link).only(When::Roomy)]);
    let qr = picture(Picture::Qr(invite.qr)).most_width(124.0).only(When::Pixels);
    let qr = row([qr]).only(When::Large).decoration();
    Some(panel([row([words.children(invite.note.map(small)).grow(1), qr])]))
}

fn member(Member { name, about, colour, state: (state, tone) }: Member, who: Who) -> Node {
    let words = list([strong(name), small(about)]).grow(1);
    item([picture(Picture::Blocks(&["#"], colour, 22.0)), words, chip(state, tone)])
        .press(Action::Member(who))
}

fn members(room: &RoomSession, lobby: &Lobby, mode: &Mode, data: &Data) -> Node {
    let seats = lobby.seats.iter().enumerate().map(|(index, seat)| {
        member(lobby::seat(room, lobby, mode, index, data.now), Who::Seat(seat.id))
    });
    let spectators = lobby.spectators.iter().map(|spectator| {
        member(lobby::spectator(room, lobby, spectator), Who::Spectator(spectator.member))
    });
    // It comes first, so that it stays under the pointer.
    let add = room.is_host().then(|| {
        let plus = picture(Picture::Blocks(&[".#.", "###", ".#."], decor::CYAN, 7.0));
        item([plus.only(When::Pixels), strong(msg!("lobby-add-computer")).tone(Tone::Accent)])
            .press(Action::AddComputer)
    });
    panel(add).child(scroll(list(seats.chain(spectators)))).gap(Gap::None)
}

fn chat(room: &RoomSession) -> Node {
    let said = room.chat().map(|line| chat::line(line, room));
    panel([
        label(msg!("lobby-chat")).only(When::Large),
        log(lines(said).sinks(Align::End)).most_height(140.0).fill(),
        chat::field(Action::Say),
    ])
}

fn warm_up(sample: Option<&WellView>) -> Node {
    let sample = sample.map(|sample| well(sample.clone(), 10.0).only(When::Pixels));
    let picture = row(sample).only(When::Large).decoration();
    let about = msg!("lobby-warm-up-about");
    let words = lines([strong(msg!("lobby-warm-up")), small(about).only(When::Large)]);
    card(decor::CYAN, [row([picture, words.grow(1)])])
        .sinks(Align::Centre)
        .press(Action::WarmUp)
        .shortcut(Intent::Switch)
        .on(Intent::Letter('w'), String::new(), Action::WarmUp)
}

/// `sample` is a picture of the room's mode, and `newest` stands in for a new line of chat.
pub fn view(
    room: &RoomSession,
    lobby: &Lobby,
    mode: &Mode,
    sample: Option<&WellView>,
    newest: Option<Node>,
    departure: Option<&str>,
    data: &Data,
) -> Node {
    let people = beside([
        members(room, lobby, mode, data).grow(4).least_width(280.0),
        panel([scroll(settings::rows(room, lobby, mode, data))]).grow(1).least_width(320.0),
    ]);
    let main = column(invitation(room)).child(people.fill());
    let side = column([chat(room).fill(), warm_up(sample)]);
    let content = beside([main.grow(3).least_width(620.0), side.grow(1).least_width(240.0)]);
    let warning = lobby::too_small(room, lobby, mode, &data.medium);
    let (status, tone) = lobby::status(&room.client, lobby, data.now.0);
    // On a large screen it fits beside the main button, where it moves nothing.
    let newest_beside =
        newest.clone().map(|line| column([line.least_width(0.0)]).only(When::Large));
    let newest_above = newest.map(|line| column([line]).only(When::Small));
    let status = lines(newest_beside)
        .children(departure.map(|words| small(words).tone(Tone::Gold)))
        .children(warning.map(|words| strong(words).tone(Tone::Warning)))
        .child(strong(status).tone(tone));
    let code = room.client.ticket().map(|(code, _)| code.to_string()).unwrap_or_default();
    let ready = button(main_button(room).0, Action::Main).primary().key('r');
    let last_row = row([status.grow(1), ready.shortcut(Intent::Options)]).sinks(Align::End);
    screen(msg!("lobby-title", code = code), content.fill())
        .footer([lines(newest_above).child(last_row).grow(1)])
        .on(Intent::Back, msg!("lobby-leave"), Action::Leave)
}
