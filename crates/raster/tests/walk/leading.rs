//! Closing and reopening gives the same screen with the same work, and every control leads where it says.

use std::rc::Rc;

use fourfall_app::{Abilities, Event};
use fourfall_store::Memory;
use fourfall_testkit::{Driver, LIVELY};
use fourfall_ui::{Body, Kind, View};

use crate::wanted_exhibits;

const KEEPS_PLACE: Abilities = Abilities { keep_place: true, ..LIVELY };
/// Enough of a long list to stand for all of it.
const MOST: usize = 24;

/// A question is asked afresh, so that a press after a reload cannot delete anything. A menu over a well
/// that stands still is closed. Files that were dropped, and not yet stored, are dropped again.
const NOT_REOPENED: [&str; 6] =
    ["delete", "lesson_menu", "viewer_options", "board_options", "which_name", "copied_games"];

/// A program that has been closed, and what it showed last.
struct Closed {
    storage: Rc<Memory>,
    place: String,
    view: View,
}

impl Closed {
    /// `None` for a player in a room, whose server does not outlive the test's program.
    fn after(mut driver: Driver) -> Option<Self> {
        if driver.online.is_some() {
            return None;
        }
        let (view, place) = (driver.send(Event::Interrupted).wait(1500).view(), driver.app.place());
        driver.app.close(driver.now);
        Some(Self { storage: driver.storage, place, view })
    }

    fn reopen(&self) -> Driver {
        let mut driver = Driver::hosted(Rc::new(self.storage.copy()), KEEPS_PLACE);
        driver.app.return_to(&self.place);
        driver.send(Event::Uses(self.view.shell.device)).wait(200);
        driver
    }
}

fn title(view: &View) -> Option<String> {
    match &view.tree()?.kind {
        Kind::Screen(title) => Some(title.to_lowercase()).filter(|title| !title.is_empty()),
        _ => None,
    }
}

/// All but a notice and a hint's advice, which pass.
fn words(view: &View) -> Vec<String> {
    let mut view = view.clone();
    if let Body::Play(play) = &mut view.body {
        play.advice = None;
    }
    let (focus, rest) = view.words();
    let lines = focus.lines().chain(rest.lines());
    lines.filter(|line| Some(*line) != view.notice.as_deref()).map(String::from).collect()
}

fn wrong_turns(closed: &Closed) -> Vec<String> {
    let first = closed.reopen().view();
    let Some(tree) = first.tree() else { return Vec::new() };
    let mut faults = Vec::new();
    for control in tree.walk().filter_map(|node| node.control.as_ref()).take(MOST) {
        let (view, name) = (
            closed.reopen().send(Event::Click(control.click())).view(),
            control.name.to_lowercase(),
        );
        let is_new = view.shell.screen > first.shell.screen;
        if let Some(title) =
            title(&view).filter(|title| is_new && !name.contains(title) && !title.contains(&name))
        {
            faults.push(format!("`{name}` leads to `{title}`"));
        }
    }
    faults
}

#[test]
fn every_screen_comes_back_as_it_was_and_its_controls_lead_where_they_say() {
    let mut faults = Vec::new();
    for (name, reach) in wanted_exhibits() {
        let Some(closed) = Closed::after(reach(KEEPS_PLACE)) else { continue };
        let (before, after) = (words(&closed.view), words(&closed.reopen().wait(3000).view()));
        if before != after && !NOT_REOPENED.contains(&name) {
            let only = |one: &[String], other: &[String]| {
                Vec::from_iter(one.iter().filter(|line| !other.contains(line)).take(3).cloned())
            };
            faults.push(format!(
                "{name} had {:?}, and comes back with {:?}",
                only(&before, &after),
                only(&after, &before)
            ));
        }
        faults.extend(wrong_turns(&closed).iter().map(|fault| format!("{name}: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
