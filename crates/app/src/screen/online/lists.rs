//! A list that is fetched from the server: public rooms, a leaderboard, or the player's history.

mod boards;
pub mod tables;

use std::sync::Arc;

pub use boards::BoardPicker;
use fourfall_net::message::{Goal, MatchId};
use fourfall_net::ranking::{Answer, Period, Question, RATED_MODE, Task};
use fourfall_net::{Code, OwnPlayer, Refusal, Trouble};
use fourfall_play::Replay;
use fourfall_ui::{
    Node, Picture, button, choice, column, item, lines, panel, picture, screen, scroll, small,
    stat, table, text,
};
use fourfall_view::{Intent, Stat, Step, Tone};
use fourfall_words::msg;

use crate::online::{JoinRequest, OnlineEvent, Reply};
use crate::present::{decor, ranking, words};
use crate::screen::Spot;
use crate::screen::ghost::{self, Ghost};
use crate::screen::{Command, Data, OnlineCommand, Route, Screen, ScreenEvent};

const PERIODS: [Period; 3] = [Period::AllTime, Period::Week, Period::Day];

pub struct ListScreen {
    question: Question,
}

#[derive(Clone, Hash)]
pub enum Action {
    Join(Code),
    /// A row's index, and the number of its match.
    Watch(usize, u64),
    Period(Step),
    NextPeriod,
    TurnPage,
    Refresh,
    /// What the list is of: a room of one's own, a duel, or a game for a place.
    Play,
    Forget,
}

impl ListScreen {
    pub fn new(question: Question) -> Self {
        Self { question }
    }

    fn ask(&self) -> Command {
        OnlineCommand::Ask(vec![self.question.clone()]).into()
    }

