//! A list that is fetched from the server: public rooms, a leaderboard, or the player's history.

use fourfall_net::message::{Goal, MatchId};
use fourfall_net::ranking::{Answer, Period, Question, RATED_MODE, Task};
use fourfall_net::{OwnPlayer, Refusal, Trouble};
use fourfall_play::Replay;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Stat, Tone};

use crate::commands::online::OnlineCommand;
use crate::online::JoinRequest;
use crate::present::{Message, ranking, words};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, back_hint, choose_hint, page_view};
use crate::screen::route::{Nav, Route};
use fourfall_input::{Keymap, Listening};

pub struct ListingScreen {
    question: Question,
    /// `None` until it has come.
    answer: Option<Result<Answer, String>>,
    /// The server knows who is asking.
    is_player: bool,
    cursor: Cursor,
}

impl ListingScreen {
    pub fn new(question: Question, cx: &mut Context) -> Self {
        OnlineCommand::Ask(vec![question.clone()]).carry_out(cx);
        Self { question, answer: None, is_player: false, cursor: Cursor(0) }
    }

    fn ask_again(&mut self, cx: &mut Context) {
        *self = Self::new(self.question.clone(), cx);
    }

    /// To the next page, or from the last to the first.
    fn turn_page(&mut self, has_more: bool) {
        match (&mut self.question, &self.answer) {
            (Question::Rooms { page } | Question::Board { page, .. }, _) => {
                *page = if has_more { page.saturating_add(1) } else { 0 };
            }
            (Question::History { after }, Some(Ok(Answer::History(_, all)))) if has_more => {
                *after = all.rows.last().map(|past| (past.date, past.id));
            }
            (Question::History { after }, _) => *after = None,
            _ => {}
        }
    }

    /// With whether there is a page after it.
    fn items(&self, cx: &Context) -> (Vec<Item>, bool) {
        match &self.answer {
            Some(Ok(Answer::Rooms(all))) => {
                (all.rows.iter().map(ranking::room).collect(), all.has_more)
            }
            Some(Ok(Answer::Board(all))) => {
                (all.rows.iter().map(ranking::entry).collect(), all.has_more)
            }
            Some(Ok(Answer::History(_, all))) => (
                all.rows.iter().map(|past| ranking::past(past, &cx.day(past.date))).collect(),
                all.has_more,
            ),
            _ => (Vec::new(), false),
        }
    }

    fn chosen_match(&self) -> Option<MatchId> {
        match self.answer.as_ref()? {
            Ok(Answer::Board(all)) => Some(all.rows.get(self.cursor.0)?.id),
            Ok(Answer::History(_, all)) => Some(all.rows.get(self.cursor.0)?.id),
            _ => None,
        }
    }

    /// What can be done besides opening a row, with the words for each.
    fn offers(&self, cx: &Context) -> Vec<(Intent, &'static str)> {
        let mut offers = Vec::new();
        match &self.question {
            Question::Board { mode, period, .. } => {
                offers.push((
                    Intent::PlayRanked,
                    if mode == RATED_MODE { "Quick match" } else { "Play for a place" },
                ));
                offers.push((Intent::Filter, ranking::period(next_period(*period))));
            }
            Question::History { .. } if self.is_player => {
                offers.push((Intent::Delete, "delete my data"));
            }
            _ => {}
        }
        let is_first = matches!(
            self.question,
            Question::Rooms { page: 0 }
                | Question::Board { page: 0, .. }
                | Question::History { after: None }
        );
        offers.extend(match self.items(cx).1 {
            true => Some((Intent::NextPage, "next page")),
            false => (!is_first).then_some((Intent::NextPage, "first page")),
        });
        offers.push((Intent::Refresh, "refresh"));
        offers
    }

    /// Its title, the line above its rows, and what it says when there are none.
    fn words(&self, cx: &Context) -> (String, String, String) {
        match &self.question {
            Question::Board { mode, period, .. } => {
                let is_daily = cx.catalog.modes().any(|own| own.name == *mode && own.daily);
                let rule = match mode.as_str() {
                    RATED_MODE => " New players are listed after their provisional duels.",
                    _ if is_daily => " You have one try a day, even if you leave it.",
                    _ => "",
                };
                (
                    format!("{}, {}", words::mode_named(mode), ranking::period(*period)),
                    format!(
                        "Every game here was checked by the server. Choose one to watch it.{rule}"
                    ),
                    format!("Nobody has a place here yet.{rule}"),
                )
            }
            Question::History { .. } => (
                "Your history".into(),
                "Your ranked games on this server. Choose one to watch it.".into(),
                "You have played no ranked game here.".into(),
            ),
            _ => (
                "Public rooms".into(),
                "Choose one to join it.".into(),
                "No room is open to anyone just now. A host can make theirs so.".into(),
            ),
        }
    }
}

fn next_period(period: Period) -> Period {
    match period {
        Period::AllTime => Period::Week,
        Period::Week => Period::Day,
        Period::Day => Period::AllTime,
    }
}

