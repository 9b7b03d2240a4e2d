//! Handling, with a live well to try it in.

use fourfall_engine::{Game, Input, Setup};
use fourfall_modes::Mode;
use fourfall_modes::error::printable;
use fourfall_modes::toml_tree::Node;
use fourfall_ui::View;
use fourfall_view::{Block, Device, Hint, Intent, Item, Page, Row, Tone};

use super::context::Context;
use super::cursor::{Cursor, cycled};
use super::interface::{OldScreen, back_hint, change_hint, choose_hint, page_view};
use super::plan::Plan;
use super::route::{Nav, NewGame, Route};
use crate::present::scene::Scene;
use crate::present::words;
use fourfall_input::HostTime;
use fourfall_input::{ButtonEvent, HeldButtons, Keymap, Listening, Profile, Typing};
use fourfall_store::settings::{HANDLING, HandlingKey};

/// The player comes first.
const ROWS: usize = HANDLING.len() + 1;
const LONGEST_VALUE: usize = 24;
const NO_RELEASES: &str = "This terminal reports no key releases, so its own key repeat stands in \
                           for DAS, ARR, soft drop speed, DAS cut, carry guard and recharge.";

pub struct HandlingScreen {
    profile: Profile,
    cursor: Cursor,
    mode: Mode,
    game: Game,
    focus: Focus,
    held: HeldButtons,
}

/// Where the keys go.
enum Focus {
    List,
    /// A value for the chosen row, and why it was just refused, if it was.
    Value {
        text: String,
        refusal: Option<String>,
    },
    /// With the host's time at the game's time zero.
    Well(HostTime),
}

fn fresh_game(mode: &Mode, profile: Profile, cx: &mut Context) -> Game {
    let mut setup = Setup::seeded(cx.random().into());
    setup.handling.push(cx.settings.handling(profile));
    Game::new(mode.rules.clone(), &setup).expect("the modern rules can be played")
}

/// Fine steps among the small values that fast players use, and coarse ones above. From a fraction
/// it goes to the nearest stop that way.
fn stepped(key: &HandlingKey, value: u32, forward: bool) -> u32 {
    if !key.unit.is_number() {
        return cycled(&Vec::from_iter(0..=key.most), value, forward);
    }
    let scale = key.unit.scale();
    let usual = (key.get)(&Default::default()) / scale;
    let fine_below = if usual > 150 { 0 } else { 40 };
    let is_stop = |&stop: &u32| stop == usual || stop % 5 == 0 || stop < fine_below;
    let mut stops = (0..=key.most).filter(is_stop).map(|stop| stop * scale);
    let next =
        if forward { stops.find(|&stop| stop > value) } else { stops.rfind(|&stop| stop < value) };
    next.unwrap_or(value)
}

impl HandlingScreen {
    pub fn new(cx: &mut Context) -> Self {
        let mut mode = Mode::default();
        (mode.rules.well.height, mode.rules.levels.every) = (16, 0);
        let (profile, cursor, held) = (Profile::Solo, Cursor(0), HeldButtons::default());
        let game = fresh_game(&mode, profile, cx);
        Self { game, profile, cursor, mode, focus: Focus::List, held }
    }

    fn chosen(&self) -> Option<&'static HandlingKey> {
        HANDLING.get(self.cursor.0.checked_sub(1)?)
    }

    fn chosen_number(&self) -> Option<&'static HandlingKey> {
        self.chosen().filter(|key| key.unit.is_number())
    }

    fn change(&mut self, forward: bool, cx: &mut Context) {
        match self.chosen() {
            None => self.profile = cycled(&Profile::ALL, self.profile, forward),
            Some(key) => cx.change_settings(|settings| {
                let handling = settings.handling_mut(self.profile);
                (key.set)(handling, stepped(key, (key.get)(handling), forward));
            }),
        }
    }

    fn type_text(&mut self, more: &str) {
        let typed = match &self.focus {
            Focus::Value { text, .. } => text.as_str(),
            Focus::List if self.chosen_number().is_some() => "",
            _ => return,
        };
        let text = typed.chars().chain(printable(more).chars()).take(LONGEST_VALUE).collect();
        self.focus = Focus::Value { text, refusal: None };
    }

    /// Sets the value that has been typed, and returns whether it would do.
    fn accept(&mut self, cx: &mut Context) -> bool {
        let (Some(key), Focus::Value { text, refusal }) = (self.chosen(), &mut self.focus) else {
            return false;
        };
        match key.read(&Node::typed(text)) {
            Ok(value) => {
                cx.change_settings(|own| (key.set)(own.handling_mut(self.profile), value));
                self.focus = Focus::List;
                true
            }
            Err(fault) => {
                *refusal = Some(format!("{}.", fault.about(&key.label()).replace('`', "")));
                false
            }
        }
    }

    fn start_trying(&mut self, cx: &mut Context) {
        self.game = fresh_game(&self.mode, self.profile, cx);
        self.focus = Focus::Well(cx.now);
        self.held.clear();
    }

    /// What goes under the list.
    fn notes(&self, cx: &Context) -> Vec<Block> {
        let dim = |text: String| Block::Text(text, Tone::Dim);
        let Some(key) = self.chosen() else {
            let about = "Each player has their own. Classic and Arcade keep their original timing.";
            return vec![dim(about.into())];
        };
        let value = (key.get)(&cx.settings.handling(self.profile));
        match &self.focus {
            Focus::Value { text, refusal } => {
                let help = match refusal {
                    Some(refusal) => Block::Text(refusal.clone(), Tone::Warning),
                    None if key.unit.is_time() => {
                        dim("Milliseconds, as in 123.3, or frames, as in 7.5f.".into())
                    }
                    None => dim(key.about()),
                };
                vec![Block::Entry(text.clone()), help]
            }
            _ if key.unit.is_time() && value > 0 => {
                vec![dim(format!("{} It is now {}.", key.about(), words::frames(value)))]
            }
            _ => vec![dim(key.about())],
        }
    }

    fn hints(&self, keys: &Keymap) -> Vec<Hint> {
        match self.focus {
            Focus::Well(_) => vec![
                Hint::remark("Your controls", "play"),
                keys.hint(Intent::Switch, "back to the list"),
            ],
            Focus::Value { .. } => vec![
                keys.hint(Intent::Confirm, "set it"),
                keys.hint(Intent::Switch, "set it and try it"),
                keys.hint(Intent::Back, "cancel"),
            ],
            Focus::List => {
                let mut hints = vec![choose_hint(keys), change_hint(keys)];
                hints.push(keys.hint(Intent::Switch, "try it"));
                if self.chosen_number().is_some() && keys.device == Device::Keyboard {
                    hints.push(Hint::remark("0-9", "type a value"));
                }
                hints.push(back_hint(keys));
                hints
            }
        }
    }
}

