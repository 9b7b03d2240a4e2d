//! Real elements that lie over the picture, where the same layout has put their nodes: buttons and
//! headings for screen readers, and an `<input>` for each field, which brings a phone's keyboard and
//! input methods with it.

use fourfall_ui::{Body, Kind, Layout, Medium, Placed, Rect, Role, View};
use fourfall_view::{Device, Id, Intent, MenuButton};
use fourfall_words::msg;
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, HtmlElement, HtmlInputElement};

use crate::dom::{document, element};

#[derive(Default)]
pub struct Elements {
    pub shown: Vec<(HtmlElement, Wanted)>,
    /// The field that the app's focus was last on.
    focus: Option<Id>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Wanted {
    tag: &'static str,
    class: &'static str,
    name: String,
    rect: Rect,
    pub id: Option<Id>,
    pub click: Option<Intent>,
    value: String,
}

impl Wanted {
    fn is_number(&self) -> bool {
        self.class.starts_with("number")
    }
}

/// The one that has the browser's focus.
pub fn focused_input() -> Option<HtmlInputElement> {
    document().active_element()?.dyn_into().ok()
}

/// Those for `placed` and all inside it, as far as they are within the rows from `top` to `bottom`.
fn gather(placed: &Placed, view: &View, (top, bottom): (f32, f32), all: &mut Vec<Wanted>) {
    let (node, mut rect) = (placed.node, placed.rect);
    let rows = (top.max(rect.y), bottom.min(rect.bottom()));
    let has_focus = node.id().is_some() && node.id() == view.ui.focus();
    rect.y = rows.0;
    rect.height = (rows.1 - rows.0).max(0.0);
    let name = node.control.as_ref().map(|control| control.name.clone()).unwrap_or_default();
    let element = Wanted { name, rect, id: node.id(), ..Wanted::default() };
    all.extend(match (&node.kind, &node.control) {
        _ if rect.height == 0.0 && !(has_focus && matches!(node.kind, Kind::Field(_))) => None,
        (Kind::Field(field), _) => {
            let value = view.ui.text_of(node).to_owned();
            let is_drawn = value.is_empty() || field.tiles >= value.chars().count();
            Some(Wanted {
                tag: "input",
                class: if is_drawn { "unseen" } else { "" },
                value,
                ..element
            })
        }
        (Kind::Choice(_), Some(control)) if control.typed.is_some() => {
            // Once there is text, it has the arrows' room too.
            let value = view.ui.draft_of(node).map_or(String::new(), |draft| draft.text.clone());
            let Rect { x, width, .. } = placed.value_rect();
            let arrow = if value.is_empty() { Medium::TARGET.min(width / 3.0) } else { 0.0 };
            let height = rect.height.min(Medium::TARGET);
            let y = rect.y + (rect.height - height) / 2.0;
            let rect = Rect { x: x + arrow, y, width: width - 2.0 * arrow, height };
            let class = if value.is_empty() { "number unseen" } else { "number" };
            Some(Wanted { tag: "input", class, value, rect, ..element })
        }
        (Kind::Choice(choice), Some(control)) => Some(Wanted {
            tag: "button",
            name: format!("{} {}", element.name, choice.value),
            click: Some(control.click()),
            ..element
        }),
        (Kind::Tab(name, _), Some(control)) => {
            let click = Some(control.click());
            Some(Wanted { tag: "button", name: name.clone(), click, id: None, ..element })
        }
        (_, Some(control)) => {
            Some(Wanted { tag: "button", click: Some(control.click()), id: None, ..element })
        }
        (Kind::Text(text, Role::Title | Role::Heading), _) => {
            Some(Wanted { tag: "h2", name: text.clone(), ..element })
        }
        _ => None,
    });
    for child in placed.children.iter().filter(|child| {
        node.control.is_none() || child.node.walk().any(|part| part.control.is_some())
    }) {
        gather(child, view, rows, all);
    }
}

/// Those that a touch screen has in a game's corners.
fn game_buttons(view: &View) -> Vec<Wanted> {
    let (Body::Play(play), Device::Touch) = (&view.body, view.shell.device) else {
        return Vec::new();
    };
    let menu = play.menu.map(|menu| match menu {
        MenuButton::Pause => (Intent::Pause, msg!("controls-pause")),
        MenuButton::Menu => (Intent::Pause, msg!("game-menu")),
    });
    let button =
        |(click, name)| Wanted { tag: "button", name, click: Some(click), ..Wanted::default() };
    play.aids.iter().cloned().chain(menu).map(button).collect()
}

impl Elements {
    /// `picture` is where the whole `medium` is in the viewport. A game places its own controls, and
    /// `drawn_at` says where a click's target then is, in fractions of the picture.
    pub fn show(
        &mut self,
        view: &View,
        medium: &Medium,
        picture: impl FnOnce() -> DomRect,
        drawn_at: impl Fn(Intent) -> Option<Rect>,
    ) {
        let mut wanted = game_buttons(view);
        if let Some(tree) = view.tree() {
            let root = Layout::of(tree, medium, &view.ui).root;
            gather(&root, view, (0.0, medium.height), &mut wanted);
        }
        if !wanted.is_empty() {
            let (picture, is_game) = (picture(), matches!(view.body, Body::Play(_)));
            let [left, top, width, height] =
                [picture.x(), picture.y(), picture.width(), picture.height()]
                    .map(|length| length as f32);
            for Wanted { rect, click, .. } in &mut wanted {
                let (drawn, across, down) = match click.filter(|_| is_game).and_then(&drawn_at) {
                    Some(fractions) => (fractions, width, height),
                    None => (*rect, width / medium.width, height / medium.height),
                };
                let (x, y) = (left + drawn.x * across, top + drawn.y * down);
                *rect = Rect { x, y, width: drawn.width * across, height: drawn.height * down };
            }
        }
        self.keep_only(wanted);
        let field = self
            .shown
            .iter()
            .find(|(_, wanted)| wanted.tag == "input" && wanted.id == view.ui.focus());
        let focus = field.and_then(|(_, wanted)| wanted.id);
        if std::mem::replace(&mut self.focus, focus) == focus {
            return;
        }
        match field {
            Some((input, _)) if focused_input().is_some_and(|focused| *focused == *input) => {}
            Some((input, wanted)) if !wanted.is_number() => {
                _ = input.focus();
                if view.ui.focus().and_then(|id| view.ui.draft(id)).is_none() {
                    input.unchecked_ref::<HtmlInputElement>().select();
                }
            }
            _ => _ = focused_input().map(|input| input.blur()),
        }
    }

