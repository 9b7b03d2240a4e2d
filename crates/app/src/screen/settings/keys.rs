//! Rebinding keys, one player at a time.

use fourfall_input::{
    self as input, Aid, Bindings, Key, Listening, OnlyKey, Profile, Rebound, Typing,
};
use fourfall_ui::{
    Gap, Icon, Node, Picture, beside, button, chip, choice, column, flow, icon_button, item, list,
    picture, screen, small, text,
};
use fourfall_view::{Intent, Step, Tone};
use fourfall_words::msg;

use crate::present::control_names;
use crate::screen::route::Route;
use crate::screen::{Command, Data, Screen, ScreenEvent};

const MOST_KEYS: usize = 4;

pub struct KeysScreen {
    profile: Profile,
    /// The next key pressed is bound to that command, along with those keys.
    waiting: Option<(input::Command, Vec<Key>)>,
    /// The keys as they were before the player began to step through the layouts. Each step starts
    /// from these, so that a layout which is only passed through takes no key from anything else.
    before_stepping: Option<Bindings>,
}

/// A number is a place among [`KeysScreen::commands`].
#[derive(Clone, Hash)]
pub enum Action {
    Player(Step),
    Layout(Step),
    Rebind(usize),
    Add(usize),
    Reset(usize),
    Cancel,
}

/// Saves `keys`, and says how any clash was settled.
fn save(keys: Bindings, outcome: Result<Vec<Rebound>, OnlyKey>, data: &Data) -> Command {
    let news = match outcome.as_deref() {
        Err(&only_key) => return Command::say(control_names::only_key(only_key)),
        Ok([]) => Command::Unsay,
        Ok(moves @ [_, _, _, ..]) => Command::say(msg!("keys-many-moved", count = moves.len())),
        Ok(moves) => {
            Command::say(Vec::from_iter(moves.iter().map(control_names::rebound)).join(" "))
        }
    };
    Command::change_settings(data, |settings| settings.keys = keys).and(news)
}

fn bind(command: input::Command, own: &[Key], data: &Data) -> Command {
    let mut keys = data.settings.keys.clone();
    let outcome = keys.bind(command, own);
    save(keys, outcome, data)
}

impl KeysScreen {
    /// For the profile with that index.
    pub fn new(profile: usize) -> Self {
        let profile = Profile::ALL.get(profile).copied().unwrap_or(Profile::Solo);
        Self { profile, waiting: None, before_stepping: None }
    }

    fn commands(&self) -> Vec<input::Command> {
        let mut all: Vec<_> = self.profile.commands().collect();
        all.extend([input::Command::Pause, input::Command::Restart]);
        if self.profile == Profile::Solo {
            all.extend(Aid::ALL.map(input::Command::Aid));
        }
        all.push(input::Command::Target(self.profile));
        all
    }

    /// Passes over a layout that would leave something else with no key, and says so.
    fn step_layout(&mut self, before: Bindings, step: Step, data: &Data) -> Command {
        let layouts = before.layouts(self.profile);
        let (mut layout, mut refusal) = (data.settings.keys.layout(self.profile), Command::None);
        self.before_stepping = Some(before.clone());
        for _ in &layouts {
            layout = step.through(&layouts, layout);
            let mut keys = before.clone();
            match keys.use_layout(self.profile, layout) {
                Ok(moves) => return save(keys, Ok(moves), data).and(refusal),
                Err(only_key) => refusal = Command::say(control_names::only_key(only_key)),
            }
        }
        refusal
    }

    fn command_row(&self, index: usize, command: input::Command, data: &Data) -> Node {
        let (keymap, bound) = (data.keymap(Listening::default()), data.settings.keys.keys(command));
        let waiting = self.waiting.as_ref().filter(|(waiting, _)| *waiting == command);
        let shown = waiting.map_or(bound, |(_, kept)| kept);
        let caps = flow(shown.iter().map(|&key| picture(Picture::Key(keymap.cap(key), None))))
            .children(waiting.map(|_| chip(msg!("keys-press"), Tone::Gold)));
        let add = icon_button(Icon::Plus, msg!("keys-add"), Action::Add(index));
        let name = text(control_names::command(command)).grow(1);
        let row = item([name, caps.gap(Gap::Small).right(), add.shortcut(Intent::Options)])
            .gap(Gap::Small)
            .press(Action::Rebind(index))
            .verb(msg!("keys-hint-rebind"));
        match bound == Bindings::default().keys(command) {
            true => row,
            false => row.on(Intent::Reset, msg!("keys-hint-default"), Action::Reset(index)),
        }
    }
}

impl Screen for KeysScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let layout = data.settings.keys.layout(self.profile).title();
        let choices = list([
            choice(msg!("keys-player"), control_names::profile(self.profile), Action::Player),
            choice(msg!("keys-layout"), layout, Action::Layout),
        ]);
        let rows = self.commands().into_iter().enumerate();
        let mut moves: Vec<Node> =
            rows.map(|(index, command)| self.command_row(index, command, data)).collect();
        let others = moves.split_off(self.profile.commands().count());
        let lists =
            beside([moves, others].map(|rows| column([list(rows)]).grow(1).least_width(340.0)));
        let remark = (!data.host.can.report_releases).then(|| small(msg!("keys-no-releases")));
        let cancel = self.waiting.as_ref().map(|(command, _)| match command {
            input::Command::Pause => button(msg!("keys-cancel"), Action::Cancel),
            _ => button(msg!("keys-cancel-by-escape"), Action::Cancel),
        });
        screen(msg!("keys-title"), column([choices, lists]).children(remark))
            .footer(cancel)
            .most_width(900.0)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        let (commands, before_stepping) = (self.commands(), self.before_stepping.take());
        let was_waiting = self.waiting.take();
        match action {
            Action::Player(step) => self.profile = step.through(&Profile::ALL, self.profile),
            Action::Layout(step) => {
                let before = before_stepping.unwrap_or_else(|| data.settings.keys.clone());
                return self.step_layout(before, step, data);
            }
            Action::Rebind(index) => self.waiting = Some((commands[index], Vec::new())),
            Action::Add(index) => {
                self.waiting =
                    Some((commands[index], data.settings.keys.keys(commands[index]).to_vec()))
            }
            Action::Reset(index) => {
                return bind(commands[index], Bindings::default().keys(commands[index]), data);
            }
            Action::Cancel => {
                let row = commands.iter().position(|listed| {
                    was_waiting.as_ref().is_some_and(|(command, _)| listed == command)
                });
                return Command::Focus(row.map(|row| fourfall_ui::id_of(Action::Rebind(row))));
            }
        }
        Command::Unsay
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Key(key) => {
                // Esc cancels, unless it is wanted for pausing.
                let waiting = self
                    .waiting
                    .take()
                    .filter(|(command, _)| key != Key::Escape || *command == input::Command::Pause);
                let Some((command, mut own)) = waiting else { return Command::None };
                own.retain(|&other| other != key);
                own.truncate(MOST_KEYS - 1);
                own.push(key);
                return bind(command, &own, data);
            }
            ScreenEvent::Interrupted | ScreenEvent::Intent(Intent::Back) => self.waiting = None,
            ScreenEvent::DataChanged => self.before_stepping = None,
            _ => {}
        }
        Command::None
    }

    fn place(&self, _: &Data) -> Option<Route> {
        Some(Route::Keys(self.profile.index()))
    }

    fn listening(&self, _: &Data) -> Listening {
        match self.waiting {
            Some(_) => Listening { typing: Typing::AnyKey, ..Listening::to([Intent::Back]) },
            None => Listening::default(),
        }
    }
}
