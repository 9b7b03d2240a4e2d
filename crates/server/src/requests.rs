//! What a node does for its rooms, and for a client outside any: quick match, ranked games and lists.

use std::net::IpAddr;
use std::sync::Arc;

use fourfall_modes::Mode;
use fourfall_net::lobby::Kind;
use fourfall_net::message::{Opening, ToClient, Token};
use fourfall_net::ranking::{
    Answer, Listing, PAGE, Period, Question, RATED_MODE, RankingRow, Rating, Standing, Task,
};
use fourfall_net::{Absence, Code, Played, Refusal, Server, rules};
use fourfall_rooms::{BoxFuture, ClientRequest, Community, Hub, Use, random};
use tokio::sync::mpsc;

use crate::identity::{Asker, new_key};
use crate::node::Node;
use crate::outcome::Outcome;
use crate::store::players::Player;
use crate::store::window::Window;

/// In bytes. A slow reader's socket holds several of these.
const REPLAY_PART: usize = 8 << 10;

impl Community for Node {
    /// While the database is away rooms still open. They are published once it is back.
    fn claim(&self, code: Code) -> BoxFuture<'_, bool> {
        Box::pin(async move {
            !self.has_database() || self.ask(self.store.claim(code, &self.id)).await != Ok(false)
        })
    }

    fn find(&self, code: Code) -> BoxFuture<'_, Result<Option<Server>, Refusal>> {
        // An earlier run of this node may still have a lease at the same address.
        Box::pin(async move {
            Ok(self.ask(self.store.owner(code)).await?.filter(|owner| *owner != self.address))
        })
    }

    fn neighbours(&self) -> Vec<Server> {
        self.neighbours.lock().clone()
    }

    fn date(&self) -> u64 {
        self.store.date()
    }

    fn keep(&self, hub: &Hub, code: Code, played: Played) {
        let id = played.id;
        let outcome = Outcome { community: Some(*self.community.lock()), ..played.into() };
        self.outbox.add(outcome, code, |outcome| {
            let players = outcome.seats.iter().filter_map(|seat| seat.player.clone());
            hub.confirm(code, id, players.map(|player| (player, Standing::Unsaved)).collect());
        });
        // Its players need not wait for what will not come.
        if !self.has_database() {
            hub.confirm(code, id, Vec::new());
        }
    }

    fn note_absence(self: Arc<Self>, absence: Absence) {
        self.runtime.clone().spawn(async move {
            match absence {
                Absence::Dodge(player) => self.ask(self.store.note_dodge(&player)).await,
                Absence::UnusedTry(player) => self.ask(self.store.return_try(&player)).await,
            }
        });
    }

    fn run(
        self: Arc<Self>,
        hub: Arc<Hub>,
        mut request: ClientRequest,
    ) -> BoxFuture<'static, Result<(), Refusal>> {
        Box::pin(async move {
            if matches!(request.task, Task::Ask(_)) && !hub.allows(request.from, Use::Request) {
                return Err(Refusal::TooFast);
            }
            let Some(asker) = self.recognise(&hub, &mut request).await? else { return Ok(()) };
            match &request.task {
                Task::Ask(question) => self.answer(question, asker, &request).await,
                _ if hub.is_draining() => Err(Refusal::Stopping),
                Task::QuickMatch => {
                    self.queue(&self.enrol(&hub, asker, &request).await?, &request).await
                }
                Task::Ranked(mode) => {
                    let mode = self.boards.solo(mode).ok_or(Refusal::NoLeaderboard)?;
                    let player = self.enrol(&hub, asker, &request).await?;
                    let seat = Some(self.seat_alone(&hub, mode, player, request.from).await?);
                    request.reply(ToClient::GoTo { address: None, seat }).await;
                    Ok(())
                }
            }
        })
    }
}

impl Node {
    /// Opens a room for a ranked game for one.
    async fn seat_alone(
        &self,
        hub: &Arc<Hub>,
        mode: &Mode,
        player: Player,
        from: IpAddr,
    ) -> Result<(Code, Token), Refusal> {
        let mut opening = Opening { rules: rules::write(mode), ..Opening::default() };
        if mode.daily {
            let seed = self.ask(self.store.take_try(&player.id)).await?;
            opening.seed = Some(seed.ok_or(Refusal::DailyTried)?);
        }
        let players = [(player.id.clone(), player.name)];
        let arranged = hub.arrange(&opening, Kind::Solo, &players, Some(from)).await;
        if arranged.is_err() && mode.daily {
            self.ask(self.store.return_try(&player.id)).await?;
        }
        arranged.map(|(code, tokens)| (code, tokens[0]))
    }

