//! How a game ended and how it was played, with a retry one key away.

mod finished;

pub use finished::Finished;

use fourfall_audio::{Cue, Mood};
use fourfall_engine::Failure;
use fourfall_modes::{Mode, Start};
use fourfall_net::lobby::{ChatLine, Status};
use fourfall_net::{Refusal, Trouble};
use fourfall_play::check_review;
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Page, Tone};

use super::context::Context;
use super::interface::{OldScreen, page_view};
use super::ladder;
use super::plan::Plan;
use super::route::{Nav, NewGame, Route};
use super::{fumen, sharing};
use crate::commands::online::OnlineCommand;
use crate::online::RoomSession;
use crate::present::motion::TRIUMPH;
use crate::present::results::Results;
use crate::present::scene::Scene;
use crate::present::{decor, lobby, music, ranking, variant, versions, words};
use fourfall_input::HostTime;
use fourfall_input::{Keymap, Listening};

pub struct ResultScreen {
    finished: Finished,
    well: usize,
    blocks: Vec<Block>,
    is_new_best: bool,
    opened: HostTime,
    /// The number of the room's last line of chat when it opened.
    chat_read: u32,
}

impl ResultScreen {
    pub fn new(finished: Finished, cx: &mut Context) -> Self {
        let record = &finished.record;
        let changes = versions::variant_of(&record.mode, &record.variant, &cx.catalog);
        let results = Results {
            mode: &finished.plan.mode,
            series: &finished.series,
            stats: &finished.stats,
            record,
            best: finished.best.as_ref(),
            best_rows: &finished.best_rows,
            usual: &finished.usual,
            games: &cx.records.games(&record.mode, &record.variant),
            variant: match finished.plan.mode.is_online() {
                true => String::new(),
                false => variant::words(&record.mode, &changes, &cx.catalog),
            },
            was_stopped: finished.was_stopped,
        };
        let (well, blocks) = (results.shown_well(), results.blocks());
        let is_new_best = results.is_new_best();
        cx.sound(is_new_best.then_some(Cue::Perfect));
        let last_said = cx.online.room.as_ref().and_then(|stay| stay.client.chat().back());
        Self {
            finished,
            well,
            blocks,
            is_new_best,
            opened: cx.now,
            chat_read: last_said.map_or(0, |line| line.number),
        }
    }

    fn triumph(&self, cx: &Context) -> Option<f32> {
        let age = (cx.now - self.opened).0 as f32 / TRIUMPH.0 as f32;
        (age < 1.0 && self.is_new_best && cx.is_lively()).then_some(age)
    }

    /// What can be done without leaving it, with the words for each.
    fn offers(&self, cx: &Context) -> Vec<(Intent, &'static str)> {
        let mut offers = vec![(Intent::Watch, "watch replay")];
        if check_review(&self.finished.plan.mode).is_ok() {
            offers.insert(0, (Intent::Review, "review"));
        }
        offers.extend(sharing::offers(cx));
        // Beside a room's own link, one to its pieces would mislead.
        offers.retain(|&(intent, _)| {
            intent != Intent::CopyLink || !self.finished.plan.mode.is_online()
        });
        offers
    }

    /// The last thing that was said in the room, if that was since the game ended.
    fn new_chat<'a>(&self, cx: &'a Context) -> Option<&'a ChatLine> {
        let stay = cx.online.room.as_ref()?;
        let line = stay.client.chat().back()?;
        (line.number > self.chat_read && !stay.muted.contains(&line.member)).then_some(line)
    }

    /// Who has left its room, if too few are there now for another match.
    fn desertion(&self, cx: &Context) -> Option<String> {
        let lobby = cx
            .online
            .room
            .as_ref()
            .filter(|stay| !stay.is_ranked())
            .and_then(RoomSession::lobby)?;
        let has_left = |name: &&str| lobby.seats.iter().all(|seat| seat.name != *name);
        let others = self.finished.plan.mode.online.iter().filter(|seat| !seat.is_here);
        let gone: Vec<&str> = others.map(|seat| seat.name.as_str()).filter(has_left).collect();
        (matches!(lobby.status, Status::NeedsPlayers(_)) && !gone.is_empty()).then(|| {
            match gone.len() {
                ..=2 => format!("{} left the room.", gone.join(" and ")),
                many => format!("{many} players left the room."),
            }
        })
    }

    /// What the room of an online match has to say.
    fn news(&self, cx: &Context) -> Option<Block> {
        let client =
            &cx.online.room.as_ref().filter(|_| self.finished.plan.mode.is_online())?.client;
        let Some(id) = self.finished.ranked else {
            let said = self.new_chat(cx).map(|line| format!("{} says “{}”", line.name, line.text));
            let rematch = lobby::rematch(client, cx.now.0).map(|(words, _)| words);
            let trouble = client.trouble().map(Trouble::to_string);
            let news = trouble.or(self.desertion(cx)).or(rematch).into_iter();
            let words = news.chain(said).collect::<Vec<_>>().join(" ");
            return (!words.is_empty()).then_some(Block::Text(words, Tone::Gold));
        };
        let standing = ranking::standing(client.standing(id));
        let (game, well, blocks) = (&self.finished.series.game, &self.well, &self.blocks);
        // A win by forfeit makes no sense without its reason, which is the first of the game's lines.
        let is_forfeit =
            game.wells().len() > 1 && game.wells()[*well].failure() == Some(Failure::Resigned);
        let reason = blocks.iter().find(|block| matches!(block, Block::Text(_, Tone::Dim)));
        let has_stopped = client.trouble() == Some(&Trouble::Refused(Refusal::Closing));
        Some(match (reason, standing) {
            (_, Block::Text(words, tone)) if has_stopped => {
                Block::Text(format!("The server was stopped. {words}"), tone)
            }
            (Some(Block::Text(reason, _)), Block::Text(words, tone)) if is_forfeit => {
                Block::Text(format!("{reason} {words}"), tone)
            }
            (_, standing) => standing,
        })
    }

    fn is_only_try(&self, cx: &Context) -> bool {
        self.finished.ranked.is_some()
            && cx.online.room.as_ref().is_some_and(RoomSession::is_only_try)
    }

    fn next_rung(&self) -> Option<(Mode, &'static str)> {
        ladder::step_up(&self.finished.plan.mode).filter(|_| self.finished.replay.result.won)
    }

    /// A game that the pause key starts is started anew by it too.
    fn retry(&self) -> Intent {
        match self.finished.plan.mode.start {
            Start::Key => Intent::Pause,
            Start::Countdown => Intent::Start,
        }
    }
}

