//! The screen of any live game. It owns what they have in common: held buttons, listening, hints and
//! touch buttons, the dialog, the second press of Restart, music, and the sounds of countdown and danger.
//!
//! While anyone is playing it has no tree, so a key builds and lays out nothing.

use fourfall_audio::{Cue, Mood};
use fourfall_engine::Micros;
use fourfall_input::{HeldButtons, HostTime, Keymap, Listening, Profile, Stroke, control_of};
use fourfall_modes::link::Query;
use fourfall_ui::{Node, View, button, dialog};
use fourfall_view::{Banner, Device, Hint, Intent, Play, WellView};
use fourfall_words::msg;

use super::{Action, Dialog, Game, KeysGoTo, Shown, Status, aiming};
use crate::present::scene::Scene;
use crate::present::{controls, hud, music, versus};
use crate::screen::second_press::SecondPress;
use crate::screen::{Command, Data, Route, Screen, ScreenEvent, ScreenKind};

pub struct Driver {
    game: Box<dyn Game>,
    held: HeldButtons,
    restart: SecondPress,
    /// As of the last event.
    had_dialog: bool,
    count_heard: Option<u8>,
    is_in_danger: bool,
    /// The people's pieces, rows and garbage when the danger was last judged.
    judged: (u32, u32, u32, Option<Micros>),
}

impl Driver {
    pub fn new(game: Box<dyn Game>) -> Self {
        Self {
            game,
            held: HeldButtons::default(),
            restart: SecondPress::default(),
            had_dialog: false,
            count_heard: None,
            is_in_danger: false,
            judged: (u32::MAX, 0, 0, None),
        }
    }

    fn act(&mut self, action: Action, data: &Data) -> Command {
        let command = match action {
            Action::Mute => {
                Command::change_settings(data, |settings| settings.mute = !settings.mute)
            }
            Action::Settings => Command::Open(Route::Settings),
            Action::Restart
                if !self.restart.restarts(self.game.mode(), self.game.at_stake(data), data) =>
            {
                Command::None
            }
            _ => {
                if matches!(action, Action::Pause | Action::Restart) {
                    self.restart = SecondPress::default();
                }
                self.game.act(action, &mut self.held, data)
            }
        };
        command.and(self.refocus(self.game.status(data)))
    }

    /// Each dialog opens on its first choice.
    fn refocus(&mut self, status: Status) -> Command {
        let has_dialog = status.keys.is_dialog();
        match std::mem::replace(&mut self.had_dialog, has_dialog) == has_dialog {
            true => Command::None,
            false => Command::Focus(None),
        }
    }

    fn countdown_cue(&mut self, status: Status) -> Option<Cue> {
        let has_changed = std::mem::replace(&mut self.count_heard, status.count) != status.count;
        let cue = status.count.map(|_| Cue::Count).or(status.is_running.then_some(Cue::Go));
        cue.filter(|_| has_changed)
    }

    /// Judging it takes a picture of the well, so that is done only when the stack may have changed.
    fn danger_cue(&mut self, status: Status, data: &Data) -> Option<Cue> {
        let (scene, _) = self.game.scene(data)?;
        let seats = self.game.people().iter();
        let mut wells = seats.filter_map(|(player, _)| Some(scene.game.place_of(player.0)?.0));
        let now = wells.clone().fold((0, 0, 0, None), |(pieces, lines, incoming, rose), index| {
            let (well, effects) = (&scene.game.wells()[index], scene.effects.get(index));
            (
                pieces + well.tally().pieces,
                lines + well.tally().lines,
                well.incoming().saturating_add(incoming),
                effects.and_then(|effects| Some(effects.rose?.0)).max(rose),
            )
        });
        if std::mem::replace(&mut self.judged, now) == now && status.is_running {
            return None;
        }
        let is_in_danger = wells.any(|well| hud::is_in_danger(&scene, well));
        let was = std::mem::replace(&mut self.is_in_danger, is_in_danger);
        (is_in_danger && !was && status.is_running).then_some(Cue::Danger)
    }

