//! Rebinding keys, one player at a time.

use super::context::Context;
use super::cursor::{Cursor, cycled};
use super::interface::{OldScreen, back_hint, change_hint, choose_hint, page_view};
use super::route::Nav;
use crate::present::Message;
use crate::present::format::title;
use crate::present::words::{self};
use fourfall_input::{
    Aid, Bindings, Command, Key, Keymap, LAYOUTS, Listening, OnlyKey, Profile, Rebound, Typing,
};
use fourfall_ui::View;
use fourfall_view::{Block, Hint, Intent, Item, Page, Prompt, Row, Tone};

/// Rows before the commands: the player, and the layout.
const HEAD: usize = 2;
const MOST_KEYS: usize = 4;

pub struct KeysScreen {
    profile: Profile,
    cursor: Cursor,
    /// The next key pressed is bound, along with these.
    waiting: Option<Vec<Key>>,
    /// How the last clash was settled.
    note: Option<Message>,
    /// The keys as they were before the player began to step through the layouts. Each step starts
    /// from these, so that a layout which is only passed through takes no key from anything else.
    before_stepping: Option<Bindings>,
}

impl Default for KeysScreen {
    fn default() -> Self {
        Self {
            profile: Profile::Solo,
            cursor: Cursor(0),
            waiting: None,
            note: None,
            before_stepping: None,
        }
    }
}

impl KeysScreen {
    fn commands(&self) -> impl Iterator<Item = Command> + use<> {
        let aids = Aid::ALL.map(Command::Aid).into_iter().take(if self.profile == Profile::Solo {
            Aid::ALL.len()
        } else {
            0
        });
        let own = self.profile.commands().chain([Command::Pause, Command::Restart]);
        own.chain(aids).chain([Command::Target(self.profile)])
    }

    fn chosen(&self) -> Option<Command> {
        self.commands().nth(self.cursor.0.checked_sub(HEAD)?)
    }

    fn rebind(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Bindings) -> Result<Vec<Rebound>, OnlyKey>,
    ) {
        self.note = match cx.change_settings(|settings| change(&mut settings.keys)) {
            Ok(moves) => (!moves.is_empty()).then_some(Message::Rebound(moves)),
            Err(refusal) => Some(Message::OnlyKey(refusal)),
        };
    }

    /// Passes over a layout that would leave something else with no key, and says so.
    fn step_layout(&mut self, before: Bindings, forward: bool, cx: &mut Context) {
        let (profile, layouts) = (self.profile, before.layouts(self.profile));
        let (mut layout, mut refusal) = (cx.settings.keys.layout(profile), None);
        for _ in &layouts {
            layout = cycled(&layouts, layout, forward);
            let mut keys = before.clone();
            match keys.use_layout(profile, layout) {
                Ok(moves) => {
                    self.rebind(cx, |old| {
                        *old = keys;
                        Ok(moves)
                    });
                    break;
                }
                Err(only_key) => refusal = Some(Message::OnlyKey(only_key)),
            }
        }
        self.note = refusal.or(self.note.take());
        self.before_stepping = Some(before);
    }
}

impl OldScreen for KeysScreen {
    fn listening(&self, _: &Context) -> Listening {
        match self.waiting {
            Some(_) => Listening { typing: Typing::AnyKey, ..Listening::to([Intent::Back]) },
            None => Listening::menu(self.chosen().map(|_| Intent::Reset)),
        }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        if self.waiting.is_some() {
            self.waiting.take_if(|_| intent == Intent::Back);
            return Nav::Stay;
        }
        self.note = None;
        let before_stepping = self.before_stepping.take();
        match (self.chosen(), intent) {
            (_, Intent::Back) => return Nav::Back,
            (Some(_), Intent::Confirm) => self.waiting = Some(Vec::new()),
            (Some(command), Intent::Right) => {
                self.waiting = Some(cx.settings.keys.keys(command).to_vec())
            }
            (Some(command), Intent::Reset) => {
                self.rebind(cx, |keys| keys.bind(command, Bindings::default().keys(command)))
            }
            (None, Intent::Left | Intent::Right) if self.cursor.0 == 0 => {
                self.profile = cycled(&Profile::ALL, self.profile, intent == Intent::Right);
            }
            (None, Intent::Left | Intent::Right) => {
                let before = before_stepping.unwrap_or_else(|| cx.settings.keys.clone());
                self.step_layout(before, intent == Intent::Right, cx);
            }
            _ => _ = self.cursor.steer(intent, HEAD + self.commands().count()),
        }
        Nav::Stay
    }

    fn bind(&mut self, key: Key, cx: &mut Context) {
        let (Some(command), Some(mut own)) = (self.chosen(), self.waiting.take()) else { return };
        if key != Key::Escape || command == Command::Pause {
            own.retain(|&other| other != key);
            own.truncate(MOST_KEYS - 1);
            own.push(key);
            self.rebind(cx, |keys| keys.bind(command, &own));
        }
    }

    fn select(&mut self, Row { index, .. }: Row) -> bool {
        self.waiting = None;
        self.cursor.jump(index, HEAD + self.commands().count());
        self.chosen().is_some()
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.waiting = None;
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let layout =
            cx.settings.keys.layout(self.profile).map_or("own", |index| LAYOUTS[index].name);
        let head =
            [Item::choice("Keys of", words::profile(self.profile)), Item::choice("Layout", layout)];
        let item = |command: Command| {
            let waiting = self.waiting.as_deref().filter(|_| self.chosen() == Some(command));
            let own = waiting.unwrap_or(cx.settings.keys.keys(command));
            let mut labels: Vec<String> = own.iter().map(|&key| keys.cap(key)).collect();
            if waiting.is_some() {
                labels.push("press a key".into());
            }
            Item::new(title(words::command(command)), labels.join("  "))
        };
        let items = head.into_iter().chain(self.commands().map(item)).collect();
        let mut blocks = vec![Block::List(self.cursor.list(items, true))];
        if let Some(note) = &self.note {
            blocks.push(Block::Text(note.to_string(), Tone::Gold));
        } else if !cx.host.can.report_releases {
            let text = "This terminal cannot report Shift, Ctrl, Alt or Caps Lock, and does not \
                        tell the number pad from the other keys.";
            blocks.push(Block::Text(text.into(), Tone::Dim));
        }
        let any_key = Hint::remark("Any key", "bind it");
        let cancel = Prompt { label: Key::Escape.label(), intent: Some(Intent::Back) };
        let hints = match (&self.waiting, self.chosen()) {
            (Some(_), Some(Command::Pause)) => vec![any_key],
            (Some(_), _) => vec![any_key, Hint { prompts: vec![cancel], does: "cancel".into() }],
            (None, None) => vec![choose_hint(keys), change_hint(keys), back_hint(keys)],
            (None, Some(command)) => {
                let mut hints = vec![
                    choose_hint(keys),
                    keys.hint(Intent::Confirm, "rebind"),
                    keys.hint(Intent::Right, "add a key"),
                ];
                if cx.settings.keys.keys(command) != Bindings::default().keys(command) {
                    hints.push(keys.hint(Intent::Reset, "default"));
                }
                hints.push(back_hint(keys));
                hints
            }
        };
        page_view(cx, Page { title: Some("Keys".into()), blocks, ..Page::default() }, hints)
    }
}
