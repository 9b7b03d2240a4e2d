//! Every control is shown, can be reached by arrows alone, and is under a pointer once it is in view.

use std::collections::HashSet;

use fourfall_graphic::Target;
use fourfall_input::PadButton;
use fourfall_ui::{Layout, Node, Ui, View};
use fourfall_view::{Id, Intent};

use crate::Shown;

/// Enough of a long list to show that all of it can be reached.
const MOST: usize = 40;

/// The state of the screen with each control in focus that the arrows lead to.
fn by_arrows(tree: &Node, shown: &Shown) -> Vec<Ui> {
    let (mut found, mut next) = (vec![shown.view.ui.clone()], 0);
    // A well to paint has the arrows for itself, and another key leads to the main button.
    let focused = found[0].focus().and_then(|id| tree.find(id)?.picture());
    if let Some(main) =
        tree.stops().into_iter().find(|own| own.style.is_primary).filter(|_| focused.is_some())
    {
        found.push(found[0].clone());
        found[1].set_focus(main.id().unwrap());
    }
    while let Some(start) = found.get(next).cloned().filter(|_| found.len() < 4 * MOST) {
        for arrow in [Intent::Down, Intent::Up, Intent::Left, Intent::Right] {
            let mut ui = start.clone();
            // An arrow may scroll before it moves on.
            for _ in 0..30 {
                let before = ui.clone();
                ui.handle(arrow, tree, &shown.medium);
                if ui.focus() != start.focus() || ui == before {
                    break;
                }
            }
            if found.iter().all(|known| known.focus() != ui.focus()) {
                found.push(ui);
            }
        }
        next += 1;
    }
    found
}

fn is_under_a_pointer(id: Id, view: &View, shown: &Shown) -> bool {
    let Some(graphic) = shown.painted(view) else { return true };
    graphic.regions().iter().any(|region| match region.target {
        Target::Click(Intent::Press(own) | Intent::Step(own, _))
        | Target::Slide(Intent::SlideTo(own, _)) => own == id,
        Target::Paints(own, ..) => own == id,
        _ => false,
    })
}

pub fn faults(shown: &Shown) -> Vec<String> {
    let Some(tree) = shown.view.tree() else { return Vec::new() };
    let (layout, states) =
        (Layout::of(tree, &shown.medium, &shown.view.ui), by_arrows(tree, shown));
    let (mut faults, mut ids) = (Vec::new(), HashSet::new());
    let has_button =
        |intent| PadButton::LABELLED.iter().any(|(button, _)| button.intents().contains(&intent));
    let on_pad = |node: &Node| node.bindings.iter().any(|binding| has_button(binding.intent));
    let is_slid = |node: &Node| node.control.as_ref().is_some_and(|own| own.slid.is_some());
    // Where a page has the arrows for itself, its options list what its letters do.
    let bindings = tree.live_bindings(None);
    let is_offered = |id| {
        [Intent::Left, Intent::Options]
            .iter()
            .all(|&key| bindings.iter().any(|own| own.intent == key))
            && bindings.iter().any(|own| own.handler.id == id)
    };
    for stop in tree.stops_on(&shown.medium).into_iter().take(MOST) {
        let (id, name) = (stop.id().unwrap(), &stop.control.as_ref().unwrap().name);
        let mut fault = |fault: &str| faults.push(format!("`{name}` {fault}"));
        if !ids.insert(id) {
            fault("has another's action");
        } else if name.is_empty() {
            fault("has no name");
        } else if layout.root.find(id).is_none() {
            fault("is not shown");
        }
        let mut view = shown.view.clone();
        match states.iter().find(|ui| ui.focus() == Some(id)) {
            Some(ui) => view.ui = ui.clone(),
            None if on_pad(stop) || is_slid(stop) || is_offered(id) => {}
            None => fault("cannot be reached by arrows"),
        }
        view.ui.set_focus(id);
        if !is_under_a_pointer(id, &view, shown) {
            fault("cannot be reached by a pointer");
        }
        if stop.walk().skip(1).any(|inner| inner.control.is_some() && !on_pad(inner)) {
            fault("holds a control that a gamepad has no button for");
        }
    }
    faults
}
