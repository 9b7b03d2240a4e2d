//! The Online tab's four panels. Each is of use with no server, or with one that does not answer.

use fourfall_net::ranking::{Answer, Past, Question, RankingRow, Rating};
use fourfall_net::{Refusal, Trouble};
use fourfall_store::tickets::Ticket;
use fourfall_ui::{
    Align, Gap, Icon, Node, Picture, When, button, card, chip, column, field, flow, hero, item,
    label, lines, list, panel, picture, row, small, strong, table, title,
};
use fourfall_view::{Rgb, Tone};
use fourfall_words::msg;

use super::action::{Action, HISTORY, ROOMS, featured_board};
use crate::present::{decor, ranking};
use crate::screen::Data;
use crate::screen::online::Destination;
use crate::screen::online::lists::tables;
use crate::screen::online::prompts::code_field;

const CROWN: &[&str] = &["#.#.#", "#####", "#####", ".###.", "..#.."];
const UNLIT: Rgb = Rgb::hex(0x6b7190);
/// The rows that a panel shows of a list.
const ROWS: usize = 3;

fn answer<'a>(question: &Question, data: &'a Data) -> Option<&'a Answer> {
    data.reply(question)?.answer.as_ref().ok()
}

/// Why a list has no rows to show, where that is not because it is empty.
fn no_answer(question: &Question, data: &Data) -> Option<String> {
    let Some(server) = data.server() else {
        return Some(msg!("online-needs-server"));
    };
    Some(match data.reply(question).map(|reply| &reply.answer) {
        Some(Ok(_)) => return None,
        None => msg!("online-asking"),
        Some(Err(Trouble::Refused(Refusal::NoRankings))) => {
            msg!("online-not-offered")
        }
        Some(Err(_)) => msg!("online-no-answer", server = server.name()),
    })
}

/// The rating before each of the listed duels and after the last, oldest first.
fn trend(rating: Rating, history: &[Past]) -> Vec<i64> {
    let mut points = vec![i64::from(rating.points)];
    for (_, _, change) in history.iter().filter_map(|past| past.duel.as_ref()) {
        points.push(points[points.len() - 1] - i64::from(*change));
    }
    points.reverse();
    points
}

fn change_today(history: &[Past], data: &Data) -> Option<Node> {
    let today = data.day(data.date());
    let duels = history.iter().filter(|past| data.day(past.date) == today);
    let change =
        duels.filter_map(|past| Some(past.duel.as_ref()?.2)).reduce(i32::saturating_add)?;
    let words = msg!("online-change-today", change = format!("{change:+}"));
    Some(chip(words, ranking::tone_of_change(change)))
}

pub fn duel(data: &Data) -> Node {
    let (colour, standing) = match answer(&HISTORY, data) {
        Some(Answer::History(Some(rating), history)) => {
            let figure = hero(rating.points.to_string()).only(When::Pixels);
            let points = [figure, title(rating.points.to_string()).only(When::Cells)];
            let line = picture(Picture::Trend(trend(*rating, &history.rows), decor::GOLD));
            let provisional = ranking::provisional(rating.duels_to_go).map(small);
            let standing = list([row(points).children(change_today(&history.rows, data))]);
            (decor::GOLD, standing.child(line.decoration()).children(provisional))
        }
        _ => {
            let about = msg!("online-duel-about");
            (UNLIT, lines([title(msg!("online-duels")), small(about)]))
        }
    };
    let name = Some(&data.settings.name).filter(|name| !name.is_empty());
    let find = Destination::Duel.button().primary();
    let name = name.map(|name| strong(name).tone(Tone::Dim));
    let words = column([list(name).child(standing), flow([find])]).grow(1);
    let crown = |cell| picture(Picture::Blocks(CROWN, colour, cell)).only(When::Pixels);
    let emblem = row([crown(22.0)]).least_width(140.0).centred().only(When::Large);
    card(decor::GOLD, [row([emblem, words])]).sinks(Align::Centre).primary()
}

pub fn friends(ticket: Option<&Ticket>, data: &Data) -> Node {
    let rejoin = ticket.map(|ticket| {
        let name = msg!("online-rejoin", code = ticket.code.to_string());
        button(name, Action::Rejoin).first_if(true)
    });
    let open = Destination::NewRoom.button();
    let host = data.host.can.serve.then(|| button(msg!("online-host"), Action::Host));
    let buttons = rejoin.into_iter().chain([open]).chain(host).map(|button| button.grow(1));
    let code = field(msg!("join-title"), code_field(), Action::Code).verb(msg!("online-hint-join"));
    panel([column([
        lines([label(msg!("online-friends")).tone(Tone::Accent), flow(buttons).gap(Gap::Small)]),
        lines([label(msg!("online-type-code")), code]),
    ])])
    .sinks(Align::Centre)
}

/// A panel's name, which leads to the whole of its list.
fn head(place: Destination) -> Node {
    let more = picture(Picture::Icon(Icon::Right));
    item([label(place.name()).grow(1), more]).press(Action::Go(place))
}

/// A picture of what will come, beside the reason why it has not.
fn nothing_yet(shape: &'static [&'static str], words: String) -> Node {
    let picture = picture(Picture::Blocks(shape, UNLIT, 14.0)).only(When::Pixels).decoration();
    item([picture, small(words).grow(1)]).sinks(Align::Centre).fill()
}

pub fn rooms(data: &Data) -> Node {
    let content = match answer(&ROOMS, data) {
        Some(Answer::Rooms(all)) if !all.rows.is_empty() => table(
            all.rows
                .iter()
                .take(ROWS)
                .map(|room| tables::room(room).press(Action::Join(room.code))),
        ),
        _ => nothing_yet(tables::WELLS, no_answer(&ROOMS, data).unwrap_or_else(tables::no_rooms)),
    };
    panel([head(Destination::PublicRooms), content]).gap(Gap::None)
}

pub fn board(data: &Data) -> Node {
    let question = featured_board();
    let content = match answer(&question, data) {
        Some(Answer::Board(all)) if !all.rows.is_empty() => {
            let has_own_below = all.rows.iter().skip(ROWS).any(|entry| entry.is_own);
            let is_shown = |(index, entry): &(usize, &RankingRow)| {
                *index < ROWS + usize::from(!has_own_below) || entry.is_own
            };
            let rows = all.rows.iter().enumerate().filter(is_shown).take(ROWS + 1);
            table(rows.map(|(_, entry)| tables::entry(entry)))
        }
        _ => {
            let nobody = || msg!("online-no-sprint");
            nothing_yet(tables::PODIUM, no_answer(&question, data).unwrap_or_else(nobody))
        }
    };
    panel([head(Destination::FeaturedBoard), content]).gap(Gap::None)
}