    fn dialog(&self, data: &Data) -> Node {
        let Dialog { title, about, cause, choices } = self.game.dialog(data);
        let question = self.restart.is_asking(data.now).then(|| msg!("game-again-to-restart"));
        let buttons = choices.into_iter().enumerate().map(|(index, (action, words))| {
            let node = button(words, action).primary_if(index == 0);
            action.shortcut().into_iter().fold(node, Node::shortcut)
        });
        dialog(title, question.or(about), cause, buttons)
    }

    /// Names the players' keys: a lone one's among the hints, and several people's beside their wells.
    fn add_keys(&self, shown: &mut Shown, status: Status, keys: &Keymap) {
        let (rules, people) = (&self.game.mode().rules, self.game.people());
        if people.len() > 1 {
            let boards = shown.play.boards.iter_mut();
            for (player, seat) in boards.flat_map(|board| (board.player..).zip(&mut board.seats)) {
                if let Some(&(_, profile)) = people.iter().find(|(seat, _)| seat.0 == player) {
                    seat.keys = controls::reminders(profile, rules, keys);
                    if aiming::is_chosen(rules) {
                        let key = keys.label(Intent::NextTarget(profile.index()));
                        seat.keys.push(msg!("game-aim-key", key = key));
                    }
                }
            }
        } else if status.keys != KeysGoTo::Shortcuts && !people.is_empty() {
            let mut first: Vec<Hint> = Vec::new();
            if aiming::is_chosen(rules) {
                // First, as a footer that is short of room keeps its first hints.
                let target = Action::NextTarget(Profile::Solo.index());
                first.push(target.hint(&msg!("game-hint-target"), keys));
            }
            if shown.lists_keys {
                first.extend(controls::solo_hints(rules, keys));
            }
            shown.hints.splice(0..0, first);
        }
        // Fingers have controls of their own, and what a gamepad has no button for is in the dialog.
        if keys.device != Device::Keyboard {
            shown.hints.retain(|hint| !hint.keys().trim().is_empty() && hint.intent().is_some());
        }
    }

    fn add_touch_buttons(&self, play: &mut Play, scene: &Scene, status: Status, keys: &Keymap) {
        let heard = &keys.listening.intents;
        if status.keys.is_dialog() || !heard.contains(&Intent::Pause) {
            play.menu = None;
        }
        if status.keys != KeysGoTo::Wells {
            return;
        }
        play.buttons = controls::buttons(&self.game.mode().rules).map(control_of).collect();
        if keys.device != Device::Touch {
            return;
        }
        let aid = |&intent: &Intent| match intent {
            Intent::Undo => Some((intent, msg!("game-undo"))),
            Intent::Hint => Some((intent, msg!("game-hint"))),
            Intent::NextTarget(0) => {
                let own = scene.game.wells().get(self.game.people().first()?.0.0)?;
                let rule = versus::aim_words(own.aim());
                Some((intent, msg!("game-aim", rule = rule)))
            }
            _ => None,
        };
        play.aids = heard.iter().filter_map(aid).collect();
    }
}

