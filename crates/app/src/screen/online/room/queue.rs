//! The wait for a ranked game, whose room has no lobby to show.

use fourfall_engine::Micros;
use fourfall_modes::{Catalog, Mode};
use fourfall_net::lobby::Kind;
use fourfall_net::message::Goal;
use fourfall_net::ranking::{RATED_MODE, Search, Task};
use fourfall_ui::{
    Align, Mark, Node, Picture, button, card, column, flow, panel, picture, screen, small, stat,
    strong, title,
};
use fourfall_view::{Intent, Stat, Tone};
use fourfall_words::msg;

use super::action::Action;
use crate::online::RoomSession;
use crate::present::format::clock;
use crate::present::{decor, words};
use crate::screen::{Command, Route};

/// The squares that a light passes along, one a second, to show that the search is alive.
const SWEEP: u32 = 7;

pub fn league() -> Mode {
    Catalog::built_in().find(RATED_MODE).unwrap_or_default()
}

pub fn play_computer(room: &RoomSession) -> Command {
    let Some(search) = room.client.search() else { return Command::None };
    let mut mode = league();
    mode.seat_computers(fourfall_modes::Level::nearest(search.rating));
    Command::say(msg!("queue-unrated")).and(Command::Replace(Route::begin(mode, None)))
}

fn searching(Search { rating, reach, seconds, others }: Search) -> Node {
    let reach = reach.min(9999) as i32;
    let (least, most) = (rating.saturating_sub(reach).max(0), rating.saturating_add(reach));
    let sweep =
        (0..SWEEP).map(|mark| if mark == seconds % SWEEP { Mark::Done } else { Mark::Empty });
    let figures = [
        Stat::new(msg!("queue-rating"), rating).toned(Tone::Gold),
        Stat::new(msg!("queue-waiting"), clock(Micros::from_secs(seconds.into()))).ticking(),
        Stat::new(msg!("queue-others"), others),
    ];
    let search = card(
        decor::GOLD,
        [column([
            title(msg!("queue-looking")),
            picture(Picture::Marks(sweep.collect(), Tone::Gold)).most_width(190.0).decoration(),
            flow(figures.map(|figure| stat(figure).grow(1))),
            small(msg!("queue-range", least = least.to_string(), most = most.to_string())),
        ])],
    );
    let warm_up = button(msg!("lobby-warm-up"), Action::WarmUp).shortcut(Intent::Switch).key('w');
    let computer = button(msg!("queue-computer"), Action::PlayComputer);
    column([search.primary(), flow([warm_up.primary(), computer.key('c')])]).centred()
}

pub fn view(room: &RoomSession) -> Node {
    let waiting = |words| column([panel([strong(words)])]);
    let content = match (room.client.search(), room.lobby()) {
        (Some(search), _) => searching(search),
        (_, Some(lobby)) if lobby.is_stopping => waiting(msg!("lobby-status-stopping")),
        (_, Some(lobby)) if lobby.kind == Kind::Rated => waiting(msg!("queue-found")),
        _ => waiting(msg!("lobby-one-moment")),
    };
    let title = match (&room.client.destination().goal, room.client.room()) {
        (Goal::Request(Task::Ranked(mode)), _) => words::mode_named(mode),
        (_, Some((lobby, mode))) if lobby.kind == Kind::Solo => words::mode(mode),
        _ => msg!("queue-title"),
    };
    screen(title, content.sinks(Align::Centre)).most_width(680.0)
}
