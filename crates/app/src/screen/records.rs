//! Every finished game, by mode: choosing, sorting and filtering them, and opening their replays.

mod shelf;
mod show;

use std::collections::HashSet;
use std::task::Poll;

use fourfall_engine::Micros;
use fourfall_play::Match;
use fourfall_ui::View;
use fourfall_view::{Intent, Row, Tab};

use super::context::{Context, POLL};
use super::cursor::{Cursor, cycled};
use super::interface::{OldScreen, back_hint, choose_hint, page_view};
use super::route::{Nav, Route};
use fourfall_input::HostTime;
use fourfall_input::{Keymap, Listening};
use fourfall_store::deletion::Deletion;
use fourfall_store::records::{self, Effort, Record};
use shelf::{Order, Shelf};
use show::{LISTED, Shown};

/// An older record's replay is played through only once the cursor has rested on it this long.
const REST: Micros = Micros::from_ms(80);

#[derive(Default)]
pub struct RecordsScreen {
    shelves: Vec<Shelf>,
    /// One past the last shelf is the lifetime totals.
    shelf: Cursor,
    order: Order,
    /// The shown games' places on their shelf, in that order.
    sorted: Vec<usize>,
    game: Cursor,
    /// The arrow keys are among the games.
    in_games: bool,
    /// The ids of the games that are not kept.
    refused: HashSet<String>,
    /// From the replay of the chosen game, if its record has none.
    worked_out: Option<Effort>,
    /// What the chosen game's replay is wanted for, and when to ask for it.
    errand: Option<(Errand, HostTime)>,
}

#[derive(Clone, Copy)]
enum Errand {
    Watch,
    WorkOut,
}

impl RecordsScreen {
    pub fn new(cx: &mut Context) -> Self {
        let mut screen = Self::default();
        screen.reload(cx);
        screen
    }

    fn chosen(&self) -> Option<&Record<'static>> {
        self.shelves.get(self.shelf.0)?.games().get(*self.sorted.get(self.game.0)?)
    }

    /// Lists the shown games afresh, with the cursor on the first.
    fn sort(&mut self) {
        let shelf = self.shelves.get(self.shelf.0);
        self.sorted = shelf.map(|shelf| shelf.sorted(self.order)).unwrap_or_default();
        self.game = Cursor(0);
    }

    /// Returns whether that game is among those shown.
    fn go_to(&mut self, id: &str) -> bool {
        let Some(shelf) = self.shelves.get(self.shelf.0) else { return false };
        let found = self.sorted.iter().position(|&place| shelf.games()[place].id == id);
        self.game.0 = found.unwrap_or(self.game.0);
        found.is_some()
    }

    fn has_variants(&self) -> bool {
        self.shelves.get(self.shelf.0).is_some_and(|shelf| shelf.variants.len() > 1)
    }

    /// What can be done besides moving, with the words for each.
    fn offers(&self) -> Vec<(Intent, &'static str)> {
        let has_games = !self.sorted.is_empty();
        let all = [
            (has_games, Intent::Confirm, if self.in_games { "watch" } else { "games" }),
            (self.sorted.len() > 1, Intent::Sort, "sort"),
            (self.has_variants(), Intent::Filter, "variant"),
            (self.in_games, Intent::Delete, "delete"),
            (
                self.in_games && self.sorted.len() > (self.game.0 / LISTED + 1) * LISTED,
                Intent::NextPage,
                "next hundred",
            ),
            (
                self.in_games && self.game.0 + usize::from(self.order != Order::Best) > 0,
                Intent::GoToBest,
                "best",
            ),
        ];
        all.into_iter()
            .filter(|&(offered, ..)| offered)
            .map(|(_, intent, does)| (intent, does))
            .collect()
    }

    fn act_on(&mut self, intent: Intent, cx: &Context) -> Nav {
        match intent {
            Intent::Back | Intent::Left if self.in_games => self.in_games = false,
            Intent::Back | Intent::Left => return Nav::Back,
            Intent::Confirm if self.in_games => self.errand = Some((Errand::Watch, cx.now)),
            Intent::Confirm | Intent::Right => self.in_games = !self.sorted.is_empty(),
            Intent::NextPage => {
                _ = self.game.jump((self.game.0 / LISTED + 1) * LISTED, self.sorted.len())
            }
            Intent::Sort => {
                self.order = cycled(&Order::ALL, self.order, true);
                self.sort();
            }
            Intent::Filter if self.has_variants() => {
                let shelf = &mut self.shelves[self.shelf.0];
                shelf.variant = (shelf.variant + 1) % shelf.variants.len();
                self.sort();
            }
            Intent::Delete if let Some(game) = self.chosen().filter(|_| self.in_games) => {
                return Nav::Push(Route::Delete(Box::new(Deletion::Game(Box::new(game.clone())))));
            }
            Intent::GoToBest => {
                if let Some(best) =
                    self.shelves.get(self.shelf.0).and_then(|own| show::best(own, cx))
                {
                    self.go_to(&best.id);
                }
            }
            _ if self.in_games => _ = self.game.steer(intent, self.sorted.len()),
            _ => {
                if self.shelf.steer(intent, self.shelves.len() + 1) {
                    self.sort();
                }
            }
        }
        Nav::Stay
    }

    /// Forgets what was known of the game that was chosen before.
    fn choose_anew(&mut self, now: HostTime) {
        self.worked_out = None;
        let is_older = self.chosen().is_some_and(|game| game.effort.is_none());
        self.errand = is_older.then_some((Errand::WorkOut, now + REST));
    }
}