impl Screen for Driver {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let root = match self.game.status(data).keys {
            KeysGoTo::Wells if !self.game.people().is_empty() => return Node::default(),
            KeysGoTo::Dialog(_) => self.dialog(data),
            _ => Node::default().on(Intent::Back, String::new(), Action::Pause),
        };
        self.game.shortcuts(data).into_iter().fold(root, |root, action| match action.shortcut() {
            Some(intent) => root.on(intent, String::new(), action),
            None => root,
        })
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        self.act(action, data)
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match event {
            ScreenEvent::Button(mut event) => {
                // A key held since before this screen shows itself only by repeating.
                if event.stroke == Stroke::Repeat && self.game.status(data).count.is_some() {
                    event.stroke = Stroke::Down;
                }
                self.game.press(event, &mut self.held, data)
            }
            ScreenEvent::Intent(intent) => {
                let mut all = self.game.shortcuts(data).into_iter();
                let action = all.find(|action| action.shortcut() == Some(intent));
                action.map_or(Command::None, |action| self.act(action, data))
            }
            ScreenEvent::Tick => {
                let command = self.game.hear(event, &mut self.held, data);
                let status = self.game.status(data);
                let cues = [self.danger_cue(status, data), self.countdown_cue(status)];
                let sounds = cues.into_iter().flatten().map(|cue| Command::sound([cue]));
                sounds.fold(command, Command::and).and(self.refocus(status))
            }
            ScreenEvent::Interrupted => {
                self.restart = SecondPress::default();
                let command = self.game.hear(event, &mut self.held, data);
                command.and(self.refocus(self.game.status(data)))
            }
            _ => self.game.hear(event, &mut self.held, data),
        }
    }

    fn next_wake(&self, data: &Data) -> Option<HostTime> {
        let scene = self.game.scene(data).filter(|(scene, _)| scene.is_moving());
        let picture =
            scene.and_then(|(scene, series)| hud::next_change(&scene, series, data.host.frame));
        let wakes = [self.game.next_wake(picture, data), self.restart.lapses_at(data.now)];
        wakes.into_iter().flatten().min()
    }

    fn listening(&self, data: &Data) -> Listening {
        let intents = self.game.shortcuts(data).into_iter().filter_map(Action::shortcut).collect();
        let profiles = self.game.people().iter().map(|&(_, profile)| profile).collect();
        let listening = match self.game.status(data).keys {
            KeysGoTo::Wells => Listening::in_play(intents, profiles, &self.game.mode().rules),
            KeysGoTo::Shortcuts => Listening { intents, ..Listening::default() },
            KeysGoTo::Dialog(always) => {
                let always = always.to_vec();
                Listening { intents, stopped: profiles, always, ..Listening::default() }
            }
        };
        Listening { confirms: self.restart.is_asking(data.now), ..listening }
    }

    fn game(&self, data: &Data) -> Option<View> {
        let (scene, series) = self.game.scene(data)?;
        let (status, keys) = (self.game.status(data), data.keymap(self.listening(data)));
        let mut shown = self.game.show(&scene, series, &keys, data);
        self.add_keys(&mut shown, status, &keys);
        let Shown { mut play, brief, hints, .. } = shown;
        self.add_touch_buttons(&mut play, &scene, status, &keys);
        if let Some(count) = status.count {
            for board in &mut play.boards {
                board.banner = Some(Banner::Countdown(count));
            }
        }
        if !status.keys.is_dialog() && self.restart.is_asking(data.now) {
            play.status = vec![controls::again_to_restart(&keys)];
        }
        let mut view = hud::view(&scene, play, hints);
        view.around.brief = brief;
        Some(view)
    }

    fn wells(&self, data: &Data) -> Vec<(usize, WellView)> {
        let scene = self.game.scene(data).filter(|_| self.game.status(data).is_running);
        scene.map(|(scene, series)| hud::wells(&scene, series)).unwrap_or_default()
    }

    fn is_thinking(&self) -> bool {
        self.game.is_thinking()
    }

    fn music(&self, data: &Data) -> Option<(Mood, bool)> {
        let (scene, _) = self.game.scene(data).filter(|_| self.game.has_music())?;
        let mood = music::mood(scene.mode, scene.game, &data.settings, self.is_in_danger);
        Some((mood, self.game.status(data).is_running))
    }

    fn place(&self, data: &Data) -> Option<Route> {
        self.game.place(data)
    }

    fn address(&self, data: &Data) -> Option<Query> {
        self.game.address(data)
    }

    fn kind(&self) -> ScreenKind {
        self.game.kind()
    }
}
