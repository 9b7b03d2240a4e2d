//! Before a game for several: everyone's keys, lit while down, to show what the keyboard drops.

use std::collections::BTreeMap;

use fourfall_engine::{Button, Micros};
use fourfall_input::{self as input, ButtonEvent, HostTime, Listening, Profile, Stroke};
use fourfall_modes::link::Query;
use fourfall_play::Player;
use fourfall_ui::{
    Gap, Node, Picture, button, card, column, grid, heading, picture, row, screen, small,
};
use fourfall_view::{Device, Intent, Tone};
use fourfall_words::msg;

use crate::present::{control_names, controls, sides, words};
use crate::screen::plan::Plan;
use crate::screen::route::{NewGame, Route};
use crate::screen::{Command, Data, Screen, ScreenEvent};

/// How long a key stays lit where its release will never be reported.
const TAP_LIGHT: Micros = Micros::from_ms(350);

pub struct Join {
    plan: Plan,
    /// With the time that a tapped key goes out.
    lit: BTreeMap<(Profile, Button), Option<HostTime>>,
    /// A gamepad steers among the page's buttons, and no longer lights its player's keys.
    is_steering: bool,
}

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Start,
    PlayComputer,
    SwapKeys,
    Settings,
    Steer,
}

/// The earlier of two that share a key has it.
const SHORTCUTS: [(Intent, Action); 4] = [
    (Intent::Switch, Action::SwapKeys),
    (Intent::Settings, Action::Settings),
    (Intent::Letter('c'), Action::PlayComputer),
    (Intent::Start, Action::Start),
];

impl Join {
    pub fn new(plan: Plan) -> Self {
        Self { plan, lit: BTreeMap::new(), is_steering: false }
    }

    fn keyboard(&self, player: Player, profile: Profile, data: &Data) -> Node {
        let (keys, colour) =
            (data.keymap(Listening::default()), sides::colour(&self.plan.mode, player));
        let key = |bound| {
            let light = self.lit.contains_key(&(profile, bound)).then_some(colour);
            let name = control_names::command(input::Command::Play(profile, bound));
            let cap = picture(Picture::Key(keys.button_label(profile, bound), light));
            row([small(name).grow(1), cap]).gap(Gap::None)
        };
        let name =
            heading(control_names::profile(Profile::Player(player.0))).tone(Tone::Own(colour));
        card(colour, [name]).children(controls::buttons(&self.plan.mode.rules).map(key))
    }

    fn light(&mut self, ButtonEvent { profile, button, stroke, .. }: ButtonEvent, now: HostTime) {
        match stroke {
            Stroke::Up => self.lit.remove(&(profile, button)),
            Stroke::Tap => self.lit.insert((profile, button), Some(now + TAP_LIGHT)),
            Stroke::Down | Stroke::Repeat => self.lit.insert((profile, button), None),
        };
    }
}

impl Screen for Join {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let people = self.plan.people();
        let width = if people.len() > 2 { 1184.0 } else { 860.0 };
        let keyboards =
            people.into_iter().map(|(player, profile)| self.keyboard(player, profile, data));
        let advice = match data.host.can.report_releases {
            true => small(msg!("join-advice")),
            false => small(msg!("join-no-releases")).tone(Tone::Gold),
        };
        let content = column([grid(220.0, keyboards), advice]);
        let page = screen(words::mode(&self.plan.mode), content).most_width(width).footer([
            button(msg!("join-start"), Action::Start).primary().shortcut(Intent::Start),
            button(msg!("join-computer"), Action::PlayComputer)
                .key('c')
                .named(msg!("join-computer-name", mode = words::mode(&self.plan.mode))),
            button(msg!("join-swap"), Action::SwapKeys).shortcut(Intent::Switch),
            button(msg!("tab-settings"), Action::Settings).shortcut(Intent::Settings),
        ]);
        match data.device == Device::Gamepad && !self.is_steering {
            true => page.on(Intent::Options, msg!("join-hint-more"), Action::Steer),
            false => page,
        }
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        self.lit.clear();
        self.is_steering = matches!(action, Action::Steer);
        match action {
            Action::Start => Command::Replace(Route::play(NewGame::Fresh(self.plan.clone()))),
            Action::PlayComputer => {
                Command::Replace(Route::ComputerLevel(Box::new(self.plan.clone())))
            }
            Action::Settings => Command::Open(Route::Settings),
            // Passing the key sets round among players 2 to 4 offers other pairs and loses none.
            Action::SwapKeys => Command::change_settings(data, |settings| {
                settings.keys.swap_keys(Profile::Player(1), Profile::Player(2));
                settings.keys.swap_keys(Profile::Player(2), Profile::Player(3));
            }),
            Action::Steer => Command::None,
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Button(event) => self.light(event, data.now),
            ScreenEvent::Tick => {
                self.is_steering &= data.device == Device::Gamepad;
                self.lit.retain(|_, until| until.is_none_or(|until| until > data.now));
            }
            ScreenEvent::Interrupted => self.lit.clear(),
            ScreenEvent::Intent(Intent::Back) => return Command::Back,
            ScreenEvent::Intent(Intent::Options) => return self.update(Action::Steer, data),
            ScreenEvent::Intent(intent) => {
                if let Some((_, action)) =
                    SHORTCUTS.into_iter().find(|(shortcut, _)| *shortcut == intent)
                {
                    return self.update(action, data);
                }
            }
            _ => {}
        }
        Command::None
    }

    fn next_wake(&self, _: &Data) -> Option<HostTime> {
        self.lit.values().flatten().min().copied()
    }

    fn place(&self, _: &Data) -> Option<Route> {
        Some(Route::Join(Box::new(self.plan.clone())))
    }

    fn address(&self, data: &Data) -> Option<Query> {
        Some(self.plan.address(data))
    }

    fn listening(&self, data: &Data) -> Listening {
        if self.is_steering {
            return Listening::default();
        }
        let mut intents = Vec::from(SHORTCUTS.map(|(intent, _)| intent));
        intents.push(Intent::Back);
        intents.extend((data.device == Device::Gamepad).then_some(Intent::Options));
        Listening { playing: self.plan.profiles(), ..Listening::to(intents) }
    }
}