impl OldScreen for ListingScreen {
    fn listening(&self, cx: &Context) -> Listening {
        Listening::menu(self.offers(cx).into_iter().map(|(intent, _)| intent))
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let (Some(server), (items, has_more)) = (cx.server(), self.items(cx)) else {
            return Nav::Back;
        };
        match (intent, &mut self.question, &self.answer) {
            (Intent::Back, ..) => return Nav::Back,
            (Intent::Refresh, ..) => self.ask_again(cx),
            (Intent::NextPage, ..) => {
                self.turn_page(has_more);
                self.ask_again(cx);
            }
            (Intent::Filter, Question::Board { period, page, .. }, _) => {
                (*period, *page) = (next_period(*period), 0);
                self.ask_again(cx);
            }
            (Intent::PlayRanked, Question::Board { mode, .. }, _) => {
                let task =
                    if mode == RATED_MODE { Task::QuickMatch } else { Task::Ranked(mode.clone()) };
                return Nav::Push(Route::room(JoinRequest::ranked(server, task)));
            }
            (Intent::Delete, Question::History { .. }, _) => return Nav::Push(Route::Forget),
            (Intent::Confirm, _, Some(Ok(Answer::Rooms(all))))
                if let Some(room) = all.rows.get(self.cursor.0) =>
            {
                return Nav::Push(Route::room(JoinRequest::new(server, Goal::Join(room.code))));
            }
            (Intent::Confirm, ..) => {
                _ = self
                    .chosen_match()
                    .map(|id| OnlineCommand::Ask(vec![Question::Replay(id)]).carry_out(cx))
            }
            _ => _ = self.cursor.steer(intent, items.len()),
        }
        Nav::Stay
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor = Cursor(index);
        true
    }

    fn online(&mut self, event: crate::online::OnlineEvent, cx: &mut Context) -> Nav {
        let crate::online::OnlineEvent::Answered(reply) = event else { return Nav::Stay };
        let is_player = OwnPlayer::in_use(&reply.players.clone()).is_some();
        match Some(reply.answer) {
            Some(Ok(Answer::Replay(bytes))) => match Replay::from_bytes(&bytes) {
                Ok(replay) => return Nav::Push(Route::Viewer(replay)),
                Err(refusal) => {
                    cx.say(Message::Trouble(format!("That cannot be watched: {refusal}.")))
                }
            },
            Some(Err(Trouble::Refused(Refusal::WhichPlayer))) if let Some(server) = cx.server() => {
                return Nav::Replace(Route::Player(server, None));
            }
            Some(Err(trouble)) if matches!(self.answer, Some(Ok(_))) => {
                cx.say(Message::Trouble(trouble.to_string()))
            }
            Some(answer) => {
                self.is_player = is_player;
                self.answer = Some(answer.map_err(|trouble| trouble.to_string()));
                self.cursor.jump(self.cursor.0, self.items(cx).0.len());
            }
            None => {}
        }
        Nav::Stay
    }

    /// The old rows stay in view until the new have come.
    fn refresh(&mut self, cx: &mut Context) {
        OnlineCommand::Ask(vec![self.question.clone()]).carry_out(cx);
    }

    fn close(&mut self, cx: &mut Context) {
        OnlineCommand::CancelQuestions.carry_out(cx);
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let ((title, about, nothing), (items, _)) = (self.words(cx), self.items(cx));
        let (mut blocks, mut hints) = (Vec::new(), Vec::new());
        if let Some(Ok(Answer::History(Some(rating), _))) = self.answer {
            let figure = Stat::new("Your rating", rating.points).toned(Tone::Gold);
            blocks.push(Block::Figures(vec![figure]));
            if let Some(provisional) = ranking::provisional(rating.duels_to_go) {
                blocks.push(Block::Text(provisional, Tone::Dim));
            }
        }
        match &self.answer {
            None => blocks.push(Block::Text("Asking the server…".into(), Tone::Dim)),
            Some(Err(trouble)) => blocks.push(Block::Text(trouble.clone(), Tone::Gold)),
            Some(Ok(_)) if items.is_empty() => blocks.push(Block::Text(nothing, Tone::Dim)),
            Some(Ok(_)) => {
                blocks.extend([
                    Block::Text(about, Tone::Dim),
                    Block::List(self.cursor.list(items, true)),
                ]);
                hints.push(choose_hint(keys));
            }
        }
        for (intent, does) in self.offers(cx) {
            match intent {
                Intent::PlayRanked => blocks.push(Block::Button(keys.hint(intent, does))),
                _ => hints.push(keys.hint(intent, does)),
            }
        }
        // A gamepad reaches only what is among the hints.
        if keys.device == fourfall_view::Device::Gamepad
            && matches!(self.question, Question::Board { .. })
        {
            hints.push(keys.hint(Intent::PlayRanked, "play"));
        }
        hints.push(back_hint(keys));
        page_view(cx, Page { title: Some(title), blocks, ..Page::default() }, hints)
    }
}