    fn answer<'a>(&self, data: &'a Data) -> Option<&'a Answer> {
        data.reply(&self.question)?.answer.as_ref().ok()
    }

    /// The question for the next page, if there is one.
    fn next_page(&self, data: &Data) -> Option<Question> {
        let mut next = self.question.clone();
        match (&mut next, self.answer(data)?) {
            (Question::Rooms { page }, Answer::Rooms(all)) if all.has_more => {
                *page = page.saturating_add(1)
            }
            (Question::Board { page, .. }, Answer::Board(all)) if all.has_more => {
                *page = page.saturating_add(1)
            }
            (Question::History { after }, Answer::History(_, all)) if all.has_more => {
                *after = all.rows.last().map(|past| (past.date, past.id))
            }
            _ => return None,
        }
        Some(next)
    }

    fn first_page(&self) -> Question {
        match self.question.clone() {
            Question::Board { mode, period, .. } => Question::Board { mode, period, page: 0 },
            Question::History { .. } => Question::History { after: None },
            _ => Question::Rooms { page: 0 },
        }
    }

    fn step_period(&mut self, step: Step) -> Command {
        if let Question::Board { period, page, .. } = &mut self.question {
            *period = step.through(&PERIODS, *period);
            *page = 0;
        }
        self.ask()
    }

    fn rows(&self, data: &Data) -> Vec<Node> {
        let watch = |(index, (row, id)): (usize, (Node, MatchId))| {
            row.press(Action::Watch(index, id.0)).verb(msg!("board-hint-watch"))
        };
        match self.answer(data) {
            Some(Answer::Rooms(all)) => {
                let rows =
                    all.rows.iter().map(|room| tables::room(room).press(Action::Join(room.code)));
                rows.map(|row| row.verb(msg!("online-hint-join"))).collect()
            }
            Some(Answer::Board(all)) => all
                .rows
                .iter()
                .map(|entry| (tables::entry(entry), entry.id))
                .enumerate()
                .map(watch)
                .collect(),
            Some(Answer::History(_, all)) => {
                let rows = all.rows.iter().map(|game| (tables::past(game, data), game.id));
                rows.enumerate().map(watch).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The table, or a picture of it with the reason why there is none.
    fn content(&self, data: &Data) -> Node {
        let mut rows = self.rows(data).into_iter();
        if let Some(first) = rows.next() {
            return panel([scroll(table([first.first_if(true)]).children(rows))]);
        }
        let (shape, nothing) = match self.question {
            Question::Board { .. } => (tables::PODIUM, msg!("board-none")),
            Question::History { .. } => (tables::PODIUM, msg!("history-none")),
            _ => (tables::WELLS, tables::no_rooms()),
        };
        let is_asking = data.online.requests.asking() == Some(&self.question);
        let words = match data.reply(&self.question).map(|reply| &reply.answer) {
            Some(Ok(_)) => text(nothing),
            Some(Err(trouble)) if !is_asking => text(trouble.to_string()).tone(Tone::Gold),
            _ => text(msg!("online-asking")).tone(Tone::Dim),
        };
        let picture = picture(Picture::Blocks(shape, decor::BLUE, 24.0)).decoration();
        panel([column([picture, words]).centred()])
    }

    /// Its title, what stands over its table, and the name of its main button.
    fn heads(&self, data: &Data) -> (String, Option<Node>, String) {
        match &self.question {
            Question::Board { mode, period, .. } => {
                let is_daily =
                    data.catalog.modes().any(|listed| listed.name == *mode && listed.daily);
                let (rule, play) = match mode == RATED_MODE {
                    true => (msg!("board-about-ratings"), msg!("queue-title")),
                    false if is_daily => (msg!("board-about-daily"), msg!("board-play")),
                    false => (msg!("board-about"), msg!("board-play")),
                };
                let period = choice(msg!("board-period"), ranking::period(*period), Action::Period);
                let head = lines([period, item([small(rule)]).optional()]);
                (words::mode_named(mode), Some(head), play)
            }
            Question::History { .. } => {
                let rating = match self.answer(data) {
                    Some(Answer::History(Some(rating), _)) => {
                        let figure = Stat::new(msg!("queue-rating"), rating.points);
                        let note = ranking::provisional(rating.duels_to_go).map(small);
                        Some(lines([stat(figure.toned(Tone::Gold))]).children(note))
                    }
                    _ => None,
                };
                (msg!("history-title"), rating, msg!("queue-title"))
            }
            _ => (msg!("rooms-title"), None, msg!("online-open-room")),
        }
    }

    fn hear_reply(&self, reply: Reply, data: &Data) -> Command {
        match reply.answer {
            Ok(Answer::Replay(bytes)) => match Replay::from_bytes(&bytes) {
                Ok(mut replay) => {
                    let own = OwnPlayer::in_use(&reply.players).map(|own| &own.held.name);
                    for seat in &mut Arc::make_mut(&mut replay.header).mode.online {
                        seat.is_here = matches!(self.question, Question::History { .. })
                            && Some(&seat.name) == own;
                    }
                    let name = replay.header.mode.online.first().map(|seat| seat.name.clone());
                    let name = name.filter(|name| Some(name) != own);
                    Command::Open(match self.question {
                        Question::Board { .. } if ghost::can_race(&replay) => Route::Challenge {
                            ghost: Ghost::new(replay, name),
                            seat: 0,
                            packed: None,
                        },
                        _ => Route::Board(replay, Spot::watching()),
                    })
                }
                Err(cause) => Command::say(msg!("board-bad-replay", cause = cause.to_string())),
            },
            Err(Trouble::Refused(Refusal::WhichPlayer)) => Command::Replace(Route::Player),
            Err(trouble) if self.answer(data).is_some() => Command::say(trouble.to_string()),
            _ => Command::None,
        }
    }
}

impl Screen for ListScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let (title, head, play) = self.heads(data);
        let turn = match self.next_page(data) {
            Some(_) => Some(msg!("list-next-page")),
            None => (self.question != self.first_page()).then(|| msg!("list-first-page")),
        };
        let is_history = matches!(self.question, Question::History { .. });
        let is_player = data
            .reply(&self.question)
            .is_some_and(|reply| OwnPlayer::in_use(&reply.players).is_some());
        let forget = (is_history && is_player)
            .then(|| button(msg!("forget-title"), Action::Forget).key('d'));
        let page = screen(title, column(head).child(self.content(data)))
            .footer([button(play, Action::Play).primary().key('p').shortcut(Intent::Options)])
            .footer(turn.map(|name| button(name, Action::TurnPage).key('n')))
            .footer([button(msg!("list-refresh"), Action::Refresh).key('r')])
            .footer(forget)
            .most_width(760.0);
        match self.question {
            Question::Board { .. } => {
                page.on(Intent::Letter('v'), msg!("board-period"), Action::NextPeriod)
            }
            _ => page,
        }
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let Some(server) = data.server() else { return Command::Back };
        let enter = |request| Command::Open(Route::room(request));
        match action {
            Action::Join(code) => enter(JoinRequest::new(server, Goal::Join(code))),
            Action::Watch(_, id) => OnlineCommand::Ask(vec![Question::Replay(MatchId(id))]).into(),
            Action::Period(step) => self.step_period(step),
            Action::NextPeriod => self.step_period(Step::Forward),
            Action::TurnPage => {
                self.question = self.next_page(data).unwrap_or_else(|| self.first_page());
                self.ask().and(Command::Focus(None))
            }
            Action::Refresh => self.ask(),
            Action::Play => enter(match &self.question {
                Question::Rooms { .. } => JoinRequest::opening(server, data),
                Question::Board { mode, .. } if mode != RATED_MODE => {
                    JoinRequest::ranked(server, Task::Ranked(mode.clone()))
                }
                _ => JoinRequest::ranked(server, Task::QuickMatch),
            }),
            Action::Forget => Command::Open(Route::Forget),
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Opened if data.server().is_none() || !Reply::is_list(&self.question) => {
                Command::Back
            }
            ScreenEvent::Opened | ScreenEvent::Returned => self.ask(),
            ScreenEvent::Online(OnlineEvent::Answered(reply)) => self.hear_reply(*reply, data),
            ScreenEvent::Closed => OnlineCommand::CancelQuestions.into(),
            _ => Command::None,
        }
    }

    fn place(&self, _: &Data) -> Option<Route> {
        Some(Route::ServerList(self.question.clone()))
    }
}
