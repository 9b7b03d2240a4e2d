//! Before a game for several: everyone's keys, lit while down, to show what the keyboard drops.

use super::context::Context;
use super::interface::{OldScreen, page_view};
use super::plan::Plan;
use super::route::{Nav, NewGame, Route};
use crate::present::controls;
use crate::present::sides;
use crate::present::words::{self};
use fourfall_engine::Button;
use fourfall_input::HostTime;
use fourfall_input::{ButtonEvent, Keymap, Listening, Profile, Stroke};
use fourfall_play::Player;
use fourfall_ui::View;
use fourfall_view::{Block, Device, Intent, Keyboard, Page, Tone};
use std::collections::BTreeMap;

use fourfall_engine::Micros;

/// How long a key stays lit where its release will never be reported.
const TAP_LIGHT: Micros = Micros::from_ms(350);

pub struct Join {
    plan: Plan,
    /// With the time that a tapped key goes out.
    lit: BTreeMap<(Profile, Button), Option<HostTime>>,
}

impl Join {
    pub fn new(plan: Plan) -> Self {
        Self { plan, lit: BTreeMap::new() }
    }

    fn keyboard(&self, player: Player, profile: Profile, keys: &Keymap) -> Keyboard {
        let key = |button| {
            (controls::hint(profile, button, keys), self.lit.contains_key(&(profile, button)))
        };
        Keyboard {
            name: words::profile(Profile::Player(player.0)),
            colour: sides::colour(&self.plan.mode, player),
            keys: controls::buttons(&self.plan.mode.rules).map(key).collect(),
        }
    }
}

impl OldScreen for Join {
    fn listening(&self, _: &Context) -> Listening {
        use Intent::{Back, PlayComputer, Settings, Start, SwapKeys};
        Listening {
            playing: self.plan.profiles(),
            ..Listening::to([SwapKeys, Settings, Back, PlayComputer, Start])
        }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match intent {
            Intent::Start => return Nav::Replace(Route::play(NewGame::Fresh(self.plan.clone()))),
            Intent::PlayComputer => {
                return Nav::Replace(Route::ComputerLevel(Box::new(self.plan.clone())));
            }
            Intent::Back => return Nav::Back,
            Intent::Settings => {
                self.lit.clear();
                return Nav::Push(Route::Settings);
            }
            // Passing the key sets round among players 2 to 4 offers other pairs and loses none.
            Intent::SwapKeys => {
                self.lit.clear();
                cx.change_settings(|settings| {
                    settings.keys.swap_keys(Profile::Player(1), Profile::Player(2));
                    settings.keys.swap_keys(Profile::Player(2), Profile::Player(3));
                });
            }
            _ => {}
        }
        Nav::Stay
    }

    fn button(
        &mut self,
        ButtonEvent { profile, button, stroke, .. }: ButtonEvent,
        cx: &mut Context,
    ) {
        match stroke {
            Stroke::Up => self.lit.remove(&(profile, button)),
            Stroke::Tap => self.lit.insert((profile, button), Some(cx.now + TAP_LIGHT)),
            Stroke::Down | Stroke::Repeat => self.lit.insert((profile, button), None),
        };
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        self.lit.retain(|_, until| until.is_none_or(|until| until > cx.now));
        Nav::Stay
    }

    fn next_wake(&self, _: &Context) -> Option<HostTime> {
        self.lit.values().flatten().min().copied()
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.lit.clear();
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let keyboards = self
            .plan
            .people()
            .into_iter()
            .map(|(player, profile)| self.keyboard(player, profile, keys));
        let advice = if cx.host.can.report_releases {
            let text = "Hold several keys at once. If one stays dark, your keyboard drops that \
                        combination: try other keys.";
            Block::Text(text.into(), Tone::Dim)
        } else {
            let text = "This terminal does not report key releases, so one player's key cuts off \
                        another's held key. Play by tapping, or use a terminal with the kitty \
                        keyboard protocol.";
            Block::Text(text.into(), Tone::Gold)
        };
        let mut blocks = vec![Block::Keyboards(keyboards.collect()), advice];
        blocks.push(Block::Button(keys.hint(Intent::Start, "Start")));
        // A gamepad has no button for it, and finds it under More.
        if keys.device != Device::Gamepad {
            blocks.push(Block::Button(keys.hint(Intent::PlayComputer, "Play the computer")));
        }
        let page = Page { title: Some(words::mode(&self.plan.mode)), blocks, ..Page::default() };
        let hints = [
            (Intent::Start, "start"),
            (Intent::PlayComputer, "play the computer"),
            (Intent::SwapKeys, "swap keys"),
            (Intent::Settings, "settings"),
            (Intent::Back, "back"),
        ];
        page_view(cx, page, hints.map(|(intent, does)| keys.hint(intent, does)).into())
    }
}