impl OldScreen for HandlingScreen {
    fn listening(&self, _: &Context) -> Listening {
        use Intent::{Back, Confirm, Down, Erase, Switch, Up};
        match self.focus {
            Focus::Well(_) => {
                Listening { playing: vec![self.profile], ..Listening::to([Switch, Back]) }
            }
            Focus::Value { .. } => Listening {
                typing: Typing::Text,
                ..Listening::to([Erase, Confirm, Switch, Up, Down, Back])
            },
            Focus::List => Listening { typing: Typing::Digits, ..Listening::menu([Switch]) },
        }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        use Intent::{Back, Confirm, Down, Erase, Left, Right, Switch, Type, Up};
        match (&mut self.focus, intent) {
            (_, Type(typed)) => self.type_text(&typed.to_string()),
            (Focus::Well(_), Switch | Back) | (Focus::Value { .. }, Back) => {
                self.focus = Focus::List
            }
            (Focus::Value { text, refusal }, Erase) => {
                text.pop();
                *refusal = None;
            }
            (Focus::Value { .. }, Confirm | Switch | Up | Down) => {
                if self.accept(cx) && intent != Confirm {
                    return self.intent(intent, cx);
                }
            }
            (Focus::Well(_) | Focus::Value { .. }, _) => {}
            (Focus::List, Back) => return Nav::Back,
            (Focus::List, Switch | Confirm) if cx.device != Device::Touch => self.start_trying(cx),
            // The small well has no room for touch controls.
            (Focus::List, Switch) => {
                return Nav::Push(Route::play(NewGame::WarmUp(Plan {
                    mode: self.mode.clone(),
                    seed: None,
                })));
            }
            (Focus::List, Left | Right) => self.change(intent == Right, cx),
            (Focus::List, _) => _ = self.cursor.steer(intent, ROWS),
        }
        Nav::Stay
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Nav {
        self.type_text(text.trim());
        Nav::Stay
    }

    fn button(&mut self, event: ButtonEvent, cx: &mut Context) {
        let Focus::Well(start) = self.focus else { return };
        for action in self.held.actions(event) {
            self.game.apply(Input::new(cx.now - start, 0, action));
        }
    }

    fn advance(&mut self, cx: &mut Context) -> Nav {
        if let Focus::Well(start) = self.focus {
            self.game.advance(cx.now - start);
            if self.game.is_over() {
                self.start_trying(cx);
            }
        }
        Nav::Stay
    }

    fn next_wake(&self, _: &Context) -> Option<HostTime> {
        let Focus::Well(start) = self.focus else { return None };
        Some(start + self.game.next_deadline()?)
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.focus = Focus::List;
        self.cursor.jump(index, ROWS);
        false
    }

    fn interrupt(&mut self, _: &mut Context) {
        if let Focus::Well(_) = self.focus {
            self.focus = Focus::List;
        }
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let handling = cx.settings.handling(self.profile);
        let mut items = vec![Item::choice("Handling of", words::profile(self.profile))];
        for key in &HANDLING {
            items.push(Item::choice(key.label(), words::handling(key, (key.get)(&handling))));
        }
        let is_trying = matches!(self.focus, Focus::Well(_));
        let mut blocks = vec![Block::List(self.cursor.list(items, !is_trying))];
        blocks.extend(self.notes(cx));
        if !cx.host.can.report_releases && !matches!(self.focus, Focus::Value { .. }) {
            blocks.push(Block::Text(NO_RELEASES.into(), Tone::Gold));
        }
        let well = Some(Scene::still(&self.mode, &self.game, &cx.settings).well(0));
        let page = Page { title: Some("Handling".into()), well, blocks, ..Page::default() };
        page_view(cx, page, self.hints(keys))
    }
}