    /// An input is kept for as long as its field is, or it would lose the focus and its keyboard.
    fn keep_only(&mut self, all: Vec<Wanted>) {
        let (layer, mut old) =
            (element::<HtmlElement>("elements"), std::mem::take(&mut self.shown));
        for wanted in all {
            let is_same = |(_, shown): &(HtmlElement, Wanted)| {
                shown.tag == wanted.tag && (shown.id == wanted.id || shown.tag != "input")
            };
            let (element, before) = match old.iter().position(is_same) {
                Some(index) => old.remove(index),
                None => (create(&layer, wanted.tag), Wanted::default()),
            };
            if let Some(input) =
                element.dyn_ref::<HtmlInputElement>().filter(|input| input.value() != wanted.value)
            {
                input.set_value(&wanted.value);
            }
            if before != wanted {
                let Rect { x, y, width, height } = wanted.rect;
                let [x, y, width, height] =
                    [x, y, width, height].map(|length| length.round() as i32);
                element.style().set_css_text(&format!(
                    "left:{x}px;top:{y}px;width:{width}px;height:{height}px"
                ));
                element.set_class_name(wanted.class);
                _ = element.set_attribute("aria-label", &wanted.name);
                _ = element.set_attribute(
                    "inputmode",
                    if wanted.is_number() { "decimal" } else { "text" },
                );
            }
            self.shown.push((element, wanted));
        }
        for (gone, _) in old {
            gone.remove();
        }
    }
}

fn create(layer: &HtmlElement, tag: &str) -> HtmlElement {
    let made: HtmlElement =
        document().create_element(tag).expect("the tag is valid").unchecked_into();
    for (name, value) in [
        ("tabindex", "-1"),
        ("autocomplete", "off"),
        ("autocapitalize", "off"),
        ("spellcheck", "false"),
    ] {
        _ = made.set_attribute(name, value);
    }
    _ = layer.append_child(&made);
    made
}