impl OldScreen for RecordsScreen {
    fn tab(&self) -> Option<Tab> {
        Some(Tab::Records)
    }

    fn listening(&self, _: &Context) -> Listening {
        let own = self.offers().into_iter().map(|(intent, _)| intent);
        Listening::menu(own)
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let before = self.chosen().map(|game| game.id.clone());
        let nav = self.act_on(intent, cx);
        if self.chosen().map(|game| &game.id) != before.as_ref() {
            self.choose_anew(cx.now);
        }
        nav
    }

    /// The first click on a game chooses it, and the second watches it.
    fn select(&mut self, Row { in_blocks, index }: Row) -> bool {
        let was_in_games =
            std::mem::replace(&mut self.in_games, in_blocks && !self.sorted.is_empty());
        let is_same = match in_blocks {
            true => self.game.jump(self.game.0 / LISTED * LISTED + index, self.sorted.len()),
            false => self.shelf.jump(index, self.shelves.len() + 1),
        };
        if !is_same {
            if !in_blocks {
                self.sort();
            }
            self.choose_anew(HostTime::default());
        }
        is_same && was_in_games && self.in_games
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        if !self.refused.is_empty() && cx.store.failure().is_none() {
            self.refused.clear();
        }
        let Some((errand, _)) = self.errand.take_if(|&mut (_, at)| cx.now >= at) else {
            return Nav::Stay;
        };
        match (self.chosen().map(|game| records::replay_of(&cx.store, game)), errand) {
            (Some(Poll::Pending), _) => self.errand = Some((errand, cx.now + POLL)),
            (Some(Poll::Ready(Ok(replay))), Errand::Watch) => {
                return Nav::Push(Route::Viewer(replay));
            }
            (Some(Poll::Ready(Err(error))), Errand::Watch) => cx.say(error),
            (Some(Poll::Ready(Ok(replay))), Errand::WorkOut) => {
                self.worked_out = Some(Effort::of(&Match::resume(&replay, replay.end, ())));
            }
            (None | Some(Poll::Ready(Err(_))), _) => {}
        }
        Nav::Stay
    }

    fn next_wake(&self, _: &Context) -> Option<HostTime> {
        self.errand.map(|(_, at)| at)
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        let (chosen, row) = (self.chosen().cloned(), self.game.0);
        let mode = self.shelves.get(self.shelf.0).map(|shelf| shelf.listing().mode.clone());
        let was_on_totals = !self.shelves.is_empty() && chosen.is_none();
        self.shelves = shelf::shelves(records::history(&cx.store), &cx.catalog);
        self.refused = records::refused(&cx.store);
        self.shelf.0 = if was_on_totals { self.shelves.len() } else { 0 };
        let mut is_same_list = false;
        for (index, shelf) in self.shelves.iter_mut().enumerate() {
            let contest = chosen.as_ref().map(Record::contest);
            let variant =
                shelf.variants.iter().position(|own| Some(own.games[0].contest()) == contest);
            if let Some(variant) = variant {
                (self.shelf.0, shelf.variant, is_same_list) = (index, variant, true);
                break;
            }
            if Some(&shelf.listing().mode) == mode.as_ref() {
                self.shelf.0 = index;
            }
        }
        self.sort();
        self.in_games &= is_same_list;
        if self.in_games {
            self.game.jump(row, self.sorted.len());
        }
        let is_there = !self.in_games || chosen.is_some_and(|game| self.go_to(&game.id));
        self.choose_anew(cx.now);
        is_there
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let mut hints = Vec::new();
        if !self.shelves.is_empty() {
            hints.push(choose_hint(keys));
        }
        hints.extend(self.offers().into_iter().map(|(intent, does)| keys.hint(intent, does)));
        hints.push(back_hint(keys));
        let shown = Shown {
            shelves: &self.shelves,
            shelf: self.shelf,
            order: self.order,
            sorted: &self.sorted,
            game: self.game,
            in_games: self.in_games,
            refused: &self.refused,
            chosen: self.chosen(),
            worked_out: self.worked_out,
        };
        page_view(cx, shown.page(cx), hints)
    }
}
