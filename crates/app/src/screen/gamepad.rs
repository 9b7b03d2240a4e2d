//! Binding a gamepad, by asking for each of its buttons in turn.

use fourfall_ui::View;
use fourfall_view::{Block, Hint, Intent, Item, Page, Tone};

use super::context::Context;
use super::cursor::Cursor;
use super::interface::{OldScreen, back_hint, page_view};
use super::route::Nav;
use crate::present::format::title;
use crate::present::words;
use fourfall_input::{Key, Keymap, Listening, PadButton, PadControl, PadLayout, Typing};

#[derive(Default)]
pub struct GamepadScreen {
    asking: Option<Asking>,
}

#[derive(Default)]
struct Asking {
    /// That of the pad which answered first. Other kinds of pad are ignored from then on.
    model: Option<String>,
    layout: PadLayout,
    /// Which of [`PadButton::LABELLED`] is wanted.
    step: usize,
    /// The last control to go down. It counts on coming up, which a trigger at rest never does.
    pressed: Option<PadControl>,
}

impl OldScreen for GamepadScreen {
    fn listening(&self, _: &Context) -> Listening {
        match self.asking {
            Some(_) => Listening { typing: Typing::AnyPadControl, ..Listening::to([Intent::Back]) },
            None => Listening::to([Intent::Confirm, Intent::Reset, Intent::Back]),
        }
    }

    fn intent(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match (intent, &self.asking, cx.pad.clone()) {
            (Intent::Back, Some(_), _) => self.asking = None,
            (Intent::Back, None, _) => return Nav::Back,
            (Intent::Confirm, None, _) => self.asking = Some(Asking::default()),
            (Intent::Reset, None, Some(pad)) => cx.change_settings(|settings| {
                settings.pads.insert(pad.model, PadLayout::usual(pad.standard));
            }),
            _ => {}
        }
        Nav::Stay
    }

    fn bind_pad(&mut self, control: PadControl, down: bool, cx: &mut Context) {
        let (Some(asking), Some(pad)) = (&mut self.asking, &cx.pad) else { return };
        if asking.model.as_ref().is_some_and(|model| *model != pad.model) {
            return;
        }
        if down {
            asking.pressed = Some(control);
        } else if asking.pressed.take_if(|pressed| *pressed == control).is_some() {
            let model = asking.model.insert(pad.model.clone()).clone();
            if !asking.layout.0.iter().any(|controls| controls.contains(&control)) {
                asking.layout.0[asking.step].push(control);
            }
            asking.step += 1;
            if let Some(done) = self.asking.take_if(|asking| asking.step == asking.layout.0.len()) {
                cx.change_settings(|settings| settings.pads.insert(model, done.layout));
            }
        }
    }

    fn view(&self, cx: &Context, keys: &Keymap) -> View {
        let layout = match (&self.asking, &cx.pad) {
            (Some(asking), _) => asking.layout.clone(),
            (None, Some(pad)) => cx.settings.pad_layout(pad),
            (None, None) => PadLayout::default(),
        };
        let step = self.asking.as_ref().map(|asking| asking.step);
        let mut items = Vec::new();
        for (index, (button, _)) in PadButton::LABELLED.into_iter().enumerate() {
            let names: Vec<String> = layout.0[index].iter().map(ToString::to_string).collect();
            let value = if step == Some(index) { "press it".into() } else { names.join(", ") };
            items.push(Item::new(title(words::pad_button(button)), value));
        }
        let (about, hints) = match step {
            Some(_) => {
                let mut cancel = keys.hint(Intent::Back, "cancel");
                cancel.prompts[0].label = Key::Escape.label();
                let about = "To leave one out, press a button that you have used already.";
                (about, vec![Hint::remark("Any button", "bind it"), cancel])
            }
            None => (
                "These are for every gamepad of the kind that was last used.",
                vec![
                    keys.hint(Intent::Confirm, "bind them"),
                    keys.hint(Intent::Reset, "default"),
                    back_hint(keys),
                ],
            ),
        };
        let list = Cursor(step.unwrap_or(0)).list(items, step.is_some());
        let blocks = vec![Block::List(list), Block::Text(about.into(), Tone::Dim)];
        page_view(cx, Page { title: Some("Gamepad".into()), blocks, ..Page::default() }, hints)
    }
}
