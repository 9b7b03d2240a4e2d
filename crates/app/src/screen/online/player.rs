//! Whom the player plays ranked games as on their server, and the ways to change or recover that.

mod forget;
mod recovery_code;
mod replace_key;

pub use forget::ForgetScreen;
use fourfall_net::identity::{HeldKey, Key, KeyState};
use fourfall_net::ranking::Question;
use fourfall_net::{OwnPlayer, Trouble};
use fourfall_ui::{
    Node, Picture, When, button, column, heading, item, lines, list, panel, picture, row, screen,
    small, strong, text,
};
use fourfall_view::Tone;
use fourfall_words::msg;
pub use recovery_code::RecoveryCodeScreen;
pub use replace_key::ReplaceKeyScreen;

use crate::online::{JoinRequest, OnlineEvent, Reply};
use crate::present::decor;
use crate::screen::{Command, Data, OnlineCommand, Route, Screen, ScreenEvent};

const KEY: &[&str] = &["###....", "#.#####", "###.#.#"];

pub struct PlayerScreen {
    /// The ranked game that is waiting for this choice.
    waiting: Option<JoinRequest>,
    /// `None` until the server has answered.
    players: Option<Result<Vec<OwnPlayer>, Trouble>>,
    /// The keys that were held when a recovery code was asked for.
    before_code: Option<Vec<HeldKey>>,
}

#[derive(Clone, Hash)]
pub enum Action {
    /// With an index among the players.
    PlayAs(usize),
    NewPlayer,
    ShowCode,
    EnterCode,
    ReplaceCode,
}

/// A page that asks before something that cannot be undone. Its first answer is the safe one.
fn confirmation(title: String, question: String, about: String, answers: [String; 2]) -> Node {
    let [no, yes] = answers;
    let words = panel([strong(question).tone(Tone::Warning), small(about)]);
    let buttons = lines([button(no, false).primary(), button(yes, true)]).centred();
    screen(title, column([words, buttons])).most_width(620.0)
}

fn asking(title: String) -> Node {
    screen(title, column([panel([text(msg!("online-asking")).tone(Tone::Dim)])])).most_width(620.0)
}

fn rating(own: &OwnPlayer) -> String {
    match own.rating {
        Some(rating) => msg!("player-rating", rating = rating.to_string()),
        None => msg!("player-no-rating"),
    }
}

/// A key that was given out at the server's address, whether or not it knows it now.
fn key_from_server(data: &Data) -> Option<HeldKey> {
    let server = data.server()?;
    data.active_keys().into_iter().rfind(|held| held.origin == server)
}

impl PlayerScreen {
    pub fn new(waiting: Option<JoinRequest>) -> Self {
        Self { waiting, players: None, before_code: None }
    }

    fn players(&self) -> &[OwnPlayer] {
        self.players.iter().flatten().next().map_or(&[], Vec::as_slice)
    }

    /// The one whose code can be shown.
    fn own_key(&self, data: &Data) -> Option<HeldKey> {
        match self.players.as_ref()? {
            Ok(players) => OwnPlayer::in_use(players).map(|player| player.held.clone()),
            Err(_) => key_from_server(data),
        }
    }

    fn situation(&self, players: &[OwnPlayer], data: &Data) -> Node {
        let server = data.server().map(|server| server.name().to_owned()).unwrap_or_default();
        let (head, about) = match OwnPlayer::in_use(players) {
            Some(own) => (
                lines([heading(&own.held.name), strong(rating(own)).tone(Tone::Gold)]),
                msg!("player-about", server = server),
            ),
            None if !players.is_empty() => {
                (heading(msg!("player-undecided")), msg!("player-undecided-about", server = server))
            }
            None if self.waiting.is_some() || key_from_server(data).is_some() => {
                (heading(msg!("player-unknown")), msg!("player-unknown-about", server = server))
            }
            None => (heading(msg!("player-none")), msg!("player-none-about", server = server)),
        };
        let key =
            picture(Picture::Blocks(KEY, decor::VIOLET, 14.0)).only(When::Pixels).decoration();
        lines([row([head.grow(1), key]), small(about)])
    }

