//! The way into a ranked game and out of it. Such a room has no lobby to show.

use fourfall_modes::{Catalog, Mode};
use fourfall_net::lobby::{Kind, Status};
use fourfall_net::message::Goal;
use fourfall_net::ranking::{RATED_MODE, Task};
use fourfall_net::{Refusal, Trouble};
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Page, Tone};

use super::LobbyScreen;
use crate::commands::online::OnlineCommand;
use crate::online::RoomSession;
use crate::present::{Message, ranking, words};
use crate::screen::context::Context;
use crate::screen::interface::{back_hint, page_view};
use crate::screen::route::{Nav, Route};
use fourfall_input::Keymap;

/// The ratings from which a waiting player is offered each stronger computer. The game is unrated,
/// so these are only a guess at a fair one.
const RUNGS: [i32; 5] = [1200, 1450, 1650, 1850, 2100];

fn league() -> Mode {
    Catalog::built_in().find(RATED_MODE).unwrap_or_default()
}

impl LobbyScreen {
    /// `None` if it is on no ranked errand, or has given up.
    pub(super) fn ranked<'a>(&self, cx: &'a Context) -> Option<&'a RoomSession> {
        let is_ranked =
            |stay: &&RoomSession| matches!(self.trip.goal, Goal::Errand(..)) || stay.is_ranked();
        cx.online.room.as_ref().filter(is_ranked).filter(|stay| stay.client.trouble().is_none())
    }

    /// The screen that asks whom to play as, if the server could not tell.
    pub(super) fn choose_player(&self, cx: &Context) -> Option<Route> {
        let trouble = cx.online.room.as_ref()?.client.trouble()?;
        let is_needed = *trouble == Trouble::Refused(Refusal::WhichPlayer);
        is_needed
            .then(|| Route::Player(self.trip.server.clone(), Some(Box::new(self.trip.clone()))))
    }

    pub(super) fn act_while_waiting(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let search = self.ranked(cx).and_then(|stay| stay.client.search());
        match (intent, search) {
            (Intent::Back, _) => Nav::Back,
            (Intent::WarmUp, Some(_)) => Self::warm_up(&league()).map_or(Nav::Stay, Nav::Push),
            (Intent::PlayComputer, Some(search)) => {
                let mut mode = league();
                mode.seat_computers(
                    1 + RUNGS.partition_point(|&rung| rung <= search.rating) as u32,
                );
                cx.say(Message::Unrated);
                Nav::Replace(Route::begin(mode, None))
            }
            _ => Nav::Stay,
        }
    }

    /// After a ranked match the player either goes again, or goes back to where they came from.
    pub(super) fn go_on(&mut self, cx: &mut Context) -> Nav {
        let Some(stay) =
            cx.online.room.as_ref().filter(|stay| stay.is_ranked() && stay.shown.is_some())
        else {
            return Nav::Stay;
        };
        let is_rated = stay.lobby().is_some_and(|lobby| lobby.kind == Kind::Rated);
        match stay.client.trouble() {
            Some(Trouble::Left) => Nav::Back,
            None if stay.arena().is_some() => Nav::Push(Route::OnlineGame),
            None if !stay.wants_another => Nav::Back,
            None if is_rated => {
                OnlineCommand::Leave.carry_out(cx);
                self.trip.goal = Goal::Errand(Task::QuickMatch);
                OnlineCommand::Enter(Box::new(self.trip.clone())).carry_out(cx);
                Nav::Stay
            }
            _ => Nav::Stay,
        }
    }

    pub(super) fn show_waiting(&self, stay: &RoomSession, cx: &Context, keys: &Keymap) -> View {
        let mut hints = vec![back_hint(keys)];
        let plain = |words: &str| vec![Block::Text(words.into(), Tone::Plain)];
        let blocks = match (stay.client.search(), stay.lobby()) {
            (Some(search), _) => {
                hints.splice(
                    ..0,
                    [
                        keys.hint(Intent::WarmUp, "warm up"),
                        keys.hint(Intent::PlayComputer, "play a computer, unrated"),
                    ],
                );
                ranking::search(search)
            }
            (_, Some(lobby)) if lobby.status == Status::Stopping => {
                plain("The server is stopping, and starts nothing new.")
            }
            (_, Some(lobby)) if lobby.kind == Kind::Rated => {
                plain("An opponent has been found. Waiting for them to come…")
            }
            _ => plain("One moment…"),
        };
        let title = match &self.trip.goal {
            Goal::Errand(Task::Ranked(mode)) => words::mode_named(mode),
            _ => "Quick match".into(),
        };
        page_view(cx, Page { title: Some(title), blocks, ..Page::default() }, hints)
    }
}
