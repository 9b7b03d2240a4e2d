//! Handling, with a live well to try it in.

use fourfall_engine::{Game, Input, Setup};
use fourfall_input::{HeldButtons, HostTime, Listening, Profile};
use fourfall_modes::{Mode, toml_tree};
use fourfall_store::settings::{HANDLING, HandlingKey};
use fourfall_ui::{Node, When, button, choice, list, screen, small};
use fourfall_view::{Device, Intent, Step, Tone};
use fourfall_words::msg;

use super::preferences::explained;
use crate::present::control_names;
use crate::present::scene::Scene;
use crate::screen::beside_well::beside_well;
use crate::screen::plan::Plan;
use crate::screen::route::{NewGame, Route};
use crate::screen::{Command, Data, Screen, ScreenEvent};

pub struct HandlingScreen {
    profile: Profile,
    mode: Mode,
    game: Game,
    /// While the keys go to the well: the host's time when its game began.
    trying_since: Option<HostTime>,
    held: HeldButtons,
}

/// A number is a place in [`HANDLING`].
#[derive(Clone, Hash)]
pub enum Action {
    Player(Step),
    Step(usize, Step),
    Type(usize, String),
    /// Begins or ends a try.
    Try,
}

fn fresh_game(mode: &Mode, profile: Profile, data: &Data) -> Game {
    let mut setup = Setup::seeded(data.random().into());
    setup.handling.push(data.settings.handling(profile));
    Game::new(mode.rules.clone(), &setup).expect("the modern rules can be played")
}

/// Fine steps among the small values that fast players use, and coarse ones above. From a fraction
/// it goes to the nearest stop that way.
fn stepped(key: &HandlingKey, value: u32, step: Step) -> u32 {
    if !key.unit.is_number() {
        return step.through(&Vec::from_iter(0..=key.most), value);
    }
    let scale = key.unit.scale();
    let usual = (key.get)(&Default::default()) / scale;
    let fine_below = if usual > 150 { 0 } else { 40 };
    let is_stop = |&stop: &u32| stop == usual || stop % 5 == 0 || stop < fine_below;
    let mut stops = (0..=key.most).filter(is_stop).map(|stop| stop * scale);
    let next = if step.is_forward() {
        stops.find(|&stop| stop > value)
    } else {
        stops.rfind(|&stop| stop < value)
    };
    next.unwrap_or(value)
}

fn refusal(key: &HandlingKey) -> String {
    match key.unit.is_time() {
        true => msg!("handling-bad-time", name = key.label(), most = key.most),
        false => msg!("handling-bad-factor", name = key.label(), most = key.most),
    }
}

impl HandlingScreen {
    /// For the profile with that index.
    pub fn new(profile: usize, data: &Data) -> Self {
        let mut mode = Mode::default();
        mode.rules.well.height = 14;
        mode.rules.levels.every = 0;
        let profile = Profile::ALL.get(profile).copied().unwrap_or(Profile::Solo);
        let game = fresh_game(&mode, profile, data);
        Self { game, profile, mode, trying_since: None, held: HeldButtons::default() }
    }

    fn start_trying(&mut self, data: &Data) {
        self.game = fresh_game(&self.mode, self.profile, data);
        self.trying_since = Some(data.now);
        self.held.clear();
    }

    fn value(&self, key: &HandlingKey, data: &Data) -> u32 {
        (key.get)(&data.settings.handling(self.profile))
    }

    fn set(&self, key: &HandlingKey, value: u32, data: &Data) -> Command {
        Command::change_settings(data, |settings| {
            (key.set)(settings.handling_mut(self.profile), value)
        })
    }

    fn value_row(&self, index: usize, data: &Data) -> Node {
        let key = &HANDLING[index];
        let value = self.value(key, data);
        let about = match key.unit.is_time() && value > 0 {
            true => {
                msg!("handling-frames", about = key.about(), frames = control_names::frames(value))
            }
            false => key.about(),
        };
        let shown = control_names::handling(key, value);
        let mut row = choice(key.label(), shown, move |step| Action::Step(index, step));
        if key.unit.is_number() {
            row = row.typed(move |text| Action::Type(index, text));
        }
        explained(row, about)
    }
}

impl Screen for HandlingScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let player =
            choice(msg!("handling-player"), control_names::profile(self.profile), Action::Player);
        let about = msg!("handling-player-about");
        let warning = (!data.host.can.report_releases)
            .then(|| small(msg!("handling-no-releases")).tone(Tone::Gold));
        let rows = list([explained(player, about)])
            .children((0..HANDLING.len()).map(|index| self.value_row(index, data)))
            .children(warning);
        let (label, advice) = match self.trying_since {
            Some(_) => (msg!("handling-stop"), msg!("handling-trying")),
            None => (msg!("handling-try"), msg!("handling-typing")),
        };
        let well = Scene::still(&self.mode, &self.game, &data.settings).well(0);
        screen(msg!("handling-title"), beside_well(well, rows))
            .footer([
                button(label, Action::Try).shortcut(Intent::Switch),
                small(advice).only(When::Wide),
            ])
            .most_width(1184.0)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let was_trying = self.trying_since.take().is_some();
        match action {
            Action::Player(step) => self.profile = step.through(&Profile::ALL, self.profile),
            Action::Step(index, step) => {
                let key = &HANDLING[index];
                return self.set(key, stepped(key, self.value(key, data), step), data);
            }
            Action::Type(_, text) if text.trim().is_empty() => {}
            Action::Type(index, text) => {
                let key = &HANDLING[index];
                return match key.read(&toml_tree::Node::typed(&text)) {
                    Ok(value) => self.set(key, value, data),
                    Err(_) => Command::Refuse(refusal(key)),
                };
            }
            Action::Try if was_trying => {}
            // The small well has no room for touch controls.
            Action::Try if data.device == Device::Touch => {
                let plan = Plan::new(self.mode.clone(), None);
                return Command::Open(Route::play(NewGame::WarmUp(plan)));
            }
            Action::Try => self.start_trying(data),
        }
        Command::None
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        let Some(start) = self.trying_since else { return Command::None };
        match event {
            ScreenEvent::Button(event) => {
                for action in self.held.actions(event) {
                    self.game.apply(Input::new(data.now - start, 0, action));
                }
            }
            ScreenEvent::Tick => {
                self.game.advance(data.now - start);
                if self.game.is_over() {
                    self.start_trying(data);
                }
            }
            ScreenEvent::Interrupted | ScreenEvent::Intent(Intent::Switch | Intent::Back) => {
                self.trying_since = None
            }
            _ => {}
        }
        Command::None
    }

    fn next_wake(&self, _: &Data) -> Option<HostTime> {
        Some(self.trying_since? + self.game.next_deadline()?)
    }

    fn place(&self, _: &Data) -> Option<Route> {
        Some(Route::Handling(self.profile.index()))
    }

    fn listening(&self, _: &Data) -> Listening {
        match self.trying_since {
            Some(_) => Listening {
                playing: vec![self.profile],
                ..Listening::to([Intent::Switch, Intent::Back])
            },
            None => Listening::default(),
        }
    }
}
