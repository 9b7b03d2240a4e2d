//! Whom the player plays ranked games as on their server, and the ways to change or recover that.

use fourfall_net::identity::{HeldKey, Key, KeyState};
use fourfall_net::ranking::Question as Asked;
use fourfall_net::{OwnPlayer, Server};
use fourfall_ui::View;
use fourfall_view::{Block, Intent, Item, Page, Row, Tone};

use crate::commands::online::OnlineCommand;
use crate::online::JoinRequest;
use crate::present::Message;
use crate::present::player::{self, Situation};
use crate::screen::context::Context;
use crate::screen::cursor::Cursor;
use crate::screen::interface::{OldScreen, back_hint, choose_hint, page_view};
use crate::screen::route::{Nav, Question, Route};
use fourfall_input::{Keymap, Listening};
use fourfall_store::keys;

pub struct PlayerScreen {
    server: Server,
    /// The ranked game that is waiting for this choice.
    then: Option<JoinRequest>,
    /// `None` until the server has answered.
    players: Option<Result<Vec<OwnPlayer>, String>>,
    /// The keys that were held when a recovery code was asked for.
    before_code: Option<Vec<HeldKey>>,
    cursor: Cursor,
}

enum Choice {
    PlayAs(OwnPlayer),
    NewPlayer,
    ShowCode(HeldKey),
    EnterCode,
    ReplaceCode(HeldKey),
}

impl PlayerScreen {
    pub fn new(server: Server, then: Option<JoinRequest>, cx: &mut Context) -> Self {
        OnlineCommand::Ask(vec![Asked::Players]).carry_out(cx);
        Self { server, then, players: None, before_code: None, cursor: Cursor(0) }
    }

    /// A key that was given out at this address, whether or not the server knows it now.
    fn key_from_here(&self, cx: &Context) -> Option<HeldKey> {
        keys::active(&cx.store).into_iter().rfind(|held| held.origin == self.server)
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        let players = match &self.players {
            None => return Vec::new(),
            Some(Err(_)) => {
                let own = self.key_from_here(cx).map(Choice::ShowCode);
                return own.into_iter().chain([Choice::EnterCode]).collect();
            }
            Some(Ok(players)) => players,
        };
        let in_use = OwnPlayer::in_use(players);
        let others = players.iter().filter(|&own| Some(own) != in_use).cloned().map(Choice::PlayAs);
        let mut choices = Vec::new();
        match in_use {
            Some(own) => {
                choices.push(Choice::ShowCode(own.held.clone()));
                choices.extend(others);
                choices.extend([Choice::EnterCode, Choice::ReplaceCode(own.held.clone())]);
            }
            None => {
                choices.extend(others);
                choices.push(Choice::EnterCode);
                if self.then.is_some() {
                    choices.push(Choice::NewPlayer);
                }
            }
        }
        choices
    }

    /// Every other player of this server becomes a spare. `None` chooses somebody new.
    fn choose(&mut self, chosen: Option<Key>, cx: &mut Context) -> Nav {
        let Some(Ok(players)) = &mut self.players else { return Nav::Stay };
        for OwnPlayer { held, .. } in players.iter_mut() {
            held.state = if Some(held.key) == chosen { KeyState::InUse } else { KeyState::Spare };
            if held.state == KeyState::InUse {
                // The next ranked game would otherwise rename them.
                cx.change_settings(|settings| settings.name.clone_from(&held.name));
                cx.say(Message::PlayingAs(held.name.clone()));
            }
        }
        keys::keep(&cx.store, players.iter().map(|own| own.held.clone()).collect());
        self.cursor = Cursor(0);
        match self.then.take() {
            Some(trip) => {
                Nav::Replace(Route::room(JoinRequest { as_new_player: chosen.is_none(), ..trip }))
            }
            None => Nav::Stay,
        }
    }

