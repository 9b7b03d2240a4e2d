//! Binding a gamepad, by asking for each of its buttons in turn.

use fourfall_input::{Listening, PadButton, PadControl, PadLayout, Typing};
use fourfall_ui::{
    Gap, Node, Picture, button, chip, column, flow, grid, item, picture, screen, small, text,
};
use fourfall_view::{Intent, Tone};
use fourfall_words::msg;

use crate::present::control_names;
use crate::screen::{Command, Data, Screen, ScreenEvent};

#[derive(Default)]
pub struct GamepadScreen {
    binding: Option<Binding>,
}

/// A layout that is being made.
#[derive(Default)]
struct Binding {
    /// That of the pad which answered first. Other kinds of pad are ignored from then on.
    model: Option<String>,
    layout: PadLayout,
    /// Which of [`PadButton::LABELLED`] is wanted.
    step: usize,
    /// The last control to go down. It counts on coming up, which a trigger at rest never does.
    pressed: Option<PadControl>,
}

#[derive(Clone, Hash)]
pub enum Action {
    Bind,
    Reset,
    Cancel,
}

impl Binding {
    /// Returns whether that was the last button.
    fn take(&mut self, control: PadControl, is_down: bool, model: &String) -> bool {
        if self.model.as_ref().is_some_and(|chosen| chosen != model) {
            return false;
        }
        if is_down {
            self.pressed = Some(control);
        } else if self.pressed.take_if(|pressed| *pressed == control).is_some() {
            self.model = Some(model.clone());
            if !self.layout.0.iter().any(|controls| controls.contains(&control)) {
                self.layout.0[self.step].push(control);
            }
            self.step += 1;
        }
        self.step == self.layout.0.len()
    }
}

impl Screen for GamepadScreen {
    type Action = Action;

    fn view(&self, data: &Data) -> Node {
        let layout = match (&self.binding, &data.pad) {
            (Some(binding), _) => binding.layout.clone(),
            (None, Some(pad)) => data.settings.pad_layout(pad),
            (None, None) => PadLayout::usual(true),
        };
        let step = self.binding.as_ref().map(|binding| binding.step);
        let rows = PadButton::LABELLED.into_iter().enumerate().map(|(index, (button, _))| {
            let caps = layout.0[index]
                .iter()
                .map(|control| picture(Picture::Key(control.to_string(), None)));
            let prompt = (step == Some(index)).then(|| chip(msg!("gamepad-press"), Tone::Gold));
            let caps = flow(caps).children(prompt).gap(Gap::Small).right();
            item([text(control_names::pad_button(button)).grow(1), caps])
                .primary_if(step == Some(index))
        });
        let (about, buttons) = match step {
            Some(step) => (
                msg!(
                    "gamepad-asking",
                    command = control_names::pad_button(PadButton::LABELLED[step].0)
                ),
                vec![button(msg!("keys-cancel-by-escape"), Action::Cancel)],
            ),
            None => (
                msg!("gamepad-about"),
                vec![
                    button(msg!("gamepad-bind"), Action::Bind).primary(),
                    button(msg!("gamepad-reset"), Action::Reset).shortcut(Intent::Reset),
                ],
            ),
        };
        let about = if step.is_some() { text(about).tone(Tone::Gold) } else { small(about) };
        screen(msg!("gamepad-title"), column([about, grid(420.0, rows).gap(Gap::Small)]))
            .footer(buttons)
            .most_width(940.0)
    }

    fn update(&mut self, action: Action, data: &Data) -> Command {
        self.binding = matches!(action, Action::Bind).then(Binding::default);
        match (action, &data.pad) {
            (Action::Reset, Some(pad)) => Command::change_settings(data, |settings| {
                settings.pads.insert(pad.model.clone(), PadLayout::usual(pad.standard));
            }),
            _ => Command::None,
        }
    }

    fn hear(&mut self, event: ScreenEvent, data: &Data) -> Command {
        match (event, &data.pad) {
            (ScreenEvent::Intent(Intent::Back), _) => self.binding = None,
            (ScreenEvent::PadControl(control, is_down), Some(pad)) => {
                if let Some(done) =
                    self.binding.take_if(|binding| binding.take(control, is_down, &pad.model))
                {
                    return Command::change_settings(data, |settings| {
                        settings.pads.insert(pad.model.clone(), done.layout);
                    });
                }
            }
            _ => {}
        }
        Command::None
    }

    fn listening(&self, _: &Data) -> Listening {
        match self.binding {
            Some(_) => Listening { typing: Typing::AnyPadControl, ..Listening::to([Intent::Back]) },
            None => Listening::default(),
        }
    }
}