    fn choices(&self, data: &Data) -> Node {
        let choice = |name: String, action| item([strong(name).grow(1)]).press(action);
        let in_use = OwnPlayer::in_use(self.players());
        let others =
            self.players().iter().enumerate().filter(|&(_, player)| Some(player) != in_use);
        let others = others.map(|(index, player)| {
            let name = match player.held.state {
                KeyState::Imported => msg!("player-play-as-imported", name = player.held.name),
                _ => msg!("player-play-as", name = player.held.name),
            };
            choice(name, Action::PlayAs(index)).child(small(rating(player)))
        });
        let show = self.own_key(data).map(|_| choice(msg!("player-show-code"), Action::ShowCode));
        let last = match in_use {
            Some(_) => Some(choice(msg!("replace-key-title"), Action::ReplaceCode)),
            None if self.waiting.is_some() && matches!(self.players, Some(Ok(_))) => {
                Some(choice(msg!("player-new"), Action::NewPlayer))
            }
            None => None,
        };
        list(show)
            .children(others)
            .child(choice(msg!("player-enter-code"), Action::EnterCode))
            .children(last)
    }

    /// Every other player of this server becomes a spare. `None` chooses somebody new.
    fn choose(&mut self, chosen: Option<Key>, data: &Data) -> Command {
        let Some(Ok(players)) = &mut self.players else { return Command::None };
        let mut command = Command::Focus(None);
        for OwnPlayer { held, .. } in players.iter_mut() {
            held.state = if Some(held.key) == chosen { KeyState::InUse } else { KeyState::Spare };
            if held.state == KeyState::InUse {
                // The next ranked game would otherwise rename them.
                command = command
                    .and(Command::change_settings(data, |settings| {
                        settings.name.clone_from(&held.name)
                    }))
                    .and(Command::say(msg!("player-chosen", name = held.name)));
            }
        }
        let keys = players.iter().map(|player| player.held.clone()).collect();
        let go_on = self.waiting.take().map_or(Command::None, |request| {
            Command::Replace(Route::room(JoinRequest {
                as_new_player: chosen.is_none(),
                ..request
            }))
        });
        command.and(OnlineCommand::KeepKeys(keys).into()).and(go_on)
    }

    /// Plays as the owner of a code that has just been entered, if the server knows them.
    fn try_entered_code(&mut self, data: &Data) -> Command {
        let (Some(before), Some(Ok(players))) = (self.before_code.take(), &self.players) else {
            return Command::None;
        };
        let was_held = |held: &HeldKey| before.iter().find(|old| old.key == held.key);
        let is_entered = |held: &HeldKey| {
            held.state == KeyState::Imported
                && was_held(held).is_none_or(|old| old.state != KeyState::Imported)
        };
        let Some(entered) = data.held_keys().into_iter().find(is_entered) else {
            return Command::None;
        };
        if players.iter().any(|player| player.held.key == entered.key) {
            return self.choose(Some(entered.key), data);
        }
        let undo = match was_held(&entered) {
            Some(old) => OnlineCommand::KeepKeys(vec![old.clone()]),
            None => OnlineCommand::ForgetKey(entered.key),
        };
        Command::Online(undo).and(Command::say(msg!("player-unknown-code")))
    }
}

impl Screen for PlayerScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let situation = match &self.players {
            None => return asking(msg!("player-title")),
            Some(Err(trouble)) => text(trouble.to_string()).tone(Tone::Gold),
            Some(Ok(players)) => self.situation(players, data),
        };
        screen(msg!("player-title"), column([panel([situation]), panel([self.choices(data)])]))
            .most_width(620.0)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        match (action, self.own_key(data)) {
            (Action::PlayAs(index), _) => self.choose(Some(self.players()[index].held.key), data),
            (Action::NewPlayer, _) => self.choose(None, data),
            (Action::EnterCode, _) => {
                self.before_code = Some(data.held_keys());
                Command::Open(Route::EnterRecoveryCode)
            }
            (Action::ShowCode, Some(held)) => Command::Open(Route::RecoveryCode(Some(held.key))),
            (Action::ReplaceCode, Some(held)) => Command::Open(Route::ReplaceKey(Box::new(held))),
            (_, None) => Command::None,
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Opened if data.server().is_none() => Command::Back,
            ScreenEvent::Opened | ScreenEvent::Returned => {
                self.players = None;
                Command::Focus(None).and(OnlineCommand::Ask(vec![Question::Players]).into())
            }
            ScreenEvent::Online(OnlineEvent::Answered(reply)) => {
                let Reply { answer, players, .. } = *reply;
                self.players = Some(answer.map(|_| players));
                self.try_entered_code(data)
            }
            ScreenEvent::Closed => OnlineCommand::CancelQuestions.into(),
            _ => Command::None,
        }
    }
}
