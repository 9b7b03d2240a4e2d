//! Round a game, every look shows the same lines, and no words lie over others.

use fourfall_app::Event;
use fourfall_graphic::Shape;
use fourfall_testkit::Driver;
use fourfall_text::{Depth, Grid, Ink};
use fourfall_ui::Body;

use crate::{Shown, exhibit};

fn letters(text: &str) -> String {
    text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// `written` is all that is on the screen.
pub fn faults(shown: &Shown, written: &[String]) -> Vec<String> {
    let (view, mut faults) = (&shown.view, Vec::new());
    let Body::Play(play) = &view.body else { return faults };
    let (all, is_bare) = (letters(&written.concat()), view.around.dialog.is_none());
    let name = view.around.brief.as_ref().map(|_| &play.title);
    let own = play.status.iter().chain(&play.advice).chain(name).filter(|_| is_bare);
    for line in own.chain(&view.notice) {
        // A terminal's row runs through other things, so a wrapped line is looked for word by word.
        if !line.split(' ').all(|word| all.contains(&letters(word))) {
            faults.push(format!("`{line}` is not shown"));
        }
    }
    let Some(graphic) = shown.painted(view).filter(|_| is_bare && view.notice.is_none()) else {
        return faults;
    };
    let words = graphic.items().iter().filter_map(|item| match &item.shape {
        Shape::Text { text, x, baseline, width, font, .. } if text.chars().count() > 2 => {
            Some((text, *x..x + width, baseline - font.size * 7 / 10..*baseline))
        }
        _ => None,
    });
    // Advice that is longer than a line has a ground of its own.
    let is_advice = |text: &str| play.advice.as_ref().is_some_and(|own| own.contains(text));
    let words: Vec<_> = words.filter(|(text, ..)| !is_advice(text)).collect();
    let meet = |one: &std::ops::Range<i32>, other: &std::ops::Range<i32>| {
        one.start.max(other.start) + 1 < one.end.min(other.end)
    };
    for (index, (text, across, down)) in words.iter().enumerate() {
        let under = words[..index].iter().find(|own| meet(across, &own.1) && meet(down, &own.2));
        faults.extend(under.map(|(other, ..)| format!("`{text}` lies over `{other}`")));
    }
    faults
}

fn terminal(driver: &Driver, columns: u16, rows: u16) -> Grid {
    let mut grid = Grid::new(Ink { depth: Depth::True, ascii: false }, columns, rows);
    grid.update(driver.view());
    grid
}

#[test]
fn a_terminal_that_is_too_small_names_keys_that_lead_out_of_any_game() {
    let said = |driver: &Driver| -> String {
        terminal(driver, 30, 8).buffer().content.iter().map(|cell| cell.symbol()).collect()
    };
    for (name, leave) in
        [("online_duel", "Q: Lobby"), ("lesson", "Q: Back"), ("marathon", "Q: Menu")]
    {
        let mut driver = exhibit(name);
        if said(driver.send(Event::Interrupted)).contains("Esc: menu") {
            driver.keys("Esc");
        }
        assert!(said(&driver).contains(leave), "{name}: {}", said(&driver));
        assert!(!matches!(driver.keys("Q").view().body, Body::Play(_)), "{name}");
    }
}

#[test]
fn a_terminal_shows_a_move_by_its_wells_alone_in_any_game() {
    for name in ["online_duel", "lesson", "marathon"] {
        let mut driver = exhibit(name);
        let mut grid = terminal(&driver, 80, 24);
        assert!(!grid.update_wells(driver.keys("Left").app.wells()).is_empty(), "{name}");
        grid.update(driver.view());
        assert!(grid.buffer().content == terminal(&driver, 80, 24).buffer().content, "{name}");
    }
}