    /// Plays as the owner of a code that has just been entered, if the server knows them.
    fn try_entered_code(&mut self, cx: &mut Context) -> Nav {
        let (Some(before), Some(Ok(players))) = (self.before_code.take(), &self.players) else {
            return Nav::Stay;
        };
        let was_held = |held: &HeldKey| before.iter().find(|old| old.key == held.key);
        let is_entered = |held: &HeldKey| {
            held.state == KeyState::Imported
                && was_held(held).is_none_or(|old| old.state != KeyState::Imported)
        };
        let Some(entered) = keys::list(&cx.store).into_iter().find(is_entered) else {
            return Nav::Stay;
        };
        if players.iter().any(|own| own.held.key == entered.key) {
            return self.choose(Some(entered.key), cx);
        }
        match was_held(&entered) {
            Some(old) => keys::keep(&cx.store, vec![old.clone()]),
            None => keys::forget(&cx.store, entered.key),
        }
        cx.say(Message::UnknownRecoveryCode);
        Nav::Stay
    }

    fn situation<'a>(&self, players: &'a [OwnPlayer], cx: &Context) -> Situation<'a> {
        match OwnPlayer::in_use(players) {
            Some(own) => Situation::PlayingAs(own),
            None if !players.is_empty() => Situation::Undecided,
            None if self.then.is_some() || self.key_from_here(cx).is_some() => Situation::Unknown,
            None => Situation::Newcomer,
        }
    }
}

impl Choice {
    fn item(&self) -> Item {
        match self {
            Self::PlayAs(own) => player::offer(own),
            Self::NewPlayer => Item::new("Play as a new player", ""),
            Self::ShowCode(_) => Item::new("Show my recovery code", ""),
            Self::EnterCode => Item::new("Enter a recovery code", ""),
            Self::ReplaceCode(_) => Item::new("Lock out other devices", ""),
        }
    }
}

impl OldScreen for PlayerScreen {
    fn listening(&self, _: &Context) -> Listening {
        Listening::menu([])
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let choices = self.choices(cx);
        match (intent, choices.get(self.cursor.0)) {
            (Intent::Back, _) => Nav::Back,
            (Intent::Confirm, Some(Choice::PlayAs(own))) => self.choose(Some(own.held.key), cx),
            (Intent::Confirm, Some(Choice::NewPlayer)) => self.choose(None, cx),
            (Intent::Confirm, Some(Choice::ShowCode(held))) => {
                Nav::Push(Route::RecoveryCode(Some(held.key)))
            }
            (Intent::Confirm, Some(Choice::EnterCode)) => {
                self.before_code = Some(keys::list(&cx.store));
                Nav::Push(Route::ask(Question::RecoveryCode(self.server.clone())))
            }
            (Intent::Confirm, Some(Choice::ReplaceCode(held))) => {
                Nav::Push(Route::ReplaceKey(Box::new(held.clone())))
            }
            _ => {
                self.cursor.steer(intent, choices.len());
                Nav::Stay
            }
        }
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.cursor = Cursor(index);
        true
    }

    fn online(&mut self, event: crate::online::OnlineEvent, cx: &mut Context) -> Nav {
        let crate::online::OnlineEvent::Answered(reply) = event else { return Nav::Stay };
        let players = reply.players.clone();
        let answer = reply.answer;
        self.players = Some(answer.map(|_| players).map_err(|trouble| trouble.to_string()));
        self.cursor = Cursor(0);
        self.try_entered_code(cx)
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.players = None;
        OnlineCommand::Ask(vec![Asked::Players]).carry_out(cx);
    }

    fn close(&mut self, cx: &mut Context) {
        OnlineCommand::CancelQuestions.carry_out(cx);
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let mut blocks = match &self.players {
            None => vec![Block::Text("Asking the server…".into(), Tone::Dim)],
            Some(Err(trouble)) => vec![Block::Text(trouble.clone(), Tone::Gold)],
            Some(Ok(players)) => player::describe(self.situation(players, cx), &self.server),
        };
        let items: Vec<Item> = self.choices(cx).iter().map(Choice::item).collect();
        let mut hints = Vec::new();
        if !items.is_empty() {
            blocks.push(Block::List(self.cursor.list(items, true)));
            hints.extend([choose_hint(keys), keys.hint(Intent::Confirm, "select")]);
        }
        hints.push(back_hint(keys));
        page_view(cx, Page { title: Some("Your player".into()), blocks, ..Page::default() }, hints)
    }
}