impl OldScreen for ResultScreen {
    fn listening(&self, cx: &Context) -> Listening {
        let harmless: Vec<Intent> = self.offers(cx).into_iter().map(|(intent, _)| intent).collect();
        let leaving = [Intent::Restart, self.retry(), Intent::Start, Intent::Back];
        let stopped = self.finished.plan.profiles();
        Listening {
            intents: leaving.into_iter().chain(harmless.clone()).collect(),
            always: if stopped.len() > 1 { Vec::new() } else { harmless },
            stopped,
            ..Listening::default()
        }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let Finished { plan, replay, .. } = &self.finished;
        if let Some((mode, _)) = self.next_rung().filter(|_| intent == self.retry()) {
            return Nav::Replace(Route::play(NewGame::Again(Plan { mode, ..plan.clone() })));
        }
        match intent {
            Intent::Start | Intent::Restart if plan.mode.is_online() => {
                if plan.mode.people() > 0 && self.desertion(cx).is_none() && !self.is_only_try(cx) {
                    OnlineCommand::AskForAnother.carry_out(cx);
                }
                Nav::Back
            }
            Intent::Start | Intent::Restart | Intent::Pause => {
                Nav::Replace(Route::play(NewGame::Again(plan.clone())))
            }
            Intent::Watch => Nav::Push(Route::Viewer(replay.clone())),
            Intent::Review => Nav::Push(Route::Review(replay.clone())),
            Intent::Back => Nav::Back,
            _ => sharing::share(intent, replay, cx),
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Nav {
        let mode = Some(&self.finished.plan.mode).filter(|mode| mode.practice.undo);
        mode.and_then(|mode| fumen::pasted(mode, text, cx)).map_or(Nav::Stay, Nav::Replace)
    }

    fn is_result(&self) -> bool {
        true
    }

    fn next_wake(&self, cx: &Context) -> Option<HostTime> {
        let count = || cx.online.room.as_ref()?.next_count(cx.now);
        self.triumph(cx).map(|_| cx.now + cx.host.frame).or_else(count)
    }

    fn mood(&self, cx: &Context) -> Mood {
        Mood { tune: music::tune(&self.finished.plan.mode, &cx.settings), ..Mood::default() }
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let (plan, game) = (&self.finished.plan, &self.finished.series.game);
        let (well, blocks) = (&self.well, &self.blocks);
        let scene = Scene::still(&plan.mode, game, &cx.settings);
        let (title, well) = (Some(words::mode(&plan.mode)), Some(scene.well(*well)));
        let mut page = Page {
            title,
            well,
            blocks: blocks.clone(),
            triumph: self.triumph(cx),
            ..Page::default()
        };
        if let Some(news) = self.news(cx) {
            // It takes the place of the lines about the game.
            let is_about =
                |block: &Block| matches!(block, Block::Text(_, Tone::Dim | Tone::Accent));
            let line = page.blocks.iter().position(is_about).unwrap_or(page.blocks.len());
            page.blocks.retain(|block| !is_about(block));
            page.blocks.insert(line, news);
        }
        if plan.mode.ladder {
            page.blocks.push(ladder::verdict(&plan.mode, self.finished.replay.result.won));
        }
        let is_deserted = self.desertion(cx).is_some();
        let again = match self.next_rung() {
            Some(_) => "next opponent",
            None if plan.mode.is_online() && plan.mode.people() == 0 => "go on",
            None if self.is_only_try(cx) => "go on",
            None if is_deserted => "back to the lobby",
            None if self.finished.ranked.is_some() => "play again",
            None if plan.mode.rules.players.versus => "rematch",
            None => "play again",
        };
        let mut offers = vec![(self.retry(), again)];
        offers.extend(self.offers(cx));
        if !is_deserted {
            offers.push((
                Intent::Back,
                if plan.mode.is_online() && self.finished.ranked.is_none() {
                    "lobby"
                } else {
                    "menu"
                },
            ));
        }
        let hints = offers.into_iter().map(|(intent, does)| keys.hint(intent, does)).collect();
        let is_bright = self.is_new_best;
        let backdrop = scene.backdrop().map(|own| if is_bright { decor::TRIUMPH } else { own });
        View {
            palette: scene.palette(),
            backdrop,
            look: scene.look(),
            ..page_view(cx, page, hints)
        }
    }
}