    async fn queue(&self, player: &Player, request: &ClientRequest) -> Result<(), Refusal> {
        let wait = self.ask(self.store.wait_after_dodges(&player.id)).await?;
        if wait > 0 {
            return Err(Refusal::LeftTooOften(wait.div_ceil(60) as u32));
        }
        let (ticket, (sender, mut news)) = (format!("{:016x}", random()), mpsc::channel(8));
        self.ask(self.store.enqueue(player, &ticket, &self.id)).await?;
        self.waiting.0.lock().insert(ticket.clone(), sender);
        let mut last = None;
        let ended = loop {
            let message = tokio::select! {
                Some(message) = news.recv() => message,
                () = request.replies.closed() => break Ok(()),
            };
            match message {
                Ok(ToClient::Searching(search)) if last.replace(search) == Some(search) => {}
                Ok(message @ ToClient::Searching(_)) => request.reply(message).await,
                Ok(seat) => {
                    request.reply(seat).await;
                    break Ok(());
                }
                Err(refusal) => break Err(refusal),
            }
        };
        self.waiting.0.lock().remove(&ticket);
        _ = self.ask(self.store.dequeue(&player.id, &ticket)).await;
        ended
    }

    pub async fn leaderboard(
        &self,
        mode: &str,
        period: Period,
        window: Window,
    ) -> Result<Listing<RankingRow>, Refusal> {
        if mode != RATED_MODE && self.boards.solo(mode).is_none() {
            return Err(Refusal::NoLeaderboard);
        }
        self.ask(self.store.board(mode, period, window)).await
    }

    async fn answer(
        &self,
        question: &Question,
        asker: Asker,
        request: &ClientRequest,
    ) -> Result<(), Refusal> {
        let asker = match question {
            Question::History { .. } | Question::Forget | Question::ReplaceKey(_) => {
                asker.decided()?
            }
            Question::Players if matches!(asker, Asker::AtOtherAddress) => asker.decided()?,
            _ => asker.player(),
        };
        let window = |page: u32| Window { page, rows: PAGE };
        let answer = match (question, asker) {
            (&Question::Rooms { page }, _) => {
                Answer::Rooms(self.ask(self.store.public_rooms(window(page))).await?)
            }
            (Question::Board { mode, period, page }, asker) => {
                let mut board = self.leaderboard(mode, *period, window(*page)).await?;
                for entry in &mut board.rows {
                    entry.is_own = asker.as_ref().is_some_and(|asker| asker.id == entry.player);
                }
                Answer::Board(board)
            }
            (&Question::History { after }, Some(own)) => {
                let history = self.ask(self.store.history(&own.id, &self.boards, after)).await?;
                let rating = Rating { points: own.rating, duels_to_go: own.duels_to_go };
                Answer::History(own.has_duelled.then_some(rating), history)
            }
            (Question::History { .. }, None) => {
                Answer::History(None, Listing::of(Vec::new(), PAGE))
            }
            (&Question::Replay(id), asker) => {
                for part in self.replay(id, asker.as_ref(), request.from).await?.chunks(REPLAY_PART)
                {
                    request.reply(ToClient::ReplayPart(part.into())).await;
                }
                Answer::Replay(Vec::new())
            }
            (Question::Forget, asker) => {
                if let Some(own) = asker {
                    self.ask(self.store.forget(&own.id)).await?;
                    self.untidy.notify_one();
                    tracing::info!(player = own.id, "a player deleted their data");
                }
                Answer::Forgotten
            }
            (Question::Players, _) => Answer::Players,
            (Question::FreshKey, _) => Answer::FreshKey(new_key()),
            (Question::ReplaceKey(hash), asker) => {
                let own = asker.ok_or(Refusal::WhichPlayer)?;
                self.ask(self.store.replace_key(&own.id, hash)).await?;
                tracing::info!(player = own.id, "a player replaced their key");
                Answer::KeyReplaced
            }
        };
        request.reply(ToClient::Answer(answer)).await;
        Ok(())
    }
}
